// A game's types, as they show on its app and its routes.
import type { Clock } from "../../plugins/clock";
import type { Cloud, cloudPlugin } from "../../plugins/cloud";
import type {
  Bot as AnyBot,
  Committed,
  FlowApi,
  flowPlugin,
  Gate,
  Handlers,
  Inbox,
  Mode,
  Recording,
  Verdict,
} from "../../plugins/flow";
import type { Lifecycle } from "../../plugins/lifecycle";
import type { Bookmark, Model, SaveStorage } from "../../plugins/model";
import type { Sim } from "../../plugins/sim";
import type { Time } from "../../plugins/time";
import type { DeepReadonly } from "../core/data";
import type {
  AnswersOf,
  CheckFields,
  RestAt,
  RestTypes,
  Spelled,
  StateTypes,
  Suggested,
  Taking,
  Typed,
} from "../core/graph";
import type { AnyPlugin, ApisOf, Log, On, PluginEventsOf } from "../core/kernel";

/** What the compiler knows of a game. */
export interface GameTypes extends StateTypes {
  /** The state as a seat sees it. */
  readonly seen: StateTypes;
  readonly seat: string;
  readonly rests: RestTypes;
  /** The answers that any rest node takes. */
  readonly answers: Typed;
  /** The answers that every rest node takes: `undo` and `redo`. */
  readonly always: Typed;
  readonly events: Typed;
  readonly plugins: AnyPlugin;
}

/** Anything that carries a game's types. */
export interface Typing<T extends GameTypes = GameTypes> {
  readonly "~types"?: T;
}

type TypesOfGame<G extends Typing> = NonNullable<G["~types"]>;

/** An answer that a game takes somewhere: `Answer<typeof game>`. */
export type Answer<G extends Typing> = Spelled<TypesOfGame<G>["answers"], "intent", Said<TypesOfGame<G>>>;

type Said<T extends GameTypes> = { readonly seat?: T["seat"] };

/** The committed state of a game: `GameState<typeof game>`. */
export type GameState<G extends Typing> = StateOf<TypesOfGame<G>>;

/** That state as a seat sees it, with `null` wherever a secret may be hidden: `SeenState<typeof game>`. */
export type SeenState<G extends Typing> = StateOf<TypesOfGame<G>, TypesOfGame<G>["seen"]>;

type StateOf<T extends GameTypes, S extends StateTypes = T> = Committed<
  Suggested<T["rests"]["path"]>,
  DeepReadonly<S["player"]>,
  DeepReadonly<S["session"]>
>;

/** The actions that are held through some ticks, by seat in a game with seats. */
type Held = readonly string[] | Readonly<Record<string, readonly string[]>>;

type StepOf<T extends GameTypes, At = { readonly at?: T["rests"]["path"] }> =
  | Spelled<T["answers"], "intent", At & Said<T>>
  | (At &
      (
        | { readonly post: Spelled<T["events"], "type"> }
        | { readonly advance: number }
        | { readonly ticks: number; readonly input?: Held }
      ));

/** The steps that `app.walk` plays: `Route<typeof game>`. */
export type Route<G extends Typing> = readonly StepOf<TypesOfGame<G>>[];

type CheckAction<T extends GameTypes, Step, All extends Typed, Where extends string> = Step extends {
  readonly intent: string;
}
  ? CheckFields<All, Step, "intent", Where>
  : Step extends { readonly post: infer Event }
    ? { readonly at?: string; readonly post: CheckFields<T["events"], Event, "type", "This game"> }
    : Step extends { readonly advance: number } | { readonly ticks: number }
      ? Step
      : "A step needs an intent, a post, an advance or ticks.";

// A step that may hold any intent was made from `legal()`, and only the running game can say whether it fits its node.
type AnswersAt<T extends GameTypes, At, Step> = [T["answers"]["name"]] extends [Step["intent" & keyof Step]]
  ? T["answers"]
  : AnswersOf<RestAt<T["rests"], At>, T["answers"]> | T["always"];

type CheckStep<T extends GameTypes, Step, Whole = Step> = Step extends { readonly at: infer At extends string }
  ? At extends T["rests"]["path"]
    ? CheckAction<T, Step, AnswersAt<T, At, Whole>, `The node '${At}'`>
    : string extends At
      ? CheckAction<T, Step, T["answers"], "This game">
      : Omit<Step, "at"> & { readonly at: `No rest node has the path '${At}'.` }
  : CheckAction<T, Step, T["answers"], "This game">;

interface LooseStep<T extends GameTypes> {
  readonly at?: Suggested<T["rests"]["path"]>;
  readonly intent?: Suggested<T["answers"]["name"]>;
  readonly payload?: unknown;
  readonly seat?: T["seat"];
  readonly post?: { readonly type: Suggested<T["events"]["name"]>; readonly payload?: unknown };
  readonly advance?: number;
  readonly ticks?: number;
  readonly input?: Held;
}

// Steps that are written in the call are judged one by one, each against the node that its `at` names.
type CheckRoute<T extends GameTypes, Steps extends readonly unknown[]> = number extends Steps["length"]
  ? NoInfer<RouteOnce<T, Steps>>
  : [Steps] extends [never]
    ? Steps
    : NoInfer<CheckSteps<T, Steps>>;

// Nothing until the steps are known, or the compiler would search all the game's answers for a hint for each step.
type RouteOnce<T extends GameTypes, Steps> = [Steps] extends [infer Known]
  ? unknown extends Known
    ? never
    : readonly StepOf<T>[]
  : never;

