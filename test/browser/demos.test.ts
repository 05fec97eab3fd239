import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { useSite } from "../support/site.ts";

const site = useSite();

it("tags the home page's note as it is typed, and fetches the model only then", async () => {
  const page = await site.open("/", { viewport: { width: 360, height: 740 } });
  const [area, marks] = [page.getByLabel("Type here"), page.locator('[data-demo="note"] .labelled')];
  const [text, built] = [await area.inputValue(), await marks.allTextContents()];
  expect(built).toContain("Halvorsenname");
  expect(page.workers()).toEqual([]);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url() + request.postData()));

  await area.press("Control+End");
  await page.keyboard.type(" Seen by Dr. Quillfeather.");
  await expect.poll(() => marks.allTextContents(), { timeout: 60_000 }).toEqual([...built, "Quillfeathername"]);
  expect(requests.join()).toContain(".model");
  expect(requests.join()).not.toContain("Quill");
  // The text area has as many lines as the marked copy, which sets its height.
  const heights = await area.evaluate((own) => {
    const copy = own.clientHeight;
    own.style.height = "0";
    const needed = own.scrollHeight;
    own.style.height = "";
    return [copy, needed];
  });
  expect(heights[1]).toBe(heights[0]);

  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("<b>No</b> findings.");
  await expect.poll(() => page.locator(".marked-area p").innerHTML()).toBe("&lt;b&gt;No&lt;/b&gt; findings.");
  await page.keyboard.press("Control+z");
  expect(await area.inputValue()).toBe(`${text} Seen by Dr. Quillfeather.`);
});

it("explains the token that is pointed at, or reached by the keyboard", async () => {
  const page = await site.open("/deid/");
  const demo = page.locator('[data-demo="weights"]');
  const verdict = () => demo.getByRole("status").textContent();
  expect(await verdict()).toContain("“Okafor” is tagged name");
  await demo.getByRole("radio", { name: "Foley" }).hover();
  await expect.poll(verdict).toContain("“Foley” is left as an ordinary word");
  await demo.getByRole("radio", { checked: true }).press("ArrowRight");
  await expect.poll(verdict).toContain("“catheter”");
  await demo.getByText("(PS)").click();
  expect(await demo.locator("details[open] > div").allTextContents()).toContainEqual(
    expect.stringContaining("it begins with “cat”"),
  );
  expect(await axeFaults(page, '[data-demo="weights"]')).toEqual([]);
});

it("steps through the two models' sentences, and through swaps", async () => {
  const page = await site.open("/portability/");
  for (const name of ["models", "swap"]) {
    const demo = page.locator(`[data-demo="${name}"]`);
    const shown = () => demo.locator("dd:visible").allInnerTexts();
    const first = await shown();
    expect(first).toHaveLength(name === "models" ? 3 : 2);
    await demo.getByRole("button").click();
    await expect.poll(shown).not.toEqual(first);
    expect(await demo.locator(".stepper").textContent()).toContain("2 of");
  }
});
