// The leak check, as `verify` and `build` run and report it.
import { type Checks, findLeaks, type Leak } from "../../verify";
import { hasSecrets } from "../../verify/kept-files";
import { brief, counted } from "../terminal";
import { randomPlay } from "../user-files";
import type { Check } from "./finding";
import { describeStart } from "./play";

function describe(leak: Leak): string {
  const { message, advice, route, channel } = leak;
  const how = `${describeStart(leak)}, after ${counted(route.length, "move")}: ${brief(route, 400)}`;
  return [message, advice, ...(channel === "unmatched" ? [] : [how])].join("\n");
}

/** The check of a game's secrets, if it has any. */
export function leakChecks(checks: Checks, seed?: number): Check[] {
  const { runs: _runs, moves: _moves, actions: _actions, ...shared } = randomPlay(checks);
  const start = { ...shared, ...checks.leaks, ...(seed !== undefined && { seed }) };
  const run: Check["run"] = async (work) => {
    const report = await findLeaks(checks.game, { ...start, ...work });
    const [first] = report.leaks;
    if (first) {
      const { route, seed: own, playing, setup } = first;
      const recording = await checks["~record"](route, { ...start, seed: own, setup, ...(playing && { playing }) });
      return { status: "failed", message: report.leaks.map(describe).join("\n\n"), recording };
    }
    const played = `${counted(report.moves, "move")} in ${counted(report.runs, "game")}`;
    if (report.reason) return { status: "gave-up", message: `${report.reason} It had played ${played}.` };
    const { twins, warnings } = report;
    return { status: "passed", message: `None in ${played}, against ${counted(twins, "twin")}.`, warnings };
  };
  return hasSecrets(checks.game) ? [{ name: "leaks", run }] : [];
}
