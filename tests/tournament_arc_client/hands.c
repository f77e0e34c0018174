/* What a person at the table does, by input alone. */
#include "tournament_arc_client/table.h"

static const RpVec2 ways[] = {[ACTION_LEFT] = {-1, 0},
                              [ACTION_RIGHT] = {1, 0},
                              [ACTION_UP] = {0, -1},
                              [ACTION_DOWN] = {0, 1}};

void press(Client *client, int action) {
    client->input.held = 1u << action;
    pass_ticks(client->table, 1);
    client->input.held = 0;
    pass_ticks(client->table, 2);
}

void type(Client *client, const char *text) {
    for (; *text; text += strlen(format("%.8s", text))) {
        rp_text_set(client->input.text, format("%.8s", text));
        pass_ticks(client->table, 1);
    }
}

static const Layout *layout_of(const Client *client) {
    View view = {client->adventure, client->hero, client->table->tuning,
                 client->simulation->derived};
    Layout *layout = scratch(sizeof *layout);
    lay_out_foremost(&view, layout);
    return layout;
}

static int find(const Layout *layout, Deed wanted) {
    for (int i = 0; i < layout->count; i++) {
        const Deed *deed = &layout->controls[i].deed;
        if (deed->verb == wanted.verb && (wanted.what == ANY || deed->what == wanted.what) &&
            (wanted.how == ANY || deed->how == wanted.how)) {
            return i;
        }
    }
    return NO_FOCUS;
}

bool offers(const Client *client, Verb verb, int32_t what) {
    return find(layout_of(client), (Deed){verb, what, ANY}) != NO_FOCUS;
}

static int32_t *focus_of(Adventure *adventure) {
    return adventure->desk.question.options.count ? &adventure->desk.question.focus
                                                  : &adventure->desk.focus;
}

static int focus_now(const Client *client) {
    return focus_in(layout_of(client), *focus_of((Adventure *)client->adventure));
}

/* The first direction on a shortest way to each control, or -1 if there is no way. */
static void find_ways(const Layout *layout, int from, int first[MOST_CONTROLS]) {
    int queue[MOST_CONTROLS] = {from};
    for (int i = 0; i < MOST_CONTROLS; i++) {
        first[i] = i == from ? ACTION_CONFIRM : -1;
    }
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int way = 0; way < RP_LENGTH(ways); way++) {
            int next = control_toward(layout, queue[head], ways[way]);
            if (first[next] < 0) {
                first[next] = head ? first[queue[head]] : way;
                queue[tail++] = next;
            }
        }
    }
}

static int must_find(const Client *client, Deed deed) {
    int target = find(layout_of(client), deed);
    expect(target != NO_FOCUS, "page %d offers no verb %d of %d and %d",
           client->adventure->desk.page, deed.verb, deed.what, deed.how);
    return target;
}

static void pick_control(Client *client, int target) {
    int first[MOST_CONTROLS];
    for (int action = -1, presses = 0; action != ACTION_CONFIRM; presses++) {
        find_ways(layout_of(client), focus_now(client), first);
        action = first[target];
        expect(action >= 0 && presses < MOST_CONTROLS, "the directions do not lead to control %d",
               target);
        press(client, action);
    }
}

void pick(Client *client, Verb verb, int32_t what) {
    pick_control(client, must_find(client, (Deed){verb, what, ANY}));
}

void tap_at(Client *client, RpVec2 at) {
    client->input.pointer_x = (int16_t)at.x;
    client->input.pointer_y = (int16_t)at.y;
    press(client, ACTION_CLICK);
}

static void tap(Client *client, RpRect rect) {
    tap_at(client, rp_vec2(rect.x + 3, rect.y + 3));
}

RpRect rect_of(const Client *client, Verb verb, int32_t what) {
    return layout_of(client)->controls[must_find(client, (Deed){verb, what, ANY})].rect;
}

void touch(Client *client, Verb verb, int32_t what) {
    tap(client, rect_of(client, verb, what));
}

void choose(Client *client, Deed deed) {
    int target = must_find(client, deed);
    const Control *control = &layout_of(client)->controls[target];
    if (!client->by_touch) {
        pick_control(client, target);
        return;
    }
    bool is_seen = target == focus_now(client) &&
                   rp_overlap_point_rect(client->adventure->desk.pointer, control->rect);
    for (int taps = 1 + (control->style >= STYLE_ROW && !is_seen); taps; taps--) {
        tap(client, control->rect);
    }
}

void use_prompt(Client *client) {
    if (client->by_touch) {
        touch(client, reach_of(client->adventure, client->table->tuning).deed.verb, ANY);
    } else {
        press(client, ACTION_CONFIRM);
    }
}

