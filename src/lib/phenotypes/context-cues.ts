// ConText's cues, as patterns without case. A space stands for any spaces, "~" for any or none, and "\n" for the end of
// a sentence. No repetition is unbounded, which keeps matching linear.

interface Rule {
  direction: "forward" | "backward";
  trigger: RegExp;
  terminator: RegExp;
}

export interface Cues {
  /** Phrases that hold a trigger and are none. */
  pseudo: RegExp;
  rules: Rule[];
}

/** Any of the patterns, starting and ending outside a word. */
function anyOf(patterns: string[]): RegExp {
  const source = patterns.join("|").replaceAll(" ", " {1,40}").replaceAll("~", " {0,40}");
  return new RegExp(String.raw`(?:\b|(?=[^\w ]))(?:${source})(?:\b|(?<!\w))`, "gi");
}

function rule(direction: Rule["direction"], triggers: string[], terminators: string[]): Rule {
  return { direction, trigger: anyOf(triggers), terminator: anyOf(terminators) };
}

const WORD = "[\\w/'-]{1,20}";
const RECEPTOR = "(?:er|pg?r|her-?~2(?:[/-]?neu)?|o?estrogen|progesterone|hormone)";
const RESULT = "positive|negative|equivocal|present|[cm]m|[+%]";
const CATEGORY = "[ycp]{1,2}[tnm](?:[0-4][a-d]?|[ox]|is|[il][a-c]|1mic?)(?:[nm][0-3ox][a-c]?){0,2}";
const SEEN = "(?:identified|seen|present|found|detected|noted|observed|evident|appreciated|demonstrated)";
const KIN =
  "(?:(?:grand|step)?(?:mother|father|parent|daughter|son)|mom|mum|dad|sister|brother|sibling|aunt|uncle|cousin|niece" +
  "|nephew|grandma|twin|relative|family member|husband|wife|[mp]g[mf])s?";
const WHOSE = `(?:her|his|a|an|one|two|both|the patient's)(?: ${WORD}){0,2}?`;
const FAMILY_HISTORY = "(?:fam(?:ily|ilial)?(?: (?:medical|cancer|oncologic|and social))? (?:history|hx|h/o)|fm?hx?)";
const PAST_HISTORY = "(?:(?:past|prior|previous)(?: (?:medical|surgical|oncologic|cancer))? (?:history|hx)|p[ms]hx?)";

const CLAUSE = ["\\n|;|but|however|although|though|whereas|while|except|(?:apart|aside) from|other than"];
const PRESENT = [
  "now|today|currently|newly|new|presents|presented|presenting|returns|comes|here|referred|admitted|seen for",
  "found to have|(?:,|and|who)~(?:(?:was|is|has been) )?(?:recently )?diagnosed with",
];
const PATIENT = "(?:the patient|patient|pt)(?!'s)|herself|himself|(?:her|his) own";
/** Where a clause turns from what is denied or supposed to what is so. */
const STATEMENT = [
  ...CLAUSE,
  `:|\\s-\\s|\\((?![a-z/-]{1,12}\\))|(?<!\\([a-z/-]{1,12})\\)|${CATEGORY}`,
  `(?:,|and)(?=(?:(?!\\bn?or\\b)[^,\\n]){0,60}?(?:\\b(?:${RESULT}|grade|stage|is|are|was|has|had|with|${RECEPTOR})\\b|[+%]))`,
  "which|who|because|since|due to|secondary to|given|despite|consistent with|positive for|measuring|ranging|with (?:the )?(?:nearest|closest)|by \\d{1,3}|confirming|supporting|showing|shows|showed|reveals",
  "(?:of|for|from|with|by) (?:her|his|this)|(?:of|from|with|within|in|by|to) the (?:known|invasive|tumou?r|carcinoma)",
];
/** What a cue that follows its subject cannot reach back over. */
const SUBJECT_START = [
  ...CLAUSE,
  `(?<!\\b${RECEPTOR}),|:|\\s-\\s|\\((?![a-z/-]{1,12}\\))|(?<!\\([a-z/-]{1,12})\\)|with|${RESULT}|${CATEGORY}|grade [1-3i]{1,3}`,
];
/** Between a subject and what is said of it: "DCIS: ", "DCIS is ". */
const LINK = "(?:[:?-]~){0,3}(?:(?:is|are|was|were|has been|have been) )?";
const HEADING_START = "(?<=(?:^|[\\n:])~(?:[#*-]{1,3}~)?)";
const HEADING_END = "\\*{0,2}~(?::~\\n{0,2}|\\n{1,2}|-\\s)";
const NEXT_SECTION = [
  "\\n\\n",
  `(?:${WORD} ){0,2}(?:history|hx|illness|hpi|pmh|psh|sh|social|medications|meds|allergies|systems|ros|exam|examination|pe` +
    "|vitals|signs|labs|data|results|imaging|pathology|findings|diagnosis|diagnoses|assessment|impression|plan|a/p|a&p" +
    `|recommendations|summary|staging|course|treatment|description|specimens?|procedure|comment)(?=\\*{0,2}~:)`,
  `${HEADING_START}(?:${WORD} ){0,3}(?:history|illness|medications|allergies|systems|exam|examination|imaging|pathology` +
    "|diagnosis|assessment|impression|plan)(?=\\*{0,2}~\\n)",
];

