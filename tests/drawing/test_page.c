/* What a page shows, and that nothing on it is in the way of anything else. */
#include "drawing/picture.h"

#include "base/text.h"

#define DODECAHEDRON "\"$CAVES/classic/dodecahedron.dat\""

static const char small_cave[] = "6\n"
                                 "0 hunter 1 2 3 Entry Hall\n"
                                 "1 empty 0 2 4 Echo\n"
                                 "2 empty 0 1 5 Salt\n"
                                 "3 bats+pits 0 4 5 Loft\n"
                                 "4 pits 1 3 5 Rift\n"
                                 "5 wumpus 2 3 4 Yard\n";

static const struct picture *draw_text(const char *text, const char *arguments)
{
    write_text("caves.dat", text);
    return draw(arguments);
}

TEST(a_key_has_its_title_summary_route_and_legend)
{
    const struct picture *picture = draw_text(small_cave, "--title 'Lab 3'");
    const char *captions = captions_of(picture);
    assert_contains(captions, "Lab 3|Answer key · 6 chambers · 1 wumpus · 2 pits · 1 bat · "
                              "2 grenades · grade: luck|");
    assert_contains(captions, "Winning route:|m 2, t 3|from chamber 0 → 2 (throw into 5)|");
    assert_contains(captions, "the shortest route for someone who has the map");
    assert_contains(captions, "start|wumpus|pit|bats|move|throw|");
    assert_true(points_to(node_named(picture, "direction_0_2"), node_named(picture, "0"),
                          node_named(picture, "2")));
    assert_true(points_to(node_named(picture, "direction_2_3"), node_named(picture, "2"),
                          node_named(picture, "5")));
    assert_null(node_named(picture, "direction_2_1"));
    assert_lacks(captions, "fault");
    assert_int_equal(count_edges(picture, "0", "2", "move"), 1);
    assert_int_equal(count_edges(picture, "2", "5", "shot"), 1);
    assert_int_equal(count_edges(picture, "0", "1", "move"), 0);
    assert_contains(captions_of(draw("")), "caves.dat|Answer key");
}

TEST(a_chamber_shows_its_number_hazard_name_and_warnings)
{
    const struct picture *picture = draw_text(small_cave, "");
    assert_string_equal(text_in(node_named(picture, "0")), "0|START|Entry Hall|bats draft|");
    assert_string_equal(text_in(node_named(picture, "2")), "2|Salt|smell|");
    assert_string_equal(text_in(node_named(picture, "3")), "3|BATS+PIT|Loft|");
    assert_string_equal(text_in(node_named(picture, "5")), "5|WUMPUS|Yard|");
    assert_tidy(picture);
}

TEST(hazards_differ_in_shape_as_well_as_colour)
{
    const struct picture *picture = draw(DODECAHEDRON);
    assert_string_equal(attribute(node_named(picture, "2"), "shape"), "circle");
    assert_string_equal(attribute(node_named(picture, "7"), "shape"), "box");
    assert_string_equal(attribute(node_named(picture, "13"), "shape"), "octagon");
    assert_string_equal(attribute(node_named(picture, "16"), "shape"), "hexagon");
}

TEST(each_passage_is_one_edge_with_its_number_at_both_ends)
{
    expect(0, "cp " DODECAHEDRON " caves.dat");
    char *text = read_text("caves.dat");
    struct cave *cave = cave_from(text);
    const struct picture *picture = draw("");
    assert_int_equal(json_array_size(picture->edges), 30);
    for (int chamber = 1; chamber <= 20; chamber++) {
        for (int passage = 1; passage <= CAVE_PASSAGES; passage++) {
            const json_t *disc = node_named(picture, "passage_%d_%d", chamber, passage);
            const json_t *far =
                node_named(picture, "%d", cave_leads_to(cave, chamber - 1, passage - 1) + 1);
            assert_string_equal(text_in(disc), ((char[]){(char)('0' + passage), '|', '\0'}));
            assert_true(is_on_the_way(disc, node_named(picture, "%d", chamber), far));
        }
    }
    cave_free(cave);
    free(text);
}

