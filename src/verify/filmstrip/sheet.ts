// Lays a filmstrip out as a display list, so that the renderers do all drawing and escaping.
import { type Box, type DisplayList, type DrawCommand, IDENTITY } from "../../../plugins/scene-tree";
import { type Change, changesOf } from "./changes";
import type { Shot } from "./shots";

/** The part of a panel that shows the picture or the changes. */
export const FRAME = { w: 320, h: 240 } as const;

const [GAP, PAD, HEAD, LINE, SIZE] = [16, 12, 48, 19, 12];
/** How many monospaced characters fit across a panel. */
const ACROSS = 40;
const MOST_LINES = Math.floor((FRAME.h - PAD) / LINE);
const [INK, FAINT, ACCENT, RULE] = ["#1d2430", "#5c6675", "#0b6b4f", "#d5d9e0"];
const PLACED = { transform: IDENTITY, z: 0 } as const;

// Ideographs and emoji take two cells.
const cellsOf = (sign: string): number => ((sign.codePointAt(0) ?? 0) >= 0x2e80 ? 2 : 1);

function cut(text: string, room: number): string {
  let [kept, used] = ["", 0];
  for (const sign of text) {
    used += cellsOf(sign);
    if (used > room) return `${kept}…`;
    if (used < room) kept += sign;
  }
  return text;
}

function label(text: string, x: number, y: number, fill: string, style = {}): DrawCommand {
  return { kind: "text", text, x, y, size: SIZE, font: "monospace", align: "left", fill, ...style, ...PLACED };
}

function changeLines(changes: readonly Change[], { x, y, w }: Box): DrawCommand[] {
  const shown = changes.length > MOST_LINES ? changes.slice(0, MOST_LINES - 1) : changes;
  const lineAt = (index: number): number => y + PAD + (index + 0.3) * LINE;
  const lines = shown.flatMap(({ field, before, after }, index) => {
    const room = Math.max(17, ACROSS - 1 - field.length);
    const was = before === undefined ? "" : `${cut(before, (room - 3) >> 1)} → `;
    const value = was + cut(after, room - was.length);
    return [
      label(cut(field, ACROSS - 1 - Math.min(room, value.length)), x + PAD, lineAt(index), FAINT),
      label(value, x + w - PAD, lineAt(index), before === undefined ? INK : ACCENT, { align: "right" }),
    ];
  });
  const rest = changes.length - shown.length;
  if (rest > 0 || changes.length === 0)
    lines.push(label(rest > 0 ? `and ${rest} more` : "no change", x + PAD, lineAt(shown.length), FAINT));
  return lines;
}

const rootsOf = (shot: Shot | undefined) => shot && { player: shot.bookmark.player, session: shot.bookmark.session };

/** The sheet, and each panel's frame. A panel with a picture, of the size given, is left empty for it. */
export function layOut(
  shots: readonly Shot[],
  pictures: readonly ({ readonly h: number } | undefined)[],
  columns: number,
): { sheet: DisplayList; frames: Box[] } {
  const changes = shots.map((shot, at) => (pictures[at] ? [] : changesOf(rootsOf(shots[at - 1]), rootsOf(shot))));
  const needs = changes.map((list, at) => pictures[at]?.h ?? PAD + LINE * Math.min(MOST_LINES, list.length || 1));
  const [w, h] = [FRAME.w, Math.ceil(Math.max(...needs))];
  const commands: DrawCommand[] = [];
  const frames = shots.map(({ step, caption, bookmark }, at) => {
    const x = GAP + (at % columns) * (w + GAP);
    const y = GAP + Math.floor(at / columns) * (HEAD + h + GAP);
    const frame = { x, y: y + HEAD, w, h };
    const skipped = step - (shots[at - 1]?.step ?? step) - 1;
    const note = skipped > 0 ? `${skipped} skipped` : "";
    commands.push(
      { kind: "rect", x: x - 1, y: y - 1, w: w + 2, h: HEAD + h + 2, r: 3, fill: RULE, ...PLACED },
      { kind: "rect", x, y, w, h: HEAD - 1, r: 2, fill: "#f8f9fb", ...PLACED },
      { kind: "rect", ...frame, fill: "#fff", ...PLACED },
      label(cut(step > 0 ? `${step}. ${caption}` : caption, ACROSS), x + PAD, y + 15, INK, { weight: 700 }),
      label(cut(`at ${bookmark.position.path}`, ACROSS - 1 - note.length), x + PAD, y + 33, FAINT),
    );
    if (note) commands.push(label(note, x + w - PAD, y + 33, FAINT, { align: "right" }));
    if (!pictures[at]) commands.push(...changeLines(changes[at] ?? [], frame));
    return frame;
  });
  const width = GAP + Math.min(columns, shots.length) * (w + GAP);
  const height = GAP + Math.ceil(shots.length / columns) * (HEAD + h + GAP);
  return { sheet: { width, height, background: "#eceef2", commands }, frames };
}
