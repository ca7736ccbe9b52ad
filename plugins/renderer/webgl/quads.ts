// The sprites that show a band of the display list. The nth sprite shows the nth command, whichever that is.
import { Container, Sprite, type Texture } from "pixi.js";
import { IDENTITY, type Transform } from "../../scene-tree";

/** A sprite that is placed by a matrix. pixi.js would take it apart into angles and put it together again. */
export class Quad extends Sprite {
  #tint = 0xffffff;

  override updateLocalTransform(): void {}

  /** Stretches a texture over a local box. */
  place(texture: Texture, transform: Transform, x: number, y: number, w: number, h: number): void {
    this.texture = texture;
    const kx = w / texture.orig.width;
    const ky = h / texture.orig.height;
    const a = transform.a * kx;
    const b = transform.b * kx;
    const c = transform.c * ky;
    const d = transform.d * ky;
    const e = transform.a * x + transform.c * y + transform.e;
    const f = transform.b * x + transform.d * y + transform.f;
    const old = this.localTransform;
    if (old.tx === e && old.ty === f && old.a === a && old.b === b && old.c === c && old.d === d) return;
    old.set(a, b, c, d, e, f);
    this._onUpdate();
  }

  /** Sets how the texture mixes with what is beneath it. */
  mix(tint: number, alpha: number, blend: "multiply" | "screen" | undefined): void {
    if (tint !== this.#tint) this.tint = this.#tint = tint;
    this.alpha = alpha;
    this.blendMode = blend ?? "inherit";
  }
}

/** A container that is refilled on each frame, with the sprites that it had. */
export class Quads extends Container<Quad> {
  #used = 0;

  next(): Quad {
    return this.children[this.#used++] ?? this.addChild(new Quad());
  }

  /** Stops showing the sprites that weren't asked for since the last call. */
  finish(): void {
    const last = this.children[this.#used - 1];
    // Adding or removing one makes pixi.js batch them all again, so a few spares stay, with no size.
    const kept = Math.min(this.children.length, this.#used + (this.#used >> 3));
    for (let at = this.#used; last && at < kept; at++) {
      this.children[at]?.place(last.texture, IDENTITY, 0, 0, 0, 0);
      this.children[at]?.mix(0xffffff, 1, undefined);
    }
    // From the end and one by one, since that needs no search.
    for (let at = this.children.length - 1; at >= kept; at--) this.removeChildAt(at).destroy();
    this.#used = 0;
  }
}
