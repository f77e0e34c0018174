/* Master Shen's lessons: each asks for a few moves, and he is the partner for them. */
#include "assets.h"
#include "client/modes/scenes.h"

enum { PRAISE_TICKS = 210, PATIENCE_TICKS = 50, GRIP_TICKS = 25, HEALING = 6 };

const Lesson *lesson_of(const Schooling *schooling, const Tuning *tuning) {
    return &tuning->lessons.items[rp_min_int(schooling->lesson, tuning->lessons.count - 1)];
}

int lesson_next_task(const Schooling *schooling, const Lesson *lesson) {
    int place = 0;
    while (place < lesson->moves.count && schooling->done[place]) {
        place++;
    }
    return place;
}

static void begin_lesson(State *state, const Tuning *tuning, int lesson) {
    Fight *fight = &state->contest.fight;
    state->schooling = (Schooling){lesson, .calm_ticks = -2 * PATIENCE_TICKS};
    fight_start(fight, tuning, &fight->loadouts[0], &fight->loadouts[1]);
    fight->timed = false;
}

void lessons_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Loadout loadouts[2];
    loadout_full(&loadouts[0], tuning, KIN_WARRIOR);
    loadout_full(&loadouts[1], tuning, KIN_WIZARD);
    rp_text_set(loadouts[1].name, "Master Shen");
    loadouts[1].outfit = (Outfit){WEAPON_STAFF, 1, .body_grade = 1};
    contest_start(&state->contest, tick, &state->rng,
                  &(ContestDesc){loadouts, .backdrop = BACKDROP_DOJO, .at_once = true});
    begin_lesson(state, tuning, rp_clamp_int(state->profile.lesson, 0, tuning->lessons.count - 1));
    rp_music(tick, SONG_PLUM_GATE);
}

/* He walks into reach, waits a moment, and attacks. In a grapple he chooses the hold that is due.
 */
static uint32_t teacher_holds(Schooling *schooling, const Fight *fight, const Tuning *tuning) {
    const Lesson *lesson = lesson_of(schooling, tuning);
    const Fighter *own = &fight->fighters[1];
    int place = lesson_next_task(schooling, lesson);
    if (place >= lesson->attacks.count) {
        return (uint32_t)lesson->guards << ACTION_BLOCK;
    }
    const Move *attack = &tuning->moves.items[lesson->attacks.items[place]];
    RpRect box = move_box(tuning, &fight->loadouts[1], attack);
    float gap = fight->fighters[0].at.x - own->at.x;
    bool ready = own->stance == STANCE_FREE && fight->fighters[0].stance <= STANCE_MOVING;
    if (own->stance == STANCE_HOLDING && own->ticks == GRIP_TICKS &&
        tuning->moves.items[own->move].kind == MOVE_GRAB) {
        schooling->plan.count =
            move_inputs(&tuning->moves.items[lesson->moves.items[place]], 1, schooling->plan.items);
    } else if (!schooling->plan.count && fabsf(gap) > box.x + box.width + 8) {
        return 1u << (gap < 0 ? ACTION_LEFT : ACTION_RIGHT);
    } else if (ready && ++schooling->calm_ticks > PATIENCE_TICKS) {
        schooling->calm_ticks = 0;
        schooling->plan.count = move_inputs(attack, gap < 0 ? -1 : 1, schooling->plan.items);
    }
    uint32_t held = schooling->plan.count ? schooling->plan.items[0] : 0;
    rp_list_remove(&schooling->plan, 0);
    return held;
}

static bool shows(const Mark *mark, const Lesson *lesson, int place, const Tuning *tuning) {
    MoveKind kind = tuning->moves.items[lesson->moves.items[place]].kind;
    if (lesson->task == TASK_TIRE) {
        return mark->kind == MARK_HEAVE;
    }
    if (lesson->task != TASK_ANSWER) {
        return mark->kind == MARK_HIT && mark->seat == 0 &&
               mark->move == lesson->moves.items[place];
    }
    return mark->kind == (kind == MOVE_HOLD    ? MARK_ESCAPE
                          : kind == MOVE_PARRY ? MARK_PARRY
                                               : MARK_BLOCK);
}

