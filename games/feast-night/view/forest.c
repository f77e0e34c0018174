/* The wood, its floor and its sky. */
#include "view/view.h"

#define SKY_DISTANCE 400.0f
#define GROUND_TILE 3.2f
#define UNDERGROWTH_REACH 17.0f

static void draw_ground(const Shot *shot, float wrath) {
    const float side = 2 * GROUND_TILE * ceilf(shot->sight / GROUND_TILE + 1);
    RpVec3 corner = {GROUND_TILE * floorf(shot->eye.at.x / GROUND_TILE) - side / 2, 0,
                     GROUND_TILE * floorf(shot->eye.at.z / GROUND_TILE) + side / 2};
    rp_panel(shot->canvas, corner, rp_vec3(side, 0, 0), rp_vec3(0, 0, -side), SPRITE_GROUND,
             GROUND_TILE / 64, .tint = mix_colors(RP_RGB(0x848c78), RP_RGB(0x906058), wrath));
    for (int i = 1; i < path_points(shot->tuning); i++) {
        RpVec3 from = path_point(shot->tuning, i - 1);
        RpVec3 run = rp_vec3_sub(path_point(shot->tuning, i), from);
        RpVec3 along = rp_vec3_normalize(run);
        RpVec3 across = {along.z * 2.2f, 0, -along.x * 2.2f};
        from = rp_vec3_advance(rp_vec3_advance(from, across, -0.5f), along, -0.6f);
        rp_panel(shot->canvas, raised(from, i % 2 ? 0.01f : 0.02f), across,
                 rp_vec3_advance(run, along, 1.2f), SPRITE_PATH, 0.05f);
    }
}

/* Ferns grow at the foot of each tree, and shrink away in the distance. */
static void draw_tree(const Shot *shot, int row, int column) {
    static const RpSprite kinds[] = {SPRITE_OAK, SPRITE_DEAD_OAK, SPRITE_PINE, SPRITE_BIRCH};
    Tree tree = tree_in(shot->world, row, column);
    float sway = 0.008f * rp_sin(shot->canvas->seconds * 0.8f + tree.at.x);
    rp_billboard(shot->canvas, kinds[tree.kind], raised(tree.at, -0.05f), 0.042f * tree.scale,
                 .flip_x = tree.flipped, .angle = sway);
    float near = ease(level_distance(tree.at, shot->eye.at), UNDERGROWTH_REACH, 13);
    RpRng rng = rp_rng((uint64_t)row * WOOD_COLUMNS + (uint64_t)column);
    for (int i = 0; near > 0 && i < 3; i++) {
        RpVec2 offset = rp_random_vec2(&rng, 0.5f, 1.7f);
        rp_billboard(shot->canvas, SPRITE_UNDERGROWTH,
                     rp_vec3_add(tree.at, rp_vec3(offset.x, 0, offset.y)), 0.03f * near,
                     .frame = rp_random_int(&rng, 0, 5), .angle = 8 * sway);
    }
}

static RpVec3 in_sky(const Shot *shot, float yaw, float pitch, float distance) {
    return rp_vec3_advance(shot->eye.at, rp_eye_forward((RpEye){.yaw = yaw, .pitch = pitch}),
                           distance);
}

void draw_clouds(const Shot *shot, RpColor tint) {
    for (int i = 0; i < 13; i++) {
        float number = (float)i;
        float yaw =
            number * 0.483f - 0.3f + shot->canvas->seconds * (0.004f + 0.001f * (float)(i % 3));
        float pitch = 0.3f + 0.075f * (float)(i * 3 % 7);
        rp_billboard(shot->canvas, SPRITE_CLOUD, in_sky(shot, yaw, pitch, 300 + 4 * number), 1.7f,
                     .frame = i, .flip_x = i % 3, .tint = tint, .fade = 0.55f, .shine = 1,
                     .tilts = true);
    }
}

