// Plays a compiled story one line at a time. Each move starts from the game's memory, so it keeps no state of its own.
import { RestpointError } from "restpoint";
import { fieldOf } from "./counts";
import { Engine, withoutClock } from "./engine";
import { withReadableFloats } from "./floats";
import type { InkMemory, Place } from "./memory";
import { type Outline, outlineOf, sceneOf } from "./outline";
import { pointersOf, remember, restore, savedOf, sharingVariables } from "./snapshot";

/** Enter a scene, or go on from a place, by one of its choices if it has any. */
export type Move = { readonly scene: string } | { readonly place: Place; readonly choice: number };

/** The game's side of an `EXTERNAL`. ink may call one that only reads ahead of time, and more than once. */
export interface External {
  readonly onlyReads: boolean;
  call(args: unknown[]): unknown;
}

/** A compiled story, ready to play. */
export interface Reader {
  readonly outline: Outline;
  /** Plays to the next line or choice, and updates `memory`. At the story's end there is none. */
  read(memory: InkMemory, move: Move, externals: ReadonlyMap<string, External>): Place | undefined;
}

const MAX_LENGTH = 64_000_000;
const COMPILE = "Pass the JSON that Inky, inklecate or inkjs-compiler makes from the .ink file.";
const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function rootOf(text: string): unknown[] {
  if (text.length > MAX_LENGTH) throw new RestpointError("limit", `It is longer than ${MAX_LENGTH} characters.`);
  if (!/^\{\s*"/.test(text)) throw new Error(`It isn't compiled. ${COMPILE}`);
  const root = fieldOf(JSON.parse(text), "root");
  if (!Array.isArray(root)) throw new Error(`It has no "root". ${COMPILE}`);
  return root;
}

/** Runs `work`, and names the story in whatever it throws. */
function naming<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = error instanceof RestpointError ? error.code : "bad-argument";
    throw new RestpointError(code, `${what}: ${reasonOf(error)}`, error);
  }
}

/** A choice goes by its text, so a repeated one gains spaces at its end. */
function distinct(texts: readonly string[]): string[] {
  return texts.map((text, at) => text + " ".repeat(texts.slice(0, at).filter((other) => other === text).length));
}

function open(text: string): Engine {
  const story = withoutClock(() => new Engine(withReadableFloats(text)));
  story.allowExternalFunctionFallbacks = true;
  story.onError = (message, type) => {
    const isError = type === 2;
    if (isError) throw new Error(message);
  };
  return story;
}

/** Reads a compiled story, or says why it can't be played. */
export function readerOf(id: string, compiled: string | object): Reader {
  const { text, outline, first } = naming(`The ink story "${id}" can't be played`, () => {
    // Trimming drops the byte order mark that inklecate writes.
    const text = typeof compiled === "string" ? compiled.trim() : (JSON.stringify(compiled) ?? "");
    return { text, outline: outlineOf(rootOf(text)), first: open(text) };
  });
  const blank = savedOf(first);
  let idle: Engine | undefined = first;

  function play(story: Engine, memory: InkMemory, move: Move): Place | undefined {
    const containers = new Map<unknown, { readonly path: object }>();
    story.move = { steps: 0, containers };
    restore(story, outline, blank, memory, "place" in move ? move.place : undefined);
    let scene = "place" in move ? move.place.scene : move.scene;
    let last = scene;
    if ("scene" in move && scene) {
      story.ChoosePathString(scene);
      story.state.currentTurnIndex--; // Entering is no turn of the player's.
    }
    if ("place" in move && move.choice >= 0) story.ChooseChoiceIndex(move.choice);
    let line = "";
    const tags: string[] = [];
    while (line === "" && story.canContinue) {
      line = story.Continue()?.trim() ?? "";
      tags.push(...(story.currentTags ?? []));
      last = sceneOf(containers.get(story.state)?.path.toString() ?? last);
      if (outline.scenes.has(last)) scene = last;
    }
    const choices = story.canContinue ? [] : story.currentChoices.map((choice) => choice.text);
    const saved = savedOf(story);
    remember(story, outline, saved, memory);
    const over = !story.canContinue && choices.length === 0;
    // The last line is still to be shown, and the move after it plays nothing.
    if (over && containers.size > 0) memory.ended = last;
    if (over && line === "") return undefined;
    // ink stops before an action, which can part a line from its choices. The line stays in view above them.
    const shown = line === "" && "place" in move && move.choice < 0 ? move.place : { text: line, tags };
    return {
      scene,
      text: shown.text,
      tags: [...shown.tags],
      choices: distinct(choices),
      ...pointersOf(saved, outline),
    };
  }

  function read(memory: InkMemory, move: Move, externals: ReadonlyMap<string, External>): Place | undefined {
    // One that throws is left in the middle of a line, and is never used again.
    const story = idle ?? open(text);
    idle = undefined;
    const place = naming(`The ink story "${id}" failed`, () =>
      withoutClock((outside) => {
        for (const [name, { call, onlyReads }] of externals)
          story.BindExternalFunctionGeneral(
            name,
            (args: unknown[]) => {
              const run = () => outside(() => call(args));
              return onlyReads ? run() : sharingVariables(story, outline, memory, run);
            },
            onlyReads,
          );
        return play(story, memory, move);
      }),
    );
    for (const name of externals.keys()) story.UnbindExternalFunction(name);
    idle = story;
    return place;
  }
  return { outline, read };
}
