// The inbox: the only way for an event from outside the game to reach it.
import { copyJson, RestpointError } from "../../src/core/data";
import type { Posted } from "../../src/core/graph";
import type { Clock } from "../clock";
import { copyWrapped, type Model, type SetAside } from "../model";
import type { Runner } from "./runner";

/** Something that happened outside the game. */
export interface GameEvent {
  readonly type: string;
  readonly payload?: unknown;
}

/** `app.flow.inbox`, before a game's types are put on it. */
export interface Inbox<Event = GameEvent> {
  /**
   * Adds an event, which is saved at once and taken by the first rest node that can. A repeated `once` key is ignored.
   */
  post(event: Event, options?: { readonly once?: string }): void;
  /** The events that wait, oldest first. */
  pending(): Posted[];
  /** The events that kept failing, oldest first. They stay in the save until they are cleared. */
  setAside(): SetAside[];
  /** Returns the events that were set aside, and forgets them. Post them again to retry them. */
  clearSetAside(): SetAside[];
}

/** The most events that may wait, counting those set aside. */
const MAX_EVENTS = 10_000;

/** The inbox of a runner. */
export function createInbox(runner: Runner, model: Model, clock: Clock): Inbox {
  const setAside = (): SetAside[] => copyWrapped([...model.setAside], "events");
  return {
    post(event, { once } = {}) {
      if (runner.halted?.code === "stopped") throw runner.halted;
      if (typeof event?.type !== "string")
        throw new RestpointError("bad-argument", "An event is { type, payload? }, with the type as text.");
      if (runner.status === "replaying") return; // The recording holds the post that a plugin made here.
      if (once !== undefined && model.world.once?.includes(`${once}`)) return;
      const { type, payload } = event;
      const { inbox } = model.world;
      if (inbox.length + model.setAside.length >= MAX_EVENTS) {
        const [first] = inbox;
        const oldest = first ? `No rest node has taken "${first.type}" yet.` : "Clear those that were set aside.";
        throw new RestpointError(
          "limit",
          `The inbox is full at ${MAX_EVENTS} events, so "${type}" was not posted. ${oldest}`,
        );
      }
      const post = { at: clock.now(), type, payload, once: once === undefined ? once : `${once}` };
      runner.post(copyJson(post, "event", () => `The event "${type}" has`) as Posted);
    },
    pending: () => copyWrapped([...model.world.inbox], "events"),
    setAside,
    clearSetAside() {
      const events = setAside();
      model.setEventsAside([]);
      return events;
    },
  };
}
