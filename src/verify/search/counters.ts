// Finds the fields that keep a search's states from merging: those that only ever grow, and random streams.
import { isPlainObject } from "../../core/data";
import type { Situation } from "../engine";
import { KeySet } from "./key-set";

/** One of the first states of a search, and the one that it was reached from. */
export interface Sample {
  readonly situation: Situation;
  readonly parent: Situation;
}

type Fields = Map<string, unknown>;

const FIELD_DEPTH = 4;
/** A field is to blame if the sample shrinks to this share without it. */
const MERGES = 0.9;

function flatten(value: unknown, name: string, depth: number, fields: Fields): Fields {
  if (!isPlainObject(value) || depth === FIELD_DEPTH) return fields.set(name, value);
  for (const [key, item] of Object.entries(value)) flatten(item, name ? `${name}.${key}` : key, depth + 1, fields);
  return fields;
}

function fieldsOf({ world, now }: Situation): Fields {
  const { player, session, streams, position, timers, inbox } = world;
  return flatten({ player, session, streams }, "", 0, new Map(Object.entries({ position, timers, inbox, now })));
}

function sizeOf(value: unknown): number {
  return typeof value === "number" ? value : Array.isArray(value) || typeof value === "string" ? value.length : 0;
}

/** The names of the fields without which many of these states would be one. */
export function findCounters(samples: readonly Sample[]): string[] {
  const rows = samples.map(({ situation }) => fieldsOf(situation));
  const [rose, fell] = [new Set<string>(), new Set<string>()];
  for (const [index, { parent }] of samples.entries()) {
    const before = fieldsOf(parent);
    for (const [name, value] of rows[index] ?? []) {
      const change = name.startsWith("streams.") ? 1 : sizeOf(value) - sizeOf(before.get(name));
      if (change !== 0) (change > 0 ? rose : fell).add(name);
    }
  }
  const countWithout = (names: readonly string[]): number => {
    const keys = new KeySet();
    for (const row of rows) {
      for (const field of row) if (!names.includes(field[0])) keys.write(field);
      keys.add();
    }
    return keys.size;
  };
  // One that only ever falls, such as turns left, counts too.
  let blamed = [...rose, ...fell].filter((name) => rose.has(name) !== fell.has(name)).slice(0, 20);
  const fewest = countWithout(blamed);
  if (fewest > rows.length * MERGES) return [];
  for (const name of [...blamed]) {
    const others = blamed.filter((other) => other !== name);
    if (countWithout(others) === fewest) blamed = others;
  }
  return blamed;
}

const MOST_NAMED = 4;

/** Fields as a sentence names them. Three or more of one object are folded to `object.*`, and a long list is cut. */
export function nameFields(fields: readonly string[]): string {
  const parentOf = (field: string): string => field.slice(0, field.lastIndexOf(".") + 1);
  const folded = fields.map((field) => {
    const parent = parentOf(field);
    // `session.*` would name nothing.
    const isInner = parent.split(".").length > 2;
    return isInner && fields.filter((other) => parentOf(other) === parent).length >= 3 ? `${parent}*` : field;
  });
  const names = [...new Set(folded)];
  const shown =
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} other fields`]
      : names;
  return new Intl.ListFormat("en").format(shown);
}
