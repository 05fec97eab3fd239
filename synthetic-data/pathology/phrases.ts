/** Lines of breast pathology reports: diagnoses, synoptic lists, tables of stains, and what merely looks like them. */
export const PHRASES = `
[|A. |B. |Part 1: |2) ]{side} breast[|, {operation}| {operation}| mass| tissue| and axillary contents| cancer|, {site}]
[|A. |C. |Part 2: ]breast[,|;|] [{side}|({side})|"{side}"][|, {operation}|; {operation}| {operation}]
[|Specimen |Tumor ][laterality|laterality|side|site][:|: |. | ]{side}
[{side} {operation}|[|sentinel ]lymph node[|s], {side} [axilla|axillary]|{side} [axillary|sentinel] [lymph node|contents]]
[[|the lesion |from |on ]the {side} [side|breast]|"{side}" breast|labeled "{side} breast"|{side}, {operation}]
[|- |A. |1. |residual |multifocal |two foci of |with |is |shows ]{type}[|, {system}{grade}|, NOS| of the {side} breast| - {nhg}]
[|- ]{type}[, | (|, measuring |, size | measures | ]{size}[| in greatest dimension|)| in diameter| and {size}]
[|a |an ]{size} [|{grade} ]{type}
{grade} {type}[| with {inSitu}| with [lobular|mucinous|apocrine] features|, [classic|pleomorphic|solid] type]
[histologic|histological|tumor] type[| (invasive component)| of invasive carcinoma]: [{type}|{bareType}|{bareType}]
[|- |no |extensive |associated ]{inSitu}[|: present|: not identified|, [solid|cribriform|papillary] type|, nuclear {grade}]
[|- |the |invasive |largest ][tumor|tumour|mass|lesion|carcinoma|focus|nodule] [measures|measuring|sized|is|of|spans|spanning] [|approximately |at least |up to ]{size}
[tumor size|size|size of [|invasive ]tumor|[greatest|maximum|largest] [dimension|diameter]|invasive [component|focus]|gross measurement|focus of invasion][: |: |) : |): | |. ]{size}
[forming|reveals|there is|with] a [{size} [|firm |white |ill-defined |tan |stellate ][mass|tumor|lesion|nodule]|mass[ (|, ]{size}]
[(|][tumor|max.|maximum] diameter {size}[)|,|]
[|located in the |tumor site: ]{site}
{system}{grade}[| (tubules 3, nuclei 2, mitoses 1)| (of III)|, {size}]
[{system}grade[:| :|):]|Nottingham grade (1, 2, 3):|Nottingham] {bareGrade}
[Nottingham|total Nottingham|total|Bloom-Richardson] score[:|| of| -] {total}
[|pathologic stage: |TNM: |pTNM: |stage: |tumor classification: |staging (pTN): |(|AJCC |({nhg}, |{grade}, ]{tnm}[|)|, {stage}|, R0| (sn)| (i+)|L0V0]
[primary tumor[| (pT)]: |T stage, pathologic: |(|AJCC |(AJCC |category: |]{t}[|)|: tumor| (m)]
[regional lymph nodes[| (pN)]: |N stage, pathologic: |(|AJCC |category: |]{n}[|)| (i-)|(sn)|(i+)| (0/{count})|: no regional]
[distant metastasis: |M stage, pathologic: ]{m}
T stage: {digit} N stage: {digit} M stage: {digit}
[[|AJCC |pathologic |tumor ]{stage}|[|AJCC |pathologic ]stage[:| grouping| group:] {bareStage}]
[|- ]{receptor}[: |: |: | |. | is | - |-| status: | (IHC): | by IHC: |: results: | result: | are ]{status}[|| ({percent})|, {percent}| (score [0|1+|2+|3+])| by {ish}]
{er}[/| and |, | & ]{pr}[: | |-| are |) ]{status}
[|tumor cells are |and |, ]{status} for {receptor}[| and {pr}|, {pr}| by {ish}]
{receptor}[: | | found in | (|. ][{percent}|[|score ][0|1+|2+|3+]|Allred score [0|7|8]][| of nuclei| nuclear staining]
[{her2}[| gene| by {ish}| ({ish})][:||:|.]|{ish}[:|| results:]|results:|this specimen is|2+,] {amplified}[| (ratio {cm})| by {ish}]
{her2} [|gene ]{amplified}
[{amplified} [of|for|of the] {her2}[| gene]|{her2}/CEP17 ratio[:|] {cm}|{her2} [protein|gene|immunostain|FISH|overexpression]]
[interpreted as |result: |interpretation: |{ish}: |{ish} is |||]{status}[|| reaction| (score [0|1+|2+|3+])]
[{receptor} [status|activity|stain]|the result|both] [is|was|are] [|judged |reported |read ][as|to be|] {status}[| with| in| and]
[{her2}[:| is] {status} for [|gene |protein ][amplification|overexpression]|[{er}|{pr}] {absent}]
[{type} mammae {latinSide}|[|comments: |laterality:]{side}[-| |, ]{site}]
{er}{sign}[/|, | ]{pr}{sign}[|, {her2}{sign}]
{er} ({sign}), {pr} ({sign}), {her2} ({sign})
[|no |for |stains for |of ]{receptor}[| pending| will follow| studies| found| and {pr}]
[margins|lymph nodes|nipple|skin|sentinel node|E-cadherin|cytokeratin][: | are | is |, ][negative|positive][| for [tumor|carcinoma|metastasis]]
[|one |two ]lymph node[|s][,|] [negative|positive] for [|metastatic ][carcinoma|tumor] ({count}/{count})
[lymph nodes [positive|examined]|number of nodes [positive|involved]]: {count}
[positive and negative controls|metastatic carcinoma in {count} of {count} lymph nodes|no tumor seen|no evidence of malignancy]
[|is |within ]{measure} from the [|deep |closest ][margin|nipple|skin]
[distance [from|to] closest margin: |[specimen|container] weighs {count} g, |skin ellipse ]{measure}
[[|usual |atypical ][ductal|lobular] hyperplasia|[tubule formation|tubular score|mitotic score|nuclear score]: [1|2|3]]
[cassette|block|slide] [A|B|C|D][1|2|3|12][|: tumor|: nipple]
`
  .trim()
  .split("\n");
