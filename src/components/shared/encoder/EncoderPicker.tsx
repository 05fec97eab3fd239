import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { megabytes } from "../../../lib/core/wording.ts";
import { hostedBytes } from "../../../lib/models/transformer/hosted.ts";
import { Confirmation } from "../Confirmation.tsx";
import { Button, Fold, Menu, type MenuOption } from "../controls.tsx";
import { FileButton } from "../FileButton.tsx";
import { RunStatus } from "../RunStatus.tsx";
import { useAnswer } from "../use-answer.ts";
import { EncoderTable } from "./EncoderTable.tsx";
import { type EncoderInput, FOLDER } from "./encoder-input.ts";
import { hasStoredEncoders, missingBytes } from "./hosted.ts";

const NONE =
  "This copy of the site has no encoder: it was built without a network, or without them. " +
  "Choose a Hugging Face folder of an encoder on this device.";

export function EncoderPicker({ input }: { input: EncoderInput }): VNode {
  const { run, key, hosted, loaded } = input;
  const { value: storage } = useAnswer(
    async () => ({ state: await stateOf(input), hasDownloads: await hasStoredEncoders() }),
    [key.value, loaded.value, run.isRunning],
  );
  const options = (hosted.value ?? []).map(
    (encoder): MenuOption => [encoder.key, `${encoder.title}, ${megabytes(hostedBytes(encoder))}`],
  );
  if (loaded.value[FOLDER]) options.push([FOLDER, `Your folder: ${loaded.value[FOLDER].name}`]);

  // What asked for the encoder may be far down the page.
  const root = useRef<HTMLFieldSetElement>(null);
  const error = run.error.value;
  useEffect(() => {
    if (error) root.current?.querySelector("button")?.focus();
  }, [error]);
  const question = input.question.value;
  return (
    <fieldset class="picker encoder" ref={root} data-encoder aria-busy={(run.isRunning && !question) || undefined}>
      <legend>Pretrained encoder</legend>
      <div class="controls">
        {(!hosted.value || options.length > 0) && (
          <label class="setting">
            <span>Start from</span>
            <Menu options={options} value={key.value} onChange={(chosen) => input.choose(chosen)} />
          </label>
        )}
        <FileButton pick="folder" onPick={(files) => input.readFolder(files)}>
          Choose a model folder
        </FileButton>
        {storage?.hasDownloads && (
          <Button class="link" onClick={() => input.removeDownloads()}>
            Remove downloaded encoders
          </Button>
        )}
      </div>
      <p class="hint" data-part="encoder-state" role="status">
        {storage?.state}
      </p>
      {question && (
        <Confirmation yes="Download" no="Not now" onYes={question.agree} onNo={() => input.cancel()}>
          <strong>{question.text}</strong> It is kept in this browser until you remove it. Nothing of yours is sent.
        </Confirmation>
      )}
      <RunStatus run={run} />
      <Fold summary="Compare encoders">
        <EncoderTable served={(hosted.value ?? []).map((encoder) => encoder.key)} />
      </Fold>
    </fieldset>
  );
}

async function stateOf(input: EncoderInput): Promise<string> {
  await input.list();
  const { chosenHosted: encoder, current } = input;
  if (!encoder) return current ? "Read from your folder. It is not copied or stored." : NONE;
  if (!(await missingBytes(encoder))) return `${encoder.id} is kept on this device.`;
  if (current) return `${encoder.id} is loaded, but this browser would not keep it for another visit.`;
  return `${encoder.id} is not downloaded yet. You will be asked first.`;
}
