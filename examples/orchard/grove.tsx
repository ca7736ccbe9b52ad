/** @jsxImportSource preact */
// The main screen.
import { useState } from "preact/hooks";
import { type PropsAt, useFormats, useI18n, useMusic } from "restpoint/ui";
import { Field } from "./field";
import type { main } from "./flow";
import { messages } from "./messages";
import { Coins, Rate, Rosette, Tools } from "./parts";
import * as rules from "./rules";
import { Good, Valley } from "./scenery";
import { KINDS } from "./state";
import { Fruit } from "./tree-art";

type Props = PropsAt<typeof main, "grove">;

function Bench({ player, Button, plot }: Pick<Props, "player" | "Button"> & { plot: number }) {
  const { t, language } = useI18n(messages);
  const { number, duration } = useFormats();
  // In whole seconds, a well would seem to do nothing for a quick tree.
  const period = (ms: number) =>
    ms < 60_000
      ? (ms / 1000).toLocaleString(language, {
          style: "unit",
          unit: "second",
          unitDisplay: "narrow",
          maximumFractionDigits: 1,
        })
      : duration(ms);
  const tree = player.plots[plot];
  const growing = tree && tree.level < rules.MAX_LEVEL;
  const milestone = tree && (Math.floor(tree.level / rules.MILESTONE) + 1) * rules.MILESTONE;
  const pays = (kind: (typeof KINDS)[number], level: number) =>
    t("crop", {
      n: number(rules.cropValue(player, { kind, level })),
      time: period(rules.ripening(player, kind)),
    });
  return (
    <>
      <div class="chosen">
        <h2>
          {t(tree?.kind ?? "empty")} {tree && <small class="level">{t("level", { n: tree.level })}</small>}
        </h2>
        <p>
          {tree ? pays(tree.kind, tree.level) : t("emptyHint")}
          {growing && ` · ${t("doubles", { n: milestone ?? 0 })}`}
        </p>
        {tree && (
          <div class="pair">
            <Button intent="tend" payload={{ plot }} class="rp-primary">
              {t("tend")} {growing ? <Coins n={rules.tendCost(tree)} /> : `(${t("max")})`}
            </Button>
            <Button intent="gather" payload={{ plot }}>
              {t("gather")} <Coins n={tree.windfalls * rules.cropValue(player, tree)} />
            </Button>
          </div>
        )}
      </div>
      <h3>{t(tree ? "replant" : "plant")}</h3>
      <div class="saplings">
        {KINDS.map((kind) => (
          <Button key={kind} intent={tree ? "replace" : "plant"} payload={{ plot, kind }} data-bare={!tree}>
            <Fruit kind={kind} />
            <b>{t(kind)}</b>
            <small>{pays(kind, 1)}</small>
            <Coins n={rules.TREES[kind].cost} />
          </Button>
        ))}
      </div>
    </>
  );
}

/** The next step for a new player, until they grow something better than apples. */
function guideFor({ plots, rosettes }: rules.Orchard) {
  const trees = plots.filter((tree) => tree !== null);
  if (rosettes > 0 || plots.length >= 6 || trees.some(({ kind }) => kind !== "apple")) return undefined;
  if (trees.length < 2) return trees.length === 0 ? "guide.plant" : "guide.more";
  return trees.every(({ level }) => level < 3) ? "guide.tend" : "guide.pear";
}

/** The orchard, and a bench for work on the chosen plot. */
export function Grove({ player, Button }: Props) {
  const { t } = useI18n(messages);
  const [picked, choose] = useState(0);
  // A loaded save may have fewer plots.
  const chosen = Math.min(picked, player.plots.length - 1);
  const held = player.festivalAt !== null;
  const guide = guideFor(player);
  const inReach = rules.UPGRADE_IDS.some(
    (id) => player.upgrades[id] < rules.UPGRADES[id].max && rules.upgradeCost(player, id) <= player.coins,
  );
  useMusic("waltz");
  return (
    <div class="grove">
      <div class="outdoors">
        <Valley festive={held} />
        <header>
          <div class="purse">
            <h1>{t("title")}</h1>
            <Coins n={player.coins} />
            <Rate n={rules.income(player)} />
            {player.rosettes > 0 && (
              <small class="rosettes" data-fx="rosettes">
                <Rosette /> {t("rosettes", { n: 1 + player.rosettes })}
              </small>
            )}
          </div>
          <Tools />
        </header>
        <div class="yard">
          {rules.UPGRADE_IDS.map((id) => player.upgrades[id] > 0 && <Good key={id} id={id} />)}
          {player.gnomes > 0 && <Good id="gnome" />}
        </div>
        <Field orchard={player} chosen={chosen} choose={choose} />
        {guide && (
          <p key={guide} class="guide">
            {t(guide)}
          </p>
        )}
      </div>
      <section class="bench">
        <Bench player={player} Button={Button} plot={chosen} />
        <div class="errands">
          <Button intent="shop" data-in-reach={inReach}>
            <Good id="bees" /> {t("shop")}
          </Button>
          <Button
            intent={held ? "season" : "festival"}
            class="goal"
            style={{ "--done": held ? 1 : Math.min(1, player.coins / rules.FESTIVAL) }}
          >
            {t(held ? "season" : "festival")} {!held && <Coins n={rules.FESTIVAL} />}
          </Button>
        </div>
      </section>
    </div>
  );
}
