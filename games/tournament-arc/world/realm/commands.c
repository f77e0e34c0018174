/* What every command must pass before its own rule sees it. */
#include "world/realm/parts.h"

#include <string.h>

enum {
    ANY_TIME = 0,
    STORES = 1,
    AT_EASE = 2,
    NOT_TRADING = 4,
    SOLVENT = 8,
    HANDLING = STORES | AT_EASE | NOT_TRADING,
    LONGEST_LEAP = 1 << 20, /* of a serial, so that one slip cannot use them all up */
};

typedef struct Rule {
    const char *name;
    Verdict (*obey)(Realm *, Resident *, const void *);
    int needs;
} Rule;

#define ADAPT(Type, name, needs)                                                         \
    static Verdict adapt_##name(Realm *realm, Resident *resident, const void *command) { \
        return obey_##name(realm, resident, command);                                    \
    }
EACH_RULE(ADAPT)

#define LIST(Type, name, needs) {#Type, adapt_##name, needs},
static const Rule rules[] = {EACH_RULE(LIST)};

static Verdict judge(Realm *realm, Resident *resident, const char *name, const void *command) {
    int32_t serial = *(const int32_t *)command;
    if (resident->hero.dead) {
        return VERDICT_NO_HERO;
    }
    if (serial < 1 || (int64_t)serial - resident->hero.serial > LONGEST_LEAP) {
        return VERDICT_MALFORMED;
    }
    if (serial <= resident->hero.serial) {
        return VERDICT_REPEATED;
    }
    for (const Rule *rule = rules; rule < rules + RP_LENGTH(rules); rule++) {
        if (strcmp(rule->name, name) != 0) {
            continue;
        }
        return rule->needs & STORES && realm->outlet->failing ? VERDICT_STORAGE
               : rule->needs & AT_EASE && resident->combat    ? VERDICT_FIGHTING
               : rule->needs & NOT_TRADING && resident->deal  ? VERDICT_TRADING
               : rule->needs & SOLVENT && hero_debt(&resident->hero)
                   ? VERDICT_IN_DEBT
                   : rule->obey(realm, resident, command);
    }
    return VERDICT_HAS_HERO;
}

void realm_hear(Realm *realm, Resident *resident, const RpType *type, const void *command) {
    if (strcmp(type->name, "RpMatchPlay") == 0) {
        combat_hear(realm, resident, command);
        return;
    }
    if (strcmp(type->name, "Walk") == 0) {
        obey_walk(realm, resident, command);
        publish_changes(realm);
        return;
    }
    Answer answer = {*(const int32_t *)command, judge(realm, resident, type->name, command)};
    if (answer.verdict == VERDICT_DONE) {
        resident->hero.serial = answer.serial;
        resident->unstored = true;
    } else {
        realm->census.refusals++;
    }
    publish_changes(realm);
    rp_text_set(answer.text, realm->tuning->verdicts.items[answer.verdict].text);
    bool is_settled = realm->outlet->failing && answer.verdict != VERDICT_REPEATED;
    TELL(realm, resident, is_settled ? AT_ONCE : AFTER_STORING, Answer, &answer);
}
