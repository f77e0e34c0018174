#include "tournament_arc_look/studio.h"

#include "assets.h"

/* How often a sound plays in the two seconds after a button is tapped. */
static int times_heard(const Studio *studio, Kin kin, int button, RpSound sound) {
    Fight *fight = new_fight(studio, kin, KIN_THIEF);
    RpSimulation simulation = {studio->cartridge};
    RpTick tick = {.tuning = studio->tuning, .simulation_ = &simulation};
    int times = 0;
    for (int i = 0; i < 2 * TICK_RATE; i++) {
        fight_step(fight, &tick, (const uint32_t[]){i ? 0 : 1u << button, 0});
    }
    for (int i = 0; i < rp_effect_count(&simulation.effects); i++) {
        times += rp_effect_at(&simulation.effects, i)->asset == sound;
    }
    rp_effects_free(&simulation.effects);
    return times;
}

TEST(a_blow_sounds_its_swing_and_its_weight_once_despite_hit_stop) {
    const Studio *studio = open_studio();
    assert_int_equal(times_heard(studio, KIN_WARRIOR, ACTION_LIGHT, SOUND_SWING), 1);
    assert_int_equal(times_heard(studio, KIN_WARRIOR, ACTION_LIGHT, SOUND_HIT_LIGHT), 1);
    assert_int_equal(times_heard(studio, KIN_WARRIOR, ACTION_LIGHT, SOUND_HIT_HEAVY), 0);
    assert_int_equal(times_heard(studio, KIN_WARRIOR, ACTION_HEAVY, SOUND_HIT_HEAVY), 1);
}

TEST(a_monster_calls_as_it_winds_up_and_a_class_does_not) {
    const Studio *studio = open_studio();
    assert_int_equal(times_heard(studio, KIN_BEAR, ACTION_LIGHT, SOUND_GROWL), 1);
    assert_int_equal(times_heard(studio, KIN_WOLF, ACTION_LIGHT, SOUND_SNARL), 1);
    assert_int_equal(times_heard(studio, KIN_WARRIOR, ACTION_LIGHT, SOUND_GROWL), 0);
}
