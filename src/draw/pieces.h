/* pieces.h: cuts a frame into rectangles that hug its ink.
 * A cut-out texel costs as much to draw as a solid one, and most of a tree is cut out. A quad has
 * its own price, so the larger a frame is drawn, the more pieces are worth having. */
#pragma once

#include "draw/list.h"

enum { RP_MOST_PIECES = 32 };

/* Fills `pieces`, in texels from the frame's corner, for a frame whose texels each cover that many
 * pixels. Returns how many there are. Neighbours overlap by a texel, so no crack shows. */
int rp_pieces_of(RpDrawList *list, const RpPackFrame *frame, float pixels_per_texel,
                 RpRect pieces[RP_MOST_PIECES]);
/* The part of a frame's quad that a piece covers. */
RpQuad rp_piece_quad(const RpQuad *whole, RpRect piece);
