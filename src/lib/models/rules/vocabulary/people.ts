import { keySet } from "./list.ts";

export const RELATIVES =
  keySet(`baby boy girl wife husband spouse partner fiance fiancee boyfriend girlfriend mother father mom
  mum dad parent parents son sons daughter daughters dtr brother sister sibling grandmother grandfather grandma grandpa
  grandson granddaughter aunt uncle niece nephew cousin stepson stepdaughter law friend neighbor neighbour roommate`);

export const ROLES =
  keySet(`patient pt client resident member subscriber guarantor caller customer user recipient infant child
  man woman male female gentleman caregiver carer guardian proxy hcp poa kin nok contact witness interpreter attending
  physician provider prescriber surgeon assistant pcp gp consultant fellow intern student pathologist radiologist
  cardiologist oncologist anesthesiologist therapist pharmacist dietitian midwife worker manager coordinator aide
  technician tech author colleague referring rn np md sw cna`);

/** What people do, and things seldom do. */
export const PERSON_VERBS =
  keySet(`said says states stated reports reported denies denied called calls phoned asked asks told
  tells feels felt lives lived works worked wants wanted agrees agreed presents presented came comes went arrived
  returned visited wrote thinks needs likes loves attended complains declined met spoke hired died married who aware
  knows gave took sent notified paged informed updated`);
