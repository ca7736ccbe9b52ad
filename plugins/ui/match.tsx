/** @jsxImportSource preact */
// Shows a match in a screen of its shell.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeepReadonly } from "../../src/core/data";
import { type InShell, type LocalMatch, type MatchGame, matchKey, runInShell, type ServerMatch } from "../surface";
import { useCovered, useSurface, useWatch } from "./context";
import { fitMatch } from "./fit-match";
import { useStale } from "./shared";

/** What the compiler knows of a match's game. */
interface MatchTypes {
  readonly seat: string;
  readonly player: unknown;
  readonly session: unknown;
}

interface CommonProps<T extends MatchTypes> {
  readonly game: MatchGame & { readonly "~types"?: T; screen(options: never): Promise<unknown> };
  /** The type of the event that the shell gets with the result. The default is `"result"`. */
  readonly event?: string;
  readonly class?: string;
}

/** The props of `Match`. All but `game`, `id` and `online` are read once, as the match starts. */
export type MatchProps<T extends MatchTypes = MatchTypes> = CommonProps<T> &
  (
    | LocalMatch<NoInfer<T["seat"]>, NoInfer<DeepReadonly<T["player"]>>, NoInfer<DeepReadonly<T["session"]>>>
    /** A match on a server, from `restpoint/online`, once it has begun. */
    | { readonly online: ServerMatch }
  );

function Running(props: MatchProps): VNode {
  const { game, event = "result" } = props;
  const surface = useSurface();
  const covered = useCovered();
  const element = useRef<HTMLDivElement>(null);
  const running = useRef<InShell | undefined>(undefined);
  const online = "online" in props ? props.online : undefined;
  useLayoutEffect(() => {
    const root = element.current as HTMLElement; // A layout effect runs after the ref is set.
    const fit = fitMatch(root, surface.device);
    // Any game takes these options, and gives such an app.
    const match = runInShell(surface, {
      game,
      event,
      root,
      of: online ?? (props as LocalMatch),
      start: game.screen as never,
    });
    running.current = match;
    match.started.then(fit.measure, fit.measure);
    return () => {
      fit.stop();
      void match.stop();
    };
  }, [game, online]);
  useLayoutEffect(() => running.current?.cover(covered), [game, online, covered]);
  return <div class={`rp-match ${props.class ?? ""}`} ref={element} />;
}

/** Plays a game with seats inside its shell, which gets the result in its inbox, once. */
export function Match<T extends MatchTypes>(given: MatchProps<T>): VNode | null {
  const props = given as MatchProps; // The compiler has matched them with the game.
  const key = useWatch(
    (surface) => `${matchKey(surface, props.game, "online" in props ? props.online : props)} ${surface.model.saves}`,
  );
  // While the shell is open in another tab, so is its match. It is opened anew once the player has come back.
  if (useStale()) return null;
  return <Running key={key} {...props} />;
}
