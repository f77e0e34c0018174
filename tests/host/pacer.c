/* The pacer, on a simulated clock. */
#include "support/rig.h"

#include "host/pacer.h"

typedef struct Pace {
    int ticks;
    int most;   /* in one frame */
    int uneven; /* frames that moved the game by other than their share of a second */
} Pace;

/* Each frame is seen up to `jitter` seconds late. Counting starts once it has settled. */
static Pace run_display(RpPacer *pacer, double hertz, double jitter, int seconds) {
    RpRng rng = rp_rng(1);
    Pace pace = {0};
    double start = pacer->last_seconds + 3;
    double share = pacer->tick_rate / hertz;
    for (int frame = (int)(-3 * hertz) + 1; frame <= seconds * hertz; frame++) {
        double before = pacer->fraction;
        int ticks = rp_pacer_advance(pacer, start + frame / hertz + jitter * rp_random(&rng));
        assert_true(ticks >= 0 && pacer->fraction >= 0 && pacer->fraction < 1);
        if (frame > 0) {
            pace.ticks += ticks;
            pace.most = rp_max_int(pace.most, ticks);
            pace.uneven += fabs(ticks + pacer->fraction - before - share) > share / 2;
        }
    }
    return pace;
}

TEST(the_game_runs_at_one_speed_on_any_display) {
    static const double displays[] = {24, 30, 48, 50, 59, 59.94, 60, 61, 75, 120, 144, 240, 1000};
    for (int i = 0; i < RP_LENGTH(displays); i++) {
        for (int rate = 30; rate <= 120; rate *= 2) {
            Pace pace = run_display(&(RpPacer){rate}, displays[i], 0.2 / displays[i], 100);
            expect(fabs(pace.ticks / 100.0 / rate - 1) < 0.004, "%d ticks at %g Hz for %d",
                   pace.ticks, displays[i], rate);
        }
    }
}

TEST(jitter_causes_no_stutter_near_the_tick_rate_or_its_double) {
    static const double displays[] = {59.94, 60, 60.05, 119.88, 120};
    for (int i = 0; i < RP_LENGTH(displays); i++) {
        Pace pace = run_display(&(RpPacer){60}, displays[i], 0.003, 300);
        expect(pace.most == 1 && !pace.uneven, "%d uneven frames at %g Hz", pace.uneven,
               displays[i]);
    }
}

TEST(motion_is_even_between_ticks_on_other_displays) {
    assert_int_equal(run_display(&(RpPacer){60}, 144, 0.001, 60).uneven, 0);
    assert_int_equal(run_display(&(RpPacer){60}, 48, 0.001, 60).uneven, 0);
}

TEST(a_missed_frame_is_made_up_and_a_long_stall_is_not) {
    RpPacer pacer = {60};
    run_display(&pacer, 60, 0, 1);
    assert_int_equal(rp_pacer_advance(&pacer, pacer.last_seconds + 2.0 / 60), 2);
    assert_in_range(rp_pacer_advance(&pacer, pacer.last_seconds + 30), 1, 9);
    for (int frame = 0; frame < 100; frame++) {
        assert_int_equal(rp_pacer_advance(&pacer, pacer.last_seconds + 1.0 / 60), 1);
    }
}

TEST(a_pause_or_a_clock_that_steps_back_owes_nothing) {
    RpPacer pacer = {60};
    run_display(&pacer, 60, 0, 1);
    rp_pacer_resume(&pacer);
    assert_int_equal(rp_pacer_advance(&pacer, 500), 1);
    assert_int_equal(rp_pacer_advance(&pacer, 100), 1);
}
