// Fetches the game, showing how far it has got, and gives it the flags in the page's address.

// Hosts and links add parameters of their own, so any other is ignored.
const HARMLESS_FLAGS = ["seed", "room", "relay", "players", "spectate", "input-delay", "net-sim"];
const ADDRESS_FLAGS = [...HARMLESS_FLAGS, "ticks", "scene", "set", "bot"];

const loader = {
  received: 0,
  pack: new Uint8Array(),

  /** @param {string} ending */
  async download(ending) {
    const { name, version, bytes } = display.canvas.dataset;
    const response = await fetch(`${name}.${ending}?v=${version}`);
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status} for ${name}.${ending}`);
    }
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      loader.received += part.value.length;
      curtain.progress(Math.min(loader.received / Number(bytes), 1));
    }
    return new Blob(parts);
  },

  // A host that sees that the pack is gzipped may have had the browser unzip it already.
  async downloadPack() {
    const file = await loader.download("pack");
    const isZipped = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
    const bytes = isZipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file;
    loader.pack = new Uint8Array(await new Response(bytes).arrayBuffer());
  },

  /** @param {WebAssembly.Imports} imports */
  async load(imports) {
    const files = await Promise.all([loader.download("wasm"), loader.downloadPack()]);
    return WebAssembly.instantiate(await files[0].arrayBuffer(), imports);
  },
};

const flagsGiven = [...new URLSearchParams(location.search)].filter(([name]) =>
  ADDRESS_FLAGS.includes(name),
);
// A link from a stranger must not be able to play on, or spoil, a player's own save.
if (flagsGiven.some(([name]) => !HARMLESS_FLAGS.includes(name))) {
  saves.keepInMemory();
}

Module.arguments = flagsGiven.map(([name, value]) => (name === "spectate" ? `--${name}` : `--${name}=${value}`));
Module.printErr = (line) => {
  loop.complaints.push(line);
  console.info(line);
};
Module.postRun = () => loop.started || loop.complain();
Module.instantiateWasm = (imports, done) => {
  if (location.protocol === "file:") {
    curtain.drop(
      "A browser does not load a game from a file. Put this folder on a web host, or run " +
        "“reprise relay --serve .” in it and open the address that it prints.",
    );
    return {};
  }
  loader
    .load(imports)
    .then(
      ({ instance, module }) => done(instance, module),
      (error) => curtain.drop(`The game could not be loaded: ${error.message}.`, "Try again"),
    )
    .catch(loop.crash);
  return {};
};
if (typeof WebAssembly !== "object") {
  curtain.drop("This game needs WebAssembly, which this browser lacks or has turned off.");
}
