/** Small sets of words that behave alike. The default CRF also has them as word classes, so they hold no templates. */
export const CUES = {
  kin: `wife; husband; daughter; son; mother; father; sister; brother; partner; spouse; niece; nephew; aunt; uncle; cousin;
    grandson; granddaughter; grandmother; grandfather; friend; neighbor; neighbour; caregiver; carer; girlfriend; boyfriend;
    fiance; fiancee; mom; dad; mum; dtr; guardian; roommate; stepson; stepdaughter; sibling; grandma; grandpa; colleague; twin`,
  role: `nurse; surgeon; cardiologist; oncologist; pathologist; radiologist; therapist; pharmacist; dietitian; chaplain; resident;
    attending; fellow; intern; interpreter; midwife; psychiatrist; neurologist; counselor; physician; hospitalist; provider;
    aide; technician; coordinator; manager; assistant; dentist; anesthesiologist; consultant; registrar; paramedic`,
  occupation: `teacher; driver; engineer; lawyer; accountant; farmer; welder; mechanic; cashier; cook; electrician; carpenter; writer;
    singer; actor; actress; painter; director; producer; coach; player; journalist; author; poet; scientist; politician; architect;
    designer; musician; composer; guitarist; drummer; founder; owner; editor; student; clerk; historian; landlord; boss; plumber`,
  rank: `President; Senator; Governor; Mayor; Judge; Captain; Colonel; Major; General; Sergeant; Lieutenant; Officer; Detective; King;
    Queen; Prince; Lord; Lady; Sir; Dame; Bishop; Pastor; Rabbi; Imam; Reverend; Professor; Admiral; Minister; Chairman`,
  honorific: `Dr; Drs; Doctor; Prof; Mr; Mrs; Ms; Miss; Mx`,
  careWord: `Hospital; Hosp; Clinic; Center; Centre; Ctr; Infirmary; Institute; Hospice; Pharmacy; University; College; School; Academy`,
  credential: `MD; RN; NP; DO; PhD; PA; LPN; CNA; FNP; APRN; CRNA; PharmD; LCSW; MSW; DPT; RD; MBBS; FACS; FACC; FRCP; MPH; DDS; BSN`,
  streetKind: `Street; St; Avenue; Ave; Road; Rd; Drive; Lane; Ln; Boulevard; Blvd; Court; Ct; Way; Place; Pl; Terrace; Circle; Parkway;
    Pkwy; Highway; Hwy; Trail; Square; Crescent; Close; Gardens; Row; Loop; Pike; Plaza; Alley; Mews; Quay; Parade; Turnpike`,
  townPart: `Falls; Heights; Springs; Park; Beach; Hills; Valley; Creek; City; Harbor; Grove; Ridge; Junction; Lake; Point; Bay; Island;
    Rapids; Mills; Village; Township; Crossing; Ferry; River; Hill; Forest; Meadows; Oaks; Pines; Glen; Manor; Vista`,
  firmKind: `Inc; LLC; Ltd; Corp; Corporation; Company; Co; Group; GmbH; PLC; Industries; Holdings; Partners; Associates; Bank; Insurance;
    Logistics; Motors; Foods; Construction; Manufacturing; Technologies; Systems; Solutions; Services; Electric; Steel; Airlines;
    Consulting; Capital; Energy; Media; Trucking; Farms; Foundation; Enterprises; Labs; Analytics; Financial; Records; Studios`,
  weekday: `Monday; Tuesday; Wednesday; Thursday; Friday; Saturday; Sunday; Mon; Tue; Tues; Wed; Thu; Thurs; Fri; Sat`,
  month: `January; February; March; April; May; June; July; August; September; October; November; December`,
  shortMonth: `Jan; Feb; Mar; Apr; Jun; Jul; Aug; Sep; Sept; Oct; Nov; Dec`,
  nationality: `American; African; Caucasian; Hispanic; Latino; Latina; Asian; English; Spanish; French; German; Italian; Chinese; Japanese;
    Korean; Vietnamese; Russian; Polish; Irish; Scottish; Welsh; British; Canadian; Mexican; Indian; Arabic; Mandarin; Cantonese; Hindi;
    Portuguese; Brazilian; Somali; Haitian; Creole; Filipino; Tagalog; Greek; Turkish; Dutch; Swedish; Danish; Norwegian; Finnish; Czech;
    Hungarian; Swiss; Australian; Nigerian; Ethiopian; Egyptian; Iranian; Pakistani; Ukrainian; European; Jewish; Ashkenazi; Catholic;
    Muslim; Hindu; Buddhist; Protestant; Amish; Latin; Mediterranean; Cuban; Thai; Farsi; Urdu; Hmong; Navajo; Hebrew; Soviet`,
  namedThing: `disease; syndrome; sign; test; score; scale; criteria; classification; index; procedure; maneuver; catheter; drain; tube;
    lymphoma; sarcoma; tumor; tumour; palsy; fracture; cyst; ulcer; grade; stage; level; cell; cells; stain; reflex; protocol; trial;
    study; virus; fever; position; technique; method; solution; fixative; fascia; ligament; gland; duct; equation; formula; rule; diet;
    guidelines; vaccine; therapy; pump; valve; stent; needle; forceps; incision; repair; phenomenon; bodies; pattern; assay; questionnaire`,
};
