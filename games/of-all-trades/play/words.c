#include "play/play.h"

#include <stdio.h>
#include <string.h>

static void append(char *text, size_t capacity, const char *more, size_t length) {
    size_t used = strlen(text);
    if (used + length < capacity) {
        memcpy(text + used, more, length);
        text[used + length] = '\0';
    }
}

static const char *filling(const char *blank, size_t length, const Blanks *blanks) {
    const char *const pairs[][2] = {{"<sought>", blanks->sought},
                                    {"<trade>", blanks->trade},
                                    {"<who>", blanks->who},
                                    {"<way>", blanks->way},
                                    {"<fiefdom>", blanks->fiefdom},
                                    {"<place>", blanks->place.text},
                                    {"<origin>", blanks->origin.text},
                                    {"<paces>", blanks->paces.text}};
    for (int i = 0; i < RP_LENGTH(pairs); i++) {
        if (strlen(pairs[i][0]) == length && strncmp(pairs[i][0], blank, length) == 0) {
            return pairs[i][1];
        }
    }
    return NULL;
}

void append_line(char *text, size_t capacity, const char *line, const Blanks *blanks,
                 const char *before) {
    while (*line) {
        const char *close = *line == '<' && blanks ? strchr(line, '>') : NULL;
        size_t length = close ? (size_t)(close - line) + 1 : 1 + strcspn(line + 1, "<");
        const char *word = close ? filling(line, length, blanks) : NULL;
        if (word && before) {
            append(text, capacity, before, strlen(before));
        }
        append(text, capacity, word ? word : line, word ? strlen(word) : length);
        if (word && before) {
            append(text, capacity, "{}", 2);
        }
        line += length;
    }
}

Name site_name(const Scope *scope, int index) {
    const Tuning *tuning = scope->tuning;
    const Site *site = &scope->land->sites[index];
    Blanks blanks = {0};
    snprintf(blanks.place.text, sizeof blanks.place.text, "%s%s",
             tuning->names.items[site->name % NAMES].head,
             tuning->names.items[site->name / NAMES].tail);
    Name name = {""};
    append_line(name.text, sizeof name.text,
                site->kind == SITE_CURIOSITY ? tuning->curiosities.items[site->curiosity].form
                                             : tuning->sites.items[site->kind].form,
                &blanks, NULL);
    return name;
}

const char *fiefdom_name(const Scope *scope, int fiefdom) {
    return scope->tuning->names.items[scope->land->fiefdom_names[fiefdom]].fiefdom;
}

const char *person_name(const Scope *scope, int index) {
    const Person *person = &scope->land->people[index];
    const NameRow *names = &scope->tuning->names.items[person->name];
    bool woman = person->trade != LORD && scope->tuning->faces.items[person->face].woman;
    return woman ? names->woman : names->man;
}

const char *bearing_name(const Tuning *tuning, int bearing) {
    return line_of(tuning, TOPIC_BEARING, 0, bearing);
}

Blanks blanks_of(const Scope *scope, const Rumour *rumour) {
    const TradeRow *trade = &scope->tuning->trades.items[rumour->trade];
    Blanks blanks = {trade->sought, trade->name,
                     .way = bearing_name(scope->tuning, rumour->bearing),
                     .origin = site_name(scope, rumour->origin)};
    snprintf(blanks.paces.text, sizeof blanks.paces.text, "%d to %d", rumour->nearest,
             rumour->farthest);
    if (rumour->fiefdom != NOBODY) {
        blanks.fiefdom = fiefdom_name(scope, rumour->fiefdom);
    }
    if (rumour->site != NOBODY) {
        blanks.who = person_name(scope, rumour->named);
        blanks.place = site_name(scope, rumour->site);
    }
    return blanks;
}

const char *line_of(const Tuning *tuning, Topic topic, int trait, int turn) {
    const char *lines[32];
    int count = 0;
    for (int i = 0; i < tuning->lines.count && count < RP_LENGTH(lines); i++) {
        const LineRow *row = &tuning->lines.items[i];
        if (row->topic == topic && (topic != TOPIC_CHATTER || row->trait == trait)) {
            lines[count++] = row->text;
        }
    }
    return count ? lines[turn % count] : "";
}

const char *next_line(World *world, RpTick *tick, Topic topic) {
    return line_of(tick->tuning, topic, 0, world->profile.journey.said[topic]++);
}
