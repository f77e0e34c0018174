// node zzfx_oracle.js LISTS.json FOLDER
// Writes ZzFX's own samples for each parameter list, as 32-bit floats, to FOLDER/0, FOLDER/1...
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { argv } from "node:process";

// ZzFX opens a sound device as it loads.
globalThis.AudioContext = class {};
// The package does not say that it is a module, and Node 18 does not guess.
const source = readFileSync(createRequire(import.meta.url).resolve("zzfx/ZzFX.js"));
const { ZZFX } = await import(`data:text/javascript;base64,${source.toString("base64")}`);

const [listsPath, folder] = argv.slice(2);
JSON.parse(readFileSync(listsPath, "utf8")).forEach((list, index) => {
  const samples = ZZFX.buildSamples(...list.map((number) => number ?? undefined));
  writeFileSync(`${folder}/${index}`, Float32Array.from(samples));
});
