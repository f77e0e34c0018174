/* People and monsters. A body's frames come in rows of POSES: two standing and four walking, facing
 * south, east and north. A class has those three rows for each grade of body gear. Townsfolk
 * who never stroll have only the standing poses. */
#include "assets.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/brush.h"

enum { POSES = 6, STANDING_POSES = 2, FACINGS = 3, NOTICE_PIXELS = 44 };
typedef enum Facing { FACING_SOUTH, FACING_EAST, FACING_NORTH } Facing;

static Facing facing_of(Heading heading) {
    return heading == HEADING_S ? FACING_SOUTH : heading == HEADING_N ? FACING_NORTH : FACING_EAST;
}

static bool faces_west(Heading heading) {
    return heading > HEADING_S && heading < HEADING_N;
}

static int pose_of(const View *view, Pace pace) {
    float seconds = view->canvas->seconds + (float)((uint32_t)pace.seed % 16) * 0.37f;
    return pace.moving ? 2 + rp_to_int(seconds * 7.5f) % 4 : rp_to_int(seconds * 1.6f) % 2;
}

static void draw_body(const View *view, RpSprite sprite, int grade, Pace pace) {
    rp_sprite(view->canvas, sprite, pace.at,
              .frame =
                  (grade * FACINGS + (int)facing_of(pace.heading)) * POSES + pose_of(view, pace),
              .flip_x = faces_west(pace.heading));
}

static void draw_hands(const View *view, const Gait *gait, Outfit outfit, Pace pace,
                       bool in_front) {
    Facing facing = facing_of(pace.heading);
    bool west = faces_west(pace.heading);
    float side = facing == FACING_SOUTH ? -7 : facing == FACING_NORTH ? 7 : west ? -6 : 6;
    RpVec2 hand = {pace.at.x + side, pace.at.y - 6};
    RpVec2 off_hand = {pace.at.x - side * (facing == FACING_EAST ? 0.3f : 1), pace.at.y - 6};
    int grade = rp_clamp_int(outfit.weapon_grade, 1, 3) - 1;
    if (in_front == (facing == FACING_NORTH)) {
        return;
    }
    if (outfit.weapon) {
        rp_sprite(view->canvas, outfit.weapon == WEAPON_BOW ? SPRITE_WALK_BOW : gait->weapon, hand,
                  .frame = grade, .flip_x = side < 0);
    }
    if (outfit.off_hand) {
        rp_sprite(view->canvas,
                  outfit.off_hand == OFF_HAND_SHIELD ? SPRITE_WALK_SHIELD : gait->weapon, off_hand,
                  .flip_x = side > 0);
    }
}

static void draw_load(const View *view, Pace pace, bool in_front) {
    Facing facing = facing_of(pace.heading);
    float behind = facing != FACING_EAST ? 0 : faces_west(pace.heading) ? 8 : -8;
    if (pace.laden && in_front == (facing == FACING_NORTH)) {
        rp_sprite(view->canvas, SPRITE_WALK_LOAD,
                  rp_vec2(pace.at.x + behind, pace.at.y - (facing == FACING_SOUTH ? 10 : 6)));
    }
}

void draw_walker(const View *view, Kin kin, Outfit outfit, Pace pace) {
    const Gait *gait = &view->tuning->gaits.items[kin];
    pace.at = rp_vec2(floorf(pace.at.x), floorf(pace.at.y));
    if (kin >= CLASS_COUNT) {
        draw_body(view, gait->body, 0, pace);
        return;
    }
    /* The odd poses stand a pixel lower. */
    Pace upper = pace;
    upper.at.y += (float)(pose_of(view, pace) % 2);
    draw_load(view, upper, false);
    draw_hands(view, gait, outfit, upper, false);
    draw_body(view, gait->body, rp_clamp_int(outfit.body_grade, 1, 3) - 1, pace);
    if (outfit.head_grade > 0) {
        rp_sprite(view->canvas, gait->hat, upper.at,
                  .frame = (rp_min_int(outfit.head_grade, 3) - 1) * FACINGS +
                           (int)facing_of(pace.heading),
                  .flip_x = faces_west(pace.heading));
    }
    draw_hands(view, gait, outfit, upper, true);
    draw_load(view, upper, true);
}

