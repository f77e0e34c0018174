/* A lane for each channel, with time running right: the recipe's band, the pot's line, and the
 * area between them. Above the lanes both paths are shown as the colours that they are. */
#include "client/alchemy/bench.h"

enum { LABEL_WIDTH = 34, STRIP_HEIGHT = 9, LANE_GAP = 2, MARGIN = 14, HINT_AHEAD = 9 };

typedef struct Graph {
    RpCanvas *canvas;
    const Tuning *tuning;
    const Recipe *recipe;
    const Brew *brew; /* NULL for the recipe alone */
    RpRect plot;      /* all three lanes */
    float lane_height;
    float span; /* of every lane, so that equal areas look equal */
    float middles[CHANNELS];
} Graph;

RpColor channel_colour(int channel) {
    static const RpColor colours[CHANNELS] = {ARC_CORAL, ARC_LIME, ARC_SKY};
    return colours[channel];
}

void draw_pointer(RpCanvas *canvas, RpVec2 tip, float way, int size, RpColor colour) {
    for (int row = 0; row < size; row++) {
        float y = tip.y + (float)(way > 0 ? row : -row);
        rp_box(canvas, rp_rect(tip.x - (float)row, y, (float)(2 * row + 1), 1), colour);
    }
}

static Graph graph_of(RpCanvas *canvas, const Recipe *recipe, const Brew *brew, RpRect rect) {
    float head = (brew ? 2 : 1) * (STRIP_HEIGHT + 1) + 1;
    Graph graph = {
        canvas,
        canvas->tuning,
        recipe,
        brew,
        {rect.x + LABEL_WIDTH, rect.y + head, rect.width - LABEL_WIDTH, rect.height - head}};
    graph.lane_height = floorf((graph.plot.height + LANE_GAP) / CHANNELS) - LANE_GAP;
    for (int i = 0; i < CHANNELS; i++) {
        float low = pot_of_water(graph.tuning).tint.channels[i];
        float high = low;
        for (int stage = 0; stage < recipe->colours.count; stage++) {
            low = rp_min(low, tint_of(recipe->colours.items[stage]).channels[i]);
            high = rp_max(high, tint_of(recipe->colours.items[stage]).channels[i]);
        }
        graph.middles[i] = (low + high) / 2;
        graph.span = rp_max(graph.span, high - low + 2 * (recipe->range + MARGIN));
    }
    return graph;
}

static float lane_top(const Graph *graph, int channel) {
    return graph->plot.y + (float)channel * (graph->lane_height + LANE_GAP);
}

static float height_of(const Graph *graph, int channel, float value) {
    float share = rp_clamp(0.5f - (value - graph->middles[channel]) / graph->span, 0, 1);
    return lane_top(graph, channel) + (float)rp_round(share * (graph->lane_height - 1));
}

static int32_t clock_at(const Graph *graph, int column) {
    return rp_to_int((float)column / graph->plot.width * (float)recipe_ticks(graph->recipe));
}

static float column_of(const Graph *graph, int32_t clock) {
    float share = (float)clock / (float)recipe_ticks(graph->recipe);
    return graph->plot.x + rp_min(floorf(share * graph->plot.width), graph->plot.width - 1);
}

static Tint traced(const Brew *brew, int32_t clock) {
    int sample = rp_min_int(clock / TRACE_TICKS, brew->trace.count - 1);
    Tint tint = tint_of(brew->trace.items[sample]);
    Tint next = sample + 1 < brew->trace.count ? tint_of(brew->trace.items[sample + 1]) : tint;
    for (int i = 0; i < CHANNELS; i++) {
        tint.channels[i] =
            rp_lerp(tint.channels[i], next.channels[i], (float)(clock % TRACE_TICKS) / TRACE_TICKS);
    }
    return tint;
}

static void draw_upright(RpCanvas *canvas, float x, float from, float to, RpColor colour) {
    rp_box(canvas, rp_rect(x, rp_min(from, to), 1, fabsf(to - from) + 1), colour);
}

