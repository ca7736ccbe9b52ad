// Finds which element should draw each command, when a list has changed its members or their order.
import { type Piece, sameTransform } from "../../scene-tree";
import { sameLook } from "../same-command";

/** Something that draws a command. */
export interface Drawn {
  readonly command: Piece;
  readonly snapshot: Piece;
}

// The length stands for a picture's URL, which may be huge. A false match costs only a patch.
const valuesOf = (command: Piece): string =>
  command.kind === "batch"
    ? command.kind
    : JSON.stringify(command.kind === "image" ? { ...command, picture: command.picture.url.length } : command);

/** For each command, the index of what drew the same object, or else the same values, or else its kind; or -1. */
export function matchCommands(drawn: readonly Drawn[], commands: readonly Piece[]): number[] {
  const sources = commands.map(() => -1);
  const free = new Map(drawn.entries());
  function take(at: number, source: number | undefined): void {
    if (source !== undefined && free.delete(source)) sources[at] = source;
  }
  function matchBy(oldKey: (drawn: Drawn) => unknown, newKey: (command: Piece) => unknown): void {
    if (free.size === 0 || !sources.includes(-1)) return;
    const waiting = new Map<unknown, number[]>();
    for (const [source, each] of [...free].reverse()) {
      const key = oldKey(each);
      if (!waiting.get(key)?.push(source)) waiting.set(key, [source]);
    }
    for (const [at, command] of commands.entries())
      if (sources[at] === -1) take(at, waiting.get(newKey(command))?.pop());
  }

  matchBy(
    ({ command }) => command,
    (command) => command,
  );
  for (const [at, command] of commands.entries()) {
    const old = sources[at] === -1 && free.get(at)?.snapshot;
    if (!old || old.kind === "batch" || command.kind === "batch") continue;
    if (sameTransform(old.transform, command.transform) && sameLook(old, command)) take(at, at);
  }
  matchBy(({ snapshot }) => valuesOf(snapshot), valuesOf);
  matchBy(
    ({ snapshot }) => snapshot.kind,
    ({ kind }) => kind,
  );
  return sources;
}

/** The positions of a longest rising run of `sources`: the elements that can stay while the rest move around them. */
export function unmoved(sources: readonly number[]): Set<number> {
  interface Link {
    readonly at: number;
    readonly source: number;
    readonly previous: Link | undefined;
  }
  const tails: Link[] = [];
  for (const [at, source] of sources.entries()) {
    if (source < 0) continue;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.source ?? 0) < source) low = middle + 1;
      else high = middle;
    }
    tails[low] = { at, source, previous: tails[low - 1] };
  }
  const run = new Set<number>();
  for (let link = tails.at(-1); link; link = link.previous) run.add(link.at);
  return run;
}
