// What a node is, to the compiler and to the runtime.
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { DeepReadonly, Problem, Shape, Shapes, Stream, TypeOf } from "../../data";
import type { AnyPlugin } from "../../kernel";
import type { Fx, PayloadArgs } from "../effects";
import type { GameDate } from "../time/date";

/** The types of a game's two roots. */
export interface StateTypes {
  readonly player: unknown;
  readonly session: unknown;
}

/** The names of a game's seats, if its state was told them. */
export type SeatOf<S> = S extends { readonly seat: infer Seat extends string } ? Seat : string;

/** The two roots, for a rule that reads nothing else. */
export type RootsOf<S extends StateTypes> = Pick<Reading<S>, "player" | "session">;

/** The committed state, as a rule reads it. */
export interface Reading<S extends StateTypes> {
  readonly player: DeepReadonly<S["player"]>;
  readonly session: DeepReadonly<S["session"]>;
  readonly now: number;
  readonly date: GameDate;
}

/** The save's random streams. */
export interface Rng {
  /** The stream with this id. Use one for each source of chance, so that they don't disturb each other. */
  stream(id: string): Stream;
  /** Forgets a finished stream. Using its id again starts it over. */
  drop(id: string): void;
}

/** What a small action or `recover` receives. `player` and `session` are drafts: change them in place. */
export interface ActionContext<S extends StateTypes, Input> {
  readonly input: Input;
  readonly player: S["player"];
  readonly session: S["session"];
  /** The seat whose answer began this transition. There is none after an event, or at the start. */
  readonly seat: SeatOf<S> | undefined;
  readonly rng: Rng;
  /** The game time, which never runs backwards. Measure how long things take with it. */
  readonly now: number;
  /** The player's calendar, for daily rewards and dated events. */
  readonly date: GameDate;
  readonly fx: Fx;
  /** Aborts when the node fails, or when the game stops or is restored while the node waits. */
  readonly signal: AbortSignal;
}

/** What a body returns. */
export interface Outcome<Name = string> {
  readonly outcome: Name;
  readonly payload: unknown;
}

/** What a node's body receives. */
export interface NodeContext<S extends StateTypes, Input, Outcomes> extends ActionContext<S, Input> {
  readonly out: {
    readonly [Name in keyof Outcomes]: (...payload: PayloadArgs<DeepReadonly<Outcomes[Name]>>) => Outcome<Name>;
  };
}

/** Any value. A function that is expected to return it keeps its literals: `"left"` isn't widened to `string`. */
export type Literal =
  | ""
  | 0
  | boolean
  | null
  | undefined
  | Record<never, never>
  | readonly []
  | readonly Literal[]
  | { readonly [key: string]: Literal };

// A function with no parameters is read before its payload's type is known.
type Returned<T> = unknown extends T ? Literal : T;

/** What the rule of an answer reads. */
interface RuleContext<S extends StateTypes, Input> extends Reading<S> {
  readonly input: DeepReadonly<Input>;
  /** The seat that would answer. */
  readonly seat: SeatOf<S>;
}

interface SmallActionContext<S extends StateTypes, Input> extends ActionContext<S, Input> {
  readonly seat: SeatOf<S>;
}

/** The rule of one answer. It drives the gate, and so buttons, hints, bots and proofs. */
export interface AnswerRule<S extends StateTypes, Input, Payload, Given = Payload> {
  /** Every payload on offer; any other is refused. */
  options?(state: RuleContext<S, Input>): Iterable<Returned<DeepReadonly<Given>>>;
  /** `true` to allow the answer; `false`, or the reason to show the player, to refuse it. */
  when?(state: RuleContext<S, Input>, payload: Payload): boolean | string;
  /** Makes it a small action, which commits and stays in place. */
  run?(context: SmallActionContext<S, Input>, payload: Payload): unknown;
}

/** What the compiler knows of a node, a flow or a slot. */
export interface PieceTypes {
  readonly state: StateTypes;
  readonly input: unknown;
  /** The payload of each outcome that needs an edge. */
  readonly outcomes: object;
  /** Each rest node in it; a lone node's path is empty. */
  readonly rests: RestTypes;
  readonly events: Typed;
}

