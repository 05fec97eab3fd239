import type { VNode } from "preact";
import recorded from "../../../../snapshots/encoders/ncbi-disease.json";
import { decimal, duration, wholeMegabytes } from "../../../lib/core/wording.ts";
import { ENCODERS } from "../../../lib/models/transformer/catalogue.ts";
import { useAnswer } from "../use-answer.ts";

const SCORES: Record<string, { epochs: number; development?: number; test?: number } | undefined> = recorded.encoders;
const COLUMNS = ["Download", "An epoch here", "Epochs", "Dev. F1", "Test F1"];

/** `served` has the keys of those that this copy of the site has. */
export function EncoderTable({ served }: { served: string[] }): VNode {
  const { documents, characters } = recorded.training;
  const { value: seconds, error } = useAnswer(
    async () => (await import("./epoch-times.ts")).epochTimes(characters),
    [],
  );
  return (
    <>
      <div class="scroll" tabIndex={0} role="group" aria-label="Encoders compared">
        <table data-part="encoders">
          <thead>
            <tr>
              <th scope="col" class="words">
                Encoder
              </th>
              {COLUMNS.map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ENCODERS.map(({ key, title, bytes }, i) => (
              <tr>
                <th scope="row" class="words">
                  {title.split(" (")[0]}
                  {served.includes(key) ? "" : " *"}
                </th>
                <td>{wholeMegabytes(bytes)}</td>
                <td>{seconds ? duration(seconds[i]) : error ? "" : "timing…"}</td>
                <td>{SCORES[key]?.epochs}</td>
                {[SCORES[key]?.development, SCORES[key]?.test].map((f1) => (
                  <td>{f1 === undefined ? "" : decimal(f1)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">
        Times are estimates for one core of this device, on NCBI-disease’s {documents} training abstracts. Strict F1 was
        recorded on that corpus after so many epochs; a blank is unmeasured. {error}
        {ENCODERS.some(({ key }) => !served.includes(key)) &&
          "An encoder marked * is not on this copy of the site, but you can choose its Hugging Face folder."}
      </p>
    </>
  );
}
