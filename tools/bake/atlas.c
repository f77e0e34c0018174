/* Packs every picture onto shelves, tallest first, on the smallest page that holds them all. Past
 * 2048 by 2048, the size that every graphics card takes, it spills onto more pages. */
#include "bake/baker.h"

#include <reprise/math.h>

#include <stdlib.h>
#include <string.h>

enum { USUAL_PAGE_SIDE = 2048, MAX_TEXELS = 1 << 28 };

typedef struct Picture {
    Image image;
    uint32_t frame_offset;
    int x;
    int y;
    int page;
} Picture;

typedef struct Alias {
    uint32_t original_offset;
    uint32_t offset;
} Alias;

static RpPackFrame *frame_at(const Baker *baker, uint32_t offset) {
    return (RpPackFrame *)(void *)(baker->pack.data + offset);
}

static void keep(Baker *baker, Image image, uint32_t frame_offset) {
    *RP_NEW_ITEM(Picture, &baker->pictures) = (Picture){image, frame_offset};
    baker->texels += image_bytes(&image) / 4;
}

static bool fail_too_large(RpError *error) {
    return rp_fail(error, "the images need over 1 GiB of atlas; use fewer or smaller ones");
}

bool atlas_check_size(const Baker *baker, RpError *error) {
    return baker->texels <= MAX_TEXELS || fail_too_large(error);
}

void atlas_add(Baker *baker, const Image *image, Area area, uint32_t frame_offset) {
    Area kept = image_ink(image, area);
    RpPackFrame *frame = frame_at(baker, frame_offset);
    frame->left = (int16_t)(frame->left + kept.x - area.x);
    frame->top = (int16_t)(frame->top + kept.y - area.y);
    frame->width = (uint16_t)kept.width;
    frame->height = (uint16_t)kept.height;
    if (!kept.width) {
        return;
    }
    Image copy = image_new(kept.width, kept.height);
    for (int y = 0; y < kept.height; y++) {
        for (int x = 0; x < kept.width; x++) {
            const uint8_t *from = image_at(image, kept.x + x, kept.y + y);
            memcpy(image_at(&copy, x, y), from, from[3] ? 4 : 0);
        }
    }
    keep(baker, copy, frame_offset);
}

void atlas_take(Baker *baker, Image image, uint32_t frame_offset) {
    frame_at(baker, frame_offset)->width = (uint16_t)image.width;
    frame_at(baker, frame_offset)->height = (uint16_t)image.height;
    keep(baker, image, frame_offset);
}

void atlas_alias(Baker *baker, uint32_t original_offset, uint32_t offset) {
    *RP_NEW_ITEM(Alias, &baker->aliases) = (Alias){original_offset, offset};
}

uint32_t atlas_milliseconds(Baker *baker, uint32_t offset) {
    for (int i = 0; i < RP_ITEM_COUNT(Alias, &baker->aliases); i++) {
        Alias alias = RP_ITEMS(Alias, &baker->aliases)[i];
        offset = alias.offset == offset ? alias.original_offset : offset;
    }
    return frame_at(baker, offset)->milliseconds;
}

static int compare_pictures(const void *first, const void *second) {
    const Picture *a = first;
    const Picture *b = second;
    if (a->image.height != b->image.height) {
        return b->image.height - a->image.height;
    }
    return (a->frame_offset > b->frame_offset) - (a->frame_offset < b->frame_offset);
}

/* Sets each picture's place, and the pages and height that they take. The white texel is first. */
static void lay_out(Picture *pictures, int count, int side, RpPack *header) {
    Area shelf = {.width = 1, .height = 1};
    int page = 0;
    header->atlas_width = (uint32_t)side;
    header->atlas_height = 1;
    for (Picture *picture = pictures; picture < pictures + count; picture++) {
        if (shelf.width + picture->image.width > side) {
            shelf = (Area){.y = shelf.y + shelf.height};
        }
        if (shelf.y + picture->image.height > side) {
            shelf = (Area){0};
            page++;
        }
        *picture = (Picture){picture->image, picture->frame_offset, shelf.width, shelf.y, page};
        shelf.width += picture->image.width;
        shelf.height = rp_max_int(shelf.height, picture->image.height);
        header->atlas_height =
            (uint32_t)rp_max_int((int)header->atlas_height, shelf.y + shelf.height);
    }
    header->atlas_pages = (uint32_t)page + 1;
}

static void choose_layout(Picture *pictures, int count, RpPack *header) {
    int side = 64;
    for (int i = 0; i < count; i++) {
        side = rp_max_int(side, rp_max_int(pictures[i].image.width, pictures[i].image.height));
    }
    lay_out(pictures, count, side, header);
    while (header->atlas_pages > 1 && side < USUAL_PAGE_SIDE) {
        side = rp_min_int(side * 2, USUAL_PAGE_SIDE);
        lay_out(pictures, count, side, header);
    }
}

bool atlas_finish(Baker *baker, RpPack *header, RpError *error) {
    Picture *pictures = RP_ITEMS(Picture, &baker->pictures);
    int count = RP_ITEM_COUNT(Picture, &baker->pictures);
    qsort(pictures, (size_t)count, sizeof *pictures, compare_pictures);
    choose_layout(pictures, count, header);
    uint64_t texels = (uint64_t)header->atlas_width * header->atlas_height * header->atlas_pages;
    if (header->atlas_pages > RP_MAX_ATLAS_PAGES || texels > MAX_TEXELS) {
        return fail_too_large(error);
    }
    header->atlas = (RpSlice){pack_add(baker, NULL, 0), (uint32_t)texels};
    Image pages = {(int)header->atlas_width, 0, rp_bytes_grow(&baker->pack, (size_t)texels * 4)};
    memset(pages.rgba, 0xff, 4);
    for (const Picture *picture = pictures; picture < pictures + count; picture++) {
        RpPackFrame *frame = frame_at(baker, picture->frame_offset);
        frame->x = (uint16_t)picture->x;
        frame->y = (uint16_t)picture->y;
        frame->page = (uint16_t)picture->page;
        int top = picture->page * (int)header->atlas_height + picture->y;
        for (int y = 0; y < picture->image.height; y++) {
            memcpy(image_at(&pages, picture->x, top + y), image_at(&picture->image, 0, y),
                   (size_t)picture->image.width * 4);
        }
    }
    for (int i = 0; i < RP_ITEM_COUNT(Alias, &baker->aliases); i++) {
        Alias alias = RP_ITEMS(Alias, &baker->aliases)[i];
        *frame_at(baker, alias.offset) = *frame_at(baker, alias.original_offset);
    }
    return true;
}

void atlas_free(Baker *baker) {
    for (int i = 0; i < RP_ITEM_COUNT(Picture, &baker->pictures); i++) {
        free(RP_ITEMS(Picture, &baker->pictures)[i].image.rgba);
    }
    rp_bytes_free(&baker->pictures);
    rp_bytes_free(&baker->aliases);
}
