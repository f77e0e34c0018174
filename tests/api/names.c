/* Every public function and macro is on the cheat sheet, and is used by a fixture. */
#include "support/support.h"

#include <ctype.h>
#include <glob.h>

#define HEADERS SOURCE_FOLDER "/include/reprise/*.h"
#define CHEAT_SHEET SOURCE_FOLDER "/docs/cheat-sheet.md"

/* The files that match, one after another, with their comments blanked. */
static const char *code_of(const char *pattern) {
    glob_t found;
    char *code = format("%s", "\n");
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        code = format("%s%s", code, read_text(found.gl_pathv[i]));
    }
    globfree(&found);
    for (char *at = code; (at = strstr(at, "/*"));) {
        memset(at, ' ', (size_t)(strstr(at, "*/") + 2 - at));
    }
    return code;
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Moves past the next word that starts with rp_ or RP_, and returns it; or NULL. */
static const char *next_name(const char **text) {
    while (**text) {
        const char *start = *text;
        while (is_in_word(**text)) {
            ++*text;
        }
        if (strncmp(start, "rp_", 3) == 0 || strncmp(start, "RP_", 3) == 0) {
            return format("%.*s", (int)(*text - start), start);
        }
        *text += *text == start;
    }
    return NULL;
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at + 1, word));) {
        if (!is_in_word(at[-1]) && !is_in_word(at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

/* A name that ends in an underscore is the engine's own. */
static void expect_every_name(const char *text, const char *remedy) {
    const char *at = code_of(HEADERS);
    int names = 0;
    for (const char *name = NULL; (name = next_name(&at));) {
        size_t length = strlen(name);
        bool is_macro = strncmp(at - length - strlen("#define "), "#define ", 8) == 0;
        bool is_function = name[0] == 'r' && *at == '(';
        if ((is_macro || is_function) && name[length - 1] != '_') {
            expect(has_word(text, name), "%s is public; %s", name, remedy);
            names++;
        }
    }
    assert_true(names >= 200);
}

TEST(the_cheat_sheet_has_every_function_and_macro) {
    expect_every_name(read_text(CHEAT_SHEET), "add it to docs/cheat-sheet.md");
}

TEST(the_cheat_sheet_has_nothing_that_is_gone) {
    const char *headers = code_of(HEADERS);
    const char *at = read_text(CHEAT_SHEET);
    assert_contains(at, "rp_");
    for (const char *name = NULL; (name = next_name(&at));) {
        expect(has_word(headers, name), "%s is on the cheat sheet, and in no header", name);
    }
}

TEST(a_fixture_uses_every_function_and_macro) {
    expect_every_name(code_of(SOURCE_FOLDER "/tests/api/version_*/*.[ch]"),
                      "use it in a new tests/api/version_N, as docs/compatibility.md says");
}