export const CUES: Record<"negated" | "relative" | "hypothetical" | "historical", Cues> = {
  negated: {
    pseudo: anyOf([
      "no (?:special|specific) (?:histologic )?type|no (?:significant |interval )?(?:change|increase|decrease|doubt)",
      "no (?:more|less|greater|larger) than|with (?:or|and) without|without (?:contrast|difficulty|complications?)",
      "(?:present|yes)~/~(?:absent|no)|(?:not|cannot|can't)(?: (?:be|been|yet|entirely|completely)){0,3} (?:ruled out|excluded)",
      `negative for(?: both| the)? ${RECEPTOR}`,
      // A number, and the OCR of N0.
      "no(?=~(?:[.:#,(]|\\d{1,2}[a-z]?\\b(?!~[cm]m)|[cp]?m[0ox]\\b))(?<![:?]~no)|(?<=t[0-4il][a-d]?,?~)no",
    ]),
    rules: [
      rule(
        "forward",
        [
          "(?:negative for|denies|denied):?|no|without|w/o|neither|never|free (?:of|from)|clear of|absence of|lacks?|lack of",
          "(?:not |un)involved (?:by|with)|(?:rules|ruled) out(?= (?!by|on|with|in)\\w)|rather than|instead of",
          "(?:not|\\w{2,4}n't|fail(?:s|ed)? to) (?:show|reveal|demonstrate|have|had|contain|involve|identify|see|find|represent|noticed?|experienced|reported)",
          "not (?:diagnostic (?:of|for)|consistent with|suspicious for)|not(?= (?:an?|invasive|ductal|lobular|metastatic)\\b)",
        ],
        [
          ...STATEMENT,
          ...PRESENT.map((each) => `(?<!\\b(?:no|any|or|of|for) )(?:${each})`),
          `${SEEN}(?! (?:in|at|on|within)\\b)`,
        ],
      ),
      rule(
        "backward",
        [
          `${LINK}(?:not (?:${WORD}ly )?${SEEN}|absent|none ${SEEN}|ruled out|excluded)`,
          "(?:[:?]~no|[:?-]~none|(?<=invasion|involvement|extension|metastas[ie]s)~:~negative)(?=~(?:[\\n.,;]|$))",
        ],
        SUBJECT_START,
      ),
    ],
  },
  relative: {
    pseudo: anyOf([
      `(?:by|with|to|from|per) (?:her|his|the patient's) (?:${WORD} )?${KIN}(?: and (?:her |his )?${KIN})?\\b(?!,? who|'s)`,
      `(?:an?|this) \\d\\d[\\s-]{0,3}(?:years?[\\s-]old|y/?o) (?:${WORD} )?${KIN}`,
      `${FAMILY_HISTORY}(?::| is)?~(?:none|negative(?! for)|non-?contributory|unremarkable|unknown)`,
    ]),
    rules: [
      rule(
        "forward",
        [
          `${KIN}(?:(?:,| and| or)?~(?:${WHOSE} )?${KIN}){0,3}(?:,(?: ${WORD}){1,3}(?=,))?,?(?:~(?:who|also|both|each|all|was|were|is|an?|later|recently|being|been|at|aged?|\\d\\d,?)\\b){0,5}~` +
            "(?:ha(?:d|s|ve)(?! (?:\\w{1,9} )?(?:questions|concerns|asked|noticed|noted|called|come|brought))|with|w/|diagnosed|dx'?d?" +
            "|died|deceased|passed|developed|treated|finished|completed|received|underwent|survived|carries|tested|[:(–-](?!in-law)|(?=(?:breast|ovarian|colon|prostate|lung|cancer|stage)\\b))",
          `${KIN}'s(?=(?: ${WORD}){0,4} (?:cancer|carcinoma|tumou?r|disease|diagnosis|history|pathology|biopsy|was)\\b)`,
        ],
        [
          `\\n|;|whereas|while|${PATIENT}|(?:,|and|but|so|and now)~(?:she|he)|(?:she|he) (?:is|has|now|presents)|hers|the patient's`,
          "presents|referred",
        ],
      ),
      rule(
        "forward",
        [FAMILY_HISTORY],
        [...CLAUSE, ...PRESENT, `${PATIENT}|she|he|who|personal`, "(?:,|and)~(?:has|had|with|an?)"],
      ),
      rule(
        "forward",
        [`${FAMILY_HISTORY}${HEADING_END}`],
        [...NEXT_SECTION, `${PATIENT}|s?he (?:presents|returns|comes|is here|is a|has|now)`],
      ),
      rule(
        "backward",
        [
          `(?:in|affect(?:ed|ing)) (?:${WHOSE} |[mp]aternal )?${KIN}(?! (?:cysts?|nodules?|blocks?|sections?|to)\\b)|runs in (?:her|his|the) family`,
        ],
        [...CLAUSE, `${PATIENT}|has|with|history|:`],
      ),
    ],
  },
  hypothetical: {
    pseudo: anyOf([
      "if (?:applicable|any|present|known|available|needed|necessary)|(?:not|as) possible|as if|not suspicious",
    ]),
    rules: [
      rule(
        "forward",
        ["if|unless|in case of|in the event|should (?:she|he|there|it|the|her|his)"],
        [...CLAUSE, ":|\\)|,~(?:her|his|this)|(?:for|of) (?:her|his)"],
      ),
      rule(
        "forward",
        [
          "rule out|r/o|to exclude|(?:cannot|can't|can not|could not)(?: \\w{1,12}ly)? exclude|whether|possibl[ey]|possibility of|questionable",
          "(?:suspicious|suspicion|concerning|concern|worrisome) (?:for|of)|suspected|question of|(?:risk|chance|likelihood) (?:of|for)",
          "(?:evaluate|assess|screening|screen|monitor|watch|return|call) for|to prevent|differential(?: diagnosis)?(?: includes|:)",
          "(?:may|might|could) (?:be|represent|have|develop|indicate|reflect)|would (?:be|make)|awaiting|(?<=(?:^|[\\n:])~)pending",
        ],
        [...STATEMENT, `(?:is|are) (?:${SEEN}|located)`],
      ),
      rule(
        "backward",
        [
          `${LINK}(?:(?:still )?pending|suspected|ordered|requested|(?:will|to) (?:follow|be (?:performed|reported|done|sent|ordered|repeated|tested)))`,
          `${LINK}(?:cannot|can't|can not|could not|not)(?: (?:be|been|yet|entirely|completely)){0,3} (?:ruled out|excluded)|(?:is|are|remains) (?:possible|a possibility)`,
        ],
        SUBJECT_START,
      ),
    ],
  },
  historical: {
    pseudo: anyOf([
      `(?:day|week|month|year)s?'? history|history of (?:the )?present(?:ing)? (?:illness|complaint)|(?:family|clinical) (?:history|hx|h/o)`,
      "(?:previous|prior) (?:(?:needle|core|outside|surgical) ){0,2}(?:biops(?:y|ies)|pathology|reports?|specimens?|material|study|exam|to)",
    ]),
    rules: [
      rule(
        "forward",
        [
          "(?:history|hx) (?:of|(?:is )?(?:significant|notable) for)|h/o|s/p|status post|previous|prior|remote|former|previously (?:treated|diagnosed|had)|(?:years|decades?) ago|survivor of",
        ],
        [...CLAUSE, ...PRESENT, ":|who (?:has|is)|shows|showed|showing|reveals|recurrence|recurrent|recurred"],
      ),
      rule("forward", [`${PAST_HISTORY}${HEADING_END}`], [...NEXT_SECTION, `${FAMILY_HISTORY}|presents|now|today`]),
      rule(
        "backward",
        [
          "(?:years|decades?) (?:ago|earlier)|in the past(?! \\w{1,8} (?:days|weeks|months)| (?:week|month|year))|in remission",
        ],
        [...CLAUSE, ...PRESENT, ":|had|history"],
      ),
    ],
  },
};
