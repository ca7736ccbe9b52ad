// SVG path data as runs of straight lines, for bounds and for hit testing.

/** One subpath: x, y, x, y, ... */
export interface Run {
  readonly points: number[];
  closed: boolean;
}

const STEPS = 48;
const TURN = 2 * Math.PI;
/** Each command's arguments: an x, a y, another number, or a flag, which is one digit and needs no separator. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  ...{ M: "xy", L: "xy", H: "x", V: "y", Z: "" },
  ...{ C: "xyxyxy", S: "xyxy", Q: "xyxy", T: "xy", A: "nnnffxy" },
};

function addCurve(points: number[], xs: readonly number[], ys: readonly number[]): void {
  const at = ([p = 0, q = 0, r = 0, s]: readonly number[], t: number, u = 1 - t): number =>
    s === undefined ? u * u * p + 2 * u * t * q + t * t * r : u ** 3 * p + 3 * u * t * (u * q + t * r) + t ** 3 * s;
  for (let step = 1; step <= STEPS; step++) points.push(at(xs, step / STEPS), at(ys, step / STEPS));
}

// From the ends to the centre, as in appendix B of SVG 2.
function addArc(points: number[], x0: number, y0: number, values: readonly number[]): void {
  const [givenX = 0, givenY = 0, degrees = 0, large, sweep, x1 = 0, y1 = 0] = values;
  if (givenX !== 0 && givenY !== 0 && (x0 !== x1 || y0 !== y1)) {
    const cos = Math.cos((degrees * TURN) / 360);
    const sin = Math.sin((degrees * TURN) / 360);
    const px = (cos * (x0 - x1) + sin * (y0 - y1)) / 2;
    const py = (cos * (y0 - y1) - sin * (x0 - x1)) / 2;
    const grow = Math.max(1, Math.hypot(px / givenX, py / givenY));
    const [rx, ry] = [Math.abs(givenX) * grow, Math.abs(givenY) * grow];
    const [u, v] = [px / rx, py / ry];
    const k = (large === sweep ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (u * u + v * v) - 1));
    const start = Math.atan2(v + k * u, u - k * v);
    const clockwise = (Math.atan2(k * u - v, -u - k * v) - start + TURN) % TURN;
    const angle = sweep ? clockwise : clockwise - TURN;
    for (let step = 1; step < STEPS; step++) {
      const x = rx * (k * v + Math.cos(start + (angle * step) / STEPS));
      const y = ry * (Math.sin(start + (angle * step) / STEPS) - k * u);
      points.push(cos * x - sin * y + (x0 + x1) / 2, sin * x + cos * y + (y0 + y1) / 2);
    }
  }
  points.push(x1, y1);
}

/** The subpaths of `d`. As in a browser, the path ends at its first mistake. */
export function flatten(d: string): Run[] {
  const tokens = {
    letter: /[\s,]*([a-z])/iy,
    flag: /[\s,]*([01])/y,
    number: /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,
  };
  let index = 0;
  const read = (token: RegExp): string | undefined => {
    token.lastIndex = index;
    const found = token.exec(d)?.[1];
    if (found) index = token.lastIndex;
    return found;
  };
  const runs: Run[] = [];
  let [x, y, controlX, controlY] = [0, 0, 0, 0];
  let [implied, previous] = ["", ""];
  for (;;) {
    const letter = read(tokens.letter) ?? implied;
    const command = letter.toUpperCase();
    const kinds = ARGUMENTS[command];
    if (kinds === undefined) return runs;
    const values = [...kinds].map((kind) => {
      const origin = letter === command ? 0 : kind === "x" ? x : kind === "y" ? y : 0;
      return origin + Number(read(kind === "f" ? tokens.flag : tokens.number));
    });
    if (!values.every(Number.isFinite)) return runs;
    if (command === "M") runs.push({ points: [], closed: false });
    else if (runs.at(-1)?.closed) runs.push({ points: [x, y], closed: false });
    const run = runs.at(-1);
    if (!run) return runs;
    const { points } = run;
    if (command === "Z") run.closed = true;
    else if (command === "H") points.push(...values, y);
    else if (command === "V") points.push(x, ...values);
    else if (command === "A") addArc(points, x, y, values);
    else if (command === "M" || command === "L") points.push(...values);
    else {
      const mirrors = (command === "S" ? /[CS]/ : /[QT]/).test(previous);
      if (command === "S" || command === "T")
        values.unshift(mirrors ? 2 * x - controlX : x, mirrors ? 2 * y - controlY : y);
      addCurve(points, [x, ...values.filter((_, i) => i % 2 === 0)], [y, ...values.filter((_, i) => i % 2 === 1)]);
      [controlX = 0, controlY = 0] = values.slice(-4);
    }
    [x = 0, y = 0] = run.closed ? points : points.slice(-2);
    implied = command === "Z" ? "" : letter === "M" ? "L" : letter === "m" ? "l" : letter;
    previous = command;
  }
}
