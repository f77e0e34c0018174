#include "screens/screens.h"
#include "view/view.h"

/* A double tap must not answer its own question. */
enum { THINKING_TICKS = 30 };

static const RpRect entries[] = {{165, 170, 150, 25}, {165, 170 + FINGER_PIXELS, 150, 25}};

static int entry_count(const World *world) {
    return world->profile.journey.begun ? 2 : 1;
}

void title_enter(World *world, RpTick *tick) {
    world->title = (Title){0};
    if (world->court.earned) {
        world->court.earned = false;
        world->key.seed = rp_random_bits(&world->rng);
    }
    rp_music(tick, SONG_TITLE, .fade_seconds = 1.5f);
}

void title_step(World *world, RpTick *tick) {
    Title *title = &world->title;
    bool chosen = step_menu(world, tick, entries, entry_count(world), &title->chosen);
    title->confirming &= title->chosen == 1;
    bool elsewhere = !chosen && rp_pressed(tick, 0, ACTION_CLICK);
    bool hasty = title->confirming && world->scenes.ticks < title->asked_tick + THINKING_TICKS;
    if ((!chosen && !elsewhere) || hasty) {
        return;
    }
    rp_play(tick, SOUND_FOUND);
    if (title->chosen == 0 || elsewhere) {
        rp_scene_go(tick, SCENE_LAND);
    } else if (title->confirming) {
        start_afresh(world, tick);
    } else {
        title->confirming = true;
        title->asked_tick = world->scenes.ticks;
    }
}

static const char *label_of(const World *world, RpCanvas *canvas, int entry) {
    const Journey *journey = &world->profile.journey;
    if (entry == 1) {
        return world->title.confirming ? "Really? This one is lost" : "A new journey";
    }
    return journey->begun ? rp_format(canvas, "Continue: %d of 25 trades", (int)journey->trades)
                          : "Set out";
}

/* The view circles slowly over the city of the land that the player is about to walk. */
void title_draw(const World *world, RpCanvas *canvas) {
    const Scope *scope = SCOPE(world, canvas);
    RpCell city = scope->land->sites[scope->land->city].at;
    RpBlocks blocks = blocks_of(scope->land);
    RpVec2 eye =
        rp_vec2_add(rp_vec2(city.x, city.y), rp_vec2_polar(canvas->seconds * 0.04f + 0.9f, 15));
    RpVec2 middle = rp_blocks_project(&blocks, eye, scope->land->levels[city.y][city.x]);
    Vista vista = {{floorf(middle.x) - HERO_X, floorf(middle.y) - HERO_Y},
                   block_near(eye),
                   100,
                   world->scenes.ticks};
    rp_background(canvas, INK);
    draw_country(scope, canvas, &vista);
    draw_weather(scope, canvas, &vista);
    rp_layer(canvas, LAYER_HUD);
    rp_box(canvas, rp_rect(0, 28, WIDTH, 82), INK, .fade = 0.25f);
    rp_box(canvas, rp_rect(-1, 30, WIDTH + 2, 78), GOLD, .thickness = 1);
    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(WIDTH / 2.0f, 61));
    rp_text(canvas, "Twenty-five masters, and nothing written down. Ask the way.",
            rp_vec2(WIDTH / 2.0f, 92), .color = PARCHMENT, .align = RP_ALIGN_CENTER);
    for (int i = 0; i < entry_count(world); i++) {
        draw_button(canvas, entries[i], label_of(world, canvas, i), i == world->title.chosen);
    }
    const char *hint = press_hint(canvas);
    if (world->profile.wins) {
        hint = rp_format(canvas, "%s  ·  Quickest journey: %s", hint,
                         duration_text(canvas, world->profile.best_ticks));
    }
    draw_caption(canvas, hint, rp_vec2(WIDTH / 2.0f, 244), 0);
}
