/* Math, random numbers, described values, entities, tweens, maps, routes and bodies. */
#include "world.h"

static int ascending(const void *a, const void *b) {
    return *(const int32_t *)a / 2 - *(const int32_t *)b / 2;
}

static void use_numbers(World *world) {
    RpRng *rng = &world->rng;
    float x = rp_random_between(rng, -3, 3);
    float share = rp_random(rng);
    int whole = rp_random_int(rng, -5, 5);
    NOTE(rp_random_bits(rng));
    NOTE(rp_random_chance(rng, share));
    NOTE(RP_PI, RP_TAU, RP_DEGREE, rp_sin(x), rp_cos(x), rp_atan2(x, share), rp_exp(x),
         rp_log(share + 1), rp_pow(share + 1, x), rp_min(x, share), rp_max(x, share),
         rp_clamp(x, -1, 2), rp_min_int(whole, 1), rp_max_int(whole, 1), rp_clamp_int(whole, -1, 2),
         rp_to_int(x * 1e9f), rp_round(x), rp_lerp(x, 5, share), rp_approach(x, 1, share));
    int32_t order[] = {0, 1, 2, 3};
    rp_random_shuffle(rng, order, RP_LENGTH(order), sizeof order[0]);
    rp_sort(order, RP_LENGTH(order), sizeof order[0], ascending);
    NOTE(order[0], order[1], order[2], order[3]);
}

static void use_vectors(World *world) {
    RpRect rect = rp_rect_grow(rp_rect_around(rp_vec2(1, 2), rp_vec2(4, 6)), 1, -1);
    RpVec2 a = rp_random_vec2(&world->rng, 1, 6);
    RpVec2 b = rp_random_in_rect(&world->rng, rect);
    RpVec2 flat[] = {rp_vec2_add(a, b),        rp_vec2_sub(a, b),        rp_vec2_scale(a, 3),
                     rp_vec2_advance(a, b, 2), rp_vec2_lerp(a, b, 0.3f), rp_vec2_normalize(a),
                     rp_vec2_rotate(a, b.x),   rp_vec2_polar(a.x, a.y),  rp_rect_center(rect),
                     rp_rect_clamp(rect, a)};
    for (int i = 0; i < RP_LENGTH(flat); i++) {
        KEEP(RpVec2, flat[i]);
    }
    NOTE(rp_vec2_dot(a, b), rp_vec2_length(a), rp_vec2_distance(a, b), rp_vec2_angle(a),
         rp_overlap_point_rect(a, rect), rp_overlap_rects(rp_rect(a.x, a.y, 1, 1), rect),
         rp_overlap_circles(a, 1, b, 2), rp_overlap_circle_rect(a, 1, rect));
    RpVec3 c = rp_vec3(a.x, a.y, b.x);
    RpVec3 d = rp_eye_forward(world->eye);
    RpVec3 deep[] = {rp_vec3_add(c, d),         rp_vec3_sub(c, d),        rp_vec3_scale(c, 3),
                     rp_vec3_advance(c, d, 2),  rp_vec3_lerp(c, d, 0.3f), rp_vec3_normalize(c),
                     rp_eye_walk(world->eye, a)};
    for (int i = 0; i < RP_LENGTH(deep); i++) {
        KEEP(RpVec3, deep[i]);
    }
    NOTE(rp_vec3_dot(c, d), rp_vec3_length(c), rp_vec3_distance(c, d));
    KEEP(RpVec2, rp_eye_toward(world->eye, c));
}

