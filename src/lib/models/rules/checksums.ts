/** The check digit of payment cards, IMEIs and Canadian social insurance numbers. */
export function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, i) => Number(digit) * (1 + (i % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

/** The check digits of an IBAN, written without spaces. */
export function passesMod97(iban: string): boolean {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return digits.reduce((rest, value) => (rest * (value > 9 ? 100 : 10) + value) % 97, 0) === 1;
}
