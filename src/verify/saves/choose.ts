// Chooses the few saves of a survey that stand for a build.
import { fromFile, type GameInfo } from "../../../plugins/model";
import { equalJson, hashText, isPlainObject, type Json } from "../../core/data";
import { fieldOf, type Samples } from "../samples";
import { KEPT_NAME, type SaveFile } from "./files";
import type { Save, Survey } from "./survey";
import { pendingTypes, takenTypes } from "./update-review";

/** Marks a feature that is worth having in a save, but is no reason to keep another. */
const CHANGED = "changed ";

function addFields(value: Json, samples: Samples, initial: Json | undefined, path: string, found: Set<string>): void {
  found.add(path);
  if (Array.isArray(value)) for (const item of value) addFields(item, samples.items(), undefined, `${path}[]`, found);
  if (initial !== undefined && !isPlainObject(initial) && !equalJson(value, initial)) found.add(CHANGED + path);
  if (!isPlainObject(value)) return;
  const isRecord = samples.varies && /\..*[^\]*]$/.test(path);
  for (const [key, inner] of Object.entries(value)) {
    const fresh = fieldOf(initial, key);
    if (isRecord && fresh === undefined) addFields(inner, samples.entries(), undefined, `${path}.*`, found);
    else addFields(inner, samples.field(key), fresh, `${path}.${key}`, found);
  }
}

/** What a save can test in a later release: its rest node, its types of timer and event, and its fields. */
function featuresOf({ world }: Save, { state }: GameInfo, survey: Survey): Set<string> {
  const found = new Set([`at ${world.position.path}`, ...pendingTypes(world).map((type) => `awaits ${type}`)]);
  if (world.match) found.add(`${world.match.seats.length} seats`);
  if (world.result !== undefined) found.add("over");
  for (const root of ["player", "session"] as const)
    addFields(world[root], survey.state.field(root), state.initial[root], root, found);
  return found;
}

function sortedKeys(keys: unknown): unknown {
  return isPlainObject(keys)
    ? Object.keys(keys)
        .sort()
        .map((key) => [key, sortedKeys(keys[key])])
    : 0;
}

/** A hash of what the definition alone says of a save's shape. */
function outlineOf({ version, known, graph }: GameInfo): string {
  const outline = [
    version,
    sortedKeys(JSON.parse(known)),
    [...graph.rests.keys()].sort(),
    [...takenTypes(graph)].sort(),
    ...Object.keys(graph.match.secrets ?? {}).sort(),
  ];
  return hashText(JSON.stringify(outline)).slice(-6);
}

function textOf({ undo: _, ...save }: Save, game: GameInfo): string {
  const taken = takenTypes(game.graph);
  const untaken = pendingTypes(save.world).filter((type) => !taken.has(type));
  const secrets = Object.keys(game.graph.match.secrets ?? {});
  const content = { ...save, ...(untaken.length > 0 && { untaken }), ...(secrets.length > 0 && { secrets }) };
  return `${JSON.stringify({ ...content, checksum: hashText(JSON.stringify(content)) })}\n`;
}

/** The saves to add to those that are `kept`: none, unless the bots reached something that no kept save of this outline has. */
export function chooseSaves(game: GameInfo, survey: Survey, kept: readonly SaveFile[]): SaveFile[] {
  const outline = outlineOf(game);
  const same = kept.filter(({ file }) => KEPT_NAME.exec(file)?.[2] === outline);
  const covered = new Set(same.flatMap(({ text }) => [...featuresOf(fromFile(text), game, survey)]));
  const isWanted = (feature: string) => !covered.has(feature) && !(same.length > 0 && feature.startsWith(CHANGED));
  let candidates = survey.saves.map((save) => ({ save, adds: [...featuresOf(save, game, survey)] }));
  const chosen: Save[] = [];
  // A new game's save shows, beside the others, which values play has changed.
  for (let next = same.length === 0 ? candidates[0] : undefined; ; ) {
    if (next) chosen.push(next.save);
    for (const feature of next?.adds ?? []) covered.add(feature);
    candidates = candidates
      .map(({ save, adds }) => ({ save, adds: adds.filter(isWanted) }))
      .filter(({ adds }) => adds.length > 0);
    if (candidates.length === 0) break;
    next = candidates.reduce((best, each) => (each.adds.length > best.adds.length ? each : best));
  }
  const build = 1 + Math.max(0, ...kept.map(({ file }) => Number(KEPT_NAME.exec(file)?.[1] ?? 0)));
  return chosen.map((save, index) => {
    const node = save.world.position.path.replace(/[^a-zA-Z0-9]+/g, "-").slice(-40);
    return { file: `build-${build}-${outline}-${index + 1}-${node}.json`, text: textOf(save, game) };
  });
}
