// How much of a counter a story can see. Saving no more than that gives a story with loops finitely many states.

/** Past `cap`, counts that are `period` apart look the same to the story. */
export interface Sight {
  readonly cap: number;
  readonly period: number;
}

/** The story can tell every count from every other. */
const EXACT: Sight = { cap: Infinity, period: 1 };
/** The story asks only whether the count is zero. */
export const WHETHER: Sight = { cap: 1, period: 1 };

const COMPARISONS: readonly unknown[] = ["==", "!=", "<", ">", "<=", ">=", "MIN"];
const LOGIC: readonly unknown[] = ["&&", "||"];
const BINARY = [...COMPARISONS, ...LOGIC, "+", "-", "*", "/", "%", "MAX", "?", "!?"];

/** A field of a token of compiled ink, if the token is an object. */
export function fieldOf(token: unknown, name: string): unknown {
  return typeof token === "object" && token !== null ? Reflect.get(token, name) : undefined;
}

const pushes = (token: unknown): boolean =>
  typeof token === "number" ||
  typeof token === "boolean" ||
  ["VAR?", "CNT?", "^->"].some((name) => fieldOf(token, name) !== undefined);

const branches = (token: unknown): boolean =>
  Array.isArray(token) ? branches(token[0]) : fieldOf(token, "c") === true || fieldOf(token, "*") !== undefined;

/** What the code sees of the count that `code[at]` pushes. Any use that isn't known here sees it exactly. */
export function sightAt(code: readonly unknown[], at: number): Sight {
  const [operand, operator] = [code[at + 1], code[at + 2]];
  if (typeof operand === "number" && Number.isInteger(operand)) {
    if (COMPARISONS.includes(operator)) return { cap: Math.max(operand, 0) + 1, period: 1 };
    if (operator === "%" && operand > 0) return { cap: 1, period: operand };
  }
  for (let next = at + 1, above = 0; next < code.length; next++) {
    const token = code[next];
    if (pushes(token)) above++;
    else if (token === "!" && above === 0) return WHETHER;
    else if (BINARY.includes(token)) {
      if (above <= 1) return LOGIC.includes(token) ? WHETHER : EXACT;
      above--;
    } else if (token === "/ev") return above === 0 && branches(code[next + 1]) ? WHETHER : EXACT;
    else if (above === 0 || !(token === "!" || token === "turns")) break;
  }
  return EXACT;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** What two uses of one counter see between them. */
export function joined(one: Sight | undefined, other: Sight): Sight {
  if (!one) return other;
  return { cap: Math.max(one.cap, other.cap), period: (one.period * other.period) / gcd(one.period, other.period) };
}

/** The least count that looks the same as `count`. */
export function reduced(count: number, { cap, period }: Sight): number {
  return count <= cap ? count : cap + ((count - cap) % period);
}
