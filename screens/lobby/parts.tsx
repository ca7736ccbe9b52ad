/** @jsxImportSource preact */
// What several of the lobby's pages show.
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OnlineMatch, OnlinePlayer } from "restpoint/online";
import { Frame } from "../frame";
import { useRefocus } from "../refocus";
import { linkTo } from "./address";
import { sayOr } from "./first-words";
import { CSS } from "./style";
import type { Visit } from "./visit";
import { lobbyWords, say, type Word } from "./words";

/** The props of a part that any page may have. */
export interface InVisit {
  readonly visit: Visit;
}

/** The props of a part that shows a match. */
export interface AtMatch extends InVisit {
  readonly match: OnlineMatch;
}

/** A button of the lobby. One with no `run` submits its form. */
export function button(word: Word, run?: () => unknown, look?: string): VNode {
  return (
    <button type={run ? "button" : "submit"} class={look} onClick={run}>
      {say(word)}
    </button>
  );
}

/** One page of the lobby, with what is wrong. As its `title` changes, its first button takes the focus. */
export function Page({ visit, title, children }: InVisit & { title: Word; children: ComponentChildren }): VNode {
  return (
    <div class="rp-lobby-page">
      <div class="rp-card" ref={useRefocus(title)}>
        <Frame kind="lobby" css={CSS}>
          <h1>{say(title)}</h1>
          {trouble(visit)}
          {remedy(visit)}
          {children}
        </Frame>
      </div>
    </div>
  );
}

/** A small heading. */
export const eyebrow = (text: VNode): VNode => <span class="rp-eyebrow">{text}</span>;

/** A control with its label. */
export function field(label: VNode, control: VNode): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child.
    <label>
      {eyebrow(label)}
      {control}
    </label>
  );
}

/** A labelled list to choose one of `values` from. */
export function select<Value>(
  name: string,
  label: VNode,
  values: readonly Value[],
  value: Value,
  choose: (value: Value) => void,
  show: (value: Value) => ComponentChildren = String,
): VNode {
  return field(
    label,
    <select
      name={name}
      value={Math.max(0, values.indexOf(value))}
      onChange={({ currentTarget }) => choose(values[+currentTarget.value] as Value)} // It is one of the indexes.
    >
      {values.map((each, index) => (
        <option key={index} value={index}>
          {show(each)}
        </option>
      ))}
    </select>,
  );
}

/** A text field with a Join button. */
export function joinForm(control: VNode, join: (typed: string) => unknown, look?: string): VNode {
  return (
    <form
      class="rp-line"
      onSubmit={(event) => {
        event.preventDefault();
        join((event.currentTarget.elements[0] as HTMLInputElement).value); // The field comes first.
      }}
    >
      {control}
      {button("join", undefined, look)}
    </form>
  );
}

/** The player's name, which is sent when they pause in typing or leave the field. */
export function nameField({ client, guest, rename, typing }: Visit): VNode {
  return field(
    say("name"),
    <input
      name="name"
      defaultValue={client?.name === guest ? "" : client?.name}
      placeholder={guest}
      maxLength={24}
      onInput={({ currentTarget }) => typing(currentTarget.value)}
      onChange={({ currentTarget }) => rename(currentTarget.value)}
    />,
  );
}

/** Why the match has closed, or else why the last request failed. */
const errorOf = ({ match, error }: Visit): Visit["error"] => match?.problem ?? error;

/** What is wrong, in a sentence. */
export function trouble(visit: Visit): VNode | undefined {
  const error = errorOf(visit);
  const id = !visit.client && error?.code === "offline" ? "lobby.noServer" : `lobby.error.${error?.code}`;
  const ours: Readonly<Record<string, string>> = lobbyWords;
  if (!error && visit.match?.connection !== "lost") return undefined;
  return <span role="alert">{error ? sayOr(id, ours[id] ?? error.message) : say("lost")}</span>;
}

/** The button that mends what is wrong, if there is one. */
export function remedy(visit: Visit): VNode | undefined {
  const { client, match, asked, window } = visit;
  const error = errorOf(visit);
  if (error?.code === "outdated") return button("reload", () => window.location.reload(), "rp-primary");
  if (error?.code === "match-full" && asked && !match)
    return button("watch", () => visit.join({ code: asked, watch: true }));
  if (!error || (client && !match?.problem)) return undefined;
  const retry = () => (match ? visit.join({ code: match.code, watch: match.seat === null }) : visit.begin());
  return button("retry", retry);
}

/** The code of a match, and its link to copy or share. */
export function Invitation({ visit: { window }, match: { code } }: AtMatch): VNode {
  const { navigator, document } = window;
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const url = linkTo(window, { code });
  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // A page on plain http has no `clipboard`. If this fails too, the link is left selected.
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <>
      <p class="rp-line">
        {eyebrow(say("code"))}
        <b class="rp-code">{code}</b>
      </p>
      <div class="rp-line" aria-live="polite">
        {field(
          say("link"),
          <input ref={input} name="link" readOnly value={url} onFocus={() => input.current?.select()} />,
        )}
        {button(copied ? "copied" : "copy", copy)}
        {/* It rejects when the player thinks better of it. */}
        {"share" in navigator && button("share", () => navigator.share({ url }).catch(() => {}))}
      </div>
    </>
  );
}

/** Who is playing a seat just now. */
export function presenceOf({ person, bot, connected }: OnlinePlayer): Word {
  return !person ? "bot" : bot ? "standIn" : connected ? "here" : "away";
}

/** Who has each seat. The `empty` ones share a row. */
export function seatList({ lobby, seat: own }: OnlineMatch, empty = 0): VNode {
  return (
    <ul aria-live="polite">
      {lobby.players.map((player) => (
        <li key={player.seat} data-seat={presenceOf(player)}>
          <bdi>{player.name}</bdi>
          <small>
            {player.seat === own && [say("you"), " · "]}
            {player.seat === lobby.host && [say("host"), " · "]}
            {say(presenceOf(player))}
          </small>
        </li>
      ))}
      {empty > 0 && (
        <li data-seat="empty">
          <small>
            {say("empty")}
            {empty > 1 && ` × ${empty}`}
          </small>
        </li>
      )}
    </ul>
  );
}
