import { expect, test, vi } from "vitest";
import { Classroom } from "../../src/components/learn/classroom.ts";
import { QuestionState } from "../../src/components/learn/question-state.ts";
import { Handout } from "../../src/components/learn/teachers/handout.ts";
import { Homework } from "../../src/components/learn/teachers/homework.ts";
import { WidgetState } from "../../src/components/learn/widget-state.ts";
import { Course } from "../../src/lib/lessons/course.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { LESSONS } from "../../src/lib/lessons/outline.ts";
import { Tutor } from "../../src/lib/lessons/tutor.ts";

const [builder, tutor] = [new Tutor(), new Tutor()];
const course = new Course(7);

/** A page in a tab, whose storage is `tab`. */
function classroomAt(query, tab = new Map()) {
  const connection = { call: vi.fn(async (use) => use(tutor)), close() {} };
  const keep = (name, work, select = (value) => value) => {
    if (tab.has(name)) work.value = JSON.parse(tab.get(name));
    work.subscribe((value) => value && tab.set(name, JSON.stringify(select(value))));
  };
  const classroom = new Classroom(connection, keep);
  classroom.open(`https://school.example/site/learn/spans/${query}`);
  return classroom;
}

async function widgetIn(classroom, lesson, id) {
  const at = { seed: 1, lesson, id };
  const frame = await builder.describe(at);
  const shown = frame.waitsFor ? undefined : await builder.show(at, { actions: [] });
  const widget = new WidgetState(classroom, { lesson, id, frame, shown });
  await widget.start();
  return widget;
}

async function questionIn(classroom, lesson, id, isPrediction = false) {
  const question = new QuestionState(classroom, { lesson, id, isPrediction, asked: { html: "seed 1" } });
  await question.start();
  return question;
}

const wordsOf = ({ work }) => work.value.feedback.html.replace(/<[^>]+>/g, "");

test("a link's bad settings are named and ignored, and the others are carried on", () => {
  const classroom = classroomAt("?seed=-3&corpus=MEDDOCAN&projector=true&text=secret");
  expect(classroom.linkProblem.value).toMatch(/"-3" is not a value for "Seed".*teacher/);
  expect(classroom.link("../crf/#viterbi", { projector: false })).toBe(
    "https://school.example/site/learn/crf/?corpus=meddocan#viterbi",
  );
  expect(classroomAt("?corpus=constructor").linkProblem.value).toContain('"constructor" is not a value');
  expect(classroomAt("?seed=1").link("")).toBe("https://school.example/site/learn/spans/");
});

test.each([
  ["spans", "kappa", "0.99", "Chance is"],
  ["scoring", "macro", "0.01", "for each row"],
  ["features", "affixes", "6", "each word has"],
  ["crf", "viterbi-step", "99", "keep the highest"],
  ["learning-curves", "fold-size", "1", "size of one fold"],
  ["hospitals", "coverage-ratio", "1", "one and the same label"],
  ["bilstm", "gate-step", "9", "by the keep gate"],
  ["transformers", "split-word", "x y", "must spell"],
  ["papers", "read-interval", "The two are equally good", "exactly zero"],
])("an exercise of %s is done wrongly and rightly, with the class's seed", async (lesson, id, wrong, remark) => {
  const solution = await (await (await kitOf(lesson)).exercises[id](course)).solve();
  const question = await questionIn(classroomAt("?seed=7"), lesson, id);
  expect(question.asked.html).toContain('class="prompt"');
  await question.check([wrong]);
  expect(wordsOf(question)).toMatch(new RegExp(`^Not yet\\..*${remark}`));
  expect(wordsOf(question)).not.toContain("Answer:");
  await question.reveal();
  expect(wordsOf(question)).toContain(`Answer: ${solution.answer}`);
  await question.check([solution.answer]);
  expect(question.work.value.feedback.outcome).toBe("right");
});

test("feedback is never about another answer than the one in the field", async () => {
  const question = await questionIn(classroomAt("?seed=7"), "spans", "kappa");
  const checking = question.check(["0.99"]);
  question.enter(["0.9"]);
  await checking;
  expect(question.work.value).toMatchObject({ response: ["0.9"], feedback: undefined });
});

