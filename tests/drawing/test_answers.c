/* The list of the quizzes' answers. */
#include "drawing/picture.h"

#include "base/text.h"

static const char roster[] = "Student,SIS Login ID,Section\n"
                             "\"Reed, Pat\",preed,Lab 10\n"
                             "\"zhu, Li\",lzhu,Lab 2\n"
                             "\"Ávila, Zoë\",zavila,Lab 2\n";

/* Salt smells of the wumpus in Den, and Porch has no warning. */
static const char one_wumpus[] =
    "8\n0 hunter 1 2 3 Porch\n1 empty 0 2 4 Hall\n2 empty 0 1 5 Salt\n3 empty 0 6 7 Loft\n"
    "4 empty 1 6 7 Echo\n5 wumpus 2 6 7 Den\n6 pits 3 4 5 Well\n7 empty 3 4 5 Yard\n";

/* Its key is easy, and throws at Den. Only counting shows by then that the other is in Lair. */
static const char two_wumpi[] =
    "12\n0 empty 11 8 3 Mire\n1 wumpus 11 9 4 Den\n2 empty 8 10 6 Loft\n3 empty 0 6 7 Hall\n"
    "4 empty 5 1 7 Echo\n5 empty 7 4 10 Pool\n6 wumpus 3 9 2 Lair\n7 hunter 5 3 4 Porch\n"
    "8 bats 0 2 11 Roost\n9 empty 10 6 1 Salt\n10 empty 5 9 2 Yard\n11 pits 0 8 1 Well\n";

static void make_exam(const char *students)
{
    write_text("roster.csv", students);
    expect(
        0,
        "rm -rf exam && cavegen -q --roster roster.csv -s 1 -d medium --steps 9 --twins -o exam");
}

/* Makes a set in which each name runs to `words` words. */
static void make_large_exam(int students, int words)
{
    expect(0,
           "awk 'BEGIN { print \"Name,Login,Section\"; for (i = 1000; i < 1000 + %d; i++) {"
           " printf \"First%%d\", i; for (w = 2; w < %d; w++) printf \" Middle\";"
           " print \" Last\" i \",id\" i \",Lab \" i %% 4 } }' >roster.csv",
           students, words);
    expect(0, "rm -rf exam && cavegen -q --roster roster.csv -s 1 -d medium --twins -o exam");
}

static const char *answers_to(const char *arguments)
{
    char *all = text_format("--view answers %s", arguments);
    const char *captions = captions_of(draw(all));
    free(all);
    return captions;
}

static int count_pages(const char *arguments)
{
    return count_occurrences(
        expect(0, "cavedot exam --view answers %s -T pdf | pdftotext - -", arguments)->out, "\f");
}

/* Returns the name of the chamber that holds a student's wumpus, for the caller to free. */
static char *lair_of(const char *id)
{
    return strdup(expect(0,
                         "grep ' wumpus ' exam/%s/caves.dat | tr -s ' ' | sed 's/.* [0-9][0-9]* "
                         "//' | tr -d '\\n'",
                         id)
                      ->out);
}

TEST(each_student_has_their_own_answer_by_section_and_name)
{
    make_exam(roster);
    char *lairs[] = {lair_of("zavila"), lair_of("lzhu"), lair_of("preed")};
    char *wanted = text_format("Answers to the quiz|Name|ID|Section|Wumpus in|"
                               "Ávila, Zoë|zavila|Lab 2|%s|zhu, Li|lzhu|Lab 2|%s|"
                               "Reed, Pat|preed|Lab 10|%s|",
                               lairs[0], lairs[1], lairs[2]);
    assert_string_not_equal(lairs[0], lairs[1]);
    assert_string_equal(answers_to("exam"), wanted);
    assert_contains(answers_to("exam --section 'lab 10' --title Resit"),
                    "Resit|Answers to the quiz|Name|ID|Section|Wumpus in|Reed, Pat|");
    free(wanted);
    for (int i = 0; i < COUNT_OF(lairs); i++)
        free(lairs[i]);
}

TEST(every_proved_place_is_given_and_no_other)
{
    write_text("one.dat", one_wumpus);
    write_text("two.dat", two_wumpi);
    assert_string_equal(answers_to("two.dat one.dat"),
                        "Answers to the quiz|File|Wumpus in|two.dat|Den · Lair|one.dat|Den|");
    assert_string_equal(
        answers_to("two.dat one.dat --after 'm 1, m 2'"),
        "After m 1, m 2|Answers to the quiz|File|Wumpus in|two.dat|Den|one.dat|Den|");
    assert_contains(answers_to("two.dat --after 'm 2'"), "|two.dat|(cannot be proved)|");
}

TEST(an_answer_is_in_the_words_of_its_rules)
{
    write_text("caves.dat", one_wumpus);
    assert_contains(answers_to("-r classic"), "|room 5|");
    assert_contains(answers_to("-r arrow --after 'm 2'"), "|(cannot be proved)|");
    assert_contains(answers_to("-r arrow --after 'm 1, m 2, m 1'"), "|? through tunnel 3 of C|");
}

