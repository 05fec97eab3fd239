import { distinct } from "../../core/collections.ts";
import { counted } from "../../core/wording.ts";
import { BAND_GROUPS } from "../bands.ts";
import { type BudgetFindings, budgetPoints, trialsAt } from "../portability/budget.ts";
import type { CoverageFindings } from "../portability/coverage.ts";
import { gainVariants } from "../portability/discussion.ts";
import { divergenceLevels } from "../portability/divergence.ts";
import {
  ARCHITECTURES,
  FAMILY_TRAITS,
  hasLocal,
  MODEL_FAMILIES,
  type ModelFamily,
  ROLES,
  STRATEGIES,
  type Strategy,
  TEST_SETS,
  type TestSet,
  VARIANTS,
  variantDetail,
  variantsOf,
} from "../portability/models.ts";
import { permutedLabels } from "../portability/robustness.ts";
import type { PortabilitySetup } from "../portability/setup.ts";
import { trial } from "../portability/trials.ts";
import { familyParts, runName, taggedPart, trialPart } from "./runs.ts";
import { corpusSubject, type Subject, type SubjectKey, type SubjectPart } from "./subject.ts";

function where({ sites }: PortabilitySetup, set: TestSet): string {
  if (set === "permuted") return "on the permuted set";
  const { letter } = sites[set].corpus;
  return letter ? `at site ${letter}` : `at the ${set}`;
}

function overRuns(
  setup: PortabilitySetup,
  of: SubjectKey,
  name: string,
  family: ModelFamily,
  parts: SubjectPart[],
): Subject {
  const { labels, settings } = setup;
  const kind = { unit: "run", isPooled: false, isNeural: FAMILY_TRAITS[family].isNeural };
  return { ...kind, of, name, labels, rules: ["strict", settings.lenient], parts };
}

/** `[family, strategy, set]` */
function familySubject(setup: PortabilitySetup, family: ModelFamily, strategy: Strategy, set: TestSet): Subject {
  const name = `${MODEL_FAMILIES[family]}, ${strategy}, ${where(setup, set)}`;
  return overRuns(setup, [family, strategy, set], name, family, familyParts(setup, family, strategy, set));
}

function withPermutedLabels(setup: PortabilitySetup, subject: Subject): Subject {
  return { ...subject, labels: permutedLabels(setup).map((label) => setup.labels[label]) };
}

/** Table 1: `[role]`. */
export function siteSubjects(setup: PortabilitySetup): Subject[] {
  return ROLES.map((role) =>
    corpusSubject([role], `The documents ${where(setup, role)}`, setup.labels, [[role, setup.sites[role].documents]]),
  );
}

/** Tables 2 and 3: `[variant, strategy]`. Each offers the other's models to compare with. */
export function transferSubjects(setup: PortabilitySetup): Subject[] {
  return variantsOf(setup.families, setup.settings).flatMap((variant) =>
    STRATEGIES.filter((strategy) => strategy !== "local" || hasLocal(variant, setup.settings)).map((strategy) => {
      const { name, family } = VARIANTS[variant];
      const parts = setup.runs.map((run) => trialPart(trial(setup, run, variant, strategy), "target"));
      return overRuns(setup, [variant, strategy], `${name}, ${strategy}, ${where(setup, "target")}`, family, parts);
    }),
  );
}

/** Table 4, in which every score leaves out the labels that could not be permuted. */
export function permutationSubjects(setup: PortabilitySetup): Subject[] {
  return setup.families
    .flatMap((family) => [
      familySubject(setup, family, "direct", "permuted"),
      familySubject(setup, family, "direct", "source"),
      familySubject(setup, family, "refined", "target"),
    ])
    .map((subject) => withPermutedLabels(setup, subject));
}

/** Figure 2. */
export function testSetSubjects(setup: PortabilitySetup): Subject[] {
  return setup.families
    .flatMap((family) =>
      TEST_SETS.map((set) => {
        const subject = familySubject(setup, family, "direct", set);
        return set === "permuted" ? withPermutedLabels(setup, subject) : subject;
      }),
    )
    .filter(({ labels }) => labels.length);
}

/** Figure 3: `[family, band]`. */
export function coverageSubjects(setup: PortabilitySetup, { rows }: CoverageFindings): Subject[] {
  return setup.families.flatMap((family) => {
    const whole = familySubject(setup, family, "direct", setup.settings.ecrTest);
    return distinct(rows.map(({ group }) => group)).map((band) => ({
      ...whole,
      of: [family, band],
      name: `${whole.name}, ECR ${band}`,
      rules: ["strict"],
      coverage: BAND_GROUPS[band],
    }));
  });
}

/** The Discussion: the sites, the families, and `[architecture, strategy]` for the variants that a gain averages. */
export function discussionSubjects(setup: PortabilitySetup): Subject[] {
  const gains = gainVariants(setup).flatMap(([architecture, own]) =>
    (["refined", "direct"] as const).map((strategy) => {
      const parts = own.flatMap((id) =>
        setup.runs.map((run) => ({
          ...trialPart(trial(setup, run, id, strategy), "target"),
          name: `${runName(run)}, ${variantDetail(id)}`,
        })),
      );
      const name = `${ARCHITECTURES[architecture]}, ${strategy}, each variant`;
      return overRuns(setup, [architecture, strategy], name, VARIANTS[own[0]].family, parts);
    }),
  );
  const families = setup.families.flatMap((family) => [
    familySubject(setup, family, "direct", "source"),
    ...STRATEGIES.map((strategy) => familySubject(setup, family, strategy, "target")),
  ]);
  return [...families, ...gains, ...siteSubjects(setup)];
}

/** The budget curve: `[variant, strategy, documents]`. */
export function budgetSubjects(setup: PortabilitySetup, { rows }: BudgetFindings): Subject[] {
  const points = budgetPoints(setup);
  return rows.map(({ model, strategy, documents }) => {
    const parts = trialsAt(points, model, strategy, documents).map((each) => trialPart(each, "target"));
    const { name, family } = VARIANTS[model];
    const title = `${name}, ${strategy}${documents ? ` on ${counted(documents, "document")}` : ""}`;
    return overRuns(setup, [model, strategy, documents], title, family, parts);
  });
}

/** The divergence curve: `[divergence, role]`. */
export function divergenceSubjects(setup: PortabilitySetup): Subject[] {
  const { name, family } = VARIANTS[setup.settings.curveModel];
  return divergenceLevels(setup).flatMap(({ divergence, trials }) =>
    ROLES.map((role, site) => {
      const parts = trials.map(({ run, tests }) => {
        const both = tests.map(({ predictions }) => predictions);
        return taggedPart(runName(run), both[site], both);
      });
      const title = `${name}, direct, ${where(setup, role)}, divergence ${divergence}`;
      return overRuns(setup, [divergence, role], title, family, parts);
    }),
  );
}
