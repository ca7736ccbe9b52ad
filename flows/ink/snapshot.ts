// Moves a story's state between inkjs and the game's memory. Equal states give equal memories, so a search merges them.
import { clone } from "restpoint";
import { reduced } from "./counts";
import type { Engine } from "./engine";
import { deferNegativeFloats, FloatWriter, type SavedThread } from "./floats";
import type { InkMemory, InkValue, Place } from "./memory";
import { type Counter, knotOf, type Outline } from "./outline";

/** The parts of inkjs's save that we touch. */
interface Saved {
  flows: {
    DEFAULT_FLOW: {
      callstack: { threads: SavedThread[]; threadCounter: number };
      outputStream: unknown[];
      choiceThreads?: Record<string, SavedThread>;
      currentChoices: { originalThreadIndex: number; index: number }[];
    };
  };
  evalStack: unknown[];
  variablesState: Record<string, InkValue>;
  visitCounts: Record<string, number>;
  turnIndices: Record<string, number>;
  turnIdx: number;
  storySeed: number;
  previousRandom: number;
}

/** The `valueType` of a float in inkjs. */
const FLOAT = 1;
const PATHS = /"(?:cPath|previousContentObject|targetPath|originalChoicePath)":"([^"]*)"/g;

/** inkjs's own save of a story. */
export function savedOf(story: Engine): Saved {
  const writer = new FloatWriter();
  story.state.WriteJson(writer);
  return JSON.parse(writer.toString());
}

/** A value as a token for today's story, which may have lost a list or a knot. */
function fitted(story: Engine, outline: Outline, value: InkValue): InkValue | undefined {
  if (typeof value !== "object") return typeof value === "string" ? `^${value}` : value;
  const { list, origins, "^->": target } = value;
  if (!list) return target !== undefined && outline.shapeAt(target) ? value : undefined;
  const definitionOf = (name: string) => story.listDefinitions?.TryListGetDefinition(name, null).result;
  const items = Object.keys(list).flatMap((item) => {
    const [origin = "", name = ""] = item.split(".");
    // Items are numbered by their order, which an edit may change.
    const number = definitionOf(origin)?._itemNameToValues.get(name);
    return number === undefined ? [] : [[item, number]];
  });
  return { list: Object.fromEntries(items), ...(origins && { origins: origins.filter(definitionOf) }) };
}

function byPath(counters: readonly Counter[], counts: Record<string, number>, convert = (count: number) => count) {
  const known = counters.filter(({ key }) => Object.hasOwn(counts, key));
  return Object.fromEntries(known.map(({ path, key }) => [path, convert(counts[key] ?? 0)]));
}

/** Puts the story in the state of `memory`: at `place`, or else at its top, as in `blank`. */
export function restore(story: Engine, outline: Outline, blank: Saved, memory: InkMemory, place?: Place): void {
  const variables = Object.entries(memory.variables);
  const isFloat = (name: string, value: InkValue): value is number =>
    memory.floats.includes(name) && Number.isSafeInteger(value);
  const tokens = variables.map(([name, value]) => [
    name,
    isFloat(name, value) ? "0.0f" : fitted(story, outline, value),
  ]);
  const turnIdx = memory.turns - 1;
  const saved: Saved = {
    ...blank,
    ...(place && JSON.parse(place.stack)),
    variablesState: Object.fromEntries(tokens),
    visitCounts: byPath(outline.visits, memory.visits),
    turnIndices: byPath(outline.ages, memory.ages, (age) => turnIdx - age),
    turnIdx,
    storySeed: memory.random[0] ?? 0,
    previousRandom: memory.random[1] ?? 0,
  };
  const copy = clone(saved);
  const { callstack, choiceThreads = {} } = copy.flows.DEFAULT_FLOW;
  const setFloats = deferNegativeFloats(story, [...callstack.threads, ...Object.values(choiceThreads)], copy.evalStack);
  story.state.LoadJsonObj(copy);
  setFloats();
  // The global floats were loaded as 0 too, since they may be negative.
  for (const [name, value] of variables)
    if (isFloat(name, value) && outline.variables.includes(name))
      Object.assign(story.variablesState.GetVariableWithName(name) ?? {}, { value });
}

