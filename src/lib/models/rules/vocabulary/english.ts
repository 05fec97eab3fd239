import { keySet } from "./list.ts";

export const FUNCTION_WORDS = keySet(`a about above after again against all also although am an and another any anyone
  are as at be because been before being below between both but by can cannot could did do does during each either every
  for from had has have he her here hers him his how however i if in into is it its just me might more most must my near
  neither no none nor not now of off on once only onto or other our ours out over per please re same shall she should
  since so some such than thank thanks that the their them then there these they this those though through to today
  tomorrow tonight too under until up upon us very via was we were what when where whether which while who whom whose
  why with within without would yes yesterday yet oclock you your dear hi hello hey ok okay`);

/** The lists of names hold these too, but they head the fields of every form. */
export const FIELD_WORDS = keySet("name date time age sex male female number phone room type");

export const TITLES = keySet(`mr mrs ms miss mx dr drs doctor prof professor sir dame lady lord madam madame mme mlle
  monsieur herr frau sra srta senor senora dra rev reverend fr father pastor rabbi imam sister nurse chaplain officer sgt
  sergeant lt capt captain col cpl pvt judge hon det detective master coach senator president auntie gen`);

export const CREDENTIALS = keySet(`md do rn np pa pac lpn lvn cna crna aprn arnp fnp dnp cnm cns bsn msn phd pharmd rph
  dds dmd dpm dpt pt ot otr slp rd rdn rt rrt msw lcsw lmsw licsw lpc lmft psyd mph mba mbbs mbchb frcs frcp mrcp mrcgp
  facs facp facc fcap esq emt cma pgy ccrn agnp pmhnp cwocn cde cdces ibclc`);

export const NAME_SUFFIXES = keySet("jr sr ii iii iv");

export const PARTICLES = keySet(`van von der den de del della dela di da das dos du la le las los ter ten bin bint binti
  ibn abu al el ben af av zu op nad pod am y e st mac mc`);

export const CALENDAR_WORDS = keySet(`january february march april may june july august september october november
  december jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon
  tue tues wed thu thur thurs fri sat mondays tuesdays wednesdays thursdays fridays saturdays sundays`);

/** Capitalised words that point at no person or place, and that dictionaries of small-letter words lack. */
export const GENERAL_PROPER_NOUNS = keySet(`medicare medicaid tricare obamacare internet wifi google facebook instagram
  twitter youtube whatsapp facetime skype iphone ipad android fitbit uber lyft mychart epic cerner pyxis powerpoint
  mastercard amex paypal covid christian catholic protestant jewish muslim islam islamic hindu buddhist sikh mormon
  jehovah amish ashkenazi kosher bible god ramadan caucasian hispanic latino latina latinx mediterranean braille
  fahrenheit celsius email online website app voicemail telehealth smartphone username login iban cochrane pubmed uptodate`);
