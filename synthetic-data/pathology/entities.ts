// How pathologists write each of Zhou's entities, with the slips of OCR. A rule's name is that of its slot.
import type { Label } from "../oncology/labels.ts";

export const ENTITIES: Record<string, [Label, template: string]> = {
  side: ["cancer_laterality", "[left|right|left|right|left|right|left|right|left|right|lt|rt]"],
  latinSide: ["cancer_laterality", "[sinistrae|dextrae]"],
  absent: ["hormone_receptor_status", "[not found|not detected|absent]"],
  site: [
    "tumor_site",
    "[[upper|lower] [inner|outer] quadrant|[upper|lower] [inner|outer] quadrant|{hour} o'clock|{hour}:00|subareolar|central]",
  ],
  size: ["tumor_size", "{measure}"],
  type: [
    "histological_type",
    "[{invasive} {kind} {carcinoma}|{invasive} {kind} {carcinoma}|{invasive} {kind} {carcinoma}|{kind} {carcinoma}|" +
      "{invasive} [|mammary |breast ]{carcinoma}|{invasive} {kind} [breast|mammary] {carcinoma}|" +
      "{invasive} and in[ |-]situ {kind} {carcinoma}|{invasive} [ductal and lobular|lobular and ductal] {carcinoma}|" +
      "{invasive} {carcinoma} of no special type|carcinoma [ductale|lobulare|mucinosum] invasivum|" +
      "{carcinoma}, {invasive} {kind}|IDC|ILC]",
  ],
  bareType: ["histological_type", "[|{invasive} ]{kind}"],
  inSitu: [
    "histological_type",
    "[[ductal|duct|lobular] carcinoma in[ |-]situ|DCIS|LCIS|intraductal carcinoma|in[ |-]situ carcinoma]",
  ],
  grade: ["cancer_grade", "[grade {level}|grade {level}|grade {level}[/3| of 3|/III]|G[| ]{level}|{differentiated}]"],
  nhg: ["cancer_grade", "NHG[| ][1|2|3]"],
  bareGrade: ["cancer_grade", "[{level}|{level}|{level}[/3| of 3|/III| of III]]"],
  total: ["cancer_grade", "[3|4|5|6|7|8|9][|/9| of 9]"],
  t: ["cancer_stage", "{T}"],
  n: ["cancer_stage", "{N}"],
  m: ["cancer_stage", "{M}"],
  tnm: ["cancer_stage", "{T}{gap}{N}[|{gap}{M}|{gap}{M}]"],
  digit: ["cancer_stage", "[0|0|1|1|2|2|3|4|1a|1c|2a|4b]"],
  stage: ["cancer_stage", "stage {group}"],
  bareStage: ["cancer_stage", "{group}"],
  er: ["hormone_receptor_type", "[ER|ER|estrogen receptor|estrogen receptors|oestrogen receptor|estrogen]"],
  pr: ["hormone_receptor_type", "[PR|PR|PgR|progesterone receptor|progesterone receptors|progesterone]"],
  her2: [
    "hormone_receptor_type",
    "[[HER|Her|her][|-| ]2[|/neu|/Neu| neu|-neu|neu|/NEU]|HER2|HER-2/neu|[c-erbB-2|c-erbB2|cerb-B2|ERBB2|CerbB2]]",
  ],
  status: [
    "hormone_receptor_status",
    "[positive|negative|positive|negative|positive|negative|positive|negative|equivocal|borderline|pos|neg|" +
      "[strongly|weakly|focally] positive|no [expression|staining|overexpression]|not over[| ]expressed|overexpressed|" +
      "immunoreactive tumor cells present|no immunoreactive tumor cells present]",
  ],
  amplified: [
    "hormone_receptor_status",
    "[amplified|not amplified|not amplified|non[|-| ]amplified|unamplified|[no|without] amplification|" +
      "no evidence of amplification|amplification [|not |is not |was not ][found|detected|identified|present|seen]]",
  ],
  sign: ["hormone_receptor_status", "[+|-]"],
};

export const WORDS: Record<string, string> = {
  invasive: "[invasive|invasive|invasive|infiltrating|infiltrating|infiltrative]",
  kind:
    "[ductal|ductal|ductal|ductal|duct|lobular|lobular|lobular|" +
    "[mucinous|colloid|tubular|papillary|micropapillary|medullary|metaplastic|apocrine|cribriform|adenoid cystic]]",
  carcinoma: "[carcinoma|carcinoma|carcinoma|carcinoma|carcinoma|carcinomas|adenocarcinoma|cancer]",
  level: "[1|2|3|1|2|3|I|II|III|Il|Ill]",
  differentiated: "[well|moderately|poorly][ | |-]differentiated",
  T: "[pT|pT|pT|pT|pT|pT|T|T|ypT|cT|PT|pt|AJCCpT][||||| ][1|1a|1b|1c|1c|lc|Ic|ic|lb|2|2|2|2|3|3|4|4b|4d|is|1mi]",
  N: "[p|p|p|||yp|c]N[||||| ][0|0|O|O|O|o|Oi|1|1|1a|1a|la|Ia|I|1mi|1mic|2|2a|3|3a|X|x]",
  M: "[p|||c]M[X|X|x|0|O|1]",
  gap: "[ | | |, |, |||; |/| (m) ]",
  group: "[0|I|IA|IB|II|IIA|IIB|IIIA|IIIB|IIIC|IV|IIa|lla|IlB|2A|1]",
  measure: "[{cm}{ofCm}|{cm}{ofCm}|{mm}{ofMm}|{cm}{by}{cm}{by}{cm}{ofCm}|{cm}{by}{cm}{ofCm}|{mm}{by}{mm}{ofMm}]",
  cm: "[[0|1|1|2|2|3|4|5|6|7|10].[0|1|2|3|4|5|6|7|8|9]|[1|2|3|4|5].[0|2|5|8]|[0|1|2|3|4|5|6|7|8|9]]",
  mm: "[|1|1|2|2|3|4|5|6][1|2|3|4|5|6|7|8|9]",
  ofCm: "[ cm| cm| cm| cm|cm|-cm]",
  ofMm: "[ mm| mm|mm]",
  by: "[ x | x | X |x| by ]",
  hour: "[1|2|3|6|9|10|11|12]",
  count: "[0|0|1|1|2|3|4|5|8|12|17]",
  percent: "[|>|<|over ][0|1|5|10|40|75|90|95|100]%",
  receptor: "[{er}|{pr}|{her2}]",
  operation: "[[|simple |total |modified radical |segmental ]mastectomy|lumpectomy|excision|biopsy|resection]",
  system: "[|Nottingham |histologic |SBR |overall |Elston |Bloom-Richardson |combined histologic ]",
  ish: "[FISH|FISH|in situ hybridization|CISH]",
};
