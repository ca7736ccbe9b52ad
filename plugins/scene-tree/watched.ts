// Values that tell their node when they are written to, so that an assignment needs no `invalidate()`.
import type { Point } from "./transform";

/** A point that belongs to a node. */
export class WatchedPoint implements Point {
  readonly #owner: { invalidate(): void };
  #x: number;
  #y: number;
  declare x: number;
  declare y: number;

  // Own and enumerable, so that `{ ...node.pos }` and JSON see them. All points share the functions, and so one shape.
  static readonly #axes: PropertyDescriptorMap = {
    x: {
      enumerable: true,
      get(this: WatchedPoint) {
        return this.#x;
      },
      set(this: WatchedPoint, value: number) {
        if (value !== this.#x) this.#owner.invalidate();
        this.#x = value;
      },
    },
    y: {
      enumerable: true,
      get(this: WatchedPoint) {
        return this.#y;
      },
      set(this: WatchedPoint, value: number) {
        if (value !== this.#y) this.#owner.invalidate();
        this.#y = value;
      },
    },
  };

  constructor(owner: { invalidate(): void }, both: number) {
    this.#owner = owner;
    this.#x = both;
    this.#y = both;
    Object.defineProperties(this, WatchedPoint.#axes);
  }

  copy({ x, y }: Readonly<Point>): void {
    this.x = x;
    this.y = y;
  }
}

/** A view of `data` that calls `changed` when one of its fields is given a new value or deleted. */
export function watch<T extends object>(data: T, changed: () => void): T {
  return new Proxy(data, {
    set(target, key, value) {
      if (Reflect.get(target, key) !== value) changed();
      return Reflect.set(target, key, value);
    },
    deleteProperty(target, key) {
      changed();
      return Reflect.deleteProperty(target, key);
    },
  });
}

/** Makes a class's nodes invalidate themselves when they are first assigned a `draw` of their own. */
export function watchDraw(prototype: { readonly draw?: unknown }): void {
  const { draw } = prototype;
  Object.defineProperty(prototype, "draw", {
    configurable: true,
    get: () => draw,
    set(this: { invalidate(): void }, value: unknown) {
      Object.defineProperty(this, "draw", { value, writable: true, enumerable: true, configurable: true });
      // A mixin assigns to a prototype, which is no node.
      if (!Object.hasOwn(this, "constructor")) this.invalidate();
    },
  });
}
