import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import CRC32 from "crc-32";
import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { exported, openFold, useSite } from "../support/site.ts";

const site = useSite();
const hasPoppler = !spawnSync("pdfinfo", ["-v"]).error;
const [GREEK, CHINESE] = ["Νοσοκομείο", "协和医院"];
let pdf;

function chunksOf(png) {
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const body = png.subarray(at + 4, at + 8 + png.readUInt32BE(at));
    expect(png.readInt32BE(at + 4 + body.length)).toBe(CRC32.buf(body));
    chunks.push({ type: String(body.subarray(0, 4)), data: body.subarray(4) });
  }
  return chunks;
}

it("exports a stored exhibit's panel at a column's width, with its source", async () => {
  const page = await site.open("/portability/", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.route("**/*.figures.json", async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({
      body: text
        .replace(/>CRF</g, `>${GREEK}<`)
        .replace(/>Transformer</g, `>${CHINESE}<`)
        .replaceAll("Drawn by", `${CHINESE}. Drawn by`),
    });
  });
  const fold = (await openFold(page, "hospitals", "Export")).locator(".one-panel");
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), fold.getByRole("button", { name }).click()]);
    expect(download.suggestedFilename()).toMatch(/^registry-hospitals-panel-1-89mm-precomputed-on-.*tcga/);
    return readFileSync(await download.path());
  };
  await fold.getByLabel("Width").selectOption({ label: "One column, 89 mm" });
  await fold.getByText("Copy the caption").click();
  const caption = await page.evaluate(() => navigator.clipboard.readText());
  expect(caption).toMatch(/Precomputed on .*Credit for /);

  const [, height] = /^<svg [^>]*width="89mm" height="([\d.]+)mm"/.exec(await saved("SVG"));
  const chunks = chunksOf(await saved("PNG"));
  const numbers = (type) =>
    chunks.filter((each) => each.type === type).flatMap(({ data }) => [0, 4].map((at) => data.readUInt32BE(at)));
  expect(numbers("IHDR")).toEqual([1051, Math.round((300 * height) / 25.4)]);
  expect(numbers("pHYs")).toEqual([11811, 11811]);
  expect(chunks.map(({ data }) => String(data))).toContain(`Description\0\0\0\0\0${caption}`);

  const hasLibrary = () =>
    page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /\/pdf\./.test(name)));
  expect(await hasLibrary()).toBe(false);
  pdf = await saved("PDF");
  expect(await hasLibrary()).toBe(true);
  const [, across, down] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(pdf);
  expect([across, down].map((points) => ((25.4 * points) / 72).toFixed(2))).toEqual(["89.00", height]);
  expect(String(await exported(page, "hospitals", "csv"))).toMatch(/^table,.*\nhospitals,.*Credit for TCGA/s);
  const [, pixels] = /width="(\d+)"/.exec(await exported(page, "hospitals", "svg"));
  expect((await exported(page, "hospitals", "png")).readUInt32BE(16)).toBe(Math.round((300 * pixels) / 96));
  expect(await axeFaults(page, "#hospitals .export")).toEqual([]);
});

it.skipIf(!hasPoppler)("writes Greek into that PDF as text, and Chinese as a sharp picture (needs Poppler)", () => {
  const read = (tool, ...more) => String(execFileSync(tool, more, { input: pdf }));
  expect(read("pdftotext", "-", "-")).toContain(GREEK);
  expect(read("pdftotext", "-", "-")).not.toMatch(/[\0\ufffd]/);
  expect(read("pdfinfo", "-")).toMatch(new RegExp(`Subject: .*Credit for .*${CHINESE}`));
  const fonts = read("pdffonts", "-").trim().split("\n").slice(2);
  expect(new Set(fonts.map((line) => line.split(/\s+/).slice(0, 5).join(" ")))).toEqual(
    new Set(["Arimo CID TrueType Identity-H yes"]),
  );
  expect(read("pdfimages", "-list", "-")).toMatch(/ image .* 1[12]\d\d +1[12]\d\d /);
});
