// How long this browser keeps what a page stores.
// biome-ignore-all lint/style/noRestrictedGlobals: this storage is the browser's, and no game logic sees the answers.
import type { Lifetime } from "./contract";

/** A lifetime that may change, with one listener for its changes. */
export interface LifetimeWatch {
  get(onChange?: () => void): Lifetime;
  set(lifetime: Lifetime): void;
  /** Asks the browser never to evict the save, once the player has done something. */
  askToPersist(): void;
}

/** Whether this is Safari's engine, which the other browsers on an iPhone use too. */
export function isWebKit(): boolean {
  return "GestureEvent" in globalThis || globalThis.navigator?.vendor === "Apple Computer, Inc.";
}

/** Whether this is WebKit inside a page of another origin, where IndexedDB and localStorage are only in memory. */
export function isWebKitFrame(): boolean {
  try {
    return isWebKit() && (globalThis.top?.origin ?? origin) !== origin;
  } catch {
    return true; // Only a page of another origin hides its own.
  }
}

/** Whether the game runs as an app, from the Home Screen or the Dock. */
export function isInstalled(): boolean {
  const { standalone } = (globalThis.navigator ?? {}) as { standalone?: boolean }; // Only Safari has it.
  return standalone === true || globalThis.matchMedia?.("(display-mode: standalone)").matches === true;
}

/** Follows the lifetime of this page's storage. Without `persist` it never asks for a longer one. */
export function watchLifetime(persist: boolean): LifetimeWatch {
  const framed = isWebKitFrame();
  let lifetime: Lifetime = framed ? "session" : isWebKit() && !isInstalled() ? "week" : "evictable";
  let listener: (() => void) | undefined;
  let asked = !persist;

  function set(next: Lifetime): void {
    if (next === lifetime) return;
    lifetime = next;
    listener?.();
  }

  function noteIfPersistent(answer: Promise<boolean> | undefined): void {
    answer?.then((granted) => granted && !framed && set("persistent")).catch(() => {}); // No answer is a refusal.
  }

  return {
    set,
    get(onChange) {
      if (onChange) {
        listener = onChange;
        noteIfPersistent(globalThis.navigator?.storage?.persisted?.());
      }
      return lifetime;
    },
    askToPersist() {
      // Firefox puts the question to the player, so it waits until they are playing.
      if (asked || navigator.userActivation?.hasBeenActive === false) return;
      asked = true;
      noteIfPersistent(navigator.storage?.persist?.());
    },
  };
}
