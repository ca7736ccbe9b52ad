// `restpoint simulate`.
import { type Command, Option } from "commander";
import { folderArgument, parseSeconds, parseSeed, whole } from "../arguments";
import { conclude } from "../terminal";
import type { SimulateFlags } from "./run";

const MORE = `
\`simulate\` in verify.ts says who plays, when a game is over, who won and what to measure.
Without it, a random bot plays until there is no move, for at most 1,000 moves.

Exits with 1 if a game fails or doesn't finish, or time runs out, and 2 if it can't run.`;

/** Adds `simulate`. */
export function addSimulate(program: Command): void {
  const format = new Option("--format <format>", "csv has a row for each game (default: by --out's ending, or table)");
  program
    .command("simulate")
    .summary("have bots play many games, and report the balance")
    .description("Have bots play many games, and write a table, CSV, or an HTML report with plots.")
    .addArgument(folderArgument())
    .option("--games <n>", "how many games to play", whole(1, 1_000_000), 1000)
    .option("--seed <n>", "the first game's seed", parseSeed, 0)
    .option("--workers <n>", "processes to play on, or 0 for this one (default: one a core)", whole(0, 64))
    .option("--seconds <s>", "the time after which it reports what it has", parseSeconds, 600)
    .addOption(format.choices(["table", "csv", "html", "json"]))
    .addOption(new Option("--json", "short for --format json").conflicts("format"))
    .option("-o, --out <file>", "write to this file")
    .addHelpText("after", MORE)
    .action((folder: string, flags: SimulateFlags) =>
      conclude(async () => (await import("./run")).simulateFolder(folder, flags)),
    );
}
