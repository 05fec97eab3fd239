import { admissionOn, effusionOn, has, sizeOf } from "../course.ts";
import type { Dictation, Exam, Visit } from "../dictation.ts";
import { date } from "../slots.ts";
import { cavalTip, primaryNoun } from "./chest.ts";
import { noteSpread, writtenSize } from "./lesions.ts";

const CONSENT =
  "[[written |]informed consent was obtained from [the patient|{patientSpoken}|{patientSpoken}, with {his} {relative} present,] after [discussion of|explaining] the risks, benefits and alternatives|the risks of [bleeding, infection and injury to nearby structures|the procedure] were explained to {patientSpoken}, who [gave written consent|agreed to proceed]]. A [time-out|preprocedure pause] [was performed|confirmed the patient and site][| at {examTime}| with {staff}, RN]";

interface Procedure extends Pick<Exam, "title" | "reason" | "weight" | "facts"> {
  /** The part of the body that is prepared. */
  field: string;
  sedated: boolean;
  fluoroscopy: boolean;
  steps: string[];
  result: string;
  /** What it leaves in the chart. */
  record?(dictation: Dictation): void;
}

function procedure({ field, sedated, fluoroscopy, steps, result, record, ...exam }: Procedure): Exam {
  return {
    ...exam,
    technique: CONSENT,
    dictate(d) {
      d.sections.set(
        "Operators",
        d.say("[Dr. {authorSpoken}|{author}][ (attending)|][|, assisted by Dr. {resident}| and {staff}, PA-C]"),
      );
      d.sections.set(
        "Anesthesia",
        d.say(
          sedated
            ? "[moderate|conscious] sedation with {1-4} mg [midazolam|Versed] and [50|75|100|150] mcg fentanyl for {20-55} minutes[|, monitored by {staff}, RN]"
            : "[local only, |]{5-12} mL of [1%|buffered] lidocaine",
        ),
      );
      if (fluoroscopy) d.sections.set("Fluoroscopy Time", d.say("{1-4}.{0-9} minutes[|, air kerma {4-40} mGy]"));
      d.sections.set("Complications", d.say("[none|none immediate|none, estimated blood loss under {2-10} mL]"));
      d.find(
        "Procedure",
        `the skin of the ${field} was [prepped and draped in [the usual |]sterile fashion|cleansed with [chlorhexidine|Betadine] and draped][|, and lidocaine was infiltrated]`,
      );
      for (const step of steps) d.find("Procedure", step);
      d.find(
        "Procedure",
        `[the patient|{patientSpoken}] tolerated the procedure well and [left the [suite|department] in stable condition|${d.admission ? "returned to the floor" : "was [discharged home|discharged to {homeTown} with family] after observation"}]`,
      );
      d.conclude(`[successful|uncomplicated|technically successful] ${result}`);
      if (!d.admission && d.random.chance(0.4))
        d.conclude("follow-up [with Dr. {oncologist}|at {site}] [on {soon}|in {2-4} weeks]");
      record?.(d);
    },
  };
}

const drainable = ({ patient, chart, day }: Visit): boolean => effusionOn(patient, chart, day) > 1;
const PATHOLOGY =
  "the [specimens|cores|samples] were [placed in formalin|judged adequate by Dr. {clinician} of cytopathology] and sent for [histology and molecular testing|immunohistochemistry|next-generation sequencing][| under accession {accession}]";

