// Opens a stored match in today's game, as a save is opened.
import { SAVE_FORMAT, upgrade, withEventsRetried } from "../../plugins/model";
import { equalJson, RestpointError } from "../core/data";
import type { World } from "../core/graph";
import { exposureOf } from "../core/match";
import type { Hosted, Surroundings } from "./hosted";
import type { Saved } from "./records";

/** A world, with the release that is running. */
export function savedBy({ info, ref, rulesHash }: Hosted, { startedAt }: Surroundings, world: World): Saved {
  const { version, known, graph } = info;
  const secrets = Object.keys(graph.match.secrets ?? {});
  return { version, known, build: ref.build, rulesHash, secrets, startedAt, world, setAside: [] };
}

/**
 * `saved` as this release holds it, which is `saved` itself if nothing differs. Throws if a later release wrote it, or
 * if it can't be opened whole.
 */
export function updated(saved: Saved, now: number, game: Hosted, around: Surroundings): Saved {
  const { info, ref } = game;
  const same =
    saved.version === info.version &&
    saved.build === ref.build &&
    saved.rulesHash === game.rulesHash &&
    equalJson(saved.secrets, Object.keys(info.graph.match.secrets ?? {}));
  // Events that kept failing get another try once the server has been restarted, perhaps with a mended game.
  if (same && (saved.setAside.length === 0 || saved.startedAt >= around.startedAt)) return saved;
  if (
    saved.version > info.version ||
    (saved.version === info.version && around.shared && saved.startedAt > around.startedAt)
  )
    throw new RestpointError("save-newer", "A newer server has played this match.");
  const { version, known, world, setAside } = saved;
  const moment = { device: now, game: now };
  const stored = { format: SAVE_FORMAT, game: info.id, revision: 0, version, known, world, setAside, moment };
  const { save, notices } = upgrade(withEventsRetried(stored), info);
  // A save falls back to its checkpoint and keeps a backup. Here that would undo the confirmed moves of several people.
  const lost = notices.find(({ kind, intended }) => kind === "reset" && !intended)?.message;
  const unseated = !equalJson(save.world.match?.seats, world.match?.seats) && "One of its seats is gone.";
  const renamed = notices.find((notice) => notice.renamed);
  const problem =
    lost ||
    unseated ||
    (renamed &&
      `${renamed.message} It has a new field too, so this may be a rename. Raise \`version\`, and add a migration.`) ||
    exposureOf(saved.secrets ?? [], info.graph.match, save.world);
  if (problem) throw new RestpointError("migration-failed", `The match doesn't fit this release. ${problem}`);
  return { ...savedBy(game, around, save.world), known: save.known };
}
