// What the leak check finds, and how it is put into words.
import type { Game } from "../../app/game";
import type { Route } from "../../app/types";
import { equalJson, formatPath, type KeyPath } from "../../core/data";
import type { MatchChoice } from "../match-starts";

const FROM_SEEN = "Work it out from what that seat sees";
const REVEAL =
  "If all are meant to learn this, write it in an open part of the state, or let the secret's rule show it.";

const CHANNELS = {
  turn: ["whether it is in turn", `${FROM_SEEN}, or keep whose turn it is in the state.`],
  answerer: [
    "which seat answered",
    "Who is in turn there depends on a secret, and the move shows who made it. Have every seat answer, or give every seat its key beforehand and name no seat in what the others get. If all may know who is in turn, keep that in an open part of the state.",
  ],
  options: ["a list of options", `${FROM_SEEN}. Offer places, such as indexes, rather than hidden values.`],
  answers: ["which answers are legal", `${FROM_SEEN}. Or take the answer, and let a node decide what comes of it.`],
  reason: ["the reason for a refusal", `${FROM_SEEN}, or give one reason for all such cases.`],
  input: ["the node's input", "Every seat gets a rest node's input. Keep the value in the state, under a secret."],
  timers: ["a timer", "Every seat gets the timers. Keep the value in the state, and read it when the timer fires."],
  hint: ["a hint", "Leave the value out, or name who may have it: fx.emit(hint(...), { seats })."],
  effect: ["an effect", "Leave the value out, or name who may have it: fx(effect, { seats })."],
  state: [
    "a state in the middle of a move",
    "Each edge's state is shown. Give that path a rule in `secrets`, which may return true.",
  ],
  position: ["where the game goes", `Every seat is told the rest node. ${REVEAL}`],
  result: ["the result", `Every seat gets the result. ${REVEAL}`],
} as const;

/** The ways in which a seat can learn what is hidden from it. */
export type Channel = keyof typeof CHANNELS;

/** One thing that differs for a seat between two worlds. */
export interface Difference {
  readonly channel: Channel;
  readonly node: string;
  /** Where in the channel, such as an intent or a path. */
  readonly where: string;
  readonly values: readonly [unknown, unknown];
}

/** A fault in how a game keeps its secrets. `seed`, `playing` and `setup` start the game that `route` walks. */
export interface Leak<G extends Game = Game> extends MatchChoice {
  /** `null` for a spectator. */
  readonly seat: string | null;
  /** `rule`: a rule needs a secret. `secret`: a secret's own rule failed. `unmatched`: a secret hides nothing. */
  readonly channel: Channel | "rule" | "secret" | "unmatched";
  /** The path of the node. It is empty for `unmatched`. */
  readonly node: string;
  /** What the seat gets in the game that was played, and in the other world. Empty for `secret` and `unmatched`. */
  readonly values: readonly unknown[];
  readonly message: string;
  /** How to mend it. */
  readonly advice: string;
  readonly seed: number;
  readonly route: Route<G>;
}

/** A leak, but for the play that led to it. */
export type Fault = Pick<Leak, "seat" | "channel" | "node" | "values" | "message" | "advice">;

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

function nameOf(seat: string | null): string {
  return seat === null ? "A spectator" : `Seat "${seat}"`;
}

/** A difference between two worlds that look the same to `seat`. */
export function leakOf(seat: string | null, { channel, node, where, values }: Difference): Fault {
  const [what, advice] = CHANNELS[channel];
  const message = `${nameOf(seat)} learns a secret from ${what} at "${node}"${where && ` (${where})`}. It gets ${show(values[0])}, and in a game that looks the same to it, ${show(values[1])}.`;
  return { seat, channel, node, values, message, advice };
}

/** A difference between what a rule says of the true state, and of the state that `seat` sees. */
export function blindRuleOf(seat: string | null, { channel, node, where, values }: Difference): Fault {
  const rule = channel === "turn" ? "`seat`" : `${channel === "options" ? "`options`" : "`when`"} of ${where}`;
  const message = `${nameOf(seat)} can't judge the ${rule} at "${node}" by what it sees. The true state gives ${show(values[0])}, and the seen one ${show(values[1])}.`;
  const advice =
    "Online, buttons ask this rule with `null` for each hidden value, and with the keys under a secret's `*` in a fixed order. Have it read only what that seat sees.";
  return { seat, channel: "rule", node, values, message, advice };
}

/** Each place at which two values differ, as deep as both have one shape, with what each holds there. */
export function* differences(a: unknown, b: unknown, path: KeyPath = []): Generator<[KeyPath, unknown, unknown]> {
  if (equalJson(a, b, true)) return;
  if (a && b && typeof a === "object" && typeof b === "object" && equalJson(Object.keys(a), Object.keys(b)))
    for (const [key, inner] of Object.entries(a))
      yield* differences(inner, Reflect.get(b, key), [...path, Array.isArray(a) ? Number(key) : key]);
  else yield [path, a, b];
}

/** The difference between two values at a node, if there is one. */
export function compare(channel: Channel, node: string, a: unknown, b: unknown, where = ""): Difference | undefined {
  return equalJson(a, b, true) ? undefined : { channel, node, where, values: [a, b] };
}

/** A difference at a path of the state. */
export function inState(node: string, [path, a, b]: [KeyPath, unknown, unknown]): Difference {
  return { channel: "state", node, where: formatPath(path), values: [a, b] };
}
