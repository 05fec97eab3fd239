import { script } from "../script.ts";

/** A clinic note's account of everything but the cancer. */
export const BACKGROUND = script(`
# list copied > [Past medical history|PMH|Other medical problems|Comorbidities]:
* A > {problems}
* B > [Significant for|Notable for|Includes] {conditions}.
* > [Past|Remote|In the past|Inactive]: {pastIllness*3}
[Active|Current|Ongoing]: {lastCondition}, {sided} breast {histology}, {complaint}

# copied > [Past surgical history|Prior procedures|Surgeries]:
* > [Status post|Previous|Has had] {operationPast*3}.
* > [She recovered slowly from|She had no trouble after|Records are unavailable for] the {operationPast}.
Of note, she {perioperative}.

# list copied > [Medications|Current outpatient prescriptions|Home medications]:
* A > {drugList}
* B > [Takes|Currently|Reconciled:] {drugs}.
* > [Over the counter|Supplements|Nonprescription]: {supplement*3}

# copied > [Allergies|Adverse reactions]:
* allergic > [Reacts to|Avoids|Intolerant of|Allergic to] {allergen*2} ({reaction}).
!allergic > [No known drug allergies|NKDA|None known].

# copied > [Gynecologic history|Reproductive history|Breast risk factors]:
=menses parous > She is {parity}, with menarche at {10-15} and a first live birth at {19-34}, and she [breastfed for a
  total of {3-24} months|did not breastfeed].
=menses !parous > She is nulliparous, with menarche at {10-15}, and [never used fertility drugs|has had no infertility
  treatment].
postmenopausal > Menopause [occurred naturally|came] at {46-52}, and she {replacement}.
!postmenopausal > She was still [menstruating regularly|having monthly cycles] at diagnosis and [used oral
  contraceptives for {2-12} years in the past|has never used hormonal contraception].

# copied > [Family history|FH|Pedigree]:
* family > [Her {relative}|Her {relative}, {friend},] [had|was diagnosed with|was treated for|developed|survived|died
  after] [{kin.finalStage}, {kin.ER}-{kin.erStatus} breast cancer|{kin.side} breast cancer ({kin.histology})|{kin.ER}
  {kin.erStatus} {kin.side} breast cancer|{kin.grade} {kin.histology} of the breast|{kin.finalStage} cancer of the
  {kin.side} breast] [in her thirties|in her forties|before menopause|some years ago].
!family > There is no [known |]family history of breast or ovarian cancer[| on either side|, although she knows little
  of her father's relatives].
* > Her {kinsman} had {cancer} [in his sixties|late in life|at {48-79}], her father had {familial*2}, and her mother
  had {familial*2}.
* heritage > She is of {ancestry*2} [descent|ancestry|heritage].

# copied > [Social history|SH|Personal history]:
* !retired > She lives in {town}, has {children}, and works [full time|part time] as a {occupation}.
* retired > She is a retired {occupation} with {children} who lives in [her own home|an apartment|a townhouse|a
  farmhouse] [in|near|outside] {town}.
She {tobacco}, {alcohol}, and [denies recreational drugs|uses no illicit substances].
* > She enjoys {hobby*2}, and [counts on|has good support from] her {companion} [for rides and meals|and her
  congregation|who lives nearby].
* A > She once worked as a {occupation}, and recalls exposure to {exposure*2}.
She [has completed an advance directive|does not yet have a health care directive|would want her {companion} as health
  care agent].
`);
