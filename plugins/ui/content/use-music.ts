import { useLayoutEffect, useRef } from "preact/hooks";
import { RestpointError } from "../../../src/core/data";
import type { Plugin } from "../../../src/core/kernel";
import { useCovered, useOptionalPlugin } from "../context";

interface Options {
  readonly fade?: number;
  readonly loop?: boolean;
}

// The ui doesn't import audio, so it goes by name.
type MusicPlugin = Plugin<"audio", { music(name: string | null, options?: Options): Promise<void> }>;

/** Names the music of a screen, or `null` for silence. A loop is asked for again when a popup over the screen closes. */
export function useMusic(name: string | null, options?: Options): void {
  const audio = useOptionalPlugin<MusicPlugin>("audio");
  const covered = useCovered();
  const asked = useRef<string | null | undefined>(undefined);
  if (!audio) throw new RestpointError("bad-plugin", "`useMusic` needs `audioPlugin`. Add it to the view's `plugins`.");
  useLayoutEffect(() => {
    // A save may open at a popup. The screen beneath asks first, so the popup's own music wins.
    if (covered && asked.current !== undefined) return;
    if (asked.current !== name || options?.loop !== false) void audio.music(name, options);
    asked.current = name;
  }, [name, covered]);
}
