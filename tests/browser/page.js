// The browser platform, through a web export of the host's fixture game.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD, launch, PHONE, run, serve, SOURCE, Tab, TEMP, until } from "./harness.js";

const FIXTURE = join(BUILD, "tests/bin/fixture");
const SIZE = [320, 180];
const PROFILE = "reprise/fixture/profile.sav";

const project = join(TEMP, "mon jeu à moi");
const exported = join(TEMP, "sortie é");
cpSync(join(SOURCE, "tests/fixture"), project, { recursive: true });
writeFileSync(join(project, "CMakeLists.txt"), "reprise_add_game(fixture SOURCES fixture.c)\n");
const exporting = run(join(BUILD, "bin/reprise"), "export", project, "--web", "-o", exported, "--relay", "ws://127.0.0.1:9");
// What is served is what itch.io would unpack.
const unzipped = join(TEMP, "unzipped");
run("cmake", "-E", "make_directory", unzipped);
run("cmake", "-E", "chdir", unzipped, "cmake", "-E", "tar", "xf", `${exported}.zip`);

const browser = await launch();
const site = await serve(unzipped);
const index = `${site}/index.html`;

async function play(t, query = "", options = {}) {
  const tab = await Tab.open(t, browser, options);
  await tab.load(`${index}?${query}`);
  return tab;
}

const heroOf = async (tab) => (await tab.outcome(FIXTURE)).state.heroes[0];
const detailsOf = async (tab, wanted) =>
  (await tab.outcome(FIXTURE)).events.filter(({ name }) => name === wanted).map(({ detail }) => detail);
const message = (tab) => until("a message", () => tab.page.textContent("#message"));
const isPaused = async (tab) => (await tab.selectedRow()) > 0;
const takeProblems = (tab) => [...tab.problems.splice(0), ...tab.printed.splice(0)].join("\n");

test("an export has the relay, a warning about it, and its notices", () => {
  assert.match(exporting.stderr, /warning: .*wss:/);
  assert.match(readFileSync(join(unzipped, "index.html"), "utf8"), /ws:\/\/127.0.0.1:9/);
  for (const [name, words] of [["Reprise", /MIT/], ["Emscripten", /Emscripten authors/], ["musl", /Felker/], ["xxHash", /Collet/]]) {
    assert.match(readFileSync(join(unzipped, `licenses/${name}.txt`), "utf8"), words);
  }
});

test("keys go by position, and a tap inside one frame is seen", async (t) => {
  const tab = await play(t);
  for (const type of ["keyDown", "keyUp"]) {
    // An AZERTY keyboard has W where a US one has Z.
    await tab.protocol.send("Input.dispatchKeyEvent", { type, code: "KeyZ", key: "w" });
  }
  await tab.hold("ArrowRight", 10);
  assert.equal((await detailsOf(tab, "fire")).length, 1);
  assert.ok((await heroOf(tab)).at.x > 105);
  assert.equal(await tab.page.evaluate("keyboard.characters.get(29)"), "W".charCodeAt(0));
});

test("typing takes accents, Backspace and an input method", async (t) => {
  const tab = await play(t, "scene=desk");
  await tab.page.keyboard.type("z é");
  await tab.hold("Backspace");
  await tab.protocol.send("Input.imeSetComposition", { text: "ね", selectionStart: 1, selectionEnd: 1 });
  await tab.protocol.send("Input.insertText", { text: "猫" });
  await tab.frames(5);
  assert.equal((await tab.outcome(FIXTURE)).state.typed, "z é\bね\b猫");
});

