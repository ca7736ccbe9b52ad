// Finds the secrets that an update would give away, by no longer hiding a path at which a match still holds a value.
import type { Json, KeyPath } from "../data";
import type { MatchRules, Roots } from "../graph";
import { type Secret, secretsOf } from "./secrets";

/** The values that the steps of a secret's path lead to, each with its own path. */
export function valuesAt(value: Json, steps: readonly string[], path: KeyPath = []): [KeyPath, Json][] {
  const step = steps[path.length];
  if (step === undefined) return [[path, value]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    step === "*" || step === key ? valuesAt(child as Json, steps, [...path, key]) : [],
  );
}

/** Whether a secret's rule decides who sees what is at this path. */
export function isRuled(secrets: readonly Secret[], path: Readonly<KeyPath>): boolean {
  return secrets.some(({ steps }) =>
    steps.every((step, i) => i < path.length && (step === "*" || step === `${path[i]}`)),
  );
}

/** What to tell the developer if a state holds a value at one of the `earlier` secret paths that no secret covers today. */
export function exposureOf(
  earlier: readonly string[],
  today: MatchRules,
  { player, session }: Roots,
): string | undefined {
  const secrets = secretsOf(today);
  const exposed = earlier.find((path) =>
    valuesAt({ player, session }, path.split(".")).some(([at, value]) => value !== null && !isRuled(secrets, at)),
  );
  return (
    exposed &&
    `It still holds values at "${exposed}", which was a secret and is none now. Have a migration drop them, or keep that path in \`secrets\`. If they are meant to be seen, or a narrower secret now hides them, give it the rule \`() => true\`.`
  );
}
