import { folded, wordSet } from "./words.ts";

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

const ADJECTIVES = wordSet(`small little long short low high young white black brown gray grey green sharp strong
  mild moderate gross frank fair good hard`);
const NOUNS =
  wordSet(`bowel intestine cell cells vessel airway airways amount volume area focus foci nodule nodules cyst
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
  const name = folded(word);
  const [, possessive, next = ""] = /^(['’]s?)?[ -](\p{L}+)/iu.exec(after) ?? [];
  if (ADJECTIVES.has(name)) {
    const isCapitalised = /^\p{Lu}\p{Ll}/u.test(next);
    return !possessive && (NOUNS.has(folded(next)) || (!isCapitalised && CLINICAL_ENDING.test(folded(next))));
  }
  const heads = HEADS.get(name);
  if (!heads) return false;
  return heads.includes(folded(next)) || /(?:(?:s[ií]ndrome|signo|enfermedad|parálisis) de|morbus) $/i.test(before);
}
