// The service of daily scores: its requests, and the games that it is for.
import { type } from "arktype";
import { refuseArgument } from "../../core/data";
import { checked, type Service, type Tables } from "../../hosting";
import { type GameToHost, uncheckedPayloads } from "../../room";
import { runLimitsOf } from "../../scores";
import type { Pool } from "../pool";
import { ScoreDesk, type ScoredGame } from "./desk";
import { ScoreQueue } from "./queue";
import { ScoreTables } from "./tables";

const whole = "0 <= number.integer <= 2147483647";
const ref = { game: "string <= 200", version: whole } as const;

const TICKET = type(ref);
const RUN = type({ ...ref, day: whole, ticket: /^[\w-]{1,64}$/, inputs: "unknown[]", checksum: "string <= 200" });
const BOARD = type({ ...ref, "day?": whole, "top?": "0 <= number.integer <= 100" });

/** Room in a request for all but the inputs. */
const ENVELOPE = 2000;

type Given = GameToHost & { readonly file?: string };

/** The games that have `scores`, by id. Throws if a server couldn't check the runs of one. */
export function scoredGames(games: readonly Given[]): Map<string, ScoredGame> {
  const scored = new Map<string, ScoredGame>();
  for (const { game, file } of games) {
    const definition = game["~definition"];
    const { id, scores } = definition;
    if (!scores) continue;
    const problems = uncheckedPayloads(definition.info().graph);
    if (!file) problems.push("Its runs are replayed in another process. Give the path of its folder or module.");
    if (scored.has(id)) problems.push("Another of `games` has the same id.");
    if (!file || problems.length > 0)
      refuseArgument(`The scores of "${id}" can't be kept:\n- ${problems.join("\n- ")}`);
    scored.set(id, { definition: { ...definition, scores }, file });
  }
  return scored;
}

/** The requests for the games that have `scores`. If none has, there are none, and no tables. */
export async function scoresService(tables: Tables, games: readonly Given[], pool: Pool): Promise<Service> {
  const scored = scoredGames(games);
  if (scored.size === 0) return {};
  const kept = new ScoreTables(tables);
  await kept.migrate();
  const desk = new ScoreDesk(scored, kept, new ScoreQueue(pool));
  const size = Math.max(...[...scored.values()].map(({ definition }) => runLimitsOf(definition.scores).size));
  return {
    "score-ticket": { answer: (asker, body) => desk.ticket(asker, checked(TICKET, body)) },
    "score-run": { size: size + ENVELOPE, answer: (asker, body) => desk.run(asker, checked(RUN, body)) },
    "score-board": { answer: (asker, body) => desk.board(asker, checked(BOARD, body)) },
    "score-name": { answer: (asker) => desk.rename(asker) },
  };
}
