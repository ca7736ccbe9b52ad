// Runs in workerd: all that the tests' workers are made from.
export { default as hearts } from "../../../examples/hearts/game";
export { createWorker } from "../../../src/cloudflare";
export { hostedSwap as swap } from "../../match/swap";
export { dealTo } from "../../online/contract/dealing";
export { namers, peeking } from "../../online/contract/peeking";
export { botsThat, tallyWith } from "../../online/contract/tally";
export { tally as endless } from "../tally";

/** A function that calls one in the tests' process. */
export const remote = (url: string) => async (given?: unknown) => {
  const body = JSON.stringify(given instanceof Request ? [...given.headers] : null);
  const { value, error } = await (await fetch(url, { method: "POST", body })).json();
  if (error) throw new Error(error);
  return value;
};

/** A class of objects that logs each time that one is made, which is also how a hibernation ends. */
export const announced = (Class) =>
  class extends Class {
    constructor(...given) {
      super(...given);
      console.log(JSON.stringify({ event: "made", code: this.ctx.id.name }));
    }
  };

/** A class of lists that logs each time that a match tells one of a change. */
export const overheard = (Class) =>
  class extends Class {
    note(...given) {
      console.log(JSON.stringify({ event: "noted" }));
      return super.note(...given);
    }
  };
