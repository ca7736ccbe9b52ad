// What a game gives its lobby, for the part that is downloaded at once and the part that is fetched later.
import type { Game } from "restpoint";
import type { Pace } from "restpoint/online";

type Setup = Readonly<Record<string, unknown>>;

/** The props of `Lobby`. */
export interface LobbyProps {
  /** The game with seats, not its shell. */
  readonly game: Pick<Game, "id" | "~definition">;
  /** The server. The default is the one that served the page. */
  readonly url?: string | undefined;
  /** For a server with `authenticate`. By default the player is a guest, whom the page remembers. */
  readonly token?: string | undefined;
  /** What the form for a new match begins with. A `setup` that isn't made by `choices` has no form, and gets this. */
  readonly setup?: Setup | ((pace: Pace) => Setup) | undefined;
  /** The type of the event that the shell gets with a result. The default is `"result"`. */
  readonly event?: string | undefined;
  /** The player has gone back from the lobby's first page. */
  onClose(): unknown;
}
