// Sentences of the two generated hospitals, with what their CRFs mark in them.
import { ONCOLOGY_LABELS } from "../../../synthetic-data/oncology/index.ts";
import { groupBy } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import type { Course } from "../lessons/course.ts";
import { directOf, siteOf } from "../lessons/hospitals/sites.ts";
import { excerpt, extentOf, goldOf } from "../lessons/reports.ts";
import { trainedCrf } from "../lessons/whole-crf.ts";
import { tag } from "../pipeline/tag.ts";
import { microScores } from "../scoring/counts.ts";
import { permutationPools, permute } from "../studies/portability/permutation.ts";
import { sentencesOf } from "../text/sentences.ts";
import { longestSpans, overlaps, type Span } from "../text/spans.ts";

export const REFINING_NOTES = 8;
const SHOWN = 5;
/** In characters: enough to give a context, and no more than a line. */
const LENGTH = { least: 30, most: 58 };

export interface TaggedSentence {
  text: string;
  gold: Span[];
  /** By each model. */
  found: Span[][];
}

export interface ModelContrast {
  /** Those of B's test notes. */
  sentences: number;
  /** On which the direct and the refined model differ. */
  differing: number;
  /** How many of those each model gets wholly right. */
  right: [direct: number, refined: number];
  /** Short ones with two entities, or else one, at random. Each outcome has its true share, and the commonest is first. */
  shown: TaggedSentence[];
}

export interface EntitySwaps {
  /** The direct model's strict recall on A's test notes. */
  recall: [written: number | null, swapped: number | null];
  /** Short sentences whose one entity the model finds as it is written, at random, and no two with one label. */
  shown: [written: TaggedSentence, swapped: TaggedSentence][];
}

const fits = ({ text }: TaggedSentence): boolean => text.length >= LENGTH.least && text.length <= LENGTH.most;
const keyOf = (spans: Span[]): string => spans.map(({ start, end, label }) => [start, end, label]).join();
const isRight = ({ gold, found }: TaggedSentence, model: number): boolean => keyOf(found[model]) === keyOf(gold);

/** Each sentence of a note that was tagged whole, and the positions of the note's entities that reach into it. */
function sentencesIn(note: Document, found: Span[][]): (TaggedSentence & { entities: number[] })[] {
  const gold = longestSpans(note.spans);
  return sentencesOf(note).map((tokens) => {
    const [own, ...others] = [gold, ...found].map((spans) => excerpt({ ...note, spans }, [tokens]));
    const entities = gold.flatMap((span, i) => (overlaps(span, extentOf(tokens)) ? i : []));
    return { text: own.text, gold: own.spans, found: others.map(({ spans }) => spans), entities };
  });
}

export async function contrastModels(course: Course): Promise<ModelContrast> {
  const { train, test } = siteOf(course, "B");
  const direct = await directOf(course);
  const refined = await trainedCrf(train.slice(0, REFINING_NOTES), direct);
  const tagged = [await tag(direct, test), await tag(refined, test)];
  const all = test.flatMap((note, i) => sentencesIn(note, [tagged[0][i], tagged[1][i]]));
  const differing = all.filter(({ found }) => keyOf(found[0]) !== keyOf(found[1]));
  const right = [0, 1].map((model) => differing.filter((each) => isRight(each, model)));
  const outcomes = [...right, differing.filter((each) => !isRight(each, 0) && !isRight(each, 1))];
  const draw = (alike: TaggedSentence[]): TaggedSentence[] => {
    const short = course.random("contrast").shuffled(alike.filter(fits));
    const ordered = [2, 1].flatMap((entities) => short.filter(({ gold }) => gold.length === entities));
    return ordered.slice(0, Math.round((SHOWN * alike.length) / differing.length));
  };
  return {
    sentences: all.length,
    differing: differing.length,
    right: [right[0].length, right[1].length],
    shown: outcomes.sort((a, b) => b.length - a.length).flatMap(draw),
  };
}

export async function swapEntities(course: Course): Promise<EntitySwaps> {
  const [a, model, random] = [siteOf(course, "A"), await directOf(course), course.random("swap")];
  const pools = permutationPools(a.documents, siteOf(course, "B"), ONCOLOGY_LABELS);
  const notes = [a.test, a.test.map((note) => permute(note, pools, random))];
  const tagged = [await tag(model, notes[0]), await tag(model, notes[1])];
  const pairs = a.test.flatMap((_, i) => {
    const [written, swapped] = notes.map((side, k) =>
      sentencesIn(side[i], [tagged[k][i]]).filter(({ gold, entities }) => gold.length === 1 && entities.length === 1),
    );
    return written
      .filter((each) => fits(each) && isRight(each, 0))
      .flatMap((before): EntitySwaps["shown"] => {
        const after = swapped.find(({ entities }) => entities[0] === before.entities[0]);
        return after && after.text !== before.text ? [[before, after]] : [];
      });
  });
  const recallOn = (side: number): number | null => microScores(goldOf(notes[side]), tagged[side]).recall;
  const byLabel = groupBy(random.shuffled(pairs), ([{ gold }]) => gold[0].label);
  return { recall: [recallOn(0), recallOn(1)], shown: Array.from(byLabel.values(), ([first]) => first) };
}
