import { anyOf, keySet } from "./list.ts";

/** These follow a street's name, and make one of any capitalised words. */
export const SURE_TYPES = keySet(
  "street avenue ave road boulevard blvd lane parkway pkwy highway hwy crescent terrace turnpike expressway freeway",
);

/** These need a house number too. */
export const USUAL_TYPES = keySet("st rd dr drive ln ct court way place pl circle cir close square sq trail cres tce");

/** These need a house number and capitals. */
export const RARE_TYPES =
  keySet(`trl ter gardens grove hill hills row walk park plaza loop pike path pass run alley mews parade quay esplanade
  wharf heights ridge crossing point view vista green commons bend cove creek landing meadows manor estates broadway rise
  gate route station valley springs harbor junction fields field courts chase mall knolls mountains islands island dale meadow woods
  brook glen ferry forge fork summit views ways village haven lakes ranch shores track trace vale bridge`);

/** These come before the name. */
export const LEADING_TYPES =
  keySet(`rue avenue av avda avenida boulevard bd chemin impasse allee quai place route calle carrer
  camino carretera paseo plaza rua travessa praca largo estrada alameda via viale piazza piazzale corso vicolo strada ul
  ulica aleja os jalan jl trg namesti rruga`);

/** These are joined to the name, or come between it and the number. */
export const TRAILING_TYPE = new RegExp(
  `${anyOf(`strasse str gasse weg platz allee damm ring ufer straat laan plein gracht dijk kade gatan gata vagen grand vej gade
  straede veien vegen vei tie katu kuja utca ulica cesta braut vegur straeti caddesi sokak
  ^(?:u|ut|ter|rkp|krt|cad|sok|tee|mnt|iela)`)}$`,
);

export const DIRECTIONS = keySet("n s e w ne nw se sw north south east west");
