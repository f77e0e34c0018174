// Sound: short buffers, queued end to end a little ahead of the clock. An audio worklet would need
// https, and shared memory would need special headers.

const LEAST_LEAD_SECONDS = 0.05;
const MOST_LEAD_SECONDS = 0.3;

const sound = {
  /** @type {AudioContext | undefined} */
  context: undefined,
  rate: 0,
  /** The frame of the context's clock at which the queue ends, or 0 after a break. */
  end: 0,
  lead: LEAST_LEAD_SECONDS,

  // A browser allows sound only after a gesture, and may take it away again for a call or a lock.
  wake() {
    try {
      if (!sound.context || sound.context.state === "closed") {
        sound.context = new AudioContext({ sampleRate: sound.rate });
        sound.end = 0;
      }
      if (sound.context.state !== "running") {
        sound.context.resume().catch(() => {});
      }
    } catch {
      // No device means silence.
    }
  },

  /**
   * @param {AudioContext} context
   * @param {number} count
   */
  queue(context, count) {
    const at = _rp_web_sound(count);
    const samples = new Float32Array(HEAPU8.buffer, at, count * 2);
    const buffer = context.createBuffer(2, count, sound.rate);
    for (const channel of [0, 1]) {
      const side = buffer.getChannelData(channel);
      for (let frame = 0; frame < count; frame++) {
        side[frame] = samples[frame * 2 + channel];
      }
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(sound.end / sound.rate);
    sound.end += count;
  },

  /** @param {number} elapsed seconds since the last frame */
  pump(elapsed) {
    const { context, rate } = sound;
    if (context?.state !== "running") {
      // The mixer runs unheard, so that sounds do not pile up and music keeps its place.
      _rp_web_sound(Math.round(Math.min(elapsed, MOST_LEAD_SECONDS) * rate));
      sound.end = 0;
      return;
    }
    const now = Math.ceil(context.currentTime * rate);
    // The lead grows when the queue runs dry, and shrinks by a millisecond a second.
    const change = sound.end && sound.end < now ? 0.025 : -elapsed / 1000;
    sound.lead = Math.min(Math.max(sound.lead + change, LEAST_LEAD_SECONDS), MOST_LEAD_SECONDS);
    if (sound.end < now) {
      sound.end = now + 512;
    }
    const count = now + Math.round(sound.lead * rate) - sound.end;
    if (count >= 256) {
      sound.queue(context, count);
    }
  },

  /** @param {number} rate */
  listen(rate) {
    sound.rate = rate;
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      loop.on(window, type, () => navigator.userActivation?.hasBeenActive !== false && sound.wake());
    }
    loop.on(window, "focus", () => sound.context && sound.wake());
    loop.on(document, "visibilitychange", () => sound.context && !document.hidden && sound.wake());
  },
};