static void draw_band(const Graph *graph, int column) {
    static const RpColor fills[CHANNELS][2] = {
        {ARC_WINE, ARC_BLOOD}, {RP_PALETTE(27), RP_PALETTE(28)}, {ARC_MIDNIGHT, ARC_NAVY}};
    static const RpColor edges[CHANNELS] = {ARC_RED, ARC_MOSS, ARC_BLUE};
    Target target = recipe_target(graph->tuning, graph->recipe, clock_at(graph, column));
    float x = graph->plot.x + (float)column;
    float strip = graph->plot.y - 1 - (graph->brew ? 2 : 1) * (STRIP_HEIGHT + 1);
    float inset = target.holding ? 0 : 3;
    rp_box(graph->canvas, rp_rect(x, strip + inset, 1, STRIP_HEIGHT - 2 * inset),
           tint_colour(target.goal));
    for (int i = 0; i < CHANNELS; i++) {
        float top = height_of(graph, i, target.high.channels[i]);
        float bottom = height_of(graph, i, target.low.channels[i]);
        draw_upright(graph->canvas, x, top, bottom, edges[i]);
        rp_box(graph->canvas, rp_rect(x, top + 1, 1, bottom - top - 1), fills[i][target.holding]);
    }
}

static void draw_taken(const Graph *graph, int column) {
    int32_t clock = clock_at(graph, column);
    Target target = recipe_target(graph->tuning, graph->recipe, clock);
    Tint tint = traced(graph->brew, clock);
    Tint before = traced(graph->brew, clock_at(graph, rp_max_int(column - 1, 0)));
    float x = graph->plot.x + (float)column;
    rp_box(graph->canvas, rp_rect(x, graph->plot.y - 2 - STRIP_HEIGHT, 1, STRIP_HEIGHT),
           tint_colour(tint));
    for (int i = 0; i < CHANNELS; i++) {
        float value = tint.channels[i];
        float nearest = rp_clamp(value, target.low.channels[i], target.high.channels[i]);
        float y = height_of(graph, i, value);
        if (nearest != value) {
            draw_upright(graph->canvas, x, y, height_of(graph, i, nearest),
                         column % 2 ? ARC_BRONZE : ARC_ORANGE);
        }
        draw_upright(graph->canvas, x, height_of(graph, i, before.channels[i]), y, ARC_WHITE);
    }
}

/* The pen is the pot now. A triangle beside a lane's name says which way it must go. */
static void draw_pen(const Graph *graph, int channel, const Target *target) {
    RpCanvas *canvas = graph->canvas;
    float value = graph->brew->pot.tint.channels[channel];
    float lack = target->goal.channels[channel] - value;
    bool astray = value < target->low.channels[channel] || value > target->high.channels[channel];
    RpVec2 at = {column_of(graph, graph->brew->clock), height_of(graph, channel, value)};
    RpVec2 sign = {graph->plot.x - 19, lane_top(graph, channel) + 22};
    rp_box(canvas, rp_rect(at.x - 2, at.y - 2, 5, 5), ARC_INK);
    rp_box(canvas, rp_rect(at.x - 1, at.y - 1, 3, 3), astray ? ARC_GOLD : ARC_WHITE);
    if (fabsf(lack) <= graph->recipe->range) {
        rp_line(canvas, rp_vec2(sign.x - 4, sign.y), rp_vec2(sign.x - 1, sign.y + 3), ARC_WHITE);
        rp_line(canvas, rp_vec2(sign.x - 1, sign.y + 3), rp_vec2(sign.x + 5, sign.y - 3),
                ARC_WHITE);
    } else {
        float way = lack > 0 ? 1 : -1;
        sign.y -= way * (3 + floorf(1 + rp_sin(canvas->seconds * 8)));
        draw_pointer(canvas, sign, way, 6, channel_colour(channel));
    }
}

