/* The parlour's picture. */
#include "world.h"

static void draw_rain(RpCanvas *canvas) {
    float since_lightning = fmodf(canvas->seconds, STORM_SECONDS) - 2;
    for (int pane = 0; pane < 4; pane++) {
        RpRect glass = {pane % 2 ? 380 : 350, pane < 2 ? 26 : 52, 26, pane < 2 ? 24 : 26};
        rp_clip(canvas, glass);
        if (since_lightning > 0 && since_lightning < 0.5f && !canvas->reduce_flashes) {
            rp_box(canvas, glass, CREAM, .fade = 2 * since_lightning);
        }
        for (int i = 0; i < 7; i++) {
            float fallen = fmodf(canvas->seconds * (70 + 7 * (float)i) + 31 * (float)pane, 44);
            RpVec2 drop = {glass.x + 5 * (float)i - fallen / 4, glass.y + fallen - 8};
            rp_line(canvas, drop, rp_vec2(drop.x - 2, drop.y + 7), BLUE, .fade = 0.3f);
        }
    }
    rp_clip(canvas, (RpRect){0});
}

void draw_parlour(RpCanvas *canvas, bool dimmed) {
    rp_sprite(canvas, SPRITE_ROOM, rp_vec2(WIDTH / 2.0f, HEIGHT / 2.0f), .scale = 2,
              .tint = dimmed ? RP_RGB(0x585068) : 0);
    draw_rain(canvas);
    for (int log = -1; log <= 1 && !dimmed; log++) {
        rp_particles(canvas, rp_vec2(240 + 9 * (float)log, 101), canvas->seconds, (uint32_t)log,
                     .count = 26, .seconds = log ? 0.7f : 1, .speed = 40, .angle = -RP_PI / 2,
                     .spread = 0.4f, .radius = 4, .stream = true, .size = 7,
                     .colors = {GOLD, GOLD, ORANGE, ORANGE, RED});
    }
}

static const char *mood_of(const World *world) {
    return rp_dialog_get(&world->dialog, "offended") ? "cross"
           : rp_dialog_get(&world->dialog, "favour") ? "glad"
                                                     : "proud";
}

void draw_thing(const World *world, RpCanvas *canvas, Thing thing, RpVec2 at, float scale) {
    const Spot *spots = ((const Tuning *)canvas->tuning)->thing;
    bool faces_hero = scale == 2 && thing != THING_TABLE && world->room.hero.x < at.x;
    rp_sprite(canvas, spots[thing].sprite, at, thing == THING_TABLE ? mood_of(world) : NULL,
              canvas->seconds, .flip_x = faces_hero, .scale = scale);
    for (Thing gift = THING_FLOWER; gift <= THING_CAT; gift++) {
        float aside = thing == THING_TABLE && gift == THING_CAT ? 12 : 0;
        if (world->room.given[gift] && world->room.given_to[gift] == thing) {
            rp_sprite(canvas, spots[gift].sprite,
                      rp_vec2_advance(at, rp_vec2(aside, 2 - spots[thing].height / 2), scale),
                      .seconds = canvas->seconds, .scale = scale);
        }
    }
}

/* The lower on the screen, the nearer, and so the higher its layer. */
static void stand(RpCanvas *canvas, RpSprite sprite, RpVec2 at) {
    rp_layer(canvas, 0);
    rp_sprite(canvas, sprite ? SPRITE_SHADOW : 0, at,
              .stretch = {rp_sprite_size(canvas, sprite).x / 8, 2}, .fade = 0.6f);
    rp_layer(canvas, rp_to_int(at.y / 3));
}

static void draw_hero(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Room *room = &world->room;
    stand(canvas, SPRITE_HERO, room->hero);
    rp_sprite(canvas, SPRITE_HERO, room->hero, room->walking ? "walk" : "idle", canvas->seconds,
              .flip_x = room->faces_left, .scale = 2);
    for (Thing thing = THING_FLOWER; thing <= THING_CAT; thing++) {
        RpVec2 held =
            thing == THING_CAT ? rp_vec2(0, -38) : rp_vec2(room->faces_left ? -12 : 12, -8);
        rp_sprite(canvas, carries(world, thing) ? tuning->thing[thing].sprite : 0,
                  rp_vec2_add(room->hero, held), .seconds = canvas->seconds,
                  .flip_x = room->faces_left, .scale = 2);
    }
}

