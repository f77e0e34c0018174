/* What can be gathered, and the hero at work on it. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/brush.h"

enum { CHIP_TICKS = 18, CHIPS = 7 };

/* Ticks since the last blow landed, or -1 before the first. */
static int since_strike(const Adventure *adventure) {
    int age = adventure->now - adventure->toil.swung_at - STRIKE_TICKS;
    return age < 0 ? -1 : age % SWING_TICKS;
}

void draw_node(const View *view, const Neighbour *node) {
    RpCanvas *canvas = view->canvas;
    const Figure *figure = &node->figure;
    const CraftLook *look = node_craft(view->tuning, figure);
    const char *name = view->tuning->items.items[figure->item].name;
    int struck = view->adventure->toil.node == figure->id ? since_strike(view->adventure) : -1;
    bool shakes = struck >= 0 && struck < 8;
    float seconds = canvas->seconds + (float)(figure->id % 16) * 0.37f;
    RpVec2 at = {floorf(node->at.x) + (shakes ? (float)(struck / 2 % 2 * 2 - 1) : 0),
                 floorf(node->at.y)};
    float flash = shakes && struck < 3 ? 0.5f : 0;
    if (!figure->spent) {
        brush_ellipse(canvas, at, rp_vec2(15, 6),
                      (RpShapeDesc){ARC_CREAM, .fade = 0.72f + 0.1f * rp_sin(seconds * 3)});
    }
    if (look->craft != CRAFT_HERBALISM) {
        rp_sprite(canvas, SPRITE_NODES, at, .animation = name, .frame = figure->spent,
                  .flash = flash);
    } else {
        rp_sprite(canvas, SPRITE_HERB_BED, at, .frame = figure->spent);
    }
    if (figure->spent) {
        return;
    }
    if (look->craft == CRAFT_HERBALISM) {
        rp_sprite(canvas, SPRITE_WARES,
                  rp_vec2(at.x, at.y - 9 + (float)(rp_sin(seconds * 2.5f) > 0)), .animation = name,
                  .flash = flash);
    }
    for (int i = 0; i < CHIPS && struck >= 0 && struck < CHIP_TICKS; i++) {
        float age = (float)struck;
        RpVec2 chip = {at.x + (brush_noise(i, 1) - 0.5f) * 2.4f * age,
                       at.y - 9 - (1 + brush_noise(i, 2) * 1.4f) * age + 0.11f * age * age};
        rp_box(canvas, rp_rect(floorf(chip.x), floorf(chip.y), 2, 2), look->chips);
    }
}

void draw_twinkle(const View *view, const Neighbour *node) {
    int32_t id = node->figure.id;
    float seconds = view->canvas->seconds + (float)(id % 16) * 0.37f;
    float height = node_craft(view->tuning, &node->figure)->craft == CRAFT_WOODCUTTING ? 34 : 12;
    int turn = rp_to_int(seconds / 0.8f);
    RpVec2 at = {floorf(node->at.x - 9 + 18 * brush_noise(turn, id)),
                 floorf(node->at.y - 6 - height * brush_noise(id, turn))};
    rp_sprite(view->canvas, SPRITE_BADGES, at, .animation = "twinkle", .seconds = seconds);
}

/* It is drawn back slowly, and comes down in a few ticks. */
void draw_tool(const View *view, const Figure *node, Pace pace) {
    int age = (view->adventure->now - view->adventure->toil.swung_at) % SWING_TICKS;
    float side = pace.heading == HEADING_W ? -1 : 1;
    float angle = age < STRIKE_TICKS - 4 ? -0.9f * (float)age / (STRIKE_TICKS - 4)
                  : age < STRIKE_TICKS + 8
                      ? rp_lerp(-0.9f, 1.5f, rp_min((float)(age - STRIKE_TICKS + 4) / 4, 1))
                      : 1.5f * (float)(SWING_TICKS - age) / (SWING_TICKS - STRIKE_TICKS - 8);
    rp_sprite(view->canvas, SPRITE_WALK_TOOLS,
              rp_vec2(floorf(pace.at.x) + 4 * side, floorf(pace.at.y) - 9),
              .animation = node_craft(view->tuning, node)->tool, .flip_x = side < 0,
              .angle = angle * side);
}

void draw_gains(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Adventure *adventure = view->adventure;
    for (int i = 0; i < adventure->toil.gains.count; i++) {
        const Gain *gain = &adventure->toil.gains.items[i];
        const Gained *gained = &gain->gained;
        if (i + 1 < adventure->toil.gains.count && gain[1].at < gain->at + GAIN_TICKS / 2) {
            continue; /* the next would lie over it */
        }
        float age = (float)(adventure->now - gain->at);
        float fade = rp_clamp((age - GAIN_TICKS + 25) / 25, 0, 1);
        RpVec2 at = {floorf(adventure->journey.walker.at.x),
                     floorf(adventure->journey.walker.at.y - 36 - rp_min(age, 10) - age / 6)};
        const char *xp = gained->companion[0]
                             ? rp_format(canvas, "+%d XP with %s", gained->xp, gained->companion)
                             : rp_format(canvas, "+%d XP", gained->xp);
        if (gained->count) {
            rp_sprite(canvas, SPRITE_WARES, rp_vec2(at.x - 7, at.y - 9),
                      .animation = view->tuning->items.items[gained->kind].name, .fade = fade);
            rp_text(canvas, rp_format(canvas, "+%d", gained->count), rp_vec2(at.x + 3, at.y - 12),
                    ARC_WHITE, .outline = ARC_INK, .fade = fade);
        }
        rp_text(canvas, gained->xp ? xp : "", at, ARC_MINT, RP_ALIGN_CENTER, .outline = ARC_INK,
                .fade = fade);
    }
}