static void draw_hint(const Graph *graph, int jar) {
    const Brew *brew = graph->brew;
    const Ingredient *herb = ingredient_of(graph->tuning, brew->jars.items[jar].kind);
    Tint after = pot_with(brew->pot, herb).tint;
    float x = column_of(graph, brew->clock);
    for (int i = 0; i < CHANNELS; i++) {
        RpVec2 from = {x, height_of(graph, i, brew->pot.tint.channels[i])};
        RpVec2 to = {x + HINT_AHEAD, height_of(graph, i, after.channels[i])};
        rp_line(graph->canvas, from, to, ARC_CREAM, .fade = 0.45f);
        rp_circle(graph->canvas, to, 3, ARC_CREAM);
        rp_circle(graph->canvas, to, 2, herb->colour);
    }
}

static void draw_lanes(const Graph *graph) {
    static const char *const names[CHANNELS] = {"Red", "Green", "Blue"};
    RpRect plot = graph->plot;
    for (int i = 0; i < CHANNELS; i++) {
        rp_box(graph->canvas, rp_rect(plot.x, lane_top(graph, i), plot.width, graph->lane_height),
               ARC_NIGHT);
        rp_text(graph->canvas, names[i], rp_vec2(plot.x - 18, lane_top(graph, i) + 5),
                channel_colour(i), RP_ALIGN_CENTER);
    }
    for (int column = 0; column < rp_to_int(plot.width); column++) {
        draw_band(graph, column);
    }
}

void graph_draw(RpCanvas *canvas, const Brew *brew, RpRect rect, int hinted) {
    Graph graph = graph_of(canvas, brew_recipe(brew, canvas->tuning), brew, rect);
    Target target = recipe_target(graph.tuning, graph.recipe, brew->clock);
    float now = column_of(&graph, brew->clock);
    int32_t lid = recipe_ticks(graph.recipe) - graph.tuning->alchemy.pot.lid_seconds * TICK_RATE;
    rp_text(canvas, "Recipe", rp_vec2(rect.x, rect.y + 1), ARC_STEEL);
    rp_text(canvas, "Pot", rp_vec2(rect.x, rect.y + STRIP_HEIGHT + 2), ARC_STEEL);
    rp_box(canvas, rp_rect(graph.plot.x, rect.y + STRIP_HEIGHT + 1, graph.plot.width, STRIP_HEIGHT),
           ARC_NIGHT);
    rp_text(canvas, "Lid", rp_vec2(column_of(&graph, lid) + 2, rect.y + STRIP_HEIGHT + 2),
            ARC_GREY);
    draw_lanes(&graph);
    for (int y = STRIP_HEIGHT + 1; lid > 0 && (float)y < rect.height - 2; y += 4) {
        rp_box(canvas, rp_rect(column_of(&graph, lid), rect.y + (float)y, 1, 1), ARC_GREY);
    }
    for (int column = 0; graph.plot.x + (float)column <= now; column++) {
        draw_taken(&graph, column);
    }
    if (brew->done) {
        return;
    }
    rp_box(canvas, rp_rect(now, rect.y, 1, rect.height - 1), ARC_SILVER, .fade = 0.6f);
    if (hinted != NO_JAR) {
        draw_hint(&graph, hinted);
    }
    for (int i = 0; i < CHANNELS; i++) {
        draw_pen(&graph, i, &target);
    }
}

void graph_draw_recipe(RpCanvas *canvas, RecipeRow recipe, RpRect rect) {
    const Tuning *tuning = canvas->tuning;
    Graph graph = graph_of(canvas, &tuning->recipes.items[recipe], NULL, rect);
    rp_text(canvas, rp_format(canvas, "%d s", recipe_ticks(graph.recipe) / TICK_RATE),
            rp_vec2(graph.plot.x - 18, rect.y + 1), ARC_STEEL, RP_ALIGN_CENTER);
    draw_lanes(&graph);
}
