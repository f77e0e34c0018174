#include "host/bindings.h"

#include "core/source.h"

#include <stdio.h>
#include <string.h>

static const RpAction usual_actions[] = {
    {"left", "Left A", "Left StickLeft", "Left"},
    {"right", "Right D", "Right StickRight", "Right"},
    {"up", "Up W", "Up StickUp", "Up"},
    {"down", "Down S", "Down StickDown", "Down"},
    {"forward", "W Up", "Up StickUp", "Up"},
    {"back", "S Down", "Down StickDown", "Down"},
    {"a", "Space Z Enter", "South", "Period"},
    {"confirm", "Space Z Enter", "South", "Period"},
    {"b", "X LeftShift", "East", "Comma"},
    {"x", "C", "West", "L"},
    {"y", "V", "North", "K"},
    {"click", "MouseLeft"},
};

static const char *controls_in(const RpAction *action, RpBindingSet set) {
    const char *const by_set[] = {action->keys, action->second_keys, action->pad};
    return by_set[set];
}

static int find_control(RpBindingSet set, const char *name, RpError *error) {
    bool pad = set == RP_BINDING_PAD;
    RpNearest nearest = {.wanted = name};
    for (int pass = 0; pass < 2; pass++) {
        for (int control = pad ? RP_PAD_SOUTH : 1;
             control < (pad ? RP_CONTROL_COUNT : RP_PAD_SOUTH); control++) {
            RpName known = rp_control_name(control);
            if (rp_names_match(known.text, name)) {
                rp_fail(error, "%s belongs to the host; choose another", known.text);
                return rp_is_reserved_control(control) ? RP_CONTROL_NONE : control;
            }
            if (pass && known.text[0]) {
                rp_nearest_offer(&nearest, known.text);
            }
        }
    }
    rp_fail_unknown(error, pad ? "pad button" : "key", &nearest);
    return RP_CONTROL_NONE;
}

static bool parse_binding(RpBinding *binding, RpBindingSet set, const char *names, RpError *error) {
    char text[256];
    char *cursor = text;
    rp_text_set(text, names);
    *binding = (RpBinding){0};
    int count = 0;
    for (const char *name = NULL; (name = rp_next_word(&cursor)); count++) {
        if (count == RP_CONTROLS_PER_ACTION) {
            return rp_fail(error, "an action takes %d controls at most", RP_CONTROLS_PER_ACTION);
        }
        binding->controls[count] = (uint16_t)find_control(set, name, error);
        if (!binding->controls[count]) {
            return false;
        }
    }
    return true;
}

bool rp_bindings_defaults(RpBindings *bindings, const RpCartridge *cartridge, RpError *error) {
    *bindings = (RpBindings){0};
    for (int index = 0; index < cartridge->action_count; index++) {
        const RpAction *action = &cartridge->game.actions[index];
        const RpAction *usual = action;
        for (int i = 0; i < RP_LENGTH(usual_actions); i++) {
            usual = strcmp(usual_actions[i].name, action->name) == 0 ? &usual_actions[i] : usual;
        }
        for (RpBindingSet set = 0; set < RP_COUNT(RpBindingSet); set++) {
            const char *names = controls_in(controls_in(action, set) ? action : usual, set);
            bool unused = set == RP_BINDING_SECOND_KEYS && cartridge->game.players == 1;
            if (!parse_binding(&bindings->actions[set][index], set, unused ? NULL : names, error)) {
                return rp_fail_within(error, "RP_GAME: the action '%s': ", action->name);
            }
        }
    }
    return true;
}

void rp_bindings_load(RpBindings *bindings, const RpCartridge *cartridge,
                      const RpSettings *settings) {
    RpError unknown;
    rp_bindings_defaults(bindings, cartridge, &unknown);
    for (int i = 0; i < settings->bindings.count; i++) {
        const RpRebinding *stored = &settings->bindings.items[i];
        int action = rp_find_action(cartridge, stored->action, &unknown);
        RpBinding binding;
        if (action >= 0 && stored->set >= 0 && stored->set < RP_COUNT(RpBindingSet) &&
            parse_binding(&binding, stored->set, stored->controls, &unknown)) {
            bindings->actions[stored->set][action] = binding;
        }
    }
}

