// Several players: what each seat sees of a game.
export * from "./choices";
export * from "./cloud";
export * from "./exposed";
export type * from "./secret-types";
export * from "./secrets";
export * from "./seen";
export * from "./sim-wire";
export * from "./viewer";
export * from "./wire";