test("work comes back without computing, for its own class alone, and a prediction stays final", async () => {
  const tab = new Map();
  const open = async (query) => {
    const classroom = classroomAt(query, tab);
    const widget = await widgetIn(classroom, "spans", "mark");
    return { widget, question: await questionIn(classroom, "spans", "mark-nothing", true), ...classroom.connection };
  };
  const first = await open("?seed=7");
  expect(first.widget.shown.html).not.toBe(first.widget.built.shown.html);
  first.widget.act({ name: "token", value: 1 });
  await first.widget.act({ name: "token", value: 2 });
  await first.question.check(["Under 25%"]);

  const again = await open("?seed=7&projector=true");
  expect(again.call).not.toHaveBeenCalled();
  expect(again.widget.shown.reading).toContain("marked 1 span");
  await again.question.check(["Over 80%"]);
  expect(again.question.work.value).toMatchObject({ response: ["Under 25%"], feedback: { outcome: "surprise" } });

  const other = await open("");
  expect([other.widget.shown, other.question.isFinal]).toEqual([other.widget.built.shown, false]);
});

test("what was done as the page was left is done on return", async () => {
  const tab = new Map();
  const left = classroomAt("?seed=7", tab);
  const widget = await widgetIn(left, "learning-curves", "folds");
  left.connection.call = () => new Promise(() => {});
  widget.act({ name: "folds", value: "3" });
  expect((await widgetIn(classroomAt("?seed=7", tab), "learning-curves", "folds")).shown.reading).toContain("of 3");
});

test("text that is typed into any widget is never stored, and the widget's other settings are", async () => {
  const tab = new Map();
  const typedInto = [];
  for (const { id: lesson } of LESSONS) {
    for (const id of Object.keys((await kitOf(lesson)).widgets)) {
      const frame = await tutor.describe({ lesson, id });
      for (const { name } of frame.controls.filter(({ kind }) => kind === "text" || kind === "sentence")) {
        const widget = new WidgetState(classroomAt("?seed=7", tab), { lesson, id, frame });
        await widget.start();
        const acting = widget.act({ name, value: "zqxv" });
        expect([...tab].join(), id).not.toMatch(/zqxv/i);
        await acting;
        if (id === "vocabulary") await widget.act({ name: "count", value: "35" });
        expect(widget.values[name], id).toBe("zqxv");
        expect([...tab].join(), id).not.toMatch(/zqxv/i);
        typedInto.push(id);
      }
    }
  }
  expect(typedInto).toEqual(expect.arrayContaining(["tokens", "viterbi", "neighbours", "masked-word"]));
  const again = await widgetIn(classroomAt("?seed=7", tab), "transformers", "vocabulary");
  expect(again.values).toEqual({ count: 35, own: "" });
  expect(again.shown.html).toContain("35 words");
});

test("when a corpus cannot be read, nothing made of other notes is shown in its place", async () => {
  const classroom = classroomAt("?corpus=meddocan");
  const [widget, question] = [
    await widgetIn(classroom, "scoring", "edges"),
    await questionIn(classroom, "spans", "kappa"),
  ];
  expect([widget.shown, widget.offersRun, question.asked]).toEqual([undefined, true, undefined]);
  expect(widget.task.error.value).not.toBe("");
  const handout = new Handout(classroom, "spans", "seed 1");
  handout.isOpen.value = true;
  await handout.print();
  expect([handout.isCurrent, handout.isPrinting.value]).toEqual([false, false]);
});

test("Run is heard while the page is still starting", async () => {
  const at = { lesson: "hospitals", id: "similarity" };
  const widget = new WidgetState(classroomAt("?seed=7"), { ...at, frame: await tutor.describe(at) });
  expect(widget.offersRun).toBe(true);
  await Promise.all([widget.start(), widget.run()]);
  expect(widget.shown.reading).toContain("similarity");
});

test("Play goes to the end of a training, and then starts over", async () => {
  const widget = await widgetIn(classroomAt("?seed=7"), "crf", "training");
  await widget.act({ name: "penalty", value: "100" });
  widget.play("forward", 1);
  await expect.poll(() => widget.isPlaying.value, { timeout: 60_000 }).toBe(false);
  expect(widget.shown.reading).toContain("training ends");
  widget.play("forward", 1);
  widget.pause();
  await widget.run();
  expect(widget.values.step).toBe(0);
});

test("a key that is made after a reload goes with the homework before it, and a bad seed makes no file", async () => {
  const tab = new Map();
  const [first, second, stranger] = [tab, tab, new Map()].map((each) => new Homework(classroomAt("", each)));
  first.start();
  const key = await first.make("key");
  second.start();
  expect(await second.make("key")).toEqual(key);
  stranger.start();
  expect(stranger.secret.value).not.toBe(first.secret.value);
  stranger.form.set("seed", "1.5");
  expect(await stranger.make("key")).toBeUndefined();
  expect(stranger.task.error.value).toContain("whole number");
});
