// Shows lists through one renderer at a time, and compares screenshots.
import { Camera2D, canvasRenderer, Sprite, svgRenderer, Tilemap, webglRenderer, worldPlugin } from "restpoint/scene";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { start } from "../../assets/start";

const factories = { svg: svgRenderer, canvas: canvasRenderer, webgl: webglRenderer };
const box = document.body.appendChild(document.createElement("div"));
box.id = "box";

async function pixelsOf(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  context.fillStyle = "#fff";
  context.fillRect(0, 0, image.width, image.height);
  context.drawImage(image, 0, 0);
  return context;
}

const rig = {
  renderer: undefined,
  list: undefined,
  redraws: 0,
  async use(name) {
    rig.renderer?.dispose();
    const redraw = () => {
      rig.redraws++;
      rig.draw(rig.list);
    };
    rig.renderer = await factories[name]({ document, redraw });
    box.replaceChildren(rig.renderer.element);
  },
  draw(list) {
    rig.list = list;
    const { width, height } = list;
    box.style.cssText = `width:${width}px;height:${height}px`;
    rig.renderer.draw(list, { width, height, density: devicePixelRatio });
  },
  /** Draws, and waits until the list's pictures have had time to be decoded. */
  async show(list) {
    rig.draw(list);
    const urls = new Set(list.commands.flatMap(({ picture }) => picture?.url ?? []));
    for (const src of urls) await Object.assign(new Image(), { src }).decode();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  },
  /** Whether any pixel of a picture is near to a colour. */
  async shows(shot, color) {
    const picture = await pixelsOf(shot);
    const { data } = picture.getImageData(0, 0, picture.canvas.width, picture.canvas.height);
    return data.some((_, i) => i % 4 === 0 && color.every((part, k) => Math.abs(data[i + k] - part) < 50));
  },
  /** For each cell, the percentage of pixels that plainly differ, and the mean difference out of 255. */
  async differences(one, other, side) {
    const pictures = await Promise.all([one, other].map(pixelsOf));
    const cells = [];
    for (let y = 0; y < pictures[0].canvas.height; y += side) {
      for (let x = 0; x < pictures[0].canvas.width; x += side) {
        const [a, b] = pictures.map((picture) => picture.getImageData(x, y, side, side).data);
        let [far, sum] = [0, 0];
        for (let i = 0; i < a.length; i += 4) {
          const gap = Math.max(...[0, 1, 2].map((k) => Math.abs(a[i + k] - b[i + k])));
          sum += gap;
          if (gap > 80) far++;
        }
        cells.push({ far: (100 * far) / side ** 2, mean: sum / side ** 2 });
      }
    }
    return cells;
  },
};
Object.assign(window, { rig, asset, assetsPlugin, defineBundle, start, Camera2D, Sprite, Tilemap, worldPlugin });
