/* Who the cleric is listening to, and his answers. A talk that he walks away from waits for him. */
#include "night/night.h"

#define FACING_DEGREES 50.0f
#define SETTLE_SECONDS 1.5f
#define FACE_HEIGHT 1.15f

Person person_of(const Night *night, const Tuning *tuning, const Soul *soul) {
    const Reveller *reveller = reveller_of(tuning, soul->who);
    return night->place == PLACE_CHURCH ? tuning->priest
                                        : (Person){reveller->sprite, reveller->at, reveller->voice};
}

bool hinting(const World *world, RpTick *tick) {
    (void)tick;
    return world->night.place == PLACE_CHURCH;
}

static bool is_beside(const Night *night, const Tuning *tuning, RpVec3 at, float distance) {
    RpVec3 eye = night->cleric.eye.at;
    return level_distance(eye, at) < distance &&
           inside(tuning->ground.tavern, eye) == inside(tuning->ground.tavern, raised(at, 1));
}

static void join(World *world, RpTick *tick, int index) {
    Soul *soul = &world->night.souls.items[index];
    world->night.conversation.with = index;
    world->night.conversation.settling = world->night.place == PLACE_FOREST ? SETTLE_SECONDS : 0;
    if (!soul->line) {
        begin_speech(world, tick, soul->talk);
        return;
    }
    world->dialog.talk = soul->talk;
    world->dialog.row = soul->line;
    world->dialog.offered = 0;
    show_line(world, tick);
    world->speech.run_ahead = soul->row != soul->line;
    world->dialog.row = soul->row;
    world->dialog.offered = soul->offered;
}

static void leave(World *world, Soul *soul) {
    soul->line = world->speech.line;
    soul->talk = world->dialog.talk;
    soul->row = world->dialog.row;
    soul->offered = world->dialog.offered;
    world->speech = (Speech){0};
    world->night.conversation.with = NOBODY;
    rp_dialog_stop(&world->dialog);
}

static void look_for_company(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Night *night = &world->night;
    for (int i = 0; i < night->souls.count; i++) {
        const Soul *soul = &night->souls.items[i];
        RpVec3 at = person_of(night, tuning, soul).at;
        if (soul->fate == FATE_WAITING && !soul->finished &&
            is_beside(night, tuning, at, tuning->talk.near) &&
            fabsf(rp_eye_toward(night->cleric.eye, at).x) < FACING_DEGREES) {
            join(world, tick, i);
            return;
        }
    }
}

static void listen(World *world, RpTick *tick, Soul *soul) {
    Conversation *conversation = &world->night.conversation;
    int32_t reversals = conversation->gesture.reversals;
    RpAnswer answer = rp_gesture_step(tick, &conversation->gesture, rp_look(tick, 0));
    if (conversation->gesture.reversals > reversals) {
        rp_play(tick, SOUND_REVERSAL, .pitch = 1 + 0.25f * (float)reversals);
    }
    answer = rp_pressed(tick, 0, ACTION_YES)  ? RP_ANSWER_YES
             : rp_pressed(tick, 0, ACTION_NO) ? RP_ANSWER_NO
                                              : answer;
    if (!answer) {
        return;
    }
    rp_event(tick, "answer", .detail = answer == RP_ANSWER_YES ? "yes" : "no", .seat = 0);
    rp_play(tick, SOUND_CHIME, .pitch = answer == RP_ANSWER_YES ? 1.5f : 0.75f, .volume = 0.7f);
    conversation->answer = answer;
    conversation->since_answer = 0;
    conversation->settling = SETTLE_SECONDS;
    soul->answers++;
    world->night.has_spoken = true;
    answer_speech(world, tick, answer);
}

/* The priest has a last word about whoever was failed the night before. */
static void finish(World *world, RpTick *tick, Soul *soul) {
    Night *night = &world->night;
    const Tuning *tuning = tick->tuning;
    RevellerRow failed = world->profile.failed;
    if (night->place == PLACE_CHURCH && world->profile.has_failed && !night->conversation.hinted &&
        failed >= 0 && failed < tuning->revellers.count) {
        night->conversation.hinted = true;
        begin_speech(world, tick, reveller_of(tuning, failed)->talk);
        return;
    }
    if (night->place == PLACE_CHURCH) {
        post_notice(night, NOTICE_DOOR);
    }
    soul->finished = true;
    night->conversation.with = NOBODY;
}

/* A nod leaves the head wherever it ended. Left alone just after that, or on meeting someone, it
 * comes back to their face. */
static void settle(Night *night, RpTick *tick, RpVec3 speaker) {
    RpEye *eye = &night->cleric.eye;
    bool still = rp_vec2_length(rp_look(tick, 0)) == 0 && rp_vec2_length(rp_stick(tick, 0)) == 0;
    night->conversation.settling = rp_approach(night->conversation.settling, 0, tick->seconds);
    if (still && night->conversation.settling > 0) {
        *eye = rp_eye_turned(
            *eye, rp_vec2_scale(rp_eye_toward(*eye, raised(speaker, FACE_HEIGHT)), 0.05f));
    }
}

void step_conversation(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    Conversation *conversation = &night->conversation;
    conversation->since_answer += tick->seconds;
    if (!world->speech.asking) {
        conversation->gesture = (RpGesture){0};
    }
    float morph = conversation->with == NOBODY ? 0 : night->souls.items[conversation->with].morph;
    conversation->dread = rp_approach(conversation->dread, morph, 0.4f * tick->seconds);
    if (conversation->with == NOBODY) {
        conversation->focus = rp_approach(conversation->focus, 0, 1.2f * tick->seconds);
        look_for_company(world, tick);
        return;
    }
    Soul *soul = &night->souls.items[conversation->with];
    Person person = person_of(night, tuning, soul);
    bool waiting = soul->fate == FATE_WAITING;
    conversation->focus = rp_approach(conversation->focus, waiting, 0.7f * tick->seconds);
    if (waiting) {
        settle(night, tick, person.at);
    }
    if (waiting && world->dialog.talk && !is_beside(night, tuning, person.at, tuning->talk.far)) {
        leave(world, soul);
    } else if (world->speech.asking) {
        listen(world, tick, soul);
    } else if (world->speech.open) {
        step_speech(world, tick, person.voice * (1 - 0.5f * soul->morph));
    } else {
        finish(world, tick, soul);
    }
}
