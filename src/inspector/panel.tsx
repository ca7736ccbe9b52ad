/** @jsxImportSource preact */
// The open inspector. It listens to the game only while it is on the page.
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../core/data";
import { Answers } from "./answers";
import { EventsTab } from "./events-tab";
import { GraphTab } from "./graph/tab";
import { HistoryTab } from "./history/tab";
import { NetworkTab, networkUrl } from "./network-tab";
import type { Parts } from "./parts";
import { SeatBar } from "./seat-bar";
import { SeatsTab } from "./seats-tab";
import { StateTab } from "./state-tab";
import type { Subject } from "./subject";
import { TestTab } from "./test/tab";

const SCENE_LINES = 1000;

function SceneTab({ app }: Parts) {
  const lines = String(Object(app).world.debugTree()).split("\n");
  const more = lines.length > SCENE_LINES ? [`and ${lines.length - SCENE_LINES} more`] : [];
  return <pre>{[...lines.slice(0, SCENE_LINES), ...more].join("\n")}</pre>;
}

function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  return error ? <p role="alert">{messageOf(error)}</p> : children;
}

const TABS = {
  Graph: GraphTab,
  State: StateTab,
  Seats: SeatsTab,
  Events: EventsTab,
  History: HistoryTab,
  Scene: SceneTab,
  Test: TestTab,
  Network: NetworkTab,
};

interface PanelProps {
  readonly subject: Subject;
  /** In a shell that shows a match, turns the panel to the match or back. */
  readonly turn: ((toMatch: boolean) => void) | undefined;
  readonly turned: boolean;
  readonly tab: string;
  /** Changes the tab, or with `undefined` closes the panel. */
  show(tab: string | undefined): void;
}

/** The tabs and the answers. */
export function Panel({ subject, tab: wanted, show, turn, turned }: PanelProps) {
  const { app, travel } = subject;
  const [problem, setProblem] = useState("");
  const [, setDrawn] = useState(0);
  const redraw = () => setDrawn((count) => count + 1);
  useLayoutEffect(() => {
    const stops = [app.on("flow:state", redraw), app.on("flow:rest", redraw)];
    // The clock, the log and the scene change without a word.
    const timer = setInterval(redraw, 500);
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }, [app]);
  async function act(action: () => unknown): Promise<void> {
    setProblem("");
    try {
      await action();
    } catch (error) {
      setProblem(messageOf(error));
    }
    redraw();
  }
  const parts = { ...subject, act };
  const local = !app.flow.remote;
  const sideBySide = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=restpoint-seats]")?.content;
  const has: Record<string, boolean> = {
    Scene: Boolean(Object(app).world?.debugTree),
    Seats: local && Boolean(app.flow.table.match),
    History: local,
    Test: local,
    Network: networkUrl() !== undefined,
  };
  const tabs = Object.entries(TABS).filter(([name]) => has[name] ?? true);
  const tab = has[wanted] === false ? "State" : wanted;
  return (
    <aside aria-label="Inspector">
      <header class="item">
        <span>
          <span class="dim">{app.model.game.id} /</span> <b>{app.state.path}</b>
        </span>
        {turn && (
          <button type="button" class="answer" onClick={() => turn(!turned)}>
            {turned ? "To the shell" : "To the match"}
          </button>
        )}
        <button type="button" aria-label="Close the inspector" onClick={() => show(undefined)}>
          ✕
        </button>
      </header>
      {local ? (
        <SeatBar {...parts} />
      ) : (
        <div class="row switch dim">Online, as {app.flow.table.match?.seat ?? "a spectator"} sees it</div>
      )}
      {sideBySide && window === window.top && (
        <div class="row switch">
          <button type="button" class="answer" onClick={() => window.open(sideBySide)}>
            Play online, side by side
          </button>
        </div>
      )}
      <nav>
        {tabs.map(([name]) => (
          <button type="button" key={name} aria-pressed={name === tab} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </nav>
      {travel.kept().present && (
        <div class="item away">
          <span>Time travelling</span>
          <button type="button" onClick={() => act(travel.leave)}>
            Return to the present
          </button>
          <button type="button" onClick={() => act(travel.stay)}>
            Stay
          </button>
        </div>
      )}
      <main>
        {tabs.map(
          ([name, Tab]) =>
            name === tab && (
              <Guarded key={name}>
                <Tab {...parts} />
              </Guarded>
            ),
        )}
      </main>
      {problem && <p role="alert">{problem}</p>}
      <Answers {...parts} />
    </aside>
  );
}
