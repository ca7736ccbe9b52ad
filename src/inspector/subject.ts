// What the inspector keeps about one app: the page's own, or the match inside it.
import type { Definition } from "../app/definition";
import type { App } from "../app/types";
import { layOut } from "./graph/layout";
import { graphModel } from "./graph/model";
import { drawLayout } from "./graph/svg";
import { recallRests, storeRests } from "./history/stored-timeline";
import { followRests } from "./history/timeline";
import { createTravel } from "./history/travel";
import type { Parts } from "./parts";
import { testFile } from "./test/file";

/** An app that is being inspected, until `stop`. */
export interface Subject extends Omit<Parts, "act"> {
  stop(): void;
}

/** Begins to follow an app. */
export function followApp(app: App, window: Window | null, definition: Definition | undefined): Subject {
  // An online match has no history to go back to.
  const keeper = app.flow.remote ? null : window;
  const { points, stop } = followRests(app, recallRests(app, keeper));
  const store = (): void => storeRests(app, keeper, points);
  window?.addEventListener("pagehide", store);
  let drawn: ReturnType<Parts["drawing"]> | undefined;
  let seat: Parts["seat"];
  return {
    ...{ app, definition, points },
    travel: createTravel(app, keeper),
    writeTest: () => testFile(app, definition),
    get seat() {
      return seat;
    },
    lookAs(chosen) {
      if (chosen !== seat) app.flow.table.lookAs?.(chosen);
      seat = chosen;
    },
    drawing() {
      if (drawn) return drawn;
      const layout = layOut(graphModel(app.model.game.graph));
      drawn = { layout, svg: drawLayout(layout) };
      return drawn;
    },
    stop() {
      stop();
      store();
      window?.removeEventListener("pagehide", store);
    },
  };
}
