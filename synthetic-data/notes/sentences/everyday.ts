/** Sentences from outside medicine: talk, customer service, news and biography. */
export const EVERYDAY = {
  talk: `{someone} [lives|works|grew up|was born|studied|is staying|bought a house|got married|arrived|has an office] in {place}.
    {someone} [said|asked|wrote|replied|laughed|called|agreed|left|smiled|thinks|knows|promised|explained|shouted][ that|,] {words} {words}.
    "{^any} {words}[,|?|!]" [said|asked|replied|wrote|says] {person}.
    [I|We|They|She|He] [met|saw|called|invited|thanked|visited|hired|married|emailed|miss|love|interviewed|blamed] {person} [in {place}|{when}|at {FIRM}|again].
    [Have you|Did you ever|Has anyone] [met|seen|heard of|talked to|read|worked with] {person}?
    [Who is|Where is|Ask|Tell|Meet|Say hello to|Congratulations to|Welcome,|Happy birthday,|Good luck,|Sorry,|Thank you,|Come on,] {person}[.|?|!]
    {person} and {person} [are friends|went to {place}|will join us|founded {FIRM}|have a {kin}|spoke about {any}].
    {person}['s|’s] [{kin}|house|car|book|birthday|idea|{word}|{word}] [is|was] {words}.
    [My|His|Her|Our] [name|last name|first name|{kin}'s name|maiden name|full name] [is|was] {NAME}.
    [They|We|People|Friends] [call|called|named] [me|him|her|the baby] {FIRST}.
    [I'm|I am|Hi, I'm|This is|Here is] {NAME}[, a {occupation}| from {place}| with {FIRM}|, {years} years old| and I {word} {word}].
    [A|The] [book|song|film|photo|report|talk|letter|{word}] [by|from|about|with|starring|for|featuring] {person} {words}.
    [Guests|Speakers|Authors|Members|Present|The team][:| include| were] {NAME}, {NAME}[,|, {NAME}] and {NAME}.
    {FIRST}[:|,] [can you|what do you|I don't|please|are you] {words}[?|.]
    [The train|Our flight|The bus|The road|A trip|The drive] from {place} to {place} [takes {2-12} hours|leaves at {time}|was {word}].
    [I|We] [love|miss|left|visited|flew to|are moving to|have never been to|are from|drove through|landed in] {place}[| {when}].
    {place} [is|was|has] [a|the|very] {word} {words}.
    [Meet me|The party is|The shop is|Drop it off|The office is located|I live|She lives|We are|Pick me up|It happened] [at|on|near] {home}[| {when}].
    [It is|Turn left|Wait] at the corner of {STREET} and {STREET}.
    {someone} [works for|joined|left|runs|sued|invested in|is the CEO of|is a {occupation} at|applied to|ordered from] {FIRM}[| {when}].
    {FIRM} [announced|is hiring|reported|opened|sells|was founded|is based] [in {place}|{words}].
    [The meeting|The wedding|The deadline|My birthday|The concert|Payment] [is|was|is due] {when}.
    [I|We|They] [speak|study|love|cook|are] {nationality}[| and {nationality}| food| music].
    [I|We] [use|bought|like|watched|read|installed] [Windows|Excel|an iPhone|Android|YouTube|the Internet|the Bible|"{heading}"|{heading}] {words}.
    {words} {person} {words} {words}.
    {words} {joint} {person}[.|, {words}.|'s {words}.]
    {^word} {words} {joint} [{FIRST}|{FULL}|{CITY}][.|?|!|, {words}.]
    {person} {words} {words}.
    {words} {words} [in|at|from|near|to|of] {place}[ {words}|].
    {words} {words} {words}[.|?|!]`,
  request: `[Please |Can you |I want to |][send|ship|deliver|mail|forward|return] [it|the order|my card|the invoice|the package] to [{home}|{FULL}, {home}|{FULL} at {home}|{EMAIL}][.|?|]
    [Please |I need to |How do I ][change|update|correct] my [address|billing address] [to|from {ADDRESS} to] {home}[.|?|]
    [My|The|Her|His|Our] [address|new address|home|office|warehouse] is[|:] {home}[.|]
    {FULL}{br}[{FIRM}{br}|{^occupation}{br}|]{ADDRESS}[|{br}{country}][|{br}{PHONE}|{br}{EMAIL}]
    [My|The|His] [credit card|card|card number|IBAN|bank account|account] [is |number is |]{CARD} [was declined|is blocked|expires soon|].
    [Transfer|Charge|Refund|Pay|Wire] [$|€|£]{10-9000}[|.{##}] [to|from] [{CARD}|account {ID}|{person}].
    [My|Her|His|The] [passport|driver's license|tax|customer|order|booking|membership|national ID|licence plate|tracking|student] [number|ID|no.|code] is {ID}.
    [My|His] [SSN|social security number|social] is {SSN}.
    [Call|Phone|Text|Contact|Reach|Write to|Message] [me|us|{person}] [at|on|via] {contact}[.| please|]
    [Visit|See|Go to|More at|I found it on|Check out] {URL}[| for details].
    [The server|My computer|The login|The request] [is at|came from|has the address|was blocked at] {IP}.
    [Follow|Add|Find|Message] me [as|at|on Instagram] [@|]{USER}.
    [My zip code is|The postcode is|We deliver to|Postal code] {ZIP}.
    [I was born|She was born|I opened the account|It was ordered|We arrive] {when}[| in {place}].
    [It costs|The total is|I paid|We sold|They counted|The balance is] [$|]{1-999}[,{###}|.{##}|{##}|] [in {year}|a month|for {2-50} items|people|dollars].
    [How|Why|What|When|Where] [do I|can I|did you|is the|does the] {words} {words}?`,
  biography: `{FULL} ([born |]{DATE}[| - {DATE}| in {place}]) [is|was] [a|an] {nationality} {occupation}[| and {occupation}].
    {LAST} [was born|died|settled|was educated|was buried|taught|served|played] [in|at|near] [{place}|{SCHOOL}] {when}.
    [In {year}|Later|However|After the war|At first|That year|Meanwhile], {LAST} [became|won|moved|wrote|returned|was elected|joined|led|began] {words}.
    {he} was [succeeded|replaced|defeated|directed|produced|written|founded|designed|coached|joined] by {person}[| and {person}| in {year}].
    {he} [is|was] the {kin} of {person}[|, a {occupation}| of {place}].
    {CITY} is a [town|village|city|suburb|municipality|district|community] [in|of|near] {place}[|, with a population of {1-90},{###}].
    It [lies|is located|is] {2-90} [km|miles] [north|south|east|west] of {CITY}[|, between {CITY} and {CITY}|, on the {CITY} road].
    The [city|town|village|port|mayor|people|county|province|battle|streets] of {CITY} {words}.
    [According to|Unlike|With|For|Like|Under|Against] {person}, {words} {words}.
    {rank} {NAME} [of {place} |][said|ordered|visited|signed|met {person}] {words}.
    [The|A|Its] {heading} [was|is|of {year} was] {words} {words}.
    The {nationality} [government|army|team|language|market|Empire|Championship|Open] {words} in [{year}|the {192-201}0s|the {4-20}th century|World War II].
    {person}, [the|a|our|then] {occupation}[| of {FIRM}| from {place}], {words}.`,
};