static void draw_sky(const Shot *shot, float wrath) {
    RpCanvas *canvas = shot->canvas;
    RpVec3 moon = rp_vec3_normalize(shot->moon);
    rp_billboard(canvas, SPRITE_MOON, rp_vec3_advance(shot->eye.at, moon, SKY_DISTANCE), 1.25f,
                 .tint = mix_colors(RP_RGB(0xeaf4ff), RP_RGB(0xffb890), wrath), .tilts = true,
                 .never_culled = true);
    draw_clouds(shot, mix_colors(RP_RGB(0x7890b8), RP_RGB(0xa03028), wrath));
    RpRng rng = rp_rng(11);
    for (int i = 0; i < 70 && wrath < 1; i++) {
        RpVec2 place = rp_random_in_rect(&rng, rp_rect(0, 0.42f, RP_TAU, 1));
        float twinkle = 0.3f * rp_sin(canvas->seconds * 1.3f + (float)i);
        rp_billboard(canvas, SPRITE_BALL, in_sky(shot, place.x, place.y, 450), 0.3f,
                     .tint = RP_RGB(0xb0d0ff), .fade = rp_max(0.45f + twinkle, wrath), .shine = 1,
                     .tilts = true);
    }
    /* A flock crosses the moon every half minute. */
    for (int i = 0; i < 7; i++) {
        float number = (float)i;
        float yaw = fmodf(canvas->seconds * 0.07f + 0.9f, 2.2f) - 1.1f - 0.035f * number;
        float pitch = 0.35f + 0.022f * (float)((i + 1) >> 1) * (i % 2 ? 1.0f : -1.0f) + 0.1f * yaw;
        rp_billboard(canvas, SPRITE_BIRD, in_sky(shot, yaw, pitch, 60),
                     0.17f * ease(fabsf(yaw + 0.1f), 1, 0.7f) + 0.001f,
                     .seconds = canvas->seconds + 0.31f * number, .shine = 1, .tilts = true);
    }
}

/* Each square of the wood near the eye has leaves of its own, so they do not follow the player. */
static void draw_leaves(const Shot *shot, float wrath) {
    const float side = 14;
    for (int i = 0; i < 4; i++) {
        float x = floorf(shot->eye.at.x / side - 0.5f) + (float)(i & 1);
        float z = floorf(shot->eye.at.z / side - 0.5f) + (float)(i >> 1);
        RpVec3 middle = {(x + 0.3f) * side, 3.6f, (z + 0.5f) * side};
        uint32_t seed = (uint32_t)rp_round(x * 31 + z);
        rp_particles3(shot->canvas, middle, shot->canvas->seconds + 9, seed, 22, 6, 0.5f,
                      {1.1f, -0.7f, 0.2f}, {side / 2, 1.6f, side / 2}, .size = 0.028f,
                      .sprite = SPRITE_LEAF, .stream = true);
        if (wrath > 0) {
            rp_particles3(shot->canvas, raised(middle, -3), shot->canvas->seconds + 9, seed + 99,
                          rp_round(20 * wrath) + 1, 4, 0.5f, {0.8f, 0.9f, 0},
                          {side / 2, 0.6f, side / 2}, .size = 0.04f,
                          .colors = {FLAME, OCHRE, BLOOD}, .stream = true, .shine = 1);
        }
    }
}

void draw_forest(const Shot *shot, float wrath) {
    Cells cells = cells_around(shot->eye.at, shot->sight);
    RpVec3 ahead = rp_eye_walk(shot->eye, rp_vec2(0, -1));
    for (int row = cells.low_row; row <= cells.high_row; row++) {
        for (int column = cells.low_column; column <= cells.high_column; column++) {
            RpVec3 apart = rp_vec3_sub(tree_in(shot->world, row, column).at, shot->eye.at);
            if (has_tree(shot->world, row, column) && rp_vec3_dot(apart, ahead) > -12) {
                draw_tree(shot, row, column);
            }
        }
    }
    draw_ground(shot, wrath);
    draw_sky(shot, wrath);
    if (!inside(shot->tuning->ground.tavern, shot->eye.at)) {
        draw_leaves(shot, wrath);
    }
    draw_place(shot, PLACE_FOREST);
}
