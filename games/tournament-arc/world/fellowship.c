#include "world/fellowship.h"

#include <string.h>

Verdict rank_may_appoint(Rank mine, Rank from, Rank to) {
    if (to == RANK_APPLICANT || to == from) {
        return VERDICT_NO_NEED;
    }
    bool may = mine >= RANK_OFFICER && from < mine && (to < mine || mine == RANK_LEADER);
    return may ? VERDICT_DONE : VERDICT_LOW_RANK;
}

bool guild_is_allied(const Guild *guild, const char *other) {
    for (int i = 0; i < guild->pacts.count; i++) {
        const Pact *pact = &guild->pacts.items[i];
        if (pact->ours && pact->theirs && strcmp(pact->guild, other) == 0) {
            return true;
        }
    }
    return false;
}
