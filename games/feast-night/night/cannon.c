/* The hand cannon: one ball, which passes through demons and stops at anything else. */
#include "night/night.h"

#define BALL_SECONDS 0.9f

float reload_share(const Cannon *cannon, const CannonTuning *tuning) {
    return 1 - cannon->loading / tuning->reload_seconds;
}

static void fire(World *world, RpTick *tick) {
    const CannonTuning *tuning = &((const Tuning *)tick->tuning)->cannon;
    Cannon *cannon = &world->night.cannon;
    RpEye eye = world->night.cleric.eye;
    RpVec3 forward = rp_eye_forward(eye);
    cannon->loading = tuning->reload_seconds;
    cannon->fumbled = false;
    cannon->since_shot = 0;
    cannon->flying = true;
    cannon->ball = eye.at;
    cannon->ball_velocity = rp_vec3_scale(forward, tuning->ball_speed);
    add_burst(world, PUFF_SMOKE, raised(rp_vec3_advance(eye.at, forward, 2.2f), -0.35f));
    rp_play(tick, SOUND_BOOM);
    rp_play(tick, SOUND_THUMP);
    rp_event(tick, "shot");
}

/* A press inside the window finishes the reload. One outside it spends the chance. */
static void reload(Cannon *cannon, RpTick *tick, bool pressed) {
    const CannonTuning *tuning = &((const Tuning *)tick->tuning)->cannon;
    float before = reload_share(cannon, tuning);
    bool timely = before >= tuning->quick_window.x && before <= tuning->quick_window.y;
    cannon->loading = rp_max(cannon->loading - tick->seconds, 0);
    if (pressed && !cannon->fumbled && timely) {
        cannon->loading = cannon->since_quick = 0;
        rp_play(tick, SOUND_CHIME, .pitch = 2);
    } else if (pressed && !cannon->fumbled) {
        cannon->fumbled = true;
        rp_play(tick, SOUND_FUMBLE);
    }
    if (cannon->loading == 0) {
        rp_play(tick, SOUND_READY);
    } else if (before > 0.25f && floorf(reload_share(cannon, tuning) * 3) > floorf(before * 3)) {
        rp_play(tick, SOUND_RAM);
    }
}

static void kill(World *world, RpTick *tick, int index) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    const Demon *demon = &night->demons.items[index];
    Burst *gore = add_burst(world, PUFF_GORE, raised(demon->at, 1.2f));
    if (gore) {
        gore->who = demon->who;
    }
    rp_play_at(tick, night->cleric.eye, demon->at, SOUND_KILL, .range = 70);
    rp_event(tick, "kill", .detail = reveller_of(tuning, demon->who)->name, .seat = 0);
    rp_list_remove(&night->demons, index);
    night->kills++;
    night->cannon.since_kill = 0;
    if (night->kills == 1 || night->kills == tuning->rules.kills_for_throne) {
        post_notice(night, night->kills == 1 ? NOTICE_BLOOD : NOTICE_THRONE);
    }
}

/* It is thin to the scenery and fat to demons, so that a near thing goes the player's way. */
static void fly(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    Cannon *cannon = &night->cannon;
    Solids solids;
    RpVec3 motion = rp_vec3_scale(cannon->ball_velocity, tick->seconds);
    gather_solids(&solids, world, tuning, cannon->ball, rp_vec3_length(motion) + 0.5f);
    RpHit3 hit =
        rp_sweep3((RpBox3){cannon->ball, cannon->ball}, motion, solids.boxes, solids.count);
    float size = tuning->cannon.ball_size;
    RpBox3 ball = rp_box3_on(raised(cannon->ball, -size / 2), size, size);
    motion = rp_vec3_scale(motion, hit.share);
    for (int i = night->demons.count - 1; i >= 0; i--) {
        RpBox3 box = demon_box(&night->demons.items[i], &tuning->horde);
        if (rp_sweep3(ball, motion, &box, 1).solid == 0) {
            kill(world, tick, i);
        }
    }
    cannon->ball = rp_vec3_add(cannon->ball, motion);
    cannon->flying = hit.solid < 0 && cannon->since_shot < BALL_SECONDS;
    if (hit.solid >= 0) {
        add_burst(world, PUFF_SPLINTERS, rp_vec3_advance(cannon->ball, hit.normal, 0.2f));
        rp_play_at(tick, night->cleric.eye, cannon->ball, SOUND_KNOCK, .pitch = 0.6f, .range = 60);
    }
}

void step_cannon(World *world, RpTick *tick) {
    const CannonTuning *tuning = &((const Tuning *)tick->tuning)->cannon;
    Night *night = &world->night;
    Cannon *cannon = &night->cannon;
    bool pressed =
        rp_pressed(tick, 0, ACTION_FIRE) && night->cleric.held == NOBODY && !night->caught;
    cannon->since_shot += tick->seconds;
    cannon->since_quick += tick->seconds;
    cannon->since_kill += tick->seconds;
    if (cannon->drawn < 1) {
        cannon->drawn = rp_approach(cannon->drawn, 1, tick->seconds / tuning->draw_seconds);
        if (cannon->drawn == 1) {
            rp_play(tick, SOUND_READY);
        }
    } else if (cannon->loading > 0) {
        reload(cannon, tick, pressed);
    } else if (pressed) {
        fire(world, tick);
    }
    if (cannon->flying) {
        fly(world, tick);
    }
}
