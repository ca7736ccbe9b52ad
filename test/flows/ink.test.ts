import { describe, expect, test } from "bun:test";
import { Story } from "inkjs";
import { showGame } from "restpoint/ui/testing";
import { assertDeterministic, explore, replay, solve } from "restpoint/verify";
import { answer, compile, FERRY, gameOf, shown } from "./ink-game";

const ferry = gameOf(compile(FERRY));
const start = (source, options) => gameOf(compile(source), options).headless({ seed: 1 });

async function reopened(app, game) {
  const next = await game.headless();
  await next.model.store.import(app.model.store.export());
  return next;
}

const FEATURES = `
LIST kit = rope, (lamp), map
VAR depth = 0
VAR half = 0
VAR debt = 0
VAR way = -> cave
~ half = FLOAT(3)
~ debt = FLOAT(-3)
-> camp
=== camp ===
~ temp share = FLOAT(5)
Camp {camp > 2: again|at last}. {!One.|Two.} {&a|b|c} {~x|y|z} {RANDOM(1, 6)} <>
, {half / 2} {debt / 2} {kit} {TURNS()}.
{share / 2} {TURNS_SINCE(-> cave) == 0: Just back.} {recent(-> well): Wet.} {cave % 3 == 1: Odd.}
{well and not cave: Only the well.} {READ_COUNT(-> well) >= 2: Twice.}
{ cave:
- 0: Never.
- 3: Thrice.
}
<- chores
+ [Go] -> way
+ [Drink] -> well ->
  Back. -> camp
* Same -> camp
* Same -> cave
+ {depth > 1} [Swap]
  ~ way = -> pit
  -> deep(depth)
=== chores ===
* (packed) [Pack]
  ~ kit += rope
  -> camp
+ {packed} [Drop] {LIST_RANDOM(kit)}
  ~ kit = ()
  -> camp
=== cave ===
~ bump(depth)
Dark. {cave.floor < 2: New.}
-> floor
= floor
* [Feel] Cold. -> floor
+ -> camp
=== pit ===
A pit. -> camp
=== deep(n) ===
Down {n}.
+ [Up] From {n}. -> camp
=== well ===
Water.
+ [Sip] ->->
=== function bump(ref n) ===
~ n++
=== function recent(-> x) ===
~ return TURNS_SINCE(x) >= 0 && TURNS_SINCE(x) <= 2
`;

