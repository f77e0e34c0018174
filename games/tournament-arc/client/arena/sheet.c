#include "client/arena/sheet.h"

#include "client/arena/arena.h"
#include "client/arena/shot.h"
#include "fight/brain.h"

#include <string.h>

enum { PATIENCE_TICKS = 200, COLUMNS = 9, CELL_WIDTH = 160, CELL_HEIGHT = 202 };
enum { STANCE_CELLS = 18, GEAR_CELLS = 9 };

#define SHRINK 3.0f /* a screenshot is this many times the game's size, and shows every pixel */
#define OFFSTAGE 400.0f

Kin sheet_performer(const Move *move) {
    if (move->tree == TREE_MONSTER) {
        return move->monsters.items[0];
    }
    if (move->tree == TREE_MAGIC) {
        return KIN_WIZARD;
    }
    return move->tree == TREE_STRIKES || move->tree == TREE_DEFENCE ? KIN_WARRIOR : KIN_THIEF;
}

static void hold(Fight *fight, const Tuning *tuning, uint32_t held, int ticks) {
    for (int i = 0; i < ticks; i++) {
        fight_rehearse(fight, tuning, (const uint32_t[]){held, 0});
    }
}

static bool is_making(const Fight *fight, MoveRow row) {
    return fight->fighters[0].stance == STANCE_MOVING && fight->fighters[0].move == row;
}

static uint32_t perform(Fight *fight, const Tuning *tuning, MoveRow row);

/* Gets to where a move can start: in the air, in a hold, or after a parry. */
static uint32_t prepare(Fight *fight, const Tuning *tuning, const Move *move) {
    Fighter *fighter = &fight->fighters[0];
    if (move->kind >= MOVE_HOLD) {
        perform(fight, tuning, move->from.count ? move->from.items[0] : move_named(tuning, "grab"));
        for (int i = 0; i < PATIENCE_TICKS && fighter->stance != STANCE_HOLDING; i++) {
            hold(fight, tuning, 0, 1);
        }
    } else if (move->from.count) {
        fighter->parry = move->from.items[0];
        fighter->riposte_ticks = tuning->fight.hit.riposte_ticks;
    } else if (move->footing == FOOTING_AIR) {
        bool flies = move->tree == TREE_MONSTER;
        uint32_t aloft = flies ? 1u << ACTION_MAGIC : 0;
        hold(fight, tuning, aloft | 1u << ACTION_UP, flies ? 20 : 5);
        hold(fight, tuning, aloft, 2);
        return aloft;
    }
    return 0;
}

/* Returns what is still held. */
static uint32_t perform(Fight *fight, const Tuning *tuning, MoveRow row) {
    const Move *move = &tuning->moves.items[row];
    uint32_t inputs[MOST_PLAN_TICKS];
    uint32_t aloft = prepare(fight, tuning, move);
    int count = move_inputs(move, 1, inputs);
    if (move->kind == MOVE_FINISH && !move->from.count) {
        /* The weak strike comes of a button with no move behind it. */
        loadout_forget(&fight->loadouts[0], tuning);
    }
    for (int i = 0; i < PATIENCE_TICKS && !is_making(fight, row); i++) {
        hold(fight, tuning, inputs[rp_min_int(i, count - 1)] | (move->magic ? aloft : 0), 1);
    }
    return move_is_held(move) ? inputs[count - 1] : 0;
}

static int ticks_into(const Move *move, Phase phase) {
    const Casting *spell = &move->spell;
    int wait = spell->shape == SHAPE_JET ? 5 : rp_min_int(spell->delay + 2, 8);
    if (phase == PHASE_STARTUP) {
        return rp_max_int(move->startup - 3, move->startup / 2);
    }
    if (move_is_held(move)) {
        return move->startup + (phase == PHASE_ACTIVE ? 7 : 14);
    }
    if (phase == PHASE_RECOVERY) {
        return move->startup + move->active +
               (spell->delay ? spell->delay + 1 : move->recovery * 4 / 10);
    }
    return move->startup + (move->kind == MOVE_SPELL ? wait : 0) +
           (move->kind == MOVE_DASH || move->travel.y < 0 ? move->active / 3 : 0);
}

