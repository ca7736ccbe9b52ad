import { type as schema } from "arktype";
import {
  type Effect,
  type Elapsed,
  exit,
  hint,
  schedule,
  sfx,
  slot,
  type TimerChange,
  type,
  unschedule,
} from "restpoint";
import { dailyFlow, popupFlow } from "restpoint/flows";
import * as rules from "./rules";
import {
  bareOrchard,
  defineFeature,
  defineFlow,
  defineNode,
  KINDS,
  type Kind,
  type Player,
  state,
  type Tree,
} from "./state";

type AtPlot = { plot: number };
type Planting = AtPlot & { kind: Kind };

/** Coins from a tree: its own crop, or windfalls that were gathered. */
export type Earning = AtPlot & { coins: number; gathered: boolean };

// A refusal's message is an id too, for the view to translate.
const afford = ({ coins }: { readonly coins: number }, cost: number) => coins >= cost || "too-dear";
const eachPlot = ({ player }: { readonly player: rules.Orchard }) => player.plots.map((_, plot) => ({ plot }));
const eachPlanting = (view: { readonly player: rules.Orchard }) =>
  eachPlot(view).flatMap(({ plot }) => KINDS.map((kind) => ({ plot, kind })));

/** A plot has one timer, so a new tree's replaces the old one's. */
const nextCrop = (plot: number, tree: Tree): TimerChange =>
  schedule(tree.ripeAt, { id: `plot:${plot}`, payload: { plot } });
const dawnAt = (moment: number): TimerChange => schedule(moment, { id: "dawn", type: "dawn" });
/** Set for the present, it comes after every timer that is being caught up on. */
const greet = (present: number): TimerChange => schedule(present, { id: "greet", type: "greet" });

const atPlot = (kind: string, plot: number): Effect<undefined> => hint(kind, { target: `plot ${plot}` });
/** The field turns this into a floating number, in the player's language. */
const earned = (payload: Earning): Effect<undefined> => hint("earned", payload);

/** Buys a sapling and puts it in the ground. It returns the tree, whose timer is still to be set. */
function plantSapling(player: Player, { plot, kind }: Planting, now: number): Tree {
  const tree = { kind, level: 1, windfalls: 0, ripeAt: now + rules.ripening(player, kind) };
  player.coins -= rules.TREES[kind].cost;
  player.plots[plot] = tree;
  return tree;
}

const grove = defineNode({
  rest: true,
  checkpoint: true,
  inbox: ["greet"],
  outcomes: {
    plant: type<Planting>(),
    replace: type<Planting>(),
    tend: type<AtPlot>(),
    gather: type<AtPlot>(),
    clear: type(),
    shop: type(),
    festival: type(),
    season: type(),
    greet: type<Elapsed>(),
  },
  answers: {
    plant: {
      options: eachPlanting,
      when: ({ player }, { plot, kind }) => (player.plots[plot] ? "taken" : afford(player, rules.TREES[kind].cost)),
      run: ({ player, now, fx }, planting) => {
        fx(nextCrop(planting.plot, plantSapling(player, planting, now)));
        fx.emit(sfx("dig"));
        fx.emit(atPlot("soil", planting.plot));
      },
    },
    replace: {
      options: eachPlanting,
      when: ({ player }, { plot, kind }) => {
        const old = player.plots[plot];
        if (!old) return "no-tree";
        const { cost } = rules.TREES[kind];
        return cost > rules.TREES[old.kind].cost ? afford(player, cost) : "not-better";
      },
    },
    tend: {
      options: eachPlot,
      when: ({ player }, { plot }) => {
        const tree = player.plots[plot];
        if (!tree) return "no-tree";
        return tree.level < rules.MAX_LEVEL ? afford(player, rules.tendCost(tree)) : "at-most";
      },
      run: ({ player, fx }, { plot }) => {
        const tree = player.plots[plot];
        if (!tree) return;
        player.coins -= rules.tendCost(tree);
        tree.level += 1;
        fx.emit(sfx(tree.level % rules.MILESTONE ? "grow" : "chime"));
        fx.emit(
          tree.level % rules.MILESTONE
            ? atPlot("leaves", plot)
            : hint("sparkle", { target: `plot ${plot}`, text: "×2", scale: 1.3 }),
        );
      },
    },
    gather: {
      options: eachPlot,
      when: ({ player }, { plot }) => Boolean(player.plots[plot]?.windfalls) || "no-windfalls",
      run: ({ player, fx }, { plot }) => {
        const tree = player.plots[plot];
        if (!tree) return;
        const coins = tree.windfalls * rules.cropValue(player, tree);
        player.coins += coins;
        fx.emit(earned({ plot, coins, gathered: true }));
        tree.windfalls = 0;
        fx.emit(sfx("gather"));
      },
    },
    clear: {
      when: ({ player }) => {
        if (player.plots.includes(null)) return "plant-first";
        return player.plots.length < rules.MAX_PLOTS ? afford(player, rules.plotCost(player)) : "at-most";
      },
      run: ({ player, fx }) => {
        player.coins -= rules.plotCost(player);
        player.plots.push(null);
        fx.emit(atPlot("soil", player.plots.length - 1));
        fx.emit(sfx("dig"));
      },
    },
    festival: { when: ({ player }) => (player.festivalAt === null ? afford(player, rules.FESTIVAL) : "at-most") },
    season: { when: ({ player }) => player.festivalAt !== null || "festival-first" },
  },
});

