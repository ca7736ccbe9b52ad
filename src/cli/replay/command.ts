// `restpoint replay`.
import { type Command, InvalidArgumentError } from "commander";
import { folderArgument, whole } from "../arguments";
import { conclude } from "../terminal";
import type { ReplayFlags } from "./run";

function picture(file: string): string {
  if (/\.(svg|png)$/i.test(file)) return file;
  throw new InvalidArgumentError("Its name must end in .svg or .png.");
}

/** Adds `replay`. */
export function addReplay(program: Command): void {
  program
    .command("replay")
    .summary("play a recording, such as a player's bug report")
    .description("Play a recording on today's rules, and show what goes wrong in it and where it ends.")
    .argument("<file>", "the JSON of app.recording(), or a failure left by verify")
    .addArgument(folderArgument())
    .option("--steps", "list every step")
    .option("--filmstrip <file>", "draw the play as one .svg or .png picture", picture)
    .option("--panels <n>", "the most panels in the filmstrip", whole(2, 200), 24)
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nExits with 1 if play differs from the recording, a node fails or the invariant breaks, and 2 if it can't run.",
    )
    .action((file: string, folder: string, flags: ReplayFlags) =>
      conclude(async () => (await import("./run")).replayFile(file, folder, flags)),
    );
}
