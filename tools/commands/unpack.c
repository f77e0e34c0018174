/* `reprise unpack`: a pack's sprites as PNG files. The whole pack is checked before the first is
 * written. */
#include "commands/commands.h"

#include "bake/baker.h"
#include "host/os.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PICTURES = 1 << 20 };

typedef struct Picture {
    char *name;
    const RpPackSprite *sprite;
    const RpPackFrame *frame;
} Picture;

static bool is_side(float side) {
    return side >= 1 && side <= MAX_IMAGE_SIDE;
}

static bool lies_inside(const RpPackFrame *frame, const RpPackSprite *sprite) {
    return frame->left >= 0 && frame->left + frame->width <= (int)sprite->width &&
           frame->top >= 0 && frame->top + frame->height <= (int)sprite->height;
}

/* False for a sprite that no baker writes, such as one whose name leads out of the folder. */
static bool list_frames(const RpPack *pack, const RpPackSprite *sprite, RpBytes *pictures) {
    const char *stem = rp_pack_at(pack, sprite->stem);
    uint32_t count = rp_pack_animation(pack, sprite, NULL, NULL)->count;
    bool fine = *stem && !strchr(stem, '/') && strlen(stem) < 256 && is_side(sprite->width) &&
                is_side(sprite->height) &&
                (double)sprite->width * sprite->height * count <= MAX_IMAGE_PIXELS;
    for (uint32_t i = 0; fine && i < count; i++) {
        const RpPackFrame *frame = &RP_PACK_ITEMS(RpPackFrame, pack, sprite->frames)[i];
        RpBytes name = {0};
        rp_bytes_print(&name, i ? "%s.%u.png" : "%s.png", stem, i);
        *RP_NEW_ITEM(Picture, pictures) = (Picture){(char *)name.data, sprite, frame};
        fine = lies_inside(frame, sprite) && RP_ITEM_COUNT(Picture, pictures) <= MAX_PICTURES;
    }
    return fine;
}

static int compare_pictures(const void *a, const void *b) {
    return strcmp(((const Picture *)a)->name, ((const Picture *)b)->name);
}

static bool list_pictures(const RpPack *pack, RpBytes *pictures, RpError *error) {
    for (uint32_t i = 0; i < pack->entries.count; i++) {
        const RpPackEntry *entry = &RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i];
        if (entry->kind == RP_ASSET_SPRITE &&
            !list_frames(pack, rp_pack_at(pack, entry->offset), pictures)) {
            return rp_fail(error, "a sprite in the pack is damaged; bake it again");
        }
    }
    Picture *sorted = RP_ITEMS(Picture, pictures);
    int count = RP_ITEM_COUNT(Picture, pictures);
    if (count) {
        qsort(sorted, (size_t)count, sizeof *sorted, compare_pictures);
    }
    for (int i = 1; i < count; i++) {
        if (compare_pictures(&sorted[i - 1], &sorted[i]) == 0) {
            return rp_fail(error, "two pictures would both be %s; rename a sprite and bake again",
                           sorted[i].name);
        }
    }
    return true;
}

static Image untrim(const RpPack *pack, const Picture *picture) {
    const RpPackFrame *frame = picture->frame;
    Image atlas = {(int)pack->atlas_width, 0, (uint8_t *)rp_pack_at(pack, pack->atlas.offset)};
    Image image = image_new((int)picture->sprite->width, (int)picture->sprite->height);
    int top = frame->page * (int)pack->atlas_height + frame->y;
    for (int y = 0; y < frame->height; y++) {
        memcpy(image_at(&image, frame->left, frame->top + y), image_at(&atlas, frame->x, top + y),
               (size_t)frame->width * 4);
    }
    return image;
}

bool write_png(const char *path, const Image *image, RpError *error) {
    png_image png = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_RGBA};
    png.width = (png_uint_32)image->width;
    png.height = (png_uint_32)image->height;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = rp_allocate(size);
    bool fine = png_image_write_to_memory(&png, file, &size, 0, image->rgba, 0, NULL)
                    ? rp_os_write(path, file, size, error)
                    : rp_fail(error, "%s: cannot encode it: %s", path, png.message);
    free(file);
    return fine;
}

static bool unpack(const RpBytes *file, const char *source, const char *folder, RpError *error) {
    const RpPack *pack = rp_pack_open(file->data, file->size, error);
    RpBytes pictures = {0};
    RpBytes path = {0};
    bool fine = pack && list_pictures(pack, &pictures, error)
                    ? rp_os_make_folder(folder, error)
                    : rp_fail_within(error, "%s: ", source);
    for (int i = 0; i < RP_ITEM_COUNT(Picture, &pictures); i++) {
        const Picture *picture = &RP_ITEMS(Picture, &pictures)[i];
        if (fine) {
            Image image = untrim(pack, picture);
            rp_bytes_cut(&path, 0);
            rp_bytes_print(&path, "%s/%s", folder, picture->name);
            fine = write_png(rp_bytes_text(&path), &image, error);
            free(image.rgba);
        }
        free(picture->name);
    }
    rp_bytes_free(&path);
    rp_bytes_free(&pictures);
    return fine;
}

bool command_unpack(const Call *call, RpError *error) {
    const char *source = NULL;
    const char *folder = NULL;
    const Parameter parameters[] = {{"PACK", &source}, {"-o", &folder}};
    RpBytes file = {0};
    bool fine = read_arguments(call, parameters, RP_LENGTH(parameters), error) &&
                rp_os_read(source, INT32_MAX, &file, error) == RP_READ_OK &&
                unpack(&file, source, folder, error);
    rp_bytes_free(&file);
    return fine;
}
