import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import { expand } from "../grammar.ts";
import { FULL_DATE_FORMATS, formatDate } from "../identity/dates.ts";
import { drawPerson, formatName } from "../identity/names.ts";
import { drawHospital, drawPlace } from "../identity/places.ts";
import { mark, unmark } from "../markup.ts";

const SLOTS: Record<string, (random: Random) => string> = {
  NAME: (random) => formatName(drawPerson(random), random.pick(["First Last", "F. Last", "Last"] as const)),
  LOCATION: (random) => drawPlace(random).town,
  FACILITY: (random) => drawHospital(random).name,
  DATE: (random) => formatDate(random.between(0, 20_000), random.pick(FULL_DATE_FORMATS)),
  ID: (random) => String(random.between(100_000, 99_999_999)),
};

const SENTENCE = `[[Dr.|Mr.|Mrs.] {NAME} was seen [at {FACILITY}|on {DATE}].|Lives in {LOCATION}.|MRN: {ID}|[Started|Continue] [Lasix|Eliquis|metformin] [5|20|500] mg.|[LEFT|RIGHT] [LUNG|KIDNEY], BIOPSY: [CARCINOMA|BENIGN].]`;

export function clinicalNotes({ seed, count }: { seed: number; count: number }): Document[] {
  return range(count).map((index) => {
    const random = new Random(seed, "notes", index);
    const voice = { choose: (of: number) => random.below(of), slot: (name: string) => mark(name, SLOTS[name](random)) };
    return {
      id: `N${index + 1}`,
      ...unmark(
        range(5)
          .map(() => expand(SENTENCE, voice))
          .join("\n"),
      ),
    };
  });
}
