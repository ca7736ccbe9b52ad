// Runs a folder's simulation, and writes its report.
import { resolve } from "node:path";
import { simulate } from "../../verify";
import { checkOutput, writeOutput } from "../output-files";
import { printable, remark, say, withProgress } from "../terminal";
import { loadChecks } from "../user-files";
import { toCsv } from "./csv";
import { toHtml } from "./html";
import { sightOf, toTable, troublesOf } from "./table";

/** The options of `simulate`. */
export interface SimulateFlags {
  readonly games: number;
  readonly seed: number;
  readonly workers?: number;
  readonly seconds: number;
  readonly format?: "table" | "csv" | "html" | "json";
  readonly json?: boolean;
  readonly out?: string;
}

/** Simulates the game in a folder, and says whether every game was played to its end. */
export async function simulateFolder(folder: string, flags: SimulateFlags): Promise<boolean> {
  const { games, seed, workers, seconds, out } = flags;
  if (out) await checkOutput(out, "report");
  const checks = await loadChecks(folder);
  checks.game["~definition"].info(); // A broken graph is reported once, rather than by each worker.
  if (!checks.simulate && !checks.game["~definition"].match.result)
    remark(
      "There is no `simulate` in verify.ts, so a random bot plays until there is no move. To say when a game ends, add `simulate: { finished }`.",
    );
  const result = await withProgress((show) =>
    simulate(new URL("./module.ts", import.meta.url), {
      ...{ games, seed, params: { folder: resolve(folder) }, limits: { time: seconds * 1000 } },
      ...(workers !== undefined && { workers }),
      onProgress: ({ games, total }) => show(`simulate: ${games} of ${total} games`),
    }),
  );
  const format = flags.json ? "json" : (flags.format ?? out?.toLowerCase().match(/\.(csv|html|json)$/)?.[1] ?? "table");
  const { id } = checks.game;
  const writers: Record<string, () => string> = {
    csv: () => toCsv(result),
    html: () => toHtml(id, result),
    json: () => JSON.stringify(result),
  };
  const text = writers[format]?.() ?? toTable(id, result);
  if (out) {
    await writeOutput(out, "report", `${printable(text)}\n`);
    remark(`Wrote ${out}.`);
  } else say(text);
  const troubles = troublesOf(result);
  if (out || format !== "table") for (const trouble of troubles) remark(trouble);
  if ((out || format === "csv") && result.sawEverything) remark(sightOf(result));
  return troubles.length === 0;
}
