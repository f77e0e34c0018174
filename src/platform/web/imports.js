// The rp_page_ functions of web.h, for Emscripten's linker. The scripts in page/ do the work.
addToLibrary({
  /** @type {(bytes: number) => number} */
  rp_page_pack: (bytes) => {
    const { length } = loader.pack;
    if (bytes) {
      HEAPU8.set(loader.pack, bytes);
      loader.pack = new Uint8Array();
    }
    return length;
  },
  /** @type {(text: number) => number} */
  rp_page_read_decimal: (text) => Number(UTF8ToString(text)),
  rp_page_start__deps: ["$UTF8ToString"],
  /** @type {(title: number, sampleRate: number) => void} */
  rp_page_start: (title, sampleRate) => loop.start(UTF8ToString(title), sampleRate),
  /** @type {(name: number) => number} */
  rp_page_gl_number: (name) => display.canvas.getContext("webgl2")?.getParameter(name),
  /** @type {(name: number, text: number, room: number) => void} */
  rp_page_gl_text: (name, text, room) =>
    HEAPU8.set(new TextEncoder().encode(display.canvas.getContext("webgl2")?.getParameter(name)).subarray(0, room - 1), text),
  rp_page_can_fill_screen: () => Boolean(document.fullscreenEnabled),
  /** @type {(on: number) => void} */
  rp_page_fill_screen: (on) => display.fill(Boolean(on)),
  /** @type {(control: number) => number} */
  rp_page_key_character: (control) => keyboard.characters.get(control) ?? 0,
  rp_page_can_store: () => saves.open(),
  /** @type {(name: number, bytes: number, room: number) => number} */
  rp_page_load: (name, bytes, room) => {
    const stored = saves.load(UTF8ToString(name));
    if (stored && stored.length <= room) {
      HEAPU8.set(stored, bytes);
    }
    return stored?.length ?? -1;
  },
  /** @type {(name: number, bytes: number, size: number) => boolean} */
  rp_page_store: (name, bytes, size) =>
    saves.store(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size)),
  /** @type {(name: number) => void} */
  rp_page_remove: (name) => saves.place?.removeItem(UTF8ToString(name)),
  /** @type {(name: number, bytes: number, size: number) => void} */
  rp_page_offer: (name, bytes, size) =>
    curtain.offer(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),

  /** @type {(url: number) => boolean} */
  rp_page_connect: (url) => network.connect(UTF8ToString(url)),
  rp_page_socket_state: () => Math.min(network.socket?.readyState ?? 2, 2),
  /** @type {(bytes: number, size: number) => boolean} */
  rp_page_send: (bytes, size) => network.send(HEAPU8.slice(bytes, bytes + size)),
  /** @type {(bytes: number, room: number) => number} */
  rp_page_receive: (bytes, room) => {
    const message = network.inbox.shift()?.subarray(0, room);
    HEAPU8.set(message ?? [], bytes);
    return message?.length ?? -1;
  },
  rp_page_disconnect: () => network.disconnect(),
  /** @type {(bytes: number, size: number) => void} */
  rp_page_random: (bytes, size) => HEAPU8.set(crypto.getRandomValues(new Uint8Array(size)), bytes),
  /** @type {(kind: number, url: number, room: number) => void} */
  rp_page_address: (kind, url, room) =>
    HEAPU8.set(new TextEncoder().encode(network.address(UTF8ToString(kind))).subarray(0, room - 1), url),
  /** @type {(relay: number, room: number) => void} */
  rp_page_show_room: (relay, room) => network.show(UTF8ToString(relay), UTF8ToString(room)),
  rp_page_share_room: () => network.share(),
});
