/* The small menus that open over a page. */
#include "client/adventure/adventure.h"

#include <string.h>

Question *ask(Adventure *adventure, const char *title, const char *text) {
    Question *question = &adventure->desk.question;
    memset(question, 0, sizeof *question);
    rp_text_set(question->title, title);
    rp_text_set(question->text, text);
    return question;
}

Control *add_option(Question *question, Deed deed, const char *label) {
    Control *option = &question->options.items[question->options.count++];
    option->deed = deed;
    rp_text_set(option->label, label);
    return option;
}

/* The focus starts on the way out, so that no second press agrees by accident. */
void ask_caution(Adventure *adventure, const Tuning *tuning, const Control *control) {
    const PassageWords *words = &tuning->passages.items[control->caution];
    Question *question = ask(adventure, words->title, words->text);
    add_option(question, control->deed, "Yes, I am sure");
    add_option(question, (Deed){0}, "No");
    question->focus = 1;
}

int add_amounts(Question *question, Deed deed, const char *word) {
    static const int32_t amounts[] = {1, 5, 10, 25, INT32_MAX};
    int32_t most = deed.how;
    int count = 0;
    for (deed.how = 0; deed.how < most; count++) {
        deed.how = rp_min_int(amounts[count], most);
        print_into(add_option(question, deed, "")->label, "%s %d", word, deed.how);
    }
    return count;
}

Deed counted(Verb verb, const Item *item) {
    Deed asking = {VERB_COUNT, item->id, item->count, verb, .kind = item->kind};
    return item->count > 1 ? asking : (Deed){verb, item->id, 1};
}

void ask_count(Adventure *adventure, const Tuning *tuning, Deed deed) {
    Verb verb = deed.many;
    Question *question = ask(adventure, tuning->items.items[deed.kind].title, "");
    add_amounts(question, (Deed){verb, deed.what, deed.how},
                verb == VERB_DEPOSIT    ? "Give"
                : verb == VERB_WITHDRAW ? "Take"
                                        : "Offer");
    add_option(question, (Deed){0}, "Back");
}

void ask_about_item(Adventure *adventure, const Tuning *tuning, int32_t id) {
    const Hero *hero = &adventure->self.hero;
    const Item *item = goods_item(&hero->carried, id);
    if (!item) {
        return;
    }
    const ItemKind *kind = &tuning->items.items[item->kind];
    Question *question = ask(adventure, kind->title, "");
    if (kind->use == ITEM_FOOD || kind->use == ITEM_PILL) {
        add_option(question, (Deed){VERB_EAT, id}, kind->use == ITEM_PILL ? "Swallow" : "Eat");
    } else if (item->slot != SLOT_BAG) {
        add_option(question, (Deed){VERB_EQUIP, id, SLOT_BAG}, "Take off");
    } else if (item_slot(kind) != SLOT_BAG) {
        add_option(question, (Deed){VERB_EQUIP, id, item_slot(kind)}, "Equip")->dim =
            hero_may_wear(tuning, hero, item->kind, item_slot(kind)) != VERDICT_DONE;
        if (kind->use == ITEM_WEAPON &&
            hero_may_wear(tuning, hero, item->kind, SLOT_OFF_HAND) == VERDICT_DONE) {
            add_option(question, (Deed){VERB_EQUIP, id, SLOT_OFF_HAND}, "Equip in the off hand");
        }
    }
    if (item->slot == SLOT_BAG) {
        add_option(question, (Deed){VERB_DISCARD, id, item->count}, "Throw away")->caution =
            PASSAGE_DISCARD;
    }
    add_option(question, (Deed){0}, "Back");
}

static void add_muting(Question *question, const Hero *hero, const char *name) {
    Deed deed = {VERB_MUTE, true};
    for (int i = 0; i < hero->muted.count; i++) {
        deed.what = deed.what && strcmp(hero->muted.items[i].name, name) != 0;
    }
    rp_text_set(deed.name, name);
    add_option(question, deed, deed.what ? "Mute" : "Unmute");
}

