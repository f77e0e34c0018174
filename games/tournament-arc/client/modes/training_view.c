#include "assets.h"
#include "client/modes/scenes.h"

static void draw_box(RpCanvas *canvas, const Fight *fight, RpRect box, RpColor color) {
    if (box.width > 0) {
        RpVec2 corner = arena_to_screen(canvas, fight, rp_vec2(box.x, box.y));
        box = rp_rect(corner.x, corner.y, box.width, box.height);
        rp_box(canvas, box, color, .fade = 0.78f);
        rp_box(canvas, box, color, .thickness = 1);
    }
}

static void draw_boxes(RpCanvas *canvas, const Fight *fight) {
    const Tuning *tuning = canvas->tuning;
    for (int seat = 0; seat < 2; seat++) {
        draw_box(canvas, fight, fighter_body(fight, tuning, seat), ARC_MINT);
        draw_box(canvas, fight, fighter_blow(fight, tuning, seat), ARC_SCARLET);
    }
    for (int i = 0; i < fight->spells.count; i++) {
        const Spell *spell = &fight->spells.items[i];
        if (spell_is_live(fight, tuning, spell)) {
            draw_box(canvas, fight, spell_box(fight, tuning, spell), ARC_SCARLET);
        }
    }
}

static void draw_press(RpCanvas *canvas, Press press, float y) {
    static const char *const marks[FIGHT_ACTIONS] = {"←", "→", "↑",  "↓", "L",
                                                     "M", "H", "Mg", "G", "B"};
    static const RpColor colors[FIGHT_ACTIONS] = {ARC_WHITE, ARC_WHITE, ARC_WHITE,   ARC_WHITE,
                                                  ARC_SKY,   ARC_GOLD,  ARC_SCARLET, ARC_LILAC,
                                                  ARC_LIME,  ARC_STEEL};
    float x = 22;
    rp_text(canvas, rp_format(canvas, "%d", press.ticks), rp_vec2(17, y), ARC_STEEL, RP_ALIGN_RIGHT,
            .outline = ARC_INK);
    for (int action = 0; action < FIGHT_ACTIONS; action++) {
        if (press.held & 1u << action) {
            rp_text(canvas, marks[action], rp_vec2(x, y), colors[action], .outline = ARC_INK);
            x += rp_text_size(canvas, marks[action]).x + 3;
        }
    }
}

/* A touch screen's buttons take the right side. */
static RpVec2 measures_corner(const RpCanvas *canvas) {
    return rp_device(canvas, 0) == RP_DEVICE_TOUCH ? rp_vec2(76, 46) : rp_vec2(357, 61);
}

static void draw_line(RpCanvas *canvas, int line, const char *label, const char *value,
                      RpColor color) {
    RpVec2 at = rp_vec2_add(measures_corner(canvas), rp_vec2(5, 5 + (float)line * 11));
    rp_text(canvas, label, at, ARC_STEEL);
    rp_text(canvas, value, rp_vec2(at.x + 108, at.y), color, RP_ALIGN_RIGHT);
}

static void draw_measures(RpCanvas *canvas, const Training *training, const Fight *fight) {
    const Move *move = move_of(canvas->tuning, &fight->loadouts[0], training->last_move);
    const Combo *combo = &fight->fighters[1].combo;
    if (!move) {
        return;
    }
    RpVec2 corner = measures_corner(canvas);
    rp_box(canvas, rp_rect(corner.x, corner.y, 118, 50), ARC_INK, .fade = 0.25f);
    rp_text(canvas, move->title, rp_vec2(corner.x + 5, corner.y + 5), ARC_GOLD);
    draw_line(canvas, 1, "Frames",
              rp_format(canvas, "%d/%d/%d", move->startup, move->active, move->recovery),
              ARC_WHITE);
    draw_line(canvas, 2, "Advantage",
              training->touched ? rp_format(canvas, "%+d", training->advantage) : "-",
              training->advantage < 0 ? ARC_CORAL : ARC_LIME);
    draw_line(canvas, 3, "Damage", rp_format(canvas, "%d in %d", combo->damage, combo->hits),
              ARC_WHITE);
}

