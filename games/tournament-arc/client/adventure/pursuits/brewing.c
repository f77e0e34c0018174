/* Choosing a recipe and its jars, and the brew that the server then referees. */
#include "assets.h"
#include "client/adventure/pursuits.h"

#include <string.h>

int jar_holding(const Cauldron *cauldron, ItemRow kind) {
    for (int jar = 0; jar < cauldron->draft.jars.count; jar++) {
        if (cauldron->draft.jars.items[jar].kind == kind) {
            return jar;
        }
    }
    return -1;
}

static Jar jar_of(const Adventure *adventure, ItemRow kind) {
    return (Jar){kind, rp_min_int(goods_count(&adventure->self.hero.carried, kind), MOST_IN_STACK)};
}

static void choose_recipe(Adventure *adventure, const Tuning *tuning, RecipeRow recipe) {
    Cauldron *cauldron = &adventure->cauldron;
    Jar stock[RP_LENGTH(tuning->ingredients.items)];
    BrewBegins begins = {.recipe = recipe};
    for (int row = 0; row < tuning->ingredients.count; row++) {
        stock[row] = jar_of(adventure, tuning->ingredients.items[row].item);
    }
    cauldron->hopeful = brew_suggest(&begins, tuning, stock, tuning->ingredients.count);
    cauldron->draft = (StartBrew){.recipe = recipe, .jars.count = begins.jars.count};
    for (int jar = 0; jar < begins.jars.count; jar++) {
        cauldron->draft.jars.items[jar] = jar_of(adventure, begins.jars.items[jar].kind);
    }
}

static void toggle_jar(Adventure *adventure, RpTick *tick, ItemRow kind) {
    Cauldron *cauldron = &adventure->cauldron;
    StartBrew *draft = &cauldron->draft;
    BrewBegins begins = {.recipe = draft->recipe};
    Jar jar = jar_of(adventure, kind);
    if (jar_holding(cauldron, kind) >= 0) {
        rp_list_remove(&draft->jars, jar_holding(cauldron, kind));
    } else if (jar.count && draft->jars.count < MOST_JARS) {
        draft->jars.items[draft->jars.count++] = jar;
    } else {
        toast(adventure, true,
              jar.count ? "There are only six jars. Empty one first." : "You carry none.");
        rp_play(tick, SOUND_REFUSED);
    }
    cauldron->hopeful = brew_suggest(&begins, tick->tuning, draft->jars.items, draft->jars.count);
}

static void begin(Adventure *adventure, RpTick *tick, Deed deed) {
    if (deed.verb == VERB_RECIPE) {
        choose_recipe(adventure, tick->tuning, deed.what);
    } else if (deed.verb == VERB_JAR) {
        toggle_jar(adventure, tick, deed.what);
    } else if (deed.verb == VERB_OPEN && deed.what == PAGE_CAULDRON) {
        choose_recipe(adventure, tick->tuning, adventure->cauldron.draft.recipe);
    }
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    StartBrew start = adventure->cauldron.draft;
    start.serial = order->serial;
    if (order->deed.verb == VERB_BREW) {
        rp_send(tick, StartBrew, &start);
    }
}

static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    if (order->deed.verb == VERB_VISIT && adventure->desk.page == PAGE_CAULDRON) {
        choose_recipe(adventure, tick->tuning, adventure->cauldron.draft.recipe);
    }
}

static void hear_begins(Adventure *adventure, RpTick *tick, const BrewBegins *begins) {
    const Tuning *tuning = tick->tuning;
    Cauldron *cauldron = &adventure->cauldron;
    bool mending = cauldron->mending && cauldron->brew.match.id == begins->match;
    Brew first;
    memset(cauldron, 0, sizeof *cauldron);
    brew_start(&first, tuning, begins);
    rp_match_start(&cauldron->brew, &first, begins->match, 0);
    cauldron->draft.recipe = begins->recipe;
    cauldron->mending = mending;
    open_page(adventure, PAGE_BREW);
    rp_event(tick, "brewing", .detail = tuning->recipes.items[begins->recipe].name);
}

static void hear_ended(Adventure *adventure, RpTick *tick, const BrewEnded *ended) {
    const Tuning *tuning = tick->tuning;
    const ItemKind *pill = &tuning->items.items[tuning->recipes.items[ended->recipe].pill];
    Cauldron *cauldron = &adventure->cauldron;
    bool shown = adventure->desk.page == PAGE_BREW;
    cauldron->ended = *ended;
    cauldron->settled = true;
    rp_event(tick, ended->pills ? "brewed" : "spoiled", .detail = pill->name);
    if (ended->levels > 0) {
        rp_play(tick, SOUND_INSIGHT);
    }
    if (shown && cauldron->brew.predicted.done && !ended->cancelled) {
        return;
    }
    if (shown) {
        open_page(adventure, PAGE_WORLD);
    }
    if (ended->pills) {
        toast(adventure, false, "Your brew has made %d × %s.", ended->pills, pill->title);
    } else {
        Passage why = ended->cancelled ? PASSAGE_BREW_VOID : PASSAGE_BREW_LEFT;
        toast(adventure, true, "%s", tuning->passages.items[why].text);
    }
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    HEAR(BrewBegins, hear_begins);
    HEAR(BrewEnded, hear_ended);
}

const Pursuit brewing_pursuit = {begin, send, done, hear};
