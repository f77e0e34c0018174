/* The ladder: a fight on each rung, and another try for as long as the player asks for one. */
#include "assets.h"
#include "client/modes/scenes.h"

enum { LADDER_TICKS = 600, CROWNED_TICKS = 240, PAR_SECONDS = 60 };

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

int arcade_difficulty(const State *state) {
    return rp_clamp_int(state->profile.difficulty, -1, 1) + 1;
}

static void start_fight(State *state, RpTick *tick) {
    static const float powers[] = {0.6f, 1, 1.2f};
    const Tuning *tuning = tick->tuning;
    const Rung *rung = &tuning->ladder.items[state->arcade.rung];
    Entrant climber = state->choice.entrants[0];
    Player rival =
        rp_clamp_int(rung->entrant.player + arcade_difficulty(state) - 1, PLAYER_EASY, PLAYER_HARD);
    Loadout loadouts[2];
    entrant_loadout(&loadouts[0], tuning, climber);
    rung_loadout(&loadouts[1], tuning, state->arcade.rung);
    loadouts[1].power *= powers[arcade_difficulty(state)];
    contest_start(
        &state->contest, tick, &state->rng,
        &(ContestDesc){loadouts, {climber.player, rival}, rung->backdrop, rung->wins_needed});
    state->arcade.showing = (Showing){0};
    enter_phase(&state->arcade, ARCADE_FIGHTING);
}

int32_t showing_merits(const Showing *showing, Merit merits[MERITS]) {
    int32_t rounds = rp_max_int(showing->rounds, 1);
    int32_t health = showing->health / rounds;
    int32_t seconds = showing->ticks / rounds / TICK_RATE;
    int32_t moves = 0;
    for (int i = 0; i < MOST_MOVES; i++) {
        moves += showing->landed[i];
    }
    merits[0] = (Merit){"Health kept", "%", health, 30 * health};
    merits[1] = (Merit){"Time a round", " s", seconds, 50 * rp_max_int(PAR_SECONDS - seconds, 0)};
    merits[2] = (Merit){"Longest combo", "", showing->hits, 250 * rp_min_int(showing->hits, 8)};
    merits[3] = (Merit){"Different moves", "", moves, 200 * rp_min_int(moves, 10)};
    return merits[0].points + merits[1].points + merits[2].points + merits[3].points;
}

/* The record is kept before the tally is read, so that leaving then loses nothing. */
static void win(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Arcade *arcade = &state->arcade;
    Laurel *laurel = &state->profile.laurels[state->choice.entrants[0].class];
    Merit merits[MERITS];
    int32_t points = showing_merits(&arcade->showing, merits);
    arcade->merit += points;
    arcade->score += points * (arcade_difficulty(state) + 1);
    rp_event(tick, "rung", .detail = tuning->ladder.items[arcade->rung].name, .seat = 0);
    laurel->rungs = rp_max_int(laurel->rungs, arcade->rung + 1);
    if (arcade->rung + 1 == tuning->ladder.count) {
        arcade->is_record = arcade->score > laurel->best_score;
        laurel->best_score = rp_max_int(laurel->best_score, arcade->score);
        laurel->best_ticks =
            rp_min_int(laurel->best_ticks ? laurel->best_ticks : INT32_MAX, arcade->fought_ticks);
    }
    enter_phase(arcade, ARCADE_TALLY);
    rp_music(tick, SONG_VICTORY);
    rp_save(tick);
}

static void note_showing(Showing *showing, const Contest *contest) {
    const Fight *fight = &contest->fight;
    showing->ticks++;
    showing->hits = rp_max_int(showing->hits, fight->fighters[1].combo.hits);
    for (int i = 0; i < fight->marks.count; i++) {
        const Mark *mark = &fight->marks.items[i];
        if (mark->kind == MARK_HIT && mark->seat == 0 && mark->move < MOST_MOVES) {
            showing->landed[mark->move] = true;
        }
    }
    if (contest->phase == CONTEST_ROUND_OVER) {
        showing->rounds++;
        showing->health += 100 * fight->fighters[0].health / fight->loadouts[0].most_health;
    }
}