// Behind `infer`, the game is hidden until the steps are known. Otherwise all its types are copied for each step.
type CheckSteps<T, Steps> = [T, Steps] extends [infer Game extends GameTypes, infer Known]
  ? { readonly [I in keyof Known]: CheckStep<Game, Known[I]> }
  : never;

type Ask<T extends GameTypes> = Taking<{ all: T["answers"] }, "intent", "This game", Verdict, [], T["seat"]>;

/** `app.flow.gate`. */
export interface TypedGate<T extends GameTypes> extends Omit<Gate, "answer" | "can" | "legal"> {
  /** Takes an answer. If every body on its way is sync, the transition is over when this returns. */
  readonly answer: Ask<T>;
  /** What `answer` would say. It first takes the timers that are due, and changes nothing else. */
  readonly can: Ask<T>;
  /** The answers that the gate would take from this seat, or else from anybody, as far as they can be listed. */
  legal(seat?: T["seat"]): Spelled<T["answers"], "intent", Said<T>>[];
}

/** `app.flow.inbox`. */
export interface TypedInbox<T extends GameTypes> extends Omit<Inbox, "post"> {
  /** Adds an event. It is saved at once, and taken by the first rest node that can. It isn't, if one was with the same `once`. */
  readonly post: Taking<{ all: T["events"] }, "type", "This game", void, [options?: { readonly once?: string }]>;
}

/** A running game: `App<typeof game>`, or `App` for any. */
export type App<G extends Typing = Typing, P extends AnyPlugin = never> = ApisOf<TypesOfGame<G>["plugins"] | P> &
  Running<TypesOfGame<G>, P>;

// An interface would not fit the index signature of the plugins of any `App`.
type Running<T extends GameTypes, P extends AnyPlugin> = {
  readonly time: Time;
  readonly lifecycle: Lifecycle;
  readonly model: Model;
  readonly clock: Clock;
  readonly flow: Omit<FlowApi, "gate" | "inbox"> & {
    readonly gate: TypedGate<T>;
    readonly inbox: TypedInbox<T>;
  };
  /** Only a game with a sim has it. */
  readonly sim: Sim<T["session"]>;
  /** Only a game with `cloud` has it. */
  readonly cloud: Cloud;
  readonly log: Log;
  /** Listens to a plugin's event until the returned function is called. */
  readonly on: On<
    PluginEventsOf<typeof flowPlugin> & PluginEventsOf<typeof cloudPlugin> & PluginEventsOf<T["plugins"] | P>
  >;
  /** The committed state. It is read-only, and keeps its identity until it changes. */
  readonly state: StateOf<T>;
  /** The state as a seat sees it, or with `null` a spectator. It keeps its identity until what that seat sees changes. */
  seenBy(seat: T["seat"] | null): StateOf<T, T["seen"]>;
  /** Calls `listener` with the state at once and after each change, until the returned function is called. */
  readonly subscribe: (listener: (state: StateOf<T>) => void) => () => void;
  /** `state` as a function, for `useSyncExternalStore(app.subscribe, app.getSnapshot)`. */
  readonly getSnapshot: () => StateOf<T>;
  /** Plays a route, and returns at rest with due timers and events taken. Throws where it goes wrong. */
  walk<const Steps extends readonly LooseStep<T>[]>(route: CheckRoute<T, Steps>): Promise<void>;
  /** A string over all canonical state at the last rest point. */
  hash(): string;
  /** All canonical state at the last rest point, as JSON. */
  bookmark(): Bookmark;
  /** Goes on from a bookmark as from a save, and drops whatever was under way. The save from before is kept as a backup. */
  restore(bookmark: Bookmark): Promise<void>;
  /** The newest stretch of play as JSON, for `replay`. */
  recording(): Recording;
  /** Flushes the save, and stops the plugins in reverse order. */
  stop(): Promise<void>;
};

/** How to start a game. */
export interface StartOptions<G extends Typing = Typing, P extends AnyPlugin = AnyPlugin> {
  /** The seed of a new player's random streams. */
  readonly seed?: number;
  /** A number starts a hand-stepped clock there. A function is read in place of the device's clock. */
  readonly now?: number | (() => number);
  /** Minutes by which the player's zone is ahead of UTC. The default is the device's, or 0 on a hand-stepped clock. */
  readonly zone?: number;
  readonly storage?: SaveStorage;
  /** The name of the save. The default is `"main"`. */
  readonly slot?: string;
  /** Keys that replace those of a new player's initial state. */
  readonly player?: Partial<GameState<G>["player"]>;
  readonly session?: Partial<GameState<G>["session"]>;
  /** Handlers by the kind of their effect. They run in both modes. */
  readonly effects?: Handlers;
  /** Bots by the name of their seat. Every other seat is a person's. */
  readonly seats?: Bots<G>;
  /** The seats that play in a new match. The default is all of them. */
  readonly playing?: readonly TypesOfGame<G>["seat"][];
  /** The host's choices for a new match. */
  readonly setup?: unknown;
  /** What the screen calls each seat. */
  readonly names?: Readonly<Record<string, string>>;
  readonly plugins?: readonly P[];
  readonly mode?: Mode;
}

/** How to start a game for a player. */
export interface LiveOptions<G extends Typing = Typing, P extends AnyPlugin = AnyPlugin> extends StartOptions<G, P> {
  /** The element that the game is played in. The default is the page's body. */
  readonly root?: Element | null;
}

/** A player for a seat. Its game is only there so that a bot which is written in place learns its types. */
export type Bot<G extends Typing = Typing> = AnyBot & { readonly "~game"?: { of(game: G): void } };

/** Bots by the name of their seat. */
export type Bots<G extends Typing = Typing> = Readonly<Record<string, Bot<G>>>;
