// Runs the checks of `restpoint verify` one by one, and reports each as it ends.
import { join } from "node:path";
import { hasCode, messageOf } from "../../core/data";
import type { Checks } from "../../verify";
import { findModule, shellFolder } from "../game-folder";
import { writeOutput } from "../output-files";
import { counted, say, withProgress } from "../terminal";
import { loadChecks } from "../user-files";
import { describeAssumptions } from "./assumptions";
import { replayChecks, saveChecks } from "./files";
import type { Check, Finding, Work } from "./finding";
import { KINDS } from "./kinds";
import { leakChecks } from "./leaks";
import { determinismCheck, type FuzzFlags, fuzzCheck, graphCheck } from "./play";
import { proofChecks } from "./proofs";
import { wordsCheck } from "./words";

/** The options of `verify`. */
export interface VerifyFlags extends FuzzFlags {
  readonly only?: readonly (typeof KINDS)[number][];
  readonly seconds: number;
  readonly update?: boolean;
  readonly failures?: string;
  readonly json?: boolean;
}

/** A finding as it is reported: its recording is now a file. */
type Result = Omit<Finding, "recording"> & { readonly name: string; readonly ms: number; readonly recording?: string };

const LABELS = { passed: "ok", failed: "FAILED", "gave-up": "GAVE UP", skipped: "skipped" };
const MARGIN = 9;
const STAND_IN = "Give it one under `effects` in a verify.ts.";

function plan(checks: Checks, folder: string, flags: VerifyFlags): Check[] {
  const byKind = {
    graph: () => [graphCheck(checks)],
    fuzz: () => [fuzzCheck(checks, flags)],
    determinism: () => [determinismCheck(checks, flags)],
    leaks: () => leakChecks(checks, flags.seed),
    replays: () => replayChecks(checks, folder, flags.update === true),
    saves: () => saveChecks(checks, folder),
    words: () => [wordsCheck(checks)],
    proofs: () => proofChecks(checks),
  };
  return KINDS.filter((kind) => kind === "graph" || (flags.only ?? KINDS).includes(kind)).flatMap((kind) =>
    byKind[kind](),
  );
}

async function attempt({ name, run }: Check, seconds: number, hasFile: boolean): Promise<Finding> {
  // A game needs no verify.ts, so without one, an effect with a result fails and play goes on.
  const failed = new Set<string>();
  const playOn = hasFile ? {} : { "~noStandIn": (kind: string) => void failed.add(kind) };
  const { warnings = [], ...finding } = await withProgress((show) => {
    const onProgress: Work["onProgress"] = (done) => {
      const count = "states" in done ? counted(done.states, "state") : counted(done.moves, "move");
      show(`${name}: ${count} in ${Math.round(done.time / 1000)} s`);
    };
    return run({ limits: { time: seconds * 1000 }, onProgress }, playOn);
  }).catch((error): Finding => ({ status: hasCode(error, "limit") ? "gave-up" : "failed", message: messageOf(error) }));
  const [why = ""] = finding.message.split("\n");
  if (!hasFile && why.includes("has a result but no handler"))
    return { status: "gave-up", message: `The game can't start without a stand-in. ${STAND_IN}\n${why}` };
  const unplayed = [...failed].map(
    (kind) =>
      `Effect "${kind}" has no stand-in, so it failed each time, and play after a result is unchecked. ${STAND_IN}`,
  );
  const lines = [...warnings, ...unplayed].map((warning) => `Warning: ${warning}`);
  return { ...finding, message: [finding.message, ...lines].join("\n") };
}

function shellWord(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}

function describe({ name, status, message, assumes, recording }: Result, folder: string, width: number): string {
  const lines = message.split("\n");
  if (assumes) lines.push(describeAssumptions(assumes));
  if (recording) lines.push(`See it again: restpoint replay ${shellWord(recording)} ${shellWord(folder)}`);
  return `${LABELS[status].padEnd(MARGIN)}${name.padEnd(width)}  ${lines.join(`\n${" ".repeat(MARGIN + 2)}`)}`;
}

/** Runs the checks of one game, and prints each result. `prefix` goes before their names. */
async function verifyGame(folder: string, flags: VerifyFlags, prefix: string): Promise<Result[]> {
  const { failures = join(folder, "failures"), seconds, json } = flags;
  const checks = await loadChecks(folder).catch((error): Check => {
    // These are found as the game is defined, and are its faults rather than the command's.
    if (!hasCode(error, "bad-graph") && !hasCode(error, "bad-migrations")) throw error;
    return { name: "graph", run: () => Promise.reject(error) };
  });
  const planned = ("game" in checks ? plan(checks, folder, flags) : [checks]).map(({ name, run }) => ({
    name: prefix + name,
    run,
  }));
  const width = Math.max(...planned.map(({ name }) => name.length));
  const results: Result[] = [];
  for (const check of planned) {
    const began = process.uptime();
    const { recording, ...found } = await attempt(check, seconds, findModule(folder, "verify") !== undefined);
    const ms = Math.round((process.uptime() - began) * 1000);
    let file = join(
      failures,
      `${check.name
        .replace(/\.json$/, "")
        .replace(/\W+/g, "-")
        .slice(0, 100)}.json`,
    );
    if (results.some((other) => other.recording === file)) file = file.replace(/json$/, `${results.length}.json`);
    if (recording) await writeOutput(file, "recording", JSON.stringify(recording));
    const result = { name: check.name, ...found, ms, ...(recording && { recording: file }) };
    results.push(result);
    if (!json) say(describe(result, folder, width));
    // Nothing can be played on a broken graph.
    if (check === planned[0] && found.status !== "passed") break;
  }
  return results;
}

/** Verifies the game in a folder, and its shell if it has one, and says whether all is well. */
export async function verify(folder: string, flags: VerifyFlags): Promise<boolean> {
  const { json } = flags;
  const shell = shellFolder(folder);
  const results = await verifyGame(folder, flags, "");
  if (shell) results.push(...(await verifyGame(shell, flags, "shell: ")));
  const ok = results.every(({ status }) => status === "passed" || status === "skipped");
  const tally = Object.entries(Object.groupBy(results, ({ status }) => status.replace("-", " ")));
  const counts = tally.map(([status, group]) => `${group?.length} ${status}`).join(", ");
  const time = (results.reduce((sum, { ms }) => sum + ms, 0) / 1000).toFixed(1);
  say(
    json ? JSON.stringify({ ok, checks: results }) : `\n${counted(results.length, "check")} in ${time} s: ${counts}.`,
  );
  return ok;
}
