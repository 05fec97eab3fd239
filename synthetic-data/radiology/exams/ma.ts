import { dayOf } from "../../identity/dates.ts";
import type { Dictation, Exam, Visit } from "../dictation.ts";
import { drawSide } from "../patient.ts";
import { month } from "../slots.ts";
import { incidental } from "./organs.ts";

const DENSITIES = [
  "[there are scattered areas of fibroglandular density|the breasts contain scattered fibroglandular tissue]",
  "the [breasts are|breast tissue is] heterogeneously dense[|, which may obscure small masses]",
  "the [breasts are|breast tissue is] [almost entirely|predominantly] fatty",
  "the [breasts are|breast tissue is] extremely dense[|, which lowers the sensitivity of mammography]",
];
const CATEGORIES = ["incomplete", "negative", "benign", "probably benign", "suspicious"];
const QUADRANT = ["upper outer", "upper inner", "lower outer", "lower inner"];
const BY = "[| by {technologist}, RT(R)(M)| at {site}]";

function open(d: Dictation): void {
  d.view("mammogram");
  if (!d.prior && d.patient.outsideMammogram)
    d.cite({ day: d.patient.outsideMammogram, name: "mammogram", outside: true });
  d.find("Findings", DENSITIES[[0, 0, 0, 0, 1, 1, 1, 1, 2, 3][d.patient.salt % 10]]);
}

function assess(d: Dictation, category: number): void {
  const advice = [
    "diagnostic mammogram[| with spot compression views] and possible ultrasound. The patient will be contacted[| by {staff}, RN| by {site}] to schedule",
    "[routine|annual] screening [mammography |]in [one year|12 months|{next}]",
    "[routine|annual] screening [mammography |]in [one year|12 months|{next}]",
    "[short interval|six month] follow-up[|, due in {half}]",
    "ultrasound-guided core biopsy, [scheduled for {soon}|to be arranged by {staff}, RN]",
  ][category];
  d.sections.set(
    "Assessment",
    `${d.say("[BI-RADS|BI-RADS category|ACR BI-RADS]")} ${category}, ${CATEGORIES[category]}`,
  );
  d.sections.set("Recommendation", d.say(advice, { next: month(d, d.day + 365), half: month(d, d.day + 183) }));
  d.sections.set(
    "Notification",
    d.say(
      "[a [result|lay] letter [will be|was] [sent|mailed] to [the patient|{patientSpoken}][| at {homeAddress}| in {homeTown}]|results were [given to|discussed with] {patientSpoken} [before she left|on {today}]]",
    ),
  );
}

function due({ chart, day }: Visit): boolean {
  return !chart.recall && day - (chart.studies.get("mammogram")?.day ?? -Infinity) > 330;
}

function screening(title: string, technique: string, weight: number): Exam {
  return {
    title,
    reason: "[routine screening|annual screening|asymptomatic, for screening|screening, no breast complaints]",
    technique: `${technique} were obtained${BY}[|. Computer-aided detection was used]`,
    weight: (visit) => (due(visit) ? weight : 0),
    dictate(d) {
      open(d);
      const benign = incidental(d, "breast");
      if (d.chart.port)
        d.find("Findings", "a port [overlies|partly obscures] the upper {s} chest", { s: d.chart.port.side });
      if (d.random.chance(0.12)) {
        d.chart.recall = drawSide(d.random);
        const values = { s: d.chart.recall, quadrant: QUADRANT[d.patient.salt % 4] };
        d.find(
          "Findings",
          "there is a [focal asymmetry|possible mass] in the {quadrant} {s} breast, {3-9} cm from the nipple. The other breast has no suspicious finding",
          values,
        );
        d.conclude(
          "[indeterminate|incompletely evaluated] finding in the {s} breast, for which additional imaging is needed",
          values,
        );
        assess(d, 0);
        return;
      }
      d.deny(
        "Findings",
        "[suspicious|dominant|spiculated] mass",
        "architectural distortion",
        "suspicious [calcification|microcalcification]",
        "[skin thickening|nipple retraction]",
      );
      d.conclude(
        "no [mammographic |specific mammographic |]evidence of [malignancy|breast cancer][| in either breast]",
      );
      assess(d, benign ? 2 : 1);
    },
  };
}

export const MA: Exam[] = [
  screening(
    "[Bilateral screening mammogram|MA digital screening, bilateral]",
    "[bilateral |]digital [CC and MLO|craniocaudal and mediolateral oblique] views",
    45,
  ),
  {
    ...screening(
      "[Screening mammogram with tomosynthesis|Bilateral 3D screening mammography]",
      "bilateral CC and MLO views with tomosynthesis",
      0,
    ),
    // Tomosynthesis reached this health system in 2013.
    weight: (visit) => (due(visit) && visit.day > dayOf(2013, 1, 1) ? 45 : 0),
  },
  {
    title: "[Diagnostic mammogram and ultrasound, {s}|MA diagnostic {s} with targeted US]",
    reason: "{complaint}",
    technique: `[spot compression|magnification|rolled] and true lateral views of the {s} breast and targeted ultrasound images were obtained${BY}`,
    weight: () => 22,
    facts: (d) => {
      const s = d.chart.recall ?? drawSide(d.random);
      return {
        s,
        complaint: d.say(
          d.chart.recall
            ? "recalled from screening for a {s} breast finding"
            : "{s} breast [[lump|thickening][| felt by Dr. {clinician}]|[focal pain|tenderness][| for {2-8} weeks]]",
          { s },
        ),
      };
    },
    dictate(d) {
      open(d);
      d.chart.recall = undefined;
      const category = d.random.pick([1, 2, 2, 3, 4]);
      const quadrant = QUADRANT[d.patient.salt % 4];
      const values = { quadrant, size: d.random.between(5, 16) };
      const [found, meaning] = [
        [
          "only normal fibroglandular tissue is {seen} in the {quadrant} {s} breast, on mammography and ultrasound",
          "no suspicious finding in the {s} breast",
        ],
        [
          "a {size} mm circumscribed mass in the {quadrant} {s} breast is anechoic on ultrasound, with posterior enhancement",
          "benign simple cyst in the {s} breast",
        ],
        [
          "a {size} mm oval, parallel, circumscribed hypoechoic mass lies in the {quadrant} {s} breast",
          "probable fibroadenoma in the {s} breast",
        ],
        [
          "a {size} mm irregular hypoechoic mass with [angular|microlobulated|indistinct] margins lies in the {quadrant} {s} breast",
          "suspicious {size} mm {s} breast mass",
        ],
      ][category - 1];
      d.find("Findings", found, values);
      d.deny(
        "Findings",
        "[abnormal|enlarged] axillary [lymph |]node",
        "[pleomorphic|suspicious] calcification",
        "skin thickening",
      );
      d.conclude(meaning, values);
      d.urgent = category === 4;
      assess(d, category);
    },
  },
];
