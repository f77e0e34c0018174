#include "assets.h"
#include "client/modes/scenes.h"

enum { FLOOR_Y = 238, RUNG_GAP = 44, LETTERS_PER_TICK = 1, PARADE_GAP = 130 };

#define GO_ON_BUTTON rp_rect(190, 246, 100, 20)

/* Those who are still to come are only shadows. */
static void draw_rungs(const Arcade *arcade, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    int count = tuning->ladder.count;
    float left = 240 - (float)(count - 1) * RUNG_GAP / 2;
    rp_box(canvas, rp_rect(left, 29, (float)(count - 1) * RUNG_GAP, 2), ARC_SLATE);
    rp_box(canvas, rp_rect(left, 29, (float)arcade->rung * RUNG_GAP, 2), ARC_GOLD);
    for (int i = 0; i < count; i++) {
        Loadout loadout;
        RpVec2 at = rp_vec2(left + (float)i * RUNG_GAP, 30);
        RpRect cell = rp_rect_around(at, rp_vec2(36, 36));
        bool beaten = i < arcade->rung;
        bool next = i == arcade->rung;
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

static void draw_difficulty(const State *state, RpCanvas *canvas) {
    static const char *const names[] = {"Easy", "Normal", "Hard"};
    RpRect rect = DIFFICULTY_BUTTON;
    int difficulty = arcade_difficulty(state);
    draw_panel(canvas, rect);
    rp_text(canvas, rp_format(canvas, "←  %s: score × %d  →", names[difficulty], difficulty + 1),
            rp_vec2(240, rect.y + 6), ARC_CREAM, RP_ALIGN_CENTER);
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
    draw_rungs(arcade, canvas);
    arena_figure(canvas, &loadouts[0], rp_vec2(80 - away, FLOOR_Y), 1, NULL, canvas->seconds * 60);
    arena_figure(canvas, &loadouts[1], rp_vec2(404 + away, FLOOR_Y), -1, NULL,
                 canvas->seconds * 60);
    rp_text(canvas, rp_format(canvas, "Fight %d of %d", arcade->rung + 1, tuning->ladder.count),
            rp_vec2(240, 62), ARC_SILVER, RP_ALIGN_CENTER, .outline = ARC_INK);
    draw_heading(canvas, rung->name, rp_vec2(240, 76));
    draw_speech(canvas, rp_rect(145, 102, 190, 72), rung->taunt, arcade->ticks);
    draw_difficulty(state, canvas);
    draw_shortcut_button(canvas, GO_ON_BUTTON, ACTION_CONFIRM, "Fight");
}

/* A seal, which lands `ticks` ago. */
static void draw_grade(RpCanvas *canvas, RpVec2 at, int32_t points, int ticks) {
    const char *grade = points >= 7000 ? "S" : points >= 5500 ? "A" : points >= 4000 ? "B" : "C";
    float scale = 2 + (float)rp_max_int(5 - ticks, 0) / 2;
    RpRect seal = rp_rect_around(at, rp_vec2(22 * scale, 22 * scale));
    if (ticks >= 0) {
        rp_box(canvas, seal, ARC_RED);
        rp_box(canvas, rp_rect_grow(seal, -2, -2), ARC_CREAM, .thickness = 1);
        rp_text(canvas, grade, rp_vec2(at.x, at.y - 7 * scale), ARC_CREAM, RP_ALIGN_CENTER,
                .font = FONT_ARC, .scale = scale);
    }
}

static void draw_tally(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Arcade *arcade = &state->arcade;
    const Rung *rung = &tuning->ladder.items[arcade->rung];
    int shown = arcade->ticks / TALLY_LINE_TICKS;
    Merit merits[MERITS];
    int32_t points = showing_merits(&arcade->showing, merits);
    arena_draw(canvas, &state->contest.fight, state->contest.backdrop);
    draw_veil(canvas, 0);
    draw_panel(canvas, rp_rect(90, 6, 300, 124));
    rp_text(canvas, rung->name, rp_vec2(102, 15), ARC_GOLD);
    rp_text(canvas, rung->concession, rp_vec2(102, 27), ARC_PAPER, .wrap = 276);
    for (int i = 0; i < MERITS && i < shown; i++) {
        float y = 55 + (float)i * 12;
        rp_text(canvas, merits[i].label, rp_vec2(102, y), ARC_STEEL);
        rp_text(canvas, rp_format(canvas, "%d%s", merits[i].figure, merits[i].unit),
                rp_vec2(244, y), ARC_WHITE, RP_ALIGN_RIGHT);
        rp_text(canvas, rp_format(canvas, "%d", merits[i].points * (arcade_difficulty(state) + 1)),
                rp_vec2(304, y), ARC_GOLD, RP_ALIGN_RIGHT);
    }
    if (shown > MERITS) {
        rp_text(canvas, "Score", rp_vec2(102, 107), ARC_WHITE, .font = FONT_ARC);
        rp_text(canvas, rp_format(canvas, "%d", arcade->score), rp_vec2(304, 107), ARC_GOLD,
                RP_ALIGN_RIGHT, .font = FONT_ARC);
        draw_shortcut_button(canvas, GO_ON_BUTTON, ACTION_CONFIRM, "Climb on");
    }
    draw_grade(canvas, rp_vec2(348, 86), points, arcade->ticks - (MERITS + 1) * TALLY_LINE_TICKS);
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
    draw_difficulty(state, canvas);
    draw_shortcut_button(canvas, GO_ON_BUTTON, ACTION_CONFIRM, "Fight again");
    draw_shortcut_button(canvas, GIVE_UP_BUTTON, ACTION_CANCEL, "Give up");
}

/* Everyone who was beaten files past the champion, for as long as the player cares to watch. */
static void draw_parade(const Arcade *arcade, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    int length = tuning->ladder.count * PARADE_GAP + SCREEN_WIDTH / 2;
    for (int i = 0; i < tuning->ladder.count; i++) {
        int walked = (arcade->ticks + SCREEN_WIDTH / 2) % length - i * PARADE_GAP;
        walked += walked < 0 && arcade->ticks + SCREEN_WIDTH / 2 >= length ? length : 0;
        RpVec2 at = {(float)(SCREEN_WIDTH + 80 - walked), FLOOR_Y - 10};
        Loadout loadout;
        if (walked >= 0 && at.x > -PARADE_GAP) {
            rung_loadout(&loadout, tuning, i);
            arena_figure(canvas, &loadout, at, -1,
                         move_of(tuning, &loadout, move_named(tuning, "walk")), (float)walked / 2);
            rp_text(canvas, loadout.name, rp_vec2(at.x, at.y + 6), ARC_WHITE, RP_ALIGN_CENTER,
                    .outline = ARC_INK);
        }
    }
}

static void draw_crowned(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Arcade *arcade = &state->arcade;
    int seconds = arcade->fought_ticks / TICK_RATE;
    Loadout loadout;
    entrant_loadout(&loadout, tuning, state->choice.entrants[0]);
    arena_backdrop(canvas, BACKDROP_COURTYARD, 0);
    draw_veil(canvas, 0);
    draw_parade(arcade, canvas);
    arena_victor(canvas, &loadout, rp_vec2(56, FLOOR_Y + 22), arcade->ticks);
    rp_particles(canvas, rp_vec2(200, -200), .age = canvas->seconds + 9, .count = 160, .seconds = 9,
                 .speed = 70, .angle = 1.35f, .spread = 0.5f, .radius = 260, .size = 3,
                 .colors = {ARC_CORAL, ARC_GOLD, ARC_CREAM}, .stream = true);
    draw_heading(canvas, "Champion under Heaven", rp_vec2(240, 7));
    draw_speech(canvas, rp_rect(20, 27, 376, 78), tuning->roster.items[loadout.kin].epilogue,
                arcade->ticks);
    rp_text(canvas,
            rp_format(canvas, "Score %d, in %d:%02d with %d %s%s", arcade->score, seconds / 60,
                      seconds % 60, arcade->falls, arcade->falls == 1 ? "fall" : "falls",
                      arcade->is_record ? ". Your best!" : ""),
            rp_vec2(32, 90), ARC_GOLD);
    draw_grade(canvas, rp_vec2(432, 66), arcade->merit / (tuning->ladder.count + arcade->falls),
               arcade->ticks);
    draw_shortcut_button(canvas, GO_ON_BUTTON, ACTION_CONFIRM, "Title screen");
}

void arcade_draw(const State *state, RpCanvas *canvas) {
    if (state->arcade.phase == ARCADE_LADDER) {
        draw_ladder(state, canvas);
    } else if (state->arcade.phase == ARCADE_TALLY) {
        draw_tally(state, canvas);
    } else if (state->arcade.phase == ARCADE_FALLEN) {
        draw_fallen(state, canvas);
    } else if (state->arcade.phase == ARCADE_CROWNED) {
        draw_crowned(state, canvas);
    } else {
        contest_draw(&state->contest, canvas);
    }
}
