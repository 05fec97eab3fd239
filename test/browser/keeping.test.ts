import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { TRANSFORMER_DEFAULTS } from "../../src/lib/models/transformer/training/settings.ts";
import { ROOT } from "../support/cli.ts";
import { databasesOf, forgetEverything, keep, keepBox, keeping, warnsOnLeaving } from "../support/privacy.ts";
import { exported, openDrawer, runButton, runToEnd, textOf, useSite } from "../support/site.ts";
import { choose, downloaded, giveCorpus, press, smallNotes, upload } from "../support/try.ts";

const site = useSite();
const NOTES = smallNotes(1, 12);
const NAME = "spanbook:/deid/";
const FIXTURE = JSON.parse(readFileSync(join(ROOT, "test/fixtures/kept-v1.json"), "utf8"));

const storesOf = async (page) => (await databasesOf(page))[NAME].stores;
const jobsKept = async (page) => Object.keys((await storesOf(page)).jobs).length;
const eventually = (look) => expect.poll(look, { timeout: 30_000 });

/** Opens a page with the fixture's database, or another, written as a release of that version would have. */
async function openWithFixture(version, path = "/deid/", contents = FIXTURE.stores) {
  const page = await site.open("/");
  await page.evaluate(
    ([name, number, stores]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, number);
        request.onupgradeneeded = () => {
          for (const [title, records] of Object.entries(stores)) {
            const store = request.result.createObjectStore(title);
            for (const [key, value] of Object.entries(records)) {
              store.put(title === "files" ? { ...value, bytes: new Blob([value.bytes]) } : value, key);
            }
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [`spanbook:${path}`, version, contents],
  );
  await page.goto(site.origin + path);
  await openDrawer(page);
  return page;
}

it("resumes a run after a reload, and deletes what it kept of files that are forgotten", async () => {
  const page = await site.open("/deid/?data=own&seed=2#run");
  await keeping(page, "off");
  expect(await warnsOnLeaving(page)).toBe(false);
  await giveCorpus(page, "corpus", NOTES);
  expect([await warnsOnLeaving(page), await databasesOf(page)]).toEqual([true, {}]);
  await page.getByText("All settings", { exact: true }).click();
  await page.locator("[data-extra] input").first().setInputFiles(upload("own.vec", "seen 1 2\ndr 3 4\nmass 1 0\n"));
  await page.getByRole("button", { name: "Remove", exact: true }).waitFor();
  // Each compute worker goes deaf at its twentieth job, so that the run is sure to be unfinished.
  await page.workers()[0].evaluate(() => {
    const trap = "let n = 0; addEventListener('message', (e) => ++n >= 20 && e.stopImmediatePropagation(), true);";
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super([...parts, trap], options);
      }
    };
  });
  await runToEnd(page, "#table-1");
  await keep(page);
  expect(await warnsOnLeaving(page)).toBe(false);
  const table = await textOf(page, "#table-1", "output");
  await (await runButton(page, "#figure-2")).click();
  await eventually(() => jobsKept(page)).toBeGreaterThan(15);

  const dialog = page.waitForEvent("dialog").then((asked) => asked.accept().then(() => asked.type()));
  await page.goto(`${site.origin}/deid/`);
  expect(await dialog).toBe("beforeunload");
  await keeping(page, "kept");
  expect(new URL(page.url()).search).toBe("?data=own&seed=2");
  expect(await textOf(page, "#run", "summary")).toContain("12 annotated documents");
  expect(await page.locator("[data-extra]").first().textContent()).toContain("own.vec");
  expect([await textOf(page, "#table-1", "output"), await textOf(page, "#table-1", "state")]).toEqual([table, ""]);
  await runToEnd(page, "#figure-2");
  const [, all, done] = /([\d,]+), of which (\d+) were already done/.exec(await textOf(page, "#figure-2", "record"));
  expect(Number(done)).toBeGreaterThan(10);
  expect(Number(done)).toBeLessThan(Number(all.replace(",", "")));
  const resumed = String(await exported(page, "figure-2", "csv"));

  // The files in the page outlive the database that they came from.
  await openDrawer(page);
  await keepBox(page).uncheck();
  await keeping(page, "off");
  expect([await warnsOnLeaving(page), await databasesOf(page)]).toEqual([true, {}]);
  const [coordinator] = page.workers();
  await coordinator.evaluate(() => void setTimeout(close));
  await coordinator.waitForEvent("close");
  await runToEnd(page, "#figure-2");
  expect(await textOf(page, "#figure-2", "record")).toContain("of which 0 were already done");
  expect(String(await exported(page, "figure-2", "csv"))).toBe(resumed);

  await keep(page);
  await eventually(() => jobsKept(page)).toBeGreaterThan(15);
  await openDrawer(page);
  await page.getByText("Forget these files").click();
  await eventually(async () => Object.values(await storesOf(page)).map(Object.keys)).toEqual([
    ["extra/vectors"],
    [],
    ["data", "encoder", "inputs", "order", "settings"],
  ]);
});

