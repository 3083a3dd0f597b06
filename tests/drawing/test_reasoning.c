/* The proof and the quiz. */
#include "drawing/picture.h"

#include "base/text.h"

/* After m 1, m 2 the hunter has been in Porch, Hall and Salt, and has heard of three more. */
static const char seen_the_same[2][260] = {
    "8\n0 hunter 1 2 3 Porch\n1 empty 0 2 4 Hall\n2 empty 0 1 5 Salt\n3 empty 0 6 7 Loft\n"
    "4 empty 1 6 7 Echo\n5 wumpus 2 6 7 Den\n6 pits 3 4 5 Well\n7 empty 3 4 5 Yard\n",
    "10\n1 wumpus 9 2 3 Den\n2 bats 1 4 5 Roost\n3 empty 1 4 6 Mire\n4 pits 2 3 10 Rift\n"
    "5 empty 2 8 10 Echo\n6 empty 3 7 10 Loft\n7 hunter 8 9 6 Porch\n8 empty 7 9 5 Hall\n"
    "9 empty 7 8 1 Salt\n10 empty 4 5 6 Pool\n"};

TEST(a_proof_numbers_the_keys_steps_on_the_map)
{
    write_text("caves.dat", seen_the_same[0]);
    const struct picture *picture = draw("--view proof");
    assert_contains(
        captions_of(picture),
        "Reasoning, from Porch:|m 2|No warning in Porch, so Hall, Salt and Loft are safe.|t 3|");
    assert_contains(captions_of(picture), "|That wins.|");
    assert_lacks(captions_of(picture), "Winning route");
    assert_string_equal(text_in(node_named(picture, "step_0_2")), "1|");
    assert_string_equal(text_in(node_named(picture, "step_2_3")), "2|");
    assert_int_equal(count_edges(picture, "0", "2", "move"), 1);
    assert_int_equal(count_edges(picture, "2", "5", "shot"), 1);
    assert_tidy(picture);
}

TEST(every_step_of_a_long_proof_is_on_the_passage_that_it_takes)
{
    expect(0, "cavegen -q -s 3 -w 3 -d fair --steps 18-24 -o caves.dat");
    char *text = read_text("caves.dat");
    struct cave *cave = cave_from(text);
    char *commands = strdup(expect(0, "cavecheck --key | sed -n 's/^  .*\\. //p'")->out);
    const struct picture *picture = draw("--view proof");
    int step = 0, here = cave_entry(cave);
    for (const char *command = commands; *command; command += strlen("m 1\n")) {
        char *badge =
            text_format(" %s", text_in(node_named(picture, "step_%d_%c", here, command[2])));
        char *number = text_format(" %d,", ++step);
        *strchr(badge, '|') = ',';
        assert_contains(badge, number);
        here = *command == 'm' ? cave_leads_to(cave, here, command[2] - '1') : here;
        free(number);
        free(badge);
    }
    assert_in_range(step, 18, 24);
    free(commands);
    cave_free(cave);
    free(text);
}

TEST(a_proof_shows_where_the_reasoning_stops)
{
    write_text("caves.dat", "6\n0 hunter 1 2 3 Porch\n1 empty 0 2 4 Echo\n2 empty 0 1 5 Salt\n"
                            "3 pits 0 4 5 Loft\n4 pits 1 3 5 Rift\n5 wumpus 2 3 4 Yard\n");
    const struct picture *picture = draw("--view proof");
    assert_contains(captions_of(picture), "Here the reasoning stops");
    assert_contains(captions_of(picture), "Echo may hold a pit: there is a draft in Porch.");
    assert_string_equal(text_in(node_named(picture, "step_0_3")), "?|");
    assert_null(node_named(picture, "step_1_3"));
    assert_tidy(picture);
    assert_contains(captions_of(draw("--view proof -r arrow")), "nothing can be proved");
    assert_contains(captions_of(draw("--view quiz")), "If you cannot tell");
    assert_contains(expect(0, "cavedot --view quiz")->err, "does not prove where a wumpus is");
}

TEST(a_quiz_shows_what_was_seen_before_the_first_throw)
{
    write_text("caves.dat", seen_the_same[0]);
    const struct picture *picture = draw("--view quiz");
    assert_contains(captions_of(picture), "· 1 wumpus · 2 grenades|Name:|");
    assert_contains(captions_of(picture), "|m 2|Where must the wumpus be, and why?|");
    assert_string_equal(text_in(node_named(picture, "0")), "START|Porch|no warning|");
    assert_string_equal(text_in(node_named(picture, "2")), "HERE|Salt|smell|");
    assert_string_equal(text_in(node_named(picture, "4")), "Den|");
    assert_null(node_named(picture, "5"));
    assert_null(node_named(picture, "passage_4_1"));
    assert_int_equal(json_array_size(picture->edges), 5);
    assert_tidy(picture);
    expect(0, "cavedot --view quiz >usual && cavedot --view quiz --after 'Move2;' | cmp - usual");
    assert_null(node_named(draw("--view quiz --after ''"), "4"));
}

TEST(caves_that_have_shown_the_same_give_the_same_quiz)
{
    static const char *const settings[] = {"", "--after 'm 1; m 2 m 1'",
                                           "-r arrow --after 'm 1, m 2'", "-K neato"};
    write_text("a.dat", seen_the_same[0]);
    write_text("b.dat", seen_the_same[1]);
    for (int i = 0; i < COUNT_OF(settings); i++)
        expect(
            0,
            "for format in dot svg png pdf; do cavedot -O -T $format --view quiz %s a.dat b.dat &&"
            " cmp a.dat.$format b.dat.$format || exit; done",
            settings[i]);
    expect(1, "cavedot -O --view quiz --after 'm 3' a.dat b.dat && cmp a.dat.dot b.dat.dot");
}

