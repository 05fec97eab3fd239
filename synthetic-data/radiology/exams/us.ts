import { EFFUSION_SIZES, effusionOn } from "../course.ts";
import type { Dictation, Exam } from "../dictation.ts";
import { drawSide } from "../patient.ts";
import { liver } from "./body.ts";
import { chronicOf, describe, focus } from "./organs.ts";

const SCANNED = "[grayscale and color Doppler|real-time|grayscale and Doppler] [images|sonographic images]";
const BY = "[| by {technologist}, RDMS| by sonographer {technologist}]";

/** A measurement in centimetres that is the patient's own, give or take the sonographer's millimetre. */
function own(d: Dictation, low: number, spread: number, shift: number): string {
  return ((low + ((d.patient.salt >>> shift) % spread) + d.random.between(-1, 1)) / 10).toFixed(1);
}

function veins(d: Dictation): void {
  const { chart, random, facts } = d;
  d.view(`${facts.s} leg venous duplex`, "venous duplex");
  if (!chart.thrombosis && random.chance(0.25)) {
    const veins = random.pick([
      "popliteal and posterior tibial",
      "femoral and popliteal",
      "common femoral and femoral",
      "peroneal and soleal",
    ]);
    chart.thrombosis = { side: facts.s === "left" ? "left" : "right", day: d.day, veins };
    d.urgent = true;
  }
  const clot = chart.thrombosis;
  if (clot && clot.side === facts.s) {
    const chronic = d.day > clot.day + 60;
    d.find(
      "Veins",
      chronic
        ? "[echogenic|linear] [mural |]thrombus with partial recanalization remains in the {s} {veins} veins"
        : "the {s} {veins} veins are [noncompressible|distended and do not compress], with [occlusive|hypoechoic|nearly occlusive] thrombus",
      { veins: clot.veins },
    );
    d.find("Veins", "the [other|remaining] deep veins [are patent|compress normally]");
    d.conclude(
      `${chronic ? "chronic" : d.urgent ? "acute" : "persistent"} [deep venous thrombosis|DVT] [of|involving] the {s} {veins} veins`,
      { veins: clot.veins },
    );
  } else {
    d.find(
      "Veins",
      "the {s} common femoral, [femoral|profunda, femoral] and popliteal veins [are fully compressible|compress normally|are patent and compressible], with [normal|preserved] [phasicity and augmentation|color flow|spectral waveforms|respiratory variation]",
    );
    d.find(
      "Veins",
      "[the [posterior tibial and peroneal|visualized calf] veins are patent|the calf veins are [poorly|incompletely] seen because of edema]",
    );
    d.conclude(
      "no [evidence of |sonographic evidence of |][deep venous thrombosis|DVT|deep vein thrombosis] in the {s} [lower extremity|leg]",
    );
  }
  d.mention("Veins", "the [saphenofemoral junction|great saphenous vein] is [patent|free of thrombus]");
  if (d.patient.salt % 9 === 0) {
    d.find("Soft tissues", "a {size} cm [Baker|Baker's] cyst is {seen} in the popliteal fossa", {
      size: own(d, 20, 30, 3),
    });
    d.conclude("{s} [Baker|popliteal] cyst", {}, 2);
  }
}

