// The look of the lobby's pages, and of the bar over a match.

/** It is on the page for as long as a `Frame` of the lobby is. */
export const CSS = `
.rp-lobby{gap:12px;text-align:start}
.rp-lobby-page{display:grid;grid-template-columns:minmax(0,auto);place-content:center;min-height:calc(var(--rp-height) - 32px)}
.rp-lobby :is(label,ul,li,section){display:grid;grid-template-columns:minmax(0,1fr);gap:4px}
.rp-lobby :is(input,select){width:100%}
.rp-lobby .rp-line,.rp-lobby li button,.rp-lobby-bar{display:flex;align-items:center;gap:8px}
.rp-lobby .rp-line{align-items:end}
.rp-line>:first-child,.rp-lobby bdi,.rp-lobby-bar>p{flex:1;min-width:0;text-align:start}
.rp-lobby bdi{overflow:hidden;text-overflow:ellipsis;white-space:nowrap;font-weight:600}
.rp-lobby small{color:var(--rp-muted)}
.rp-lobby h1{font-size:1.5rem}
.rp-lobby .rp-code{font:700 2rem/1 monospace}
.rp-lobby section ul{max-height:28dvh;overflow:auto;margin:-5px;padding:5px}
.rp-lobby>ul{grid-template-columns:1fr 1fr}
.rp-lobby [data-seat]{gap:0;align-items:center;padding:0 8px;min-height:36px;border-left:4px solid var(--rp-border);background:var(--rp-tint);font-size:.9rem;line-height:1.2}
.rp-lobby [data-seat=here]{border-color:#2fb673}
.rp-lobby [data-turn=true] small,.rp-lobby [role=alert],.rp-lobby-bar [role=alert]{color:var(--rp-accent);font-weight:600}
.rp-lobby-bar{padding:max(4px,env(safe-area-inset-top)) max(8px,env(safe-area-inset-left)) 4px;background:var(--rp-bg)}
.rp-lobby-bar>p{display:grid;max-height:44px;margin:0;overflow:hidden;font-size:.8rem;line-height:1.1}
.rp-lobby-bar>button{min-width:44px;flex:none;padding:0 12px}
.rp-lobby-bar dialog{max-width:94%;max-height:94%}
.rp-lobby-bar ::backdrop{background:#0b0c16a6}
@media (max-height:500px){.rp-lobby:has(.rp-actions){display:block;columns:2;width:720px}.rp-lobby>*{width:100%;margin-bottom:8px;break-inside:avoid}}`;
