// How a newcomer plays each game for a moment. Every game and example needs an entry.
//
//   keys, touch, mouse   play from the start, with each device that the game uses
//   played               whether an outcome shows that it worked
//   saved                the part of the state that must come back after a reload, if there is one
//   online, silent       whether its menu has Play online; whether it has no sound
//   bytes                its size limit, gzipped, if that is not an offline game's
//   picture              flags for a scene worth comparing with the native picture
const repeat = async (tab, program, done, action) => {
  for (let tries = 0; tries < 60 && !done(await tab.outcome(program)); tries++) {
    await action();
    await tab.frames(12);
  }
};
const inScene = (name) => (outcome) => outcome.scene === name;

const hasStabbed = ({ scene, state }) => scene === "training" && state.training.last_move >= 0;

async function leaveTheChurch(tab, program, begin, backAway) {
  await repeat(tab, program, (outcome) => outcome.scene !== "title", begin);
  await repeat(tab, program, inScene("forest"), backAway);
}

export const plays = {
  hello: {
    bytes: 90000,
    async keys(tab) {
      await tab.hold("ArrowRight", 10);
      await tab.hold("Space");
    },
    async touch(tab) {
      await tab.pushStick(1, 0, 10);
      await tab.tap(tab.controls.button(0));
    },
    played: ({ state }) => state.jumps === 1 && state.hero.x > 5,
  },

  glade: {
    async keys(tab) {
      await tab.hold("KeyS", 20);
      await tab.hold("Space");
    },
    async touch(tab) {
      await tab.pushStick(0, 1, 20);
      await tab.tap(tab.controls.button(0));
    },
    played: ({ state }, idle) => state.eye.at.z < idle.state.eye.at.z - 0.5,
    tolerance: 0.02,
  },

  island: {
    async touch(tab) {
      await tab.tap([450, 190]);
      await tab.frames(30);
    },
    async mouse(tab) {
      await tab.click(370, 180);
      await tab.frames(30);
    },
    played: ({ state }, idle) => state.hero.x !== idle.state.hero.x,
    silent: true,
  },

  starter: {
    keys: (tab) => tab.hold("KeyD", 40),
    async touch(tab) {
      await tab.tap([400, 100]);
      await tab.pushStick(1, 0, 40);
    },
    played: ({ state }) => state.score >= 1,
    saved: (state) => state.profile.best,
  },

  platformer: {
    online: true,
    async keys(tab) {
      await tab.hold("KeyD", 10);
      await tab.hold("Space");
    },
    async touch(tab) {
      await tab.pushStick(1, 0, 10);
      await tab.tap(tab.controls.button(0));
    },
    played: ({ state }, idle) => state.foxes[0].box.x > idle.state.foxes[0].box.x + 3,
  },

  "trench-run": {
    online: true,
    async keys(tab, program) {
      await repeat(tab, program, inScene("flight"), () => tab.hold("KeyZ"));
    },
    async touch(tab, program) {
      await repeat(tab, program, inScene("flight"), () => tab.tap(tab.controls.button(0)));
    },
    played: ({ scene, state }) => scene === "flight" && state.campaign.launched === 1,
    saved: (state) => state.campaign.launched,
    picture: { scene: "flight" },
  },

  "feast-night": {
    keys: (tab, program) => leaveTheChurch(tab, program, () => tab.hold("Space"), () => tab.hold("KeyS", 30)),
    touch: (tab, program) => leaveTheChurch(tab, program, () => tab.tap([400, 200]), () => tab.pushStick(0, 1, 30)),
    async mouse(tab, program) {
      await leaveTheChurch(tab, program, () => tab.click(320, 180), () => tab.hold("KeyS", 30));
    },
    played: inScene("forest"),
    saved: ({ profile }) => profile.nights,
    picture: { scene: "forest" },
    // Two rasterisers round a texel in perspective differently.
    tolerance: 0.02,
  },

  "of-all-trades": {
    async keys(tab, program) {
      await repeat(tab, program, inScene("land"), () => tab.hold("Space"));
    },
    async touch(tab, program) {
      await repeat(tab, program, inScene("land"), () => tab.tap([400, 200]));
    },
    async mouse(tab, program) {
      await repeat(tab, program, inScene("land"), () => tab.click(320, 200));
    },
    played: inScene("land"),
    saved: ({ profile }) => [profile.journey.begun, profile.journey.at],
    picture: { scene: "land" },
  },

  "tournament-arc": {
    bytes: 700000,
    online: true,
    async keys(tab, program) {
      // On a slow display, a key that is held for a few frames repeats.
      for (const key of ["ArrowUp", "ArrowUp"]) {
        await tab.page.keyboard.press(key);
        await tab.frames(3);
      }
      await repeat(tab, program, inScene("training"), () => tab.hold("Enter"));
      await repeat(tab, program, hasStabbed, () => tab.hold("KeyJ"));
    },
    async touch(tab, program) {
      await tab.tap(tab.place([480, 270], 240, 207));
      await repeat(tab, program, inScene("training"), () => tab.tap(tab.place([480, 270], 240, 212)));
      await repeat(tab, program, hasStabbed, () => tab.tap(tab.controls.button(0)));
    },
    played: hasStabbed,
    picture: { scene: "versus" },
    // Two rasterisers round a turned limb's texels differently.
    tolerance: 0.004,
  },

  "table-talk": {
    async keys(tab, program) {
      await repeat(tab, program, inScene("room"), () => tab.hold("Enter"));
    },
    async touch(tab, program) {
      await repeat(tab, program, inScene("room"), () => tab.tap(tab.place([480, 270], 240, 238)));
    },
    async mouse(tab, program) {
      const button = tab.place([480, 270], 240, 238);
      await repeat(tab, program, inScene("room"), () => tab.click(...button));
    },
    played: inScene("room"),
    picture: { scene: "duel" },
  },
};
