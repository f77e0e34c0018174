/* The ladder: a fight on each rung, and another try for as long as the player asks for one. */
#include "assets.h"
#include "client/modes/scenes.h"

enum { LADDER_TICKS = 600, CROWNED_TICKS = 240 };

#define WHOLE_SCREEN rp_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT)

void rung_loadout(Loadout *loadout, const Tuning *tuning, int index) {
    const Rung *rung = &tuning->ladder.items[index];
    entrant_loadout(loadout, tuning, rung->entrant);
    rp_text_set(loadout->name, rung->name);
    loadout->power = rung->power;
    loadout->outfit.weapon_grade = loadout->outfit.head_grade = rung->grade;
    loadout->outfit.body_grade = rung->grade;
}

static void enter_phase(Arcade *arcade, ArcadePhase phase) {
    arcade->phase = phase;
    arcade->ticks = 0;
}

void arcade_enter(State *state, RpTick *tick) {
    Loadout loadouts[2];
    chosen_loadouts(state, tick->tuning, MODE_ARCADE, loadouts);
    state->arcade = (Arcade){0};
    rp_music(tick, SONG_TITLE);
}

static void start_fight(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Rung *rung = &tuning->ladder.items[state->arcade.rung];
    Entrant climber = state->choice.entrants[0];
    Loadout loadouts[2];
    entrant_loadout(&loadouts[0], tuning, climber);
    rung_loadout(&loadouts[1], tuning, state->arcade.rung);
    contest_start(
        &state->contest, tick, &state->rng,
        &(ContestDesc){
            loadouts, {climber.player, rung->entrant.player}, rung->backdrop, rung->wins_needed});
    enter_phase(&state->arcade, ARCADE_FIGHTING);
}

static void climb(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Arcade *arcade = &state->arcade;
    Laurel *laurel = &state->profile.laurels[state->choice.entrants[0].class];
    rp_event(tick, "rung", .detail = tuning->ladder.items[arcade->rung].name, .seat = 0);
    laurel->rungs = rp_max_int(laurel->rungs, arcade->rung + 1);
    if (arcade->rung + 1 < tuning->ladder.count) {
        arcade->rung++;
        enter_phase(arcade, ARCADE_LADDER);
        rp_music(tick, SONG_TITLE);
    } else {
        arcade->is_record = !laurel->best_ticks || arcade->fought_ticks < laurel->best_ticks;
        laurel->best_ticks = arcade->is_record ? arcade->fought_ticks : laurel->best_ticks;
        enter_phase(arcade, ARCADE_CROWNED);
        rp_music(tick, SONG_VICTORY);
    }
    rp_save(tick);
}

static void fight(State *state, RpTick *tick) {
    Arcade *arcade = &state->arcade;
    arcade->fought_ticks += state->contest.phase == CONTEST_FIGHTING;
    if (!contest_step(&state->contest, tick)) {
        return;
    }
    if (state->contest.outcome == OUTCOME_P1) {
        climb(state, tick);
    } else {
        arcade->falls++;
        enter_phase(arcade, ARCADE_FALLEN);
        rp_music(tick, 0);
    }
}

void arcade_step(State *state, RpTick *tick) {
    Arcade *arcade = &state->arcade;
    arcade->ticks += arcade->ticks < INT32_MAX;
    bool has_read = arcade->ticks >= ARCADE_READING_TICKS;
    bool goes_on = has_read && (confirmed(tick, 0) || clicked_on(tick, 0, WHOLE_SCREEN));
    bool gives_up = has_read && rp_pressed(tick, 0, ACTION_CANCEL);
    if (arcade->phase == ARCADE_FIGHTING) {
        fight(state, tick);
    } else if (arcade->phase == ARCADE_CROWNED) {
        if (arcade->ticks == CROWNED_TICKS) {
            rp_event(tick, "ending", .detail = "p1", .seat = 0);
        } else if (arcade->ticks > CROWNED_TICKS && goes_on) {
            rp_scene_go(tick, SCENE_TITLE);
        }
    } else if (goes_on || (arcade->phase == ARCADE_LADDER && arcade->ticks >= LADDER_TICKS)) {
        rp_play(tick, SOUND_MENU_CHOOSE);
        start_fight(state, tick);
    } else if (gives_up || arcade->ticks >= ARCADE_CONTINUE_TICKS) {
        rp_event(tick, "ending", .detail = "p2", .seat = 1);
        rp_scene_go(tick, SCENE_TITLE);
    }
}
