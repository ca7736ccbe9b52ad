// Checks that a game's rules read nothing but their context: it plays, then replays, with the rules watched.
import type { Recording } from "../../plugins/flow";
import type { Game } from "../app/game";
import { checkCounts, hasCode, messageOf, RestpointError } from "../core/data";
import { Budget } from "./budget";
import { type PlayOptions, Trial } from "./fuzz/trial";
import { knownDifference, OUTSIDE_STATE } from "./known-difference";
import { replay } from "./replay";
import { type BodyRun, Watcher } from "./saves/watcher";

/** The play between two reloads. */
interface Stretch {
  readonly recording: Recording;
  readonly bodies: readonly BodyRun[];
}

/** How a stretch goes differently the second time, if it does. */
async function differs<G extends Game>(
  watcher: Watcher<G>,
  { recording, bodies }: Stretch,
): Promise<string | undefined> {
  watcher.bodies.length = 0;
  try {
    await (await replay(watcher.game, recording)).stop();
    return undefined;
  } catch (error) {
    if (!hasCode(error, "replay-differs")) throw error;
    const first = watcher.bodies.find(({ result }, index) => result !== bodies[index]?.result);
    const who = first ? `Node "${first.node}"` : "The game";
    return `${who} gave two results for the same play, so it reads something outside the state. ${OUTSIDE_STATE} ${messageOf(error)}`;
  }
}

/** Throws `not-deterministic`, naming the node, if random play meets randomness, a real clock or module-level state. */
export async function assertDeterministic<G extends Game>(
  game: G,
  options: Omit<PlayOptions<G>, "invariant"> = {},
): Promise<void> {
  const { runs = 10, moves = 60, seed = 0 } = options;
  checkCounts({ runs, moves });
  const budget = new Budget("moves", options);
  const { graph } = game["~definition"].info();
  const watcher = new Watcher(game);
  const judge = (difference?: string): void => {
    const message = watcher.finding ?? difference;
    if (message) {
      graph.firstPlays.difference ??= message;
      throw new RestpointError("not-deterministic", message);
    }
    if (budget.reason)
      throw new RestpointError("limit", `The check for determinism ended early, because ${budget.reason}.`);
  };
  try {
    for (let run = 0, played = 0; run < runs; run++) {
      const stretches: Stretch[] = [];
      const trial = new Trial(watcher.game, { ...options, seed: seed + run }, budget);
      trial.onRecording = (recording) => stretches.push({ recording, bodies: watcher.bodies.splice(0) });
      watcher.bodies.length = 0;
      watcher.replaying = false;
      await trial.play(moves, played);
      played += trial.acts.length;
      judge();
      watcher.replaying = true;
      // Out of order, a variable that one node sets for a later one no longer holds what it did.
      for (const stretch of stretches.reverse()) judge(await budget.race(differs(watcher, stretch)));
      // Play can't get past such a node, so a pass would say nothing of the rest.
      if (trial.fault?.message.includes("has a result but no handler"))
        throw new RestpointError("no-handler", trial.fault.message);
    }
    judge(await budget.race(knownDifference(graph)));
  } finally {
    watcher.close();
  }
}
