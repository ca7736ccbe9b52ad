// Worlds that a seat can't tell from the real one. A bot only ever thinks about these.
import type { Game } from "../../app/game";
import { copyJson, quoteAll, refuseArgument, type Stream } from "../../core/data";
import type { Graph, World } from "../../core/graph";
import { secretsOf, valuesAt } from "../../core/match";
import { hidesLists } from "./redeal";
import type { BotRules, Deal } from "./rules";

function redeal(rng: Stream, piles: unknown[][]): void {
  // Sorting first forgets where each item really lay.
  const sorted = piles
    .flat()
    .map((item) => ({ item, text: JSON.stringify(item) }))
    .sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0));
  const pool = rng.shuffle(sorted);
  for (const pile of piles) for (let i = 0; i < pile.length; i++) pile[i] = pool.pop()?.item;
}

/** `world` as the `hidden` rule changes it, with no inbox, and with all future draws seeded afresh. */
export function imagine<G extends Game>(world: World, seat: string, { hidden }: BotRules<G>, rng: Stream): World {
  let guess = world;
  if (hidden) {
    const [player, session, position] = [copyJson(world.player), copyJson(world.session), copyJson(world.position)];
    const deal = {
      player,
      session,
      seat,
      rng,
      input: position.input,
      redeal: (...piles: unknown[][]) => redeal(rng, piles),
    };
    hidden(deal as Deal<G>); // The roots are this game's.
    guess = { ...world, player, session, position };
  }
  return { ...guess, seed: rng.int(2 ** 32), streams: {}, inbox: [], once: undefined };
}

/** Refuses a game with seats that hasn't said what is secret. */
export function checkSecretsGiven({ match }: Graph): void {
  if (match.seats && !match.secrets)
    refuseArgument(
      "Bots can't play a game with `seats` until it says what is hidden. Give defineGame `secrets`, or `secrets: {}` if all is open.",
    );
}

/** Refuses to go on if there are hidden values at `paths` that no guess would fill. */
export function checkGuessed<G extends Game>(paths: readonly string[], { hidden }: BotRules<G>): void {
  if (paths.length > 0 && !hidden)
    refuseArgument(
      `This bot can't guess ${quoteAll(paths)}: only the hidden items of lists that random play fills are dealt afresh. Give it a \`hidden\` rule that fills in the rest, or \`guesses: false\` if it reads only \`seen\`.`,
    );
}

/** The secrets that are no items of a list, as far as a new game's state shows. */
export function undealtSecrets({ match }: Graph): string[] {
  const roots = { player: match.initial?.player ?? null, session: match.initial?.session ?? null };
  const isUndealt = ({ steps }: { readonly steps: readonly string[] }): boolean =>
    !/^(\*|\d+)$/.test(steps.at(-1) ?? "") ||
    valuesAt(roots, steps.slice(0, -1)).some(([, parent]) => parent !== null && !Array.isArray(parent));
  return secretsOf(match).flatMap((secret) => (isUndealt(secret) || hidesLists(match, secret) ? secret.path : []));
}
