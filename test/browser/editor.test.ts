import { readFileSync } from "node:fs";
import { afterEach, expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { controlled, DIST, startHost, storesHolding, WITH_SERVICE_WORKER, warnsOnLeaving } from "../support/privacy.ts";
import { exported, openFold, runToEnd, useSite } from "../support/site.ts";
import { giveCorpus, smallNotes } from "../support/try.ts";

const site = useSite();

// The sandbox's worker has no origin in its address, and Playwright's own script asks its frame for a service worker.
afterEach(() => {
  site.faults = site.faults.filter((fault) => !/^data:text\/javascript,|'serviceWorker' property/.test(fault));
});

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const finished = (pad) => pad.getByRole("button", { name: "Run code" }).waitFor();
const codeOf = (pad) => pad.locator(".cm-content").innerText();

async function openEditor(page, id, name = "Try a short starter") {
  const cell = await openFold(page, id, "Code");
  await press(cell, name);
  await cell.locator(".edited").waitFor();
  return cell.locator(".pad");
}

async function start(pad, code) {
  await pad.locator(".cm-content").press("ControlOrMeta+a");
  await pad.page().keyboard.insertText(code);
  await pad.page().keyboard.press("ControlOrMeta+Enter");
}

async function run(pad, code) {
  await start(pad, code);
  await finished(pad);
  expect(await pad.getByRole("alert").textContent()).toBe("");
  return pad.locator(".edited-body").textContent();
}

async function downloaded(pad, name) {
  const [download] = await Promise.all([pad.page().waitForEvent("download"), press(pad, name)]);
  return readFileSync(await download.path(), "utf8");
}

it("redraws an exhibit from its edited code, beside the original", async () => {
  const page = await site.open("/deid/");
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  const original = () => page.locator('#figure-1 [data-part="output"]').innerHTML();
  const before = await original();
  expect(await loaded()).not.toMatch(/sandbox|\/(pad|code)\b/);
  const listing = (await openFold(page, "figure-1", "Code")).locator(".listing").last();
  await listing.locator("summary").click();
  expect(await listing.locator("pre").textContent()).toBe(
    readFileSync(await listing.locator("summary").textContent(), "utf8"),
  );

  const pad = await openEditor(page, "figure-1", "Edit the drawing code");
  const picture = () => pad.locator(".edited img").first().screenshot();
  const [code, unedited] = [await downloaded(pad, "Download code"), await picture()];
  await run(pad, code.replace('"Vary the clues"', '"One at a time"'));
  expect((await picture()).equals(unedited)).toBe(false);
  expect(await original()).toBe(before);
  const source = "Edited code. Rows: Precomputed on MEDDOCAN, full size";
  expect(await pad.locator(".source").textContent()).toBe(source);
  expect(await downloaded(pad, "SVG")).toMatch(new RegExp(`^<svg xmlns=.*>${source}<.*>One at a time<`, "s"));
  expect(await downloaded(pad, "CSV")).toMatch(new RegExp(`^quantity,value,source\nreports,\\d+,"${source}"\n`));
  expect(await warnsOnLeaving(page)).toBe(true);

  await start(pad, "const a = 1;\nmissing(a)");
  await finished(pad);
  expect(await pad.getByRole("alert").textContent()).toBe("Line 2: ReferenceError: missing is not defined");
  expect(await pad.locator(".blamed").textContent()).toBe("missing(a)");
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").textContent()).toBe("Run code");

  for (const _ of ["closes", "opens"]) await press(page.locator("#figure-1"), "Edit the drawing code");
  expect(await codeOf(pad)).toBe("const a = 1;\nmissing(a)");
  expect(await loaded()).toMatch(/\/pad\b/);
  await press(pad, "Reset code");
  await finished(pad);
  expect(await downloaded(pad, "SVG")).toContain(">Vary the clues<");
  expect(await warnsOnLeaving(page)).toBe(false);
});

it("runs no code from a link, stops an endless loop, and runs again on the rows that the cell now shows", async () => {
  const code = encodeURIComponent('console.error("ran")');
  const link = `?code=${code}&cell=${code}&edit=table-1#code=${code}`;
  const page = await site.open(`/sandbox/${link}`);
  expect([page.frames().length, page.workers().length]).toEqual([1, 0]);
  await page.goto(`${site.origin}/deid/${link}`);
  await openFold(page, "table-1", "Code");
  expect([page.frames().length, page.workers().length, await page.locator(".pad").count()]).toEqual([1, 0, 0]);
  const [pad, address] = [await openEditor(page, "table-1"), page.url()];
  expect(await codeOf(pad)).not.toContain("console");
  const looping = page.waitForEvent("console", (message) => message.text() === "looping");
  await start(pad, 'console.log("looping"); for (;;);');
  await looping;
  await press(pad, "Stop code");
  expect(await pad.getByRole("status").textContent()).toBe("Stopped.");
  await expect.poll(() => [page.frames().length, page.workers().length], { timeout: 30_000 }).toEqual([2, 0]);

  const count = "aq.agg(aq.from(rows), op.sum('reports'))";
  expect(Number(await run(pad, count))).toBe(750);
  expect(page.url()).toBe(address);
  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await runToEnd(page, "#table-1");
  await openFold(page, "table-1", "Code");
  expect(await pad.locator(".source").textContent()).toMatch(/Out of date/);
  expect(Number(await run(pad, count))).toBe(10);
  expect(await pad.locator(".source").textContent()).toBe("Edited code. Rows: Run here on your data, quick subsample");
});

it("lets edited code reach neither the network nor the page nor storage", async () => {
  const [own, other] = [await startHost(DIST), await startHost()];
  const page = await site.open("/deid/", {}, own.origin);
  const pad = await openEditor(page, "table-1");
  const targets = [own, other].map(({ origin }) => `${origin}/leak`);
  const attempts = `
    const settled = (it, good) => new Promise((resolve, reject) => Object.assign(it, { [good]: resolve, onerror: reject }));
    const importing = (url) => "importScripts('" + url + "'); postMessage(1)";
    const nested = (address) => settled(new Worker(address), "onmessage").catch((event) => { event.preventDefault(); throw event; });
    const ways = {
      fetch: (url) => fetch(url, { mode: "no-cors" }),
      xhr: (url) => { const it = new XMLHttpRequest(); it.open("GET", url); it.send(); return settled(it, "onload"); },
      socket: (url) => settled(new WebSocket(url.replace("http", "ws")), "onopen"),
      events: (url) => settled(new EventSource(url), "onopen"),
      scripts: (url) => importScripts(url),
      module: (url) => import(url),
      font: (url) => new FontFace("a", "url(" + url + ")").load(),
      blobWorker: (url) => nested(URL.createObjectURL(new Blob([importing(url)]))),
      dataWorker: (url) => nested("data:text/javascript," + importing(url)),
    };
    const places = {
      page: () => [self.document ?? self.parent ?? self.top ?? self.opener][0].title,
      local: () => localStorage.setItem("leak", "leak"),
      database: () => settled(indexedDB.open("leak"), "onsuccess"),
      cache: () => caches.open("leak"),
      files: () => navigator.storage.getDirectory(),
      peers: () => new RTCPeerConnection(),
    };
    new BroadcastChannel("leak").postMessage("leak");
    const tries = [...${JSON.stringify(targets)}.flatMap((url) => Object.entries(ways).map(([name, way]) => [name, () => way(url)])), ...Object.entries(places)];
    const reached = [];
    for (const [name, attempt] of tries) try { await attempt(); reached.push(name); } catch {}
    ({ tried: tries.length, reached, origin })`;
  await page.evaluate(() => {
    window.heard = [];
    window.channel = Object.assign(new BroadcastChannel("leak"), { onmessage: ({ data }) => heard.push(data) });
    addEventListener("message", ({ data }) => heard.push(data));
  });
  expect(JSON.parse(await run(pad, attempts))).toEqual({ tried: 24, reached: [], origin: "null" });

  const markup = targets.map(
    (url) => `<image href="${url}"/><use href="${url}#a"/><a href="${url}"><text y="20">kept</text></a>
      <style>@import "${url}"; body { display: none; background: url(${url}) }</style><script>fetch("${url}")</script>
      <rect width="9" height="9" fill="url(${url}#a)" style="cursor: \\75rl(${url}), auto" onclick="fetch('${url}')"/>
      <foreignObject><link rel="stylesheet" href="${url}"/><img src="${url}"/></foreignObject>`,
  );
  const panel = { svg: `<svg width="90" height="30">${markup.join("")}</svg>`, width: 90, height: 30 };
  const text = `<img src="${targets[1]}">`;
  const table = { kind: "table", title: text, head: [[{ text }]], sections: [[[{ text, aside: text }]]] };
  const view = { lines: [[{ kind: "figure", title: text, panels: [{ ...panel, description: `">${text}` }] }, table]] };
  expect(await run(pad, `(${JSON.stringify(view)})`)).toContain(text);
  await pad.locator(".edited img").evaluate((image) => image.decode());
  await pad.locator(".edited img").click();
  expect(await pad.locator(".edited :is(svg, a, style, link, script, img:not([src^='blob:']))").count()).toBe(0);
  const file = await downloaded(pad, "SVG");
  expect(file).toContain(">kept<");
  expect(file.match(/<[^>]*>/g).join("")).not.toMatch(/leak|<(script|style|foreignObject)/);

  expect(await page.evaluate(() => heard)).toEqual([]);
  expect(await storesHolding(page, /leak/)).toEqual([]);
  expect(own.requests.filter(({ url }) => url.includes("leak"))).toEqual([]);
  // The same browser does reach both servers from outside the sandbox.
  await page.evaluate(() => fetch("/favicon.svg?control"));
  await (await page.context().newPage()).goto(`${other.origin}/control`);
  expect(own.requests.at(-1).url).toBe("/favicon.svg?control");
  expect(other.requests.map(({ url }) => url).filter((url) => url !== "/favicon.ico")).toEqual(["/control"]);
  // The browser logs each refusal, and each `onclick` that it meets while the sanitiser parses.
  site.faults = site.faults.filter((fault) => !/\/leak|inline event handler violates/.test(fault));
});

it("adds and removes the reader's cells, and exports a PDF, offline, on a phone, in either theme", async () => {
  const host = await startHost(DIST);
  const page = await site.open(
    "/deid/",
    { ...WITH_SERVICE_WORKER, viewport: { width: 360, height: 700 } },
    host.origin,
  );
  await controlled(page);
  host.stop();
  await page.reload();
  await page.getByText("Ask a question of your own").click();
  const section = page.locator(".own-cells");
  await section.getByText("The tables and their columns").click();
  await expect
    .poll(() => section.locator("dl").innerText())
    .toContain('exhibits["table-1"].entities\ntype, label, entities');
  await press(section, "A plot");
  await section.locator(".edited img").waitFor();
  await press(section, "Add a cell");
  const pad = section.locator(".pad").nth(1);
  await pad.locator("table").waitFor();
  await run(pad, '[{ name: "=1+1", source: 2 }]');
  expect(await downloaded(pad, "CSV")).toBe(`name,source_,source\n"'=1+1",2,"Edited code, on no exhibit's rows"\n`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const image = () => section.locator(".edited img").getAttribute("src");
  const light = await image();
  expect(await axeFaults(page, ".own-cells")).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(image).not.toBe(light);
  expect(await axeFaults(page, ".own-cells")).toEqual([]);

  page.once("dialog", (dialog) => dialog.accept());
  await press(section, "Remove your cell 2");
  expect([await section.locator(".pad").count(), await warnsOnLeaving(page)]).toEqual([1, false]);
  expect(String(await exported(page, "table-1", "pdf"))).toMatch(/^%PDF-.*\/FontFile2/s);
  site.faults = site.faults.filter((fault) => !/Failed to load resource/.test(fault));
});
