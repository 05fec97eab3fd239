/** The report's own style sheet. It follows the site's, with the fonts that a device has. */
export const REPORT_STYLE = `
:root { color-scheme: light dark; --background: #fdfdfb; --tint: #f2f2ed; --rule: #d9dad5; --text: #1b1e23;
  --muted: #5a616b; --link: #0b62a4; }
@media screen and (prefers-color-scheme: dark) {
  :root { --background: #15171b; --tint: #20232a; --rule: #383d46; --text: #e4e6e9; --muted: #a2a9b3; --link: #7dbcf0;
    --series-1: #56b4e9; --series-2: #e69f00; --series-4: #aa4499; }
}
* { box-sizing: border-box; }
body { max-width: 1152px; margin: 0 auto; padding: 0 16px 40px; background: var(--background); color: var(--text);
  font: 14px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; }
h1 { margin: 48px 0 12px; font: 600 clamp(26px, 5vw, 38px)/1.15 Georgia, serif; }
h2 { max-width: 920px; margin: 0; font: 600 22px/1.25 Georgia, serif; break-after: avoid; }
a { color: var(--link); }
nav { display: grid; grid-template-columns: max-content 1fr; gap: 4px 18px; }
section, footer { margin-top: 36px; padding-top: 14px; border-top: 1px solid var(--rule); }
.prose, .reading { max-width: 720px; font: 17px/1.55 Georgia, serif; }
.source { margin: 0 0 2px; break-after: avoid; }
.source, .notes, .published, dl, td small { color: var(--muted); }
h2, nav, .reading, .notes, .block-title, dd { overflow-wrap: anywhere; }
.notes { max-width: 920px; padding: 0; list-style: none; }
.notes li { margin-bottom: 4px; }
.line { display: flex; flex-wrap: wrap; gap: 12px 28px; margin-block: 20px; }
.block { min-width: 0; max-width: 100%; }
.block-title, summary { margin: 0 0 6px; font-weight: 600; break-after: avoid; }
.published > .block-title, td.published, th.published { font-style: italic; }
.scroll { overflow-x: auto; }
.panels { display: flex; flex-wrap: wrap; gap: 12px 16px; }
.view-tabs > label { font-weight: 600; }
.view-tabs input, .fitted > svg:last-child { display: none; }
@media screen and (max-width: 711px) { .fitted > svg:first-child { display: none; } .fitted > svg:last-child { display: block; } }
svg { display: block; overflow: visible; }
svg, table { font-variant-numeric: tabular-nums; }
table { border-collapse: collapse; }
thead, tbody { border-block: 1px solid var(--rule); }
th, td { padding: 3px 7px; text-align: right; vertical-align: baseline; white-space: nowrap; }
tbody th, td small { font-weight: 400; }
th[colspan] { text-align: center; }
.words { text-align: left; }
td.words:not(:empty) { min-width: 9em; white-space: normal; }
.best { font-weight: 700; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; font-size: 12px; break-inside: avoid; }
dd { margin: 0; }
@page { size: landscape; margin: 14mm; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 11px; }
  h1 { margin-top: 0; }
  .prose, .reading { font-size: 13px; }
  section .reading { break-after: avoid; }
  .scroll { overflow: visible; }
  .panels > div, .line:has(svg) > .block { min-width: 0; break-inside: avoid; }
  svg { max-width: 100%; height: auto; zoom: 0.85; }
  table, dl { font-size: 10px; }
  th, td { padding: 2px 4px; white-space: normal; }
  tr { break-inside: avoid; }
}
`;
