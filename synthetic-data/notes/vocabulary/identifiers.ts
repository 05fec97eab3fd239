/** The label that each rule's text gets. Labelled rules are made of unlabelled ones, since marks do not nest. */
export const LABELS: Record<string, string> = {
  NAME: "NAME",
  FIRST: "NAME",
  LAST: "NAME",
  INITIAL: "NAME",
  FULL: "NAME",
  LISTED: "NAME",
  CITY: "LOCATION",
  STREET: "LOCATION",
  ADDRESS: "LOCATION",
  ZIP: "LOCATION",
  HOSPITAL: "FACILITY",
  PHARMACY: "FACILITY",
  FIRM: "FACILITY",
  SCHOOL: "FACILITY",
  DATE: "DATE",
  DAY: "DATE",
  MONTH: "DATE",
  AGE: "AGE",
  PHONE: "PHONE",
  PAGER: "PHONE",
  EMAIL: "EMAIL",
  URL: "URL",
  IP: "IP",
  SSN: "SSN",
  ID: "ID",
  CARD: "ID",
  USER: "ID",
};

const PEOPLE = {
  NAME: `{full}; {full}; {full}; {given}; {family}; {given} {A}.; {given}`,
  FIRST: `{given}`,
  LAST: `{family}; {family}; {family}; {family}; {family}; {family}; {full}; {full}; {family}; {A}. {family}`,
  INITIAL: `{A}.; {A}`,
  FULL: `{full}`,
  LISTED: `{full}; {full}; {!full}; {family}, {given}[|| {A}| {A}.| {given}]; {!family},[ | |]{!given}[| {A}]; {!family}, {given};
    [{family}^{given}|{!family}^{!given}][|^{A}]; {given} {!family}; {family}, {A}.`,
  full: `{given} {family}; {given} {family}; {given} {family}; {given} {family}; {given} {family}; {given} {family}; {given} {family};
    {given} {A}[.|.|] {family}; {given} {given} {family}; {given} {A}[.|.|]; {A}.[| {A}.|{A}.] {family};
    {given} [{surname} {surname}|"{given}" {surname}|{surname} Jr.|{surname}, Jr.|{surname} III]; {given}-{given} {family}`,
  family: `{surname}; {surname}; {surname}; {surname}; {surname}; {surname}; {surname}; {surname}; {surname}; {surname}; {surname};
    {surname}-{surname}; [{surname}|[van |van der |de |de la |von |da |Al-|El-|bin |Di |De|Mc|Mc|Mac|Van |Van der |De La |O'|O'|D'|St. ]{surname}]`,
};

