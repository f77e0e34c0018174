/* What the last few seconds cost. */
#include "dev/dev.h"

#include <string.h>

static const struct {
    const char *name;
    const char *unit;
    int decimals;
    float least_top;
    RpColor color;
} gauges[RP_GAUGE_COUNT] = {
    {"Step", " ms", 3, 0.01f, RP_UI_GOOD},   {"Draw", " ms", 2, 1, RP_UI_COOL},
    {"Draw calls", "", 0, 4, RP_THEME_DIM},  {"State", " KB", 2, 0.1f, RP_THEME_ACCENT},
    {"Rollback", " ticks", 0, 8, RP_UI_BAD},
};

void rp_graphs_add(RpDev *dev, RpGauge gauge, double value) {
    float *samples = dev->graphs[gauge];
    memmove(samples, samples + 1, sizeof *samples * (RP_GRAPH_SAMPLES - 1));
    samples[RP_GRAPH_SAMPLES - 1] = (float)value;
}

static void draw_graph(RpToolUi *ui, int gauge, const float *samples, RpRect area) {
    RpCanvas *canvas = &ui->canvas;
    RpRect title = rp_rect(area.x, area.y, area.width, RP_UI_ROW);
    RpRect plot = rp_rect(area.x, area.y + RP_UI_ROW, area.width, area.height - RP_UI_ROW - 4);
    int decimals = gauges[gauge].decimals;
    float peak = 0;
    for (int i = 0; i < RP_GRAPH_SAMPLES; i++) {
        peak = rp_max(peak, samples[i]);
    }
    rp_tool_label(ui,
                  rp_format(canvas, "%s %.*f%s", gauges[gauge].name, decimals,
                            (double)samples[RP_GRAPH_SAMPLES - 1], gauges[gauge].unit),
                  title, RP_THEME_TEXT, RP_ALIGN_LEFT);
    rp_tool_label(ui, rp_format(canvas, "peak %.*f", decimals, (double)peak), title, RP_THEME_DIM,
                  RP_ALIGN_RIGHT);
    rp_box(canvas, plot, RP_THEME_SHADE);
    float top = rp_max(peak * 1.2f, gauges[gauge].least_top);
    float width = plot.width / RP_GRAPH_SAMPLES;
    for (int i = 0; i < RP_GRAPH_SAMPLES; i++) {
        float height = samples[i] / top * plot.height;
        rp_box(canvas,
               rp_rect(plot.x + (float)i * width, plot.y + plot.height - height, width, height),
               gauges[gauge].color, .fade = 0.25f);
    }
}

void rp_draw_graphs(RpDev *dev, RpRect area) {
    float height = floorf((area.height - RP_UI_ROW) / RP_GAUGE_COUNT);
    RpRect box = rp_rect(area.x + 4, area.y, area.width - 10, height);
    for (int gauge = 0; gauge < RP_GAUGE_COUNT; gauge++, box.y += height) {
        draw_graph(&dev->ui, gauge, dev->graphs[gauge], box);
    }
    box.height = RP_UI_ROW;
    rp_tool_label(&dev->ui,
                  rp_format(&dev->ui.canvas, "History %.1f MB",
                            (double)rp_history_size(&dev->reel.history) / 1e6),
                  box, RP_THEME_DIM, RP_ALIGN_LEFT);
}
