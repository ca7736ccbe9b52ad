// IndexedDB's transactions as promises, on a connection that reopens when it is lost.

/** A transaction's requests. One that fails undoes them all, so only those whose result is wanted need a wait. */
type Work<T> = (tx: IDBTransaction) => Promise<T>;

/**
 * A database. On an open connection `work` starts before the call returns, which resolves once the transaction is
 * complete.
 */
export interface Connection {
  read<T>(work: Work<T>): Promise<T>;
  change<T>(durable: boolean, work: Work<T>): Promise<T>;
  close(): Promise<void>;
}

/** Whether `error` is the browser's error of that name. */
export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

/** What a request gives. */
export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs `work` and waits for the transaction, which is undone if `work` throws before it commits. */
async function finish<T>(tx: IDBTransaction, work: Work<T>): Promise<T> {
  const done = new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    // The target is the request that failed, or else the transaction.
    tx.onerror = tx.onabort = ({ target }) =>
      reject((target as IDBRequest).error ?? new DOMException("The browser gave the write up.", "AbortError"));
  });
  try {
    return (await Promise.all([done, work(tx)]))[1];
  } catch (error) {
    const cause = tx.error ?? error;
    try {
      tx.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}

/** A connection that is opened when it is needed, and again whenever it has been lost. */
export function createConnection(name: string, stores: string[]): Connection {
  let current: IDBDatabase | Promise<IDBDatabase> | undefined;

  function drop(db: IDBDatabase): void {
    if (current === db) current = undefined;
    db.close();
  }

  async function open(): Promise<IDBDatabase> {
    if (!globalThis.indexedDB) throw new DOMException("This browser has IndexedDB turned off.", "SecurityError");
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      for (const store of stores) request.result.createObjectStore(store);
    };
    const db = await resultOf(request).catch((error: Error) => {
      // Chromium has no name of its own for this, which a frame gets where third-party cookies are blocked.
      throw /denied permission/.test(error.message) ? new DOMException(error.message, "SecurityError") : error;
    });
    db.onversionchange = db.onclose = () => drop(db);
    return db;
  }

  async function use<T>(begin: (db: IDBDatabase) => IDBTransaction, work: Work<T>, isRetry = false): Promise<T> {
    current ??= open().then(
      (opened) => (current = opened),
      (error: unknown) => {
        current = undefined;
        throw error;
      },
    );
    const db = current instanceof Promise ? await current : current;
    let tx: IDBTransaction | undefined;
    try {
      tx = begin(db);
      return await finish(tx, work);
    } catch (error) {
      // Safari's connections die with no event to say so.
      if (!isNamed(error, "InvalidStateError") && !isNamed(error, "UnknownError")) throw error;
      drop(db);
      // A write that had begun may have been committed, so it is not made twice.
      if (isRetry || tx?.mode === "readwrite") throw error;
      return use(begin, work, true);
    }
  }

  return {
    read: (work) => use((db) => db.transaction(stores), work),
    change: (durable, work) =>
      use((db) => db.transaction(stores, "readwrite", { durability: durable ? "strict" : "relaxed" }), work),
    async close() {
      const db = await Promise.resolve(current).catch(() => undefined);
      if (db) drop(db);
    },
  };
}
