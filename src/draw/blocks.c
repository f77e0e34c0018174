#include <reprise/blocks.h>

void rp_stack_(RpCanvas *canvas, const RpBlocks *blocks, const RpStack *stack,
               const RpStackDesc *desc) {
    for (int depth = stack->exposed - 1; depth >= 0; depth--) {
        RpVec2 at = {stack->top.x, stack->top.y + (float)depth * blocks->rise};
        rp_sprite(canvas, desc->side, at, .frame = desc->side_frame + (depth > 0),
                  .tint = desc->tint);
    }
    rp_sprite(canvas, desc->top, stack->top, .frame = desc->frame, .tint = desc->tint);
}
