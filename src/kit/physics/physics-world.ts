// A physics world as a game stores it. Lengths are pixels, time is seconds, and angles are radians clockwise.
import type { Vec } from "../math";

type Point = Readonly<Vec>;

/** A shape in its body's own space. `points` are x, y, x, y, and `radius` thickens them. */
export type RigidBodyShape = { readonly at?: Point } & (
  | { readonly kind: "circle"; readonly radius: number }
  | { readonly kind: "rect"; readonly w: number; readonly h: number }
  /** The convex hull of the points. */
  | { readonly kind: "poly"; readonly points: readonly number[]; readonly radius?: number }
  /** A line through the points, with round ends. Two points make a capsule. */
  | { readonly kind: "line"; readonly points: readonly number[]; readonly radius: number }
);

/** What a body is made of. */
export interface RigidBodySpec {
  /** The default is "dynamic". A kinematic body keeps the velocity that you give it, and turns about its origin. */
  readonly type?: "dynamic" | "fixed" | "kinematic";
  readonly shapes: readonly RigidBodyShape[];
  /** Mass for each square `unit`; 1 by default. */
  readonly density?: number;
  /** 0.5 by default. Two bodies use their mean. */
  readonly friction?: number;
  /** From 0, the default, to 1. Two bodies use the greater. */
  readonly bounce?: number;
  /** Reports contacts and stops nothing. */
  readonly sensor?: boolean;
  /** Sweeps against moving bodies too. Every dynamic body sweeps against fixed ones. */
  readonly bullet?: boolean;
  readonly canSleep?: boolean;
  /** Never turns by itself. */
  readonly upright?: boolean;
  readonly gravityScale?: number;
  readonly drag?: number;
  readonly spinDrag?: number;
  /** Sixteen bits each. Two bodies meet if the `layers` of each are in the other's `mask`. The defaults are 1 and all. */
  readonly layers?: number;
  readonly mask?: number;
}

/** Where a body is and how it moves. Assign to a field to change it. */
export interface Motion {
  x: number;
  y: number;
  /** From -π to π. */
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

/** A body in a physics world. To change its `spec`, assign a new one. */
export interface RigidBody extends Motion {
  readonly asleep: boolean;
  spec: RigidBodySpec;
}

interface Driven {
  readonly limits?: readonly [min: number, max: number];
  /** Drives `b` at this speed, relative to `a`. */
  readonly motor?: { readonly speed: number; readonly force?: number };
}

/** Joins the bodies with the ids `a` and `b`, at a point in the space of each. To change one, assign a new one. */
export type Joint = {
  readonly a: string;
  readonly b: string;
  readonly anchorA?: Point;
  readonly anchorB?: Point;
  /** Whether the two still collide. By default they don't. */
  readonly collide?: boolean;
} & (
  | { readonly kind: "weld" }
  | ({ readonly kind: "hinge" } & Driven)
  | ({ readonly kind: "slider"; readonly axis: Point } & Driven)
  | { readonly kind: "rope"; readonly length: number }
  | { readonly kind: "spring"; readonly length: number; readonly stiffness: number; readonly damping?: number }
);

/** Which of Rapier's objects stands for an id, and the hash of what it was built from. */
export type SavedLink = [id: string, handle: number, hash: string];

/** Rapier's own state. */
export interface Snapshot {
  engine: string;
  data: string;
  sum: string;
  bodies: SavedLink[];
  joints: SavedLink[];
  moved: boolean;
}

/** A physics world, to keep in `session`. Add, change and delete its bodies and joints in a sim or in any node. */
export interface PhysicsWorld {
  gravity: Vec;
  readonly unit: number;
  bodies: Record<string, RigidBody>;
  joints: Record<string, Joint>;
  /** How often a snapshot was unusable, so that the physics world was built again from its bodies and joints. */
  rebuilds: number;
  snapshot: Snapshot | null;
}
