/* What players hear and see of each other. */
#include "tournament_arc_world/rig.h"

TEST(chat_carries_nearby_or_everywhere_as_plain_text_unless_it_is_muted) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    Visitor *near = ARRIVE(stage, "Near");
    Visitor *far = ARRIVE(stage, "Far", OUTSIDE);
    DO(ada, Say, CHANNEL_NEAR, "'); DROP TABLE heroes;-- <b>\"\\ %s \xe6\xad\xa6");
    catch_up(near);
    catch_up(far);
    assert_string_equal(LAST(near, Heard).text, "'); DROP TABLE heroes;-- <b>\"\\ %s \xe6\xad\xa6");
    assert_int_equal(HEARD(far, Heard), 0);
    DO(near, Mute, "ADA", true);
    drop(near);
    log_in(near);
    DO(ada, Say, CHANNEL_WORLD, "Hello");
    DO(ada, Invite, figure_of(near), PROPOSAL_DUEL);
    catch_up(near);
    catch_up(far);
    assert_string_equal(LAST(far, Heard).name, "Ada");
    assert_true(HEARD(near, Heard) == 1 && HEARD(near, Invited) == 0);
    DO(near, Mute, "Ada", false);
    DO(ada, Say, CHANNEL_NEAR, "Friends?");
    PUMP_UNTIL(stage, HEARD(near, Heard) == 2);
}

TEST(chat_refuses_a_flood_a_second_line_and_the_heralds_voice) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    assert_int_equal(ASK(ada, Say, CHANNEL_HERALD, "Free gold"), VERDICT_MALFORMED);
    assert_int_equal(ASK(ada, Say, CHANNEL_WORLD, "Hi\nHerald: free gold"), VERDICT_MALFORMED);
    assert_int_equal(ASK(ada, Say, CHANNEL_WORLD, "  "), VERDICT_MALFORMED);
    assert_contains(LAST(ada, Answer).text, "one line");
    for (int i = 0; i < 5; i++) {
        DO(ada, Say, CHANNEL_WORLD, "Buns!");
    }
    assert_int_equal(ASK(ada, Say, CHANNEL_WORLD, "Buns!"), VERDICT_TOO_FAST);
    run_ticks(stage, 2 * TICK_RATE);
    DO(ada, Say, CHANNEL_WORLD, "Buns!");
}

TEST(a_client_sees_only_what_is_near_and_its_own_steps_are_never_corrected) {
    Stage *stage = PLAIN_STAGE();
    Visitor *walker = ARRIVE(stage, "Walker", .bag = {"wooden_helmet"});
    Visitor *watcher = ARRIVE(stage, "Watcher");
    const Surroundings *seen = &watcher->avatar.surroundings;
    DO(walker, Equip, carried_id(walker, "wooden_helmet"), SLOT_HEAD);
    walk_to(walker, tile_middle(rp_cell(204, 191)));
    run_ticks(stage, 2 * SIGHT_TICKS);
    const Figure *figure = &surroundings_find(seen, figure_of(walker))->figure;
    assert_true(rp_vec2_distance(figure_place(figure), walker->avatar.walker.at) < 1);
    assert_true(seen->near.count == 1 && figure->outfit.head_grade == 1);
    visit(walker, "smith");
    walk_to(walker, tile_middle(rp_cell(168, 192)));
    run_ticks(stage, 2 * SIGHT_TICKS);
    assert_int_equal(seen->near.count, 0);
    assert_int_equal(HEARD(walker, Placed), 1);
}

TEST(steps_that_a_link_holds_up_for_over_a_second_are_still_taken) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    Walker *walker = &ada->avatar.walker;
    RpRng rng = rp_rng(5);
    for (int stall = 0; stall < 12; stall++) {
        Walk held[TICK_RATE];
        int count = 0;
        int ticks = rp_random_int(&rng, 9, 100);
        for (int i = 0; i < ticks; i++) {
            count +=
                walker_step(walker, ada->avatar.land, rp_vec2(stall % 2 ? 1 : -1, 0), &held[count]);
            front_tick(stage->front, stage_now(stage));
        }
        for (int i = 0; i < count; i++) {
            AVATAR_SEND(&ada->avatar, Walk, &held[i]);
        }
        DO(ada, Watch, 0);
    }
    assert_int_equal(HEARD(ada, Placed), 1);
    RpVec2 predicted = walker->at;
    assert_near(AWAIT(ada, Placed, Walk, walker->unsent.warp).at.x, predicted.x, 0);
}

TEST(a_line_that_is_sent_again_after_a_long_absence_is_said_once) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    DO(ada, Say, CHANNEL_WORLD, "Hello");
    int32_t serial = LAST(ada, Answer).serial;
    drop(ada);
    TICK_UNTIL(stage, !front_status(stage->front).census.residents);
    log_in(ada);
    assert_int_equal(AWAIT(ada, Answer, Say, serial, CHANNEL_WORLD, "Hello").verdict,
                     VERDICT_REPEATED);
}
