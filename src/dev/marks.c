/* Finds the things in a state by the types and names of their fields, to outline and to pick them.
 */
#include "dev/dev.h"

#include <reprise/billboards.h>
#include <reprise/bodies.h>

#include <string.h>

/* A click picks the nearest thing within this many of the tools' pixels. */
#define PICK_REACH 24.0f
/* A point in 3D is most often where something of about this height stands. */
#define FIGURE_METRES 1.6f

static const char *const places[] = {"position", "pos",    "at",    "feet",
                                     "center",   "centre", "place", NULL};
static const char *const not_places[] = {"velocity", "speed",  "size",    "direction", "offset",
                                         "normal",   "facing", "heading", "look",      "moved",
                                         "push",     "travel", NULL};
/* The engine's own parts, whose rectangles and points are not in the world. */
static const char *const skipped[] = {"RpUi",      "RpDialogBox", "RpCamera", "RpTweens",
                                      "RpGesture", "RpEye",       NULL};

typedef struct Survey {
    RpDev *dev;
    RpDrawList *list;
    RpCanvas *canvas;
    RpBytes path;
    RpBytes places; /* of RpPlaceFound, while it picks in 2D */
    float nearest;
    char picked[RP_UI_PATH_BYTES];
} Survey;

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names;
}

static RpVec2 from_screen(const Survey *survey, RpVec2 point) {
    return rp_vec2_scale(rp_transform(survey->list->placement, point), 1 / survey->dev->ui.scale);
}

