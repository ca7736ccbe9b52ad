// The actions of a tick. In a game with seats, each is stored with its seat in front: "red:left".
import { isPlainObject, RestpointError } from "../../src/core/data";
import type { SeatInput, TickInput } from "./sim";

/** The actions that are held. In a game with seats they are given by seat: `{ red: ["left"] }`. */
export type Actions = Iterable<string> | Readonly<Record<string, Iterable<string>>>;

/** No action. */
export const NOTHING: readonly string[] = Object.freeze([]);

/** Whether two sorted lists of actions are the same. */
export function sameActions(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((action, i) => action === b[i]));
}

function checkedList(actions: unknown): string[] {
  const list =
    typeof actions === "object" && actions !== null && Symbol.iterator in actions
      ? [...new Set(actions as Iterable<unknown>)]
      : undefined;
  if (list?.every((action) => typeof action === "string")) return list;
  throw new RestpointError(
    "bad-argument",
    'The input of a tick is a list of the actions that are held, such as ["left", "jump"].',
  );
}

/** Actions in the one form and order in which they are stored. */
export function sortedActions(actions: Actions | undefined): readonly string[] {
  if (actions === undefined || (Array.isArray(actions) && actions.length === 0)) return NOTHING;
  if (!isPlainObject(actions) || Symbol.iterator in actions) return checkedList(actions).sort();
  return Object.entries(actions)
    .flatMap(([seat, held]) => checkedList(held).map((action) => `${seat}:${action}`))
    .sort();
}

/** One seat's input, with the lists of all seats' actions that it was last filtered from, as the key of a cache. */
type SeatPart = Input & { from?: readonly string[]; fromBefore?: readonly string[] };

/** The actions of one tick and of the one before. */
export class Input implements TickInput {
  actions: readonly string[];
  before: readonly string[] = NOTHING;
  #seats: Map<string, SeatPart> | undefined;

  constructor(actions: readonly string[]) {
    this.actions = actions;
  }

  readonly held = (action: string): boolean => this.actions.includes(action);
  readonly pressed = (action: string): boolean => this.held(action) && !this.before.includes(action);
  readonly released = (action: string): boolean => !this.held(action) && this.before.includes(action);
  readonly axis = (negative: string, positive: string): number =>
    Number(this.held(positive)) - Number(this.held(negative));

  readonly of = (seat: string): SeatInput => {
    this.#seats ??= new Map();
    const own: SeatPart = this.#seats.get(seat) ?? new Input(NOTHING);
    const pick = (all: readonly string[]): string[] =>
      all.filter((action) => action.startsWith(`${seat}:`)).map((action) => action.slice(seat.length + 1));
    if (own.from !== this.actions) own.actions = pick(this.actions);
    if (own.fromBefore !== this.before) own.before = pick(this.before);
    own.from = this.actions;
    own.fromBefore = this.before;
    this.#seats.set(seat, own);
    return own;
  };
}
