// Which event a rest node takes next: the oldest that it can, from the inbox or from the timers that are due.
import type { Json } from "../data";
import { type Agenda, type Entry, inTurn } from "./agenda";
import { isOpen } from "./answers";
import type { Door, NodePlace } from "./place";
import type { Posted, Timer, World } from "./world";

/** An event that a rest node is about to take. */
export interface Due {
  readonly door: Door;
  /** The event as the node receives it. */
  readonly event: Posted;
  /** The timer behind it, if it didn't come from the inbox. */
  readonly timer: Timer | undefined;
  /** The world without it. */
  readonly world: World;
}

function firstTaken<E extends Posted>(agenda: Agenda<E>, at: NodePlace, world: World): Entry<E> | undefined {
  const { head } = agenda;
  if (!head || at.events.size === 0) return undefined;
  const door = at.events.get(head.event.type);
  if (door && !isOpen(door, at, world)) return head;
  let best: Entry<E> | undefined;
  for (const each of at.events.values()) {
    const entry = agenda.firstOf(each.name);
    if (entry && (!best || inTurn(entry, best) < 0) && !isOpen(each, at, world)) best = entry;
  }
  return best;
}

/** When the earliest timer that this rest node can take is due; `Infinity` if there is none. */
export function nextMoment(at: NodePlace, world: World): number {
  return firstTaken(world.timers, at, world)?.at ?? Infinity;
}

function elapsed({ at, type, id, payload }: Timer, now: number): Posted {
  const told: Record<string, Json> = { now: at, late: now - at };
  if (id !== undefined) told["id"] = id;
  if (payload !== undefined) told["payload"] = payload;
  return { at, type, payload: told };
}

/** The event that the rest node `at` takes at the game time `now`, if any. */
export function nextEvent(at: NodePlace, world: World, now: number): Due | undefined {
  const { player, session, seed, streams, position, checkpoint } = world;
  let { timers, inbox } = world;
  const post = firstTaken(inbox, at, world);
  const first = firstTaken(timers, at, world);
  let event: Posted;
  let timer: Timer | undefined;
  if (first && first.at <= Math.min(post?.event.at ?? now, now)) {
    timer = first.event;
    event = elapsed(timer, now);
    timers = timers.with([], [first]);
  } else if (post) {
    event = post.event;
    inbox = inbox.with([], [post]);
  } else return undefined;
  const door = at.events.get(event.type) as Door; // `firstTaken` found it.
  return { door, event, timer, world: { player, session, seed, streams, position, checkpoint, timers, inbox } };
}