Client *newcomer(Table *table, const char *name, Kin class) {
    Client *client = sit_down(table);
    type(client, name);
    press(client, ACTION_CONFIRM);
    type(client, "a long password");
    pick(client, VERB_REGISTER, ANY);
    PLAY_UNTIL(table, client->adventure->desk.page == PAGE_CREATE);
    if (class != KIN_WARRIOR) {
        touch(client, VERB_CLASS, class);
    }
    touch(client, VERB_CREATE, ANY);
    PLAY_UNTIL(table, client->adventure->desk.page == PAGE_WORLD);
    return client;
}

static int is_open(const void *context, int x, int y) {
    const Client *client = context;
    const Country *country = client->simulation->derived;
    return land_tile(&country->land, client->adventure->journey.walker.area, x, y).open;
}

void walk_to(Client *client, RpCell tile) {
    enum { FARTHEST = 60, SIDE = 2 * FARTHEST + 1 };
    const Walker *walker = &client->adventure->journey.walker;
    RpCell from = tile_of(walker->at);
    RpCell steps[2 * SIDE];
    size_t size = RP_ROUTE_SCRATCH(SIDE * SIDE);
    RpRoute route =
        rp_route(&(RpRouteDesc){from, tile, rp_cell(from.x - FARTHEST, from.y - FARTHEST),
                                rp_cell(from.x + FARTHEST, from.y + FARTHEST), is_open, client,
                                .diagonals = true, .steps = steps, .capacity = RP_LENGTH(steps),
                                .scratch = scratch(size), .scratch_size = size});
    for (int step = 0, ticks = 0; step < route.length && client->adventure->desk.page == PAGE_WORLD;
         ticks++) {
        RpVec2 way = rp_vec2_sub(tile_middle(steps[step]), walker->at);
        expect(ticks < PATIENCE_TICKS, "stuck on the way to %d, %d", tile.x, tile.y);
        client->input.held =
            (uint32_t)(way.x < -1) << ACTION_LEFT | (uint32_t)(way.x > 1) << ACTION_RIGHT |
            (uint32_t)(way.y < -1) << ACTION_UP | (uint32_t)(way.y > 1) << ACTION_DOWN;
        step += !client->input.held;
        if (client->by_touch) {
            RpVec2 finger = rp_vec2_advance(rp_vec2_sub(walker->at, view_corner(client->adventure)),
                                            rp_vec2_normalize(way), 30);
            client->input = (RpInput){1u << ACTION_CLICK, .pointer_x = (int16_t)finger.x,
                                      .pointer_y = (int16_t)finger.y};
        }
        pass_ticks(client->table, 1);
    }
    client->input.held = 0;
    pass_ticks(client->table, 2 * SIGHT_TICKS);
}

SiteRow site_named(const Client *client, const char *name) {
    const Tuning *tuning = client->table->tuning;
    SiteRow row = 0;
    while (strcmp(tuning->sites.items[row].name, name) != 0) {
        expect(++row < tuning->sites.count, "there is no site %s", name);
    }
    return row;
}

static void use_site(Client *client, const Site *site) {
    walk_to(client, rp_cell(site->at.x, site->at.y + (site->kind == SITE_EXIT ? -1 : 1)));
    use_prompt(client);
    for (int taps = 0; client->by_touch && client->adventure->desk.page == PAGE_TALK; taps++) {
        const RpDialogBox *box = &client->adventure->box;
        expect(taps < 40, "%s does not stop talking", site->title);
        tap(client, box->choices.widgets.count ? box->choices.widgets.items[0].rect : box->rect);
    }
    if (client->adventure->desk.page == PAGE_TALK) {
        pass_ticks(client->table, 90);
        inspect(client, PAGE_TALK);
        press(client, ACTION_CANCEL);
    }
}

void visit(Client *client, const char *site) {
    const Site *sites = client->table->tuning->sites.items;
    const Site *wanted = &sites[site_named(client, site)];
    if (wanted->area != client->adventure->journey.walker.area) {
        use_site(client, &sites[site_named(client, wanted->area == AREA_HOUSE ? "door" : "exit")]);
    }
    use_site(client, wanted);
}

void inspect(Client *client, Page page) {
    const Layout *layout = layout_of(client);
    State *copy = scratch(sizeof *copy);
    int first[MOST_CONTROLS];
    assert_int_equal(client->adventure->desk.page, page);
    memcpy(copy, client->simulation->state, sizeof *copy);
    uint64_t first_picture = picture_of(client, copy);
    find_ways(layout, focus_now(client), first);
    for (int i = 0; i < layout->count && !layout->pointer_only; i++) {
        expect(first[i] >= 0, "no direction leads to control %d of page %d", i, page);
        *focus_of(copy->adventure.items) = i;
        expect(i == focus_now(client) || picture_of(client, copy) != first_picture,
               "the focus does not show on control %d of page %d", i, page);
    }
}
