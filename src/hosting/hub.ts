// A host that keeps many matches in one process, for any HTTP and WebSocket server.
import type { TimeSource } from "../../plugins/time";
import { RestpointError, refuseArgument, type StreamState } from "../core/data";
import { type GameToHost, type Hosted, hostGame } from "../room";
import { type AccessOptions, type Admitted, HttpApi } from "./http-api";
import { Allowance, type Limits, limitsOf, tooMany } from "./limits";
import { codeOf, limitGuesses } from "./lobby";
import { type Client, dismiss, type Hosting, type RoomActor, type Socket } from "./room-actor";
import { Rooms } from "./rooms";
import type { Service } from "./service";
import type { MatchStore } from "./store";

/** What a hub is made from. */
export interface HubSetup extends AccessOptions, Pick<Hosting, "observer" | "think"> {
  readonly games: ReadonlyMap<string, Hosted>;
  readonly store: MatchStore;
  readonly service?: Service | undefined;
  readonly time: TimeSource;
  readonly limits?: Partial<Limits> | undefined;
  /** Takes the place of `crypto`, for a test that has to be repeatable. */
  readonly entropy?: (() => StreamState) | undefined;
}

/** What a host calls as things happen on one socket. */
export interface Connection {
  message(text: string): void;
  closed(): void;
}

/** 128 bits from `crypto`, as the state of a stream. */
export function freshEntropy(): StreamState {
  const [a = 0, b = 0, c = 0, d = 0] = crypto.getRandomValues(new Uint32Array(4));
  return [a, b, c, d || 1]; // An all-zero state would stay zero.
}

/** Checks that these games can be hosted together, and gives them by their ids. */
export function hostGames(games: readonly GameToHost[], time: TimeSource): Map<string, Hosted> {
  const hosted = new Map(games.map((each) => hostGame(each, time)).map((game) => [game.ref.game, game]));
  if (hosted.size < games.length) refuseArgument("Two of `games` have the same id.");
  return hosted;
}

/** A peer that has been let in, with its socket. */
export function clientOf({ peer }: Pick<Admitted, "peer">, socket: Socket, limits: Limits): Client {
  const { player, client, ref, watch, seat } = peer;
  const messages = new Allowance(limits.messagesPerSecond * 10, 10_000);
  return { player, client, ref, watch, seat, socket, messages, sent: 0, asked: 0, waiting: 0, closed: false };
}

const IGNORED: Connection = { message() {}, closed() {} };

/** The rooms of one process, with their HTTP API. */
export class Hub {
  readonly api: HttpApi;
  readonly rooms: Rooms;
  readonly limits: Limits;
  /** How many sockets are open. */
  sockets = 0;
  readonly #store: MatchStore;

  constructor(setup: HubSetup) {
    const { games, store, time, observer, think, entropy = freshEntropy } = setup;
    if (store.shared) refuseSims(games, "a database that several processes share");
    this.limits = limitsOf(setup.limits);
    this.#store = store;
    const around = { time, entropy, limits: this.limits, shared: store.shared, startedAt: time.now() };
    const hosting = { games, around, store, observer, ...(think && { think }) };
    const rooms = new Rooms(hosting);
    this.rooms = rooms;
    this.api = new HttpApi(
      hosting,
      {
        call: (code, call) => rooms.actor(code).call(call),
        records: async (code) => (await store.read(code, 0)).records,
        matchesOf: (player, most) => rooms.matchesOf(player, most),
        waiting: (game) => store.waiting(game),
        ...(store.exclusive && { exclusive: store.exclusive.bind(store) }),
      },
      setup,
    );
  }

  /** Whether a request for a socket is let in. A page can't read a refused upgrade, so the socket opens either way. */
  admit(request: Request, address: string): Promise<Admitted | RestpointError> {
    return this.api.admit(request, address).catch((error) => this.api.refusalOf(error));
  }

  /** Takes a socket that has just opened. */
  open(admitted: Admitted | RestpointError, socket: Socket): Connection {
    if (admitted instanceof RestpointError) {
      dismiss({ socket, sent: 0, closed: false }, admitted);
      return IGNORED;
    }
    const { usage } = admitted;
    // Others may have opened since this one was let in.
    if (usage.sockets >= this.limits.sockets) return this.open(this.api.refusalOf(tooMany("connections")), socket);
    const client = clientOf(admitted, socket, this.limits);
    let actor: RoomActor | undefined;
    usage.sockets++;
    this.sockets++;
    limitGuesses(admitted, async (own) => {
      actor = this.rooms.actor(codeOf(admitted.code));
      await actor.connect(client, own);
    }).catch((error) => {
      actor = undefined;
      dismiss(client, this.api.refusalOf(error));
    });
    return {
      message: (text) => actor?.receive(client, text),
      closed: () => {
        usage.sockets--;
        this.sockets--;
        client.closed = true; // It may still be waiting for its code to be looked up.
        actor?.disconnect(client);
      },
    };
  }

  /** Finishes the moves that are under way, closes the sockets, and then the store. */
  async stop(): Promise<void> {
    await this.rooms.stop();
    await this.#store.close();
  }
}

/** Refuses games with sims, on a host that can't give a match one process and a steady clock. */
export function refuseSims(games: ReadonlyMap<string, Hosted>, host: string): void {
  for (const [id, { realTime }] of games)
    if (realTime)
      refuseArgument(`The game "${id}" has a sim, which can't be hosted on ${host}. Use one process with SQLite.`);
}