// In each window the game fits at a whole scale, where the engine does no smoothing of its own.
for (const [zoom, width] of [[1, 701], [1.25, 803], [1.5, 701], [3, 555]]) {
  test(`at a zoom of ${zoom} the picture is crisp, and a click lands on its pixel`, async (t) => {
    const zoomed = await launch(`--force-device-scale-factor=${zoom}`, `--window-size=${width},700`);
    const tab = await Tab.open(t, zoomed, { viewport: null });
    await tab.watch();
    await tab.load(index);
    const { data } = await tab.protocol.send("Page.captureScreenshot");
    const look = await tab.look(([{ data: rgba, width, height }]) => {
      const pixels = new Uint32Array(rgba.buffer);
      const field = pixels.reduce((all, pixel, at) => (pixel === 0xff800000 ? all.add(at % width) : all), new Set());
      return { width, height, colors: new Set(pixels).size, across: field.size };
    }, Buffer.from(data, "base64"));
    const page = await tab.page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return { width, height, middle: [innerWidth / 2, innerHeight / 2] };
    });
    assert.ok(Math.abs(page.width - look.width) <= 1 && Math.abs(page.height - look.height) <= 1);
    // The border, the field and the hero; a blurred edge would add more.
    assert.equal(look.colors, 3);
    assert.equal(look.across % 320, 0);
    const step = look.across / 320 / zoom;
    await tab.click(page.middle[0] + 40.5 * step, page.middle[1] - 19.5 * step);
    const [x, y] = (await detailsOf(tab, "click"))[0].split(",").map(Number);
    assert.ok(Math.abs(x - 200) <= 1 && Math.abs(y - 70) <= 1, `it landed on ${x},${y}`);
  });
}

test("the picture follows a resize, even while paused", async (t) => {
  const tab = await play(t);
  await tab.watch();
  await tab.hold("Escape", 60);
  await tab.page.setViewportSize({ width: 900, height: 500 });
  await until("the canvas", () => tab.page.$eval("canvas", (canvas) => canvas.width === 900));
  assert.ok(await isPaused(tab));
});

test("a paused game stops drawing, and a key wakes it", async (t) => {
  const tab = await play(t);
  await tab.hold("Escape");
  await until("rest", () => tab.page.evaluate("!loop.requested"));
  const { ticks } = await tab.outcome(FIXTURE);
  await tab.frames(20);
  assert.equal(await tab.page.evaluate("loop.requested"), false);
  assert.equal((await tab.outcome(FIXTURE)).ticks, ticks);
  await tab.hold("Escape", 10);
  assert.ok((await tab.outcome(FIXTURE)).ticks > ticks);
});

test("a click locks the mouse, moving it looks, and losing the lock pauses", async (t) => {
  const tab = await play(t, "scene=tower");
  const isLocked = () => tab.page.evaluate(() => Boolean(document.pointerLockElement));
  await tab.click(320, 180);
  await until("the lock", isLocked);
  await tab.page.mouse.move(320, 180);
  await tab.frames(3);
  const before = (await heroOf(tab)).turned;
  await tab.page.mouse.move(420, 130);
  await tab.frames(3);
  const { turned } = await heroOf(tab);
  assert.ok(Math.abs(turned.x - before.x - 10) < 0.1 && Math.abs(turned.y - before.y - 5) < 0.1, JSON.stringify([before, turned]));
  // The browser's own Esc is out of a test's reach, and does just this.
  await tab.page.evaluate(() => document.exitPointerLock());
  await until("the menu", () => isPaused(tab));
  await tab.hold("Enter");
  await until("the lock again", isLocked);
  await tab.hold("Escape");
  await until("a free mouse", async () => !(await isLocked()));
});

test("two thumbs steer and fire at once, a tap is a click, and a drag looks", async (t) => {
  const tab = await play(t, "", PHONE);
  const { stick, button } = tab.controls;
  await tab.fingers("Start", stick);
  await tab.fingers("Move", [stick[0], stick[1] + 50]);
  await tab.fingers("Start", [stick[0], stick[1] + 50], button(0));
  await tab.fingers("End");
  await tab.tap(tab.place(SIZE, 150.5, 40.5));
  assert.ok((await heroOf(tab)).at.y > 53);
  assert.equal((await detailsOf(tab, "fire")).length, 1);
  assert.deepEqual(await detailsOf(tab, "click"), ["150,40"]);
  await tab.tap(tab.controls.pause);
  await tab.tap([380, await tab.selectedRow()]);
  assert.ok(!(await isPaused(tab)));

  await tab.load(`${index}?scene=tower`);
  await tab.drag([500, 100], [580, 100]);
  assert.ok(Math.abs((await heroOf(tab)).turned.x - 20) < 0.1);
});

