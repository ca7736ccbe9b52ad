// Ties a physics world in the session to a sim.
import { LivePhysics, type Physics } from "./physics";
import type { PhysicsWorld } from "./physics-world";

/** The attachment for the physics world that `select` finds. Define it once, and reach it in a step with `ctx.use`. */
export function definePhysics<Session>(select: (session: Session) => PhysicsWorld): {
  open(session: Session): Physics;
  save(live: Physics): void;
  close(live: Physics): void;
} {
  return {
    open: (session) => new LivePhysics(() => select(session)),
    save: (live: LivePhysics) => live.save(),
    close: (live: LivePhysics) => live.close(),
  };
}
