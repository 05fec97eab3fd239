import { sectionsOf } from "../../text/sections.ts";
import { type Family, tokenChannel } from "../family.ts";

export const section: Family = {
  name: "Section",
  summary: "The heading under which the token stands",
  options: ["equalWindows"],
  channels: (context) => [tokenChannel("S", context, (name) => [name], context.text.sentenceLayer(sectionsOf))],
};
