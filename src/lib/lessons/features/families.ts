import { range } from "../../core/collections.ts";
import { counted } from "../../core/wording.ts";
import { EncodedText } from "../../features/encoded.ts";
import { extractFeatures } from "../../features/extract.ts";
import { FAMILIES, type FamilyCode, featureSet, lexiconsNeeded } from "../../features/families.ts";
import type { Course } from "../course.ts";
import { chips, quoted, tag, textTag, tokenPicker } from "../markup.ts";
import { familyName } from "../trials.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { learnedFrom, lexiconOf } from "./lexicons.ts";

/** In the order in which the lesson tells of them. */
const ORDER: FamilyCode[] = ["PS", "WS", "WRE", "NG", "S", "SP", "BC", "RI", "WE", "DWE"];

/** "NG2[-1]=dr voss" reads "−1: dr voss". A family that sees the token alone needs no offset. */
function readable(attribute: string): string {
  const [, channel, offset, value] = /^(\w+)\[(-?\d)\]=(.*)$/s.exec(attribute) ?? [];
  if (!/^(?:NG|WE)/.test(channel)) return value;
  const words = value.split(" ").map((word) => word || "∅");
  return channel === "NGaround"
    ? words.join(" _ ")
    : `${offset.replace("-", "−").replace(/^[1-9]/, "+$&")}: ${words.join(" ")}`;
}

export function attributesOf(course: Course, text: EncodedText, position: number, code: FamilyCode): string[] {
  const [lexicon] = lexiconsNeeded([code]);
  const design = extractFeatures(text, featureSet([code]), lexicon ? { [lexicon]: lexiconOf(course, lexicon) } : {});
  return design.attributesAt(position).map(([attribute]) => readable(design.nameOf(attribute)));
}

export const familiesWidget: WidgetMaker = (corpus) =>
  widget({
    title: "What ten families make of a token",
    hint: "Type a sentence and press one of its tokens. Before a feature, −1 means one token to the left, and ∅ is beyond the sentence's end.",
    source: learnedFrom(corpus),
    start: corpus.examples.families,
    controls: [{ kind: "sentence", name: "text", label: "Sentence" }],
    show(values, course) {
      const text = new EncodedText([{ text: values.text }]);
      const positions = text
        .sentencesIn(0)
        .flatMap((i) => range(text.lengthOf(i)).map((t) => text.firstPosition[i] + t));
      if (!positions.length) return { html: "", reading: "Type a few words." };
      const chosen = Math.min(values.token, positions.length - 1);
      const words = positions.map((position) => text.words.nameOf(text.words.ids[position]));
      const found = ORDER.map((code) => attributesOf(course, text, positions[chosen], code));
      const rows = ORDER.map((code, i) => {
        const { lexicon } = FAMILIES[code];
        const none = lexicon ? "Nothing: the unlabelled text has too little on this word." : "Nothing.";
        const features = found[i].length ? chips(found[i]) : textTag("span", none, "hint");
        return textTag("dt", familyName(code)) + tag("dd", {}, features);
      });
      return {
        html: tokenPicker(words, chosen) + tag("dl", { class: "families" }, ...rows),
        reading: `To the model, ${quoted(words[chosen])} is these ${counted(found.flat().length, "feature")}.`,
      };
    },
  });