function stackOf({ flows, evalStack }: Saved): string {
  const flow = flows.DEFAULT_FLOW;
  // ink numbers threads from a counter that only grows.
  const numbers = new Map<number, number>();
  const renumber = (old: number): number => numbers.get(old) ?? numbers.set(old, numbers.size).size - 1;
  const choiceThreads = Object.values(flow.choiceThreads ?? {});
  for (const thread of [...flow.callstack.threads, ...choiceThreads]) thread.threadIndex = renumber(thread.threadIndex);
  for (const choice of flow.currentChoices) choice.originalThreadIndex = renumber(choice.originalThreadIndex);
  flow.choiceThreads = Object.fromEntries(choiceThreads.map((thread) => [thread.threadIndex, thread]));
  flow.callstack.threadCounter = numbers.size;
  flow.outputStream = [];
  return JSON.stringify({ flows, evalStack });
}

/** Where a saved story points, and the shapes that this depends on. */
export function pointersOf(saved: Saved, outline: Outline): Pick<Place, "stack" | "shapes"> {
  const stack = stackOf(saved);
  const knots = Array.from(stack.matchAll(PATHS), ([, path = ""]) => knotOf(path));
  return { stack, shapes: Object.fromEntries(knots.map((knot) => [knot, outline.shapeAt(knot)])) };
}

/** Whether a place still means what it did when it was saved. */
export function holdsStill({ shapes }: Place, outline: Outline): boolean {
  return Object.entries(shapes).every(([knot, shape]) => outline.shapeAt(knot) === shape);
}

/** Writes all but the place to `memory`. What today's story doesn't know is left there, for a later one that may. */
export function remember(story: Engine, outline: Outline, saved: Saved, memory: InkMemory): void {
  const floats: string[] = [];
  for (const name of outline.variables) {
    const held = story.variablesState.GetVariableWithName(name);
    const value: unknown = held && Reflect.get(held, "value");
    const token = saved.variablesState[name];
    if (typeof value === "string" || typeof value === "boolean") memory.variables[name] = value;
    else if (typeof value === "number") memory.variables[name] = Number.isFinite(value) ? value + 0 : Number(token);
    // inkjs leaves out a list or a target that is as it was declared.
    else if (token === undefined) delete memory.variables[name];
    else memory.variables[name] = token;
    if (Number.isSafeInteger(value) && held && Reflect.get(held, "valueType") === FLOAT) floats.push(name);
  }
  memory.floats = floats;
  for (const { path, key, sight } of outline.visits) {
    const count = saved.visitCounts[path];
    if (typeof count === "number") memory.visits[key] = reduced(count, sight);
  }
  for (const { path, key, sight } of outline.ages) {
    const turn = saved.turnIndices[path];
    if (typeof turn === "number") memory.ages[key] = reduced(saved.turnIdx - turn, sight);
  }
  if (outline.countsTurns) memory.turns = saved.turnIdx + 1;
  if (outline.hasChance) memory.random = [saved.storySeed, saved.previousRandom];
}

/** Runs an action in the middle of a line. It sees the story's numbers, strings and booleans, and may set them. */
export function sharingVariables(story: Engine, outline: Outline, memory: InkMemory, action: () => unknown): void {
  const shared = new Map<string, InkValue>();
  for (const name of outline.variables) {
    const value = story.variablesState.$(name);
    if (
      typeof value === "string" ||
      typeof value === "boolean" ||
      (typeof value === "number" && Number.isFinite(value))
    )
      shared.set(name, value);
  }
  for (const [name, value] of shared) memory.variables[name] = value;
  action();
  for (const [name, before] of shared) {
    const value = memory.variables[name];
    if (value !== before && value !== undefined && typeof value !== "object") story.variablesState.$(name, value);
  }
}
