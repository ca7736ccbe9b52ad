// The cosmetic effects that the screen plugins handle. Await one, or give it to `fx.emit`.
import { type Cosmetic, cosmetic, type IfUsed } from "./effects";

/** Plays a sound that the audio plugin knows by this name. */
export function sfx<Used>(
  this: IfUsed<Used>,
  name: string,
  options?: { readonly volume?: number; readonly rate?: number; readonly pan?: number },
): Cosmetic<Used> {
  return cosmetic("sfx", { name, ...options });
}

/** Fades over to a piece of music, or with `null` to silence. `fade` is in seconds. */
export function music<Used>(
  this: IfUsed<Used>,
  name: string | null,
  options?: { readonly fade?: number; readonly loop?: boolean },
): Cosmetic<Used> {
  return cosmetic("music", { name, ...options });
}

/** Makes the device vibrate: a named pattern, or milliseconds on and off in turn. */
export function haptic<Used>(
  this: IfUsed<Used>,
  pattern: "light" | "medium" | "heavy" | "success" | "error" | readonly number[] = "light",
): Cosmetic<Used> {
  return cosmetic("haptic", { pattern });
}

/** Waits for the screen: until the animation with this name has played, or with no name until all has settled. */
export function play<Used>(this: IfUsed<Used>, name?: string, payload?: unknown): Cosmetic<Used> {
  return cosmetic("play", { name, payload });
}

/** Holds the screen for `ms` milliseconds, for the eye to follow. Headless it takes no time. */
export function wait<Used>(this: IfUsed<Used>, ms: number): Cosmetic<Used> {
  return cosmetic("wait", { ms });
}
