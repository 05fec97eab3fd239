import { mark, unmark } from "../../../../synthetic-data/markup.ts";
import { radiologyReports } from "../../../../synthetic-data/radiology/index.ts";
import type { PickedFile } from "../../cells/corpus-store.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { mapSpans } from "../../corpus/labels.ts";
import { writeReview } from "./files.ts";
import { NO_WORK } from "./work.ts";

/** Not the seed of any text that a model of ours is trained on. */
const REPORTS = { seed: 7002, fraction: 0.04 };
const LONGEST = 800;
const COUNTS = { notes: 64, labelled: 32 };
const WARDS = ["larch", "heron", "juniper", "otter", "bramble", "kestrel", "fern", "osprey", "clover", "marten"];
const STAFF = ["moss", "reed", "lund", "voss", "pike", "okoro", "baird", "tran", "kaur", "stone", "diaz", "frost"];

/** Every site has habits that a general model does not know. This one names its wards and its staff's logins. */
function withSiteHabits(report: Document, random: Random): Document {
  const ward = mark("LOCATION", random.pick(WARDS));
  const login = mark("NAME", random.pick([..."abcdjkmrst"]) + random.pick(STAFF));
  const line = random.pick([`back to ${ward}, vetted ${login}`, `${login} for ${ward}`, `queue ${ward} / ${login}`]);
  const head = unmark(`${line}\n`);
  const shift = head.text.length;
  const own = mapSpans(report.spans, [["HOSPITAL", "FACILITY"]]);
  const spans = own.map((span) => ({ ...span, start: span.start + shift, end: span.end + shift }));
  return { ...report, text: head.text + report.text, spans: [...head.spans, ...spans] };
}

/** Short generated reports as a saved review. Some have the generator's labels, under the default's names. */
export function sampleReview(): PickedFile[] {
  const random = new Random(REPORTS.seed, "sample");
  const short = random.shuffled(radiologyReports(REPORTS).filter(({ text }) => text.length <= LONGEST));
  const documents = short.slice(0, COUNTS.notes).map((report) => withSiteHabits(report, random));
  const work = documents.map(({ spans }, i) =>
    i < COUNTS.labelled ? { ...NO_WORK, accepted: spans, isReviewed: true } : NO_WORK,
  );
  const { name, file } = writeReview({ format: "", documents, unlabelled: [], warnings: [] }, work, "jsonl");
  return [{ path: name, file }];
}
