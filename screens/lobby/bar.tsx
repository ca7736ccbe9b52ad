/** @jsxImportSource preact */
// The bar over a match that has begun, and the menu that it opens.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, MuteButton } from "restpoint/ui";
import { Frame } from "../frame";
import { useRefocus } from "../refocus";
import { type AtMatch, errorOf, Invitation, Name, Press, presenceOf, Remedy, Seats, Trouble } from "./parts";
import { CSS } from "./style";
import { Say, useWord } from "./words";

/** The one thing that the bar has to say, if nothing is wrong. */
function News({ match: { lobby, status, seat } }: Pick<AtMatch, "match">): VNode {
  const absent = lobby.players.filter(({ person, connected }) => person && !connected);
  return (
    <span role="status" class="rp-muted">
      {status === "finished" && lobby.rematch ? (
        <Say word="rematchAsked" />
      ) : absent.length > 0 ? (
        absent.map((player, index) => (
          <span key={player.seat}>
            {index > 0 && " · "}
            <bdi>{player.name}</bdi>: <Say word={presenceOf(player)} />
          </span>
        ))
      ) : seat ? (
        <bdi>{lobby.players.find((player) => player.seat === seat)?.name}</bdi>
      ) : (
        <Say word="watching" />
      )}
    </span>
  );
}

/** Back, the code, who is away, a rematch, and the menu. */
export function Bar({ visit, match }: AtMatch): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [leaving, setLeaving] = useState(false);
  const { code, seat } = match;
  const over = match.status === "finished";
  const troubled = errorOf(visit) || match.connection === "lost";
  const [back, menu] = [useWord("back"), useWord("menu")];
  const close = (): void => dialog.current?.close();
  const closing = (then: () => unknown) => () => {
    close();
    then();
  };
  function open(): void {
    dialog.current?.showModal();
    dialog.current?.querySelector("button")?.focus();
  }
  async function save(): Promise<void> {
    const text = JSON.stringify(await match.recording());
    download(dialog.current ?? undefined, `${visit.props.game.id}-${code}`, text);
  }
  return (
    <div class="rp-lobby-bar">
      <button type="button" aria-label={back} onClick={visit.back}>
        ←
      </button>
      <p>
        {troubled ? (
          <Trouble visit={visit} />
        ) : (
          <>
            <b>{code}</b>
            <News match={match} />
          </>
        )}
      </p>
      <Remedy visit={visit} />
      {over && seat && !match.problem && (
        <Press word="rematch" class="rp-primary" run={() => visit.open(() => match.rematch())} />
      )}
      <button type="button" aria-label={menu} onClick={open}>
        •••
      </button>
      <MuteButton />
      {/* The keys that are pressed in it are not the match's. */}
      <dialog
        class="rp-popup"
        aria-label={menu}
        ref={dialog}
        onClose={() => setLeaving(false)}
        onKeyDown={(event) => event.stopPropagation()}
      >
        <Frame kind="lobby" css={CSS}>
          {leaving ? (
            <p>
              <Say word="leaveSure" />
            </p>
          ) : (
            <>
              <Invitation code={code} />
              <Seats visit={visit} match={match} />
              {seat && <Name visit={visit} />}
              {dialog.current?.open && <Trouble visit={visit} />}
            </>
          )}
          <div class="rp-actions" ref={useRefocus(leaving)}>
            <Press word="close" run={close} />
            {over && seat && <Press word="download" run={closing(() => visit.run(save))} />}
            {!over && seat && (
              <Press
                word="leave"
                class={leaving ? "rp-danger" : ""}
                run={leaving ? closing(visit.leave) : () => setLeaving(true)}
              />
            )}
          </div>
        </Frame>
      </dialog>
    </div>
  );
}
