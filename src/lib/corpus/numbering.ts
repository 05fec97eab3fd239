/** The names, with "-2", "-3" and so on after those that repeat. Names are the same when `fold` makes them so. */
export function numberedApart(names: readonly string[], fold: (name: string) => string = String): string[] {
  const taken = new Set(names.map((name) => fold(name)));
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumber.get(fold(name)) ?? 0) + 1;
    while (number > 1 && taken.has(fold(`${name}-${number}`))) number++;
    lastNumber.set(fold(name), number);
    const unique = number > 1 ? `${name}-${number}` : name;
    taken.add(fold(unique));
    return unique;
  });
}
