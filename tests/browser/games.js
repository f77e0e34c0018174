// Every game and example, as `make web` built it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD, launch, PHONE, run, serve, sizeOfPng, SOURCE, Tab, TEMP, until } from "./harness.js";
import { plays } from "./plays.js";

const names = ["games", "examples"].flatMap((folder) =>
  readdirSync(join(SOURCE, folder)).filter(
    (name) => name !== "topics" && existsSync(join(SOURCE, folder, name, "CMakeLists.txt")),
  ),
);
const browser = await launch();
const site = await serve(join(BUILD, "web"));

function idleOutcome(program, ticks) {
  const state = join(TEMP, "idle");
  run(program, "--headless", `--ticks=${ticks}`, "--state", state);
  return { state: JSON.parse(readFileSync(state, "utf8")) };
}

async function playBy(device, t, name, program) {
  const play = plays[name];
  const tab = await Tab.open(t, browser, device === "touch" ? PHONE : {});
  await tab.load(`${site}/${name}/index.html?seed=1`);
  await play[device](tab, program);
  const outcome = await tab.outcome(program);
  const idle = idleOutcome(program, outcome.ticks);
  assert.ok(play.played(outcome, idle), JSON.stringify(outcome).slice(0, 2000));
  assert.ok(!play.played(idle, idle));
  assert.deepEqual(tab.printed, []);
  await until("sound", () => play.silent || tab.frame.evaluate(() => window.heard.loudest > 0.01));
  if (play.saved) {
    await tab.page.reload();
    await tab.started();
    assert.notDeepEqual(play.saved(outcome.state), play.saved(idle.state));
    assert.deepEqual(play.saved((await tab.outcome(program)).state), play.saved(outcome.state));
  }
}

async function openMenuAtMusic(tab, play) {
  for (const key of ["Escape", "ArrowDown", ...(play.online ? ["ArrowDown"] : [])]) {
    await tab.hold(key);
  }
}

for (const name of names) {
  const program = join(BUILD, "bin", name);

  test(`${name} is within its size limit`, (t) => {
    const folder = join(BUILD, "web", name);
    const sizes = readdirSync(folder).map((file) => gzipSync(readFileSync(join(folder, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes gzipped`);
    assert.ok(total < (plays[name].bytes ?? 300000), `it is ${total} bytes`);
  });

  test(`${name} shows the native picture, with the native hash`, async (t) => {
    const flags = Object.entries({ seed: 1, bot: "demo", ticks: 120, ...plays[name].picture });
    const file = join(TEMP, "native.png");
    const given = flags.map(([flag, value]) => `--${flag}=${value}`);
    const native = JSON.parse(run(program, "--headless", ...given, "--screenshot", file).stdout);
    const tab = await Tab.open(t, browser, { viewport: sizeOfPng(readFileSync(file)) });
    await tab.watch();
    await tab.load(`${site}/${name}/index.html?${new URLSearchParams(flags)}`);
    assert.equal(JSON.parse(await until("the end", () => tab.printed[0])).hash, native.hash);
    const share = await tab.differing(await tab.screenshot(), readFileSync(file));
    t.diagnostic(`${(share * 100).toFixed(3)}% of pixels differ`);
    assert.ok(share < (plays[name].tolerance ?? 0.001), `${share} of the pixels differ`);
  });

  for (const device of ["keys", "touch", "mouse"].filter((device) => plays[name][device])) {
    test(`${name} is played by ${device}, makes sound and keeps its save`, (t) =>
      playBy(device, t, name, program));
  }
}

// The menu is the engine's, and differs only in whether it has Play online.
for (const name of ["hello", "trench-run"]) {
  test(`${name} has a pause menu that the mouse works, whose settings survive a reload`, async (t) => {
    const tab = await Tab.open(t, browser);
    await tab.load(`${site}/${name}/index.html`);
    await openMenuAtMusic(tab, plays[name]);
    const y = await tab.selectedRow();
    const musicBar = () => tab.screenshot({ clip: { x: 336, y: y - 5, width: 64, height: 10 } });
    const usual = await musicBar();
    await tab.click(345, y);
    const lowered = await musicBar();
    assert.ok((await tab.differing(usual, lowered)) > 0.05);
    await tab.page.reload();
    await tab.started();
    await openMenuAtMusic(tab, plays[name]);
    assert.equal(await tab.differing(await musicBar(), lowered), 0);
  });
}

test("the index page leads to every game, with its picture", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.page.goto(`${site}/index.html`);
  const links = await tab.page.$$eval("a", (all) => all.map((a) => a.getAttribute("href")));
  assert.deepEqual(links.sort(), names.map((name) => `${name}/index.html`).sort());
  for (const game of readdirSync(join(SOURCE, "games")).filter((name) => names.includes(name))) {
    assert.ok(await tab.page.$eval(`a[href^="${game}/"] img`, (image) => image.naturalWidth));
  }
  await tab.page.click("text=Trench Run");
  await tab.page.waitForURL(/trench-run/);
  await tab.started();
  assert.equal(await tab.page.title(), "Trench Run");
});
