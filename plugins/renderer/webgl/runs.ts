// The quads of a frame, in runs. A batch has a run of its own, which the graphics card moves while the batch only slides.
import { Container } from "pixi.js";
import type { Batch, DrawCommand } from "../../scene-tree";
import { Quads } from "./quads";
import type { Stamps } from "./stamps";
import type { Sheet, Sheets } from "./textures";

/** The quads of a batch, and what they were laid out from. */
class BatchQuads extends Quads {
  laid: { readonly edition: object; readonly setting: string; readonly sheets: Set<Sheet> } | undefined;
}

/** A container that is refilled on each frame. Its children are loose quads and batches by turns. */
export class Runs extends Container<Quads> {
  /** Where the next command that is in no batch goes. */
  loose = this.addChild(new Quads());
  readonly #first = this.loose;
  readonly #pairs: { readonly batched: BatchQuads; readonly after: Quads }[] = [];
  readonly #stamps: Stamps;
  readonly #sheets: Sheets;
  #used = 0;

  constructor(stamps: Stamps, sheets: Sheets) {
    super();
    this.#stamps = stamps;
    this.#sheets = sheets;
  }

  /** Shows a batch. `add` lays out one command, or answers false, and `setting` stands for all else that it heeds. */
  addBatch(batch: Batch, setting: string, add: (quads: Quads, command: DrawCommand) => boolean): boolean {
    const { batched, after } = this.#pairs[this.#used++] ?? this.#addPair();
    const { edition, x, y } = batch;
    const { laid } = batched;
    this.loose.finish();
    this.loose = after;
    batched.position.set(x, y);
    if (laid?.edition === edition && laid.setting === setting && this.#sheets.use(laid.sheets)) return true;
    let whole = false;
    const sheets = this.#stamps.sheetsOf(batch, () => {
      whole = batch.commands.every((command) => add(batched, command));
    });
    batched.finish();
    batched.laid = whole && sheets ? { edition, setting, sheets } : undefined;
    return whole;
  }

  /** Stops showing what wasn't asked for since the last call. */
  finish(): void {
    this.loose.finish();
    for (const { batched, after } of this.#pairs.splice(this.#used)) {
      batched.destroy({ children: true });
      after.destroy({ children: true });
    }
    this.loose = this.#first;
    this.#used = 0;
  }

  #addPair() {
    const pair = { batched: new BatchQuads({ isRenderGroup: true }), after: new Quads() };
    this.addChild(pair.batched, pair.after);
    this.#pairs.push(pair);
    return pair;
  }
}
