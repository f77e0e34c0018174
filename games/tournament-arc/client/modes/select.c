/* Choosing fighters. Player 1 also chooses for the computer, unless a second player has joined. */
#include "assets.h"
#include "client/modes/scenes.h"

enum { FLOOR_Y = 226, CELL = 38, ROSTER_Y = 36, FLOURISH_TICKS = 44 };

#define CHOOSE_BUTTON rp_rect(190, 210, 100, 24)
#define BACK_BUTTON rp_rect(6, 6, 60, 24)

static bool has_rival(const Choice *choice, const RpTick *tick) {
    return choice->mode == MODE_VERSUS && rp_joined(tick, 1);
}

static bool is_computer(const Choice *choice, int side) {
    return side == 1 &&
           (choice->entrants[1].player != PLAYER_HUMAN || choice->mode == MODE_TRAINING);
}

static int roster_size(const Choice *choice, int side) {
    return is_computer(choice, side) ? RP_COUNT(Kin) : CLASS_COUNT;
}

static RpRect cell_of(const Choice *choice, Kin kin) {
    int count = choice->mode == MODE_ARCADE ? CLASS_COUNT : roster_size(choice, 1);
    return rp_rect(240 + (float)(kin * 2 - count) * CELL / 2 + 1, ROSTER_Y, CELL - 2, CELL - 2);
}

static RpRect option_of(int side) {
    return rp_rect(side ? 338 : 22, 234, 120, 14);
}

void chosen_loadouts(State *state, const Tuning *tuning, Mode mode, Loadout loadouts[2]) {
    Choice *choice = &state->choice;
    if (!choice->made) {
        *choice = (Choice){mode, {tuning->p1, tuning->p2}};
    }
    entrant_loadout(&loadouts[0], tuning, choice->entrants[0]);
    entrant_loadout(&loadouts[1], tuning, choice->entrants[1]);
}

void select_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Choice *choice = &state->choice;
    if (!choice->made) {
        *choice = (Choice){choice->mode, {tuning->p1, tuning->p2}};
    }
    choice->entrants[0].class %= CLASS_COUNT;
    choice->entrants[0].player = PLAYER_HUMAN;
    choice->ready[0] = choice->ready[1] = false;
    rp_music(tick, SONG_TITLE);
}

static void change_option(Choice *choice, int side, int way) {
    Entrant *entrant = &choice->entrants[side];
    if (side == 1 && choice->mode == MODE_VERSUS && is_computer(choice, side)) {
        entrant->player = PLAYER_EASY + (entrant->player - PLAYER_EASY - way + 3) % 3;
    } else {
        entrant->weapon = (entrant->weapon + way + RP_COUNT(Armed)) % RP_COUNT(Armed);
    }
}

