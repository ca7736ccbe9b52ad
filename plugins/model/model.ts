// The model: the last rest point, and its save.
import { type Freezing, freezeJson, type Json, RestpointError } from "../../src/core/data";
import { copyRoot, createWorld, type MatchStart, type World } from "../../src/core/graph";
import type { Log } from "../../src/core/kernel";
import type { TimeSource } from "../time";
import type { Model, SaveStatus, Stamp } from "./api";
import { type BackupReason, checkSlot, keepBackup } from "./backups";
import { fromBookmark } from "./bookmark";
import { fromFile, toFile } from "./file";
import { type Opened, openSave, openSlot, orUnreadable, readSlot, refuseLossy } from "./open";
import { snapshotRecord } from "./records";
import { FORMAT, type GameInfo, type Lineage, type Save, type SetAside } from "./save";
import { createSlots } from "./slots";
import { type SaveStorage, staleError, storageOf } from "./storage/contract";
import type { Notice, Upgraded } from "./upgrade";
import { Writer } from "./writer";

/** How a model is set up. */
export interface ModelConfig {
  readonly game: GameInfo;
  readonly storage: SaveStorage;
  readonly slot: string;
  readonly freezing: Freezing;
  /** For a new player. `player` and `session` replace keys of the initial state. */
  readonly seed: number;
  readonly player: object | undefined;
  readonly session: object | undefined;
  match(): MatchStart | undefined;
  /** Only a game with `cloud` has it. */
  readonly stamp?: Stamp | undefined;
}

/** What a model needs from its plugin. */
export interface ModelHost {
  readonly device: TimeSource;
  readonly real: TimeSource;
  readonly log: Log;
  statusChanged(status: SaveStatus): void;
  replaced(): void;
  /** The save is about to be read, so a sim should commit its ticks. */
  beforeRead(): void;
}

const SET_ASIDE: Notice = {
  kind: "set-aside",
  message: "An event kept failing, and has been set aside. It is tried again each time that the save opens.",
};

function newWorld({ game, seed, player, session, match }: ModelConfig): World {
  if (!Number.isSafeInteger(seed))
    throw new RestpointError("bad-argument", `The seed is ${seed}, and must be a whole number.`);
  const root = (name: "player" | "session", given: object | undefined): World["player"] =>
    copyRoot({ ...(game.state.initial[name] as object), ...given }, name, "The options hold");
  return createWorld({ player: root("player", player), session: root("session", session) }, seed + 0, match());
}

