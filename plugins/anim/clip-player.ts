// The node that plays clips and blends on a rig.
import { quoteAll, RestpointError } from "../../src/core/data";
import { lerp } from "../../src/kit/math";
import { type NodeOptions, SceneNode, type Signal } from "../scene-tree";
import type { Blend } from "./blend";
import type { Channel, ClipDef } from "./clip";
import { checkedClip } from "./clip-issues";
import { type BoundClip, Playhead } from "./playhead";
import { applyChannel, buildSkeleton, type ChannelBinding, readChannel } from "./rig-bindings";

/** What a clip player is made with. */
export interface ClipPlayerOptions extends NodeOptions {
  /** The node that targets start from. By default, the player's parent. */
  rig?: SceneNode | undefined;
}

function refuse(what: string): never {
  throw new RestpointError("bad-argument", `A clip player ${what}.`);
}

/** Poses a rig. Make it the rig's first child, so that IK and chains follow it. It asks for frames only while it plays. */
export class ClipPlayer extends SceneNode {
  /** Gives the name of each clip event that playback passes. */
  readonly event: Signal<string> = this.signal("event");
  /** Gives the name of a "once" clip that has reached its end. */
  readonly finished: Signal<string> = this.signal("finished");
  readonly #rig: SceneNode | undefined;
  readonly #sources = new Map<string, ClipDef | Blend>();
  readonly #bound = new Map<string, readonly BoundClip[]>();
  readonly #bindings = new WeakMap<SceneNode, Partial<Record<Channel, ChannelBinding>>>();
  readonly #weakly = new WeakRef(this);
  #driven: ChannelBinding[] = [];
  #head: Playhead | undefined;
  #outgoing: Playhead | undefined;
  /** The playhead whose clip events are being fired, which a listener may replace. */
  #speaking: Playhead | undefined;
  #fade = 0;
  #faded = 0;
  #settled = true;
  #speed = 1;

  constructor(options: ClipPlayerOptions = {}) {
    super(options);
    this.#rig = options.rig;
    this._rest(ClipPlayer);
  }

  /** The name of the clip that plays, or whose last pose is held. */
  get current(): string | undefined {
    return this.#head?.name;
  }
  /** Seconds into the current clip, from 0 to its duration. */
  get time(): number {
    return this.#head?.time ?? 0;
  }
  get playing(): boolean {
    return this.#head !== undefined && !this.#head.ended;
  }
  /** Multiplies the pace of clips, but not of fades. */
  get speed(): number {
    return this.#speed;
  }
  set speed(value: number) {
    if (!(value >= 0 && value < Infinity)) refuse(`can't have a speed of ${value}. Use a number from 0 up`);
    this.#speed = value;
    if (this.playing) this._wake();
  }

  /** Names a clip or a blend. A clip with issues is refused. */
  add(name: string, def: ClipDef | Blend): this {
    this.#sources.set(name, def && "clips" in def ? def : checkedClip(`The clip "${name}"`, def));
    this.#bound.delete(name);
    return this;
  }

