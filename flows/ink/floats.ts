// ink divides the float 3.0 and the integer 3 differently. inkjs reads the token "3.0f" as that float, but has no token
// for a negative whole float, and writes every whole float as an integer. This file works round both.
import type { Story } from "inkjs";
import { SimpleJson } from "inkjs/engine/SimpleJson";

/** A thread of ink's call stack, as inkjs saves it. */
export interface SavedThread {
  threadIndex: number;
  callstack: { temp?: Record<string, unknown> }[];
}

const STRING_OR_NEGATIVE_FLOAT = /"[^"\\]*(?:\\.[^"\\]*)*"|-(\d+\.0+)(?![\deE])/g;
const NEGATIVE_TOKEN = /^-\d+\.0f$/;

/** A story's JSON in which each `-3.0` is a container that negates 3.0. It is still one item, so no path changes. */
export function withReadableFloats(json: string): string {
  return json.replace(STRING_OR_NEGATIVE_FLOAT, (text, digits?: string) => (digits ? `["${digits}f","_",null]` : text));
}

/** Writes a whole float as a token, such as "3.0f" or "-3.0f". */
export class FloatWriter extends SimpleJson.Writer {
  override WriteFloat(value: number | null): void {
    if (value !== null && Number.isSafeInteger(value)) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

/**
 * Replaces each negative token among a save's temps and operands with "0.0f", which inkjs can load. Returns the function
 * that gives those floats their values, once the story has loaded the save.
 */
export function deferNegativeFloats(story: Story, threads: readonly SavedThread[], operands: unknown[]): () => void {
  const deferred: { readonly value: number; find(): unknown[] }[] = [];
  function defer(tokens: object, find: (key: string) => unknown[]): void {
    for (const [key, token] of Object.entries(tokens)) {
      if (typeof token !== "string" || !NEGATIVE_TOKEN.test(token)) continue;
      Reflect.set(tokens, key, "0.0f");
      deferred.push({ value: Number.parseFloat(token), find: () => find(key) });
    }
  }
  /** Each choice has its own copy of the thread that offered it. */
  function loadedThreads(index: number) {
    const { callStack, generatedChoices } = story.state;
    const all = [...callStack._threads, ...generatedChoices.map((choice) => choice.threadAtGeneration)];
    return all.filter((thread) => thread?.threadIndex === index);
  }

  defer(operands, (index) => [story.state.evaluationStack[Number(index)]]);
  for (const { threadIndex, callstack } of threads)
    for (const [depth, { temp = {} }] of callstack.entries())
      defer(temp, (name) =>
        loadedThreads(threadIndex).map((each) => each?.callstack[depth]?.temporaryVariables.get(name)),
      );
  return () => {
    for (const { value, find } of deferred) for (const float of find()) Object.assign(float ?? {}, { value });
  };
}