TEST(the_arrow_game_has_its_own_words_and_legal_doubles)
{
    const struct picture *picture = draw_text("4\n1 hunter 2 2 3 A\n2 empty 1 1 4 B\n"
                                              "3 empty 1 4 4 C\n4 wumpus 2 3 3 D\n",
                                              "-r arrow --title T");
    const char *captions = captions_of(picture);
    assert_contains(captions, "4 caves · 1 wumpus · 0 pits · 0 bats · 1 arrow");
    assert_contains(captions, "|Route:|m 1, f 3|from cave 1 → 2 (fire into 4); the arrow may miss");
    assert_contains(captions, "tunnel");
    assert_int_equal(count_edges(picture, "1", "2", "passage"), 2);
    assert_int_equal(count_edges(picture, "1", "2", "move"), 1);
    assert_int_equal(count_edges(picture, "3", "4", "fault"), 0);
    assert_tidy(picture);
    assert_int_equal(count_edges(draw(""), "3", "4", "fault"), 2);
    expect(1, "cavedot -r arrow -T svg | sed 's/class=\"[^\"]*\"//; /<title>/d; /<!--/d' |"
              "grep -iE 'chamber|passage|grenade|throw|hunter'");
}

TEST(the_classics_are_tidy)
{
    static const char *const files[] = {"classic/dodecahedron",
                                        "classic/beads",
                                        "classic/moebius",
                                        "classic/torus",
                                        "playable-not-valid/dendrite",
                                        "playable-not-valid/lattice"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        expect(0, "cp \"$CAVES/%s.dat\" caves.dat", files[i]);
        assert_tidy(draw(""));
    }
}

TEST(generated_caves_are_tidy_and_legible)
{
    static const char *const recipes[] = {"-n 4", "-w 3 -p 6 -b 6", "--one-word", "-n 50 -w 4"};
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        expect(0, "cavegen -q -s page -d any %s -o caves.dat", recipes[i]);
        const struct picture *picture = draw("");
        assert_tidy(picture);
        assert_true(smallest_type(picture) >= 6);
    }
    expect(0, "cavegen -q -s page -r arrow -o caves.dat");
    assert_tidy(draw("-r arrow --paper letter"));
}

TEST(long_and_foreign_names_stay_whole_and_inside)
{
    char wide[CAVE_MAX_NAME + 1] = "";
    memset(wide, 'W', CAVE_MAX_NAME);
    char *text = text_format("6\n0 hunter 1 2 3 %s\n"
                             "1 empty 0 2 4 The Very Long Gallery of the Forgotten Kings of Old\n"
                             "2 empty 0 1 5 千年の眠りについた竜の住む大きな洞窟\n"
                             "3 bats 0 4 5 Широкая Пещера Жужжащих Мышей\n"
                             "4 pits 1 3 5 مغارة الخفافيش الكبيرة\n"
                             "5 wumpus+bats+pits 2 3 4 Σπήλαιο Tropfsteinhöhleneingang\n",
                             wide);
    char *arguments = text_format("--title %s/%s", wide, wide);
    const struct picture *picture = draw_text(text, arguments);
    assert_tidy(picture);
    assert_true(smallest_type(picture) >= 6);
    assert_int_equal(count_occurrences(text_in(node_named(picture, "0")), "W"), CAVE_MAX_NAME);
    assert_int_equal(count_occurrences(captions_of(picture), "W"), 2 * CAVE_MAX_NAME + 2);
    assert_contains(text_in(node_named(picture, "1")), "Forgotten");
    free(arguments);
    free(text);
}

TEST(a_name_wraps_before_it_shrinks)
{
    const struct picture *picture = draw_text("4\n0 hunter 1 2 3 A\n1 empty 0 2 3 B\n"
                                              "2 empty 0 1 3 C\n3 wumpus 0 1 2 GlowwormRoof\n",
                                              "");
    assert_string_equal(text_in(node_named(picture, "3")), "3|WUMPUS|Glowworm|Roof|");
    picture = draw(DODECAHEDRON);
    assert_string_equal(text_in(node_named(picture, "13")), "13|WUMPUS|Fern|Hollow|");
}

