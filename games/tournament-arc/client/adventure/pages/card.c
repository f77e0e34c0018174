/* The card that describes an item, and the lines that say what something needs. */
#include "assets.h"
#include "client/adventure/pages/pages.h"

#include <string.h>

static float draw_compared(RpCanvas *canvas, RpRect rect, float y, const char *name, float value,
                           float worn) {
    int change = rp_round(value * 100) - rp_round(worn * 100);
    if (value == 0 && worn == 0) {
        return y;
    }
    rp_text(canvas, rp_format(canvas, "%s +%d%%", name, rp_round(value * 100)),
            rp_vec2(rect.x + 6, y), ARC_WHITE);
    if (change) {
        rp_text(canvas, rp_format(canvas, "%s %+d", change > 0 ? "↑" : "↓", change),
                rp_vec2(rect.x + rect.width - 6, y), change > 0 ? ARC_LIME : ARC_SCARLET,
                RP_ALIGN_RIGHT);
    }
    return y + 12;
}

static float draw_words(RpCanvas *canvas, RpRect rect, float y, const char *text, RpColor color) {
    rp_text(canvas, text, rp_vec2(rect.x + 6, y), color, .wrap = rect.width - 12);
    return y + rp_text_size(canvas, text, .wrap = rect.width - 12).y + 4;
}

/* With what its smith has added. */
static ItemKind numbers_of(const Tuning *tuning, const Item *item) {
    ItemKind kind = tuning->items.items[item->kind];
    float share = 1 + (float)item->quality / 100;
    kind.power *= share;
    kind.armour *= share;
    kind.guard *= share;
    return kind;
}

static float draw_gear(const View *view, RpRect rect, float y, const Item *item) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    ItemKind kind = numbers_of(tuning, item);
    const Item *worn = item->slot ? item : hero_wearing(view->hero, item_slot(&kind));
    const Charm *charm = &tuning->charms.items[item->charm];
    int32_t life = item_life(tuning, item);
    ItemKind old = worn && (item->slot || !item_is_broken(tuning, worn)) ? numbers_of(tuning, worn)
                                                                         : (ItemKind){0};
    y = draw_compared(canvas, rect, y, "Damage", kind.power, old.power);
    y = draw_compared(canvas, rect, y, "Armour", kind.armour, old.armour);
    y = draw_compared(canvas, rect, y, "Guard", kind.guard, old.guard);
    if (item->quality) {
        y = draw_words(canvas, rect, y, rp_format(canvas, "Finely made: +%d%%", item->quality),
                       ARC_GOLD);
    }
    if (item->charm) {
        y = draw_words(
            canvas, rect, y,
            rp_format(canvas, "%s %d%%. %s", charm->title, 100 + item->charm_quality, charm->note),
            charm->colour);
    }
    y = item_is_broken(tuning, item)
            ? draw_words(canvas, rect, y, "Broken, until repaired", ARC_SCARLET)
            : draw_words(canvas, rect, y,
                         rp_format(canvas, "Lasts %d of %d blows", life - item->wear, life),
                         ARC_STEEL);
    if (hero_may_wear(tuning, view->hero, item->kind, item_slot(&kind)) != VERDICT_DONE) {
        y = draw_words(
            canvas, rect, y,
            rp_format(canvas, "Only for a %s", tuning->fight.kin[kind.classes.items[0]].title),
            ARC_SCARLET);
    } else if (item->slot != SLOT_BAG) {
        y = draw_words(canvas, rect, y, "Equipped", ARC_MINT);
    } else {
        y = draw_words(canvas, rect, y,
                       rp_format(canvas, "You have on: %s",
                                 worn ? tuning->items.items[worn->kind].title : "nothing"),
                       ARC_STEEL);
    }
    return item->starter ? draw_words(canvas, rect, y, "No sale value", ARC_STEEL) : y;
}

const char *pill_effects(const View *view, ItemRow pill, int32_t quality) {
    static const char *const names[] = {"Damage", "Armour", "Stamina", "Mana", "Ascension"};
    const ItemKind *kind = &view->tuning->items.items[pill];
    const float shares[] = {kind->power, kind->armour, kind->stamina, kind->mana, kind->insight};
    const char *text = "";
    for (int i = 0; i < RP_LENGTH(shares); i++) {
        if (shares[i] > 0) {
            text = rp_format(view->canvas, "%s%s%s +%d%%", text, *text ? ", " : "", names[i],
                             rp_round(100 * shares[i] * pill_potency(view->tuning, quality)));
        }
    }
    return text;
}

