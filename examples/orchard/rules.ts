// The orchard's numbers. The flow and the view both read them, so a label can't disagree with a price.
import type { Kind, Player, Tree } from "./state";

/** The id of an upgrade. */
export type Upgrade = (typeof UPGRADE_IDS)[number];
/** The parts of a player that decide what trees pay. */
export type Orchard = Readonly<Pick<Player, "upgrades" | "gnomes" | "rosettes">> & {
  readonly plots: readonly (Tree | null)[];
};

export const DAY = 86_400_000;
/** The gift stops growing after so many days in a row. */
export const WEEK = 7;
export const MAX_PLOTS = 9;
export const MAX_LEVEL = 25;
/** A tree's crop doubles at every fifth level. */
export const MILESTONE = 5;
/** Each crop drops a windfall, worth a second crop to whoever gathers it. Only so many lie under one tree. */
export const MAX_WINDFALLS = 3;
/** A crop that is this late ripened while the game was closed. */
export const AWAY_AFTER = 60_000;
/** The price of the harvest festival, which is the goal. */
export const FESTIVAL = 100_000_000_000_000;

export const UPGRADE_IDS = ["press", "well", "bees"] as const;

export const TREES: Record<Kind, { cost: number; crop: number; seconds: number }> = {
  apple: { cost: 10, crop: 3, seconds: 4 },
  pear: { cost: 250, crop: 60, seconds: 12 },
  cherry: { cost: 12_000, crop: 1_400, seconds: 30 },
  peach: { cost: 900_000, crop: 36_000, seconds: 75 },
  fig: { cost: 90_000_000, crop: 900_000, seconds: 180 },
  quince: { cost: 12_000_000_000, crop: 30_000_000, seconds: 480 },
};

/** The press doubles every crop, the well ripens it a tenth sooner, and bees add 10% for each kind that grows. */
export const UPGRADES: Record<Upgrade, { cost: number; growth: number; max: number }> = {
  press: { cost: 500, growth: 30, max: 8 },
  well: { cost: 150, growth: 60, max: 6 },
  bees: { cost: 2_000, growth: 80, max: 5 },
};

/** Engines may round `**` differently, and a replay must come out the same on all of them. */
function grown(start: number, factor: number, times: number): number {
  let value = start;
  for (let i = 0; i < times; i++) value *= factor;
  return Math.round(value);
}

/** The price of the next plot. */
export const plotCost = ({ plots }: Orchard): number => grown(60, 20, plots.length - 2);

/** The price of a tree's next level. */
export const tendCost = ({ kind, level }: Tree): number => grown(TREES[kind].cost, 1.4, level);

/** The price of an upgrade's next level. */
export const upgradeCost = ({ upgrades }: Orchard, id: Upgrade): number =>
  grown(UPGRADES[id].cost, UPGRADES[id].growth, upgrades[id]);

/** The milliseconds from one crop to the next. */
export const ripening = ({ upgrades }: Orchard, kind: Kind): number =>
  grown(TREES[kind].seconds * 1000, 0.9, upgrades.well);

/** The coins that one crop of this tree brings. */
export function cropValue(
  { plots, upgrades, gnomes, rosettes }: Orchard,
  { kind, level }: Pick<Tree, "kind" | "level">,
): number {
  const kinds = new Set(plots.flatMap((tree) => tree?.kind ?? [])).size;
  const crop = grown(TREES[kind].crop * level, 2, Math.floor(level / MILESTONE) + upgrades.press);
  return Math.floor((crop * (10 + upgrades.bees * kinds)) / 10) * (1 + gnomes) * (1 + rosettes);
}

/** The coins that this tree brings in a second. */
export const rateOf = (orchard: Orchard, tree: Pick<Tree, "kind" | "level">): number =>
  (cropValue(orchard, tree) * 1000) / ripening(orchard, tree.kind);

/** The coins that the whole orchard brings in a second. */
export function income(orchard: Orchard): number {
  let sum = 0;
  for (const tree of orchard.plots) if (tree) sum += rateOf(orchard, tree);
  return sum;
}

/** The orchard as it would be with this tree on a plot. Bees count the kinds, so one tree can change every crop. */
export const withTree = (orchard: Orchard, plot: number, tree: Tree): Orchard => ({
  ...orchard,
  plots: orchard.plots.map((each, place) => (place === plot ? tree : each)),
});

/** A day's gift: ten minutes' income for each day of the streak, up to a week. */
export function dailyGift(player: Orchard, streak: number): number {
  return Math.min(streak, WEEK) * Math.max(15, Math.floor(income(player) * 600));
}