// However late the timer is, one step pays for every crop since, so a year away opens at once.
const ripen = defineNode({
  input: type<Elapsed<AtPlot>>(),
  outcomes: { done: type() },
  run: ({ input: { late, payload }, player, session, now, fx, out }) => {
    const tree = player.plots[payload.plot];
    if (!tree) return out.done();
    const period = rules.ripening(player, tree.kind);
    const crops = 1 + Math.floor(late / period);
    const coins = crops * rules.cropValue(player, tree);
    player.coins += coins;
    tree.windfalls = Math.min(tree.windfalls + crops, rules.MAX_WINDFALLS);
    tree.ripeAt = now + crops * period;
    fx(nextCrop(payload.plot, tree));
    if (late >= rules.AWAY_AFTER || (session.away && now <= session.away.until)) {
      const away = session.away ?? { ms: 0, until: now, crops: 0, coins: 0 };
      session.away = {
        // Only time that no earlier tree has counted, so an absence is counted once and a second is added to it.
        ms: away.ms + Math.max(0, now + late - Math.max(now, away.until)),
        until: Math.max(away.until, now + late),
        crops: away.crops + crops,
        coins: away.coins + coins,
      };
      fx(greet(now + late));
    } else fx.emit(earned({ plot: payload.plot, coins, gathered: false }));
    return out.done();
  },
});

// Each claim sets it for the player's next midnight. It repeats for a gift that was left lying.
const dawn = defineNode({
  input: type<Elapsed>(),
  outcomes: { done: type() },
  run: ({ input: { late }, now, fx, out }) => {
    fx(dawnAt(now + (1 + Math.floor(late / rules.DAY)) * rules.DAY));
    fx(greet(now + late));
    return out.done();
  },
});

// A shop delivers again until it hears that the goods arrived. The receipt and the goods reach the disk together.
const purchased = defineNode({
  barrier: true,
  input: schema({ receipt: "string > 0", product: "'gnome'" }),
  outcomes: { granted: type<{ receipt: string }>(), repeated: type<{ receipt: string }>() },
  run: ({ input: { receipt }, player, out }) => {
    if (player.receipts.includes(receipt)) return out.repeated({ receipt });
    player.receipts.push(receipt);
    player.gnomes += 1;
    return out.granted({ receipt });
  },
});

const weigh = defineNode({
  rest: true,
  over: true,
  input: type<Planting>(),
  outcomes: { fell: type<Planting>(), close: type() },
  answers: { fell: { options: ({ input }) => [input] } },
});

const fell = defineNode({
  input: type<Planting>(),
  outcomes: { done: type() },
  run: ({ input, player, now, fx, out }) => {
    const old = player.plots[input.plot];
    if (old) player.coins += old.windfalls * rules.cropValue(player, old);
    fx(nextCrop(input.plot, plantSapling(player, input, now)));
    fx.emit(sfx("dig"));
    fx.emit(atPlot("soil", input.plot));
    return out.done();
  },
});

// The only way to a tree's loss, so none is felled unasked.
const replace = defineFlow("replace", {
  input: type<Planting>(),
  outcomes: { done: type() },
  nodes: { weigh, fell },
  start: "weigh",
  edges: { weigh: { fell: "fell", close: exit("done") }, fell: { done: exit("done") } },
});

