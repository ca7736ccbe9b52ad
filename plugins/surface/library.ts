// Lets a component or a hook be written once, and run by Preact or by React.
import type { ComponentChildren, JSX as Markup, VNode } from "preact";
import type { EffectCallback } from "preact/hooks";
import type { Surface } from "./surface";

/** Reads a value from the app. `last` is the one that it gave before. */
export type Read<T, Given, From = Surface> = (surface: From, last: T | undefined, given: Given) => T;

/** What shared code needs of Preact or React. It is typed with Preact's elements, which it never looks into. */
export interface Library {
  createElement(type: never, props: never, ...children: never[]): unknown;
  useState<T>(initial: T | (() => T)): [T, (next: T) => void];
  useRef<T>(initial: T): { current: T };
  useLayoutEffect(effect: EffectCallback, inputs: readonly unknown[]): void;
  useId(): string;
  /** The surface around the component. */
  useSurface(): Surface;
  /** Reads a value from the app, and renders again when it is no longer `same`. */
  useWatch<T, Given = undefined>(read: Read<T, Given>, same?: (a: T, b: T) => boolean, given?: Given): T;
  /** Shows its children, or `instead` once they have thrown. */
  Guard(props: { readonly instead: never; readonly children: never }): unknown;
  /** A cache of what `bind` has made for it, so that each component keeps its identity. */
  readonly bound: WeakMap<object, unknown>;
}

// Hooks take no argument that says who is rendering, so, as in Preact and React, a variable holds that.
let current: Library;

/** Wraps a shared component or hook so that it runs on `library`. */
export function bind<Shared extends (...given: never[]) => unknown>(library: Library, shared: Shared): Shared {
  function own(...given: never[]): unknown {
    const outer = current;
    current = library;
    try {
      return shared(...given);
    } finally {
      current = outer;
    }
  }
  if (!library.bound.has(shared)) library.bound.set(shared, own);
  return library.bound.get(shared) as Shared; // It passes on all that it is given.
}

/** The JSX factory of shared components. */
export function h(type: string | ((props: never) => unknown), props: unknown, ...children: unknown[]): VNode {
  const own = typeof type === "string" ? type : bind(current, type);
  return current.createElement(own as never, props as never, ...(children as never[])) as VNode; // JSX has checked them.
}

/** The types of that JSX. Write attributes as React spells them, which Preact takes too. */
export declare namespace h.JSX {
  type Element = VNode;
  type ElementType = Markup.ElementType;
  type IntrinsicElements = Markup.IntrinsicElements;
  type IntrinsicAttributes = Markup.IntrinsicAttributes;
  type ElementChildrenAttribute = Markup.ElementChildrenAttribute;
}

/** What `<>` stands for in a shared component. */
export const Fragment = ({ children }: { readonly children?: ComponentChildren }): ComponentChildren => children;

/** Shows its children, or `instead` once they have thrown. */
export const Guard = (props: { readonly instead: VNode; readonly children: ComponentChildren }): ComponentChildren =>
  current.Guard(props as never) as ComponentChildren; // Each library gets its own elements.

// The hooks of whichever library is rendering.
export const useState: Library["useState"] = (initial) => current.useState(initial);
export const useRef: Library["useRef"] = (initial) => current.useRef(initial);
export const useLayoutEffect: Library["useLayoutEffect"] = (effect, inputs) => current.useLayoutEffect(effect, inputs);
export const useId: Library["useId"] = () => current.useId();
export const useSurface: Library["useSurface"] = () => current.useSurface();
export const useWatch: Library["useWatch"] = (read, same, given) => current.useWatch(read, same, given);
