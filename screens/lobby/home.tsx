/** @jsxImportSource preact */
// The lobby's first page: the ways into a match, and the player's own matches.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { flowPlugin } from "restpoint";
import type { MatchListing } from "restpoint/online";
import { usePlugin } from "restpoint/ui";
import { NewMatch } from "./choices";
import { button, eyebrow, field, type InVisit, joinForm, nameField, Page } from "./parts";
import type { Visit } from "./visit";
import { say } from "./words";

/** How often the list is asked for again, in milliseconds. */
const REFRESH = 10_000;

/** The player's matches of this game. The shell gets the result of each that has ended while they were away. */
function useMatches({ client, props: { game, event = "result" } }: Visit): MatchListing[] {
  const { inbox } = usePlugin(flowPlugin);
  const [matches, setMatches] = useState<MatchListing[]>([]);
  useEffect(() => {
    let shown = true;
    function take(all: MatchListing[]): void {
      if (!shown) return;
      const own = all.filter((each) => each.game === game.id);
      setMatches(own);
      // The key is the one that `Match` posts with, so whichever of the two comes second is dropped.
      for (const { code, seat, result } of own.toReversed())
        if (result !== undefined)
          inbox.post(
            { type: event, payload: { id: code, seats: [seat], result, online: true } },
            { once: `online-${code}` },
          );
    }
    const refresh = () => client?.matches().then(take, () => {}); // The last list stays until one comes.
    const timer = setInterval(refresh, REFRESH);
    void refresh();
    return () => {
      shown = false;
      clearInterval(timer);
    };
  }, [client]);
  return matches;
}

/** The first page, once the server has answered. */
export function Home({ visit }: InVisit): VNode {
  const { game, onClose } = visit.props;
  const matches = useMatches(visit);
  const [creating, setCreating] = useState(false);
  function create(now: boolean): void {
    visit.back();
    setCreating(now);
  }
  if (creating) return <NewMatch visit={visit} back={() => create(false)} />;
  return (
    <Page visit={visit} title="title">
      {nameField(visit)}
      <div class="rp-actions">
        {button("new", () => create(true), "rp-primary")}
        {visit.client?.quickGames.includes(game.id) &&
          button("quick", () => visit.open((client) => client.quickMatch(game)))}
      </div>
      {joinForm(field(say("code"), <input name="code" required autocomplete="off" />), (code) => visit.join({ code }))}
      {matches.length > 0 && (
        <section>
          {eyebrow(say("yours"))}
          <ul>
            {matches.map(({ code, names, status, yourTurn }) => (
              <li key={code} data-turn={yourTurn}>
                <button type="button" onClick={() => visit.join({ code })}>
                  <bdi>{names.join(", ")}</bdi>
                  <small>{say(yourTurn && status === "playing" ? "yourTurn" : status)}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {button("back", onClose)}
    </Page>
  );
}
