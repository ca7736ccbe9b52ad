import type { DeepReadonly } from "../../src/core/data";
import type { Flow, RestAt, TypesOf } from "../../src/core/graph";
import type { AnyPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import type { Handlers } from "../flow";
import type { SayAlone } from "../i18n";
import { type Describe, sayWith, type Words } from "../notices";
import type { ScenePlugins } from "./playfield/scene";
import { uiPlugin } from "./plugin";
import { inScreenOrder } from "./plugin-order";
import { showFailure } from "./stage/failure";
import type { PropsOf, Scene, Screen, View } from "./view";

type Screens<F extends Flow, Paths extends string> = {
  readonly [Path in Paths]: Path extends TypesOf<F>["rests"]["path"]
    ? Screen<PropsOf<F, RestAt<TypesOf<F>["rests"], Path>>>
    : `No rest node has the path '${Path}'.`;
};

type PathOrAncestor<Path> = Path extends `${infer Head}/${infer Tail}`
  ? Head | `${Head}/${PathOrAncestor<Tail>}`
  : Path & string;

type ScenesOf<F extends Flow, Paths extends string> = {
  readonly [Path in Paths]: Path extends PathOrAncestor<TypesOf<F>["rests"]["path"]>
    ? Scene<TypesOf<F>["state"]>
    : `No rest node or sub-flow has the path '${Path}'.`;
};

type PluginsOf<P, ScenePaths> =
  typeof devicePlugin | typeof uiPlugin | P | (ScenePaths extends string ? ScenePlugins : never);

/** Names the screens of a flow's rest nodes by path. */
export function defineView<
  F extends Flow,
  Paths extends string = never,
  P extends AnyPlugin = never,
  ScenePaths extends string = never,
>(
  flow: F,
  spec: {
    readonly screens?: Screens<F, Paths>;
    /** Scenes by the path of a rest node or of a whole sub-flow. */
    readonly scenes?: ScenesOf<F, ScenePaths>;
    /** The views of sub-flows and features. Each serves its flow wherever that is used. */
    readonly views?: readonly View[];
    /** Handlers of effects and hints by kind, for as long as the view is shown. */
    readonly effects?: Handlers;
    /** The other screen plugins that it uses, in any order. */
    readonly plugins?: readonly P[];
    /** Words by message id, for rules' reasons and the default notices. The i18n plugin's come first. */
    readonly words?: Words;
    /** A component for a line about a save, wherever the player chooses between saves. */
    readonly describe?: Describe<DeepReadonly<TypesOf<F>["state"]["player"]>> | undefined;
  },
): View<PluginsOf<P, ScenePaths>, TypesOf<F>["state"]> {
  const { views = [] } = spec;
  const scenes = (spec.scenes ?? {}) as View["scenes"]; // The compiler has matched each with its path.
  const view: View<PluginsOf<P, ScenePaths>, TypesOf<F>["state"]> = {
    flow,
    screens: (spec.screens ?? {}) as unknown as View["screens"], // The compiler has matched each with its node.
    scenes,
    allScenes: [...Object.values(scenes), ...views.flatMap(({ allScenes }) => allScenes)],
    views,
    effects: Object.assign({}, ...views.map(({ effects }) => effects), spec.effects),
    uses: [...views.flatMap(({ uses }) => uses), ...(spec.plugins ?? [])],
    // The cast is safe, since sorting changes no plugin's type.
    plugins: (root) =>
      inScreenOrder([
        devicePlugin.configure({ root }),
        ...view.allScenes.flatMap((scene) => scene.plugins(view)),
        ...view.uses,
        uiPlugin.configure({ view }),
      ]) as P[],
    words: Object.assign({}, ...views.map(({ words }) => words), spec.words),
    describe: spec.describe ?? views.findLast(({ describe }) => describe)?.describe,
    showFailure(root, failure) {
      const i18n: { sayAlone?: SayAlone } = view.uses.findLast(({ name }) => name === "i18n")?.config ?? {};
      showFailure(root, failure, (id) => {
        const said = i18n.sayAlone?.(id, failure.id, root.ownerDocument.defaultView ?? undefined) ?? id;
        return said === id ? sayWith(view.words)(id) : said;
      });
    },
  };
  return view;
}
