import { keySet } from "./list.ts";

export const STATE_CODES = keySet(`al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne
  nv nh nj nm ny nc nd oh ok or pa pr ri sc sd tn tx ut vt va wa wv wi wy ab bc mb nb nl ns on pe qc sk nsw vic qld tas`);

export const STATES = keySet(`alabama alaska arizona arkansas california colorado connecticut delaware florida georgia
  hawaii idaho illinois indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota
  mississippi missouri montana nebraska nevada new_hampshire new_jersey new_mexico new_york north_carolina north_dakota
  ohio oklahoma oregon pennsylvania rhode_island south_carolina south_dakota tennessee texas utah vermont virginia
  washington west_virginia wisconsin wyoming puerto_rico guam ontario quebec alberta manitoba saskatchewan
  british_columbia nova_scotia new_brunswick newfoundland queensland tasmania new_south_wales`);

export const COUNTRIES = keySet(`afghanistan albania algeria andorra angola argentina armenia australia austria
  azerbaijan bahamas bahrain bangladesh barbados belarus belgium belize benin bermuda bhutan bolivia bosnia botswana
  brazil britain great_britain brunei bulgaria burkina_faso burma burundi cambodia cameroon canada cape_verde chile china
  colombia congo costa_rica croatia cuba cyprus czechia czech_republic denmark djibouti dominican_republic ecuador egypt
  el_salvador england eritrea estonia eswatini ethiopia fiji finland france gabon gambia germany ghana greece greenland
  grenada guatemala guinea guyana haiti honduras hungary iceland india indonesia iran iraq ireland northern_ireland
  israel italy ivory_coast jamaica japan kazakhstan kenya korea north_korea south_korea kosovo kuwait kyrgyzstan laos
  latvia lebanon lesotho liberia libya liechtenstein lithuania luxembourg macedonia madagascar malawi malaysia maldives
  mali malta mauritania mauritius mexico moldova monaco mongolia montenegro morocco mozambique myanmar namibia nepal
  netherlands new_zealand nicaragua niger nigeria norway oman pakistan palestine panama papua_new_guinea paraguay peru
  philippines poland portugal qatar romania russia rwanda samoa saudi_arabia scotland senegal serbia sierra_leone
  singapore slovakia slovenia somalia south_africa spain sri_lanka sudan suriname sweden switzerland syria taiwan
  tajikistan tanzania thailand togo tonga trinidad tunisia turkey turkmenistan uganda ukraine united_arab_emirates
  united_kingdom united_states uruguay usa uk uae uzbekistan venezuela vietnam wales yemen zambia zimbabwe
  africa america north_america south_america central_america latin_america antarctica asia europe caribbean midwest`);

/** Those of peoples and languages that do not come from a country's name by a regular ending. */
const IRREGULAR = keySet(`english british scottish irish welsh french dutch german spanish portuguese danish swedish
  norwegian finnish polish czech slovak swiss greek turkish thai lao filipino filipina chinese italian canadian mexican
  european belgian hungarian ukrainian peruvian lebanese afghan somali arab arabic hebrew yiddish persian farsi dari
  pashto kurdish hindi urdu punjabi bengali gujarati tamil telugu mandarin cantonese tagalog hmong khmer burmese swahili
  amharic tigrinya yoruba igbo creole navajo cherokee inuit maori latin salvadoran honduran dominican moroccan rican
  pacific atlantic nordic scandinavian soviet americans`);

export function isNationality(key: string): boolean {
  const stem = /^(.{4,}?)(?:ians?|ans?|ese|ic|i)$/.exec(key)?.[1];
  return IRREGULAR.has(key) || (!!stem && ["", "a", "ia"].some((ending) => COUNTRIES.has(stem + ending)));
}

/** These end the name of a place. */
export const PLACE_HEADS =
  keySet(`county parish township borough city village town district heights falls springs beach valley hills
  island islands harbor harbour bay creek lake park grove ridge junction reservation side`);

/** These begin one. */
export const PLACE_LEADS = keySet(
  "north south east west new port fort lake mount san santa los las upper lower old greater",
);
