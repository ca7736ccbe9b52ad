/** Something that a node announces. */
export class Signal<T = void> {
  readonly #listeners = new Set<(payload: T) => void>();

  /** Calls `listener` on each `emit` until the returned function is called. */
  connect(listener: (payload: T) => void): () => void {
    const own = (payload: T): void => listener(payload);
    this.#listeners.add(own);
    return () => void this.#listeners.delete(own);
  }

  /** Calls `listener` on the next `emit` only. */
  once(listener: (payload: T) => void): () => void {
    const disconnect = this.connect((payload) => {
      disconnect();
      listener(payload);
    });
    return disconnect;
  }

  /** Calls the listeners, in the order in which they connected. */
  emit(payload: T): void {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(payload);
  }
}
