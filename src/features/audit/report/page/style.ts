import { STYLE } from "../../../../report/page/style";

export const AUDIT_STYLE = `${STYLE}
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
@media (max-width: 40rem) { .tiles .slim text { display: none; } }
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
