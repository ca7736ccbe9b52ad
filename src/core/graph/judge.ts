// The one rule for answers: which a rest node takes, and which it lists.
import { checkShape, copyJson, equalJson, isSchema, messageOf, quoteAll, RestpointError, sortedJson } from "../data";
import type { Choice } from "./choose";
import type { Reading, StateTypes } from "./define/node";
import type { Accepted, NodePlace, Place, Trigger } from "./define/place";
import { listValues } from "./finite";
import { SEATED } from "./seated";
import { type Calendar, dateAt } from "./time/date";
import type { World } from "./world";

/** What a player says to the game. */
export interface Answer {
  readonly intent: string;
  readonly payload?: unknown;
  /** Who says it. It may be left out where only one seat is in turn. */
  readonly seat?: string | undefined;
}

/** Why the gate said no. */
export interface Refusal {
  readonly ok: false;
  readonly reason: "busy" | "unknown-intent" | "bad-payload" | "refused";
  readonly message: string;
  /** The message was written for the player, as a rule's own reason is. All others are for the developer. */
  readonly forPlayer?: true;
  /** What a rule threw, if that is why. */
  readonly error?: unknown;
}

/** What a rule reads. */
export type RuleState = Reading<StateTypes> & { readonly input: unknown; readonly seat: string };

/** Called for an intent whose payloads could not be listed, with what its rule threw if that is why. */
export type OnUnlistable = (intent: string, thrown?: { readonly error: unknown }) => void;

/** A refusal. */
export function refusal(reason: Refusal["reason"], message: string): Refusal {
  return { ok: false, reason, message };
}

/** A refusal in words that the player can be shown. */
export function refusalForPlayer(message: string): Refusal {
  // It isn't enumerable, so a game's tests can compare a verdict with `{ ok, reason, message }`.
  return Object.defineProperty(refusal("refused", message), "forPlayer", { value: true });
}

/** Whether calling `trigger` would open a sub-flow over itself. */
export function isOpen({ calls }: Trigger, at: NodePlace, { position }: World): boolean {
  if (!calls || (position.frames.length === 0 && calls.def !== at.def)) return false;
  if (position.frames.some(({ path }) => path === calls.path)) return true;
  for (let place: Place = at; place.parent; place = place.parent) if (place.def === calls.def) return true;
  return false;
}

/** Copies a payload and checks it against the trigger's schema. */
export function checkPayload(trigger: Trigger, payload: unknown, seat?: string, named = false): Accepted | Refusal {
  try {
    const given = copyJson(payload, "payload");
    if (!isSchema(trigger.shape)) return { ok: true, trigger, given, payload: given, seat, named };
    const checked = checkShape(trigger.shape, copyJson(given), "payload");
    if (typeof checked === "string") return refusal("bad-payload", `"${trigger.name}": ${checked}.`);
    // A sub-flow with no `input` uses its start node's schema. That node converts the payload, so it isn't converted here.
    const { calls } = trigger;
    const borrowed = calls !== undefined && (calls.kind === "slot" || calls.def.input !== trigger.shape);
    return { ok: true, trigger, given, payload: borrowed ? given : copyJson(checked.value, "payload"), seat, named };
  } catch (error) {
    return refusal("bad-payload", `"${trigger.name}": ${messageOf(error)}`);
  }
}

/** The error for a `when` that gave something other than what is `wanted`. */
export function badVerdict(culprit: string, verdict: unknown, wanted: string): RestpointError {
  const what = verdict instanceof Promise ? "can't be async" : `returned ${messageOf(verdict)}`;
  return new RestpointError("bad-argument", `${culprit} ${what}. It must return ${wanted}.`);
}

/** An accepted answer as a player gives it. */
export function toAnswer({ trigger, given, seat, named }: Accepted): Answer {
  const payload = copyJson(given, "payload", () => `An option of "${trigger.name}" has`);
  const answer = payload === undefined ? { intent: trigger.name } : { intent: trigger.name, payload };
  return named ? { ...answer, seat } : answer;
}

/** The reason that a player is given for an answer out of turn. */
export const NOT_YOUR_TURN = "It isn't your turn.";

/** The reason that a player is given for an answer after the result. */
export const MATCH_OVER = "The match is over.";

function isChoice(options: Iterable<unknown>): options is Choice {
  return typeof (options as Partial<Choice>).offers === "function";
}

/** The state that rules read for one seat, and the options that they have given it. */
interface SeatCache {
  readonly state: RuleState;
  options?: Map<Trigger, Choice | { readonly list: readonly unknown[]; texts?: Set<string> }>;
}

