import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RECOGNISERS } from "../../../src/lib/models/rules/recognisers/index.ts";
import { plain, tagged, tagger } from "./support.ts";

const FOUND = [
  "Seen by Dr. {NAME van der Berg} and Mrs. {NAME Orla O'Dwyer-Voss}.",
  "Drs. {NAME Hall} and {NAME Wood} agree.",
  "Patient: {NAME QUENNEVILLE, ODILE M}   MRN: {ID 00731942}   DOB: {DATE 7/4/31}",
  "/s/ {NAME SHORT, JAMES E} for the Attending Physician, {NAME LONG, PETER}.",
  "wife {NAME rosa} at bedside, md {NAME wojcik} aware",
  "SPOKE WITH SON {NAME BILL}. DR {NAME GREEN} AWARE.",
  "{NAME Hope Zandvliet}, RN. Later {NAME Hope} went home.",
  "{NAME Tarvek Olmun} is a 54-year-old man.",
  "What suits {NAME Anna S}., or {NAME J. R. Whitlock}, or {NAME Park Ji-woo}?",
  "PID {NAME Tolvik^Maren}, spelt {NAME T-O-L-V-I-K}, initials {NAME M.T}.",
  "{NAME Zdeněk Procházka} met {NAME Иван Петров}.",
  "I am asking on behalf of {NAME Chukwuemeka}.",
  "Thanks,\n{NAME Tamsin}",
  "Lives at {LOCATION 4410 N. Harbor Blvd., Suite 200, Fullerton, CA 92835}. Walks daily.",
  "lives at {LOCATION 45 oak lane, dayton oh 45402} with a dog",
  "{LOCATION Flat 3, 18 Queen's Road\nLeeds LS6 1NY}",
  "Write to {LOCATION 72 rue des Lilas, 75019 Paris} or {LOCATION Lindenstraße 4, 10969 Berlin}.",
  "We met at {LOCATION Dismanova 41, 449 75 Jablonné} once.",
  "Mail goes to {LOCATION PO Box 418, Elko NV 89801}, zip code {LOCATION 10016}.",
  "She came from {LOCATION Salt Lake City} to {LOCATION King County}.",
  "Sent from {FACILITY Brigham and Women's Hospital} to {FACILITY St. Luke's} by air.",
  "Seen at {FACILITY Mayo Clinic} in {LOCATION Rochester, MN}, then at our {FACILITY Dallas clinic}.",
  "Seen at the {FACILITY VA Puget Sound} {DATE this January}, and @ {FACILITY Emory} and {FACILITY Rush} in {DATE mid-July}.",
  "Can {NAME Mark} restart it?",
  "taper for {NAME j. smith}, seen at {FACILITY barnes-jewish}, then followed at {FACILITY ucla}",
  "EXAMINED AT {FACILITY CENTRAL MEDICAL}, THEN IN {FACILITY KING'S COLLEGE HOSPITAL}. LIVES AT {LOCATION 22 HARBOUR VIEW}.",
  "Policy no. {ID AB-12} is on file at {FACILITY St. Luke's}",
  "came from {FACILITY oak hill rehab} last night",
  "ADMITTED TO {FACILITY GOOD SAMARITAN HOSPITAL} ON {DATE JAN 5}.",
  "He studied at the {FACILITY University of Toronto}, works at {FACILITY Boeing} and was seen at {FACILITY UCSF}.",
  "On {DATE March 3rd, 2023}, {DATE 17-Feb-2023}, {DATE 2023-04-12T10:30:00Z}, {DATE 23.11.1990} and {DATE Feb 14, '22}.",
  "Since {DATE 06/2021}, in {DATE May}, on {DATE 3/10}, by the {DATE 5th of June}, over {DATE Christmas}.",
  "A {AGE 92} yo man, aged {AGE ninety-four}, a {AGE 101}-year-old; she died at {AGE 97}.",
  "Call {PHONE (650) 555 0142 x12}, {PHONE +44 20 7946 0958}, {PHONE 617-555-\n0188} or pager {PHONE 4123}.",
  "Mail {EMAIL jürgen.öberg@bücher.example.org} or see {URL https://example.org/p?id=4}.",
  "From {IP 192.168.4.20} and {IP 2001:db8:85a3::8a2e:370:7334}.",
  "SSN {SSN 219099999} or {SSN 123-45-6789}.",
  "Member ID: {ID XJH 884 2210}, plate {ID 7ABC123}, username {ID ovoss77}.",
  "Pay {ID DE89 3704 0044 0532 0130 00} with {ID 4111 1111 1111 1111}; see {ID S24-001928}.",
];

