// What a flow is, to the compiler and to the runtime.
import type { DeepReadonly, Problem, Shape, Shapes, TypeOf } from "../../data";
import type { Staged } from "./intents";
import type {
  GivenTo,
  Literal,
  NodeDef,
  Payloads,
  Piece,
  PieceTypes,
  RestTypes,
  StateTypes,
  Typed,
  TypesOf,
} from "./node";

/** An edge that leaves its flow by one of the flow's outcomes. */
export interface Exit<Name extends string = string> {
  readonly exit: Name;
}

/** An edge that leaves the flow with this outcome. */
export function exit<const Name extends string>(outcome: Name): Exit<Name> {
  return { exit: outcome };
}

type Pieces = Readonly<Record<string, Piece>>;
type None = Record<never, never>;
type OutcomesOf<P> = P extends { readonly "~types"?: { readonly outcomes: infer Outcomes } } ? Outcomes : never;

type EdgeHint<Names, Payload> =
  Names | Exit | { readonly to: Names | Exit; readonly map: (payload: Payload) => Literal };

// Gives editors the node names, and a mapper its argument. One with no parameter is read before the nodes are known.
// Behind `infer`, the compiler makes a hint for each edge only once the nodes are known.
type EdgeHints<From, Names> = [From] extends [infer Known]
  ? string extends keyof Known
    ? Readonly<Record<string, Readonly<Record<string, EdgeHint<string, unknown>>>>>
    : {
        readonly [Name in keyof Known]?: {
          readonly [Out in keyof OutcomesOf<Known[Name]>]?: EdgeHint<Names, OutcomesOf<Known[Name]>[Out]>;
        };
      }
  : never;

// Each check gives `unknown` for what is right, and for what is wrong the sentence that the compiler then shows.
type CheckPayload<Payload, Wanted, Edge extends string, Target extends string> = [Payload] extends [
  DeepReadonly<Wanted>,
]
  ? unknown
  : `The payload of ${Edge} doesn't fit ${Target}. Change one, or write { to, map }.`;

type CheckTarget<To, Payload, Edge extends string, N extends Pieces, O> = To extends string
  ? To extends keyof N
    ? CheckPayload<Payload, TypesOf<N[To]>["input"], Edge, `the input of '${To}'`>
    : `The edge ${Edge} leads to '${To}', which is no node of this flow.`
  : To extends Exit<infer Name>
    ? Name extends keyof O
      ? CheckPayload<
          Payload,
          [GivenTo<O[Name]>] extends [undefined] ? unknown : GivenTo<O[Name]>,
          Edge,
          `the flow's outcome '${Name}'`
        >
      : `The edge ${Edge} exits with '${Name}', which is not in this flow's outcomes.`
    : `The edge ${Edge} must be the name of a node, exit(outcome) or { to, map }.`;

type CheckEdge<To, Payload, Edge extends string, N extends Pieces, O> = To extends {
  readonly to: infer Target;
  readonly map: (payload: Payload) => infer Mapped;
}
  ? CheckTarget<Target, Mapped, Edge, N, O>
  : To extends { readonly map: unknown }
    ? `The map of ${Edge} doesn't take that outcome's payload.`
    : CheckTarget<To, Payload, Edge, N, O>;

// A misspelt key leaves another missing. The misspelling is the mistake, so it is reported first.
type Missing<Given, Needed, Known> = [Exclude<keyof Given, Known>] extends [never]
  ? Exclude<Needed, keyof Given> & string
  : never;

type CheckRow<Row, Outs, Name extends string, N extends Pieces, O, Needed> = [
  Missing<Row, keyof Outs & Needed, keyof Outs>,
] extends [never]
  ? {
      readonly [Out in keyof Row]: Out extends keyof Outs
        ? CheckEdge<Row[Out], Outs[Out], `${Name}.${Out & string}`, N, O>
        : `The node '${Name}' has no outcome '${Out & string}' that takes an edge.`;
    }
  : `The outcome '${Missing<Row, keyof Outs & Needed, keyof Outs>}' of '${Name}' has no edge.`;

type WithOutcomes<N> = { [Name in keyof N]: keyof OutcomesOf<N[Name]> extends never ? never : Name }[keyof N];

type CheckEdges<E, N extends Pieces, Detours, O> = [Missing<E, WithOutcomes<N>, keyof N | keyof Detours>] extends [
  never,
]
  ? {
      readonly [Name in keyof E]: Name extends keyof N
        ? CheckRow<E[Name], OutcomesOf<N[Name]>, Name & string, N, O, string>
        : Name extends keyof Detours
          ? CheckRow<E[Name], OutcomesOf<Detours[Name]>, Name & string, N, O, never>
          : `The edges name '${Name & string}', which is no node of this flow.`;
    }
  : `The outcomes of '${Missing<E, WithOutcomes<N>, keyof N | keyof Detours>}' have no edges.`;

type CheckStart<Start extends string, N extends Pieces, I> = Start extends keyof N
  ? [I extends undefined ? never : TypeOf<I>] extends [DeepReadonly<TypesOf<N[Start]>["input"]>]
    ? Start
    : NoInfer<`The input of this flow doesn't fit the input of '${Start}'.`>
  : NoInfer<`The start '${Start}' is no node of this flow.` | (string extends Start ? keyof N : never)>;

