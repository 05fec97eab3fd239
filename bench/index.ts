// npm run bench [-- NAME[:CORPUS]...]
const BENCHES: Record<string, (corpus?: string) => Promise<boolean>> = {
  train: async (corpus) => (await import("./train.ts")).benchTrain(corpus),
  crf: async (corpus) => (await import("./crf.ts")).benchCrf(corpus),
  tagging: async (corpus) => (await import("./tagging.ts")).benchTagging(corpus),
  recall: async () => (await import("./recall.ts")).benchRecall(),
  comparison: async () => (await import("./comparison.ts")).benchComparison(),
  deid: async (half) => (await import("./deid/index.ts")).benchDeid(half),
  variety: async () => (await import("./variety.ts")).benchVariety(),
  workers: async () => (await import("./workers.ts")).benchWorkers(),
  scale: async () => (await import("./scale.ts")).benchScale(),
  tables: async (format) => (await import("./tables.ts")).benchTables(format),
  phenotype: async () => (await import("./phenotype.ts")).benchPhenotype(),
  estimates: async () => (await import("./estimates.ts")).benchEstimates(),
  "first-result": async () => (await import("./first-result.ts")).benchFirstResult(),
  architectures: async (model) => (await import("./architectures.ts")).benchArchitectures(model),
  classifiers: async (model) => (await import("./classifiers.ts")).benchClassifiers(model),
  bilstm: async () => (await import("./bilstm.ts")).benchBilstm(),
  transformer: async (encoder) => (await import("./transformer.ts")).benchTransformer(encoder),
  gpu: async () => (await import("./gpu.ts")).benchGpu(),
};

for (const argument of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES)) {
  const [name, corpus] = argument.split(":");
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no benchmark "${name}". Choose from ${Object.keys(BENCHES).join(", ")}.`);
  if (await bench(corpus)) continue;
  console.error(`The ${name} benchmark missed its target.`);
  process.exitCode = 1;
}

export {};
