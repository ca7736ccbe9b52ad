// Whether an intent takes a payload. `type()` and `type<T>()` are one value at run time, so we look for code that
// reads the payload. The gate refuses a payload where we find none, so play and proofs agree even if we judge wrongly.
import { isSchema, type Shape } from "../../data";
import { inputOf, type Place, type Trigger } from "./place";

/** Comments, strings, and then one token at a time. */
const TOKENS = /\/\*.*?\*\/|\/\/[^\n]*|(["'`])(?:\\.|.)*?\1|=>|\.\.\.|\w+|\S/gs;

/** Whether a function can see its argument at `index`. Its `length` would miss a default value and `...rest`. */
function hasParameter(code: ((...args: never[]) => unknown) | undefined, index: number): boolean {
  if (!code) return false;
  const source = String(code);
  const tokens = Array.from(source.matchAll(TOKENS), ([token]) => token);
  if (/\[native code\]\s*}$/.test(source) || tokens.includes("arguments")) return true;
  let depth = 0;
  let commas = 0;
  for (const token of tokens) {
    if (/^\/./.test(token)) continue;
    if (depth === 0 && token === "=>") return index === 0; // As in `state => ...`.
    if (depth === 1 && token === ")") return false;
    if (depth === 1 && token === ",") commas++;
    else if (depth === 1 && (token === "..." || commas === index)) return true;
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
  }
  return true;
}

function edgeReads(place: Place, outcome: string): boolean {
  const link = place.links.get(outcome);
  if (link?.map) return hasParameter(link.map, 0);
  if (link?.to) return inputOf(link.to) !== undefined;
  return link?.exit !== undefined && place.parent !== undefined && edgeReads(place.parent, link.exit);
}

/** Whether a rest node's own intent has options or a schema, or a rule or an edge that is given its payload. */
export function takesPayload(at: Place, name: string, shape: Shape | undefined, rule: Trigger["rule"]): boolean {
  if (rule?.options || isSchema(shape) || hasParameter(rule?.when, 1)) return true;
  return rule?.run ? hasParameter(rule.run, 1) : edgeReads(at, name);
}
