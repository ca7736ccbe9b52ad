// The process that `judgeSaves` starts. It sends one verdict to its parent, which then ends it.
import { join } from "node:path";
import { messageOf } from "../../core/data";
import { defineChecks } from "../../verify";
import { checkSaveFiles, chooseSaves, type SaveFile, type SaveResult, surveyNewGames } from "../../verify/kept-files";
import { filesIn, loadGame } from "../game-folder";
import { adviceOn, lacksStandIn } from "../saves-advice";
import { counted } from "../terminal";
import { loadChecks, readInput, standIns } from "../user-files";
import type { Verdict } from "./saves";

/** For each save, in milliseconds, so that a folder which grows with each release doesn't run out of time. */
const TIME = 3000;

const fails = (result: SaveResult): boolean => !result.ok && !lacksStandIn(result);

/** One paragraph for each message, however many saves share it. */
function paragraphs(found: readonly (readonly [file: string, message: string])[]): string[] {
  return [...Map.groupBy(found, ([, message]) => message)].map(([message, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${counted(others.length, "other")}` : "";
    return `saves/${first?.[0]}${more}: ${message}`;
  });
}

async function judge(folder: string): Promise<Verdict> {
  // The build's other check reports a verify.ts that doesn't load.
  const checks = await loadChecks(folder).catch(async () => defineChecks(await loadGame(folder)));
  const { game, invariant, actions = [] } = checks;
  // A build needs no stand-ins: an effect without one fails, and play goes on.
  const options = { ...standIns(checks), "~noStandIn"() {}, actions, ...(invariant && { invariant }) };
  const survey = await surveyNewGames(game, options);
  const check = (files: readonly SaveFile[]) =>
    checkSaveFiles(game, files, options, { survey, mayFallBack: true, timeEach: TIME });

  const kept: SaveFile[] = [];
  for (const file of filesIn(join(folder, "saves")))
    kept.push({ file, text: await readInput(join(folder, "saves", file)) });
  const results = await check(kept);
  const failed = results.filter(fails);
  if (failed.length > 0) {
    const problems = paragraphs(failed.map(({ file, message = "" }) => [file, message]));
    return { ok: false, problems: [...problems, adviceOn(failed).join("\n")].join("\n\n").trim() };
  }
  const notes = paragraphs(results.flatMap(({ file, warnings = [] }) => warnings.map((each) => [file, each] as const)));

  // A save that fails today would stop the next build, though nothing had changed.
  const chosen = chooseSaves(game["~definition"].info(), survey, kept);
  const unfit = (await check(chosen)).filter(fails);
  const fresh = chosen.filter(({ file }) => !unfit.some((each) => each.file === file));
  if (unfit[0])
    notes.push(
      `${counted(unfit.length, "save")} of this build can't be kept. Run \`restpoint verify\`. ${unfit[0].message}`,
    );
  if (survey.saves.length === 0)
    notes.push("No saves were kept, because the bots reached no rest node. Run `restpoint verify`.");
  return { ok: true, notes, fresh };
}

setInterval(() => process.send?.("alive"), 1000);
process.send?.(
  await judge(process.argv[2] ?? ".").catch((error): Verdict => ({ ok: false, problems: messageOf(error) })),
);
