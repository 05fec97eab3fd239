import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { HomeworkPart } from "../../../lib/lessons/homework.ts";
import { escapeXml } from "../../../lib/views/escape.ts";
import { saveAs } from "../../save.ts";
import { Button, Field, Menu, type MenuOption } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { href } from "../../site.ts";
import { CLASS, type Classroom } from "../classroom.ts";
import { ClassNotice } from "../views.tsx";
import type { Homework } from "./homework.ts";

function Copyable({ id, noun, text, rows }: { id: string; noun: string; text: string; rows: number }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const told = useSignal({ text: "", outcome: "" });
  const copy = async (): Promise<void> => {
    field.current?.select();
    // There is no clipboard over plain HTTP.
    const copied = navigator.clipboard?.writeText(text).then(() => "Copied.");
    told.value = { text, outcome: (await copied?.catch(() => "")) || "It is selected: copy it from there." };
  };
  return (
    <div class="controls">
      <textarea id={id} ref={field} aria-label={`The ${noun}`} rows={rows} readOnly value={text} />
      <Button class="primary" onClick={copy}>{`Copy the ${noun}`}</Button>
      <span role="status">{told.value.text === text && told.value.outcome}</span>
    </div>
  );
}

/** Each of `lessons` has its path under /learn/. */
export function ClassLink({ classroom, lessons }: { classroom: Classroom; lessons: MenuOption[] }): VNode {
  const start = useSignal("");
  // The page's own address follows, and with it every link on the page.
  useEffect(() => history.replaceState(null, "", classroom.link(location.hash)), [classroom.form.values]);
  const link = (path: string, projector: boolean): string => classroom.link(href(`learn/${path}`), { projector });
  return (
    <>
      <Copyable id="class-link" noun="link" rows={2} text={classroom.address.value && link(start.value, false)} />
      <div class="controls">
        <FormSettings form={classroom.form} parameters={{ seed: CLASS.seed, corpus: CLASS.corpus }} />
        <label class="setting">
          Start at
          <Menu
            options={[["", "The list of lessons"], ...lessons]}
            value={start.value}
            onChange={(path) => {
              start.value = path;
            }}
          />
        </label>
        <a id="projected" href={link(start.value || lessons[0][0], true)} data-fixed>
          Open it for a projector
        </a>
      </div>
      <ClassNotice classroom={classroom} explains />
    </>
  );
}

/** `widgets` has the id and title of each widget of each lesson. */
export function Embed({ classroom, widgets }: { classroom: Classroom; widgets: MenuOption[][] }): VNode {
  const options = widgets.flatMap((own, i) => own.map(([id, title]): MenuOption => [id, `${i + 1}. ${title}`]));
  const chosen = useSignal(options[0][0]);
  const src = classroom.link(href(`learn/embed/${chosen.value}/`), { projector: false });
  const title = Object.fromEntries(widgets.flat())[chosen.value];
  const frame = `<iframe src="${escapeXml(src)}" title="${escapeXml(title)}" width="100%" height="720" loading="lazy"></iframe>`;
  return (
    <>
      <Copyable id="snippet" noun="HTML" rows={3} text={classroom.address.value && frame} />
      <div class="controls">
        <label class="setting">
          Widget
          <Menu
            options={options}
            value={chosen.value}
            onChange={(id) => {
              chosen.value = id;
            }}
          />
        </label>
        <a href={src} data-fixed>
          See it by itself
        </a>
      </div>
    </>
  );
}

export function HomeworkView({ homework }: { homework: Homework }): VNode {
  const { form, secret, task } = homework;
  const download = async (part: HomeworkPart): Promise<void> => {
    const file = await homework.make(part);
    if (file) saveAs(file.name, new Blob([file.bytes as Uint8Array<ArrayBuffer>]));
  };
  return (
    <>
      <div class="controls">
        <Button class="primary" blocked={task.isRunning} onClick={() => download("students")}>
          Download for students
        </Button>
        <Button blocked={task.isRunning} onClick={() => download("key")}>
          Download the key
        </Button>
      </div>
      <div class="controls">
        <FormSettings form={form} />
        <label class="setting">
          Secret
          <Field
            size={12}
            value={secret.value}
            onChange={(typed) => {
              secret.value = typed;
            }}
          />
        </label>
      </div>
      <p class="hint" role="status">
        {secret.value.trim() || !("seed" in form.entered.value)
          ? "The seed is in both files' names. The secret is in neither, so no student can make the key here. Download both files now, or note the secret down to make them again."
          : "With no secret, any student can make the key here from the seed in the homework's name."}
      </p>
      <RunStatus run={task} />
    </>
  );
}