bool sheet_rehearse(Fight *fight, const Tuning *tuning, Rehearsal rehearsal) {
    MoveRow row = rehearsal.row;
    const Move *move = &tuning->moves.items[row];
    Loadout loadouts[2];
    loadout_full(&loadouts[0], tuning, sheet_performer(move));
    loadout_full(&loadouts[1], tuning, rehearsal.opponent);
    loadout_equip_for(&loadouts[0], move);
    if (move->kind >= MOVE_GRAB) {
        /* A cloak would hide the hold. */
        loadouts[0].outfit.head_grade = loadouts[0].outfit.body_grade = 1;
    }
    loadouts[1].outfit.head_grade = loadouts[1].outfit.body_grade = 1;
    fight_start(fight, tuning, &loadouts[0], &loadouts[1]);
    bool aimed = move->spell.shape == SHAPE_SEEKER || move->spell.shape == SHAPE_CONVERGE;
    float touching =
        (tuning->fight.kin[loadouts[0].kin].size.x + tuning->fight.kin[rehearsal.opponent].size.x) /
        2;
    fight->fighters[0].at.x = -OFFSTAGE / 2;
    fight->fighters[1].at.x = -OFFSTAGE / 2 + (move->kind >= MOVE_GRAB ? touching + 6
                                               : aimed                 ? 84
                                                                       : OFFSTAGE - 10);
    hold(fight, tuning, 1u << ACTION_UP, rehearsal.aloft ? 6 : 0);
    hold(fight, tuning, 0, rehearsal.aloft ? 2 : 0);
    uint32_t held = perform(fight, tuning, row);
    bool came_out = is_making(fight, row);
    for (int left = ticks_into(move, rehearsal.phase); left > 0 && came_out;) {
        left -= !fight->hit_stop;
        hold(fight, tuning, held, 1);
    }
    /* A grapple's spark would hide the hold. */
    fight->marks.count = move->kind >= MOVE_GRAB ? 0 : fight->marks.count;
    fight->hit_stop = 0;
    return came_out;
}

void sheet_perform(Fight *fight, const Tuning *tuning, const Loadout *loadout,
                   const Technique *technique, float distance, int ticks) {
    Loadout loadouts[2] = {*loadout};
    Move *move = loadouts[0].invented.items;
    uint32_t inputs[MOST_PLAN_TICKS];
    loadouts[0].invented.count = 1;
    technique_move(move, tuning, technique);
    loadout_equip_for(&loadouts[0], move);
    loadouts[0].mana = rp_max(loadout->mana, move->mana);
    loadout_full(&loadouts[1], tuning, KIN_WARRIOR);
    loadouts[1].outfit = (Outfit){.body_grade = 1};
    fight_start(fight, tuning, &loadouts[0], &loadouts[1]);
    fight->fighters[0].at.x = -OFFSTAGE / 2;
    fight->fighters[1].at.x = -OFFSTAGE / 2 + distance;
    hold(fight, tuning, inputs[move_inputs(move, 1, inputs) - 1], ticks > 0);
    hold(fight, tuning, 0, ticks - 1);
}

void arena_demonstrate(RpCanvas *canvas, RpVec2 at, const Loadout *loadout,
                       const Technique *technique, int ticks) {
    enum { BEFORE_TICKS = 12, ROUND_TICKS = 140 };
    const Tuning *tuning = canvas->tuning;
    const Move *form = &tuning->forms.items[technique->form];
    bool far = form->spell.shape == SHAPE_BOLT || form->travel.x * (float)form->active > 60;
    Fight fight;
    sheet_perform(&fight, tuning, loadout, technique, far ? 128 : 62,
                  ticks % ROUND_TICKS - BEFORE_TICKS);
    shot_draw(&(Shot){canvas, &fight, tuning, rp_vec2(at.x + OFFSTAGE / 2, at.y)});
}