static RpRect rect_from_screen(const Survey *survey, RpTransform view, RpRect rect) {
    RpVec2 low = from_screen(survey, rp_transform(view, rp_vec2(rect.x, rect.y)));
    RpVec2 high =
        from_screen(survey, rp_transform(view, rp_vec2(rect.x + rect.width, rect.y + rect.height)));
    return rp_rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

static bool from_space(const Survey *survey, RpVec3 point, RpVec2 *at) {
    RpCanvas game = {survey->list->screen.x, survey->list->screen.y, .list_ = survey->list};
    RpPen pen = survey->list->pen;
    survey->list->pen.overlay = false;
    bool seen = rp_project(&game, point, at) && fabsf(at->x) < 1e4f && fabsf(at->y) < 1e4f;
    survey->list->pen = pen;
    *at = seen ? from_screen(survey, *at) : *at;
    return seen;
}

/* A dark edge keeps it clear over any picture. */
static void outline(Survey *survey, RpRect rect, RpColor color) {
    rp_box(survey->canvas, rp_rect(rect.x - 0.5f, rect.y - 0.5f, rect.width + 1, rect.height + 1),
           RP_THEME_SHADE, .thickness = 2);
    rp_box(survey->canvas, rect, color, .thickness = 1);
}

/* Takes a thing that covers `bounds`, which goes by the first `length` bytes of the path. */
static void offer(Survey *survey, RpRect bounds, size_t length) {
    RpDev *dev = survey->dev;
    const char *path = rp_bytes_text(&survey->path);
    RpVec2 click = dev->ui.pressed_at;
    RpVec2 middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    float distance = rp_vec2_distance(click, rp_rect_clamp(bounds, click)) +
                     rp_vec2_distance(click, middle) / 16;
    if (dev->picks && distance < survey->nearest && length < sizeof survey->picked) {
        survey->nearest = distance;
        rp_text_set_(survey->picked, length + 1, path);
    }
    if (!dev->hidden && !dev->inspector.is_astray && strlen(dev->inspector.selected) == length &&
        strncmp(dev->inspector.selected, path, length) == 0) {
        float width = rp_max(bounds.width, 14) + 8;
        float height = rp_max(bounds.height, 14) + 8;
        RpRect frame = rp_rect(middle.x - width / 2, middle.y - height / 2, width, height);
        outline(survey, frame, RP_THEME_ACCENT);
        rp_text(survey->canvas, dev->inspector.selected,
                rp_snap_point(rp_vec2(middle.x, frame.y - 11)), RP_THEME_ACCENT, RP_ALIGN_CENTER,
                .outline = RP_THEME_SHADE);
    }
}

static void mark_point(Survey *survey, RpStatePart part, float radius, size_t length) {
    const RpFreeCamera *camera = &survey->dev->camera;
    RpVec2 at = {0};
    RpVec2 head = {0};
    if (!camera->is_3d) {
        at = from_screen(survey, rp_transform(camera->view, *(const RpVec2 *)part.value));
        radius *= camera->view.scale * survey->list->placement.scale / survey->dev->ui.scale;
        offer(survey, rp_rect(at.x - radius, at.y - radius, 2 * radius, 2 * radius), length);
        if (survey->dev->picks && length < sizeof survey->picked) {
            RpPlaceFound *found = RP_NEW_ITEM(RpPlaceFound, &survey->places);
            found->at = part.value;
            rp_text_set_(found->path, length + 1, rp_bytes_text(&survey->path));
        }
    } else {
        RpVec3 point = *(const RpVec3 *)part.value;
        if (!from_space(survey, point, &at) ||
            !from_space(survey, rp_vec3_add(point, rp_vec3(0, FIGURE_METRES, 0)), &head)) {
            return;
        }
        float height = fabsf(at.y - head.y);
        radius *= height / FIGURE_METRES;
        offer(survey, rp_rect(at.x - height / 4, at.y - height, height / 2, height), length);
    }
    if (survey->dev->shows_hitboxes) {
        rp_box(survey->canvas, rp_rect(at.x - 2.5f, at.y - 1, 5, 2), RP_THEME_SHADE);
        rp_box(survey->canvas, rp_rect(at.x - 1, at.y - 2.5f, 2, 5), RP_THEME_SHADE);
        rp_box(survey->canvas, rp_rect(at.x - 2, at.y - 0.5f, 4, 1), RP_UI_GOOD);
        rp_box(survey->canvas, rp_rect(at.x - 0.5f, at.y - 2, 1, 4), RP_UI_GOOD);
        if (radius > 0 && radius < 1e3f) {
            rp_circle(survey->canvas, at, radius + 0.5f, RP_THEME_SHADE, .thickness = 2);
            rp_circle(survey->canvas, at, radius, RP_UI_GOOD, .thickness = 1);
        }
    }
}

static void mark_rect(Survey *survey, RpRect rect, size_t length) {
    RpRect bounds = rect_from_screen(survey, survey->dev->camera.view, rect);
    if (rect.width > 0 && rect.height > 0) {
        offer(survey, bounds, length);
        if (survey->dev->shows_hitboxes) {
            outline(survey, bounds, RP_UI_GOOD);
        }
    }
}

static RpVec3 corner_of(RpBox3 box, int bits) {
    return rp_vec3(bits & 1 ? box.high.x : box.low.x, bits & 2 ? box.high.y : box.low.y,
                   bits & 4 ? box.high.z : box.low.z);
}

static void mark_box3(Survey *survey, RpBox3 box, size_t length) {
    RpVec2 from = {0};
    RpVec2 to = {0};
    if (from_space(survey, rp_vec3_lerp(box.low, box.high, 0.5f), &from)) {
        offer(survey, rp_rect(from.x, from.y, 0, 0), length);
    }
    for (int corner = 0; survey->dev->shows_hitboxes && corner < 8; corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            if (!(corner & axis) && from_space(survey, corner_of(box, corner), &from) &&
                from_space(survey, corner_of(box, corner | axis), &to)) {
                rp_line(survey->canvas, from, to, RP_UI_GOOD);
            }
        }
    }
}

static bool is_point(const Survey *survey, RpStatePart part) {
    return rp_same_type(part.type, survey->dev->camera.is_3d ? RP_TYPE(RpVec3) : RP_TYPE(RpVec2));
}

