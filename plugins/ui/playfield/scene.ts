import { containersOf, type Flow, findRest, type Graph, type Position, type TypesOf } from "../../../src/core/graph";
import type { AnyPlugin } from "../../../src/core/kernel";
import { animPlugin } from "../../anim";
import type { assetsPlugin, Files } from "../../assets";
import type { rendererPlugin } from "../../renderer";
import type { worldPlugin } from "../../scene-tree";
import { type SceneSpec, scenesPlugin } from "../../scenes";
import { lookUp, stackOf } from "../stage/layers";
import type { Scene, View } from "../view";
import { Underlay } from "./playfield";

/** The plugins that every scene brings. */
export type ScenePlugins =
  typeof worldPlugin | typeof rendererPlugin | typeof assetsPlugin | typeof scenesPlugin | typeof animPlugin;

function sceneAt(view: View, graph: Graph, position: Position): SceneSpec | undefined {
  for (const { path } of stackOf(position).reverse()) {
    const place = findRest(graph, { path, frames: position.frames });
    if (!place) continue;
    const paths = [place, ...containersOf(place).reverse()].map((each) => each.path);
    for (const each of paths) {
      const scene = lookUp(view, place, ({ scenes }) => scenes, each);
      if (scene) return scene.spec;
    }
    if (lookUp(view, place, ({ screens }) => screens)?.page) return undefined;
  }
  return undefined;
}

/** Defines a scene. `flow` gives it its types: the state that it reads, and the answers that it may send. */
export function defineScene<G extends Flow, F extends Files = Record<never, never>>(
  _flow: G,
  spec: SceneSpec<NoInfer<G>, F> & { readonly plugins?: readonly AnyPlugin[] },
): Scene<TypesOf<G>["state"]> {
  return {
    spec: spec as unknown as SceneSpec, // `defineView` matches its state with the flow's.
    plugins: (view) => [
      scenesPlugin.configure({ sceneAt: (graph, position) => sceneAt(view, graph, position) }),
      animPlugin,
      ...(spec.plugins ?? []),
    ],
    Underlay,
  };
}