export const IR: Exam[] = [
  procedure({
    title: "[IR chest port placement|Implantable venous port insertion]",
    reason: "[needs|requires] [durable|long-term|central] venous access[| for chemotherapy| for infusions]",
    weight: ({ chart }) => (chart.port ? 0 : 40),
    facts: (d) => ({ tip: cavalTip(d) }),
    field: "right neck and chest",
    sedated: true,
    fluoroscopy: true,
    steps: [
      "the right internal jugular vein was [accessed|punctured|entered] under ultrasound guidance with a [micropuncture set|21-gauge needle], and a [Bentson|Rosen|Amplatz|0.035 inch] wire was advanced to the IVC",
      "a subcutaneous pocket was [created|made by blunt dissection] below the clavicle, and a [8|6.6] French [Bard PowerPort|single-lumen port|AngioDynamics Smart Port][| (lot {lot})] was [placed|seated] and its catheter tunneled to the venotomy",
      "the catheter was [cut|trimmed] to {19-27} cm and passed through a peel-away sheath, with its tip {tip}",
      "the port [aspirated and flushed easily|was accessed with a Huber needle and heparinized], and the incision was closed with [Vicryl and Dermabond|absorbable sutures and Steri-Strips|Monocryl]",
    ],
    result: "placement of a right [internal jugular|IJ] chest port[|, ready for immediate use]",
    record: (d) => {
      d.chart.port = { side: "right", day: d.day };
    },
  }),
  procedure({
    title: "[IR port check|Port injection under fluoroscopy]",
    reason: "[no blood return from|sluggish flow through] the port placed on {placed}",
    weight: ({ chart }) => (chart.port ? 20 : 0),
    facts: (d) => ({ placed: date(d, d.chart.port?.day ?? d.day), tip: cavalTip(d) }),
    field: "right upper chest",
    sedated: false,
    fluoroscopy: true,
    steps: [
      "a scout image showed an intact catheter ending {tip}",
      "injection of {5-15} mL of contrast showed a thin fibrin sheath, without [leak|extravasation|kinking]",
      "blood return was restored after 2 mg of [alteplase|tPA] had dwelt for {30-60} minutes",
    ],
    result: "treatment of a fibrin sheath at the tip of the port catheter",
  }),
  procedure({
    title: "[US-guided thoracentesis, {side}|IR {side} thoracentesis]",
    reason: "[dyspnea|shortness of breath|orthopnea|hypoxia|cough] with {side} pleural effusion",
    weight: (visit) => (drainable(visit) ? 90 : 0),
    facts: (d) => ({ volume: 50 * d.random.between(11, 30) }),
    field: "{side} posterior chest",
    sedated: false,
    fluoroscopy: false,
    steps: [
      "a [5 French Yueh|6 French centesis] catheter was advanced [over the rib |]into the pleural space under ultrasound guidance",
      "{volume} mL of [serosanguineous|straw-colored|amber|blood-tinged|cloudy yellow] fluid was [removed|drained|aspirated][| and sent for cytology| and sent for culture, protein and LDH]",
      "the catheter was [removed|withdrawn] and an occlusive dressing applied",
    ],
    result: "{side} thoracentesis[ yielding|, with removal of] {volume} mL",
    record: (d) => {
      d.chart.thoracenteses.push(d.day);
      noteSpread(d, "pleura");
    },
  }),
  procedure({
    title: "[IR tunneled pleural catheter placement|PleurX catheter insertion, {side}]",
    reason: "[symptomatic|malignant] {side} pleural effusion",
    weight: (visit) => (drainable(visit) ? (visit.chart.thoracenteses.length ? 200 : 30) : 0),
    field: "{side} lateral chest",
    sedated: true,
    fluoroscopy: true,
    steps: [
      "the effusion was entered under ultrasound guidance and a guidewire placed by Seldinger technique",
      "a 15.5 French [PleurX|cuffed] catheter[| (lot {lot})] was tunneled {5-9} cm and introduced through a peel-away sheath after serial dilation",
      "{7-14}00 mL of fluid was drained and the catheter was secured with [silk|Prolene|nylon] suture",
    ],
    result: "placement of a {side} tunneled pleural catheter",
    record: (d) => {
      d.chart.pleuralCatheter = d.day;
      noteSpread(d, "pleura");
    },
  }),
  procedure({
    title: "[CT-guided lung biopsy|IR percutaneous biopsy, {side} lung]",
    reason:
      "[more tissue is needed|repeat biopsy requested by Dr. {oncologist}] for [molecular|mutation|biomarker] testing",
    weight: () => 16,
    facts: (d) => ({ size: writtenSize(d, sizeOf(d.patient, "primary", d.day)), noun: primaryNoun(d) }),
    field: "{side} chest wall",
    sedated: true,
    fluoroscopy: false,
    steps: [
      "a 19-gauge [coaxial|introducer] needle was advanced into the {size} {lobe} {noun} under intermittent CT guidance, and {3-6} cores were taken with a 20-gauge [Temno|spring-loaded] device",
      PATHOLOGY,
      "[postprocedure|completion] images showed [no pneumothorax|minimal perilesional hemorrhage and no pneumothorax]",
    ],
    result: "CT-guided core biopsy of the {lobe} {noun}",
  }),
  procedure({
    title: "[US-guided liver biopsy|IR percutaneous liver mass biopsy]",
    reason: "liver lesions, tissue [confirmation|sampling] requested[| by Dr. {oncologist}]",
    weight: ({ chart }) => (chart.known.has("liver") ? 30 : 0),
    facts: (d) => ({ size: writtenSize(d, sizeOf(d.patient, "liver", d.day)), segment: d.patient.liverSegment }),
    field: "upper abdomen",
    sedated: true,
    fluoroscopy: false,
    steps: [
      "under ultrasound guidance, {2-5} 18-gauge cores were taken from the {size} lesion in segment {segment}",
      PATHOLOGY,
      "the tract was [embolized|plugged] with Gelfoam[| slurry], and no perihepatic hematoma was {seen}",
    ],
    result: "core biopsy of a segment {segment} liver lesion",
  }),
  procedure({
    title: "[IR PICC placement|Peripherally inserted central catheter]",
    reason: "[poor peripheral access|needs access for intravenous [antibiotics|medication|hydration]]",
    weight: ({ patient, chart, day }) => (chart.port || chart.picc ? 0 : admissionOn(patient, day) ? 45 : 4),
    facts: (d) => ({ s: d.random.chance(0.7) ? "right" : "left", tip: cavalTip(d) }),
    field: "{s} upper arm",
    sedated: false,
    fluoroscopy: true,
    steps: [
      "the {s} [basilic|brachial|cephalic] vein was [accessed|cannulated] under ultrasound guidance",
      "a [4 French single|5 French double]-lumen PICC[| (lot {lot})] was trimmed to {36-47} cm and advanced until its tip lay {tip}",
      "it was flushed with saline and secured with a StatLock",
    ],
    result: "{s} arm PICC placement[|, ready for use]",
    record: (d) => {
      d.chart.picc = { side: d.facts.s === "left" ? "left" : "right", day: d.day };
    },
  }),
  procedure({
    title: "[IR IVC filter placement|Inferior vena cavogram and filter insertion]",
    reason: "DVT found on {found}, with [bleeding on|a contraindication to] [anticoagulation|enoxaparin|warfarin]",
    weight: ({ chart }) => (chart.thrombosis && !chart.filter ? 120 : 0),
    facts: (d) => ({ found: date(d, d.chart.thrombosis?.day ?? d.day) }),
    field: "right neck",
    sedated: true,
    fluoroscopy: true,
    steps: [
      "the right internal jugular vein was accessed and a pigtail catheter advanced to the iliac confluence",
      "a cavogram showed a patent IVC {18-26} mm wide, without thrombus or duplication",
      "a [Cook Celect|Gunther Tulip|Greenfield|Bard] filter[| (lot {lot})] was deployed below the renal veins, and hemostasis was achieved by manual compression",
    ],
    result: "infrarenal IVC filter placement",
    record: (d) => {
      d.chart.filter = d.day;
    },
  }),
  procedure({
    title: "[IR kyphoplasty {level}|Vertebral augmentation, {level}]",
    reason: "[intractable|refractory|severe] back pain from a metastasis in {level}",
    weight: ({ patient, chart, day }) =>
      has(patient, "bone", day) && chart.known.has("bone") && patient.boneSites.lumbar && !chart.kyphoplasty ? 25 : 0,
    facts: (d) => ({ level: d.patient.boneSites.lumbar ?? "" }),
    field: "lower back",
    sedated: true,
    fluoroscopy: true,
    steps: [
      "with the patient prone, [10|11]-gauge [trocars|Jamshidi needles] were advanced into {level} by a bilateral transpedicular approach",
      "balloon tamps were inflated and {3-6}.{0-9} mL of [polymethylmethacrylate|PMMA cement] was injected, without [epidural|venous] leakage",
    ],
    result: "{level} kyphoplasty",
    record: (d) => {
      d.chart.kyphoplasty = d.day;
    },
  }),
];
