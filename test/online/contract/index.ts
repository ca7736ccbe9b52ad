// What every host must do, as tests of a way to start one.
import { describe } from "bun:test";
import { accessContract } from "./access";
import { botMemoryContract } from "./bot-memory";
import { faultsContract } from "./faults";
import { lifeContract } from "./life";
import { limitsContract } from "./limits";
import { outOfTurnContract } from "./out-of-turn";
import { secretsContract } from "./secrets";
import type { Differences, Start } from "./server";
import { updateContract } from "./update";

export type { Start, TestServer } from "./server";

/** Declares all the tests for one host. */
export function hostContract(start: Start, differences: Differences = {}): void {
  describe("access", () => accessContract(start));
  describe("limits", () => limitsContract(start, differences));
  describe("secrets", () => secretsContract(start));
  describe("faults", () => faultsContract(start));
  describe("answers out of turn", () => outOfTurnContract(start));
  describe("the life of a match", () => lifeContract(start));
  describe("a bot's memory", () => botMemoryContract(start));
  describe("an update", () => updateContract(start));
}
