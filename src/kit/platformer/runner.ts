// The controller of a character that runs and jumps.
import { RestpointError } from "../../core/data";
import { type Body, type Contacts, createBody, moveBody } from "./body";
import { hitsSolid, type Level } from "./level";
import type { Rect } from "./rect";

/** How a runner feels. Lengths are in tiles and times in seconds, so it suits any tile size and tick rate. */
export interface Tuning {
  readonly runSpeed: number;
  /** The time from rest to `runSpeed`, and back: on the ground, and in the air. */
  readonly groundTime: number;
  readonly airTime: number;
  /** The height of a held jump, and the time to its top. Together they set gravity. */
  readonly jumpHeight: number;
  readonly jumpTime: number;
  /** Gravity's multiple while falling, and while rising with the button let go. */
  readonly fallGravity: number;
  readonly releaseGravity: number;
  readonly maxFall: number;
  /** How long after leaving a ledge, and how long before landing, a press still jumps. */
  readonly coyoteTime: number;
  readonly bufferTime: number;
  /** 1 is a double jump. */
  readonly airJumps: number;
  /** How much of a ceiling's corner a jump slips round. */
  readonly cornerSlip: number;
}

/** The default feel: a jump that clears three tiles up and five across. */
export const TUNING: Tuning = Object.freeze({
  runSpeed: 8,
  groundTime: 0.08,
  airTime: 0.14,
  jumpHeight: 3.25,
  jumpTime: 0.38,
  fallGravity: 1.5,
  releaseGravity: 3.5,
  maxFall: 22,
  coyoteTime: 0.1,
  bufferTime: 0.12,
  airJumps: 0,
  cornerSlip: 0.25,
});

/** A body with a controller. Write to `vx` and `vy`, in pixels a second, for a spring, a dash or a knock. */
export interface Runner extends Body {
  vx: number;
  vy: number;
  facing: number;
  /** Seconds left in which it may jump as if from the ground, and in which the last press still counts. */
  coyote: number;
  buffer: number;
  airJumpsUsed: number;
  /** It is rising from a jump, which letting go cuts short. */
  jumping: boolean;
  jumpHeld: boolean;
}

/** What is held on this tick. `move` runs from -1 to 1. A jump with `down` drops through a one-way floor. */
export interface RunnerInput {
  readonly move?: number;
  readonly jump?: boolean;
  readonly down?: boolean;
}

/** What happened on a tick, for sounds, dust and abilities. */
export interface RunnerReport extends Contacts {
  jumped: "ground" | "air" | false;
  /** The speed at which it landed, or 0. */
  landed: number;
}

/** A runner at rest. */
export function createRunner(box: Readonly<Rect>): Runner {
  const jump = { coyote: 0, buffer: 0, airJumpsUsed: 0, jumping: false, jumpHeld: false };
  return { ...createBody(box), vx: 0, vy: 0, facing: 1, ...jump };
}

// Less than this is what rounding leaves of a time that has run out.
const countDown = (left: number, dt: number): number => (left - dt > 1e-9 ? left - dt : 0);

function run(runner: Runner, move: number, size: number, dt: number, tuning: Tuning): void {
  const top = tuning.runSpeed * size;
  const time = runner.grounded ? tuning.groundTime : tuning.airTime;
  // A runner that may not run still has to slow down.
  const most = ((top || TUNING.runSpeed * size) * dt) / time;
  const gap = move * top - runner.vx;
  runner.vx = Math.abs(gap) <= most ? move * top + 0 : runner.vx + Math.sign(gap) * most;
  if (move !== 0) runner.facing = Math.sign(move);
}

/** Moves a runner on by one tick of `dt` seconds. `changes` are laid over `TUNING`. */
export function stepRunner(
  level: Level,
  runner: Runner,
  input: RunnerInput,
  dt: number,
  changes?: Partial<Tuning>,
): RunnerReport {
  const tuning = changes ? { ...TUNING, ...changes } : TUNING;
  if (!(dt > 0 && dt <= 1)) {
    throw new RestpointError("bad-argument", `stepRunner got a dt of ${dt}. Give it seconds, such as 1 / 60.`);
  }
  const size = level.tileSize;
  const held = input.jump ?? false;
  const pressed = held && !runner.jumpHeld;
  const takeOff = (2 * tuning.jumpHeight * size) / tuning.jumpTime;
  run(runner, Math.max(-1, Math.min(1, input.move ?? 0)), size, dt, tuning);

  const wanted = pressed || runner.buffer > 0;
  // A runner that has only been put on the ground hasn't touched it yet, so a copy feels for it.
  const placed = wanted && !runner.grounded && runner.vy === 0 && moveBody(level, { ...runner }, 0, 0).floor;
  const standing = placed || (runner.grounded && runner.vy >= 0);
  const drop = wanted && standing && input.down === true && !hitsSolid(level, runner, 0, 1);
  let jumped: RunnerReport["jumped"] = false;
  if (wanted && !drop && (standing || (runner.coyote > 0 && runner.vy >= 0))) jumped = "ground";
  else if (pressed && !drop && runner.airJumpsUsed < tuning.airJumps) jumped = "air";
  if (jumped === "air") runner.airJumpsUsed++;
  if (jumped) runner.vy = Math.min(runner.vy, 0 - takeOff);
  runner.jumping = jumped !== false || (runner.jumping && runner.vy < 0);
  runner.jumpHeld = held;
  runner.buffer = jumped || drop ? 0 : pressed ? tuning.bufferTime : countDown(runner.buffer, dt);
  runner.coyote = drop || runner.vy < 0 ? 0 : countDown(runner.coyote, dt);

  const weight = runner.vy >= 0 ? tuning.fallGravity : runner.jumping && !held ? tuning.releaseGravity : 1;
  const before = runner.vy;
  const after = Math.min(before + (takeOff / tuning.jumpTime) * weight * dt, Math.max(before, tuning.maxFall * size));
  const airborne = !runner.grounded;
  // The mean of the two speeds makes a jump as high at any tick rate.
  const options = { drop, slip: tuning.cornerSlip * size };
  const contacts = moveBody(level, runner, runner.vx * dt, ((before + after) / 2) * dt, options);
  runner.vy = contacts.floor || contacts.ceiling || contacts.stuck ? 0 : after;
  if (contacts.wall) runner.vx = 0;
  if (contacts.floor) {
    runner.coyote = tuning.coyoteTime;
    runner.airJumpsUsed = 0;
  }
  return { ...contacts, jumped, landed: contacts.floor && airborne ? after : 0 };
}
