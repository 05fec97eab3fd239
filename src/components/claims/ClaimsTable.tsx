import { Fragment, type VNode } from "preact";
import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { CLAIMS } from "../../lib/studies/paper-claims.ts";
import { isPapersClaim, readClaim } from "../../lib/views/claim-sentences.ts";
import { PUBLISHED_FINDINGS } from "../../lib/views/published-claims.ts";
import { Verdict } from "./Verdict.tsx";

interface Props {
  paper: string;
  columns: { name: string; findings: ClaimFindings }[];
  /** Adds a column that a notebook fills. */
  hasOwn?: boolean;
}

const OWN = "Your notes";

/** A paper's claims down the side, and a verdict for each body of evidence across. A row opens on the figures. */
export function ClaimsTable({ paper, columns, hasOwn }: Props): VNode {
  const names = [...columns.map(({ name }) => name), ...(hasOwn ? [OWN] : [])];
  return (
    <div class="claims" style={{ "--columns": names.length }}>
      <p class="claims-row">
        <span>{paper} claim that…</span>
        {names.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
      </p>
      {columns[0].findings.rows.filter(isPapersClaim).map(({ id }) => (
        <details key={id}>
          <summary class="claims-row">
            <span>
              {CLAIMS[id].claim} <small>({id})</small>
            </span>
            {columns.map(({ name, findings }) => (
              <span key={name} data-column={name}>
                <Verdict outcome={readClaim(findings, id)?.outcome} />
              </span>
            ))}
            {hasOwn && (
              <span data-column={OWN} data-own-claim={id}>
                <Verdict />
              </span>
            )}
          </summary>
          <dl>
            <dt>Published</dt>
            <dd>{PUBLISHED_FINDINGS[id]}</dd>
            {columns.map(({ name, findings }) => {
              const reading = readClaim(findings, id);
              return (
                <Fragment key={name}>
                  <dt>{name}</dt>
                  <dd>
                    {reading?.sentence} <small>{reading?.marks.join(" ")}</small>
                  </dd>
                </Fragment>
              );
            })}
          </dl>
        </details>
      ))}
    </div>
  );
}
