export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b1f27; --soft: #565f6e; --line: #dde1e7;
  --accent: #2557d6; --fix: #13733a; --block: #bf2431; --warn: #8f5a00; --clean: #565f6e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #101319; --card: #191d26; --ink: #e7eaf0; --soft: #a2abba; --line: #2e3542;
    --accent: #82a8ff; --fix: #5fd38a; --block: #ff8a92; --warn: #eebb55; --clean: #a2abba; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: auto; padding: clamp(1rem, 4vw, 3rem) clamp(.75rem, 3vw, 2rem); }
h1 { margin: 0; font-size: clamp(1.5rem, 4vw, 2.1rem); line-height: 1.2; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.2rem; }
h1, p, li, .path { overflow-wrap: anywhere; }
p { margin: .5rem 0; }
a { color: var(--accent); }
code, pre { font: .875rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
small, .soft { color: var(--soft); font-size: .875rem; font-weight: 400; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.fix { --tone: var(--fix); } .block { --tone: var(--block); } .warn { --tone: var(--warn); } .clean { --tone: var(--clean); }
.card { margin: 0 0 .5rem; background: var(--card); border: 1px solid var(--line); border-radius: .6rem; }

.outcomes { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem; margin: 1.5rem 0 0; }
.outcomes .card { margin: 0; padding: .9rem 1rem; border-top: 3px solid var(--tone); }
.outcomes dt { font-weight: 600; }
.outcomes dd { margin: 0; }
.outcomes .share { color: var(--tone); font-size: 2rem; font-weight: 700; line-height: 1.25; }

figure.card { padding: 1rem; }
.plot { padding: 1.5rem .6rem 2.5rem 2.9rem; }
.plot svg { display: block; width: 100%; height: 15rem; overflow: visible; }
svg text { fill: var(--soft); font-size: .75rem; }
svg .grid { stroke: var(--line); }
svg .dot { fill: var(--accent); stroke: var(--card); }
svg .wild { fill: var(--card); stroke: var(--block); stroke-width: 2; }
svg .trend { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 7 5; }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.5rem; margin: 0; padding: 0; list-style: none; color: var(--soft); font-size: .875rem; }
.legend li::before { content: ""; display: inline-block; width: .65rem; height: .65rem; margin-right: .45rem; border-radius: 50%; }
.legend .dot::before { background: var(--accent); }
.legend .wild::before { box-sizing: border-box; border: 2px solid var(--block); }
.legend .trend::before { width: 1.4rem; height: 0; border-top: 2px dashed var(--ink); border-radius: 0; vertical-align: middle; }

.frame { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .55rem 1rem; text-align: right; vertical-align: baseline; }
td, thead th { white-space: nowrap; }
th:first-child { width: 100%; text-align: left; font-weight: 400; }
thead th, thead th:first-child { color: var(--soft); font-size: .8rem; font-weight: 600; }
tbody tr { border-top: 1px solid var(--line); }
th small { display: block; }

summary { padding: .65rem 1rem; cursor: pointer; }
summary .soft { margin-left: .5rem; }
.samples { margin: 0; padding: 0; list-style: none; }
.samples li { padding: .6rem 1rem; border-top: 1px solid var(--line); }
.action { margin-right: .35rem; padding: .05rem .5rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-size: .75rem; font-weight: 600; }
pre { margin: .5rem 0; padding: .6rem .75rem; background: var(--page); border-radius: .4rem; white-space: pre-wrap; tab-size: 4; }
del, ins { display: block; text-decoration: none; }
del { color: var(--block); } ins { color: var(--fix); }
.gaps { padding-left: 1.25rem; }

@media (max-width: 40rem) {
  .outcomes { grid-template-columns: 1fr 1fr; }
  table, table code { font-size: .8rem; }
  th, td { padding: .5rem .35rem; }
  th:first-child { padding-left: .75rem; }
  tr > :last-child { padding-right: .75rem; }
  th small { display: none; }
  .plot { padding-left: 2.3rem; }
  .tiles .slim text { display: none; }
}

.good { --tone: var(--fix); } .fair { --tone: var(--warn); } .poor { --tone: var(--block); }
.outcomes .total { background: color-mix(in srgb, var(--tone) 12%, var(--card)); }
.outcomes small { white-space: nowrap; }
.card > p { margin: .65rem 1rem; }
.reason { display: block; }
.past th:first-child { white-space: nowrap; }
svg .step { stroke: var(--accent); stroke-width: 2; }

.panel { display: none; scroll-margin-top: 6rem; }
.panel:target, .panel.root { display: block; }
.panel:target ~ .root { display: none; }
.panel > p a { margin-right: .4rem; padding: .25rem 0; }
.panel summary { color: var(--soft); font-size: .875rem; }
.tiles { display: block; width: calc(100% - 1.5rem); height: 26rem; margin: 0 .75rem; }
.tiles rect { fill: color-mix(in srgb, var(--tone) 30%, var(--card)); stroke: var(--card); stroke-width: 3; }
.tiles a:hover rect, .tiles a:focus-visible rect { fill: color-mix(in srgb, var(--tone) 48%, var(--card)); }
.tiles text { fill: var(--ink); font-size: .8rem; }
.tiles .figure { font-weight: 700; }
.legend :is(.good, .fair, .poor)::before { background: var(--tone); }

.pair { max-height: 28rem; overflow: auto; border-top: 1px solid var(--line); }
.pair table { min-width: 40rem; table-layout: fixed; font: .75rem/1.45 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
.pair .number { width: 3.2rem; }
.pair tbody tr { border: 0; }
.pair thead th, .pair thead th:first-child { width: auto; padding: .4rem .75rem; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.pair td { padding: 0 .5rem; text-align: left; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 2; }
.pair td:nth-child(odd) { color: var(--soft); text-align: right; white-space: nowrap; }
.pair .differs { background: color-mix(in srgb, var(--warn) 18%, var(--card)); }
`;
