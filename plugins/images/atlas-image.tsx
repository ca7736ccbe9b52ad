/** @jsxRuntime classic */
/** @jsx h */
// A frame or an animation of an atlas, on a screen.
import type { VNode } from "preact";
import { quoteAll, RestpointError } from "../../src/core/data";
import { DEFAULT_FPS, frameTimeline } from "../anim";
import type { Atlas, AtlasAnimation, AtlasFrame } from "../assets";
import { h, useLayoutEffect, useState, useSurface, useWatch } from "../surface";

/** What `AtlasImage` takes: a `frame` or an `animation`. With neither, it shows the first frame. */
export type AtlasImageProps = {
  readonly atlas: Atlas;
  /** What it shows, for a screen reader. Give "" for decoration. */
  readonly alt: string;
  /** CSS pixels to each of the atlas's. It is 1 by default, and a size in CSS overrides it. */
  readonly scale?: number | undefined;
  readonly pixelated?: boolean | undefined;
  readonly class?: string | undefined;
  readonly className?: string | undefined;
} & (
  | { readonly frame?: string | number | undefined; readonly animation?: undefined }
  | { readonly animation: string; readonly frame?: undefined }
);

/** The index of the frame to show. It stays at the first for a player who asks for less motion. */
function usePlayhead(animation: AtlasAnimation | undefined): number {
  const { time } = useSurface();
  const still = useWatch(({ device }) => device.reducedMotion);
  const [head, setHead] = useState({ animation, frame: 0 });
  useLayoutEffect(() => {
    if (!animation || still || animation.frames.length < 2) return undefined;
    const durations = animation.frames.map(({ duration }) => duration ?? 1 / DEFAULT_FPS);
    const timeline = frameTimeline(durations, animation.loop, animation.repeat);
    let [elapsed, shown] = [0, 0];
    const stop = time.onFrame(({ delta }) => {
      elapsed += delta / 1000;
      const { frame, ended } = timeline(elapsed);
      if (ended) stop();
      if (frame !== shown) setHead({ animation, frame });
      shown = frame;
    });
    return () => {
      stop();
      setHead({ animation, frame: 0 });
    };
  }, [time, still, animation]);
  return head.animation === animation ? head.frame : 0;
}

/** One box that holds every frame with their pivots together, so that the layout keeps still. */
function boxAround(frames: readonly AtlasFrame[]) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { pivot, size } of frames) {
    [left, right] = [Math.min(left, -pivot.x), Math.max(right, size.w - pivot.x)];
    [top, bottom] = [Math.min(top, -pivot.y), Math.max(bottom, size.h - pivot.y)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** Shows a frame upright and at its size before trimming, or plays an animation. */
export function AtlasImage(props: AtlasImageProps): VNode {
  const { atlas, alt, scale = 1, pixelated, animation: name } = props;
  const animation = name === undefined ? undefined : atlas.animations[name];
  if (name !== undefined && !animation)
    throw new RestpointError(
      "bad-argument",
      `The atlas has no animation "${name}". It has ${quoteAll(Object.keys(atlas.animations))}.`,
    );
  const at = usePlayhead(animation);
  const shown = animation?.frames[at] ?? atlas.frame(props.frame ?? 0);
  const { picture, frame, rotated, x, y } = shown;
  const box = boxAround(animation?.frames ?? [shown]);
  return (
    <svg
      className={props.className ?? props.class}
      role="img"
      aria-label={alt || undefined}
      aria-hidden={alt ? undefined : true}
      width={box.width * scale}
      height={box.height * scale}
      viewBox={`${box.left} ${box.top} ${box.width} ${box.height}`}
    >
      <g transform={rotated ? `translate(${x} ${y + shown.h}) rotate(-90)` : `translate(${x} ${y})`}>
        <svg
          aria-hidden="true"
          width={frame.w}
          height={frame.h}
          // A page's own rules for `svg` must not uncover the rest of the image.
          style={{ overflow: "hidden", width: `${frame.w}px`, height: `${frame.h}px` }}
          viewBox={`${frame.x} ${frame.y} ${frame.w} ${frame.h}`}
        >
          <image
            href={picture.url}
            width={picture.width}
            height={picture.height}
            style={pixelated ? { imageRendering: "pixelated" } : undefined}
          />
        </svg>
      </g>
    </svg>
  );
}
