// The state as one seat sees it, with `null` for each hidden value.
import { type Freezing, freeze, type Json, type JsonObject, type KeyPath, messageOf, RestpointError } from "../data";
import type { MatchRules, Roots } from "../graph";
import { type Secret, secretsOf } from "./secrets";

const ROOTS = ["player", "session"] as const;
type RootName = (typeof ROOTS)[number];

/** Recorded as a read when a rule lists the keys of a root, and so depends on all of them. */
const ALL = Symbol();

/** A secret, with the keys of the roots that its rule has ever read. Its verdicts hold until one of those changes. */
interface TrackedSecret extends Secret {
  readonly reads: Record<RootName, Set<string | symbol>>;
  readsParent: boolean;
  /** Something that it read differs from the last state. */
  stale: boolean;
}

/** How a viewer is set up. */
export interface ViewerOptions {
  readonly freezing?: Freezing;
  /** Called for a rule that threw, or gave no boolean. The value stays hidden. */
  readonly failed?: (error: RestpointError) => void;
  /** Called for each value that a rule hides. After the first state, that is only for values that are judged again. */
  readonly hid?: (secret: Secret, path: KeyPath, value: Json, parent: Json) => void;
}

function trackReads(root: Json, reads: Set<string | symbol>): unknown {
  const noting =
    <Result>(read: (target: object, key: string | symbol) => Result) =>
    (target: object, key: string | symbol = ALL): Result => {
      reads.add(key);
      return read(target, key);
    };
  const { get, has, ownKeys, getOwnPropertyDescriptor } = Reflect;
  return new Proxy(root as object, {
    get: noting(get),
    has: noting(has),
    ownKeys: noting(ownKeys),
    getOwnPropertyDescriptor: noting(getOwnPropertyDescriptor),
  });
}

/** What a rule is asked with. */
class RuleContext {
  readonly seat: string | null;
  readonly value: Json;
  readonly #secret: TrackedSecret;
  readonly #path: Readonly<KeyPath>;
  readonly #parent: Json;
  readonly #roots: Roots;

  constructor(
    seat: string | null,
    value: Json,
    secret: TrackedSecret,
    path: Readonly<KeyPath>,
    parent: Json,
    roots: Roots,
  ) {
    this.seat = seat;
    this.value = value;
    this.#secret = secret;
    this.#path = path;
    this.#parent = parent;
    this.#roots = roots;
  }

  get keys(): KeyPath {
    return this.#path.filter((_, depth) => this.#secret.steps[depth] === "*");
  }

  get parent(): Json {
    this.#secret.readsParent = true;
    return this.#parent;
  }

