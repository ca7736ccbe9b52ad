// Keeps Rapier's world equal to the plain one. Whatever it remembers is in the snapshot too, so a commit changes nothing.
import { copyJson, freezeJson, hashText } from "../../core/data";
import { buildBody, buildJoint } from "./build";
import { checkJoint, checkMotion, checkPhysicsWorld, checkSpec, refuse } from "./checks";
import type { Joint, Motion, PhysicsWorld, RigidBody, SavedLink, Snapshot } from "./physics-world";
import * as rapier from "./rapier";
import { decode, encode } from "./snapshot";

interface Link<Made> {
  readonly made: Made;
  readonly hash: string;
  /** The object last seen to have that hash. */
  source?: object;
}

/** A body in Rapier, with its motion there. */
interface BodyLink extends Link<rapier.RigidBody>, Motion {
  readonly id: string;
  asleep: boolean;
  readonly fixed: boolean;
}

const hashOf = (source: object): string => hashText(JSON.stringify(source));

function stands(link: Link<unknown>, source: object | undefined): boolean {
  if (!source) return false;
  if (link.source === source) return true;
  if (hashOf(source) !== link.hash) return false;
  // A change in place would be noticed only after the next commit, so it has to throw.
  link.source = freezeJson(source);
  return true;
}

function copyMotion(from: BodyLink, to: Motion & { asleep: boolean }): void {
  to.x = from.x;
  to.y = from.y;
  to.angle = from.angle;
  to.vx = from.vx;
  to.vy = from.vy;
  to.spin = from.spin;
  to.asleep = from.asleep;
}

const saved = (links: Map<string, Link<{ handle: number }>>): SavedLink[] =>
  Array.from(links, ([id, { made, hash }]) => [id, made.handle, hash]);

/** Rapier's side of one physics world. */
export class Mirror {
  readonly engine: rapier.World;
  readonly bodies = new Map<string, BodyLink>();
  /** The id of each collider's body, by the collider's handle. */
  readonly owners = new Map<number, string>();
  /** Bodies have been placed since the last step, so Rapier's search tree is out of date. */
  moved = false;
  readonly #joints = new Map<string, Link<rapier.ImpulseJoint>>();
  readonly #point = { x: 0, y: 0 };
  #listed: readonly BodyLink[] | undefined;

  constructor(physicsWorld: PhysicsWorld) {
    checkPhysicsWorld(physicsWorld);
    const { snapshot } = physicsWorld;
    const restored = snapshot && decode(snapshot);
    this.engine = restored ?? new rapier.World({ x: 0, y: 0 });
    if (!restored) {
      this.engine.lengthUnit = physicsWorld.unit;
      if (snapshot) physicsWorld.rebuilds++;
      return;
    }
    this.moved = snapshot.moved;
    for (const [id, handle, hash] of snapshot.bodies) this.#link(id, restored.getRigidBody(handle), hash);
    for (const [id, handle, hash] of snapshot.joints)
      this.#joints.set(id, { made: restored.getImpulseJoint(handle), hash });
  }