static void use_values(World *world, RpTick *tick) {
    Sample *sample = &world->sample;
    int32_t *added = rp_list_add(&sample->list);
    if (added) {
        *added = tick->number;
    } else {
        rp_list_remove(&sample->list, 1);
    }
    rp_text_set(sample->name, "crème brûlée");
    char snapshot[sizeof(Sample)];
    Sample copy = {0};
    size_t saved = rp_snapshot_save(RP_TYPE(Sample), sample, snapshot);
    NOTE(rp_snapshot_restore(RP_TYPE(Sample), &copy, snapshot) == saved, RP_COUNT(Mood));
    KEEP(Sample, copy);
    const RpType *type = RP_TYPE(Sample);
    for (const RpField *field = type->fields; field < type->fields + type->count; field++) {
        const RpType *of = field->type;
        NOTE(rp_text_length(field->name), field->offset, rp_text_length(of->name), of->kind,
             of->traits, of->size, of->capacity, of->items_offset, !of->element, !of->keys,
             !of->names, !of->source);
    }
}

static void use_entities(World *world, RpTick *tick) {
    Things *things = &world->things;
    if (tick->number == 300) {
        rp_destroy_all(things);
    }
    if (tick->number % 10 == 0) {
        world->newest = rp_spawn(things, (position, {1, 2}));
        NOTE(rp_add(things, world->newest, size, 1));
        rp_tween(tick, rp_get(things, world->newest, size), .to = 9, .seconds = 1);
    }
    RP_EACH (things, entity, position, size) {
        position->x += *size;
        NOTE(entity.slot, entity.generation, position->x, rp_entity_equal(entity, world->newest));
        if (*size > 8 && entity.generation % 8) {
            rp_destroy(things, entity);
        } else if (*size > 8) {
            rp_remove(things, entity, size);
        }
    }
    NOTE(rp_entity_count(things), rp_alive(things, world->newest), rp_alive(things, RP_NO_ENTITY));
}

static void use_tweens(World *world, RpTick *tick) {
    static const RpCurve curves[] = {RP_CURVE_LINEAR, RP_CURVE_SMOOTH, RP_CURVE_EXPONENTIAL,
                                     RP_CURVE_BACK,   RP_CURVE_BOUNCE, RP_CURVE_OWN(0)};
    for (int i = 0; i < RP_LENGTH(curves); i++) {
        float *number = &world->eased[i];
        if (tick->number % 97 == 0) {
            rp_tween_stop(tick, number);
        } else if (!rp_tweening(tick, number)) {
            rp_tween(tick, number, .to = tick->number, .seconds = 0.5f, .delay = 0.1f,
                     .curve = curves[i], .strength = (float)(tick->number % 3),
                     .mirrored = tick->number % 2);
        }
        NOTE(*number, rp_curve(curves[i % RP_COUNT(RpCurve)], 0.3f, 2));
    }
}

static void use_map(World *world, RpTick *tick) {
    for (RpMapObject sign = {0}; rp_map_next(tick, MAP_YARD, "sign", &sign);) {
        NOTE(rp_text_length(sign.type), sign.rect.x, rp_map_number(tick, &sign, "worth", 0),
             rp_text_length(rp_map_text(tick, &sign, "text", "")));
    }
    RpPlatform lift = {
        .rect = {20, 56 - (float)(tick->number % 30), 20, 4}, .moved = {0, -1}, .one_way = true};
    RpMove move = rp_move(tick, world->box, rp_vec2_scale(rp_stick(tick, 1), 400), .map = MAP_YARD,
                          .platforms = &lift, .platform_count = 1, .drop = rp_held(tick, 1, DOWN),
                          .top_down = tick->number / 50 % 2);
    world->box = move.box;
    NOTE(move.box.x, move.box.y, move.velocity.x, move.floor, move.ceiling, move.wall,
         move.platform, move.crushed);
    RpVec2 middle = rp_rect_center(move.box);
    RpVec2 far = rp_vec2_add(middle, rp_vec2_polar((float)tick->number, 50));
    RpRay ray = rp_ray(tick, middle, far, .map = MAP_YARD, .platforms = &lift, .platform_count = 1);
    NOTE(ray.hit, ray.at.x, ray.normal.y, ray.share, ray.platform);
    RpTile tile = rp_map_tile(tick, MAP_YARD, far);
    NOTE(tile.shape, rp_text_length(tile.tag), tile.rect.x);
    RpRect blade;
    NOTE(rp_sprite_box(tick, &blade, SPRITE_SWORD, "blade", .at = middle, .animation = "cut",
                       .seconds = (float)tick->number * tick->seconds, .frame = 1, .flip_x = true,
                       .flip_y = true, .scale = 2));
    KEEP(RpRect, blade);
    rp_camera_follow(tick, &world->camera, middle, .lag_seconds = 0.2f, .slack = {2, 2},
                     .bounds = rp_map_bounds(tick, MAP_YARD), .viewport = {64, 48});
    if (move.wall) {
        rp_camera_shake(tick, &world->camera, 2, 0.2f);
    }
    KEEP(RpCamera, world->camera);
}

