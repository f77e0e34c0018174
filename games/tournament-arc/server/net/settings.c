#include "server/net/settings.h"

#include "core/fields.h"
#include "core/number.h"
#include "core/path.h"

#include <stdlib.h>

extern const unsigned char rp_pack_bytes[];
extern const uint32_t rp_pack_size;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool set_limit(HubLimits *limits, const char *override, RpError *error) {
    char *name = rp_duplicate(override + strlen("server."));
    char *equals = strchr(name, '=');
    RpPlace place;
    int64_t number = 0;
    if (equals) {
        *equals = '\0';
    }
    bool fine =
        (equals || rp_fail(error, "write it as NAME=VALUE")) &&
        rp_path_find((RpPlace){RP_TYPE(HubLimits), limits}, name, "limit", &place, error) &&
        rp_parse_integer(equals + 1, 1, strstr(name, "players") ? 20000 : 1 << 30, &number, error);
    if (fine) {
        *(int32_t *)place.value = (int32_t)number;
    }
    free(name);
    return fine || rp_fail_within(error, "--set %.200s: ", override);
}

/* Each client runs the fights and the brews, and walks the land by its own copy of these. */
static bool is_shared(const Tuning *first, const Tuning *second) {
    static const char *const names[] = {"fight",   "moves",   "props",       "legend", "plans",
                                        "courses", "sites",   "landmarks",   "charms", "techniques",
                                        "forms",   "alchemy", "ingredients", "recipes"};
    const RpType *type = RP_TYPE(Tuning);
    bool same = first->world.seed == second->world.seed &&
                first->world.tournament.stage.x == second->world.tournament.stage.x &&
                first->world.tournament.stage.y == second->world.tournament.stage.y;
    for (int i = 0; i < RP_LENGTH(names); i++) {
        const RpField *field = &type->fields[rp_field_find(type, names[i])];
        same &= rp_hash(field->type, rp_field_at(field, first)) ==
                rp_hash(field->type, rp_field_at(field, second));
    }
    for (Ring ring = 0; ring < RP_COUNT(Ring); ring++) {
        same &= memcmp(&first->rings.items[ring], &second->rings.items[ring],
                       offsetof(RingRules, monsters)) == 0;
    }
    return same;
}

bool settings_open(Settings *settings, const char *const *overrides, int count, RpError *error) {
    const char **tuned = rp_allocate((size_t)count * sizeof *tuned);
    int tuned_count = 0;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, error);
    bool fine = pack;
    for (int i = 0; fine && i < count; i++) {
        if (starts_with(overrides[i], "server.")) {
            fine = set_limit(&settings->limits, overrides[i], error);
        } else {
            tuned[tuned_count++] = overrides[i];
        }
    }
    settings->cartridge = settings->rules = (RpCartridge){0};
    fine =
        fine && rp_cartridge_open(&settings->cartridge, &rp_program, pack, NULL, 0, error) &&
        rp_cartridge_open(&settings->rules, &rp_program, pack, tuned, tuned_count, error) &&
        (is_shared(settings->cartridge.tuning, settings->rules.tuning) ||
         rp_fail(error,
                 "--set cannot change the fights, the brews or the land, which clients have their "
                 "own copy of; change the assets, and build both again"));
    free(tuned);
    if (!fine) {
        settings_close(settings);
    }
    return fine;
}

void settings_close(Settings *settings) {
    rp_cartridge_close(&settings->cartridge);
    rp_cartridge_close(&settings->rules);
}
