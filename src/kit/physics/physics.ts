// The live side of a physics world: what a sim steps and asks.
import { quoteAll } from "../../core/data";
import type { Vec } from "../math";
import { checkNumbers, refuse } from "./checks";
import { LazySnapshot } from "./lazy-snapshot";
import { Mirror } from "./mirror";
import type { PhysicsWorld } from "./physics-world";
import { castRay, type RayHit, type RayOptions, type Touch, touching } from "./queries";
import * as rapier from "./rapier";

/** A shape of `a` and a shape of `b` have begun or ceased to touch. The two ids come in either order. */
export interface Contact {
  readonly a: string;
  readonly b: string;
  readonly began: boolean;
}

/** What `ctx.use(physics)` gives. Each call first takes in what the game has changed in the physics world. */
export interface Physics {
  /** Moves the physics world on by `dt` seconds, and gives the contacts that began or ended. */
  step(dt: number): Contact[];
  /** Strikes a body, at its centre of mass or at a point in world coordinates. For a force, give force times `dt`. */
  impulse(id: string, impulse: Readonly<Vec>, at?: Readonly<Vec>): void;
  /** The bodies that this one touched or overlapped in the last step. */
  touching(id: string): Touch[];
  /** The first body between two points. */
  castRay(from: Readonly<Vec>, to: Readonly<Vec>, options?: RayOptions): RayHit | undefined;
}

/** The `Physics` of whichever physics world `select` gives. */
export class LivePhysics implements Physics {
  readonly #select: () => PhysicsWorld;
  #open: { readonly mirror: Mirror; readonly events: rapier.EventQueue; readonly snapshot: LazySnapshot } | undefined;

  constructor(select: () => PhysicsWorld) {
    this.#select = select;
  }

  step(dt: number): Contact[] {
    if (!(dt > 0 && dt <= 1)) refuse("A physics step", `was given ${dt} seconds, and takes more than 0 and at most 1`);
    const { mirror, events } = this.#current();
    const contacts: Contact[] = [];
    mirror.engine.timestep = dt;
    mirror.engine.step(events);
    mirror.moved = false;
    events.drainCollisionEvents((first, second, began) => {
      const [a, b] = [mirror.owners.get(first), mirror.owners.get(second)];
      if (a !== undefined && b !== undefined) contacts.push({ a, b, began });
    });
    mirror.pull(this.#select());
    return contacts;
  }

  impulse(id: string, { x, y }: Readonly<Vec>, at?: Readonly<Vec>): void {
    checkNumbers(`The impulse on "${id}"`, { x, y, ...(at && { "at.x": at.x, "at.y": at.y }) });
    const { mirror, link } = this.#find(id);
    if (at) link.made.applyImpulseAtPoint({ x, y }, at, true);
    else link.made.applyImpulse({ x, y }, true);
    mirror.read(link, this.#select().bodies[id]);
  }

  touching(id: string): Touch[] {
    const { mirror, link } = this.#find(id);
    return touching(mirror, link.made);
  }

  castRay(from: Readonly<Vec>, to: Readonly<Vec>, options: RayOptions = {}): RayHit | undefined {
    return castRay(this.#current().mirror, from, to, options);
  }

  /** Writes Rapier's state into the physics world. */
  save(): void {
    this.#open?.snapshot.refresh();
  }

  /** Frees Rapier's memory. */
  close(): void {
    this.#open?.snapshot.detach();
    this.#open?.mirror.engine.free();
    this.#open?.events.free();
    this.#open = undefined;
  }

  #current(): { mirror: Mirror; events: rapier.EventQueue } {
    const physicsWorld = this.#select();
    if (!physicsWorld?.bodies)
      refuse("`definePhysics`", "selected no world. Put one in the session with `createPhysicsWorld`");
    if (!this.#open?.snapshot.isAttachedTo(physicsWorld)) {
      this.save(); // The game may have kept the physics world that it replaced.
      this.close();
      const mirror = new Mirror(physicsWorld);
      const snapshot = new LazySnapshot(physicsWorld, () => mirror.snapshot());
      this.#open = { mirror, events: new rapier.EventQueue(true), snapshot };
    }
    this.#open.snapshot.invalidate();
    this.#open.mirror.push(physicsWorld);
    return this.#open;
  }

  #find(id: string) {
    const { mirror } = this.#current();
    const link =
      mirror.bodies.get(id) ?? refuse("The world", `has no body "${id}", only ${quoteAll(mirror.bodies.keys())}`);
    return { mirror, link };
  }
}
