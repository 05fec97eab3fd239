/** Endings of clinical words and of the stems that generic drugs are given, which hardly any name has. */
const MEDICAL_ENDING = new RegExp(
  `..(?:${`itis osis iasis lysis esis omas?(?<!thomas) omatous ectom(?:y|ies) [os]tom(?:y|ies) scop(?:y|ic|e) plast(?:y|ic)
  plasia pathy pathic graphy graphic ogram aemia emia uria algia penia cyt(?:e|es|ic) blasts? genic ology olog(?:ic|ical|ist)
  ocele pexy rrhaphy rrhoea rrhea phagia trophy trophic megaly ular[lyit]* atous tions? sions? ically ized ised izing ising
  thelial titial eous(?:ly)? ferous oidal cocc(?:us|i|al) bacter virus keratin globin globulin
  mab nib parib ciclib lisib zomib pril sartan olol dipine statin azole cillin mycin micin cycline floxacin [aiou]vir
  gliptin flozin glutide patide xaban gatran parin grel azepam azolam oxetine triptan setron caine thiazide semide
  platin taxel rubicin tecan citabine lukast terol isone olone asone dronate afil azosin tidine apine peridone gepant`
    .split(/\s+/)
    .join("|")})$`,
);

/** Whether a key is a medical word by its form alone. */
export function hasMedicalEnding(key: string): boolean {
  return key.length > 6 && MEDICAL_ENDING.test(key);
}
