import { strToU8, zipSync } from "fflate";

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\r", "_x000D_");

/** An xlsx file of these sheets. As in Excel, empty cells and rows are left out. A cell may be `{ value, format }`. */
export function workbook(sheets, { inline = false, hidden = [], date1904 = false } = {}) {
  const strings = [];
  const formats = ["General"];
  const cell = (value, reference) => {
    if (value === "") return "";
    if (value.format) return `<c r="${reference}" s="${formats.push(value.format) - 1}"><v>${value.value}</v></c>`;
    if (typeof value === "number") return `<c r="${reference}"><f>1+1</f><v>${value.toFixed(1)}</v></c>`;
    const runs = `<r><t>${escaped(value.slice(0, 2))}</t></r><r><t>${escaped(value.slice(2))}</t></r><rPh><t>x</t></rPh>`;
    if (inline) return `<c r="${reference}" t="inlineStr"><is>${runs}</is></c>`;
    return `<c r="${reference}" t="s"><v>${strings.push(`<si>${runs}</si>`) - 1}</v></c>`;
  };
  const row = (cells, r) => `<row r="${r}">${cells.map((value, c) => cell(value, "ABCDEFGH"[c] + r)).join("")}</row>`;
  const names = Object.keys(sheets);
  const parts = names.map((name, i) => [
    `xl/worksheets/s${i}.xml`,
    `<worksheet><sheetData>${sheets[name].map((cells, r) => (cells.length ? row(cells, r + 1) : "")).join("")}</sheetData></worksheet>`,
  ]);
  const links = names.map(
    (_, i) => `<Relationship Id="r${i}" Type="${TYPES}/worksheet" Target="${i ? "/xl/" : ""}worksheets/s${i}.xml"/>`,
  );
  const files = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${TYPES}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>`).join("")}</numFmts><cellXfs>${formats.map((_, i) => `<xf numFmtId="${164 + i}"/>`).join("")}</cellXfs></styleSheet>`,
    "xl/workbook.xml": `<workbook><workbookPr date1904="${Number(date1904)}"/><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="s" Type="${TYPES}/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="t" Type="${TYPES}/styles" Target="styles.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>`,
    ...Object.fromEntries(parts),
  };
  const packed = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(packed), { level: 0, mtime: "2020-01-01" });
}
