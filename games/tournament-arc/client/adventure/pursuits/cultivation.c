/* Meditating, and drafting a technique for a slot. */
#include "assets.h"
#include "client/adventure/pursuits.h"

#include <string.h>

Technique mat_technique(const Mat *mat, const Tuning *tuning) {
    Technique technique = mat->draft;
    if (!technique.name[0]) {
        print_into(technique.name, "%s %s", tuning->techniques.element[technique.element].title,
                   tuning->forms.items[technique.form].title);
    }
    return technique;
}

static bool is_taken(const Mat *mat, const Hero *hero, Binding binding) {
    for (int slot = 0; slot < hero->masteries.count; slot++) {
        if (slot != mat->slot && hero->masteries.items[slot].technique.binding == binding) {
            return true;
        }
    }
    return false;
}

Binding free_binding(const Mat *mat, const Hero *hero, int way) {
    Binding binding = mat->draft.binding;
    do {
        binding = (binding + way + RP_COUNT(Binding)) % RP_COUNT(Binding);
    } while (is_taken(mat, hero, binding));
    return binding;
}

static void ask_about_slot(Adventure *adventure, const Tuning *tuning, int slot) {
    const Hero *hero = &adventure->self.hero;
    const PassageWords *words =
        &tuning->passages
             .items[slot < hero->masteries.count ? PASSAGE_FULL_SLOT : PASSAGE_EMPTY_SLOT];
    Question *question = ask(adventure, words->title, words->text);
    add_option(question, (Deed){VERB_COMPOSE, slot}, "Invent a technique");
    /* The strongest first, in case they do not all fit. */
    for (int row = tuning->manuals.count - 1; row >= 0; row--) {
        Item book = goods_first(&hero->carried, tuning->manuals.items[row].item, 1);
        if (book.count && question->options.count < MOST_REPLIES - 1) {
            add_option(question, (Deed){VERB_COMPOSE, slot, book.id},
                       tuning->manuals.items[row].technique.name);
        }
    }
    add_option(question, (Deed){0}, "Back");
}

/* An invention starts from what the slot holds, if that could have been invented. */
static void compose(Adventure *adventure, const Tuning *tuning, int slot, int32_t item) {
    const Hero *hero = &adventure->self.hero;
    const Item *book = goods_item(&hero->carried, item);
    const Manual *manual = book ? manual_of(tuning, book->kind) : NULL;
    Mat *mat = &adventure->mat;
    Technique held =
        slot < hero->masteries.count ? hero->masteries.items[slot].technique : (Technique){0};
    bool inventable =
        technique_is_allowed(tuning, &held, technique_budget(tuning, hero->ascensions));
    mat->slot = slot;
    mat->manual = manual ? item : 0;
    mat->draft = manual ? manual->technique : inventable ? held : (Technique){0};
    mat->draft.binding = held.binding;
    mat->draft.binding =
        is_taken(mat, hero, held.binding) ? free_binding(mat, hero, 1) : held.binding;
    mat->drafted_at = adventure->now;
    open_page(adventure, PAGE_TECHNIQUE);
}

static void shape(Adventure *adventure, Deed deed) {
    Technique *draft = &adventure->mat.draft;
    int32_t *part = deed.what == PART_FORM      ? &draft->form
                    : deed.what == PART_ELEMENT ? &draft->element
                    : deed.what == PART_BINDING ? &draft->binding
                                                : &draft->points[deed.what];
    *part = deed.many;
    adventure->mat.drafted_at = adventure->now;
}

static void take_name(Adventure *adventure) {
    char *name = adventure->mat.draft.name;
    const char *line = adventure->form.line;
    rp_text_set(adventure->mat.draft.name, line + strspn(line, " "));
    for (size_t length = strlen(name); length && name[length - 1] == ' '; length--) {
        name[length - 1] = 0;
    }
    open_page(adventure, PAGE_TECHNIQUE);
}

static void begin(Adventure *adventure, RpTick *tick, Deed deed) {
    if (deed.verb == VERB_SLOT) {
        ask_about_slot(adventure, tick->tuning, deed.what);
    } else if (deed.verb == VERB_COMPOSE) {
        compose(adventure, tick->tuning, deed.what, deed.how);
    } else if (deed.verb == VERB_SHAPE) {
        shape(adventure, deed);
    } else if (deed.verb == VERB_NAME) {
        take_name(adventure);
    } else if (deed.verb == VERB_OPEN && deed.what == PAGE_NAMING) {
        rp_text_set(adventure->form.line, adventure->mat.draft.name);
    } else if (deed.verb == VERB_MEDITATE && !is_ordered(adventure, VERB_MEDITATE)) {
        adventure->mat.ascensions = adventure->self.hero.ascensions;
    }
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Mat *mat = &adventure->mat;
    if (order->deed.verb == VERB_MEDITATE) {
        SEND(Meditate, order->deed.what);
    } else if (order->deed.verb == VERB_INVENT) {
        SEND(Invent, order->deed.what, mat_technique(mat, tick->tuning));
    } else if (order->deed.verb == VERB_STUDY) {
        SEND(Study, order->deed.what, order->deed.how, mat->draft.binding);
    }
}

static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    if (order->deed.verb != VERB_INVENT && order->deed.verb != VERB_STUDY) {
        return;
    }
    Technique technique = mat_technique(&adventure->mat, tick->tuning);
    toast(adventure, false, "You have mastered %s.", technique.name);
    rp_play(tick, SOUND_INSIGHT);
    rp_event(tick, "mastered", .detail = technique.name);
    if (adventure->desk.page == PAGE_TECHNIQUE) {
        open_page(adventure, PAGE_MAT);
    }
}

static void hear_meditated(Adventure *adventure, RpTick *tick, const Meditated *meditated) {
    adventure->mat.meditated = *meditated;
    adventure->mat.meditated_at = adventure->now;
    rp_play(tick, meditated->aim == AIM_WIDEN ? SOUND_CHIME : SOUND_GATHER);
    rp_event(tick, meditated->aim == AIM_WIDEN ? "widened"
                   : meditated->achieved       ? "ascended"
                                               : "rebuffed");
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    HEAR(Meditated, hear_meditated);
}

const Pursuit cultivation_pursuit = {begin, send, done, hear};
