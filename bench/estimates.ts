// The times that the built site foretells, against those that it takes in Chromium.
import type { Page } from "playwright-core";
import { measureDevice } from "../src/lib/runtime/device.ts";
import { Stopwatch, TYPICAL_TRIAL } from "../src/lib/runtime/timing.ts";
import { buildSite, inChromium } from "./site.ts";

const TARGET_FACTOR = 2;
const UNITS: Record<string, number> = { s: 1, min: 60, h: 3600 };

interface Timing {
  what: string;
  shown: string;
  seconds: number;
}
type Visit = (page: Page, origin: string) => Promise<Timing[]>;

/** DevTools' throttling does not reach workers, so the slow device is Chromium without its optimising compilers. */
const DEVICES: { name: string; flags: string[]; visits: Visit[] }[] = [
  {
    name: "as it is",
    flags: [],
    visits: [
      cells("deid/?data=synthetic", "types", "figure-3", "ablation"),
      cells("deid/?type=MA", "figure-2"),
      cells("portability/?models=crf&most-runs=1", "table-2"),
      cells("portability/?models=bilstm&most-runs=1", "figure-2"),
      cells("portability/?models=transformer&most-runs=1", "figure-2"),
      training({ family: "crf" }),
      training({ family: "bilstm", epochs: "1" }),
    ],
  },
  {
    name: "slowed",
    flags: ["--js-flags=--no-opt --no-wasm-tier-up --no-wasm-dynamic-tiering --liftoff"],
    visits: [cells("deid/?data=synthetic", "types"), training({ family: "crf" })],
  },
];

function cells(path: string, ...ids: string[]): Visit {
  return async (page, origin) => {
    await page.goto(`${origin}/${path}#run`);
    await page.getByText("All settings", { exact: true }).click();
    await page.locator('[data-action="calibrate"]').click();
    await page
      .locator('#run [data-part="estimate"]', { hasText: /^about [\d.]+ \w+$/ })
      .first()
      .waitFor();
    await page.keyboard.press("Escape");
    const timings: Timing[] = [];
    for (const id of ids) {
      await page.locator(`#${id} .fold-row summary`, { hasText: "Settings" }).click();
      const shown = await page.locator(`#${id} [data-part="estimate"]`).innerText();
      await page.locator(`#${id} .fold [data-action="run"]`).click();
      if (path.includes("transformer")) await page.getByRole("button", { name: "Download", exact: true }).click();
      const seconds = await timed(page, `#${id}[data-state="idle"]`, `#${id} [data-part="problem"]`);
      timings.push({ what: `${path} ${id}`, shown, seconds });
      // The estimates are made again, without the jobs that are now done.
      await page.waitForTimeout(1000);
    }
    return timings;
  };
}

function training(settings: Record<string, string>): Visit {
  return async (page, origin) => {
    await page.goto(`${origin}/try/#train`);
    await page.locator("#train summary", { hasText: "More settings" }).click();
    for (const [name, value] of Object.entries(settings)) {
      const control = page.locator(`#train [data-setting="${name}"]`);
      await (/^\d+$/.test(value) ? control.fill(value) : control.selectOption(value));
    }
    await page.locator('#train [data-do="train"]').click();
    const shown = await page.locator('#train dt:text-is("Time") + dd').innerText();
    const seconds = await timed(page, "main:not(:has([data-running]))", "#train > * > .run > .problem");
    return [{ what: `try/ ${Object.values(settings).join(" ")}`, shown, seconds }];
  };
}

/** The seconds until `end` is on the page. Work that failed has no time. */
async function timed(page: Page, end: string, problem: string): Promise<number> {
  const start = performance.now();
  await page.locator(end).waitFor();
  const seconds = (performance.now() - start) / 1000;
  const failure = await page.locator(problem).first().textContent();
  if (failure) throw new Error(failure);
  return seconds;
}

function rowOf(device: string, { what, shown, seconds }: Timing): Record<string, unknown> & { met: boolean } {
  const [, amount, unit] = /about ([\d.]+) (\w+)/.exec(shown) ?? [];
  const ratio = (Number(amount) * UNITS[unit]) / seconds;
  return {
    device,
    what,
    shown: `${amount} ${unit}`,
    "taken, s": Number(seconds.toFixed(1)),
    "shown ÷ taken": Number(ratio.toFixed(2)),
    met: ratio <= TARGET_FACTOR && ratio >= 1 / TARGET_FACTOR,
  };
}

export async function benchEstimates(): Promise<boolean> {
  buildSite();
  const { slowness } = await measureDevice([new Stopwatch(() => performance.now())]);
  console.log(`The trial takes ${(slowness * TYPICAL_TRIAL).toFixed(1)} ms in Node (typical: ${TYPICAL_TRIAL}).`);

  const rows: ReturnType<typeof rowOf>[] = [];
  try {
    for (const { name, flags, visits } of DEVICES) {
      for (const visit of visits) rows.push(...(await inChromium(visit, flags)).map((timing) => rowOf(name, timing)));
    }
  } finally {
    console.table(rows);
  }
  return rows.every(({ met }) => met);
}
