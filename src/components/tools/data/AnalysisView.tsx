import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, thousands } from "../../../lib/core/wording.ts";
import type { Analysis, AnalysisReport } from "../../../lib/tools/data/data-service.ts";
import { saveAs } from "../../save.ts";
import { Button, FilterMenu, Menu, trustedHtml } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import type { DataPage } from "./data-page.ts";

interface Props {
  page: DataPage;
  analysis: Analysis;
}

/** A button that computes a report, and the report. `differences` heads the places where two sets of spans differ. */
export function AnalysisView({
  page,
  analysis,
  verb,
  differences,
}: Props & { verb: string; differences: string }): VNode {
  const { run, report, isStale } = page.analyses[analysis];
  const example = page.examples[analysis];
  const current = isStale.value ? undefined : report.value;
  const isBusy = run.isRunning || example.isRunning;
  return (
    <>
      <div class="controls">
        <Button class="primary" data-action="run" blocked={isBusy} onClick={() => page.analyse(analysis)}>
          {verb}
        </Button>
        <Button class="link" blocked={isBusy} onClick={() => page.showExample(analysis)}>
          Show a synthetic example
        </Button>
      </div>
      <RunStatus run={example} />
      <RunStatus run={run} />
      <p class="headline" data-part="headline" role="status">
        {current?.headline}
      </p>
      {report.value && <ReportView report={report.value} isStale={isStale.value} />}
      {current && !run.isRunning && (
        <>
          <h3>{differences}</h3>
          <DifferenceList page={page} analysis={analysis} subjects={current.subjects} />
        </>
      )}
    </>
  );
}

function ReportView({ report, isStale }: { report: AnalysisReport; isStale: boolean }): VNode {
  const save = (name: string, csv: string): void => saveAs(`${name}.csv`, new Blob([csv], { type: "text/csv" }));
  return (
    <div data-result={isStale ? "stale" : ""}>
      <p class="hint">
        <span data-part="source">{report.source}</span>{" "}
        <strong class="stale-note" data-part="state">
          {isStale && "Out of date: the data or a setting changed"}
        </strong>
      </p>
      <ul class="remarks" {...trustedHtml(report.notes)} />
      <div class="figures" data-part="output" {...trustedHtml(report.output)} />
      <ul class="remarks" {...trustedHtml(report.remarks)} />
      <p class="action hint">
        Export the counts, without text or ids:
        {Object.entries(report.tables).map(([name, csv]) => (
          <Button class="link" data-export={name} onClick={() => save(name, csv)}>
            {name}.csv
          </Button>
        ))}
      </p>
    </div>
  );
}

const FIRST_PAGE = { subject: 0, outcome: "", label: "", number: 0 };

function DifferenceList({ page, analysis, subjects }: Props & { subjects: string[] }): VNode {
  const [place, setPlace] = useState(FIRST_PAGE);
  const { subject, outcome, label, number } = place;
  const { value: shown, error } = useAnswer(
    () => page.connection.call((service) => service.differencePage(analysis, subject, { outcome, label }, number)),
    [place],
  );
  if (!shown) return <p class="hint">{error}</p>;
  return (
    <>
      <div class="filters">
        <label>
          Of
          <Menu
            aria-label="Of"
            options={subjects}
            value={subjects[subject]}
            onChange={(name) => setPlace({ ...FIRST_PAGE, subject: subjects.indexOf(name) })}
          />
        </label>
        <FilterMenu
          name="Kind"
          options={shown.outcomes.map(([kind, words, count]) => [kind, `${words} (${thousands(count)})`])}
          value={outcome}
          onChange={(outcome) => setPlace({ ...place, outcome, number: 0 })}
        />
        <FilterMenu
          name="Label"
          options={shown.labels}
          value={label}
          onChange={(label) => setPlace({ ...place, label, number: 0 })}
        />
        <span class="hint" role="status">
          {counted(shown.total, "place")}
        </span>
      </div>
      <Pager noun="Page" position={number} count={shown.pages} onTurn={(number) => setPlace({ ...place, number })} />
      <ol class="differences" {...trustedHtml(shown.html)} />
    </>
  );
}
