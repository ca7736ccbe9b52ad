// Says what an update has forgotten in one old save, and how to mend it.
import { upgrade } from "../../../plugins/model";
import type { Game } from "../../app/game";
import { isSchema, quoteAll } from "../../core/data";
import type { Graph, World } from "../../core/graph";
import { exposureOf } from "../../core/match";
import { Samples } from "../samples";
import { KEPT_NAME } from "./files";
import { missingFields } from "./missing-fields";
import { strandedValues } from "./stranded-values";
import type { Save, Survey } from "./survey";
import { watchSteps } from "./watched-upgrade";

/** A save with the name of its file. One that a build kept lists the types that had no taker even then, and the secrets' paths. */
export interface OldFile {
  readonly file: string;
  readonly save: Save & { readonly untaken?: readonly string[]; readonly secrets?: readonly string[] };
}

/** Each entry is a few sentences for the developer. */
export interface Review {
  readonly problems: string[];
  readonly warnings: string[];
  /** The save loses its place, and no step asked for that. */
  readonly reset: string | undefined;
}

/** The types of timer and event that some rest node takes. */
export function takenTypes({ rests }: Graph): Set<string> {
  return new Set([...rests.values()].flat().flatMap(({ events }) => [...events.keys()]));
}

/** The types of a world's timers and waiting events. */
export function pendingTypes({ timers, inbox }: World): string[] {
  return [...new Set([...timers, ...inbox].map(({ type }) => type))];
}

function inOrder(files: readonly OldFile[]): Save[] {
  const build = (file: string): number => Number(KEPT_NAME.exec(file)?.[1] ?? 0);
  return files
    .toSorted((a, b) => a.save.version - b.save.version || build(a.file) - build(b.file))
    .map(({ save }) => save);
}

/** Holds a save against what bots saw of today's game. Throws if it doesn't open. */
export async function reviewUpdate(
  game: Game,
  { file, save }: OldFile,
  all: readonly OldFile[],
  survey: Survey,
  playOn: () => Promise<Survey>,
): Promise<Review> {
  const info = game["~definition"].info();
  const { initial, schema } = info.state;
  const { save: opened, notices } = upgrade(save, info);
  const reset = notices.find(({ kind }) => kind === "reset");
  const roots = reset ? (["player"] as const) : (["player", "session"] as const);
  const byBots = KEPT_NAME.test(file);
  const raise = `Raise \`version\` to ${info.version + 1}, and add a migration from ${info.version}`;
  const mended = save.version < info.version && !all.some((each) => each.save.version === info.version);
  const fix = (what: string): string =>
    mended
      ? `Make the migration from version ${info.version - 1} ${what}. If version ${info.version} has shipped, add a new step instead.`
      : `${raise} to ${what}.`;
  const problems: string[] = [];

  const update = { ...watchSteps(save, info), save, byBots, all: inOrder(all), initial, roots, survey, playOn };
  const { stranded, doubtful, leftOut } = await strandedValues(update);
  if (stranded.length > 0)
    problems.push(`The save holds ${quoteAll(stranded)}, which the game no longer has. ${fix("move or drop each")}`);
  if (leftOut.length > 0)
    problems.push(
      `A migration left out ${quoteAll(leftOut)}, which the game still needs. Spread the fields that stay.`,
    );

  const build = KEPT_NAME.exec(file)?.[1];
  const siblings = all.filter((each) => (build ? KEPT_NAME.exec(each.file)?.[1] === build : each.file === file));
  const before = new Samples(siblings.map((each) => each.save.world));
  // A real schema says which fields are optional, and `upgrade` has applied it.
  const missing = roots
    .filter((root) => !isSchema(schema[root]))
    .flatMap((root) =>
      missingFields(opened.world[root], {
        path: root,
        today: survey.state.field(root),
        before: before.field(root),
        initial: initial[root],
      }),
    );
  if (missing.length > 0)
    problems.push(`The save lacks ${quoteAll(missing)}, which today's game always sets. ${fix("give each a value")}`);

  const taken = takenTypes(info.graph);
  const neverTaken = byBots ? (save.untaken ?? []) : survey.saves.flatMap(({ world }) => pendingTypes(world));
  const untaken = pendingTypes(opened.world).filter((type) => !taken.has(type) && !neverTaken.includes(type));
  if (untaken.length > 0)
    problems.push(
      `The save waits for a timer or an event of type ${quoteAll(untaken)}, which no rest node takes. ${fix("rename or drop each in `timers` and `inbox`")}`,
    );

  const exposure = exposureOf(save.secrets ?? [], info.graph.match, opened.world);
  if (exposure) problems.push(`The save would leak. ${exposure}`);

  // The notice of a retired key has been judged above.
  for (const { kind, message } of notices)
    if (kind === "schema" && message.includes("fails the schema")) problems.push(message);
  const warnings =
    doubtful.length > 0
      ? [
          `The save holds ${quoteAll(doubtful)}, which new games no longer start with. If that is a rename, it needs a migration.`,
        ]
      : [];
  const lost = reset && !reset.intended;
  return {
    problems,
    warnings,
    reset: lost
      ? `The save loses its place. ${reset.message} ${fix("return the new `path`, or `session: null` if you mean it")}`
      : undefined,
  };
}
