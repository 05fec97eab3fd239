/** What patients write, what is noted of a call, and what clinicians ask an assistant. */
export const MESSAGES = {
  greeting: `[Hi|Hello|Dear|Hey|Good morning|Good afternoon|Thanks] [{doctor}|{FIRST}|{FIRST}|{title} {LAST}][,|,|!|:]
    [Hi|Hello|Dear|Good morning] [Doctor|Doc|there|Team|all|Colleague|Sir or Madam|Care Team|Nurse],
    {FIRST},`,
  farewell: `[Thanks|Thank you|Thanks so much|Best|Cheers|Love|Take care|Many thanks|God bless|Sincerely][,|,|!| -|.][ |{br}]{NAME}[|{br}{PHONE}| ({kin})]
    [-|- |]{NAME}
    [Thanks|Thank You|Thanks in advance|Please advise|Sent from my iPhone|Happy Holidays|Best Regards][.|!|]`,
  message: `[This is|It's|My name is|I'm|I am] {NAME}[|, {FIRST}'s {kin}|, {numbered}| from {place}| from {HOSPITAL}].
    [I'm writing|I am calling|Just checking in|Quick question] [about|for|on behalf of] my {kin}[ {FIRST}|, {FULL}|][|, who is {years}].
    My {kin} {FIRST} [has had|woke up with|is worried about|keeps getting] {symptom} since [{DAY}|{weekday}|last night].
    [Can|Could] you [send|call in|transfer] my {drug} to [the |]{PHARMACY} [on {STREET}|in {CITY}|near {CITY}|instead]?
    [I|We] [saw|talked to|spoke with|heard from|met] {staff} {when} and [was told to|she said to] [stop|try|double] [the |my |]{drug}.
    [I|We] [went to|ended up at|was seen at|had blood drawn at|got the {study} at] {facility} {when}.
    [We|I] [moved to|will be in|are visiting|just got back from|are staying in|live in] {place}[| until {DAY}| for the summer].
    My [new |][address is|mailing address is] {home}.
    My [new |][number|cell|phone|email|work number] is {contact}.
    [Call|Text|Email|You can reach] [me|us|{FIRST}] [at|on] {contact}[| after {time}].
    [Can I|I need to|Is it possible to] [move|cancel|reschedule] my {DAY} [appointment|visit] to [{DAY}|{weekday}|next week]?
    I need a [note|letter|form] for [{FIRM}|{SCHOOL}|work|school|my {occupation} {NAME}].
    I [can't|cannot] log in[| to MyChart], my [username|user name|login] is {USER}.
    [Is it ok|Is it safe|Am I supposed] to take {drug} with {drug}?
    [I've been|I have been|Still|Been] [having|getting] {symptom} and [I think|I wonder if|Google says] it's [the {drug}|{problem}].
    My {analyte} was {value} [this morning|on {DAY}] and [I'm|I am] [worried|OK|not sure what to do].
    {FIRST} [said|told me|thinks|at the front desk said|from your office said] [I should write|you would call|it was fine].
    Please [tell|thank|ask|let|cc|forward this to] {NAME} [for me|as well|about it].
    [Sorry|Also|Anyway|Hopefully|Honestly|Yes|No|Ok|Well|Unfortunately], {words} {words}.`,
  call: `[TC|Call|Phone call|Voicemail|VM|Message|Fax] [from|to|received from] [{relative}|{patient}|{doctor}|{NAME} at {HOSPITAL}|{NAME} from {PHARMACY}] [re|re:|regarding|about] {therapy}.
    {patient} [called|phoned|left a message|calling] [{when} |][requesting|asking about|to report|c/o] [{therapy}|{symptom}].
    [Spoke with|Spoke to|S/w|Called|Reached|LVM for|LMTCB for|Unable to reach|Returned call to] [{NAME}|{relative}|{patient}][| at {contact}| in {service}].
    [Callback|CB|Call back|Best number|Best contact][| #|:| number] {contact}
    [Caller|Taken by|Routed to|Forwarded to|Assigned to]: [{NAME}|{staff}]
    [Auth|Authorization|Reference|Ref|Confirmation|Ticket|Rx|Order][ #| number |: |# ]{ID}[|, valid through {DATE}].`,
  question: `{ask} {subject}[|,] {detail}?
    {ask} {subject}[|,] {detail}[,| and|] {detail}?
    {ask} {subject} [with|who has|diagnosed with|on] [{problem}|{therapy}], {detail}[| ({numbered})]?
    {ask} a {aged} {sex} with {problems}[| and {lab}| on {therapy}| and a {scale} of {1-20}| since {year}]?
    [Can you|Please|Could you] [summarize|pull up|review|find|draft a letter about] the [chart|last {study}|labs|discharge summary] [of|for] {patient}[|,] {detail}[?|.]
    [Is|Would] {therapy} [safe|appropriate|contraindicated|be better than {drug}] for {subject} {detail}?
    [Should|Can|Does] {patient}, {detail}, [start|stop|continue|need|qualify for] {therapy}?
    {patient}, {years}, {detail}, has {problem}[. What next?| - any alternatives to {drug}?|; how should I dose {drug}?]
    [How do I|How should we|When should I] [interpret|use|apply|calculate] the {scale} [in|for] [{problem}|{subject}]?
    What [did|does] [{doctor}|the {acronym} trial|{authority}|the {year} {authority} guideline] [say|recommend|show] about {therapy} [in {problem}|for {patient}]?
    [Which|Are there any] [clinical trials|specialists|support groups] for {problem} [near|in|around] [{place}|ZIP {ZIP}|zip code {ZIP}]?`,
  ask: `What [is|are] the [best|recommended|first-line|current|latest|standard] [treatment|management|options|guidelines|protocol|workup] [for|of] [{problem} in|]
    [What are the |Any |Known |][side effects|risks|interactions|contraindications|benefits] of {therapy} [in|for]
    [Recommended|Best|Appropriate|Max|Starting] [dose|dosage|duration] of {drug} for
    [How should|How do|How would] [I|we|you] [manage|treat|monitor|work up|screen for] {problem} in
    [Latest|Updated|Current|Any] [{authority} |{year} |][guidelines|evidence|recommendations|research] [on|for|regarding] {therapy} [in|for]
    [Prognosis|Differential diagnosis|Next steps|Follow-up plan|Tx options|Alternatives to {drug}|Survival rate|{scale}] for`,
  subject: `a {aged} {sex}[ named|,| like|, patient| called] {NAME}
    a {aged} {sex}, [{FULL}|{title} {LAST}],
    a {aged} {sex} ({FULL})
    [{FULL}|{title} {LAST}|{NAME}], [a {aged} {sex}|age {years}|{aged}|aged {years}]
    [patient|my patient|pt|patients like|someone like|a case similar to] {NAME}
    a {aged} [{sex}|with {problem}]
    {patient}`,
  detail: `[seen|treated|admitted|diagnosed|evaluated|last seen|who was seen|followed|operated on] at {facility}[| {when}| {when}]
    [seen|referred|treated|managed] by {doctor}[| at {facility}][| {when}]
    [discharged from|transferred from|admitted to|who visited|presenting to|referred to|from|at] {facility}[| {when}]
    [living in|from|residing in|who lives in|based in|now in] {place}
    [residing|who lives] at {home}
    [diagnosed|last seen|admitted|whose {study} was|who had {procedure}|started on {drug}] {when}
    [with |]{numbered}
    [with a history of|presenting with|with|considering|despite] [{problems}|{therapy}]
    [reachable at|contact|phone|email] {contact}`,
};
