/* Catch fireflies until the night is over. `step` changes the world, and `draw` shows it. */
#include <reprise/reprise.h>

#include "assets.h"

enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_CONFIRM };

/* The numbers in assets/tuning.ini. */
RP_STRUCT(Tuning, (float, speed), (float, reach), (float, night_seconds));
/* What is saved between runs. */
RP_STRUCT(Profile, (int32_t, best));
/* Everything that changes. */
RP_STRUCT(World, (RpRng, rng), (Profile, profile), (RpVec2, hero), (RpVec2, firefly),
          (RpVec2, caught_at), (float, since_catch), (float, seconds_left), (int32_t, score));

static const RpRect meadow = {16, 32, 288, 132};

static void start(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    world->hero = rp_vec2(130, 100);
    world->firefly = rp_vec2(190, 100);
    world->seconds_left = tuning->night_seconds;
    world->score = 0;
}

static void catch_firefly(World *world, RpTick *tick) {
    world->caught_at = world->firefly;
    world->since_catch = 0;
    world->firefly = rp_random_in_rect(&world->rng, meadow);
    world->score++;
    rp_play(tick, SOUND_CATCH);
    if (world->score > world->profile.best) {
        world->profile.best = world->score;
        rp_save(tick);
    }
}

static void step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    world->since_catch += tick->seconds;
    if (world->seconds_left <= 0) {
        if (rp_pressed(tick, 0, ACTION_CONFIRM)) {
            start(world, tick);
        }
        return;
    }
    RpVec2 velocity = rp_vec2_scale(rp_stick(tick, 0), tuning->speed);
    world->hero = rp_rect_clamp(meadow, rp_vec2_advance(world->hero, velocity, tick->seconds));
    if (rp_vec2_distance(world->hero, world->firefly) < tuning->reach) {
        catch_firefly(world, tick);
    }
    world->seconds_left -= tick->seconds;
    if (world->seconds_left <= 0) {
        rp_event(tick, "ending", .detail = "dawn");
    }
}

static void draw_meadow(RpCanvas *canvas) {
    RpRng scatter = rp_rng(1);
    rp_background(canvas, RP_RGB(0x16263d));
    for (int i = 0; i < 40; i++) {
        rp_sprite(canvas, SPRITE_GRASS, rp_random_in_rect(&scatter, meadow),
                  .seconds = canvas->seconds, .frame = i);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    const RpColor glow = RP_RGB(0xffe98a);
    draw_meadow(canvas);
    rp_sprite(canvas, SPRITE_HERO, world->hero, .seconds = canvas->seconds);
    rp_circle(canvas, world->firefly, 8 + rp_sin(canvas->seconds * 5), glow, .fade = 0.85f);
    rp_sprite(canvas, SPRITE_FIREFLY, world->firefly, .seconds = canvas->seconds);
    if (world->score) {
        rp_particles(canvas, world->caught_at, .age = world->since_catch, .colors = {glow});
    }
    rp_text(canvas, rp_format(canvas, "Caught %d    Best %d", world->score, world->profile.best),
            rp_vec2(8, 8));
    if (world->seconds_left > 0) {
        rp_text(canvas, rp_format(canvas, "%.0f", ceilf(world->seconds_left)), rp_vec2(160, 8),
                glow, RP_ALIGN_CENTER);
    } else {
        const char *key = rp_prompt(canvas, 0, ACTION_CONFIRM);
        rp_text(canvas, rp_format(canvas, "Dawn! %s for another night", key), rp_vec2(160, 80),
                glow, RP_ALIGN_CENTER, .outline = RP_RGB(0x14172b));
    }
}

/* `--bot demo` plays with this. */
static void chase(const World *world, RpBot *bot) {
    rp_bot_stick(bot, rp_vec2_normalize(rp_vec2_sub(world->firefly, world->hero)));
}

RP_GAME(World, .id = "starter", .title = "Starter", .width = 320, .height = 180,
        .tuning = RP_TYPE(Tuning), .profile = RP_TYPE(Profile), .start = start, .step = step,
        .draw = draw, .bots = {{"demo", chase}},
        .actions = {{"left"}, {"right"}, {"up"}, {"down"}, {"confirm", .touch = "Go"}});
