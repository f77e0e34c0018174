/* The parts that the map and the minimap share. A chart is a diamond, like the land on screen. */
#include "view/view.h"

bool is_on_chart(Chart chart, RpCell block) {
    return block.x >= chart.first.x && block.y >= chart.first.y &&
           block.x < chart.first.x + chart.side && block.y < chart.first.y + chart.side;
}

/* Where a pixel stands for several blocks, a road or a river among them wins. */
static RpColor color_of(const Scope *scope, RpCell at, int span) {
    const Land *land = scope->land;
    if (!is_seen(scope->journey, at.x, at.y)) {
        return span > 1 || (at.x % 20 && at.y % 20) || (at.x + at.y) % 4 ? SAND : TAN;
    }
    Ground ground = land->grounds[at.y][at.x];
    for (int i = 1; i < span; i++) {
        Ground other = land->grounds[at.y + i][at.x + i];
        ground = other >= GROUND_RIVER && other <= GROUND_STREET ? other : ground;
    }
    if (span == 1 && land->things[at.y][at.x]) {
        return WINE;
    }
    return scope->tuning->grounds.items[ground].map;
}

/* One pixel for each block, or for each cell on the minimap, in runs of one colour. */
void draw_terrain(const Scope *scope, RpCanvas *canvas, Chart chart) {
    int span = chart.scale < 1 ? CELL_SIDE : 1;
    int side = chart.side / span;
    for (int row = 0; row < side; row++) {
        int half = rp_min_int(2 * row + 1, 2 * (side - 1 - row));
        int start = -half;
        RpColor color = 0;
        for (int lane = -half; lane <= half + 1; lane++) {
            int sum = 2 * row + (lane & 1);
            RpCell at = rp_cell(chart.first.x + (sum + lane) / 2 * span,
                                chart.first.y + (sum - lane) / 2 * span);
            RpColor next = lane > half ? 0 : color_of(scope, at, span);
            if (next != color && color) {
                rp_box(canvas,
                       rp_rect(chart.top.x + (float)start, chart.top.y + (float)row,
                               (float)(lane - start), 1),
                       color);
            }
            start = next != color ? lane : start;
            color = next;
        }
    }
}

/* A stipple over every place where all the rumours could be true. Each new one narrows it. */
static void draw_search(const Scope *scope, RpCanvas *canvas, Chart chart) {
    Clues clues = clues_for(scope->journey);
    int gap = rp_round((chart.scale < 1 ? 2 : 3) / chart.scale);
    float fade = 0.15f + 0.15f * rp_sin(canvas->seconds * 3);
    for (int y = gap / 2; clues.count && y < chart.side; y += gap) {
        for (int x = gap / 2; x < chart.side; x += gap) {
            RpCell at = rp_cell(chart.first.x + x, chart.first.y + y);
            if (fits_clues(&clues, at, (float)gap * 0.75f)) {
                RpVec2 point = chart_point(chart, at);
                rp_box(canvas, rp_rect(point.x - 1, point.y, 2, 1), RED, .fade = fade);
            }
        }
    }
    for (int i = 0; chart.scale == 1 && i < clues.count; i++) {
        const Rumour *rumour = clues.rumours[i];
        if (is_on_chart(chart, rumour->heard_at)) {
            draw_needle(canvas, chart_point(chart, rumour->heard_at), clues.ways[i],
                        i ? PARCHMENT : YELLOW);
        }
    }
}

void draw_leads(const Scope *scope, RpCanvas *canvas, Chart chart) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    draw_search(scope, canvas, chart);
    if (lead && lead->site != NOBODY && is_on_chart(chart, scope->land->sites[lead->site].at)) {
        float radius = (chart.scale < 1 ? 2 : 6) + 4 * fmodf(canvas->seconds, 1);
        rp_circle(canvas, chart_point(chart, scope->land->sites[lead->site].at), radius, RED,
                  .thickness = 1);
    }
}

static void draw_diamond(RpCanvas *canvas, RpVec2 middle, int height, RpColor color) {
    for (int row = 0; row < height; row++) {
        float half = (float)rp_min_int(2 * row + 1, 2 * (height - row) - 1);
        rp_box(canvas,
               rp_rect(middle.x - half, middle.y - (float)height / 2 + (float)row, 2 * half, 1),
               color);
    }
}

/* Entered fiefdoms are green, the one shown is gold, and one that a rumour names is pink. */
void draw_fiefdoms(const Scope *scope, RpCanvas *canvas, Chart chart, int shown) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    int height = rp_round(FIEFDOM_SIDE * chart.scale);
    bool blink = rp_to_int(canvas->seconds * 2) % 2;
    draw_diamond(canvas, chart_point(chart, rp_cell(SIDE / 2, SIDE / 2 - 1)),
                 FIEFDOMS_ACROSS * height + 2, CLAY);
    for (int i = 0; i < FIEFDOMS; i++) {
        RpCell first = fiefdom_chart(i).first;
        RpVec2 middle =
            chart_point(chart, rp_cell(first.x + FIEFDOM_SIDE / 2, first.y + FIEFDOM_SIDE / 2 - 1));
        bool entered = scope->journey->tally.fiefdoms >> i & 1;
        bool named = lead && lead->fiefdom == i && (i != shown || blink);
        draw_diamond(canvas, rp_vec2(floorf(middle.x + 0.5f), floorf(middle.y + 0.5f) - 0.5f),
                     height - 1,
                     named        ? RP_PALETTE(38)
                     : i == shown ? YELLOW
                     : entered    ? RP_PALETTE(11)
                                  : SAND);
    }
}

void draw_you(const Scope *scope, RpCanvas *canvas, Chart chart) {
    if (is_on_chart(chart, scope->journey->at)) {
        RpVec2 at = chart_point(chart, scope->journey->at);
        rp_box(canvas, rp_rect_around(at, rp_vec2(4, 4)), INK);
        rp_box(canvas, rp_rect_around(at, rp_vec2(2, 2)),
               rp_to_int(canvas->seconds * 3) % 2 ? WHITE : YELLOW);
    }
}
