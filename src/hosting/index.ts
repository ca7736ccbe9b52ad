// Hosting: all that keeps rooms and lets clients in, and that doesn't depend on the host.
export { answerProbe, openCloud } from "./cloud";
export { type AccessOptions, type Admitted, HttpApi, requestNameOf } from "./http-api";
export { type Connection, clientOf, freshEntropy, Hub, type HubSetup, hostGames, refuseSims } from "./hub";
export type { Account, Authenticate } from "./identity";
export { type Limits, limitsOf, tooMany } from "./limits";
export { type Asker, codeOf, limitGuesses, type Matches } from "./lobby";
export { createLogger, type Logger, type LogLine, type LogOptions } from "./logger";
export { needsServer, withMatches } from "./needs";
export type { Observer } from "./observer";
export { type Client, dismiss, type Hosting, RoomActor, type Socket } from "./room-actor";
export { checked } from "./schema";
export type { Handler, Service, Tables } from "./service";
export type { Appended, Directory, MatchStore, RecordStore, Records } from "./store";