static void fight(State *state, RpTick *tick) {
    Arcade *arcade = &state->arcade;
    Contest *contest = &state->contest;
    bool counts = contest->phase == CONTEST_FIGHTING && !contest->browsing;
    bool over = contest_step(contest, tick);
    if (counts) {
        arcade->fought_ticks++;
        note_showing(&arcade->showing, contest);
    }
    if (over && contest->outcome == OUTCOME_P1) {
        win(state, tick);
    } else if (over) {
        arcade->falls++;
        arcade->score /= 2;
        enter_phase(arcade, ARCADE_FALLEN);
        rp_music(tick, SONG_FALLEN);
    }
}

static void tally(State *state, RpTick *tick, bool goes_on) {
    const Tuning *tuning = tick->tuning;
    Arcade *arcade = &state->arcade;
    int line = arcade->ticks / TALLY_LINE_TICKS;
    contest_step(&state->contest, tick);
    if (arcade->ticks % TALLY_LINE_TICKS == 0 && line <= MERITS + 1) {
        rp_play(tick, line > MERITS ? SOUND_THUMP : SOUND_COINS,
                .pitch = 0.7f + 0.1f * (float)line);
    }
    if ((!goes_on || line <= MERITS) && arcade->ticks < LADDER_TICKS) {
        return;
    }
    if (arcade->rung + 1 < tuning->ladder.count) {
        arcade->rung++;
        enter_phase(arcade, ARCADE_LADDER);
        rp_music(tick, SONG_TITLE);
    } else {
        enter_phase(arcade, ARCADE_CROWNED);
        rp_play(tick, SOUND_GONG);
    }
}

/* True if it has changed. */
static bool choose_difficulty(State *state, RpTick *tick) {
    int way = pressed_sideways(tick, 0) + clicked_sideways(tick, 0, DIFFICULTY_BUTTON);
    if (!way || state->arcade.ticks < ARCADE_READING_TICKS) {
        return false;
    }
    state->profile.difficulty = (arcade_difficulty(state) + way + 3) % 3 - 1;
    state->arcade.ticks = rp_min_int(state->arcade.ticks, LADDER_TICKS / 3);
    rp_play(tick, SOUND_MENU_MOVE);
    return true;
}

void arcade_step(State *state, RpTick *tick) {
    Arcade *arcade = &state->arcade;
    arcade->ticks += arcade->ticks < INT32_MAX;
    bool has_read = arcade->ticks >= ARCADE_READING_TICKS;
    bool quits = arcade->phase == ARCADE_FALLEN && clicked_near(tick, 0, GIVE_UP_BUTTON);
    bool goes_on = has_read && !quits && (confirmed(tick, 0) || clicked_on(tick, 0, WHOLE_SCREEN));
    bool gives_up = has_read && (quits || rp_pressed(tick, 0, ACTION_CANCEL));
    if (arcade->phase == ARCADE_FIGHTING) {
        fight(state, tick);
        return;
    }
    hide_touch_controls(tick);
    if (arcade->phase == ARCADE_TALLY) {
        tally(state, tick, goes_on);
    } else if (arcade->phase == ARCADE_CROWNED) {
        if (arcade->ticks == CROWNED_TICKS) {
            rp_event(tick, "ending", .detail = "p1", .seat = 0);
        } else if (arcade->ticks > CROWNED_TICKS && goes_on) {
            rp_scene_go(tick, SCENE_TITLE);
        }
    } else if (choose_difficulty(state, tick)) {
        rp_save(tick);
    } else if (goes_on || (arcade->phase == ARCADE_LADDER && arcade->ticks >= LADDER_TICKS)) {
        rp_play(tick, SOUND_MENU_CHOOSE);
        start_fight(state, tick);
    } else if (gives_up || arcade->ticks >= ARCADE_CONTINUE_TICKS) {
        rp_event(tick, "ending", .detail = "p2", .seat = 1);
        rp_scene_go(tick, SCENE_TITLE);
    }
}
