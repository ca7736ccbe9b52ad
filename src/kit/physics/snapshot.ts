// Rapier's state to text, and back.
import { hashText } from "../../core/data";
import type { Snapshot } from "./physics-world";
import * as rapier from "./rapier";

/** Few enough bytes to pass as arguments. */
const CHUNK = 8192;

/** The engine's state, with what `decode` checks. */
export function encode(engine: rapier.World): Pick<Snapshot, "engine" | "data" | "sum"> {
  const bytes = engine.takeSnapshot();
  let binary = "";
  for (let i = 0; i < bytes.length; i += CHUNK)
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(i, i + CHUNK));
  const data = btoa(binary);
  return { engine: rapier.version(), data, sum: hashText(data) };
}

/** The engine of a snapshot, unless another version wrote it or it is damaged: Rapier can't tell, and may trap. */
export function decode({ engine, data, sum }: Snapshot): rapier.World | undefined {
  if (engine !== rapier.version() || typeof data !== "string" || sum !== hashText(data)) return undefined;
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  // `World.restoreSnapshot` frees neither of these, which leaks 1.7 kB a call until a finaliser runs.
  const pipeline = new rapier.SerializationPipeline();
  const raw = pipeline.raw.deserializeAll(bytes);
  const restored = raw && rapier.World.fromRaw(raw);
  raw?.free();
  pipeline.free();
  return restored;
}
