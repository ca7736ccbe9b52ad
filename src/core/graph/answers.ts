// The one rule for answers: which a rest node takes, and which it lists.
import { checkShape, copyJson, equalJson, isSchema, messageOf, quoteAll, RestpointError } from "../data";
import { listValues } from "./finite";
import type { Reading, StateTypes } from "./node";
import { Offer } from "./offer";
import { type Door, inputOf, type NodePlace, type Place } from "./place";
import type { World } from "./world";

/** What a player says to the game. */
export interface Answer {
  readonly intent: string;
  readonly payload?: unknown;
}

/** Why the gate said no. */
export interface Refusal {
  readonly ok: false;
  readonly reason: "busy" | "unknown-intent" | "bad-payload" | "refused";
  readonly message: string;
  /** What a rule threw, if that is why. */
  readonly error?: unknown;
}

/** An answer that its rest node takes. */
export interface Accepted {
  readonly ok: true;
  readonly door: Door;
  /** A private copy, as it was given. */
  readonly given: unknown;
  /** As the door's own schema returns it. */
  readonly payload: unknown;
}

/** What a rule reads. */
export type RuleState = Reading<StateTypes> & { readonly input: unknown };

/** A refusal. */
export function refusal(reason: Refusal["reason"], message: string): Refusal {
  return { ok: false, reason, message };
}

/** Whether calling `door` would open a sub-flow over itself. */
export function isOpen({ calls }: Door, at: NodePlace, { position }: World): boolean {
  if (!calls || (position.frames.length === 0 && calls.def !== at.def)) return false;
  if (position.frames.some(({ path }) => path === calls.path)) return true;
  for (let place: Place = at; place.parent; place = place.parent) if (place.def === calls.def) return true;
  return false;
}

/** Copies a payload and checks it against the door's schema. */
export function admitPayload(door: Door, payload: unknown): Accepted | Refusal {
  try {
    const given = copyJson(payload, "payload");
    if (!isSchema(door.shape)) return { ok: true, door, given, payload: given };
    const checked = checkShape(door.shape, copyJson(given), "payload");
    if (typeof checked === "string") return refusal("bad-payload", `"${door.name}": ${checked}.`);
    // A schema that a sub-flow borrows from its start node converts the payload there, and must not do so twice.
    const { calls } = door;
    const borrowed = calls !== undefined && (calls.kind === "slot" || calls.def.input !== door.shape);
    return { ok: true, door, given, payload: borrowed ? given : copyJson(checked.value, "payload") };
  } catch (error) {
    return refusal("bad-payload", `"${door.name}": ${messageOf(error)}`);
  }
}

/** What a rule reads of a world. */
export function ruleStateOf({ player, session, position }: World, now: number): RuleState {
  return { player, session, now, input: position.input };
}

/** Why `when` refuses this payload: its reason, or `true` if it gave none. */
function refuses({ rule }: Door, state: RuleState, payload: unknown): string | boolean {
  if (!rule?.when) return false;
  const verdict: unknown = rule.when(state, payload);
  if (typeof verdict === "boolean") return !verdict;
  if (typeof verdict === "string") return verdict || true;
  throw badVerdict("`when`", verdict, "true, false or the reason to refuse");
}

/** The error for a `when` that gave something other than what is `wanted`. */
export function badVerdict(culprit: string, verdict: unknown, wanted: string): RestpointError {
  const what = verdict instanceof Promise ? "can't be async" : `returned ${messageOf(verdict)}`;
  return new RestpointError("bad-argument", `${culprit} ${what}. It must return ${wanted}.`);
}

/** What many verdicts on one world at one moment share, so that each door's `options` runs once for all of them. */
export interface Sitting {
  readonly offered: Map<Door, Offer>;
  readonly state: RuleState;
}

function isOffered(payload: unknown, door: Door, state: RuleState, sitting?: Sitting): boolean {
  const known = sitting?.offered.get(door);
  if (known) return known.has(payload);
  const options = door.rule?.options?.(state) ?? [];
  if (sitting) {
    const offer = new Offer([...options], true);
    sitting.offered.set(door, offer);
    return offer.has(payload);
  }
  if (Array.isArray(options)) {
    if (door.offer?.options !== options) door.offer = new Offer(options, false);
    return door.offer.has(payload);
  }
  for (const option of options) if (equalJson(option, payload)) return true;
  return false;
}

/** Begins a sitting. `timed` is called when a rule reads `now`, since its verdict may then change with time alone. */
export function createSitting(world: World, now: number, timed?: () => void): Sitting {
  const state = ruleStateOf(world, now);
  if (timed) {
    Object.defineProperty(state, "now", {
      get() {
        timed();
        return now;
      },
    });
  }
  return { offered: new Map(), state };
}

