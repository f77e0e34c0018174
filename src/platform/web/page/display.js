// The canvas: its size in the screen's own pixels, full screen, and a lost graphics context.

const display = {
  canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("game")),
  /** @type {ResizeObserverSize | undefined} */
  exact: undefined,
  lost: false,
  leaving: false,

  // One canvas pixel must be one pixel of the screen at any zoom, or the browser blurs the picture.
  // The exact size settles the rounding; under device emulation it is wrong, and is not used.
  fit() {
    const { canvas, exact } = display;
    const box = canvas.getBoundingClientRect();
    /** @type {(points: number, pixels?: number) => number} */
    const side = (points, pixels = 0) => {
      const near = points * devicePixelRatio;
      return Math.max(Math.abs(pixels - near) < 1 ? pixels : Math.round(near), 1);
    };
    const width = side(box.width, exact?.inlineSize);
    const height = side(box.height, exact?.blockSize);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
  },

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} in the canvas's pixels
   */
  locate(event) {
    const { canvas } = display;
    const box = canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * canvas.width) / box.width,
      ((event.clientY - box.top) * canvas.height) / box.height,
    ];
  },

  /** @param {boolean} on */
  fill(on) {
    display.leaving = !on;
    if (on) {
      document.documentElement.requestFullscreen().catch(() => loop.run(display.report));
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  },

  report() {
    _rp_web_fills_screen(Boolean(document.fullscreenElement));
  },

  listen() {
    const { canvas } = display;
    const observer = new ResizeObserver(([entry]) => {
      display.exact = entry.devicePixelContentBoxSize?.[0];
      loop.wake();
    });
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(canvas);
    }
    loop.on(window, "resize", () => {});
    loop.on(document, "fullscreenchange", () => {
      display.report();
      if (!document.fullscreenElement && !display.leaving) {
        keyboard.browserTookEscape();
      }
    });
    loop.on(canvas, "webglcontextlost", (event) => {
      event.preventDefault();
      display.lost = true;
      _rp_web_lose_graphics();
    });
    loop.on(canvas, "webglcontextrestored", () => {
      display.lost = false;
      _rp_web_regain_graphics();
    });
  },
};
