// Plays a recording on a new headless app.
import { playRecording, RECORDING_FORMAT, type Recording } from "../../plugins/flow";
import { copyWrapped, isStream, modelPlugin, parseFile } from "../../plugins/model";
import type { Game } from "../app/game";
import { launch } from "../app/launch";
import type { App } from "../app/types";
import {
  badField,
  type FieldCheck,
  isNumber,
  isPlainObject,
  isText,
  listOf,
  maybe,
  objectOf,
  RestpointError,
} from "../core/data";

/** How to replay. */
export interface ReplayOptions<G extends Game> {
  /** Called after each step, with the app as it is then. */
  readonly each?: (app: App<G>, index: number) => unknown;
}

function malformed(why: string, cause?: unknown): RestpointError {
  return new RestpointError("bad-argument", `The recording can't be read: ${why}`, cause);
}

const isPatches = listOf(objectOf({ op: isText, path: listOf((key) => isText(key) || isNumber(key)) }));
const isPoints = listOf(objectOf({ world: isPatches, posts: isNumber }));
const isPosts = listOf(objectOf({ at: isNumber, type: isText }));
const KINDS: readonly unknown[] = ["start", "answer", "post", "event", "undo", "redo", "keep", "ticks", "timeout"];

const RECORDING: Record<string, FieldCheck> = {
  start: isPlainObject,
  now: isNumber,
  history: objectOf({ past: isPoints, future: isPoints, posts: isPosts, postCount: isNumber }),
  steps: Array.isArray,
  hash: isText,
};

const STEP: Record<string, FieldCheck> = {
  kind: (kind) => KINDS.includes(kind),
  now: isNumber,
  name: maybe(isText),
  seat: maybe(isText),
  patches: isPatches,
  calendar: maybe(objectOf({ shift: isNumber, offset: isNumber })),
  times: maybe(listOf(isNumber)),
  chance: maybe(listOf(isStream)),
  results: maybe(
    listOf(objectOf({ kind: isText, order: maybe(isNumber), error: maybe(objectOf({ message: isText })) })),
  ),
};

function readRecording(given: Recording | string): Recording {
  const data: unknown = typeof given === "string" ? parseFile(given, malformed) : copyWrapped(given, "recording");
  if (!isPlainObject(data) || typeof data["recording"] !== "number")
    throw malformed("it is not what app.recording() returns.");
  const { recording, steps } = data;
  if (recording > RECORDING_FORMAT)
    throw malformed(`its format is ${recording}, and this version reads ${RECORDING_FORMAT}.`);
  const field = badField(RECORDING, data);
  if (field) throw malformed(`its "${field}" is missing or malformed.`);
  for (const [index, step] of (steps as unknown[]).entries()) {
    const bad = badField(STEP, step);
    if (bad) throw malformed(`the "${bad}" of step ${index + 1} is missing or malformed.`);
  }
  return data as unknown as Recording; // The start is checked as a bookmark, and the rest by being played.
}

/**
 * Plays a recording, or the text of its file, and returns the app at its end. Nothing outside is asked: times and
 * effects' results come from the recording. If play goes another way, it throws, naming the step and the field.
 */
export async function replay<G extends Game>(
  game: G,
  recording: Recording | string,
  { each }: ReplayOptions<G> = {},
): Promise<App<G>> {
  const checked = readRecording(recording);
  const begin = async (app: App): Promise<void> => {
    await playRecording(app, checked, each && ((index) => each(app as unknown as App<G>, index)));
  };
  // The recording brings its own seats and setup.
  const start = { now: checked.now, plugins: [modelPlugin.configure({ match: () => undefined })] };
  return (await launch(game["~definition"], start, { begin })) as unknown as App<G>; // The game gives it its types.
}
