// Servers and real clients in one process, on a network whose every delay and fault comes from a seed.
import { connect } from "restpoint/online";
import { createStream, seedStream } from "../../src/core/data";
import { type Connection, Hub, hostGames } from "../../src/hosting";
// A client fetches this on demand. Loading it then would take real time, in which the fake clock runs out.
import "../../src/online/rollback";
import { createClock } from "./clock";
import { createDisk } from "./memory-store";

/** Times are in milliseconds. All else is a chance, for each message or for each call of the store. */
export const CALM = {
  latency: 10,
  jitter: 0,
  /** A message, and all behind it on its socket, is held up for as much as `stallTime`. */
  stall: 0,
  stallTime: 12_000,
  drop: 0,
  repeat: 0,
  /** The socket breaks. Each end finds out by itself, and maybe only after `stallTime`. */
  cut: 0,
  diskTime: 2,
  /** The server dies at an append, or else as a message reaches it, and is back within `downTime`. */
  crashBefore: 0,
  crashDuring: 0,
  crashAfter: 0,
  crash: 0,
  downTime: 2000,
  /** An append is refused; or it fails, and may have been stored. */
  full: 0,
  unknown: 0,
  unreadable: 0,
  /** A server isn't told that another has appended. */
  lostNews: 0,
};

/** Several `servers` share one store, and each request or socket goes to any of them. Change `faults` at any time. */
export function createNetwork({ seed = 1, games, servers: count = 1, limits = {}, faults: given = {} }) {
  const clock = createClock();
  const rng = createStream(seedStream(seed, "network"));
  const faults = { ...CALM, ...given };
  /** How often each fault has struck, all that clients have heard, and what the servers have logged. */
  const counts = {};
  const trace = [];
  const errors = [];
  function happened(what) {
    counts[what] = (counts[what] ?? 0) + 1;
  }
  const word = () => rng.int(2 ** 32);
  const random = () => word() / 2 ** 32;
  const { storeFor, strikes, records } = createDisk({ clock, random, faults, shared: count > 1, happened });
  const lag = () => faults.latency + random() * faults.jitter;
  const servers = Array.from({ length: count }, (_, index) => boot(index));

  function boot(index) {
    const server = {
      alive: true,
      onCrash: new Set(),
      crash() {
        if (!server.alive) return;
        server.alive = false;
        for (const task of server.onCrash) task();
        clock.after(random() * faults.downTime, () => servers.splice(index, 1, boot(index)));
      },
    };
    const time = { ...clock, after: (ms, task) => clock.after(ms, () => server.alive && task()) };
    server.hub = new Hub({
      ...{ time, limits, store: storeFor(server) },
      games: hostGames(
        games.map((each) => ("game" in each ? each : { game: each })),
        time,
      ),
      entropy: () => [word(), word(), word(), word() || 1],
      observer: {
        stored() {},
        refused() {},
        fault: (_code, _game, { error }) => errors.push(error),
        failed: (_what, error) => errors.push(error),
      },
    });
    return server;
  }

  /** One direction of a socket, which keeps its order. */
  function pipe() {
    let last = 0;
    return (task) => {
      last = Math.max(last, clock.ticks() + lag() + (strikes("stall") ? random() * faults.stallTime : 0));
      clock.at(last, task);
    };
  }

  function open(server, url, protocols, heard, closed) {
    const [up, down] = [pipe(), pipe()];
    const ends = { client: true, server: true };
    let broken = false;
    let connection: Connection | undefined;
    function closeClient() {
      if (ends.client) closed();
      ends.client = false;
    }
    function closeServer() {
      if (ends.server && server.alive) connection?.closed();
      ends.server = false;
      server.onCrash.delete(cut);
    }
    function cut() {
      broken = true;
      for (const close of [closeClient, closeServer])
        clock.after(lag() + (random() < 0.2 ? random() * faults.stallTime : 0), close);
    }
    function carry(way, deliver) {
      if (!broken && strikes("cut")) cut();
      if (broken || strikes("drop")) return;
      way(deliver);
      if (strikes("repeat")) way(deliver);
    }
    function hear(text) {
      if (!ends.client) return;
      trace.push(`${clock.ticks()} ${text}`);
      heard(text);
    }
    function receive(text) {
      if (strikes("crash")) server.crash();
      if (ends.server && server.alive) connection?.message(text);
    }

    up(async () => {
      if (!server.alive) return down(closeClient);
      server.onCrash.add(cut);
      const headers = { "sec-websocket-protocol": protocols.join(", ") };
      const admitted = await server.hub.admit(new Request(url.replace("ws", "http"), { headers }), "client");
      connection = server.hub.open(admitted, {
        send: (text) => ends.server && carry(down, () => hear(text)),
        close() {
          if (!broken) down(closeClient);
          clock.after(0, closeServer);
        },
      });
    });
    return {
      send: (text) => ends.client && carry(up, () => receive(text)),
      close() {
        if (!broken) up(closeServer);
        clock.after(0, closeClient);
      },
    };
  }

  function fetch(server, url, { signal, ...init }) {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error("The connection was lost."));
      signal.addEventListener("abort", fail);
      clock.after(lag(), async () => {
        if (!server.alive || strikes("cut")) return fail();
        server.onCrash.add(fail);
        const response = await server.hub.api.respond(new Request(url, init), "client");
        server.onCrash.delete(fail);
        clock.after(lag(), () => (strikes("cut") ? fail() : resolve(response)));
      });
    });
  }

  /** A client. `route` gives the index of the server that its next request or socket goes to. `wrap` changes its transport. */
  function guest(name, route = () => Math.floor(random() * count), wrap = (transport) => transport) {
    const transport = {
      fetch: (...request) => fetch(servers[route()], ...request),
      open: (...socket) => open(servers[route()], ...socket),
      after: clock.after,
      ticks: clock.ticks,
      random,
    };
    const token = Array.from({ length: 8 }, () => word().toString(16).padStart(8, "0")).join("");
    return connect("http://fake.invalid", { name, token, transport: wrap(transport) });
  }

  /** A match with so many people in it, which has begun. With `apart`, each keeps to a server of their own. */
  async function sitDown(game, people, { apart = false, bots, ...options } = {}) {
    const matches = [];
    for (let i = 0; i < people; i++) {
      const client = await clock.finish(guest(`Guest ${i}`, apart ? () => i % count : undefined));
      matches.push(await clock.finish(i === 0 ? client.create(game, options) : client.join(game, matches[0].code)));
    }
    await clock.finish(matches[0].start({ bots }));
    await clock.finish(Promise.all(matches.map((match) => match.synced())));
    return matches;
  }

  return { clock, rng, random, faults, servers, counts, trace, errors, records, guest, sitDown };
}
