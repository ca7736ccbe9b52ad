import { expect, test } from "bun:test";
import { siteOf } from "../../examples/pages";
import { listen } from "../../src/cli/serve/loopback";
import { expectAccessible } from "./accessible";
import { PHONE, ROOT, useSite } from "./harness";
import { expectInView } from "./in-view";
import { keepPicture } from "./pictures";

const site = useSite("examples/orchard");
const press = (page, name) => page.getByRole("button", { name }).last().click();

async function begin(options) {
  const page = await site.open(options);
  await press(page, "Take it");
  await page.getByText("The next basket comes in").waitFor();
  await press(page, "Back to the trees");
  return page;
}

test("a code links two browsers, the player chooses a save, and it outlives cleared storage", async () => {
  const desktop = await begin();
  await press(desktop, /^Apple/);
  await press(desktop, "Settings");
  await press(desktop, "Link a device");
  const code = await desktop.locator(".rp-cloud output").textContent();
  await keepPicture(desktop, "desktop");

  const phone = await begin(PHONE);
  await press(phone, "Settings");
  await phone.getByLabel("Language").selectOption("es");
  await press(phone, "Escribir un código");
  await phone.getByLabel("El código").fill("2222 2222");
  await press(phone, /^Vincular$/);
  await phone.getByText("Ese código es incorrecto").waitFor();
  await keepPicture(phone, "phone");
  // The panel is at the foot of the settings, which scroll.
  await expectInView(phone, ".rp-popup [data-intent=close]");
  await expectAccessible(phone);
  await phone.getByLabel("El código").fill(code);
  await press(phone, /^Vincular$/);
  await phone.locator("[data-cloud=apart]").waitFor();
  await keepPicture(phone, "apart");
  await expectInView(phone, "[data-cloud=apart] button");
  await phone.locator(".rp-backup", { hasText: "La nube" }).getByRole("button").click();
  await phone.locator("[data-cloud=apart]").waitFor({ state: "detached" });
  await press(phone, "Listo");
  await phone
    .getByRole("button", { name: /Parcela 1: Manzano/ })
    .first()
    .waitFor();

  const context = phone.context();
  const devtools = await context.newCDPSession(phone);
  await phone.goto("about:blank");
  const storageTypes = "indexeddb,local_storage,cache_storage";
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(site.url()).origin, storageTypes });
  await phone.goto(site.url());
  await phone
    .getByRole("button", { name: /Plot 1: Apple/, includeHidden: true })
    .first()
    .waitFor({ state: "attached" });
});

test("on a host with no server there is no panel, and no error", async () => {
  const files = listen(0, siteOf(`${ROOT}/examples/orchard`));
  try {
    const page = await begin({ path: files.url.href });
    await Promise.all([page.waitForResponse(/restpoint-cloud/), page.reload()]);
    await press(page, "Settings");
    await page.getByRole("button", { name: "Export save" }).waitFor();
    expect(await page.locator(".rp-cloud").count()).toBe(0);
  } finally {
    await files.stop(true);
  }
});
