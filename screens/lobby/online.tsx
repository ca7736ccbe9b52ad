/** @jsxImportSource preact */
// Chooses the lobby's page. This file and all that only it imports are fetched when the lobby is first shown.
import type { VNode } from "preact";
import { Match } from "restpoint/ui";
import { Bar } from "./bar";
import { Home } from "./home";
import { Invited } from "./invited";
import { button, Page } from "./parts";
import type { LobbyProps } from "./props";
import { useVisit } from "./visit";
import { Waiting } from "./waiting";
import { say } from "./words";

/** The lobby, once it has been fetched. */
export function Online(props: LobbyProps): VNode {
  const visit = useVisit(props);
  const { client, match, invite } = visit;
  if (match?.status === "waiting") return <Waiting key={match.code} visit={visit} match={match} />;
  if (match)
    return (
      <>
        <Bar key={match.code} visit={visit} match={match} />
        {/* Whatever `defineGame` has made can be shown. */}
        <Match game={props.game as never} online={match} event={props.event ?? "result"} />
      </>
    );
  if (client) return invite ? <Invited visit={visit} invite={invite} /> : <Home visit={visit} />;
  return (
    <Page visit={visit} title="title">
      {!visit.error && <p role="status">{say("connecting")}</p>}
      {button("back", props.onClose)}
    </Page>
  );
}
