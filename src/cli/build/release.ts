// What makes a build a release, whichever bundler writes its files: it passes the checks, and then keeps saves.
import { checkGames } from "./checks";
import { keepSaves } from "./saves";

/** Why nothing was built. */
export interface Failed {
  readonly ok: false;
  readonly problems: string;
}

/** What every build that succeeds reports. */
export interface Released {
  readonly ok: true;
  /** The files that it added to `saves/`, and by their whole paths those in `shell/saves/`. */
  readonly kept: readonly string[];
  /** What to do before shipping it. */
  readonly notes: readonly string[];
}

/** A bundler's part in a build. It runs alongside the checks, and `write` is called only once they have passed. */
export type Prepare<Written> = () => Promise<
  Failed | { readonly ok: true; write(): Promise<Failed | (Written & Omit<Released, "kept">)> }
>;

/** Checks a game, has its files written, and keeps saves unless it is a `draft`. After a failure, none are kept. */
export async function release<Written>(
  folder: string,
  draft: boolean,
  prepare: Prepare<Written>,
): Promise<(Written & Released) | Failed> {
  const abandon = new AbortController();
  const checking = checkGames(folder, abandon.signal, draft);
  try {
    const prepared = await prepare();
    if (!prepared.ok) return prepared;
    const verdicts = await checking;
    for (const verdict of verdicts) if (!verdict.ok) return { ok: false, problems: verdict.problems };
    const written = await prepared.write();
    if (!written.ok) return written;
    const passed = verdicts.filter((verdict) => verdict.ok);
    const keeping = draft ? [] : passed;
    const notes = [
      ...written.notes,
      ...passed.flatMap((verdict) => verdict.notes),
      ...keeping.flatMap(({ fresh, within }) => keepSaves(folder, fresh, within)),
    ];
    const kept = keeping.flatMap(({ fresh, within }) =>
      fresh.map(({ file }) => (within ? `${within}/saves/${file}` : file)),
    );
    return { ...written, kept, notes };
  } finally {
    abandon.abort();
  }
}
