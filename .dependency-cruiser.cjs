/** A folder imports only from those before it. */
const ORDER = [
  "assembly",
  "src/lib/core",
  "src/lib/text",
  "src/lib/stats",
  "src/lib/corpus",
  "src/lib/scoring",
  "src/lib/features",
  "src/lib/models",
  "synthetic-data",
  "src/lib/datasets",
  "src/lib/redaction",
  "src/lib/phenotypes",
  "src/lib/pipeline",
  "src/lib/studies",
  "src/lib/runtime",
  "src/lib/views",
  "src/lib/cells",
  "src/lib/tools",
  "src/lib/lessons",
  "src/lib/demos",
  "src/platform",
  "src/workers",
  "src/components",
  "src/pages",
  "src/api",
  "src/cli",
];

const anyOf = (folders) => `^(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...ORDER.slice(0, -1).map((folder, position) => ({
      name: `order-of-${folder.split("/").at(-1)}`,
      severity: "error",
      from: { path: anyOf([folder]) },
      to: { path: anyOf(ORDER.slice(position + 1)) },
    })),
    { name: "unlisted-folder", severity: "error", from: { path: "^src/", pathNot: anyOf(ORDER) }, to: {} },
    {
      name: "node-outside-its-platform",
      severity: "error",
      from: { pathNot: "^src/(api|cli|platform/node)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "cycle",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
