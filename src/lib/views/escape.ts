// A reader's labels and report types end up in every kind of output. These keep them text.

/** Characters that XML cannot hold, and that no other output is better for. */
const CONTROL = /(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu;

export function printable(text: string): string {
  return text.replace(CONTROL, "\ufffd");
}

export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|#~&$!]|(?<=https?):|(?<=www)\./gi, "\\$&");
}

const LATEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  '"': "\\texttt{\\char34}",
  "`": "\\textasciigrave{}",
  "–": "--{}",
  "—": "---{}",
  "−": "$-$",
  "×": "$\\times$",
  "±": "$\\pm$",
  "≥": "$\\geq$",
  "≤": "$\\leq$",
  "≈": "$\\approx$",
  "→": "$\\to$",
  "⇒": "$\\Rightarrow$",
};

/** What pdfLaTeX can set beyond ASCII with no package. */
const BUILT_IN = /^[ßæÆœŒøØłŁı‘’“”…°µ·§¿¡²³†‡•©]$/;

/** The commands of the combining accents that every font encoding has. */
const ACCENTS: Record<string, string> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0304": "=",
  "\u0306": "u",
  "\u0307": ".",
  "\u0308": '"',
  "\u030a": "r",
  "\u030b": "H",
  "\u030c": "v",
  "\u0323": "d",
  "\u0327": "c",
};

/** Defines what `escapeLatex` writes for a letter that would stop pdfLaTeX. XeLaTeX and LuaLaTeX set the letter itself. */
export const LATEX_LETTER =
  "\\providecommand{\\unicodeletter}[2]{\\ifdefined\\Umathchar#1\\else{[U+#2]}\\allowbreak\\fi}";

export function escapeLatex(text: string): string {
  return printable(text)
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[^ -~]|[\\^~<>|[\]*"`{}&%$#_]|-(?=-)/gu, latexCharacter);
}

function latexCharacter(character: string): string {
  if (character === "-") return "-{}";
  if (LATEX[character]) return LATEX[character];
  if (character <= "~") return `\\${character}`;
  if (BUILT_IN.test(character)) return character;
  const [, base, accent] = /^([a-z])(.)$/i.exec(character.normalize("NFD")) ?? [];
  if (ACCENTS[accent]) return `\\${ACCENTS[accent]}{${base}}`;
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
  return `\\unicodeletter{${character}}{${code}}`;
}
