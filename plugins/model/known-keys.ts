// What a save remembers of the releases that have opened it, so that going back one and forward again adds nothing twice.
import { isPlainObject, type Json } from "../../src/core/data";
import type { Roots } from "../../src/core/graph";
import { type Keys, keysOf, own } from "./added-fields";
import { unreadable } from "./save";

function isKeys(value: unknown): value is Keys {
  return value === 0 || (isPlainObject(value) && Object.values(value).every(isKeys));
}

/** A save's `known`: the keys of `player` and of `session`, and under `retired` those that have had their notice. */
export function parseKnown(text: string): Keys {
  try {
    const known: unknown = JSON.parse(text);
    if (isKeys(known) && own(known, "player") && own(known, "session")) return known;
  } catch {
    // It is refused below, like any other text that isn't a list of keys.
  }
  throw unreadable('its "known" is malformed.');
}

const has = (root: unknown, key: string): boolean => Object.hasOwn(root as object, key);

function retiredIn(known: Keys, root: keyof Roots, held: Roots, initial: Roots): string[] {
  return Object.keys(own(known, root) ?? 0).filter((key) => has(held[root], key) && !has(initial[root], key));
}

/** Whether either root has a field that the save's release didn't. */
export function hasNewField(known: Keys, initial: Roots): boolean {
  const roots = ["player", "session"] as const;
  return roots.some((root) => Object.keys(initial[root] as object).some((key) => !has(own(known, root), key)));
}

/**
 * The paths of the fields that the game no longer has, less those that have had their notice. A session's fields come
 * and go, so one counts only beside a new field, which may be its new name.
 */
export function retiredPaths(known: Keys, held: Roots, initial: Roots): string[] {
  const player = retiredIn(known, "player", held, initial).filter((key) => own(own(known, "retired"), key) !== 0);
  const session = hasNewField(known, initial) ? retiredIn(known, "session", held, initial) : [];
  return [...player.map((key) => `player.${key}`), ...session.map((key) => `session.${key}`)];
}

/** `today`, with the keys of `known` that it lacks. With `deletedOnly`, just those that play has deleted. */
function merge(today: Keys, known: Keys, held: Json | undefined, deletedOnly: boolean): Keys {
  if (!known || !isPlainObject(held)) return today;
  const entries = Object.keys({ ...(today || {}), ...known }).flatMap((key): [string, Keys][] => {
    const [fresh, value] = [own(today, key), own(held, key)];
    const inner = merge(fresh ?? 0, own(known, key) ?? 0, value, deletedOnly);
    return deletedOnly && fresh === undefined && value !== undefined && !inner ? [] : [[key, inner]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : today;
}

/** The `known` of a save that this release has opened. `freshSession` says that its session was given up. */
export function nextKnown(known: Keys, held: Roots, initial: Roots, freshSession: boolean): string {
  const retired = retiredIn(known, "player", held, initial);
  return JSON.stringify({
    player: merge(keysOf(initial.player), own(known, "player") ?? 0, held.player, false),
    // Play rebuilds a session's objects, so a field that goes while this release runs must be given again.
    session: merge(keysOf(initial.session), freshSession ? 0 : (own(known, "session") ?? 0), held.session, true),
    ...(retired.length > 0 && { retired: Object.fromEntries(retired.map((key) => [key, 0])) }),
  });
}
