/* Records as they come back from storage, or from another server that has changed them. */
#include "world/realm/life.h"

/* Replaces, adds or removes the row with the record's id, in ROWS of structs that start with one.
 */
#define COPY_ROW(Type, rows, record)                                              \
    do {                                                                          \
        int at_ = 0;                                                              \
        while (at_ < (rows).count && (rows).items[at_].id != (record)->id) {      \
            at_++;                                                                \
        }                                                                         \
        if ((record)->value) {                                                    \
            Type *row_ = at_ < (rows).count ? &(rows).items[at_] : NEW_ROW(rows); \
            *row_ = *(const Type *)(record)->value;                               \
        } else if (at_ < (rows).count) {                                          \
            (rows).items[at_] = (rows).items[--(rows).count];                     \
        }                                                                         \
    } while (0)

static void copy_outpost(Realm *realm, const Record *record) {
    const Outpost *old = outpost_with_id(realm, record->id);
    const Outpost *fresh = record->value;
    bool is_news = !old || !fresh || old->guild != fresh->guild ||
                   rp_hash(RP_TYPE(Siege), &old->siege) != rp_hash(RP_TYPE(Siege), &fresh->siege);
    COPY_ROW(Outpost, realm->outposts, record);
    if (is_news) {
        tell_territory(realm, NULL);
    }
}

static void copy_tournament(Realm *realm, const Tournament *tournament) {
    realm->tournament_is_news = tournament->bracket.stage != TOURNAMENT_OPEN ||
                                tournament->bracket.number != realm->tournament.bracket.number;
    realm->tournament = *tournament;
}

static void copy_shared(Realm *realm, const Record *record) {
    switch (record->kind) {
    case RECORD_POSTER:
        COPY_ROW(PosterRecord, realm->posters, record);
        break;
    case RECORD_CHAMPION:
        COPY_ROW(ChampionRecord, realm->champions, record);
        break;
    case RECORD_TOURNAMENT:
        copy_tournament(realm, record->value);
        break;
    case RECORD_GUILD:
        guild_copy(realm, record->id, record->value);
        break;
    case RECORD_OUTPOST:
        copy_outpost(realm, record);
        break;
    case RECORD_CHAT:
        spread_line(realm, record->id, record->value);
        break;
    case RECORD_FILL:
        TELL(realm, resident_with_id(realm, record->id), IN_ORDER, Filled,
             (const Filled *)record->value);
        break;
    default:
        party_copy(realm, record->id, record->value);
        break;
    }
}

void realm_restore(Realm *realm, const Record *record, const uint8_t *journal, size_t size) {
    switch (record->kind) {
    case RECORD_HERO:
        realm_admit(realm, record);
        break;
    case RECORD_PILE:
        /* Its time starts again, since nobody could loot it while the server was down. */
        heap_add(realm, record->value)->pile.dropped_at = realm->now;
        break;
    case RECORD_ENGAGEMENT:
        combat_restore(realm, record, journal, size);
        break;
    case RECORD_ENDING:
        ending_restore(realm, record->value);
        break;
    case RECORD_SHELVES:
        shops_restore(realm, record->value);
        break;
    case RECORD_LISTING:
        *NEW_ROW(realm->listings) = *(const Listing *)record->value;
        break;
    case RECORD_OBITUARY:
        if (record->value && realm_has_zone(realm, TOWN_ZONE)) {
            wind_up_estate(realm, record->id);
            realm_keep(realm, RECORD_OBITUARY, record->id, TOWN_ZONE, NULL);
        }
        break;
    default:
        copy_shared(realm, record);
        break;
    }
}
