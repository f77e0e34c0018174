#include "client/modes/contest.h"

#include "assets.h"
#include "client/panels.h"
#include "fight/technique.h"

#include <string.h>

enum { CALL_TICKS = 70, SHOUT_TICKS = 36, VERDICT_TICKS = 80, ROUND_OVER_TICKS = 170 };
enum { ROLL_TICKS = 22, HINT_TICKS = 420 };

#define MOVES_BUTTON rp_rect(205, 252, 70, 17)

void entrant_loadout(Loadout *loadout, const Tuning *tuning, Entrant entrant) {
    loadout_full(loadout, tuning, entrant.class);
    if (entrant.weapon != ARMED_OWN && entrant.class < CLASS_COUNT) {
        loadout->outfit.weapon = WEAPON_NONE + entrant.weapon - ARMED_NONE;
    }
    loadout->glow = entrant.dosed ? RP_RGB(0xfbc740) : 0;
    for (int i = 0; i < entrant.charms.count; i++) {
        loadout->charms.items[loadout->charms.count++] = (WornCharm){entrant.charms.items[i], 1};
    }
    for (int i = 0; i < entrant.manuals.count && entrant.class < CLASS_COUNT; i++) {
        const Manual *manual = manual_of(tuning, entrant.manuals.items[i]);
        if (manual) {
            Technique technique = manual->technique;
            technique.binding = i;
            technique_move(&loadout->invented.items[loadout->invented.count++], tuning, &technique);
        }
    }
}

static void enter_phase(Contest *contest, ContestPhase phase) {
    contest->phase = phase;
    contest->phase_ticks = 0;
}

void contest_start(Contest *contest, RpTick *tick, RpRng *rng, const ContestDesc *desc) {
    const Loadout loadouts[2] = {desc->loadouts[0], desc->loadouts[1]};
    memset(contest, 0, sizeof *contest);
    fight_start(&contest->fight, tick->tuning, &loadouts[0], &loadouts[1]);
    memcpy(contest->players, desc->players, sizeof contest->players);
    /* Between two people the state holds no brains, and a rollback copies none. */
    contest->brains.count = desc->players[0] || desc->players[1] ? 2 : 0;
    contest->rng = rp_rng(rp_random_bits(rng));
    contest->backdrop = desc->backdrop;
    contest->wins_needed = desc->wins_needed;
    contest->round = 1;
    contest->phase = desc->at_once ? CONTEST_FIGHTING : CONTEST_CALLING;
    rp_music(tick, arena_song(desc->backdrop));
}

static uint32_t held_by(Contest *contest, RpTick *tick, int seat) {
    if (contest->phase != CONTEST_FIGHTING) {
        return 0;
    }
    if (contest->players[seat] == PLAYER_HUMAN) {
        return fight_held(tick, seat);
    }
    Skill skill = SKILL_EASY + contest->players[seat] - PLAYER_EASY;
    return brain_think(&contest->brains.items[seat], &contest->rng, &contest->fight, tick->tuning,
                       (BrainDesc){seat, skill});
}

/* A drawn round counts for both. */
static void score_round(Contest *contest) {
    Outcome outcome = contest->fight.outcome;
    contest->wins[0] += outcome != OUTCOME_P2;
    contest->wins[1] += outcome != OUTCOME_P1;
    bool first = contest->wins[0] >= contest->wins_needed;
    bool second = contest->wins[1] >= contest->wins_needed;
    contest->outcome = first && second ? OUTCOME_DRAW
                       : first         ? OUTCOME_P1
                       : second        ? OUTCOME_P2
                                       : OUTCOME_OPEN;
}

/* Only the computer can be kept waiting. */
static bool may_browse(const Contest *contest) {
    return contest->players[0] == PLAYER_HUMAN && contest->players[1] != PLAYER_HUMAN &&
           contest->phase <= CONTEST_FIGHTING;
}

/* True while the move list has the player's attention. */
static bool browse(Contest *contest, RpTick *tick) {
    bool toggles = rp_pressed(tick, 0, ACTION_MENU);
    bool was = contest->browsing;
    contest->browsing =
        was ? !toggles && move_list_step(&contest->moves, tick, &contest->fight.loadouts[0])
            : may_browse(contest) && (toggles || clicked_near(tick, 0, MOVES_BUTTON));
    if (was != contest->browsing) {
        rp_play(tick, was ? SOUND_MENU_BACK : SOUND_MENU_CHOOSE);
        /* The button that closes the list is not also a blow. */
        contest->fight.fighters[0].stick.held = fight_held(tick, 0);
    }
    return was || contest->browsing;
}

