/* The linker sends the calls of host/os.h here. During a bake they reach nothing but the files that
 * it was given, so no input can make the baker read or write the disk. */
#include "fuzz/folder.h"

#include "bake/bake.h"
#include "fuzz/fuzz.h"
#include "host/os.h"
#include "support/support.h"

#include <png.h>

#define ASSETS_FOLDER "assets"

enum { MOST_FILES = 16 };

/* These take the place of the engine's font, which would be most of each bake's work. */
const unsigned char rp_engine_font_bytes[] = "line_height: 2\ncapitals: 1\nglyphs: ?\nx\n";
const uint32_t rp_engine_font_size = sizeof rp_engine_font_bytes - 1;

static const FuzzFile *mounted;
static void *baked;
static size_t baked_size;
static RpError refusal;

RpReadStatus __real_rp_os_read(const char *path, size_t limit, RpBytes *bytes, RpError *error);
bool __real_rp_os_write(const char *path, const void *data, size_t size, RpError *error);
bool __real_rp_os_list_folder(const char *path, RpFolderVisitor *visit, void *context,
                              RpError *error);
bool __real_rp_os_make_folder(const char *path, RpError *error);

static size_t size_of(FuzzFile file) {
    return file.size ? file.size : strlen(file.data);
}

RpReadStatus __wrap_rp_os_read(const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    if (!mounted) {
        return __real_rp_os_read(path, limit, bytes, error);
    }
    rp_bytes_cut(bytes, 0);
    bool inside = strncmp(path, ASSETS_FOLDER "/", sizeof ASSETS_FOLDER) == 0;
    for (const FuzzFile *file = mounted; inside && file->name; file++) {
        if (strcmp(path + sizeof ASSETS_FOLDER, file->name) == 0) {
            memcpy(rp_bytes_grow(bytes, size_of(*file)), file->data, size_of(*file));
            return RP_READ_OK;
        }
    }
    rp_fail(error, "%s: there is no such file", path);
    return RP_READ_MISSING;
}

/* The pack gets memory of exactly its size, so that a read past its end is caught. */
bool __wrap_rp_os_write(const char *path, const void *data, size_t size, RpError *error) {
    if (mounted && strstr(path, "/assets.pack")) {
        baked = malloc(baked_size = size);
        REQUIRE(baked);
        memcpy(baked, data, size);
    }
    return mounted || __real_rp_os_write(path, data, size, error);
}

bool __wrap_rp_os_list_folder(const char *path, RpFolderVisitor *visit, void *context,
                              RpError *error) {
    if (!mounted) {
        return __real_rp_os_list_folder(path, visit, context, error);
    }
    bool fine = true;
    for (const FuzzFile *file = mounted; fine && file->name; file++) {
        fine = strcmp(path, ASSETS_FOLDER) != 0 || visit(context, file->name, false, error);
    }
    return fine;
}

bool __wrap_rp_os_make_folder(const char *path, RpError *error) {
    return mounted || __real_rp_os_make_folder(path, error);
}

/* Warnings and a dialog's mistakes are printed, and would bury the fuzzer's own lines. */
static bool bake_quietly(const FuzzFile *files, RpError *error) {
    static FILE *nowhere;
    FILE *usual = stderr;
    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    REQUIRE(nowhere);
    stderr = nowhere;
    mounted = files;
    baked = NULL;
    bool fine = bake_folder(&(BakeOptions){ASSETS_FOLDER, "out"}, error);
    mounted = NULL;
    stderr = usual;
    return fine;
}

RpPack *fuzz_bake(const FuzzFile *files) {
    refusal = (RpError){""};
    if (bake_quietly(files, &refusal)) {
        REQUIRE(baked && rp_pack_open(baked, baked_size, &refusal));
    } else {
        REQUIRE(!baked);
        REQUIRE(strstr(refusal.text, ASSETS_FOLDER "/") || strstr(refusal.text, "the dialog has "));
    }
    RpPack *pack = baked;
    baked = NULL;
    return pack;
}

RpPack *fuzz_bake_input(const uint8_t *data, size_t size, const char *const *names,
                        const FuzzFile *others) {
    if (!size) {
        return NULL;
    }
    const char *const *name = names;
    for (int steps = data[0]; steps > 0; steps--) {
        name = name[1] ? name + 1 : names;
    }
    FuzzFile files[MOST_FILES] = {{*name, size > 1 ? (const void *)(data + 1) : "", size - 1}};
    for (int count = 1; others && others->name; others++) {
        REQUIRE(count < MOST_FILES - 1);
        if (strcmp(others->name, *name) != 0) {
            files[count++] = *others;
        }
    }
    return fuzz_bake(files);
}

void fuzz_add_file(FuzzAdd *add, const char *const *names, const FuzzFile *others, FuzzFile file) {
    RpBytes seed = {0};
    int index = 0;
    while (strcmp(names[index], file.name) != 0) {
        index++;
    }
    rp_bytes_add_fixed(&seed, (uint64_t)index, 1);
    rp_bytes_add(&seed, file.data, size_of(file));
    RpPack *pack = fuzz_bake_input(seed.data, seed.size, names, others);
    if (!pack) {
        fuzz_fail(__FILE__, __LINE__, format("a seed bakes: %s", refusal.text));
    }
    free(pack);
    add(&seed);
    rp_bytes_free(&seed);
}

FuzzFile fuzz_project_file(const char *name, const char *path) {
    File file = read_file(format(SOURCE_FOLDER "/%s", path));
    return (FuzzFile){name, file.data, file.size};
}

FuzzFile fuzz_picture(void) {
    static uint8_t file[256];
    static png_alloc_size_t size;
    if (!size) {
        png_image png = {.version = PNG_IMAGE_VERSION, .width = 8, .height = 8};
        size = sizeof file;
        REQUIRE(png_image_write_to_memory(&png, file, &size, 0, (uint8_t[64]){200}, 0, NULL));
    }
    return (FuzzFile){"art.png", file, size};
}
