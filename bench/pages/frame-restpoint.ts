// A game with one scene, written as docs/scenes.md says.
import { defineGame, defineState, memoryStorage } from "restpoint";
import { createGrid } from "restpoint/kit/grid";
import { Camera2D, defineScene, gridFrame, Sprite, Tilemap, webglRenderer } from "restpoint/scene";
import { defineView } from "restpoint/ui";
import * as shared from "./frame-scenes";

const { WIDTH: width, HEIGHT: height, SIDE, FRAMES } = shared;

const state = defineState({ player: {}, session: {} });
const flow = state.defineFlow("main", { nodes: { home: state.defineNode({ rest: true }) }, start: "home", edges: {} });

export default async function ({ scene, size }: shared.Show): Promise<shared.Frames> {
  const atlas = shared.drawAtlas();
  const source = await createImageBitmap(atlas);
  const picture = { url: atlas.toDataURL(), width: atlas.width, height: atlas.height, source };
  const home = defineScene(flow, {
    ...{ width, height, background: shared.BACKGROUND },
    enter({ root }) {
      if (scene === "map") {
        const grid = createGrid(size, size, (x, y) => 1 + shared.tileAt(x, y));
        root.addChild(new Tilemap({ grid, tileSize: SIDE, atlas: { picture }, overlap: 0 }));
        let frame = 0;
        root.addChild(new Camera2D({ onUpdate: (camera) => (camera.pos = shared.lookAt(frame++)) }));
        return;
      }
      for (let i = 0; i < size; i++) {
        const shape = {
          kind: "image",
          picture,
          frame: gridFrame(picture, SIDE, SIDE, i % FRAMES),
          pixelated: true,
        } as const;
        root.addChild(new Sprite({ shape, pos: shared.seat(i), onUpdate: ({ pos }) => (pos.x = shared.moved(pos.x)) }));
      }
    },
  });
  const view = () => defineView(flow, { screens: { home: () => null }, scenes: { home } });
  const root = document.body.appendChild(document.createElement("div"));
  root.style.cssText = `position:relative;width:${width}px;height:${height}px`;
  const app = await defineGame({ id: "frames", state, flow, view }).screen({ root, now: 0, storage: memoryStorage() });
  await app.renderer.use(webglRenderer);
  await new Promise((laidOut) => requestAnimationFrame(() => setTimeout(laidOut)));
  const canvas = root.querySelector("canvas");
  if (canvas?.width !== width) throw new Error(`The canvas is ${canvas?.width} pixels wide, not ${width}.`);
  return shared.framesOf(canvas, () => app.time.step(1000 / 60));
}
