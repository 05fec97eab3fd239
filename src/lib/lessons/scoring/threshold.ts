import { sum } from "../../core/math.ts";
import { counted, percent } from "../../core/wording.ts";
import { tag } from "../../pipeline/tag.ts";
import { countLeaks, identifyingTokens } from "../../scoring/leaks.ts";
import { overlaps } from "../../text/spans.ts";
import { bars } from "../markup.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { trainedCrf } from "../whole-crf.ts";
import { type WidgetMaker, widget } from "../widget.ts";

const TRAINING = 40;
const THRESHOLDS = [1, 0.3, 0.1, 0.03, 0.01, 0.003, 0.001];

export const thresholdWidget: WidgetMaker = ({ source, others }) =>
  widget({
    title: "Make a de-identifier more suspicious",
    hint: `A real model, trained on ${TRAINING} reports, blacks out ${others}. Move the slider to remove tokens that it only suspects as well.`,
    source,
    need: "identifiers",
    start: { suspicion: 0 },
    waitsFor: "Train the model",
    controls: [{ kind: "slider", name: "suspicion", label: "Suspicion", min: 0, max: THRESHOLDS.length - 1 }],
    async show({ suspicion }, course) {
      const { train, test } = partsOf(course);
      const reports = reportsAt(course, test);
      const model = await course.once("de-identifier", () => {
        course.report({ doing: "Training" });
        return trainedCrf(reportsAt(course, train.slice(0, TRAINING)));
      });
      const least = THRESHOLDS[suspicion];
      const removed = await tag(model, reports, { threshold: least });
      const leaks = countLeaks(reports.map(identifyingTokens), removed);
      const harmless = reports.map(({ sentences, spans }) =>
        sentences.flat().filter((token) => !spans.some((span) => overlaps(span, token))),
      );
      const lost = sum(
        harmless.map((tokens, i) => tokens.filter((token) => removed[i].some((span) => overlaps(span, token))).length),
      );
      const rule = suspicion
        ? `Any token with a chance of ${percent(least)} or more of being an identifier is removed too.`
        : "Only the model's best guesses are removed.";
      const shares = {
        "Identifying tokens removed": leaks.coveredTokens / leaks.tokens,
        "Reports with something left": leaks.leakingDocuments / leaks.documents,
        "Harmless tokens removed": lost / harmless.flat().length,
      };
      return {
        html: bars(`On ${reports.length} unseen reports`, Object.keys(shares), Object.values(shares), percent),
        reading: `${rule} That leaves ${counted(leaks.tokens - leaks.coveredTokens, "identifying token")} in ${counted(leaks.leakingDocuments, "report")}, and costs ${counted(lost, "harmless token")}.`,
      };
    },
  });
