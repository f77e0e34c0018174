/* bindings.h: which controls do which actions. */
#pragma once

#include "core/cartridge.h"
#include "host/controls.h"
#include "host/settings.h"

enum { RP_CONTROLS_PER_ACTION = 6 };

typedef struct RpBinding {
    uint16_t controls[RP_CONTROLS_PER_ACTION]; /* ends at the first 0 */
} RpBinding;

typedef struct RpBindings {
    RpBinding actions[RP_COUNT(RpBindingSet)][RP_MAX_ACTIONS];
} RpBindings;

/* The game's own. It fails on a name in RP_GAME that is no control. */
bool rp_bindings_defaults(RpBindings *bindings, const RpCartridge *cartridge, RpError *error);
void rp_bindings_load(RpBindings *bindings, const RpCartridge *cartridge,
                      const RpSettings *settings);
void rp_bindings_store(const RpBindings *bindings, const RpCartridge *cartridge,
                       RpSettings *settings);

/* The actions that a control does, as bits. */
uint32_t rp_bindings_actions(const RpBindings *bindings, RpBindingSet set, int control);
/* Makes it the action's only control, and takes it from every other action of either player. One
 * that loses its last control to this gets the old ones. */
void rp_bindings_rebind(RpBindings *bindings, RpBindingSet set, int action, int control);

typedef enum RpTouchRole { RP_TOUCH_NONE, RP_TOUCH_STICK, RP_TOUCH_BUTTON } RpTouchRole;

/* An action's name as a player reads it: "Fast run" for fast_run. */
RpName rp_action_label(const RpAction *action);
RpTouchRole rp_touch_role(const RpCartridge *cartridge, int action);
/* What its button says, or a prompt for it. */
RpName rp_touch_label(const RpCartridge *cartridge, int action);