bool contest_step(Contest *contest, RpTick *tick) {
    Fight *fight = &contest->fight;
    uint32_t held[2];
    int32_t clock = fight->clock;
    if (browse(contest, tick)) {
        return false;
    }
    if (contest->phase != CONTEST_OVER) {
        bring_stick_to_thumb(tick);
    }
    for (int seat = 0; seat < 2; seat++) {
        held[seat] = held_by(contest, tick, seat);
    }
    fight_step(fight, tick, held);
    arena_suspense(tick, fight,
                   contest->players[1] == PLAYER_HUMAN &&
                       fight->fighters[1].health < fight->fighters[0].health);
    contest->phase_ticks += contest->phase_ticks < INT32_MAX;
    if (contest->phase == CONTEST_CALLING) {
        fight->clock = clock;
        if (contest->phase_ticks == ROLL_TICKS) {
            rp_play(tick, SOUND_DRUM_ROLL);
        } else if (contest->phase_ticks >= CALL_TICKS) {
            enter_phase(contest, CONTEST_FIGHTING);
            rp_play(tick, SOUND_GONG);
        }
    } else if (contest->phase == CONTEST_FIGHTING && fight->outcome) {
        rp_event(tick, "round", .detail = outcome_name(fight->outcome));
        score_round(contest);
        enter_phase(contest, CONTEST_ROUND_OVER);
    } else if (contest->phase == CONTEST_ROUND_OVER && contest->phase_ticks >= ROUND_OVER_TICKS) {
        enter_phase(contest, contest->outcome ? CONTEST_OVER : CONTEST_CALLING);
        if (!contest->outcome) {
            contest->round++;
            fight_start(fight, tick->tuning, &fight->loadouts[0], &fight->loadouts[1]);
        }
        return contest->outcome;
    }
    return false;
}

static const char *verdict(const Contest *contest, RpCanvas *canvas) {
    const Fight *fight = &contest->fight;
    if (fight->outcome == OUTCOME_DRAW) {
        return "Draw";
    }
    int seat = fight->outcome == OUTCOME_P2;
    if (fight->fighters[seat].health == fight->loadouts[seat].health && !fight->timed_out) {
        return "Perfect";
    }
    bool alike = strcmp(fight->loadouts[0].name, fight->loadouts[1].name) == 0;
    return alike ? rp_format(canvas, "Player %d wins", seat + 1)
                 : rp_format(canvas, "%s wins", fight->loadouts[seat].name);
}

static void draw_call(const Contest *contest, RpCanvas *canvas) {
    int ticks = contest->phase_ticks;
    bool last =
        contest->wins[0] == contest->wins_needed - 1 && contest->wins[0] == contest->wins[1];
    if (contest->phase == CONTEST_CALLING) {
        const char *round = last ? "Final round" : rp_format(canvas, "Round %d", contest->round);
        arena_banner(canvas, contest->wins_needed > 1 ? round : "Ready", ticks);
    } else if (contest->phase == CONTEST_FIGHTING && ticks < SHOUT_TICKS) {
        arena_banner(canvas, "Fight!", ticks);
    } else if (contest->phase == CONTEST_ROUND_OVER && ticks < VERDICT_TICKS) {
        arena_banner(canvas, contest->fight.timed_out ? "Time" : "K.O.", ticks);
    } else if (contest->phase == CONTEST_ROUND_OVER) {
        arena_banner(canvas, verdict(contest, canvas), ticks - VERDICT_TICKS);
    }
}

/* For the first seconds of a match, each person here is shown their buttons. */
static void draw_controls(const Contest *contest, RpCanvas *canvas) {
    float fade = rp_clamp((float)(contest->fight.tick - HINT_TICKS) / 30, 0, 1);
    float y = 256;
    const char *shown = "";
    draw_veil(canvas, 0);
    for (int seat = 1; seat >= 0 && contest->round == 1 && fade < 1; seat--) {
        const char *button = rp_prompt(canvas, seat, ACTION_LIGHT);
        if (contest->players[seat] == PLAYER_HUMAN && rp_is_local(canvas, seat) &&
            strcmp(button, shown) != 0) {
            shown = button;
            draw_hints(canvas, seat, rp_vec2(240, y),
                       HINTS({ACTION_LIGHT, "Light"}, {ACTION_MEDIUM, "Medium"},
                             {ACTION_HEAVY, "Heavy"}, {ACTION_MAGIC, "+ Magic"},
                             {ACTION_GRAB, "Grab"}, {ACTION_BLOCK, "Block"},
                             {ACTION_MENU, may_browse(contest) ? "Moves" : NULL}),
                       fade);
            y -= 14;
        }
    }
    if (may_browse(contest) && (!*shown || rp_device(canvas, 0) == RP_DEVICE_TOUCH)) {
        draw_shortcut_button(canvas, MOVES_BUTTON, ACTION_MENU, "Moves");
    }
}

void contest_draw(const Contest *contest, RpCanvas *canvas) {
    ArenaHud hud = {{contest->wins[0], contest->wins[1]}, contest->wins_needed};
    if (contest->browsing) {
        arena_backdrop(canvas, contest->backdrop, contest->fight.view_x);
        move_list_draw(canvas, &contest->moves, &contest->fight.loadouts[0]);
        return;
    }
    for (int seat = 0; seat < 2; seat++) {
        bool here = contest->players[seat] == PLAYER_HUMAN && rp_is_local(canvas, seat);
        hud.seats[seat] = here ? seat : -1;
    }
    arena_draw(canvas, &contest->fight, contest->backdrop);
    arena_hud(canvas, &contest->fight, &hud);
    draw_call(contest, canvas);
    draw_controls(contest, canvas);
}