const NOBODY: readonly undefined[] = [undefined];
const NO_PAYLOAD: readonly unknown[] = [undefined];

/** The payloads of a trigger that has no `options`, or null if they can't be listed. */
function fixedPayloads(trigger: Trigger): readonly unknown[] | null {
  if (!trigger.takesPayload) return NO_PAYLOAD;
  if (trigger.payloads === undefined) trigger.payloads = (isSchema(trigger.shape) && listValues(trigger.shape)) || null;
  return trigger.payloads;
}

/** Judges answers at one rest point. It changes nothing and never throws, and runs each `options` once at most. */
export class Judge {
  readonly at: NodePlace;
  readonly world: World;
  /** While `timed` is false, a caller may reuse the judge at a later time by setting these two. */
  now: number;
  calendar: Calendar | undefined;
  /** A rule has read the time, so its verdicts hold for this moment alone. */
  timed = false;
  /** The cache for answers that name no seat. */
  #nobody: SeatCache | undefined;
  #seatCaches: Map<string, SeatCache> | undefined;
  #turn: readonly string[] | null | undefined;

  constructor(at: NodePlace, world: World, now: number, calendar?: Calendar) {
    this.at = at;
    this.world = world;
    this.now = now;
    this.calendar = calendar;
  }

  /** What the rules read. */
  get state(): RuleState {
    return this.#cache(undefined).state;
  }

  /** The seats that may answer, or nothing if the rest node doesn't say. This one throws what the game's `seat` throws. */
  turn(): readonly string[] | undefined {
    const { def, path } = this.at;
    if (!SEATED || !def.seat) return undefined;
    if (this.#turn === undefined) {
      const given = def.seat(this.state) ?? null;
      const turn = typeof given === "string" ? [given] : given;
      const playing = this.world.match?.seats;
      if (turn && playing && !(Array.isArray(turn) && turn.every((seat) => playing.includes(seat))))
        throw badVerdict(`The \`seat\` of "${path}"`, given, `one of ${quoteAll(playing)}, or a list of them`);
      this.#turn = turn;
    }
    return this.#isOver() ? [] : (this.#turn ?? undefined);
  }

  /** Whether the rest node takes this answer. */
  verdict({ intent, payload, seat: given }: Answer): Accepted | Refusal {
    const { at } = this;
    const trigger = at.answers.get(intent);
    if (!trigger) {
      const why = at.events.has(intent) ? "is an event, which can't be answered" : "is not an intent";
      const known = quoteAll(at.answers.keys());
      return refusal("unknown-intent", `"${String(intent)}" ${why} at "${at.path}". Its intents are ${known}.`);
    }
    if (isOpen(trigger, at, this.world)) return refusal("refused", `"${intent}" is already open.`);
    if (payload !== undefined && !trigger.takesPayload) {
      const advice = "To give it one, declare `input` on the node that it leads to, or `options` in its rule.";
      return refusal("bad-payload", `"${intent}" at "${at.path}" takes no payload. ${advice}`);
    }
    try {
      const turn = this.#turnFor(trigger);
      const seat = given ?? (turn?.length === 1 ? turn[0] : undefined);
      const unseated = this.#refuseSeat(trigger, turn, seat);
      if (unseated) return unseated;
      const accepted = checkPayload(trigger, payload, seat, this.#mustName(turn, seat));
      if (!accepted.ok || !trigger.rule) return accepted;
      // `options` goes first, so that `when` only ever sees a payload that is on offer.
      if (trigger.rule.options && !this.#isOffered(accepted)) {
        const shown = JSON.stringify(accepted.given) ?? "No payload";
        return refusal("refused", `${shown} is not one of the options of "${intent}".`);
      }
      const reason = this.#refuses(accepted);
      if (reason === true) return refusal("refused", `"${intent}" isn't allowed now.`);
      return reason ? refusalForPlayer(reason) : accepted;
    } catch (error) {
      const reason = payload === undefined && trigger.takesPayload ? "bad-payload" : "refused";
      return { ...refusal(reason, `The rule of "${intent}" at "${at.path}" threw: ${messageOf(error)}`), error };
    }
  }

  /**
   * The answers that it would take, up to `most`, from the seat `only` or else from any. Their payloads may belong to the
   * state or a rule: copy to keep. A `choose` lists each set once, unless `expand` gives its payloads or finds too many.
   */
  list(
    unlisted?: OnUnlistable,
    most = Infinity,
    only?: string,
    expand?: (sets: Choice) => unknown[] | undefined,
  ): Accepted[] {
    const listed: Accepted[] = [];
    for (const trigger of this.at.answers.values()) {
      if (isOpen(trigger, this.at, this.world)) continue;
      let thrown: { readonly error: unknown } | undefined;
      try {
        const turn = this.#turnFor(trigger);
        for (const seat of only === undefined ? (turn ?? this.world.match?.seats ?? NOBODY) : [only]) {
          if (this.#refuseSeat(trigger, turn, seat)) continue;
          const named = this.#mustName(turn, seat);
          const options = trigger.rule?.options?.(this.#cache(seat).state) ?? fixedPayloads(trigger);
          const sample = options && isChoice(options) ? options.sample() : undefined;
          const all = expand && options && !sample && isChoice(options) ? expand(options) : options;
          if (!all || sample) unlisted?.(trigger.name);
          for (const given of sample ?? all ?? options ?? []) {
            if (listed.length >= most) break;
            const answer: Accepted | Refusal = isSchema(trigger.shape)
              ? checkPayload(trigger, given, seat, named)
              : { ok: true, trigger, given, payload: given, seat, named };
            try {
              if (answer.ok && !this.#refuses(answer)) listed.push(answer);
            } catch (error) {
              thrown ??= { error }; // `verdict` would still take the other payloads.
            }
          }
        }
      } catch (error) {
        thrown = { error };
      }
      if (thrown) unlisted?.(trigger.name, thrown);
    }
    return listed;
  }

  #cache(seat: string | undefined): SeatCache {
    const known = seat === undefined ? this.#nobody : this.#seatCaches?.get(seat);
    if (known) return known;
    const { player, session, position } = this.world;
    const judge = this;
    const state = {
      player,
      session,
      input: position.input,
      seat: seat as string, // Only a game that never speaks of seats finds none here.
      get now() {
        judge.timed = true;
        return judge.now;
      },
      get date() {
        judge.timed = true;
        return dateAt(judge.now, judge.calendar);
      },
    };
    const cache = { state };
    if (seat === undefined) this.#nobody = cache;
    else this.#seatCaches = (this.#seatCaches ?? new Map()).set(seat, cache);
    return cache;
  }

  /** A popup can be closed after the result, as it can be opened. */
  #isOver(): boolean {
    return this.world.result !== undefined && !this.at.detour;
  }

  /** The seats that may give this intent, or nothing if any may. */
  #turnFor({ calls }: Trigger): readonly string[] | undefined {
    return calls ? undefined : this.turn();
  }

  #mustName(turn: readonly string[] | undefined, seat: string | undefined): boolean {
    return seat !== undefined && (this.world.match !== undefined || turn?.length !== 1);
  }

