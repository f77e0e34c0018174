#include "tuning.h"

#include "client/adventure/adventure.h"
#include "client/alchemy/bench.h"
#include "client/arena/arena.h"
#include "client/modes/modes.h"
#include "fight/fight.h"
#include "world/alchemy/brew.h"
#include "world/land.h"

const char *check_tuning(const void *tuning) {
    const char *problem = fight_check(tuning);
    problem = problem ? problem : arena_check(tuning);
    problem = problem ? problem : check_modes(tuning);
    problem = problem ? problem : check_world(tuning);
    problem = problem ? problem : check_alchemy(tuning);
    problem = problem ? problem : check_counsels(tuning);
    problem = problem ? problem : check_adventure(tuning);
    return problem;
}
