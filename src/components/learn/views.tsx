import type { VNode } from "preact";
import { listed } from "../../lib/core/wording.ts";
import { GENERATED } from "../../lib/lessons/corpora.ts";
import { reloadWithout } from "../privacy/tab.ts";
import { Button } from "../shared/controls.tsx";
import { EncoderPicker } from "../shared/encoder/EncoderPicker.tsx";
import { useAnswer } from "../shared/use-answer.ts";
import { archiveOf } from "./archives.ts";
import { type Classroom, DEFAULTS } from "./classroom.ts";
import { isPlainClick } from "./links.ts";

interface Props {
  classroom: Classroom;
}

export function ClassLine({ classroom, projects }: Props & { projects: boolean }): VNode {
  const { seed, projector } = classroom.form.values;
  const other = classroom.link("", { projector: !projector });
  // The page stays, and with it what was typed.
  const onClick = (event: MouseEvent): void => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    history.pushState(null, "", other);
    classroom.open(other);
  };
  return (
    <>
      {projects && (
        <a class="scripted" href={other} onClick={onClick} data-fixed>
          {projector ? "Show the full text" : "Projector view"}
        </a>
      )}
      <span>{`Example set ${seed}`}</span>
    </>
  );
}

/** What is wrong with the class's link. With `explains`, also whose text the class works on. */
export function ClassNotice({ classroom, explains }: Props & { explains: boolean }): VNode {
  const { id, title, about, noun, labels, source, datasets } = classroom.corpus;
  const { error } = useAnswer(() => Promise.all(datasets.map(archiveOf)), [id]);
  return (
    <div class="notice">
      {explains && datasets.length > 0 && (
        <p class="corpus-line">
          <strong>{`This class works on ${title}.`}</strong>{" "}
          {`${about}. Where a lesson speaks of notes, read its ${noun}s. Its labels are ${listed(labels)}. `}
          <small>{source}</small>
        </p>
      )}
      <p class="problem" role="alert">
        {classroom.linkProblem.value}
        {error && datasets.length > 0 && (
          <>
            {` This site cannot supply ${title}: you are offline, or it was built without that corpus. `}
            <a href={classroom.link("", { corpus: DEFAULTS.corpus })} data-fixed>
              Use the synthetic notes
            </a>
          </>
        )}
      </p>
    </div>
  );
}

export function EncoderChooser({ classroom: { encoder } }: Props): VNode {
  return (
    <>
      <EncoderPicker input={encoder} />
      <Button onClick={() => encoder.request()}>Use this encoder</Button>
    </>
  );
}

export function StartAgain({ classroom, lesson }: Props & { lesson: string }): VNode {
  return (
    <p class="hint scripted">
      {`${classroom.corpus === GENERATED ? GENERATED.source : ""} Your answers stay in this tab until you close it, and are sent nowhere. `}
      <Button class="link" onClick={() => reloadWithout(classroom.folderOf(lesson))}>
        Clear them and start this lesson again
      </Button>
    </p>
  );
}
