import jStat from "jstat";
import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { sum } from "../../../src/lib/core/math.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { BACKENDS, largestGap } from "../../support/backends.ts";

const LENGTHS = [2, 4, 1, 2];
const TAGS = Int32Array.of(0, 2, 1, 1, 4, 3, 2, 0, 4);

function matrix(rows, columns, seed = 0, scale = 0.6) {
  const random = new Random(rows, columns, seed);
  return { rows, columns, values: new Float32Array(rows * columns).map(() => scale * random.normal()) };
}

const lstm = (way) => (ops, x, input, recurrent, bias) => ops.lstm(x, LENGTHS, { input, recurrent, bias }, way);
const LSTM_INPUTS = [matrix(9, 3), matrix(3, 16), matrix(4, 16), matrix(1, 16)];
const attention = (rate) => (ops, q, k, v) => ops.attention(q, k, v, { lengths: [1, 6, 2], heads: 2, rate, seed: 5 });
const ATTENTION_INPUTS = range(3).map((seed) => matrix(9, 10, seed));
const OPERATIONS = [
  ["gather", [matrix(4, 5)], (ops, table) => ops.gather(table, Int32Array.of(3, 0, 3, 1))],
  ["linear", [matrix(6, 5), matrix(5, 9), matrix(1, 9)], (ops, ...inputs) => ops.linear(...inputs)],
  ["concat", [matrix(3, 5), matrix(3, 6)], (ops, left, right) => ops.concat(left, right)],
  ["a tensor used twice", [matrix(3, 2)], (ops, x) => ops.concat(x, x)],
  ["dropout", [matrix(5, 7)], (ops, x) => ops.dropout(x, 0.4, 7)],
  ["a forward LSTM", LSTM_INPUTS, lstm("forward")],
  ["a backward LSTM", LSTM_INPUTS, lstm("backward")],
  ["the CRF loss", [matrix(9, 5), matrix(7, 5)], (ops, ...inputs) => ops.crfLoss(...inputs, LENGTHS, TAGS)],
  ["project", [matrix(6, 5), matrix(9, 5), matrix(1, 9)], (ops, ...inputs) => ops.project(...inputs)],
  ["add", [matrix(3, 5), matrix(3, 5, 1)], (ops, ...inputs) => ops.add(...inputs)],
  ["layer norm", [matrix(3, 8), matrix(1, 8), matrix(1, 8, 1)], (ops, ...inputs) => ops.layerNorm(...inputs, 0.01)],
  ["GELU", [matrix(5, 7, 0, 2)], (ops, x) => ops.gelu(x)],
  ["attention", ATTENTION_INPUTS, attention(0)],
  ["attention with dropout", ATTENTION_INPUTS, attention(0.3)],
  ["cross-entropy", [matrix(9, 5)], (ops, logits) => ops.crossEntropy(logits, TAGS)],
];

