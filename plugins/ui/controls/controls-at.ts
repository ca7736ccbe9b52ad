// `Drag`, `Drop` and `Gestures`, typed for one rest node. As screen props, they would be in every game's download.
import type { VNode } from "preact";
import type { DeepReadonly } from "../../../src/core/data";
import type { AnswersOf, Flow, RestAt, Typed, TypesOf } from "../../../src/core/graph";
import { Drag, type DragProps, Drop, type DropProps } from "../drag/drag";
import { Gestures, type GesturesProps } from "./gestures";

/** Distributes over the intents, so that each name goes with its own payload. */
type Whole<Each extends Typed> = Each extends Typed
  ? { readonly intent: Each["name"] } & (undefined extends Each["payload"]
      ? { readonly payload?: DeepReadonly<Each["payload"]> }
      : { readonly payload: DeepReadonly<Each["payload"]> })
  : never;

/** Halves are merged key by key, so only an object can be given in parts. */
type Part<Payload> = unknown extends Payload
  ? object
  : Payload extends readonly unknown[]
    ? never
    : Payload extends object
      ? Partial<DeepReadonly<Payload>>
      : never;

type Half<Each extends Typed> = Each extends Typed
  ? { readonly intent?: Each["name"] | undefined; readonly payload?: Part<Each["payload"]> | undefined }
  : never;

/** The pointer controls of a rest node that takes `Answers`. */
export interface Controls<Answers extends Typed> {
  readonly Drag: (props: DragProps<Half<Answers>>) => VNode;
  readonly Drop: (props: DropProps<Half<Answers>>) => VNode;
  readonly Gestures: (
    props: GesturesProps<Whole<Answers | Typed<"undo", undefined> | Typed<"redo", undefined>>>,
  ) => VNode;
}

/** `Drag`, `Drop` and `Gestures`, with their intents and payloads checked: `controlsAt<typeof main, "home">()`. */
export function controlsAt<F extends Flow, Path extends TypesOf<F>["rests"]["path"]>(): Controls<
  AnswersOf<RestAt<TypesOf<F>["rests"], Path>, Typed>
> {
  return { Drag, Drop, Gestures };
}
