// Names that are parts of clinical terms.

import { keyOf } from "../../features/lexicons/word-classes.ts";
import { keySet } from "./vocabulary/list.ts";

/**
 * Clinical terms that begin with what may be a name: those words, then the words that follow them. The list is closed,
 * because a rule such as "any name before disease" would leave the name in "Voss's disease progressed".
 */
const TERMS = `bell erb klumpke todd: palsy paralysis paresis phenomenon
  addison alzheimer behcet bowen castleman crohn cushing dupuytren fabry gaucher graves hashimoto hirschsprung hodgkin huntington kawasaki meniere paget parkinson peyronie pick pott raynaud whipple wilson: disease
  brugada conn cushing down dressler edwards gardner gilbert horner klinefelter lynch marfan noonan reiter reye sjogren turner williams: syndrome
  babinski battle chvostek cullen hoffman homan homans kernig mcburney murphy romberg rovsing tinel trousseau: sign
  allen apgar coombs lachman mcmurray phalen rinne romberg weber: test
  apgar bishop braden breslow clark gleason glasgow morse nottingham tanner wells: score scale grade level stage coma criteria depth
  broviac foley hickman jackson penrose swan: catheter drain line pratt ganz
  barton bennett colles jefferson jones smith: fracture
  burkitt ewing hodgkin kaposi warthin wilms: lymphoma sarcoma tumor tumour
  hartmann mohs nissen whipple: procedure pouch surgery fundoplication
  baker bartholin: cyst
  barrett: esophagus oesophagus
  morton: neuroma
  hashimoto: thyroiditis
  may: represent reflect indicate
  will: follow continue`;

const ADJECTIVES = keySet(`small little long short low high young white black brown gray grey green sharp strong
  mild moderate gross frank fair good hard`);
const NOUNS = keySet(`bowel intestine cell cells vessel airway airways amount volume area focus foci nodule nodules cyst
  cysts mass hernia left right lymph bone bones axis term segment blood matter count back grade dose risk pain stool
  stools sputum discharge fat adult calculus stone stones polyp polyps pneumothorax`);
/** Endings of clinical adjectives and nouns, which no verb that follows a name has. */
const CLINICAL_ENDING = /^[a-z]{2,}(?:[^e]al|[gc]eal|[^m]ic|ular|ous|oma|sions?|itis|osis|uria)$/;

const HEADS = new Map<string, string[]>();
for (const line of TERMS.split("\n")) {
  const [names, heads] = line.split(":").map((words) => words.trim().split(" "));
  for (const name of names) HEADS.set(name, [...(HEADS.get(name) ?? []), ...heads]);
}

/** Whether a word, with the text on each side, is an eponym or an ordinary word in a clinical term. */
export function isClinicalTerm(before: string, word: string, after: string): boolean {
  const name = keyOf(word);
  const [, possessive, next = ""] = /^('s?)?[ -](\p{L}+)/iu.exec(after) ?? [];
  if (ADJECTIVES.has(name)) {
    const isCapitalised = /^\p{Lu}\p{Ll}/u.test(next);
    return !possessive && (NOUNS.has(keyOf(next)) || (!isCapitalised && CLINICAL_ENDING.test(keyOf(next))));
  }
  const heads = HEADS.get(name);
  if (!heads) return false;
  return heads.includes(keyOf(next)) || /(?:(?:s[ií]ndrome|signo|enfermedad|parálisis) de|morbus) $/i.test(before);
}

/** Those that a note uses with no word after them, far more often than it speaks of somebody so named. */
export const BARE_EPONYMS = keySet(`achilles addisons alzheimer alzheimers apgar apgars asperger aspergers babinski
  barretts bartholin brudzinski kernig hashimoto bethesda billroth braden breslow broca broviac brugada burkitt caesarean cesarean charcot coombs
  crohn crohns cushing cushings dobhoff doppler dopplers dupuytren epley eustachian fallopian foley fontan framingham
  fuhrman gerota gerotas giemsa gleason graves guillain hashimotos hickman hodgkin hodgkins holter hoyer hurthle
  huntingtons kaposi karnofsky kegel kegels korsakoff krebs kupffer lachman langerhans lewy leydig lugol lyme mallampati
  mantoux marfan meckel meniere menieres mohs mullerian nissen paget pagets papanicolaou parkinson parkinsons
  pfannenstiel purkinje raynaud raynauds romberg schwann seldinger sertoli sjogren sjogrens snellen tourette tourettes
  trendelenburg valsalva wernicke wernickes whipple wilms yankauer zika ebola`);

/** Those that are a term before any of `TERM_HEADS`, even as a possessive or in full. */
export const EPONYMS = new Set([
  ...[...HEADS.keys()].filter((name) => name !== "may" && name !== "will"),
  ...keySet(`arbor barr barre becker berger buerger chagas chiari barrett cooper danlos duchenne dukes ebstein fournier friedreich
  gehrig goodpasture hansen hunter hunt johnson legionnaire ludwig mallory meigs munchausen osler peyer pratt
  prinzmetal quervain rett richter sachs sheehan still takayasu virchow wegener weiss wharton white willebrand zenker`),
]);

/** What a name before them makes into a term. */
export const TERM_HEADS = keySet(`disease diseases syndrome disorder palsy paralysis phenomenon sign signs reflex
  maneuver manoeuvre triad criteria criterion classification score scores scale index inventory questionnaire rule rules
  formula equation grade grading stage staging class level type system method technique protocol regimen diet trial trials
  study guideline guidelines test testing assay stain stains staining solution fixative procedure operation repair
  incision approach anastomosis fundoplication osteotomy pouch shunt stent valve catheter drain tube needle forceps clamp
  retractor stapler suture sutures splint brace boot collar mask pump monitor lift position fracture lesion ulcer cyst
  tumor tumour lymphoma sarcoma carcinoma adenoma neuroma nevus cell cells body bodies node nodes nodule nodules gland
  glands duct ducts fascia capsule ligament tendon canal diverticulum hernia esophagus oesophagus thyroiditis angina
  encephalopathy aphasia ataxia dystrophy dementia anemia anaemia contracture deformity malformation anomaly murmur
  respirations tear gangrene virus fever encephalitis vaccine antibody antigen chromosome mutation factor pattern
  thickness depth curve analysis model calculator assessment block negative positive neg pos infection breathing mucosa
  membrane space clamps scissors trocar complex chart lines point granulomatosis arteritis macroglobulinemia`);

/** What a part of the body is named for, as in the circle of Willis. */
export const TERM_OWNERS = keySet(`circle sphincter ampulla ligament pouch loop islets islet crypts crypt bundle node
  foramen duct canal organ space triangle angle tetralogy glands zone sinus sinuses aqueduct valve tubercle plexus`);

/** These make a term even of what looks like a given name and a surname, as in "Ann Arbor classification". */
export const SURE_TERM_HEADS = keySet(
  "syndrome disorder criteria classification scale staging virus fever inventory questionnaire",
);
