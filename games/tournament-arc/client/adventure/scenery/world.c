/* Everything that stands on the ground, from the back of the picture to the front. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/scenery/scenery.h"

/* Tiles beyond the screen from which a prop can reach onto it. */
enum { MARGIN_LEFT = 8, MARGIN_RIGHT = 3, MARGIN_BELOW = 10, MOST_ACTORS = MOST_FIGURES + 64 };

/* A neighbour, one of the townsfolk, or else the player. */
typedef struct Actor {
    float y;
    const Neighbour *neighbour;
    const Townsman *townsman;
} Actor;

static int by_depth(const void *first, const void *second) {
    float gap = ((const Actor *)first)->y - ((const Actor *)second)->y;
    return (gap > 0) - (gap < 0);
}

static int gather_actors(const View *view, Actor actors[MOST_ACTORS]) {
    const Journey *journey = &view->adventure->journey;
    int count = 0;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        /* A node is walked through, and should not hide whoever stands in it. */
        actors[count++] = (Actor){one->at.y - (one->figure.kind == FIGURE_NODE ? 8 : 0), one};
    }
    for (int i = 0; i < view->tuning->townsfolk.count; i++) {
        const Townsman *one = &view->tuning->townsfolk.items[i];
        if (view->tuning->sites.items[one->site].area == journey->walker.area) {
            actors[count++] = (Actor){townsman_pace(view, one).at.y, .townsman = one};
        }
    }
    actors[count++] = (Actor){journey->walker.at.y};
    rp_sort(actors, count, sizeof *actors, by_depth);
    return count;
}

static void draw_actor(const View *view, const Actor *actor) {
    if (actor->neighbour) {
        draw_neighbour(view, actor->neighbour);
    } else if (actor->townsman) {
        draw_townsman(view, actor->townsman);
    } else {
        draw_own_figure(view);
    }
}

static int frame_of(const View *view, const PropLook *look, int x, int y) {
    Area area = view->adventure->journey.walker.area;
    int frames = rp_max_int(look->frames, 1);
    int below = 0;
    if (look->life != PROP_LIFE_STACKED) {
        int played = look->life == PROP_LIFE_PLAYS ? rp_to_int(view->canvas->seconds * 5) : 0;
        return (int)((tile_hash(x, y) / 64 + (uint32_t)played) % (uint32_t)frames);
    }
    while (below < frames &&
           land_tile(&view->country->land, area, x, y + below + 1).prop == look->prop) {
        below++;
    }
    bool at_edge = land_tile(&view->country->land, area, x, y + below + 1).ground == GROUND_VOID;
    return at_edge ? frames - 1 : rp_min_int(below, frames - 1);
}

/* What stands in front of the player lets them show through. */
static float fade_of(const View *view, RpSprite sprite, RpVec2 foot) {
    RpVec2 own = view->adventure->journey.walker.at;
    if (own.y >= foot.y - 4 || fabsf(own.x - foot.x) > 4 * TILE_SIZE) {
        return 0;
    }
    RpVec2 size = rp_sprite_size(view->canvas, sprite);
    bool hides =
        size.y > 40 && fabsf(own.x - foot.x) < size.x / 2 - 4 && own.y - 4 > foot.y - size.y + 14;
    return hides ? 0.45f : 0;
}

/* Where nobody can walk near, some are left out, which breaks up the rows and saves overdraw. */
static bool is_deep_in_thicket(const View *view, int x, int y) {
    bool deep = true;
    for (int i = 0; i < 9; i++) {
        deep =
            deep && !land_tile(&view->country->land, AREA_LAND, x - 1 + i % 3, y - 1 + i / 3).open;
    }
    return deep;
}

