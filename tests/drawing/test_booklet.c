/* Many caves in one PDF. */
#include "support/support.h"

static const char roster[] = "Student,SIS Login ID,Section\n"
                             "\"Reed, Pat\",preed,Lab 10\n"
                             "\"zhu, Li\",lzhu,Lab 2\n"
                             "\"Ávila, Zoë\",zavila,Lab 2\n"
                             "=Baffin,flo,Lab 10\n"
                             "\"Brook, Al\",abrook,Lab 2\n";

static void make_class(const char *options)
{
    write_text("roster.csv", roster);
    expect(0, "rm -rf class && cavegen -q --roster roster.csv -s 1 -n 10 -p 1 -b 1 %s -o class",
           options);
}

/* The first line of each page. */
static const char *headings_in(const char *file)
{
    return expect(0,
                  "pdftotext -layout %s - | awk 'BEGIN { RS = \"\\f\"; FS = \"\\n\" } { print $1 "
                  "}' | tr -s ' '",
                  file)
        ->out;
}

static const char *bookmarks_in(const char *file)
{
    return expect(0,
                  "pdftohtml -xml -stdout -i %s | sed -n 's/<item "
                  "page=\"\\(.*\\)\">\\(.*\\)<.*/\\1 \\2/p'",
                  file)
        ->out;
}

TEST(a_set_is_in_order_of_section_and_name)
{
    make_class("");
    assert_string_equal(expect(0, "cavedot class -o keys.pdf")->err, "");
    assert_string_equal(headings_in("keys.pdf"), "Ávila, Zoë ID: zavila · Section: Lab 2\n"
                                                 "Brook, Al ID: abrook · Section: Lab 2\n"
                                                 "zhu, Li ID: lzhu · Section: Lab 2\n"
                                                 "=Baffin ID: flo · Section: Lab 10\n"
                                                 "Reed, Pat ID: preed · Section: Lab 10\n");
    assert_contains(bookmarks_in("keys.pdf"),
                    "1 Ávila, Zoë · ID: zavila · Section: Lab 2\n2 Brook");
    expect(0, "cavedot class/ -T pdf | cmp - keys.pdf");
}

TEST(a_page_is_its_own_students_cave_as_drawn_alone)
{
    make_class("");
    expect(0, "cavedot class --bare -o all.pdf && cavedot class/flo/caves.dat --bare -o one.pdf");
    expect(0,
           "pdftoppm -r 40 -f 4 -l 4 all.pdf >all.ppm && pdftoppm -r 40 one.pdf | cmp - all.ppm");
}

TEST(a_section_is_one_pile_and_leavers_have_no_page)
{
    make_class("");
    expect(0, "grep -v preed roster.csv >later.csv && cavegen -q --roster later.csv -o class");
    expect(0, "cavedot class --section ' lab 10' --title Exam -o pile.pdf");
    assert_string_equal(headings_in("pile.pdf"), "=Baffin Exam · ID: flo · Section: Lab 10\n");
    assert_contains(expect(2, "cavedot class --section Lab -o none.pdf")->err,
                    "there are Lab 2 · Lab 10");
    expect(1, "test -e none.pdf");
}

TEST(a_set_is_drawn_under_its_own_rules)
{
    make_class("-r arrow");
    assert_contains(expect(0, "cavedot class -T pdf | pdftotext - -")->out, "1 arrow");
    assert_contains(expect(0, "cavedot class -r grenade -T pdf | pdftotext - -")->out,
                    "2 grenades");
}

TEST(a_cave_that_cannot_be_drawn_costs_no_other_its_page)
{
    make_class("");
    write_text("class/abrook/caves.dat", "");
    assert_contains(expect(1, "cavedot class -o keys.pdf")->err,
                    "class/abrook/caves.dat: not drawn");
    assert_contains(expect(2, "rm class/lzhu/caves.dat; cavedot class -o keys.pdf")->err,
                    "class/lzhu/caves.dat: No such");
    assert_int_equal(count_occurrences(headings_in("keys.pdf"), "ID: "), 3);
    expect(0, "cp keys.pdf old.pdf");
    expect(2, "cavedot none.dat class/abrook/caves.dat -o keys.pdf");
    expect(0, "cmp keys.pdf old.pdf");
}

