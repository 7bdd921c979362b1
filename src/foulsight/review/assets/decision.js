// The reviewer's verdict buttons and fields for the selected call.

const TYPED_FIELDS = ["offender_number", "victim_number", "offence_code", "note"];

class Decision {
  /** `change(fields, run)` saves fields of the selected call's review. */
  constructor(change) {
    Object.assign(this, { change, fields: $("fields").elements, runs: 0 });
    $("fields").onsubmit = (event) => event.preventDefault();
    $("fields").addEventListener("focusin", () => this.runs++);
    $("fields").oninput = ({ target }) => {
      if (TYPED_FIELDS.includes(target.name))
        change({ [target.name]: target.value.toWellFormed?.() ?? target.value }, this.runs);
      else if (target.name.endsWith("_colour")) this.setTeam(target.name, target.value);
      else change({ [target.name]: target.type === "checkbox" ? target.checked : target.value || null });
    };
    $("swap").onclick = () => this.swap();
  }

  /** Opponents are on different teams, so correcting one player's team corrects the other's. */
  setTeam(name, colour) {
    const others = this.match.teams.filter((team) => team.colour !== colour),
      fields = { [name]: colour || null };
    const other = name === "offender_colour" ? "victim_colour" : "offender_colour";
    if (colour && others.length === 1 && this.fields[other].value === colour) fields[other] = others[0].colour;
    this.change(fields);
  }

  swap() {
    const { call, incident } = this;
    if (!call) return;
    const { review } = call,
      both = incident?.offender && incident.victim;
    const apart = (player) => Math.hypot(...player.position.map((at, axis) => at - review.offender_at[axis]));
    const swapped = both && review.offender_at && apart(incident.victim) < apart(incident.offender);
    const colour = (team) => (both ? null : (this.match.teams[team]?.colour ?? null));
    this.change({
      offender_at: both ? (swapped ? incident.offender : incident.victim).position : null,
      offender_colour: review.victim_colour ?? colour(call.victim_team),
      victim_colour: review.offender_colour ?? colour(call.offender_team),
      offender_number: review.victim_number,
      victim_number: review.offender_number,
    });
  }

  show(match, call, incident) {
    const another = call?.key !== this.call?.key;
    Object.assign(this, { match, call, incident });
    $("decision").hidden = $("verdicts").hidden = !call;
    if (!call) return;
    const { review } = call,
      { fields } = this,
      labelled = (ids) => ids.map((id) => [id, term(match, id).label]);
    this.showVerdicts();
    const actions =
      review.origin === "no_contact" ? match.no_contact_actions : [...match.actions, ...match.no_contact_actions];
    const modelSays = call.model?.action ? `${term(match, call.model.action).label} (model)` : "Not set";
    setOptions(fields.action, [["", modelSays], ...labelled(actions)]);
    setOptions(fields.on_field, [["", "Not entered"], ...labelled(match.verdicts)]);
    const values = { action: review.action, on_field: review.on_field };
    for (const role of ["offender", "victim"]) {
      setOptions(fields[`${role}_colour`], [["", "Not set"], ...match.teams.map((team) => [team.colour, team.name])]);
      values[`${role}_colour`] = match.teams[call[`${role}_team`]]?.colour;
    }
    for (const name of TYPED_FIELDS) values[name] = review[name];
    for (const [name, value] of Object.entries(values)) {
      // A team is worked out by the server, so until it answers the call still holds the one before.
      const inHand = fields[name] === document.activeElement && name.endsWith("_colour") && !another;
      if (!inHand && fields[name].value !== (value ?? "")) fields[name].value = value ?? "";
    }
    fields.advantage.checked = review.advantage;
    $("remove").textContent = review.origin === "model" && call.model ? "Clear" : "Remove incident";
    $("remove").hidden =
      review.origin === "model" && Object.values(fieldsOf(review)).every((value) => !value && value !== 0);
  }

  showVerdicts() {
    const { match, call } = this,
      signature = JSON.stringify(match.verdicts.map((id) => [id, term(match, id)]));
    if (signature !== this.signature) {
      this.signature = signature;
      refill(
        $("verdicts"),
        match.verdicts.map((id, index) =>
          html(
            "button",
            { "--colour": term(match, id).colour, onclick: () => this.change({ verdict: id }) },
            html("kbd", {}, String(index)),
            card(match, id),
            term(match, id).label,
          ),
        ),
      );
    }
    match.verdicts.forEach((id, index) => {
      $("verdicts").children[index].setAttribute("aria-pressed", call.review.verdict === id);
      $("verdicts").children[index].classList.toggle("suggested", call.model?.verdict === id);
    });
  }
}