it("opens what version 1 kept, in one tab at a time, and forgets everything in all tabs", async () => {
  const page = await openWithFixture(FIXTURE.version);
  await keeping(page, "kept");
  expect(await textOf(page, "#run", "summary")).toMatch(/6 annotated documents.* 5 patients/);
  expect(await page.getByLabel("Use NAME as").inputValue()).toBe("PERSON");
  await page.getByText("Patients, types and splits").click();
  expect(await page.getByLabel("Patient from").inputValue()).toBe('{"from":"name","part":1}');
  expect(await textOf(page, "#table-1", "source")).toMatch(/^Run here on your data/);
  expect(await textOf(page, "#table-1", "output")).toContain("PERSON");
  expect(await textOf(page, "#table-1", "state")).toBe("");

  const second = await page.context().newPage();
  await second.goto(`${site.origin}/deid/#run`);
  await second.getByText("Another tab of this page is keeping its files").waitFor();
  await second.goto(`${site.origin}/try/`);
  await second.locator("#tag textarea").fill("A private note");
  const third = await page.context().newPage();
  await third.goto(`${site.origin}/privacy/`);
  await third.evaluate(async () => (await caches.open("spanbook-models")).put("/models/a.bin", new Response("a")));
  await third.getByText(/For \/deid\/: 12 files .*, 1 exhibit/).waitFor();
  await forgetEverything(third);
  for (const tab of [page, second]) await tab.getByText("Forget everything was pressed in another tab").waitFor();
  expect(await textOf(page, "#run", "summary")).toMatch(/^No files/);
  expect(await keepBox(page).isChecked()).toBe(false);
  expect(await second.locator("#tag textarea").inputValue()).not.toContain("private");
  expect([await databasesOf(page), await page.evaluate(() => caches.keys())]).toEqual([{}, []]);
});

it("gives the settings that version 1 kept on /data/ and /try/ their meaning", async () => {
  const kept = JSON.parse(readFileSync(join(ROOT, "test/fixtures/kept-tools-v1.json"), "utf8"));
  const valuesIn = (page, scope, names) =>
    Promise.all(names.map((name) => page.locator(`${scope} [data-setting="${name}"]`).inputValue()));
  const data = await openWithFixture(1, "/data/", kept["spanbook:/data/"].stores);
  await keeping(data, "kept");
  expect(await textOf(data, '[data-corpus="system"]', "summary")).toContain("2 annotated documents");
  expect(await valuesIn(data, '[data-section="review"]', ["scope", "lenient", "seed"])).toEqual(["all", "i2b2", "7"]);
  expect(await data.getByLabel("Train our CRF").isChecked()).toBe(true);

  const page = await openWithFixture(1, "/try/", kept["spanbook:/try/"].stores);
  await keeping(page, "kept");
  expect(await textOf(page, '[data-corpus="train"]', "summary")).toContain("2 annotated documents");
  const training = await valuesIn(page, "#train", ["family", "addWords", "epochs", "tokenBudget"]);
  expect(training).toEqual(["transformer", "397", String(TRANSFORMER_DEFAULTS.epochs), "500"]);
  expect(await page.getByLabel("Your terms").inputValue()).toBe("ductal\nlobular");
  expect(await valuesIn(page, "#test", ["recall"])).toEqual(["0.9"]);
  expect(await page.locator(".tool-step[open] h2").allTextContents()).toEqual(["Train on annotated notes"]);
  await page.locator('[data-part="redacted"] mark', { hasText: "*" }).first().waitFor();
  await choose(page, "#train", { family: "crf" });
  expect(await page.locator('[data-setting="features"]:checked').count()).toBe(10);
});

