/* Inventing a technique or studying a manual's, beside a showing of it; and giving it a name. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"
#include "client/arena/brush.h"
#include "client/modes/modes.h"

enum {
    LINE = 18,
    LINE_FORM = 1,
    LINE_ELEMENT,
    LINE_TRAITS,
    LINE_BINDING = LINE_TRAITS + RP_COUNT(Trait)
};

#define STAGE rp_rect(228, 32, 240, 142)

static float line_y(int line) {
    return 32 + (float)(line * LINE);
}

static int line_of(int part) {
    return part == PART_FORM      ? LINE_FORM
           : part == PART_ELEMENT ? LINE_ELEMENT
           : part == PART_BINDING ? LINE_BINDING
                                  : LINE_TRAITS + part;
}

/* The value that a step one `way` leads to. A trait stays where it is at its limits. */
static int32_t stepped(const View *view, int part, int way) {
    const Tuning *tuning = view->tuning;
    const Mat *mat = &view->adventure->mat;
    Technique next = mat_technique(mat, tuning);
    if (part == PART_BINDING) {
        return free_binding(mat, view->hero, way);
    }
    if (part >= PART_FORM) {
        int count = part == PART_FORM ? tuning->forms.count : RP_COUNT(Element);
        return ((part == PART_FORM ? next.form : next.element) + way + count) % count;
    }
    next.points[part] += way;
    int budget = way > 0 ? technique_budget(tuning, view->hero->ascensions) : INT32_MAX;
    return technique_is_allowed(tuning, &next, budget) ? next.points[part]
                                                       : mat->draft.points[part];
}

static void add_part(const View *view, Layout *layout, int part) {
    for (int way = -1; way <= 1; way += 2) {
        Deed deed = {VERB_SHAPE, part, way, stepped(view, part, way)};
        RpRect rect = {way < 0 ? 62 : 202, line_y(line_of(part)), 20, LINE - 1};
        const char *label = part < PART_FORM ? (way < 0 ? "-" : "+") : way < 0 ? "←" : "→";
        add_button(layout, rect, deed, label)->dim =
            part < PART_FORM && deed.many == view->adventure->mat.draft.points[part];
    }
}

static void lay_out_technique(const View *view, Layout *layout) {
    const Mat *mat = &view->adventure->mat;
    Technique technique = mat_technique(mat, view->tuning);
    int budget = technique_budget(view->tuning, view->hero->ascensions);
    if (!mat->manual) {
        add_button(layout, rp_rect(62, line_y(0), 160, LINE - 1), (Deed){VERB_OPEN, PAGE_NAMING},
                   technique.name);
        add_part(view, layout, PART_FORM);
        add_part(view, layout, PART_ELEMENT);
        for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
            add_part(view, layout, trait);
        }
        layout->first = 2;
    }
    add_part(view, layout, PART_BINDING);
    Control *button =
        add_button(layout, rp_rect(122, 219, 100, 25),
                   (Deed){mat->manual ? VERB_STUDY : VERB_INVENT, mat->slot, mat->manual},
                   mat->manual ? "Study it" : "Master it");
    button->dim = !mat->manual && !technique_is_allowed(view->tuning, &technique, budget);
    button->caution = mat->slot < view->hero->masteries.count && !button->dim ? PASSAGE_REPLACE : 0;
    add_close(layout);
    add_back(layout, (Deed){VERB_OPEN, PAGE_MAT});
}

static void draw_line(const View *view, int line, const char *label, const char *value,
                      RpColor colour) {
    draw_label(view->canvas, label, rp_vec2(14, line_y(line) + 5));
    rp_box(view->canvas, rp_rect(62, line_y(line), 160, LINE - 1), ARC_NIGHT, .fade = 0.4f);
    rp_text(view->canvas, value, rp_vec2(142, line_y(line) + 5), colour, RP_ALIGN_CENTER);
}

static void draw_design(const View *view, const Technique *technique, const Move *move) {
    RpCanvas *canvas = view->canvas;
    const TechniqueRules *rules = &view->tuning->techniques;
    bool studied = view->adventure->mat.manual;
    int left = technique_budget(view->tuning, view->hero->ascensions) -
               technique_cost(view->tuning, technique);
    draw_line(view, 0, "Name", studied ? technique->name : "", ARC_CREAM);
    draw_line(view, LINE_FORM, "Motion", view->tuning->forms.items[technique->form].title,
              ARC_WHITE);
    draw_line(view, LINE_ELEMENT, "Element", rules->element[technique->element].title,
              hues_of(technique->element).body);
    for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
        int pips = rp_max_int(rules->trait[trait].most, technique->points[trait]);
        draw_line(view, LINE_TRAITS + trait, rules->trait[trait].title, "", 0);
        for (int pip = 0; pip < pips; pip++) {
            RpVec2 at = {94 + 13 * (float)pip, line_y(LINE_TRAITS + trait) + 8};
            rp_circle(canvas, at, 5, ARC_SLATE);
            rp_circle(canvas, at, 4,
                      pip >= technique->points[trait]  ? ARC_INK
                      : pip < rules->trait[trait].most ? ARC_GOLD
                                                       : ARC_CORAL);
        }
        rp_text(canvas, studied ? "" : rp_format(canvas, "%d each", rules->trait[trait].price),
                rp_vec2(197, line_y(LINE_TRAITS + trait) + 5), ARC_GREY, RP_ALIGN_RIGHT);
    }
    draw_line(view, LINE_BINDING, "Input", move_notation(canvas, move), ARC_GOLD);
    if (!studied) {
        const char *count = rp_format(canvas, "%d", left < 0 ? -left : left);
        rp_text(canvas, count, rp_vec2(36, 224), left < 0 ? ARC_CORAL : ARC_GOLD, RP_ALIGN_RIGHT,
                .font = FONT_ARC, .outline = ARC_INK);
        rp_text(canvas, left < 0 ? "too many" : "to spend", rp_vec2(42, 231),
                left < 0 ? ARC_CORAL : ARC_SILVER);
    }
}

