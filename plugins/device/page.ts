// The DOM that a game runs in.

/** Without a document, `root` and `window` are undefined. */
export interface Page {
  /** The element that the game is drawn in. */
  readonly root: Element | undefined;
  readonly window: (Window & typeof globalThis) | undefined;
  /** Adds a DOM listener until the returned function is called or the app stops. */
  listen<E extends Event = Event>(
    target: EventTarget | null | undefined,
    type: string,
    listener: (event: E) => void,
    options?: AddEventListenerOptions,
  ): () => void;
}