test("a gamepad joins, steers, fires, wakes the menu, and pauses when it goes", async (t) => {
  const tab = await play(t);
  const change = async (script) => {
    await tab.page.evaluate(script);
    await tab.frames(8);
  };
  // No machine that runs tests has a pad, so this stands in for the browser's list of them.
  await change(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "pad", connected: true, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  for (const script of ["buttons[0].pressed = true", "buttons[0].pressed = false", "buttons[7].value = 1", "axes[0] = -1"]) {
    await change(`pad.${script}`);
  }
  assert.equal((await detailsOf(tab, "fire")).length, 2);
  assert.ok((await heroOf(tab)).at.x < 97);
  await change("pad.axes[0] = 0; pad.buttons[9].pressed = true");
  await until("rest", () => tab.page.evaluate("!loop.requested"));
  await change("pad.buttons[1].pressed = true");
  await until("the menu to close", async () => !(await isPaused(tab)));
  await change("pad = null");
  assert.ok(await isPaused(tab));
});

test("sound waits for a gesture, and comes back after an interruption", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.page.goto(`${index}?bot=demo&bot=idle`);
  // The driver's own questions count as gestures, so this one goes round it.
  const ask = async (expression) => (await tab.protocol.send("Runtime.evaluate", { expression })).result.value;
  await until("some shots", () => ask("typeof loop === 'object' && loop.started && reprise.replay().length > 400"));
  assert.equal(await ask("Boolean(sound.context)"), false);
  await tab.hold("KeyQ");
  await tab.hears();
  for (const interruption of ["suspend", "close"]) {
    await tab.page.evaluate(`heard.contexts.at(-1).${interruption}()`);
    await tab.frames(30);
    await tab.hold("KeyQ");
    await tab.hears();
  }
});

test("the queued sound is one unbroken stream", async (t) => {
  const tab = await play(t, "bot=demo");
  await tab.page.evaluate(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.queued = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.queued.push({ from: Math.round(when * 44100), length: this.buffer.length });
      start.call(this, when);
    };
  });
  await tab.hold("KeyQ");
  await until("buffers", () => tab.page.evaluate("queued.length > 100"));
  const queued = await tab.page.evaluate("queued");
  const gaps = queued.slice(1).map(({ from }, i) => from - queued[i].from - queued[i].length);
  // A starved machine may run dry now and then, but two buffers never overlap.
  assert.ok(gaps.every((gap) => gap >= 0) && gaps.filter(Boolean).length < 15, `${gaps}`);
});

test("a save survives closing the tab at once, and then the browser", async (t) => {
  const profile = join(TEMP, "profile");
  let tab = await Tab.openProfile(t, profile);
  for (let visit = 0; visit < 3; visit++) {
    await tab.newPage();
    await tab.page.goto(index);
    // The fixture saves as it starts, which is before the curtain rises.
    await tab.page.waitForSelector("#curtain", { state: "hidden" });
    await tab.page.close();
  }
  await tab.context.close();
  tab = await Tab.openProfile(t, profile);
  await tab.load(index);
  assert.equal((await tab.outcome(FIXTURE)).state.profile.runs, 4);
});

test("a damaged save falls back to the previous copy, and is set aside", async (t) => {
  const tab = await play(t);
  await tab.load(index);
  await tab.page.evaluate((name) => localStorage.setItem(name, "not a save!"), PROFILE);
  await tab.load(index);
  assert.match(takeProblems(tab), /damaged, so the previous copy was loaded/);
  assert.equal((await tab.outcome(FIXTURE)).state.profile.runs, 2);
  assert.equal(atob((await tab.stored())[`${PROFILE}.damaged-1`]), "not a save!");
});

