/** @jsxImportSource preact */
import { defineGame, defineState, type } from "restpoint";
import { Button, defineView, useAnswer, useSelector } from "restpoint/ui";
import { clicks, LIMIT, type ListSetup } from "./list-clicks";

/** The list on restpoint, which also records each move and saves it to IndexedDB. */
export default async function start({ rows, ruled }: ListSetup) {
  const ids = Array.from({ length: rows }, (_, id) => id);
  const state = defineState({ player: { rows: ids.map((id) => ({ id, count: 0 })) }, session: {} });
  const list = state.defineNode({
    rest: true,
    outcomes: { bump: type<number>() },
    answers: {
      bump: {
        when: ({ player }, id) => (player.rows[id]?.count ?? LIMIT) < LIMIT,
        run: ({ player }, id) => {
          const row = player.rows[id];
          if (row) row.count++;
        },
      },
    },
  });
  const flow = state.defineFlow("main", { nodes: { list }, start: "list", edges: { list: {} } });
  let renders = 0;

  function Row({ id }: { id: number }) {
    const row = useSelector(flow, ({ player }) => player.rows[id]);
    const answer = useAnswer();
    renders++;
    return (
      <li>
        {ruled ? (
          <Button intent="bump" payload={id}>
            {row?.count}
          </Button>
        ) : (
          <button type="button" onClick={() => answer({ intent: "bump", payload: id })}>
            {row?.count}
          </button>
        )}
      </li>
    );
  }

  const view = defineView(flow, {
    screens: {
      list: () => (
        <ul>
          {ids.map((id) => (
            <Row key={id} id={id} />
          ))}
        </ul>
      ),
    },
  });
  await defineGame({ id: "list", state, flow, view: () => view }).screen();
  return clicks(() => renders);
}
