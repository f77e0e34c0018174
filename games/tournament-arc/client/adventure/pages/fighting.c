/* A refereed fight, fought or watched. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/arena.h"
#include "client/modes/modes.h"

enum {
    WIPE_TICKS = 14,
    WIPE_BANDS = 9,
    SHOUT_TICKS = 36,
    BEGINNER_WINS = 5,
    HINT_TICKS = 300,
    NEWEST_MOVES = 3,
    TRIES = 3,
    STALL_TICKS = TICK_RATE
};

static void lay_out_fight(const View *view, Layout *layout) {
    layout->pointer_only = true;
    if (view->adventure->engaged.clash.match.seat == RP_NO_SEAT) {
        layout->back = (Deed){VERB_WATCH};
        add_button(layout, rp_rect(196, 248, 88, 18), layout->back, "Stop watching");
    }
}

/* The three blows stay, known or not, since they are also a grapple's guesses. */
static void fit_touch_controls(RpTick *tick, const Loadout *loadout) {
    bool grabs = false;
    bool casts = false;
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        const Move *move = move_of(tick->tuning, loadout, loadout_move_at(loadout, place));
        grabs = grabs || move->button == BUTTON_GRAB;
        casts = casts || move->magic;
    }
    if (!grabs) {
        rp_hide_touch(tick, ACTION_GRAB);
    }
    if (!casts) {
        rp_hide_touch(tick, ACTION_PRIME);
    }
    bring_stick_to_thumb(tick);
}

static void step_fight(Adventure *adventure, RpTick *tick) {
    Engaged *engaged = &adventure->engaged;
    const RpMatch *match = &engaged->clash.match;
    rp_match_step(tick, &engaged->clash, &clash_rules, adventure->seat);
    if (!engaged->clash.predicted.ready_ticks && ++engaged->fought_ticks == 1) {
        rp_play(tick, SOUND_GONG);
    }
    engaged->stalled_ticks = match->status == RP_MATCH_WAITING ? engaged->stalled_ticks + 1 : 0;
    if (match->seat != RP_NO_SEAT) {
        arena_suspense(tick, &engaged->clash.predicted.fight, match->seat);
        fit_touch_controls(tick, &engaged->clash.predicted.fight.loadouts[match->seat == 1]);
        rp_ask_before_quit(tick, "The fight waits only half a minute for you. Quit?");
    }
    /* A new connection starts the match again. If it breaks twice, that will not help. */
    if (match->status == RP_MATCH_BROKEN && !engaged->mending) {
        engaged->mending = true;
        link_call(adventure, tick);
    }
}

/* Bands close over the world from either side, and open on the stage. */
static void draw_wipe(RpCanvas *canvas, int ticks) {
    float share = (float)ticks / WIPE_TICKS - 1;
    float height = (float)SCREEN_HEIGHT / WIPE_BANDS;
    for (int i = 0; i < WIPE_BANDS && share < 1; i++) {
        RpRect band = {share * SCREEN_WIDTH * (i % 2 ? 1.0f : -1.0f), (float)i * height,
                       SCREEN_WIDTH, height};
        rp_box(canvas, band, i % 2 ? ARC_INK : ARC_WINE);
        rp_box(canvas, rp_rect(band.x, band.y, band.width, 1), ARC_BRONZE);
    }
}

static int32_t uses_of(const Hero *hero, MoveRow move) {
    for (int i = 0; i < hero->drills.count; i++) {
        if (hero->drills.items[i].move == move) {
            return hero->drills.items[i].uses;
        }
    }
    return 0;
}

/* The inputs of its techniques, as a fight starts, and of the newest moves until they are tried.
 * A wizard's first spell counts as new, since no other starting move takes two buttons. */
static void draw_specials(const View *view, const Loadout *loadout) {
    const Hero *hero = view->hero;
    const Engaged *engaged = &view->adventure->engaged;
    const Fight *fight = &engaged->clash.predicted.fight;
    const Fighter *own = &fight->fighters[engaged->clash.match.seat];
    float y = 46;
    if (fight->fighters[0].stance == STANCE_HELD || fight->fighters[1].stance == STANCE_HELD ||
        fight->outcome || engaged->fought_ticks < SHOUT_TICKS) {
        return;
    }
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        int32_t id = loadout_move_at(loadout, place);
        const Move *move = move_of(view->tuning, loadout, id);
        bool is_new = move->magic && hero->learnt.count < NEWEST_MOVES;
        for (int i = rp_max_int(hero->learnt.count - NEWEST_MOVES, 0); i < hero->learnt.count;
             i++) {
            is_new = is_new || hero->learnt.items[i] == id;
        }
        bool shows = id >= MOST_MOVES ? engaged->fought_ticks < HINT_TICKS
                                      : is_new && !move->from.count &&
                                            uses_of(hero, id) + own->uses[place] < TRIES;
        if (shows && move_fits(move, loadout, move->footing == FOOTING_AIR)) {
            rp_text(view->canvas, move->title, rp_vec2(236, y), ARC_WHITE, RP_ALIGN_RIGHT,
                    .outline = ARC_INK);
            rp_text(view->canvas, move_keys(view->canvas, move, view->adventure->seat),
                    rp_vec2(244, y), ARC_GOLD, .outline = ARC_INK);
            y += 11;
        }
    }
}

