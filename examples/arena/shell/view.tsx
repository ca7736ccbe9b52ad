/** @jsxImportSource preact */
// All that is around a match: the title, the pause menu and the lobby.
import { Lobby, Pause, useInvite } from "restpoint/screens";
import { defineView, inputPlugin, Match, MuteButton, type PropsAt } from "restpoint/ui";
import { penguinBot } from "../bots";
import game from "../game";
import { sound } from "../sound";
import { NAMES, SEATS } from "../state";
import { main } from "./flow";

function Home({ player: { won }, Button }: PropsAt<typeof main, "home">) {
  useInvite("online");
  return (
    <div class="home">
      <header>
        <div class="emblem" />
        <h1>Last Floe</h1>
        <p>Dash, bump, and be the last one dry.</p>
        {won > 0 && <p class="won">Matches won against bots: {won}</p>}
      </header>
      <div class="menu">
        <Button intent="play" payload="gentle" class="rp-primary" autofocus>
          Play
        </Button>
        <Button intent="play" payload="fierce">
          Play fierce bots
        </Button>
        <Button intent="online">Play online</Button>
        <fieldset>
          <legend>Together at this device</legend>
          {([2, 3, 4] as const).map((people) => (
            <Button key={people} intent="play" payload={people}>
              {people} players
            </Button>
          ))}
        </fieldset>
      </div>
      <MuteButton />
    </div>
  );
}

function Playing({ player: { party, started, over }, Button }: PropsAt<typeof main, "match">) {
  useInvite("online");
  const seating =
    typeof party === "number"
      ? { playing: SEATS.slice(0, party), names: NAMES }
      : {
          seats: Object.fromEntries(SEATS.slice(1).map((seat) => [seat, penguinBot(party, started)])),
          names: { ...NAMES, coral: "You" },
        };
  return (
    <>
      <Match game={game} id={started} {...seating} />
      {over ? (
        <div class="after">
          <Button intent="play" payload={party} class="rp-primary">
            Play again
          </Button>
          <Button intent="leave">Title</Button>
        </div>
      ) : (
        <Button intent="pause" class="pause" aria-label="Pause" onMouseDown={(event) => event.preventDefault()}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5v14M16 5v14" />
          </svg>
        </Button>
      )}
    </>
  );
}

const menus = inputPlugin.configure({
  actions: { pause: { bindings: ["Escape", "KeyP", "Pad9"], answer: [{ intent: "close" }, { intent: "pause" }] } },
});

export default defineView(main, {
  screens: {
    home: Home,
    match: Playing,
    "pause/menu": ({ Button }) => (
      <Pause>
        <Button intent="close" class="rp-primary" autofocus>
          Resume
        </Button>
        <Button intent="leave">End this match</Button>
        <MuteButton />
      </Pause>
    ),
    lobby: ({ answer }) => <Lobby game={game} onClose={() => answer({ intent: "leave" })} />,
  },
  plugins: [menus, sound],
  words: { "lobby.choice.goal": "Rounds to win" },
});
