/* Enchantments, pills, bows, techniques and brews all show. */
#include "tournament_arc_look/studio.h"

#include "client/alchemy/bench.h"
#include "client/arena/sheet.h"

static void expect_new(uint64_t *pictures, int count, const char *what) {
    for (int i = 0; i < count; i++) {
        expect(pictures[i] != pictures[count], "%s looks like picture %d", what, i);
    }
}

TEST(each_enchantment_a_pill_and_each_bow_shows_on_a_fighter_at_rest) {
    Studio *studio = open_studio();
    Fight *fight = new_fight(studio, KIN_THIEF, KIN_WOLF);
    Loadout *loadout = &fight->loadouts[0];
    uint64_t pictures[32];
    int count = 0;
    loadout->charms.count = 1;
    for (CharmRow row = 0; row < studio->tuning->charms.count; row++) {
        loadout->charms.items[0] = (WornCharm){row, 1};
        pictures[count] = picture_of(studio, fight);
        expect_new(pictures, count++, studio->tuning->charms.items[row].name);
    }
    loadout->glow = ARC_GOLD;
    pictures[count] = picture_of(studio, fight);
    expect_new(pictures, count++, "a pill");
    for (int grade = 1; grade <= 3; grade++) {
        loadout->outfit.weapon = WEAPON_BOW;
        loadout->outfit.weapon_grade = grade;
        pictures[count] = picture_of(studio, fight);
        expect_new(pictures, count++, "a bow");
    }
}

TEST(each_form_and_element_has_a_look_of_its_own_and_its_name_is_called_out) {
    Studio *studio = open_studio();
    const Tuning *tuning = studio->tuning;
    Fight *fight = new_fight(studio, KIN_WIZARD, KIN_WIZARD);
    Loadout wizard = fight->loadouts[0];
    uint64_t pictures[RP_LENGTH(tuning->forms.items) * RP_COUNT(Element)];
    for (int i = 0; i < tuning->forms.count * RP_COUNT(Element); i++) {
        Technique technique = {"Crane", i / RP_COUNT(Element), i % RP_COUNT(Element)};
        const Move *form = &tuning->forms.items[technique.form];
        sheet_perform(fight, tuning, &wizard, &technique, 300, form->startup + 2);
        fight->fighters[0].mana = fight->fighters[0].stamina = 0;
        pictures[i] = picture_of(studio, fight);
        expect_new(pictures, i, form->name);
        rp_text_set(fight->loadouts[0].invented.items[0].title, "Tiger");
        assert_true(picture_of(studio, fight) != pictures[i]);
    }
}

static size_t graph_size(Studio *studio, const Brew *brew) {
    graph_draw(begin_picture(studio), brew, BENCH_GRAPH, NO_JAR);
    end_picture(studio);
    return studio->list.quads.size;
}

TEST(the_graph_shades_a_path_only_where_it_strays_and_every_moment_of_a_brew_draws) {
    Studio *studio = open_studio();
    const Tuning *tuning = studio->tuning;
    Brew *brew = scratch(sizeof *brew);
    BrewBegins begins = {0};
    for (int jar = 0; jar < MOST_JARS; jar++) {
        *rp_list_add(&begins.jars) = (Jar){tuning->ingredients.items[jar].item, 9};
    }
    brew_start(brew, tuning, &begins);
    while (!brew_is_over(brew)) {
        brew_rehearse(brew, tuning, brew_advise(brew, tuning));
        if (brew->age % 17 == 0) {
            bench_draw(begin_picture(studio), brew, 0, rp_vec2(20, 230));
            end_picture(studio);
        }
    }
    size_t faithful = graph_size(studio, brew);
    for (int i = brew->trace.count / 2; i < brew->trace.count; i++) {
        brew->trace.items[i] = RP_RGB(0xff00ff);
    }
    /* A stroke in each of three lanes, for each column of the later half. */
    assert_in_range((graph_size(studio, brew) - faithful) / sizeof(RpQuad), 3 * 100, 3 * 115);
}