type ForState<S, N extends Pieces> = N &
  NoInfer<{
    readonly [Name in keyof N]: [S] extends [TypesOf<N[Name]>["state"]]
      ? unknown
      : Problem<`'${Name & string}' was written for a state that this game doesn't have.`>;
  }>;

// Every node's name in every edge's hint costs nodes times edges, so only an editor gets the names. It infers nothing
// from the object that it is completing, which leaves `Seen` unknown. The first branch is never taken: it is where
// `Seen` is inferred, through a mapping, which doesn't wait for the mappers to be read as `E` does.
type Edges<E, Seen, N extends Pieces, A, V, O> = [E] extends [never]
  ? { readonly [Name in keyof Seen]: unknown }
  : Staged<E, EdgeHints<N & A & V, unknown extends Seen ? keyof N : string>, CheckEdges<E, N, A & V, O>>;

/** The parts of a flow. */
export interface FlowSpec<
  S,
  N extends Pieces,
  Start extends string,
  E,
  I,
  O,
  A extends Pieces,
  V extends Pieces,
  Seen,
> {
  readonly nodes: ForState<S, N>;
  readonly start: CheckStart<Start, N, I>;
  /** For each node, where each of its outcomes leads. */
  readonly edges: Edges<E, Seen, N, A, V, O>;
  /** What the start node receives. It defaults to that node's own `input`. */
  readonly input?: I;
  /** The outcomes that make this flow a node of another. */
  readonly outcomes?: O;
  /** Nodes and sub-flows that every rest node in this flow can call, by intent or by event type. */
  readonly anywhere?: { readonly answers?: ForState<S, A>; readonly events?: ForState<S, V> };
}

type Incoming<P extends Pieces> = {
  [Name in keyof P & string]: Typed<
    Name,
    unknown extends TypesOf<P[Name]>["input"] ? undefined : TypesOf<P[Name]>["input"]
  >;
}[keyof P & string];

type Nest<Name extends string, Rest, More extends Typed> = Rest extends RestTypes
  ? RestTypes<
      Rest["path"] extends "" ? Name : `${Name}/${Rest["path"]}`,
      Rest["input"],
      Rest["answers"] | Exclude<More, Typed<Rest["answers"]["name"]>>,
      Rest["checkpoint"]
    >
  : never;

type RestsIn<P extends Pieces, More extends Typed> = {
  [Name in keyof P & string]: Nest<Name, TypesOf<P[Name]>["rests"], More>;
}[keyof P & string];

/** A flow. With `outcomes`, it can be a node of another flow. */
export interface Flow<Types extends PieceTypes = PieceTypes> extends Piece<Types> {
  readonly kind: "flow";
  readonly id: string;
}

/** Defines a flow of a game with state `S`. */
export type DefineFlow<S extends StateTypes> = <
  N extends Pieces,
  Start extends string,
  const E,
  I extends Shape | undefined = undefined,
  O extends Shapes = None,
  A extends Pieces = None,
  V extends Pieces = None,
  Seen = unknown,
>(
  id: string,
  spec: FlowSpec<S, N, Start, E, I, O, A, V, Seen>,
) => NoInfer<
  Flow<{
    state: S;
    input: I extends undefined ? (Start extends keyof N ? TypesOf<N[Start]>["input"] : unknown) : GivenTo<I>;
    outcomes: Payloads<O>;
    rests: RestsIn<N, Incoming<A>> | RestsIn<A, Incoming<A>> | RestsIn<V, Incoming<A>>;
    events: TypesOf<N[keyof N] | A[keyof A] | V[keyof V]>["events"] | Incoming<V>;
  }>
>;

/** A slot: features add sub-flows to it, and it has the one outcome `done`. */
export type FeatureSlot = Piece<{
  state: StateTypes;
  input: unknown;
  outcomes: { done: undefined };
  rests: RestTypes<string, unknown, never, false>;
  events: never;
}>;

/** A node that runs the sub-flows that features contribute to `name`, in their order. */
export function slot(name: string): FeatureSlot {
  const piece: FeatureSlotDef = { kind: "slot", name };
  return piece;
}

/** An edge as it is written. */
export type EdgeDef = string | Exit | { readonly to: string | Exit; readonly map?: (payload: unknown) => unknown };

/** A slot as the runtime sees it. */
export interface FeatureSlotDef {
  readonly kind: "slot";
  readonly name: string;
}

/** A flow as the runtime sees it. */
export interface FlowDef {
  readonly kind: "flow";
  readonly id: string;
  readonly nodes: Readonly<Record<string, PieceDef>>;
  readonly start: string;
  readonly edges: Readonly<Record<string, Readonly<Record<string, EdgeDef>>>>;
  readonly input?: Shape;
  readonly outcomes: Shapes;
  readonly anywhere?: {
    readonly answers?: Readonly<Record<string, PieceDef>>;
    readonly events?: Readonly<Record<string, PieceDef>>;
  };
}

/** A node, a flow or a slot, as the runtime sees it. */
export type PieceDef = NodeDef | FlowDef | FeatureSlotDef;

/** Marks a spec as a flow. The graph checks look at it when a game starts. */
export function createFlow(id: string, spec: object): Flow<never> {
  const flow = { nodes: {}, edges: {}, outcomes: {}, ...spec, kind: "flow", id } as const;
  return flow;
}
