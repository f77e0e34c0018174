/* The systems that apply to any thing at all. */
#include "flight/flight.h"

/* Far enough out that the largest sprite has left the screen. */
#define MARGIN 16.0f

void pass_time(Flight *flight, RpTick *tick) {
    Things *things = &flight->things;
    flight->since_lead_lost += flight->lead_lost ? tick->seconds : 0;
    RP_EACH (things, entity, age) {
        *age += tick->seconds;
    }
    RP_EACH (things, entity, hull) {
        hull->since_hit += tick->seconds;
    }
    RP_EACH (things, entity, age, lifetime) {
        if (*age >= *lifetime) {
            rp_destroy(things, entity);
        }
    }
}

void move_things(Flight *flight, RpTick *tick) {
    const RpRect *field = &((const Tuning *)tick->tuning)->run.field;
    RP_EACH (&flight->things, entity, position, velocity) {
        *position = rp_vec2_advance(*position, *velocity, tick->seconds);
    }
    /* Enemies and rocks turn back from the walls. */
    RP_EACH (&flight->things, entity, position, velocity, radius, hull) {
        if ((position->x < field->x + *radius && velocity->x < 0) ||
            (position->x > field->x + field->width - *radius && velocity->x > 0)) {
            velocity->x = -velocity->x;
        }
    }
}

/* Whatever is off the screen and still heading away will never be seen again. */
void remove_strays(Flight *flight) {
    Things *things = &flight->things;
    RP_EACH (things, entity, position, velocity) {
        bool gone = position->x < -MARGIN || position->x > SCREEN + MARGIN ||
                    position->y > SCREEN + MARGIN || (position->y < -MARGIN && velocity->y < 0);
        if (gone && !rp_get(things, entity, ship)) {
            rp_destroy(things, entity);
        }
    }
}

void show_effect(Flight *flight, Effect effect, RpVec2 at) {
    float seconds = effect == EFFECT_SHIP_BLAST ? 2 : 0.8f;
    rp_spawn(&flight->things, (effect, effect), (position, at), (age, 0), (lifetime, seconds));
}