test("a save that the first release stored in a browser opens", async (t) => {
  const tab = await play(t);
  const save = readFileSync(join(SOURCE, "tests/data/version_1_profile.sav"));
  const folder = join(TEMP, "native save");
  cpSync(join(SOURCE, "tests/data/version_1_profile.sav"), join(folder, "profile.sav"));
  run(FIXTURE, "--headless", "--ticks=1", "--save-dir", folder, "--state", join(folder, "state"));
  await tab.page.evaluate(([name, text]) => localStorage.setItem(name, text), [PROFILE, save.toString("base64")]);
  await tab.load(index);
  const { profile } = JSON.parse(readFileSync(join(folder, "state"), "utf8"));
  assert.ok(profile.runs > 1);
  assert.deepEqual((await tab.outcome(FIXTURE)).state.profile, profile);
});

test("full or blocked storage is said, and the game plays on", async (t) => {
  const tab = await play(t);
  const { [PROFILE]: saved } = await tab.stored();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.load(index);
  assert.match(takeProblems(tab), /the last save is safe.*storage for this site is full/);
  assert.equal((await tab.stored())[PROFILE], saved);

  await tab.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
  });
  await tab.load(index);
  assert.match(takeProblems(tab), /Nothing will be saved: the browser blocks storage/);
  await tab.hold("KeyZ");
  assert.equal((await detailsOf(tab, "fire")).length, 1);
});

test("a link's flags cannot touch the player's save, and other parameters are ignored", async (t) => {
  const tab = await play(t, "v=123&record=x&headless=1");
  const stored = await tab.stored();
  await tab.load(`${index}?set=save_every=1&bot=demo`);
  await tab.frames(10);
  assert.deepEqual(await tab.stored(), stored);
  await tab.page.goto(`${index}?scene=dsk`);
  assert.match(await message(tab), /no scene is named 'dsk'.*desk/);
  takeProblems(tab);
});

test("F11 fills the screen, and leaving it from outside pauses", async (t) => {
  const tab = await play(t);
  const isFull = () => tab.page.evaluate(() => Boolean(document.fullscreenElement));
  await tab.hold("F11");
  await until("full screen", isFull);
  await tab.hold("F11");
  await until("a window", async () => !(await isFull()));
  assert.ok(!(await isPaused(tab)));
  await tab.hold("F11");
  await until("full screen", isFull);
  await tab.page.evaluate(() => document.exitFullscreen());
  await until("the menu", () => isPaused(tab));
});

test("a lost graphics context comes back with the same picture and the same run", async (t) => {
  const tab = await play(t);
  await tab.hold("ArrowRight", 10);
  const picture = await tab.screenshot();
  await tab.page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
  });
  for (let round = 0; round < 2; round++) {
    await tab.page.evaluate("loser.loseContext()");
    await tab.page.waitForSelector("text=took the graphics away");
    await tab.page.evaluate("loser.restoreContext()");
    await until("the menu", () => isPaused(tab));
    await tab.hold("Escape");
    assert.equal(await tab.differing(await tab.screenshot(), picture), 0);
  }
  tab.problems = tab.problems.filter((text) => !text.includes("CONTEXT_LOST_WEBGL"));
});

test("without WebGL 2 the page says so", async (t) => {
  const tab = await Tab.open(t, await launch("--disable-webgl2"));
  await tab.page.goto(index);
  assert.match(await message(tab), /^Fixture needs WebGL 2/);
  assert.doesNotMatch(takeProblems(tab), /Error/);
});

