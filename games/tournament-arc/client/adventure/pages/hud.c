/* What is shown over the world. */
#include "assets.h"
#include "client/adventure/ambitions.h"
#include "client/adventure/bearings.h"
#include "client/adventure/goal.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/brush.h"

#include <string.h>

enum { PLACE_TICKS = 220, FADE_TICKS = 20, GOAL_WIDTH = 140, GOAL_READING_TICKS = 12 * TICK_RATE };

/* A marker over the goal, and until it is near, an arrow by the player that shows the way. */
static void draw_pointer(const View *view, const Goal *goal) {
    RpCanvas *canvas = view->canvas;
    RpVec2 corner = view_corner(view->adventure);
    RpVec2 own = rp_vec2_sub(view->adventure->journey.walker.at, rp_vec2(corner.x, corner.y + 10));
    RpVec2 at = rp_vec2_sub(goal->at, corner);
    RpVec2 way = rp_vec2_normalize(rp_vec2_sub(tile_middle(view->adventure->journey.waypoint),
                                               view->adventure->journey.walker.at));
    RpVec2 side = {-way.y, way.x};
    float bob = 2 * rp_sin(canvas->seconds * 6);
    bool indoors = view->adventure->journey.walker.area == AREA_HOUSE;
    bool is_near = indoors || (goal->marked && rp_vec2_distance(at, own) < 72);
    if (goal->marked) {
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(at.x, at.y - (indoors ? 16 : 46) + bob),
                  .animation = "goal", .scale = 2);
    }
    for (int pass = 0; pass < 2 && !is_near; pass++) {
        float rim = pass ? 0 : 1.4f;
        RpShapeDesc look = {pass ? ARC_GOLD : ARC_INK};
        RpVec2 neck = rp_vec2_advance(own, way, 38 + bob - rim);
        RpVec2 tail = rp_vec2_advance(neck, way, -8);
        const RpVec2 head[] = {rp_vec2_advance(neck, way, 8 + 3 * rim),
                               rp_vec2_advance(neck, side, 6 + 2 * rim),
                               rp_vec2_advance(neck, side, -6 - 2 * rim)};
        const RpVec2 shaft[] = {
            rp_vec2_advance(neck, side, 2 + rim), rp_vec2_advance(neck, side, -2 - rim),
            rp_vec2_advance(tail, side, -2 - rim), rp_vec2_advance(tail, side, 2 + rim)};
        brush_polygon(canvas, head, RP_LENGTH(head), look);
        brush_polygon(canvas, shaft, RP_LENGTH(shaft), look);
    }
}

static void draw_goal(const View *view) {
    const Adventure *adventure = view->adventure;
    RpCanvas *canvas = view->canvas;
    Goal goal = goal_of(adventure, view->country, view->tuning);
    const char *title = goal.title;
    bool fresh =
        adventure->journey.goal_at && adventure->now < adventure->journey.goal_at + 2 * TICK_RATE;
    /* In the wild, an ambition that has been read folds away to its title. */
    bool folded = goal.ambition >= 0 && adventure->journey.ring != RING_TOWN &&
                  adventure->now > adventure->journey.goal_at + GOAL_READING_TICKS;
    float height = folded ? 15 : rp_text_size(canvas, goal.text, .wrap = GOAL_WIDTH).y + 19;
    if (goal.passage == PASSAGE_CALLED && adventure->dealings.bracket.stage == TOURNAMENT_CALLING) {
        title = rp_format(
            canvas, "%s  %s", title,
            span_text(canvas, adventure->dealings.bracket.at - server_seconds(adventure)));
    }
    if (goal.passage == PASSAGE_DEFEND || goal.passage == PASSAGE_ATTACK_OUTPOST) {
        const Holding *siege = own_siege(adventure);
        int64_t now = server_seconds(adventure);
        title = rp_format(
            canvas, now < siege->opens_at ? "%s in %s" : "%s now! %s left", title,
            span_text(canvas, (now < siege->opens_at ? siege->opens_at : siege->closes_at) - now));
    }
    fresh = fresh || adventure->journey.walker.held_back;
    if (goal.placed) {
        draw_pointer(view, &goal);
    }
    rp_box(canvas, rp_rect(3, 64, 150, height), fresh ? ARC_BLOOD : ARC_INK, .fade = 0.25f);
    rp_box(canvas, rp_rect(3, 64, 2, height), ARC_GOLD);
    rp_text(canvas, title, rp_vec2(10, 68), ARC_GOLD);
    rp_text(canvas, folded ? "" : goal.text, rp_vec2(10, 80), ARC_SILVER, .wrap = GOAL_WIDTH);
    if (goal.ambition >= 0 && view->tuning->ambitions.items[goal.ambition].amount > 1) {
        rp_text(canvas,
                rp_format(canvas, "%d/%d",
                          ambition_progress(adventure, view->tuning, goal.ambition),
                          view->tuning->ambitions.items[goal.ambition].amount),
                rp_vec2(150, 68), ARC_MINT, RP_ALIGN_RIGHT);
    }
}

