// Prints a soak's samples, and judges whether any figure grows.

/** One interval's figures, by the heading of their column. */
export type Sample = Readonly<Record<string, number>>;

/** For each judged column, the factor by which it may rise before that counts as growth. */
export type Allowed = Readonly<Record<string, number>>;

/** How many intervals a soak has. The first third of them is warm-up. */
export const INTERVALS = 12;

/** The positive number that the script was given, or `usual`. */
export function amountGiven(unit: string, usual: number): number {
  const amount = Number(Bun.argv[2] ?? usual);
  if (amount > 0 && Number.isFinite(amount)) return amount;
  console.error(`"${Bun.argv[2]}" is not a number of ${unit}. The default is ${usual}.`);
  process.exit(2);
}

/**
 * Prints the table, and fails the process if the last third is above the middle third. Logs fill and are cut back,
 * and a busy machine only adds time, so each third is judged by its lowest sample.
 */
export function report(title: string, samples: readonly Sample[], allowed: Allowed): void {
  console.log(`\n${title}`);
  console.table(samples.map((row) => Object.fromEntries(Object.entries(row).map(([k, v]) => [k, +v.toFixed(2)]))));
  const third = Math.floor(samples.length / 3);
  for (const [column, factor] of Object.entries(allowed)) {
    const lowest = (rows: readonly Sample[]): number => Math.min(...rows.map((row) => row[column] ?? Number.NaN));
    const [before, after] = [lowest(samples.slice(third, -third)), lowest(samples.slice(-third))];
    const flat = after <= before * factor;
    console.log(
      `${flat ? "flat " : "GROWS"} ${column}: ${+before.toFixed(2)} to ${+after.toFixed(2)} (may be x${factor})`,
    );
    if (!flat) process.exitCode = 1;
  }
}
