import { decimal, thousands } from "../../core/wording.ts";
import type { SiteFindings } from "../../studies/portability/corpus-table.ts";
import { ROLES, type SiteRole } from "../../studies/portability/models.ts";
import { PUBLISHED_CORPORA, PUBLISHED_ENTITIES, PUBLISHED_SIMILARITY } from "../../studies/portability/published.ts";
import { dotPlot } from "../dots.ts";
import type { DotRow } from "../dots-chart.ts";
import {
  type CellRow,
  type Context,
  type Figure,
  figure,
  heading,
  papersTable,
  spanning,
  type Table,
  type TableCell,
  table,
  type View,
} from "../view.ts";
import { PLAIN } from "./marks.ts";
import { labelName, siteNames, twoDecimals } from "./names.ts";

/** One pair of corpora: ours, or the paper's. */
interface Sites extends Pick<SiteFindings, "entities" | "similarity"> {
  names: string[];
  rows: Omit<SiteFindings["rows"][number], "site">[];
  published?: boolean;
}

const PUBLISHED: Sites = {
  names: ["UMN", "Mayo"],
  rows: PUBLISHED_CORPORA,
  entities: PUBLISHED_ENTITIES,
  similarity: [PUBLISHED_SIMILARITY],
  published: true,
};

const SIZES: [string, (site: Sites["rows"][number]) => string][] = [
  ["Documents", (site) => thousands(site.documents)],
  ["Sentences", (site) => thousands(site.sentences)],
  ["Tokens", (site) => thousands(site.tokens)],
  ["Unique tokens", (site) => thousands(site.unique_tokens)],
  ["Tokens per sentence", (site) => decimal(site.tokens_per_sentence, 1)],
  ["Kappa", (site) => decimal(site.kappa, 2)],
];

function pairsTable(ourName: string, pairs: Sites[]): Table {
  const line = (name: string, cells: (sites: Sites) => CellRow): TableCell[] => [
    heading(name),
    ...pairs.flatMap((sites) =>
      cells(sites).map((cell) => ({
        ...(typeof cell === "string" ? { text: cell } : cell),
        ...(sites.published && { published: true, drill: undefined }),
      })),
    ),
  ];
  const mentions = (role: SiteRole, label: string, all: number, unique: number): TableCell => ({
    text: thousands(all),
    aside: `(${thousands(unique)})`,
    drill: { of: [role], label },
  });
  const head = [
    ["", ...pairs.map(({ published }) => spanning(published ? "Published" : ourName, 3, published))],
    line("", ({ names }) => [...names, "Similarity"]),
  ];
  const sizes = SIZES.map(([name, format]) =>
    line(name, ({ rows }) => [
      ...rows.map((row, i) => ({ text: format(row), drill: name === "Documents" ? { of: [ROLES[i]] } : undefined })),
      "",
    ]),
  );
  const labels = pairs[0].entities.map(({ label }, i) =>
    line(labelName(label), ({ entities: { [i]: row } }) => [
      mentions("source", label, row.source_mentions, row.source_unique),
      mentions("target", label, row.target_mentions, row.target_unique),
      { text: decimal(row.similarity), drill: { of: ["target"], against: ["source"], label } },
    ]),
  );
  return table("", head, sizes, labels, [
    line("Mean over labels", ({ similarity }) => ["", "", decimal(similarity[0].label_mean)]),
    line("Whole text", ({ similarity }) => ["", "", decimal(similarity[0].whole_text)]),
  ]);
}

function similarityFigure(ours: Sites): Figure {
  const rowsOf = (group: string, { similarity: [overall], published }: Sites): DotRow[] => [
    { group, published, name: "Whole text", dots: [{ value: overall.whole_text }] },
    { group, published, name: "Entities", dots: [{ value: overall.label_mean }] },
  ];
  const sizes = ours.rows.map(({ documents }) => thousands(documents)).join(" and ");
  const rows = [...rowsOf(`Here: ${sizes} documents`, ours), ...rowsOf("The paper's two hospitals", PUBLISHED)];
  const scale = { reference: 0, also: [1], format: twoDecimals };
  return figure("", dotPlot({ title: "Similarity of the two sites' words", rows, marks: [PLAIN], ...scale }));
}

export function siteTableView(findings: SiteFindings, context: Context): View {
  const { source, target } = siteNames(context);
  const ours = { ...findings, names: [source, target] };
  const shown = (): Table =>
    context.synthetic ? pairsTable("Synthetic", [ours, PUBLISHED]) : pairsTable("Here", [ours]);
  return {
    opening: findings.similarity.length ? [[similarityFigure(ours)]] : undefined,
    lines: findings.rows.length ? [[shown()]] : [],
    folded: papersTable(context.synthetic, [[pairsTable("", [PUBLISHED])]]),
    remarks: [
      "For each label: mentions, with unique terms (case and white space folded) in brackets. Similarity is the cosine " +
        "of the sites' mean TF-IDF vectors, which give less weight to words that are in most documents. A label's " +
        "is over the tokens inside its entities, and the picture shows the mean over labels.",
      context.synthetic
        ? "Kappa is between the generated labels and a simulated second annotator. The generator was calibrated to the published columns."
        : "Kappa needs a second set of annotations, so it is N/A.",
      "The paper's table gives Mayo 200 documents, and its text 161.",
    ],
  };
}
