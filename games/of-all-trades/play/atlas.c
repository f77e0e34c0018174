#include "play/play.h"

enum { CURSOR_SPEED = 3, SNAP_PIXELS = 15, HERE_BLOCKS = 6 };

Chart fiefdom_chart(int fiefdom) {
    return (Chart){
        {WIDTH / 2.0f, 34},
        1,
        rp_cell(fiefdom % FIEFDOMS_ACROSS * FIEFDOM_SIDE, fiefdom / FIEFDOMS_ACROSS * FIEFDOM_SIDE),
        FIEFDOM_SIDE};
}

RpCell fiefdom_middle(int fiefdom) {
    RpCell first = fiefdom_chart(fiefdom).first;
    return rp_cell(first.x + FIEFDOM_SIDE / 2, first.y + FIEFDOM_SIDE / 2);
}

Chart country_chart(void) {
    return (Chart){{90, 10}, 0.08f, {0, 0}, SIDE};
}

RpVec2 chart_point(Chart chart, RpCell block) {
    int x = block.x - chart.first.x;
    int y = block.y - chart.first.y;
    return rp_vec2_advance(chart.top, rp_vec2((float)(x - y), (float)(x + y + 1) / 2), chart.scale);
}

bool chart_block(Chart chart, RpVec2 point, RpCell *block) {
    RpVec2 off = rp_vec2_scale(rp_vec2_sub(point, chart.top), 1 / chart.scale);
    int x = rp_to_int(floorf(off.y + off.x / 2));
    int y = rp_to_int(floorf(off.y - off.x / 2));
    if (x < 0 || y < 0 || x >= chart.side || y >= chart.side) {
        return false;
    }
    *block = rp_cell(chart.first.x + x, chart.first.y + y);
    return true;
}

int site_at_cursor(const Scope *scope) {
    RpCell cursor = scope->world->play.map_cursor;
    Chart chart = fiefdom_chart(fiefdom_of(cursor));
    int best = NOBODY;
    float least = SNAP_PIXELS;
    for (int i = 0; i < scope->land->site_count; i++) {
        RpCell at = scope->land->sites[i].at;
        if (scope->journey->known[i] && fiefdom_of(at) == fiefdom_of(cursor)) {
            float apart = rp_vec2_distance(chart_point(chart, at), chart_point(chart, cursor));
            best = apart < least ? i : best;
            least = rp_min(apart, least);
        }
    }
    return best;
}

bool can_set_out(const Scope *scope) {
    int inside = scope->world->play.inside;
    return has_perk(scope, PERK_TRAVEL) && inside != NOBODY &&
           is_settlement(&scope->land->sites[inside]);
}

bool can_travel_to(const Scope *scope, int site) {
    return site != NOBODY && site != scope->world->play.inside && can_set_out(scope) &&
           is_settlement(&scope->land->sites[site]) &&
           scope->journey->known[site] == KNOWLEDGE_VISITED;
}

bool map_goal(const Scope *scope, RpCell *goal) {
    int site = site_at_cursor(scope);
    *goal = site == NOBODY ? scope->world->play.map_cursor : scope->land->sites[site].at;
    return site == NOBODY ? !is_within(*goal, scope->journey->at, HERE_BLOCKS)
                          : site != scope->world->play.inside;
}

void open_mode(World *world, RpTick *tick, Mode mode) {
    world->play.mode = mode;
    world->play.map_cursor = world->profile.journey.at;
    world->play.first_note = 0;
    rp_play(tick, SOUND_PAGE);
}

static void travel(World *world, RpTick *tick, int site) {
    const Scope *scope = SCOPE(world, tick);
    char text[sizeof world->play.notice] = "";
    world->play.mode = MODE_WALK;
    world->play.arrival_ticks = 30;
    place_hero(world, tick, scope->land->sites[site].landing);
    append_line(text, sizeof text, next_line(world, tick, TOPIC_TRAVELLED),
                &(Blanks){.place = site_name(scope, site)}, "{#fbe072}");
    notify(world, text, SPRITE_SIGN_CARTOGRAPHER);
    rp_play(tick, SOUND_TRAVEL);
    save_journey(world, tick);
}

/* The stick moves the cursor on into the next fiefdom; the pointer picks one from the grid.
 * A click sets off only for where the cursor was already. A mouse has brought it there, but a
 * finger cannot hover, so its first tap names the place. */
void step_map(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    RpCell *cursor = &world->play.map_cursor;
    int shown = fiefdom_of(*cursor);
    int site_before = site_at_cursor(scope);
    RpVec2 before = chart_point(fiefdom_chart(shown), *cursor);
    RpVec2 push = rp_vec2_scale(rp_stick(tick, 0), CURSOR_SPEED);
    bool clicked = rp_pressed(tick, 0, ACTION_CLICK);
    *cursor = block_near(rp_vec2((float)cursor->x + (push.y + push.x) / 2,
                                 (float)cursor->y + (push.y - push.x) / 2));
    bool on_chart = (clicked || world->pointer.moved) &&
                    chart_block(fiefdom_chart(shown), pointer_point(world), cursor);
    if (clicked && !on_chart && chart_block(country_chart(), pointer_point(world), cursor)) {
        *cursor = fiefdom_middle(fiefdom_of(*cursor));
    }
    rp_play(tick, fiefdom_of(*cursor) != shown ? SOUND_PAGE : 0, .volume = 0.5f);
    int site = site_at_cursor(scope);
    bool stayed = site == site_before &&
                  (site != NOBODY || rp_vec2_distance(before, pointer_point(world)) < SNAP_PIXELS);
    bool chooses = (clicked && on_chart && stayed) || rp_pressed(tick, 0, ACTION_TALK);
    RpCell goal;
    if (chooses && can_travel_to(scope, site)) {
        travel(world, tick, site);
    } else if (chooses && map_goal(scope, &goal)) {
        world->play.mode = MODE_WALK;
        trek_to(world, tick, goal);
    } else if (clicked && on_chart) {
        rp_play(tick, SOUND_POINT);
    }
}

void step_journal(World *world, RpTick *tick) {
    Play *play = &world->play;
    int turn = world->pointer.nudge.y + world->pointer.nudge.x +
               is_clicked(world, tick, reach_of(NOTES_DOWN)) -
               is_clicked(world, tick, reach_of(NOTES_UP));
    int first = play->first_note + turn * NOTES_SHOWN;
    if (turn && first >= 0 && first < world->profile.journey.journal.count) {
        play->first_note = first;
        rp_play(tick, SOUND_PAGE, .volume = 0.5f);
    }
}