  #refuseSeat(trigger: Trigger, turn: readonly string[] | undefined, seat: string | undefined): Refusal | undefined {
    if (!trigger.calls && this.#isOver()) return refusalForPlayer(MATCH_OVER);
    if (!SEATED) return undefined;
    if (seat === undefined) {
      if (!turn) return undefined;
      if (turn.length === 0) return refusalForPlayer(NOT_YOUR_TURN);
      return refusal("refused", `The answer must name its \`seat\`, since ${quoteAll(turn)} are all in turn.`);
    }
    const playing = this.world.match?.seats;
    if (typeof seat !== "string" || playing?.includes(seat) === false)
      return refusal("refused", `"${String(seat)}" is no seat of this match. Those are ${quoteAll(playing ?? [])}.`);
    return turn?.includes(seat) === false ? refusalForPlayer(NOT_YOUR_TURN) : undefined;
  }

  /** Why `when` refuses this answer: its reason, or `true` if it gave none. */
  #refuses({ trigger: { rule }, payload, seat }: Accepted): string | boolean {
    if (!rule?.when) return false;
    const verdict: unknown = rule.when(this.#cache(seat).state, payload);
    if (typeof verdict === "boolean") return !verdict;
    if (typeof verdict === "string") return verdict || true;
    throw badVerdict("`when`", verdict, "true, false or the reason to refuse");
  }

  #isOffered({ trigger, given, seat }: Accepted): boolean {
    const cache = this.#cache(seat);
    cache.options ??= new Map();
    const known = cache.options.get(trigger);
    if (known && "list" in known) {
      // A screen asks about each option in turn, and a search of the list for each would be quadratic.
      known.texts ??= new Set(known.list.map(sortedJson));
      return known.texts.has(sortedJson(given));
    }
    const options = known ?? trigger.rule?.options?.(cache.state) ?? [];
    if (isChoice(options)) {
      cache.options.set(trigger, options);
      return options.offers(given);
    }
    const list: readonly unknown[] = Array.isArray(options) ? options : [...options];
    cache.options.set(trigger, { list });
    return list.some((option) => equalJson(option, given));
  }
}
