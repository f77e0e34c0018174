/* What a brew costs and earns. combat.c referees it. */
#include "world/realm/life.h"

/* So that pills of like quality stack. */
enum { QUALITY_STEP = 10 };

static Verdict check_jars(const Tuning *tuning, const Goods *carried, const StartBrew *start) {
    for (int i = 0; i < start->jars.count; i++) {
        Jar jar = start->jars.items[i];
        bool is_sound = jar.count >= 1 && jar.count <= MOST_IN_STACK;
        for (int earlier = 0; earlier < i; earlier++) {
            is_sound &= start->jars.items[earlier].kind != jar.kind;
        }
        if (!is_sound || !ingredient_of(tuning, jar.kind)) {
            return is_sound ? VERDICT_WRONG_USE : VERDICT_BAD_AMOUNT;
        }
        if (goods_count(carried, jar.kind) < jar.count) {
            return VERDICT_LACKING;
        }
    }
    return start->jars.count ? VERDICT_DONE : VERDICT_LACKING;
}

Verdict obey_start_brew(Realm *realm, Resident *resident, const StartBrew *start_brew) {
    const Recipe *recipe = &realm->tuning->recipes.items[start_brew->recipe];
    Hero *hero = &resident->hero;
    Verdict verdict = !is_at(realm, resident, SITE_CAULDRON) ? VERDICT_TOO_FAR
                      : tournament_awaits(realm, resident)   ? VERDICT_CALLED
                      : recipe->level > hero->level + realm->tuning->life.work.reach_levels
                          ? VERDICT_BEYOND_YOU
                      : action_of(realm, resident) < recipe->action ? VERDICT_WEARY
                      : hero->carried.items.count >= MOST_CARRIED
                          ? VERDICT_NO_ROOM
                          : check_jars(realm->tuning, &hero->carried, start_brew);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    Engagement record = {.heroes = {hero->id}, .at = hero->at};
    BrewBegins *begins = rp_list_add(&record.brew);
    begins->recipe = start_brew->recipe;
    begins->skill = proficiency(realm->tuning, hero->practice[CRAFT_ALCHEMY]);
    for (int i = 0; i < start_brew->jars.count; i++) {
        *rp_list_add(&begins->jars) = start_brew->jars.items[i];
    }
    spend_action(realm, hero, recipe->action);
    combat_open(realm, &record);
    return VERDICT_DONE;
}

static void bottle(Realm *realm, Resident *brewer, const BrewResult *result, BrewEnded *ended) {
    const Tuning *tuning = realm->tuning;
    const Recipe *recipe = &tuning->recipes.items[ended->recipe];
    Item pills = {.kind = recipe->pill};
    pills.quality = rp_round(result->quality * FULL_QUALITY / QUALITY_STEP) * QUALITY_STEP;
    pills.count = rp_min_int(result->pills, room_for(realm, carried_by(brewer), &pills));
    move_kind(realm, THE_WORLD, carried_by(brewer), pills, REASON_BREW);
    brewer->hero.practice[CRAFT_ALCHEMY] += brewer->hero.practice[CRAFT_ALCHEMY] < INT32_MAX;
    ended->pills = pills.count;
    ended->quality = pills.quality;
    int32_t xp =
        work_xp(tuning, &brewer->hero, recipe->level, tuning->life.work.brew_xp * result->quality);
    ended->xp = earn_xp(realm, brewer, xp, &ended->levels);
}

void brew_settle(Realm *realm, Combat *combat, bool absent) {
    const BrewBegins *begins = &combat->record.brew.items[0];
    RpStanding standing = rp_referee_standing(combat->referee);
    Resident *brewer = combat->sides[0];
    BrewEnded ended = {combat->record.begins.match, begins->recipe, .cancelled = standing.failure};
    brewer->combat = NULL;
    if (standing.failure) {
        spend_action(realm, &brewer->hero, -realm->tuning->recipes.items[begins->recipe].action);
    } else {
        BrewResult result = brew_result(standing.state, realm->tuning);
        for (int i = 0; i < begins->jars.count; i++) {
            use_up(realm, brewer, &begins->jars.items[i].kind, &result.used[i], 1, REASON_BREW);
        }
        if (result.pills && !absent) {
            bottle(realm, brewer, &result, &ended);
        }
    }
    hero_place(realm, brewer, brewer->hero.area, brewer->hero.at);
    hero_changed(realm, brewer);
    TELL(realm, brewer, AFTER_STORING, BrewEnded, &ended);
}
