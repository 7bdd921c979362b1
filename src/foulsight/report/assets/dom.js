"use strict";
// Building elements and writing times. Text only ever enters the page as text nodes.

const $ = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const percent = (share) => `${Math.round(share * 100)}%`;
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const inWords = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** `--name` sets a CSS variable and `onname` a handler. Attributes and children that are null or false are left out. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  return refill(element, children);
}
function refill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** 754.32 is "12:34", or "12:34.32" with two decimals. */
function clock(time_s, decimals = 0) {
  const scale = 10 ** decimals,
    ticks = Math.floor(Math.abs(time_s) * scale + 1e-4),
    whole_s = Math.floor(ticks / scale);
  const two = (value) => String(Math.floor(value)).padStart(2, "0");
  const hours = whole_s >= 3600 ? `${Math.floor(whole_s / 3600)}:` : "";
  const fraction = decimals ? `.${String(ticks % scale).padStart(decimals, "0")}` : "";
  return `${time_s < 0 ? "-" : ""}${hours}${two((whole_s / 60) % 60)}:${two(whole_s % 60)}${fraction}`;
}

/** The shortest round step that cuts `span_s` into `most` parts or fewer. */
const roundStep = (span_s, most) =>
  [0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 900, 1800].find((step) => span_s / step <= most) ??
  Math.ceil(span_s / most / 3600) * 3600;

/** A verdict or class that the sport's file no longer has keeps its id as its name. */
const term = (match, id) => match.terms[id] ?? { label: inWords(id), law: "", colour: "#8b949e" };
const verdictLabel = (match, call) =>
  call.model || call.review.verdict ? term(match, call.verdict).label : "No verdict yet";
const card = (match, id) => html("i", { class: "card", "--colour": term(match, id).colour });
const teamLabel = (team) => html("span", {}, html("i", { class: "kit", "--colour": team.colour }), team.name);

/** `choices` are [value, label]. The choice that was made is kept if it is still there. */
function setOptions(select, choices) {
  const signature = JSON.stringify(choices),
    chosen = select.value;
  if (select.dataset.signature === signature) return; // rebuilding would close it under the user's hand
  select.dataset.signature = signature;
  refill(
    select,
    choices.map(([value, label]) => html("option", { value }, label)),
  );
  if (choices.some(([value]) => String(value) === chosen)) select.value = chosen;
}

/** `move(share, event)` hears where the pointer is across `element`, from the press until it is let go. */
function onScrub(element, move) {
  const report = (event) => {
    const box = element.getBoundingClientRect();
    move(clamp((event.clientX - box.left) / box.width, 0, 1), event);
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    element.setPointerCapture(event.pointerId);
    report(event);
  });
  element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && report(event));
}
