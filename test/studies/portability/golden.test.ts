// When a stage's output changes, its version has to change too, or caches would serve the old output.
import { expect, test } from "vitest";
import { portabilityNotebook } from "../../../src/lib/cells/portability/notebook.ts";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { withAncestors } from "../../../src/lib/core/jobs.ts";
import { PORTABILITY_STAGES } from "../../../src/lib/studies/portability/stages.ts";
import { runJobs, setupOf } from "./support.ts";

test("each stage gives its recorded output for its version", { timeout: 120_000 }, async () => {
  const sizes = { runs: 1, curveRuns: 1, characters: 1, pool: { A: 2, B: 4 }, divergences: [0] };
  const setup = await setupOf(undefined, undefined, {}, sizes);
  const all = withAncestors(portabilityNotebook.cells.flatMap(({ plan }) => plan(setup).jobs));
  const jobs = PORTABILITY_STAGES.map(({ name }) => all.find(({ stage }) => stage === name));
  const refined = all.find(({ stage, inputs }) => stage === "portability/crf" && inputs.from);
  const results = await runJobs([...jobs, refined]);
  const recorded = PORTABILITY_STAGES.map(({ name, version }, i) => {
    const result = results.get(jobs[i]);
    // Neural arithmetic may be fused on one device and not on another, so those weights are summed and rounded.
    const norm = ({ values }) => Math.hypot(...values).toPrecision(2);
    const neural = {
      "portability/bilstm": ({ model }) =>
        `${model.vocabulary.length} words, output weights of norm ${norm(model.weights.output)}`,
      "portability/adapt": ({ cuts, heldOut }) =>
        `${cuts.piecesTrained} pieces, held-out loss ${heldOut.after.toFixed(2)}`,
      "portability/adaptation-report": ({ heldOut, backend, ...rest }) => hashOf(rest),
      "portability/fine-tune": ({ model, cuts }) => `${hashOf(cuts)}, transitions of norm ${norm(model.transitions)}`,
      "portability/tag": ({ lengths, taggedBy }) => `${lengths.length} documents by ${taggedBy}`,
    };
    return [name, `${version.join()}: ${(neural[name] ?? hashOf)(result)}`];
  });
  expect({
    ...Object.fromEntries(recorded),
    "portability/crf, refined": hashOf(results.get(refined)),
  }).toMatchSnapshot();
});
