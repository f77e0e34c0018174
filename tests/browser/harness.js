// Real Chromium, a plain static server on loopback, and a way to see what a page's game did: its
// replay is played natively, which also checks every hash that the browser recorded.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, normalize } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const BUILD = process.env.REPRISE_BUILD;
export const SOURCE = fileURLToPath(new URL("../..", import.meta.url));
export const TEMP = mkdtempSync(join(tmpdir(), "reprise-browser-"));
const DESKTOP = { width: 640, height: 360 };
export const PHONE = {
  viewport: { width: 800, height: 380 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 1,
};
const PATIENCE_MILLISECONDS = Number(process.env.REPRISE_PATIENCE ?? 90) * 1000;

const closers = [];
after(async () => {
  for (const close of closers.reverse()) {
    await close();
  }
  rmSync(TEMP, { recursive: true, force: true });
});

export function run(program, ...flags) {
  const result = spawnSync(program, flags, { encoding: "utf8", timeout: 600000 });
  assert.equal(result.status, 0, `${program} ${flags.join(" ")}\n${result.stderr}`);
  return result;
}

export function start(program, ...flags) {
  const child = spawn(program, flags);
  const result = { child, out: "", err: "", exit: once(child, "close") };
  child.stdout.on("data", (text) => (result.out += text));
  child.stderr.on("data", (text) => (result.err += text));
  return result;
}

// It sends no header but the type of HTML, as the plainest host would. `routes` answer first.
export async function serve(folder, routes = {}) {
  const server = createServer((request, response) => {
    const path = normalize(decodeURIComponent(new URL(request.url, "http://x").pathname));
    const file = join(folder, path);
    if (routes[path]) {
      routes[path](response, file);
    } else if (existsSync(file)) {
      response.writeHead(200, path.endsWith(".html") ? { "content-type": "text/html" } : {});
      response.end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  closers.push(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

// Not the headless shell: it draws faster than software GL can follow, until a screenshot takes minutes.
function launchOptions(flags) {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  return {
    executablePath,
    args: [
      "--enable-unsafe-swiftshader",
      // Debian turns it on, and with no GPU it is the slower way.
      "--disable-gpu-rasterization",
      "--autoplay-policy=document-user-activation-required",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...flags,
    ],
  };
}

export async function launch(...flags) {
  const browser = await chromium.launch(launchOptions(flags));
  closers.push(() => browser.close());
  return browser;
}

// Runs in the page. It taps whatever reaches the speakers.
function listenToSpeakers() {
  const connect = AudioNode.prototype.connect;
  window.heard = { loudest: 0, contexts: [] };
  AudioNode.prototype.connect = function (target) {
    const { context } = this;
    if (target === context.destination) {
      if (!context.tap) {
        context.tap = new AnalyserNode(context, { fftSize: 32768 });
        window.heard.contexts.push(context);
        setInterval(() => {
          if (context.state !== "running") {
            return;
          }
          const samples = new Float32Array(context.tap.fftSize);
          context.tap.getFloatTimeDomainData(samples);
          window.heard.loudest = samples.reduce((a, b) => Math.max(a, b), window.heard.loudest);
        }, 200);
      }
      connect.call(this, context.tap);
    }
    return connect.call(this, target);
  };
}

// Runs in the page. With no graphics card, drawing is most of a test's time, so it waits for a look.
function drawOnlyWhenWatched() {
  const { prototype } = window.WebGL2RenderingContext ?? class {};
  for (const name of ["clear", "drawArraysInstanced"]) {
    const real = prototype[name];
    prototype[name] = function (...given) {
      return window.isWatched ? real.apply(this, given) : undefined;
    };
  }
}

export async function until(what, condition) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; ) {
    const value = await condition();
    if (value) {
      return value;
    }
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((done) => setTimeout(done, 50));
  }
}

export class Tab {
  static async open(test, browser, options = {}) {
    return Tab.within(test, await browser.newContext({ viewport: DESKTOP, ...options }));
  }

  // In a browser of its own, which keeps its storage in `folder`.
  static async openProfile(test, folder) {
    // Debian's Chromium blocks every frame's storage; this is what Chrome itself does.
    const preferences = join(folder, "Default/Preferences");
    if (!existsSync(preferences)) {
      mkdirSync(dirname(preferences), { recursive: true });
      writeFileSync(preferences, JSON.stringify({ profile: { cookie_controls_mode: 2 } }));
    }
    const options = { ...launchOptions([]), viewport: DESKTOP };
    return Tab.within(test, await chromium.launchPersistentContext(folder, options));
  }

  // The test fails if the page logs an error or a warning that it has not taken from `problems`.
  static async within(test, context) {
    const tab = new Tab();
    tab.context = context;
    tab.context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await tab.context.addInitScript(listenToSpeakers);
    await tab.context.addInitScript(drawOnlyWhenWatched);
    await tab.newPage();
    test.after(async () => {
      await tab.context.close();
      assert.deepEqual(tab.problems, []);
    });
    return tab;
  }

  problems = [];
  printed = [];

  async newPage() {
    this.page = await this.context.newPage();
    this.frame = this.page.mainFrame();
    this.protocol = await this.context.newCDPSession(this.page);
    this.page.on("pageerror", (error) => this.problems.push(error.message));
    this.page.on("console", (message) => {
      // The software driver remarks on being read back from, which screenshots do.
      if (!message.text().includes("GPU stall")) {
        (/error|warning/.test(message.type()) ? this.problems : this.printed).push(message.text());
      }
    });
  }

  // From now on its pages really draw. The event wakes a game that is paused.
  async watch() {
    if (!this.isWatched) {
      this.isWatched = true;
      await this.context.addInitScript("window.isWatched = true");
      await this.frame.evaluate("window.isWatched = dispatchEvent(new Event('gamepadconnected'))");
      await this.frames(3);
    }
  }

  async screenshot(options) {
    await this.watch();
    return this.page.screenshot(options);
  }

  async load(url) {
    await this.page.goto(url);
    await this.started();
  }

  async started() {
    await this.frame.waitForSelector("#curtain", { state: "hidden" });
    await this.frames(2);
  }

  // Headless Chromium draws 60 frames a second at most, so each is a tick or more.
  frames(count) {
    return this.frame.evaluate(async (left) => {
      while (left--) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async hold(key, frames = 3) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
    await this.frames(3);
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.frames(3);
  }

  // Every finger that is down, as [x, y]; none lifts them all.
  async fingers(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.protocol.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    await this.frames(3);
  }

  async tap(point) {
    await this.fingers("Start", point);
    await this.fingers("End");
  }

  async drag(from, to, frames = 3) {
    await this.fingers("Start", from);
    await this.fingers("Move", to);
    await this.frames(frames);
    await this.fingers("End");
  }

  // Where docs/input.md says that the touch controls are.
  get controls() {
    const { width, height } = this.page.viewportSize();
    const button = (i) => [width - 56 - (i % 2) * 74, height - (i % 2 ? 56 : 96) - (i >> 1) * 82];
    return { stick: [84, height - 84], pause: [width - 30, 30], button };
  }

  pushStick(x, y, frames) {
    const { stick } = this.controls;
    return this.drag(stick, [stick[0] + x * 50, stick[1] + y * 50], frames);
  }

  // Where a point of a game of this size is on the page.
  place([width, height], x, y) {
    const view = this.page.viewportSize();
    const fit = Math.min(view.width / width, view.height / height);
    const scale = Math.floor(fit) >= fit * 0.85 ? Math.floor(fit) : fit;
    return [view.width / 2 + (x - width / 2) * scale, view.height / 2 + (y - height / 2) * scale];
  }

  // The tap remembers under a second, so this waits for more than that to have played.
  async hears() {
    const clock = () => this.frame.evaluate(() => window.heard.contexts.at(-1)?.currentTime ?? 0);
    const start = await clock();
    await until("the sound's clock", async () => (await clock()) > start + 1);
    await this.frame.evaluate(() => (window.heard.loudest = 0));
    await until("sound", () => this.frame.evaluate(() => window.heard.loudest > 0.01));
  }

  stored() {
    return this.frame.evaluate(() => ({ ...localStorage }));
  }

  // As one string, since the driver is slow to carry an array, a number at a time.
  async replay() {
    const text = await this.frame.evaluate("btoa(Array.from(reprise.replay(), (byte) => String.fromCharCode(byte)).join(''))");
    return Buffer.from(text, "base64");
  }

  // The run so far, as the native program sees it.
  async outcome(program, ...flags) {
    const [replay, state, events] = ["replay", "state", "events"].map((name) => join(TEMP, name));
    writeFileSync(replay, await this.replay());
    const result = run(program, "--headless", "--replay", replay, "--state", state, "--events", events, ...flags);
    assert.doesNotMatch(result.stderr, /unverified/);
    return {
      ...JSON.parse(result.stdout),
      state: JSON.parse(readFileSync(state, "utf8")),
      events: readFileSync(events, "utf8").split("\n").filter(Boolean).map(JSON.parse),
    };
  }

  // Calls `inspect` in the page, with the ImageData of each PNG.
  look(inspect, ...pngs) {
    const decode = async (file) => {
      const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height);
    };
    const files = JSON.stringify(pngs.map((png) => png.toString("base64")));
    return this.page.evaluate(`Promise.all(${files}.map(${decode})).then(${inspect})`);
  }

  // The share of pixels in which two PNGs clearly differ.
  differing(first, second) {
    const compare = ([{ data: a }, { data: b }]) => {
      let count = 0;
      for (let at = 0; at < a.length; at += 4) {
        count += [0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 8);
      }
      return a.length === b.length ? (count * 4) / a.length : 1;
    };
    return this.look(compare, first, second);
  }

  // The height on the page of the pause menu's chosen row, found by its colour; or 0 with no menu.
  async selectedRow() {
    const find = ([{ data, width, height }]) => {
      const isBar = (x, y) => data.subarray((y * width + x) * 4).subarray(0, 3).join() === "45,51,88";
      const rows = [...Array(height).keys()].filter((y) => isBar((width >> 1) - 10, y));
      return rows.length ? (rows[0] + rows.at(-1)) / 2 : 0;
    };
    return this.look(find, await this.screenshot());
  }
}

export const sizeOfPng = (png) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });
