// Plays an answer on the seen state, as far as it gets without chance, a secret or the outside.
import { copyJson, type Json, valueAt } from "../core/data";
import { type Answer, advance, type Graph, type Host, type PassedEdge, type Roots, type World } from "../core/graph";
import { type SeenEdge, secretsOf, seenEdges, Viewer } from "../core/match";

/** What an answer is expected to do. */
export interface Prediction {
  /** The edges that can be shown at once. */
  readonly edges: readonly SeenEdge[];
  /** The state after them. It is a rest point if `whole`. */
  readonly world: World;
  readonly whole: boolean;
}

type Holder = Record<string, Json>;
type Blank = readonly [holder: Holder, key: string, path: readonly string[]];

const NEVER = new Promise<never>(() => {});
/** Stands in for a hidden value, while the secrets' rules are asked whether they would show it. */
const MARK = "unknown";

/** Each `null` in the roots that may be a hidden value. */
function blanksIn({ match }: Graph, roots: Json): Blank[] {
  const found: Blank[] = [];
  function walk(holder: Json, steps: readonly string[], path: readonly string[]): void {
    if (typeof holder !== "object" || holder === null) return;
    for (const [key, value] of Object.entries(holder)) {
      if (steps[path.length] !== "*" && steps[path.length] !== key) continue;
      if (path.length + 1 < steps.length) walk(value, steps, [...path, key]);
      else if (value === null) found.push([holder as Holder, key, [...path, key]]); // A list is read as an object is.
    }
  }
  for (const { steps } of secretsOf(match)) walk(roots, steps, []);
  return found;
}

/** The paths of the blanks that the seat would be shown. An edge that adds one turns something face up. */
function uncovered(graph: Graph, { player, session }: Roots, seat: string): string[] {
  const marked = copyJson({ player, session });
  const blanks = blanksIn(graph, marked);
  for (const [holder, key] of blanks) holder[key] = MARK;
  const seen = new Viewer(graph.match, seat).see(marked);
  // A blank inside a value that is hidden as a whole isn't shown either.
  return blanks.flatMap(([, , path]) => (valueAt(seen, path) === MARK ? JSON.stringify(path) : []));
}

/** What `answer` will do to the seen `world`, or nothing if the rules refuse it there. */
export function predict(
  graph: Graph,
  world: World,
  answer: Answer & { seat: string },
  now: number,
): Prediction | undefined {
  const secret = secretsOf(graph.match).length > 0;
  const known = new Set(secret ? uncovered(graph, world, answer.seat) : []);
  const controller = new AbortController();
  const edges: PassedEdge[] = [];
  let blind = false;
  function giveUp(): never {
    blind = true;
    throw new Error(); // It ends the prediction, and nobody reads it.
  }

  function draft({ player, session }: Roots): ReturnType<NonNullable<Host["draft"]>> {
    let running = true;
    const value = copyJson({ player, session });
    for (const [holder, key] of blanksIn(graph, value))
      Object.defineProperty(holder, key, {
        get: () => (running ? giveUp() : null),
        set: (given) => Object.defineProperty(holder, key, { value: given, writable: true }),
      });
    return {
      value,
      finish() {
        running = false;
        return { next: value, copies: [] };
      },
    };
  }

  const host: Host = {
    ...{ signal: controller.signal, freezing: "but long lists", retries: 0, entropy: giveUp },
    draft: secret ? draft : undefined,
    now: () => now,
    failed: () => false,
    perform: ({ spec }) => (spec.result ? giveUp() : NEVER),
    passed(edge) {
      blind ||= secret && uncovered(graph, edge.roots, answer.seat).some((path) => !known.has(path));
      if (!blind) edges.push(edge);
    },
  };
  // Only the server says that a match is over.
  const { result: _, ...match } = graph.match;
  const ended = advance({ ...graph, match }, world, { kind: "answer", answer, now }, host);
  controller.abort();
  if ("reason" in ended) return undefined;
  const whole = !blind && !(ended instanceof Promise) && ended.ok;
  const seen = seenEdges(new Viewer(match, answer.seat), world, edges);
  const { player, session } = seen.at(-1)?.roots ?? world;
  return { edges: seen, whole, world: { ...(whole ? ended.world : world), player, session } };
}
