// Stands in for what only an option can turn on, in a game whose code never names that option.
import type { Gate, Table } from "../../../plugins/flow";
import type * as real from "../../../plugins/model/migrate";
import { refuseArgument } from "../../core/data";
import type { World } from "../../core/graph";

/** Throws, since the game has used an option that its build left out. */
export function refuse(option: string): never {
  return refuseArgument(`This build has no \`${option}\`, since the game's code never names that option.`);
}

export class Undo {
  constructor() {
    refuse("undo");
  }
}

export const createSeating = (): never => refuse("seats");

export const cloudPlugins = ({ cloud }: { cloud?: object }): never[] => (cloud ? refuse("cloud") : []);
export const isInCloud = (): boolean => false;
export const useCloudView = (): null => null;
export const CloudPanel = useCloudView;

/** Only a game with secrets is ever covered. */
export const PassDevice = (): null => null;

/** Only a game with the audio plugin can be muted. */
export const CornerMute = (): null => null;

/** Only an `anywhere` answer is ever held. */
export const holdPresses = ({ gate }: Table): Gate => gate;

export const observeTimeouts = (): never => refuse("timeout");
export const timeoutJob = observeTimeouts;
export const restartTimeout = observeTimeouts;
export const deadlineOf = observeTimeouts;
export const timeoutIn = (): undefined => undefined;
export const withTimeout = (world: World): World => world;

export const migrate: typeof real.migrate = (world, version, game) =>
  version < game.version ? refuse("migrations") : { world, sessionDropped: false };

export const migrationFailed: typeof real.migrationFailed = () => refuse("migrations");

/** Only a migration can drop a key. */
export const refuseDropped: typeof real.refuseDropped = () => {};

/** Only a schema that has `jsonSchema` can be listed. */
export const listValues = (): undefined => undefined;

/** Only a proof reads what this notes. */
export class FirstPlays {
  noteInserted(): void {}
  noteInsertedAgain(): void {}
}
