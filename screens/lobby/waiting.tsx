/** @jsxImportSource preact */
// A match that hasn't begun.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type AtMatch, button, Invitation, nameField, Page, seatList, select } from "./parts";
import { say } from "./words";

/** The invitation, the seats, and the host's choice of how many play. */
export function Waiting({ visit, match }: AtMatch): VNode {
  const { seats = [], minSeats = seats.length } = visit.props.game["~definition"].match;
  const { seat, lobby } = match;
  const { length } = lobby.players;
  const isHost = seat && seat === lobby.host;
  const [chosen, choose] = useState(0);
  // Everybody who has come plays, whatever the host chose before they did.
  const fewest = Math.max(minSeats, length);
  const playing = Math.max(fewest, chosen);
  const counts = seats.map((_, index) => index + 1).slice(fewest - 1);
  return (
    <Page visit={visit} title="waiting">
      <Invitation visit={visit} match={match} />
      <div class="rp-line">
        {seat && nameField(visit)}
        {isHost && counts.length > 1 && select("players", say("players"), counts, playing, choose)}
      </div>
      {seatList(match, seats.length - length)}
      {!isHost && <p class="rp-muted">{say("hostStarts")}</p>}
      <div class="rp-actions">
        {isHost &&
          button(
            playing > length ? "startBots" : "start",
            () => visit.run(() => match.start({ bots: playing - length })),
            "rp-primary",
          )}
        {/* Strangers shouldn't be seated with somebody who has gone. */}
        {button("back", lobby.quick && match.connection === "online" ? visit.leave : visit.back)}
        {seat && !lobby.quick && button("leave", visit.leave)}
      </div>
    </Page>
  );
}