const KEPT = [
  "Started Eliquis 5 mg and Lasix, then Zorvexa 10 mg daily. Takes St. John's wort.",
  "Parkinson's, Graves' disease, Stevens-Johnson syndrome, Charcot-Marie-Tooth and Lou Gehrig's disease.",
  "Wells score 4, Framingham Risk Score, Ranson's criteria, the circle of Willis, a Foley and a Blake drain.",
  "BRCA1 c.68_69delAG, EGFR L858R, rs1801133, CYP2C19, pT3aN1M0, E11.9, CPT 99214, NCT01234567.",
  "BP 142/88, pain 3/10, strength 5/5, 2/6 systolic murmur, 1/2 tab, Norco 5/325, BiPAP 12/5, titer 1:320.",
  "Plt 250000, heparin 25000 units, 500-1000 mg, doses at 0800 1200 1600 2000, 1.6 x 0.2 x 0.1 cm.",
  "An 89-year-old, 95 kg, pulse was 98, T 101 F, sat 93% on RA.",
  "A. LYMPH NODE, LEFT HILAR, BIOPSY: NEGATIVE FOR CARCINOMA (1/12). B. Cul de sac, submitted in toto in A1-A4.",
  "Brief Hospital Course: seen in Cardiology Clinic, sent to the MICU. Will follow. May resume. MR is severe.",
  "will cont to monitor. frank blood, brown sputum, amber urine.",
  "went to bed, sent to cath lab, seen at bedside, 2 person walk, referred to hispanic support group.",
  "What helps in Major Depressive Disorder?",
  "A Hispanic man who moved from Mexico to Texas in 2019, on a Tuesday.",
  "As the College of American Pathologists and the Food and Drug Administration advise.",
];

describe("the rules", () => {
  it.each(FOUND)("find %s", (marked) => expect(tagged(plain(marked))).toBe(marked));

  it.each(KEPT)("keep %s", (text) => expect(tagged(text)).toBe(text));

  it.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["curly apostrophes", (text) => text.replaceAll("'", "’")],
    ["no-break spaces", (text) => text.replace(/(?<!\{[A-Z]+) /g, "\u00a0")],
  ])("find the same with %s", (_, change) => {
    const texts = [...FOUND, ...KEPT].map(change);
    expect(texts.map((text) => tagged(plain(text)))).toEqual(texts);
  });

  it("keep an eponym, but not a patient of that name", () => {
    const marked =
      "Mr. {NAME Wilson} has Wilson disease. {NAME Wilson}'s wife called. {NAME Voss}'s disease progressed.";
    expect(tagged(plain(marked))).toBe(marked);
  });

  it("score a number with a right checksum above one with a wrong one, and name the rule", () => {
    const [[right], [wrong]] = tagger.tag([
      { text: "GB82 WEST 1234 5698 7654 32" },
      { text: "GB83 WEST 1234 5698 7654 32" },
    ]);
    expect(right).toEqual({ start: 0, end: 27, label: "ID", score: 1, rule: "long number" });
    expect(wrong.score).toBeLessThan(0.9);
  });

  it("give spans in order, apart and within any text", () => {
    const pieces = [...FOUND, ...KEPT].flatMap((text) => plain(text).split(/(?<=\s)/));
    const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 2 })), {
      maxLength: 12,
    });
    const property = fc.property(texts, (parts) => {
      const text = parts.join("");
      let last = 0;
      for (const { start, end, score, rule } of tagger.tag([{ text }])[0]) {
        expect(
          last <= start && start < end && end <= text.length && score > 0 && score <= 1 && rule in RECOGNISERS,
        ).toBe(true);
        last = end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("the veto", () => {
  it.each([
    ["Seen by {NAME Dr. Olmun} today", "Olmun"],
    ["spoke to {NAME nizhoni} today", "nizhoni"],
    ["lives at {FACILITY Quiet Pines} now", "Quiet Pines"],
    ["a patient at {FACILITY Our Lady of the Lake} now", "Our Lady of the Lake"],
    ["seen at the {FACILITY Cancer Center} today", "Cancer Center"],
    ["LIVES ALONE IN {LOCATION FALL RIVER}.", "FALL RIVER"],
    ["lives on {LOCATION maple st} now", "maple st"],
    ["insulin for {NAME grace hill} today", "grace hill"],
    ["mrs {NAME long} is resting", "long"],
    ["seen at {FACILITY Mayo Clinic in Rochester}", "Mayo Clinic,Rochester"],
    ["about my {NAME bill} again", ""],
    ["seen {DATE 3/14} again", "3/14"],
    ["she is {AGE 93} now", "93"],
    ["under {ID 4471-B22}", "4471-B22"],
    ["{NAME Left Breast}, biopsy", ""],
    ["started {NAME Lasix} today", ""],
    ["a {NAME Ranson} score of 3", ""],
    ["born in {LOCATION New Mexico}", ""],
    ["pain {DATE 3/10} today", ""],
    ["since {DATE 2019}", ""],
    ["a {AGE 64}-year-old", ""],
    ["platelets {ID 250000}", ""],
  ])("leaves of %s: %s", (marked, kept) => {
    const { 1: label, 2: value, index: start } = /\{([A-Z]+) (.*)\}/.exec(marked);
    const text = plain(marked);
    const parts = tagger.words.veto(text, { start, end: start + value.length, label });
    expect(parts.map(({ start, end }) => text.slice(start, end)).join()).toBe(kept);
  });

  it("tells ordinary words from names", () => {
    const words = ["will", "Hope", "VALLEY", "lasix", "pt", "smith", "Dayton", "olmun"];
    expect(words.filter(tagger.words.isOrdinary)).toEqual(words.slice(0, 5));
  });
});