/* Of the line in focus. */
static const char *note_on(const View *view, const Technique *technique, const Move *move) {
    const Tuning *tuning = view->tuning;
    const Item *book = goods_item(&view->hero->carried, view->adventure->mat.manual);
    const Manual *manual = book ? manual_of(tuning, book->kind) : NULL;
    const ElementRules *element = &tuning->techniques.element[technique->element];
    int part = view->focus->deed.verb == VERB_SHAPE ? view->focus->deed.what : PART_FORM;
    if (manual) {
        return manual->note;
    }
    return part == PART_BINDING ? tuning->passages.items[PASSAGE_BINDING].text
           : part == PART_ELEMENT
               ? rp_format(view->canvas, "%s It costs %d.", element->note, element->price)
           : part == PART_FORM ? move->note
                               : tuning->techniques.trait[part].note;
}

static void draw_showing(const View *view, const Technique *technique, const Move *move) {
    static const char *const needs[RP_COUNT(Hands)] = {"", "Needs a blade or a staff", "",
                                                       "Needs a bow"};
    RpCanvas *canvas = view->canvas;
    RpRect stage = STAGE;
    int hits = move->hits * rp_max_int(move->spell.count, 1);
    Loadout loadout;
    hero_loadout(&loadout, view->tuning, view->hero);
    rp_clip(canvas, stage);
    rp_box(canvas, stage, ARC_DUSK);
    rp_circle(canvas, rp_vec2(stage.x + stage.width / 2, stage.y + 72), 58, ARC_HAZE);
    rp_box(canvas, rp_rect(stage.x, stage.y + stage.height - 14, stage.width, 14), ARC_NIGHT);
    arena_demonstrate(canvas, rp_vec2(stage.x + 58, stage.y + stage.height - 10), &loadout,
                      technique, view->adventure->now - view->adventure->mat.drafted_at);
    rp_clip(canvas, (RpRect){0});
    rp_text(canvas, needs[move->hands], rp_vec2(stage.x + stage.width - 5, stage.y + 5),
            move_fits(move, &loadout, false) ? ARC_MINT : ARC_CORAL, RP_ALIGN_RIGHT,
            .outline = ARC_INK);
    rp_text(canvas, note_on(view, technique, move), rp_vec2(230, 181), ARC_PAPER, .wrap = 236);
    rp_text(canvas,
            rp_format(canvas,
                      "Damage {#fbfaf2}%d%s{}    Frames {#fbfaf2}%d/%d/%d{}\n"
                      "Mana {#fbfaf2}%d{}    Stamina {#fbfaf2}%d{}",
                      move->damage, hits > 1 ? rp_format(canvas, " × %d", hits) : "", move->startup,
                      move->active, move->recovery, rp_round(move->mana), rp_round(move->stamina)),
            rp_vec2(230, 222), ARC_STEEL, .markup = true);
}

static void draw_technique(const View *view) {
    Technique technique = mat_technique(&view->adventure->mat, view->tuning);
    Move move;
    technique_move(&move, view->tuning, &technique);
    draw_sheet(view, view->adventure->mat.manual ? "A manual" : "Invention", "Choose");
    draw_design(view, &technique, &move);
    draw_showing(view, &technique, &move);
}

const PageKind technique_page = {false, lay_out_technique, draw_technique};

static void lay_out_naming(const View *view, Layout *layout) {
    const Form *form = &view->adventure->form;
    add_control(layout, STYLE_FIELD, rp_rect(135, 40, 180, 18),
                (Deed){form->line[0] ? VERB_NAME : VERB_KEYBOARD}, "")
        ->lit = true;
    if (form->keyboard) {
        add_keyboard(layout, 112);
        return;
    }
    layout->typing = true;
    add_button(layout, rp_rect(320, 40, 100, 18), (Deed){VERB_KEYBOARD}, "On-screen letters");
    add_button(layout, rp_rect(165, 216, 150, 22), (Deed){VERB_NAME}, "So it is named");
    add_close(layout);
    add_back(layout, (Deed){VERB_OPEN, PAGE_TECHNIQUE});
}

static void draw_naming(const View *view) {
    const PassageWords *words = &view->tuning->passages.items[PASSAGE_NAMING];
    Technique technique = mat_technique(&view->adventure->mat, view->tuning);
    Loadout loadout;
    Move move;
    draw_sheet(view, words->title, "Choose");
    draw_label(view->canvas, "Name", rp_vec2(104, 45));
    rp_text(view->canvas, words->text, rp_vec2(240, 66), ARC_STEEL, RP_ALIGN_CENTER, .wrap = 380);
    if (!view->adventure->form.keyboard) {
        hero_loadout(&loadout, view->tuning, view->hero);
        technique_move(&move, view->tuning, &technique);
        loadout_equip_for(&loadout, &move);
        draw_showcase(view, rp_rect(150, 84, 180, 126), &loadout, &move, (float)move.startup + 1);
    }
}

const PageKind naming_page = {false, lay_out_naming, draw_naming, step_typing};
