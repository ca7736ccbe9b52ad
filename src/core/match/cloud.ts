// What the client and the server of cloud saves agree on.

/** How much the server keeps for a game's players. */
export interface CloudQuotas {
  /** The most characters in a save. */
  readonly size: number;
  /** These two are for each player. */
  readonly slots: number;
  readonly writesPerMinute: number;
  /** For each address: new saves and new devices together. */
  readonly newPerHour: number;
}

/** A slot's save on the server. */
export interface CloudSave {
  /** Random, so that a server which was restored from a backup never gives one out again. */
  readonly revision: string;
  readonly lineage: Readonly<Record<string, number>>;
  readonly file: string;
}

/** The reply to `cloud-read`. */
export interface CloudReading {
  readonly now: number;
  /** It is `"known"` if it has the revision that the client named. */
  readonly save: CloudSave | "known" | null;
  readonly slots: readonly string[];
  readonly size: number;
  readonly off: boolean;
  readonly lasting: boolean;
  readonly codes: boolean;
}

/** The reply to `cloud-write`. It has `moved` if the slot is no longer at the revision that the write follows. */
export type CloudWritten = { readonly revision: string } | { readonly refused: "moved" | "full" | "busy" };

/**
 * A page asks for its own address with `HEAD` and this query, and a server with cloud saves answers with this header.
 * A static host answers it too, whereas asking for an API that isn't there would put an error in the console.
 */
export const CLOUD_PROBE = "restpoint-cloud";
