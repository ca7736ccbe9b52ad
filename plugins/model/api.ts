// What the model plugin gives: the store for games, and the rest point for the other plugins.
import type { Freezing, Json, Patch, RestpointError } from "../../src/core/data";
import type { World } from "../../src/core/graph";
import type { BackupReason } from "./backups";
import type { Bookmark } from "./bookmark";
import type { GameInfo, Lineage, Moment, Save, SetAside } from "./save";
import type { Slots } from "./slots";
import type { Lifetime } from "./storage/contract";
import type { Notice, Upgraded } from "./upgrade";

/** How the save is doing. */
export interface SaveStatus {
  /**
   * `temporary`: written, but gone when the browser closes. `unsaved`: writes fail and are being tried again.
   * `stale`: the slot has been opened somewhere else.
   */
  readonly state: "saved" | "temporary" | "saving" | "unsaved" | "stale";
  readonly error?: RestpointError;
  /** While `stale`: this app holds moves that the slot lacks. They are in a `conflict` backup too. */
  readonly ahead?: boolean;
  /** How long the browser keeps the save. Other storages have none. */
  readonly lifetime?: Lifetime;
  /** What happened to the save as it was opened or imported. */
  readonly notices: readonly Notice[];
}

/** `app.model.store`. */
export interface Store {
  /** The name of this app's slot. */
  readonly slot: string;
  readonly slots: Slots;
  status(): SaveStatus;
  /** Resolves once the last rest point is written, and rejects if it can't be. `durable` waits for the disk too. */
  flush(options?: { readonly durable?: boolean }): Promise<void>;
  /** The save as the text of a file. It works even while writes fail. */
  export(): string;
  /**
   * Goes on from an exported save. The present one is kept as a backup. If it can't be written, this rejects with
   * `save-unsaved`, while play goes on from it and the write is tried again.
   */
  import(text: string): Promise<void>;
  /** As `import`, from a backup or from another slot's save. */
  load(id: string): Promise<void>;
  /**
   * Takes the slot back after going stale, and goes on from its newest save. With `"mine"` it goes on from this app's
   * own, and the slot's is kept as a backup.
   */
  takeOver(keep?: "newest" | "mine"): Promise<void>;
}

/**
 * Returns a save's lineage after a move. If the move is a transition, `next` is its world and `patches` its changes.
 */
export type Stamp = (
  live: Pick<Model, "lineage" | "saves" | "moves" | "world">,
  next?: World,
  patches?: readonly Patch[],
) => Lineage;

/** `app.model`. Games use only `store`, and the rest is for other plugins. */
export interface Model {
  readonly store: Store;
  readonly game: GameInfo;
  /** The last rest point. */
  readonly world: World;
  readonly moment: Moment;
  readonly setAside: readonly SetAside[];
  /** Whether the slot was empty when this visit began. */
  readonly isNew: boolean;
  /** The game time at which the save in play was last played, before it was opened. A new one has none. */
  readonly openedAt: number | undefined;
  /** How many moves the player has made in this visit. A save that takes the place of another counts as one. */
  readonly moves: number;
  /** How much of the state is frozen. */
  readonly freezing: Freezing;
  /**
   * Makes `world` the rest point, and saves it. `patches` lead to it from the last one. `isMove` is false if only time
   * passed.
   */
  rest(world: World, patches: readonly Patch[], isMove?: boolean): void;
  /** Makes a bookmark the rest point, as a load would. */
  restore(bookmark: Bookmark): void;
  readonly lineage: Lineage | undefined;
  /** As `store.import`, for a save that has been opened. The one from before is backed up if there is a `reason`. */
  put(save: Upgraded, reason: BackupReason | undefined, lineage: Lineage): Promise<void>;
  /** A counter that rises whenever a save is put in play, so that a caller can tell that its save has been replaced. */
  readonly saves: number;
  /** In a shell, the saves of its matches. */
  readonly matches: Save["matches"];
  keepMatches(matches: NonNullable<Save["matches"]>): void;
  /** The undo history that came with the save. */
  readonly openedUndo: Json | undefined;
  /** Registers the function that returns the undo history, which is saved with each rest point. */
  saveUndo(current: () => Json | undefined): void;
  setEventsAside(events: readonly SetAside[]): void;
  /** Keeps the rest point as a backup, in the background. */
  backUp(reason: BackupReason): void;
  /** The rest point with its header. */
  save(): Save;
}
