import { script } from "../script.ts";

/** What is talked over at a visit. */
export const COUNSELLING = script(`
# > [Counseling|Discussion|Points covered]:
planning > [We|I] {discussed} {topic}, {topic} and {histology} [biology|behavior|in general] [in detail|at length|using
  diagrams], [and she was given a copy of her reports|including the difference between local and systemic treatment].
A > [Topics today|Counseling covered|Her list of questions] included {topic}, {ER} expression, {topic}, {PR} expression
  and {topic}.
A invasive > [We|I] also {discussed} {topic}, {HER2} testing, {topic} and {topic}.
A er !advanced > Drugs such as {endocrineAgent} [bind|target|antagonize|modulate|occupy|act on] {ER}, [but are not
  needed now|and she asked about them|as she had read].
A invasive !her2 !her2Low > {^antibodyAgent} [requires|targets|needs|depends on|exploits] {HER2} overexpression, and so
  has no place here.
A her2 > Other agents, {antibodyAgent} among them, [block|inhibit|bind|target] {HER2} and could be used later if needed.
A invasive > {^guideline} guidelines [weigh|use|incorporate|combine|consider|list] {ER}, {PR} and {HER2} alongside
  [size|nodal status|age|comorbidity|proliferation|patient preference].
A > Our nurse {friend} [explained|diagrammed|reviewed|wrote out|went through] {hormone} testing, and {pathologist}
  [rechecked|confirmed|verified|audited] {ER} and {PR} on the slides.
A > I know of no evidence that {supplement} [lowers|raises|modifies|suppresses|restores|mimics] {estrogen} or
  {progesterone} signaling.
A invasive > Neither {lastDrug} nor {supplement} [affects|confounds|invalidates|alters] {HER2} or {ER} results.
her2Low > Should it ever be needed, {HER2}-{low} disease can be treated with trastuzumab deruxtecan, [as {surgeon}
  pointed out|which is not indicated now].
For {timing} {side} {target} {sensation} I suggested {aid} [and gentle stretching|and time|or a warm compress].
{surgeon} will [reassess|examine|recheck|photograph|measure|follow] {side} [arm|shoulder|chest wall]
  [mobility|comfort|symmetry] at the next visit.
She may continue {hobby}, {timing} {side} {target} {sensation} permitting.
Her {lastCondition} [complicates|does not alter|need not delay|has little bearing on|will not limit] {side} breast
  treatment, and {lastDrug} can continue.
* > I asked her to stop {supplement*2} for now, and to [discuss|take up|raise] {complaint} with {pcp}.
* allergic > Her reaction to {allergen*2} is [flagged for pharmacy|noted in the orders|on her chart].
* > Her history of {pastIllness*2} [does not affect the plan|needs no special precautions|is no obstacle to treatment].
* > Her main goal is to [keep up|get back to|have energy for] {hobby*2}[, and social work will ask about {stressor}|].
I reassured her about {examSign} and {skinFinding}.
`);