describe.each(BACKENDS)("%s", (name, create) => {
  it("is the back end that was asked for", () => {
    expect(create().name).toBe(name);
  });

  it.each(OPERATIONS)("has the gradient that finite differences give for %s", (_, inputs, operation) => {
    const backend = create();
    const constant = (values) => backend.parameter(values);
    // Random weights on the result's rows and columns, so that a misplaced gradient cannot go unseen
    const run = (matrices) => {
      const parameters = matrices.map(constant);
      const loss = backend.differentiate(() => {
        const y = operation(backend, ...parameters);
        const mixed = backend.linear(y, constant(matrix(y.columns, 1, 1)), constant(matrix(1, 1)));
        const rows = range(y.rows).flatMap((row) => range(row + 1).map(() => row));
        return backend.gather(mixed, Int32Array.from(rows));
      });
      return { loss, parameters };
    };
    const step = 1 / 64;
    for (const [which, parameter] of run(inputs).parameters.entries()) {
      const { values } = inputs[which];
      const moved = (at, by) => run(inputs.with(which, { ...inputs[which], values: values.with(at, values[at] + by) }));
      const slopes = values.map((_, at) => (moved(at, step).loss - moved(at, -step).loss) / (2 * step));
      expect(Math.max(...slopes.map(Math.abs))).toBeGreaterThan(0.005);
      expect(largestGap(backend.readGradient(parameter).values, slopes)).toBeLessThan(1e-4);
    }
  });

  it.each([1, 6])("agrees with all paths on the CRF's loss and best path, with scores of size %d", (scale) => {
    const backend = create();
    const [emissions, transitions] = [matrix(9, 5, 2, scale), matrix(7, 5, 2, scale / 2)];
    const tensors = [backend.parameter(emissions), backend.parameter(transitions)] as const;
    const losses = backend.read(backend.crfLoss(...tensors, LENGTHS, TAGS)).values;
    const best = backend.viterbi(...tensors, LENGTHS);
    for (const [index, length] of LENGTHS.entries()) {
      const start = sum(LENGTHS.slice(0, index));
      const score = (path) =>
        sum(
          path.map(
            (tag, t) => emissions.values[5 * (start + t) + tag] + transitions.values[5 * (path[t - 1] ?? 5) + tag],
          ),
        ) + transitions.values[30 + path.at(-1)];
      const paths = range(5 ** length).map((n) => range(length).map((t) => Math.floor(n / 5 ** t) % 5));
      const logTotal = Math.log(sum(paths.map((path) => Math.exp(score(path)))));
      expect(losses[index]).toBeCloseTo(logTotal - score([...TAGS.subarray(start, start + length)]), 4);
      expect([...best.subarray(start, start + length)]).toEqual(paths.sort((a, b) => score(b) - score(a))[0]);
    }
  });

  it.each([
    [1, 1, 1],
    [7, 13, 10],
    [262, 391, 19],
  ])("projects %d rows from %d to %d columns as plain loops do", (rows, inputs, outputs) => {
    const backend = create();
    const [x, weights, bias] = [matrix(rows, inputs), matrix(outputs, inputs, 1), matrix(1, outputs, 2)];
    const y = backend.read(backend.project(...[x, weights, bias].map((values) => backend.parameter(values))));
    const expected = range(rows).flatMap((i) =>
      range(outputs).map(
        (j) =>
          bias.values[j] + sum(range(inputs).map((p) => x.values[i * inputs + p] * weights.values[j * inputs + p])),
      ),
    );
    expect(largestGap(y.values, expected)).toBeLessThan(1e-4);
  });

  it("computes GELU from the normal distribution, far into both tails", () => {
    const backend = create();
    const values = Float32Array.from(range(161), (i) => (i - 80) / 8);
    const y = backend.read(backend.gelu(backend.parameter({ rows: 1, columns: 161, values })));
    expect(
      largestGap(
        y.values,
        [...values].map((x) => x * jStat.normal.cdf(x, 0, 1)),
      ),
    ).toBeLessThan(1e-6);
  });

  it("drops the stated share of values, and keeps the mean", () => {
    const backend = create();
    const ones = backend.parameter({ rows: 200, columns: 50, values: new Float32Array(10000).fill(1) });
    const [first, second] = [1, 99999].map((seed) => backend.read(backend.dropout(ones, 0.25, seed)).values);
    expect(Math.abs(first.filter((value) => value === 0).length / 10000 - 0.25)).toBeLessThan(0.02);
    expect(Math.abs(sum(first) / 10000 - 1)).toBeLessThan(0.03);
    expect(first).not.toEqual(second);
  });

  it("moves only the rows that were read, and does not grow", () => {
    const backend = create();
    const table = backend.parameter(matrix(3, 4), { sparse: true });
    const optimiser = backend.adam([table], 1);
    const train = (row) => {
      backend.differentiate(() => backend.gather(table, new Int32Array(500).fill(row)));
      optimiser.step(0.01);
      return { values: backend.read(table).values, bytes: backend.bytes() };
    };
    const before = train(0);
    const after = range(200).map(() => train(2))[199];
    expect(after.values.subarray(0, 8)).toEqual(before.values.subarray(0, 8));
    expect(after.values[8]).toBeLessThan(before.values[8] - 1);
    expect(after.bytes).toBe(before.bytes);
  });

  it("frees what a pass without gradients took, so that tagging a large corpus needs no more memory", () => {
    const backend = create();
    const table = backend.parameter(matrix(3, 64));
    const rows = () => backend.gather(table, new Int32Array(500));
    const tag = () => {
      backend.compute(() => backend.concat(rows(), rows()));
      return backend.bytes();
    };
    const first = tag();
    expect(range(100).map(tag)[99]).toBe(first);
  });

  it("lets fading moments reach zero without turning denormal", () => {
    const backend = create();
    const weights = backend.parameter(matrix(1, 4));
    const optimiser = backend.adam([weights], 1);
    backend.differentiate(() => weights);
    for (let step = 0; step < 1000; step++) optimiser.step(0.01);
    const settled = backend.read(weights).values;
    // So large a rate would show the smallest mean that was left.
    optimiser.step(1e38);
    expect(backend.read(weights).values).toEqual(settled);
  });

  it("refuses shapes and ids that would reach outside a tensor", () => {
    const backend = create();
    const x = backend.parameter(matrix(3, 4));
    expect(() => backend.linear(x, x, x)).toThrow(RangeError);
    expect(() => backend.gather(x, Int32Array.of(3))).toThrow(RangeError);
    expect(() => backend.viterbi(x, backend.parameter(matrix(6, 4)), [2, 2])).toThrow(RangeError);
  });
});
