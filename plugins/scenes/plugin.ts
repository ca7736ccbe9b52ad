import { messageOf, RestpointError, type } from "../../src/core/data";
import type { Graph, Position } from "../../src/core/graph";
import { createPlugin } from "../../src/core/kernel";
import { assetsPlugin, type BundleHold } from "../assets";
import { flowPlugin } from "../flow";
import { modelPlugin } from "../model";
import { rendererPlugin } from "../renderer";
import { worldPlugin } from "../scene-tree";
import type { simPlugin } from "../sim";
import { sameFields } from "./same-fields";
import type { SceneSpec } from "./scene";
import { type Visit, type VisitSetup, visitScene } from "./visit";

/** `app.scenes`. */
export interface Scenes {
  /** The scene that serves the game's position, even while its bundle loads. */
  readonly current: SceneSpec | undefined;
  /** Its nodes and gestures, once it has entered the scene tree. */
  readonly visit: Visit | undefined;
  /** Resolves once the current scene has entered, and rejects if its bundle fails. */
  ready(): Promise<void>;
  /** Whether a screen has put the playfield in its own layout. */
  readonly placed: boolean;
  /** Says that a screen has, until the returned function is called. */
  place(): () => void;
}

const config: { readonly sceneAt: (graph: Graph, position: Position) => SceneSpec | undefined } = {
  sceneAt: () => undefined,
};

/** Keeps the last rest node's scene in the scene tree. */
export const scenesPlugin = createPlugin("scenes", {
  depends: [modelPlugin, flowPlugin, worldPlugin, rendererPlugin, assetsPlugin],
  config,
  events: type<{
    "scenes:enter": undefined;
    "scenes:leave": undefined;
    /** `current` or `placed` has changed. */
    "scenes:change": undefined;
  }>(),
  api: ({ config: { sceneAt }, require, find, log, emit, on, onOptional, onStart, onStop }): Scenes => {
    const flow = require(flowPlugin);
    const assets = require(assetsPlugin);
    const tree = require(worldPlugin);
    const places = new Set<object>();
    const now = { running: false, queued: false };
    let position: Position | undefined;
    let current: SceneSpec | undefined;
    let hold: BundleHold | undefined;
    let visit: Visit | undefined;
    let key: unknown;
    let handTo: string | undefined;

    const setup: VisitSetup = {
      tree,
      state: () => tree.context.state,
      sim: find<typeof simPlugin>("sim"),
      box: require(rendererPlugin).element,
      guard(task) {
        try {
          task();
        } catch (error) {
          log.error("scenes:failed", { path: flow.state.path, message: messageOf(error), error });
        }
      },
      require(plugin) {
        const api = find(plugin);
        if (api !== undefined) return api;
        throw new RestpointError(
          "bad-plugin",
          `This scene needs the "${plugin.name}" plugin. Add it to its \`plugins\`.`,
        );
      },
    };

    function leave(): void {
      if (!visit) return;
      visit.leave();
      visit = undefined;
      emit("scenes:leave", undefined);
    }

    function switchTo(next: SceneSpec | undefined): void {
      if (next === current) return;
      leave();
      const last = hold;
      current = next;
      // In this order, files that both scenes use stay loaded.
      hold = next?.bundle && assets.load(next.bundle);
      last?.release();
      emit("scenes:change", undefined);
    }

    function show(spec: SceneSpec): void {
      const { bundle } = spec;
      if (!visit && bundle && assets.status(bundle).state !== "ready") return;
      const next = spec.key?.(setup.state());
      // A scene begins anew as the device is passed on, or a hidden card would stay for its exit animation.
      if (!sameFields(key, next) || handTo !== flow.table.match?.handTo) leave();
      handTo = flow.table.match?.handTo;
      key = next;
      if (visit) visit.refresh();
      else {
        visit = visitScene(spec, bundle ? assets.get(bundle) : {}, setup);
        emit("scenes:enter", undefined);
      }
    }

    function sync(): void {
      now.queued = false;
      if (!now.running) return;
      if (position !== flow.position) {
        position = flow.position;
        switchTo(sceneAt(require(modelPlugin).game.graph, position));
      }
      setup.guard(() => current && show(current));
    }

    // The states between the edges of a sync transition are never seen, so they aren't projected.
    function syncSoon(): void {
      if (!now.queued) queueMicrotask(() => now.queued && sync());
      now.queued = true;
    }

    on("flow:rest", sync);
    onOptional("sim:frame", sync);
    on("flow:state", syncSoon);
    on("flow:seat", syncSoon);
    on("assets:change", syncSoon);
    onStart(() => {
      now.running = true;
      sync();
    });
    onStop(() => {
      now.running = false;
      switchTo(undefined);
    });

    return {
      get current() {
        return current;
      },
      get visit() {
        return visit;
      },
      async ready() {
        sync();
        while (hold && !visit) {
          const awaited = hold;
          await awaited.ready().catch((error) => {
            if (awaited === hold) throw error;
          });
          sync();
          if (awaited === hold) return;
        }
      },
      get placed() {
        return places.size > 0;
      },
      place() {
        const claim = {};
        places.add(claim);
        emit("scenes:change", undefined);
        return () => {
          if (places.delete(claim)) emit("scenes:change", undefined);
        };
      },
    };
  },
});
