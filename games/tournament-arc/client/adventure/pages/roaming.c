/* Walking about, with no menu open. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"

#include <string.h>

enum { STRIDE_TICKS = 16, PLACE_REST_TICKS = 2 * TICK_RATE };

static void lay_out_world(const View *view, Layout *layout) {
    const Adventure *adventure = view->adventure;
    const Surroundings *around = &adventure->journey.surroundings;
    Reach reach = reach_of(adventure, view->tuning);
    RpVec2 corner = view_corner(adventure);
    layout->pointer_only = true;
    for (int i = 0; i < around->near.count; i++) {
        const Neighbour *one = &around->near.items[i];
        if (one->figure.kind == FIGURE_PLAYER &&
            rp_vec2_distance(one->at, adventure->journey.walker.at) < INVITE_REACH) {
            RpRect body = {one->at.x - corner.x - 8, one->at.y - corner.y - 24, 16, 26};
            add_control(layout, STYLE_BARE, body, (Deed){VERB_GREET, one->figure.id}, "");
        }
    }
    /* `how` is the action that does the same. */
    Page journal = view->hero->quest == QUEST_LEARN ? PAGE_MOVES : PAGE_BAG;
    add_control(layout, STYLE_BARE, rp_rect(150, 249, 64, 21),
                (Deed){VERB_OPEN, journal, ACTION_MENU}, "Menu");
    add_control(layout, STYLE_BARE, rp_rect(216, 249, 56, 21),
                (Deed){VERB_OPEN, PAGE_MAP, ACTION_MAP}, "Map");
    add_control(layout, STYLE_BARE, rp_rect(274, 249, 56, 21),
                (Deed){VERB_OPEN, PAGE_CHAT, ACTION_CHAT}, "Chat");
    add_control(layout, STYLE_BARE, rp_rect(3, 64, 150, 16), (Deed){VERB_OPEN, PAGE_GOALS}, "");
    if (adventure->journey.walker.area == AREA_LAND) {
        add_control(layout, STYLE_BARE, MINIMAP, (Deed){VERB_OPEN, PAGE_MAP}, "");
    }
    if (reach.deed.verb) {
        reach.deed.how = ACTION_CONFIRM;
        add_control(layout, STYLE_BARE, rp_rect(140, 226, 200, 21), reach.deed, reach.label);
    }
}

static void step_world(Adventure *adventure, RpTick *tick) {
    View view = {adventure, &adventure->self.hero, tick->tuning, tick->derived};
    Layout layout = {0};
    int seat = adventure->seat;
    lay_out_world(&view, &layout);
    adventure->desk.steering = rp_pressed(tick, seat, ACTION_CLICK) ||
                               (adventure->desk.steering && rp_held(tick, seat, ACTION_CLICK));
    for (int i = 0; i < layout.count; i++) {
        Deed deed = layout.controls[i].deed;
        if (deed.how == ACTION_CONFIRM ? confirmed(tick, seat)
                                       : deed.how && rp_pressed(tick, seat, deed.how)) {
            rp_play(tick, SOUND_MENU_CHOOSE, .volume = 0.6f);
            do_deed(adventure, tick, deed);
            return;
        }
    }
}

const PageKind world_page = {false, lay_out_world, draw_hud, step_world};

static RpVec2 wanted_way(const Adventure *adventure, const RpTick *tick) {
    RpVec2 way = rp_stick(tick, adventure->seat);
    if (adventure->desk.page != PAGE_WORLD || adventure->desk.question.options.count ||
        is_ordered(adventure, VERB_VISIT)) {
        return (RpVec2){0};
    }
    if (rp_vec2_length(way) > 0.3f) {
        return way;
    }
    way = rp_vec2_sub(rp_vec2_add(view_corner(adventure), rp_pointer(tick, adventure->seat)),
                      adventure->journey.walker.at);
    return adventure->desk.steering && rp_held(tick, adventure->seat, ACTION_CLICK) &&
                   rp_vec2_length(way) > 6
               ? way
               : (RpVec2){0};
}

/* Walking into a doorway goes through it. */
static void push_doors(Adventure *adventure, RpTick *tick, RpVec2 way) {
    const Tuning *tuning = tick->tuning;
    const Walker *walker = &adventure->journey.walker;
    bool indoors = walker->area == AREA_HOUSE;
    SiteRow door = site_of_kind(tuning, indoors ? SITE_EXIT : SITE_DOOR);
    RpVec2 off = rp_vec2_sub(walker->at, tile_middle(tuning->sites.items[door].at));
    bool pushing = way.y != 0 && heading_of(way) == (indoors ? HEADING_S : HEADING_N);
    if (pushing && fabsf(off.x) < (indoors ? 26 : 12) &&
        (indoors ? off.y > 0 : off.y < -2 && off.y > -8)) {
        do_deed(adventure, tick, (Deed){VERB_APPROACH, door});
    }
}

static void note_place(Adventure *adventure, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Country *country = tick->derived;
    Journey *journey = &adventure->journey;
    Ring ring = land_under(&country->land, journey->walker.area, journey->walker.at).ring;
    const RingRules *rules = &tuning->rings.items[ring];
    const Landmark *landmark =
        landmark_near(tuning, ring == RING_TOWN ? tile_middle(tuning->landmarks.items[0].at)
                                                : journey->walker.at);
    bool indoors = journey->walker.area == AREA_HOUSE;
    const char *title = indoors    ? tuning->sites.items[site_of_kind(tuning, SITE_DOOR)].title
                        : landmark ? landmark->title
                                   : rules->title;
    /* A walk along a border does not flicker between two names and two songs. */
    if (adventure->now < journey->place_at + PLACE_REST_TICKS &&
        journey->placed_at <= journey->place_at && journey->place[0]) {
        return;
    }
    journey->ring_at = ring == journey->ring ? journey->ring_at : adventure->now;
    journey->ring = ring;
    if (strcmp(title, journey->place) != 0) {
        rp_text_set(journey->place, title);
        print_into(journey->place_note, "Monsters of levels %d to %d", rules->lowest,
                   rules->highest);
        if (indoors || landmark) {
            rp_text_set(journey->place_note, indoors ? "" : landmark->note);
        }
        journey->place_at = adventure->now;
        rp_event(tick, "place", .detail = title);
    }
}

void step_journey(Adventure *adventure, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Country *country = tick->derived;
    Journey *journey = &adventure->journey;
    Walker *walker = &journey->walker;
    RpVec2 way = wanted_way(adventure, tick);
    Walk walk;
    if (!journey->placed || adventure->link.stage != LINK_UP) {
        walker->moving = false;
        return;
    }
    surroundings_step(&journey->surroundings);
    walker->weary = action_points(adventure, tuning) <= 0;
    if (walker_step(walker, &country->land, way, &walk)) {
        rp_send(tick, Walk, &walk);
    }
    journey->strides = walker->moving ? journey->strides + 1 : 0;
    if (journey->strides % STRIDE_TICKS == 1) {
        rp_play(tick, SOUND_STEP,
                .pitch = tuning->ground_looks
                             .items[land_under(&country->land, walker->area, walker->at).ground]
                             .step);
    }
    push_doors(adventure, tick, way);
    note_place(adventure, tick);
}
