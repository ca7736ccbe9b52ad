// The floe and the penguins, as lists of shapes. The sea is seen at a slant, so depth is squeezed by `TILT`.
import type { Geometry, Gradient, Paint } from "restpoint/scene";
import { BIRD, DASH_REST, FLOE, isDashing, lengthOf } from "./rules";
import type { Bird, Seat } from "./state";

export const TILT = 0.82;
/** The least that is in view. The style sheet has the same numbers, to place the name tags. */
export const VIEW = { width: 580, height: 480 };
/** How far from the middle a swimmer can be drawn and still be whole in view. */
export const SWIM = { x: VIEW.width / 2 - 35, y: VIEW.height / 2 - 37 };

/** Each seat's light, main and dark colours. */
export const COLORS: Readonly<Record<Seat, readonly [string, string, string]>> = {
  coral: ["#ffa392", "#ff5d5d", "#b02648"],
  gold: ["#ffeb9c", "#ffbf2e", "#c06f12"],
  mint: ["#9cf7c8", "#25cf8d", "#0b7d6c"],
  plum: ["#d9b8ff", "#a06bff", "#5833b8"],
};
const INK = "#10183a";
const BEAK = "#ff8a1f";

/** A shape and its paint. */
export type Mark = Geometry & Paint;

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
/** A fixed number from 0 to 1 for each whole number. */
const noise = (n: number): number => Math.abs(Math.sin(n * 12.9898 + 1) * 43758.5453) % 1;
const oval = (cx: number, cy: number, rx: number, ry: number, paint: Paint): Mark => ({
  kind: "ellipse",
  cx,
  cy,
  rx,
  ry,
  ...paint,
});
const shape = (points: number[], paint: Paint): Mark => ({ kind: "poly", points, closed: true, round: true, ...paint });
const line = (points: number[], stroke: string, strokeWidth: number, opacity = 1): Mark => ({
  kind: "poly",
  points,
  closed: false,
  round: true,
  stroke,
  strokeWidth,
  opacity,
});
const lit = (...colors: readonly string[]): Gradient => ({
  type: "radial",
  cx: 0.38,
  cy: 0.28,
  r: 0.8,
  stops: colors.map((color, index) => ({ color, offset: index / (colors.length - 1) })),
});

const CORNERS = 26;
const angleOf = (corner: number): number => ((corner + noise(corner) * 0.6) / CORNERS) * 2 * Math.PI;

/** The floe's ragged outline, `drop` lower down. */
const outline = (radius: number, drop: number): number[] =>
  count(CORNERS).flatMap((n) => {
    const reach = radius * (0.99 + noise(n + 40) * 0.04);
    return [Math.cos(angleOf(n)) * reach, Math.sin(angleOf(n)) * reach * TILT + drop];
  });

/** Wavelets, and scraps of ice that bob on them. */
export function sea(time: number): Mark[] {
  return count(70).flatMap((n) => {
    const x = (noise(n) - 0.5) * 1200 + Math.sin(time * 0.7 + n) * 7;
    const y = (noise(n + 99) - 0.5) * 1000;
    if (n % 5 > 0) {
      const d = `M${x} ${y}q6 5 12 0q6 5 12 0`;
      return {
        kind: "path",
        d,
        stroke: "#8fdcff",
        strokeWidth: 2,
        round: true,
        opacity: 0.16 + 0.1 * Math.sin(time + n * 2),
      };
    }
    return lengthOf(x, y / TILT) < FLOE + 50
      ? []
      : scrap(x, y + Math.sin(time * 1.3 + n) * 2, 8 + noise(n + 7) * 14, n, 0.55);
  });
}

function scrap(x: number, y: number, size: number, seed: number, opacity: number): Mark[] {
  const at = (drop: number) =>
    count(5).flatMap((n) => {
      const angle = n * 1.26 + seed + noise(n + seed) * 0.6;
      return [x + Math.cos(angle) * size, y + Math.sin(angle) * size * 0.7 + drop];
    });
  return [shape(at(size / 3), { fill: "#4c9fd6", opacity }), shape(at(0), { fill: "#dff4ff", opacity })];
}