static void draw_achievement(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Journey *journey = &view->adventure->journey;
    const Ambition *ambition = &view->tuning->ambitions.items[journey->achieved - 1];
    float ticks = (float)journey->achieved_ticks;
    float away = rp_max(1 - rp_min(ticks, ACHIEVED_TICKS - ticks) / 12, 0);
    float top = floorf(3 - 60 * away * away);
    draw_panel(canvas, rp_rect(157, top, 240, 46));
    rp_circle(canvas, rp_vec2(177, top + 23), 13, ARC_BLOOD);
    draw_item_icon(view, ambition->icon, rp_vec2(177, top + 23), 0);
    rp_text(canvas, "Goal achieved", rp_vec2(196, top + 8), ARC_MINT);
    rp_text(canvas, ambition->title, rp_vec2(196, top + 22), ARC_GOLD,
            .font = rp_text_size(canvas, ambition->title, .font = FONT_ARC).x < 196 ? FONT_ARC : 0);
    rp_particles(canvas, rp_vec2(177, 26), .age = (ticks - 10) / TICK_RATE, .count = 30,
                 .seconds = 1.4f, .speed = 130, .drag = 2, .gravity = {0, 90}, .size = 3,
                 .colors = {ARC_CREAM, ARC_GOLD, ARC_CORAL});
}

static void draw_place(const View *view) {
    const Journey *journey = &view->adventure->journey;
    RpCanvas *canvas = view->canvas;
    float age = (float)(view->adventure->now - journey->place_at);
    float fade = rp_clamp(rp_max(1 - age / FADE_TICKS, (age - PLACE_TICKS) / FADE_TICKS), 0, 1);
    /* Without its article, a name usually fits on one line. */
    const char *name = journey->place + (strncmp(journey->place, "The ", 4) == 0 ? 4 : 0);
    float height = rp_text_size(canvas, name, .font = FONT_ARC, .wrap = 236).y;
    if (fade < 1) {
        float note = journey->place_note[0]
                         ? rp_text_size(canvas, journey->place_note, .wrap = 230).y + 5
                         : 0;
        rp_box(canvas, rp_rect(157, 3, 240, height + note + 12), ARC_INK,
               .fade = rp_lerp(0.35f, 1, fade));
        rp_text(canvas, name, rp_vec2(278, 10), ARC_CREAM, RP_ALIGN_CENTER, .wrap = 236,
                .font = FONT_ARC, .outline = ARC_INK, .fade = fade);
        rp_text(canvas, journey->place_note, rp_vec2(278, 15 + height), ARC_WHITE, RP_ALIGN_CENTER,
                .wrap = 230, .outline = ARC_INK, .fade = fade);
    }
}

static void draw_shortcut(const View *view, const Control *control) {
    RpCanvas *canvas = view->canvas;
    int seat = view->adventure->seat;
    bool is_prompt = control->deed.how == ACTION_CONFIRM;
    float key = rp_device(canvas, seat) == RP_DEVICE_TOUCH
                    ? 0
                    : rp_text_size(canvas, rp_prompt(canvas, seat, control->deed.how)).x + 9;
    float width = key + rp_text_size(canvas, control->label).x;
    RpVec2 middle = rp_rect_center(control->rect);
    RpVec2 at = {floorf(middle.x - width / 2), floorf(middle.y - 3.5f)};
    bool beckons = control->deed.how == ACTION_MENU && view->hero->quest >= QUEST_LEARN &&
                   can_learn(view->tuning, view->hero);
    if (is_prompt) {
        draw_panel(canvas, rp_rect(at.x - 9, control->rect.y, width + 18, control->rect.height));
    } else {
        rp_box(canvas, control->rect,
               beckons && view->hero->quest == QUEST_LEARN ? ARC_BLOOD : ARC_INK, .fade = 0.25f);
    }
    draw_key(view, control->deed.how, at);
    rp_text(canvas, control->label, rp_vec2(at.x + key, at.y), is_prompt ? ARC_CREAM : ARC_SILVER);
    if (beckons) {
        rp_sprite(canvas, SPRITE_BADGES,
                  rp_vec2(control->rect.x + 2, control->rect.y + rp_sin(canvas->seconds * 5)),
                  .animation = "star");
    }
}

static void draw_how_to_walk(const View *view) {
    static const char *const ways[] = {
        [RP_DEVICE_KEYBOARD] = "Walk with the arrows or W A S D, or hold the mouse button.",
        [RP_DEVICE_GAMEPAD] = "Walk with the stick or the d-pad.",
        [RP_DEVICE_TOUCH] = "Walk with the stick, or hold a finger on the ground."};
    const Adventure *adventure = view->adventure;
    if (view->hero->quest == QUEST_MEET && adventure->journey.walker.area == AREA_HOUSE) {
        rp_text(view->canvas, ways[rp_device(view->canvas, adventure->seat)], rp_vec2(260, 32),
                ARC_SILVER, RP_ALIGN_CENTER, .wrap = 170, .outline = ARC_INK);
    }
}

void draw_hud(const View *view) {
    const Adventure *adventure = view->adventure;
    RpCanvas *canvas = view->canvas;
    int peace = adventure->journey.peace_until - adventure->now;
    draw_veil(canvas, 1 - (float)(adventure->now - adventure->journey.placed_at) / FADE_TICKS);
    draw_goal(view);
    draw_vitals(view);
    if (adventure->journey.walker.area == AREA_LAND) {
        draw_minimap(view, MINIMAP);
    }
    if (peace > 0) {
        rp_text(canvas, rp_format(canvas, "At peace: %d", peace / TICK_RATE + 1), rp_vec2(439, 67),
                ARC_MINT, RP_ALIGN_CENTER, .outline = ARC_INK);
    }
    draw_companions(view);
    (adventure->journey.achieved ? draw_achievement : draw_place)(view);
    draw_how_to_walk(view);
    draw_recent_chat(view);
    for (int i = 0; i < view->layout->count; i++) {
        if (view->layout->controls[i].label[0]) {
            draw_shortcut(view, &view->layout->controls[i]);
        }
    }
}
