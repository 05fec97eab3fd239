import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { estimateCells, planKey } from "../../src/lib/cells/notebook-runner.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { typicalDevice } from "../../src/lib/runtime/device.ts";
import { opened } from "./records/opened.ts";

/** Seconds to generate a study's synthetic corpus, and split and hash it. */
const PREPARING = 2;

const stored = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

describe.each(Object.entries(NOTEBOOKS))("the %s snapshot", (id, notebook) => {
  const { exhibits } = stored(`../../snapshots/${id}.json`);
  const setups = {};
  const setupOf = (preset) => {
    const settings = resolveSettings(notebook.study.parameters, { preset });
    setups[preset] ??= notebook.study.prepare({ corpora: {}, vectors: {} }, settings);
    return setups[preset];
  };

  it("holds the jobs that today's code plans for the paper preset", async () => {
    const setup = await setupOf("paper");
    const planned = notebook.cells.map((cell) => [cell.id, setup.corpusKey, planKey(cell.plan(setup)), setup.caveats]);
    expect(
      exhibits.map(({ id, record, caveats }) => [id, record.corpus, record.key, caveats]),
      `Run: npm run snapshots -- ${id}`,
    ).toEqual(planned);
  });

  it("comes with today's estimates for a typical laptop", async () => {
    const estimate = async (preset) =>
      estimateCells(notebook.cells, await setupOf(preset), { device: typicalDevice(4) }).map((seconds) =>
        Math.round(seconds + PREPARING),
      );
    const estimates = { quick: await estimate("quick"), paper: await estimate("paper") };
    await expect(`${JSON.stringify(estimates)}\n`).toMatchFileSnapshot(`../../snapshots/estimates/${id}.json`);
  });

  it("is drawn with its source in every medium, and with no NaN", () => {
    for (const exhibit of exhibits) {
      const presentation = new Presentation(notebook, exhibit, true);
      const { source, output, notes } = presentation.html();
      for (const text of [
        source + output + notes,
        ...["csv", "svg", "tex", "md"].map((format) => presentation.export(format)),
      ]) {
        expect(text).toContain("Precomputed on synthetic data, full size");
        expect(text).not.toMatch(/NaN|undefined|Infinity/);
      }
    }
  });
});

// Here, where the synthetic corpus has just been written
it("spot-checks a snapshot while the reader's own corpus is loaded", { timeout: 120_000 }, async () => {
  const { records, runner } = opened(1);
  const exhibit = stored("../../snapshots/deid.json").exhibits.find(({ id }) => id === "table-1");
  const result = await records.verify(exhibit, true, () => {});
  expect(result).toMatchObject({ headline: "Spot check: identical", compared: 4 + 5 });
  expect(result.detail).toContain("Only the rows of MA reports were computed");
  expect((await runner.setup({})).synthetic).toBe(false);
});

it("draws a run that was stored in version 1", () => {
  const { version, study, exhibits } = stored("../fixtures/run-v1.json");
  const tables = exhibits.map((exhibit) => new Presentation(NOTEBOOKS[study], exhibit, false).export("md"));
  expect([version, tables.length]).toEqual([1, 6]);
  expect(tables[0]).toContain("| Reports | 12 |");
});