const counter = defineNode({
  rest: true,
  outcomes: { upgrade: type<{ id: rules.Upgrade }>(), close: type() },
  answers: {
    upgrade: {
      options: () => rules.UPGRADE_IDS.map((id) => ({ id })),
      when: ({ player }, { id }) => {
        if (!player.plots.some(Boolean)) return "plant-first";
        return player.upgrades[id] < rules.UPGRADES[id].max ? afford(player, rules.upgradeCost(player, id)) : "at-most";
      },
      run: ({ player, fx }, { id }) => {
        player.coins -= rules.upgradeCost(player, id);
        player.upgrades[id] += 1;
        fx.emit(hint("sparkle", { target: id }));
        fx.emit(sfx("chime"));
      },
    },
  },
});

const shop = defineFlow("shop", {
  outcomes: { done: type() },
  nodes: { counter },
  start: "counter",
  edges: { counter: { close: exit("done") } },
});

// Language and volume are preferences of the device, so the panel changes no state.
const panel = defineNode({ rest: true, outcomes: { close: type() } });

const settings = defineFlow("settings", {
  outcomes: { done: type() },
  nodes: { panel },
  start: "panel",
  edges: { panel: { close: exit("done") } },
});

/** The save slots. */
export const saves = popupFlow("saves");

const celebrate = defineNode({
  outcomes: { done: type() },
  run: ({ player, now, fx, out }) => {
    player.coins -= rules.FESTIVAL;
    player.festivalAt = now;
    fx.emit(sfx("fanfare"));
    fx.emit(hint("confetti", { scale: 1.4 }));
    return out.done();
  },
});

const notice = defineNode({ rest: true, over: true, outcomes: { close: type() } });

const festival = defineFlow("festival", {
  outcomes: { done: type() },
  nodes: { celebrate, lanterns: notice },
  start: "celebrate",
  edges: { celebrate: { done: "lanterns" }, lanterns: { close: exit("done") } },
});

const offer = defineNode({ rest: true, over: true, outcomes: { restart: type(), close: type() } });

const restart = defineNode({
  outcomes: { done: type() },
  run: ({ player, fx, out }) => {
    for (const plot of player.plots.keys()) fx(unschedule(`plot:${plot}`));
    Object.assign(player, bareOrchard());
    player.rosettes += 1;
    fx.emit(sfx("chime"));
    fx.emit(hint("sparkle", { target: "rosettes", scale: 1.3 }));
    return out.done();
  },
});

const season = defineFlow("season", {
  outcomes: { done: type() },
  nodes: { offer, restart },
  start: "offer",
  edges: { offer: { restart: "restart", close: exit("done") }, restart: { done: exit("done") } },
});

export const main = defineFlow("main", {
  nodes: { greetings: slot("greetings"), grove, replace, shop, festival, season },
  start: "greetings",
  edges: {
    greetings: { done: "grove" },
    grove: {
      replace: "replace",
      shop: "shop",
      festival: "festival",
      season: "season",
      greet: { to: "greetings", map: () => undefined },
    },
    replace: { done: "grove" },
    shop: { done: "grove" },
    festival: { done: "grove" },
    season: { done: "grove" },
  },
  anywhere: { answers: { settings, saves }, events: { elapsed: ripen, dawn, purchased } },
});

const forget = defineNode({
  outcomes: { done: type() },
  run: ({ session, out }) => {
    session.away = null;
    return out.done();
  },
});

/** The summary of an absence. */
export const welcomeFlow = defineFlow("welcome", {
  outcomes: { done: type() },
  nodes: { summary: notice, forget },
  start: "summary",
  edges: { summary: { close: "forget" }, forget: { done: exit("done") } },
});

/** Tells a returning player what grew. The coins are theirs already. */
export const welcomeBack = defineFeature("welcomeBack", {
  contribute: {
    slot: "greetings",
    order: 1,
    when: ({ session }) => session.away !== null,
    flow: welcomeFlow,
  },
});

/** The gift, and its giving. */
export const giftFlow = dailyFlow(state, "daily", {
  streak: (player) => player.daily,
  rewards: [
    {
      name: "gift",
      grant({ player, fx }) {
        player.coins += rules.dailyGift(player, player.daily.count);
        fx(dawnAt(nextGiftAt(player)));
        fx.emit(hint("confetti"));
        fx.emit(sfx("chime"));
      },
    },
  ],
});

const nextGiftAt = (player: Player): number => giftFlow.nextAt({ player });

/** One gift a day. The main flow knows nothing of it. */
export const dailyReward = defineFeature("dailyReward", {
  contribute: {
    slot: "greetings",
    order: 2,
    when: giftFlow.waiting,
    flow: giftFlow,
  },
});
