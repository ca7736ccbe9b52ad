// What a view is: screens by path, typed by their flow.
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import type { DeepReadonly } from "../../src/core/data";
import type {
  AnswersOf,
  CheckName,
  CheckPayload,
  Flow,
  RestAt,
  RestTypes,
  SeatOf,
  StateTypes,
  Taking,
  Typed,
  TypesOf,
} from "../../src/core/graph";
import type { AnyPlugin } from "../../src/core/kernel";
import type { Handlers, Verdict } from "../flow";
import type { Describe, StartFailure, Words } from "../notices";
import type { SceneSpec } from "../scenes";

type Here = "This screen's node";
type Always = Typed<"undo", undefined> | Typed<"redo", undefined>;

/** What a `Button` takes besides its answer: the attributes of a `<button>`. */
export type ButtonLook = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "type">;

/** What a screen receives. */
export interface ScreenProps<S extends StateTypes = StateTypes, Input = unknown, Answers extends Typed = Typed> {
  readonly player: DeepReadonly<S["player"]>;
  readonly session: DeepReadonly<S["session"]>;
  /** In a game with seats, the one that is looking; `null` for a spectator. */
  readonly seat: SeatOf<S> | null;
  /** What its rest node was entered with. */
  readonly input: DeepReadonly<Input>;
  readonly answer: Taking<{ all: Answers | Always }, "intent", Here, Verdict>;
  /** A button that gives an answer, and is disabled with the rule's reason when the gate would refuse it. */
  readonly Button: <Intent extends string, const Payload = undefined>(
    props: {
      readonly intent: CheckName<Answers | Always, Intent, NoInfer<Payload>, Here>;
      readonly payload?: CheckPayload<Answers | Always, Intent, Payload>;
    } & ButtonLook,
  ) => VNode;
}

/** A function of the state that draws one rest node. It may use hooks. */
export type Screen<Props = ScreenProps> = ((props: Props) => ComponentChildren) & { readonly page?: true };

/** The props of the screen at `Path`, for one that is written apart from its view: `PropsAt<typeof main, "home">`. */
export type PropsAt<F extends Flow, Path extends TypesOf<F>["rests"]["path"]> = PropsOf<
  F,
  RestAt<TypesOf<F>["rests"], Path>
>;

/** The props of the screen of one rest node. */
export type PropsOf<F extends Flow, Rest extends RestTypes> = ScreenProps<
  TypesOf<F>["state"],
  Rest["input"],
  AnswersOf<Rest, Typed>
>;

/** A scene of a game with state `S`. The default fits any game's. */
export interface Scene<S extends StateTypes = never> {
  readonly spec: SceneSpec;
  /** The plugins that show it as part of `view`. */
  plugins(view: View): readonly AnyPlugin[];
  readonly Underlay: () => ComponentChildren;
  readonly "~reads"?: (state: S) => void;
}

/** The screens of a flow. */
export interface View<P extends AnyPlugin = AnyPlugin, S = unknown> {
  readonly flow: Flow;
  /** The state that its screens expect. */
  readonly "~state"?: S;
  readonly screens: Readonly<Record<string, Screen>>;
  readonly scenes: Readonly<Record<string, Scene>>;
  /** Its own scenes, and those of its `views`. */
  readonly allScenes: readonly Scene[];
  readonly views: readonly View[];
  /** Its own handlers and plugins, after those of its `views`. */
  readonly effects: Handlers;
  readonly uses: readonly AnyPlugin[];
  readonly words: Words;
  /** The component that describes a save: its own, or else that of one of its `views`. */
  readonly describe: Describe | undefined;
  /** The screen plugins that show this view in `root`. */
  plugins(root: Element | undefined): readonly P[];
  /** Says in `root` why the game could not start. */
  showFailure(root: Element, failure: StartFailure): void;
}

/** Marks the screen of a sub-flow as a whole page, which hides what lies beneath it instead of covering it as a popup. */
export function page<Props>(screen: (props: Props) => ComponentChildren): Screen<Props> {
  return Object.assign((props: Props) => screen(props), { page: true } as const);
}
