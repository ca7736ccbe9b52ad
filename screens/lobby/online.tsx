/** @jsxImportSource preact */
// Chooses the lobby's page. This file and all that only it imports are fetched when the lobby is first shown.
import type { VNode } from "preact";
import { Match } from "restpoint/ui";
import { Bar } from "./bar";
import { Home } from "./home";
import { Page, Press, Remedy, Trouble } from "./parts";
import type { LobbyProps } from "./props";
import { useVisit } from "./visit";
import { Waiting } from "./waiting";
import { Say } from "./words";

/** The lobby, once it has been fetched. */
export function Online(props: LobbyProps): VNode {
  const visit = useVisit(props);
  const { client, match } = visit;
  if (match?.status === "waiting") return <Waiting key={match.code} visit={visit} match={match} />;
  if (match)
    return (
      <>
        <Bar key={match.code} visit={visit} match={match} />
        {/* Whatever `defineGame` has made can be shown. */}
        <Match game={props.game as never} online={match} event={props.event ?? "result"} />
      </>
    );
  if (client) return <Home visit={visit} />;
  return (
    <Page title="title">
      {visit.error ? (
        <Trouble visit={visit} />
      ) : (
        <p role="status">
          <Say word="connecting" />
        </p>
      )}
      <Remedy visit={visit} />
      <Press word="back" run={props.onClose} />
    </Page>
  );
}
