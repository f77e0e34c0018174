/* Which of a state's generators the host seeds. */
#include "support/rig.h"

RP_STRUCT(Table, (RpRng, rng));
RP_MATCH(Round, Table);
RP_STRUCT(Casino, (RpRng, first), (RpRng, seats, 2), (Table, tables, 2, 2), (Round, round));

static void step(Casino *casino, RpTick *tick) {
    (void)casino, (void)tick;
}

RP_PROGRAM_(seeded, Casino, .id = "casino", .step = step);

TEST(generators_in_arrays_and_inner_structs_each_get_a_seed_but_a_matchs_do_not) {
    RpSimulation *game = start_game(&seeded, NULL);
    const Casino *casino = game->state;
    const RpRng all[] = {casino->first,
                         casino->seats[0],
                         casino->seats[1],
                         casino->tables[0][0].rng,
                         casino->tables[1][1].rng,
                         {0}};
    assert_true(casino->first.state == rp_rng(game->seed).state);
    for (int i = 0; i < RP_LENGTH(all); i++) {
        for (int other = 0; other < i; other++) {
            assert_true(all[i].state != all[other].state);
        }
    }
    assert_true(!casino->round.sealed.rng.state && !casino->round.predicted.rng.state);
}
