// One clip or blend in play on a rig.
import type { Blend } from "./blend";
import { type ClipDef, type Keyframe, sampleKeys } from "./clip";
import { localTime, passEvents } from "./clip-time";
import type { ChannelBinding } from "./rig-bindings";

/** A clip whose tracks have found their nodes. */
export interface BoundClip {
  readonly def: ClipDef;
  readonly tracks: readonly { readonly binding: ChannelBinding; readonly keys: readonly Keyframe[] }[];
}

/** How far a clip or a blend has played. */
export class Playhead {
  readonly name: string;
  clips: readonly BoundClip[];
  readonly blend: Blend | undefined;
  /** Seconds for a clip, so that its clip events are exact, and laps for a blend, so that its clips keep in step. */
  #at = 0;
  #announced = -1;

  constructor(name: string, clips: readonly BoundClip[], blend: Blend | undefined) {
    this.name = name;
    this.clips = clips;
    this.blend = blend;
  }

  /** The time within the heaviest clip. */
  get time(): number {
    const lead = this.#lead();
    return lead ? localTime(lead, this.#at * this.#unit(lead)) : 0;
  }
  get ended(): boolean {
    const lead = this.#lead();
    return lead?.loop === "once" && this.#at * this.#unit(lead) >= lead.duration;
  }

  advance(dt: number): void {
    this.#at += this.blend ? dt / this.blend.duration : dt;
  }

  /** Adds the pose to the bindings' sums. */
  sample(): void {
    for (let index = 0; index < this.clips.length; index++) {
      const clip = this.clips[index];
      const weight = this.blend ? this.blend.weights[index] : 1;
      if (!clip || !weight) continue;
      const time = localTime(clip.def, this.#at * this.#unit(clip.def));
      for (let at = 0; at < clip.tracks.length; at++) {
        const track = clip.tracks[at];
        if (!track) continue;
        track.binding.sum += sampleKeys(track.keys, time) * weight;
        track.binding.weight += weight;
      }
    }
  }

  /** Fires the clip events that the heaviest clip has passed since the last call. */
  announce(fire: (name: string) => boolean): void {
    const lead = this.#lead();
    const from = this.#announced;
    this.#announced = this.#at;
    if (lead) passEvents(lead, from * this.#unit(lead), this.#at * this.#unit(lead), fire);
  }

  #unit(def: ClipDef): number {
    return this.blend ? def.duration : 1;
  }

  #lead(): ClipDef | undefined {
    const weights = this.blend?.weights;
    let best = 0;
    if (weights) for (let at = 1; at < weights.length; at++) if ((weights[at] ?? 0) > (weights[best] ?? 0)) best = at;
    return this.clips[best]?.def;
  }
}