TEST(a_cave_with_no_quiz_keeps_its_row)
{
    make_exam(roster);
    write_text("exam/lzhu/caves.dat", "");
    assert_contains(expect(1, "cavedot exam --view answers -o answers.pdf")->err, "exam/lzhu/");
    expect(0, "pdftotext -layout answers.pdf - | grep 'zhu, Li .*(no quiz)'");
    expect(1, "cavedot exam --view answers -r arrow -o none.pdf");
    expect(1, "test -e none.pdf");
}

TEST(a_class_takes_few_pages_and_loses_nobody)
{
    make_large_exam(150, 2);
    assert_int_equal(count_pages(""), 2);
    assert_int_equal(count_pages("--paper letter"), 2);
    assert_int_equal(count_pages("--paper a3"), 1);
    assert_int_equal(count_pages("--paper fit"), 1);
    expect(0, "cavedot exam --view answers -T pdf | pdftotext - - | grep -o 'id1[0-9]*' | sort >ids"
              " && sed 1d roster.csv | cut -d, -f2 | cmp - ids");
    assert_contains(expect(0, "cavedot exam --view answers -o all.svg")->err, "only a PDF can run");
    expect(0, "grep -o 'id1[0-9]*' all.svg | sort | cmp - ids");
    make_large_exam(135, 2); /* which only smaller type gets on one page */
    assert_int_equal(count_pages(""), 1);
    assert_true(smallest_type(draw("exam --view answers")) >= 7.4);
}

TEST(no_row_is_split_between_pages)
{
    make_large_exam(40, 45);
    const int pages = count_pages("");
    assert_in_range(pages, 2, 4);
    for (int page = 1; page <= pages; page++) {
        const char *text =
            expect(0, "cavedot exam --view answers -T pdf | pdftotext -f %d -l %d - -", page, page)
                ->out;
        assert_int_equal(count_occurrences(text, "First"), count_occurrences(text, "Last1"));
        assert_contains(text, "Wumpus in");
    }
}

TEST(long_names_wrap_and_markup_stays_text)
{
    make_exam(
        "Name,Login,Section\n<b>Al</b> &amp; \\N],al,<Lab>\n王小明,wang,Lab\n"
        "Hubert Blaine Maximilian Wolfeschlegelsteinhausenbergerdorff Featherstonehaugh Senior,"
        "hubert.wolfeschlegelsteinhausenbergerdorff@students.example.edu,"
        "Introduction to Programming for Engineers in the Autumn Term\n");
    const struct picture *picture = draw("exam --view answers --title '<i>&'");
    assert_contains(captions_of(picture), "<i>&|");
    assert_contains(captions_of(picture), "|王小明|wang|");
    assert_contains(captions_of(picture), "Senior|");
    assert_contains(captions_of(picture), "|<b>Al</b> &amp; \\N]|al|<Lab>|");
    assert_true(smallest_type(picture) >= 8.9);
    assert_tidy(picture);
}

TEST(the_answers_never_go_in_a_students_folder)
{
    static const char *const outputs[] = {"exam/preed/a.pdf", "exam/preed/notes/a.pdf", "link.pdf",
                                          "exam/lzhu/a.pdf"};
    make_exam(roster);
    expect(0, "mkdir exam/preed/notes && ln -s exam/preed/a.pdf link.pdf &&"
              " mv exam/lzhu home && ln -s ../home exam/lzhu");
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        assert_contains(expect(2, "cavedot exam --view answers -o %s", outputs[i])->err,
                        "is handed out");
        expect(1, "test -e %s", outputs[i]);
    }
    expect(2, "cd exam/preed && cavedot --view answers -o a.pdf");
    expect(0, "cd exam/preed && cavedot --view answers -o ../a.pdf && test -s ../a.pdf");
    expect(0, "mkdir exam/_quiz && cavedot exam --view answers -o exam/preed/../_quiz/a.pdf");
    assert_contains(expect(2, "cavedot exam --view answers -O")->err, "use -o FILE");
    assert_contains(expect(2, "cavedot exam --view answers --bare")->err, "only the map");
}

TEST(only_a_quiz_without_its_students_name_asks_for_one)
{
    static const struct {
        const char *students;
        int lines;
    } cases[] = {
        {"Name,Login\nPat Reed,preed\n", 0}, {"Pat Reed\n", 0}, {"preed\n", 1}, {"Seat 4\n", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        make_exam(cases[i].students);
        assert_int_equal(count_occurrences(captions_of(draw("exam --view quiz")), "|Name:|"),
                         cases[i].lines);
        assert_contains(captions_of(draw("exam/*/caves.dat --view quiz")), "|Name:|");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_has_their_own_answer_by_section_and_name),
        cmocka_unit_test(every_proved_place_is_given_and_no_other),
        cmocka_unit_test(an_answer_is_in_the_words_of_its_rules),
        cmocka_unit_test(a_cave_with_no_quiz_keeps_its_row),
        cmocka_unit_test(a_class_takes_few_pages_and_loses_nobody),
        cmocka_unit_test(no_row_is_split_between_pages),
        cmocka_unit_test(long_names_wrap_and_markup_stays_text),
        cmocka_unit_test(the_answers_never_go_in_a_students_folder),
        cmocka_unit_test(only_a_quiz_without_its_students_name_asks_for_one),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_studio);
}
