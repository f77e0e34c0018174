#include "fighter/rig.h"

#include "host/host.h"

enum { LONGEST_WAIT_TICKS = 900 };

static void close_cartridge(void *cartridge) {
    rp_cartridge_close(cartridge);
}

static void close_simulation(void *simulation) {
    rp_simulation_close(simulation);
}

static void open_into(RpCartridge *cartridge, const char *const *overrides) {
    RpError error;
    int count = 0;
    while (overrides && overrides[count]) {
        count++;
    }
    static const RpPack *pack;
    pack = pack ? pack : rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    expect(pack && rp_cartridge_open(cartridge, &rp_program, pack, overrides, count, &error), "%s",
           error.text);
}

const RpCartridge *open_arc(const char *const *overrides) {
    static RpCartridge usual;
    if (!overrides && !usual.program) {
        open_into(&usual, NULL);
    }
    if (!overrides) {
        return &usual;
    }
    RpCartridge *cartridge = scratch(sizeof *cartridge);
    open_into(cartridge, overrides);
    return at_test_end(close_cartridge, cartridge);
}

const Tuning *usual_tuning(void) {
    return open_arc(NULL)->tuning;
}

static void take_seat(Bout *bout, int seat) {
    bout->seat = seat;
    bout->forward = seat ? -1 : 1;
    bout->me = &bout->fight->fighters[seat];
    bout->foe = &bout->fight->fighters[!seat];
}

Bout *start_scene(RpScene scene, const char *const *overrides) {
    const RpCartridge *cartridge = open_arc(overrides);
    Bout *bout = scratch(sizeof *bout);
    at_test_end(close_simulation, &bout->simulation);
    assert_true(rp_simulation_open(&bout->simulation, cartridge, (RpStart){1, NULL, scene}));
    bout->state = bout->simulation.state;
    bout->fight = &bout->state->contest.fight;
    bout->tuning = cartridge->tuning;
    bout->events = new_bytes();
    take_seat(bout, 0);
    return bout;
}

Bout *start_bout(int seat, float distance) {
    Bout *bout = start_scene(SCENE_VERSUS, NULL);
    Loadout warrior;
    loadout_full(&warrior, bout->tuning, KIN_WARRIOR);
    fight_start(bout->fight, bout->tuning, &warrior, &warrior);
    take_seat(bout, seat);
    bout->me->at.x = -(float)bout->forward * distance / 2;
    bout->foe->at.x = -bout->me->at.x;
    return bout;
}

void disarm(Bout *bout) {
    bout->fight->loadouts[bout->seat].outfit.weapon = WEAPON_NONE;
}

void forget(Bout *bout, const char *move) {
    Loadout *loadout = &bout->fight->loadouts[bout->seat];
    for (int i = 0; i < loadout->known.count; i++) {
        if (&bout->tuning->moves.items[loadout->known.items[i].move] == row(bout, move)) {
            rp_list_remove(&loadout->known, i);
        }
    }
}

void corner(Bout *bout, float distance) {
    const FightRules *rules = &bout->tuning->fight;
    bout->foe->at.x = (float)bout->forward * (rules->stage.width - rules->kin[0].size.x) / 2;
    bout->me->at.x = bout->foe->at.x - (float)bout->forward * distance;
}

uint32_t held_in(const char *word, int forward) {
    static const char buttons[] = "LMHAGB";
    uint32_t held = 0;
    for (; *word && !strchr(" *", *word); word++) {
        if (strchr(buttons, *word)) {
            held |= 1u << (ACTION_LIGHT + (strchr(buttons, *word) - buttons));
            continue;
        }
        int side = ((*word - '1') % 3 - 1) * forward;
        int rise = (*word - '1') / 3 - 1;
        held |= (side < 0) << ACTION_LEFT | (side > 0) << ACTION_RIGHT | (rise > 0) << ACTION_UP |
                (rise < 0) << ACTION_DOWN;
    }
    return held;
}

