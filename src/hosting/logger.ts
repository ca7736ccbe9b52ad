// A host's log. It holds no token, name or payload, and none of a game's state.
import { hashText, messageOf, RestpointError } from "../core/data";
import { Misfit } from "../room";
import type { Observer } from "./observer";

/** One line of the log. */
export interface LogLine {
  readonly time: string;
  readonly level: "info" | "warn" | "error";
  readonly event: string;
  readonly [field: string]: unknown;
}

/** Where the lines go, and whether they may hold the messages of a game's errors. */
export interface LogOptions {
  readonly log?: ((line: LogLine) => void) | undefined;
  readonly logMessages?: boolean | undefined;
}

/** Writes lines, and logs the failures that it observes. */
export interface Logger extends Pick<Observer, "fault" | "failed"> {
  log(line: Omit<LogLine, "time">): void;
}

/** A failure that comes on every move must not fill the disk. */
const LINES_A_SECOND = 50;

/** An error without its message, which may quote a secret. The stack says where to look. */
function outline(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const text = error.stack ?? "";
  const frames = text.slice(text.indexOf(error.message) + error.message.length).match(/^\s+at .+/gm) ?? [];
  const stack = frames.slice(0, 8).map((frame) => frame.trim());
  return { name: error.name, ...(error instanceof RestpointError && { code: error.code }), stack };
}

/** Makes a logger. `counted` hears of each failure, even one whose line is left out. */
export function createLogger(options: LogOptions, counted?: (what: string) => void): Logger {
  const { log: write = (line) => console.log(JSON.stringify(line)), logMessages } = options;
  let second = 0;
  let lines = 0;

  function log(line: Omit<LogLine, "time">): void {
    const now = new Date();
    if (Math.floor(+now / 1000) !== second) [second, lines] = [Math.floor(+now / 1000), 0];
    if (++lines <= LINES_A_SECOND) write({ time: now.toISOString(), ...line } as LogLine); // `Omit` loses its named fields.
  }

  function failed(what: string, error: unknown, isOurs: boolean, code: string | undefined, more?: object): void {
    counted?.(what);
    const message = isOurs || error instanceof Misfit || logMessages ? { message: messageOf(error) } : undefined;
    // Whoever has a code can watch its match, so the log names one by a hash.
    const match = code === undefined ? undefined : hashText(code).slice(0, 6);
    log({ level: "error", event: `${what}-failed`, match, ...more, error: { ...outline(error), ...message } });
  }

  return {
    log,
    fault: (code, game, { what, path, error }) => failed(what, error, false, code, { game, path }),
    // A migration runs as a match is read, and `authenticate` in a request.
    failed: (what, error, code) => failed(what, error, what === "append" || what === "sweep", code),
  };
}