static void draw_options(const State *state, RpCanvas *canvas) {
    static const char *const dummies[] = {"stands", "crouches", "jumps", "blocks", "replays"};
    const Training *training = &state->training;
    RpRect rows = TRAINING_FIRST_OPTION;
    const char *const labels[OPTION_COUNT] = {
        [OPTION_RESUME] = "Carry on",
        [OPTION_DUMMY] = rp_format(canvas, "← Dummy %s →", dummies[training->dummy]),
        [OPTION_RECORD] = "Record the dummy",
        [OPTION_BOXES] = training->boxes ? "Boxes shown" : "Boxes hidden",
        [OPTION_MOVES] = "Move list",
        [OPTION_RESET] = "Back to the marks",
        [OPTION_FIGHTERS] = "Change fighters",
        [OPTION_TITLE] = "Title screen"};
    draw_veil(canvas, 0.5f);
    draw_panel(canvas,
               rp_rect(rows.x - 5, rows.y - 6, rows.width + 10, rows.height * OPTION_COUNT + 12));
    menu_draw(canvas, &state->menu, rows, labels, OPTION_COUNT);
}

static void draw_menu_button(const Training *training, RpCanvas *canvas) {
    RpRect button = TRAINING_MENU_BUTTON;
    RpVec2 at = rp_vec2(button.x + button.width / 2, button.y + 4);
    bool recording = training->page == TRAINING_RECORDING;
    const char *label = recording ? "Stop" : "Options";
    if (rp_device(canvas, 0) == RP_DEVICE_TOUCH) {
        draw_panel(canvas, button);
        rp_text(canvas, label, at, ARC_CREAM, RP_ALIGN_CENTER);
    }
    draw_hints(canvas, 0, at,
               HINTS({ACTION_LIGHT, "Light"}, {ACTION_MEDIUM, "Medium"}, {ACTION_HEAVY, "Heavy"},
                     {ACTION_MAGIC, "Magic"}, {ACTION_GRAB, "Grab"}, {ACTION_BLOCK, "Block"},
                     {ACTION_MENU, label}),
               0);
    if (recording) {
        rp_text(canvas, "You are the dummy", rp_vec2(240, 64), ARC_CORAL, RP_ALIGN_CENTER,
                .outline = ARC_INK);
        draw_meter(canvas, rp_rect(200, 76, 80, 6), (float)training->tape.count / MOST_TAPE_TICKS,
                   ARC_SCARLET);
    }
}

void training_draw(const State *state, RpCanvas *canvas) {
    const Training *training = &state->training;
    const Fight *fight = &state->contest.fight;
    if (training->page == TRAINING_MOVES) {
        arena_backdrop(canvas, state->contest.backdrop, fight->view_x);
        move_list_draw(canvas, &training->moves, &fight->loadouts[0]);
        return;
    }
    arena_draw(canvas, fight, state->contest.backdrop);
    arena_hud(canvas, fight, &(ArenaHud){.seats = {0, -1}, .figures = true});
    draw_veil(canvas, 0);
    if (training->boxes) {
        draw_boxes(canvas, fight);
    }
    /* A grapple's prompts take its place. */
    bool grappling =
        fight->fighters[0].stance == STANCE_HELD || fight->fighters[1].stance == STANCE_HELD;
    for (int i = 0; i < training->history.count && !grappling; i++) {
        draw_press(canvas, training->history.items[training->history.count - 1 - i],
                   104 + (float)i * 10);
    }
    draw_measures(canvas, training, fight);
    if (training->page == TRAINING_OPTIONS) {
        draw_options(state, canvas);
    } else {
        draw_menu_button(training, canvas);
    }
}
