// Saves, as base 64 in local storage. It is the one store that a page writes at once, so closing
// the tab loses nothing.

const saves = {
  /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem"> | undefined} */
  place: undefined,

  // For a run that must leave the player's saves alone.
  keepInMemory() {
    /** @type {Map<string, string>} */
    const items = new Map();
    saves.place = {
      getItem: (name) => items.get(name) ?? null,
      setItem: (name, value) => void items.set(name, value),
      removeItem: (name) => void items.delete(name),
    };
  },

  open() {
    try {
      saves.place ??= localStorage;
    } catch {
      // Even naming it throws, where it is blocked.
    }
    return Boolean(saves.place);
  },

  /** @param {string} name */
  load(name) {
    const text = saves.place?.getItem(name);
    if (typeof text !== "string") {
      return null;
    }
    try {
      return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    } catch {
      // The host finds this damaged, and sets it aside.
      return new TextEncoder().encode(text);
    }
  },

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  store(name, bytes) {
    try {
      saves.place?.setItem(name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
      return true;
    } catch {
      return false;
    }
  },
};
