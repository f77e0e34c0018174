/* A good brewer: herbs set the hue, and the fire sets the lightness. */
#include "world/alchemy/brew.h"

enum {
    MOST_SHELF = 32,
    FORESIGHT = 3,   /* herbs that it thinks ahead */
    BEAT_TICKS = 24, /* it takes one herb a beat, so that it sees the last before the next */
    PRESS_TICKS = 4,
    STROKE_TICKS = 12,
    MOST_SUGGESTED = 40,
};

#define SNUG 0.55f   /* of the range, within which it is content */
#define THRIFT 0.12f /* the error that a unit of mass is worth */
#define HOPELESS 999.0f

typedef struct Shelf {
    const Ingredient *herbs[MOST_SHELF];
    int32_t left[MOST_SHELF];
    int count;
    float most_mass;
    Tint goal;
    float content;
    float fire_share; /* of an error in lightness, which it leaves to the fire */
    float mass_price; /* below 0 while it is filling the pot */
} Shelf;

static float lightness_error(Tint tint, Tint goal) {
    float sum = 0;
    for (int i = 0; i < CHANNELS; i++) {
        sum += tint.channels[i] - goal.channels[i];
    }
    return sum / CHANNELS;
}

static float error_of(const Shelf *shelf, Tint tint) {
    float mended = shelf->fire_share * lightness_error(tint, shelf->goal);
    float squares = 0;
    for (int i = 0; i < CHANNELS; i++) {
        float error = tint.channels[i] - shelf->goal.channels[i] - mended;
        squares += error * error;
    }
    return sqrtf(squares);
}

/* The least regret after up to `depth` more herbs, from `first` on: their order is no matter.
 * `best` gets the one of them that helps most by itself. */
static float search(Shelf *shelf, Pot pot, int first, int depth, int *best) {
    float least = rp_max(error_of(shelf, pot.tint), shelf->content);
    *best = NO_JAR;
    for (int i = first; depth && i < shelf->count; i++) {
        if (shelf->left[i] <= 0 || pot.mass + shelf->herbs[i]->quantity > shelf->most_mass) {
            continue;
        }
        Pot next = pot_with(pot, shelf->herbs[i]);
        int other;
        shelf->left[i]--;
        float regret = search(shelf, next, i, depth - 1, &other) +
                       shelf->mass_price * shelf->herbs[i]->quantity;
        shelf->left[i]++;
        if (regret < least) {
            bool other_first =
                other != NO_JAR && error_of(shelf, pot_with(pot, shelf->herbs[other]).tint) <
                                       error_of(shelf, next.tint);
            least = regret;
            *best = other_first ? other : i;
        }
    }
    return least;
}

static int next_herb(Shelf *shelf, const Recipe *recipe, int stage, Pot pot, bool filling) {
    int best;
    shelf->goal = tint_of(recipe->colours.items[stage]);
    shelf->fire_share = stage + 1 < recipe->colours.count ? 0.9f : 0.6f;
    shelf->content = SNUG * recipe->range;
    /* Each later stage has all this mass to turn as well. */
    shelf->mass_price = filling ? -THRIFT / 3 : THRIFT * (float)(recipe->colours.count - stage);
    search(shelf, pot, 0, FORESIGHT, &best);
    return best;
}

int brew_best_jar(const Brew *brew, const Tuning *tuning) {
    const Recipe *recipe = brew_recipe(brew, tuning);
    Shelf shelf = {.count = brew->jars.count, .most_mass = tuning->alchemy.pot.most_mass};
    for (int jar = 0; jar < brew->jars.count; jar++) {
        shelf.herbs[jar] = ingredient_of(tuning, brew->jars.items[jar].kind);
        shelf.left[jar] = brew_can_drop(brew, tuning, jar) ? jar_left(brew, jar) : 0;
    }
    int stage = recipe_target(tuning, recipe, brew->clock).stage;
    return next_herb(&shelf, recipe, stage, brew->pot, stage + 1 == recipe->colours.count);
}

