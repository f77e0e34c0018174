#include "crowd.h"

#include "night/night.h"

enum { DEMONS = 104 };

void __real_forest_step(World *world, RpTick *tick);
void __real_rp_billboard_(RpCanvas *canvas, RpSprite sprite, const RpBillboardDesc *desc);

static Census census;
static RpVec3 eye;
static float sight;

static RpVec3 somewhere_ahead(World *world, float nearest) {
    RpVec2 place = rp_random_in_rect(&world->rng, rp_rect(-0.6f, nearest, 1.2f, 34 - nearest));
    return rp_vec3_advance(on_ground(eye), rp_eye_forward((RpEye){.yaw = place.x}), place.y);
}

/* The demons hunt as they always do, but the cleric must live: one that gets within four metres
 * starts again further off, and their fire lands among them. */
void __wrap_forest_step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Night *night = &world->night;
    night->wrath = true;
    night->next_demon = 1;
    night->cleric.eye.at = eye = rp_vec3(-1, tuning->cleric.eye_height, 90.5f);
    sight = 2.36f / tuning->mood[MOOD_WRATH].density;
    while (night->demons.count < DEMONS) {
        RevellerRow who = night->demons.count % tuning->revellers.count;
        add_demon(world, who, somewhere_ahead(world, 4), DEED_HUNTING);
    }
    for (int i = 0; i < night->demons.count; i++) {
        Demon *demon = &night->demons.items[i];
        if (level_distance(demon->at, eye) < 4 ||
            fabsf(rp_eye_toward(night->cleric.eye, demon->at).x) > 42) {
            demon->at = somewhere_ahead(world, 20);
        }
    }
    for (int i = 0; i < night->spits.count; i++) {
        if (level_distance(night->spits.items[i].to, eye) < 4) {
            night->spits.items[i].to = somewhere_ahead(world, 5);
        }
    }
    __real_forest_step(world, tick);
}

void __wrap_rp_billboard_(RpCanvas *canvas, RpSprite sprite, const RpBillboardDesc *desc) {
    const Tuning *tuning = canvas->tuning;
    RpVec3 middle = raised(desc->at, 1);
    RpVec2 pixel;
    if (rp_project(canvas, middle, &pixel) && level_distance(middle, eye) < sight - 1 &&
        rp_overlap_point_rect(pixel, rp_rect(0, 0, canvas->width, canvas->height))) {
        census.trees += sprite == SPRITE_OAK || sprite == SPRITE_DEAD_OAK ||
                        sprite == SPRITE_PINE || sprite == SPRITE_BIRCH;
        for (int i = 0; i < tuning->revellers.count; i++) {
            census.demons += sprite == reveller_of(tuning, i)->demon;
        }
    }
    __real_rp_billboard_(canvas, sprite, desc);
}

Census take_census(void) {
    Census taken = census;
    census = (Census){0};
    return taken;
}
