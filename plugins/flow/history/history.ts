// The stacks of undo and redo: earlier worlds, which share their unchanged parts, and the posts made since each.
import { equalJson, type Json, type JsonObject, type KeyPath, RestpointError, valueAt } from "../../../src/core/data";
import { diffWorlds, type Posted, TIMEOUT, type World, withPosts } from "../../../src/core/graph";

/** How a game allows undo. */
export interface UndoOptions<Key extends string = string> {
  /** How many answers can be taken back. The default is 100. */
  readonly limit?: number;
  /** Keys of `player` that undo leaves alone, such as statistics and settings. */
  readonly keep?: readonly Key[];
}

/** A world to go back or forward to. */
export interface Point<W = World> {
  readonly world: W;
  /** How many posts had been made by then. */
  readonly posts: number;
  /**
   * The next answer only opened a popup or moved inside one. The point is removed if the popup closes with no change.
   */
  readonly popup: boolean;
}

/** All that a history holds. It is a copy, so a recording can keep it. */
export interface HistoryState<W = World> {
  readonly past: readonly Point<W>[];
  readonly future: readonly Point<W>[];
  /** The newest posts, and how many there have been in all. */
  readonly posts: readonly Posted[];
  readonly postCount: number;
}

/** A history with nothing to undo. */
export const NO_HISTORY: HistoryState = Object.freeze({ past: [], future: [], posts: [], postCount: 0 });

/** Undo reaches back over at most this many posts, and this many steps inside popups. */
const MAX_POSTS = 5000;
const MAX_POPUP_STEPS = 100;

/** The undo history of one app. */
export class History {
  #past: Point[] = [];
  #future: Point[] = [];
  #posts: Posted[] = [];
  #postCount = 0;
  readonly #limit: number;
  readonly #keep: readonly string[];

  constructor({ limit = 100, keep = [] }: UndoOptions) {
    if (!(limit >= 1)) throw new RestpointError("bad-argument", `The undo limit is ${limit}, and must be 1 or more.`);
    this.#limit = limit;
    this.#keep = keep;
  }

  get state(): HistoryState {
    return { past: [...this.#past], future: [...this.#future], posts: [...this.#posts], postCount: this.#postCount };
  }

  set state({ past, future, posts, postCount }: HistoryState) {
    this.#past = [...past];
    this.#future = [...future];
    this.#posts = [...posts];
    this.#postCount = postCount;
  }

  /** Whether there is a step to take back, or to take again. */
  can(direction: "undo" | "redo"): boolean {
    if (direction === "undo") return this.#past.length > 0;
    // From a popup that has been opened since the undo, redo would jump out of it.
    return this.#future.length > 0 && (!this.#past.at(-1)?.popup || this.#future.at(-1)?.popup === true);
  }

  /** Notes that an answer led from `before` to `after`. `changedPath` is one path that it wrote, if any is known. */
  answered(before: World, after: World, changedPath: Readonly<KeyPath> | undefined): void {
    const differs = changedPath !== undefined && this.#differsAt(changedPath, before, after);
    if (!differs && this.#changesNothing(before, after) && this.#onlyMoved(before, after)) return;
    const past = this.#past;
    // The popup has changed the state, so the steps that opened it now count as ordinary ones.
    for (let i = past.length - 1; i >= 0 && past[i]?.popup; i--) past[i] = { ...(past[i] as Point), popup: false };
    past.push({ world: before, posts: this.#postCount, popup: false });
    while (past.length > this.#limit) past.shift();
    if (this.#future.length > 0) this.#future = [];
  }

  /** Notes a post, which is delivered again after going to any point that is older. */
  posted(post: Posted): void {
    const count = ++this.#postCount;
    let needed = 0;
    for (const points of [this.#past, this.#future]) {
      while (points[0] && count - points[0].posts > MAX_POSTS) points.shift();
      needed = Math.max(needed, count - (points[0]?.posts ?? count));
    }
    this.#posts.push(post);
    while (this.#posts.length > needed) this.#posts.shift();
  }

  /** Drops every point from which an event of this time could be delivered again, and all points beyond those. */
  dropRedelivering(time: number): void {
    // A timeout starts afresh after an undo, so it is never delivered again.
    const redelivers = ({ world, posts }: Point): boolean =>
      posts < this.#postCount ||
      world.inbox.length > 0 ||
      world.timers.some(({ id, at }) => id !== TIMEOUT && at <= time);
    for (const points of [this.#past, this.#future]) points.splice(0, points.findLastIndex(redelivers) + 1);
  }

  /** Takes a step, and returns the world to go to: as it was then, with the posts since and today's kept keys. */
  go(direction: "undo" | "redo", present: World): World {
    const back = direction === "undo";
    const { world, posts, popup } = (back ? this.#past : this.#future).pop() as Point; // The gate asked `can`.
    (back ? this.#future : this.#past).push({ world: present, posts: this.#postCount, popup });
    const since = this.#posts.slice(this.#posts.length - (this.#postCount - posts));
    return this.withKept(withPosts(world, since), present);
  }

  /** `world` with the kept keys of `source`. */
  withKept(world: World, source: World): World {
    const [old, kept] = [world.player as JsonObject, source.player as JsonObject]; // Roots are plain objects.
    if (this.#keep.every((key) => old[key] === kept[key])) return world;
    const player: Record<string, Json> = { ...old };
    for (const key of this.#keep) {
      const value = kept[key];
      if (value === undefined) delete player[key];
      else player[key] = value;
    }
    return { ...world, player };
  }

  /** Whether `withKept` can change anything. */
  get keeps(): boolean {
    return this.#keep.length > 0;
  }

  /**
   * Handles an answer that changed only the position, as in a popup. Returns false if it must count as a step anyway.
   */
  #onlyMoved(before: World, after: World): boolean {
    if (equalJson(before.position, after.position)) return true;
    const past = this.#past;
    const opened = past.findLastIndex(({ popup }) => !popup) + 1;
    const inside = past.slice(opened);
    const back = inside.findIndex(({ world }) => equalJson(world.position, after.position));
    const depth = (inside[0]?.world ?? before).position.frames.length;
    if (back >= 0) past.length = opened + back;
    else if (after.position.frames.length > depth && inside.length < MAX_POPUP_STEPS)
      past.push({ world: before, posts: this.#postCount, popup: true });
    else return false;
    this.#future = this.#future.filter(({ popup }) => !popup);
    return true;
  }

  /** Whether the worlds differ at `path`, which is quicker to check than the whole of a large state. */
  #differsAt(path: Readonly<KeyPath>, before: World, after: World): boolean {
    const [root, key] = path;
    if (root !== "session" && (root !== "player" || key === undefined || this.#keep.includes(String(key))))
      return false;
    return !equalJson(valueAt(before, path), valueAt(after, path));
  }

  #changesNothing(before: World, after: World): boolean {
    if (before.session !== after.session && !equalJson(before.session, after.session)) return false;
    const kept = this.withKept(before, after);
    // `equalJson` stops at the first difference, and only the diff sees the order of keys.
    if (!equalJson(kept.player, after.player)) return false;
    const { position, checkpoint } = after;
    return diffWorlds({ ...kept, position, checkpoint }, after).length === 0;
  }
}