  get player(): unknown {
    return trackReads(this.#roots.player, this.#secret.reads.player);
  }

  get session(): unknown {
    return trackReads(this.#roots.session, this.#secret.reads.session);
  }
}

/** Whether the verdicts of these secrets still hold for a value at this depth that hasn't changed. */
function stillHold(secrets: readonly TrackedSecret[], depth: number): boolean {
  for (const { stale, readsParent, steps } of secrets)
    if (stale || (readsParent && steps.length === depth)) return false;
  return true;
}

type Container = Readonly<Record<string | number, Json>>;

const NOTHING: Container = Object.freeze(Object.create(null));

function sameKind(value: Json, other: Json | undefined): other is JsonObject | Json[] {
  return typeof other === "object" && other !== null && Array.isArray(other) === Array.isArray(value);
}

/** Seats first, in the game's order, and then the other keys sorted. */
function fixedOrder(keys: readonly string[], seats: readonly string[]): string[] {
  return [...seats.filter((seat) => keys.includes(seat)), ...keys.filter((key) => !seats.includes(key)).sort()];
}

function sameKeys(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((key, i) => key === b[i]);
}

/** The first index from `from` on at which `list` differs from `old`, or else its length. */
function nextChange(list: readonly Json[], old: readonly Json[], from: number): number {
  const length = Math.min(list.length, old.length);
  let i = from;
  while (i < length && list[i] === old[i]) i++;
  return i;
}

/**
 * Redacts states for one seat. It caches the last state and its view, and asks a rule again only where something that the
 * rule read has changed. Whatever looks as it did keeps its identity, so a hidden change can't be told from none.
 */
export class Viewer {
  /** `null` for a spectator. */
  readonly seat: string | null;
  readonly #secrets: readonly TrackedSecret[];
  readonly #options: ViewerOptions;
  readonly #seats: readonly string[];
  readonly #path: KeyPath = [];
  #roots: Roots | undefined;
  #seen: Roots | undefined;

  constructor(rules: MatchRules, seat: string | null, options: ViewerOptions = {}) {
    this.seat = seat;
    this.#options = options;
    this.#seats = rules.seats ?? [];
    this.#secrets = secretsOf(rules).map((secret) => ({
      ...secret,
      reads: { player: new Set(), session: new Set() },
      readsParent: false,
      stale: false,
    }));
  }

  /** These roots as the seat sees them. */
  see({ player, session }: Roots): Roots {
    const last = this.#roots;
    if (last?.player === player && last.session === session) return this.#seen as Roots; // They are set together.
    const roots = { player, session };
    if (this.#secrets.length === 0) {
      this.#roots = roots;
      this.#seen = roots;
      return roots;
    }
    for (const secret of last ? this.#secrets : []) {
      secret.stale = ROOTS.some((name) => {
        const [before, after] = [last?.[name], roots[name]] as [Record<PropertyKey, Json>, Record<PropertyKey, Json>];
        if (before !== after)
          for (const key of secret.reads[name]) if (key === ALL || before[key] !== after[key]) return true;
        return false;
      });
    }
    this.#roots = roots;
    // The roots are JSON, and no secret hides a whole one.
    this.#seen = this.#inside(roots, last as Json | undefined, this.#seen as Json | undefined, this.#secrets) as never;
    return this.#seen as Roots;
  }

  #shows(secret: TrackedSecret, value: Json, parent: Json): boolean {
    if (!secret.rule) return false;
    try {
      const context = new RuleContext(this.seat, value, secret, this.#path, parent, this.#roots as Roots);
      const verdict = secret.rule(context as never) ?? false; // It has all that the rule's type promises.
      if (typeof verdict !== "boolean") throw new TypeError(`It gave ${messageOf(verdict)}, and must give a boolean.`);
      return verdict;
    } catch (error) {
      const message = `The rule of the secret "${secret.path}" failed, so the value is hidden. ${messageOf(error)}`;
      this.#options.failed?.(new RestpointError("bad-argument", message, error));
      return false;
    }
  }

  /** The value at the end of the path. `old` was there in the last state, and was shown as `oldView`. */
  #at(
    value: Json,
    old: Json | undefined,
    oldView: Json | undefined,
    secrets: readonly TrackedSecret[],
    parent: Json,
  ): Json {
    const depth = this.#path.length;
    let deeper = 0;
    for (const secret of secrets) {
      if (secret.steps.length > depth) deeper++;
      else if (!this.#shows(secret, value, parent)) {
        this.#options.hid?.(secret, [...this.#path], value, parent);
        return null;
      }
    }
    if (deeper === 0 || typeof value !== "object" || value === null) return value;
    const below = deeper === secrets.length ? secrets : secrets.filter(({ steps }) => steps.length > depth);
    return this.#inside(value, old, oldView, below);
  }

  /** A list for whose unchanged items the verdicts hold. Its last view is copied, and only the changes are put in. */
  #patchedList(list: Json[], old: Json[], oldView: Json[], secrets: readonly TrackedSecret[]): Json {
    let seen = list.length === oldView.length ? undefined : oldView.slice(0, list.length);
    for (let i = nextChange(list, old, 0); i < list.length; i = nextChange(list, old, i + 1)) {
      this.#path.push(i);
      const shown = this.#at(list[i] as Json, old[i], oldView[i], secrets, list); // The index is inside the list.
      this.#path.pop();
      if (shown === oldView[i]) continue;
      seen ??= oldView.slice();
      seen[i] = shown;
    }
    if (!seen) return oldView;
    if (nextChange(seen, list, 0) === list.length) return list;
    freeze(seen, this.#options.freezing);
    return seen;
  }

  /** The same for an object that has the `keys` that it had. */
  #patchedObject(
    items: Container,
    old: Container,
    oldView: Container,
    keys: string[],
    secrets: readonly TrackedSecret[],
  ): Json {
    let seen: Record<string, Json> | undefined;
    for (const key of keys) {
      if (items[key] === old[key]) continue;
      this.#path.push(key);
      const shown = this.#at(items[key] as Json, old[key], oldView[key], secrets, items); // It has the key.
      this.#path.pop();
      if (shown === oldView[key]) continue;
      seen ??= { ...oldView };
      seen[key] = shown;
    }
    if (!seen) return oldView;
    freeze(seen, this.#options.freezing);
    return seen;
  }

  #inside(value: Json, old: Json | undefined, oldView: Json | undefined, secrets: readonly TrackedSecret[]): Json {
    const path = this.#path;
    const depth = path.length;
    const starred = secrets.filter(({ steps }) => steps[depth] === "*");
    const named = starred.length < secrets.length;
    const starredHold = stillHold(starred, depth + 1);
    if (!named && starredHold && Array.isArray(value) && Array.isArray(old) && Array.isArray(oldView))
      return this.#patchedList(value, old, oldView, starred);
    const known = sameKind(value, old) && sameKind(value, oldView);
    // Lists and objects are read alike.
    const [items, olds, oldViews] = [value, known ? old : NOTHING, known ? oldView : NOTHING] as [
      Container,
      Container,
      Container,
    ];
    const stored = Array.isArray(value) ? undefined : Object.keys(items);
    if (stored && known && !named && starredHold && sameKeys(stored, Object.keys(olds)))
      return this.#patchedObject(items, olds, oldViews, stored, starred);
    // The order in which secrets were put in can give them away, as when roles are dealt to shuffled seats.
    const reordered =
      stored &&
      starred.length > 0 &&
      Object.fromEntries(fixedOrder(stored, this.#seats).map((key) => [key, items[key]]));
    const keys = reordered ? Object.keys(reordered) : stored;
    const { length } = keys ?? (value as Json[]);
    let unchanged = known && (keys ? sameKeys(keys, Object.keys(oldViews)) : length === (oldView as Json[]).length);
    const seen = (reordered || (keys ? { ...items } : (value as Json[]).slice())) as Record<string | number, Json>;
    let allShown = !reordered || sameKeys(keys ?? [], stored);
    for (let i = 0; i < length; i++) {
      const key = keys ? (keys[i] as string) : i;
      const item = items[key] as Json; // It has the key.
      const matching = named
        ? secrets.filter(({ steps }) => steps[depth] === "*" || steps[depth] === `${key}`)
        : starred;
      let shown = item;
      if (matching.length > 0) {
        const oldItemView = keys && !Object.hasOwn(oldViews, key) ? undefined : oldViews[key];
        if (item === olds[key] && oldItemView !== undefined && (named ? stillHold(matching, depth + 1) : starredHold))
          shown = oldItemView;
        else {
          path.push(key);
          shown = this.#at(item, olds[key], oldItemView, matching, value);
          path.pop();
        }
      }
      if (shown !== oldViews[key]) unchanged = false;
      if (shown === item) continue;
      allShown = false;
      seen[key] = shown;
    }
    if (unchanged) return oldView as Json; // It was `known`.
    if (allShown) return value;
    freeze(seen, this.#options.freezing);
    return seen;
  }
}
