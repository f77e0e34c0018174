// The synth's functions, from JavaScript: the C library's are a tenth of a small game's download.
// No state depends on them.
addToLibrary({
  rp_js_sin: "Math.sin",
  rp_js_cos: "Math.cos",
  rp_js_tan: "Math.tan",
  rp_js_pow: "Math.pow",
  /** @type {(power: number) => number} */
  rp_js_exp2: (power) => 2 ** power,
});
