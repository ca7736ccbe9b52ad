// Finds the secrets that an update would give away, by no longer hiding a path at which a match still holds a value.
import type { Json, KeyPath } from "../data";
import type { MatchRules, Roots } from "../graph";
import { secretsOf } from "./secrets";

/** The values that the steps of a secret's path lead to, each with its own path. */
export function valuesAt(value: Json, steps: readonly string[], path: KeyPath = []): [KeyPath, Json][] {
  const step = steps[path.length];
  if (step === undefined) return [[path, value]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    step === "*" || step === key ? valuesAt(child as Json, steps, [...path, key]) : [],
  );
}

/** Whether one of two paths can lie inside the other. */
function overlap(a: readonly string[], b: readonly string[]): boolean {
  return a.every((step, i) => i >= b.length || step === b[i] || step === "*" || b[i] === "*");
}

/** What to tell the developer if a state holds a value at one of the `earlier` secret paths that no secret covers today. */
export function exposureOf(
  earlier: readonly string[],
  today: MatchRules,
  { player, session }: Roots,
): string | undefined {
  const secrets = secretsOf(today);
  const exposed = earlier.find((path) => {
    const steps = path.split(".");
    if (secrets.some((secret) => overlap(steps, secret.steps))) return false;
    return valuesAt({ player, session }, steps).some(([, value]) => value !== null);
  });
  return (
    exposed &&
    `It still holds values at "${exposed}", which was a secret and is none now, so every seat would see them. Have a migration drop them, or keep the secret. If they are meant to be seen, give it the rule \`() => true\`.`
  );
}