static float draw_goods(const View *view, RpRect rect, float y, const Item *item) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    const ItemKind *kind = &tuning->items.items[item->kind];
    const Growth *growth = growth_of(tuning, item->kind);
    float heals = kind->heals * (float)hero_most_health(tuning, view->hero);
    if (kind->use == ITEM_PILL) {
        const char *effects = pill_effects(view, item->kind, item->quality);
        heals *= pill_potency(tuning, item->quality);
        y = draw_words(canvas, rect, y,
                       rp_format(canvas, "Quality %d of %d", item->quality, FULL_QUALITY),
                       ARC_GOLD);
        y = *effects ? draw_words(canvas, rect, y, effects, ARC_WHITE) : y;
    }
    if (heals > 0) {
        y = draw_words(canvas, rect, y, rp_format(canvas, "Restores %d health", rp_round(heals)),
                       ARC_STEEL);
    }
    if (growth) {
        y = draw_words(canvas, rect, y,
                       rp_format(canvas, "Found in %s", tuning->rings.items[growth->ring].title),
                       ARC_STEEL);
    }
    return y;
}

float draw_card_head(const View *view, RpRect rect, ItemRow icon, const char *title,
                     const char *note) {
    RpCanvas *canvas = view->canvas;
    rp_box(canvas, rp_rect(rect.x + 4, rect.y + 4, 36, 36), ARC_SLATE);
    rp_sprite(canvas, SPRITE_WARES, rp_vec2(rect.x + 22, rect.y + 22),
              .animation = view->tuning->items.items[icon].name, .scale = 2);
    rp_text(canvas, title, rp_vec2(rect.x + 45, rect.y + 6), ARC_GOLD, .wrap = rect.width - 48);
    rp_text(canvas, note, rp_vec2(rect.x + 45, rect.y + 31), ARC_GREY);
    return rect.y + 47;
}

float draw_card(const View *view, RpRect rect, const Item *item) {
    static const char *const uses[RP_COUNT(ItemUse)] = {"Weapon", "Off hand", "Head",       "Body",
                                                        "Food",   "Bow",      "Material",   "Herb",
                                                        "Pill",   "Manual",   "Guild goods"};
    RpCanvas *canvas = view->canvas;
    const ItemKind *kind = &view->tuning->items.items[item->kind];
    rp_box(canvas, rect, ARC_NIGHT, .fade = 0.3f);
    if (!item->count) {
        rp_text(canvas, "Choose an item to see it here.",
                rp_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2 - 10), ARC_GREY,
                RP_ALIGN_CENTER, .wrap = 100);
        return rect.y;
    }
    float y = draw_card_head(view, rect, item->kind, kind->title, uses[kind->use]);
    y = draw_words(canvas, rect, y, kind->note, ARC_PAPER) + 4;
    return (item_slot(kind) == SLOT_BAG ? draw_goods : draw_gear)(view, rect, y, item);
}

void draw_item_card(const View *view, RpRect rect) {
    draw_card(view, rect, &view->focus->item);
}

float draw_need(const View *view, RpRect rect, const char *icon, const char *title, int32_t have,
                int32_t need) {
    RpCanvas *canvas = view->canvas;
    bool is_badge = !strcmp(icon, "coin") || !strcmp(icon, "action");
    rp_sprite(canvas, is_badge ? SPRITE_BADGES : SPRITE_WARES, rp_vec2(rect.x + 12, rect.y + 7),
              .animation = icon);
    rp_text(canvas, title, rp_vec2(rect.x + 23, rect.y + 4), have < need ? ARC_CORAL : ARC_WHITE);
    rp_text(canvas, rp_format(canvas, "%d / %d", have, need),
            rp_vec2(rect.x + rect.width - 5, rect.y + 4), have < need ? ARC_CORAL : ARC_LIME,
            RP_ALIGN_RIGHT);
    return rect.y + 15;
}

float draw_needs(const View *view, RpRect rect, const ItemRow *inputs, const int32_t *amounts,
                 int count, int32_t action) {
    draw_label(view->canvas, "It takes", rp_vec2(rect.x + 6, rect.y));
    rp_text(view->canvas, "Have / need", rp_vec2(rect.x + rect.width - 5, rect.y), ARC_GREY,
            RP_ALIGN_RIGHT);
    rect.y += 11;
    for (int i = 0; i < count; i++) {
        const ItemKind *kind = &view->tuning->items.items[inputs[i]];
        rect.y = draw_need(view, rect, kind->name, kind->title,
                           goods_count(&view->hero->carried, inputs[i]), amounts[i]);
    }
    return draw_need(view, rect, "action", "Action points",
                     action_points(view->adventure, view->tuning), action);
}
