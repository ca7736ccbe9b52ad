// Moving platforms, which carry, push and crush.
import { RestpointError } from "../../core/data";
import { queryHash } from "../tiles";
import { checkMove, stepAcross, stepUpOrDown, whole } from "./body";
import { checkLevel, isSupported, type Level, levelAround, type Platform } from "./level";
import { checkRect, overlaps, type Rect, rides, widen } from "./rect";
import { checkOnTrack } from "./tracks";

function advance<B extends Rect>(level: Level, platform: Platform, dx: number, dy: number, bodies: readonly B[]): B[] {
  const next = { x: platform.x + dx, y: platform.y + dy, w: platform.w, h: platform.h };
  const crushed: B[] = [];
  const moves = bodies.map((body) => {
    const box = { x: body.x, y: body.y, w: body.w, h: body.h };
    const riding = rides(box, platform);
    const pushed = !platform.oneWay && overlaps(box, next) && !overlaps(box, platform);
    // A body astride two platforms goes sideways with one, or it would go twice as fast.
    if (dx !== 0 && (pushed || (riding && level.platforms?.find((each) => rides(box, each)) === platform))) {
      stepAcross(level, box, dx, pushed && isSupported(level, box));
    } else if (pushed || (riding && dy < 0)) stepUpOrDown(level, box, dy);
    if (pushed && overlaps(box, next)) crushed.push(body);
    return { body, box, sinks: riding && dy > 0 };
  });
  if (crushed.length > 0) return crushed;
  platform.x = next.x;
  platform.y = next.y;
  for (const { body, box, sinks } of moves) {
    if (sinks) stepUpOrDown(level, box, 1);
    body.x = box.x;
    body.y = box.y;
  }
  return crushed;
}

function indexOf({ platforms = [], tracks }: Level, platform: Platform): number {
  const near = tracks && queryHash(tracks, platform).find((index) => platforms[index] === platform);
  const index = near ?? platforms.indexOf(platform);
  if (index >= 0) return index;
  throw new RestpointError("bad-argument", "movePlatform was given a stray platform. Pass one of level.platforms.");
}

/**
 * Moves one of `level.platforms` to the pixel nearest `to`, carrying and pushing `bodies`.
 * Returns those that it would crush. It stops against them, so nothing is ever left inside it.
 */
export function movePlatform<B extends Rect>(
  entire: Level,
  platform: Platform,
  to: { readonly x: number; readonly y: number },
  bodies: readonly B[],
): B[] {
  checkLevel(entire);
  checkRect(platform, "A platform");
  const index = indexOf(entire, platform);
  const [x, y] = [whole(to.x), whole(to.y)];
  checkMove(x - platform.x, y - platform.y);
  const swept = {
    x: Math.min(x, platform.x),
    y: Math.min(y, platform.y),
    w: platform.w + Math.abs(x - platform.x),
    h: platform.h + Math.abs(y - platform.y),
  };
  if (entire.tracks) for (const end of [platform, { ...platform, x, y }]) checkOnTrack(entire.tracks, index, end);
  const touched = widen(swept, 1);
  const near = bodies.filter((body) => overlaps(body, touched));
  // A body moves only while it touches the platform, and feels a few pixels around itself.
  const reach = near.reduce((most, { w, h }) => Math.max(most, w, h), 0) + 4;
  const level = near.length > 0 ? levelAround(entire, swept, reach) : entire;
  while (platform.x !== x || platform.y !== y) {
    const across = Math.abs(x - platform.x) >= Math.abs(y - platform.y);
    const [dx, dy] = across ? [Math.sign(x - platform.x), 0] : [0, Math.sign(y - platform.y)];
    const crushed = advance(level, platform, dx, dy, near);
    if (crushed.length > 0) return crushed;
  }
  return [];
}
