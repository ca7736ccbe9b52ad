// Makes physics worlds and bodies, checking what they are given.
import { copyJson } from "../../core/data";
import type { Vec } from "../math";
import { checkMotion, checkPhysicsWorld, checkSpec } from "./checks";
import type { Joint, Motion, PhysicsWorld, RigidBody, RigidBodySpec } from "./physics-world";

/** What `createPhysicsWorld` takes. */
export interface PhysicsWorldOptions {
  /** The default is 9.8 units a second squared, down the screen. */
  readonly gravity?: Readonly<Vec>;
  /** The pixels in a metre, which scales the solver's tolerances; 100 by default. */
  readonly unit?: number;
  readonly bodies?: Readonly<Record<string, RigidBodySpec & Partial<Motion>>>;
  readonly joints?: Readonly<Record<string, Joint>>;
}

// A copy of JSON has the type of its original.
const copy = <T>(value: T, name: string): T => copyJson(value, name, "Physics was given") as T;

function makeBody(options: RigidBodySpec & Partial<Motion>, name: string): RigidBody {
  const { x = 0, y = 0, angle = 0, vx = 0, vy = 0, spin = 0, ...spec } = options;
  const body = { x, y, angle, vx, vy, spin, asleep: false, spec };
  checkMotion(body, name);
  checkSpec(spec, name);
  return copy(body, "body");
}

/** A body, to put in `physicsWorld.bodies` under an id. */
export function createRigidBody(options: RigidBodySpec & Partial<Motion>): RigidBody {
  return makeBody(options, "A new body");
}

/** A physics world as plain data. */
export function createPhysicsWorld(options: PhysicsWorldOptions = {}): PhysicsWorld {
  const { unit = 100, gravity = { x: 0, y: 9.8 * unit }, bodies = {}, joints = {} } = options;
  checkPhysicsWorld({ unit, gravity });
  return {
    gravity: { x: gravity.x, y: gravity.y },
    unit,
    bodies: Object.fromEntries(Object.entries(bodies).map(([id, body]) => [id, makeBody(body, `The body "${id}"`)])),
    joints: copy(joints, "joints"),
    rebuilds: 0,
    snapshot: null,
  };
}
