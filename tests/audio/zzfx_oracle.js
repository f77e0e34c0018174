// node zzfx_oracle.js LISTS.json FOLDER
// Writes ZzFX's own samples for each parameter list, as 32-bit floats, to FOLDER/0, FOLDER/1...
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

// ZzFX opens a sound device as it loads.
globalThis.AudioContext = class {};
const { ZZFX } = await import("zzfx");

const [listsPath, folder] = argv.slice(2);
JSON.parse(readFileSync(listsPath, "utf8")).forEach((list, index) => {
  const samples = ZZFX.buildSamples(...list.map((number) => number ?? undefined));
  writeFileSync(`${folder}/${index}`, Float32Array.from(samples));
});
