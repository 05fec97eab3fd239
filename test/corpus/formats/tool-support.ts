import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../../public/samples/${path}`, import.meta.url), "utf8");

/** Each sample's name, and its files by path. */
export const SAMPLES = JSON.parse(read("tools.json")).map(({ name, files }) => [
  name,
  Object.fromEntries(files.map((path) => [path, read(path)])),
]);

const PACKAGES = {
  cas: "uima/cas",
  custom: "webanno/custom",
  ner: "de/tudarmstadt/ukp/dkpro/core/api/ner/type",
  seg: "de/tudarmstadt/ukp/dkpro/core/api/segmentation/type",
  sem: "org/apache/ctakes/typesystem/type/textsem",
};
const NAMESPACES = Object.entries(PACKAGES).map(([prefix, path]) => `xmlns:${prefix}="http:///${path}.ecore"`);

/** An XMI file. Each annotation is its element's name and attributes, and is on a line of its own from line 3. */
export const xmi = (text, ...annotations) =>
  [
    `<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" ${NAMESPACES.join(" ")}>`,
    `<cas:Sofa xmi:id="1" sofaID="_InitialView" sofaString="${text}"/>`,
    ...annotations.map((each) => (each.startsWith("<") ? each : `<${each} sofa="1"/>`)),
    "</xmi:XMI>",
  ].join("\n");

export const textAndTags = (text, ...tags) =>
  `<?xml version="1.0"?>\n<deIdi2b2>\n<TEXT>${text}</TEXT>\n<TAGS>\n${tags.join("\n")}\n</TAGS>\n</deIdi2b2>`;

export const knowtator = (source, label, spans, surface = "") => `<annotations textSource="${source}">
<annotation><mention id="m"/>${spans.map(([start, end]) => `<span start="${start}" end="${end}"/>`).join("")}
<spannedText>${surface}</spannedText></annotation>
<classMention id="m"><mentionClass id="${label}"/></classMention>
</annotations>`;
