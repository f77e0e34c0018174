/* settings.h: the player's choices, which the host keeps in settings.sav.
 * The simulation never sees them. Fields are stored by name, so renaming one loses it. */
#pragma once

#include <reprise/input.h>

enum { RP_VOLUME_STEPS = 10 };

RP_ENUM(RpBindingSet, RP_BINDING_KEYS, RP_BINDING_SECOND_KEYS, RP_BINDING_PAD);

enum { RP_MAX_REBINDINGS = RP_MAX_ACTIONS * RP_COUNT(RpBindingSet) };

/* Only what differs from the game's own binding is stored. */
RP_STRUCT(RpRebinding, (RpBindingSet, set), (RP_TEXT(32), action), (RP_TEXT(96), controls));

/* A field that an older file lacks loads as zero, so zero must be its usual value. `look_speed` and
 * `extra_delay` are steps to either side of that. */
RP_STRUCT(RpSettings, (int32_t, music_volume), (int32_t, effects_volume), (bool, fullscreen),
          (bool, reduce_shake), (bool, reduce_flashes), (int32_t, look_speed), (bool, invert_look),
          (int32_t, extra_delay), (RP_TEXT(128), relay),
          (RP_LIST(RpRebinding, RP_MAX_REBINDINGS), bindings));

static inline void rp_settings_reset(RpSettings *settings) {
    *settings = (RpSettings){.music_volume = 8, .effects_volume = 8};
}