export const US: Exam[] = [
  {
    title: "[US venous duplex {s} lower extremity|Venous Doppler ultrasound, {s} leg]",
    reason: "{s} [leg|lower extremity] {legSymptom}[| for {2-9} days][|, [rule out|evaluate for] DVT]",
    technique: `[compression, color and spectral Doppler|duplex] [images|sonograms] of the {s} [leg|lower extremity] veins were obtained${BY}`,
    weight: () => 40,
    facts: (d) => ({ s: d.chart.thrombosis?.side ?? drawSide(d.random) }),
    dictate: veins,
  },
  {
    title: "[US abdomen limited|Right upper quadrant ultrasound|US liver and gallbladder]",
    reason: "{liverSymptom}[|, evaluate for [biliary obstruction|metastases]]",
    technique: `${SCANNED} of the [right upper quadrant|upper abdomen] were obtained${BY}`,
    weight: () => 22,
    dictate(d) {
      d.view("abdominal ultrasound");
      d.cite(d.chart.studies.get("abdominal CT"));
      liver(d);
      d.find("Liver", "the [main |]portal vein is patent with [hepatopetal|antegrade] flow[| at {18-38} cm/s]");
      focus(d, "gallbladder");
      if (!chronicOf(d.patient, "gallbladder")?.template.includes("cholecystectomy"))
        d.mention("Biliary", "the sonographic Murphy sign is [negative|absent]");
      d.find("Biliary", "the common [bile |]duct measures {3-6} mm[| at the porta hepatis]");
      d.find("Pancreas", "the pancreas is [largely|partly] obscured by [overlying |]bowel gas");
      d.find("Kidneys", "the right kidney measures {size} cm[|, without hydronephrosis]", { size: own(d, 95, 25, 5) });
      d.deny("Peritoneum", "[ascites|free fluid][| in Morison pouch]");
      d.otherwise("no [biliary obstruction|biliary dilatation|acute finding][| or suspicious liver lesion]");
    },
  },
  {
    title: "[US renal|Retroperitoneal ultrasound|US kidneys and bladder]",
    reason: "{kidneySymptom}[|, [evaluate for|rule out] [obstruction|hydronephrosis]]",
    technique: `${SCANNED} of the kidneys and bladder were obtained${BY}`,
    weight: () => 14,
    dictate(d) {
      d.view("renal ultrasound");
      d.find(
        "Kidneys",
        "the right kidney measures {right} cm and the left {left} cm[| in length], with [normal|preserved] [cortical echogenicity|corticomedullary differentiation]",
        { right: own(d, 95, 25, 5), left: own(d, 98, 25, 5) },
      );
      focus(d, "kidneys");
      describe(d, "bladder");
      d.find("Pelvis", "[both ureteral jets are {seen}|the postvoid residual is {5-90} mL]");
      d.conclude("no [hydronephrosis|evidence of obstruction|obstructive uropathy]");
    },
  },
  {
    title: "[US chest|Pleural ultrasound]",
    reason: "{chestSymptom}, [assess|quantify] pleural fluid[| before thoracentesis]",
    technique: `${SCANNED} of both hemithoraces were obtained${BY}`,
    weight: ({ patient, chart, day }) => (effusionOn(patient, chart, day) ? 20 : 0),
    dictate(d) {
      d.cite(d.chart.studies.get("chest radiograph"));
      const grade = effusionOn(d.patient, d.chart, d.day);
      const values = {
        amount: EFFUSION_SIZES[grade],
        depth: ((grade * 25 + d.random.between(-10, 10)) / 10).toFixed(1),
      };
      d.find(
        "Pleura",
        "there is a {amount} [anechoic|mildly complex|free-flowing] {side} pleural effusion, {depth} cm deep, with [atelectatic|compressed] lung beneath",
        values,
      );
      d.find("Pleura", "no fluid is {seen} on the {otherSide}");
      d.conclude(
        `{amount} {side} pleural effusion, ${grade > 1 ? "[amenable to|sufficient for]" : "too small for safe"} [thoracentesis|drainage]`,
        values,
      );
    },
  },
  {
    title: "[US carotid duplex bilateral|Carotid Doppler]",
    reason: "[carotid bruit|syncope|dizziness|transient visual loss|possible TIA|amaurosis fugax]",
    technique: `${SCANNED} of the extracranial carotid and vertebral arteries were obtained${BY}`,
    weight: () => 6,
    dictate(d) {
      d.view("carotid duplex");
      for (const s of ["Right", "Left"])
        d.find(
          s,
          "[mild|minimal] [calcified|heterogeneous|echogenic] plaque is {seen} at the {s} [bulb|bifurcation], with ICA peak systolic velocity {55-118} cm/s and end diastolic velocity {14-36} cm/s",
          { s: s.toLowerCase() },
        );
      d.find(
        "Vertebral arteries",
        "[flow is antegrade in both vertebral arteries|both vertebral arteries show antegrade flow]",
      );
      d.conclude(
        "[less than 50% stenosis of both internal carotid arteries|no hemodynamically significant carotid stenosis]",
      );
    },
  },
  {
    title: "[US thyroid|Thyroid and neck ultrasound]",
    reason: "[thyroid abnormality on examination|abnormal TSH|neck fullness|palpable thyroid]",
    technique: `${SCANNED} of the thyroid bed were obtained${BY}`,
    weight: ({ patient }) => (chronicOf(patient, "thyroid") ? 14 : 1),
    dictate(d) {
      d.view("thyroid ultrasound");
      focus(d, "thyroid");
      d.find("Thyroid", "the isthmus is {2-5} mm thick and [vascularity|color flow] is {normal}");
      d.deny("Lymph nodes", "[suspicious|abnormal] cervical [lymph node|adenopathy]", "parathyroid [mass|adenoma]");
      d.otherwise("no [suspicious cervical node|cervical adenopathy]");
    },
  },
  {
    title: "[US pelvis with transvaginal|Pelvic ultrasound]",
    reason: "[pelvic pain|pelvic pressure|bloating|suprapubic discomfort]",
    technique: `transabdominal and [transvaginal|endovaginal] images were obtained${BY}`,
    weight: ({ patient }) => (patient.person.sex === "female" ? 5 : 0),
    dictate(d) {
      d.view("pelvic ultrasound");
      focus(d, "female");
      if (!chronicOf(d.patient, "female")?.template.includes("hysterectomy"))
        d.find("Pelvis", "the [endometrium|endometrial stripe] measures {2-4} mm");
      d.deny("Pelvis", "free fluid[| in the cul-de-sac| in the pouch of Douglas]", "[solid|suspicious] adnexal mass");
      d.otherwise("no [acute|suspicious] pelvic [finding|abnormality]");
    },
  },
  {
    title: "[US scrotum with Doppler|Testicular ultrasound]",
    reason: "[scrotal swelling|testicular pain|palpable scrotal lump]",
    technique: `${SCANNED} of the scrotum were obtained${BY}`,
    weight: ({ patient }) => (patient.person.sex === "male" ? 3 : 0),
    dictate(d) {
      d.view("scrotal ultrasound");
      d.find(
        "Testes",
        "the right testis measures {right} cm and the left {left} cm, with symmetric [flow|arterial and venous flow] and no mass",
        { right: own(d, 36, 10, 7), left: own(d, 35, 10, 7) },
      );
      focus(d, "scrotum");
      d.conclude("no testicular [mass or torsion|mass, torsion or orchitis]");
    },
  },
];