static void pick(State *state, RpTick *tick, int seat, int side) {
    Choice *choice = &state->choice;
    Entrant *entrant = &choice->entrants[side];
    int count = roster_size(choice, side);
    int way = pressed_vertically(tick, seat) + clicked_sideways(tick, seat, option_of(side));
    Kin before = entrant->class;
    bool ready = confirmed(tick, seat) || clicked_near(tick, seat, CHOOSE_BUTTON);
    entrant->class = (entrant->class + pressed_sideways(tick, seat) + count) % count;
    for (Kin kin = 0; kin < count; kin++) {
        if (clicked_on(tick, seat, cell_of(choice, kin))) {
            ready = kin == before;
            entrant->class = kin;
        }
    }
    if (way) {
        change_option(choice, side, way);
    }
    if (ready || way || entrant->class != before) {
        rp_play(tick, ready ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
        choice->changed_at[side] = tick->number;
    }
    choice->ready[side] = ready;
}

static void go_back(Choice *choice, RpTick *tick, int seat) {
    rp_play(tick, SOUND_MENU_BACK);
    if (seat == 0 && !choice->ready[0]) {
        rp_scene_go(tick, SCENE_TITLE, .seconds = 0.4f);
    }
    choice->ready[seat] = false;
}

void select_step(State *state, RpTick *tick) {
    static const RpScene scenes[] = {[MODE_VERSUS] = SCENE_VERSUS,
                                     [MODE_ARCADE] = SCENE_ARCADE,
                                     [MODE_TRAINING] = SCENE_TRAINING};
    Choice *choice = &state->choice;
    Entrant *second = &choice->entrants[1];
    bool rival = has_rival(choice, tick);
    bool just_joined = rival && second->player != PLAYER_HUMAN;
    hide_touch_controls(tick);
    second->player = rival ? PLAYER_HUMAN : second->player ? second->player : PLAYER_NORMAL;
    second->class %= roster_size(choice, 1);
    if (choice->ready[0] && (choice->ready[1] || choice->mode == MODE_ARCADE)) {
        choice->made = true;
        if (tick->number - rp_max_int(choice->changed_at[0], choice->changed_at[1]) >=
            FLOURISH_TICKS) {
            rp_scene_go(tick, scenes[choice->mode]);
        }
        return;
    }
    for (int seat = 0; seat < 1 + (rival && !just_joined); seat++) {
        int side = rival ? seat : choice->ready[0];
        if (cancelled(tick, seat) || clicked_near(tick, seat, BACK_BUTTON)) {
            go_back(choice, tick, seat);
        } else if (!choice->ready[side]) {
            pick(state, tick, seat, side);
        }
    }
}

static const char *option_text(const Choice *choice, RpCanvas *canvas, int side) {
    static const char *const weapons[] = {"Own weapon", "Bare hands", "Dagger",
                                          "Sword",      "Staff",      "Bow"};
    static const char *const players[] = {"", "Easy", "Normal", "Hard"};
    const Entrant *entrant = &choice->entrants[side];
    if (choice->mode == MODE_VERSUS && is_computer(choice, side)) {
        return rp_format(canvas, "Computer: %s", players[entrant->player]);
    }
    return entrant->class < CLASS_COUNT ? weapons[entrant->weapon] : "Tooth and claw";
}

static void draw_bars(RpCanvas *canvas, const Loadout *loadout, RpVec2 at) {
    const Tuning *tuning = canvas->tuning;
    const struct {
        const char *label;
        float share;
        RpColor color;
    } bars[] = {{"Health", ((float)loadout->most_health - 300) / 900, ARC_RED},
                {"Mana", loadout->mana / 160, ARC_AZURE},
                {"Stamina", loadout->stamina / 150, ARC_LIME},
                {"Speed", tuning->fight.kin[loadout->kin].pace / 1.5f, ARC_GOLD}};
    for (int i = 0; i < RP_LENGTH(bars); i++) {
        float y = at.y + (float)i * 11;
        rp_text(canvas, bars[i].label, rp_vec2(at.x, y), ARC_STEEL);
        draw_meter(canvas, rp_rect(at.x + 44, y, 78, 7), bars[i].share, bars[i].color);
    }
}

static void draw_side(const State *state, RpCanvas *canvas, int side, bool active) {
    static const char *const flourishes[] = {"heavy",   "ice_aura", "flurry", "nibble",
                                             "sparkle", "bite",     "swipe",  "claw"};
    const Tuning *tuning = canvas->tuning;
    const Choice *choice = &state->choice;
    Loadout loadout;
    entrant_loadout(&loadout, tuning, choice->entrants[side]);
    bool bare = loadout.kin < CLASS_COUNT && !loadout.outfit.weapon;
    const Move *move =
        move_of(tuning, &loadout, move_named(tuning, bare ? "kick" : flourishes[loadout.kin]));
    float ticks = canvas->seconds * 60 - (float)choice->changed_at[side];
    bool shows = move && choice->ready[side] && ticks >= 0 && ticks < (float)move_length(move);
    RpRect option = option_of(side);
    float x = option.x + option.width / 2;
    arena_figure(canvas, &loadout, rp_vec2(x, FLOOR_Y), side ? -1 : 1, shows ? move : NULL,
                 shows ? ticks : canvas->seconds * 60);
    rp_text(canvas, loadout.name, rp_vec2(x, 88), choice->ready[side] ? ARC_GOLD : ARC_WHITE,
            RP_ALIGN_CENTER, .font = FONT_ARC, .outline = ARC_INK);
    rp_box(canvas, option, ARC_INK, .fade = 0.15f);
    rp_text(canvas, option_text(choice, canvas, side), rp_vec2(x, option.y + 3),
            active ? ARC_CREAM : ARC_GREY, RP_ALIGN_CENTER);
    if (active) {
        rp_text(canvas, "↑", rp_vec2(option.x + 3, option.y + 3), ARC_GOLD);
        rp_text(canvas, "↓", rp_vec2(option.x + option.width - 3, option.y + 3), ARC_GOLD,
                .align = RP_ALIGN_RIGHT);
    }
}

static void draw_billing(const State *state, RpCanvas *canvas, int side) {
    const Tuning *tuning = canvas->tuning;
    Loadout loadout;
    entrant_loadout(&loadout, tuning, state->choice.entrants[side]);
    draw_panel(canvas, rp_rect(170, 100, 140, 104));
    rp_text(canvas, tuning->roster.items[loadout.kin].style, rp_vec2(240, 110), ARC_PAPER,
            RP_ALIGN_CENTER, .wrap = 122);
    draw_bars(canvas, &loadout, rp_vec2(179, 154));
}

static void draw_roster(const Choice *choice, RpCanvas *canvas) {
    int sides = choice->mode == MODE_ARCADE ? 1 : 2;
    for (Kin kin = 0; kin < roster_size(choice, sides - 1); kin++) {
        Loadout loadout;
        RpRect cell = cell_of(choice, kin);
        loadout_full(&loadout, canvas->tuning, kin);
        rp_box(canvas, cell, ARC_NIGHT);
        arena_portrait(canvas, &loadout, rp_vec2(cell.x + 18, cell.y + 18), 1);
        rp_box(canvas, cell, ARC_SLATE, .thickness = 2);
    }
    for (int side = sides - 1; side >= 0; side--) {
        RpRect cell = cell_of(choice, choice->entrants[side].class);
        RpColor color = side ? ARC_AZURE : ARC_SCARLET;
        bool blinks = !choice->ready[side] && fmodf(canvas->seconds, 0.5f) < 0.12f;
        const char *tag = is_computer(choice, side) ? "CPU" : side ? "2P" : "1P";
        rp_box(canvas, cell, blinks ? ARC_WHITE : color, .thickness = 2);
        rp_text(canvas, tag,
                rp_vec2(side ? cell.x + cell.width : cell.x, cell.y + (side ? 31 : -3)), color,
                side ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT, .outline = ARC_INK);
    }
}

static void draw_laurel(const State *state, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    Laurel laurel = state->profile.laurels[state->choice.entrants[0].class];
    int seconds = laurel.best_ticks / TICK_RATE;
    const char *text =
        laurel.best_ticks
            ? rp_format(canvas, "Champion, in %d:%02d", seconds / 60, seconds % 60)
            : rp_format(canvas, "%d of %d beaten", laurel.rungs, tuning->ladder.count);
    draw_panel(canvas, rp_rect(334, 130, 128, laurel.best_score ? 58 : 44));
    rp_text(canvas, "Best climb", rp_vec2(398, 140), ARC_STEEL, RP_ALIGN_CENTER);
    rp_text(canvas, text, rp_vec2(398, 156), ARC_GOLD, RP_ALIGN_CENTER);
    if (laurel.best_score) {
        rp_text(canvas, rp_format(canvas, "Score %d", laurel.best_score), rp_vec2(398, 170),
                ARC_GOLD, RP_ALIGN_CENTER);
    }
}

void select_draw(const State *state, RpCanvas *canvas) {
    const Choice *choice = &state->choice;
    bool alone = choice->mode == MODE_ARCADE;
    bool second = !alone && choice->ready[0];
    arena_backdrop(canvas, BACKDROP_DOJO, 0);
    draw_veil(canvas, 0.45f);
    draw_heading(canvas,
                 second && is_computer(choice, 1) ? "Choose an opponent" : "Choose your fighter",
                 rp_vec2(240, 10));
    draw_side(state, canvas, 0, !choice->ready[0]);
    if (alone) {
        draw_laurel(state, canvas);
    } else {
        draw_side(state, canvas, 1, !choice->ready[1] && (second || !is_computer(choice, 1)));
    }
    draw_billing(state, canvas, second);
    draw_roster(choice, canvas);
    if (rp_device(canvas, 0) == RP_DEVICE_TOUCH) {
        draw_shortcut_button(canvas, CHOOSE_BUTTON, ACTION_CONFIRM, "Choose");
        draw_shortcut_button(canvas, BACK_BUTTON, ACTION_CANCEL, "Back");
        return;
    }
    bool open_seat = choice->mode == MODE_VERSUS && is_computer(choice, 1);
    draw_hints(canvas, 0, rp_vec2(open_seat ? 140 : 240, 257),
               HINTS({ACTION_CONFIRM, "Choose"}, {ACTION_CANCEL, "Back"}), 0);
    if (open_seat) {
        draw_hints(canvas, 1, rp_vec2(360, 257), HINTS({ACTION_LIGHT, "Player 2 joins"}), 0);
    }
}
