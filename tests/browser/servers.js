// Three servers share a world on PostgreSQL, and a page and a native client walk through all of it.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, launch, run, SOURCE, start, Tab, TEMP, until } from "./harness.js";

const GAME = join(BUILD, "bin/tournament-arc");
const SERVER = join(BUILD, "bin/tournament-arc-server");
const POSTGRESQL = join(SOURCE, "scripts/postgresql");
const NO_MONSTERS = [1, 2, 3, 4].map((ring) => `--set=rings.${ring}.tiles_per_monster=99999999`);
const ZONES = 9;

// Its folder is short, as a socket's path must be, and where a user other than root can reach it.
async function startPostgresql(stops) {
  const folder = mkdtempSync("/tmp/reprise-pg-");
  const server = start("timeout", "--foreground", "-s", "QUIT", "900", POSTGRESQL, "serve", folder, "-c", "fsync=off");
  stops.push(async () => {
    server.child.kill("SIGQUIT");
    await server.exit;
    rmSync(folder, { recursive: true, force: true });
  });
  await until("PostgreSQL", () => server.err.includes("ready to accept connections"));
  return `postgresql:///postgres?host=${folder}&user=reprise`;
}

async function startServer(stops, database) {
  const server = start(SERVER, "--db", database, "--listen", "127.0.0.1:0", ...NO_MONSTERS);
  stops.push(() => server.child.kill() && server.exit);
  return (await until("a server", () => /ws:\/\/([\d.:]+)/.exec(server.out)))[1];
}

async function metric(address, name) {
  const page = await (await fetch(`http://${address}/metrics`)).text();
  return Number(new RegExp(`^arc_${name} (\\S+)`, "m").exec(page)[1]);
}

// Runs in the page. The walk takes minutes, so it makes do with ten frames a second.
function drawSeldomAndListSockets() {
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100);
  window.dialled = [];
  window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
      super(url, ...rest);
      window.dialled.push(new URL(url).host);
    }
  };
}

// The database says where each hero is. The patience is for each new zone.
async function awaitEveryZone(database) {
  const psql = join(realpathSync(join(run(POSTGRESQL, "where").stdout.trim(), "initdb")), "../psql");
  const visits = new Set();
  while (visits.size < 2 * ZONES) {
    const known = visits.size;
    await until(`more than these visits: ${[...visits].sort()}`, async () => {
      await new Promise((done) => setTimeout(done, 400));
      const rows = run(psql, database, "-Atc", "SELECT id, zone FROM heroes").stdout;
      rows.match(/.+/g)?.forEach((row) => visits.add(row));
      return visits.size > known;
    });
  }
}

test("a page and a native client walk through every zone of three servers", async (t) => {
  const stops = [];
  t.after(async () => {
    for (const stop of stops.reverse()) {
      await stop();
    }
  });
  const database = await startPostgresql(stops);
  const addresses = [];
  while (addresses.length < 3) {
    addresses.push(await startServer(stops, database));
    await until("its share of the zones", () => metric(addresses.at(-1), "zones"));
  }
  const theirState = join(TEMP, "native.state");
  const native = start(GAME, "--headless", `--server=ws://${addresses[1]}`, "--bot=pilgrim", "--seed=2",
    "--ticks=40000", "--state", theirState);
  stops.push(() => native.child.kill());
  const tab = await Tab.open(t, await launch(), { viewport: { width: 240, height: 135 } });
  await tab.page.addInitScript(drawSeldomAndListSockets);
  await tab.load(`http://${addresses[2]}/?bot=pilgrim&seed=1`);

  await awaitEveryZone(database);
  assert.deepEqual(new Set(await tab.page.evaluate("window.dialled")), new Set(addresses));
  const players = () => Promise.all(addresses.map((address) => metric(address, "players")));
  await until("each to be on one server", async () => (await players()).reduce((a, b) => a + b) === 2);
  native.child.kill("SIGINT");
  await native.exit;
  const ours = (await tab.outcome(GAME)).state;
  await tab.page.goto("about:blank");
  for (const { adventure } of [ours, JSON.parse(readFileSync(theirState, "utf8"))]) {
    assert.ok(adventure[0].journey.placed && adventure[0].journey.walker.at.x > 192 * 16);
  }
  for (const address of addresses) {
    assert.ok((await metric(address, "handovers_total")) >= 2);
    assert.equal(await metric(address, "denials_total"), 0);
  }
  assert.deepEqual(JSON.parse(run(SERVER, "audit", "--db", database).stdout), { characters: 2, problems: 0 });
});
