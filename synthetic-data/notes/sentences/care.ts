/** Sentences of a clinician's note that mostly hold an identifier. */
export const CARE = {
  opening: `{patient} is a {aged} {sex} with [a history of |h/o |PMH of |known |]{problems} who [presents|presented|was admitted] [with|for] {symptom}.
    {FULL} is a [pleasant |very pleasant |]{aged} {sex} [from {place} |]referred by {staff} for {problem}.
    {FULL}, {years}, [came|was brought] to {facility} {when} [with|after] {symptom}.
    {FULL} ({numbered}) was admitted to {facility} {when} with {problem}.
    {aged} {sex} [w/|with|hx] {problems}, [transferred from|BIBA from|sent in from|seen at] {facility} [for|with] {symptom}.
    {years}[M|F| M| F] [w/|with|h/o] {problems} p/w {symptom} x{1-9} days.
    I had the pleasure of seeing {patient} [in clinic|at {facility}] {when}.
    Thank you for [referring|asking me to see] {patient}, [a {aged} {sex}|who is {years}|aged {years}], [for|regarding] {problem}.
    [Saw|Met with|Visited|Assessed|Reviewed|Evaluated|Examined] {patient} [and {relative} |]{when}.
    {patient} returns for follow-up of {problem}, [last seen|diagnosed] {when}.
    [This is|Re:|Regarding|Follow-up for|Note for|Handoff on|Update on] {FULL}, {numbered}.
    [Baby|Baby girl|Baby boy|Infant] {LAST} was born {when} at {24-41} {0-6}/7 weeks to a {18-44} yo G{1-5}P{0-4}.
    [Bed|Room|Rm] {1-40}[:| -|,] {NAME}, {years}[M|F| yo], {problem}.`,
  event: `{he} [was seen|was evaluated|was treated|was hospitalized|had surgery|is followed|receives care|delivered] at {facility} {when}.
    {he} was [transferred|discharged|admitted|taken|sent|airlifted|readmitted|referred] to {facility} {when}.
    {patient} underwent {procedure} {when} [by|with] {doctor}[| at {facility}].
    {procedure} was [performed|done|scheduled|cancelled] {when}[| by {staff}].
    {study} [{when}|from {DATE}|dated {DATE}|({DATE})|at {facility}] [showed|revealed|was notable for|was negative for] {problem}.
    s/p {procedure} [{DATE}|({MONTH})|{year}|({year}, {HOSPITAL})|at {HOSPITAL}], c/b {problem}.
    [Started|Stopped|Switched to|Has been on|Completed] {therapy} [{when}|since {MONTH}|per {staff}|through {DAY}|until {DATE}].
    [Last|Next|First] [dose|visit|infusion|refill|cycle|appointment|menstrual period|A1c] [was|is|due|on|:] {DATE}.
    [LMP|EDD|DOS|DOI|Onset|Admitted|Discharged|Intubated|Extubated|Drawn|Expires] {DATE}[.|, {lab}.]
    Hospitalized [from {DATE} to|{DAY} -|between {DAY} and] {DATE} for {problem}.
    {lab} {when}, [down|up] from {value} [on {DAY}|in {MONTH}|({DAY})].
    [Records|Images|Slides|Results|Notes] [from|were requested from|were sent to|faxed to] {facility} [were reviewed|are pending|{when}].
    [Discussed|D/w|Case discussed|Spoke|Reviewed|Staffed|Plan agreed|Confirmed] with {staff}[| {when}| at {time}| of {service}| from {facility}].
    {staff} [was notified|aware|paged|at bedside|was consulted|in to see pt|updated|made aware|to follow][| at {time}].
    {doctor} [recommended|advised|ordered|prescribed|suggests|agrees with|will arrange|wants to hold|started] {therapy}.
    Per {staff}, [continue|hold|no need for|ok to give] {therapy}.
    [Report given to|Handoff to|Signed out to|Received report from|Witnessed by|Verified with|Order from|Cosigned by|Assisted by] {staff}.
    {their} [PCP|{role}|primary care doctor|GP] is {doctor}[| at {facility}| in {place}| ({contact})].
    [Drs.|Doctors] {LAST} and {LAST} [were present|reviewed the case|concur].
    {doctor}'s [office|team|note|nurse|clinic] [called|was contacted|is aware|will call] {when}.
    {patient} [reports|denies|endorses|complains of|c/o|describes|has had|noticed|developed] {symptom} [since {DAY}|{when}|and {symptom}].
    {patient} [is doing well|tolerated the procedure well|slept poorly|remains afebrile|was tearful|is agreeable|ambulated in the hall|declined {therapy}].
    {patient} [says|states|feels|thinks|told me|explained|is worried|mentioned] that {therapy} [helps|is not working|caused {symptom}].
    [I|We] [advised|told|asked|encouraged|reminded|counseled|reassured|called|taught|gave] {patient} [to rest|about {therapy}|today|the results].
    {FIRST}'s [{kin}|{symptom}|mood|pain|{study}|teacher] [is better|was discussed|has not changed|is a concern].
    {patient} [died|expired|passed away|was pronounced|fell|left AMA|turned {years}] {when}.
    {he} [is|will be|just turned|was] {years}[ years old| years of age|][| and lives alone| next month].
    {device} [placed|inserted|removed|implanted|changed] {when}[|, serial number {ID}|, lot {ID}|, SN {ID}].
    Enrolled in the {acronym} [trial|study] at {HOSPITAL}, subject {ID}.
    Identity [confirmed|verified] by {numbered} and {numbered}.
    {CITY} [EMS|police|Fire|paramedics] [brought her in|responded|found him] [at|near|on] {STREET}.
    [MVC|Struck by a car|Found down|Fell] [on|at|outside|near] [{STREET}|{FIRM}|{SCHOOL}|home|work|church] {when}.`,
  shift: `{brief}, {brief}[|, {brief}].
    {jargon}: {brief}, {brief} {brief}.
    {brief} {joint} {brief}.
    [{procedure}|{study}|{shorthand}|{jargon}|s/p {any}|{device}] [|done |due |placed |planned for |on |from ]{DAY}[|,| {joint}] {brief}.
    {brief}, {doctor} [aware|notified|in to see|at bedside|updated|paged|to follow][|, {brief}].
    {brief} [per|by|with|w/] {staff}[|, {brief}].
    {kin} {FIRST} [|and {kin} {FIRST} ][in to visit|called|at bedside|updated|phoned|visiting|here|{words}].
    [Adm|Admitted|Tx|Transferred|Sent|Came|Back|Screened|Accepted] [from|to|by|at] {facility}[| {DAY}] {brief}.
    [Asking for|Talking about|Wants to see|Looking for|Misses|Visited by|Call|Ask] {FIRST}[|, {brief}].`,
  social: `{he} [lives|resides|is living|stays] [alone |with {relative} |]in {place}.
    [Lives|Resides|Currently staying] at [{home}|{HOSPITAL}|home] with {relative}.
    {he} [moved|relocated|emigrated|came|returned|drove|flew] [here |]from {place} [to {place} |]{when}.
    [Originally from|Born in|Grew up in|Recent travel to|Vacationed in|Visiting from|Has family in|A resident of|A native of] {place}.
    {he} [works|worked|is employed|volunteers] [as a {occupation} |][at|for|with] {FIRM}[| in {place}].
    Retired {occupation}[ from|, formerly at|, 30 years with] [{FIRM}|{SCHOOL}|the Army|the Navy].
    {he} [attends|is in {4-12}th grade at|teaches at|graduated from|is a student at] {SCHOOL}.
    {relative} [is at bedside|called|visited|will drive her home|provides the history|is the health care proxy|helps with meds|agrees|was updated].
    [Accompanied by|Here with|Brought in by|History from|Spoke with|Updated|Teaching done with|Discharged home with|Left message for] {relative}.
    [Emergency contact|Next of kin|HCP|POA|Caregiver|Guardian][ is|:] [{relative}|{FULL} ({kin})|{FULL}, {kin}][,| at| -] {contact}.
    {he} has [two|three|2|3] [children|sons|daughters|kids][,|:] {FIRST}[ ({2-60})|, {FIRST},|] and {FIRST}.
    Family meeting [held |]{when} with {relative}, {relative} and {staff}.
    {^kin} [died|passed|was diagnosed] [of|with] {problem} at [age |]{years}.
    [Prefers to be called|Goes by|Known as|Maiden name|Married to|Divorced from|Nickname] ["{FIRST}"|{FIRST}|{NAME}].
    {nationality}[-| ]speaking, [interpreter {NAME}|interpreter #{ID}|interpreter used|{kin} translating].
    [Insurance is|Covered by|Insured through|Prior auth sent to] [{FIRM}|Medicare|Medicaid|Medicare Part D], {numbered}.
    {FIRST} [and {FIRST} |][visited|came by|will stay overnight|brought her clothes|can pick him up|asked about {therapy}].`,
  followUp: `Follow up with {staff} [at {facility} |][{when}|in {1-6} weeks].
    [F/u|RTC|Return|Appointment|Appt|Recheck|Rescheduled to|Booked for|Surgery is set for] {DATE}[| at {time}][| with {doctor}].
    [Refer|Referral sent|Will refer|Referred] to {staff}[| at {facility}| for {procedure}].
    [Call|Please call|Contact|Page|Reach|Fax results to] {staff} [at|on] {contact} [with questions|if {symptom} develops|to schedule].
    [Prescription|Rx|Refill|{drug}] [sent|called in|e-prescribed|faxed] to {PHARMACY}[| on {STREET}| in {CITY}|, {PHONE}].
    [Accepted at|Bed available at|Awaiting placement at|Dispo:|D/c to|Home care through|Dialysis at] {facility}[| {when}].
    [Supplies|Oxygen|Records|The letter] will be [delivered|mailed|sent] to {home}.
    [Results|Instructions|Images] [are at|can be seen at|were posted to] {URL}.
    {he} can be reached [at|on] {contact}.
    [Video visit|Portal login|Remote session] from [IP |IP address |]{IP}, [user|username|login] {USER}.`,
  signature: `[Electronically signed|Signed|Dictated|Reviewed|Authenticated|Transcribed|Verified|Entered|Attested] by[|:] {LISTED}[|, {degree}| {degree}][| on {DATE}| {DATE} {time}]
    {FULL}, {degree}[|{br}{service}|{br}{HOSPITAL}|, pager {PAGER}| {DATE}]
    [Sincerely|Regards|Kind regards|Yours sincerely|Best|Best wishes|Warmly|Respectfully],{br}[{doctor}|{FULL}][|{br}{^role}|{br}{HOSPITAL}]
    [cc|CC|Copy to|Attn]: {doctor}[|, {HOSPITAL}|; {doctor}]
    [-|--|/s/ |~]{NAME}[| {degree}]
    {LAST} {degree}
    [D|DD|Dictated]: {DATE} {time} [T|DT|Transcribed]: {DATE} Job[ #|:] {ID}`,
};