TEST(a_mistyped_passage_shows_as_two_arrows)
{
    expect(0, "sed 's/^15 empty 6 14 16/15 empty 6 4 16/' " DODECAHEDRON " >caves.dat");
    assert_contains(expect(0, "cavedot")->err, "caves.dat:16:");
    const struct picture *picture = draw("");
    assert_int_equal(count_edges(picture, "15", "4", "fault"), 1);
    assert_int_equal(count_edges(picture, "14", "15", "fault"), 1);
    assert_int_equal(count_edges(picture, "15", "16", "fault"), 0);
    assert_contains(captions_of(picture), "not valid|Faults:|line 16: ");
    assert_tidy(picture);
    assert_string_equal(
        expect(0, "cavedot | gvpr 'E [dir == \"forward\"] { print(name) }' | sort")->out,
        "14--15\n15--4\n");
}

TEST(every_fault_of_a_draft_is_on_the_map)
{
    const struct picture *picture = draw_text("8\n0 empty 0 1 99 A\n1 empty 0 2 B\n"
                                              "2 empty 1 3 4 C\n3 wumpus 2 4 4 D\n"
                                              "5 empty 6 6 7 F\n6 empty 5 5 7 G\n7 empty 5 6 7 H\n",
                                              "");
    assert_int_equal(count_edges(picture, "0", "0", "fault"), 1);
    assert_int_equal(count_edges(picture, "0", "nowhere_0_3", "fault"), 1);
    assert_string_equal(text_in(node_named(picture, "nowhere_0_3")), "99?|");
    assert_string_equal(text_in(node_named(picture, "nowhere_1_3")), "?|");
    assert_contains(text_in(node_named(picture, "4")), "4 !|NO ROW|");
    assert_contains(text_in(node_named(picture, "6")), "6 !|CUT OFF|");
    assert_string_equal(text_in(node_named(picture, "2")), "2|C|smell|");
    assert_contains(captions_of(picture), "more: run cavecheck");
    assert_tidy(picture);
}

TEST(a_bare_map_is_drawn)
{
    const struct picture *picture = draw_text("4\n0 1 2 3\n1 0 2 3\n2 0 1 3\n3 0 1 2 Attic\n", "");
    assert_contains(captions_of(picture), "Bare map · 4 chambers|");
    assert_string_equal(text_in(node_named(picture, "3")), "3|Attic|");
    assert_tidy(picture);
}

TEST(a_long_route_is_spelled_out_in_full)
{
    expect(0, "cavegen -q -s long -n 60 -w 14 -p 0 -b 0 -d winnable -o caves.dat");
    const struct picture *picture = draw("--paper a4");
    assert_int_equal(count_occurrences(captions_of(picture), "(throw"), 14);
    assert_tidy(picture);
}

TEST(graphviz_engines_place_the_chambers_apart)
{
    static const char *const engines[] = {"-K neato", "-K dot", "-K circo"};
    write_text("caves.dat", small_cave);
    char *usual = strdup(attribute(node_named(draw(""), "0"), "pos"));
    for (int i = 0; i < COUNT_OF(engines); i++) {
        const struct picture *picture = draw(engines[i]);
        assert_string_not_equal(attribute(node_named(picture, "0"), "pos"), usual);
        assert_tidy(picture);
    }
    free(usual);
}

TEST(a_ring_shows_its_pairing_and_no_names)
{
    expect(0, "cavegen -q -s ring -r arrow -o caves.dat");
    const struct picture *picture = draw("-r arrow --view handout");
    assert_contains(captions_of(picture), "ring|pairing|");
    assert_string_equal(
        expect(
            0,
            "cavedot -r arrow | gvpr 'E [style == \"dashed\"] { print(name) }' | sort -n | xargs")
            ->out,
        "0--10 1--11 2--12 3--13 4--14 5--15 6--16 7--17 8--18 9--19\n");
    expect(0, "cut -d' ' -f6- caves.dat | sed 1d >names && cavedot | grep -qFf names");
    expect(1, "cavedot -r arrow | grep -Ff names");
    expect(1, "cavedot | grep -e dashed -e pairing");
    expect(1, "cavedot -r arrow " DODECAHEDRON " | grep -e dashed -e pairing");
}

