// The schemas of all that a client may send.
import { type } from "arktype";
import { RestpointError } from "../core/data";
import { LONGEST_ACTION, MAX_ACTIONS, type SimInput, type ToServer, WIRE } from "../core/match";

const count = "0 <= number.integer <= 9007199254740991";
const id = "0 < string <= 200";
const named = { "name?": "string <= 200" } as const;
const ref = { game: id, version: count, build: id } as const;

const toServer = type.or(
  { t: "'answer'", n: count, intent: id, "payload?": "unknown", "seat?": id, "again?": "true" },
  { t: "'start'", n: count, "bots?": count },
  { t: "'leave' | 'sync'", n: count },
);

const signal = type.or(
  type([count, count, "...", type.string.moreThanLength(0).atMostLength(LONGEST_ACTION).array()]).atMostLength(
    2 + MAX_ACTIONS,
  ),
  ["'time'", count],
  ["'state'"],
);

/** The body of each request, by its name. */
export const REQUESTS = {
  hello: type(named),
  create: type({ ...ref, ...named, "setup?": "unknown", "pace?": "'live' | 'days'" }),
  join: type({ ...ref, ...named, code: id }),
  quick: type({ ...ref, ...named }),
  rematch: type({ ...ref, ...named, code: id }),
  matches: type({}),
  recording: type({ code: id }),
};

/** The query of a socket's address. */
export const SOCKET = type({ ...ref, version: type("string.integer.parse"), code: id, client: id, "watch?": "string" });

/** `data` as `schema` gives it. Throws if it doesn't fit. */
export function checked<T>(schema: (data: unknown) => T, data: unknown): Exclude<T, type.errors> {
  const result = schema(data);
  // The summary quotes what was sent, so it is cut short.
  if (result instanceof type.errors) throw malformed(result.summary.slice(0, 200));
  return result as Exclude<T, type.errors>; // Just checked.
}

function malformed(why: string): RestpointError {
  return new RestpointError("bad-argument", `The message is malformed: ${why}`);
}

/** The JSON in a text. Throws if it is too long, or no JSON. */
function parsed(text: string, most: number): unknown {
  if (text.length > most) throw new RestpointError("bad-argument", `A message may have ${most} characters at most.`);
  try {
    return JSON.parse(text);
  } catch {
    throw malformed("it is not JSON.");
  }
}

/** The JSON of a request. No more of it is read than may be sent, whatever the server around us would take. */
export async function bodyOf({ body }: Request, most: number): Promise<unknown> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  try {
    while (reader && text.length <= most) {
      const { done, value } = await reader.read();
      text += decoder.decode(value, { stream: !done });
      if (done) break;
    }
  } catch {
    throw malformed("it was cut short.");
  }
  return parsed(text, most);
}

/** What a client has sent over its socket. Throws if it is malformed. */
export function readMessage(text: string, most: number): ToServer | SimInput {
  const data = parsed(text, most);
  if (Array.isArray(data)) return checked(signal, data);
  return toServer.allows(data) ? data : checked(toServer, data);
}

/** Refuses a client that speaks another version of the wire. */
export function checkWire(wire: string | null): void {
  if (Number(wire) > WIRE) throw new RestpointError("offline", "The server is being updated.");
  if (Number(wire) !== WIRE) throw new RestpointError("outdated", "The game has been updated. Reload the page.");
}
