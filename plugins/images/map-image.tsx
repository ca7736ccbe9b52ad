/** @jsxRuntime classic */
/** @jsx h */
// A map from Tiled or LDtk, on a screen.
import type { VNode } from "preact";
import { quoteAll, RestpointError } from "../../src/core/data";
import type { TiledMap } from "../../src/kit/tiles";
import { pictureInPage, picturesOf, withPictures } from "../assets";
import { boundsOfMap, type LoadedMap } from "../scene-tree";
import { h, useLayoutEffect, useRef, useSurface } from "../surface";
import { type MapLook, paintMap } from "./paint-map";

/** What `MapImage` takes. `Children` is the type of a library's elements. */
export interface MapImageProps<Children = never> extends MapLook {
  /** What `loadMap` has read, or `asset.map` has loaded. */
  readonly map: TiledMap;
  /** The URL of each picture, by its path from the map. A map from `asset.map` needs none. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** What it shows, for a screen reader. Give "" for decoration. */
  readonly alt: string;
  readonly class?: string | undefined;
  readonly className?: string | undefined;
  /** SVG elements to show over the map, measured in its pixels. */
  readonly children?: Children;
}

const FILL = { position: "absolute", inset: 0, width: "100%", height: "100%" };

const isLoaded = (map: TiledMap): map is LoadedMap => "picture" in map;

function checkPictures(map: TiledMap, pictures: Readonly<Record<string, string>>): void {
  const paths = isLoaded(map) ? [] : [...picturesOf(map).keys()];
  const missing = paths.filter((path) => !Object.hasOwn(pictures, path));
  if (missing.length === 0) return;
  throw new RestpointError(
    "bad-argument",
    `The map uses ${quoteAll(missing)}. Give <MapImage> the URL of each, as in pictures={{ ${JSON.stringify(missing[0])}: url }}.`,
  );
}

/** Draws a whole map as wide as its parent, with its children on top. */
export function MapImage(props: MapImageProps<unknown>): VNode {
  const { map, pictures = {}, alt, background, pixelated } = props;
  const surface = useSurface();
  const frame = useRef<HTMLDivElement | null>(null);
  // By content, so that `pictures` may be written inline. Finding them visits every cell.
  const content = JSON.stringify(pictures);
  const checked = useRef<readonly unknown[]>([]);
  if (checked.current[0] !== map || checked.current[1] !== content) checkPictures(map, pictures);
  checked.current = [map, content];
  const bounds = boundsOfMap(map);

  useLayoutEffect(() => {
    const parent = frame.current;
    if (!parent) return undefined;
    let stop: (() => void) | undefined;
    let wanted = true;
    const { layers = () => true, objects = () => true } = props;
    const look = { layers, objects, background: background ?? map.background, pixelated: pixelated ?? true };
    const loading = isLoaded(map)
      ? Promise.resolve(map)
      : withPictures(map, (path, stated) => pictureInPage(pictures[path] ?? path, stated, parent.ownerDocument));
    loading
      .then((loaded) => {
        if (wanted) stop = paintMap(parent, loaded, bounds, look, surface);
      })
      .catch((error) => wanted && surface.log.error("ui:map-failed", { error }));
    return () => {
      wanted = false;
      stop?.();
    };
  }, [surface, map, content, background, pixelated]);

  return (
    <div
      className={props.className ?? props.class}
      style={{ position: "relative", aspectRatio: `${bounds.w} / ${bounds.h}` }}
    >
      <div ref={frame} style={FILL} role="img" aria-label={alt || undefined} aria-hidden={alt ? undefined : true} />
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: It only holds the children, which speak for themselves. */}
      <svg style={FILL} viewBox={`${bounds.x} ${bounds.y} ${bounds.w} ${bounds.h}`} preserveAspectRatio="none">
        {props.children as VNode /* They come from the library that is rendering. */}
      </svg>
    </div>
  );
}
