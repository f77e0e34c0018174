/* Refuses tables of the look that would leave a move or a stance with no picture. */
#include "client/arena/arena.h"
#include "client/arena/track.h"

#include <stdio.h>

static const char *lacks(const Tuning *tuning, const char *name, Kin kin, bool victim) {
    static _Thread_local char problem[160];
    Track track = track_find(tuning, name, kin, victim);
    if (track.overfull) {
        snprintf(problem, sizeof problem,
                 "the track '%s' in poses.csv has over %d keys in one beat; remove some", name,
                 MOST_KEYS);
        return problem;
    }
    if (track.first) {
        return NULL;
    }
    snprintf(problem, sizeof problem,
             "poses.csv has no %strack '%s' for the %s; add its rows, or name another pose",
             victim ? "victim's " : "", name, tuning->fight.kin[kin].title);
    return problem;
}

const char *arena_check_move(const Tuning *tuning, const Move *move, Kin kin) {
    const char *problem = lacks(tuning, move->pose, kin, false);
    return problem || move->kind < MOVE_GRAB ? problem : lacks(tuning, move->pose, kin, true);
}

static const char *check_kin(const Tuning *tuning, Kin kin) {
    static const char *const stances[] = {"idle",  "rise",   "fall",   "land", "hurt_mid",
                                          "heave", "tumble", "fallen", "win"};
    const Build *build = &tuning->look.build[kin];
    const char *problem = kin < CLASS_COUNT ? NULL : lacks(tuning, "held", kin, false);
    Loadout loadout;
    loadout_full(&loadout, tuning, kin);
    if (rp_min(rp_min(build->arm.x, build->arm.y), rp_min(build->leg.x, build->leg.y)) < 1) {
        return "each bone of a look.build's arm and leg must be at least 1 long";
    }
    for (int i = 0; i < RP_LENGTH(stances) && !problem; i++) {
        problem = lacks(tuning, stances[i], kin, false);
    }
    for (int i = 0; i < loadout.known.count && !problem; i++) {
        problem = arena_check_move(tuning, &tuning->moves.items[loadout.known.items[i].move], kin);
    }
    return problem;
}

const char *arena_check(const Tuning *tuning) {
    const char *problem = NULL;
    for (int i = 0; i < tuning->parts.count; i++) {
        const Part *part = &tuning->parts.items[i];
        if (!part->sprite || part->grain <= 0 ||
            (part->hang && (part->links < 1 || part->links > MOST_LINKS))) {
            return "each row of parts.csv needs a sprite, a grain above 0, and 1 to 16 links if it "
                   "hangs";
        }
    }
    for (Kin kin = 0; kin < RP_COUNT(Kin) && !problem; kin++) {
        problem = check_kin(tuning, kin);
    }
    for (int i = 0; i < tuning->forms.count * CLASS_COUNT && !problem; i++) {
        problem = arena_check_move(tuning, &tuning->forms.items[i / CLASS_COUNT], i % CLASS_COUNT);
    }
    return problem;
}
