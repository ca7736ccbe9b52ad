import { exit, type Reading, RestpointError, type State, type StateTypes, type } from "restpoint";
import { refuseProblems } from "./problems";
import { apply, type Changing, entryOf, holds, reading, type Values } from "./rules";
import { branchesOf, type Choice, type Line, type Next, problemsOf, type Script, textsOf } from "./script";

/** The line at which a dialogue rests. */
export interface Spoken {
  readonly line: string;
  readonly speaker: string | null;
  readonly text: string;
  /** A function made the text, so it may hold a player's words and has no tags. */
  readonly plain?: true;
  readonly values?: Values;
  /** Only a line from ink has these: its `#` tags. Its `line` is its knot or stitch, and its choices are plain too. */
  readonly tags?: readonly string[];
  /** All of them, hidden or not, since that may change while the line is shown. With none, the answer is `next`. */
  readonly choices: readonly string[];
}

/** Whether a saved line is still as the script has it. Its functions aren't asked, since the state may have moved on. */
function isCurrent<S extends StateTypes>(saved: Spoken, { speaker, text, values, choices = [] }: Line<S>): boolean {
  return (
    saved.speaker === (speaker ?? null) &&
    (typeof text === "string" ? saved.text === text && !saved.plain : saved.plain === true) &&
    !saved.values === !values &&
    saved.choices.length === choices.length &&
    choices.every(({ text }, index) => text === saved.choices[index])
  );
}

/** A saved line, with the values that an update has added to it. Those that it has stay as they were spoken. */
function withAddedValues<S extends StateTypes>(saved: Spoken, { values }: Line<S>, now: Reading<S>): Spoken {
  const spoken = saved.values ?? {};
  try {
    const added = Object.entries(values?.(now) ?? {}).filter(([name]) => !Object.hasOwn(spoken, name));
    return added.length > 0 ? { ...saved, values: { ...spoken, ...Object.fromEntries(added) } } : saved;
  } catch {
    return saved; // `values` was written for the moment at which the line is reached, and the state has moved on.
  }
}

// A choice goes by its text, so that after an update which reorders them the player still gets the one that they read.
interface Reply {
  readonly line: string;
  readonly choice?: string;
}

/** A branching dialogue, which rests at `line` and exits with `done`. A faulty script is refused here. */
export function dialogueFlow<S extends StateTypes, Name extends string>(
  state: State<S>,
  id: string,
  given: Script<S, Name>,
) {
  const script: Script<S> = given;
  refuseProblems(`The dialogue "${id}"`, problemsOf(script));

  function lineOf(name: string): Line<S> {
    const line = entryOf(script.lines, name);
    if (line) return line;
    throw new RestpointError(
      "bad-argument",
      `The dialogue "${id}" has no line "${name}". To go on at another, give its script renamed: { ${JSON.stringify(name)}: "…" }.`,
    );
  }

  function speak(name: string, now: Reading<S>): Spoken {
    const { speaker, text, values, choices = [] } = lineOf(name);
    return {
      line: name,
      speaker: speaker ?? null,
      ...(typeof text === "string" ? { text } : { text: text(now), plain: true }),
      ...(values && { values: values(now) }),
      choices: choices.map(({ text }) => text),
    };
  }

  function enter(next: Next<S> | undefined, context: Changing<S>): Spoken | undefined {
    const name = branchesOf(next).find(({ when }) => holds(when, context))?.next;
    if (typeof name !== "string") return undefined;
    apply(lineOf(name).run, context);
    return speak(name, reading(context));
  }

  function choiceOf({ line, choice }: Reply): Choice<S> | undefined {
    return lineOf(line).choices?.find(({ text }) => text === choice);
  }

  function after(reply: Reply, context: Changing<S>): Spoken | undefined {
    const choice = choiceOf(reply);
    apply(choice?.run, context);
    return enter((choice ?? lineOf(reply.line)).next, context);
  }

  const outcomes = { say: type<Spoken>(), end: type() };
  const begin = state.defineNode({
    outcomes,
    run: (context) => {
      const spoken = enter(script.start, context);
      return spoken ? context.out.say(spoken) : context.out.end();
    },
  });
  const line = state.defineNode({
    rest: true,
    input: type<Spoken>(),
    outcomes: { next: type<{ line: string }>(), choose: type<{ line: string; choice: string }>() },
    reopen: (now) => {
      const { input } = now;
      const name = entryOf(script.renamed ?? {}, input.line) ?? input.line;
      const today = lineOf(name);
      return name === input.line && isCurrent(input, today) ? withAddedValues(input, today, now) : speak(name, now);
    },
    answers: {
      next: { options: ({ input }) => (input.choices.length === 0 ? [{ line: input.line }] : []) },
      choose: {
        options: (now) => {
          const { line } = now.input;
          const shown = lineOf(line).choices?.filter(({ when }) => holds<S>(when, now)) ?? [];
          return shown.map(({ text }) => ({ line, choice: text }));
        },
        when: (now, reply) => {
          const when = choiceOf(reply)?.when;
          return when ? when(now) : true;
        },
      },
    },
  });
  const follow = state.defineNode({
    input: type<Reply>(),
    outcomes,
    run: (context) => {
      const spoken = after(context.input, context);
      return spoken ? context.out.say(spoken) : context.out.end();
    },
  });
  const flow = state.defineFlow(id, {
    outcomes: { done: type() },
    nodes: { begin, line, follow },
    start: "begin",
    edges: {
      begin: { say: "line", end: exit("done") },
      line: { next: "follow", choose: "follow" },
      follow: { say: "line", end: exit("done") },
    },
  });
  // For `restpoint verify`, which holds them against the game's messages.
  Object.assign(flow, { "~texts": () => textsOf(script) });
  return flow;
}