static uint32_t tend_fire(const Brew *brew, const Tuning *tuning, bool mixing) {
    const FireRules *fire = &tuning->alchemy.fire;
    const Recipe *recipe = brew_recipe(brew, tuning);
    Target target = recipe_target(tuning, recipe, brew->clock);
    float lack = -lightness_error(brew->pot.tint, target.goal);
    float slack = recipe->range * (mixing && !target.holding ? 1 : 0.25f);
    float drift = (lack - rp_clamp(lack, -slack, slack)) * 0.5f;
    float beyond = drift > 0 ? fire->leeway : drift < 0 ? -fire->leeway : 0;
    float wanted = fire->ideal + beyond + rp_clamp(drift / fire->drift, -36, 36);
    /* Short strokes keep it from overshooting a heat that it sees late. */
    float effort = ((wanted - brew->heat) * 1.6f + recipe->wane) / fire->fan;
    bool works = (float)(brew->age % STROKE_TICKS) + 1 <= fabsf(effort) * STROKE_TICKS;
    return works ? 1u << (effort > 0 ? ACTION_UP : ACTION_DOWN) : 0;
}

uint32_t brew_advise(const Brew *brew, const Tuning *tuning) {
    if (brew->done) {
        return 0;
    }
    int jar = brew_best_jar(brew, tuning);
    bool presses = jar != NO_JAR && brew->age % BEAT_TICKS < PRESS_TICKS;
    return tend_fire(brew, tuning, jar != NO_JAR) | (presses ? 1u << jar_action(jar) : 0);
}

static Shelf shelve(const Tuning *tuning, const Jar *stock, int count) {
    Shelf shelf = {.most_mass = tuning->alchemy.pot.most_mass};
    for (int row = 0; row < tuning->ingredients.count && shelf.count < MOST_SHELF; row++) {
        const Ingredient *herb = &tuning->ingredients.items[row];
        int32_t left = 0;
        for (int i = 0; i < count; i++) {
            int32_t more = stock[i].kind == herb->item ? stock[i].count : 0;
            left += rp_clamp_int(more, 0, MOST_SUGGESTED - left);
        }
        if (left) {
            shelf.herbs[shelf.count] = herb;
            shelf.left[shelf.count++] = left;
        }
    }
    return shelf;
}

/* Brews it in the mind, with no clock. Returns the worst error at any stage, and takes what it
 * uses from the shelf. */
static float imagine(Shelf *shelf, const Tuning *tuning, const Recipe *recipe) {
    Pot pot = pot_of_water(tuning);
    float worst = 0;
    for (int stage = 0; stage < recipe->colours.count; stage++) {
        bool last = stage + 1 == recipe->colours.count;
        int herb = 0;
        while (herb != NO_JAR) {
            herb = next_herb(shelf, recipe, stage, pot, last && !pot_pills(tuning, recipe, pot));
            if (herb != NO_JAR) {
                pot = pot_with(pot, shelf->herbs[herb]);
                shelf->left[herb]--;
            }
        }
        worst = rp_max(worst, error_of(shelf, pot.tint));
        float mended = lightness_error(pot.tint, shelf->goal);
        for (int i = 0; i < CHANNELS; i++) {
            pot.tint.channels[i] -= mended;
        }
    }
    return pot_pills(tuning, recipe, pot) ? worst : HOPELESS;
}

static Shelf without(Shelf shelf, int kind) {
    shelf.count--;
    for (int i = kind; i < shelf.count; i++) {
        shelf.herbs[i] = shelf.herbs[i + 1];
        shelf.left[i] = shelf.left[i + 1];
    }
    return shelf;
}

/* The rarest kind that it would not use, or else the one that it would miss least. */
static int least_needed(const Shelf *shelf, const Tuning *tuning, const Recipe *recipe) {
    Shelf after = *shelf;
    int least = 0;
    float least_error = HOPELESS;
    imagine(&after, tuning, recipe);
    for (int kind = shelf->count - 1; kind >= 0; kind--) {
        if (after.left[kind] == shelf->left[kind]) {
            return kind;
        }
    }
    for (int kind = 0; kind < shelf->count; kind++) {
        after = without(*shelf, kind);
        float error = imagine(&after, tuning, recipe);
        least = error <= least_error ? kind : least;
        least_error = rp_min(error, least_error);
    }
    return least;
}

bool brew_suggest(BrewBegins *begins, const Tuning *tuning, const Jar *stock, int count) {
    const Recipe *recipe = &tuning->recipes.items[begins->recipe];
    Shelf shelf = shelve(tuning, stock, count);
    while (shelf.count > MOST_JARS) {
        shelf = without(shelf, least_needed(&shelf, tuning, recipe));
    }
    begins->jars.count = shelf.count;
    for (int jar = 0; jar < shelf.count; jar++) {
        begins->jars.items[jar] = (Jar){shelf.herbs[jar]->item, shelf.left[jar]};
    }
    return imagine(&shelf, tuning, recipe) <= 1.5f * recipe->range;
}