/* Clips to a cell, and returns the middle of its floor. */
static RpVec2 open_cell(RpCanvas *canvas, int cell, const char *label) {
    int row = cell / COLUMNS;
    RpRect box = {(float)(cell % COLUMNS * CELL_WIDTH), (float)(row * CELL_HEIGHT), CELL_WIDTH - 1,
                  CELL_HEIGHT - 1};
    RpVec2 floor = {box.x + box.width / 2, box.y + box.height - 14};
    rp_clip(canvas,
            rp_rect(box.x / SHRINK, box.y / SHRINK, box.width / SHRINK, box.height / SHRINK));
    rp_box(canvas, box, (cell / 3 + row) % 2 ? RP_RGB(0x6c7490) : RP_RGB(0x7c8499));
    rp_box(canvas, rp_rect(box.x, floor.y - 5, box.width, 20), RP_RGB(0x565a75));
    rp_text(canvas, label, rp_vec2(box.x + 4, box.y + 4), ARC_WHITE, .shadow = ARC_INK);
    return floor;
}

static void draw_rehearsal(RpCanvas *canvas, int cell, Rehearsal rehearsal, const char *note) {
    const Tuning *tuning = canvas->tuning;
    if (rehearsal.row == NO_MOVE) {
        return;
    }
    const Move *move = &tuning->moves.items[rehearsal.row];
    Fight fight;
    sheet_rehearse(&fight, tuning, rehearsal);
    RpVec2 floor = open_cell(canvas, cell, rp_format(canvas, "%s: %s", move->title, note));
    RpRect box = move_box(tuning, &fight.loadouts[0], move);
    bool far = move->spell.shape == SHAPE_SPOT && box.x > 100 && rehearsal.phase == PHASE_RECOVERY;
    float reach = move->kind >= MOVE_GRAB ? move->travel.x + 70 : box.x + box.width;
    float ahead = rp_clamp(reach - 60, move->spell.count ? 30 : 14, far ? 72 : 44);
    bool coiled = rehearsal.phase == PHASE_STARTUP && move->kind < MOVE_GRAB;
    floor.x -= fight.fighters[0].at.x + (coiled ? 8 : ahead);
    floor.y += rp_max(-fight.fighters[0].at.y - 50, 0);
    shot_draw(&(Shot){canvas, &fight, tuning, floor});
}

static void draw_moves(RpCanvas *canvas, MoveRow first) {
    static const char *const phases[] = {"wind-up", "strike", "recovery"};
    const Tuning *tuning = canvas->tuning;
    int count = rp_min_int(tuning->moves.count - first, SHEET_MOVES_PER_PAGE);
    for (int cell = 0; cell < count * RP_LENGTH(phases); cell++) {
        int phase = cell % RP_LENGTH(phases);
        draw_rehearsal(canvas, cell, (Rehearsal){first + cell / RP_LENGTH(phases), (Phase)phase},
                       phases[phase]);
    }
}

static void draw_air_strikes(RpCanvas *canvas, int cell) {
    const Tuning *tuning = canvas->tuning;
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        const Move *move = &tuning->moves.items[row];
        if (move->footing == FOOTING_EITHER && move->kind >= MOVE_STRIKE &&
            move_is_learnable(move)) {
            draw_rehearsal(canvas, cell++, (Rehearsal){row, PHASE_ACTIVE, .aloft = true},
                           "in the air");
        }
    }
}

static void draw_monsters_held(RpCanvas *canvas) {
    static const char *const holds[] = {"grab", "throw",  "pull", "mount",
                                        "back", "armbar", "choke"};
    const Tuning *tuning = canvas->tuning;
    int cell = 0;
    for (Kin kin = CLASS_COUNT; kin < RP_COUNT(Kin); kin++) {
        for (int i = 0; i < RP_LENGTH(holds); i++) {
            Phase phase = i == 0 ? PHASE_RECOVERY : i == 1 ? PHASE_STARTUP : PHASE_ACTIVE;
            draw_rehearsal(canvas, cell++, (Rehearsal){move_named(tuning, holds[i]), phase, kin},
                           tuning->fight.kin[kin].title);
        }
    }
}

