// Finds a payload among a rule's options: by reading them all, or by an index once the same list keeps coming back.
import { avalanche, equalJson } from "../data";

/** An index costs about as much as this many readings, and a list this short needs none. */
const READINGS = 8;

/** Equal JSON has equal keys, whatever the order of its properties. */
function keyOf(value: unknown): number {
  let key = 0;
  if (typeof value === "number") return value ^ (value * 4099);
  if (typeof value === "string") {
    for (let i = 0; i < value.length; i++) key = (Math.imul(key, 31) + value.charCodeAt(i)) | 0;
  } else if (typeof value === "object") {
    for (const name in value) {
      const inner: unknown = value[name as keyof object];
      if (inner !== undefined) key = (key + avalanche(keyOf(name) * 65599 + keyOf(inner))) | 0;
    }
  }
  return value === true ? 1 : key;
}

/** Where in a list the options with each key are. A place is an index plus one, and 0 ends a chain. */
class Index {
  readonly #firsts: Int32Array;
  readonly #nexts: Int32Array;

  constructor(options: readonly unknown[]) {
    this.#firsts = new Int32Array(options.length);
    this.#nexts = new Int32Array(options.length + 1);
    for (let place = options.length; place > 0; place--) {
      const bucket = this.#bucketOf(options[place - 1]);
      this.#nexts[place] = this.#firsts[bucket] ?? 0;
      this.#firsts[bucket] = place;
    }
  }

  finds(payload: unknown, options: readonly unknown[]): boolean {
    for (let place = this.#firsts[this.#bucketOf(payload)]; place; place = this.#nexts[place])
      if (place <= options.length && equalJson(options[place - 1], payload)) return true;
    return false;
  }

  #bucketOf(value: unknown): number {
    return (avalanche(keyOf(value)) >>> 1) % this.#firsts.length;
  }
}

/** One list of options. */
export class Offer {
  readonly options: readonly unknown[];
  readonly #fixed: boolean;
  #readings = 0;
  #index: Index | undefined;

  /** A list that isn't `fixed` may be changed in place by its rule, so its index only says where to look first. */
  constructor(options: readonly unknown[], fixed: boolean) {
    this.options = options;
    this.#fixed = fixed;
  }

  has(payload: unknown): boolean {
    const { options } = this;
    if (options.length > READINGS && ++this.#readings === READINGS) this.#index = new Index(options);
    if (this.#index?.finds(payload, options)) return true;
    if (this.#index && this.#fixed) return false;
    for (let i = 0; i < options.length; i++) if (equalJson(options[i], payload)) return true;
    return false;
  }
}