TEST(an_allowed_fault_is_drawn_and_not_marked)
{
    expect(0, "sed 's/^15 empty 6 14 16/15 empty 6 4 16/' " DODECAHEDRON " >caves.dat");
    assert_string_equal(expect(0, "cavedot --allow one-way")->err, "");
    const struct picture *picture = draw("--allow One-Way");
    assert_int_equal(count_edges(picture, "15", "4", "passage"), 1);
    assert_contains(captions_of(picture), "one way|");
    assert_lacks(captions_of(picture), "not valid");
    expect(1, "cavedot --allow one-way | grep fault");
    assert_int_equal(count_edges(draw("--allow self-loop"), "15", "4", "fault"), 1);
}

TEST(a_status_with_one_certain_repair_is_drawn_as_repaired)
{
    expect(0, "sed 's/^13 wumpus/13 wumpsu/; s/^15 empty 6 14 16/15 empty 6 4 16/' " DODECAHEDRON
              " >caves.dat");
    assert_contains(expect(0, "cavedot")->err, "[bad-status]");
    const struct picture *picture = draw("");
    assert_contains(text_in(node_named(picture, "13")), "13 !|WUMPUS|");
    assert_int_equal(count_edges(picture, "15", "4", "fault"), 1);
    expect(0, "sed 's/^13 wumpus/13 wumpsu/' " DODECAHEDRON " >caves.dat");
    assert_contains(captions_of(draw("")), "not valid|Winning route:|");
    assert_contains(expect(1, "sed 's/^13 wumpsu/13 bits/' caves.dat | cavedot -")->err,
                    "not drawn");
}

TEST(every_view_keeps_its_type_at_six_points_on_any_paper)
{
    static const char *const views[] = {"key", "proof", "quiz"};
    static const char *const papers[] = {"--paper letter", "--landscape", "--bare"};
    expect(0, "cavegen -q -s six -d medium --steps 10-12 -o caves.dat");
    for (int view = 0; view < COUNT_OF(views); view++)
        for (int paper = 0; paper < COUNT_OF(papers); paper++) {
            char *arguments = text_format("--view %s %s", views[view], papers[paper]);
            const struct picture *picture = draw(arguments);
            assert_true(smallest_type(picture) >= 6);
            if (strstr(arguments, "bare"))
                assert_string_equal(captions_of(picture), "");
            else if (paper == 0)
                assert_tidy(picture);
            assert_string_equal(expect(0, "cavedot %s", arguments)->err, "");
            free(arguments);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_has_its_title_summary_route_and_legend),
        cmocka_unit_test(a_chamber_shows_its_number_hazard_name_and_warnings),
        cmocka_unit_test(hazards_differ_in_shape_as_well_as_colour),
        cmocka_unit_test(each_passage_is_one_edge_with_its_number_at_both_ends),
        cmocka_unit_test(the_arrow_game_has_its_own_words_and_legal_doubles),
        cmocka_unit_test(the_classics_are_tidy),
        cmocka_unit_test(generated_caves_are_tidy_and_legible),
        cmocka_unit_test(long_and_foreign_names_stay_whole_and_inside),
        cmocka_unit_test(a_name_wraps_before_it_shrinks),
        cmocka_unit_test(a_mistyped_passage_shows_as_two_arrows),
        cmocka_unit_test(every_fault_of_a_draft_is_on_the_map),
        cmocka_unit_test(a_bare_map_is_drawn),
        cmocka_unit_test(a_long_route_is_spelled_out_in_full),
        cmocka_unit_test(graphviz_engines_place_the_chambers_apart),
        cmocka_unit_test(a_ring_shows_its_pairing_and_no_names),
        cmocka_unit_test(an_allowed_fault_is_drawn_and_not_marked),
        cmocka_unit_test(a_status_with_one_certain_repair_is_drawn_as_repaired),
        cmocka_unit_test(every_view_keeps_its_type_at_six_points_on_any_paper),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_studio);
}
