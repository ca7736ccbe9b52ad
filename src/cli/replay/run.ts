// Plays a recording's file, and reports what went wrong in it.
import type { FlowError, Recording } from "../../../plugins/flow";
import type { App } from "../../app/types";
import { hasCode, messageOf } from "../../core/data";
import { type Checks, filmstrip, replay } from "../../verify";
import { writeOutput } from "../output-files";
import { stateLines } from "../play/state";
import { brief, counted, remark, say, withProgress } from "../terminal";
import { loadChecks, readInput, standIns } from "../user-files";

/** The options of `replay`. */
export interface ReplayFlags {
  readonly filmstrip?: string;
  readonly panels: number;
  readonly steps?: boolean;
  readonly json?: boolean;
}

interface Problem {
  readonly kind: "node" | "invariant" | "differs";
  readonly step: number;
  readonly message: string;
}

async function watch(checks: Checks, text: string, show: (text: string) => void) {
  const steps: { kind: string; name: unknown; payload: unknown; seat: string | undefined; path: string }[] = [];
  const problems: Problem[] = [];
  const seen = new WeakSet<object>();
  let recorded: Recording["steps"] | undefined;
  function inspect(app: App, step: number): void {
    for (const entry of app.log.trace()) {
      if (entry.event !== "flow:error" || seen.has(entry)) continue;
      seen.add(entry);
      const { path, error, retry } = entry.data as FlowError; // As the flow plugin logs it.
      if (!retry) problems.push({ kind: "node", step, message: `Node "${path}" failed: ${messageOf(error)}` });
    }
    // An undo isn't over until its kept keys are back.
    if (recorded?.[step]?.kind === "keep" || problems.some(({ kind }) => kind === "invariant")) return;
    const message = checks.invariant && app.flow.at && checks["~breach"](app);
    if (message) problems.push({ kind: "invariant", step, message: `The invariant broke: ${message}` });
  }
  function each(app: App, index: number): void {
    recorded ??= JSON.parse(text.trim()).steps; // `replay` has checked the file by now.
    const { kind = "", name, payload, seat } = recorded?.[index] ?? {};
    steps.push({ kind, name, payload, seat, path: app.state.path });
    if (index % 200 === 199) show(`replay: step ${index + 1} of ${recorded?.length}`);
    inspect(app, index + 1);
  }
  try {
    const app = await replay(checks.game, text, { each });
    if (steps.length === 0) inspect(app, 0);
    const end = { ...app.state, hash: app.hash(), result: app.model.world.result };
    await app.stop();
    return { steps, problems, end };
  } catch (error) {
    if (!hasCode(error, "replay-differs")) throw error;
    problems.push({ kind: "differs", step: steps.length + 1, message: messageOf(error) });
    return { steps, problems, end: null };
  }
}

/** Replays a file, and says whether it played as recorded with nothing going wrong. */
export async function replayFile(file: string, folder: string, flags: ReplayFlags): Promise<boolean> {
  const [text, checks] = [await readInput(file), await loadChecks(folder)];
  const { steps, problems, end } = await withProgress((show) => watch(checks, text, show));
  const ok = problems.length === 0;
  if (flags.json) say(JSON.stringify({ ok, problems, end, steps }));
  else {
    for (const [index, { kind, name = "", payload, seat, path }] of flags.steps ? steps.entries() : []) {
      const what = [kind, name, payload === undefined ? "" : brief(payload, 60), seat && `by ${seat}`]
        .filter(Boolean)
        .join(" ");
      say(`${String(index + 1).padStart(5)}  ${what} -> ${path}`);
    }
    for (const { kind, step, message } of problems) say(kind === "differs" ? message : `Step ${step}: ${message}`);
    if (end) say(`${counted(steps.length, "step")} played as recorded, to "${end.path}" with the hash ${end.hash}.`);
    if (end?.result !== undefined) say(`The match is over: ${brief(end.result, 300)}`);
    if (end) say(stateLines(end).join("\n"));
  }
  if (flags.filmstrip && !end) remark("There is no filmstrip, because the recording no longer plays.");
  else if (flags.filmstrip) {
    const options = { ...standIns(checks), panels: flags.panels };
    const picture = /\.png$/i.test(flags.filmstrip)
      ? await filmstrip(checks.game, text, { ...options, format: "png" })
      : await filmstrip(checks.game, text, options);
    await writeOutput(flags.filmstrip, "filmstrip", picture);
    remark(`Wrote ${flags.filmstrip}.`);
  }
  return ok;
}
