import { faker as english } from "@faker-js/faker/locale/en";
import { faker as ghanaian } from "@faker-js/faker/locale/en_GH";
import { faker as indian } from "@faker-js/faker/locale/en_IN";
import { faker as nigerian } from "@faker-js/faker/locale/en_NG";
import { faker as mexican } from "@faker-js/faker/locale/es_MX";
import { faker as polish } from "@faker-js/faker/locale/pl";
import { distinct } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";

/** Names that go together. Each list runs from common to rare. */
interface Origin {
  female: string[];
  male: string[];
  surnames: string[];
}

/** Our own common names, then Faker's in a fixed random order. Only its lists are used, never its random numbers. */
function ranked(common: string, rare: readonly string[] = []): string[] {
  const plain = rare.filter((name) => /^[A-Z][A-Za-záéíóúñ']+$/.test(name));
  return distinct([...(common.match(/\S+/g) ?? []), ...new Random("names").shuffled(plain)]);
}

function origin(female: string, male: string, surnames: string, locale?: typeof english): Origin {
  const person = locale?.rawDefinitions.person;
  return {
    female: ranked(female, person?.first_name?.female),
    male: ranked(male, person?.first_name?.male),
    surnames: ranked(surnames, person?.last_name?.generic),
  };
}

const WOMEN = `Mary Linda Patricia Susan Barbara Deborah Nancy Karen Carol Sandra Donna Sharon Kathleen Brenda Pamela
  Margaret Diane Janet Elizabeth Cynthia Judith Rose Joyce Virginia Cheryl June Gloria Martha Grace Beverly Ruth Dawn
  Teresa Hope Connie April Shirley Georgia Wanda Joy Paula May Gail Faith Anne Charlotte Lois Florence Rita Iris`;
const MEN = `James Robert John Michael David William Richard Thomas Charles Gary Larry Ronald Joseph Donald Kenneth Mark
  Steven Dennis Paul George Frank Daniel Edward Stephen Jerry Gregory Ray Roger Bruce Douglas Will Terry Walter Grant
  Harold Carl Dean Wayne Arthur Miles Ralph Chase Eugene Howard Austin Russell Earl Glenn Clay Victor`;
// Some of these are also words, places or medical eponyms, so that a word list alone cannot find names.
const SURNAMES = `Smith Johnson Williams Brown Jones Miller Davis Wilson Taylor Moore White Thompson Harris Clark Young
  Hall King Wright Hill Green Baker Jackson Murphy Long Ward Cook Bell Washington Wood Gray Price Foster Sullivan
  Stone Black Rose Day Lane Fields Small Short Little Foley Hickman Page Wells Marsh Banks Case Head Hand Graves Paget
  Houston Cleveland York Lincoln Frost Snow Winter March May Church Cross Bright Sharp Strong Noble Best Love Chambers
  Morton Barrett Whipple Pratt Swan Voss McAllister MacDonald O'Brien O'Neill DeWitt Fitzgerald Abernathy Lindqvist`;

/** Each origin with its share of the population. */
export const ORIGINS: readonly (readonly [Origin, number])[] = [
  [origin(WOMEN, MEN, SURNAMES, english), 55],
  [origin("Maria Ana Rosa Carmen", "Jose Luis Carlos Juan", "Garcia Rodriguez Martinez Lopez Perez", mexican), 11],
  [origin("Priya Anjali Sunita Meena", "Raj Amit Sanjay Vikram", "Patel Shah Singh Kumar Rao Nair Iyer", indian), 6],
  [origin("Ngozi Funmi", "Emeka Tunde", "Okafor Adeyemi Eze", nigerian), 2],
  [origin("Abena Ama", "Kwame Kofi", "Mensah Owusu Boateng", ghanaian), 1],
  [origin(WOMEN, MEN, "Kowalski Nowak Novak Horvath Dvorak Kovac Petrov Ivanov Popescu Sokolov", polish), 6],
  [
    origin(
      `Gina Angela Theresa Lucia Concetta ${WOMEN}`,
      `Anthony Vincent Salvatore Dominic Nicholas ${MEN}`,
      `Russo Esposito Romano Ricci Marino Greco DeLuca Conti Mancini Lombardi Moretti Barbieri Santoro Caruso Ferrara
      D'Angelo DiNardo Vitale Palumbo Castellano Papadopoulos Nikolaidis Kostas Stavros Pappas Silva Pereira Medeiros
      Carvalho Teixeira Thibodeaux Fontenot LeBlanc Gagnon Pelletier Beaulieu Rousseau Desrosiers Toussaint Baptiste`,
    ),
    5,
  ],
  [
    origin(
      `Ingrid Greta Miriam Esther Astrid ${WOMEN}`,
      `Erik Karl Lars Saul Ira ${MEN}`,
      `Cohen Schwartz Friedman Katz Goldberg Shapiro Rosenthal Weiss Feldman Kaplan Zimmerman Schaefer Krueger Vogel
      Baumgartner Eisenberg Lindgren Sorensen Halvorsen Bergstrom Nyquist Thorsen Ostergaard Makinen Lahti Vandenberg
      DeVries Hoekstra Dykstra Verhoeven Brandt Engel Fuchs Gerhardt Hartwig Kessler Lehmann Oberholtzer Reinholt`,
    ),
    5,
  ],
  [
    origin(
      "Mei Ying Hui Xiu Lan Jing Linh Mai Thuy Hoa Yuki Keiko Naoko Soo-Jin Min-Ji Eun-Hee Amy Grace Helen Lily",
      "Wei Jun Ming Hao Jian Lei Minh Tuan Duc Thanh Hiroshi Kenji Takashi Sung-Ho Ji-Hoon David Peter Henry Kevin",
      `Lee Nguyen Chen Kim Wang Park Li Tran Zhang Liu Wong Yang Huang Wu Le Pham Lin Choi Chang Xu Zhao Zhou Ho Ng Vu
      Do Ma He So Sun Song Tang Cheng Kang Yoon Huynh Dang Bui Tanaka Suzuki Sato Yamamoto Nakamura Watanabe Kobayashi
      Xiong Vang Moua Thao Lim Tan Goh Kwok Leung Tsai Hsu`,
    ),
    6,
  ],
  [
    origin(
      "Fatima Aisha Leila Maryam Nadia Samira Yasmin Zainab Amina Hodan Shirin Parisa Elif Noor Rania Salma",
      "Mohammed Ahmed Ali Omar Hassan Yusuf Ibrahim Khalid Tariq Reza Farid Mehmet Abdi Samir Karim Dawit",
      `Khan Ahmed Hassan Rahman Haddad Khoury Nasser Saleh Mansour Farah Warsame Abdullah Siddiqui Qureshi Hosseini
      Tehrani Karimi Yilmaz Demir Kaya Al-Masri El-Sayed Bekele Tesfaye Haile Sarkisian Petrosyan Aziz Hamdan Darwish`,
    ),
    3,
  ],
];
