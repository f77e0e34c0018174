/* What each demon does. Stalkers never stop, leapers crouch and spring along a line, and spitters
 * hang back and set fire to where the cleric is going. */
#include "night/night.h"

#define WALKING_WIDTH 0.6f
#define DETOUR_SECONDS 0.7f

Demon *add_demon(World *world, RevellerRow who, RpVec3 at, Deed deed) {
    Demon *demon = rp_list_add(&world->night.demons);
    if (demon) {
        *demon = (Demon){who, at, .deed = deed, .gait = rp_random_between(&world->rng, 0, 8)};
    }
    return demon;
}

RpBox3 demon_box(const Demon *demon, const HordeTuning *horde) {
    return rp_box3_on(demon->at, horde->width, horde->height);
}

void begin_deed(Demon *demon, Deed deed) {
    demon->deed = deed;
    demon->seconds = 0;
}

/* The cleric, or the tavern's door when its walls are between them. */
static RpVec3 quarry(const Night *night, const Tuning *tuning, const Demon *demon) {
    const Ground *ground = &tuning->ground;
    bool is_in = inside(ground->tavern, raised(demon->at, 1));
    if (is_in == inside(ground->tavern, night->cleric.eye.at)) {
        return on_ground(night->cleric.eye.at);
    }
    bool through = level_distance(demon->at, ground->tavern_door) < 1.6f;
    return rp_vec3_add(ground->tavern_door, rp_vec3(0, 0, through == is_in ? -1.2f : 1.2f));
}

static RpVec3 elbow_room(const Night *night, const Demon *demon) {
    RpVec3 push = {0};
    for (int i = 0; i < night->demons.count; i++) {
        RpVec3 apart = rp_vec3_sub(demon->at, night->demons.items[i].at);
        if (rp_vec3_dot(apart, apart) < 1.7f) {
            push = rp_vec3_add(push, rp_vec3_normalize(apart));
        }
    }
    return push;
}

static void hunt(Night *night, RpTick *tick, Demon *demon, Breed breed) {
    const Tuning *tuning = tick->tuning;
    const BreedTuning *nature = &tuning->breed[breed];
    float distance = level_distance(demon->at, night->cleric.eye.at);
    RpVec3 ahead = rp_vec3_normalize(rp_vec3_sub(quarry(night, tuning, demon), demon->at));
    float sideways = demon->detour != 0 ? (demon->detour > 0 ? 3 : -3) : 0.3f * rp_sin(demon->gait);
    RpVec3 heading = rp_vec3_advance(ahead, rp_vec3(ahead.z, 0, -ahead.x), sideways);
    heading = rp_vec3_normalize(rp_vec3_add(heading, elbow_room(night, demon)));
    /* Those left far behind hurry, so that the hunt stays near. */
    demon->velocity = rp_vec3_scale(heading, nature->speed * (distance > 30 ? 2.0f : 1.0f));
    if (distance < nature->attack_range && demon->seconds > 0.6f) {
        begin_deed(demon, DEED_WARNING);
        rp_play_at(tick, night->cleric.eye, demon->at,
                   breed == BREED_LEAPER ? SOUND_SHRIEK : SOUND_GROWL, .range = 40);
    } else if (distance < 14 && (tick->number + 17 * demon->who) % 140 == 0) {
        rp_play_at(tick, night->cleric.eye, demon->at, SOUND_GROWL, .range = 18);
    }
}

static void attack(Night *night, RpTick *tick, Demon *demon, Breed breed) {
    const HordeTuning *horde = &((const Tuning *)tick->tuning)->horde;
    RpVec3 feet = on_ground(night->cleric.eye.at);
    if (breed == BREED_LEAPER) {
        begin_deed(demon, DEED_LEAPING);
        demon->velocity =
            rp_vec3_scale(rp_vec3_normalize(rp_vec3_sub(feet, demon->at)), horde->leap_speed);
        rp_play_at(tick, night->cleric.eye, demon->at, SOUND_WHOOSH, .pitch = 0.6f, .volume = 3);
        return;
    }
    begin_deed(demon, DEED_RESTING);
    Spit *spit = rp_list_add(&night->spits);
    if (spit) {
        *spit = (Spit){raised(demon->at, 1.1f),
                       rp_vec3_advance(feet, night->cleric.velocity, horde->spit_seconds)};
        rp_play_at(tick, night->cleric.eye, demon->at, SOUND_SPIT, .range = 45);
    }
}

/* How long a deed lasts before the next. Hunting ends by itself. */
static float deed_seconds(const Tuning *tuning, Deed deed, Breed breed) {
    const float seconds[] = {[DEED_EMERGING] = tuning->horde.emerge_seconds,
                             [DEED_WARNING] = tuning->breed[breed].warning_seconds,
                             [DEED_LEAPING] = tuning->horde.leap_seconds,
                             [DEED_RESTING] = tuning->breed[breed].rest_seconds,
                             [DEED_STAGGERED] = tuning->horde.stagger_seconds};
    return seconds[deed];
}

static void decide(Night *night, RpTick *tick, Demon *demon) {
    Breed breed = reveller_of(tick->tuning, demon->who)->breed;
    if (demon->deed == DEED_HUNTING) {
        hunt(night, tick, demon, breed);
    } else if (demon->seconds < deed_seconds(tick->tuning, demon->deed, breed)) {
        float kept = demon->deed == DEED_LEAPING ? 1 : 0.88f;
        demon->velocity = rp_vec3_scale(demon->velocity, demon->seconds < 1 ? kept : floorf(kept));
    } else if (demon->deed == DEED_WARNING) {
        attack(night, tick, demon, breed);
    } else {
        begin_deed(demon, demon->deed == DEED_LEAPING ? DEED_RESTING : DEED_HUNTING);
    }
}

static void move(World *world, RpTick *tick, Demon *demon) {
    RpVec3 motion = rp_vec3_scale(demon->velocity, tick->seconds);
    RpVec3 reached = walk(world, tick->tuning, demon->at, WALKING_WIDTH, motion);
    bool blocked = rp_vec3_distance(reached, demon->at) < 0.4f * rp_vec3_length(motion);
    demon->at = reached;
    demon->gait += tick->seconds * (1 + rp_vec3_length(demon->velocity) / 4);
    demon->detour = rp_approach(demon->detour, 0, tick->seconds);
    if (blocked && demon->detour == 0) {
        demon->detour = DETOUR_SECONDS * (demon->who % 2 ? 1.0f : -1.0f);
    }
}

void step_demons(World *world, RpTick *tick) {
    const HordeTuning *horde = &((const Tuning *)tick->tuning)->horde;
    Night *night = &world->night;
    for (int i = 0; i < night->demons.count; i++) {
        Demon *demon = &night->demons.items[i];
        float distance = level_distance(demon->at, night->cleric.eye.at);
        demon->seconds += tick->seconds;
        decide(night, tick, demon);
        if (night->caught && distance < 1.5f) {
            demon->velocity = rp_vec3(0, 0, 0);
        }
        move(world, tick, demon);
        if (distance < horde->grasp && demon->deed != DEED_EMERGING &&
            demon->deed != DEED_STAGGERED) {
            catch_cleric(night, tick, raised(demon->at, 1.6f));
        }
    }
}
