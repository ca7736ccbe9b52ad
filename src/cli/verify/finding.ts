// One check of `restpoint verify`, and what it may find.
import type { Recording } from "../../../plugins/flow";
import type { Assumptions, Progress } from "../../verify";

/** What a check found. Only `passed` and `skipped` let the command succeed. */
export interface Finding {
  readonly status: "passed" | "failed" | "gave-up" | "skipped";
  readonly message: string;
  /** What the check didn't reach, and what may be a fault. */
  readonly warnings?: readonly string[];
  /** What the result of a proof depends on. */
  readonly assumes?: Assumptions;
  /** The play that leads to a failure. */
  readonly recording?: Recording | undefined;
}

/** The limits of a check, and where it reports. */
export interface Work {
  readonly limits: { readonly time: number };
  onProgress(progress: Progress<"states"> | Progress<"moves">): void;
}

/** The option with which random play goes on past an effect that has no stand-in, if it may. */
export type PlayOn = { readonly "~noStandIn"?: (kind: string) => void };

/** A check that has yet to run. */
export interface Check {
  readonly name: string;
  run(work: Work, playOn?: PlayOn): Promise<Finding>;
}

/** A check with nothing to work on. */
export function skipped(name: string, message: string): Check {
  return { name, run: async () => ({ status: "skipped", message }) };
}
