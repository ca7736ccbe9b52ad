// `restpoint verify`.
import { type Command, Option } from "commander";
import { folderArgument, parseSeconds, parseSeed, whole } from "../arguments";
import { conclude } from "../terminal";
import { KINDS } from "./kinds";
import type { VerifyFlags } from "./run";

const MORE = `
A verify.ts beside game.ts adds an invariant, stand-ins for effects, proofs and golden routes:
  export default defineChecks(game, { invariant: ({ player }) => player.coins >= 0 });

Exits with 0 if all is well, 1 if a check fails or gives up, and 2 if it can't run.`;

/** Adds `verify`. */
export function addVerify(program: Command): void {
  program
    .command("verify")
    .summary("check the graph, fuzz, and run replays, saves and proofs")
    .description(
      "Check a game's graph, fuzz it, test its determinism, look for leaks of its secrets, play replays/ and saves/, check its messages, and run its proofs. A shell/ is checked too.",
    )
    .addArgument(folderArgument())
    .addOption(new Option("--only <kinds...>", "run only these checks").choices(KINDS))
    .option("--runs <n>", "games for the fuzzer to play (default: 100)", whole(1, 10_000_000))
    .option("--moves <n>", "moves in each fuzzed game (default: 100)", whole(1, 10_000_000))
    .option("--seed <n>", "the first fuzzed game's seed (default: 0)", parseSeed)
    .option("--seconds <s>", "the time after which one check gives up", parseSeconds, 60)
    .option("--update", "record the routes of verify.ts in replays/ afresh")
    .option("--failures <folder>", "where a failure's recording goes (default: failures/ in the game's folder)")
    .option("--json", "print the result as JSON")
    .addHelpText("after", MORE)
    .action((folder: string, flags: VerifyFlags) =>
      conclude(async () => (await import("./run")).verify(folder, flags)),
    );
}