/* Whether one of its fields is plainly its place. It also gives its `radius`, if it has one. */
static bool has_place(const Survey *survey, RpStatePart owner, float *radius) {
    bool found = false;
    for (int i = 0;
         (owner.is_entity || owner.type->kind == RP_KIND_STRUCT) && i < owner.type->count; i++) {
        RpStatePart child;
        const char *name = owner.type->fields[i].name;
        if (rp_part_child(owner, i, &child, NULL)) {
            found |= is_point(survey, child) && is_among(name, places);
            if (child.type->kind == RP_KIND_FLOAT && strcmp(name, "radius") == 0) {
                *radius = (float)rp_real_get(child.type, child.value);
            }
        }
    }
    return found;
}

/* `item` is how much of the path names the entity or the list's item that this is part of, or 0. */
static void survey_children(Survey *survey, RpStatePart owner, size_t item) {
    size_t length = survey->path.size;
    bool is_3d = survey->dev->camera.is_3d;
    bool holds_items = owner.type->kind != RP_KIND_STRUCT && !owner.is_entity;
    float radius = 0;
    bool placed = has_place(survey, owner, &radius);
    for (int i = 0; i < rp_part_span(owner); i++) {
        RpStatePart child;
        RpName name;
        if (!rp_part_child(owner, i, &child, &name) || !(child.type->traits & RP_TRAIT_FLOAT) ||
            rp_part_is_leaf(child) || is_among(child.type->name, skipped)) {
            continue;
        }
        rp_bytes_cut(&survey->path, length);
        rp_bytes_print(&survey->path, "%s%s", length ? "." : "", name.text);
        size_t inner = holds_items ? survey->path.size : item;
        size_t named = placed && length ? length : survey->path.size;
        if (is_point(survey, child)) {
            if (placed && length ? is_among(name.text, places) : !is_among(name.text, not_places)) {
                mark_point(survey, child, radius, inner ? inner : named);
            }
        } else if (!is_3d && rp_same_type(child.type, RP_TYPE(RpRect))) {
            mark_rect(survey, *(const RpRect *)child.value, inner ? inner : named);
        } else if (is_3d && rp_same_type(child.type, RP_TYPE(RpBox3))) {
            mark_box3(survey, *(const RpBox3 *)child.value, inner ? inner : named);
        } else if (!placed || !owner.is_entity) {
            survey_children(survey, child, inner);
        }
    }
}

static void pick(const Survey *survey) {
    RpDev *dev = survey->dev;
    const RpPlaceFound *found =
        survey->picked[0]
            ? NULL
            : rp_probe(dev, RP_ITEMS(RpPlaceFound, &survey->places),
                       RP_ITEM_COUNT(RpPlaceFound, &survey->places), dev->host->seats.pointer);
    const char *path = found ? found->path : survey->picked;
    rp_inspector_select(&dev->inspector, path);
    dev->inspector.is_astray = found;
    dev->inspector.reveals = *path;
    dev->tab = *path ? RP_TAB_STATE : dev->tab;
}

void rp_draw_marks(RpDev *dev, RpDrawList *list) {
    Survey survey = {dev, list, &dev->ui.canvas, .nearest = PICK_REACH};
    if (!rp_dev_state(dev).value ||
        !(dev->shows_hitboxes || dev->picks || dev->inspector.selected[0])) {
        return;
    }
    const RpTransform same = {1};
    rp_clip(survey.canvas,
            rect_from_screen(&survey, same, rp_rect(0, 0, list->screen.x, list->screen.y)));
    survey_children(&survey, rp_dev_state(dev), 0);
    for (int i = 0; dev->shows_hitboxes && i < RP_ITEM_COUNT(RpRect, &dev->camera.slices); i++) {
        outline(&survey, rect_from_screen(&survey, same, RP_ITEMS(RpRect, &dev->camera.slices)[i]),
                RP_UI_BAD);
    }
    rp_clip(survey.canvas, (RpRect){0});
    list->failed = false; /* a scene that is fading out may have no 3D to project into */
    if (dev->picks) {
        pick(&survey);
    }
    rp_bytes_free(&survey.places);
    rp_bytes_free(&survey.path);
}
