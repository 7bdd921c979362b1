// The three energy curves on one scale, with a cursor that follows the video. Dragging across them scrubs it.

const CURVES = [
  ["kinetic", "Motion", "#5aa9ff"],
  ["contact", "Contact", "#ff4d6d"],
  ["pose", "Pose", "#b794ff"],
];

const figure = (value) => String(Number(value.toFixed(Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2)));

class EnergyChart {
  constructor(onSeek) {
    this.values = CURVES.map(() => html("output", { "aria-live": "off" }));
    refill(
      $("legend"),
      CURVES.map(([, label, colour], index) => html("span", { "--colour": colour }, label, this.values[index])),
    );
    onScrub($("chart"), (share) => this.call && onSeek(this.from_s + share * this.span_s));
  }

  /** `margin_s` leaves room either side of the clip, for moving its ends. */
  show(call, incident, margin_s = 0) {
    this.call = call;
    this.energy = incident?.energy.time_s.length ? incident.energy : null;
    $("energy").hidden = !call;
    if (!call) return;
    this.from_s = call.start_s - margin_s;
    this.span_s = Math.max(call.end_s + margin_s - this.from_s, 1e-3);
    const step_s = roundStep(this.span_s, 9),
      marks = [];
    const upright = (time_s, kind) =>
      svg("line", { class: kind, x1: this.x(time_s), x2: this.x(time_s), y1: 2, y2: "82%" });
    const label = (time_s, y, text) => svg("text", { x: this.x(time_s), y, "text-anchor": "middle" }, text);
    for (
      let count = Math.ceil((this.from_s - call.time_s) / step_s);
      call.time_s + count * step_s <= this.from_s + this.span_s;
      count++
    ) {
      const time_s = call.time_s + count * step_s,
        share = (time_s - this.from_s) / this.span_s;
      marks.push(upright(time_s, count ? "tick" : "moment"));
      if (!count || (share > 0.02 && share < 0.98))
        marks.push(label(time_s, "97%", count ? `${count > 0 ? "+" : "−"}${Math.abs(count) * step_s} s` : "moment"));
    }
    const whistle_s = incident?.whistle_s ?? -Infinity;
    if (whistle_s >= this.from_s && whistle_s <= this.from_s + this.span_s)
      marks.push(upright(whistle_s, "moment"), label(whistle_s, 12, "whistle"));
    const width = `${((call.end_s - call.start_s) / this.span_s) * 100}%`;
    this.cursor = upright(call.time_s, "cursor");
    refill(
      $("chart"),
      svg(
        "svg",
        {},
        svg("rect", { class: "clip-span", x: this.x(call.start_s), width, y: 2, height: "80%", rx: 3 }),
        marks,
        this.energy?.time_s.length > 1
          ? this.curves()
          : svg("text", { x: 10, y: "45%" }, "No curves: no movement was measured here."),
        this.cursor,
      ),
    );
  }

  x(time_s) {
    return `${clamp((time_s - this.from_s) / this.span_s, 0, 1) * 100}%`;
  }

  curves() {
    const { energy } = this,
      top = Math.max(1e-6, ...CURVES.flatMap(([name]) => energy[name]));
    const paths = CURVES.map(([name, , colour]) => {
      const steps = energy[name].map((value, index) =>
        value === null
          ? ""
          : `${index && energy[name][index - 1] !== null ? "L" : "M"}${((energy.time_s[index] - this.from_s) / this.span_s) * 1000} ${98 - (92 * value) / top}`,
      );
      return svg("path", { class: "curve", "--colour": colour, d: steps.join("") });
    });
    return svg("svg", { viewBox: "0 0 1000 100", preserveAspectRatio: "none", height: "82%" }, paths);
  }

  follow(time_s) {
    if (!this.call) return;
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, this.x(time_s));
    const index = this.energy?.time_s.findIndex((sample_s) => sample_s >= time_s - 0.02) ?? -1;
    const measured = index >= 0 && this.energy.time_s[index] - time_s < LONGEST_BRIDGE_S;
    CURVES.forEach(([name], curve) => {
      const value = measured ? this.energy[name][index] : null;
      this.values[curve].textContent = value === null || value === undefined ? "–" : figure(value);
    });
  }
}