static void draw_stances(RpCanvas *canvas, Kin kin, int first_cell) {
    static const struct {
        const char *label;
        Fighter fighter;
    } cells[STANCE_CELLS] = {
        {"idle", {.stance = STANCE_FREE}},
        {"rise", {.at = {0, -20}, .velocity = {0, -7}}},
        {"flip", {.at = {0, -30}, .velocity = {2, -2}}},
        {"fall", {.at = {0, -20}, .velocity = {0, 7}}},
        {"land", {.stance = STANCE_LANDING}},
        {"heave", {.stance = STANCE_HEAVING, .ticks = 10}},
        {"hurt high", {.stance = STANCE_HURT, .hurt_height = HEIGHT_HIGH}},
        {"hurt mid", {.stance = STANCE_HURT}},
        {"hurt low", {.stance = STANCE_HURT, .hurt_height = HEIGHT_LOW}},
        {"hurt crouched", {.stance = STANCE_HURT, .crouched = true}},
        {"stagger", {.stance = STANCE_STAGGERED}},
        {"tumble", {.at = {0, -30}, .stance = STANCE_TUMBLING, .ticks = 10}},
        {"fallen", {.stance = STANCE_FALLEN, .ticks = 20}},
        {"rising", {.stance = STANCE_RISING, .ticks = 11}},
        {"escape", {.stance = STANCE_ESCAPING}},
        {"fly", {.at = {0, -20}, .flying = true}},
        {"win", {.stance = STANCE_WON, .ticks = 20}},
        {"beaten", {.stance = STANCE_BEATEN, .ticks = 20}},
    };
    const Tuning *tuning = canvas->tuning;
    Loadout loadout;
    Fight fight;
    loadout_full(&loadout, tuning, kin);
    fight_start(&fight, tuning, &loadout, &loadout);
    fight.fighters[1].at.x = OFFSTAGE;
    for (int i = 0; i < RP_LENGTH(cells); i++) {
        fight.fighters[0] = cells[i].fighter;
        fight.fighters[0].facing = 1;
        fight.fighters[0].move = NO_MOVE;
        fight.fighters[0].length = 20;
        RpVec2 floor = open_cell(canvas, first_cell + i,
                                 rp_format(canvas, "%s: %s", loadout.name, cells[i].label));
        shot_draw(&(Shot){canvas, &fight, tuning, floor});
    }
}

static void draw_gear(RpCanvas *canvas) {
    for (int cell = 0; cell < CLASS_COUNT * GEAR_CELLS; cell++) {
        Loadout loadout;
        int column = cell % GEAR_CELLS;
        int grade = column > 3 ? (column - 1) % 3 + 1 : column;
        loadout_full(&loadout, canvas->tuning, cell / GEAR_CELLS);
        Weapon own = loadout.outfit.weapon;
        loadout.outfit = (Outfit){grade ? own : WEAPON_NONE, grade, OFF_HAND_EMPTY, grade, grade};
        if (column > 3 && loadout.kin == KIN_WARRIOR) {
            loadout.outfit.off_hand = column < 6 ? OFF_HAND_SWORD : OFF_HAND_SHIELD;
        } else if (column > 3) {
            loadout.outfit.weapon = 1 + (own + (column > 5)) % 3;
        }
        RpVec2 floor =
            open_cell(canvas, cell, rp_format(canvas, "%s: grade %d", loadout.name, grade));
        arena_figure(canvas, &loadout, floor, 1, NULL, 0);
    }
}