/** A name with the type of its payload. */
export interface Typed<Name = string, Payload = unknown> {
  readonly name: Name;
  readonly payload: Payload;
}

/** What the compiler knows of a rest node. */
export interface RestTypes<Path = string, Input = unknown, Answers = Typed, Checkpoint = boolean> {
  readonly path: Path;
  readonly input: Input;
  readonly answers: Answers;
  readonly checkpoint: Checkpoint;
}

/** A node, a flow or a slot. */
export interface Piece<Types extends PieceTypes = PieceTypes> {
  readonly kind: "node" | "flow" | "slot";
  readonly "~types"?: Types;
}

/** What the compiler knows of a piece. */
export type TypesOf<P extends Piece> = NonNullable<P["~types"]>;

/** The payloads that some shapes describe. */
export type Payloads<O> = { [Name in keyof O]: TypeOf<O[Name]> };

/** What a shape may be given, which is not yet what it describes if a schema fills in defaults. */
export type GivenTo<S> = S extends StandardSchemaV1 ? StandardSchemaV1.InferInput<S> : TypeOf<S>;

/** The input that a shape describes. A node with no `input` takes any payload and ignores it. */
export type InputOf<I> = I extends undefined ? unknown : TypeOf<I>;

type Body<S extends StateTypes, I, O> = (
  context: NodeContext<S, InputOf<I>, { [Name in keyof O]: GivenTo<O[Name]> }>,
) => Outcome<keyof O> | Promise<Outcome<keyof O>>;

// The payload of a small action that nothing describes. As `unknown`, a destructured one would become `any` unnoticed.
type AnnotateThisPayloadOrListItsIntentInOutcomes = Record<never, never> | null | undefined;

type CheckRules<Answers, O> = {
  readonly [Name in Exclude<keyof Answers, keyof O | SmallActions<Answers>> &
    string]: Problem<`The rule '${Name}' names no outcome, and has no run of its own.`>;
};

/** A sim, as the graph sees it. */
export interface SimDef<S extends StateTypes = StateTypes> {
  readonly rate: number;
  readonly step: unknown;
  /** The plugin that ticks it, which comes with it so that other games needn't download it. */
  readonly plugin: AnyPlugin;
  readonly "~state"?: (state: S) => void;
}

/** The parts of a node. */
export interface NodeSpec<S extends StateTypes, I, O, Rest, Checkpoint, Inbox, Answers, Late> {
  readonly input?: I;
  readonly outcomes?: O;
  /** The body of a node that isn't a rest node. */
  readonly run?: NoInfer<[Rest] extends [true] ? "A rest node has no body." : Body<S, I, O>>;
  /** It waits for an answer or an event. */
  readonly rest?: Rest;
  /** This rest node works with a fresh session. */
  readonly checkpoint?: Checkpoint;
  /** The outcomes that arrive as events. They can't be answered. */
  readonly inbox?: readonly (Inbox extends keyof O
    ? Inbox
    : NoInfer<`The inbox lists '${Inbox & string}', which is no outcome of this node.`>)[];
  readonly answers?: Answers &
    NoInfer<
      { readonly [Name in keyof O]?: AnswerRule<S, InputOf<I>, TypeOf<O[Name]>, GivenTo<O[Name]>> } & {
        readonly [intent: string]: AnswerRule<S, InputOf<I>, AnnotateThisPayloadOrListItsIntentInOutcomes, unknown>;
      } & (unknown extends Answers ? unknown : CheckRules<Answers, O>)
    >;
  /** Whose turn it is: one seat, or all who may answer now. With none, any seat may. */
  readonly seat?: NoInfer<
    (state: Reading<S> & { readonly input: DeepReadonly<InputOf<I>> }) => SeatOf<S> | readonly SeatOf<S>[] | undefined
  >;
  /** Leaves by `outcome`, which can't be answered, `after` so many milliseconds. A function may give none. */
  readonly timeout?: {
    readonly after: NoInfer<number | ((state: RootsOf<S>) => number | undefined)>;
    /** Asked after each answer. If it is true the wait ends at once, as when the last seat has voted. */
    readonly early?: NoInfer<(state: RootsOf<S>) => boolean>;
    readonly outcome: Late extends keyof O
      ? Late
      : NoInfer<`The timeout names '${Late & string}', which is no outcome of this node.`>;
  };
  /** Entry waits until no pointer is down, so that a popup can't appear under a finger. */
  readonly over?: boolean;
  /** Runs when the game gives up on a transition and enters this node as `safeNode`. */
  readonly recover?: (context: ActionContext<S, undefined>) => unknown;
  /** As a save opens here: today's form of its `input`, the same if nothing changed. If it throws, the game falls back. */
  readonly reopen?: NoInfer<(state: Reading<S> & { readonly input: InputOf<I> }) => InputOf<I>>;
  /** Its edge waits until the save is durable. */
  readonly barrier?: boolean;
  /** The most times that it may run in one transition, which allows a cycle with no rest node. */
  readonly repeats?: number;
  /** From `defineSim`: it ticks while the game rests here. */
  readonly sim?: SimDef<S>;
  /** Undo can't go back past it. */
  readonly endsUndo?: boolean;
}