test("a bar shows how much has loaded", async (t) => {
  let finish;
  const slow = await serve(unzipped, {
    "/fixture.wasm"(response, file) {
      const bytes = readFileSync(file);
      response.write(bytes.subarray(0, bytes.length / 2));
      finish = () => response.end(bytes.subarray(bytes.length / 2));
    },
  });
  const tab = await Tab.open(t, browser);
  await tab.page.goto(`${slow}/index.html`);
  const share = async () => Number(await tab.page.getAttribute("#loading", "aria-valuenow"));
  await until("half", async () => (await share()) >= 49);
  assert.ok((await share()) < 60 && (await tab.page.isVisible("text=Fixture")));
  finish();
  await tab.started();
});

test("a host may unzip the pack itself", async (t) => {
  const eager = await serve(unzipped, {
    "/fixture.pack": (response, file) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(readFileSync(file)),
  });
  const tab = await Tab.open(t, browser);
  await tab.load(`${eager}/index.html`);
  assert.ok((await tab.outcome(FIXTURE)).ticks > 0);
});

test("a missing or cut-off file, or a page opened from disk, is explained", async (t) => {
  const cut = (response, file) => response.end(readFileSync(file).subarray(0, 999));
  const missing = (response) => response.writeHead(404).end();
  const tab = await Tab.open(t, browser);
  for (const [path, route, words] of [
    ["/fixture.wasm", missing, /could not be loaded.*404 for fixture.wasm/],
    ["/fixture.js", missing, /could not be loaded/],
    ["/fixture.wasm", cut, /could not be loaded/],
    ["/fixture.pack", cut, /could not be loaded/],
  ]) {
    await tab.page.goto(`${await serve(unzipped, { [path]: route })}/index.html`);
    assert.match(await message(tab), words);
  }
  await tab.page.goto(pathToFileURL(join(unzipped, "index.html")).href);
  assert.match(await message(tab), /web host/);
  takeProblems(tab);
});

for (const [fault, words, exit] of [["crash", /crashed/, null], ["nan", /heroes\[0\]\.at\.y/, 1]]) {
  test(`a ${fault} is said, and leaves the replay that led to it`, async (t) => {
    const tab = await play(t, `set=fault=${fault}`);
    assert.match(await message(tab), words);
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click("#download")]);
    const replay = await download.path();
    assert.throws(() => run(FIXTURE, "--headless", "--replay", replay), { actual: exit });
    takeProblems(tab);
  });
}

test("a game that quits offers to start again", async (t) => {
  const tab = await play(t, "set=fault=quit");
  assert.match(await message(tab), /Thank you/);
  await Promise.all([tab.page.waitForEvent("load"), tab.page.click("text=Play again")]);
  await tab.started();
  await tab.page.goto("about:blank");
  takeProblems(tab);
});

test("it plays, sounds and saves in another site's frame, and does not scroll that site", async (t) => {
  const outer = await serve(TEMP, {
    "/store.html": (response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(`<link rel="icon" href="data:,">
        <body style="margin:0;height:3000px"><iframe src="${index}" width="640" height="340"
        frameborder="0" scrolling="no" allow="autoplay; fullscreen *; gamepad"></iframe>`),
  });
  // A private window blocks a frame's storage, so this needs a profile.
  const tab = await Tab.openProfile(t, join(TEMP, "frame profile"));
  const visit = async () => {
    await tab.page.goto(`${outer.replace("127.0.0.1", "localhost")}/store.html`);
    tab.frame = tab.page.frames()[1];
    await tab.started();
  };
  await visit();
  await tab.click(320, 100);
  for (const key of ["ArrowDown", "Space", "KeyZ"]) {
    await tab.hold(key, 8);
  }
  await until("sound", () => tab.frame.evaluate(() => window.heard.loudest > 0.01));
  assert.ok((await heroOf(tab)).at.y > 53);
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
  await tab.page.mouse.click(320, 352);
  await until("a pause on losing focus", () => isPaused(tab));
  await visit();
  assert.equal((await tab.outcome(FIXTURE)).state.profile.runs, 2);
});