/* A column for each form, and a row for each element. */
static void draw_forms(RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    for (int cell = 0; cell < COLUMNS * RP_COUNT(Element); cell++) {
        Technique technique = {.form = cell % COLUMNS % tuning->forms.count,
                               .element = cell / COLUMNS};
        const ElementRules *element = &tuning->techniques.element[technique.element];
        const Move *form = &tuning->forms.items[technique.form];
        Loadout loadout;
        Fight fight;
        loadout_full(&loadout, tuning, technique.element % CLASS_COUNT);
        sheet_perform(&fight, tuning, &loadout, &technique, OFFSTAGE - 10,
                      form->startup + element->startup +
                          (form->spell.shape || form->travel.y < 0 ? 4 : 2));
        RpVec2 floor =
            open_cell(canvas, cell, rp_format(canvas, "%s: %s", form->title, element->title));
        floor.x -= fight.fighters[0].at.x + (form->spell.shape == SHAPE_AURA ? 0 : 34);
        shot_draw(&(Shot){canvas, &fight, tuning, floor});
    }
}

/* A column for each enchantment, and one for a pill: at rest, with a bow, and around a third hit.
 */
static void draw_charms(RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    for (int cell = 0; cell < COLUMNS * 4; cell++) {
        CharmRow row = cell % COLUMNS;
        int stage = cell / COLUMNS;
        Loadout loadouts[2];
        Fight fight;
        if (row >= tuning->charms.count) {
            continue;
        }
        const Charm *charm = &tuning->charms.items[row];
        loadout_full(&loadouts[0], tuning, stage == 1 ? row % CLASS_COUNT : KIN_WARRIOR);
        loadout_full(&loadouts[1], tuning, KIN_THIEF);
        Loadout *wearer = &loadouts[stage > 1 && !charm->weapon];
        wearer->charms.items[wearer->charms.count++] = (WornCharm){row, 1};
        wearer->glow = row ? 0 : RP_RGB(0xfbc740);
        if (stage == 1) {
            wearer->outfit = (Outfit){WEAPON_BOW, 1 + row / CLASS_COUNT % 3, .body_grade = 2};
        }
        fight_start(&fight, tuning, &loadouts[0], &loadouts[1]);
        fight.fighters[0].health /= 2;
        fight.fighters[0].charge = charm->hits - 1;
        fight.fighters[1].at.x = fight.fighters[0].at.x + (stage > 1 ? 56 : OFFSTAGE - 10);
        hold(&fight, tuning, stage > 1 ? 1u << ACTION_LIGHT : 0, stage == 3 ? 30 : 10);
        RpVec2 floor = open_cell(canvas, cell, row ? charm->title : "A pill");
        floor.x -= fight.fighters[0].at.x + (stage > 1 ? 42 : 8);
        shot_draw(&(Shot){canvas, &fight, tuning, floor});
    }
}

void sheet_draw(RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    int page = rp_max_int(tuning->look.sheet_page, 1) - 1;
    int move_pages = (tuning->moves.count + SHEET_MOVES_PER_PAGE - 1) / SHEET_MOVES_PER_PAGE;
    RpCamera camera = {rp_vec2_scale(rp_vec2(canvas->width, canvas->height), (SHRINK - 1) / 2),
                       1 / SHRINK};
    rp_background(canvas, ARC_INK);
    rp_overlay(canvas, true);
    rp_view(canvas, &camera);
    if (page < move_pages) {
        draw_moves(canvas, page * SHEET_MOVES_PER_PAGE);
    } else if (page < move_pages + RP_COUNT(Kin) / 2) {
        draw_stances(canvas, 2 * (page - move_pages), 0);
        draw_stances(canvas, 2 * (page - move_pages) + 1, STANCE_CELLS);
    } else if (page == move_pages + RP_COUNT(Kin) / 2) {
        draw_gear(canvas);
        draw_air_strikes(canvas, CLASS_COUNT * GEAR_CELLS);
    } else if (page == move_pages + RP_COUNT(Kin) / 2 + 1) {
        draw_monsters_held(canvas);
    } else if (page == move_pages + RP_COUNT(Kin) / 2 + 2) {
        draw_forms(canvas);
    } else {
        draw_charms(canvas);
    }
}
