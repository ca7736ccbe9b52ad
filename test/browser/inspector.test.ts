import { expect, test } from "bun:test";
import { DESKTOP, PHONE, useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("test/browser/inspector");

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s it plays, goes back, and returns after a reload", async (size, options) => {
  const page = await site.open(options);
  const inspector = page.locator("restpoint-inspector");
  const press = (name) => inspector.getByRole("button", { name, exact: true }).click();
  const lit = (path) => inspector.locator(`.live[data-path="${path}"]`).waitFor();
  await press("Open the inspector");
  await press("dive");
  await lit("chart");
  await keepPicture(page, `inspector-${size}`);
  await press("History");
  await press("Go to rest point 0");
  await page.reload();
  await press("Return to the present");
  await press("Graph");
  await lit("chart");
  await press("Test");
  await press("Copy as a test");
  expect(await inspector.getByLabel("The test").inputValue()).toContain("app.walk(");
});
