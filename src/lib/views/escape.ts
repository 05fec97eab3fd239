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
    .replace(/[\\`*_[\]<>|#~&$!]|(?<=https?):|(?<=www)\./g, "\\$&");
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
  "−": "$-$",
  "×": "$\\times$",
  "±": "$\\pm$",
  "≥": "$\\geq$",
  "→": "$\\to$",
};

export function escapeLatex(text: string): string {
  return printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\^~<>|[\]*−×±≥→{}&%$#_]/g, (character) => LATEX[character] ?? `\\${character}`);
}
