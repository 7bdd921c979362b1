// The live page: each answer from the server is one picture, with the risk drawn on its players.

const STATES = {
  connecting: ["Connecting", ""],
  live: ["Live", "on"],
  disconnected: ["The stream has dropped. Trying again", "warning"],
  finished: ["Ended", ""],
  gone: ["foulsight has stopped", "warning"],
};
const WORTH_DRAWING = 0.15,
  PAUSE_MS = 500;
let words = null,
  listed = "";

function showState(state) {
  [$("state").textContent, $("state").className] = STATES[state];
  $("picture").classList.toggle("stale", state !== "live");
  $("stop").hidden = state === "finished" || state === "gone";
}

async function showPicture({ jpeg, size, players, time_s, alert_at }) {
  const next = html("img", { id: "frame", alt: $("frame").alt, src: `data:image/jpeg;base64,${jpeg}` });
  await next.decode(); // so that the picture and its boxes change together
  $("frame").replaceWith(next);
  $("clock").textContent = clock(time_s, 1);
  const marks = players.map(({ box: [x0, y0, x1, y1], risk }) => {
    const marked = risk >= Math.min(WORTH_DRAWING, alert_at),
      colour = risk >= alert_at ? "#ff4d4d" : "var(--warning)";
    const box = { x: x0, y: y0, width: Math.max(x1 - x0, 0), height: Math.max(y1 - y0, 0), "--colour": colour };
    return [
      svg("rect", { class: marked ? "player at-risk" : "player", ...box }),
      marked && svg("text", { x: (x0 + x1) / 2, y: Math.max(y0, size[0] / 40), dy: "-.3em" }, percent(risk)),
    ];
  });
  filled($("players"), { viewBox: `0 0 ${size.join(" ")}`, "--size": `${size[0] / 70}px` }, marks);
}

function showRisk({ curve, curve_s, alert_at, alert, dropped, behind_s }) {
  const [now_s, risk] = curve.at(-1) ?? [0, null],
    behind = now_s - behind_s < 3;
  const marks = [[now_s - curve_s, `${curve_s} s ago`], [now_s, "now"]];
  refill($("curve"), riskChart(curve, now_s - curve_s, now_s, alert_at, marks));
  $("risk").textContent = risk === null ? "–" : percent(risk);
  $("alert").hidden = !alert;
  $("dropped").className = behind ? "warning" : "muted";
  $("dropped").textContent = `${behind ? "Falling behind. " : ""}${dropped ? `${counted(dropped, "frame")} dropped` : ""}`;
}

async function showIncidents(incidents) {
  if (JSON.stringify(incidents) === listed) return; // rebuilding would take a link from under the pointer
  if (incidents.length) words ??= await ask("/api/live/terms");
  listed = JSON.stringify(incidents);
  const rows = incidents
    .toSorted((a, b) => b.time_s - a.time_s)
    .map(({ id, time_s, verdict, foul_probability, sentence }) =>
      html(
        "a",
        { class: "incident", href: `/#${new URLSearchParams({ at: `${id}@${time_s.toFixed(3)}` })}` },
        card(words, verdict),
        html("b", {}, `${clock(time_s)} ${term(words, verdict).label}`),
        html("span", { class: "muted", title: "The chance that it was a foul" }, percent(foul_probability)),
        html("p", { class: "muted" }, sentence),
      ),
    );
  refill($("incidents"), rows.length ? rows : html("p", { class: "muted" }, "None yet."));
}

async function follow() {
  for (let version = -1; ; ) {
    try {
      const live = await ask(`/api/live?after=${version}`);
      version = live.version;
      $("title").textContent = live.source;
      showState(live.state);
      if (live.jpeg) await showPicture(live);
      showRisk(live);
      await showIncidents(live.incidents);
      await new Promise(requestAnimationFrame); // a hidden tab asks for nothing
    } catch (error) {
      if (error.passing === undefined && error.name !== "EncodingError") throw error;
      if (error.message === UNREACHABLE) showState("gone");
      await new Promise((done) => setTimeout(done, PAUSE_MS));
    }
  }
}

$("stop").onclick = () => ask("/api/live/stop", {}).catch(() => showState("gone"));
follow();
