import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { registryAt } from "../../src/cli/reading.ts";
import { findCell } from "../../src/lib/cells/cell.ts";
import { dataNames, isSynthetic, predictionsFile, storedInputs } from "../../src/lib/cells/evidence.ts";
import { exported } from "../../src/lib/cells/exports.ts";
import { estimateCells, planKey } from "../../src/lib/cells/notebook-runner.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { modelJobs, unpackResults } from "../../src/lib/cells/stored-predictions.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { parseLabelMap } from "../../src/lib/corpus/labels.ts";
import { typicalDevice } from "../../src/lib/runtime/device.ts";
import { loadPaths } from "../../src/platform/node/corpora.ts";
import { describeWithCorpora } from "../support/shared.ts";
import { opened } from "./records/opened.ts";

/** Seconds to generate or read a study's corpus, and split and hash it. */
const PREPARING = 2;

const stored = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

const BODIES = Object.values(NOTEBOOKS).flatMap((notebook) =>
  notebook.evidence.map((evidence) => [`${notebook.study.id}/${evidence.id}`, notebook, evidence]),
);

describe.each(BODIES)("the snapshot %s", (name, notebook, evidence) => {
  const { study, cells } = notebook;
  const { exhibits } = stored(`../../snapshots/${evidence.snapshot}`);
  const remedy = `Run: npm run snapshots -- ${name}`;

  (isSynthetic(evidence) ? describe : describeWithCorpora)(`the plans of ${name}`, () => {
    const corpora = {};
    const prepare = (inputs, preset) =>
      study.prepare({ ...inputs, registry }, resolveSettings(study.parameters, { ...evidence.settings, preset }));
    let setup;
    let registry;
    beforeAll(async () => {
      registry = study.registry && (await registryAt(study.registry.default));
      for (const { role, dataset, map = [] } of evidence.corpora)
        corpora[role] = await loadPaths([`@${dataset}`], { labels: parseLabelMap(map) });
      setup = await prepare(storedInputs(study, evidence, corpora), "paper");
    });

    it("are the jobs that it holds", () => {
      const planned = cells.map((cell) => [cell.id, setup.corpusKey, planKey(cell.plan(setup)), setup.caveats]);
      const held = exhibits.map(({ id, record, caveats }) => [id, record.corpus, record.key, caveats]);
      expect(held, remedy).toEqual(planned);
    });

    it.skipIf(isSynthetic(evidence) || !cells.some(({ subjects }) => subjects))(
      "have their predictions stored, so that no number waits for training",
      () => {
        const subjects = exhibits.flatMap(
          ({ id, findings }) => findCell(notebook, id).subjects?.(setup, findings) ?? [],
        );
        const results = unpackResults(readFileSync(`snapshots/${predictionsFile(evidence)}`));
        expect(Object.keys(results), remedy).toEqual(modelJobs(subjects).map(({ key }) => key));
      },
    );

    it("take the times that are stored for a typical laptop", async () => {
      const estimate = (planned) =>
        estimateCells(cells, planned, { device: typicalDevice(4) }).map((seconds) => Math.round(seconds + PREPARING));
      // A page starts with the default encoder.
      const inputs = { corpora, vectors: {} };
      const paper = evidence.encoder ? await prepare(inputs, "paper") : setup;
      const estimates = { quick: estimate(await prepare(inputs, "quick")), paper: estimate(paper) };
      await expect(`${JSON.stringify(estimates)}\n`).toMatchFileSnapshot(
        `../../snapshots/estimates/${evidence.snapshot}`,
      );
    });
  });

  it("is drawn with its source in every medium, and with no NaN", () => {
    const names = dataNames([evidence], Object.fromEntries(evidence.corpora.map((each) => [each.role, each])));
    for (const exhibit of exhibits) {
      const presentation = new Presentation(notebook, { ...exhibit, ...names }, true);
      const { source, output, full, notes } = presentation.html();
      for (const text of [
        source + output + full + notes,
        ...["csv", "svg", "tex", "md"].map((format) => exported(presentation, format)),
      ]) {
        expect(text).toContain(`Precomputed on ${evidence.name}, full size`);
        expect(text).toContain(isSynthetic(evidence) ? "Synthetic data show" : "Credit for");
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
  const tables = exhibits.map((exhibit) => exported(new Presentation(NOTEBOOKS[study], exhibit, false), "md"));
  expect([version, tables.length]).toEqual([1, 6]);
  expect(tables[0]).toContain("| Reports | 12 |");
});
