// `restpoint build`
import { type Command, Option } from "commander";
import { folderArgument } from "../arguments";
import type { Failed, Released } from "./release";

/** The options that shape the files which our own bundler writes. */
const OUR_FILES = ["singleFile", "zip", "cloudflare", "offline"];

function report<Built extends Released>(
  result: Built | Failed,
  describe: (built: Built) => string,
  json: boolean,
): void {
  if (json) console.log(JSON.stringify(result));
  else if (result.ok) console.log(describe(result));
  else console.error(`The game doesn't build.\n\n${result.problems}`);
  if (!result.ok) process.exitCode = 1;
}

/** Adds the command that writes a game's `dist/`. */
export function addBuild(program: Command): void {
  program
    .command("build")
    .description("Check saves/, write a static dist/ that plays under any path, and keep saves of this build.")
    .addArgument(folderArgument())
    .option("--single-file", "write one HTML file that plays from disk")
    .option("--zip", "also pack the files in a ZIP, as itch.io takes it")
    .option("--cloudflare", "also write .cloudflare/, with a worker for the matches, as `wrangler deploy` takes it")
    .option("--no-offline", "write no service worker, and have players' browsers drop the one that they have")
    .option("--draft", "keep no saves, since players will never get this build")
    .addOption(
      new Option("--with <command>", 'let another bundler write the files, such as "vite build"').conflicts(OUR_FILES),
    )
    .option("--json", "print the result as JSON")
    .action(async (folder: string, { json = false, with: command, ...options }) => {
      if (command === undefined) {
        const { buildGame, describeBuild } = await import("./site");
        report(await buildGame(folder, options), describeBuild, json);
      } else {
        const { buildWith, describeRelease } = await import("./other-bundler");
        report(await buildWith(command, folder, { ...options, json }), describeRelease, json);
      }
    });
}