describe("playing", () => {
  test.each([true, false])(
    "every line and choice is as in inkjs left running (all visits counted: %p)",
    async (all) => {
      const json = compile(FEATURES, all);
      const game = gameOf(json);
      for (let seed = 1; seed <= 3; seed++) {
        const app = await game.headless({ seed });
        const plain = new Story(json);
        plain.state.storySeed = app.state.player.story.random[0];
        for (let move = 0, roll = seed; move < 200; move++) {
          let text = "";
          while (!text && plain.canContinue) text = plain.Continue().trim();
          const choices = plain.canContinue ? [] : plain.currentChoices.map((choice) => choice.text);
          expect([shown(app).text, shown(app).choices.map((choice) => choice.trim())]).toEqual([text, choices]);
          roll = (roll * 48271) % 2147483647;
          if (choices.length > 0) plain.ChooseChoiceIndex(roll % choices.length);
          await answer(app, shown(app).choices[roll % choices.length] ?? null);
        }
      }
    },
  );

  test("a negative whole float in the story's JSON is a float, and the same characters in a line are text", async () => {
    // As inklecate writes it. inkjs's compiler would write the integer.
    const json = compile("VAR debt = -3.25\n{debt / 2} {-7.25 / 2} ,-3.0,").replaceAll(".25", ".0");
    expect(shown(await gameOf(json).headless()).text).toBe("-1.5 -3.5 ,-3.0,");
  });

  test("a negative whole float stays a float in a temp, in a thread's choice and in mid-expression", async () => {
    const app = await start(`-> top
=== top ===
~ temp debt = FLOAT(-3)
One.
{debt / 2}
~ temp half = debt / slowly()
{half}
<- offer(FLOAT(-5))
-> DONE
=== offer(n) ===
+ [Take] {n / 2} -> END
=== function slowly() ===
Two.
Three.
~ return 2`);
    const lines = [];
    while (app.state.path !== "end") {
      lines.push(shown(app).text);
      await answer(app, shown(app).choices[0] ?? null);
    }
    expect(lines).toEqual(["One.", "-1.5", "Two.", "Three.", "-1.5", "-2.5"]);
  });

  test("a line has its speaker and tags, and the game reads the variables and the ending", async () => {
    const app = await ferry.headless();
    expect(shown(app)).toMatchObject({ line: "quay", speaker: "Ferrywoman", tags: ["speaker: Ferrywoman", "fog"] });
    await answer(app, null, "Search your coat", null, "Go home", null);
    expect(app.state.path).toBe("end");
    expect(app.state.player.story).toMatchObject({ variables: { fare: 1, trusted: false }, ended: "home" });
  });

  test("a save at any line, and a recording, go on exactly as play does", async () => {
    const game = gameOf(compile(FEATURES));
    const app = await game.headless({ seed: 4 });
    for (let move = 0; move < 30; move++) {
      const copy = await reopened(app, game);
      const choice = shown(app).choices[move % shown(app).choices.length] ?? null;
      for (const each of [app, copy]) await answer(each, choice);
      expect([shown(copy), copy.state.player]).toEqual([shown(app), app.state.player]);
    }
    expect((await replay(game, app.recording())).hash()).toBe(app.hash());
  });

  test("the game's seed decides the story's rolls", async () => {
    const game = gameOf(compile("{RANDOM(1, 1000000)}"));
    const rolls = await Promise.all([1, 1, 2].map(async (seed) => shown(await game.headless({ seed })).text));
    expect(rolls[0]).toBe(rolls[1]);
    expect(rolls[0]).not.toBe(rolls[2]);
  });

  const SHOP = "EXTERNAL coins()\nEXTERNAL earn(n)\nWork?\n~ earn(3)\n* {coins() > 2} [Spend {coins()}] Done. -> END";
  test("an action runs once, after the line before it, and a function reads the game", async () => {
    const app = await start(SHOP, {
      functions: { coins: ({ player }) => player.coins },
      actions: {
        earn: ({ player }, n) => {
          player.coins += n;
        },
      },
    });
    expect(app.state.player.coins).toBe(0);
    await answer(app, null);
    expect([app.state.player.coins, shown(app)]).toMatchObject([3, { text: "Work?", choices: ["Spend 3"] }]);
  });

  test("an action may set the story's variables", async () => {
    const app = await start("EXTERNAL gift()\nVAR gold = 0\n~ gift()\nHello.\n* [Look] You have {gold}. -> END", {
      actions: {
        gift: ({ player }) => {
          player.story.variables.gold = 7;
        },
      },
    });
    await answer(app, "Look");
    expect(shown(app).text).toBe("You have 7.");
  });

  test("inkjs passes the check for determinism, and a game's function that reads the clock still fails it", async () => {
    const real = Date;
    await assertDeterministic(gameOf(compile(FEATURES)), { runs: 2 });
    const clocked = gameOf(compile("EXTERNAL hour()\nA.\nB.\n* [Go] {hour()} -> END"), {
      functions: { hour: () => new Date().getFullYear() },
    });
    await expect(assertDeterministic(clocked)).rejects.toThrow("new Date()");
    expect(Date).toBe(real);
  });

  test("the dialogue screen shows a story, and leaves its brackets alone", async () => {
    await using page = await showGame(gameOf(compile("Hello. # speaker: Ida\n* Say \\[b\\]hi -> END")));
    expect([page.text("h2"), page.text("p")]).toEqual(["Ida", "Hello."]);
    await page.click("Say [b]hi");
    expect(page.text("p")).toBe("Say [b]hi");
  });
});

describe("searching", () => {
  test("a story with loops is searched to its end, and an ending that can't be reached is found", async () => {
    const report = await explore(ferry, { goal: ({ path }) => path === "end" });
    expect(report).toMatchObject({ complete: true, softlocks: [], failures: [] });
    const reach = async (ending) =>
      (await solve(ferry, { goal: ({ player }) => player.story.ended === ending })).status;
    expect([await reach("island"), await reach("home"), await reach("captain")]).toEqual([
      "solved",
      "solved",
      "unsolvable",
    ]);
  });

  test.each([
    ["{hall > 4}", "solved"],
    ["{hall % 5 == 4 && hall > 6}", "solved"],
    ["{hall * 2 == 14}", "solved"],
    ["{TURNS_SINCE(-> door) == 5}", "solved"],
    ["{hall > 4 && hall < 3}", "unsolvable"],
    ["{TURNS_SINCE(-> door) > 3 && not door}", "unsolvable"],
  ])("a way out behind %s is %s", async (condition, status) => {
    const story = `-> door\n== door\nIn. -> hall\n== hall\nHall.\n+ [Pace] -> turn\n+ ${condition} [Out] -> END\n== turn\n-> hall`;
    expect((await solve(gameOf(compile(story)), { goal: ({ path }) => path === "end" })).status).toBe(status);
  });

  test("a loose end and an endless loop are failures, and the other choices still play", async () => {
    const story =
      "-> a\n== a\nA.\n* [Loose] -> b\n* [Spin] -> spin\n* [Fine] -> END\n== b\n* {false} x -> END\n== spin\n~ temp n = 1\n-> spin";
    const report = await explore(gameOf(compile(story)), { goal: ({ path }) => path === "end" });
    expect(JSON.stringify(report.failures)).toMatch(/ran out of content.*endless loop/);
    expect(report.goal).toBeTruthy();
  });
});

