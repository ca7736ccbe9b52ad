// Refuses what would make Rapier trap, or fill a physics world with NaN.
import { RestpointError } from "../../core/data";
import type { Joint, Motion, PhysicsWorld, RigidBodyShape, RigidBodySpec } from "./physics-world";

/** Rapier works in 32-bit floats, in which the square of a much greater number is infinite. */
const MOST = 1e9;
const LEAST = 1e-6;

/** Throws `bad-argument`, about `owner`. */
export function refuse(owner: string, problem: string): never {
  throw new RestpointError("bad-argument", `${owner} ${problem}.`);
}

/** Checks that each of `values` is a number within bounds. */
export function checkNumbers(owner: string, values: Record<string, unknown>, min = -MOST, max = MOST): void {
  for (const [name, value] of Object.entries(values)) {
    if (!(typeof value === "number" && value >= min && value <= max))
      refuse(owner, `has ${String(value)} for \`${name}\`, which must be a number from ${min} to ${max}`);
  }
}

/** Checks a physics world's own settings. */
export function checkPhysicsWorld({ unit, gravity }: Pick<PhysicsWorld, "unit" | "gravity">): void {
  checkNumbers("The physics world", { unit }, LEAST);
  checkNumbers("The physics world's gravity", { x: gravity?.x, y: gravity?.y });
}

/** Checks a body's place and velocity. */
export function checkMotion({ x, y, angle, vx, vy, spin }: Motion, owner: string): void {
  checkNumbers(owner, { x, y, angle, vx, vy, spin });
}

function enclosesArea(points: readonly number[]): boolean {
  const from = (i: number): number => (points[i] ?? 0) - (points[i % 2] ?? 0);
  return points.some((_, i) => i % 2 === 0 && Math.abs(from(i) * from(i + 3) - from(i + 1) * from(i + 2)) > LEAST);
}

function checkShape(shape: RigidBodyShape, owner: string): void {
  if (shape?.at) checkNumbers(owner, { "at.x": shape.at.x, "at.y": shape.at.y });
  if (shape?.kind === "circle") checkNumbers(owner, { radius: shape.radius }, LEAST);
  else if (shape?.kind === "rect") checkNumbers(owner, { w: shape.w, h: shape.h }, LEAST);
  else if (shape?.kind === "poly" || shape?.kind === "line") {
    const { kind, points, radius = 0 } = shape;
    if (!Array.isArray(points) || points.length < 4 || points.length % 2 > 0)
      refuse(owner, `has a ${kind} whose \`points\` aren't x, y, x, y for two points or more`);
    for (const value of points) checkNumbers(owner, { points: value });
    checkNumbers(owner, { radius }, kind === "line" ? LEAST : 0);
    if (kind === "poly" && !enclosesArea(points)) refuse(owner, 'has a poly with no area. Use a "line"');
  } else refuse(owner, 'has a shape whose `kind` isn\'t "circle", "rect", "poly" or "line"');
}

/** Checks what a body is made of. */
export function checkSpec(spec: RigidBodySpec, owner: string): void {
  if (!Array.isArray(spec?.shapes)) refuse(owner, "has no list of `shapes`. Make bodies with `createRigidBody`");
  const { type = "dynamic", density = 1, friction = 0, bounce = 0, drag = 0, spinDrag = 0 } = spec;
  if (!["dynamic", "fixed", "kinematic"].includes(type))
    refuse(owner, `has the type "${type}", which must be "dynamic", "fixed" or "kinematic"`);
  if (type === "dynamic" && spec.shapes.length === 0) refuse(owner, "is dynamic, so it needs a shape to give it mass");
  for (const shape of spec.shapes) checkShape(shape, owner);
  checkNumbers(owner, { density }, LEAST);
  checkNumbers(owner, { friction, drag, spinDrag }, 0);
  checkNumbers(owner, { bounce }, 0, 1);
  checkNumbers(owner, { gravityScale: spec.gravityScale ?? 1 });
  checkNumbers(owner, { layers: spec.layers ?? 1, mask: spec.mask ?? 1 }, 0, 0xffff);
}

/** Checks a joint's own fields. */
export function checkJoint(joint: Joint, owner: string): void {
  if (joint.a === joint.b) refuse(owner, `joins "${joint.a}" to itself`);
  for (const anchor of [joint.anchorA, joint.anchorB]) if (anchor) checkNumbers(owner, { x: anchor.x, y: anchor.y });
  if (joint.kind === "rope") checkNumbers(owner, { length: joint.length }, LEAST);
  else if (joint.kind === "spring")
    checkNumbers(owner, { length: joint.length, stiffness: joint.stiffness, damping: joint.damping ?? 0 }, 0);
  else if (joint.kind === "hinge" || joint.kind === "slider") {
    const { limits, motor } = joint;
    if (joint.kind === "slider")
      checkNumbers(owner, { axis: Math.abs(joint.axis?.x) + Math.abs(joint.axis?.y) }, LEAST);
    if (limits) checkNumbers(owner, { "limits[1]": limits[1] }, limits[0]);
    if (motor) checkNumbers(owner, { speed: motor.speed });
    if (motor) checkNumbers(owner, { force: motor.force ?? 0 }, 0);
  } else if (joint.kind !== "weld") refuse(owner, 'must be a "weld", "hinge", "slider", "rope" or "spring"');
}