RpBlocks blocks_of(const Hills *hills) {
    return (RpBlocks){.width = SIDE,
                      .height = SIDE,
                      .levels = hills->levels,
                      .highest = 4,
                      .tile = {8, 4},
                      .rise = 2};
}

static int cost_of(const void *blocks, int x, int y) {
    return rp_blocks_level(blocks, x, y);
}

static void use_hills(World *world, RpTick *tick) {
    RpBlocks blocks = blocks_of(tick->derived);
    RpCell goal = {0};
    RpCell steps[2] = {0};
    RpVec2 point = rp_blocks_project(&blocks, rp_vec2((float)(tick->number % SIDE), 5), 1);
    NOTE(rp_blocks_pick(&blocks, point, &goal));
    RpRoute route = rp_route(&(RpRouteDesc){.from = rp_cell(1, 1),
                                            .to = goal,
                                            .low = {0, 0},
                                            .high = {SIDE - 1, SIDE - 1},
                                            .cost = cost_of,
                                            .context = &blocks,
                                            .diagonals = true,
                                            .usual_cost = 2,
                                            .steps = steps,
                                            .capacity = RP_LENGTH(steps),
                                            .scratch = tick->scratch,
                                            .scratch_size = RP_ROUTE_SCRATCH(SIDE * SIDE)});
    NOTE(route.reached, rp_cell_equal(route.end, goal), route.length, route.searched > 0,
         !route.error, steps[1].x);
    for (RpStack stack = {0}; rp_blocks_next(&blocks, rp_rect(point.x, point.y, 2, 2), &stack);) {
        NOTE(stack.cell.x, stack.top.y, stack.level, stack.exposed);
    }
}

static void use_space(World *world, RpTick *tick) {
    const RpBox3 solids[] = {{.low = {-9, -1, -9}, .high = {9, 0, 9}},
                             rp_box3_on(rp_vec3(2, 0, 4), 1, 3)};
    world->eye = rp_eye_turned(world->eye, rp_look(tick, 0));
    NOTE(rp_gesture_step(tick, &world->gesture, rp_look(tick, 0)));
    NOTE(rp_body_step(tick, &world->body, solids, .count = 2, .size = 0.5f, .gravity = 5,
                      .bounce = 0.7f, .friction = 0.1f));
    RpBox3 box = rp_box3_on(world->body.at, 1.2f, 1);
    RpVec3 motion = rp_vec3_scale(rp_eye_forward(world->eye), 3);
    RpHit3 hit = rp_sweep3(box, motion, solids, 2);
    NOTE(hit.solid, hit.share, hit.normal.y, rp_overlap_boxes3(box, solids[1]));
    KEEP(RpVec3, rp_slide3(box, motion, solids, 2));
}

void use_parts(World *world, RpTick *tick) {
    use_numbers(world);
    use_vectors(world);
    use_values(world, tick);
    use_entities(world, tick);
    use_tweens(world, tick);
    use_map(world, tick);
    use_hills(world, tick);
    use_space(world, tick);
}
