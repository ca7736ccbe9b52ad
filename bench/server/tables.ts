// Players for any host of ours. They speak the wire and predict nothing, so they leave the CPU to the server.
import type { Card } from "../../examples/hearts/cards";
import { refusalOf, SEATS, type Seat, turnOf } from "../../examples/hearts/rules";
import type { Game } from "../../src/app/game";
import { applyPatches } from "../../src/core/data";
import type { World } from "../../src/core/graph";
import { API, PROTOCOL, refOf, type ToClient, WIRE } from "../../src/core/match";
import { cellOf } from "../lib/board-game";
import { Arrivals, type Table } from "./load";

/** Chooses a match's next move, from what each seat has seen of it, in the order of the seats. */
export type Script = (seen: readonly World[], moves: number) => { by: number; intent: string; payload?: unknown };

/** The board game's moves. */
export function boardScript(size: number): Script {
  return (seen, moves) => {
    // The state is the board.
    if (seen.some(({ player }) => (player as { moves: number }).moves !== moves)) throw new Error("A move was lost.");
    return { by: moves % 2, intent: "mark", payload: cellOf(moves, size) };
  };
}

type Session = Parameters<typeof refusalOf>[2] & Record<"hands" | "passing", Record<Seat, Card[]>> & { ready: Seat[] };

/** Hearts, with the first cards that may be passed or played. */
export const heartsScript: Script = (seen) => {
  // A seat reads only its own cards, which aren't hidden.
  const sessionOf = (by: number) => seen[by]?.session as unknown as Session;
  const { passing, ready, trick } = sessionOf(0);
  const path = seen[0]?.position.path;
  if (path === "scores") return { by: SEATS.findIndex((seat) => !ready.includes(seat)), intent: "ready" };
  const seat = (path === "passing" && SEATS.find((each) => passing[each].length === 0)) || turnOf(trick);
  const by = SEATS.indexOf(seat);
  const hand = sessionOf(by).hands[seat];
  if (path === "passing") return { by, intent: "pass", payload: hand.slice(0, 3) };
  return { by, intent: "play", payload: hand.find((card) => !refusalOf(card, hand, sessionOf(by))) };
};

/** Gives what fills a new match of `game`. With several `urls`, its players are spread over them. */
export function tablesAt(
  urls: readonly string[],
  game: Pick<Game, "~definition">,
  script: Script,
): () => Promise<Table> {
  const info = game["~definition"].info();
  const ref = refOf(info);
  const seats = info.graph.match.seats ?? [];
  const baseOf = (index: number): string => `${urls[index % urls.length]}/${API}`;

  async function post(index: number, asked: string, body: object, token?: string): Promise<Record<string, string>> {
    const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
    const init = { method: "POST", headers, body: JSON.stringify({ ...body, name: "Ada" }) };
    const response = await fetch(`${baseOf(index)}/${asked}?wire=${WIRE}`, init);
    if (!response.ok) throw new Error(`"${asked}" was refused: ${await response.text()}`);
    return response.json();
  }

  return async () => {
    const tokens: string[] = [];
    let code = "";
    for (const index of seats.keys()) {
      const { token = "" } = await post(index, "hello", {});
      ({ code = "" } = await post(index, code ? "join" : "create", code ? { ...ref, code } : ref, token));
      tokens.push(token);
    }
    const arrivals = new Arrivals();
    const seen: World[] = [];
    let moves = 0;

    function hear(index: number, message: ToClient): void {
      if (message.t === "lobby") return;
      if (message.t === "state" && message.world) seen[index] = message.world;
      else if (message.t === "move")
        for (const { patches = [] } of [...message.edges, message]) applyPatches(seen[index] as World, patches); // The state comes first.
      else arrivals.fail(`The server said ${JSON.stringify(message)}`);
      arrivals.arrive();
    }

    const seated = arrivals.of(seats.length);
    const sockets = tokens.map((token, index) => {
      const query = new URLSearchParams({ ...ref, version: `${ref.version}`, wire: `${WIRE}`, code, client: "load" });
      const socket = new WebSocket(`${baseOf(index).replace("http", "ws")}/socket?${query}`, [PROTOCOL, token]);
      socket.onmessage = ({ data }) => hear(index, JSON.parse(data)[1]);
      socket.onclose = () => arrivals.fail("A socket has closed.");
      return socket;
    });
    await seated;
    return {
      move() {
        const { by, intent, payload } = script(seen, moves);
        sockets[by]?.send(JSON.stringify({ t: "answer", n: ++moves, intent, payload }));
        return arrivals.of(seats.length);
      },
      close() {
        for (const socket of sockets) socket.close();
      },
    };
  };
}
