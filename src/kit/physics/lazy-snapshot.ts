// A snapshot is too slow to take at every step, so while a sim runs it is taken when something reads it.
import type { PhysicsWorld, Snapshot } from "./physics-world";

/** Makes `snapshot` of a physics world a getter, so that a copy made between commits is as exact as a commit. */
export class LazySnapshot {
  readonly #physicsWorld: PhysicsWorld;
  readonly #take: () => Snapshot;
  #value: Snapshot | null;
  #stale = true;
  #attached = true;

  constructor(physicsWorld: PhysicsWorld, take: () => Snapshot) {
    this.#physicsWorld = physicsWorld;
    this.#take = take;
    this.#value = physicsWorld.snapshot;
    Object.defineProperty(physicsWorld, "snapshot", {
      get: () => {
        this.refresh();
        return this.#value;
      },
      set: (value: Snapshot | null) => {
        this.#value = value;
        this.detach();
      },
    });
  }

  /** False for another physics world, and once the game has assigned a snapshot of its own. */
  isAttachedTo(physicsWorld: PhysicsWorld): boolean {
    return this.#attached && physicsWorld === this.#physicsWorld;
  }

  /** Notes that Rapier's state may have changed. */
  invalidate(): void {
    this.#stale = true;
  }

  /** Takes a snapshot, unless the last one is up to date. */
  refresh(): void {
    if (!this.#attached || !this.#stale) return;
    this.#value = this.#take();
    this.#stale = false;
  }

  /** Makes `snapshot` a plain field again, which holds the last one taken. */
  detach(): void {
    if (!this.#attached) return;
    this.#attached = false;
    // Unlike `Object.defineProperty`, this doesn't throw if the game has frozen the physics world.
    Reflect.defineProperty(this.#physicsWorld, "snapshot", { value: this.#value, writable: true });
  }
}
