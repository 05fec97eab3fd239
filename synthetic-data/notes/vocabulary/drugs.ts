export const DRUGS = {
  generic: `metformin; lisinopril; atorvastatin; amlodipine; metoprolol succinate; losartan; omeprazole; gabapentin;
    sertraline; levothyroxine; furosemide; warfarin; apixaban; clopidogrel; aspirin; prednisone; albuterol; insulin
    glargine; vancomycin; ceftriaxone; piperacillin-tazobactam; azithromycin; doxycycline; amoxicillin; penicillin;
    heparin; enoxaparin; morphine; oxycodone; hydromorphone; fentanyl; acetaminophen; ibuprofen; ondansetron; lorazepam;
    quetiapine; lithium; levetiracetam; carvedilol; spironolactone; digoxin; amiodarone; empagliflozin; semaglutide;
    methotrexate; adalimumab; rituximab; pembrolizumab; cisplatin; paclitaxel; tamoxifen; osimertinib; tacrolimus;
    donepezil; tamsulosin; allopurinol; senna; potassium chloride; ferrous sulfate; folic acid; vitamin [D|B12|K|D3];
    normal saline; lactated Ringer's; St. John's wort; milk of magnesia; propofol; norepinephrine; codeine; sulfa`,
  brand: `Lasix; Coumadin; Eliquis; Xarelto; Plavix; Lipitor; Crestor; Norvasc; Toprol XL; Coreg; Entresto; Jardiance;
    Farxiga; Januvia; Ozempic; Wegovy; Mounjaro; Trulicity; Victoza; Lantus; Humalog; Novolog; Tresiba; Synthroid; Zoloft;
    Lexapro; Prozac; Paxil; Celexa; Cymbalta; Wellbutrin; Effexor; Abilify; Seroquel; Zyprexa; Haldol; Ativan; Xanax;
    Valium; Klonopin; Ambien; Adderall; Ritalin; Concerta; Vyvanse; Keppra; Lamictal; Depakote; Dilantin; Lyrica; Neurontin;
    Aricept; Namenda; Sinemet; Tylenol; Motrin; Advil; Aleve; Toradol; Percocet; Norco; Vicodin; Dilaudid; Suboxone;
    Narcan; Zofran; Reglan; Protonix; Nexium; Prilosec; Pepcid; Colace; MiraLAX; Dulcolax; Tums; Zosyn; Keflex; Ancef;
    Rocephin; Augmentin; Bactrim DS; Cipro; Levaquin; Flagyl; Macrobid; Tamiflu; Paxlovid; Biktarvy; Truvada; Humira;
    Enbrel; Remicade; Stelara; Dupixent; Skyrizi; Keytruda; Opdivo; Herceptin; Avastin; Taxol; Ibrance; Arimidex; Lupron;
    Revlimid; Gleevec; Neulasta; Advair; Symbicort; Spiriva; Trelegy Ellipta; Breo; Ventolin; DuoNeb; Singulair; Flonase;
    Allegra; Claritin; Zyrtec; Benadryl; Solu-Medrol; Decadron; Lovenox; Levophed; Precedex; Versed; Flomax; Viagra; Mirena;
    Yasmin; Depo-Provera; Fosamax; Prolia; Botox; EpiPen; Shingrix; Prevnar; Ensure; Glucerna; Brilinta; Cardizem; Imdur`,
  drug: `{generic}; {generic}; {generic}; {^generic}; {brand}; {brand}; {brand}; {^term}; [{^coined}|{coined}]`,
  dose: `[2.5|5|10|12.5|20|25|40|50|75|81|100|250|325|500|1000|1,000][ mg| mg|mg| mcg| units| mEq| mL| g| mg/kg| mg/m2];
    [5/325|10/325|875/125|160/4.5|250/50|49/51|70/30|20-12.5|800-160][ mg|]; [1|2|1-2|1/2] [tab|tabs|puffs|drops];
    [5000|2000|50000|50,000|25000|100000] [units|IU]`,
  dosing: `[PO |IV |SQ |by mouth |IM ||][daily|BID|TID|QID|qHS|q6h|q8h PRN|q4-6h prn|twice daily|at bedtime|weekly|b.i.d.];
    every [Monday|Sunday|morning|8 hours|3 weeks]; [x|for] {3-14} days; [Mon/Wed/Fri|MWF|QAM|once]; on days 1, 8 and 15`,
  drugClass: `ACE inhibitors; an ARB; beta-blockers; SGLT2 inhibitors; a GLP-1 agonist; statins; NSAIDs; SSRIs; DOACs;
    DMARDs; a PPI; anticoagulation; antibiotics; steroids; biologics; opioids; immunotherapy; FOLFOX; R-CHOP; FOLFIRINOX;
    AC-T; HAART; PrEP; IVIG; TPN; tPA; CAR-T therapy; the [Pfizer|Moderna|Tdap|MMR|HPV|flu] vaccine; Botulinum toxin`,
};
