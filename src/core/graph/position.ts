// Fits a stored position to a graph, which an update may have changed.
import { copyJson, type Json, messageOf } from "../data";
import { findRest, type Graph } from "./define/graph";
import type { Reading, StateTypes } from "./define/node";
import { containersOf, contributionId, type NodePlace, type Place } from "./define/place";
import type { Frame, Position, Spot } from "./world";

function frameOf(container: Place): Frame {
  const flow = contributionId(container);
  return flow === undefined ? { path: container.path } : { path: container.path, flow };
}

/** The frames of a rest node that is entered from nowhere. */
export function framesAround(place: NodePlace): Frame[] {
  return containersOf(place).map(frameOf);
}

/** The frames that `place` needs, keeping what `stored` knew of them; undefined if it has nowhere to return to. */
function fitFrames(graph: Graph, place: NodePlace, stored: readonly Frame[]): Frame[] | undefined {
  const chain: Place[] = [...containersOf(place), place];
  const callAt = stored.findLastIndex((frame) => frame.returns);
  const call = stored[callAt];
  // A renamed `anywhere` entry has another path, so it is also known as the innermost one in the chain.
  const called = chain.findLast(
    (each) =>
      each.parent?.kind === "flow" && (each.path === call?.path || !Object.hasOwn(each.parent.def.nodes, each.name)),
  );
  let frames: Frame[] = [];
  if (called) {
    if (!call?.over) return undefined;
    const beneath = fitPosition(graph, { ...call.over, frames: stored.slice(0, callAt) });
    const owner = called.parent as Place;
    if (!beneath || (owner.parent && !beneath.frames.some((frame) => frame.path === owner.path))) return undefined;
    frames = [...beneath.frames, { ...call, path: called.path }];
  }
  const own = stored.slice(callAt + 1);
  for (const [depth, container] of chain.slice(called ? chain.indexOf(called) + 1 : 0, -1).entries()) {
    const fresh = frameOf(container);
    const { input, over } =
      own.find(({ path, flow }) => path === fresh.path && flow === fresh.flow) ?? own[depth] ?? fresh;
    frames.push({
      ...fresh,
      ...(input !== undefined && container.kind === "slot" && { input }),
      ...(over && graph.rests.has(over.path) && { over }),
    });
  }
  return frames;
}

/** The rest node at a path whose slot has been renamed: contributions that share it are told apart by their ids. */
function findRenamed(graph: Graph, { path, frames }: Position): NodePlace | undefined {
  const places = graph.rests.get(path);
  const wasEntered = (container: Place): boolean => {
    const id = contributionId(container);
    return id === undefined || frames.some(({ flow }) => flow === id);
  };
  return places?.find((place) => containersOf(place).every(wasEntered)) ?? places?.[0];
}

/** `position` as this graph would hold it, or undefined if it has vanished. */
export function fitPosition(graph: Graph, position: Position): Position | undefined {
  const place = findRest(graph, position) ?? findRenamed(graph, position);
  // Another contribution's node of the same name is not the same node.
  const gone = (container: Place): boolean => {
    const id = contributionId(container);
    const stored = position.frames.find(({ path, flow }) => path === container.path && flow !== undefined);
    return id !== undefined && stored !== undefined && stored.flow !== id;
  };
  if (!place || containersOf(place).some(gone)) return undefined;
  const frames = fitFrames(graph, place, position.frames);
  return frames && { ...position, frames };
}

/** A fitted position with its inputs as their nodes' `reopen` gives them, or why the game can't rest there any more. */
export function reopenPosition(graph: Graph, position: Position, state: Reading<StateTypes>): Position | string {
  let path = "";
  function reopened<T extends Spot>(spot: T): T {
    path = spot.path;
    const reopen = findRest(graph, { path, frames: position.frames })?.def.reopen;
    if (!reopen) return spot;
    const input = copyJson(reopen({ ...state, input: copyJson(spot.input) }), "input") as Json; // The copy checks it.
    return { ...spot, input };
  }
  try {
    // The game never goes back to the other nodes beneath: they are only shown.
    const frames = position.frames.map((frame) =>
      frame.returns && frame.over ? { ...frame, over: reopened(frame.over) } : frame,
    );
    return { ...reopened(position), frames };
  } catch (error) {
    return `"${path}" can't be reopened: ${messageOf(error).replace(/\.$/, "")}`;
  }
}

/** `position` with each of its rest nodes' paths passed through `rename`. */
export function renamePosition(position: Position, rename: (path: string) => string): Position {
  const moved = <T extends Spot>(spot: T): T => ({ ...spot, path: rename(spot.path) });
  return {
    ...moved(position),
    frames: position.frames.map((frame) => (frame.over ? { ...frame, over: moved(frame.over) } : frame)),
  };
}
