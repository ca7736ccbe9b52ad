// A game whose score is a number that nothing checks.
import { defineGame, defineState, type } from "restpoint";

const state = defineState({ player: { points: 0 } });
const claim = state.defineNode({
  rest: true,
  outcomes: { claim: type<number>() },
  answers: { claim: { run: ({ player }, points) => Object.assign(player, { points }) } },
});

export default defineGame({
  id: "trusting",
  state,
  flow: state.defineFlow("main", { nodes: { claim }, start: "claim", edges: {} }),
  scores: { order: "highest", score: ({ player }) => player.points || undefined },
});
