/** @jsxImportSource preact */
import type { StartFailure } from "../../notices";
import type { Say } from "../../surface";
import { Recovery } from "../shared";
import { mount } from "./mount";

/** Says in `root` why the game could not start, and offers ways to recover. It needs no further download, so it works offline. */
export function showFailure(root: Element, failure: StartFailure, say: Say): void {
  mount(root, <Recovery root={root} failure={failure} say={say} />);
}
