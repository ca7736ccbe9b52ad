// Our server, as a process of its own: `bun restpoint.ts DATABASE`.
import { serve } from "restpoint/server";
import arena from "../../examples/arena/game";
import hearts from "../../examples/hearts/game";
import { hostedBoard } from "./game";
import { report } from "./probe.mjs";

const database = Bun.argv[2];
const server = await serve({
  // A sim can't be hosted on Postgres.
  games: [hostedBoard(64), hearts, ...(database?.startsWith("postgres:") ? [] : [arena])],
  database,
  port: 0,
  // All the load comes from one address.
  limits: { sockets: Infinity, requestsPerMinute: Infinity, matchesPerHour: Infinity, wrongCodesPerMinute: Infinity },
  log: (line) => line.level === "info" || console.error(line),
});
report(server.url);
