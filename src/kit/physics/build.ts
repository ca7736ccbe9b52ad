// Makes Rapier's bodies and joints from checked plain data.
import { vec } from "../math";
import type { Joint, RigidBodyShape, RigidBodySpec } from "./physics-world";
import * as rapier from "./rapier";

const { ColliderDesc, JointData, RigidBodyDesc } = rapier;
const ORIGIN = Object.freeze({ x: 0, y: 0 });
/** How hard a motor closes on its speed. This much gets there within a tick. */
const MOTOR_GAIN = 1000;

function describe(shape: RigidBodyShape): rapier.ColliderDesc[] {
  if (shape.kind === "circle") return [ColliderDesc.ball(shape.radius)];
  if (shape.kind === "rect") return [ColliderDesc.cuboid(shape.w / 2, shape.h / 2)];
  const { points, radius = 0 } = shape;
  if (shape.kind === "poly") {
    const corners = new Float32Array(points);
    const hull = radius > 0 ? ColliderDesc.roundConvexHull(corners, radius) : ColliderDesc.convexHull(corners);
    return hull ? [hull] : [];
  }
  const point = (i: number) => ({ x: points[2 * i] ?? 0, y: points[2 * i + 1] ?? 0 });
  return Array.from({ length: points.length / 2 - 1 }, (_, i) => {
    const along = vec.sub(point(i + 1), point(i));
    const { x, y } = vec.lerp(point(i), point(i + 1), 0.5);
    return ColliderDesc.capsule(vec.length(along) / 2, radius)
      .setTranslation(x, y)
      .setRotation(vec.angle(along) - Math.PI / 2);
  });
}

/** Adds a body, at rest at the origin. */
export function buildBody(engine: rapier.World, spec: RigidBodySpec, unit: number): rapier.RigidBody {
  const { type = "dynamic", sensor = false, layers = 1, mask = 0xffff } = spec;
  const desc = RigidBodyDesc[type === "kinematic" ? "kinematicVelocityBased" : type]()
    .setCcdEnabled(spec.bullet ?? false)
    // A slow platform would be put to sleep, and stop.
    .setCanSleep(type !== "kinematic" && (spec.canSleep ?? true))
    .setGravityScale(spec.gravityScale ?? 1)
    .setLinearDamping(spec.drag ?? 0)
    .setAngularDamping(spec.spinDrag ?? 0);
  // A body turns about its centre of mass, so all of a kinematic body's is put at its origin.
  if (type === "kinematic") desc.setAdditionalMassProperties(1, ORIGIN, 1);
  const body = engine.createRigidBody(spec.upright ? desc.lockRotations() : desc);
  for (const shape of spec.shapes) {
    for (const part of describe(shape)) {
      const { x, y } = vec.add(part.translation, shape.at ?? ORIGIN);
      part
        .setTranslation(x, y)
        .setDensity(type === "dynamic" ? (spec.density ?? 1) / (unit * unit) : 0)
        .setFriction(spec.friction ?? 0.5)
        .setRestitution(spec.bounce ?? 0)
        .setRestitutionCombineRule(rapier.CoefficientCombineRule.Max)
        .setSensor(sensor)
        .setCollisionGroups(((layers << 16) | mask) >>> 0)
        .setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS);
      if (sensor) part.setActiveCollisionTypes(rapier.ActiveCollisionTypes.ALL);
      engine.createCollider(part, body);
    }
  }
  return body;
}

function describeJoint(joint: Joint): rapier.JointData {
  const { anchorA = ORIGIN, anchorB = ORIGIN } = joint;
  switch (joint.kind) {
    case "weld":
      return JointData.fixed(anchorA, 0, anchorB, 0);
    case "hinge":
      return JointData.revolute(anchorA, anchorB);
    case "slider":
      return JointData.prismatic(anchorA, anchorB, vec.normalize(joint.axis));
    case "rope":
      return JointData.rope(joint.length, anchorA, anchorB);
    case "spring":
      return JointData.spring(joint.length, joint.stiffness, joint.damping ?? 0, anchorA, anchorB);
  }
}

/** Joins two bodies. */
export function buildJoint(
  engine: rapier.World,
  joint: Joint,
  a: rapier.RigidBody,
  b: rapier.RigidBody,
): rapier.ImpulseJoint {
  const made = engine.createImpulseJoint(describeJoint(joint), a, b, true);
  made.setContactsEnabled(joint.collide ?? false);
  if (made instanceof rapier.UnitImpulseJoint && (joint.kind === "hinge" || joint.kind === "slider")) {
    if (joint.limits) made.setLimits(...joint.limits);
    if (joint.motor) made.configureMotorVelocity(joint.motor.speed, MOTOR_GAIN);
    if (joint.motor?.force !== undefined) made.setMotorMaxForce(joint.motor.force);
  }
  return made;
}
