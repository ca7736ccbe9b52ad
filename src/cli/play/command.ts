// `restpoint play`.
import type { Command } from "commander";
import { folderArgument, parseSeed } from "../arguments";
import { conclude } from "../terminal";
import type { PlayFlags } from "./run";
import { TYPING } from "./typing";

const MORE = `
In a terminal, type:
${TYPING}

When piped, it prints the state and the legal answers as one line of JSON, and another for each line that it reads:
  {"intent":"buy","payload":2}  {"advance":500}  {"wait":true}  {"ticks":30,"input":["left"]}  {"post":{"type":"x"}}
In a game with seats, an answer may name one: {"intent":"buy","payload":2,"seat":"ann"}
A bad line gets {"error":{"code","message"}}, and play goes on. Exits with 1 if a node failed.`;

/** Adds `play`. */
export function addPlay(program: Command): void {
  program
    .command("play")
    .summary("play in the terminal, or from a script")
    .description(
      "Play a game from its legal answers, on a clock that moves only when you say. Only --save keeps the game.",
    )
    .addArgument(folderArgument())
    .option("--seed <n>", "the seed of a new game", parseSeed, 0)
    .option("--seat <name>", "see only what this seat sees, and answer as it unless a move names another")
    .option("--playing <seats>", "the seats of a new match, with commas between (default: all)", (list) =>
      list.split(","),
    )
    .option("--setup <json>", "the host's choices for a new match")
    .option("--load <file>", "go on from an exported save, which is only read")
    .option("--save <file>", "keep a save of where play ends, for --load or saves/; a new game never replaces one")
    .option("--record <file>", "keep a recording for replay")
    .option("--json", "speak JSON lines even in a terminal")
    .addHelpText("after", MORE)
    .action((folder: string, flags: PlayFlags) => conclude(async () => (await import("./run")).play(folder, flags)));
}
