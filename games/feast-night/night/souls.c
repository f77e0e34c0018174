/* The revellers: they sing until they are found, and then rise or turn. */
#include "calendar.h"
#include "night/night.h"

#define WAVERING_MORPH 0.4f
#define SINGING_RANGE 55.0f

enum { NOTE_TICKS = 28, NOTES_PER_ROUND = 15 };

/* Whoever was failed last night is always there again. */
void gather_revellers(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Profile *profile = &world->profile;
    bool owed =
        profile->has_failed && profile->failed >= 0 && profile->failed < tuning->revellers.count;
    int wanted = tuning->rules.revellers - owed;
    int left = tuning->revellers.count - owed;
    for (RevellerRow who = 0; who < tuning->revellers.count; who++) {
        if (!owed || who != profile->failed) {
            if (rp_random_int(&world->rng, 1, left--) > wanted) {
                continue;
            }
            wanted--;
        }
        *rp_list_add(&world->night.souls) =
            (Soul){who, .telling = rp_random_int(&world->rng, 0, TELLINGS - 1), .since_note = 9,
                   .talk = reveller_of(tuning, who)->talk};
    }
}

static void seal(Soul *soul, Fate fate) {
    soul->fate = fate;
    soul->seconds = 0;
}

static Soul *listener(World *world) {
    return &world->night.souls.items[rp_max_int(world->night.conversation.with, 0)];
}

bool second_telling(const World *world, RpTick *tick) {
    (void)tick;
    return world->night.souls.items[rp_max_int(world->night.conversation.with, 0)].telling;
}

bool lost(const World *world, RpTick *tick) {
    (void)tick;
    return world->night.souls.items[rp_max_int(world->night.conversation.with, 0)].wrongs > 1;
}

void wrong(World *world, RpTick *tick) {
    Soul *soul = listener(world);
    rp_play(tick, SOUND_WAVER, .pitch = soul->wrongs ? 0.75f : 1);
    if (soul->wrongs++) {
        seal(soul, FATE_TURNING);
        world->profile.has_failed = true;
        world->profile.failed = soul->who;
        rp_save(tick);
    } else {
        post_notice(&world->night, NOTICE_WAVERING);
    }
}

void rise(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    seal(listener(world), FATE_RISING);
    night->saved++;
    night->notice = NOTICE_NONE;
    remember(&world->profile, listener(world)->who);
    rp_save(tick);
    rp_event(tick, "soul_saved", .detail = reveller_of(tuning, listener(world)->who)->name);
    toll_bell(tick, 0.6f, 1);
}

static void sing(Night *night, RpTick *tick, Soul *soul) {
    const Reveller *reveller = reveller_of(tick->tuning, soul->who);
    int note = (tick->number / NOTE_TICKS + 7 * soul->who) % NOTES_PER_ROUND;
    if (tick->number % NOTE_TICKS || note >= reveller->tune.count) {
        return;
    }
    float octave = reveller->voice < 1 ? 0.5f : 1;
    rp_play_at(tick, night->cleric.eye, raised(reveller->at, 1.5f), reveller->singing,
               .pitch = octave * rp_pow(2, (float)reveller->tune.items[note] / 12),
               .range = SINGING_RANGE, .volume = night->conversation.with == NOBODY ? 1 : 0.25f);
    soul->since_note = 0;
}

static void ascend(Night *night, RpTick *tick, Soul *soul) {
    static const float chord[] = {0.5f, 0.63f, 0.75f, 1, 1.26f, 1.5f, 2, 2.52f, 3};
    const Rules *rules = &((const Tuning *)tick->tuning)->rules;
    int ticks = rp_ticks(tick, soul->seconds);
    if (ticks % 14 == 1 && ticks / 14 < RP_LENGTH(chord)) {
        rp_play(tick, SOUND_CHIME, .pitch = chord[ticks / 14], .volume = 0.6f);
    }
    if (soul->seconds >= rules->rise_seconds) {
        seal(soul, FATE_SAVED);
        if (night->saved == night->souls.count || night->saved == rules->souls_needed) {
            post_notice(night, night->saved == night->souls.count ? NOTICE_ALL : NOTICE_ENOUGH);
        }
    }
}

static void begin_wrath(Night *night, RpTick *tick, const Reveller *first) {
    night->wrath = true;
    night->next_demon = ((const Tuning *)tick->tuning)->horde.gap;
    rp_event(tick, "turned", .detail = first->name);
    toll_bell(tick, 1, 0.5f);
    post_notice(night, NOTICE_WRATH);
    for (int i = 0; i < night->souls.count; i++) {
        if (night->souls.items[i].fate == FATE_WAITING) {
            seal(&night->souls.items[i], FATE_TURNING);
        }
    }
}

/* Someone who has only talked so far needs room and time to find that he has a cannon. */
static void give_a_start(Night *night, const Tuning *tuning, Demon *first) {
    if (first && level_distance(night->cleric.eye.at, first->at) < tuning->talk.far) {
        RpVec3 away = rp_vec3_normalize(on_ground(rp_vec3_sub(night->cleric.eye.at, first->at)));
        night->cleric.velocity = rp_vec3_scale(away, tuning->horde.first_shove);
        first->seconds = -tuning->horde.first_daze;
    }
}

static void become_demon(World *world, RpTick *tick, Soul *soul) {
    const Reveller *reveller = reveller_of(tick->tuning, soul->who);
    seal(soul, FATE_TURNED);
    Demon *demon = add_demon(world, soul->who, reveller->at, DEED_STAGGERED);
    add_burst(world, PUFF_ASHES, raised(reveller->at, 1.2f));
    rp_play_at(tick, world->night.cleric.eye, reveller->at, SOUND_ROAR, .range = 90);
    if (!world->night.wrath) {
        begin_wrath(&world->night, tick, reveller);
        give_a_start(&world->night, tick->tuning, demon);
    }
}

void step_souls(World *world, RpTick *tick) {
    const Rules *rules = &((const Tuning *)tick->tuning)->rules;
    Night *night = &world->night;
    for (int i = 0; i < night->souls.count; i++) {
        Soul *soul = &night->souls.items[i];
        float morph = soul->fate == FATE_TURNING                   ? 1
                      : soul->fate == FATE_WAITING && soul->wrongs ? WAVERING_MORPH
                                                                   : 0;
        soul->morph = rp_approach(soul->morph, morph, tick->seconds / rules->morph_seconds);
        soul->seconds += tick->seconds;
        soul->since_note += tick->seconds;
        if (soul->fate == FATE_WAITING && night->conversation.with != i) {
            sing(night, tick, soul);
        } else if (soul->fate == FATE_RISING) {
            ascend(night, tick, soul);
        } else if (soul->fate == FATE_TURNING && soul->morph >= 1 &&
                   night->conversation.with != i) {
            become_demon(world, tick, soul);
        }
    }
}
