// One visit to the lobby: the client, the match that is open, and what last went wrong.
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { RestpointError } from "restpoint";
import { type Client, connect, type OnlineMatch } from "restpoint/online";
import { type Invite, inviteIn, setAddress } from "./address";
import type { LobbyProps } from "./props";
import { useWindow } from "./use-window";
import { useWord } from "./words";

/** The name that the player gave. The leaderboard keeps the same one. */
const NAME = "restpoint:name";
/** What they are called until they give one. */
const GUEST = "restpoint:guest";
/** How long a pause in typing sends the name, in milliseconds. */
const PAUSE = 400;

/** What this browser keeps under `key`, after storing `value` if one is given. */
function kept(window: Window, key: string, value?: string): string | null | undefined {
  try {
    if (value) window.localStorage.setItem(key, value);
    return window.localStorage.getItem(key);
  } catch {
    return value; // The page may store nothing.
  }
}

/** What the lobby's pages show, and what their buttons do. */
export interface Visit {
  readonly props: LobbyProps;
  readonly window: Window;
  client?: Client;
  match?: OnlineMatch | undefined;
  /** Why the last request failed. */
  error?: { readonly code?: string; readonly message: string } | undefined;
  /** The match that was last asked for by its code, which can be watched if it was full. */
  asked?: string;
  /** What the player is called until they give a name. */
  readonly guest: string;
  /** The invitation that waits while the player is asked for a name. */
  invite?: Invite | undefined;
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
  /** Renames the player after a pause, unless more is typed. */
  typing(name: string): void;
}

/** Connects for as long as the component is mounted, and renders it again on each change. */
export function useVisit(props: LobbyProps): Visit {
  const window = useWindow();
  const guest = useWord("guest");
  const [, render] = useReducer((count: number, _: unknown) => count + 1, 0);
  const [visit, stop] = useMemo(() => {
    const { game, url = window.location.origin, token } = props;
    let stopped = false;
    /** The changes of name, which go to the server one at a time. */
    let renamed = Promise.resolve();
    let pause: ReturnType<typeof setTimeout> | undefined;

    function show(match?: OnlineMatch): void {
      visit.match?.close();
      visit.match = match;
      visit.error = visit.invite = undefined;
      match?.on("change", render);
      if (!stopped) setAddress(window, match && { code: match.code, watch: match.seat === null });
      render(0);
    }

    function enter(client: Client, { code, watch }: Invite): Promise<OnlineMatch> {
      visit.asked = code;
      return client[watch ? "watch" : "join"](game, code);
    }

    async function rename(name: string): Promise<void> {
      const { client, match } = visit;
      if (visit.error?.code === "name") visit.error = undefined;
      try {
        if (client && name !== client.name) {
          // Only a name that the server has taken is kept, since the next visit begins with it.
          await connect(url, { name, token: client.token });
          kept(window, NAME, name);
          client.name = name;
          // Joining again changes the name of the seat.
          if (match?.seat && match === visit.match) (await client.join(game, match.code)).close();
        }
      } catch (error) {
        if (Object(error).code === "bad-argument") visit.error = { code: "name", message: name };
      }
      render(0);
    }

    const visit: Visit = {
      props,
      window,
      guest: kept(window, GUEST) ?? `${guest} ${10 + Math.floor(Math.random() * 90)}`,
      busy: false,
      async run(request) {
        if (visit.busy) return;
        visit.busy = true;
        visit.error = undefined;
        render(0);
        try {
          // The press that ended the typing waits for the name, and comes to nothing if that is refused.
          await renamed;
          if (!visit.error) await request();
        } catch (error) {
          visit.error = error as Error; // The client throws nothing else.
        }
        visit.busy = false;
        if (stopped) visit.client?.close();
        else render(0);
      },
      begin: () =>
        visit.run(async () => {
          const client = await connect(url, { name: kept(window, NAME) ?? visit.guest, token });
          if (!client.games.includes(game.id)) throw new RestpointError("offline", game.id);
          kept(window, GUEST, visit.guest);
          const invite = inviteIn(window);
          try {
            if (!invite || stopped) return;
            // Whoever takes the last seat begins the match, so the name comes first. A reload doesn't ask again.
            const asks = client.name === visit.guest && !invite.watch;
            if (asks && (await client.matches()).every(({ code }) => code !== invite.code)) visit.invite = invite;
            else show(await enter(client, invite));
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
      rename(typed) {
        clearTimeout(pause);
        renamed = renamed.then(() => rename(typed.trim() || visit.guest));
      },
      typing(typed) {
        clearTimeout(pause);
        pause = setTimeout(visit.rename, PAUSE, typed);
      },
    };
    function stop(): void {
      stopped = true;
      clearTimeout(pause);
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
