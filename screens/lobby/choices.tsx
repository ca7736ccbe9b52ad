/** @jsxImportSource preact */
// The form for a new match.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pace } from "restpoint/online";
import { sayOr } from "./first-words";
import { button, type InVisit, Page, select } from "./parts";
import type { Visit } from "./visit";
import { say } from "./words";

const PACES: readonly Pace[] = ["live", "days"];

/** The lists of a `setup` that was made by `choices`. */
function listsOf({ props }: Visit): [name: string, values: readonly unknown[]][] {
  return Object.entries(Object(props.game["~definition"].match.setup).lists ?? {});
}

/** The form for a new match. */
export function NewMatch({ visit, back }: InVisit & { back(): void }): VNode {
  const { game, setup: given } = visit.props;
  const [pace, setPace] = useState<Pace>("live");
  const [picked, setPicked] = useState<Record<string, unknown>>();
  const preset = typeof given === "function" ? given(pace) : given;
  const setup = picked ? { ...preset, ...picked } : preset;
  return (
    <Page visit={visit} title="new">
      {select("pace", say("pace"), PACES, pace, setPace, (each) => say(`pace.${each}`))}
      {listsOf(visit).map(([name, values]) =>
        select(
          name,
          sayOr(`lobby.choice.${name}`, name),
          values,
          setup?.[name],
          (value) => setPicked({ ...picked, [name]: value }),
          (value) => sayOr(`lobby.choice.${name}.${value}`, `${value}`),
        ),
      )}
      <div class="rp-actions">
        {button("back", back)}
        {button("create", () => visit.open((client) => client.create(game, { setup, pace })), "rp-primary")}
      </div>
    </Page>
  );
}
