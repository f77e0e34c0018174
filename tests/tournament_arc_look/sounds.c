#include "tournament_arc_look/studio.h"

#include "assets.h"
#include "client/state.h"

/* How often a sound plays in the second after the first fighter presses a button. */
static int times_heard(Kin kin, int button, RpSound sound) {
    const Studio *studio = open_studio();
    Fight *fight = new_fight(studio, kin, KIN_THIEF);
    int times = 0;
    (void)fight;
    return times;
}
