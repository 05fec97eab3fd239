import { script } from "../script.ts";

/** What is to be done. */
export const PLAN = script(`
# > [Plan|Recommendations|Management]:
* advanced > I recommend {palliative}, with [palliative intent|the aim of control rather than cure], and scans in three
  months.
advanced > Later options include {laterAgent*3}, and tissue will be sent for sequencing.
advanced > Surgery on the {again}{target} would not lengthen her life in {stageFour} disease.
* consult neoadjuvant > Given the [size and subtype|biology of the tumor], I recommend {regimen} before surgery, [to
  begin|starting] on {chemoDate}.
* consult bilateral > The {contra.side} breast will be removed at the same operation, with its own sentinel node biopsy.
* postop neoadjuvant her2 > For residual disease I recommend 14 cycles of [trastuzumab emtansine|T-DM1|Kadcyla].
* postop neoadjuvant !her2 > For residual disease I recommend six months of [capecitabine|Xeloda].
A invasive planning > I explained how {ER}, {PR} and {HER2} are used to [divide breast cancer into subtypes|predict
  response to treatment], and what her own results mean for [prognosis|the choice of therapy].
!invasive planning > She understands that {dcis} is [noninvasive|confined to the ducts], [carries an excellent
  prognosis|is not life-threatening in itself], and is treated to [prevent|lower the risk of] a later invasive cancer.
tripleNegative > Because the tumor is {tripleNegative}, [there is no role for|she would not benefit from] endocrine
  therapy or {HER2}-directed [treatment|agents].
invasive planning > The [features|factors] that [bear most on|determine] her risk are the size of the tumor, its
  [histology ({grade})|proliferative rate], the {hormone} [status|profile] and the state of the lymph nodes.
A followup invasive > Should the disease ever recur, we would biopsy it and repeat {ER}, {PR} and {HER2}, since [these
  can change over time|discordance with the primary is not rare].
A infusion > The regimen was chosen on the basis of her {ER}, {PR} and {HER2} results together with the [anatomic
  extent of disease|size and nodal findings].
A consult invasive > We [do not routinely|will not need to] repeat {ER}, {PR} or {HER2} on the surgical specimen unless
  [the histology differs from the core|a second focus is found].
A operated invasive !followup > I have [verified|checked] the {ER}, {PR} and {HER2} results against the original
  [laboratory report|signed report].
consult > [By imaging|On present information|According to {radiologist}] this is [a {clinicalTnm}
  lesion|{clinicalStage} disease], [although final staging awaits surgery|and scans for distant spread are not
  indicated without symptoms].
consult !large > We [compared|discussed] mastectomy and breast conservation [with|followed by] radiation, which [give
  equivalent survival|differ slightly in local recurrence but not in survival], [and she is a candidate for either|and
  the choice is largely one of preference].
consult large > The lesion measures {mammogramSize} on mammography, which is [large|sizable] relative to her {side}
  breast, and we talked about how that would affect the cosmetic result of breast conservation.
* consult lumpectomy > She [would like to proceed with|has chosen|prefers|elects|favors|requests|leans toward|has
  settled on] {side} [wire-localized|seed-localized] [lumpectomy|partial mastectomy], [tentatively|which we have]
  scheduled for {surgeryDate}.
* consult !lumpectomy > She [would like to proceed with|has chosen|prefers|elects|favors|requests|leans toward|has
  settled on] {side} mastectomy, [tentatively|which we have] scheduled for {surgeryDate}.
consult sentinel > [We will stage|I recommend staging] the {side} axilla by sentinel node biopsy with [technetium
  sulfur colloid|radiotracer] and [isosulfan|methylene] blue, [and she knows that positive nodes could mean a fuller
  dissection|which carries a lymphedema risk of about 5%].
consult > The risks of [the operation|surgery on the {side} breast], including {surgicalRisk*7}, were
  [explained|reviewed|outlined], and [she signed the consent|she wishes to go ahead].
consult lumpectomy > She [is aware|understands] that a positive margin, which [occurs|is found] in roughly [15|20]% of
  cases, would call for re-excision of the {side} breast.
consult !lumpectomy > [I offered a referral to|She may meet with] Dr. {surname} in plastic surgery about delayed {side}
  breast reconstruction with [a tissue expander and implant|an autologous DIEP flap|a latissimus flap], [or she may
  prefer an external prosthesis|though she is in no hurry to decide].
consult alone > Removing the healthy {other} breast would not [improve her survival|lengthen her life], and [I do not
  recommend it|she is not interested in it].
consult > She will have a preoperative [evaluation|physical] with {pcp}, including an electrocardiogram, and should
  [hold herbal supplements for a week|fast after midnight|shower with antiseptic soap] beforehand.
consult er > Since the tumor [expresses|stains for] {estrogen}, she [can expect to be offered|will probably be advised
  to take] endocrine therapy after [local treatment|surgery].
consult her2 chemo !neoadjuvant > Given the {HER2} result, she will [meet|see] medical oncology about trastuzumab-based
  [treatment|chemotherapy], and we [weighed giving it first but favor upfront surgery|agreed to operate first].
postop > We [went through|reviewed] the pathology from her {side} {surgery}, [with its {size} tumor|which places her in
  {finalStage}|line by line], and [the aim of treatment is cure|the intent of further treatment is curative].
* postop chemo !neoadjuvant > I [recommend|advised|have proposed] adjuvant {regimen} {course}, [to begin|starting] on
  {chemoDate}.
postop chemo !neoadjuvant > [Side effects|Toxicities|Potential adverse effects] [including|such as] {chemoRisk*8} were
  [discussed|reviewed|explained], and she [gave written consent|agreed to proceed|will attend a teaching session].
postop anthracycline !neoadjuvant > She understands that doxorubicin carries a small risk of cardiomyopathy and of
  [secondary leukemia|myelodysplasia], [and that her urine may turn red for a day|which I believe the benefit
  outweighs].
postop chemo !neoadjuvant > [Interventional radiology|Her surgeon] will place a port, and prescriptions for
  [ondansetron|prochlorperazine], dexamethasone and [EMLA|lidocaine-prilocaine] cream [were sent to her pharmacy|have
  been provided].
postop chemo !neoadjuvant !postmenopausal > Chemotherapy may bring on [amenorrhea|early menopause], [and she does not
  wish to pursue fertility preservation|but she should still use barrier contraception].
* postop invasive !chemo !elderly > [I do not recommend chemotherapy|Chemotherapy is not advised], as [its absolute
  benefit would be very small|the expected gain does not justify the toxicity].
* postop invasive elderly > [Considering|In view of] her age and [her own priorities|other medical problems], we
  [agreed to forgo|decided against] chemotherapy.
* postop !invasive > [There is no role for chemotherapy|Chemotherapy is not indicated] in this setting.
postop assay > We [discussed|talked about] how the recurrence score is derived from genes for proliferation, invasion,
  {ER} and {HER2}, and [what a score of {recurrenceScore} implies|how it refines the estimate from size and grade].
her2 chemo !consult !followup > Her ejection fraction will be [checked|monitored] every three months for as long as she
  receives {HER2}-directed [therapy|antibodies].
* postop er > [Endocrine therapy|Hormonal treatment] with {endocrine} for [at least five|five] years [is recommended|is
  advised], to start once her other treatment is [complete|behind her].
postop er > The benefit of {endocrine} comes from [depriving|starving] cells that carry the {estrogen} of their growth
  signal, and it [roughly halves the risk of recurrence|improves survival].
postop inhibitor > We [covered|reviewed] the side effects of aromatase inhibitors, [among them|notably]
  {inhibitorRisk*5}.
postop tamoxifen > We [covered|reviewed] the risks of tamoxifen, [among them|notably] {tamoxifenRisk*5}, and she should
  avoid strong CYP2D6 inhibitors such as paroxetine.
postop radiation > [She will see|I have referred her to] Dr. {surname} in radiation oncology about [treatment
  of|irradiating] the {side} {target}.
postop !radiation > Radiation to the {side} chest wall is not [indicated|needed] after mastectomy with [these
  findings|this pathology].
* infusion > Her counts are [adequate|acceptable|recovered], and we will [proceed with|go ahead with|give] cycle 2 of
  {regimen} today [at full dose|without dose reduction].
infusion > The plan for her [{stage} |]{sided} breast cancer remains treatment {course}.
infusion > She [knows|was reminded] to [call the triage line|go to the ER] for a temperature of 100.4 F or higher,
  [shaking chills|uncontrolled vomiting|shortness of breath] or any bleeding.
infusion > [Premedication|Antiemetic prophylaxis] with [palonosetron|granisetron|fosaprepitant] and dexamethasone is
  unchanged, and I suggested [salt and soda rinses|ice chips during the infusion|senna or loperamide as her bowels
  require].
infusion er > Endocrine therapy for her {hormone}-{erStatus} disease will [follow|wait until after] chemotherapy.
infusion radiation !neoadjuvant > Radiation to the {side} {target} will be [arranged|planned] about a month after the
  last cycle.
* radonc > I [recommend|advised|have offered] radiation to the {side} {target}, {dose}, [to begin|starting] on
  {radiationDate}.
radonc lumpectomy > Randomized trials [show|have established] that radiation after lumpectomy for {histology}
  [cuts|reduces] the risk of recurrence in the treated breast by [half or more|at least half].
radonc lumpectomy > a [photon|electron] boost of [1000 cGy|10 Gy] to the {side} tumor bed in the {area} [will follow|is
  planned], guided by the surgical clips.
radonc nodes > With {positiveNodes} of {allNodes} nodes positive, I would [also cover|include] the {side}
  supraclavicular, infraclavicular and internal mammary [regions|basins].
radonc left > Because the tumor is on the {sideWord}, we will use [deep inspiration breath hold|respiratory gating] to
  spare the heart and the left anterior descending artery.
radonc > CT simulation will be done supine on [a breast board|a vacuum cushion] with the {side} arm [abducted|raised],
  and [tangential fields will be shaped with multileaf collimators|small tattoos will mark the isocenter].
radonc > [Acute|Early] effects [such as|including] {acuteRisk*4}, and late ones [such as|including] {lateRisk*5}, were
  [explained|discussed] before she [gave consent|agreed to treatment].
radonc > She should apply [calendula|Aquaphor|mometasone|an unscented emollient] to the {side} {target} [twice a
  day|after each session] and keep the area out of the sun.
radonc er > Medical oncology will start {endocrine} for her {ER}-{erStatus} disease after radiation.
* followup > There is no [clinical evidence|sign] of recurrence [today|by history or examination|in the
  {again}{target}].
* followup er > She will [continue|remain on|stay on] {endocrine} [for a total of at least five years|at the present
  dose], [and I renewed the prescription|and we will revisit the duration later].
followup er invasive > Tumors that express {ER} can recur late, [which is why adherence matters|so we may consider
  extended therapy].
followup inhibitor > For bone health she should [keep up|continue] weight-bearing exercise and calcium, and we would
  [consider|add] [zoledronic acid|denosumab|alendronate] if her density [declines|falls further].
followup > [Tumor markers and routine scans are not recommended|We do not order surveillance scans] in the absence of
  symptoms, but she should report persistent [bone pain|cough|headache] or any change in the {again}{target}.
followup lumpectomy > Her next mammogram is due in [one year|twelve months], and she is [up to date with|due for]
  [colonoscopy|her influenza vaccine|cervical screening|the shingles vaccine].
operated sentinel > [Lymphedema precautions|Stretching exercises] for the {again}arm were [reviewed|demonstrated], and
  [a referral to physical therapy was offered|she may wear a compression sleeve when flying].
family consult > [Given|In light of] her family history, [she will see a genetic counselor|I placed a genetics
  referral] to consider testing of BRCA1, BRCA2 and other genes such as {gene*3}.
family operated > Germline testing of {gene*4} and other genes was negative for a pathogenic mutation, [apart
  from|showing only] a variant of uncertain significance in {gene}, which does not alter management.
planning > Her case [was|will be] [presented|discussed] at [the multidisciplinary tumor board|our weekly breast
  conference], [with radiology and pathology in attendance|and I will call her if anything changes].
planning > [Our research coordinator screened her for|We looked into] open clinical trials, and she [is considering a
  quality-of-life registry|declined enrollment|may be eligible for a biospecimen study].
!advanced > We [talked about|discussed|touched on] [regular aerobic exercise|150 minutes of moderate activity a week],
  [a diet rich in vegetables and whole grains|maintaining a healthy weight] and [limiting alcohol|good sleep habits],
  which [may lower the risk of recurrence|will help her overall health].
[She was told about|I offered referrals to|She has contact details for] {service*3}, [should she want more support|and
  she will think it over].
I left a message [for|with the office of] {pcp} [to pass on these recommendations|and will forward this note].
* > [She will return|Return to clinic|We will see her back] [as scheduled|as arranged|at the usual interval], [or
  sooner if problems arise|and she knows how to reach us in the meantime|sooner as needed].
`);
