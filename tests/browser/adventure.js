// A newcomer to The Tournament Arc, in the page that a real server serves, beside a native client.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, launch, run, start, Tab, TEMP, until } from "./harness.js";

const GAME = join(BUILD, "bin/tournament-arc");
const SERVER = join(BUILD, "bin/tournament-arc-server");
const DATABASE = join(TEMP, "world.db");
const PASSWORD = "plum blossom 42"; // the adventurer's
// One short fight, with a squirrel or a fairy, makes a level.
const BRISK = ["world.level.cost=30", "world.clash.seconds=10", "creatures.3.health=0.1",
  "creatures.4.health=0.1", "world.clash.peace_seconds=1"].map((value) => `--set=${value}`);
const OTHERS_FATE = { won: "lost", lost: "won", drawn: "drawn" };

const adventureOf = async (tab) => (await tab.outcome(GAME)).state.adventure[0];
const reach = (tab, what, isThere) =>
  until(what, async () => {
    const adventure = await adventureOf(tab);
    return adventure && isThere(adventure) && adventure;
  });
const reachPage = (tab, page) => reach(tab, `the page ${page}`, ({ desk }) => desk.page === page && desk.ticks > 5);
const click = (tab, x, y) => tab.click(...tab.place([480, 270], x, y));
const hasEvent = (events, name, detail) => events.some((event) => event.name === name && (!detail || event.detail === detail));

function nameOfTheAdventurer() {
  const file = join(TEMP, "name.json");
  run(GAME, "--headless", "--bot=adventurer", "--ticks=200", "--state", file);
  return JSON.parse(readFileSync(file, "utf8")).adventure[0].self.hero.name;
}

// However slow the frames are, it is too brief to repeat.
async function press(tab, key) {
  await tab.page.keyboard.press(key);
  await tab.frames(4);
}

async function enterTheAdventure(tab, url) {
  await tab.load(url);
  await press(tab, "Enter");
}

async function type(tab, text) {
  await tab.page.keyboard.type(text, { delay: 20 });
  await tab.frames(4);
}

async function registerAndCreate(tab, url, name) {
  await enterTheAdventure(tab, url);
  await reachPage(tab, "log_in");
  await type(tab, name);
  await press(tab, "Tab");
  await type(tab, PASSWORD);
  await click(tab, 293, 175);
  const { form } = await reachPage(tab, "create");
  await type(tab, form.line ? "" : name);
  await click(tab, 240, 236);
  await reach(tab, "the house", ({ journey }) => journey.placed);
  const recording = await tab.replay();
  assert.ok(recording.includes(name) && !recording.includes("plum"));
}

// Runs in the page. Once the bot has put something on, the server hears no more of it, so it stays at the shop.
function cutOffTheBot() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (!window.isCut) {
      send.call(this, message);
    }
    window.isCut ||= location.search.includes("bot=") && String(message).startsWith('{"Equip"');
  };
}

// The bot's link stores nothing, so it logs in with the password.
async function letTheAdventurerPlay(tab, url) {
  await tab.page.addInitScript(cutOffTheBot);
  await tab.load(`${url}?bot=adventurer&seed=1`);
  await tab.page.waitForFunction("window.isCut", null, { polling: 200, timeout: 300000 });
  await until("its new gear", async () => hasEvent((await tab.outcome(GAME)).events, "equipped"));
  const { events, state } = await tab.outcome(GAME);
  for (const name of ["won", "level", "learnt", "slept", "bought", "equipped"]) {
    assert.ok(hasEvent(events, name), name);
  }
  return state.adventure[0].self.hero;
}

const playerNear = ({ journey }) => journey.surroundings.near.find(({ figure }) => figure.kind === "player");

async function walkUpToTheOther(tab) {
  await until("a walk", async () => {
    const adventure = await adventureOf(tab);
    const goal = playerNear(adventure)?.at ?? { x: 198.5 * 16, y: 190.5 * 16 };
    const [x, y] = [goal.x - adventure.journey.walker.at.x, goal.y - adventure.journey.walker.at.y];
    for (const [gap, keys] of [[y, ["KeyW", "KeyS"]], [x, ["KeyA", "KeyD"]]]) {
      if (Math.abs(gap) > 12) {
        await tab.page.keyboard.press(keys[Number(gap > 0)], { delay: Math.abs(gap) * 8 });
        await tab.frames(2);
      }
    }
    return playerNear(adventure) && Math.max(Math.abs(x), Math.abs(y)) <= 12;
  });
}