static void draw_prop(const View *view, int x, int y, bool flat) {
    RpCanvas *canvas = view->canvas;
    Tile tile = land_tile(&view->country->land, view->adventure->journey.walker.area, x, y);
    const PropLook *look = &view->tuning->prop_looks.items[tile.prop];
    RpSprite sprite = tile.ring == RING_PEAKS && look->snowy ? look->snowy : look->sprite;
    uint32_t hash = tile_hash(x, y);
    sprite = tile.prop == PROP_PLOT ? SPRITE_OUTPOSTS : sprite;
    if (!sprite || flat != (look->life == PROP_LIFE_FLAT)) {
        return;
    }
    if (look->life == PROP_LIFE_SCATTERED && hash / 4096 % 3 == 0 &&
        is_deep_in_thicket(view, x, y)) {
        return;
    }
    RpVec2 foot = {((float)x + (float)view->tuning->props.items[tile.prop].width / 2) * TILE_SIZE,
                   (float)(y + 1) * TILE_SIZE};
    if (look->life == PROP_LIFE_SCATTERED || flat) {
        foot = rp_vec2(foot.x + (float)(hash % 7) - 3, foot.y - (float)(hash / 8 % 4));
    }
    if (tile.prop == PROP_PLOT) {
        draw_outpost(view, holding_at(&view->adventure->fellows, plot_near(view->tuning, foot)),
                     foot, fade_of(view, sprite, foot));
        return;
    }
    rp_sprite(canvas, sprite, foot, .frame = frame_of(view, look, x, y),
              .fade = fade_of(view, sprite, foot));
    if (look->glow) {
        float flicker = 0.08f * rp_sin(canvas->seconds * 7 + (float)(hash % 16));
        rp_sprite(canvas, SPRITE_LAMPLIGHT, rp_vec2(foot.x, foot.y - (float)look->glow),
                  .additive = true, .fade = 0.25f + flicker);
    }
    if (tile.prop == PROP_FLOWERS && hash % 5 == 0) {
        float turn = canvas->seconds * 0.9f + (float)(hash % 64);
        RpVec2 at = {foot.x + 14 * rp_sin(turn), foot.y - 18 + 6 * rp_sin(turn * 2.3f)};
        rp_sprite(canvas, SPRITE_BUTTERFLY, at, .seconds = canvas->seconds,
                  .tint = hash % 2 ? ARC_CREAM : ARC_FROST);
    }
}

static void draw_row(const View *view, int left, int y, bool flat) {
    for (int x = left - MARGIN_LEFT; x <= left + SCREEN_WIDTH / TILE_SIZE + MARGIN_RIGHT; x++) {
        draw_prop(view, x, y, flat);
    }
}

/* Several trees, though each lets the player show through, would together hide them. */
static bool is_behind_thicket(const View *view) {
    const Walker *walker = &view->adventure->journey.walker;
    RpCell own = tile_of(walker->at);
    int trees = 0;
    for (int i = 0; i < 12; i++) {
        Prop prop =
            land_tile(&view->country->land, walker->area, own.x - 1 + i % 3, own.y + 1 + i / 3)
                .prop;
        trees += view->tuning->prop_looks.items[prop].life == PROP_LIFE_SCATTERED;
    }
    return trees > 1;
}

void draw_world(const View *view) {
    RpCanvas *canvas = view->canvas;
    RpVec2 corner = view_corner(view->adventure);
    RpCamera camera = {corner};
    RpCell first = tile_of(corner);
    int last_row = first.y + SCREEN_HEIGHT / TILE_SIZE + 1;
    Actor actors[MOST_ACTORS];
    int count = gather_actors(view, actors);
    int next = 0;
    rp_background(canvas, ARC_INK);
    rp_view(canvas, &camera);
    draw_ground(view, corner);
    if (view->adventure->journey.walker.area == AREA_HOUSE) {
        draw_home_floor(view);
    }
    for (int y = first.y; y <= last_row + 1; y++) {
        draw_row(view, first.x, y, true);
    }
    for (int y = first.y - 1; y <= last_row + MARGIN_BELOW; y++) {
        for (; next < count && actors[next].y < (float)(y + 1) * TILE_SIZE - 4; next++) {
            draw_actor(view, &actors[next]);
        }
        draw_row(view, first.x, y, false);
    }
    if (is_behind_thicket(view)) {
        draw_own_figure(view);
    }
    if (view->adventure->journey.walker.area == AREA_LAND) {
        draw_weather(view, corner);
    }
    draw_tags(view);
    draw_gains(view);
    rp_view(canvas, NULL);
}
