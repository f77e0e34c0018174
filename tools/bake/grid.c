#include "bake/grid.h"

#include <string.h>

const char *grid_row(const Grid *grid, int picture, int row) {
    return RP_ITEMS(char *, &grid->words)[(size_t)row * (size_t)grid->pictures + (size_t)picture];
}

int grid_width(const Grid *grid, int picture) {
    return (int)strlen(grid_row(grid, picture, 0));
}

bool grid_add_row(Grid *grid, char *line, RpError *error) {
    int count = 0;
    for (char *word = NULL; (word = rp_next_word(&line)); count++) {
        int width = (int)strlen(word);
        if (width > MAX_IMAGE_SIDE || grid->height == MAX_IMAGE_SIDE) {
            return rp_fail(error, "a picture may be %d pixels each way", MAX_IMAGE_SIDE);
        }
        if (grid->height && count < grid->pictures && width != grid_width(grid, count)) {
            return rp_fail(error, "picture %d is %d wide on this row, and %d on the rows above",
                           count + 1, width, grid_width(grid, count));
        }
        *RP_NEW_ITEM(char *, &grid->words) = word;
    }
    if (grid->height && count != grid->pictures) {
        return rp_fail(error,
                       "this row has %d pictures and the rows above have %d; use '.' for an "
                       "empty pixel, and a blank line between blocks",
                       count, grid->pictures);
    }
    grid->pictures = count;
    grid->height++;
    return true;
}

void grid_clear(Grid *grid) {
    rp_bytes_cut(&grid->words, 0);
    grid->pictures = grid->height = 0;
}