describe("a save after the story is edited", () => {
  async function after(edit, options) {
    const app = await ferry.headless();
    await answer(app, null, "Search your coat", null);
    return reopened(app, gameOf(compile(edit(FERRY)), options));
  }

  test("keeps its place if only prose, or other knots, changed", async () => {
    const app = await after((text) =>
      text.replace("Nobody lives", "No one lives").replace("You cross.", "You row.\nAnd row."),
    );
    expect(shown(app).choices).toEqual(["Ask about the island", "Wait", "Go home"]);
    await answer(app, "Ask about the island");
    expect(shown(app).text).toBe('"No one lives there now."');
  });

  test("starts its knot again, with its variables, if the knot's choices changed", async () => {
    const app = await after((text) => text.replace("* (asked)", "* [Wave] -> hub\n* (asked)"));
    expect(shown(app)).toMatchObject({ text: "Go on. A bell rings.", choices: [] });
    await answer(app, null, null);
    expect(shown(app).choices).toEqual(["Wave", "Ask about the island", "Search your coat", "Wait", "Go home"]);
    expect(app.state.player.story.variables.fare).toBe(1);
  });

  test("follows a knot that is renamed", async () => {
    const app = await after((text) => text.replace(/(->|===) quay/g, "$1 pier"), { renamed: { quay: "pier" } });
    await answer(app, null);
    expect(shown(app).line).toBe("pier");
  });

  test("falls back with a notice if its knot has gone, and then reads from the start with its variables", async () => {
    const app = await after((text) => text.replace(/(->|===) quay/g, "$1 pier"));
    expect(app.state.path).toBe("cover");
    expect(JSON.stringify(app.model.store.status().notices)).toContain("renamed");
    await app.walk([{ intent: "open" }]);
    expect([shown(app).line, app.state.player.story.variables.fare]).toEqual(["pier", 1]);
  });

  test("remembers which choice was made in another knot, though that knot's choices moved", async () => {
    const story = (choices) => compile(`-> a\n== a\nA.\n${choices}\n== b\nB.\n+ [Back] -> a`);
    const app = await gameOf(story("* [Red] -> b\n* [Blue] -> b")).headless();
    await answer(app, "Red");
    const next = await reopened(app, gameOf(story("* [Green] -> b\n* [Blue] -> b\n* [Red] -> b")));
    if (shown(next).choices.length === 0) await answer(next, null);
    await answer(next, "Back");
    expect(shown(next).choices).toEqual(["Green", "Blue"]);
  });

  test("can be played on from every line, whatever is cut from the story", async () => {
    const edits = [
      (text) => text.replace("Water.", "Water.\nCold."),
      (text) => text.replace("Down {n}.", "Down.\n{n}."),
      (text) => text.replace("= floor", "= ground").replaceAll("floor", "ground"),
      (text) => text.replace("rope, (lamp), map", "axe, rope").replace("<- chores", "Chores.\n<- chores"),
      (text) => text.replaceAll("kit", "bag").replaceAll("pit", "hole"),
    ].map((edit) => gameOf(compile(edit(FEATURES))));
    const app = await gameOf(compile(FEATURES)).headless({ seed: 2 });
    for (let move = 0; move < 40; move++) {
      await answer(app, shown(app).choices[((move * 7) % 11) % shown(app).choices.length] ?? null);
      for (const game of edits) {
        const next = await reopened(app, game);
        if (next.state.path === "cover") await next.walk([{ intent: "open" }]);
        for (let more = 0; more < 8; more++) await answer(next, shown(next).choices.at(-1) ?? null);
        expect(next.state.player.story.variables.depth).toBeGreaterThanOrEqual(app.state.player.story.variables.depth);
      }
    }
  });
});

describe("the story's file", () => {
  test("may be parsed already, or have a BOM and CRLF", async () => {
    const json = JSON.parse(compile(FERRY));
    for (const story of [json, `\ufeff${JSON.stringify(json, null, 1).replaceAll("\n", "\r\n")}`])
      expect(shown(await gameOf(story).headless()).text).toBe("The ferry knocks against the quay.");
  });

  test.each([
    ["isn't compiled", FERRY, {}],
    ['no "root"', '{"a":1}', {}],
    ["newer than", '{"inkVersion":99,"root":[null]}', {}],
    ["500 deep", `{"inkVersion":21,"root":${"[".repeat(900)}null${",null]".repeat(900)}}`, {}],
    ['starts at "moon"', compile(FERRY), { start: "moon" }],
    ['renamed to "moon"', compile(FERRY), { renamed: { sun: "moon" } }],
    ['EXTERNAL "roll"', compile("EXTERNAL roll()\n{roll()}"), {}],
  ])("is refused with: %s", (message, story, options) => {
    expect(() => gameOf(story, options)).toThrow(message);
  });
});