const PLACES = {
  CITY: `{city}; {city}; {city}; {city}; {city}; {city}; {city}; [{town}|{surname}] [County|County|Parish|Township|District]`,
  STREET: `{street}; {road}`,
  ADDRESS: `{street}[|, {flat}| {flat}][,|,||{br}] {city}[,|,|] [{stateCode}|{stateCode}|{state}][ {zip}| {zip}|, {zip}|];
    {street}[|, {flat}], {city}; {street}[| {flat}|, {flat}]; {city}, [{stateCode}|{state}] {zip}; {flat}, {street}, {city} {postcode};
    {abroad}[|, {flat}| {flat}][,|,|{br}] [{postcode} {city}|{city} {postcode}|{city}, {postcode}|{city}];
    [{abroad}|{street}][{br}| |, ][{flat}[{br}| ]|]{city}[{br}|, | ][{A}{A} |{country} |, {A}{A}{br}|]{postcode}; {abroad};
    [P.O. Box|PO Box] {1-9999}, {city}[, {stateCode} {zip}| {postcode}]; [PSC {####}, Box {####}|Unit {####} Box {####}|USS {surname}][{br}|, ][APO|FPO|DPO] [AA|AE|AP] {zip}`,
  ZIP: `{zip}; {zip}; {postcode}`,
  city: `{town}; {town}; {town}; {bigCity}; {bigCity}; [{town}|{surname}|{scenery}] {townPart};
    [{town}|[North|South|East|West|New|Port|Fort|Lake|Mount|San|Santa|St.|El] [{town}|{given}]|{surname}[ton|ville|burg|field|mouth|side]]`,
  bigCity: `New York[| City]; NYC; Los Angeles; LA; Chicago; Houston; Phoenix; Philadelphia; San Antonio; San Diego; Dallas; San Francisco;
    Austin; Seattle; Denver; Boston; Miami; Atlanta; Detroit; Baltimore; Portland; Las Vegas; Nashville; Cleveland; Minneapolis; St. Louis;
    Salt Lake City; New Orleans; Pittsburgh; Brooklyn; Queens; Manhattan; Bronx; Springfield; Rochester; Buffalo; Mobile; Reading; Orlando;
    London; Manchester; Glasgow; Dublin; Toronto; Montreal; Vancouver; Sydney; Melbourne; Auckland; Paris; Berlin; Rome; Madrid; Lisbon;
    Vienna; Oslo; Moscow; Cairo; Lagos; Nairobi; Cape Town; Mumbai; Delhi; Beijing; Tokyo; Seoul; Manila; Mexico City; São Paulo`,
  scenery: `Oak; Maple; Cedar; Pine; Elm; Willow; Birch; Cherry; Walnut; Spring; Lake; River; Hill; Sunset; Sunrise; Meadow; Forest; Green;
    Harbor; Ocean; Bay; Mountain; Prairie; Valley; Park; Main; Church; Mill; Market; High; Station; Union; Liberty; Summit; Golden; Silver;
    Riverside; Lakeside; Lakeview; Hillcrest; Westside; Northside; Eastside; Fairview; Greenwood; Evergreen; Brookside; Highland; {^word}`,
  road: `[||||N. |S |West |East |Old ][{scenery}|{scenery}|{surname}|{town}|{scenery} {townPart}|{given} {townPart}|{ordinal}] {streetKind};
    [{scenery}|{surname}] [St.|Ave.|Rd.|Dr.|Dr|Blvd.][|| NW| SE]; [Route|County Road|Highway] {1-400}`,
  street: `[{1-99}|{100-999}|{100-9999}|{10000-29999}|{1-99}{A}] {road}`,
  abroad: `{foreignStreet} {1-199}[|||{A}|/{1-30}]; {foreignStreet}, {1-999}; {1-199}[|,] {foreignStreet}; {100-9999} {foreignStreet} {1-99};
    [{1-9}-{1-30}-{1-30}|No. {1-200},|Plot {1-200},|Blk {1-900}] [{town}|{road}]`,
  foreignStreet: `{localStreet}; {localStreet}; [{surname}|{town}][straße|strasse|weg|gasse|platz|straat|laan|gatan|vägen|vej|veien|katu|tie];
    [Rue|rue|Avenue|Boulevard|Chemin|Place|Quai] [de la |du |des |de |][{surname}|{town}|{given} {surname}];
    [Via|Viale|Piazza|Corso|Calle|Avenida|Av.|Carrer|Paseo|Rua|Travessa|Praça|ul.|Ulica|Strada|Jalan|Jl.] [{surname}|{given} {surname}|{town}];
    [{surname}|{town}] [utca|u.|út|Caddesi|Sokak|Marg|Nagar|Allee|Str.|Straße|gate|põik|cesta]`,
  flat: `[Apt|Apt.|Apartment|Suite|Ste.|Unit|Flat] [{1-40}|{100-999}|{1-20}{A}|#{1-400}]; #{1-400}`,
  zip: `{#####}; {#####}; {#####}; {#####}-{####}`,
  postcode: `{#####}; {####}; {A}{A}{1-20} {#}{A}{A}; {A}{#}{A} {#}{A}{#}; {####} {A}{A}; {##}-{###}; {###} {##}; {######}; {####}-{###}`,
};

