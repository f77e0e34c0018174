/* Lospec's .hex lists and GIMP's .gpl palettes. */
#include "bake/baker.h"

#include "core/number.h"
#include "core/parse.h"

#include <string.h>

typedef bool LineParser(char *line, RpColor *color, bool *found, RpError *error);

static bool bake_lines(Baker *baker, Asset *asset, RpSource *source, LineParser *parse,
                       RpError *error) {
    RpColor colors[RP_MAX_PALETTE_COLORS];
    uint32_t count = 0;
    for (char *line = NULL; (line = rp_source_line(source));) {
        RpColor color = 0;
        bool found = false;
        if (*line && !parse(line, &color, &found, error)) {
            return false;
        }
        if (found && count == RP_MAX_PALETTE_COLORS) {
            return rp_fail(error, "a palette may have %d colours; remove some",
                           RP_MAX_PALETTE_COLORS);
        }
        if (found) {
            colors[count++] = color;
        }
    }
    RpPackPalette record = {{pack_add(baker, colors, count * sizeof *colors), count}};
    asset->offset = pack_add(baker, &record, sizeof record);
    return count || rp_fail(error, "the palette has no colours; give one on each line");
}

/* Whatever follows a colour is a comment, and so is a line that starts with ';' or "# ". */
static bool parse_hex(char *line, RpColor *color, bool *found, RpError *error) {
    const char *word = rp_next_word(&line);
    *found = *word != ';' && strcmp(word, "#") != 0;
    if (*found && !rp_parse_color(word, color, error)) {
        return false;
    }
    const char *next = *found ? rp_next_word(&line) : NULL;
    RpColor second = 0;
    return !next || !rp_parse_color(next, &second, error) || strspn(next, "abcdef") == 6 ||
           rp_fail(error, "this line has two colours; give one on each line");
}

static bool parse_gpl(char *line, RpColor *color, bool *found, RpError *error) {
    *found = *line != '#' && strncmp(line, "Name:", 5) != 0 && strncmp(line, "Columns:", 8) != 0 &&
             strncmp(line, "Channels:", 9) != 0 && strncmp(line, "GIMP", 4) != 0;
    for (int i = 0; *found && i < 3; i++) {
        const char *word = rp_next_word(&line);
        uint64_t level = 0;
        if (!word || !rp_parse_unsigned(word, 255, &level, error)) {
            return word ? false : rp_fail(error, "a colour is three numbers: red, green and blue");
        }
        *color |= (RpColor)level << (24 - 8 * i) | 0xff;
    }
    return true;
}

bool bake_hex(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    return bake_lines(baker, asset, source, parse_hex, error);
}

bool bake_gpl(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    return bake_lines(baker, asset, source, parse_gpl, error);
}

/* Palettes are baked first, and the engine's font always follows them. */
const RpColor *find_palette(const Baker *baker, const char *name, int *count, RpError *error) {
    const RpPack *pack = (const RpPack *)(void *)baker->pack.data;
    const Asset *assets = RP_ITEMS(Asset, &baker->assets);
    RpNearest nearest = {.wanted = name ? name : ""};
    RpName wanted;
    constant_name("PALETTE", nearest.wanted, &wanted);
    for (int i = 0; assets[i].kind == RP_ASSET_PALETTE; i++) {
        const char *constant = assets[i].constant.text;
        if (name ? strcmp(constant, wanted.text) == 0 : !i && assets[1].kind != RP_ASSET_PALETTE) {
            RpSlice colors = ((const RpPackPalette *)rp_pack_at(pack, assets[i].offset))->colors;
            *count = (int)colors.count;
            return RP_PACK_ITEMS(RpColor, pack, colors);
        }
        rp_nearest_offer(&nearest, rp_enum_name(&(RpType){"Palette", .names = &constant}, 0).text);
    }
    if (name) {
        rp_fail_unknown(error, "palette", &nearest);
    } else {
        rp_fail(error, "this needs a palette; %s",
                nearest.offered ? "name one, since the game has several"
                                : "add a .hex or .gpl file");
    }
    return NULL;
}
