// A page that shows one online match from several seats. Each frame has its own origin, and so its own guest and save.
import { messageOf } from "../../core/data";
import { API } from "../../core/match";
import { NETWORK_SETTINGS, showNetworkForm } from "../../inspector/network-form";
import { htmlPage } from "../bundle/page";
import { loadGame } from "../game-folder";
import { htmlResponse, problemResponse } from "../serve/loopback";
import { NETWORK } from "./network";

/** The page's path, without its first slash. */
export const SEATS_PAGE = "@restpoint/seats";

/** The frames are beneath this name, and so of the page's own site, which no browser denies storage. */
const SITE = "seats.localhost";

const STYLE = `<link rel="icon" href="data:,"><style>
body{display:flex;flex-direction:column;height:100dvh;margin:0;background:#14162b;color:#e6e7f2;font:14px system-ui,sans-serif}
form{display:flex;flex-wrap:wrap;align-items:center;gap:8px 16px;padding:8px 12px}
h1{margin:0 auto 0 0;font-size:inherit}
button,select{padding:6px 12px;border:1px solid #565a85;border-radius:6px;background:#262a4a;color:inherit;font:inherit}
main{display:flex;flex:1;gap:6px;min-height:0;padding:0 6px 6px;overflow-x:auto}
#network{display:flex;flex-wrap:wrap;gap:4px 16px;accent-color:#ffd166}
#network label{display:flex;align-items:center;gap:6px}
#network input{width:110px}
#network output{min-width:8ch;font-variant-numeric:tabular-nums}
figure{display:flex;flex:1 0 310px;flex-direction:column;min-width:0;margin:0}
figcaption{height:2.8em;padding:4px 4px 0;font-size:12px;font-variant-numeric:tabular-nums}
figcaption:empty{display:none}
iframe{flex:1;width:100%;min-height:0;border:0;border-radius:8px;background:#fff}
</style>`;

/** Makes a match as a new guest, whom the first frame then becomes. */
async function newMatch(folder: string, port: string): Promise<{ match: string; guest: string }> {
  const { connect } = await import("../../online");
  const client = await connect(`http://127.0.0.1:${port}`, { token: null });
  try {
    return { match: (await client.create(await loadGame(folder))).code, guest: client.token ?? "" };
  } finally {
    client.close();
  }
}

/**
 * Runs in each frame, and is sent as text. It leaves a name where the lobby looks for one, so that nobody is asked,
 * and in the first frame the guest's token where `connect` does.
 */
function takeSeat(api: string, player: number): void {
  const query = new URLSearchParams(location.search);
  if (!localStorage.getItem("restpoint:name")) localStorage.setItem("restpoint:name", `Player ${player}`);
  if (player === 1) localStorage.setItem(`restpoint:token:${location.origin}/${api}/`, query.get("guest") ?? "");
  location.replace(`/?match=${encodeURIComponent(query.get("match") ?? "")}`);
}

/** Runs in the page, and is sent as text. It shows what each frame says of its connection. */
function showConnections(): void {
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find(({ contentWindow }) => contentWindow === source);
    const caption = frame?.nextElementSibling;
    if (caption && typeof data?.connection === "string") caption.textContent = data.connection;
  });
}

const SCRIPT = `<script>(${showConnections})();
(${showNetworkForm})(document.getElementById("network"), "/${NETWORK}", ${JSON.stringify(NETWORK_SETTINGS)})</script>`;

/** Answers a request for the page. One that names no match is sent on to a new one. */
export async function seatsResponse(request: Request, folder: string): Promise<Response> {
  const url = new URL(request.url);
  try {
    const code = url.searchParams.get("match");
    if (!code) {
      for (const [name, value] of Object.entries(await newMatch(folder, url.port))) url.searchParams.set(name, value);
      url.hostname = SITE;
      return Response.redirect(url.href);
    }
    const player = url.hostname.endsWith(`.${SITE}`) && /^p(\d+)\./.exec(url.hostname)?.[1];
    if (player)
      return htmlResponse(htmlPage(`Player ${player}`, `${STYLE}<script>(${takeSeat})("${API}", ${+player})</script>`));
    const { seats = [] } = (await loadGame(folder))["~definition"].info().graph.match;
    const shown = seats.slice(0, Math.max(1, Number(url.searchParams.get("players")) || seats.length));
    const counts = seats.map((_, at) => `<option${at + 1 === shown.length ? " selected" : ""}>${at + 1}</option>`);
    const frames = shown.map((_, at) => {
      const query = at === 0 ? url.search : `?match=${encodeURIComponent(code)}`;
      const address = Bun.escapeHTML(`http://p${at + 1}.${SITE}:${url.port}/${SEATS_PAGE}${query}`);
      return `<figure><iframe title="Player ${at + 1}" allow="clipboard-write" src="${address}"></iframe><figcaption></figcaption></figure>`;
    });
    const body = `<form><h1>Match ${Bun.escapeHTML(code)}</h1><div id="network"></div>
<label>Players <select name="players">${counts.join("")}</select></label><button>New match</button></form>
<main>${frames.join("")}</main>${SCRIPT}`;
    return htmlResponse(htmlPage("Seats side by side", STYLE, body));
  } catch (error) {
    return problemResponse("The match can't be made", messageOf(error), (html) => html);
  }
}
