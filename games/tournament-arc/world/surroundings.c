#include "world/surroundings.h"

/* A glide outlasts the gap between reports, so that one which is late causes no halt. A long stride
 * shows that the gap is twice the usual, as it is in a crowd. */
enum { GLIDE_TICKS = SIGHT_TICKS + 3, LONG_STRIDE = 13, LEAP = 6 * TILE_SIZE };

const Neighbour *surroundings_find(const Surroundings *surroundings, int32_t id) {
    for (int i = 0; i < surroundings->near.count; i++) {
        if (surroundings->near.items[i].figure.id == id) {
            return &surroundings->near.items[i];
        }
    }
    return NULL;
}

static void send_to(Neighbour *neighbour, int32_t x, int32_t y) {
    RpVec2 to = {(float)x, (float)y};
    float stride =
        rp_vec2_distance(to, rp_vec2((float)neighbour->figure.x, (float)neighbour->figure.y));
    neighbour->figure.x = x;
    neighbour->figure.y = y;
    neighbour->glide_ticks = GLIDE_TICKS + (stride > LONG_STRIDE ? SIGHT_TICKS : 0);
    if (rp_vec2_distance(neighbour->at, to) > LEAP) {
        neighbour->at = to;
    }
}

void surroundings_hear(Surroundings *surroundings, const Sight *sight) {
    if (sight->fresh) {
        *surroundings = (Surroundings){0};
    }
    for (int i = 0; i < sight->gone.count; i++) {
        const Neighbour *gone = surroundings_find(surroundings, sight->gone.items[i]);
        if (gone) {
            rp_list_remove(&surroundings->near, (int)(gone - surroundings->near.items));
        }
    }
    for (int i = 0; i < sight->seen.count; i++) {
        const Figure *figure = &sight->seen.items[i];
        Neighbour *neighbour = (Neighbour *)surroundings_find(surroundings, figure->id);
        if (!neighbour && (neighbour = rp_list_add(&surroundings->near))) {
            neighbour->at = rp_vec2((float)figure->x, (float)figure->y);
            neighbour->heading = HEADING_S;
        }
        if (neighbour) {
            neighbour->figure = *figure;
            send_to(neighbour, figure->x, figure->y);
        }
    }
    for (int i = 0; i + 2 < sight->moved.count; i += 3) {
        const int32_t *run = &sight->moved.items[i];
        Neighbour *neighbour = (Neighbour *)surroundings_find(surroundings, run[0]);
        if (neighbour) {
            send_to(neighbour, run[1], run[2]);
        }
    }
}

void surroundings_step(Surroundings *surroundings) {
    for (int i = 0; i < surroundings->near.count; i++) {
        Neighbour *one = &surroundings->near.items[i];
        RpVec2 way = rp_vec2_sub(rp_vec2((float)one->figure.x, (float)one->figure.y), one->at);
        one->moving = one->glide_ticks > 0 && rp_vec2_length(way) > 0.25f;
        if (one->moving) {
            one->heading = heading_of(way);
            one->at = rp_vec2_advance(one->at, way, 1 / (float)one->glide_ticks);
        }
        one->glide_ticks = rp_max_int(one->glide_ticks - 1, 0);
    }
}
