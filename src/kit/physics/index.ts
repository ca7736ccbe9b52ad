// Rigid bodies on Rapier's deterministic build, kept as plain data.
export { definePhysics } from "./attachment";
export { createPhysicsWorld, createRigidBody, type PhysicsWorldOptions } from "./create";
export type { Contact, Physics } from "./physics";
export type {
  Joint,
  Motion,
  PhysicsWorld,
  RigidBody,
  RigidBodyShape,
  RigidBodySpec,
} from "./physics-world";
export type { RayHit, RayOptions, Touch } from "./queries";