TEST(files_keep_their_order_and_a_long_proof_has_one_bookmark)
{
    expect(0, "cavegen -q -s 1 -n 10 -d any -o z.dat && cavegen -q -s 3 -w 3 -d fair --steps 27-40 "
              "-o long.dat");
    expect(0, "cavedot --view proof z.dat long.dat - -o all.pdf <z.dat");
    assert_string_equal(headings_in("all.pdf"),
                        "z.dat\nlong.dat\nlong.dat (continued)\nStandard input\n");
    assert_string_equal(bookmarks_in("all.pdf"), "1 z.dat\n2 long.dat\n4 Standard input\n");
    expect(0, "pdftotext -layout -f 2 -l 3 all.pdf - | tr -d ' ' |"
              " sed -n 's/^[0-9][0-9]*\\([mt][123]\\).*/\\1/p' >printed");
    expect(0, "cavecheck --key long.dat | sed -n 's/^  .*\\. //p' | tr -d ' ' | cmp - printed");
    assert_contains(expect(0, "cavedot --view proof long.dat -o long.svg")->err,
                    "only a PDF can run on");
    expect(0, "grep -q 'That wins' long.svg");
}

TEST(a_booklet_replaces_none_of_a_sets_files)
{
    make_class("");
    assert_contains(expect(2, "cavedot class -T pdf -o class/manifest.csv")->err, "this run reads");
    assert_contains(expect(2, "cavedot class -T pdf -o class/recipe.txt")->err, "this run reads");
    assert_contains(expect(2, "cavedot class -o keys.svg")->err, "-o FILE.pdf");
    expect(0, "cavedot class -O -T svg && grep -q 'Reed, Pat' class/_key/preed.svg");
    expect(0, "mv class/manifest.csv class/manifest.csv.unfinished");
    assert_contains(expect(2, "cavedot class -o keys.pdf")->err, "unfinished");
}

TEST(a_manifest_without_names_goes_by_id)
{
    make_class("");
    expect(0,
           "cut -d, -f1-3 class/manifest.csv | tr , ';' >cut.csv && mv cut.csv class/manifest.csv");
    expect(0, "rm class/recipe.txt && cavedot class -o keys.pdf");
    assert_string_equal(headings_in("keys.pdf"), "abrook\nflo\nlzhu\npreed\nzavila\n");
}

TEST(a_damaged_manifest_loses_nobody_in_silence)
{
    static const struct {
        const char *damage;
        int status;
        const char *remark;
    } cases[] = {
        {"sed '/^flo/s/,Lab/,\"Lab/'", 2, "manifest.csv:5: a quote in this row is not closed"},
        {"sed 's|flo/caves.dat||'", 2, "=Baffin, who has no path"},
        {"sed '1s/path/file/'", 2, "the columns 'student' and 'path'"},
        {"iconv -f UTF-8 -t UTF-16", 2, "not UTF-8 text"},
        {"iconv -f UTF-8 -t WINDOWS-1252", 0, "not UTF-8, so some names"},
    };
    make_class("");
    expect(0, "cp class/manifest.csv whole.csv");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(cases[i].status,
                               "%s whole.csv >class/manifest.csv; cavedot class -o keys.pdf",
                               cases[i].damage)
                            ->err,
                        cases[i].remark);
    expect(0, "cavegen -q --roster roster.csv -o class && cmp whole.csv class/manifest.csv");
}

TEST(no_step_is_split_between_pages)
{
    expect(0, "cavegen -q -s 3 -w 3 -d fair --steps 27-40 -o long.dat");
    static const char *const papers[] = {"a4", "letter", "a4 --landscape", "letter --landscape"};
    for (int i = 0; i < COUNT_OF(papers); i++)
        expect(
            0,
            "cavedot long.dat --view proof --paper %s -T pdf | pdftotext -f 2 -l 2 -layout - - |"
            " sed '1d; /^ *$/d' | head -1 | grep -E '^ *([0-9]+ *[mt] ?[123]|Suppose|That wins)'",
            papers[i]);
}

