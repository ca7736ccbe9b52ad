// Checks a clip's data.
import { quoteAll, RestpointError } from "../../src/core/data";
import { CHANNELS, type ClipDef } from "./clip";
import { LOOPS } from "./clip-time";
import { EASINGS } from "./easings";

const fields = (value: unknown): Record<string, unknown> => Object(value);
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isOneOf = (names: readonly unknown[], value: unknown): boolean => names.includes(value);

function show(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Every problem with a clip, as sentences. It never throws. With `knownTargets`, other targets are problems too. */
export function clipIssues(def: unknown, knownTargets?: Iterable<string>): string[] {
  const issues: string[] = [];
  const want = (sound: boolean, where: string, value: unknown, wanted: string): void => {
    if (!sound) issues.push(`${where} is ${show(value)}. Use ${wanted}.`);
  };
  const list = (where: string, value: unknown) => {
    want(Array.isArray(value), where, value, "a list");
    return Array.isArray(value) ? Array.from(value, fields) : [];
  };
  const { duration, loop, tracks, events = [] } = fields(def);
  const end = isNumber(duration) && duration > 0 ? duration : Infinity;
  const wantTime = (where: string, t: unknown): void =>
    want(isNumber(t) && t >= 0 && t <= end, `${where}.t`, t, "a time from 0 to the duration");
  const known = knownTargets && [...knownTargets];
  const driven = new Set<string>();

  want(end < Infinity, "duration", duration, "a number of seconds above 0");
  want(isOneOf(LOOPS, loop), "loop", loop, `one of ${quoteAll(LOOPS)}`);
  for (const [index, { target, channel, keys }] of list("tracks", tracks).entries()) {
    const track = `tracks[${index}]`;
    if (typeof target !== "string") want(false, `${track}.target`, target, 'a path such as "arm/hand"');
    else if (known) want(known.includes(target), `${track}.target`, target, `one of ${quoteAll(known)}`);
    want(isOneOf(CHANNELS, channel), `${track}.channel`, channel, `one of ${quoteAll(CHANNELS)}`);
    const id = `${show(channel)} of ${show(target)}`;
    if (driven.has(id)) issues.push(`${track} is a second track for ${id}. Keep one.`);
    driven.add(id);
    want(!Array.isArray(keys) || keys.length > 0, `${track}.keys`, keys, "one key or more");
    let before = -Infinity;
    for (const [at, { t, v, ease = "linear" }] of list(`${track}.keys`, keys).entries()) {
      const key = `${track}.keys[${at}]`;
      wantTime(key, t);
      if (isNumber(t)) {
        want(t > before, `${key}.t`, t, `a time after ${before}, since keys ascend`);
        before = t;
      }
      want(isNumber(v), `${key}.v`, v, "a finite number");
      want(typeof ease === "string" && Object.hasOwn(EASINGS, ease), `${key}.ease`, ease, "a name from EASINGS");
    }
  }
  for (const [at, { t, name }] of list("events", events).entries()) {
    wantTime(`events[${at}]`, t);
    want(typeof name === "string" && name !== "", `events[${at}].name`, name, "a name");
  }
  return issues;
}

/** The clip with its clip events in order. One with issues is refused. */
export function checkedClip(what: string, def: ClipDef, knownTargets?: Iterable<string>): ClipDef {
  const issues = clipIssues(def, knownTargets);
  if (issues.length > 0) throw new RestpointError("bad-argument", `${what} can't be played:\n- ${issues.join("\n- ")}`);
  const { duration, loop, tracks, events = [] } = def;
  return { duration, loop, tracks, events: [...events].sort((a, b) => a.t - b.t) };
}
