// The observer that saves each rest point.
import { messageOf } from "../../src/core/data";
import { type Advanced, TIMEOUT } from "../../src/core/graph";
import type { Model, SetAside } from "../model";
import type { Observer } from "./observer";

/** The event that kept failing in this transition, if one did. A timeout means nothing later, so it isn't kept. */
export function setAsideBy({ due, failure }: Advanced): SetAside | undefined {
  return due && failure && due.timer?.id !== TIMEOUT ? { ...due.event, error: messageOf(failure.error) } : undefined;
}

/** Makes each finished job's world the model's rest point. */
export function saveTo(model: Model): Observer {
  return {
    finished({ step, result, world }) {
      if ((result.recovered || result.fatal) && step.kind !== "start") model.backUp("failure");
      // The start, a timeout and a timer aren't moves, since any other tab would run them by itself.
      model.rest(world, step.patches, step.kind !== "start" && step.kind !== "timeout" && !result.due?.timer);
      const event = setAsideBy(result);
      if (event) model.setEventsAside([...model.setAside, event]);
    },
  };
}
