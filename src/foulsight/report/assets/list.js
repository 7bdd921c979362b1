// The ranked list of calls and its filters. A row is built again only when what it shows has changed.

const isOffence = (call) => call.verdict !== "no_offence" && call.verdict !== "cannot_tell";
const isConfirmed = (call) => Boolean(call.review?.verdict);
const STATUSES = {
  open: (call) => !isConfirmed(call),
  confirmed: isConfirmed,
  overruled: (call) => isConfirmed(call) && call.model && call.model.verdict !== call.verdict,
  differs: (call) => isConfirmed(call) && call.review.on_field && call.review.on_field !== call.verdict,
};

class CallList {
  constructor(onPick, onFilter) {
    Object.assign(this, { onFilter, rows: new Map(), shown: [], key: null, filters: $("filters").elements });
    $("filters").oninput = () => this.filter();
    $("filters").onsubmit = (event) => event.preventDefault();
    $("list").onclick = (event) => {
      const row = event.target.closest(".call");
      if (row) onPick(row.dataset.key);
    };
    this.move = (by) => {
      const call = this.neighbour(by);
      if (call) onPick(call.key);
    };
    $("previous").onclick = () => this.move(-1);
    $("next").onclick = () => this.move(1);
  }

  get keys() {
    return [[["p", "n"], "Previous, next incident", (index) => this.move(2 * index - 1)]];
  }

  /** With nothing selected, the next call is the next in time from `time_s`. */
  neighbour(by) {
    const index = this.shown.findIndex((call) => call.key === this.key);
    if (index >= 0) return this.shown[index + by];
    const ahead = this.shown.filter((call) => (call.time_s - (this.time_s ?? 0)) * by >= 0);
    return ahead.length ? nearestCall(ahead, this.time_s ?? 0) : undefined;
  }

  show(match) {
    this.match = match;
    const labelled = (ids) => ids.map((id) => [id, term(match, id).label]);
    setOptions(this.filters.verdict, [
      ["", "Any verdict"],
      ["offence", "All offences"],
      ...labelled([...match.verdicts, "cannot_tell"]),
    ]);
    setOptions(this.filters.team, [["", "Either team"], ...match.teams.map((team, index) => [index, team.name])]);
    setOptions(this.filters.action, [["", "Any class"], ...labelled(match.actions)]);
    this.filter(this.key);
  }

  /** `kept` stays listed although a change has taken it out of the filter, so that N goes on from where it was. */
  filter(kept) {
    const { match } = this,
      { text, order, verdict, team, action, status } = Object.fromEntries(new FormData($("filters")));
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const passes = (call) =>
      (!verdict || (verdict === "offence" ? isOffence(call) : call.verdict === verdict)) &&
      (!team || String(call.offender_team) === team) &&
      (!action || call.action === action) &&
      (!status || STATUSES[status](call)) &&
      words.every((word) => this.searched(call).includes(word));
    this.shown = match.calls.filter((call) => call.key === kept || passes(call));
    this.shown.sort((a, b) => (order === "rank" && chance(b) - chance(a)) || a.time_s - b.time_s);
    const rows = this.shown.map((call) => this.row(call)),
      list = $("list");
    const wanted = new Set(rows);
    for (const old of [...list.children]) if (!wanted.has(old)) old.remove();
    let place = list.firstChild;
    for (const row of rows) {
      if (row === place) place = place.nextSibling;
      else list.insertBefore(row, place);
    }
    $("count").textContent =
      `${rows.length < match.calls.length ? `${rows.length} of ` : ""}${counted(match.calls.length, "incident")}`;
    this.onFilter(this.shown);
  }

  searched(call) {
    const { review = {}, model } = call;
    return [...this.words(call), model?.sentence, model?.tag, review.note, review.offence_code, review.victim_number]
      .join(" ")
      .toLowerCase();
  }

  words(call) {
    const { match } = this,
      number = call.review?.offender_number;
    return [
      verdictLabel(match, call),
      call.match_time ? `${call.match_time}′` : clock(call.time_s),
      [match.teams[call.offender_team]?.name, number && `no. ${number}`].filter(Boolean).join(" "),
      call.action ? term(match, call.action).label : "",
      isConfirmed(call) ? "✓ Reviewed" : call.model ? percent(chance(call)) : "",
    ];
  }

  row(call) {
    const words = this.words(call),
      signature = JSON.stringify(words),
      [verdict, time, team, action, standing] = words;
    if (this.rows.get(call.key)?.signature !== signature) {
      const element = html(
        "div",
        {
          id: `call-${encodeURIComponent(call.key)}`,
          class: "call",
          role: "option",
          "data-key": call.key,
          "aria-selected": String(call.key === this.key),
        },
        card(this.match, call.verdict),
        html("b", {}, verdict),
        html("span", { class: "end" }, time),
        html("span", { class: "muted" }, [team, action].filter(Boolean).join(" · ")),
        html(
          "span",
          {
            class: `muted end${isConfirmed(call) ? " confirmed" : ""}`,
            title: !isConfirmed(call) && "Chance of a foul",
          },
          standing,
        ),
      );
      this.rows.set(call.key, { signature, element });
    }
    return this.rows.get(call.key).element;
  }

  select(key) {
    this.rows.get(this.key)?.element.setAttribute("aria-selected", false);
    this.key = key;
    const row = this.rows.get(key)?.element,
      list = $("list");
    row?.setAttribute("aria-selected", true);
    list.setAttribute("aria-activedescendant", row?.id ?? "");
    if (!row?.isConnected) return;
    // Not scrollIntoView, which on a tablet would scroll the video off the screen.
    const top = row.offsetTop - list.offsetTop,
      height = row.offsetHeight;
    list.scrollTop = clamp(list.scrollTop, top + 2 * height - list.clientHeight, top);
  }
}

/** The selected call is kept in the address, so a reload or a link returns to it. */
const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("at");
function putInAddress(key) {
  try {
    history.replaceState(null, "", `#${new URLSearchParams(key ? { at: key } : {})}`);
  } catch {
    // Safari limits how often, and a held key passes the limit.
  }
}
