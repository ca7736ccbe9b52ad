/** @jsxImportSource preact */
// The leaderboard itself.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, Run, Scores } from "restpoint/online";
import { type i18nPlugin, useOptionalPlugin } from "restpoint/ui";
import { Frame } from "../frame";
import { useSaid } from "../words";
import type { Daily } from "./plugin";
import { CSS } from "./style";
import { BoardTable, say } from "./table";
import { scoreWords } from "./words";

/** The props of `Leaderboard`. */
export interface LeaderboardProps {
  /** A line or two on how a run is scored. */
  readonly rules?: ComponentChildren;
  /** Shows a score. The default is the number, as the player's language writes it. */
  readonly format?: ((score: number) => ComponentChildren) | undefined;
  /** Called just before another game takes the screen. */
  readonly onSwitch?: (() => unknown) | undefined;
  readonly children?: ComponentChildren;
}

type Format = (score: number) => ComponentChildren;

function problemOf(error: unknown): ComponentChildren {
  const { code, message } = Object(error);
  return code === undefined || code === "offline" ? say("scores.offline") : message;
}

/** What has become of a run that is over. */
function outcomeOf({ status, verdict }: Run, format: Format): ComponentChildren {
  if (!verdict) return (status === "sending" || status === "kept") && say(`scores.${status}`);
  // The first answer was lost on its way, and the board has the score.
  if (!verdict.ok && verdict.reason === "repeated") return verdict.message;
  if (!verdict.ok) return [say("scores.refused"), ` ${verdict.message}`];
  return (
    <>
      <span>
        {say("scores.ranked")} <b>{format(verdict.score)}</b>
      </span>{" "}
      <span>
        {say("scores.best")} <b>{format(verdict.best)}</b>
      </span>
    </>
  );
}

function NameField({ scores, report }: { scores: Scores; report(error: unknown): void }): VNode {
  const guest = useSaid("scores.guest", scoreWords["scores.guest"]);
  const [typed, setTyped] = useState(scores.name ?? "");
  return (
    <label>
      {say("scores.name")}
      <input
        value={typed}
        placeholder={guest}
        maxLength={32}
        autocomplete="nickname"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => scores.rename(currentTarget.value).then(() => report(undefined), report)}
      />
    </label>
  );
}

/** The board `back` days ago, which is read again whenever the player may have changed it. */
function useBoard(daily: Daily, back: number) {
  const [scores, setScores] = useState<Scores>();
  const [unfinished, setUnfinished] = useState<number>();
  const [read, setRead] = useState<{ board?: Board; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    async function load(): Promise<Board> {
      const client = await daily.scores();
      setUnfinished(await client.unfinished());
      setScores(client);
      await client.sendKept();
      const board = await client.board({ top: back === 0 ? 10 : 0 });
      return back === 0 ? board : client.board({ day: board.today - back });
    }
    load().then(
      (board) => wanted && setRead({ board }),
      (error) => wanted && setRead({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [daily, back, tries, daily.run?.verdict, scores?.name]);
  return { ...read, scores, unfinished, retry: () => setTries(tries + 1) };
}

/** All of `Leaderboard` beneath its title. */
export function ScoresPanel({ daily, rules, onSwitch, ...props }: LeaderboardProps & { daily: Daily }): VNode {
  const language = useOptionalPlugin<typeof i18nPlugin>("i18n", "i18n:change")?.language;
  const { format = (score) => score.toLocaleString(language) } = props;
  const [back, setBack] = useState(0);
  const [problem, setProblem] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const { board, error, scores, unfinished, retry } = useBoard(daily, back);
  const { run } = daily;
  const outcome = run && outcomeOf(run, format);
  const resumable = !run && unfinished !== undefined;
  const fresh = resumable || run?.status === "playing" ? "scores.restart" : run ? "scores.again" : "scores.play";

  function way(id: keyof typeof scoreWords, primary: boolean, go: () => Promise<void>): VNode {
    function press(): void {
      if (busy) return;
      setBusy(true);
      go()
        .catch(setProblem)
        .finally(() => setBusy(false));
    }
    return (
      <button type="button" class={primary ? "rp-primary" : undefined} aria-disabled={busy} onClick={press}>
        {say(id)}
      </button>
    );
  }

  return (
    <Frame kind="scores-body" css={CSS}>
      {rules && !outcome && <p>{rules}</p>}
      <p role="status" class="rp-scores-outcome">
        {outcome}
      </p>
      <div class="rp-actions">
        {resumable && way("scores.resume", true, () => daily.play("unfinished", onSwitch))}
        {scores && way(fresh, !resumable && !run, () => daily.play("new", onSwitch))}
        {run && way("scores.leave", run.status !== "playing", () => daily.leave(onSwitch))}
      </div>
      <p role="alert">{problem !== undefined && problemOf(problem)}</p>
      <div class="rp-scores-days">
        {(["scores.today", "scores.yesterday"] as const).map((id, days) => (
          <button key={id} type="button" aria-pressed={back === days} onClick={() => setBack(days)}>
            {say(id)}
          </button>
        ))}
        {board && (
          <small>
            {say("scores.players")} {board.players.toLocaleString(language)}
          </small>
        )}
      </div>
      {board ? (
        <BoardTable board={board} format={format} />
      ) : (
        <p class="rp-scores-note">
          {error === undefined ? say("scores.loading") : problemOf(error)}{" "}
          {error !== undefined && (
            <button type="button" onClick={retry}>
              {say("scores.retry")}
            </button>
          )}
        </p>
      )}
      {scores && <NameField scores={scores} report={setProblem} />}
    </Frame>
  );
}