static void draw_label(RpCanvas *canvas, const char *text, RpVec2 at) {
    float width = rp_text_size(canvas, text, .font = FONT_SERIF, .size = 11).x + 14;
    at.x = rp_clamp(at.x, width / 2, WIDTH - width / 2);
    rp_box(canvas, rp_rect_around(at, rp_vec2(width, 17)), INK, .fade = 0.15f);
    draw_words(canvas, text, rp_vec2(at.x, at.y - 4), 11, CREAM);
}

/* What is in reach is named, and what has not been met is marked. */
static void draw_prompts(const World *world, RpCanvas *canvas) {
    static const char *const ways[] = {[RP_DEVICE_KEYBOARD] =
                                           "Walk with the arrows, or click on anything",
                                       [RP_DEVICE_GAMEPAD] = "Walk with the stick",
                                       [RP_DEVICE_TOUCH] = "Tap on anything that is marked"};
    const Tuning *tuning = canvas->tuning;
    bool has_met = false;
    for (Thing thing = 0; thing < RP_COUNT(Thing); thing++) {
        const Spot *spot = &tuning->thing[thing];
        RpVec2 over = {spot->at.x, spot->at.y - spot->height - 20};
        has_met |= world->room.met[thing];
        if (thing == thing_in_reach(&world->room, tuning)) {
            draw_label(
                canvas,
                rp_format(canvas, "%s: %s", rp_prompt(canvas, 0, ACTION_CONFIRM), spot->name),
                over);
        } else if (!world->room.met[thing]) {
            over.y += 6 + 2 * rp_sin(4 * canvas->seconds + (float)thing);
            rp_sprite(canvas, SPRITE_MARK, over, .scale = 2);
        }
    }
    if (!has_met) {
        draw_label(canvas, ways[rp_device(canvas, 0)], rp_vec2(WIDTH / 2.0f, 252));
    }
}

/* The choices cover the middle of the room, so whoever is talking is shown beside them. */
static void draw_close_up(const World *world, RpCanvas *canvas) {
    static const float scales[] = {[THING_WIZARD] = 4, [THING_LADYBIRD] = 6, [THING_TABLE] = 3};
    int thing = thing_in_reach(&world->room, canvas->tuning);
    if (!world->dialog.talk || thing < 0 || thing > THING_TABLE) {
        return;
    }
    bool speaking =
        world->box.name[0] && rp_to_int(world->box.typed) < rp_text_length(world->box.page);
    RpRect frame = {24, 70, 126, 126};
    rp_box(canvas, frame, SHADE);
    rp_circle(canvas, rp_vec2(87, 138), 54, RP_PALETTE(2));
    rp_box(canvas, frame, TAN, .thickness = 1);
    float hop = speaking ? 3 * fabsf(rp_sin(14 * canvas->seconds)) : 0;
    rp_clip(canvas, frame);
    draw_thing(world, canvas, thing, rp_vec2(87, (thing == THING_WIZARD ? 206 : 192) - hop),
               scales[thing]);
    rp_clip(canvas, (RpRect){0});
    for (int i = 0; thing == THING_TABLE && i < KINDNESSES; i++) {
        rp_sprite(canvas, SPRITE_EFFECTS, rp_vec2(65 + 22 * (float)i, 86), .frame = EFFECT_HEAL,
                  .scale = 2, .silhouette = i < rp_dialog_get(&world->dialog, "favour") ? 0 : INK);
    }
}

void room_draw(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    draw_parlour(canvas, false);
    for (Thing thing = 0; thing < RP_COUNT(Thing); thing++) {
        if (!world->room.taken[thing]) {
            stand(canvas, tuning->thing[thing].sprite, tuning->thing[thing].at);
            draw_thing(world, canvas, thing, tuning->thing[thing].at, 2);
        }
    }
    draw_hero(world, canvas);
    rp_layer(canvas, 100);
    if (!world->dialog.talk) {
        draw_prompts(world, canvas);
    }
    draw_close_up(world, canvas);
    draw_talk(world, canvas);
}