async function propose(tab, label) {
  await press(tab, "Enter");
  const { desk } = await reach(tab, "the player's menu", ({ desk }) => desk.question.options.length);
  for (let row = 0; !desk.question.options[row].label.startsWith(label); row++) {
    await press(tab, "ArrowDown");
  }
  await press(tab, "Enter");
}

async function giveACoin(tab) {
  await propose(tab, "Trade");
  await reachPage(tab, "trade");
  await click(tab, 195, 100);
  await reach(tab, "their confirmation", ({ dealings: { trade } }) => trade.mine.gold === 1 && trade.theirs.confirmed);
  await until("the trade", async () => {
    await click(tab, 180, 233);
    return hasEvent((await tab.outcome(GAME)).events, "traded");
  });
}

async function duel(tab) {
  await reachPage(tab, "world");
  await propose(tab, "Duel");
  await reachPage(tab, "fight");
  for (let blows = 0; blows < 8; blows++) {
    await tab.page.keyboard.press("KeyD", { delay: 400 });
    await press(tab, "KeyJ");
  }
  const events = await until("the duel's end", async () => {
    await tab.frames(20);
    const { events } = await tab.outcome(GAME);
    return events.some((event) => event.name in OTHERS_FATE) && events;
  });
  assert.ok([1, 2].every((player) => events.some((event) => event.name === "move" && event.player === player)));
  return events.find((event) => event.name in OTHERS_FATE).name;
}

test("a newcomer plays the first quest, keeps it all over a reload, and trades and duels with a native client", async (t) => {
  const server = start(SERVER, "--db", DATABASE, "--listen", "127.0.0.1:0", ...BRISK);
  t.after(() => server.child.kill());
  const address = (await until("the server", () => /ws:\/\/([\d.:]+)/.exec(server.out)))[1];
  const url = `http://${address}/`;
  const [theirEvents, theirState] = [join(TEMP, "native.events"), join(TEMP, "native.state")];
  const native = start(GAME, "--headless", `--server=ws://${address}`, "--bot=companion", "--ticks=40000",
    "--events", theirEvents, "--state", theirState);
  t.after(() => native.child.kill());
  const heardByNative = () =>
    existsSync(theirEvents) ? readFileSync(theirEvents, "utf8").split("\n").slice(0, -1).map(JSON.parse) : [];
  const tab = await Tab.open(t, await launch(), { viewport: { width: 480, height: 270 } });
  const name = nameOfTheAdventurer();

  await registerAndCreate(tab, url, name);
  const before = await letTheAdventurerPlay(tab, url);
  await enterTheAdventure(tab, url);
  const { hero } = (await reach(tab, "the world", ({ journey }) => journey.placed)).self;
  assert.deepEqual([hero.name, hero.quest, hero.level], [name, "done", 2]);
  assert.deepEqual([hero.learnt, hero.carried], [before.learnt, before.carried]);
  assert.ok(hero.learnt.length && hero.carried.items.some((item) => item.slot !== "bag" && !item.starter));

  await walkUpToTheOther(tab);
  await giveACoin(tab);
  const fate = await duel(tab);
  await until("the native client's duel", () => hasEvent(heardByNative(), OTHERS_FATE[fate], name));
  native.child.kill("SIGINT");
  await native.exit;
  const theirs = JSON.parse(readFileSync(theirState, "utf8")).adventure[0];
  assert.equal(playerNear(theirs).figure.name, name);
  assert.equal(theirs.self.hero.carried.gold, 1);
  assert.equal((await adventureOf(tab)).self.hero.carried.gold, hero.carried.gold - 1);
  assert.deepEqual(JSON.parse(run(SERVER, "audit", "--db", DATABASE, BRISK[0]).stdout), { characters: 2, problems: 0 });
  await tab.page.goto("about:blank");
});
