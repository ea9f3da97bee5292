/** The CSS of the page of `watch`, after page.css. */
export const style = `
.player { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 0.75rem; align-items: start; }
.viewing { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; position: sticky; top: 0.5rem; }
@media (max-width: 55rem) {
  .player { grid-template-columns: minmax(0, 1fr); }
  .viewing { position: static; }
}
.screen { display: block; width: 100%; max-height: 48vh; overflow: visible; fill: none; stroke-linecap: round; }
.screen path { stroke-width: 2px; vector-effect: non-scaling-stroke; }
.screen .ground { stroke: var(--muted); stroke-width: 1px; }
.controls, .key { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem 0.5rem; margin-top: 0.5rem; }
.controls button, .controls select { font: inherit; padding: 0.15rem 0.6rem; }
.controls .play { width: 4.5rem; }
.controls input { flex: 1 1 8rem; min-width: 0; }
.position { min-width: 9.5rem; text-align: end; font-variant-numeric: tabular-nums; color: var(--muted); }
.key { gap: 0 1rem; font-weight: 600; overflow-wrap: anywhere; }
.now { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr)); gap: 0.75rem; min-height: 13rem; }
.now ul { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
.events { font-weight: 600; }
.now .utterances { min-height: 2.8rem; margin-bottom: 0.5rem; font: italic 1.05rem var(--serif); }
.relations { font: 0.8rem/1.4 ui-monospace, monospace; }
.lanes { --label: 9rem; position: relative; font-size: 0.85rem; }
.lane { display: grid; grid-template-columns: var(--label) minmax(0, 1fr); align-items: center; }
.lane > bdi { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; padding-right: 0.4rem; }
.track { position: relative; height: 1.25rem; border-bottom: 1px solid var(--rule); cursor: pointer; }
.track button {
  position: absolute; top: 15%; height: 70%; min-width: 4px; padding: 0; cursor: pointer;
  border: 0; border-right: 1px solid var(--card); border-radius: 2px;
}
.sweep { position: absolute; inset: 0 0 0 var(--label); pointer-events: none; }
.cursor { position: absolute; top: 0; bottom: 0; border-left: 1px solid var(--ink); }
.scale { display: flex; justify-content: space-between; color: var(--muted); }
`;
