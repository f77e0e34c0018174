#include "support/support.h"

static json_t *state_after(const char *script) {
    assert_exit(RUN(PROGRAM_ISLAND, "--headless", "--sync-test", "--inputs",
                    write_text(temp_path("script"), script), "--state", temp_path("state")),
                0);
    return load_json(temp_path("state"));
}

TEST(the_island_example_walks_to_a_click_and_makes_another_island) {
    json_t *still = state_after("200\n");
    json_t *walked = state_after("5 pointer=210,110 click\n6\n200\n");
    assert_true(number_at(walked, "hero.x") > number_at(still, "hero.x") + 2);
    assert_near(number_at(walked, "hero.x"), number_at(walked, "goal.x"), 0);
    assert_near(number_at(walked, "hero.y"), number_at(walked, "goal.y"), 0);
    assert_true(number_at(state_after("5 a\n6\n20\n"), "key.seed") != number_at(still, "key.seed"));
}