void draw_neighbour(const View *view, const Neighbour *neighbour) {
    const Figure *figure = &neighbour->figure;
    if (figure->kind == FIGURE_PILE) {
        rp_sprite(view->canvas, SPRITE_PILE, neighbour->at, .seconds = view->canvas->seconds);
    } else if (figure->kind == FIGURE_NODE) {
        draw_node(view, neighbour);
    } else {
        draw_walker(view, figure->kin, figure->outfit,
                    (Pace){neighbour->at, neighbour->heading, neighbour->moving || figure->match,
                           figure->id, figure->hauling});
    }
}

void draw_own_figure(const View *view) {
    const Journey *journey = &view->adventure->journey;
    const Walker *walker = &journey->walker;
    if (view->adventure->now < journey->peace_until) {
        brush_ellipse(view->canvas, rp_vec2(floorf(walker->at.x), floorf(walker->at.y)),
                      rp_vec2(12, 5), (RpShapeDesc){ARC_MINT, .thickness = 1});
    }
    const Neighbour *node = surroundings_find(&journey->surroundings, view->adventure->toil.node);
    Outfit outfit = hero_outfit(view->tuning, view->hero);
    Pace pace = {walker->at, walker->heading, walker->moving,
                 .laden = hero_is_hauling(view->tuning, view->hero)};
    outfit.weapon = node ? WEAPON_NONE : outfit.weapon;
    draw_walker(view, view->hero->class, outfit, pace);
    if (node) {
        draw_tool(view, &node->figure, pace);
    }
}

const Townsman *townsman_at(const Tuning *tuning, SiteRow site) {
    int row = 0;
    while (row < tuning->townsfolk.count - 1 && tuning->townsfolk.items[row].site != site) {
        row++;
    }
    return &tuning->townsfolk.items[row];
}

/* They pace to and fro, and turn to a player who comes near. */
Pace townsman_pace(const View *view, const Townsman *townsman) {
    float swing = 2.2f * rp_sin(view->canvas->seconds * 0.7f + (float)townsman->site);
    Pace pace = {tile_middle(view->tuning->sites.items[townsman->site].at), HEADING_S,
                 townsman->stroll && fabsf(swing) < 1, townsman->site};
    pace.at.x += floorf((float)townsman->stroll * rp_clamp(swing, -1, 1));
    RpVec2 way = rp_vec2_sub(view->adventure->journey.walker.at, pace.at);
    if (pace.moving) {
        pace.heading = rp_cos(view->canvas->seconds * 0.7f + (float)townsman->site) > 0 ? HEADING_E
                                                                                        : HEADING_W;
    } else if (rp_vec2_length(way) < NOTICE_PIXELS) {
        pace.heading = fabsf(way.x) > fabsf(way.y) ? (way.x < 0 ? HEADING_W : HEADING_E)
                       : way.y < 0                 ? HEADING_N
                                                   : HEADING_S;
    }
    return pace;
}

void draw_townsman(const View *view, const Townsman *townsman) {
    Pace pace = townsman_pace(view, townsman);
    int poses = townsman->stroll ? POSES : STANDING_POSES;
    rp_sprite(view->canvas, townsman->sprite, pace.at,
              .frame = (int)facing_of(pace.heading) * poses + pose_of(view, pace),
              .flip_x = faces_west(pace.heading));
}

void draw_townsman_face(const View *view, SiteRow site, RpRect rect) {
    rp_box(view->canvas, rect, ARC_HAZE);
    rp_clip(view->canvas, rect);
    rp_sprite(view->canvas, townsman_at(view->tuning, site)->sprite,
              rp_vec2(rect.x + rect.width / 2, rect.y + rect.height + 12),
              .frame = pose_of(view, (Pace){.seed = site}), .scale = 2);
    rp_clip(view->canvas, (RpRect){0});
    rp_box(view->canvas, rect, ARC_BRASS, .thickness = 1);
}
