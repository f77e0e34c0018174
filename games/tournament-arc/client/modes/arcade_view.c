#include "assets.h"
#include "client/modes/scenes.h"

enum { FLOOR_Y = 238, RUNG_GAP = 44, LETTERS_PER_TICK = 1 };

/* Those who are still to come are only shadows. */
static void draw_rungs(const Arcade *arcade, RpCanvas *canvas, bool all_beaten) {
    const Tuning *tuning = canvas->tuning;
    int count = tuning->ladder.count;
    float left = 240 - (float)(count - 1) * RUNG_GAP / 2;
    rp_box(canvas, rp_rect(left, 29, (float)(count - 1) * RUNG_GAP, 2), ARC_SLATE);
    rp_box(canvas, rp_rect(left, 29, (float)arcade->rung * RUNG_GAP, 2), ARC_GOLD);
    for (int i = 0; i < count; i++) {
        Loadout loadout;
        RpVec2 at = rp_vec2(left + (float)i * RUNG_GAP, 30);
        RpRect cell = rp_rect_around(at, rp_vec2(36, 36));
        bool beaten = i < arcade->rung || all_beaten;
        bool next = i == arcade->rung && !beaten;
        rung_loadout(&loadout, tuning, i);
        rp_box(canvas, cell, next ? ARC_BLOOD : ARC_NIGHT);
        arena_portrait(canvas, &loadout, at, -1);
        rp_box(canvas, cell, ARC_INK, .fade = next ? 1 : beaten ? 0.55f : 0.2f);
        rp_box(canvas, cell, next ? ARC_GOLD : beaten ? ARC_BRONZE : ARC_SLATE, .thickness = 2);
        if (beaten) {
            rp_line(canvas, rp_vec2(at.x - 13, at.y + 13), rp_vec2(at.x + 13, at.y - 13), ARC_RED,
                    .thickness = 3);
        }
    }
}

static void draw_speech(RpCanvas *canvas, RpRect panel, const char *text, int ticks) {
    draw_panel(canvas, panel);
    rp_text(canvas, text, rp_vec2(panel.x + 12, panel.y + 10), ARC_PAPER, .wrap = panel.width - 24,
            .typewriter = true, .reveal = ticks * LETTERS_PER_TICK);
}

static void draw_ladder(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Arcade *arcade = &state->arcade;
    const Rung *rung = &tuning->ladder.items[arcade->rung];
    float away = 160 * rp_exp(-(float)arcade->ticks / 6);
    Loadout loadouts[2];
    entrant_loadout(&loadouts[0], tuning, state->choice.entrants[0]);
    rung_loadout(&loadouts[1], tuning, arcade->rung);
    arena_backdrop(canvas, rung->backdrop, 0);
    draw_veil(canvas, 0.35f);
    draw_rungs(arcade, canvas, false);
    arena_figure(canvas, &loadouts[0], rp_vec2(80 - away, FLOOR_Y), 1, NULL, canvas->seconds * 60);
    arena_figure(canvas, &loadouts[1], rp_vec2(404 + away, FLOOR_Y), -1, NULL,
                 canvas->seconds * 60);
    rp_text(canvas, rp_format(canvas, "Fight %d of %d", arcade->rung + 1, tuning->ladder.count),
            rp_vec2(240, 62), ARC_SILVER, RP_ALIGN_CENTER, .outline = ARC_INK);
    draw_heading(canvas, rung->name, rp_vec2(240, 76));
    draw_speech(canvas, rp_rect(145, 102, 190, 72), rung->taunt, arcade->ticks);
    draw_hints(canvas, 0, rp_vec2(240, 253), HINTS({ACTION_CONFIRM, "Fight"}), 0);
}

static void draw_fallen(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Arcade *arcade = &state->arcade;
    int seconds = (ARCADE_CONTINUE_TICKS - arcade->ticks - 1) / TICK_RATE;
    arena_draw(canvas, &state->contest.fight, state->contest.backdrop);
    draw_veil(canvas, rp_min((float)arcade->ticks / 40, 0.6f));
    draw_heading(canvas, "Get up?", rp_vec2(240, 40));
    rp_text(canvas, rp_format(canvas, "%d", rp_max_int(seconds, 0)), rp_vec2(240, 68), ARC_SCARLET,
            RP_ALIGN_CENTER, .font = FONT_ARC, .scale = 3, .outline = ARC_INK);
    draw_speech(canvas, rp_rect(80, 124, 320, 40), tuning->ladder.items[arcade->rung].gloat,
                arcade->ticks);
    draw_hints(canvas, 0, rp_vec2(240, 253),
               HINTS({ACTION_CONFIRM, "Fight again"}, {ACTION_CANCEL, "Give up"}), 0);
}

static void draw_crowned(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Arcade *arcade = &state->arcade;
    int seconds = arcade->fought_ticks / TICK_RATE;
    Loadout loadout;
    entrant_loadout(&loadout, tuning, state->choice.entrants[0]);
    arena_backdrop(canvas, BACKDROP_PEAK, 40 * rp_sin(canvas->seconds * 0.2f));
    draw_veil(canvas, 0.2f);
    rp_particles(canvas, rp_vec2(200, -200), .age = canvas->seconds + 9, .count = 160, .seconds = 9,
                 .speed = 70, .angle = 1.35f, .spread = 0.5f, .radius = 260, .size = 3,
                 .colors = {ARC_CORAL, ARC_GOLD, ARC_CREAM}, .stream = true);
    draw_rungs(arcade, canvas, true);
    draw_heading(canvas, "Champion under Heaven", rp_vec2(240, 62));
    arena_figure(canvas, &loadout, rp_vec2(86, 236), 1, NULL, canvas->seconds * 60);
    draw_speech(canvas, rp_rect(170, 96, 290, 100), tuning->roster.items[loadout.kin].epilogue,
                arcade->ticks);
    rp_text(canvas,
            rp_format(canvas, "%d:%02d of fighting, %d %s%s", seconds / 60, seconds % 60,
                      arcade->falls, arcade->falls == 1 ? "fall" : "falls",
                      arcade->is_record ? ". Your best!" : ""),
            rp_vec2(315, 206), ARC_GOLD, RP_ALIGN_CENTER, .outline = ARC_INK);
    draw_hints(canvas, 0, rp_vec2(315, 253), HINTS({ACTION_CONFIRM, "Title screen"}), 0);
}

void arcade_draw(const State *state, RpCanvas *canvas) {
    if (state->arcade.phase == ARCADE_LADDER) {
        draw_ladder(state, canvas);
    } else if (state->arcade.phase == ARCADE_FALLEN) {
        draw_fallen(state, canvas);
    } else if (state->arcade.phase == ARCADE_CROWNED) {
        draw_crowned(state, canvas);
    } else {
        contest_draw(&state->contest, canvas);
    }
}
