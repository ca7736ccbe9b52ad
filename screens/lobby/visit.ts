// One visit to the lobby: the client, the match that is open, and what last went wrong.
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { RestpointError } from "restpoint";
import { type Client, connect, type OnlineMatch } from "restpoint/online";
import { type Invite, inviteIn, setAddress } from "./address";
import type { LobbyProps } from "./props";
import { useWindow } from "./use-window";
import { useWord } from "./words";

const NAME = "restpoint:name";

/** The name that this browser keeps, after storing `name` if one is given. */
function keptName(window: Window, name?: string): string | null | undefined {
  try {
    if (name) window.localStorage.setItem(NAME, name);
    return window.localStorage.getItem(NAME);
  } catch {
    return name; // The page may store nothing.
  }
}

/** What the lobby's pages show, and what their buttons do. */
export interface Visit {
  readonly props: LobbyProps;
  client?: Client;
  match?: OnlineMatch | undefined;
  /** Why the last request failed. */
  error?: { readonly code?: string; readonly message: string } | undefined;
  /** The match that was last asked for by its code, which can be watched if it was full. */
  asked?: string;
  /** A request is under way, and another press does nothing. */
  busy: boolean;
  run(request: () => Promise<unknown>): Promise<void>;
  /** Connects, and goes to the match that the page's address names. */
  begin(): Promise<void>;
  open(request: (client: Client) => Promise<OnlineMatch>): Promise<void>;
  join(invite: Invite): Promise<void>;
  /** Goes to the first page, keeping the seat. */
  back(): void;
  leave(): Promise<void>;
  rename(name: string): void;
}

/** Connects for as long as the component is mounted, and renders it again on each change. */
export function useVisit(props: LobbyProps): Visit {
  const window = useWindow();
  const guest = useWord("guest");
  const [, render] = useReducer((count: number, _: unknown) => count + 1, 0);
  const [visit, stop] = useMemo(() => {
    const { game, url = window.location.origin, token } = props;
    let stopped = false;

    function show(match?: OnlineMatch): void {
      visit.match?.close();
      visit.match = match;
      visit.error = undefined;
      match?.on("change", render);
      if (!stopped) setAddress(window, match && { code: match.code, watch: match.seat === null });
      render(0);
    }

    function enter(client: Client, { code, watch }: Invite): Promise<OnlineMatch> {
      visit.asked = code;
      return client[watch ? "watch" : "join"](game, code);
    }

    const visit: Visit = {
      props,
      busy: false,
      async run(request) {
        if (visit.busy) return;
        visit.busy = true;
        visit.error = undefined;
        render(0);
        await request().catch((error) => {
          visit.error = error;
        });
        visit.busy = false;
        if (stopped) visit.client?.close();
        else render(0);
      },
      begin: () =>
        visit.run(async () => {
          const name = keptName(window) ?? `${guest} ${10 + Math.floor(Math.random() * 90)}`;
          const client = await connect(url, { name, token });
          if (!client.games.includes(game.id)) throw new RestpointError("offline", game.id);
          keptName(window, name);
          const invite = inviteIn(window);
          try {
            if (invite && !stopped) show(await enter(client, invite));
          } finally {
            // Only now, or the first page would show on the way to the match.
            visit.client = client;
          }
        }),
      open: (request) => visit.run(async () => show(await request(visit.client as Client))), // Its pages need one.
      join: (invite) => visit.open((client) => enter(client, invite)),
      back: () => show(),
      leave: () => visit.run(async () => visit.match?.leave().then(visit.back)),
      // It isn't `run`, or the press that ended the typing would be lost.
      async rename(typed) {
        const { client, match } = visit;
        const name = typed.trim();
        if (!client || !name || name === client.name) return;
        const before = client.name;
        client.name = name;
        visit.error = undefined;
        try {
          // Only a name that the server has taken is kept, since the next visit begins with it.
          await connect(url, { name, token: client.token });
          keptName(window, name);
          // Joining again changes the name of the seat.
          if (match?.seat && match === visit.match) (await client.join(game, match.code)).close();
        } catch (error) {
          if (Object(error).code === "bad-argument" && client.name === name) {
            client.name = before;
            visit.error = { code: "name", message: name };
          }
        }
        render(0);
      },
    };
    function stop(): void {
      stopped = true;
      visit.client?.close();
    }
    return [visit, stop] as const;
  }, []);
  useEffect(() => {
    void visit.begin();
    return stop;
  }, []);
  return Object.assign(visit, { props });
}