void hold(Bout *bout, uint32_t first, uint32_t second) {
    bout->second_joined = bout->second_joined || second;
    RpInputs inputs = {{{first, .joined = true}, {second, .joined = bout->second_joined}}};
    expect(rp_simulation_step(&bout->simulation, &inputs), "%s", bout->simulation.failure.text);
    const RpEffects *effects = &bout->simulation.effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_EVENT) {
            rp_bytes_print(bout->events, "\n%d %s %s.", effect->player,
                           rp_effect_text(effects, effect->name),
                           rp_effect_text(effects, effect->detail));
        }
    }
}

/* The word for a tick, or NULL after the last. */
static const char *word_at(const char *script, int tick) {
    while (*script) {
        size_t length = strcspn(script, " *");
        int ticks = script[length] == '*' ? (int)strtol(script + length + 1, NULL, 10) : 1;
        if (tick < ticks) {
            return script;
        }
        tick -= ticks;
        script += strcspn(script, " ");
        script += strspn(script, " ");
    }
    return NULL;
}

void play_both(Bout *bout, const char *mine, const char *theirs) {
    for (int tick = 0; word_at(mine, tick) || word_at(theirs, tick); tick++) {
        uint32_t held[2];
        held[bout->seat] = word_at(mine, tick) ? held_in(word_at(mine, tick), bout->forward) : 0;
        held[!bout->seat] = word_at(theirs, tick) ? held_in(word_at(theirs, tick), -bout->forward)
                                                  : bout->foe_holds;
        hold(bout, held[0], held[1]);
    }
}

void play(Bout *bout, const char *mine) {
    play_both(bout, mine, "");
}

void idle(Bout *bout, int ticks) {
    for (int i = 0; i < ticks; i++) {
        play(bout, "5");
    }
}

static int busy(const Bout *bout, int seat) {
    return fighter_busy_ticks(&bout->fight->fighters[seat], bout->tuning,
                              &bout->fight->loadouts[seat]);
}

int recover(Bout *bout, int early) {
    int ticks = 0;
    for (; bout->fight->hit_stop || busy(bout, bout->seat) > early; ticks++) {
        expect(ticks < LONGEST_WAIT_TICKS, "it never recovers");
        idle(bout, 1);
    }
    return ticks;
}

void settle(Bout *bout) {
    int ticks = 0;
    do {
        expect(ticks++ < LONGEST_WAIT_TICKS, "it never settles");
        idle(bout, 1);
    } while (bout->fight->hit_stop || busy(bout, 0) || busy(bout, 1) || bout->fight->spells.count ||
             fighter_airborne(bout->me) || fighter_airborne(bout->foe) || bout->foe->slide != 0);
    idle(bout, 1);
}

static int count(const Bout *bout, int player, const char *name, const char *detail) {
    const char *line =
        format("\n%d %s %s%s", player, name, detail ? detail : "", detail ? "." : "");
    int found = 0;
    for (const char *at = rp_bytes_text(bout->events); (at = strstr(at, line)); at++) {
        found++;
    }
    return found;
}

int mine(const Bout *bout, const char *name, const char *detail) {
    return count(bout, bout->seat + 1, name, detail);
}

int theirs(const Bout *bout, const char *name, const char *detail) {
    return count(bout, 2 - bout->seat, name, detail);
}

int nobodys(const Bout *bout, const char *name, const char *detail) {
    return count(bout, 0, name, detail);
}

const Move *row(const Bout *bout, const char *name) {
    MoveRow found = move_named(bout->tuning, name);
    expect(found != NO_MOVE, "there is no move named %s", name);
    return &bout->tuning->moves.items[found];
}

const char *doing(const Bout *bout) {
    const Move *move = fighter_move(bout->fight, bout->tuning, bout->seat);
    return move ? move->name : "";
}

int dealt(const Bout *bout) {
    return bout->fight->loadouts[!bout->seat].health - bout->foe->health;
}

int taken(const Bout *bout) {
    return bout->fight->loadouts[bout->seat].health - bout->me->health;
}

float gap(const Bout *bout) {
    return (bout->foe->at.x - bout->me->at.x) * (float)bout->forward;
}
