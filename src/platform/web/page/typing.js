// Text, taken through a hidden field so that accents, input methods and phone keyboards all work.

// The field is never empty, so that Backspace always changes it.
const PADDING = " ".repeat(32);

const typing = {
  field: /** @type {HTMLInputElement} */ (document.getElementById("typing")),
  wanted: false,
  seen: PADDING,

  reset() {
    typing.field.value = typing.seen = PADDING;
    typing.field.setSelectionRange(PADDING.length, PADDING.length);
  },

  /** @param {boolean} wanted */
  follow(wanted) {
    if (wanted !== typing.wanted) {
      typing.wanted = wanted;
      typing.reset();
      (wanted ? typing.field : display.canvas).focus({ preventScroll: true });
    }
  },

  // A phone shows its keyboard only for a focus that a tap caused.
  refocus() {
    if (typing.wanted) {
      typing.field.blur();
      typing.field.focus({ preventScroll: true });
    }
  },

  /** @param {InputEvent} event */
  take(event) {
    const before = [...typing.seen];
    const after = [...typing.field.value];
    while (before.length && before[0] === after[0]) {
      before.shift();
      after.shift();
    }
    for (const character of "\b".repeat(before.length) + after.join("")) {
      _rp_web_type(character.codePointAt(0) ?? 0);
    }
    typing.seen = typing.field.value;
    if (!event.isComposing) {
      typing.reset();
    }
  },

  listen() {
    loop.on(typing.field, "input", typing.take);
    loop.on(display.canvas, "pointerup", typing.refocus);
  },
};
