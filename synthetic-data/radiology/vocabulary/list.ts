/** The items of a list written with semicolons between them. Lists run from common to rare. */
export function list(text: string): string[] {
  return text.split(";").map((item) => item.trim().replace(/\s+/g, " "));
}
