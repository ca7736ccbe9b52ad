// What the player's hands are doing, as nodes read it.
import type { Point } from "./transform";

/** A mouse, a pen or a finger on the playfield. */
export interface Pointer {
  /** In design coordinates. */
  readonly screen: Readonly<Point>;
  /** In world coordinates, under the camera as it is now. */
  readonly world: Readonly<Point>;
  readonly down: boolean;
}

/** Input for looks alone, such as a hover or a leaning hero. Moves are answers, or a sim's `input`. */
export interface NodeInput {
  /** Whether an action of the input plugin is held. */
  held(action: string): boolean;
  /** Undefined while no pointer is over the frame. */
  readonly pointer: Pointer | undefined;
}

/** Where input comes from. */
export interface InputSources {
  held(action: string): boolean;
  pointer(): (Readonly<Point> & { readonly down: boolean }) | undefined;
}

/** The input of one scene tree. `changed` asks for a picture only once input has been read, so other trees stay idle. */
export function createInput(
  sources: InputSources,
  toWorld: (point: Point) => Point,
  invalidate: () => void,
): { input: NodeInput; changed(): void } {
  let read = false;
  return {
    changed: () => void (read && invalidate()),
    input: {
      held(action) {
        read = true;
        return sources.held(action);
      },
      get pointer() {
        read = true;
        const at = sources.pointer();
        return at && { screen: { x: at.x, y: at.y }, world: toWorld(at), down: at.down };
      },
    },
  };
}
