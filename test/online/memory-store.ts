// Matches in memory, for the servers of a fake network. Each call takes time, and may fail or outlast its server.

const NEVER = new Promise(() => {});

/** What outlasts a crash. `faults` is read at each call; see `CALM` in network.ts. */
export function createDisk({ clock, random, faults, shared, happened }) {
  const matches = new Map();
  const watchers = new Set();
  const summaries = () => [...matches.values()].map(({ summary }) => summary);
  const delay = () => clock.sleep(random() * faults.diskTime);

  function write(server, code, revision, records, summary) {
    const match = matches.get(code) ?? { records: [], summary };
    if (match.records.length !== revision) return happened("conflict") ?? "conflict";
    match.records.push(...records);
    match.summary = structuredClone(summary) ?? match.summary;
    matches.set(code, match);
    for (const watcher of watchers) {
      if (watcher.server === server || records.length === 0 || strikes("lostNews")) continue;
      void delay().then(() => watcher.server.alive && watcher.listener(code));
    }
    return "stored";
  }

  function strikes(fault) {
    const struck = random() < faults[fault];
    if (struck) happened(fault);
    return struck;
  }

  /** The store of one server. Once that has crashed, it never hears back. */
  function storeFor(server) {
    async function slowly(work) {
      await delay();
      const result = server.alive ? work() : undefined;
      await delay();
      return server.alive ? result : NEVER;
    }

    return {
      shared,
      async append(...given) {
        if (!server.alive) return NEVER;
        if (strikes("crashBefore")) return server.crash() ?? NEVER;
        // What is on its way to the disk may still get there.
        if (strikes("crashDuring")) server.crash();
        await delay();
        const full = strikes("full");
        const unknown = !full && strikes("unknown");
        const lost = (unknown || !server.alive) && random() < 0.5;
        const result = full || lost ? "refused" : write(server, ...given);
        if (strikes("crashAfter")) server.crash();
        await delay();
        if (!server.alive) return NEVER;
        if (unknown) throw new Error("The store didn't answer.");
        return result;
      },
      read: (code, given) =>
        slowly(() => {
          if (strikes("unreadable")) throw new Error("The store didn't answer.");
          happened(given === undefined ? "loaded" : "readOlder");
          const from = given ?? matches.get(code)?.summary.snapshot ?? 0;
          return { from, records: matches.get(code)?.records.slice(from) ?? [] };
        }),
      remove: (code, revision) => slowly(() => matches.get(code)?.records.length === revision && matches.delete(code)),
      due: async (since, now) =>
        summaries().flatMap(({ code, wakeAt }) => (wakeAt <= now && (shared || wakeAt > since) ? code : [])),
      matchesOf: (player, most) =>
        slowly(() =>
          summaries()
            .filter(({ people }) => people.some((each) => each.player === player))
            .sort((a, b) => (a.status === "finished") - (b.status === "finished") || b.activeAt - a.activeAt)
            .slice(0, most),
        ),
      waiting: (game) =>
        slowly(() => summaries().flatMap((each) => (each.quick && each.game === game ? each.code : []))),
      ...(shared && { watch: (listener) => watchers.add({ server, listener }) }),
      check: async () => {},
      close: async () => {},
    };
  }

  return { storeFor, strikes, records: (code) => matches.get(code)?.records ?? [] };
}
