#include <reprise/blocks.h>

void rp_column_(RpCanvas *canvas, const RpBlocks *blocks, const RpColumn *column,
                const RpColumnDesc *desc) {
    for (int depth = column->exposed - 1; depth >= 0; depth--) {
        RpVec2 at = {column->top.x, column->top.y + (float)depth * blocks->rise};
        rp_sprite(canvas, desc->side, at, .frame = desc->side_frame + (depth > 0),
                  .tint = desc->tint);
    }
    rp_sprite(canvas, desc->top, column->top, .frame = desc->frame, .tint = desc->tint);
}