/** The floe, with the pieces that have broken off it drifting away. */
export function floe(radius: number, time: number): Mark[] {
  const broken = count(60).flatMap((n) => {
    const from = FLOE - 2 - n * 3.6;
    const age = (from - radius) / 40;
    if (age <= 0 || age >= 1) return [];
    const [angle, reach] = [n * 2.4, from - 8 + age * 36];
    return scrap(Math.cos(angle) * reach, Math.sin(angle) * reach * TILT + 10, 19 - age * 10, n, 1 - age * age);
  });
  const ripples = [0, 0.5].map((phase) => {
    const age = (time * 0.3 + phase) % 1;
    return shape(outline(radius + 6 + age * 34, 16), { stroke: "#bfeeff", strokeWidth: 3, opacity: 0.4 * (1 - age) });
  });
  const cracks = count(9).map((n) => {
    const points = [0.98, 0.88, 0.8, 0.7].flatMap((share, bend) => {
      const angle = angleOf(n * 3) + (noise(n * 4 + bend) - 0.5) * 0.14;
      return [Math.cos(angle) * radius * share, Math.sin(angle) * radius * share * TILT];
    });
    return line(points.slice(0, n % 2 ? 6 : 8), "#8cc8ee", 1.6, 0.8);
  });
  const drifts = count(22).flatMap((n) => {
    const [x, y, size] = [(noise(n + 200) - 0.5) * 420, (noise(n + 300) - 0.5) * 420, 5 + noise(n) * 15];
    const opacity = Math.min(0.7, (radius - lengthOf(x, y) - size) / 20);
    return opacity > 0
      ? [
          oval(x, y * TILT + 2, size, size * 0.4, { fill: "#b9e0f8", opacity }),
          oval(x, y * TILT, size, size * 0.4, { fill: "#fff", opacity }),
        ]
      : [];
  });
  const ring = Math.min(62, radius * 0.6);
  return [
    shape(outline(radius * 0.96 + 10, 40), { fill: "#39b4e8", opacity: 0.2 }),
    ...ripples,
    ...broken,
    shape(outline(radius + 4, 20), { fill: "#d8f6ff", opacity: 0.75 }),
    shape(outline(radius, 17), { fill: "#3f8fd0" }),
    shape(outline(radius, 9), { fill: "#79c0ee" }),
    shape(outline(radius, 0), { gradient: lit("#ffffff", "#e3f5ff", "#b7e0fa"), stroke: "#fff", strokeWidth: 3 }),
    oval(0, 0, ring, ring * TILT, { stroke: "#a5d5f5", strokeWidth: 4, lineDash: [2, 11], round: true }),
    ...cracks,
    ...drifts,
  ];
}

/** What lies beneath a penguin, about its feet: its shadow, its aim, and a ring that fills as its dash comes back. */
export function footing({ seat, fx, fy, rest, sunk }: Bird): Mark[] {
  if (sunk > 0) {
    const age = Math.min(1, sunk / 45);
    const size = 20 + age * 44;
    return [
      oval(0, 8, size, size * 0.6, { stroke: "#fff", strokeWidth: 4, opacity: 1 - age }),
      oval(0, 8, 25, 11, { fill: "#bfeeff", opacity: 0.35 }),
    ];
  }
  const [, fill] = COLORS[seat];
  const reach = BIRD + 8;
  const ring = count(21).flatMap((n) => {
    const angle = Math.PI / 2 + (n / 20 - 0.5) * 2 * Math.PI * (1 - rest / DASH_REST);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach * TILT];
  });
  const ahead = (far: number, aside: number) => [fx * far - fy * aside, (fy * far + fx * aside) * TILT];
  return [
    oval(2, 5, BIRD, BIRD * 0.66, { fill: "#27619c", opacity: 0.28 }),
    line(ring, fill, 3.5, rest > 0 ? 0.4 : 1),
    shape([...ahead(reach + 15, 0), ...ahead(reach + 4, 8), ...ahead(reach + 4, -8)], {
      fill,
      opacity: rest > 0 ? 0.4 : 1,
    }),
  ];
}

