/* Random input, begun from many points of a life. */
#include "tournament_arc_client/table.h"

TEST(random_input_fails_no_tick_and_no_frame) {
    Table *table = open_table();
    Client *client = newcomer(table, "Ada", KIN_THIEF);
    const State *state = client->simulation->state;
    uint64_t pages = 0;
    for (int round = 0; round < 40; round++) {
        client->simulation->seed = (uint64_t)round;
        hand_to_bot(client, "adventurer");
        pass_ticks(table, 250);
        hand_to_bot(client, "random");
        for (int i = 0; i < 10 && state->adventure.count; i++) {
            picture_of(client, state);
            pages |= (uint64_t)1 << client->adventure->desk.page;
            pass_ticks(table, 40);
        }
    }
    assert_true(__builtin_popcountll(pages) >= 7);
}
