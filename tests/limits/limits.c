#include "limits/limits.h"

#include "core/utf8.h"

#include <sys/resource.h>

enum { PROCESSOR_SECONDS = 60 };

typedef struct Cap {
    int resource;
    struct rlimit before;
} Cap;

static void lift(void *thing) {
    const Cap *cap = thing;
    setrlimit(cap->resource, &cap->before);
}

static void lower(int resource, rlim_t most) {
    Cap *cap = scratch(sizeof *cap);
    cap->resource = resource;
    assert_int_equal(getrlimit(resource, &cap->before), 0);
    most = most < cap->before.rlim_cur ? most : cap->before.rlim_cur;
    assert_int_equal(setrlimit(resource, &(struct rlimit){most, cap->before.rlim_max}), 0);
    at_test_end(lift, cap);
}

/* AddressSanitizer reserves terabytes of addresses, so there one cap on resident memory serves. */
#ifdef SANITIZED
const char *__asan_default_options(void) {
    return "hard_rss_limit_mb=4096";
}
#endif

void cap_at(int megabytes) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    lower(RLIMIT_CPU, (rlim_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec + PROCESSOR_SECONDS));
#ifdef SANITIZED
    (void)megabytes;
#else
    lower(RLIMIT_AS, (rlim_t)megabytes << 20);
#endif
}

const char *repeated(const char *pattern, int count) {
    RpBytes *text = new_bytes();
    for (int i = 0; i < count; i++) {
        for (const char *at = pattern; *at; at++) {
            size_t plain = strcspn(at, "@^");
            if (plain) {
                rp_bytes_add(text, at, plain);
                at += plain - 1;
            } else if (*at == '@') {
                rp_bytes_print(text, "%d", i);
            } else {
                rp_utf8_add(text, 0x4e00 + (uint32_t)i);
            }
        }
    }
    return rp_bytes_text(text);
}

static const TextLimit *tried;

static const char *text_folder(int count) {
    return ASSETS(tried->name,
                  format("%s%s%s", tried->before, repeated(tried->each, count), tried->after));
}

void try_text_limits(const TextLimit *limits, int count) {
    for (tried = limits; tried < limits + count; tried++) {
        try_folder_limit(text_folder, tried->most, tried->refusal);
    }
}

void try_folder_limit(const char *(*make)(int count), int most, const char *refusal) {
    RpError error = {""};
    expect(try_bake(make(most), &error), "%d should be inside '%s': %s", most, refusal, error.text);
    expect(!try_bake(make(most + 1), &error), "%d should be past '%s'", most + 1, refusal);
    assert_contains(error.text, refusal);
}

static void close_list(void *list) {
    rp_draw_close(list);
}

RpCanvas *open_canvas(const RpCartridge *cartridge) {
    RpCanvas *canvas = scratch(sizeof *canvas);
    canvas->list_ = at_test_end(close_list, scratch(sizeof(RpDrawList)));
    rp_draw_open(canvas->list_, cartridge);
    rp_draw_begin(canvas->list_, cartridge->game.width, cartridge->game.height);
    return canvas;
}

void write_clear_png(const char *path, int width, int height) {
    save_png(path, (Picture){width, height, scratch((size_t)width * (size_t)height * 4)});
}