static bool is_done_now(const Fight *fight, const Lesson *lesson, int place, const Tuning *tuning) {
    const Fighter *pupil = &fight->fighters[0];
    bool done = lesson->task == TASK_MAKE && pupil->stance == STANCE_MOVING &&
                pupil->move == lesson->moves.items[place];
    for (int i = 0; i < fight->marks.count; i++) {
        const Mark *mark = &fight->marks.items[i];
        done = done || (mark->tick == fight->tick && shows(mark, lesson, place, tuning));
    }
    return done;
}

/* A link and an answer go in their order, and a link starts again when its combo ends. */
static void mark_tasks(Schooling *schooling, const Fight *fight, RpTick *tick) {
    const Lesson *lesson = lesson_of(schooling, tick->tuning);
    int next = lesson_next_task(schooling, lesson);
    for (int place = 0; place < lesson->moves.count; place++) {
        if (lesson->task == TASK_LINK && !fight->fighters[1].combo.running) {
            schooling->done[place] = false;
        } else if (!schooling->done[place] && (lesson->task < TASK_LINK || place == next) &&
                   is_done_now(fight, lesson, place, tick->tuning)) {
            schooling->done[place] = true;
            rp_play(tick, SOUND_CHIME, .pitch = 1 + 0.125f * (float)place);
        }
    }
}

/* Nobody is knocked out here, and only one lesson has the pupil tired. */
static void refresh(Fight *fight, const Lesson *lesson, bool passed) {
    for (int seat = 0; seat < 2; seat++) {
        Fighter *fighter = &fight->fighters[seat];
        const Loadout *loadout = &fight->loadouts[seat];
        fighter->health = rp_clamp_int(fighter->health + HEALING * !fighter->combo.running,
                                       loadout->health / 2, loadout->health);
        fighter->mana = rp_min(fighter->mana + 0.5f, loadout->mana);
        if (seat || lesson->task != TASK_TIRE) {
            fighter->stamina = rp_min(fighter->stamina + 0.5f, loadout->stamina);
        } else if (fighter->stance != STANCE_HEAVING && !passed) {
            fighter->stamina = rp_min(fighter->stamina, 0.4f * loadout->stamina);
        }
    }
}

static void go_on(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    state->profile.lesson = (state->schooling.lesson + 1) % tuning->lessons.count;
    rp_save(tick);
    if (state->profile.lesson) {
        begin_lesson(state, tuning, state->profile.lesson);
        rp_play(tick, SOUND_MENU_CHOOSE);
    } else {
        state->choice.mode = MODE_ARCADE;
        rp_scene_go(tick, SCENE_SELECT);
    }
}

void lessons_step(State *state, RpTick *tick) {
    Schooling *schooling = &state->schooling;
    Fight *fight = &state->contest.fight;
    const Lesson *lesson = lesson_of(schooling, tick->tuning);
    uint32_t held[2] = {fight_held(tick, 0), teacher_holds(schooling, fight, tick->tuning)};
    schooling->ticks += schooling->ticks < INT32_MAX;
    fight_step(fight, tick, held);
    bring_stick_to_thumb(tick);
    refresh(fight, lesson, schooling->passed_ticks);
    if (lesson_next_task(schooling, lesson) < lesson->moves.count) {
        mark_tasks(schooling, fight, tick);
    } else if (++schooling->passed_ticks == 1) {
        rp_event(tick, "lesson", .detail = lesson->title, .seat = 0);
        rp_play(tick, SOUND_INSIGHT);
    }
    if (schooling->passed_ticks == PRAISE_TICKS || rp_pressed(tick, 0, ACTION_MENU) ||
        clicked_near(tick, 0, LESSON_SKIP_BUTTON)) {
        go_on(state, tick);
    }
}
