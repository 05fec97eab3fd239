import { anyOf } from "./vocabulary/list.ts";

const UNIT = anyOf(`[mµunkp]?g gm grams? mcg [mdµu]?l cc [cmµunk]m mmhg mmol meq i?u units? k?cals? c?gy [bl]pm lbs?
  pounds? oz ft feet inch(?:es)? miles? cells? copies cfu colonies tabs? tablets? caps? capsules? pills? puffs? drops?
  doses? times steps patients people nodes? lymph (?:milli|centi)?met(?:er|re)s? ms msec sec(?:ond)?s? min(?:ute)?s? h(?:ou)?rs?
  days? weeks? wks? months? y(?:ea)?rs? dollars euros usd percent points? bp kb hpf`);
const AFTER_MEASURE = new RegExp(
  String.raw`^(?:[.,]\d{1,3}(?!\d))?[ -]?(?:[%°]|x ?\d|\/(?:[µum]?l|mm|hpf|min|day)|${UNIT}(?![\w']|\.[a-z]))`,
  "i",
);

const MEASURE =
  anyOf(`platelets? plts? wbc rbc anc count load titer titre level ck cpk bnp probnp hcg afp ferritin dimer
  lipase troponin ldh rna dna pcr vl bp hr rr pulse sats? spo2 weight wt ratio score range volume output total dose cost`);
const BEFORE_MEASURE = new RegExp(
  String.raw`(?:\b${MEASURE}(?: (?:of|is|was|at|to|were))?[ :=]*|[$€£<>≤≥~±] ?|\d[.,])$`,
  "i",
);

export function startsWithMeasure(text: string): boolean {
  return AFTER_MEASURE.test(text);
}

export function endsInMeasure(text: string): boolean {
  return BEFORE_MEASURE.test(text);
}
