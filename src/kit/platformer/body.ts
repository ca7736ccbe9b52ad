// Swept movement: a body visits every pixel on its way, so it can't skip a wall.
import { RestpointError } from "../../core/data";
import { checkLevel, hitsSolid, isSupported, type Level, levelAround } from "./level";
import { checkRect, type Rect } from "./rect";

/** A box that moves through a level. */
export interface Body extends Rect {
  /** The fractions of a pixel that are still to be moved. */
  carryX: number;
  carryY: number;
  grounded: boolean;
}

/** What a move ran into. */
export interface Contacts {
  /** -1 for a wall on the left, 1 for one on the right. */
  wall: number;
  ceiling: boolean;
  floor: boolean;
  /** It began in a solid, with no way out above, and didn't move. */
  stuck: boolean;
}

/** How `moveBody` moves. */
export interface MoveOptions {
  /** Falls through the one-way floor that it stands on. */
  readonly drop?: boolean;
  /** Slips round a ceiling's corner that it clips by up to this many pixels. */
  readonly slip?: number;
}

const MAX_MOVE = 1_000_000;

/** Refuses a move that would take too long to sweep. */
export function checkMove(dx: number, dy: number): void {
  if (Math.abs(dx) <= MAX_MOVE && Math.abs(dy) <= MAX_MOVE) return;
  const advice = `Move up to ${MAX_MOVE} pixels at once, or assign x and y to teleport.`;
  throw new RestpointError(Number.isFinite(dx + dy) ? "limit" : "bad-argument", `Can't move (${dx}, ${dy}). ${advice}`);
}

/** The nearest whole number. It is never -0, which JSON would lose. */
export const whole = (value: number): number => Math.round(value) + 0;

/** A body at rest, on the nearest pixel. */
export function createBody({ x, y, w, h }: Readonly<Rect>): Body {
  const body = { x: whole(x), y: whole(y), w, h, carryX: 0, carryY: 0, grounded: false };
  checkRect(body, "A body");
  return body;
}

/** Moves one pixel sideways, up a slope if there is one, and with `hug` down one. Says whether it could. */
export function stepAcross(level: Level, box: Rect, way: number, hug: boolean): boolean {
  if (hitsSolid(level, box, way, 0)) {
    if (hitsSolid(level, box, way, -1) || hitsSolid(level, box, 0, -1)) return false;
    box.y--;
  }
  box.x += way;
  if (hug && !isSupported(level, box) && isSupported(level, { ...box, y: box.y + 1 })) box.y++;
  return true;
}

/** Moves one pixel up (-1) or down (1). Says whether it could. */
export function stepUpOrDown(level: Level, box: Rect, way: number): boolean {
  if (way > 0 ? isSupported(level, box) : hitsSolid(level, box, 0, -1)) return false;
  box.y += way;
  return true;
}

function slipRound(level: Level, box: Rect, reach: number, heading: number): boolean {
  for (const way of heading === 0 ? [-1, 1] : [heading]) {
    for (let by = 1; by <= reach && !hitsSolid(level, box, way * by, 0); by++) {
      if (hitsSolid(level, box, way * by, -1)) continue;
      box.x += way * by;
      box.y--;
      return true;
    }
  }
  return false;
}

// A spawn point on a slope, or a little into the floor, is too common to be a fault.
function surface(level: Level, box: Rect): boolean {
  for (let by = 0; by <= level.tileSize; by++) {
    if (hitsSolid(level, box, 0, -by)) continue;
    box.y -= by;
    return true;
  }
  return false;
}

/** Moves a body by (dx, dy) pixels, sliding along what it meets, and following slopes while it isn't rising. */
export function moveBody(entire: Level, body: Body, dx: number, dy: number, options: MoveOptions = {}): Contacts {
  checkLevel(entire);
  checkMove(dx, dy);
  const box = { x: whole(body.x), y: whole(body.y), w: body.w, h: body.h };
  checkRect(box, "A body");
  const [wantX, wantY] = [dx + body.carryX, dy + body.carryY];
  const [pixelsX, pixelsY] = [whole(wantX), whole(wantY)];
  const [wayX, wayY] = [Math.sign(pixelsX), Math.sign(pixelsY)];
  const [countX, countY] = [Math.abs(pixelsX), Math.abs(pixelsY)];
  const slip = options.slip ?? 0;
  // A body may surface by a tile, climb on each step across, slip on each step up, and then feel around itself.
  const level = levelAround(entire, box, entire.tileSize + countX + (countY && countY * (slip > 0 ? 1 + slip : 1)) + 4);
  const contacts = { wall: 0, ceiling: false, floor: false, stuck: !surface(level, box) };
  if (contacts.stuck) return contacts;
  if (options.drop && isSupported(level, box) && !hitsSolid(level, box, 0, 1)) box.y++;

  let [doneX, doneY] = [0, 0];
  // The two axes take turns along the straight line, so a fast diagonal meets what lies on it.
  while (doneX < countX || doneY < countY) {
    if (doneY === countY || (doneX < countX && (2 * doneX + 1) * countY <= (2 * doneY + 1) * countX)) {
      doneX++;
      contacts.wall = stepAcross(level, box, wayX, dy >= 0 && isSupported(level, box)) ? 0 : wayX;
    } else {
      doneY++;
      const moved = stepUpOrDown(level, box, wayY);
      if (wayY < 0) contacts.ceiling = !moved && !slipRound(level, box, slip, Math.sign(dx));
    }
  }
  // A body that presses on a wall touches it on every tick, not only on those that add up to a pixel.
  const way = Math.sign(dx);
  if (way !== 0 && !stepAcross(level, { ...box }, way, false)) contacts.wall = way;
  contacts.floor = dy >= 0 && isSupported(level, box);
  body.x = box.x;
  body.y = box.y;
  body.carryX = contacts.wall ? 0 : wantX - pixelsX;
  body.carryY = contacts.floor || contacts.ceiling ? 0 : wantY - pixelsY;
  body.grounded = contacts.floor;
  return contacts;
}
