import { script } from "../script.ts";

/** How the patient is on the day. */
export const INTERVAL = script(`
# > [Interval history|Current status|Today]:
* > She [seems|appears|feels|is] {mood} [and|but also] {mood}, and {reports} {complaint*3}.
She {reports} {degree}, {timing} {side} {target} {sensation}[ after {chore}| with {chore}|].
{^timing} {degree} {side} [axillary|chest wall|inframammary|pectoral|scapular|shoulder|periareolar|parasternal]
  {sensation} [has not needed treatment|eases with rest|responds to heat|does not wake her].
{^chore} [aggravates|provokes|triggers|worsens|brings on|causes] {side} [arm|chest|underarm|shoulder] {sensation}, [but
  only briefly|so {friend} helps|which she works around].
Apart from {complaint}, {sided} {sensation} is her only [complaint|symptom|physical concern].
Since {hobby} [strains|tires|bothers|irritates|stretches] {side} [chest|shoulder|arm] muscles, she has cut back.
She has tried {supplement} for {side} {target} {sensation}, [without much effect|with some relief|on the advice of
  {friend}].
curious > She asks whether {exposure} could have caused {histology}, [having been exposed for years|as a neighbor
  suggested|after a news report].
A curious > She wonders if {supplement} [affects|alters|stimulates|blocks|influences|interferes with] {ER} or {PR}, and
  whether she should [avoid|give up|limit] {food}.
A invasive > Her {companion} {friend} researched {HER2} online and has questions about {concern*2}.
A > She has read that {food} and {supplement} change {estrogen} activity, [which I doubt|for which there is no good
  evidence].
[She has been eating mostly|Her diet lately is heavy in|She has a taste for|Favorite foods at present are] {food*3}.
She manages {chore*3} [by herself|with rests|without help], and uses {aid*2}.
* A > Her {pet} [keeps her company|has been a comfort|needs a sitter on clinic days|cheers her up].
advanced > She [understands|has been told|is coming to accept] that the disease in the {organ} can be treated but not
  cured.
consult !palpable > She had not [noticed|been aware of] any {noBreast*2} of the {again}breast before the mammogram.
consult > [Since the biopsy she has had|The biopsy left her with] {degree} {side} breast [bruising|soreness|swelling],
  [which is fading|which is improving with ice|but no sign of infection].
consult > She is [understandably anxious|still somewhat overwhelmed|coping reasonably well|tearful at times] and [has
  brought a written list of questions|has been reading about her options|would like to move ahead as soon as possible].
postop > She [is recovering well from|has done well since|is healing steadily after] her {side} breast surgery and [no
  longer needs oxycodone|takes only an occasional ibuprofen|has stopped all analgesics].
postop !lumpectomy > Her {side} Jackson-Pratt drain was removed on postoperative day {7-14}, once the output had fallen
  below 30 mL a day.
postop sentinel > She [describes|reports|mentions] {timing}, {degree} {side} [axillary|upper arm]
  [numbness|{sensation}], which is [slowly easing|not limiting her].
postop emergency > She went to the ER [once|a few days after surgery] for [constipation|lightheadedness|a reaction to
  the dressing], [was treated and left the same evening|and was discharged after fluids and reassurance].
* infusion > She [tolerated|got through] the first cycle [fairly well|reasonably well|better than she expected], with
  grade 1 [nausea|dysgeusia|mucositis] and grade {1-2} fatigue [that lasted about {3-6} days|that had lifted by the
  second week].
infusion > [Ondansetron|Prochlorperazine|Olanzapine|Lorazepam] [has been helpful|was needed only twice], and she is
  [keeping up with fluids|eating small, frequent meals|managing with ginger ale and crackers].
infusion !weekly > She had [aching in the hips and sternum|diffuse bone pain] after [pegfilgrastim|Neulasta], which
  [responded to|was eased by] [loratadine|a heating pad|warm baths].
infusion > Her hair has [begun to shed|started to thin], and she has [been fitted for a wig|chosen to wear scarves|had
  it cut short].
infusion emergency > She was seen in the ER on day {6-11} for [dehydration|lightheadedness|a nosebleed], where [the
  workup was negative|her counts were adequate], and she left after a few hours.
radonc > Her {side} {target} [has healed well|is no longer sore], and she can [raise both arms overhead|lie flat with
  her arms up] without difficulty.
radonc !prior > She has [never had radiation before|no history of prior irradiation], and has no pacemaker or [other
  implanted cardiac device|defibrillator].
* followup > [Since her last visit|Over the past six months|In the interim] she has [been doing well|felt well
  overall|had no hospitalizations], and she has [noticed no new lumps|no new concerns] [in the {again}{target}|on
  self-examination].
followup inhibitor > She takes {endocrine} [faithfully|every day|with rare missed doses] and has grade 1 [stiffness of
  the hands|arthralgias in the ankles|hot flashes], which [she finds tolerable|she manages without medication].
followup tamoxifen > She takes tamoxifen [faithfully|every day] with {2-6} hot flashes a day, and has had no calf
  swelling or abnormal vaginal bleeding.
followup chemo > Residual grade 1 [tingling|numbness] in her [toes|fingertips] [is slowly improving|is unchanged] and
  does not interfere with [buttons|balance|driving].
Her [appetite is adequate|weight has been steady] and she [remains independent in all her daily activities|is able to
  do her own housework and shopping|walks about {1-3} miles most weeks].
travels > She [hopes|is planning] to travel to {destination} for a {event} in [a few months|the coming year] and [asks
  whether that is realistic|wants to schedule appointments around it].
* > She rates her distress at {1-6} out of 10, [mostly because of|which she attributes to|citing] {stressor*2}.
Her {firstCondition} [is followed by|is managed by] {pcp} and [has been stable|is controlled] on {firstDrug}.
`);
