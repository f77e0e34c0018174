/* What the fallen leave behind, and gold on its way to a hero who may be away. */
#include "world/realm/parts.h"

#include <stdlib.h>

Heap *heap_add(Realm *realm, const Pile *pile) {
    Heap *heap = realm_allocate(sizeof *heap);
    heap->pile = *pile;
    heap->next = realm->heaps;
    realm->heaps = heap;
    if (!pile->addressee) {
        Figure figure = {.kind = FIGURE_PILE};
        rp_text_set(figure.name, pile->name);
        presence_add(realm, &heap->presence);
        presence_set(&heap->presence, figure, pile->at);
        heap->presence.shown = true;
    }
    return heap;
}

Heap *heap_drop(Realm *realm, const Resident *from, const Resident *victor, RpVec2 at) {
    Pile pile = {++realm->last_id, .at = place_within(realm, at, from->zone),
                 .victor = victor ? victor->hero.id : 0, .dropped_at = realm->now};
    rp_text_set(pile.name, from->hero.name);
    return heap_add(realm, &pile);
}

static int zone_of(const Pile *pile) {
    return pile->addressee ? TOWN_ZONE : land_zone(AREA_LAND, pile->at);
}

static void heap_remove(Realm *realm, Heap *heap) {
    Heap **link = &realm->heaps;
    while (*link != heap) {
        link = &(*link)->next;
    }
    *link = heap->next;
    presence_remove(realm, &heap->presence);
    free(heap);
}

void heaps_forget(Realm *realm, int zone) {
    for (Heap *heap = realm->heaps, *next = NULL; heap; heap = next) {
        next = heap->next;
        if (zone_of(&heap->pile) == zone) {
            heap_remove(realm, heap);
        }
    }
}

void heap_changed(Realm *realm, Heap *heap) {
    const Pile *pile = &heap->pile;
    bool empty = !pile->goods.gold && !pile->goods.items.count;
    realm_keep(realm, RECORD_PILE, pile->id, zone_of(pile), empty ? NULL : pile);
    if (empty) {
        heap_remove(realm, heap);
    }
}

Verdict obey_loot(Realm *realm, Resident *resident, const Loot *loot) {
    Heap *heap = (Heap *)presence_find(realm, loot->figure, FIGURE_PILE);
    if (!heap) {
        return VERDICT_GONE;
    }
    Pile *pile = &heap->pile;
    if (resident->hero.area != AREA_LAND || rp_vec2_distance(pile->at, resident->hero.at) > REACH) {
        return VERDICT_TOO_FAR;
    }
    if (pile->victor && pile->victor != resident->hero.id &&
        realm->now < pile->dropped_at + realm->tuning->world.wealth.loot_reserved_seconds) {
        return VERDICT_RESERVED;
    }
    bool took = move_gold(realm, holder_of(pile), carried_by(resident), MOST_GOLD, REASON_LOOT);
    for (int i = pile->goods.items.count - 1; i >= 0; i--) {
        Item item = pile->goods.items.items[i];
        if (has_room(realm, carried_by(resident), &item)) {
            move_item(realm, holder_of(pile), carried_by(resident), item, REASON_LOOT);
            took = true;
        }
    }
    if (!took) {
        return VERDICT_NO_ROOM;
    }
    heap_changed(realm, heap);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}

static void decay(Realm *realm, Heap *heap) {
    move_all(realm, holder_of(&heap->pile), THE_WORLD, REASON_DECAY);
    heap_changed(realm, heap);
}

static void deliver(Realm *realm, Heap *heap) {
    Resident *addressee = resident_with_id(realm, heap->pile.addressee);
    if (addressee &&
        move_gold(realm, holder_of(&heap->pile), chest_of(addressee), MOST_GOLD, REASON_DEBT)) {
        hero_changed(realm, addressee);
        heap_changed(realm, heap);
    }
}

void piles_tick(Realm *realm) {
    for (Heap *heap = realm->heaps, *next = NULL; heap; heap = next) {
        next = heap->next;
        if (heap->pile.addressee) {
            deliver(realm, heap);
        } else if (realm->now >= heap->pile.dropped_at + realm->tuning->world.wealth.loot_seconds) {
            decay(realm, heap);
        }
    }
}
