/** @jsxImportSource preact */
// The bar over a match that has begun, and the menu that it opens.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, MuteButton } from "restpoint/ui";
import { Frame } from "../frame";
import { useRefocus } from "../refocus";
import { type AtMatch, button, Invitation, nameField, presenceOf, remedy, seatList, trouble } from "./parts";
import { CSS } from "./style";
import { say, useWord } from "./words";

/** The one thing that the bar has to say, if nothing is wrong. */
function news({ lobby, status, seat }: AtMatch["match"]): VNode {
  const absent = lobby.players.filter(({ person, connected }) => person && !connected);
  return (
    <span role="status" class="rp-muted">
      {status === "finished" && lobby.rematch ? (
        say("rematchAsked")
      ) : absent.length > 0 ? (
        absent.map((player, index) => (
          <span key={player.seat}>
            {index > 0 && " · "}
            <bdi>{player.name}</bdi>: {say(presenceOf(player))}
          </span>
        ))
      ) : seat ? (
        <bdi>{lobby.players.find((player) => player.seat === seat)?.name}</bdi>
      ) : (
        say("watching")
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
  const menu = useWord("menu");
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
      <button type="button" aria-label={useWord("back")} onClick={visit.back}>
        ←
      </button>
      <p>
        {trouble(visit) ?? (
          <>
            <b>{code}</b>
            {news(match)}
          </>
        )}
      </p>
      {remedy(visit)}
      {over && seat && !match.problem && button("rematch", () => visit.open(() => match.rematch()), "rp-primary")}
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
            <p>{say("leaveSure")}</p>
          ) : (
            <>
              <Invitation visit={visit} match={match} />
              {seat && nameField(visit)}
              {seatList(match)}
              {dialog.current?.open && trouble(visit)}
            </>
          )}
          <div class="rp-actions" ref={useRefocus(leaving)}>
            {button("close", close)}
            {seat &&
              (over
                ? button(
                    "download",
                    closing(() => visit.run(save)),
                  )
                : button("leave", leaving ? closing(visit.leave) : () => setLeaving(true), leaving ? "rp-danger" : ""))}
          </div>
        </Frame>
      </dialog>
    </div>
  );
}
