/** @jsxImportSource preact */
// The lobby's first page: the ways into a match, and the player's own matches.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { flowPlugin } from "restpoint";
import type { MatchListing } from "restpoint/online";
import { usePlugin } from "restpoint/ui";
import { NewMatch } from "./choices";
import { Field, type InVisit, Name, Page, Press, Remedy, Trouble } from "./parts";
import type { Visit } from "./visit";
import { Say } from "./words";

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
  const [code, setCode] = useState("");
  function create(now: boolean): void {
    visit.back();
    setCreating(now);
  }
  if (creating) return <NewMatch visit={visit} back={() => create(false)} />;
  return (
    <Page title="title">
      <Trouble visit={visit} />
      <Remedy visit={visit} />
      <Name visit={visit} />
      <div class="rp-actions">
        <Press word="new" class="rp-primary" run={() => create(true)} />
        {visit.client?.quickGames.includes(game.id) && (
          <Press word="quick" run={() => visit.open((client) => client.quickMatch(game))} />
        )}
      </div>
      <form
        class="rp-line"
        onSubmit={(event) => {
          event.preventDefault();
          void visit.join({ code });
        }}
      >
        <Field label={<Say word="code" />}>
          <input
            name="code"
            required
            autocomplete="off"
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </Field>
        <Press word="join" />
      </form>
      {matches.length > 0 && (
        <section>
          <span class="rp-eyebrow">
            <Say word="yours" />
          </span>
          <ul style="max-height:230px;overflow:auto;margin:-5px;padding:5px">
            {matches.map(({ code, names, status, yourTurn }) => (
              <li key={code} data-turn={yourTurn}>
                <button type="button" onClick={() => visit.join({ code })}>
                  <bdi>{names.join(", ")}</bdi>
                  <small>
                    <Say word={yourTurn && status === "playing" ? "yourTurn" : status} />
                  </small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Press word="back" run={onClose} />
    </Page>
  );
}
