// The peers' players, as tables for ../load.ts. Each checks that both have been told of the move that was made.
import { Client } from "@colyseus/sdk";
import { io } from "socket.io-client";
import { cellOf } from "../../lib/board-game";
import { Arrivals } from "../load";

/** Seats two at a new match of Colyseus. */
export async function colyseusTable(url, size) {
  const client = new Client(url);
  const first = await client.create("board", { size });
  const rooms = [first, await client.joinById(first.roomId)];
  const arrivals = new Arrivals();
  let moves = 0;
  for (const room of rooms) {
    room.reconnection.enabled = false;
    if (!room.state?.cells?.length) await new Promise((resolve) => room.onStateChange.once(resolve));
  }
  for (const room of rooms) room.onStateChange((board) => board.moves === moves && arrivals.arrive());
  return {
    move() {
      rooms[moves % 2].send("mark", cellOf(moves++, size));
      return arrivals.of(2);
    },
    close: () => rooms.map((room) => room.connection.close()),
  };
}

/** The same on boardgame.io. It speaks the wire itself, since that library's client would take most of the CPU. */
export async function boardgameTable(url, size) {
  const post = async (path, body) => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${url}/games/board/${path}`, init)).json();
  };
  const { matchID } = await post("create", { numPlayers: 2, setupData: { size } });
  const arrivals = new Arrivals();
  const players = [];
  let moves = 0;
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: "Ada" });
    const socket = io(`${url}/board`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", matchID, playerID, credentials, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    socket.on("update", (_match, state) => state._stateID === moves && arrivals.arrive());
    players.push({ socket, playerID, credentials });
  }
  return {
    move() {
      const { socket, playerID, credentials } = players[moves % 2];
      const payload = { type: "mark", args: [cellOf(moves, size)], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, moves++, matchID, playerID);
      return arrivals.of(2);
    },
    close: () => players.map(({ socket }) => socket.close()),
  };
}
