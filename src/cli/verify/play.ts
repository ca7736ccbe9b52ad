// The checks that any game can have: its graph, the fuzzer and determinism.
import { assertDeterministic, type Checks, type FuzzResult, fuzz } from "../../verify";
import { brief, counted } from "../terminal";
import { randomPlay } from "../user-files";
import type { Check } from "./finding";

/** The options of `verify` that say which games are played. */
export interface FuzzFlags {
  readonly runs?: number;
  readonly moves?: number;
  readonly seed?: number;
}

/** Compiles the graph. */
export function graphCheck({ game }: Checks): Check {
  return {
    name: "graph",
    async run() {
      const { places, warnings } = game["~definition"].info().graph;
      const nodes = places.filter(({ kind }) => kind === "node");
      const lines = [`${counted(nodes.length, "node")}.`, ...warnings.map((warning) => `Warning: ${warning}`)];
      return { status: "passed", message: lines.join("\n") };
    },
  };
}

function playOptions(checks: Checks, { seed }: FuzzFlags) {
  return { ...randomPlay(checks), ...(seed !== undefined && { seed }) };
}

/** How a game of random play began. */
export function describeStart({ seed, playing, setup }: Pick<FuzzResult, "seed" | "playing" | "setup">): string {
  const parts = [
    `Seed ${seed}`,
    playing && `playing ${brief(playing)}`,
    setup !== undefined && `setup ${brief(setup)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Plays at random. */
export function fuzzCheck(checks: Checks, flags: FuzzFlags): Check {
  const { game, invariant } = checks;
  const { runs, moves } = flags;
  const given = { ...(invariant && { invariant }), ...(runs && { runs }), ...(moves && { moves }) };
  return {
    name: "fuzz",
    async run(work, playOn) {
      const found = await fuzz(game, { ...playOptions(checks, flags), ...given, ...work, ...playOn });
      const played = `${counted(found.moves, "move")} in ${counted(found.runs, "game")}`;
      if (found.reason) return { status: "gave-up", message: `${found.reason} It had played ${played}.` };
      if (found.ok) return { status: "passed", message: `${played}${invariant ? "" : ", with no invariant"}.` };
      const how = `${describeStart(found)}, after ${counted(found.acts?.length ?? 0, "move")}: ${brief(found.acts, 400)}`;
      return { status: "failed", message: `${found.message}\n${how}`, recording: found.recording };
    },
  };
}

/** Plays at random, with the rules watched. */
export function determinismCheck(checks: Checks, flags: FuzzFlags): Check {
  return {
    name: "determinism",
    async run(work, playOn) {
      await assertDeterministic(checks.game, {
        ...playOptions(checks, flags),
        runs: 10,
        moves: 60,
        ...work,
        ...playOn,
      });
      return { status: "passed", message: "The same play gives the same game." };
    },
  };
}
