// Matches in Chromium. It runs in a network namespace that has only loopback, since WebRTC would
// otherwise try every interface.
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUILD, launch, PHONE, start, Tab, until } from "./harness.js";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"]);

const PLATFORMER = join(BUILD, "bin/platformer");
const SMALL = { viewport: { width: 320, height: 240 }, permissions: ["microphone", "clipboard-read", "clipboard-write"] };

const relay = start(join(BUILD, "bin/reprise"), "relay", "--listen", "127.0.0.1:0", "--serve", join(BUILD, "web"));
after(() => relay.child.kill());
const address = (await until("the relay", () => /ws:\/\/([\d.:]+)/.exec(relay.out)))[1];
const browser = await launch("--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns");

// Runs in the page. It counts the game's packets on each route.
function countPackets() {
  window.sent = { direct: 0, relayed: 0, channels: [] };
  for (const [type, route] of [[RTCDataChannel, "direct"], [WebSocket, "relayed"]]) {
    const { send } = type.prototype;
    type.prototype.send = function (bytes) {
      window.sent[route] += bytes.length > 3;
      if (route === "direct" && !window.sent.channels.includes(this)) {
        window.sent.channels.push(this);
      }
      if (!(route === "direct" && window.isCut)) {
        send.call(this, bytes);
      }
    };
  }
}

async function open(t, game, query, options = SMALL) {
  const tab = await Tab.open(t, browser, options);
  await tab.page.addInitScript(countPackets);
  await tab.load(`http://${address}/${game}/?${query}`);
  return tab;
}

const said = (tab, pattern) => until(pattern, () => tab.printed.map((line) => pattern.exec(line)).find(Boolean));
const endOf = async (tab) => JSON.parse((await said(tab, /^\{.*/))[0]);
const sentBy = (tab, route) => tab.page.evaluate(`sent.${route}`);

async function waitForPackets(tab, route) {
  const before = await sentBy(tab, route);
  await until(`${route} packets`, async () => (await sentBy(tab, route)) > before + 60);
}

for (const pageHosts of [true, false]) {
  test(`native and Chromium end with one hash through the relay, when ${pageHosts ? "the page" : "the program"} hosts`, async (t) => {
    const room = `mixed-${pageHosts}`;
    const native = () => start(join(BUILD, "bin/trench-run"), "--headless", "--relay", `ws://${address}`, "--room", room,
        "--bot", "demo", "--ticks", "400", "--scene", "flight");
    let program = pageHosts ? null : native();
    t.after(() => program?.child.kill());
    await until("the room", () => pageHosts || /hosting/.test(program.err));
    const tab = await open(t, "trench-run", `room=${room}&players=2&bot=random&ticks=400&scene=flight`);
    await said(tab, pageHosts ? /hosting/ : /joining/);
    program ??= native();
    const end = await endOf(tab);
    assert.deepEqual(await program.exit, [0, null], program.err);
    assert.deepEqual([end.ticks, end.hash], [400, JSON.parse(program.out).hash]);
    assert.equal(end.online.player, pageHosts ? 1 : 2);
  });
}

async function pair(t, room, ticks) {
  const host = await open(t, "platformer", `room=${room}&players=2&bot=random&ticks=${ticks}`);
  await said(host, /hosting/);
  const tabs = [host, await open(t, "platformer", `room=${room}&bot=random&ticks=${ticks}`)];
  await Promise.all(tabs.map((tab) => waitForPackets(tab, "direct")));
  return tabs;
}

async function assertOneEnd(tabs, ticks) {
  const ends = await Promise.all(tabs.map(endOf));
  assert.deepEqual(ends.map((end) => end.ticks), [ticks, ticks]);
  assert.equal(ends[0].hash, ends[1].hash);
  assert.ok(!tabs[0].printed.some((line) => /Player 2 joined/.test(line)), "the guest was dropped");
}

test("two pages play over WebRTC, on a channel that neither orders nor resends", async (t) => {
  const tabs = await pair(t, "direct", 600);
  const channel = await tabs[0].page.evaluate("[sent.channels[0].ordered, sent.channels[0].maxRetransmits]");
  assert.deepEqual(channel, [false, 0]);
  await assertOneEnd(tabs, 600);
  assert.ok((await sentBy(tabs[1], "direct")) > (await sentBy(tabs[1], "relayed")));
});

test("a direct link that is cut falls back to the relay, one way or both, and is used again if it heals", async (t) => {
  const tabs = await pair(t, "cut", 100000);
  await tabs[1].page.evaluate("window.isCut = true");
  await waitForPackets(tabs[1], "relayed");
  await tabs[1].page.evaluate("window.isCut = false");
  await waitForPackets(tabs[1], "direct");
  await tabs[0].page.evaluate("sent.channels[0].close()");
  await Promise.all(tabs.map((tab) => waitForPackets(tab, "relayed")));
  const { ticks } = await tabs[0].outcome(PLATFORMER);
  await until("the guest", async () => (await tabs[1].outcome(PLATFORMER)).ticks > ticks);
  const [host, guest] = [await tabs[0].outcome(PLATFORMER, `--ticks=${ticks}`), await tabs[1].outcome(PLATFORMER, `--ticks=${ticks}`)];
  assert.deepEqual([guest.ticks, guest.hash], [ticks, host.hash]);
  assert.ok(!tabs[0].printed.some((line) => /Player 2/.test(line)), "the guest was dropped");
});

test("a page hosts from the menu, a phone joins by the link, and both survive a reload", async (t) => {
  const host = await open(t, "platformer", "");
  for (const key of ["Escape", "ArrowDown", "Enter", "Enter"]) {
    await host.hold(key);
  }
  const code = (await said(host, /hosting room (\w+)/))[1];
  await host.frames(5);
  await host.hold("Enter");
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `http://${address}/platformer/?room=${code}`);
  const guest = await open(t, "platformer", link.split("?")[1], PHONE);
  const wingman = async () => (await host.outcome(PLATFORMER)).state.foxes[1];
  await until("the match", async () => (await wingman()).playing);
  for (const tab of [guest, host, null]) {
    const { x } = (await wingman()).box;
    await until("the guest to move", async () => {
      await guest.pushStick(tab === host ? -1 : 1, 0, 6);
      return Math.abs((await wingman()).box.x - x) > 2;
    });
    const { ticks } = await host.outcome(PLATFORMER);
    await tab?.page.reload();
    await tab?.started();
    await until("the same match", async () => (await host.page.evaluate("reprise.replay().length")) && (await host.outcome(PLATFORMER)).ticks > ticks + 150);
  }
});

test("a match goes on while a tab gets no frames", async (t) => {
  const tabs = await pair(t, "hidden", 500);
  await tabs[0].page.evaluate(() => {
    window.held = [];
    window.frame = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => window.held.push(callback);
  });
  await endOf(tabs[1]);
  await tabs[0].page.evaluate("window.requestAnimationFrame = frame; held.forEach(requestAnimationFrame)");
  await assertOneEnd(tabs, 500);
});

test("a link to a room that has closed says so, and leaves a game to play", async (t) => {
  const tab = await open(t, "platformer", "room=gone");
  await said(tab, /There is no room gone/);
  await tab.frames(3);
  assert.ok(await tab.selectedRow());
  assert.equal(new URL(tab.page.url()).search, "");
  assert.equal((await tab.outcome(PLATFORMER)).state.foxes[1].playing, false);
});
