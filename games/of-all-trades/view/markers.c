/* What is drawn over the land to guide the player: signs, bubbles, the route and the lead. */
#include "view/view.h"

enum { BUBBLE_REACH = 7, COMPASS_X = 66, COMPASS_Y = 46 };

static RpVec2 above(RpVec2 point, float pixels) {
    return rp_vec2(point.x, point.y - pixels);
}

static RpVec2 top_of(const Scope *scope, RpCell block) {
    return feet_of(scope->land, (Stride){block, block});
}

static float bob(const RpCanvas *canvas) {
    return floorf(rp_sin(canvas->seconds * 5) * 1.5f + 0.5f);
}

static void draw_badges(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const Journey *journey = scope->journey;
    int people[MOST_AROUND];
    for (int i = 0, count = people_around(scope->land, journey->at, 20, people); i < count; i++) {
        const Person *person = &scope->land->people[people[i]];
        Stride stride = stride_of(person, vista->clock, vista->fraction);
        RpVec2 head = above(feet_of(scope->land, stride), 26);
        if (shows_sign(scope, people[i])) {
            bool sought = person->trade == journey->trades;
            RpVec2 at = above(head, sought ? 10 + bob(canvas) : 7);
            if (sought) {
                rp_circle(canvas, at, 11, INK);
                rp_circle(canvas, at, 10, YELLOW);
            }
            rp_sprite(canvas, scope->tuning->trades.items[person->trade].sign, at);
        } else if (!was_asked(journey, people[i]) &&
                   is_within(stride.from, journey->at, BUBBLE_REACH)) {
            rp_sprite(canvas, SPRITE_BUBBLE, head);
        }
    }
    const Sector *sector = sector_at(scope->land, journey->at);
    for (int i = 0; i < sector->count; i++) {
        const Site *site = &scope->land->sites[sector->sites[i]];
        if (site->kind >= SITE_CURIOSITY && journey->known[sector->sites[i]] != KNOWLEDGE_VISITED) {
            rp_particles(canvas, above(top_of(scope, site->at), 10), .age = canvas->seconds,
                         .count = 6, .stream = true, .radius = 13, .speed = 6, .seconds = 1.2f,
                         .size = 2, .colors = {WHITE, YELLOW, GOLD});
        }
    }
}

static RpVec2 as_seen(RpVec2 way) {
    return rp_vec2_normalize(rp_vec2(way.x - way.y, (way.x + way.y) / 2));
}

void draw_needle(RpCanvas *canvas, RpVec2 at, RpVec2 way, RpColor color) {
    int frame = (rp_round(rp_vec2_angle(as_seen(way)) / RP_TAU * 16) + 16) % 16;
    rp_sprite(canvas, SPRITE_NEEDLE, at, .frame = frame, .tint = color);
}

/* A needle circles the hero, with the sign of the trade. It points at a place that has been named,
 * and says how far that is; otherwise it points only the way that was told. */
static void draw_lead(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    if (!lead || is_trail_cold(scope) || trades_shown(scope->world) < scope->journey->trades) {
        return;
    }
    RpVec2 way = bearing_vector(latest_for(scope->journey, lead->trade)->bearing);
    bool exact = lead->precision >= PRECISION_PLACE;
    RpCell goal = {0};
    bool far = lead_goal(scope, &goal);
    if (lead->precision == PRECISION_HOUSE) {
        rp_sprite(canvas, SPRITE_POINTER, above(top_of(scope, goal), 48 + bob(canvas)), .scale = 2);
    }
    if (exact && !far && !is_pointed_on(scope)) {
        return;
    }
    if (exact && !far) {
        exact = false;
        way = bearing_vector((float)scope->world->play.pointing.bearing);
    }
    way =
        exact ? rp_vec2((float)(goal.x - vista->middle.x), (float)(goal.y - vista->middle.y)) : way;
    RpVec2 along = as_seen(way);
    RpVec2 at = {vista->hero.x + floorf(along.x * COMPASS_X),
                 vista->hero.y - 10 + floorf(along.y * COMPASS_Y)};
    rp_circle(canvas, at, 11, INK);
    rp_circle(canvas, at, 10, exact ? PARCHMENT : WHITE);
    rp_sprite(canvas, scope->tuning->trades.items[lead->trade].sign, at);
    draw_needle(canvas, rp_vec2_advance(at, along, 18 + bob(canvas)), way, exact ? YELLOW : WHITE);
    if (exact) {
        rp_text(canvas, rp_format(canvas, "%d", distance_between(goal, vista->middle)),
                above(at, along.y > 0.5f ? 20 : -13), YELLOW, RP_ALIGN_CENTER, .outline = INK);
    }
}

static void draw_route(const Scope *scope, RpCanvas *canvas) {
    const Walk *walk = &scope->world->play.walk;
    if (!walk->bound) {
        return;
    }
    for (int i = walk->route_done; i < walk->route_length - 1 && !walk->replan; i++) {
        rp_box(canvas, rp_rect_around(top_of(scope, walk->route[i]), rp_vec2(2, 2)), WHITE,
               .fade = 0.3f);
    }
    rp_sprite(canvas, SPRITE_CURSOR, top_of(scope, walk->goal), .tint = YELLOW);
}

static const char *name_of(const Scope *scope, RpCanvas *canvas, Target target) {
    if (target.kind == TARGET_SITE) {
        return capitalised(canvas, site_name(scope, target.index).text);
    }
    int trade = scope->land->people[target.index].trade;
    const char *name = person_name(scope, target.index);
    return shows_sign(scope, target.index)
               ? rp_format(canvas, "%s the %s", name, scope->tuning->trades.items[trade].name)
               : rp_format(
                     canvas, "%s{#cfcbc4}, %s", name,
                     scope->tuning->traits.items[scope->land->people[target.index].trait].name);
}

static void draw_aim(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    const World *world = scope->world;
    bool mouse = world->pointer.shown && rp_device(canvas, 0) == RP_DEVICE_KEYBOARD;
    Target target = mouse ? target_under(scope, pointer_point(world)) : (Target){0};
    bool hovered = target.kind;
    RpCell block;
    if (mouse && !hovered && block_under(scope, pointer_point(world), &block)) {
        bool open = gate_at(scope->land, block.x, block.y) <= opened_gate(scope);
        rp_sprite(canvas, SPRITE_CURSOR, top_of(scope, block), .tint = open ? WHITE : RED);
    }
    target = hovered ? target : target_beside(scope);
    if (target.kind) {
        const char *name = name_of(scope, canvas, target);
        bool bannered = world->play.fiefdom_ticks || world->play.site_ticks;
        bool keyed = !hovered && !mouse && rp_device(canvas, 0) != RP_DEVICE_TOUCH;
        RpVec2 at = rp_vec2_add(target_on_screen(scope, target), vista->corner);
        rp_text(canvas,
                keyed
                    ? rp_format(canvas, "{#fbe072}%s{} %s", rp_prompt(canvas, 0, ACTION_TALK), name)
                    : name,
                above(at, at.y > vista->hero.y + 4 || bannered ? -6 : 54), .color = WHITE,
                .align = RP_ALIGN_CENTER, .outline = INK, .markup = true);
    }
}

void draw_markers(const Scope *scope, RpCanvas *canvas, const Vista *vista) {
    rp_layer(canvas, LAYER_HERO - 1);
    draw_route(scope, canvas);
    draw_badges(scope, canvas, vista);
    rp_layer(canvas, LAYER_MARKS);
    draw_lead(scope, canvas, vista);
    if (!scope->world->speech.pages.count) {
        draw_aim(scope, canvas, vista);
    }
}
