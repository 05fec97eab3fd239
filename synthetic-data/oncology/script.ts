import { Random } from "../../src/lib/core/random.ts";

// A script lays out a kind of document. It has one passage to a line (an indented line continues the one above):
//
//   # list copied operated > [Heading|HEADING]:     opens a section; "list" and "copied" are optional styles
//   * invasive !her2 > A template.                  always written when the patient's facts fit
//   nodes > Another.                                written when the facts fit and the document has room
//   =size > One line // and the next.               of the passages on the topic "size", at most one is written

export interface Passage {
  template: string;
  /** Facts that must hold; "!" negates one. */
  conditions: string[];
  required: boolean;
  topic?: string;
  /** The names of its slots, bare. */
  slots: string[];
  /** A hash of the template, which seeds its choices. */
  key: number;
}

export interface Section {
  heading: string;
  conditions: string[];
  /** One item to a passage, rather than prose. */
  list: boolean;
  /** Worded alike in all of a patient's documents, as if copied forward. */
  copied: boolean;
  passages: Passage[];
}

export function script(source: string): Section[] {
  const sections: Section[] = [];
  for (const line of source.replace(/\n +/g, " ").split("\n").filter(Boolean)) {
    const [, prefix = "", template] = /^(?:([\w#*=! ]+) >(?: |$))?(.*)$/s.exec(line.replaceAll(" // ", "\n")) ?? [];
    const words = prefix.split(" ");
    const conditions = words.filter((word) => /^!?\w+$/.test(word) && word !== "list" && word !== "copied");
    if (words.includes("#")) {
      const [list, copied] = [words.includes("list"), words.includes("copied")];
      sections.push({ heading: template, conditions, list, copied, passages: [] });
    } else {
      const topic = words.find((word) => word[0] === "=");
      const slots = template.match(/\w+(?=\})/g) ?? [];
      const key = new Random(template).uint32();
      sections[sections.length - 1].passages.push({
        template,
        conditions,
        required: words.includes("*"),
        topic,
        slots,
        key,
      });
    }
  }
  return sections;
}

export function holds(conditions: readonly string[], facts: Readonly<Record<string, boolean>>): boolean {
  return conditions.every((condition) => {
    const fact = facts[condition.replace("!", "")];
    if (fact === undefined) throw new Error(`A script names the unknown fact "${condition}".`);
    return fact !== condition.startsWith("!");
  });
}