/** A model, with the functions that open and close its save. */
export function createModel(
  config: ModelConfig,
  host: ModelHost,
): { model: Model; open(): Promise<void>; close(): Promise<void> } {
  const { game, freezing, stamp } = config;
  const { log } = host;
  const slot = checkSlot(config.slot);
  const storage = storageOf(config.storage, game.id);
  let isOpen = false;
  let notices: readonly Notice[] = [];
  let backups: Promise<unknown> = Promise.resolve();
  let undo = (): Json | undefined => undefined;
  /** The count of moves at the last restore. Until it rises, another restore has nothing new to back up. */
  let restoredAt: number | undefined;
  let takingOver: Promise<void> | undefined;
  const device = host.device.now();
  // The world is a placeholder until `open` has read the slot, so that opening a save doesn't build a new game's state.
  const live = {
    world: createWorld({ player: {}, session: {} }, 0),
    moment: { device, game: device },
    setAside: [] as readonly SetAside[],
    known: game.known,
    openedUndo: undefined as Json | undefined,
    openedAt: undefined as number | undefined,
    matches: undefined as Save["matches"],
    lineage: stamp && ({} as Lineage | undefined),
    saves: 0,
    /** How many moves the player has made in this visit. */
    moves: 0,
    isNew: false,
  };

  function save(revision = writer.revision): Save {
    const { world, moment, setAside, known, matches, lineage } = live;
    return {
      format: FORMAT,
      game: game.id,
      version: game.version,
      revision,
      moment: { ...moment },
      known,
      setAside,
      world,
      undo: undo(),
      matches,
      lineage,
    };
  }

  function status(): SaveStatus {
    const lifetime = storage.lifetime?.();
    const rest = { notices, ...(lifetime && { lifetime }) };
    if (writer.stale) return { state: "stale", error: staleError(slot), ahead: live.moves > writer.movesKept, ...rest };
    if (writer.error) return { state: "unsaved", error: writer.error, ...rest };
    return { state: writer.pending ? "saving" : lifetime === "session" ? "temporary" : "saved", ...rest };
  }

  function reportStatus(): void {
    const now = status();
    if (now.error) log.error(`model:${now.state}`, { error: now.error });
    host.statusChanged(now);
  }

  function createWriter(): Writer {
    return new Writer({ storage, slot, real: host.real, live, save, changed: reportStatus, undo: () => undo() });
  }
  let writer = createWriter();

  function setEventsAside(events: readonly SetAside[]): void {
    live.setAside = events;
    if (notices.includes(SET_ASIDE) === events.length > 0) return;
    notices = events.length > 0 ? [...notices, SET_ASIDE] : notices.filter((notice) => notice !== SET_ASIDE);
    // Not at once: the runner is in the middle of a job.
    queueMicrotask(() => host.statusChanged(status()));
  }

  /**
   * Freezes what views and rules can reach: the roots and a rest node's input. A commit has frozen most of it already.
   */
  function setWorld(world: World): void {
    freezeJson(world.player, freezing);
    freezeJson(world.session, freezing);
    freezeJson(world.position, freezing);
    live.world = world;
  }

  function adopt(upgraded: Upgraded): void {
    setWorld(upgraded.save.world);
    live.moment = { ...upgraded.save.moment };
    live.openedAt = live.moment.game;
    live.matches = upgraded.save.matches;
    live.saves++;
    live.known = upgraded.save.known;
    live.openedUndo = upgraded.save.undo;
    notices = upgraded.notices;
    for (const notice of notices) log[notice.kind === "migrated" ? "info" : "warn"](`model:${notice.kind}`, notice);
    setEventsAside(upgraded.save.setAside);
  }

  /** Goes on from what the slot holds, which `writer` has claimed. */
  function continueFrom(opened: Opened): void {
    adopt(opened);
    live.lineage = stamp && (opened.save.lineage ?? stamp({ ...live, lineage: {} }));
    writer.revision = opened.save.revision;
    // A developer who fixes a migration looks for the `migrated` backup, so that reason wins over the notices it
    // caused.
    const reason = (notices.find(({ kind }) => kind === "damaged" || kind === "migrated") ?? notices[0])?.kind;
    if (opened.changed) writer.replace(reason && [reason as BackupReason, opened.records]);
    else writer.continueFrom(opened.parsed);
  }

  /** Puts another save in play. With a `reason`, the slot isn't written until the previous save is in a backup. */
  function replace(upgraded: Upgraded, reason: BackupReason | undefined, lineage?: Lineage): void {
    const backup: Parameters<Writer["replace"]>[0] = reason && [reason, [snapshotRecord(save())]];
    adopt(upgraded);
    live.moves++;
    live.lineage = lineage ?? stamp?.(live);
    writer.replace(backup);
    host.replaced();
    host.statusChanged(status());
  }

  function checkOpen(): void {
    if (!isOpen) throw new RestpointError("stopped", "The game has stopped.");
  }

  async function takeOver(keep: "newest" | "mine"): Promise<void> {
    // The moves that the slot lacks must be in their backup before this app discards them.
    await finishWrites();
    if (writer.error && keep === "newest" && status().ahead) throw writer.error;
    const next = createWriter();
    const opened = await openSlot(storage, slot, game, next, keep === "newest" ? refuseLossy : undefined);
    const [old, wasOpen] = [writer, isOpen];
    await (wasOpen ? old : next).close().catch(() => {}); // A stale writer may reject as it closes.
    checkOpen();
    writer = next;
    writer.movesKept = live.moves;
    if (opened && keep === "newest") continueFrom(opened);
    else {
      live.openedUndo = undo();
      live.moves++;
      writer.revision = Math.max(old.revision, opened?.save.revision ?? 0);
      writer.replace(opened && ["replaced", opened.records]);
    }
    host.replaced();
    host.statusChanged(status());
  }

  async function finishWrites(): Promise<void> {
    host.beforeRead();
    await writer.flush(false).catch(() => {}); // The status says what failed.
    await backups;
  }

  async function put(upgraded: Upgraded, reason: BackupReason | undefined, lineage?: Lineage): Promise<void> {
    checkOpen();
    if (writer.stale) throw staleError(slot);
    host.beforeRead();
    replace(upgraded, reason, lineage);
    await finishWrites();
    if (writer.stale) throw staleError(slot);
    if (writer.error) {
      const message = `The new save is in play, and the old one will be kept as a backup. ${writer.error.message}`;
      throw new RestpointError("save-unsaved", message, writer.error);
    }
  }

  const methods: Omit<Model, keyof typeof live> = {
    game,
    save,
    put,
    freezing,
    rest(world, patches, isMove) {
      if (!isOpen)
        throw new RestpointError("stopped", "The save is not open. A plugin can post events from `start` on.");
      if (isMove && patches.length > 0) {
        live.moves++;
        live.lineage = stamp?.(live, world, patches);
      }
      setWorld(world);
      if (patches.length > 0) writer.mark(patches);
    },
    restore(bookmark) {
      checkOpen();
      host.beforeRead();
      replace(fromBookmark(bookmark, { game, save }), restoredAt === live.moves ? undefined : "restore");
      restoredAt = live.moves;
    },
    keepMatches(matches) {
      checkOpen();
      live.matches = matches;
      live.moves++;
      live.lineage = stamp?.(live);
      writer.mark([]);
    },
    saveUndo(current) {
      undo = current;
    },
    setEventsAside(events) {
      setEventsAside(events);
      writer.mark([]);
    },
    backUp(reason) {
      const record = snapshotRecord(save());
      backups = backups
        .then(() => keepBackup(storage, slot, reason, [record]))
        .catch((error) => log.warn("model:backup-failed", { reason, error }));
    },
    store: {
      slot,
      slots: createSlots(storage, game, finishWrites),
      status,
      async flush({ durable = false } = {}) {
        // A durable flush always writes, and before `open` it would write the placeholder world.
        if (durable && !isOpen) throw new RestpointError("stopped", "The save is not open.");
        host.beforeRead();
        return writer.flush(durable);
      },
      export() {
        host.beforeRead();
        return toFile(save());
      },
      async import(text) {
        await put(await orUnreadable(() => openSave(fromFile(text), game)), "import");
      },
      async load(id) {
        await finishWrites();
        const opened = await readSlot(storage, id, game);
        if (!opened) throw new RestpointError("bad-argument", `There is no save in "${id}".`);
        await put(opened, "import");
      },
      async takeOver(keep = "newest") {
        checkOpen();
        if (!writer.stale) return;
        takingOver ??= takeOver(keep).finally(() => {
          takingOver = undefined;
        });
        await takingOver;
      },
    },
  };

  async function close(): Promise<void> {
    isOpen = false;
    try {
      await writer.close();
    } finally {
      await backups;
      await storage.close?.();
    }
  }

  async function open(): Promise<void> {
    try {
      const opened = await openSlot(storage, slot, game, writer);
      isOpen = true;
      live.isNew = !opened;
      storage.lifetime?.(() => isOpen && host.statusChanged(status()));
      if (opened) continueFrom(opened);
      else setWorld(newWorld(config));
    } catch (error) {
      await close();
      throw error;
    }
  }

  // `live` has plain fields, since every rule on the screen reads the world, and getters made for each app are slow.
  return { model: Object.assign(live, methods), open, close };
}
