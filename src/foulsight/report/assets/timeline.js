// The whole match: a mark for each call, as tall as its chance of being a foul, above a ruler with periods and gaps.

const RULER_TOP = 36,
  RULER_HEIGHT = 21;

class Timeline {
  /** With `onSeek`, the ruler scrubs the match. Without it, a press anywhere picks the nearest call. */
  constructor(onPick, onSeek) {
    this.picture = svg("svg");
    this.playhead = svg(
      "svg",
      { class: "playhead", overflow: "visible" },
      svg("path", { d: "M-5-4h10l-4.2 6V58h-1.6V2z" }),
    );
    refill($("timeline"), this.picture);
    let onRuler = false;
    onScrub(this.picture, (share, event) => {
      const time_s = share * this.duration_s,
        pressed = event.type === "pointerdown";
      if (pressed)
        onRuler = event.clientY - this.picture.getBoundingClientRect().top >= RULER_TOP || !this.shown.length;
      if (onSeek && onRuler) onSeek(time_s);
      else if (pressed && this.shown.length) onPick(nearestCall(this.shown, time_s).key);
    });
  }

  x(time_s) {
    return `${clamp(time_s / this.duration_s, 0, 1) * 100}%`;
  }

  show(match, shown) {
    Object.assign(this, { shown, duration_s: match.duration_s || 1 });
    const band = (kind, start_s, end_s, title) =>
      svg(
        "rect",
        {
          class: kind,
          x: this.x(start_s),
          y: RULER_TOP,
          height: RULER_HEIGHT,
          rx: 3,
          width: this.x(Math.max(Math.min(end_s, this.duration_s) - Math.max(start_s, 0), this.duration_s / 500)),
        },
        title && svg("title", {}, title),
      );
    const step_s = Math.max(1, roundStep(this.duration_s, Math.min(14, innerWidth / 80))),
      labels = [];
    for (let time_s = 0; time_s < this.duration_s * 0.96; time_s += step_s) {
      labels.push(
        svg("line", { class: "tick", x1: this.x(time_s), x2: this.x(time_s), y1: 0, y2: RULER_TOP + RULER_HEIGHT }),
        svg("text", { x: this.x(time_s), dx: 5, y: RULER_TOP + 14, "pointer-events": "none" }, clock(time_s)),
      );
    }
    const listed = new Set(shown);
    const marks = [...match.calls]
      .sort((a, b) => chance(a) - chance(b))
      .map((call) =>
        svg("line", {
          class: listed.has(call) ? "mark" : "mark filtered",
          "--colour": term(match, call.verdict).colour,
          x1: this.x(call.time_s),
          x2: this.x(call.time_s),
          y1: RULER_TOP - 5,
          y2: RULER_TOP - 7 - 24 * chance(call),
        }),
      );
    this.picture.style.setProperty("--mark-width", match.calls.length > 150 ? 2 : 4);
    refill(
      this.picture,
      band("ruler", 0, this.duration_s),
      match.periods.map((period, index) =>
        band(
          "period",
          period.start_s,
          period.end_s ?? match.periods[index + 1]?.start_s ?? this.duration_s,
          `Period ${period.number}`,
        ),
      ),
      match.gaps.map((gap) => band("gap", gap.start_s, gap.end_s, `Not fully analysed: ${gap.reason}`)),
      labels,
      marks,
      this.playhead,
    );
  }

  follow(time_s) {
    if (this.shown) this.playhead.setAttribute("x", this.x(time_s));
  }
}

/** What the reviewer added, or the model no longer finds, ranks first. */
const chance = (call) => call.model?.foul_probability ?? 1;

const nearestCall = (calls, time_s) =>
  calls.reduce((best, call) => (Math.abs(call.time_s - time_s) < Math.abs(best.time_s - time_s) ? call : best));
