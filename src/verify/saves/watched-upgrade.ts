// Upgrades a save, and notes which of its fields the migrations ask for by name.
import { copyWrapped, type GameInfo, type Migration, upgrade } from "../../../plugins/model";
import { isPlainObject, type Json } from "../../core/data";
import type { Roots } from "../../core/graph";
import type { Save } from "./survey";

/** What the steps did to a save. */
export interface Steps {
  /** After the steps, and before new fields are added. */
  readonly held: Roots;
  /** Whether a step read the field at this path, other than by spreading the object that holds it. */
  wasRead(path: readonly string[]): boolean;
}

function watch<T>(value: T, path: readonly string[], note: (path: readonly string[]) => void): T {
  if (!isPlainObject(value)) return value;
  // A spread, like `Object.entries`, asks for each key's descriptor before its value.
  const listed = new Set<string | symbol>();
  return new Proxy(value, {
    getOwnPropertyDescriptor(target, key) {
      listed.add(key);
      return Reflect.getOwnPropertyDescriptor(target, key);
    },
    get(target, key) {
      if (typeof key === "symbol") return Reflect.get(target, key);
      if (!listed.delete(key)) note([...path, key]);
      return watch(Reflect.get(target, key), [...path, key], note);
    },
  });
}

/** Runs the steps of a save that is known to upgrade. They get its real values. */
export function watchSteps(save: Save, game: GameInfo): Steps {
  const read = new Set<string>();
  const after = new Map<number, Roots>();
  let blind = false;
  const watched = (step: Migration): Migration => ({
    from: step.from,
    up(old) {
      if (after.has(step.from)) return step.up(old); // It is being asked about another path.
      const note = (path: readonly string[]) => read.add(JSON.stringify(path));
      const copy = copyWrapped(old, "save");
      try {
        step.up({
          ...copy,
          player: watch(copy.player, ["player"], note),
          session: watch(copy.session, ["session"], note),
        });
      } catch {
        blind = true; // `structuredClone`, for one, refuses a proxy.
      }
      const changes = step.up(old);
      // `upgrade` checks that both are JSON.
      after.set(step.from, {
        player: (changes.player ?? old.player) as Json,
        session: (changes.session ?? old.session) as Json,
      });
      return changes;
    },
  });
  upgrade(save, { ...game, migrations: game.migrations.map(watched) });
  return {
    held: after.get(game.version - 1) ?? save.world,
    wasRead: (path) => blind || read.has(JSON.stringify(path)),
  };
}
