#include "client/adventure/adventure.h"

/* Whether a table has one row for each constant of an enum, in its order. */
#define FOLLOWS(Enum, table) \
    follows(RP_COUNT(Enum), (table).count, (table).items, sizeof(table).items[0])

static bool follows(int wanted, int count, const void *rows, size_t row_size) {
    for (int i = 0; i < count; i++) {
        if (*(const int32_t *)(const void *)((const char *)rows + (size_t)i * row_size) != i) {
            return false;
        }
    }
    return count == wanted;
}

const char *check_adventure(const Tuning *tuning) {
    if (!FOLLOWS(Ground, tuning->ground_looks)) {
        return "ground_looks.csv needs a row for each ground, in the order of world/rules.h";
    }
    if (!FOLLOWS(Prop, tuning->prop_looks)) {
        return "prop_looks.csv needs a row for each prop, in the order of props.csv";
    }
    if (!FOLLOWS(Ring, tuning->moods)) {
        return "moods.csv needs a row for each ring, in the order of rings.csv";
    }
    if (!FOLLOWS(Kin, tuning->gaits)) {
        return "gaits.csv needs a row for each class and monster, from warrior to dragon";
    }
    if (!FOLLOWS(Craft, tuning->craft_looks)) {
        return "craft_looks.csv needs a row for each craft, in the order of world/life_rules.h";
    }
    if (!FOLLOWS(Passage, tuning->passages)) {
        return "passages.csv needs a row for each passage, in the order of "
               "client/adventure/looks.h";
    }
    if (!tuning->ambitions.count || tuning->ambitions.items[0].measure != MEASURE_QUEST ||
        tuning->ambitions.items[0].amount != QUEST_DONE) {
        return "ambitions.csv must start with the first quest, and its amount be 5";
    }
    for (SiteRow site = 0; site < tuning->sites.count; site++) {
        int rows = 0;
        for (int i = 0; i < tuning->townsfolk.count; i++) {
            rows += tuning->townsfolk.items[i].site == site;
        }
        if (rows != (tuning->sites.items[site].kind >= SITE_TEACHER)) {
            return "townsfolk.csv needs one row for each person in sites.csv, and none for a thing";
        }
    }
    return NULL;
}