TEST(a_quiz_without_names_has_chalk_marks)
{
    write_text("caves.dat", seen_the_same[0]);
    const struct picture *picture = draw("--view quiz -r arrow --after 'm 1, m 2'");
    assert_string_equal(text_in(node_named(picture, "0")), "START|A|no warning|");
    assert_int_equal(
        count_occurrences(expect(0, "cavedot --view quiz -r arrow --after 'm 1, m 2'")->out, ">?<"),
        5);
    assert_tidy(picture);
}

TEST(a_quiz_tells_of_kills_and_of_old_warnings)
{
    write_text("a.dat", seen_the_same[0]);
    expect(0, "sed 's/^4 empty/4 wumpus/' a.dat >caves.dat");
    const struct picture *picture = draw("--view quiz --after 'm 1, m 2, t 3'");
    assert_contains(captions_of(picture), "· 1 wumpus · 3 grenades|");
    assert_contains(captions_of(picture), "m 1, m 2, t 3 (killed a wumpus)|");
    picture = draw("--view quiz --after 'm 1, m 2, m 1, t 3'");
    assert_string_equal(text_in(node_named(picture, "1")), "Hall|smell*|");
    assert_contains(captions_of(picture), "with *");
}

TEST(a_quiz_that_cannot_be_set_is_refused_with_the_cause)
{
    static const char *const cases[][3] = {
        {"", "--after 'm 2, m 3'", "command 2 of --after, 'm 3', ends the game"},
        {"", "--after 'm 2, t 3'", "'t 3', ends the game"},
        {"", "--after 't 2'", "disturbs a wumpus"},
        {"s/^3 empty/3 bats/", "--after 'm 3'", "meets bats"},
        {"", "-r arrow", "give commands with --after"},
        {"s/Yard/Hall/", "", "one name"},
        {"s/^7 empty 3/7 empty 2/", "", "only a valid cave"},
    };
    write_text("a.dat", seen_the_same[0]);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(1, "sed '%s' a.dat | cavedot - --view quiz %s -o quiz.pdf",
                               cases[i][0], cases[i][1])
                            ->err,
                        cases[i][2]);
    expect(1, "test -e quiz.pdf");
}

TEST(a_quiz_says_where_bats_dropped_the_hunter)
{
    expect(0, "cavegen -q -s 30 -d hard -o caves.dat");
    assert_contains(captions_of(draw("--view quiz")), "(carried by bats to ");
}

TEST(a_quizs_ruled_lines_give_way_to_its_map)
{
    expect(0, "cavegen -q -s 30 -d hard -o caves.dat");
    assert_string_equal(expect(0, "cavedot --view quiz --paper letter")->err, "");
    assert_tidy(draw("--view quiz --paper letter"));
    assert_tidy(draw("--view quiz --landscape"));
}

TEST(a_proof_that_is_left_out_is_missed_aloud)
{
    write_text("a.dat", seen_the_same[0]);
    assert_contains(
        expect(0, "sed 's/^7 empty 3/7 empty 2/' a.dat | cavedot - --view proof --allow one-way")
            ->err,
        "drawn with no proof");
}

TEST(a_sentence_that_starts_with_a_hebrew_name_reads_from_the_left)
{
    write_text("caves.dat",
               "6\n0 hunter 1 2 3 Porch\n1 empty 0 2 4 \u05d4\u05d3\n2 empty 0 1 5 Salt\n"
               "3 pits 0 4 5 Loft\n4 pits 1 3 5 Rift\n5 wumpus 2 3 4 Yard\n");
    assert_contains(captions_of(draw("--view proof")), "|\u200e\u05d4\u05d3 may hold a pit");
}

TEST(a_classic_page_goes_by_room_numbers_and_follows_a_long_shot)
{
    const char *page =
        expect(0, "cavegen -r classic -s 3 -o yob.dat && cavedot -r classic yob.dat")->out;
    assert_int_equal(count_occurrences(page, "class=direction"), 4);
    assert_lacks(page, "class=number");
    assert_contains(expect(0, "cavedot -r classic --view proof yob.dat")->out,
                    "No warning in room 20");
    expect(0, "cavedot -r classic --view quiz --after 'm 20, m 13' yob.dat");
    assert_contains(expect(1, "cavedot -r classic --view quiz --after 'm 13' yob.dat")->err,
                    "the game would refuse");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_numbers_the_keys_steps_on_the_map),
        cmocka_unit_test(every_step_of_a_long_proof_is_on_the_passage_that_it_takes),
        cmocka_unit_test(a_proof_shows_where_the_reasoning_stops),
        cmocka_unit_test(a_quiz_shows_what_was_seen_before_the_first_throw),
        cmocka_unit_test(caves_that_have_shown_the_same_give_the_same_quiz),
        cmocka_unit_test(a_quiz_without_names_has_chalk_marks),
        cmocka_unit_test(a_quiz_tells_of_kills_and_of_old_warnings),
        cmocka_unit_test(a_quiz_that_cannot_be_set_is_refused_with_the_cause),
        cmocka_unit_test(a_quiz_says_where_bats_dropped_the_hunter),
        cmocka_unit_test(a_quizs_ruled_lines_give_way_to_its_map),
        cmocka_unit_test(a_proof_that_is_left_out_is_missed_aloud),
        cmocka_unit_test(a_sentence_that_starts_with_a_hebrew_name_reads_from_the_left),
        cmocka_unit_test(a_classic_page_goes_by_room_numbers_and_follows_a_long_shot),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_studio);
}
