import { EFFUSION_SIZES, effusionOn, illness, radiationEnd, sizeOf } from "../course.ts";
import type { Dictation } from "../dictation.ts";
import { date } from "../slots.ts";
import { noteSpread } from "./lesions.ts";

// Findings that radiographs, CT and PET of the chest share.

const CAVAL_TIPS = [
  "[at|near] the [cavoatrial junction|superior cavoatrial junction]",
  "in the [lower|distal] [SVC|superior vena cava]",
];
const STATIONS = ["subcarinal", "lower paratracheal", "precarinal", "prevascular"];
const LINES = "Lines and tubes";

export function cavalTip(d: Dictation): string {
  return d.say(CAVAL_TIPS[d.patient.salt % 2]);
}

export function devices(d: Dictation): void {
  const { chart, admission, day } = d;
  if (chart.port) {
    const values = { s: chart.port.side, tip: cavalTip(d), placed: date(d, chart.port.day) };
    d.find(
      LINES,
      "[a |the |]{s} [chest port|Port-A-Cath|IJ port|chest wall port catheter][| placed {placed}] [terminates|ends|has its tip] {tip}",
      values,
    );
  }
  if (chart.picc && day < chart.picc.day + 42)
    d.find(LINES, "[a |]{s} [PICC|upper extremity PICC|arm PICC line] [terminates|ends] {tip}", {
      s: chart.picc.side,
      tip: cavalTip(d),
    });
  if (chart.pleuralCatheter)
    d.find(LINES, "a {side} [tunneled pleural|PleurX] catheter [is in place|lies at the base|is directed posteriorly]");
  if (admission?.cause === "respiratory failure" && day < admission.to - 1) {
    d.find(
      LINES,
      "[the |an |][endotracheal tube|ET tube|ETT] [terminates|ends|tip is|tip lies] [approximately |about |]{3-5}.{0-9} cm above the carina",
    );
    d.find(
      LINES,
      "[an enteric|a Dobbhoff|the feeding|an orogastric] tube [courses below the diaphragm|passes into the stomach|extends below the field of view]",
    );
    d.conclude(
      "[support [devices|lines and tubes] [in satisfactory position|as described]|endotracheal tube in [good|appropriate] position]",
      {},
      2,
    );
  } else if (d.type === "XR" && d.random.chance(admission ? 0.3 : 0.1)) {
    d.find(
      LINES,
      "[artifact from {it}|{it} [overlying|projecting over|superimposed on] the [chest|thorax|apices|midline]]",
      { it: d.say(admission ? "{atBedside}" : "{worn}") },
    );
  }
}

/** Pneumonia, edema and radiation change. Returns whether the lungs have an acute finding. */
export function acuteLungs(d: Dictation): boolean {
  const { patient, day, prior } = d;
  if (day > radiationEnd(patient) + 60) {
    const phase = day > radiationEnd(patient) + 200 ? "[fibrosis|scarring and volume loss]" : "[pneumonitis|change]";
    d.find(
      "Lungs",
      `[geographic|sharply marginated|streaky] {side} [paramediastinal|perihilar] opacity [is consistent with|reflects|is in keeping with] [post-radiation|radiation] ${phase}`,
    );
  }
  const pneumonia = illness(patient, day, "pneumonia", "respiratory failure");
  if (pneumonia) {
    const course = !prior
      ? ""
      : prior.day < pneumonia.from
        ? "new "
        : day > pneumonia.from + 4
          ? "improving "
          : "persistent ";
    const values = { where: pneumonia.lobe, course };
    d.find(
      "Lungs",
      "[there is |]{course}[patchy |confluent |dense |ill-defined |][consolidation|airspace opacity|airspace disease|infiltrate] [in|within|involving] the {where}[| with air bronchograms]",
      values,
    );
    d.conclude(
      "{course}{where} [pneumonia|consolidation, [concerning for|compatible with|likely] [pneumonia|infection|pneumonia or aspiration]]",
      values,
      0,
    );
    d.urgent ||= course === "new " && d.random.chance(0.4);
    return true;
  }
  if (!illness(patient, day, "heart failure")) return false;
  d.find(
    "Lungs",
    "[there is |][pulmonary vascular congestion|vascular redistribution|indistinctness of the pulmonary vessels] with [Kerley B lines|interlobular septal thickening|bilateral perihilar haziness|diffuse interstitial prominence]",
  );
  d.conclude(
    "[[interstitial|pulmonary|mild pulmonary] edema|findings [of|suggesting] [congestive heart failure|volume overload|CHF]]",
    {},
    0,
  );
  return true;
}

export function pleura(d: Dictation): void {
  const { patient, chart, day, prior } = d;
  const now = effusionOn(patient, chart, day);
  if (!now) {
    d.deny("Pleura", "[pleural effusion|effusion|pleural fluid|sizable effusion]", "pneumothorax", "{absentInChest}");
    return;
  }
  const before = prior ? effusionOn(patient, chart, prior.day) : undefined;
  const course =
    before === undefined
      ? ""
      : before === 0
        ? "new"
        : before === now
          ? "[unchanged|similar|stable]"
          : before < now
            ? "[increased|worsened]"
            : "[decreased|improved]";
  const values = { amount: EFFUSION_SIZES[now], course: d.say(course) };
  d.find(
    "Pleura",
    `[there is a|a] {amount} {side}[|-sided] [pleural |]effusion [with [adjacent|associated|compressive|passive] atelectasis|${d.type === "XR" ? "blunting the costophrenic [angle|sulcus]" : "with [nodular|irregular] pleural thickening"}]${course && ", {course} [compared with|relative to] {before}"}`,
    values,
  );
  d.mention(
    "Pleura",
    "[no pneumothorax|no {otherSide} effusion or pneumothorax|the {otherSide} pleural space is clear]",
  );
  d.conclude(
    `{amount} {side} [pleural |]effusion${course && ", {course}"}${d.type === "XR" ? "" : "[|, presumably malignant]"}`,
    values,
  );
  if (d.type !== "XR") noteSpread(d, "pleura");
}

/** What a lesion of this size is called. */
export function primaryNoun(d: Dictation): string {
  return sizeOf(d.patient, "primary", d.day) > 30 ? "mass" : "nodule";
}

export function nodeStation(d: Dictation): string {
  return STATIONS[(d.patient.salt >>> 8) % STATIONS.length];
}
