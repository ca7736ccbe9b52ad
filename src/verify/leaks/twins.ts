// Makes worlds that differ from a real one only in what a seat can't see.
import { clone, equalJson, type Json, type KeyPath, type Stream, sortedJson, valueAt } from "../../core/data";
import type { Roots, World } from "../../core/graph";
import type { Secret } from "../../core/match";

/** A value that a secret's path matches. */
interface Match {
  readonly path: KeyPath;
  readonly value: Json;
}

/** So many earlier states are remembered for each secret at each rest node. */
const REMEMBERED = 30;

/** What the steps match. `lacking` hears of an object that has keys, but not the one that a step names. */
function matchesOf(value: Json, steps: readonly string[], lacking?: () => void, path: KeyPath = []): Match[] {
  const step = steps[path.length];
  if (step === undefined) return [{ path, value }];
  if (typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value);
  const matched = entries.filter(([key]) => step === "*" || key === step);
  if (entries.length > 0 && matched.length === 0 && path.length === steps.length - 1 && !Array.isArray(value))
    lacking?.();
  return matched.flatMap(([key, inner]) =>
    matchesOf(inner, steps, lacking, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function withValues(world: World, changes: readonly Match[]): World {
  const roots = clone<Roots>({ player: world.player, session: world.session } as never) as Roots; // A world is JSON.
  for (const { path, value } of changes) {
    const parent = valueAt(roots, path.slice(0, -1));
    // One secret may lie inside another, whose new value has another shape.
    if (parent && typeof parent === "object") Reflect.set(parent, path.at(-1) ?? "", clone<unknown>(value));
  }
  return { ...world, ...roots };
}

/** What play has shown of one secret. */
class Sightings {
  readonly secret: Secret;
  matched = false;
  /** The object that should hold its last key was seen without it. */
  lacked = false;
  /** All that it matched in earlier states, by rest node. */
  readonly earlier = new Map<string, Match[][]>();

  constructor(secret: Secret) {
    this.secret = secret;
  }

  in({ player, session }: Roots): Match[] {
    const found = matchesOf({ player, session }, this.secret.steps, () => {
      this.lacked = true;
    });
    this.matched ||= found.length > 0;
    return found;
  }
}

/** Learns from play what each secret may hold, and makes twins from that. */
export class Twins {
  readonly sightings: readonly Sightings[];
  readonly #random: Stream;

  constructor(secrets: readonly Secret[], random: Stream) {
    this.sightings = secrets.map((secret) => new Sightings(secret));
    this.#random = random;
  }

  /** Notes a rest point, and the states on the way to it. */
  learn(world: World, between: readonly Roots[]): void {
    for (const each of this.sightings) {
      for (const roots of between) if (!each.matched) each.in(roots);
      const found = each.in(world);
      const earlier = each.earlier.get(world.position.path) ?? [];
      earlier[earlier.length < REMEMBERED ? earlier.length : this.#random.int(REMEMBERED)] = found;
      each.earlier.set(world.position.path, earlier);
    }
  }

  /**
   * Worlds in which one secret has other values where `seen` has none. The caller keeps those that look the same.
   * With `few`, only some of the values change places.
   */
  of(world: World, seen: Roots, few = false): World[] {
    const hidden = this.sightings
      .map((sightings) => {
        const all = sightings.in(world);
        const places = all.filter(({ path, value }) => value !== null && (valueAt(seen, path) ?? null) === null);
        return { sightings, all, places };
      })
      .filter(({ places }) => places.length > 0);
    if (hidden.length === 0) return [];
    const { sightings, all, places } = this.#random.pick(hidden);
    const some = (): Match[] => this.#random.shuffle(places).slice(0, Math.max(2, places.length / 3));
    return (few ? [this.#dealt(some())] : [this.#dealt(places), this.#borrowed(world, sightings, all, places)])
      .filter(({ length }) => length > 0)
      .map((changes) => withValues(world, changes));
  }

  /** The same values in other places, which keeps such facts as there being one wolf. */
  #dealt(places: readonly Match[]): Match[] {
    const values = this.#random.shuffle(places.map(({ value }) => value));
    return places.flatMap(({ path, value }, index) =>
      values[index] === value ? [] : { path, value: values[index] as Json },
    ); // One for each.
  }

  /** The values of another play, taken whole so that they fit each other and those that the seat sees. */
  #borrowed(world: World, { earlier }: Sightings, all: readonly Match[], places: readonly Match[]): Match[] {
    const hidden = new Set(places);
    const fitting = earlier.get(world.position.path)?.filter(
      (other) =>
        other.length === all.length &&
        all.every((here, index) => {
          const there = other[index] as Match; // They are equally long.
          if (!equalJson(there.path, here.path)) return false;
          return hidden.has(here) ? there.value !== null : sortedJson(there.value) === sortedJson(here.value);
        }),
    );
    return fitting?.length ? this.#random.pick(fitting) : [];
  }
}
