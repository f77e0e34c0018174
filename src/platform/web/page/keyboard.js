// Keys by their position, and what is printed on them.

/** @type {(prefix: string, ends: string) => string[]} */
const series = (prefix, ends) => ends.split(" ").map((end) => prefix + end);

// In the order of host/controls.h, from 4 and from 224.
const KEY_CODES = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...series("Digit", "1 2 3 4 5 6 7 8 9 0"),
  ...series("", "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"),
  ...series("", "IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock"),
  ...series("F", "1 2 3 4 5 6 7 8 9 10 11 12"),
  ...series("", "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"),
  ...series("Arrow", "Right Left Down Up"),
  "NumLock",
  ...series("Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"),
  ...series("", "IntlBackslash ContextMenu"),
];
const MODIFIER_CODES = ["Left", "Right"].flatMap((side) =>
  ["Control", "Shift", "Alt", "Meta"].map((name) => name + side),
);

/** @param {string} code */
function controlOf(code) {
  const key = KEY_CODES.indexOf(code);
  const modifier = MODIFIER_CODES.indexOf(code);
  return key >= 0 ? key + 4 : modifier >= 0 ? modifier + 224 : 0;
}

const keyboard = {
  /** @type {Map<number, number>} */
  characters: new Map(),
  escapeTakenAt: -Infinity,

  // Esc leaves full screen and frees the mouse. Some browsers pass the key on too, and some do not.
  browserTookEscape() {
    keyboard.escapeTakenAt = performance.now();
    _rp_web_lose_focus();
  },

  /**
   * @param {string} code
   * @param {string} key
   */
  learn(code, key) {
    const capital = key.toUpperCase();
    if (key.length === 1 && !code.startsWith("Numpad")) {
      const printed = capital.length === 1 ? capital : key;
      keyboard.characters.set(controlOf(code), printed.charCodeAt(0));
    }
  },

  /** @param {KeyboardEvent} event */
  press(event) {
    const { code, key } = event;
    const isShortcut = event.metaKey || (event.ctrlKey && /^[rltwn0=+-]$/i.test(key));
    const isEcho = code === "Escape" && performance.now() - keyboard.escapeTakenAt < 200;
    if (isShortcut || isEcho || event.isComposing) {
      return;
    }
    if (!event.shiftKey && !event.altKey) {
      keyboard.learn(code, key);
    }
    const control = controlOf(event.altKey && code === "Enter" ? "F11" : code);
    const wanted = _rp_web_control(0, control, true, event.repeat);
    const types = typing.wanted && (key.length === 1 || code === "Backspace" || key === "Dead");
    // These would scroll the page that the game's frame is in.
    if (!types && (wanted || /^(Arrow|Page|Space|Home|End|Backspace)/.test(code))) {
      event.preventDefault();
    }
  },

  listen() {
    loop.on(window, "keydown", keyboard.press);
    loop.on(window, "keyup", (/** @type {KeyboardEvent} */ event) => {
      // While Command is held, macOS reports no other release.
      for (const code of event.key === "Meta" ? KEY_CODES : [event.code]) {
        _rp_web_control(0, controlOf(code), false, false);
      }
    });
    // A frame from another site is refused the layout, and learns it from presses alone.
    navigator.keyboard?.getLayoutMap().then(
      (layout) => {
        layout.forEach((key, code) => keyboard.learn(code, key));
        loop.run(_rp_web_relabel);
      },
      () => {},
    );
  },
};
