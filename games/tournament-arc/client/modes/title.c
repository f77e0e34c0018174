#include "assets.h"
#include "client/modes/scenes.h"

#define FIRST_ROW rp_rect(185, 127, 110, 19)

enum { SHOWPIECE_TICKS = 200, FLOOR_Y = 240 };

static const char *const labels[TITLE_ENTRIES] = {
    [TITLE_ADVENTURE] = "Adventure", [TITLE_ARCADE] = "Arcade",     [TITLE_VERSUS] = "Versus",
    [TITLE_LESSONS] = "Lessons",     [TITLE_TRAINING] = "Training", [TITLE_ALCHEMY] = "Alchemy"};
static const char *const notes[TITLE_ENTRIES] = {
    [TITLE_ADVENTURE] = "A town, a wilderness, and a weekly tournament to the death",
    [TITLE_ARCADE] = "Eight fights, from the squirrel to the dragon",
    [TITLE_VERSUS] = "Best of three, against a friend or the computer",
    [TITLE_LESSONS] = "New here? Master Shen teaches the whole art in five minutes",
    [TITLE_TRAINING] = "A dummy, the move list, and all the time in the world",
    [TITLE_ALCHEMY] = "Steer a pot of herbs through a path of colours, and make pills"};

void leave_for_title(State *state, RpTick *tick) {
    (void)state;
    rp_scene_go(tick, SCENE_TITLE);
}

void title_enter(State *state, RpTick *tick) {
    state->menu.row = 0;
    rp_music(tick, SONG_TITLE);
}

void title_step(State *state, RpTick *tick) {
    static const Mode modes[TITLE_ENTRIES] = {[TITLE_ARCADE] = MODE_ARCADE,
                                              [TITLE_VERSUS] = MODE_VERSUS,
                                              [TITLE_TRAINING] = MODE_TRAINING};
    int chosen = menu_step(&state->menu, tick, 0, FIRST_ROW, TITLE_ENTRIES);
    hide_touch_controls(tick);
    if (chosen == TITLE_ADVENTURE || chosen == TITLE_LESSONS) {
        rp_scene_go(tick, chosen == TITLE_LESSONS ? SCENE_LESSONS : SCENE_ADVENTURE,
                    .seconds = 0.4f);
    } else if (chosen == TITLE_ALCHEMY) {
        state->practice.choosing = true;
        rp_scene_go(tick, SCENE_ALCHEMY, .seconds = 0.4f);
    } else if (chosen != NOTHING_CHOSEN) {
        state->choice.mode = modes[chosen];
        rp_scene_go(tick, SCENE_SELECT, .seconds = 0.4f);
    }
}

/* Each class in turn shows a move of its own. */
static void draw_cast(const State *state, RpCanvas *canvas) {
    static const struct {
        Kin kin;
        float x;
        int facing;
        const char *move;
    } cast[] = {{KIN_WIZARD, 428, -1, "ice_aura"},
                {KIN_WARRIOR, 96, 1, "heavy"},
                {KIN_THIEF, 362, -1, "flurry"}};
    const Tuning *tuning = canvas->tuning;
    for (int i = 0; i < RP_LENGTH(cast); i++) {
        Loadout loadout;
        loadout_full(&loadout, tuning, cast[i].kin);
        const Move *move = move_of(tuning, &loadout, move_named(tuning, cast[i].move));
        int ticks = state->scenes.ticks % (SHOWPIECE_TICKS * 3) - SHOWPIECE_TICKS * i - 120;
        bool shows = move && ticks >= 0 && ticks < move_length(move);
        arena_figure(canvas, &loadout, rp_vec2(cast[i].x, FLOOR_Y), cast[i].facing,
                     shows ? move : NULL,
                     shows ? (float)ticks : canvas->seconds * 60 + (float)i * 20);
    }
}

static const char *note_for(const RpCanvas *canvas, int row) {
    const Tuning *tuning = canvas->tuning;
    bool online = !rp_is_local(canvas, 0) || !rp_is_local(canvas, 1);
    return row == TITLE_ADVENTURE && online ? tuning->passages.items[PASSAGE_ONLINE].title
                                            : notes[rp_clamp_int(row, 0, TITLE_ENTRIES - 1)];
}

void title_draw(const State *state, RpCanvas *canvas) {
    RpRect rows = FIRST_ROW;
    arena_backdrop(canvas, BACKDROP_PEAK, 60 * rp_sin(canvas->seconds * 0.12f));
    draw_veil(canvas, 0);
    draw_cast(state, canvas);
    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(240, 70 + floorf(2 * rp_sin(canvas->seconds * 1.3f))));
    draw_panel(canvas,
               rp_rect(rows.x - 5, rows.y - 6, rows.width + 10, rows.height * TITLE_ENTRIES + 12));
    menu_draw(canvas, &state->menu, rows, labels, TITLE_ENTRIES);
    rp_box(canvas, rp_rect(0, 250, SCREEN_WIDTH, 20), ARC_INK, .fade = 0.2f);
    rp_text(canvas, note_for(canvas, state->menu.row), rp_vec2(10, 256), ARC_PAPER);
    draw_hints(canvas, 0, rp_vec2(430, 256), HINTS({ACTION_CONFIRM, "Choose"}), 0);
}
