// An atlas whose files a bundler has found, so that nothing has to load.
import { RestpointError } from "../../src/core/data";
import type { Atlas } from "./atlas";
import * as reader from "./read-atlas";

/** The atlas in a JSON file's text, whose picture is at the URL `image`. The file's own `meta.image` isn't used. */
export function readAtlas(text: string, image: string): Atlas {
  if (typeof text !== "string" || typeof image !== "string")
    throw new RestpointError(
      "bad-argument",
      'readAtlas takes the text of an atlas and the URL of its image. Import the text as "./hero.json?raw".',
    );
  const atlas = reader.readAtlas(text, "atlas.json");
  Object.assign(atlas.picture, { url: image });
  return atlas;
}