const ORGANISATIONS = {
  HOSPITAL: `{site} {careKind}; {site} {careKind}; {site} {careKind}; {site} {careKind}; {knownHospital}; {knownHospital}[| {careKind}];
    {site} [General|Memorial|Regional|Methodist|Presbyterian|Mercy|Baptist|Children's|VA|Med|Health]; {saint}; {site} [hospital|clinic|medical center];
    [{A}{A}[H|MC]|{knownHospital}|{town}|{surname}|[University|Children's|General] Hospital of {city}|University of {state} {careKind}]`,
  site: `{city}; {city}; {surname}; {scenery}; {scenery} {townPart}; {saint}; {surname}-{surname}; {given} {surname}; {^word};
    [Mercy|Good Samaritan|Sacred Heart|Holy Cross|Providence|Trinity|Unity|Hope|Grace|Our Lady of {town}|Methodist|Baptist|Memorial];
    [City|County|Central|Metro|Downtown|Northern|Southwest|Tri-County|University|Veterans|Royal {town}|General|Community|{state}]`,
  saint: `[St.|St.|St|Saint] [Mary|Joseph|Luke|John|Vincent|Francis|Jude|Anne|Elizabeth|Michael|Thomas|{given}]['s|'s|’s|]`,
  careKind: `Hospital; Hospital; Hospital; Medical Center; Medical Center; Clinic; Clinic; [General|Memorial|Community|Regional|University|Children's] Hospital;
    [Regional|University|VA] Medical [Center|Centre]; Health [Center|System|Centre|Partners|Network|Clinic]; [Health|Healthcare|Infirmary|Hosp.|Med Ctr|Med. Center];
    [Cancer|Heart|Eye|Rehabilitation|Surgery|Dialysis|Imaging|Care|Wellness|Women's Health] [Center|Institute|Clinic];
    [Family Practice|Family Medicine|Medical Group|Pediatrics|Orthopedics|Urgent Care|Cardiology Associates|Surgery|Pathology Laboratory];
    [Nursing Home|Hospice|Rehab|Assisted Living|Senior Living|Manor|House|Home Health|Nursing and Rehabilitation|Behavioral Health]`,
  knownHospital: `Mayo[ Clinic|]; Cleveland Clinic; Johns Hopkins; Mass General; Massachusetts General; MGH; Brigham and Women's; Cedars-Sinai;
    [Mount|Mt.] Sinai; NYU Langone; [NewYork-|New York-|NY ]Presbyterian; [Memorial |]Sloan Kettering; MD Anderson; Dana-Farber; Stanford; UCSF; UCLA;
    UPMC; Kaiser[ Permanente|]; Northwestern; Duke; Emory; Vanderbilt; Baylor; Houston Methodist; Beth Israel[| Deaconess]; Bellevue; Rush; Yale[ New Haven|];
    Barnes-Jewish; Henry Ford; Montefiore; Geisinger; Intermountain; Scripps; Sutter; Ochsner; Walter Reed; Columbia; Penn; Tufts; Grady; Parkland; OHSU`,
  PHARMACY: `CVS; Walgreens; Rite Aid; Walmart; Costco; Boots; Kroger; Quest; LabCorp; [{surname}|{scenery}|{town}]['s|] [Pharmacy|Drug|Drugs]`,
  FIRM: `[{surname}|{city}|{scenery}|{^coined}|{surname} {^word}|{acronym}] {firmKind}; [{surname}|{^coined}|{^word}][,|] [Inc.|LLC|Ltd.];
    {surname}[ &| and] [{surname}|Sons]; {surname}, {surname} and {surname}; {surname}-{surname}; {^word}{^word};
    [Amazon|Google|Microsoft|Boeing|Ford|FedEx|UPS|Target|Home Depot|Starbucks|General Motors|IBM|Wells Fargo|Aetna|Cigna|Humana|Blue Cross];
    {city} [Police Department|Fire Department|Public Library|City Council|Post Office|Times|United]; {site} [Church|Hotel|Club|Museum|Shelter]`,
  SCHOOL: `[{city}|{surname}|{scenery}|{saint}] [High School|Elementary[| School]|Middle School|Academy|[Community |]College|[State |]University];
    University of [{city}|{state}]`,
};

