import { list } from "./list.ts";

export const BRAIN_SITES = list(`frontal lobe; parietal lobe; cerebellar hemisphere; occipital lobe; temporal lobe;
  precentral gyrus; thalamus; centrum semiovale; postcentral gyrus; insula; caudate head; precuneus; cingulate gyrus;
  frontal operculum; putamen; corona radiata; middle cerebellar peduncle; cuneus; supramarginal gyrus; fusiform gyrus`);

export const MASS_SHAPES =
  list(`spiculated; lobulated; irregular; cavitary; pleural-based; rounded; ovoid; bilobed; stellate;
  polylobulated; infiltrative; subpleural; juxtapleural; peripheral; central; perihilar; solid; dense;
  multilobulated; oblong; elongated; angular; notched; indistinct; ill-defined; marginated; circumscribed; thick-walled;
  heterogeneous; inhomogeneous; homogeneous; bulky; confluent; masslike; paramediastinal; juxtafissural; spherical;
  lobular; umbilicated; shaggy; fuzzy; nodular; consolidative; eccentric; elliptical; triangular; lentiform; globular`);

/** Each is a slot of the same name. */
export const SYMPTOMS = {
  chestSymptom: list(`shortness of breath; cough; dyspnea; chest pain; SOB; fatigue; wheezing; hemoptysis; weakness;
    dyspnea on exertion; pleuritic pain; productive cough; hypoxia; chest tightness; tachycardia; malaise; orthopnea; congestion; palpitations; hoarseness; night sweats;
    blood-tinged sputum; desaturation with ambulation; tachypnea; hiccups; anorexia; lightheadedness; presyncope;
    substernal pressure; diaphoresis; odynophagia; paroxysmal nocturnal dyspnea;
    breathlessness; DOE; nonproductive cough; hacking cough; barking cough; nocturnal cough; rattling cough; phlegm;
    rusty sputum; greenish sputum; tenacious mucus; bronchorrhea; air hunger; windedness; gasping; panting; platypnea;
    trepopnea; pleurodynia; chest heaviness; chest burning; stabbing chest pain; retrosternal ache; subscapular pain;
    interscapular pain; parasternal soreness; inframammary pain; rib twinges; posttussive emesis; coughing fits;
    throat clearing; coryza; rhinorrhea; postnasal drip; sore throat; flulike illness; URI symptoms; feverishness;
    sweats; lassitude; decreased stamina; exercise intolerance; fluttering; racing pulse; skipped beats; wooziness;
    raspy voice; noisy breathing; labored breathing; gurgling; choking episodes; smothering sensation; singultus`),
  chestSign: list(
    `decreased breath sounds; crackles; weight loss; rhonchi; dullness to percussion; clubbing; egophony;
    rales; wheezes; diminished aeration; a pleural rub; fremitus; bronchophony; pectoriloquy; crepitations;
    hyperresonance; a murmur; a gallop; JVD; pallor; retractions; accessory muscle use; prolonged expiration;
    tripoding; pursed-lip breathing; squeaks; tubular breath sounds; pedal swelling; dusky nailbeds; plethora; an
    irregular rhythm; distant heart tones; reduced excursion; borderline oximetry; low-grade temperatures; inspiratory
    squawks; adventitious sounds`,
  ),
  acuteSymptom: list(`shortness of breath; chest pain; dyspnea; hypoxia; tachycardia; pleuritic pain; hemoptysis`),
  feverSymptom: list(`fever; leukocytosis; hypoxemia; sepsis; chills; purulent sputum; neutropenic fever; rigors;
    increasing oxygen requirement; possible aspiration; bacteremia; hypotension; elevated lactate; bandemia`),
  abdomenSymptom: list(`abdominal pain; nausea; vomiting; constipation; distention; diarrhea; bloating; early satiety;
    epigastric pain; poor oral intake; cramping; emesis; obstipation; dyspepsia; periumbilical tenderness; retching; melena; hematochezia; tenesmus; flatulence; heartburn; regurgitation;
    guarding; rebound tenderness; hypoactive bowel sounds; tympany; belching; eructation; borborygmi; colicky pain;
    bilious emesis; steatorrhea; straining; suprapubic ache; RLQ pain; LLQ pain; LUQ fullness; increasing girth;
    gassiness; watery stools; rectal pressure; gnawing discomfort; dry heaves; food aversion`),
  headSymptom:
    list(`headache; dizziness; confusion; altered mental status; unsteady gait; blurred vision; fainting spells;
    vertigo; memory loss; lethargy; word-finding difficulty; slurred speech; diplopia; seizures; ataxia;
    facial numbness; somnolence; tremor; dysarthria; photophobia; personality change; encephalopathy; delirium;
    paresthesias; nystagmus; disequilibrium; forgetfulness; hallucinations; agitation; scotoma; dysgeusia; anosmia;
    aphasia; hemiparesis; facial droop; clumsiness; imbalance; dysmetria; apraxia; disorientation; inattention;
    apathy; disinhibition; hemianopia; ptosis; anisocoria; papilledema; cephalgia; phonophobia; otalgia; oscillopsia;
    staring spells; twitching; stuttering; anomia; agraphia; alexia; hyperreflexia; pronator drift; foot drop;
    shuffling; veering; blackouts; photopsia; perseveration; paranoia; hypersomnia; incoordination; titubation;
    hypoesthesia; occipital pressure`),
  painSymptom:
    list(`pain; pain after a fall; pain that is worsening; tenderness; stiffness; aching; pain at night; soreness;
    pain rated 7/10; limited range of motion; pain rated 8/10; discomfort; pain after lifting; throbbing pain;
    pain after tripping on a rug; pain after gardening; pain after a motor vehicle collision; pain despite oxycodone;
    pain despite gabapentin; pain unrelieved by ibuprofen; pain requiring hydromorphone; pain on tramadol;
    pain after {mishap}; soreness after {activity}; pain with {activity}; bruising after {mishap}; crepitus; spasm;
    clicking; grinding; catching; burning pain; lancinating pain; shooting pain; dull ache; pain despite Advil; pain
    despite Aleve; pain despite Motrin; strain while {activity}; contusion from {mishap}`),
  liverSymptom: list(`elevated liver enzymes; right upper quadrant pain; abnormal LFTs; transaminitis; nausea;
    elevated alkaline phosphatase; hyperbilirubinemia; postprandial pain; pruritus; elevated lipase; coagulopathy;
    jaundice; icterus; biliary colic; dark urine; acholic stools; a palpable liver edge; cholestatic enzymes; fatty
    food intolerance; elevated aminotransferases`),
  kidneySymptom: list(`rising creatinine; acute kidney injury; hematuria; flank pain; oliguria; AKI; proteinuria;
    azotemia; dysuria; recurrent urinary infection; pyuria; hyperkalemia; nocturia; urgency;
    hesitancy; dribbling; polyuria; microhematuria; costovertebral tenderness; foamy urine; declining clearance;
    granular casts; incomplete emptying; strangury`),
  legSymptom: list(`swelling; pain and swelling; edema; tenderness; erythema; cramping; warmth; pitting edema;
    heaviness; discoloration;
    tightness; redness; induration; a palpable cord; puffiness; mottling; varicosities; a positive Homans sign;
    charley horses; weeping edema; asymmetry`),
};