/** Whether the rest node `at` takes this answer. It changes nothing, and never throws. */
export function judge(
  at: NodePlace,
  world: World,
  { intent, payload }: Answer,
  now: number,
  sitting?: Sitting,
): Accepted | Refusal {
  const door = at.answers.get(intent);
  if (!door) {
    const why = at.events.has(intent) ? "is an event, which can't be answered" : "is not an intent";
    return refusal(
      "unknown-intent",
      `"${String(intent)}" ${why} at "${at.path}". Its intents are ${quoteAll(at.answers.keys())}.`,
    );
  }
  if (isOpen(door, at, world)) return refusal("refused", `"${intent}" is already open.`);
  const accepted = admitPayload(door, payload);
  if (!accepted.ok || !door.rule) return accepted;
  const state = sitting?.state ?? ruleStateOf(world, now);
  try {
    // `options` goes first, so that `when` only ever sees a payload that is on offer.
    if (door.rule.options && !isOffered(accepted.given, door, state, sitting)) {
      return refusal(
        "refused",
        `${JSON.stringify(accepted.given) ?? "No payload"} is not one of the options of "${intent}".`,
      );
    }
    const reason = refuses(door, state, accepted.payload);
    return reason ? refusal("refused", reason === true ? `"${intent}" isn't allowed now.` : reason) : accepted;
  } catch (error) {
    const reason = payload === undefined && readsPayload(at, door) ? "bad-payload" : "refused";
    return { ...refusal(reason, `The rule of "${intent}" at "${at.path}" threw: ${messageOf(error)}`), error };
  }
}

function edgeReads(place: Place, outcome: string): boolean {
  const link = place.links.get(outcome);
  if (link?.map) return link.map.length > 0;
  if (link?.to) return inputOf(link.to) !== undefined;
  return link?.exit !== undefined && place.parent !== undefined && edgeReads(place.parent, link.exit);
}

/** `type()` and `type<T>()` are alike at run time, so a payload shows only in that something takes it. */
function readsPayload(at: NodePlace, { name, rule, calls, shape }: Door): boolean {
  if (calls) return shape !== undefined;
  return (rule?.when?.length ?? 0) > 1 || (rule?.run ? rule.run.length > 1 : edgeReads(at, name));
}

const NO_PAYLOAD: readonly unknown[] = [undefined];

function fixedPayloads(at: NodePlace, door: Door): readonly unknown[] | null {
  if (isSchema(door.shape)) return listValues(door.shape) ?? null;
  return readsPayload(at, door) ? null : NO_PAYLOAD;
}

/** Hears of an intent whose payloads could not be listed, with what its rule threw if that is why. */
export type Unlisted = (intent: string, thrown?: { readonly error: unknown }) => void;

function listPayloads(
  door: Door,
  payloads: readonly unknown[],
  state: RuleState,
  listed: Accepted[],
  most: number,
  unlisted: Unlisted,
): void {
  const checks = isSchema(door.shape);
  let thrown: { readonly error: unknown } | undefined;
  for (let i = 0; i < payloads.length && listed.length < most; i++) {
    const given = payloads[i];
    const checked = checks ? admitPayload(door, given) : undefined;
    if (checked && !checked.ok) continue;
    try {
      if (!refuses(door, state, checked ? checked.payload : given))
        listed.push(checked ?? { ok: true, door, given, payload: given });
    } catch (error) {
      thrown ??= { error }; // `judge` would still take the other payloads.
    }
  }
  if (thrown) unlisted(door.name, thrown);
}

/** The answers that `judge` would take, up to `most`. Their payloads may belong to the state or a rule: copy to keep. */
export function listAnswers(
  at: NodePlace,
  world: World,
  now: number,
  unlisted: Unlisted,
  state: RuleState = ruleStateOf(world, now),
  most = Infinity,
): Accepted[] {
  const listed: Accepted[] = [];
  for (const door of at.answers.values()) {
    if (door.calls && isOpen(door, at, world)) continue;
    try {
      if (door.payloads === undefined) door.payloads = door.rule?.options ? null : fixedPayloads(at, door);
      const payloads = door.rule?.options?.(state) ?? door.payloads;
      if (!payloads) unlisted(door.name);
      else listPayloads(door, Array.isArray(payloads) ? payloads : [...payloads], state, listed, most, unlisted);
    } catch (error) {
      unlisted(door.name, { error });
    }
  }
  return listed;
}

/** A listed answer as a player gives it. */
export function toAnswer({ door, given }: Accepted): Answer {
  const payload = copyJson(given, "payload", () => `An option of "${door.name}" has`);
  return payload === undefined ? { intent: door.name } : { intent: door.name, payload };
}