void ask_about_player(Adventure *adventure, const Country *country, const Tuning *tuning,
                      int32_t id) {
    const Walker *walker = &adventure->journey.walker;
    const Neighbour *other = surroundings_find(&adventure->journey.surroundings, id);
    if (!other) {
        return;
    }
    const Figure *figure = &other->figure;
    Question *question = ask(adventure, figure->name, "");
    print_into(question->text, "%s, level %d%s%s.%s", tuning->fight.kin[figure->kin].title,
               figure->level, figure->guild[0] ? ", of " : "", figure->guild,
               figure->wanted ? " There is a bounty on their head." : "");
    if (figure->watchable) {
        add_option(question, (Deed){VERB_WATCH, (int32_t)figure->match}, "Watch their fight");
    }
    if (!figure->match) {
        add_option(question, (Deed){VERB_INVITE, id, PROPOSAL_TRADE}, "Trade");
        add_option(question, (Deed){VERB_INVITE, id, PROPOSAL_DUEL}, "Duel, for no stakes");
    }
    if (!figure->match && !is_companion(&adventure->fellows, id)) {
        add_option(question, (Deed){VERB_INVITE, id, PROPOSAL_PARTY}, "Invite to your party");
    }
    if (!figure->match && !land_is_safe(&country->land, walker->area, walker->at)) {
        Control *attack = add_option(question, (Deed){VERB_ATTACK, id}, "Attack");
        attack->caution = PASSAGE_ATTACK;
        attack->dim = figure->shielded || is_companion(&adventure->fellows, id) ||
                      is_own_guild(&adventure->fellows, figure->guild, true);
    }
    add_muting(question, &adventure->self.hero, figure->name);
    add_option(question, (Deed){0}, "Back");
}

const char *proposal_word(Proposal proposal) {
    static const char *const words[RP_COUNT(Proposal)] = {"trade", "duel", "join a party"};
    return words[proposal];
}

void ask_about_invitation(Adventure *adventure, const Tuning *tuning) {
    static const Passage passages[RP_COUNT(Proposal)] = {PASSAGE_TRADE, PASSAGE_DUEL,
                                                         PASSAGE_PARTY};
    const Invited *invited = &adventure->dealings.invited;
    Passage passage = passages[invited->proposal];
    Question *question = ask(adventure, invited->name, tuning->passages.items[passage].text);
    add_option(question, (Deed){VERB_ACCEPT, invited->figure, invited->proposal},
               tuning->passages.items[passage].title);
    add_muting(question, &adventure->self.hero, invited->name);
    add_option(question, (Deed){VERB_DECLINE, invited->figure, invited->proposal}, "Decline");
}

void ask_about_speaker(Adventure *adventure, const char *name) {
    Question *question = ask(adventure, name, "");
    add_muting(question, &adventure->self.hero, name);
    add_option(question, (Deed){0}, "Back");
}

/* The latest first. Unmuting one makes room for the next. */
void ask_about_muted(Adventure *adventure) {
    const Hero *hero = &adventure->self.hero;
    Question *question =
        ask(adventure, "Muted",
            hero->muted.count ? "" : "Nobody. Choose a line of chat to mute its speaker.");
    for (int i = hero->muted.count - 1; i >= 0 && question->options.count < MOST_REPLIES - 1; i--) {
        add_muting(question, hero, hero->muted.items[i].name);
        print_into(question->options.items[question->options.count - 1].label, "Unmute %s",
                   hero->muted.items[i].name);
    }
    add_option(question, (Deed){0}, "Back");
}

static int32_t count_of_kind(const Goods *goods, ItemRow kind) {
    int32_t count = 0;
    for (int i = 0; i < goods->items.count; i++) {
        count += goods->items.items[i].kind == kind ? goods->items.items[i].count : 0;
    }
    return count;
}

void show_loot(Adventure *adventure, const Tuning *tuning, const Goods *after) {
    const Goods *before = &adventure->self.hero.carried;
    Question *question = ask(adventure, "Loot", "");
    print_into(question->text, "You take %d gold", after->gold - before->gold);
    for (ItemRow kind = 0; kind < tuning->items.count; kind++) {
        int32_t gained = count_of_kind(after, kind) - count_of_kind(before, kind);
        if (gained > 0) {
            print_into(question->text, "%s, %d × %s", question->text, gained,
                       tuning->items.items[kind].title);
        }
    }
    add_option(question, (Deed){VERB_OPEN, PAGE_BAG}, "Open the bag");
    add_option(question, (Deed){0}, "Walk on");
    question->focus = 1;
}
