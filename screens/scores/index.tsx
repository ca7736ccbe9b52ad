/** @jsxImportSource preact */
// The part of the leaderboard that a game downloads at once. The rest is fetched when it is first shown.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, defineView, useAnswer, type View } from "restpoint/ui";
import { Frame } from "../frame";
import type { Popup } from "../popup-views";
import { Said } from "../words";
import { firstScoreWords } from "./first-words";
import type { LeaderboardProps } from "./panel";
import { useDaily } from "./plugin";

export type { LeaderboardProps };

const say = (id: keyof typeof firstScoreWords): VNode => <Said id={id} otherwise={firstScoreWords[id]} />;

/** The day's best scores, the player's own rank, and the way into a run and out of it. It needs `playDaily`. */
export function Leaderboard({ children, ...props }: LeaderboardProps): VNode {
  const daily = useDaily();
  const [loaded, setLoaded] = useState<typeof import("./panel") | "failed">();
  useEffect(() => {
    if (daily) import("./panel").then(setLoaded, () => setLoaded("failed"));
  }, [daily]);
  return (
    <Frame kind="scores">
      <h2>{say("scores.title")}</h2>
      {daily && typeof loaded === "object" ? (
        <loaded.ScoresPanel {...props} daily={daily} />
      ) : (
        <p role="status">{say(daily && !loaded ? "scores.loading" : "scores.offline")}</p>
      )}
      {children}
    </Frame>
  );
}

/** Shows `Leaderboard` in a `popupFlow`. */
export function leaderboardView(flow: Popup, props: Pick<LeaderboardProps, "rules" | "format"> = {}): View {
  function Open(): VNode {
    const answer = useAnswer();
    return (
      // A game is saved where it is left, and the player who comes back wants what is beneath this popup.
      <Leaderboard {...props} onSwitch={() => answer({ intent: "close" })}>
        <Button intent="close">
          <Said id="screens.close" />
        </Button>
      </Leaderboard>
    );
  }
  return defineView(flow, { screens: { open: Open } });
}
