/* Aseprite's features one at a time, in files made here. */
#include "bake/aseprite_writer.h"
#include "bake/frames.h"
#include "bake/samples.h"

#include <reprise/boxes.h>

#define RED 0xff0000ffu
#define BLUE 0xffff0000u
#define GREY 0xff808080u
#define LAYER(...) ase_layer((AseLayer){__VA_ARGS__})
#define CEL(...) ase_cel((AseCel){__VA_ARGS__})

enum { OPACITY = 1, COMPOSED = 3 };

RP_STRUCT(World, (int32_t, unused));
RP_GAME(World, .id = "boxes");

static RpBytes *start(int width, int height, int flags) {
    RpBytes *file = ase_start(width, height, flags);
    ase_frame(100);
    return file;
}

static uint32_t flattened(uint32_t frame, int x) {
    return pixel_at(frame_of(bake(ase_folder()), "SPRITE_A", frame), x, 0);
}

/* Frame n is blue at level n, and lasts 10 * (n + 1) milliseconds. */
static void start_four_frames(void) {
    ase_start(8, 8, OPACITY);
    for (int i = 0; i < 4; i++) {
        ase_frame(10 * (i + 1));
        if (!i) {
            LAYER(0);
        }
        CEL(.kind = 2, .row = {0xff000000 | (uint32_t)i << 16});
    }
}