TEST(no_page_goes_in_a_folder_that_is_handed_out)
{
    make_class("");
    expect(0, "cavedot class --view proof -O -T pdf && cd class/flo && cavedot --view quiz -O");
    assert_string_equal(expect(0, "ls class/flo class/_proof class/_quiz | xargs")->out,
                        "class/_proof: abrook.pdf flo.pdf lzhu.pdf preed.pdf zavila.pdf "
                        "class/_quiz: flo.dot class/flo: caves.dat\n");
    assert_contains(expect(0, "cavegen --roster roster.csv -o class")->err, "5 unchanged");
}

TEST(a_section_takes_those_who_are_in_others_too)
{
    write_text("several.csv",
               "Login,Section\na,CS1 and Lab 1\nb,\"CS1, Lab 1, and Extra\"\nc,Lab 10\n"
               "d,CS1 and Lab 10\ne,\"lab 1, R and D\"\nf,Old Lab 1\n");
    expect(0, "cavegen -q --roster several.csv -o several");
    static const char *const cases[][2] = {
        {"Lab 1", "a b e\n"}, {"R and D", "e\n"}, {"Extra", "b\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(expect(0,
                                   "rm -rf several/_key; cavedot several -O --section '%s' && ls "
                                   "several/_key | cut -c1 | xargs",
                                   cases[i][0])
                                ->out,
                            cases[i][1]);
}

TEST(a_set_whose_rules_are_unknown_is_refused)
{
    static const char *const damages[] = {"echo junk >", ": >", "echo version: 2 >", "rm "};
    for (int i = 0; i < COUNT_OF(damages); i++) {
        make_class("-r arrow");
        assert_contains(
            expect(2, "%sclass/recipe.txt; cavedot class -o unknown.pdf", damages[i])->err,
            "name them with --rules");
        expect(0, "test ! -e unknown.pdf && cavedot class -r arrow -T pdf | pdftotext - - | grep "
                  "'1 arrow'");
    }
}

/* A quiz numbers its chambers in the order seen, so node 0 is the start in every twin. */
TEST(twins_quizzes_lie_every_way_up)
{
    expect(0, "cavegen -q --count 30 -s 1 -d medium --steps 9 --twins -o twins && cavedot twins "
              "--view quiz --bare -O -T plain");
    assert_string_equal(
        expect(0, "awk '$1 == \"graph\" { w = $3 / 2; h = $4 / 2 } $1 == \"node\" && $2 == \"0\" { "
                  "n[($3 > w) ($4 > h)]++ } END { for (q in n) print (n[q] < 15) }' twins/_quiz/*")
            ->out,
        "1\n1\n1\n1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_is_in_order_of_section_and_name),
        cmocka_unit_test(a_page_is_its_own_students_cave_as_drawn_alone),
        cmocka_unit_test(a_section_is_one_pile_and_leavers_have_no_page),
        cmocka_unit_test(a_set_is_drawn_under_its_own_rules),
        cmocka_unit_test(a_cave_that_cannot_be_drawn_costs_no_other_its_page),
        cmocka_unit_test(files_keep_their_order_and_a_long_proof_has_one_bookmark),
        cmocka_unit_test(a_booklet_replaces_none_of_a_sets_files),
        cmocka_unit_test(a_manifest_without_names_goes_by_id),
        cmocka_unit_test(a_damaged_manifest_loses_nobody_in_silence),
        cmocka_unit_test(no_step_is_split_between_pages),
        cmocka_unit_test(no_page_goes_in_a_folder_that_is_handed_out),
        cmocka_unit_test(a_section_takes_those_who_are_in_others_too),
        cmocka_unit_test(a_set_whose_rules_are_unknown_is_refused),
        cmocka_unit_test(twins_quizzes_lie_every_way_up),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
