/** @jsxImportSource preact */
// The popups that mark a return, a new day and the ending.
import type { ComponentChildren } from "preact";
import type { Calendar } from "restpoint/flows";
import { Button, Countdown, useFormats, useI18n, useSelector } from "restpoint/ui";
import { main } from "./flow";
import { messages } from "./messages";
import { Coins, Rosette, Tools } from "./parts";
import { dailyGift, WEEK } from "./rules";
import { Valley } from "./scenery";
import { KINDS } from "./state";
import { Fruit, TreeArt } from "./tree-art";

function Postcard(props: { title: string; intent?: "claim" | "close"; night?: boolean; children: ComponentChildren }) {
  const { title, intent = "close", night = false, children } = props;
  const { t } = useI18n(messages);
  return (
    <>
      <div class="sheet postcard">
        <Valley night={night} festive={night} />
        {!night && (
          <div class="basket">
            {KINDS.slice(0, 5).map((kind) => (
              <Fruit key={kind} kind={kind} />
            ))}
          </div>
        )}
        <h2>{title}</h2>
        {children}
        <Button intent={intent} class="rp-primary" autofocus>
          {t(intent)}
        </Button>
        <Tools />
      </div>
      {/* It comes last, since a popup is named by its first heading. */}
      <div class="cover">
        <Valley />
        <h1>{t("title")}</h1>
        <p>{t("tagline")}</p>
        <svg class="row" viewBox="0 -125 1320 135" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          {[...KINDS, ...KINDS].map((kind, place) => (
            <g key={place} transform={`translate(${55 + place * 110})`}>
              <TreeArt kind={kind} level={12 + ((place * 5) % 13)} windfalls={place % 3} ripe={1} />
            </g>
          ))}
        </svg>
      </div>
    </>
  );
}

/** What grew while the game was closed. */
export function Welcome() {
  const { t } = useI18n(messages);
  const { duration } = useFormats();
  const { ms = 0, crops = 0, coins = 0 } = useSelector(main, ({ session }) => session.away) ?? {};
  // An absence is measured from the first crop that was missed, so its seconds mean nothing.
  const time = duration(Math.round(ms / 60_000) * 60_000);
  return (
    <Postcard title={t("welcome")}>
      <p>{t("away", { time, n: crops })}</p>
      <Coins n={coins} />
    </Postcard>
  );
}

/** Today's gift, and its place in the week. */
export function Gift({ input: { streak, claimed, nextAt } }: { input: Calendar }) {
  const { t } = useI18n(messages);
  const coins = useSelector(main, ({ player }) => dailyGift(player, streak));
  return (
    <Postcard title={t("gift")} intent={claimed ? "close" : "claim"}>
      <p>{t("streak", { n: streak })}</p>
      <ol class="week">
        {Array.from({ length: WEEK }, (_, day) => (
          <li key={day} data-reached={day < streak} aria-current={day + 1 === Math.min(streak, WEEK) && "date"}>
            ×{day + 1}
          </li>
        ))}
      </ol>
      {claimed ? (
        <p>
          {t("nextGift")} <Countdown to={nextAt} />
        </p>
      ) : (
        <Coins n={coins} />
      )}
    </Postcard>
  );
}

/** The offer to begin again, which says what is lost. */
export function Season() {
  const { t } = useI18n(messages);
  const rosettes = useSelector(main, ({ player }) => player.rosettes);
  return (
    <div class="sheet postcard season">
      <Valley />
      <Rosette />
      <h2>{t("season")}</h2>
      <p>{t("seasonHint", { n: rosettes + 2 })}</p>
      <Button intent="restart" class="rp-primary">
        {t("restart")}
      </Button>
      <Button intent="close" autofocus>
        {t("close")}
      </Button>
    </div>
  );
}

/** The ending. */
export function Festival() {
  const { t } = useI18n(messages);
  return (
    <Postcard title={t("festival")} night>
      <p>{t("ending")}</p>
      <p class="rp-muted">{t("thanks")}</p>
    </Postcard>
  );
}