const NUMBERS = {
  DATE: `{numericDate}; {numericDate}; {numericDate}; {writtenDate}; {writtenDate}; {writtenDate}; {day}`,
  DAY: `{day}`,
  MONTH: `{month} {year}; {month} {year}; {shortMonth}[|.] [{year}|'{##}]; {month}; {month}[ of|,] {year}; {1-12}/{year}`,
  numericDate: `{1-12}/{1-31}/[{year}|{##}]; {01-12}/{01-31}/[{year}|{year}|{##}]; {year}-{01-12}-{01-31}; {01-31}[/{01-12}/|.{01-12}.|-{01-12}-]{year};
    [{01-12}-{01-31}-{##}|{1-12}.{1-31}.{##}|{year}{01-12}{01-31}|{year}/{01-12}/{01-31}|{01-31}[-{shortMonth}-|{!shortMonth}]{year}]`,
  writtenDate: `{month} [{1-31}|{ordinal}][,|,|] {year}; {month} {1-31}, {year}; {shortMonth}[|.] [{1-31}|{ordinal}][,|] [{year}|{year}|'{##}];
    [{1-31}|{ordinal}|{ordinal} [of|of|day of]] [{month}|{shortMonth}] {year}`,
  day: `{1-12}/{1-31}; {1-12}/{1-31}; {1-31} {shortMonth}; {01-12}/{01-31}; [{month}|{shortMonth}] [{1-31}|{ordinal}]; {month} {ordinal}; [{1-31}|{ordinal}|{ordinal} of] {month};
    [{month} {1-15}-{16-30}|Christmas[| Eve]|Thanksgiving|New Year's [Day|Eve]|Labor Day|Easter]`,
  year: `{1925-2031}; {2005-2028}`,
  ordinal: `{4-20}th; [1st|2nd|3rd|21st|22nd|23rd|31st|{24-30}th|first|second|third|fifth|tenth|twentieth]`,
  AGE: `{90-99}; {90-99}; {90-99}; {90-99}; {100-108}; ninety[|-one|-two|-four| five|-six|-eight]`,
  PHONE: `({200-989}) {###}-{####}; {200-989}-{###}-{####}; [1-|]{200-989}-555-{####}; {###}[.{###}.| {###} ]{####}; {###}-{####}; {##########};
    +{1-99} [{###} {###} {####}|{##} {####} {####}|(0){###} {######}|{#########}]; 0{###} [{###} {####}|{######}|{##} {##} {##}];
    [({##}) {####}-{####}|0{#} {##} {##} {##} {##}|+1-{###}-{###}-{####}|{###}-{###}-{####}[ x| ext. |x]{###}]`,
  PAGER: `{####}; {#####}; {#}-{####}; {###}-{####}`,
  EMAIL: `{handle}@[gmail.com|yahoo.com|outlook.com|{domain}|{domain}]`,
  URL: `[https://|http://|https://www.|www.]{domain}[|/|/{word}|/{word}/{#####}|/{word}?id={####}]; {domain}`,
  domain: `[{_surname}|{word}{word}|{_town}health].[com|org|net|edu|co.uk|de]`,
  IP: `{10-223}.{0-255}.{0-255}.{1-254}; 192.168.{0-20}.{1-254}; [2001:db8|fe80:]:{#}a{##}:{##}f{#}:c{###}`,
  SSN: `{###}-{##}-{####}; {###}-{##}-{####}; {#########}; {###} {##} {####}`,
  ID: `{######}; {#######}; {########}; {#####}[|{####}|{#####}]; {###}-{##}-{##}[|{##}]; {###}[-{###}-| {###} ]{###}[|{#}]; {####}-{####}[|-{##}];
    [{A}|{A}{A}|{acronym}][|-]{######}[|{##}|{###}|{A}]; [{A}{A}|{acronym}]-[{#####}|{year}-{####}|{###}-{####}]; {A}[|{A}]{##}-{####}[|{#}];
    {#####}[|-]{A}{A}; {#}{A}{A}{#}[-{A}{A}{#}-{A}{A}{##}|{A}{##}{A}{#}{A}{A}{######}]; [{#}|]{acronym}[|-| ]{###}[|{#}]; {A}{###}-{####}-{####};
    [{A}|{#}]{A}[{A}|{#}]{#}[{A}|{#}]{A}`,
  CARD: `{####}[ {####} {####} |-{####}-{####}-|{########}]{####}; {A}{A}{##}[{acronym}{##############}| {####} {####} {####} {####}]`,
  USER: `{handle}`,
  handle: `{_given}[.|_|]{_surname}[||{##}]; {_A}{_surname}[|{1-99}]; {_given}{##}; {given}{surname}{#}`,
};

export const IDENTIFIERS = { ...PEOPLE, ...PLACES, ...ORGANISATIONS, ...NUMBERS };
