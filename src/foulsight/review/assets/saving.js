// The state of the match, and the changes on their way to the disk.
//
// A change is shown at once and sent at once, in order. Until the server has it, it is also kept in the tab's own
// storage and tried again, so neither a reload nor a stopped server loses it.

const POLL_MS = 1000;
const anchorOf = ({ id, time_s, position, origin }) => ({ id, time_s, position, origin });
const fieldsOf = ({ id, time_s, position, origin, ...fields }) => fields;

class Ledger {
  constructor(onState, onStatus, onRefusal) {
    Object.assign(this, { onState, onStatus, onRefusal, outbox: [], undos: [], sending: null, received: 0 });
    addEventListener("beforeunload", (event) => this.problem && this.outbox.length && event.preventDefault());
  }

  async open() {
    const state = await ask("/api/state");
    ownVideo = state.sources[0].fingerprint;
    this.outbox = JSON.parse(sessionStorage.getItem(ownVideo) ?? "[]");
    this.accept(state);
    setInterval(() => this.poll(), POLL_MS);
    this.send();
  }

  /** Other tabs, a new analysis and a finished look at a missed moment all arrive this way. */
  async poll() {
    if (this.outbox.length) return this.send();
    if (document.hidden || this.polling) return;
    const { received } = this;
    this.polling = true;
    try {
      const state = await ask(`/api/state?${new URLSearchParams({ unless: this.state.version })}`);
      if (state && received === this.received) this.accept(state);
      this.report(null);
    } catch (error) {
      this.report(error.message);
    }
    this.polling = false;
  }

  accept(state) {
    this.state = state;
    this.received++;
    this.publish();
  }

  /** The changes still on their way are laid over the state, so the next key meets what the last one made. */
  publish() {
    const { calls, blank_review } = this.state;
    for (const change of this.outbox) {
      let call = calls.find(({ key }) => key === change.id);
      if (change.remove) {
        if (call && change.origin !== "model") calls.splice(calls.indexOf(call), 1);
        continue;
      }
      if (!call && change.origin !== "model") {
        const { id, time_s } = change;
        const review = { ...blank_review, ...anchorOf(change) };
        calls.push((call = { key: id, time_s, start_s: time_s, end_s: time_s, model: null, review }));
      }
      if (!call) continue;
      Object.assign(call.review, change.fields);
      call.verdict = call.review.verdict ?? call.model?.verdict ?? "cannot_tell";
    }
    this.onState(this.state);
  }

  report(problem) {
    this.problem = problem;
    this.onStatus(this.outbox.length, problem);
  }

  /** Changes in one `run`, such as the letters of a note, are undone together. */
  change(review, fields, run = null) {
    const before = Object.fromEntries(Object.keys(fields).map((name) => [name, review[name]]));
    if (JSON.stringify(before) === JSON.stringify(fields)) return;
    if (!run || this.undos.at(-1)?.run !== run)
      this.undos.push({ run, change: { ...anchorOf(review), fields: before } });
    return this.queue({ ...anchorOf(review), fields });
  }

  add(anchor, fields) {
    this.undos.push({ change: { ...anchor, remove: true } });
    return this.queue({ ...anchor, fields });
  }

  remove(review) {
    this.undos.push({ change: { ...anchorOf(review), fields: fieldsOf(review) } });
    return this.queue({ ...anchorOf(review), remove: true });
  }

  /** Returns the key of the call that was put back, if any. */
  undo() {
    const { change } = this.undos.pop() ?? {};
    if (change) this.queue(change);
    return change?.id;
  }

  queue(change) {
    const waiting = this.outbox.length > (this.sending ? 1 : 0) && this.outbox.at(-1);
    if (waiting && waiting.id === change.id && !waiting.remove && !change.remove)
      Object.assign(waiting.fields, change.fields);
    else this.outbox.push(change);
    sessionStorage.setItem(ownVideo, JSON.stringify(this.outbox));
    this.report(this.problem);
    this.publish();
    return this.send();
  }

  send() {
    return (this.sending ??= this.drain().finally(() => (this.sending = null)));
  }

  async drain() {
    while (this.outbox.length) {
      let state = null;
      try {
        state = await ask("/api/review", this.outbox[0]);
      } catch (error) {
        if (error.passing !== false) return this.report(error.message);
        this.state.version = ""; // the next poll takes the refused change off the screen
        this.onRefusal(`Not saved: ${error.message}`);
      }
      this.outbox.shift();
      sessionStorage.setItem(ownVideo, JSON.stringify(this.outbox));
      if (state) this.accept(state);
    }
    this.report(null);
  }
}