TEST(a_tag_plays_in_its_direction_for_its_number_of_passes) {
    static const struct {
        int to, direction, repeats;
        const char *played;
    } cases[] = {
        {3, 0, 0, "123 90ms loops"},   {3, 1, 0, "321 90ms loops"}, {3, 2, 0, "1232 120ms loops"},
        {3, 3, 0, "3212 120ms loops"}, {3, 0, 1, "123 90ms once"},  {2, 0, 2, "1212 100ms once"},
        {3, 2, 2, "12321 140ms once"}, {3, 3, 1, "321 90ms once"},  {1, 2, 0, "1 20ms loops"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        start_four_frames();
        ase_tag("the run", 1, cases[i].to, cases[i].direction, cases[i].repeats);
        const RpPack *pack = bake(ase_folder());
        const RpPackAnimation *run =
            rp_pack_animation(pack, asset_named(pack, "SPRITE_A"), "the run", &(RpError){""});
        const char *played = "";
        for (uint32_t step = 0; step < run->count; step++) {
            played = format("%s%u", played,
                            pixel_at(frame_of(pack, "SPRITE_A", run->first + step), 0, 0));
        }
        assert_string_equal(
            format("%s %ums %s", played, run->milliseconds, run->loops ? "loops" : "once"),
            cases[i].played);
    }
    assert_int_equal(count_files(bake_and_unpack(ase_folder())), 4);
}

TEST(hidden_layers_and_groups_and_reference_layers_are_left_out) {
    start(1, 1, OPACITY);
    LAYER(0);
    LAYER(.hidden = true, .blend = 5);
    LAYER(.hidden = true, .kind = 1);
    LAYER(.kind = 1, .depth = 1);
    LAYER(.depth = 2, .blend = 5);
    LAYER(.flags = 64);
    CEL(.row = {RED});
    CEL(1, .row = {BLUE});
    CEL(4, .row = {BLUE});
    CEL(5, .row = {BLUE});
    assert_int_equal(flattened(0, 0), 0xff0000);
}

TEST(a_z_index_moves_a_cel_and_a_link_repeats_one) {
    start(2, 1, OPACITY);
    LAYER(0);
    LAYER(0);
    CEL(0, .x = -1, .row = {GREY, RED, RED, GREY}, .width = 4);
    CEL(1, .row = {BLUE});
    ase_frame(100);
    CEL(0, .x = -1, .lift = 1, .kind = 1);
    CEL(1, .kind = 1);
    assert_int_equal(flattened(0, 0), 0x0000ff);
    assert_int_equal(flattened(0, 1), 0xff0000);
    assert_int_equal(flattened(1, 0), 0xff0000);
}

TEST(a_group_has_its_own_opacity_and_backdrop_only_where_groups_are_composed) {
    for (int composed = 0; composed < 2; composed++) {
        start(1, 1, composed ? COMPOSED : OPACITY);
        LAYER(0);
        LAYER(.kind = 1, .fade = 204);
        LAYER(.depth = 1, .blend = 1);
        CEL(0, .row = {RED});
        CEL(2, .row = {GREY});
        assert_int_equal(flattened(0, 0), composed ? 0xe61919 : 0x800000);
    }
}

TEST(tiles_flip_each_way_and_across_their_diagonal) {
    start(8, 2, OPACITY);
    ase_tileset(2, 2, 2, (uint32_t[]){0, 0, 0, 0, 0xff010000, 0xff020000, 0xff030000, 0xff040000});
    LAYER(.kind = 2);
    CEL(.kind = 3, .row = {0x80000001, 0x40000001, 0x20000001, 0xa0000001}, .width = 4);
    for (int x = 0; x < 8; x++) {
        assert_int_equal(flattened(0, x), "21341331"[x] - '0');
    }
}

static void refused(const char *message) {
    const char *error = bake_error(ase_folder());
    assert_contains(error, "a.ase: ");
    assert_contains(error, message);
    start(2, 2, OPACITY);
}

TEST(what_is_not_supported_is_refused_by_name) {
    start(2, 2, OPACITY);
    LAYER(.blend = 8);
    refused("layer 'Ink' has the blend mode 'hard light'");
    LAYER(.kind = 7);
    refused("layer 'Ink' is of type 7");
    LAYER(0);
    CEL(.kind = 9);
    refused("layer 'Ink', frame 1: cels of type 9");
    ase_chunk(0x2099, new_bytes());
    refused("chunks of type 0x2099");
    ase_tileset(1, 1, 1, NULL);
    LAYER(.kind = 2);
    CEL(.kind = 3);
    refused("an external tileset");
    ase_tileset(2, 1, 1, (uint32_t[]){RED, RED});
    LAYER(.kind = 2);
    CEL(.kind = 3, .row = {0x20000000});
    refused("a diagonal flip of a tile that is not square");
    rp_put_fixed(start(2, 2, OPACITY)->data + 34, 0x0102, 2);
    refused("a pixel aspect ratio of 2:1");
    start(2, 2, COMPOSED);
    LAYER(0);
    CEL(.lift = 1);
    refused("a z-index is not supported where groups are composed");
}

TEST(clashing_names_and_sizes_past_the_limits_are_refused) {
    start(8193, 1, OPACITY);
    refused("it has 1 frames of 8193 by 1");
    ase_tag("a", 0, 0, 0, 0);
    ase_tag("a", 0, 0, 1, 0);
    refused("an animation named 'a' already");
    ase_tag("", 0, 0, 0, 0);
    refused("the tag '' needs a name");
    ase_tag("a", 0, 1, 0, 0);
    refused("a tag is damaged");
    ase_tag("a", 0, 0, 0, 65535);
    refused("lower their repeats");
    ase_slice("a", false, NULL, 0);
    ase_slice("a", false, NULL, 0);
    refused("two slices are named 'a'");
    for (int i = 0; i < 65; i++) {
        ase_slice(format("%d", i), false, NULL, 0);
    }
    refused("may have 64 slices");
    for (int i = 0; i < 1025; i++) {
        LAYER(0);
    }
    refused("may have 1024 layers");
}

TEST(notes_apply_to_an_aseprite_file_but_cannot_cut_it) {
    start_four_frames();
    const char *folder = ase_folder();
    write_text(format("%s/assets.ini", folder), "[a.ase]\npivot = 1, 7");
    assert_near(((const RpPackSprite *)asset_named(bake(folder), "SPRITE_A"))->pivot_y, 7, 0);
    write_text(format("%s/assets.ini", folder), "[a.ase]\nframes = 2x2");
    assert_contains(bake_error(folder), "assets.ini:2: the file has frames of its own");
}

/* The blade is out on frames 1 and 2, and the pivot is at 4, 7. */
static const RpPack *bake_swordsman(int reach) {
    start_four_frames();
    ase_tag("back", 0, 3, 1, 1);
    ase_slice("blade", true, (AseKey[]){{1, 5, 2, reach, 1}, {2, 6, 3, 2, 2}, {3}}, 3);
    ase_slice("Pivot", false, &(AseKey){0, 3, 6, 2, 2}, 1);
    return bake(ase_folder());
}

static const char *box_text(RpTick *tick, RpSpriteBoxDesc desc) {
    desc.scale =
        desc.scale != 0 ? desc.scale : 1; /* as the macro does for a scale that is not given */
    RpRect box;
    bool found = rp_sprite_box_(tick, &box, rp_asset_id("SPRITE_A"), &desc);
    return found ? format("%g %g %g %g", box.x, box.y, box.width, box.height) : "none";
}

TEST(step_reads_a_box_where_the_sprite_would_be_drawn) {
    RpTick tick = {.simulation_ = start_game(&rp_program, bake_swordsman(3))};
    const struct {
        RpSpriteBoxDesc desc;
        const char *box;
    } cases[] = {
        {{"blade"}, "none"},
        {{"blade", {100, 50}, .frame = 1}, "101 45 3 1"},
        {{"blade", .seconds = 0.029f}, "1 -5 3 1"},
        {{"blade", .seconds = 0.13f}, "2 -4 2 2"},
        {{"blade", .frame = -1}, "none"},
        {{"blade", .animation = "back", .seconds = 0.04f}, "2 -4 2 2"},
        {{"blade", .animation = "back", .frame = 5}, "none"},
        {{"blade", .frame = 1, .flip_x = true, .scale = 2}, "-8 -10 6 2"},
        {{"blade", .frame = 1, .flip_y = true}, "1 4 3 1"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_string_equal(box_text(&tick, cases[i].desc), cases[i].box);
    }
    assert_string_equal(tick.simulation_->failure.text, "");
    RpRect box;
    assert_false(rp_sprite_box(&tick, &box, rp_asset_id("SPRITE_A"), "blaed"));
    assert_contains(tick.simulation_->failure.text, "the nearest is 'blade'");
}

TEST(moving_a_box_changes_the_timing_hash) {
    assert_int_equal(bake_swordsman(3)->timing_hash, bake_swordsman(3)->timing_hash);
    assert_int_not_equal(bake_swordsman(3)->timing_hash, bake_swordsman(4)->timing_hash);
}

TEST(a_cut_or_corrupted_file_is_decoded_or_refused_and_never_crashes) {
    for (int flags = OPACITY; flags <= COMPOSED; flags += 2) {
        RpBytes *file = start(4, 2, flags);
        ase_tileset(2, 2, 2, (uint32_t[8]){[4] = RED, BLUE});
        LAYER(.kind = 1);
        LAYER(.kind = 2, .depth = 1);
        LAYER(.blend = 1);
        CEL(1, .kind = 3, .row = {1, 0xe0000001}, .width = 2);
        CEL(2, .row = {GREY, GREY}, .width = 2);
        ase_tag("a", 0, 1, 2, 3);
        ase_slice("a", true, (AseKey[]){{0, 1, 1, 1, 1}, {1}}, 2);
        ase_frame(50);
        CEL(1, .kind = 1);
        CEL(2, .kind = 2, .row = {BLUE});
        assert_in_range(decode_damaged_copies((File){(char *)file->data, file->size}, 4000), 400,
                        3999);
    }
}
