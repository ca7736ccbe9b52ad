// The pixels of pictures, for the renderers that paint.
import type { Picture } from "../../scene-tree";
import type { RendererHost } from "../renderer";

/** Finds a picture's pixels, or nothing while they load or if they can't be had. */
export interface Pictures {
  pixelsOf(picture: Picture): CanvasImageSource | undefined;
  dispose(): void;
}

const MOST_KEPT = 256;

/** Decodes each picture that has no `source` once, and asks for a redraw when it is ready. */
export function createPictures(host: RendererHost): Pictures {
  type Load = { image?: HTMLImageElement };
  // A picture that is still in use keeps its pixels after its URL has dropped off the short list.
  const held = new WeakMap<Picture, Load>();
  const recent = new Map<string, Load>();
  let disposed = false;

  function start(url: string): Load {
    const load: Load = {};
    const image = host.document.createElement("img");
    // WebGL refuses pixels from another origin that were fetched without asking.
    image.crossOrigin = "anonymous";
    image.onload = () => {
      load.image = image;
      if (!disposed) host.redraw();
    };
    image.onerror = () =>
      console.warn(`The picture "${url.slice(0, 80)}" didn't load and is left out. Check its URL and CORS headers.`);
    image.src = url;
    recent.set(url, load);
    if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value ?? url);
    return load;
  }

  return {
    pixelsOf(picture) {
      if (picture.source) return picture.source;
      let load = held.get(picture);
      if (!load) {
        load = recent.get(picture.url) ?? start(picture.url);
        held.set(picture, load);
      }
      return load.image;
    },
    dispose() {
      disposed = true;
      recent.clear();
    },
  };
}

/** The size of the pixels themselves, which may be finer than the size that the picture states. */
export function sizeOf(pixels: CanvasImageSource, picture: Picture): { width: number; height: number } {
  // Only video frames and SVG image elements have no plain width and height.
  const sized = pixels as { width: number; height: number };
  return typeof sized.width === "number" && sized.width > 0 ? sized : picture;
}
