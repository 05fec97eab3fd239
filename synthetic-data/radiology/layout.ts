import { groupBy } from "../../src/lib/core/collections.ts";
import { calendarOf } from "../identity/dates.ts";
import { capitals, dictationSlips, sentenceCase, spacingSlips, typingSlips, wrap } from "../mess.ts";
import { type Dictation, type Exam, hashText, type Values } from "./dictation.ts";
import { comparison, history } from "./history.ts";
import { clock } from "./slots.ts";
import { ADDENDA, ATTESTATION, COMMUNICATION, HEADERS, HEADINGS, PRELIMINARY, SIGNATURES } from "./vocabulary/forms.ts";

/** Turns "a" into "an" where the next word or number needs it. */
function articles(text: string): string {
  return text.replace(/(^| )a (?=[aeio]|u(?!ni|[rst][aeio])|8|1[18](?!\d)|[RL][ULM]L|FDG)/g, "$1an ");
}

function sentence(statement: string): string {
  return sentenceCase(articles(statement)) + (statement.endsWith(".") ? "" : ".");
}

function prose(d: Dictation, statements: string[]): string {
  const sentences: string[] = [];
  for (let i = 0; i < statements.length; i++) {
    const short = i + 1 < statements.length && statements[i].length + statements[i + 1].length < 130;
    sentences.push(
      sentence(short && d.random.chance(d.author.joining) ? `${statements[i]}; ${statements[++i]}` : statements[i]),
    );
  }
  return sentences.join(" ");
}

function findings(d: Dictation): string {
  const groups = [...groupBy(d.findings, ({ heading }) => heading)].map(([heading, group]) => ({
    heading,
    texts: group.map(({ text }) => text),
  }));
  if (d.author.structured && groups.length > 2) {
    return groups
      .map(({ heading, texts }) => `\n${d.author.salt % 3 ? heading : heading.toUpperCase()}: ${prose(d, texts)}`)
      .join("");
  }
  const paragraphs: string[][] = [[]];
  for (const { texts } of groups) {
    if (paragraphs[paragraphs.length - 1].length > 5) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(...texts);
  }
  return paragraphs.map((texts) => prose(d, texts)).join("\n\n");
}

function impression(d: Dictation): string {
  const statements = d.impressions.toSorted((a, b) => a.rank - b.rank).map(({ text }) => text);
  const marker = ["{n}. ", "{n}. ", "{n}) ", "- ", ""][d.author.salt % 5];
  const text =
    statements.length > 1 && marker
      ? statements
          .map((statement, index) => `\n${marker.replace("{n}", String(index + 1))}${sentence(statement)}`)
          .join("")
      : statements.map(sentence).join(" ");
  return d.author.capitalImpression ? capitals(text) : text;
}

function section(d: Dictation, key: string, body: string): string {
  const names = HEADINGS[key] ?? [key];
  const heading = names[((d.author.salt ^ hashText(key)) >>> 0) % names.length];
  const gap = body[0] === "\n" ? "" : d.author.salt % 7 < 2 ? "\n" : " ";
  return `${d.author.capitalHeadings ? heading.toUpperCase() : heading}:${gap}${body}`;
}

function times(d: Dictation): Values {
  const start = d.admission && d.type !== "IR" ? d.random.between(60, 1200) : d.random.between(450, 930);
  const read = start + d.random.between(d.type === "XR" ? 15 : 70, 140);
  const twelveHour = d.site.upgradeYear % 2 === 0;
  return {
    examTime: clock(start, twelveHour),
    readTime: clock(read, twelveHour),
    signTime: clock(read + d.random.between(3, 60), twelveHour),
  };
}

function body(d: Dictation, exam: Exam): string[] {
  const told = history(d, exam).map(sentence).join(" ");
  exam.dictate(d);
  const extra = [...d.sections].map(([key, text]) => section(d, key, sentence(text)));
  const technique = sentence(d.say(exam.technique));
  const sections = [section(d, "history", told)];
  if (d.type === "IR") {
    const steps = d.findings.map(({ text }) => text);
    const procedure = section(d, "procedure", `${technique} ${prose(d, steps)}`);
    return [...sections, ...extra, procedure, section(d, "impression", impression(d))];
  }
  if (d.comparisons.length || d.random.chance(0.15)) sections.push(section(d, "comparison", sentence(comparison(d))));
  if (d.random.chance(d.type === "XR" ? 0.04 : d.type === "MRI" ? 0.95 : 0.55))
    sections.splice(1 + (d.author.salt % 2), 0, section(d, "technique", technique));
  const reading = [section(d, "findings", findings(d)), section(d, "impression", impression(d))];
  return d.type === "MA" ? [...sections, ...reading, ...extra] : [...sections, ...extra, ...reading];
}

/** The whole report as marked text. */
export function writeReport(d: Dictation, exam: Exam): string {
  const { random, site, author } = d;
  d.facts = { ...times(d), ...exam.facts?.(d) };
  const title = d.say(exam.title);
  const layout = site.layouts[calendarOf(d.day).year < site.upgradeYear ? 0 : 1];
  const header = d.say(HEADERS[layout], { exam: layout % 2 ? title : title.toUpperCase() });
  const parts = body(d, exam);
  if (random.chance(d.urgent ? 0.9 : d.admission ? 0.15 : 0.04)) parts.push(sentence(d.say(COMMUNICATION)));
  if (random.chance(0.05)) parts.push(d.say(ATTESTATION));
  else if (d.admission && d.type !== "IR" && random.chance(0.08)) parts.push(d.say(PRELIMINARY));
  let dictated = dictationSlips(random, parts.join(layout === 4 ? "\n" : "\n\n"), author.dictation);
  if (author.typing) dictated = spacingSlips(random, typingSlips(random, dictated, author.typing, author.typing), 0.02);
  const blocks = [header, dictated, d.say(SIGNATURES[layout])];
  if (random.chance(0.035)) blocks.push(d.say(ADDENDA));
  const text = blocks.join("\n\n");
  return `${site.width ? wrap(text, site.width) : text}\n`;
}