/** Each seat has its own headgear, so that colour is not the only way to tell them apart. */
const HATS: Readonly<Record<Seat, readonly Mark[]>> = {
  coral: [
    { kind: "path", d: "M-15-32Q0-54 15-32Q0-37-15-32z", fill: "#fff", stroke: "#b02648", strokeWidth: 1.5 },
    oval(0, -46, 5, 5, { fill: "#b02648" }),
  ],
  gold: [
    { kind: "path", d: "M-5-36Q-15-44-13-50Q-4-47-2-41Q-3-52 2-55Q6-47 3-41Q8-48 15-47Q12-40 5-36z", fill: "#e0561a" },
  ],
  mint: [
    { kind: "path", d: "M-22-22C-20-48 20-48 22-22", stroke: INK, strokeWidth: 3 },
    oval(-23, -20, 6, 8, { fill: "#ff7fb0" }),
    oval(23, -20, 6, 8, { fill: "#ff7fb0" }),
  ],
  plum: [
    { kind: "rect", x: -10, y: -53, w: 20, h: 18, r: 3, fill: INK },
    { kind: "rect", x: -10, y: -42, w: 20, h: 4, fill: "#ffbf2e" },
    oval(0, -36, 16, 3.5, { fill: INK }),
  ],
};

/** A penguin, about its feet. `stride` swings from -1 to 1 as it walks. */
export function penguin(bird: Bird, stride: number, isGlad: boolean): Mark[] {
  const colors = COLORS[bird.seat];
  const [x, y] = [bird.fx * 7, bird.fy * 2.5];
  const wing = (side: number): Mark => {
    const lift = isGlad || bird.sunk > 0 ? -24 : isDashing(bird) ? -12 : stride * side * 4;
    const d = `M${side * 19}-21Q${side * 33} ${lift / 2 - 16} ${side * 32} ${lift - 2}Q${side * 24} ${lift / 3 - 2} ${side * 18}-7z`;
    return { kind: "path", d, fill: colors[2] };
  };
  const eye = (side: number): Mark[] => {
    const [cx, cy] = [x + side * 7, y - 21];
    if (isGlad) return [line([cx - 3, cy + 1, cx, cy - 2, cx + 3, cy + 1], INK, 2)];
    const brow = isDashing(bird) ? [line([cx - side * 4, cy - 3, cx + side * 4, cy - 7], INK, 2.4)] : [];
    return [oval(cx, cy, 2.9, 3.7, { fill: INK }), oval(cx - 0.8, cy - 1.3, 1.1, 1.1, { fill: "#fff" }), ...brow];
  };
  const body = [
    ...[-1, 1].flatMap((side) => [
      oval(side * 10 + x / 2, 9 + stride * side * 2.5, 8, 4.2, { fill: BEAK }),
      wing(side),
    ]),
    oval(0, -14, BIRD, BIRD + 1, { gradient: lit(...colors), stroke: colors[2], strokeWidth: 1.2 }),
    oval(x * 0.8, y - 5, 15.5, 13, { fill: "#fffaf0" }),
    ...[-1, 1].map((side) => oval(x + side * 6.5, y - 20, 8.5, 9.5, { fill: "#fffaf0" })),
    ...[-1, 1].flatMap(eye),
    shape([x * 1.2 - 5, y - 15.5, x * 1.2 + 5, y - 15.5, x * 1.7, y - 9], { fill: BEAK, stroke: BEAK, strokeWidth: 2 }),
    ...HATS[bird.seat],
  ];
  if (bird.sunk === 0) return body;
  const waterline = Math.max(-9, 14 - bird.sunk * 2);
  return body.map((mark) => ({ ...mark, clip: [-40, -60, 40, -60, 40, waterline, -40, waterline] }));
}
