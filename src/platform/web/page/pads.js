// Gamepads, which a browser lets a page poll and not listen to.

// As in host/controls.h and host/seats.h.
const PAD_SOUTH = 263;
const LEFT_TRIGGER_AXIS = 4;
// Each button of the standard layout, counted from PAD_SOUTH. The triggers are axes.
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, -1, -1, 4, 6, 7, 8, 11, 12, 13, 14, 5];

/** @typedef {{ device: number, id: string, axes: number[], buttons: boolean[] }} Pad */

const pads = {
  /** @type {(Pad | undefined)[]} by the browser's index */
  known: [],
  usedAt: -Infinity,

  list() {
    try {
      return navigator.getGamepads();
    } catch {
      // The frame's owner has not allowed them.
      return [];
    }
  },

  /** @param {Gamepad} gamepad */
  plug({ id }) {
    const identity = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
    return { device: _rp_web_plug(identity), id, axes: [], buttons: [] };
  },

  /**
   * @param {Pad} pad
   * @param {Gamepad} gamepad
   */
  read(pad, { axes, buttons }) {
    const sticks = [0, 1, 2, 3].map((axis) => axes[axis] ?? 0);
    [...sticks, buttons[6]?.value ?? 0, buttons[7]?.value ?? 0].forEach((value, axis) => {
      if (value !== (pad.axes[axis] ?? 0)) {
        pad.axes[axis] = value;
        _rp_web_axis(pad.device, axis, value);
        if (Math.abs(value) > (axis < LEFT_TRIGGER_AXIS ? 0.3 : 0)) {
          pads.note();
        }
      }
    });
    PAD_BUTTONS.forEach((control, index) => {
      const down = buttons[index]?.pressed ?? false;
      if (control >= 0 && down !== (pad.buttons[index] ?? false)) {
        pad.buttons[index] = down;
        _rp_web_control(pad.device, PAD_SOUTH + control, down, false);
        pads.note();
      }
    });
  },

  note() {
    pads.usedAt = performance.now();
    loop.wake();
    if (navigator.userActivation?.hasBeenActive) {
      sound.wake();
    }
  },

  poll() {
    const gamepads = pads.list();
    for (let index = 0; index < Math.max(gamepads.length, pads.known.length); index++) {
      const gamepad = gamepads[index]?.connected ? gamepads[index] : null;
      let pad = pads.known[index];
      if (pad && pad.id !== gamepad?.id) {
        if (pad.device >= 0) {
          _rp_web_unplug(pad.device);
        }
        pad = undefined;
        loop.wake();
      }
      pad = pads.known[index] = gamepad ? (pad ?? pads.plug(gamepad)) : undefined;
      if (gamepad && pad && pad.device >= 0) {
        pads.read(pad, gamepad);
      }
    }
  },
};
