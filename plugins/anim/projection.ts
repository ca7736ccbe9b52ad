// Keeps a group of nodes in step with a list in the state.
import { RestpointError } from "../../src/core/data";
import type { Flow } from "../../src/core/graph";
import { type Point, SceneNode } from "../scene-tree";
import { type NodeGestures, type SceneContext, type SceneState, sameFields } from "../scenes";
import type { Timing } from "./animation-player";
import { animPlugin } from "./plugin";

/** What tells one item from another. */
export type Key = string | number;

/** How a node looks before it comes in, or after it has gone out. */
export interface Fade extends Timing {
  readonly opacity?: number;
  readonly scale?: number;
}

/** How a list becomes nodes. Apart from `items`, each function must depend on its item alone. */
export interface ProjectionSpec<G extends Flow, Item, Node extends SceneNode, Gestures = NodeGestures<G>> {
  /** The group's name, for errors and `debugTree`. */
  readonly name?: string;
  /** The scene's root by default. */
  readonly parent?: SceneNode;
  items(state: SceneState<G>): readonly Item[];
  key(item: NoInfer<Item>, index: number): Key;
  create(item: NoInfer<Item>): Node;
  /** Runs after `create` and whenever the item changes. Without it, a changed item is created anew. */
  update?(node: Node, item: NoInfer<Item>, previous: NoInfer<Item> | undefined): void;
  /** The item's place, to which its node glides. */
  at?(item: NoInfer<Item>): Readonly<Point>;
  gestures?(item: NoInfer<Item>): Gestures | undefined;
  /** A timing, or a function of where the node is and where it is going. */
  readonly glide?: Timing | ((from: Readonly<Point>, to: Readonly<Point>) => Timing);
  /** With `from`, a new item glides in from that place. */
  readonly enter?: Fade & { from?(item: NoInfer<Item>): Readonly<Point> };
  readonly exit?: Fade;
}

/** A list that is being shown. */
export interface Projection<Node extends SceneNode> {
  readonly group: SceneNode;
  /** The node that `create` made for a key. Its parent is what glides. */
  get(key: Key): Node | undefined;
}

interface Entry<Item, Node> {
  /** It glides and fades, which leaves the node's own position, scale and opacity to the game. */
  readonly holder: SceneNode;
  node: Node;
  item: Item;
  place?: Point;
}

const SHOWN = { opacity: 1, scale: 1 };
const AT_ONCE = { duration: 0 };

function indexKeys(keys: readonly Key[], name: string): Map<Key, number> {
  const indexes = new Map<Key, number>();
  const refuse = (what: string): never => {
    throw new RestpointError("bad-argument", `In "${name}", ${what}. Give each item a string or a number of its own.`);
  };
  keys.forEach((key, index) => {
    if (typeof key !== "string" && !Number.isFinite(key)) refuse(`item ${index} has the key ${key}`);
    if (indexes.has(key)) refuse(`items ${indexes.get(key)} and ${index} both have the key ${JSON.stringify(key)}`);
    indexes.set(key, index);
  });
  return indexes;
}

/** Shows a node for each item of a list, in the list's order, and adds, updates and removes only what changes. */
export function project<G extends Flow, Item, Node extends SceneNode, const Gestures extends NodeGestures<G>>(
  scene: SceneContext<G>,
  spec: ProjectionSpec<NoInfer<G>, Item, Node, Gestures>,
): Projection<Node> {
  const { name = "projection", parent = scene.root } = spec;
  const { player, glide } = scene.require(animPlugin);
  const group = parent.addChild(new SceneNode({ name }));
  const entries = new Map<Key, Entry<Item, Node>>();
  const leaving = new Map<Key, SceneNode>();
  let shown: readonly Key[] | undefined;
  let instant = true;

  function fade(holder: SceneNode, to: Fade, timing: Timing | undefined, done?: () => void): void {
    const { opacity = 1, scale = 1 } = to;
    const used = instant || !timing ? AT_ONCE : timing;
    player.start(holder.scale, { x: scale, y: scale }, used);
    player.start(holder, { opacity }, used, done);
  }

  function create(item: Item): Node {
    const node = spec.create(item);
    spec.update?.(node, item, undefined);
    return node;
  }

  function settle(entry: Entry<Item, Node>, item: Item, timing: typeof spec.glide): void {
    const { holder, place } = entry;
    if (spec.gestures) scene.on(holder, spec.gestures(item));
    const to = spec.at?.(item);
    if (to && (to.x !== place?.x || to.y !== place.y)) {
      const used = instant ? AT_ONCE : timing;
      glide(holder, to, typeof used === "function" ? used({ x: holder.pos.x, y: holder.pos.y }, to) : used);
      entry.place = { x: to.x, y: to.y };
    }
    entry.item = item;
  }

  function add(key: Key, item: Item): void {
    const node = create(item);
    const back = leaving.get(key);
    const entry = { holder: back ?? new SceneNode({ name: String(key) }), node, item };
    const { holder } = entry;
    const from = back || !spec.at ? undefined : spec.enter?.from?.(item);
    if (from) holder.pos = from;
    settle(entry, item, back || from ? spec.glide : AT_ONCE);
    leaving.delete(key);
    holder.clearChildren();
    holder.addChild(node);
    if (!back) group.addChild(holder);
    entries.set(key, entry);
    if (!back && spec.enter) fade(holder, spec.enter, undefined);
    if (back || spec.enter) fade(holder, SHOWN, spec.enter ?? spec.exit);
  }

  function change(entry: Entry<Item, Node>, item: Item): void {
    if (spec.update) spec.update(entry.node, item, entry.item);
    else {
      const node = create(item);
      entry.holder.removeChild(entry.node);
      entry.node = entry.holder.addChild(node);
    }
    settle(entry, item, spec.glide);
  }

  function removeOthers(kept: ReadonlyMap<Key, number>): void {
    const gone = new Set<SceneNode>();
    for (const [key, { holder }] of entries) {
      if (kept.has(key)) continue;
      entries.delete(key);
      scene.on(holder, undefined);
      if (!spec.exit || instant) gone.add(holder);
      else {
        leaving.set(key, holder);
        fade(holder, spec.exit, spec.exit, () => leaving.delete(key) && group.removeChild(holder));
      }
    }
    if (gone.size > 0) group.clearChildren((child) => gone.has(child));
  }

  // The order of the tree breaks ties in `z`, so it must follow the list and not the history.
  function arrange(keys: readonly Key[]): void {
    const holders = keys.flatMap((key) => entries.get(key)?.holder ?? []);
    let inOrder = 0;
    for (const child of group.children) if (child === holders[inOrder]) inOrder++;
    for (const holder of holders.slice(inOrder)) group.addChild(holder);
  }

  scene.watch(spec.items, (items) => {
    // Nothing moves in a paused scene tree, so a glide would leave the picture behind.
    instant = !shown || group.context?.paused === true;
    const keys = items.map((item, index) => spec.key(item, index));
    const last = shown;
    const sameKeys = last?.length === keys.length && keys.every((key, index) => key === last[index]);
    if (!sameKeys) {
      const kept = indexKeys(keys, name);
      shown = [Number.NaN]; // If the game's code throws below, the next list is checked in full.
      removeOthers(kept);
    }
    items.forEach((item, index) => {
      const key = keys[index] as Key; // There is one for each item.
      const entry = entries.get(key);
      if (!entry) add(key, item);
      else if (!sameFields(entry.item, item)) change(entry, item);
    });
    if (!sameKeys) arrange(keys);
    shown = keys;
  });
  return { group, get: (key) => entries.get(key)?.node };
}
