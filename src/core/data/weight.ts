// About how much a value takes in a save, and when to write it whole instead of its patches.
import type { Json, JsonObject } from "./json";
import type { Patch } from "./patches";

/** About how many small values take as many bytes as one patch. */
const PATCH_WEIGHT = 8;

/** Takes one from `budget` for each small value inside `value`, and gives what is left. It stops once that is negative. */
function spend(value: Json, budget: number): number {
  let left = budget - (typeof value === "string" ? 1 + (value.length >> 3) : 1);
  if (typeof value !== "object" || value === null) return left;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && left >= 0; i++) left = spend(value[i], left);
    return left;
  }
  for (const key in value) {
    if (left < 0) break;
    left = spend((value as JsonObject)[key] ?? null, left);
  }
  return left;
}

/** Whether the patches from `first` on lie inside one child, which has then been weighed against them already. */
function inOneChild(patches: readonly Patch[], first: number, depth: number): boolean {
  const [a, b] = [patches[first]?.path ?? [], patches.at(-1)?.path ?? []];
  return a.length > depth + 1 && b.length > depth + 1 && a[depth] === b[depth];
}

/** About how many small values `value` holds. */
export function weightOf(value: Json): number {
  return Number.MAX_SAFE_INTEGER - spend(value, Number.MAX_SAFE_INTEGER);
}

/** Whether `value`, `depth` keys deep, takes less room than the patches from `first` on, which lead to it. */
export function isLighter(value: Json, depth: number, patches: readonly Patch[], first: number): boolean {
  const count = patches.length - first;
  return count > PATCH_WEIGHT && !inOneChild(patches, first, depth) && spend(value, count * PATCH_WEIGHT) >= 0;
}
