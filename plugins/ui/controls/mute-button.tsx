/** @jsxImportSource preact */
// The button that silences a game.
import type { VNode } from "preact";
import type { Plugin } from "../../../src/core/kernel";
import { devicePlugin } from "../../device";
import { useOptionalPlugin, usePlugin } from "../context";
import { useWords } from "../shared";

interface Sound {
  readonly muted: boolean;
  readonly muteButton: boolean;
  setMuted(muted: boolean): void;
}

function useAudio(): Sound | undefined {
  usePlugin(devicePlugin, "device:preference");
  return useOptionalPlugin<Plugin<"audio", Sound>>("audio");
}

/** Turns the sound off and on. It takes the place of the one in the corner, and draws nothing in a silent game. */
export function MuteButton({ class: name = "" }: { readonly class?: string }): VNode | undefined {
  const audio = useAudio();
  const label = useWords("ui.mute");
  return (
    audio && (
      <button
        type="button"
        class={`rp-mute ${name}`}
        aria-label={label}
        aria-pressed={audio.muted}
        title={label}
        // Don't take the focus, or the next Space or Enter meant for the game would press this again.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => audio.setMuted(!audio.muted)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M3 9v6h4l5 4V5L7 9z${audio.muted ? "M16 9l6 6m0-6l-6 6" : "M16 9q2 3 0 6m3-9q4 6 0 12"}`} />
        </svg>
      </button>
    )
  );
}

/** The default mute button, for a game that has sound and shows no `MuteButton`. */
export function CornerMute(): VNode | null {
  return useAudio()?.muteButton ? <MuteButton class="rp-corner" /> : null;
}
