// The frame loop, and the one way into the game's code.

// What a frame returns; main.c has the same numbers.
const [RESTING, CAPTURES, TYPING, POINTS, FINISHED, QUIT, FAILED] = [1, 2, 4, 8, 16, 32, 64];
// A paused game goes on drawing this long after an event, for the menu's sounds.
const LINGER_MILLISECONDS = 600;
const UNSEEN_MILLISECONDS = 100;
const PAD_POLL_MILLISECONDS = 30;

const loop = {
  started: false,
  running: false,
  requested: false,
  wokenAt: 0,
  lastFrame: 0,
  steppedAt: 0,
  /** @type {string[]} what the game last wrote to standard error */
  complaints: [],

  /** @param {() => unknown} action */
  run(action) {
    try {
      if (loop.running) {
        action();
      }
    } catch (error) {
      loop.crash(error);
    }
  },

  /**
   * @template {Event} Kind
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: Kind) => unknown} handle
   */
  on(target, type, handle) {
    /** @param {Event} event */
    const listener = (event) => {
      loop.run(() => handle(/** @type {Kind} */ (event)));
      loop.wake();
    };
    target.addEventListener(type, listener, { passive: false });
  },

  wake() {
    loop.wokenAt = performance.now();
    loop.request();
  },

  request() {
    if (!loop.requested) {
      loop.requested = true;
      requestAnimationFrame((time) => {
        loop.requested = false;
        loop.run(() => loop.frame(time / 1000));
      });
    }
  },

  /** @param {number} seconds */
  frame(seconds) {
    const { canvas } = display;
    pads.poll();
    display.fit();
    loop.complaints = [];
    const state = _rp_web_frame(seconds, canvas.width, canvas.height, devicePixelRatio);
    curtain.raise();
    if (state & (FINISHED | QUIT | FAILED)) {
      loop.stop();
      if (state & QUIT) {
        curtain.drop("Thank you for playing.", "Play again");
      } else if (state & FAILED) {
        loop.complain();
      }
      return;
    }
    sound.pump(loop.lastFrame ? Math.max(seconds - loop.lastFrame, 0) : 0);
    pointer.follow(Boolean(state & CAPTURES), Boolean(state & POINTS));
    typing.follow(Boolean(state & TYPING));
    curtain.hint(loop.hint(state));
    loop.lastFrame = seconds;
    if (!(state & RESTING) || performance.now() < loop.wokenAt + LINGER_MILLISECONDS) {
      loop.request();
    } else {
      sound.end = loop.lastFrame = 0;
      loop.rest();
    }
  },

  // A hidden tab gets no frames, and timers only once a second; but packets still come.
  keepAlive() {
    const now = performance.now();
    if (now > Math.max(loop.lastFrame * 1000 + UNSEEN_MILLISECONDS, loop.steppedAt + 8)) {
      loop.steppedAt = now;
      loop.run(() => _rp_web_step(now / 1000));
    }
  },

  // Only a pad needs looking at while nothing moves.
  rest() {
    if (!loop.requested && pads.known.some(Boolean)) {
      setTimeout(() => {
        loop.run(pads.poll);
        loop.run(loop.rest);
      }, PAD_POLL_MILLISECONDS);
    }
  },

  /** @param {number} state */
  hint(state) {
    if (display.lost) {
      return "The browser took the graphics away. Waiting for them…";
    }
    if (state & RESTING || pointer.byTouch || performance.now() < pads.usedAt + 10000) {
      return "";
    }
    if (pointer.isWaiting()) {
      return pointer.refused ? "Drag to look around" : "Click to look around";
    }
    return document.hasFocus() ? "" : "Click to play";
  },

  replay: () => HEAPU8.slice(_rp_web_replay(), _rp_web_replay() + _rp_web_replay_size()),

  stop() {
    loop.running = false;
    pointer.follow(false, true);
    curtain.hint("");
  },

  // Each line starts with the game's id, which the heading makes needless.
  complain() {
    curtain.drop(loop.complaints[0]?.replace(/^[\w-]+: /, "") ?? "The game stopped.", "Try again");
  },

  /** @param {unknown} error */
  crash(error) {
    loop.stop();
    console.error(error);
    curtain.drop("The game crashed. Your last save is safe.", "Start again");
    if (loop.started) {
      curtain.offer("crash.replay", loop.replay());
    }
  },

  /**
   * @param {string} title
   * @param {number} sampleRate
   */
  start(title, sampleRate) {
    document.title = title;
    display.canvas.setAttribute("aria-label", title);
    loop.started = loop.running = true;
    for (const part of [display, keyboard, typing, pointer]) {
      part.listen();
    }
    sound.listen(sampleRate);
    for (const type of ["blur", "pagehide"]) {
      loop.on(window, type, () => _rp_web_lose_focus());
    }
    loop.on(document, "visibilitychange", () => document.hidden && _rp_web_lose_focus());
    setInterval(() => network.socket && loop.keepAlive(), 500);
    loop.on(window, "gamepadconnected", () => {});
    loop.on(display.canvas, "pointerdown", () => window.focus());
    display.canvas.focus({ preventScroll: true });
    loop.wake();
  },
};

// For the browser's console: the run so far, as bytes or as a file for --replay.
Object.assign(window, {
  reprise: {
    replay: loop.replay,
    saveReplay() {
      curtain.offer("run.replay", loop.replay());
      element("download").click();
    },
  },
});
