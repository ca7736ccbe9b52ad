// Checks the golden replays and the shipped saves in a game's folder.
import { join, relative } from "node:path";
import { messageOf, RestpointError } from "../../core/data";
import { assertGolden, type Checks, checkSaves } from "../../verify";
import { filesIn } from "../game-folder";
import { adviceOn, lacksStandIn } from "../saves-advice";
import { counted } from "../terminal";
import { standIns } from "../user-files";
import { type Check, type Finding, type PlayOn, skipped, type Work } from "./finding";

/** A check for each recording in `replays/`, and for each route that should have one. */
export function replayChecks(checks: Checks, folder: string, update: boolean): Check[] {
  const routes = new Map(Object.entries(checks.replays ?? {}).map(([name, route]) => [`${name}.json`, route]));
  const names = [...new Set([...routes.keys(), ...filesIn(join(folder, "replays"))])];
  if (names.length === 0) return [skipped("replays", "There is nothing in replays/.")];
  async function play(name: string, work: Work): Promise<Finding> {
    const route = routes.get(name);
    const options = { ...standIns(checks), ...work, ...(route && { route, update }) };
    await assertGolden(checks.game, join(folder, "replays", name), options).catch((error) => {
      if (!(error instanceof RestpointError)) throw error;
      const advice = route ? "run again with --update" : "delete the file, or give it a route in verify.ts";
      throw new RestpointError(error.code, messageOf(error).replace(/run again with RESTPOINT_UPDATE.*`/, advice));
    });
    return { status: "passed", message: route && update ? "Recorded afresh." : "It plays as recorded." };
  }
  return names.map((name) => ({ name: `replays/${name}`, run: (work) => play(name, work) }));
}

/** A check for each save in `saves/`. They are played together, as the first is asked for. */
export function saveChecks(checks: Checks, folder: string): Check[] {
  const { game, invariant, actions = [] } = checks;
  const names = filesIn(join(folder, "saves"));
  if (names.length === 0)
    return [
      skipped("saves", `There is nothing in ${join(relative(".", folder), "saves")}/. A build keeps some there.`),
    ];
  let report: ReturnType<typeof checkSaves> | undefined;
  async function open(name: string, work: Work, playOn?: PlayOn): Promise<Finding> {
    const options = { ...standIns(checks), ...work, ...playOn, actions, ...(invariant && { invariant }) };
    report ??= checkSaves(game, join(folder, "saves"), options);
    const save = (await report).saves.find(({ file }) => file === name);
    const warnings = (save?.warnings ?? []).map((warning) => `\nWarning: ${warning}`).join("");
    if (save?.ok)
      return { status: "passed", message: `It opens, and plays ${counted(save.moves, "move")}.${warnings}` };
    if (!save) return { status: "failed", message: "The file has gone." };
    const message = [save.message, ...(save.reason || lacksStandIn(save) ? [] : adviceOn([save]))].join("\n");
    return { status: save.reason ? "gave-up" : "failed", message, recording: save.recording };
  }
  return names.map((name) => ({ name: `saves/${name}`, run: (work, playOn) => open(name, work, playOn) }));
}