  /** Starts a clip, crossfading for `fade` seconds. One that is playing already carries on, unless `restart` is set. */
  play(name: string, { fade = 0, restart = false }: { fade?: number; restart?: boolean } = {}): void {
    if (!(fade >= 0 && fade < Infinity)) refuse(`can't fade for ${fade} s. Use a number from 0 up`);
    if (name === this.current && this.playing && !restart) return;
    const source = this.#source(name);
    const head = new Playhead(name, this.#bind(name), "clips" in source ? source : undefined);
    // A fade that is cut short goes on from the mix that it had reached.
    this.#outgoing = this.#settled ? this.#head : undefined;
    for (const binding of this.#driven) binding.from = this.#head ? this.#mixed(binding) : readChannel(binding);
    this.#head = head;
    this.#fade = fade;
    this.#faded = 0;
    this.#settled = false;
    this.#take(head);
    this.#show(head);
  }

  /** Leaves the rig as it stands. */
  stop(): void {
    this.#head = this.#outgoing = undefined;
    this._rest(ClipPlayer);
  }

  /** Finds the targets again, after nodes of the rig were replaced or renamed. */
  rebind(): void {
    this.#bound.clear();
    for (const head of [this.#head, this.#outgoing]) {
      if (!head) continue;
      head.clips = this.#tie(
        head.name,
        head.clips.map(({ def }) => def),
      );
      this.#take(head);
      this.#settled = false;
    }
    if (this.#head) this.#show(this.#head);
  }

  override onProcess(dt: number): void {
    const head = this.#head;
    if (!head) this._rest(ClipPlayer);
    if (!head || this._resting) return;
    const wasOver = head.ended;
    head.advance(dt * this.#speed);
    this.#outgoing?.advance(dt * this.#speed);
    this.#faded += dt;
    this.#pose(head);
    if (this.#settled && (head.ended || this.#speed === 0)) {
      this._rest(ClipPlayer);
      head.blend?._holders.add(this.#weakly);
    }
    this.#speaking = head;
    head.announce(this.#fire);
    if (head === this.#head && head.ended && !wasOver) this.finished.emit(head.name);
  }

  readonly #fire = (name: string): boolean => {
    this.event.emit(name);
    return this.#head === this.#speaking;
  };

  #show(head: Playhead): void {
    this.#pose(head);
    this._wake();
    (this.#rig ?? this.parent)?.walk((node) => node.emit("posed"));
  }

  #source(name: string): ClipDef | Blend {
    return this.#sources.get(name) ?? refuse(`has no clip "${name}". It has ${quoteAll(this.#sources.keys())}`);
  }

  #bind(name: string): readonly BoundClip[] {
    const source = this.#source(name);
    const clips = this.#bound.get(name) ?? this.#tie(name, "clips" in source ? source.clips : [source]);
    this.#bound.set(name, clips);
    return clips;
  }

  #tie(name: string, clips: readonly ClipDef[]): BoundClip[] {
    const rig = this.#rig ?? this.parent ?? refuse("has no rig. Add it to one, or give it `rig`");
    const skeleton = buildSkeleton(rig);
    return clips.map((clip) => {
      const def = checkedClip(`The clip "${name}"`, clip, skeleton.keys());
      const tracks = def.tracks.map(({ target, channel, keys }) => ({
        binding: this.#binding(skeleton.get(target) ?? rig, channel),
        keys,
      }));
      return { def, tracks };
    });
  }

  #binding(node: SceneNode, channel: Channel): ChannelBinding {
    const bindings = this.#bindings.get(node) ?? {};
    this.#bindings.set(node, bindings);
    bindings[channel] ??= { node, channel, rest: 0, from: 0, to: 0, sum: 0, weight: 0 };
    return bindings[channel];
  }

  #bindingsOf(head: Playhead): ChannelBinding[] {
    return [...new Set(head.clips.flatMap(({ tracks }) => tracks.map(({ binding }) => binding)))];
  }

  #take(head: Playhead): void {
    for (const binding of this.#bindingsOf(head)) {
      if (this.#driven.includes(binding)) continue;
      binding.rest = binding.from = readChannel(binding);
      this.#driven.push(binding);
    }
  }

  #mixed({ from, to }: ChannelBinding): number {
    return this.#faded >= this.#fade ? to : lerp(from, to, this.#faded / this.#fade);
  }

  #sample(head: Playhead, end: "from" | "to"): void {
    head.sample();
    for (let at = 0; at < this.#driven.length; at++) {
      const binding = this.#driven[at];
      if (!binding) continue;
      const value = binding.sum + binding.rest * (1 - binding.weight);
      if (end === "to") binding.to = value;
      else binding.from = value;
      binding.sum = binding.weight = 0;
    }
  }

  #pose(head: Playhead): void {
    if (this.#outgoing) this.#sample(this.#outgoing, "from");
    this.#sample(head, "to");
    for (let at = 0; at < this.#driven.length; at++) {
      const binding = this.#driven[at];
      if (binding) applyChannel(binding, this.#mixed(binding));
    }
    if (this.#settled || this.#faded < this.#fade) return;
    // What only earlier clips moved is back at rest, and is the game's again.
    this.#driven = this.#bindingsOf(head);
    this.#outgoing = undefined;
    this.#settled = true;
  }
}
