// The loop of `restpoint play`: read a line, make its move, show where it led.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { App } from "../../app/types";
import { equalJson, messageOf, quoteAll, RestpointError, refuseArgument } from "../../core/data";
import { matchChoice } from "../../verify/kept-files";
import { checkOutput, keepCopy, writeOutput } from "../output-files";
import { openSave, readSave } from "../save/open";
import { say } from "../terminal";
import { loadChecks, standIns } from "../user-files";
import { makeMove, type Position, positionOf } from "./moves";
import { moveOf, screenOf } from "./person";
import { TYPING } from "./typing";

/** The options of `play`. */
export interface PlayFlags {
  readonly seed: number;
  readonly seat?: string;
  readonly playing?: readonly string[];
  readonly setup?: string;
  readonly load?: string;
  readonly save?: string;
  readonly record?: string;
  readonly json?: boolean;
}

function parseJson(line: string, what = "The line"): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    return refuseArgument(`${what} is not JSON: ${messageOf(error)}`);
  }
}

/** Each move is a walk of one step, whose number would be noise. */
const explain = (error: unknown): string => messageOf(error).replace(/^Step 1 of 1/, "The move");

async function withScript(app: App, look: () => Position, seat?: string): Promise<void> {
  say(JSON.stringify(look()));
  for await (const given of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const line = given.trim(); // This drops a byte order mark too, which JSON.parse refuses.
    if (line === "") continue;
    try {
      await makeMove(app, parseJson(line), seat);
      say(JSON.stringify(look()));
    } catch (error) {
      const code = error instanceof RestpointError ? error.code : "bad-argument";
      // A failed node may have moved the game, so the position comes too.
      say(JSON.stringify({ error: { code, message: explain(error) }, ...look() }));
    }
  }
}

async function withPerson(app: App, look: () => Position, seat?: string): Promise<void> {
  let position = look();
  say(`Type a number, or :help.\n${screenOf(position)}`);
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: "> " });
  let open = true;
  lines.on("SIGINT", () => lines.close()).on("close", () => (open = false));
  lines.prompt();
  for await (const typed of lines) {
    const line = typed.trim();
    if (line === ":quit") break;
    if (line === ":help") say(TYPING);
    else if (line === ":state") say(JSON.stringify(position, null, 2));
    else if (line === "") say(screenOf(position));
    else {
      const before = position;
      let moved = true;
      try {
        await makeMove(app, moveOf(line, before), seat);
      } catch (error) {
        moved = false;
        say(explain(error));
      }
      position = look();
      if (moved || !equalJson(position, before)) say(screenOf(position, before));
    }
    if (open) lines.prompt();
  }
  lines.close();
}

function refuseOverlap(...names: (string | undefined)[]): void {
  const paths = names.flatMap((name) => (name ? [existsSync(name) ? realpathSync(name) : resolve(name)] : []));
  if (new Set(paths).size < paths.length) refuseArgument("Give --load, --save and --record each a file of its own.");
}

/** Plays until the input ends, and says whether no node failed. */
export async function play(folder: string, flags: PlayFlags): Promise<boolean> {
  const { seed, seat, playing, load, save, record, json } = flags;
  const setup = flags.setup === undefined ? undefined : parseJson(flags.setup, "--setup");
  if (load && (playing || setup !== undefined))
    refuseArgument("--playing and --setup are for a new match, and a save has its own.");
  refuseOverlap(load, save, record);
  const oldSave = save && (await checkOutput(save, "save")) ? save : undefined;
  const oldRecording = record && (await checkOutput(record, "recording")) ? record : undefined;
  if (oldSave && !load)
    refuseArgument(
      `"${save}" holds a save already, and a new game would replace it. Name another file, or go on from it with --load and save to another.`,
    );
  const checks = await loadChecks(folder);
  const app: App = load
    ? await openSave(checks, await readSave(load))
    : await checks.game.headless({ ...standIns(checks), seed, ...matchChoice({ playing, setup }) });
  async function keep(): Promise<void> {
    if (record) await writeOutput(record, "recording", JSON.stringify(app.recording()));
    if (save) await writeOutput(save, "save", app.model.store.export());
  }
  let ok = true;
  app.on("flow:error", ({ retry }) => {
    ok &&= retry;
  });
  try {
    const seats = app.model.world.match?.seats;
    if (seat !== undefined && !seats?.includes(seat))
      refuseArgument(
        seats
          ? `"${seat}" is no seat of this match. Those are ${quoteAll(seats)}.`
          : "--seat is for a game that has `seats`.",
      );
    // Play can't be made again, as a report can.
    for (const file of [oldSave, oldRecording]) if (file) await keepCopy(file);
    await keep(); // A file that can't be written is better found before play than after.
    const converse = process.stdin.isTTY && process.stdout.isTTY && !json ? withPerson : withScript;
    await converse(app, () => positionOf(app, checks.actions ?? [], seat), seat);
    await keep();
  } finally {
    await app.stop();
  }
  return ok;
}