static void draw_buttons(const View *view, const Loadout *loadout) {
    static const struct {
        const char *move;
        Hint hint;
    } known[] = {{"quick_shot", {ACTION_LIGHT, "Shoot"}},
                 {"low_shot", {ACTION_MEDIUM, "Low"}},
                 {"full_draw", {ACTION_HEAVY, "Full draw"}},
                 {"light", {ACTION_LIGHT, "Stab"}},
                 {"medium", {ACTION_MEDIUM, "Slash"}},
                 {"heavy", {ACTION_HEAVY, "Heavy"}},
                 {"firebolt", {ACTION_MAGIC, "with Stab: Firebolt"}},
                 {"grab", {ACTION_GRAB, "Grab"}},
                 {"block", {ACTION_BLOCK, "Block"}},
                 {"jump", {ACTION_UP, "Jump"}}};
    const Engaged *engaged = &view->adventure->engaged;
    bool beginner = view->hero->wins < BEGINNER_WINS;
    float fade = beginner ? 0 : rp_clamp((float)(engaged->fought_ticks - HINT_TICKS) / 30, 0, 1);
    Hint hints[RP_LENGTH(known) + 1] = {0};
    for (int i = 0, count = 0; i < RP_LENGTH(known); i++) {
        MoveRow row = move_named(view->tuning, known[i].move);
        if (loadout_knows(loadout, row) &&
            move_fits(&view->tuning->moves.items[row], loadout, false)) {
            hints[count++] = known[i].hint;
        }
    }
    draw_specials(view, loadout);
    draw_hints(view->canvas, view->adventure->seat, rp_vec2(240, 257), hints, fade);
    if (engaged->clash.predicted.flee_ticks &&
        engaged->clash.predicted.fight.fighters[0].health * 5 < loadout->most_health * 2) {
        rp_text(view->canvas, "To flee, back away to the edge and keep holding away.",
                rp_vec2(240, 243), ARC_CREAM, RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}

static const char *hold_up(const View *view) {
    const Engaged *engaged = &view->adventure->engaged;
    const FightPaused *paused = &engaged->paused;
    const Loadout *loadouts = engaged->clash.predicted.fight.loadouts;
    if (paused->seconds && paused->match == engaged->clash.match.id) {
        const char *who = paused->absent[0] && paused->absent[1] ? "both fighters"
                                                                 : loadouts[paused->absent[1]].name;
        return rp_format(view->canvas, "Waiting for %s: %d", who, paused->seconds);
    }
    if (engaged->clash.match.status == RP_MATCH_BROKEN) {
        return "This game cannot follow the server's fight. Update or reload it.";
    }
    return engaged->stalled_ticks > STALL_TICKS ? "Waiting for the server" : NULL;
}

static void draw_calls(const View *view) {
    static const char *const calls[RP_COUNT(Stakes)] = {
        "Ready", "Ambush!",
        "A duel", [STAKES_SIEGE] = "A siege!", [STAKES_TOURNAMENT] = "To the death"};
    const Engaged *engaged = &view->adventure->engaged;
    const Clash *clash = &engaged->clash.predicted;
    RpCanvas *canvas = view->canvas;
    const char *waiting = hold_up(view);
    if (waiting) {
        draw_panel(canvas, rp_rect(70, 116, 340, 30));
        rp_text(canvas, waiting, rp_vec2(240, 127), ARC_CREAM, RP_ALIGN_CENTER);
    } else if (clash->ready_ticks) {
        arena_banner(canvas, calls[engaged->stakes],
                     rp_max_int(view->adventure->desk.ticks - WIPE_TICKS, 0));
    } else if (clash->fight.outcome) {
        arena_banner(canvas, clash->fight.timed_out ? "Time" : "K.O.", clash->after_ticks);
    } else if (engaged->fought_ticks < SHOUT_TICKS) {
        arena_banner(canvas, "Fight!", engaged->fought_ticks);
    }
    if (clash->fleeing && clash->flee_ticks) {
        rp_text(canvas, "Fleeing", rp_vec2(240, 98), ARC_CREAM, RP_ALIGN_CENTER,
                .outline = ARC_INK);
        draw_meter(canvas, rp_rect(190, 109, 100, 8),
                   (float)clash->fleeing / (float)clash->flee_ticks, ARC_MINT);
    }
}

static void draw_fight(const View *view) {
    const Adventure *adventure = view->adventure;
    const Fight *fight = &adventure->engaged.clash.predicted.fight;
    int seat = adventure->engaged.clash.match.seat;
    ArenaHud hud = {.seats = {seat == 0 ? adventure->seat : -1, seat == 1 ? adventure->seat : -1},
                    .figures = true};
    if (adventure->desk.ticks < WIPE_TICKS) {
        draw_world(view);
        draw_veil(view->canvas, 0);
    } else {
        arena_draw(view->canvas, fight, adventure->engaged.backdrop);
        arena_hud(view->canvas, fight, &hud);
        draw_veil(view->canvas, 0);
        draw_calls(view);
    }
    if (adventure->desk.ticks >= WIPE_TICKS && (seat == 0 || seat == 1)) {
        RpVec2 over =
            arena_to_screen(view->canvas, fight, rp_vec2(fight->fighters[seat].at.x, -112));
        draw_buttons(view, &fight->loadouts[seat]);
        if (adventure->engaged.stakes != STAKES_HUNT &&
            adventure->engaged.fought_ticks < TICK_RATE) {
            rp_text(view->canvas, "You", over, ARC_GOLD, RP_ALIGN_CENTER, .outline = ARC_INK);
        }
    }
    draw_wipe(view->canvas, adventure->desk.ticks);
}

const PageKind fight_page = {true, lay_out_fight, draw_fight, step_fight};