type SmallActions<A> = { [Name in keyof A]: A[Name] extends { run: unknown } ? Name : never }[keyof A];

type Annotated<Rule, Key extends string> = Rule extends {
  [K in Key]: (first: never, payload: infer Payload) => unknown;
}
  ? Payload
  : unknown;

type Offered<Rule> = Rule extends { options: (state: never) => Iterable<infer Payload> } ? Payload : undefined;

// A small action that isn't listed in `outcomes` takes what its functions are annotated with, or else its options.
type OwnPayload<Rule, Payload = Annotated<Rule, "run"> & Annotated<Rule, "when">> = [
  AnnotateThisPayloadOrListItsIntentInOutcomes,
] extends [Payload]
  ? Offered<Rule>
  : Payload;

type Each<Names, O, A> = Names extends keyof O
  ? Typed<Names, GivenTo<O[Names]>>
  : Names extends keyof A
    ? Typed<Names, OwnPayload<A[Names]>>
    : never;

/** Defines a node of a game with state `S`. */
export type DefineNode<S extends StateTypes> = <
  I extends Shape | undefined = undefined,
  O extends Shapes = Record<never, never>,
  Rest extends boolean = false,
  Checkpoint extends boolean = false,
  Inbox extends string = never,
  Answers = unknown,
  Late extends string = never,
>(
  spec: NodeSpec<S, I, O, Rest, Checkpoint, Inbox, Answers, Late>,
) => NoInfer<
  Piece<{
    state: S;
    input: I extends undefined ? unknown : GivenTo<I>;
    outcomes: { [Name in Exclude<keyof O, SmallActions<Answers>>]: TypeOf<O[Name]> };
    rests: Rest extends true
      ? RestTypes<
          "",
          InputOf<I>,
          Each<Exclude<(keyof O | keyof Answers) & string, Inbox | Late>, O, Answers>,
          Checkpoint
        >
      : never;
    events: Each<Inbox, O, unknown>;
  }>
>;

/** A node as the runtime sees it. */
export interface NodeDef
  extends Omit<
    NodeSpec<StateTypes, Shape, Shapes, boolean, boolean, string, unknown, string>,
    "outcomes" | "run" | "answers" | "recover" | "reopen"
  > {
  readonly kind: "node";
  readonly outcomes: Shapes;
  readonly answers?: Readonly<Record<string, AnswerRule<StateTypes, unknown, unknown>>>;
  readonly run?: (context: NodeContext<StateTypes, unknown, Record<string, unknown>>) => unknown;
  readonly recover?: (context: ActionContext<StateTypes, unknown>) => unknown;
  readonly reopen?: (state: Reading<StateTypes> & { readonly input: unknown }) => unknown;
}

/** Marks a spec as a node. The graph checks look at it when a game starts. */
export function createNode(spec: object): Piece<never> {
  const node: Piece<never> & Pick<NodeDef, "outcomes"> = { outcomes: {}, ...spec, kind: "node" };
  return node;
}
