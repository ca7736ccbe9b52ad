// What a game must pass before it is built: it plays the same twice, keeps its secrets, and opens its old saves.
import { messageOf } from "../../core/data";
import { hasSecrets } from "../../verify/kept-files";
import { askChild, NO_REPLY } from "../ask-child";
import { loadGame, shellFolder } from "../game-folder";
import type { Finding } from "../verify/finding";
import { describeUnchecked, playTwice } from "../verify/play-twice";
import { judgeSaves, type Verdict } from "./saves";

/** The verdict on one game, and where it is in the folder that is built: `""` or `"shell"`. */
export type Checked = Verdict & { readonly within: string };

/** The milliseconds that a draft gives the leak check. A release plays all of its moves, however slow the machine. */
const DRAFT_TIME = 8000;
/** A leak check that makes no progress for this many milliseconds has hung. */
const STALLED = 60_000;

/** Why the game in a folder doesn't load, or its graph doesn't compile, if so. */
export async function graphProblem(folder: string): Promise<Extract<Verdict, { ok: false }> | undefined> {
  try {
    (await loadGame(folder))["~definition"].info();
    return undefined;
  } catch (error) {
    return { ok: false, problems: messageOf(error) };
  }
}

async function lookForLeaks(folder: string, signal: AbortSignal, draft: boolean): Promise<Finding | undefined> {
  // The build itself reports a game that doesn't load.
  const hides = await loadGame(folder)
    .then(hasSecrets)
    .catch(() => false);
  if (!hides) return undefined;
  const options = draft ? { args: [`${DRAFT_TIME}`] } : { args: ["Infinity"], patience: STALLED };
  return (
    (await askChild<Finding>("build/leaks-child.ts", folder, signal, options)) ?? {
      status: "gave-up",
      message: NO_REPLY,
    }
  );
}

async function checkGame(folder: string, signal: AbortSignal, draft: boolean): Promise<Verdict> {
  const judging = judgeSaves(folder, signal);
  const played = await playTwice(folder, signal);
  if (played.status === "differs") return { ok: false, problems: played.message };
  const leaks = signal.aborted ? undefined : await lookForLeaks(folder, signal, draft);
  if (leaks?.status === "failed") return { ok: false, problems: leaks.message };
  const unfinished = leaks?.status === "gave-up" ? [`The check for leaks didn't finish. ${leaks.message}`] : [];
  if (unfinished.length > 0 && !draft)
    return { ok: false, problems: `${unfinished[0]}\nA build that players won't get can do without it: add --draft.` };
  const saves = await judging;
  if (!saves.ok) return saves;
  const notes = [
    ...(played.status === "unchecked" ? [describeUnchecked(played.message)] : []),
    ...unfinished,
    ...(leaks?.warnings ?? []).map((warning) => `The check for leaks warns: ${warning}`),
    ...saves.notes,
  ];
  return { ...saves, notes };
}

/** Checks the game in a folder, and its shell if it has one. It writes nothing. `signal` abandons the work. */
export async function checkGames(folder: string, signal: AbortSignal, draft = false): Promise<Checked[]> {
  const own = { ...(await checkGame(folder, signal, draft)), within: "" };
  const shell = shellFolder(folder);
  if (!shell || !own.ok) return [own];
  const verdict = await checkGame(shell, signal, draft);
  const told = (text: string): string => `In shell/: ${text}`;
  const said = verdict.ok
    ? { ...verdict, notes: verdict.notes.map(told) }
    : { ...verdict, problems: told(verdict.problems) };
  return [own, { ...said, within: "shell" }];
}
