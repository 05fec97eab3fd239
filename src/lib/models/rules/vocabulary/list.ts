/** The keys in a list that white space divides. An underscore joins the words of a phrase. */
export function keySet(list: string): Set<string> {
  return new Set(list.split(/\s+/).map((key) => key.replaceAll("_", " ")));
}

/** The same sort of list, as a group of alternatives for a pattern. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", "\\s")})`;
}
