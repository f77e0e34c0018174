/* Mugs, stools and lanterns: picked up, thrown, and bounced off demons. */
#include "night/night.h"

#define HURTING_SPEED 4.0f
/* A throw need only come this near, since it is made on the run. */
#define GENEROSITY 0.7f

void scatter_things(Night *night, const Tuning *tuning) {
    for (int i = 0; i < tuning->litter.count; i++) {
        const Litter *litter = &tuning->litter.items[i];
        *rp_list_add(&night->things) = (Thing){litter->ware, {litter->at}};
    }
}

/* Of those within reach and ahead, the one nearest to where the cleric looks. */
static int32_t thing_in_reach(const Night *night, const Tuning *tuning) {
    int32_t best = NOBODY;
    float least = 70;
    for (int i = 0; i < night->things.count; i++) {
        RpVec3 at = night->things.items[i].body.at;
        if (fabsf(at.z - night->cleric.eye.at.z) < tuning->cleric.reach &&
            level_distance(at, night->cleric.eye.at) < tuning->cleric.reach) {
            RpVec2 turn = rp_eye_toward(night->cleric.eye, at);
            float off = fabsf(turn.x) + fabsf(turn.y) / 3;
            best = off < least ? i : best;
            least = rp_min(off, least);
        }
    }
    return best;
}

static void use_hands(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Cleric *cleric = &world->night.cleric;
    bool grabs = rp_pressed(tick, 0, ACTION_GRAB);
    cleric->in_reach = cleric->held == NOBODY ? thing_in_reach(&world->night, tuning) : NOBODY;
    if (cleric->held == NOBODY) {
        if (grabs && cleric->in_reach != NOBODY) {
            cleric->held = cleric->in_reach;
            rp_play(tick, SOUND_KNOCK, .pitch = 1.6f, .volume = 0.4f);
        }
        return;
    }
    Thing *thing = &world->night.things.items[cleric->held];
    thing->body = (RpBody){raised(cleric->eye.at, -0.3f)};
    thing->moving = grabs || (rp_pressed(tick, 0, ACTION_FIRE) && !world->speech.open);
    if (thing->moving) {
        thing->body.velocity =
            raised(rp_vec3_scale(rp_eye_forward(cleric->eye), tuning->cleric.throw_speed), 2.5f);
        cleric->held = NOBODY;
        rp_play(tick, SOUND_WHOOSH);
    }
}

static void strike_demons(World *world, RpTick *tick, Thing *thing) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    RpBox3 box = rp_box3_on(thing->body.at, GENEROSITY, GENEROSITY);
    for (int i = 0; i < night->demons.count; i++) {
        Demon *demon = &night->demons.items[i];
        if (rp_vec3_length(thing->body.velocity) > HURTING_SPEED &&
            rp_overlap_boxes3(box, demon_box(demon, &tuning->horde))) {
            begin_deed(demon, DEED_STAGGERED);
            demon->velocity = rp_vec3_scale(rp_vec3_normalize(on_ground(thing->body.velocity)), 7);
            thing->body.velocity = raised(rp_vec3_scale(demon->velocity, -0.25f), 2);
            add_burst(world, PUFF_SPLINTERS, thing->body.at);
            rp_play(tick, SOUND_KNOCK, .pitch = 0.7f, .volume = 1.5f);
            rp_play_at(tick, night->cleric.eye, demon->at, SOUND_GROWL, .pitch = 1.7f);
            rp_event(tick, "stagger");
        }
    }
}

static void startle(Night *night, RpTick *tick, RpVec3 at) {
    for (int i = 0; i < night->souls.count; i++) {
        Person person = person_of(night, tick->tuning, &night->souls.items[i]);
        if (night->souls.items[i].fate == FATE_WAITING && level_distance(person.at, at) < 0.8f) {
            rp_play(tick, SOUND_VOICE, .pitch = 1.7f * person.voice, .volume = 2);
            post_notice(night, NOTICE_PELTED);
        }
    }
}

static void fly(World *world, RpTick *tick, Thing *thing) {
    const WareTuning *ware = &((const Tuning *)tick->tuning)->ware[thing->ware];
    Solids solids;
    float speed = rp_vec3_length(thing->body.velocity);
    gather_solids(&solids, world, tick->tuning, thing->body.at, 1 + speed * tick->seconds);
    float knock = rp_body_step(tick, &thing->body, solids.boxes, solids.count, .size = ware->size);
    if (knock > 1) {
        rp_play_at(tick, world->night.cleric.eye, thing->body.at, SOUND_KNOCK, .pitch = ware->pitch,
                   .volume = rp_min(knock / 4, 1.2f), .range = 30);
    }
    if (knock > HURTING_SPEED) {
        startle(&world->night, tick, thing->body.at);
    }
    strike_demons(world, tick, thing);
    thing->moving = speed > 0 || rp_vec3_length(thing->body.velocity) > 0;
    thing->spin = speed > 1.5f ? thing->spin + 11 * tick->seconds : 0;
}

void step_things(World *world, RpTick *tick) {
    if (!world->night.caught) {
        use_hands(world, tick);
    }
    for (int i = 0; i < world->night.things.count; i++) {
        if (world->night.things.items[i].moving) {
            fly(world, tick, &world->night.things.items[i]);
        }
    }
}
