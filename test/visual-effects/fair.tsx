/** @jsxImportSource preact */
// A small game for the tests of effects: prizes that come and go, as elements and, if asked, as scene nodes.
import { defineGame, defineState, hint } from "restpoint";
import { Camera2D, defineScene, project, Sprite } from "restpoint/scene";
import { defineView, effectsPlugin } from "restpoint/ui";

const state = defineState({ player: { prizes: [1, 2], presses: 0 }, session: {} });
const stall = state.defineNode({
  rest: true,
  checkpoint: true,
  answers: {
    press: { run: ({ player }) => void player.presses++ },
    show: {
      run: ({ player, fx }, { kind, prizes, ...options }) => {
        if (prizes) player.prizes = prizes;
        fx.emit(hint(kind, options));
      },
    },
  },
});
const main = state.defineFlow("main", { nodes: { stall }, start: "stall", edges: {} });

const field = defineScene(main, {
  width: 640,
  height: 400,
  background: "#1c2340",
  enter(scene) {
    scene.root.addChild(new Camera2D({ name: "camera", pos: { x: 1000, y: 0 }, zoom: 2 }));
    project(scene, {
      name: "prizes",
      items: ({ player }) => player.prizes,
      key: (id) => id,
      create: () => new Sprite({ shape: { kind: "circle", radius: 12 }, fill: "#4d7fd0" }),
      at: (id) => ({ x: 900 + id * 50, y: 0 }),
    });
  },
});

const Stall = ({ player, Button }) => (
  <div>
    <Button intent="press" id="press">
      Press
    </Button>
    {player.prizes.map((id) => (
      <div
        key={id}
        data-fx={`card ${id}`}
        style={`position:absolute;left:${id * 80}px;top:160px;width:60px;height:80px;background:#567`}
      />
    ))}
  </div>
);

export function fairGame({ scene = false, config = {}, effects = {} } = {}) {
  const scenes = scene ? { stall: field } : {};
  const view = defineView(main, {
    screens: { stall: Stall },
    scenes,
    effects,
    plugins: [effectsPlugin.configure(config)],
  });
  return defineGame({ id: "fair", state, flow: main, view: () => view });
}
