// What covers the canvas: the loading bar, a message that ends the run, and one-line hints.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const curtain = {
  /** @param {number} share 0 to 1 */
  progress(share) {
    element("bar").style.width = `${Math.round(share * 100)}%`;
    element("loading").setAttribute("aria-valuenow", String(Math.round(share * 100)));
  },

  raise() {
    element("curtain").hidden = true;
  },

  /**
   * @param {string} text
   * @param {string} [again] the label of a button that loads the page again
   */
  drop(text, again) {
    curtain.hint("");
    element("curtain").hidden = false;
    element("loading").hidden = true;
    element("heading").textContent = document.title;
    element("message").textContent = text;
    element("again").hidden = !again;
    element("again").textContent = again ?? "";
    element("again").onclick = () => location.reload();
    element("again").focus();
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  offer(name, bytes) {
    const link = /** @type {HTMLAnchorElement} */ (element("download"));
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.hidden = false;
  },

  /** @param {string} text "" takes it away */
  hint(text) {
    if (element("hint").textContent !== text) {
      element("hint").textContent = text;
    }
  },
};
