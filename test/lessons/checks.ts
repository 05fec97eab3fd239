// What must hold of the lessons on any corpus.
import { expect, it } from "vitest";
import { scaled } from "../../src/lib/lessons/hospitals/sites.ts";
import { transferAt } from "../../src/lib/lessons/hospitals/transfer.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { widgetOn } from "../../src/lib/lessons/widget.ts";

export async function shown(course, lesson, id, values = {}) {
  const widget = widgetOn(course.corpus, (await kitOf(lesson)).widgets[id]);
  return widget.show({ ...widget.start, ...values }, course);
}

/** The values that are written beside a widget's bars. */
export const barsOf = ({ html }) => html.match(/(?<=<\/i><b>)[\d.]+/g).map(Number);

export async function expectSoundQuestions(course, lesson) {
  const { predictions, exercises } = await kitOf(lesson);
  for (const question of Object.values({ ...predictions, ...exercises })) {
    const { prompt, figure, entry, solve } = await question(course);
    const { answer, working, fault } = await solve();
    expect([prompt, figure ?? "", answer, working].join()).not.toMatch(/undefined|NaN|N\/A/);
    expect(fault(answer)).toBeUndefined();
    const others = entry.kind === "choice" ? entry.options.filter((option) => option !== answer) : ["98765"];
    for (const other of others) expect(fault(other)).toMatch(/\w+ \w+/);
  }
}

/** The loss falls to under this share of where it began. */
export function itTrainsAsTold(courseOf, share) {
  it("two steps of training cut the loss and find nothing yet, and a high penalty stops learning", async () => {
    const train = async (values) => shown(await courseOf(), "crf", "training", values);
    const [start, second] = [await train({ step: 0 }), await train({ step: 2 })];
    const loss = ({ reading }) => Number(/is ([\d.,]+\d)/.exec(reading)[1].replaceAll(",", ""));
    expect(loss(second)).toBeLessThan(loss(start) * share);
    expect(barsOf(second)).toEqual([0, 0]);
    const [seen, unseen] = barsOf(await train({ step: 200 }));
    expect(seen).toBeGreaterThan(unseen);
    expect(barsOf(await train({ step: 200, penalty: 100 }))[0]).toBeLessThan(unseen / 2);
  });
}

export function itTransfersAsTold(courseOf) {
  it("with more notes the local model passes the direct one, and closes in on the refined one", async () => {
    const course = await courseOf();
    const [few, many] = await Promise.all([4, 32].map((notes) => transferAt(course, scaled(notes, course.corpus))));
    const [direct, refined, local] = [0, 1, 2];
    expect([few[local] > few[direct], many[local] > many[direct]]).toEqual([false, true]);
    expect(many[refined] - many[local]).toBeLessThan(few[refined] - few[local]);
  });
}
