/** @jsxImportSource preact */
// The part of the lobby that a shell downloads at once. The rest is fetched when it is first shown.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer, useCovered, useRefusal } from "restpoint/ui";
import { inviteIn, setAddress } from "./address";
import { firstWords, sayOr } from "./first-words";
import type { LobbyProps } from "./props";
import { useWindow } from "./use-window";

export type { LobbyProps };

const say = (id: keyof typeof firstWords): VNode => sayOr(id, firstWords[id]);

/** Finds people to play `game` with on a server, and shows the match. Make it all that its screen returns. */
export function Lobby(props: LobbyProps): VNode {
  const window = useWindow();
  const [loaded, setLoaded] = useState<typeof import("./online") | "failed">();
  useEffect(() => {
    import("./online").then(setLoaded, () => setLoaded("failed"));
  }, []);
  function close(): void {
    setAddress(window);
    props.onClose();
  }
  if (typeof loaded === "object") return <loaded.Online {...props} onClose={close} />;
  return (
    <div class="rp-center" style="min-height:80dvh;gap:12px">
      <p role="status">{say(loaded ? "lobby.error.offline" : "lobby.connecting")}</p>
      {loaded && (
        // A browser remembers that an import has failed until the page is reloaded.
        <button type="button" onClick={() => window.location.reload()}>
          {say("lobby.reload")}
        </button>
      )}
      <button type="button" onClick={close}>
        {say("lobby.back")}
      </button>
    </div>
  );
}

/** If the page's address names a match, gives the answer that opens the lobby, as soon as this screen takes it. */
export function useInvite(intent: string): void {
  const window = useWindow();
  const answer = useAnswer();
  const covered = useCovered();
  const open = useRefusal({ intent }) === undefined && !covered;
  useEffect(() => {
    if (open && inviteIn(window)) answer({ intent });
  }, [open]);
}
