/* Names, markers and speech over people's heads. */
#include "assets.h"
#include "client/adventure/scenery/scenery.h"

enum {
    NAMED_WITHIN = 96,
    NODE_NAMED_WITHIN = 64,
    BUBBLE_TICKS = 6 * TICK_RATE,
    BUBBLE_WIDTH = 130,
    PERSON_HEIGHT = 28
};

RpColor danger_color(const Hero *hero, int level) {
    static const RpColor colors[] = {ARC_GREY, ARC_STEEL,  ARC_LIME,   ARC_WHITE,
                                     ARC_GOLD, ARC_ORANGE, ARC_SCARLET};
    return colors[rp_clamp_int(level, hero->level - 3, hero->level + 3) - hero->level + 3];
}

static RpVec2 over(RpVec2 feet, int height) {
    return rp_vec2(floorf(feet.x), floorf(feet.y) - (float)height - 9);
}

/* Only the nearest is named, and not while work is going on. */
static void draw_node_tag(const View *view) {
    const Journey *journey = &view->adventure->journey;
    const Neighbour *node = NULL;
    float least = NODE_NAMED_WITHIN;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, journey->walker.at);
        if (one->figure.kind == FIGURE_NODE && far < least) {
            node = one;
            least = far;
        }
    }
    if (node && !view->adventure->toil.node) {
        const Figure *figure = &node->figure;
        rp_text(view->canvas,
                figure->spent ? "Regrowing"
                              : rp_format(view->canvas, "%s  %d", figure->name, figure->level),
                over(node->at, -16),
                figure->spent ? ARC_SILVER : danger_color(view->hero, figure->level),
                RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}

static void draw_neighbour_tag(const View *view, const Neighbour *one) {
    RpCanvas *canvas = view->canvas;
    const Figure *figure = &one->figure;
    bool near = rp_vec2_distance(one->at, view->adventure->journey.walker.at) < NAMED_WITHIN;
    RpVec2 at = over(one->at, view->tuning->gaits.items[figure->kin].height);
    if (figure->kind == FIGURE_PILE) {
        rp_text(canvas, "Loot", over(one->at, 16), ARC_GOLD, RP_ALIGN_CENTER, .outline = ARC_INK);
        return;
    }
    bool is_player = figure->kind == FIGURE_PLAYER;
    const char *name = is_player || near ? figure->name : "Lv";
    const char *level = rp_format(canvas, "%d", figure->level);
    RpColor danger = danger_color(view->hero, figure->level);
    float width = rp_text_size(canvas, name).x + 4;
    float left = at.x - floorf((width + rp_text_size(canvas, level).x) / 2);
    const char *badge = figure->match     ? "swords"
                        : figure->chasing ? "alarm"
                        : figure->wanted  ? "skull"
                                          : NULL;
    rp_text(canvas, name, rp_vec2(left, at.y),
            !is_player                                            ? danger
            : figure->wanted                                      ? ARC_SCARLET
            : is_companion(&view->adventure->fellows, figure->id) ? ARC_MINT
                                                                  : ARC_SKY,
            .outline = ARC_INK);
    rp_text(canvas, level, rp_vec2(left + width + 1, at.y), danger, .outline = ARC_INK);
    if (figure->guild[0]) {
        at.y -= 10;
        rp_text(canvas, rp_format(canvas, "<%s>", figure->guild), at, guild_color(figure->guild),
                RP_ALIGN_CENTER, .outline = ARC_INK);
    }
    if (badge) {
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(at.x, at.y - 8 + rp_sin(canvas->seconds * 8)),
                  .animation = badge);
    }
}

static void draw_bubble(RpCanvas *canvas, const char *text, RpVec2 tip) {
    RpVec2 size = rp_text_size(canvas, text, .wrap = BUBBLE_WIDTH);
    RpRect rect = {tip.x - floorf(size.x / 2) - 4, tip.y - size.y - 11, size.x + 8, size.y + 7};
    rp_box(canvas, rp_rect(rect.x - 1, rect.y, rect.width + 2, rect.height), ARC_INK);
    rp_box(canvas, rp_rect(rect.x, rect.y - 1, rect.width, rect.height + 2), ARC_INK);
    rp_box(canvas, rect, ARC_WHITE);
    for (int i = 0; i < 3; i++) {
        rp_box(canvas, rp_rect(tip.x - 2 + (float)i, tip.y - 4 + (float)i, 5 - 2 * (float)i, 1),
               ARC_WHITE);
    }
    rp_text(canvas, text, rp_vec2(rect.x + 4, rect.y + 3), ARC_INK, .wrap = BUBBLE_WIDTH);
}

static void draw_speech(const View *view, int32_t figure, RpVec2 tip) {
    const Adventure *adventure = view->adventure;
    for (int i = adventure->remarks.count - 1; i >= 0; i--) {
        const Remark *remark = &adventure->remarks.items[i];
        if (remark->heard.channel == CHANNEL_NEAR && remark->heard.figure == figure &&
            adventure->now < remark->at + BUBBLE_TICKS) {
            draw_bubble(view->canvas, remark->heard.text, tip);
            return;
        }
    }
}

/* Close by, a name. Further off, a trade, below the feet so that it hides no shop's sign. */
static void draw_townsman_tag(const View *view, const Townsman *townsman) {
    const Site *site = &view->tuning->sites.items[townsman->site];
    RpVec2 feet = townsman_pace(view, townsman).at;
    bool near = rp_vec2_distance(feet, view->adventure->journey.walker.at) < REACH;
    if (near || site->kind != SITE_FOLK || townsman->teaches) {
        rp_text(view->canvas, near || site->kind == SITE_TEACHER ? site->title : site->role,
                near ? over(feet, PERSON_HEIGHT - 4) : over(feet, -15), ARC_CREAM, RP_ALIGN_CENTER,
                .outline = ARC_INK);
    }
}

void draw_tags(const View *view) {
    const Journey *journey = &view->adventure->journey;
    if (journey->walker.area == AREA_LAND) {
        draw_plot_tags(view);
        draw_node_tag(view);
    }
    for (int i = 0; i < view->tuning->townsfolk.count && journey->walker.area == AREA_LAND; i++) {
        draw_townsman_tag(view, &view->tuning->townsfolk.items[i]);
    }
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        if (one->figure.kind != FIGURE_NODE) {
            draw_neighbour_tag(view, one);
        } else if (!one->figure.spent) {
            draw_twinkle(view, one);
        }
    }
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        draw_speech(view, one->figure.id,
                    over(one->at, PERSON_HEIGHT + (one->figure.guild[0] ? 12 : 2)));
    }
    draw_speech(view, view->adventure->self.figure, over(journey->walker.at, PERSON_HEIGHT - 8));
}
