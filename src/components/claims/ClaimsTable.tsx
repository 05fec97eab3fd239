import type { VNode } from "preact";
import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { CLAIMS } from "../../lib/studies/paper-claims.ts";
import { isPapersClaim } from "../../lib/views/claim-sentences.ts";
import { PUBLISHED_FINDINGS } from "../../lib/views/published-claims.ts";
import { ClaimResult } from "./ClaimResult.tsx";

interface PaperClaims {
  paper: string;
  /** Where a reader loads notes of their own. */
  run: string;
  columns: { name: string; findings: ClaimFindings }[];
}

const YOURS = "Your notes";

/** The claims of each paper down the side, and the bodies of evidence across. A notebook fills the last column. */
export function ClaimsTable({ papers }: { papers: PaperClaims[] }): VNode {
  return (
    <table>
      {papers.map(({ paper, run, columns }) => (
        <tbody key={paper}>
          <tr class="heads">
            <th scope="col">The claims of {paper}</th>
            <th scope="col">The paper found</th>
            {columns.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">
              <a href={run}>{YOURS}</a>
            </th>
          </tr>
          {columns[0].findings.rows.filter(isPapersClaim).map(({ id }) => {
            const { claim, threshold } = CLAIMS[id];
            return (
              <tr key={id}>
                <th scope="row">
                  {id}. {claim}
                  {threshold !== 0 && <small> To within {Math.abs(threshold)}</small>}
                </th>
                <td class="paper" data-column="The paper found">
                  {PUBLISHED_FINDINGS[id]}
                </td>
                {columns.map(({ name, findings }) => (
                  <td key={name} data-column={name}>
                    <ClaimResult findings={findings} id={id} />
                  </td>
                ))}
                <td data-column={YOURS} data-own-claim={id}>
                  <ClaimResult id={id} />
                </td>
              </tr>
            );
          })}
        </tbody>
      ))}
    </table>
  );
}
