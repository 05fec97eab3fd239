import { keySet } from "./list.ts";

/** The words for places of care, which head a name in any case. */
export const CARE_HEADS =
  keySet(`hospital hospitals hosp clinic clinics center centre ctr infirmary hospice pharmacy institute
  sanatorium rehab rehabilitation healthcare medical memorial general regional university college school academy church`);

/** These head a name only when capitalised. */
export const OTHER_HEADS =
  keySet(`health med gen system network group associates partners practice physicians specialists
  consultants care home house manor lodge village living facility laboratory laboratories labs diagnostics imaging dialysis radiology
  pathology pediatrics cardiology oncology orthopedics orthopaedics dermatology dental medicine surgery foundation trust
  pavilion campus tower building methodist presbyterian baptist lutheran adventist childrens va vamc univ elementary high
  inc llc llp ltd plc gmbh corp corporation company co industries enterprises technologies solutions services systems bank
  insurance motors airlines logistics manufacturing construction foods market store restaurant hotel inn motel ems airport railroad stadium prison jail shelter
  library temple mosque synagogue drug drugs`);

/** After a capitalised name, these belong to it even in small letters. */
export const SITE_WORDS =
  keySet(`hospital clinic center centre office facility branch campus practice pharmacy medical health
  med ctr location site er ed infirmary hospice`);

/** A name made of these alone, with clinical words, is a kind of place and no particular one. */
export const GENERIC_WORDS = keySet(`emergency urgent primary intensive critical acute subacute skilled nursing assisted
  outpatient inpatient ambulatory outside local referring receiving previous prior other brief present past current new
  family internal mental behavioral behavioural public occupational physical speech social sports travel home day long term
  pain sleep wound heart lung breast eye kidney liver spine skin bone blood cancer stroke trauma burn memory weight
  diabetes allergy asthma transplant infusion failure fertility fracture hearing vascular cardiac renal pulmonary surgical
  clinical palliative pediatric paediatric geriatric psychiatric orthopedic prenatal maternal fetal molecular anatomic
  infectious disease therapy management control poison call department dept unit service ward floor room team staff patient
  patients specialty walk follow up return continue start call contact notify visit see discharge admission final gross
  special reference preventive preventative nuclear integrative alternative wellness support study risk grade managed
  high middle medical health care healthcare hospital clinic center centre rehab rehabilitation pharmacy hospice school
  college medicine surgery group system practice facility laboratory laboratories labs lab imaging services living
  insurance physicians drug drugs med women womens men office history oral self foot routine standard tissue tumor procurement sample
  collection case work medications improvement initiative amendments report form note summary`);

/** Bodies that write guidelines, not places where a patient has been. */
export const NATIONAL_WORDS = keySet("american national world international european federal joint centers food");

/** Well-known providers and insurers whose names are ordinary words or initials. */
export const PROVIDERS =
  keySet(`kaiser mayo duke cvs walgreens walmart costco kroger safeway publix rite_aid aetna cigna humana anthem
  unitedhealthcare labcorp davita fresenius geisinger intermountain ucsf ucla ucsd nyu upmc
  mgh bwh bidmc mskcc ohsu uab unc usc musc vumc md_anderson mass_general good_samaritan good_shepherd sacred_heart holy_cross cedars_sinai johns_hopkins`);
