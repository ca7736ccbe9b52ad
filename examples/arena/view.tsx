/** @jsxImportSource preact */
import { useEffect, useMemo } from "preact/hooks";
import { simPlugin } from "restpoint";
import { Playfield } from "restpoint/scene";
import { defineView, type PropsAt, useMatch, usePlugin, useSim } from "restpoint/ui";
import { TILT } from "./art";
import { controls, KEYS } from "./controls";
import { main } from "./flow";
import { BEAT, THAW } from "./rules";
import { arena, JUMP, motionOf } from "./scene";
import { sound } from "./sound";
import type { Seat, Session } from "./state";
import { TouchPad } from "./touch";

/** The name of each seat, and the seats that are played from this device. */
function usePlayers() {
  const { players, seat, online } = useMatch();
  const here = players.filter((each) => (online ? each.seat === seat : !each.bot)).map((each) => each.seat as Seat);
  const nameOf = (seat: Seat): string => players.find((each) => each.seat === seat)?.name ?? seat;
  const isYou = (seat: Seat): boolean => here.length === 1 && here[0] === seat;
  return { here, nameOf, isYou };
}

function Scores({ goal }: { goal: number }) {
  const { nameOf } = usePlayers();
  const birds = useSim(main, ({ birds }) => birds.map(({ seat, wins, sunk }) => ({ seat, wins, out: sunk > 0 })));
  return (
    <ul class="scores">
      {birds.map(({ seat, wins, out }) => (
        <li key={seat} class={seat} data-out={out}>
          <bdi>{nameOf(seat)}</bdi>
          <span role="img" aria-label={`${wins} of ${goal} rounds`}>
            {Array.from({ length: goal }, (_, round) => (
              <i key={round} data-won={round < wins} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A name that follows its penguin. Those of this device stand out. */
function Tag({ seat, index }: { seat: Seat; index: number }) {
  const { here, nameOf, isYou } = usePlayers();
  const sim = usePlugin(simPlugin, "sim:frame");
  // The plugin doesn't know this game's session.
  const motion = useMemo(
    () => sim.smooth((session) => motionOf(index)(session as unknown as Session), { jump: JUMP }),
    [sim, index],
  );
  useEffect(() => motion.stop, [motion]);
  const out = useSim(main, ({ birds }) => birds[index]?.sunk !== 0);
  const { x, y } = motion();
  return (
    <bdi
      class={`tag ${seat}`}
      data-here={here.includes(seat)}
      data-out={out}
      style={`--x:${x.toFixed(1)};--y:${(y * TILT).toFixed(1)}`}
    >
      {isYou(seat) ? "You" : nameOf(seat)}
    </bdi>
  );
}

function Banner({ champion }: { champion: Seat | null }) {
  const { nameOf, isYou } = usePlayers();
  const does = (seat: Seat, verb: string): string => (isYou(seat) ? `You ${verb}` : `${nameOf(seat)} ${verb}s`);
  const { over, taker, call, high } = useSim(main, ({ birds, clock, over, taker }) => {
    const call =
      clock < 0
        ? `${Math.ceil(-clock / BEAT)}`
        : clock < BEAT
          ? "Go!"
          : clock > THAW && clock < THAW + 70
            ? "It's melting!"
            : "";
    return { over: over > 0, taker, call, high: birds.some(({ seat, y }) => seat === taker && y < -10) };
  });
  const ending = champion
    ? `${does(champion, "win")}!`
    : taker
      ? `${does(taker, "take")} the round`
      : "Everybody's wet";
  const words = over ? ending : call;
  return (
    <div class="banner" role="status" data-winner-high={high}>
      <p key={words} class={taker ?? ""} data-short={words.length < 4}>
        {words}
      </p>
    </div>
  );
}

function Resume() {
  const sim = usePlugin(simPlugin, "sim:frame");
  return sim.waiting ? (
    <button type="button" class="resume rp-primary" onClick={sim.resume}>
      Paused. Play on
    </button>
  ) : null;
}

function Arena({
  player: { champion },
  session: { birds, goal },
}: Pick<PropsAt<typeof main, "play">, "player" | "session">) {
  const { here } = usePlayers();
  const playing = champion ? [] : here;
  return (
    <div class="arena" data-people={here.length} data-over={champion !== null}>
      <Scores goal={goal} />
      <div class="field">
        <Playfield class="sea" />
        <div class="tags" aria-hidden="true">
          {birds.map(({ seat }, index) => (
            <Tag key={seat} seat={seat} index={index} />
          ))}
        </div>
        <Banner champion={champion} />
      </div>
      <ul class="keys">
        {playing.map((seat, person) => (
          <li key={seat} class={seat}>
            <kbd>{here.length === 1 ? "WASD or arrows" : KEYS[person]?.move}</kbd> slide <kbd>{KEYS[person]?.dash}</kbd>{" "}
            dash
          </li>
        ))}
      </ul>
      {playing.map((seat, person) => (
        <TouchPad key={seat} seat={seat} person={person} />
      ))}
      <Resume />
    </div>
  );
}

export default defineView(main, {
  screens: { play: Arena, over: Arena },
  scenes: { play: arena, over: arena },
  plugins: [controls, sound],
});
