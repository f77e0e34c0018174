/* Longer things that a person at the table does. */
#include "tournament_arc_client/table.h"

ItemRow item_named(const Table *table, const char *name) {
    ItemRow row = 0;
    while (strcmp(table->tuning->items.items[row].name, name) != 0) {
        expect(++row < table->tuning->items.count, "there is no item %s", name);
    }
    return row;
}

void go_to(Client *client, RpCell tile) {
    if (client->adventure->journey.walker.area == AREA_HOUSE) {
        visit(client, "exit");
    }
    walk_to(client, tile);
}

void greet(Client *client, Verb verb) {
    press(client, ACTION_CONFIRM);
    inspect(client, PAGE_WORLD);
    pick(client, verb, ANY);
}

void read_result(Client *client) {
    pass_ticks(client->table, TICK_RATE);
    inspect(client, PAGE_RESULT);
    press(client, ACTION_CONFIRM);
}

void say(Client *client, const char *text) {
    press(client, ACTION_CHAT);
    type(client, text);
    press(client, ACTION_CONFIRM);
    pass_ticks(client->table, 2 * TICK_RATE);
}

Table *open_quiet_table(void) {
    Table *table = open_table();
    Tuning *tuning = table->tuning;
    for (int i = 0; i < tuning->rings.count; i++) {
        tuning->rings.items[i].tiles_per_monster = INT32_MAX;
    }
    for (int i = 0; i < tuning->growths.count; i++) {
        Growth *growth = &tuning->growths.items[i];
        growth->tiles_each = growth->ring == RING_MEADOW ? 110 : growth->tiles_each;
        growth->charges = 4;
    }
    tuning->life.work.gather_ticks = 20;
    tuning->life.cultivation.gather_manual = 0;
    return table;
}

static const Neighbour *nearest_node(const Client *client, ItemRow item) {
    const Journey *journey = &client->adventure->journey;
    const Neighbour *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, journey->walker.at);
        if (one->figure.kind == FIGURE_NODE && one->figure.item == item && !one->figure.spent &&
            far < least) {
            nearest = one;
            least = far;
        }
    }
    expect(nearest, "no %s is in sight", client->table->tuning->items.items[item].name);
    return nearest;
}

int32_t start_gathering(Client *client, const char *item) {
    if (client->adventure->journey.ring == RING_TOWN) {
        go_to(client, rp_cell(192, 164));
    }
    const Neighbour *node = nearest_node(client, item_named(client->table, item));
    int32_t id = node->figure.id;
    walk_to(client, tile_of(node->at));
    use_prompt(client);
    assert_int_equal(client->adventure->toil.node, id);
    return id;
}

void gather(Client *client, const char *item) {
    start_gathering(client, item);
    PLAY_UNTIL(client->table, !client->adventure->toil.node);
}

int32_t carried(const Client *client, const char *item) {
    return goods_count(&client->hero->carried, item_named(client->table, item));
}

int32_t carried_id(const Client *client, const char *item) {
    return goods_first(&client->hero->carried, item_named(client->table, item), 1).id;
}

void make_a_fortune(Client *client) {
    gather(client, "pine_wood");
    visit(client, "carver");
    choose(client, (Deed){VERB_TAB, 1, ANY});
    choose(client, (Deed){VERB_HAGGLE, carried_id(client, "pine_wood"), ANY});
    choose(client, (Deed){VERB_SELL, ANY, 1});
    choose(client, (Deed){VERB_OPEN, PAGE_WORLD, ANY});
}
