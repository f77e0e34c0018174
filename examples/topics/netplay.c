/* Netplay: two frogs race for a fly. `.players = 2` is all the network code that there is.
 *
 *     topic-netplay --host 7000
 *     topic-netplay --join 127.0.0.1:7000 --net-sim rtt=150,loss=5 */
#include <reprise/reprise.h>

#include "assets.h"

enum { PLAYERS = 2, DEEP = RP_PALETTE(1), GOLD = RP_PALETTE(6) };

RP_STRUCT(Frog, (RpVec2, at), (RpVec2, velocity), (int32_t, score), (bool, playing));
RP_STRUCT(World, (RpRng, rng), (Frog, frogs, PLAYERS), (RpVec2, fly));

static const RpRect pond = {12, 36, 296, 132};

static void start(World *world, RpTick *tick) {
    (void)tick;
    *world = (World){world->rng, {{.at = {40, 100}}, {.at = {280, 100}}}, .fly = {160, 100}};
}

static void step(World *world, RpTick *tick) {
    bool caught = false;
    for (int seat = 0; seat < PLAYERS; seat++) {
        Frog *frog = &world->frogs[seat];
        frog->playing = rp_joined(tick, seat);
        frog->velocity =
            rp_vec2_lerp(frog->velocity, rp_vec2_scale(rp_stick(tick, seat), 140), 0.06f);
        frog->at = rp_rect_clamp(pond, rp_vec2_advance(frog->at, frog->velocity, tick->seconds));
        if (frog->playing && rp_overlap_circles(frog->at, 7, world->fly, 3)) {
            caught = true;
            frog->score++;
            rp_play(tick, SOUND_PLOP, .pitch = 1 + 0.5f * (float)seat);
        }
    }
    /* It moves after both have had their turn, so that a dead heat favours neither seat. */
    if (caught) {
        world->fly = rp_random_in_rect(&world->rng, pond);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    rp_background(canvas, DEEP);
    rp_sprite(canvas, SPRITE_FLY, world->fly, .seconds = canvas->seconds);
    for (int seat = 0; seat < PLAYERS; seat++) {
        const Frog *frog = &world->frogs[seat];
        const char *who = rp_is_local(canvas, seat) ? "Here" : "Online";
        const char *label =
            frog->playing ? rp_format(canvas, "%s: %d", who, frog->score)
                          : rp_format(canvas, "%s joins", rp_prompt(canvas, seat, RP_BUTTON_A));
        rp_text(canvas, label, rp_vec2(seat ? 312 : 8, 8), GOLD,
                seat ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT);
        rp_sprite(canvas, SPRITE_FROG, frog->at, "idle", canvas->seconds,
                  .flip_x = frog->velocity.x < 0, .fade = frog->playing ? 0 : 0.7f,
                  .palette = seat ? PALETTE_EMBER : 0);
    }
}

static void chase(const World *world, RpBot *bot) {
    rp_bot_stick(bot, rp_vec2_normalize(rp_vec2_sub(world->fly, world->frogs[bot->seat].at)));
}

RP_GAME(World, .id = "topic-netplay", .players = PLAYERS, .palette = PALETTE_POND, .start = start,
        .step = step, .draw = draw, .bots = {{"demo", chase}});
