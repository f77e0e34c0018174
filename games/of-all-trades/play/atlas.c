#include "play/play.h"

enum { CURSOR_SPEED = 3, SNAP_PIXELS = 11 };

Chart fiefdom_chart(int fiefdom) {
    return (Chart){
        {WIDTH / 2.0f, 34},
        1,
        rp_cell(fiefdom % FIEFDOMS_ACROSS * FIEFDOM_SIDE, fiefdom / FIEFDOMS_ACROSS * FIEFDOM_SIDE),
        FIEFDOM_SIDE};
}

Chart country_chart(void) {
    return (Chart){{76, 16}, 0.06f, {0, 0}, SIDE};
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

bool can_walk_to(const Scope *scope, int site) {
    return site != NOBODY && site != scope->world->play.inside;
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

/* The stick moves the cursor on into the next fiefdom; the pointer picks one from the grid. */
void step_map(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    RpCell *cursor = &world->play.map_cursor;
    int shown = fiefdom_of(*cursor);
    RpVec2 push = rp_vec2_scale(rp_stick(tick, 0), CURSOR_SPEED);
    bool clicked = rp_pressed(tick, 0, ACTION_CLICK);
    *cursor = block_near(rp_vec2((float)cursor->x + (push.y + push.x) / 2,
                                 (float)cursor->y + (push.y - push.x) / 2));
    bool on_chart = (clicked || world->pointer.moved) &&
                    chart_block(fiefdom_chart(shown), pointer_point(world), cursor);
    if (clicked && !on_chart) {
        chart_block(country_chart(), pointer_point(world), cursor);
    }
    rp_play(tick, fiefdom_of(*cursor) != shown ? SOUND_PAGE : 0, .volume = 0.5f);
    bool chooses = (clicked && on_chart) || rp_pressed(tick, 0, ACTION_TALK);
    if (chooses && can_travel_to(scope, site_at_cursor(scope))) {
        travel(world, tick, site_at_cursor(scope));
    } else if (chooses && can_walk_to(scope, site_at_cursor(scope))) {
        world->play.mode = MODE_WALK;
        trek_to(world, tick, scope->land->sites[site_at_cursor(scope)].at);
    }
}

void step_journal(World *world, RpTick *tick) {
    Play *play = &world->play;
    int turn = world->pointer.nudge.y + world->pointer.nudge.x +
               is_clicked(world, tick, NOTES_DOWN) - is_clicked(world, tick, NOTES_UP);
    int first = play->first_note + turn * NOTES_SHOWN;
    if (turn && first >= 0 && first < world->profile.journey.journal.count) {
        play->first_note = first;
        rp_play(tick, SOUND_PAGE, .volume = 0.5f);
    }
}
