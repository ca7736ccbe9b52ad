/** @jsxImportSource preact */
// What a player does on a screen of many things, until the DOM has changed.
import { Cards, Countdown, Drag, Drop, useLegal } from "restpoint/ui";
import type { Contender } from "../lib/measure";
import { drawn, range, showOptions } from "./screens-game";

interface Job {
  act(turn: number): unknown;
  /** Whether the page is as the job should have left it, after an even number of turns. */
  done(): boolean;
}

const CELL = "display:inline-block;width:20px;height:20px;min-height:0;padding:0;overflow:hidden";
const USABLE = ":not([aria-disabled],[inert] *)";

const count = (selector: string): number => document.querySelectorAll(selector).length;
const first = (selector: string) => document.querySelector<HTMLElement>(selector);
const press = (key: string) =>
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

function showDrags(size: number) {
  return showOptions(size, () => [
    range(size).map((from) => <Drag key={from} intent="put" payload={{ from }} style={CELL} />),
    range(size).map((to) => <Drop key={to} label={`${to}`} payload={{ to }} style={CELL} />),
  ]);
}

function moving({ flow }: Awaited<ReturnType<typeof showOptions>>, done: Job["done"]): Job {
  return { act: () => flow.gate.answer({ intent: "move" }), done };
}

function Listed({ id }: { id: number }) {
  return <i>{useLegal()[id + 1]?.intent}</i>;
}

const JOBS = {
  dragMove: async (size) => moving(await showDrags(size), () => count(`.rp-drag${USABLE}`) === size),
  async dragLift(size) {
    await showDrags(size);
    let lit = 0;
    return {
      act() {
        first(".rp-drag")?.click();
        lit = count("[data-drop]");
        press("Escape");
      },
      done: () => lit === 1,
    };
  },
  async dragPopup(size) {
    const { gate } = (await showDrags(size)).flow;
    return {
      act: (turn) => gate.answer(turn % 2 ? { intent: "close" } : { intent: "ask" }),
      done: () => count(`.rp-drag${USABLE}`) === size,
    };
  },
  hotspots: async (size) => moving(await showOptions(size), () => count(`.rp-hotspot${USABLE}`) === size),
  async legal(size) {
    const rows = range(size).map((id) => <Listed key={id} id={id} />);
    return moving(await showOptions(size, () => rows), () => count("i:not(:empty)") === size);
  },
  async countdowns(size) {
    const end = (id: number): number => 1e9 + id * 137;
    const clocks = range(size).map((id) => <Countdown key={id} to={end(id)} format={String} />);
    const { time, clock } = await showOptions(size, () => clocks);
    return {
      async act() {
        for (let step = 0; step < 250; step++) {
          time.step(4);
          await drawn();
        }
      },
      done: () => first("[role=timer]")?.textContent === `${Math.ceil((end(0) - clock.now()) / 1000) * 1000}`,
    };
  },
  async cards(size) {
    const app = await showOptions(size, (moves) => (
      <Cards items={range(size).slice(moves % 2)} keyOf={(id) => id}>
        {() => <div style="width:80px;height:120px" />}
      </Cards>
    ));
    return moving(app, () => count("[data-rp-card]") === size && document.getAnimations().length > 0);
  },
} satisfies Record<string, (size: number) => Promise<Job>>;

/** The name of a job. */
export type JobName = keyof typeof JOBS;

/** One job on a screen of `size` things. */
export default async function start({ job, size }: { job: JobName; size: number }): Promise<Contender> {
  const { act, done }: Job = await JOBS[job](size);
  let turn = 0;
  return {
    async run(times) {
      for (let i = 0; i < times; i++) {
        await act(turn++);
        await drawn();
      }
    },
    result() {
      if (!done()) throw new Error(`"${job}" did not do its work on ${size} things.`);
      return true;
    },
  };
}
