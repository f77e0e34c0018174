// node node.mjs zzfx|ink
// Reads its input up to the line "end of input". For that line and each later one, it does the work
// and prints how many seconds that took, and then figures that describe what it made. With no
// package for the work, it prints nothing.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const require = createRequire(new URL("../../tests/package.json", import.meta.url));

/** @typedef {{run: () => any, describe: (made: any) => number[]}} Work */
/** @type {Record<string, (input: string) => Promise<Work>>} */
const works = {
  async zzfx(input) {
    // ZzFX opens a sound device as it loads, and its package does not say that it is a module.
    globalThis.AudioContext = class {};
    const source = readFileSync(require.resolve("zzfx/ZzFX.js"));
    const { ZZFX } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
    const lists = JSON.parse(input).map((list) => list.map((number) => number ?? undefined));
    return {
      run: () => lists.map((list) => ZZFX.buildSamples(...list)),
      describe: (sounds) => sounds.flatMap((samples) => [samples.length, samples.reduce((sum, s) => sum + s * s, 0)]),
    };
  },

  async ink(input) {
    const { Compiler } = require("inkjs/full");
    return {
      run: () => new Compiler(input).Compile(),
      describe: (story) => [/\{"\*":/g, /"\^(Guard \d+: Halt|The wind)/g].map((kind) => story.ToJson().match(kind).length),
    };
  },
};

const input = [];
let work;
for await (const line of createInterface({ input: process.stdin })) {
  if (!work && line !== "end of input") {
    input.push(line);
    continue;
  }
  work ??= await works[process.argv[2]](input.join("\n")).catch((error) => {
    if (error.code !== "MODULE_NOT_FOUND") {
      throw error;
    }
    process.exit(1);
  });
  const start = performance.now();
  const made = work.run();
  console.log([(performance.now() - start) / 1000, ...work.describe(made)].join(" "));
}
