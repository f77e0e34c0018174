/* CSV tables and tuning.ini. Both are stored as text with line numbers, since only the game knows
 * the types, and its errors should point at the file. */
#include "bake/baker.h"

#include <string.h>

/* A short row is filled out with empty cells, so the file's size does not bound them. */
enum { MAX_CELLS = 1 << 20, RECENT_TEXTS = 1024 };

typedef struct Table {
    Baker *baker;
    RpBytes cells;
    RpBytes text;
    uint32_t recent[RECENT_TEXTS]; /* offsets in the pack, by a hash of their text; 0 is none */
} Table;

/* Cells that are alike share their text, since offsets that all differ do not compress. */
static void add_cell(Table *table, const char *text, int line) {
    uint32_t hash = 0;
    for (const char *at = text; *at; at++) {
        hash = hash * 31 + (unsigned char)*at;
    }
    uint32_t *offset = &table->recent[hash % RECENT_TEXTS];
    if (!*offset || strcmp((const char *)table->baker->pack.data + *offset, text) != 0) {
        *offset = pack_add_text(table->baker, text);
    }
    *RP_NEW_ITEM(RpPackCell, &table->cells) = (RpPackCell){*offset, (uint32_t)line};
}

static void finish(Table *table, Asset *asset, int columns) {
    RpPackTable record = {pack_add_text(table->baker, asset->name), (uint32_t)columns};
    record.cells = pack_add_items(table->baker, &table->cells, sizeof(RpPackCell));
    asset->offset = pack_add(table->baker, &record, sizeof record);
    rp_bytes_free(&table->cells);
    rp_bytes_free(&table->text);
}

static bool add_setting(void *context, const char *section, const char *key, const char *value,
                        int line, RpError *error) {
    Table *table = context;
    (void)error;
    rp_bytes_cut(&table->text, 0);
    rp_bytes_print(&table->text, "%s%s%s", section, *section ? "." : "", key);
    add_cell(table, rp_bytes_text(&table->text), line);
    add_cell(table, value, line);
    return true;
}

bool bake_tuning(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Table table = {baker};
    bool fine = ini_read(source, add_setting, &table, error);
    finish(&table, asset, 2);
    return fine;
}

typedef struct Csv {
    RpSource *source;
    char *at;
    char separator;
    int line;     /* where `at` is */
    RpBytes row;  /* of char *, into the source's text */
    RpBytes kept; /* a bool for each column: false for one with no name, or a '#' name */
    int columns;  /* how many are kept */
    size_t rows;
} Csv;

static bool is_comment(const char *line) {
    return line[0] == '#' && strchr(" \n", line[1]);
}

/* Whichever of the three is commonest in the header. Excel may say which, on a line of its own. */
static void choose_separator(Csv *csv) {
    static const char choices[] = ",;\t";
    if (strncmp(csv->at, "sep=", 4) == 0 && csv->at[4] && csv->at[5] == '\n') {
        csv->separator = csv->at[4];
        csv->at += 5;
        return;
    }
    const char *header = csv->at + strspn(csv->at, " \t\n");
    while (is_comment(header)) {
        header += strcspn(header, "\n");
        header += strspn(header, " \t\n");
    }
    int counts[3] = {0};
    for (; *header && *header != '\n'; header++) {
        const char *choice = strchr(choices, *header);
        counts[choice ? choice - choices : 0] += choice != NULL;
    }
    int best = counts[1] > counts[0];
    csv->separator = choices[counts[2] && !counts[best] ? 2 : best];
}

/* Unquotes a cell in place, and returns the character that ended it. -1 if a quote never closes. */
static int read_cell(Csv *csv, char **cell) {
    char *from = csv->at + strspn(csv->at, csv->separator == '\t' ? " " : " \t");
    char *to = *cell = from;
    bool quoted = *from == '"';
    for (from += quoted; *from && (quoted || (*from != csv->separator && *from != '\n')); from++) {
        csv->line += *from == '\n';
        if (quoted && *from == '"' && from[1] != '"') {
            quoted = false;
            continue;
        }
        from += quoted && *from == '"';
        *to++ = *from;
    }
    int ender = (unsigned char)*from;
    csv->at = from + (ender != 0);
    csv->line += ender == '\n';
    *to = '\0';
    *cell = rp_trim(*cell);
    return quoted ? -1 : ender;
}

/* Leaves the row empty if it is blank or a comment, and drops empty cells from its end. */
static bool read_row(Csv *csv, RpError *error) {
    size_t used = 0;
    csv->source->line = csv->line;
    rp_bytes_cut(&csv->row, 0);
    if (is_comment(csv->at)) {
        csv->at += strcspn(csv->at, "\n");
    }
    for (int ender = (unsigned char)csv->separator; ender == csv->separator;) {
        char **cell = RP_NEW_ITEM(char *, &csv->row);
        ender = read_cell(csv, cell);
        if (ender < 0) {
            return rp_fail(error, "a quote opens on this line and never closes");
        }
        used = **cell ? csv->row.size : used;
    }
    rp_bytes_cut(&csv->row, used);
    return true;
}

static bool take_row(Csv *csv, Table *table, RpError *error) {
    char **cells = RP_ITEMS(char *, &csv->row);
    int count = RP_ITEM_COUNT(char *, &csv->row);
    bool is_header = !csv->kept.size;
    for (int i = 0; is_header && i < count; i++) {
        bool keep = cells[i][0] && cells[i][0] != '#';
        *RP_NEW_ITEM(bool, &csv->kept) = keep;
        csv->columns += keep;
    }
    if (count > (int)csv->kept.size) {
        return rp_fail(error,
                       "this row has %d cells, and the header names %zu; the header must come "
                       "first, and a cell that holds '%c' must be in quotes",
                       count, csv->kept.size, csv->separator);
    }
    if (++csv->rows * csv->kept.size > MAX_CELLS) {
        return rp_fail(error, "a table may have %d cells, empty ones included; split it",
                       MAX_CELLS);
    }
    for (int i = 0; i < (int)csv->kept.size; i++) {
        if (csv->kept.data[i]) {
            add_cell(table, i < count ? cells[i] : "", csv->source->line);
        }
    }
    return true;
}

bool bake_csv(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Table table = {baker};
    rp_bytes_add(&source->text, "\n", 1);
    Csv csv = {source, (char *)source->text.data, .line = 1};
    choose_separator(&csv);
    bool fine = true;
    while (fine && *csv.at) {
        fine = read_row(&csv, error) && (!csv.row.size || take_row(&csv, &table, error));
    }
    finish(&table, asset, csv.columns);
    rp_bytes_free(&csv.row);
    rp_bytes_free(&csv.kept);
    return fine && (csv.columns || rp_fail(error, "the table has no header; name its columns"));
}
