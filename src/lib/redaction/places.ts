import { folded, foldedWords, wordSet } from "./words.ts";

const PARTICLES = wordSet("of the and for s st nd rd th de del la las los el y c");
const STREETS = wordSet(`street avenue ave road drive lane blvd boulevard pkwy parkway highway hwy court terrace
  circle way calle avenida avda av paseo plaza carretera ctra strasse straße str`);
const SITES = wordSet(`suite apt km hospital clinic medical health center centre institute infirmary hospice nursing
  rehabilitation rehab care healthcare pharmacy laboratory associates group practice clinica clinico centro salud
  complejo hospitalario instituto klinik klinikum krankenhaus`);
/** Alone these point nowhere, but they are all that names North Avenue or General Hospital. */
const QUALIFIERS = wordSet(`north south east west port new mount lake main county general memorial community regional
  university universitario universidad facultad servicio unidad medicina san santa saint`);

export function isCommonInPlaces(word: string): boolean {
  return [PARTICLES, STREETS, SITES, QUALIFIERS].some((words) => words.has(folded(word)));
}

/** The folded words of a place that only tell what sort of place it is. In Hospital Drive, that is Drive alone. */
export function sortWords(place: string): Set<string> {
  const words = foldedWords(place);
  const street = words.findLastIndex((word) => STREETS.has(word));
  return new Set(words.filter((word, i) => PARTICLES.has(word) || i === street || (i > street && SITES.has(word))));
}

/** Whether a place, or its street, has no word that a surrogate would change, as in "Calle del Hospital 3, Getafe". */
export function isUnnamed(place: string): boolean {
  const kept = sortWords(place);
  const streets = place.split(",").filter((part) => foldedWords(part).some((word) => STREETS.has(word)));
  return [place, ...streets].some((part) => {
    const words = foldedWords(part).filter((word) => /\p{L}{2}/u.test(word));
    return words.length > 0 && words.every((word) => kept.has(word));
  });
}
