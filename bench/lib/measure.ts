// Times several ways of doing one job, side by side, and checks that they reach the same result.

/** One way of doing the job, set up and ready. */
export interface Contender {
  /** Does the job `times` more times. It may return the milliseconds to count, to leave its own set-up out. */
  run(times: number): unknown;
  /** What it has reached. It is compared, as JSON, after the same number of jobs on every side. */
  result(): unknown;
  stop?(): unknown;
}

/** Makers of contenders by name. The first is ours. */
export type Contenders = Readonly<Record<string, () => Contender | Promise<Contender>>>;

/** How long to measure for. */
export interface Effort {
  /** The results are compared after this many jobs. */
  readonly checkAfter?: number;
  readonly rounds?: number;
  readonly roundMs?: number;
}

/** The milliseconds of CPU that this process has used, which other work on the machine doesn't add to. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function time(contender: Contender, times: number): Promise<number> {
  const start = performance.now();
  const own = await contender.run(times);
  return typeof own === "number" ? own : performance.now() - start;
}

/** Warms a contender up, and finds how many jobs fill a round. */
async function calibrate(contender: Contender, roundMs: number): Promise<number> {
  let times = 1;
  for (let took = await time(contender, times); took < roundMs; took = await time(contender, times)) {
    times = Math.ceil(times * Math.min(4, (1.2 * roundMs) / Math.max(took, 0.01)));
  }
  return times;
}

/** A time in milliseconds, in the unit that suits it. */
export function formatTime(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** A peer's cost divided by ours, in bold if we lose. */
export function formatRatio(theirs: number, ours: number): string {
  const ratio = Number((theirs / ours).toPrecision(2));
  return ratio < 1 ? `**${ratio}x**` : `${ratio}x`;
}

/** The cells of a comparison: the first cost, which is ours, and then each peer's as a ratio to it. */
export function cellsOf([ours = Number.NaN, ...peers]: readonly number[], format = formatTime): string[] {
  return [format(ours), ...peers.map((theirs) => formatRatio(theirs, ours))];
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Prints a Markdown table, in the form that docs/performance.md has. */
export function printTable(title: string, head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

/** Each contender's time for one job: the median of rounds that take turns. */
export async function measure(
  title: string,
  contenders: Contenders,
  { checkAfter = 50, rounds = 7, roundMs = 100 }: Effort = {},
): Promise<number[]> {
  const sides: { name: string; contender: Contender; times: number; samples: number[] }[] = [];
  let expected: string | undefined;
  for (const [name, make] of Object.entries(contenders)) {
    const contender = await make();
    await contender.run(checkAfter);
    const result = JSON.stringify(await contender.result());
    expected ??= result;
    if (result !== expected) throw new Error(`${title}: "${name}" reached another result than the first contender.`);
    sides.push({ name, contender, times: await calibrate(contender, roundMs), samples: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { contender, times, samples } of sides) {
      Bun.gc(true);
      samples.push((await time(contender, times)) / times);
    }
  }
  for (const { contender } of sides) await contender.stop?.();
  return sides.map(({ samples }) => median(samples));
}
