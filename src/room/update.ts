// Opens a stored match in today's game, as a save is opened.
import { SAVE_FORMAT, type Upgraded, upgrade, withEventsRetried } from "../../plugins/model";
import { equalJson, RestpointError } from "../core/data";
import type { World } from "../core/graph";
import { exposureOf } from "../core/match";
import type { Hosted, Surroundings } from "./hosted";
import type { Saved } from "./records";

/** A stored match that today's game can't open. Its message holds none of the match's values. */
export class Misfit extends RestpointError {
  constructor(reason: string) {
    super("migration-failed", `The match doesn't fit this release. ${reason}`);
  }
}

/** A world, with the release that is running. */
export function savedBy({ info, ref, rulesHash }: Hosted, { startedAt }: Surroundings, world: World): Saved {
  const { version, known, graph } = info;
  const secrets = Object.keys(graph.match.secrets ?? {});
  return { version, known, build: ref.build, rulesHash, secrets, startedAt, world, setAside: [] };
}

/** Why a match can't go on as `upgrade` has left it. It names fields and paths, and no value, so that it can be logged. */
function misfitOf({ world, secrets = [] }: Saved, { save, notices }: Upgraded, { info }: Hosted): string | undefined {
  const isOver = world.result !== undefined;
  // A save falls back to its checkpoint and keeps a backup. Here that would undo the confirmed moves of several people.
  if (notices.some(({ kind, intended }) => kind === "reset" && !intended))
    return `Its position, "${world.position.path}", is gone or can't be reopened, or its session fails the schema.`;
  if (isOver && save.world.result === undefined) return "It is over, and would lose its result.";
  if (!equalJson(save.world.match?.seats, world.match?.seats)) return "One of its seats is gone.";
  const renamed = isOver ? undefined : notices.find((notice) => notice.renamed);
  if (renamed)
    return `${renamed.message} It has a new field too, so this may be a rename. Raise \`version\`, and add a migration.`;
  return exposureOf(secrets, info.graph.match, save.world);
}

/**
 * `saved` as this release holds it, which is `saved` itself if nothing differs. Throws if a later release wrote it, or
 * if it can't be opened whole.
 */
export function updated(saved: Saved, now: number, game: Hosted, around: Surroundings): Saved {
  const { version, known, world, setAside } = saved;
  const today = savedBy(game, around, world);
  const sameShape = version === today.version && saved.build === today.build && equalJson(saved.secrets, today.secrets);
  // Events that kept failing get another try once the server has been restarted, perhaps with a mended game.
  const retries = setAside.length > 0 && saved.startedAt < today.startedAt;
  if (sameShape && !retries && saved.rulesHash === today.rulesHash) return saved;
  if (version > today.version || (version === today.version && around.shared && saved.startedAt > today.startedAt))
    throw new RestpointError("save-newer", "A newer server has played this match.");
  if (sameShape && !retries) return { ...today, known, setAside };
  const moment = { device: now, game: now };
  const stored = { format: SAVE_FORMAT, game: game.info.id, revision: 0, version, known, world, setAside, moment };
  const upgraded = upgrade(withEventsRetried(stored), game.info);
  const reason = misfitOf(saved, upgraded, game);
  if (reason) throw new Misfit(reason);
  return { ...today, world: upgraded.save.world, known: upgraded.save.known };
}