it("leaves alone what a later version kept", async () => {
  const page = await openWithFixture(FIXTURE.version + 1);
  await page.getByText("was written by a later version").waitFor();
  await keepBox(page).click();
  await eventually(() => keepBox(page).isChecked()).toBe(false);
  expect(await databasesOf(page)).toEqual({ [NAME]: { ...FIXTURE, version: FIXTURE.version + 1 } });
});

it("says so when the browser may evict what is kept, is full or refuses, and loses no result", async () => {
  const page = await site.open("/deid/#run");
  await page.evaluate(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked < 0;
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize: 200_000 });
  await keep(page);
  await page.getByText("This browser may still delete them").waitFor();
  expect(await page.evaluate(() => globalThis.asked)).toBe(1);
  const padded = upload("notes.jsonl", toJsonLines(NOTES) + " ".repeat(1e6));
  await page.locator('[data-input="files"]').setInputFiles(padded);
  await page.getByText("12 annotated documents").first().waitFor();
  await runToEnd(page, "#table-1");
  await page.getByRole("link", { name: "See why" }).click();
  await page.getByText("There is not enough room on this device").waitFor();
  expect(await textOf(page, "#table-1", "source")).toMatch(/^Run here on your data/);
  expect(await warnsOnLeaving(page)).toBe(true);

  await openDrawer(page);
  await keepBox(page).uncheck();
  await keeping(page, "off");
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await keepBox(page).click();
  await page.getByText("This browser refused (Access is denied)").waitFor();
  expect(await keepBox(page).isChecked()).toBe(false);
});

it("keeps the files of /data/ and /try/, and warns there only of work that would be lost", async () => {
  const page = await site.open("/data/");
  await page.getByText("See what each file format looks like").click();
  await page.locator('[data-action="load-sample"]').click();
  await page.getByText("A made-up sample of").waitFor();
  expect(await warnsOnLeaving(page)).toBe(false);
  await giveCorpus(page, "corpus", NOTES);
  await giveCorpus(page, "system", NOTES);
  await choose(page, "main", { lenient: "i2b2" });
  expect(await warnsOnLeaving(page)).toBe(true);
  await keep(page);
  await page.reload();
  await keeping(page, "kept");
  expect(await textOf(page, '[data-corpus="system"]', "summary")).toContain("12 annotated documents");
  expect([await page.getByLabel("Lenient by").inputValue(), await warnsOnLeaving(page)]).toEqual(["i2b2", false]);

  await page.goto(`${site.origin}/try/`);
  await keeping(page, "off");
  await choose(page, "#train", { source: "own" });
  await giveCorpus(page, "train", NOTES);
  await keep(page);
  await page.reload();
  await keeping(page, "kept");
  expect(await warnsOnLeaving(page)).toBe(false);
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(await textOf(page, "#model", "about")).toMatch(/your/i);
  expect(await warnsOnLeaving(page)).toBe(true);
  await downloaded(page, "save");
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.locator("#tag textarea").fill("A private note");
  expect(await warnsOnLeaving(page)).toBe(true);
});