  /** Gives Rapier whatever the game has added, changed or deleted. */
  push(physicsWorld: PhysicsWorld): void {
    const { engine } = this;
    const { bodies, joints, gravity } = physicsWorld;
    if (Math.fround(gravity.x) !== engine.gravity.x || Math.fround(gravity.y) !== engine.gravity.y) {
      checkPhysicsWorld(physicsWorld);
      engine.gravity = { x: Math.fround(gravity.x) + 0, y: Math.fround(gravity.y) + 0 };
      for (const { made, fixed } of this.bodies.values()) if (!fixed) made.wakeUp();
    }
    this.#pushBodies(physicsWorld);
    for (const [id, link] of this.#joints) {
      const joint = joints[id];
      const held = link.made.isValid();
      if (held && stands(link, joint)) continue;
      if (held) engine.removeImpulseJoint(link.made, true);
      this.#joints.delete(id);
      // A joint goes with its body.
      if (joint && stands(link, joint) && !(bodies[joint.a] && bodies[joint.b])) delete joints[id];
    }
    for (const id in joints) {
      const joint = joints[id];
      if (joint && !this.#joints.has(id)) this.#join(id, joint);
    }
  }

  /** Writes the motion of each body that may have moved into the plain physics world. */
  pull({ bodies }: PhysicsWorld): void {
    let sleepers = false;
    for (const link of this.#links) {
      if (link.asleep) sleepers = true;
      else if (!link.fixed) this.read(link, bodies[link.id]);
    }
    if (!sleepers) return;
    // Rapier's list of those awake spares a call for each that sleeps on.
    const awake: number[] = [];
    this.engine.islands.forEachActiveRigidBodyHandle((handle) => void awake.push(handle));
    for (const handle of awake) {
      const link = this.engine.getRigidBody(handle).userData as BodyLink; // `#link` put it there.
      if (link.asleep) this.read(link, bodies[link.id]);
    }
  }

  /** Reads one body's motion from Rapier. Adding 0 turns -0, which JSON can't keep, into 0. */
  read(link: BodyLink, into: RigidBody | undefined): void {
    const { made } = link;
    const point = this.#point;
    made.translation(point);
    link.x = point.x + 0;
    link.y = point.y + 0;
    made.linvel(point);
    link.vx = point.x + 0;
    link.vy = point.y + 0;
    link.angle = made.rotation() + 0;
    link.spin = made.angvel() + 0;
    link.asleep = !link.fixed && made.isSleeping();
    if (into) copyMotion(link, into);
  }

  snapshot(): Snapshot {
    return { ...encode(this.engine), bodies: saved(this.bodies), joints: saved(this.#joints), moved: this.moved };
  }

  /** The values of `bodies` as a list, which is quicker to go through at every step. */
  get #links(): readonly BodyLink[] {
    this.#listed ??= [...this.bodies.values()];
    return this.#listed;
  }

  #pushBodies({ bodies, unit }: PhysicsWorld): void {
    for (const link of this.#links) {
      const body = bodies[link.id];
      if (body && stands(link, body.spec)) this.#place(link, body);
      else this.#remove(link);
    }
    const ids = Object.keys(bodies);
    if (ids.length === this.bodies.size) return;
    for (const id of ids) {
      const body = bodies[id];
      if (body && !this.bodies.has(id)) this.#add(id, body, unit);
    }
  }

  #link(id: string, made: rapier.RigidBody, hash: string): BodyLink {
    const link = { id, made, hash, fixed: made.isFixed(), x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, asleep: false };
    this.read(link, undefined);
    this.bodies.set(id, link);
    this.#listed = undefined;
    made.userData = link;
    for (let i = 0; i < made.numColliders(); i++) this.owners.set(made.collider(i).handle, id);
    return link;
  }

  #add(id: string, body: RigidBody, unit: number): void {
    checkSpec(body.spec, `The body "${id}"`);
    // Built from its JSON, which is all that a commit would have left of it.
    const made = buildBody(this.engine, copyJson(freezeJson(body.spec)), unit);
    made.recomputeMassPropertiesFromColliders();
    this.moved = true;
    const link = this.#link(id, made, hashOf(body.spec));
    this.#place(link, body);
    copyMotion(link, body);
  }

  #remove({ id, made }: BodyLink): void {
    for (let i = 0; i < made.numColliders(); i++) this.owners.delete(made.collider(i).handle);
    this.engine.removeRigidBody(made);
    this.bodies.delete(id);
    this.#listed = undefined;
  }

  #place(link: BodyLink, body: RigidBody): void {
    const shifted = body.x !== link.x || body.y !== link.y;
    const turned = body.angle !== link.angle;
    if (!shifted && !turned && body.vx === link.vx && body.vy === link.vy && body.spin === link.spin) return;
    checkMotion(body, `The body "${link.id}"`);
    const { made } = link;
    if (shifted) made.setTranslation({ x: body.x + 0, y: body.y + 0 }, true);
    if (turned) made.setRotation(body.angle + 0, true);
    made.setLinvel({ x: body.vx + 0, y: body.vy + 0 }, true);
    made.setAngvel(body.spin + 0, true);
    this.moved ||= shifted || turned;
    this.read(link, body);
  }

  #join(id: string, joint: Joint): void {
    const owner = `The joint "${id}"`;
    checkJoint(joint, owner);
    const end = (body: string) => this.bodies.get(body)?.made ?? refuse(owner, `names "${body}", which is no body`);
    const made = buildJoint(this.engine, copyJson(freezeJson(joint)), end(joint.a), end(joint.b));
    this.#joints.set(id, { made, hash: hashOf(joint) });
  }
}
