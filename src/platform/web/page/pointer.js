// The mouse, its lock, and fingers.

// As in host/controls.h and host/touch.h.
const MOUSE_LEFT = 256;
const WHEEL_UP = 261;
const FINGER_PHASES = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
const WHEEL_STEP = 40;

const pointer = {
  captures: false,
  askedByClick: false,
  refused: false,
  byTouch: matchMedia("(pointer: coarse)").matches,
  movedAt: -Infinity,
  wheel: 0,

  isLocked: () => document.pointerLockElement === display.canvas,

  /** @param {boolean} byClick */
  async lock(byClick) {
    pointer.askedByClick = byClick;
    try {
      await display.canvas.requestPointerLock();
    } catch {
      pointer.refuse();
    }
  },

  // If even a click cannot have the lock, dragging does the looking.
  refuse() {
    pointer.refused ||= pointer.askedByClick;
  },

  /**
   * @param {boolean} captures
   * @param {boolean} points
   */
  follow(captures, points) {
    const isActive = navigator.userActivation?.isActive;
    if (captures && !pointer.captures && !pointer.byTouch && isActive) {
      pointer.lock(false);
    } else if (!captures && pointer.isLocked()) {
      document.exitPointerLock();
    }
    pointer.captures = captures;
    const shows = points || captures || performance.now() < pointer.movedAt + 2000;
    display.canvas.style.cursor = shows ? "" : "none";
  },

  isWaiting: () => pointer.captures && !pointer.isLocked() && !pointer.byTouch,

  /** @param {MouseEvent} event */
  move(event) {
    pointer.movedAt = performance.now();
    if (!pointer.captures) {
      _rp_web_point(...display.locate(event));
    } else if (pointer.isLocked() || event.buttons) {
      _rp_web_move_mouse(event.movementX, event.movementY);
    }
  },

  /** @param {MouseEvent} event */
  click(event) {
    const down = event.type === "mousedown";
    pointer.byTouch = false;
    if (down && pointer.isWaiting()) {
      pointer.lock(true);
      if (!pointer.refused) {
        return;
      }
    }
    if (!pointer.captures) {
      _rp_web_point(...display.locate(event));
    }
    const wanted = event.button < 5 && _rp_web_control(0, MOUSE_LEFT + event.button, down, false);
    if (wanted && event.button) {
      event.preventDefault();
    }
  },

  /** @param {WheelEvent} event */
  roll(event) {
    event.preventDefault();
    pointer.wheel += event.deltaY * (event.deltaMode ? WHEEL_STEP : 1);
    if (Math.abs(pointer.wheel) >= WHEEL_STEP) {
      const control = WHEEL_UP + Number(pointer.wheel > 0);
      pointer.wheel = 0;
      _rp_web_control(0, control, true, false);
      _rp_web_control(0, control, false, false);
    }
  },

  /** @param {PointerEvent} event */
  touch(event) {
    if (event.pointerType === "touch") {
      event.preventDefault();
      pointer.byTouch = true;
      _rp_web_touch(event.pointerId, FINGER_PHASES.indexOf(event.type), ...display.locate(event));
    }
  },

  listen() {
    const { canvas } = display;
    loop.on(window, "mousemove", pointer.move);
    loop.on(canvas, "mousedown", pointer.click);
    loop.on(window, "mouseup", pointer.click);
    loop.on(canvas, "wheel", pointer.roll);
    for (const type of FINGER_PHASES) {
      loop.on(canvas, type, pointer.touch);
    }
    for (const type of ["contextmenu", "touchstart"]) {
      loop.on(canvas, type, (event) => event.preventDefault());
    }
    loop.on(document, "pointerlockerror", pointer.refuse);
    loop.on(document, "pointerlockchange", () => {
      pointer.refused = false;
      if (pointer.captures && !pointer.isLocked()) {
        keyboard.browserTookEscape();
      }
    });
    if (pointer.byTouch) {
      _rp_web_expect_touch();
    }
  },
};
