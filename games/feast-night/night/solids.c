/* What stands in the way, as boxes. */
#include "night/night.h"

#define TRUNK_WIDTH 0.55f
#define PERSON_WIDTH 0.8f
#define PERSON_HEIGHT 1.8f

static void offer(Solids *solids, RpBox3 around, RpBox3 box) {
    if (rp_overlap_boxes3(around, box) && solids->count < RP_LENGTH(solids->boxes)) {
        solids->boxes[solids->count++] = box;
    }
}

static void gather_trees(Solids *solids, const World *world, RpBox3 around, Cells cells) {
    for (int row = cells.low_row; row <= cells.high_row; row++) {
        for (int column = cells.low_column; column <= cells.high_column; column++) {
            if (has_tree(world, row, column)) {
                offer(solids, around, rp_box3_on(tree_in(world, row, column).at, TRUNK_WIDTH, 6));
            }
        }
    }
}

void gather_solids(Solids *solids, const World *world, const Tuning *tuning, RpVec3 point,
                   float reach) {
    const Night *night = &world->night;
    RpBox3 around = rp_box3_on(raised(point, -reach), 2 * reach, 2 * reach + PERSON_HEIGHT);
    solids->count = 0;
    offer(solids, around, rp_box3_on(rp_vec3(point.x, -9, point.z), 4 * reach, 9));
    for (int i = 0; i < tuning->blocks.count; i++) {
        const Block *block = &tuning->blocks.items[i];
        if (block->place == night->place) {
            offer(solids, around, (RpBox3){block->low, block->high});
        }
    }
    for (int i = 0; i < tuning->props.count; i++) {
        const Prop *prop = &tuning->props.items[i];
        if (prop->girth > 0 && prop->place == night->place) {
            offer(solids, around, rp_box3_on(prop->at, prop->girth, 1.1f));
        }
    }
    for (int i = 0; i < night->souls.count; i++) {
        const Soul *soul = &night->souls.items[i];
        if (soul->fate == FATE_WAITING || soul->fate == FATE_TURNING) {
            RpVec3 at = person_of(night, tuning, soul).at;
            offer(solids, around, rp_box3_on(at, PERSON_WIDTH, PERSON_HEIGHT));
        }
    }
    if (night->place == PLACE_FOREST) {
        gather_trees(solids, world, around, cells_around(point, reach));
    }
}

RpVec3 walk(const World *world, const Tuning *tuning, RpVec3 feet, float width, RpVec3 motion) {
    Solids solids;
    float length = rp_vec3_length(motion);
    if (length == 0) {
        return feet;
    }
    gather_solids(&solids, world, tuning, feet, width + length);
    /* Lifted a little, it clears the ground and any step. */
    RpBox3 box = rp_box3_on(raised(feet, 0.3f), width, PERSON_HEIGHT - 0.3f);
    return rp_vec3_add(feet, rp_slide3(box, motion, solids.boxes, solids.count));
}