void rp_bindings_store(const RpBindings *bindings, const RpCartridge *cartridge,
                       RpSettings *settings) {
    RpBindings defaults;
    RpError none;
    rp_bindings_defaults(&defaults, cartridge, &none);
    memset(&settings->bindings, 0, sizeof settings->bindings);
    for (RpBindingSet set = 0; set < RP_COUNT(RpBindingSet); set++) {
        for (int action = 0; action < cartridge->action_count; action++) {
            const RpBinding *binding = &bindings->actions[set][action];
            if (memcmp(binding, &defaults.actions[set][action], sizeof *binding) == 0) {
                continue;
            }
            RpRebinding *stored = rp_list_add(&settings->bindings);
            stored->set = set;
            rp_text_set(stored->action, cartridge->game.actions[action].name);
            for (int i = 0; i < RP_CONTROLS_PER_ACTION && binding->controls[i]; i++) {
                size_t used = strlen(stored->controls);
                snprintf(stored->controls + used, sizeof stored->controls - used, "%s%.14s",
                         i ? " " : "", rp_control_name(binding->controls[i]).text);
            }
        }
    }
}

uint32_t rp_bindings_actions(const RpBindings *bindings, RpBindingSet set, int control) {
    uint32_t actions = 0;
    for (int action = 0; action < RP_MAX_ACTIONS; action++) {
        for (int i = 0; i < RP_CONTROLS_PER_ACTION; i++) {
            actions |= (uint32_t)(control && bindings->actions[set][action].controls[i] == control)
                       << action;
        }
    }
    return actions;
}

static RpBinding without(const RpBinding *binding, int control) {
    RpBinding rest = {{0}};
    for (int i = 0, kept = 0; i < RP_CONTROLS_PER_ACTION; i++) {
        if (binding->controls[i] != control) {
            rest.controls[kept++] = binding->controls[i];
        }
    }
    return rest;
}

void rp_bindings_rebind(RpBindings *bindings, RpBindingSet set, int action, int control) {
    RpBinding old = without(&bindings->actions[set][action], control);
    for (RpBindingSet any = 0; any < RP_COUNT(RpBindingSet); any++) {
        for (RpBinding *other = bindings->actions[any];
             other < bindings->actions[any] + RP_MAX_ACTIONS; other++) {
            bool was_bound = other->controls[0];
            *other = without(other, control);
            *other = was_bound && !other->controls[0] ? old : *other;
        }
    }
    bindings->actions[set][action] = (RpBinding){{(uint16_t)control}};
}

RpName rp_action_label(const RpAction *action) {
    RpName label;
    rp_text_set(label.text, action->name);
    for (char *letter = label.text; *letter; letter++) {
        bool capital = letter == label.text && *letter >= 'a' && *letter <= 'z';
        *letter = (char)(*letter == '_' ? ' ' : *letter - capital * ('a' - 'A'));
    }
    return label;
}

RpTouchRole rp_touch_role(const RpCartridge *cartridge, int action) {
    const char *label = cartridge->game.actions[action].touch;
    if (label ? !*label : action == cartridge->click) {
        return RP_TOUCH_NONE;
    }
    for (int direction = 0; direction < RP_DIRECTION_COUNT; direction++) {
        if (cartridge->directions[direction] >> action & 1) {
            return RP_TOUCH_STICK;
        }
    }
    return RP_TOUCH_BUTTON;
}

RpName rp_touch_label(const RpCartridge *cartridge, int action) {
    const RpAction *own = &cartridge->game.actions[action];
    const char *const labels[] = {[RP_TOUCH_NONE] = "Tap", [RP_TOUCH_STICK] = "Stick", own->touch};
    const char *given = labels[rp_touch_role(cartridge, action)];
    RpName label = rp_action_label(own);
    rp_text_set(label.text, given ? given : label.text);
    return label;
}
