// A whole source as a <video> on the source's own clock: the file itself, or segments that the server converts.

const SEGMENTS_AHEAD = 3;
const MOST_SPARE_FEEDS = 6;

class SourceFeed {
  constructor(source) {
    Object.assign(this, {
      source,
      video: silentVideo(),
      origin_s: 0,
      box: WHOLE_FRAME,
      problem: null,
      wanted_s: 0,
      inUse: false,
    });
    this.fps = source.fps || 25;
    this.url = `/media/${source.fingerprint}`;
    if (!source.stream) this.problem = `${source.name} has moved. Show foulsight where it is now.`;
    else if (source.stream.direct) this.video.src = this.url;
    else this.convert();
    this.video.addEventListener("error", () =>
      this.segments ? this.fail("This browser cannot play the video.") : this.convert(),
    );
    this.video.addEventListener("loadedmetadata", () => this.park(this.wanted_s));
  }

  convert() {
    const { rate_hz, segment_frames, sound } = this.source.stream,
      media = new MediaSource();
    this.fps = rate_hz;
    this.segments = { length_s: segment_frames / rate_hz, buffer: null, busy: false };
    media.addEventListener(
      "sourceopen",
      () => {
        URL.revokeObjectURL(this.video.src);
        media.duration = this.source.duration_s + 1;
        this.segments.buffer = media.addSourceBuffer(`video/mp4; codecs="avc1.42e028${sound ? ", mp4a.40.2" : ""}"`);
        this.fill();
      },
      { once: true },
    );
    this.video.src = URL.createObjectURL(media);
  }

  fail(problem) {
    this.problem = problem;
    this.video.dispatchEvent(new Event("problem"));
  }

  /** Wait on the frame at `time_s`, so that it is there when this feed is shown. */
  park(time_s) {
    this.want(time_s);
    const target_s = middleOfFrame(time_s, this.fps, this.video.duration);
    if (this.video.readyState && Math.abs(this.video.currentTime - target_s) > 1e-3) this.video.currentTime = target_s;
  }

  want(time_s) {
    this.wanted_s = time_s;
    this.fill();
  }

  holds(time_s) {
    const { buffered } = this.video;
    if (!this.segments) return true;
    return Array.from({ length: buffered.length }).some(
      (_, i) => buffered.start(i) <= time_s && time_s < buffered.end(i),
    );
  }

  /** Fetch the most needed segment that is missing: the one on show, those after it, then the one before. */
  async fill() {
    const { segments } = this;
    if (!segments?.buffer || segments.busy || this.problem) return;
    const last = this.source.stream.segments - 1,
      here = Math.floor(middleOfFrame(this.wanted_s, this.fps) / segments.length_s);
    const ahead = Array.from({ length: this.inUse ? SEGMENTS_AHEAD + 1 : 2 }, (_, step) => step);
    const needed = [...ahead, ...(this.inUse ? [-1] : [])].map((step) => clamp(here + step, 0, last));
    const index = needed.find((one) => !this.holds((one + 0.5) * segments.length_s));
    if (index === undefined) return;
    segments.busy = true;
    try {
      const bytes = await (await request(`${this.url}/${index}`)).arrayBuffer();
      segments.buffer.timestampOffset = index * segments.length_s;
      segments.buffer.appendBuffer(bytes);
      await new Promise((resolve) => segments.buffer.addEventListener("updateend", resolve, { once: true }));
    } catch (error) {
      this.fail(error.message);
    }
    segments.busy = false;
    this.fill();
  }

  release() {
    this.inUse = false;
  }

  close() {
    this.problem = "Closed";
    this.video.removeAttribute("src");
    this.video.load();
  }
}

/** Opening a long file takes longer than seeking in it, so feeds are used again; the spare ones wait at the next call. */
class Feeds {
  constructor() {
    this.feeds = [];
  } // the one used last comes last

  take(source, time_s) {
    const feed = this.spare(source, time_s, new Set());
    feed.inUse = true;
    return feed;
  }

  /** `places` are [source, time_s]. */
  prepare(places) {
    const kept = new Set();
    for (const [source, time_s] of places.slice(0, MOST_SPARE_FEEDS))
      kept.add(this.spare(source, time_s, kept, places));
    [...kept].forEach((feed, index) => feed.park(places[index][1]));
    const idle = this.feeds.filter((feed) => !feed.inUse && !kept.has(feed));
    for (const feed of idle.slice(0, Math.max(0, idle.length + kept.size - MOST_SPARE_FEEDS))) this.drop(feed);
  }

  spare(source, time_s, taken, promised = []) {
    for (const feed of this.feeds.filter((one) => !one.inUse && one.problem)) this.drop(feed);
    const free = this.feeds.filter(
      (feed) => !feed.inUse && !taken.has(feed) && feed.source.fingerprint === source.fingerprint,
    );
    const waitsAt = (feed, at_s) => Math.abs(feed.wanted_s - at_s) < 0.02;
    const feed =
      (source.stream &&
        (free.find((one) => waitsAt(one, time_s)) ??
          free.find((one) => !promised.some(([, at_s]) => waitsAt(one, at_s))))) ||
      new SourceFeed(source);
    feed.wanted_s = time_s;
    this.feeds = [...this.feeds.filter((other) => other !== feed), feed];
    return feed;
  }

  drop(feed) {
    feed.close();
    this.feeds = this.feeds.filter((other) => other !== feed);
  }
}
