import { afterAll, expect, test } from "bun:test";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { start } from "./start";

const requests = [];
const server = Bun.serve({
  port: 0,
  hostname: "127.0.0.1",
  fetch({ url }) {
    const name = new URL(url).pathname.slice(1);
    requests.push(name);
    return name === "flaky" && count(name) === 1 ? new Response("", { status: 503 }) : Response.json({ name });
  },
});
afterAll(() => server.stop(true));
const count = (name) => requests.filter((each) => each === name).length;
const file = (name) => asset.json(`${server.url}${name}`);

test("a failure names its file, and a retry fetches only that one", async () => {
  const { assets } = await start([assetsPlugin]);
  const bundle = defineBundle("level", { good: file("good"), map: file("flaky") });
  const hold = assets.load(bundle);
  expect(assets.status(bundle)).toMatchObject({ state: "loading", progress: 0 });
  await expect(hold.ready()).rejects.toThrow(/"map" from .*flaky.*503/);
  expect(assets.status(bundle)).toMatchObject({ state: "failed", progress: 0.5 });
  assets.retry(bundle);
  expect(await hold.ready()).toEqual({ good: { name: "good" }, map: { name: "flaky" } });
  expect([count("good"), count("flaky")]).toEqual([1, 2]);
});

test("a shared file loads once, and stays until its last holder lets go", async () => {
  const { assets } = await start([assetsPlugin]);
  const [one, two] = ["one", "two"].map((name) => assets.load(defineBundle(name, { [name]: file("shared") })));
  await two.ready();
  one.release();
  one.release();
  expect(assets.peek(file("shared"))).toEqual({ name: "shared" });
  two.release();
  expect(assets.peek(file("shared"))).toBeUndefined();
  expect(count("shared")).toBe(1);
});

test("stopping the app ends a wait, and an image is inert without a document", async () => {
  const app = await start([assetsPlugin]);
  const { tree } = await app.assets.load(defineBundle("art", { tree: asset.image("tree.png") })).ready();
  expect(tree).toEqual({ url: "tree.png", element: undefined, width: 0, height: 0 });
  const waiting = app.assets
    .load(defineBundle("late", { late: file("late") }))
    .ready()
    .catch(({ code }) => code);
  await app.stop();
  expect(await waiting).toBe("stopped");
});

test("progress counts each name, and reads none of the bundle's files again while they load", async () => {
  const { assets, on } = await start([assetsPlugin]);
  const early = assets.load(defineBundle("early", { first: file("n0") }));
  await early.ready();
  let read = 0;
  const files = Object.fromEntries(["n0", "n1", "n1", "n2"].map((name, i) => [`f${i}`, file(name)]));
  const bundle = defineBundle("many", new Proxy(files, { ownKeys: (all) => ++read && Reflect.ownKeys(all) }));
  const hold = assets.load(bundle);
  read = 0;
  expect([assets.status(bundle), read]).toEqual([{ state: "loading", progress: 0.25, failures: [] }, 0]);
  const seen = [];
  on("assets:change", () => seen.push(assets.status(bundle).progress));
  await hold.ready();
  expect([
    [0.5, 1],
    [0.75, 1],
  ]).toContainEqual(seen);
  hold.release();
  expect(assets.status(bundle)).toMatchObject({ state: "idle", progress: 0.25 });
  assets.load(bundle).release();
  expect(assets.status(bundle).state).toBe("idle");
});
