#include "tuning.h"

#include "fight/fight.h"

const char *check_tuning(const void *tuning) {
    const char *problem = fight_check(tuning);
    return problem;
}
