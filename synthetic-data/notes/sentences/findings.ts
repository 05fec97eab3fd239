/** Sentences of a clinician's note that hold no identifier. */
export const FINDINGS = {
  history: `[PMH|Past Medical History|History|Problem list|Dx|Assessment|Impression|Family history][:| includes| significant for] {problems}.
    {he} [denies|reports|endorses|has no|presented with|c/o] {symptom}, {symptom}[,| or| and] {symptom}.
    {he} [has|was diagnosed with|is followed for|was treated for|is known to have|was admitted with] {problems}.
    {problem} [is|was|remains] [stable|well controlled|unlikely|suspected|ruled out|in remission|improving][| on {therapy}].
    [Likely|Possible|R/o|Concern for|Consistent with|Secondary to|No evidence of|Differential includes|Hx of] {problem}[| vs {problem}].
    [Allergies:|Allergic to|Intolerant of|Failed|Did not tolerate|Home meds:|Takes|Currently on] {drug}, {drug}[ ({symptom})|, and {drug}|].
    {^kin} [had|with|has|died of] {problem}[| at {30-89}| in her {4-8}0s].
    {he} [underwent|is s/p|had a|declined|is scheduled for] {procedure}[| in {year}| without complications].
    [Smokes|Quit in {year}, smoked|Former smoker,] [1/2|1|2] ppd x {5-50} years, drinks {1-3}-{4-6} beers [a week|on {weekday}s].
    {he} is [{nationality}|a Jehovah's Witness|of {nationality} descent|a Vietnam veteran|Full Code|DNR/DNI|on Medicare|a {occupation}].
    Symptoms began [{weekday}|on {weekday} night|last winter|in {year}|{2-9} days ago|at age {5-89}] and [may|will] need {study}.
    {gene} [mutation|variant|testing|{variant}] [was detected|is negative|positive|pending].
    [Cultures|Urine culture|Sputum|PCR] [grew|positive for|negative for|with >100,000 CFU/mL] {organism}[|, sensitive to {drug}].`,
  examination: `[Vitals: |VS: |]{vital}, {vital}, {vital}[|, {vital}].
    [Labs: |Labs notable for |]{lab}, {lab}[,| and] {lab}.
    {scale}[| of| was| is|:] {0-30}[|/30|/15|, {scale} {1-9}].
    [Positive|Negative|No|Equivocal] {sign}[| on the left| bilaterally|, no {sign}].
    {sign} [is |was |][negative|positive|absent|present].
    [Gen|General|Neuro|Psych]: [NAD|A&Ox3|AAOx4|Alert and oriented|CN II-XII intact|Well appearing|MAE|Calm, cooperative].
    [HEENT: PERRLA, EOMI, MMM|CV: RRR, S1 S2, no m/r/g|Lungs: CTAB|Abd: Soft, NT/ND, +BS|Ext: No c/c/e|Skin: Warm, Dry, Pink].
    [Strength {3-5}/5|Grade {1-4}/6 murmur|Pulses 2+|Vision 20/{2-9}0|Pain {1-9}/10|Reflexes 2/4|{1-4}/4 bottles positive] [throughout|today|at rest|on the right].
    {study} [shows|showed|demonstrates|without|is negative for] {modifier} {term} [of|in|at|near] the {organ}.
    There is a {size} {modifier} [mass|nodule|lesion|cyst|ulcer] in the [left |right |]{organ}[|, series {2-9} image {10-200}].
    [Disc bulge|Stenosis|Fusion] at [L4-L5|L5-S1|C5-6|T11-12], {stage}.
    [Vent|Settings]: [AC|SIMV|PS] {10-24}/{350-550}/{5-12}/{3-9}0%, ABG 7.{20-49}/{25-60}/{60-120}.
    {device} [in place|is patent|draining {term} fluid|was removed|intact|to gravity|was used|placed at {time}].
    [Placed in|Kept in|Turned to] [Trendelenburg|Fowler's|semi-Fowler|Sims|lithotomy|Lloyd-Davies] position.
    [Stool|Urine|Sputum|Drainage|Wound bed] is [brown|amber|rose|green|white|black|frank blood|sandy|ruby red|clay colored].`,
  plan: `[Start|Continue|Hold|Stop|Increase|Give|Resume|Wean|D/C|Add|Trial of|Switch to|Received|Given|Discharged on] {therapy}[| for {problem}].
    {drug} {dose} {dosing}[|.| for {symptom}.]
    {drug} [was held|was started|is helping|given at {time}|was changed to {drug}|may cause {symptom}|gtt at {1-20} mL/hr].
    [Will|May|Plan to|Need to] [check|order|repeat|obtain|monitor|consider] {study} [in AM|tomorrow|in {2-12} weeks|on {weekday}|q{4-12}h].
    {service} [consulted|following|recommends {therapy}|to see|signed off|recs appreciated].
    [Consult|Appreciate|Seen by|Follow up with|Refer to|Admit to|Cleared by] {service}[| and {service}| in {1-4}-{5-8} weeks].
    [Transfer to|Return to|Go to|Admitted to|Monitored in|Arrived from] {ward} [if worse|for {symptom}|at {time}|in stable condition].
    [#|{1-9}. |- |* ]{^problem}[:| -] [continue|on|likely due to|s/p] {therapy}.
    [Per|According to|Following|In line with] [the |]{authority} [guidelines|recommendations|{year} guidance], {therapy} is indicated.
    [Diet|Activity|Code Status|Condition|Disposition|Precautions]: [Regular|DASH diet|Mediterranean|NPO|As Tolerated|Full Code|Good|Fair|Home|Fall].
    [Call 911|Call the office|Call 988|Use MyChart|See Epic|Join by Zoom] [if|for] {symptom}.
    Cycle {1-6} day {1-21} of {therapy}, {1800-7000} cGy in {5-35} fractions.
    [Bed low, call bell in reach|Will continue to monitor|Questions answered|Max assist x2|Min assist with ADLs|Hope to wean today|Mark the site|See above].
    {billingCode}[|, {billingCode}]
    {heading}: {words}.
    [On|Remains on|Weaned to] [PSV|CPAP|BiPAP|PS] {8-16}/{5-8}, [1/2|1/4] NS at {50-125}.
    {words} {words} {words}.`,
};
