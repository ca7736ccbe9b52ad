// The parts of a playing visual effect: particles, floating text, a flash and a shake.
import type { Stream } from "../../src/core/data";
import type { Point } from "../scene-tree";
import type { Overlay } from "./overlay";
import type { EffectOptions, Preset } from "./presets";
import { completeStyle, type ParticleStyle, within } from "./style";
import { Swarm } from "./swarm";
import type { Target } from "./targets";

/** One moving thing. */
export interface Part {
  /** Shows it at `age` seconds, `dt` after the last time, and says whether it has more to show. */
  show(age: number, dt: number): boolean;
  end?(): void;
}

/** What parts are made from. */
export interface Setting {
  readonly target: Target;
  readonly options: EffectOptions;
  readonly overlay: Overlay;
  readonly window: Window;
  readonly rng: Stream;
  calm(): boolean;
}

/** The most particles that one visual effect has alive. */
const MOST = 500;
/** The longest that any part, or a delay, may be set to last. */
export const LONGEST = 10;
const ORIGIN = { x: 0, y: 0 };
const GLOW = 150;
const OUTLINE = "#1d1626";

/** Refuses a preset whose numbers could not be played, or would never end. */
export function checkPreset({ bursts = [], trail, float, flash, shake }: Preset): void {
  for (const style of trail ? [...bursts, trail] : bursts)
    for (const life of [completeStyle(style).life].flat()) within("life", life, 0, LONGEST);
  for (const { count } of bursts) within("count", count, 0, MOST);
  if (trail) within("rate", trail.rate, 0);
  for (const part of [trail, float, flash, shake]) within("seconds", part?.seconds ?? 0, 0, LONGEST);
  const sizes = { size: float?.size, rise: float?.rise, opacity: flash?.opacity, amount: shake?.amount };
  for (const [name, value = 0] of Object.entries(sizes)) within(name, value);
}

/** The bursts and the trail. */
export function particlesPart({ bursts = [], trail }: Preset, setting: Setting): Part {
  const { target, options, window, overlay, rng, calm } = setting;
  const { color, scale = 1 } = options;
  const styled = (style: ParticleStyle) => completeStyle(color ? { ...style, colors: [color] } : style);
  const swarm = new Swarm(MOST, rng);
  const origin = target.pin();
  const poured = trail && { ...trail, ...styled(trail) };
  let from: Point = ORIGIN;
  for (const burst of bursts) swarm.add(burst.count, ORIGIN, styled(burst));
  return {
    show(age, dt) {
      if (calm()) return false;
      const { x, y } = origin();
      swarm.step(dt);
      const pouring = poured !== undefined && age < poured.seconds;
      if (pouring) {
        const now = target.spot();
        const at = { x: (now.x - x) / scale, y: (now.y - y) / scale };
        swarm.pour(poured.rate * dt, at, poured, from);
        from = at;
      }
      const frame = { x: 0, y: 0, w: window.innerWidth, h: window.innerHeight };
      const transform = { a: scale, b: 0, c: 0, d: scale, e: x, f: y };
      for (const speck of swarm.draw({ transform, frame, opacity: 1, layer: 0, z: 0 })) overlay.specks.push(speck);
      return pouring || swarm.count > 0;
    },
  };
}

/** Text that pops, rises and fades, `row` lines below any others there. Under reduced motion it only fades. */
export function floatPart(
  { float = {} }: Preset,
  { target, options, overlay, window, calm }: Setting,
  row: number,
): Part {
  const { color = "#ffe58a", size = 28, rise = 56, seconds = 1.1 } = float;
  const { scale = 1 } = options;
  const origin = target.pin();
  const box = overlay.box("rp-float");
  const line = size * scale;
  box.textContent = String(options.text);
  Object.assign(box.style, { color: options.color ?? color, fontSize: `${line}px`, fontWeight: "800", zIndex: "1" });
  Object.assign(box.style, { webkitTextStroke: `0.18em ${OUTLINE}`, paintOrder: "stroke" });
  const half = box.offsetWidth / 2;
  return {
    show(age) {
      if (age >= seconds) return false;
      const t = age / seconds;
      const { x, y } = origin();
      const lift = rise * scale * (calm() ? 0.5 : 1 - (1 - t) ** 3);
      // Text is kept whole at the edges, unless its target is out of sight.
      const seen = x >= 0 && x <= window.innerWidth && y >= 0;
      box.style.left = `${seen ? Math.max(half, Math.min(window.innerWidth - half, x)) : x}px`;
      box.style.top = `${seen ? Math.max(line * (0.6 + row), y - lift + row * line) : y}px`;
      box.style.scale = String(calm() ? 1 : 1 + 0.5 * Math.max(0, 1 - 7 * t) ** 2);
      box.style.opacity = String(Math.min(1, (1 - t) / 0.3));
      return true;
    },
    end: () => box.remove(),
  };
}

/** A wash over an element or the view, or a glow at a point, which dies away. */
export function flashPart({ flash = {} }: Preset, { target, options, overlay, calm }: Setting): Part {
  const { opacity = 0.55, seconds = 0.25 } = flash;
  const color = options.color ?? flash.color ?? "#fff";
  const glow = GLOW * (options.scale ?? 1);
  const box = overlay.box("rp-flash");
  box.style.backgroundColor = color;
  if (target.spot().w === 0) box.style.maskImage = "radial-gradient(closest-side,#000 25%,#0000)";
  else box.style.filter = "blur(6px)";
  return {
    show(age) {
      if (age >= seconds || calm()) return false;
      const { x, y, w, h } = target.spot();
      Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${w || glow}px`, height: `${h || glow}px` });
      box.style.opacity = String(opacity * (1 - age / seconds) ** 2);
      return true;
    },
    end: () => box.remove(),
  };
}

/** A shake that dies away. `undo` takes what puts the target back, which must be called before the next frame. */
export function shakePart({ shake = {} }: Preset, { target, options, calm }: Setting, undo: (() => void)[]): Part {
  const { amount = 9, seconds = 0.35 } = shake;
  return {
    show(age) {
      if (age >= seconds || calm()) return false;
      const reach = amount * (options.scale ?? 1) * (1 - age / seconds);
      undo.push(target.nudge(reach * Math.cos(age * 70), 0.4 * reach * Math.sin(age * 53)));
      return true;
    },
  };
}
