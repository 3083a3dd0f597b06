/* cavedot's command line: formats, paper, batches, handouts, literal text and failures. */
#include "support/tty.h"

#include "base/text.h"

#define NAMED(first, second, third, fourth)                                      \
    "4\n0 hunter 1 2 3 " first "\n1 empty 0 2 3 " second "\n2 pits 0 1 3 " third \
    "\n3 wumpus 0 1 2 " fourth "\n"

static int start_afresh(void **state)
{
    (void)state;
    expect(0, "rm -rf ./*");
    write_text("caves.dat", NAMED("Porch", "Hall", "Well", "Den"));
    return 0;
}

static const char *page_size(const char *arguments)
{
    return expect(0, "cavedot %s -o key.pdf && pdfinfo key.pdf | grep '^Page'", arguments)->out;
}

TEST(the_ending_or_an_option_gives_the_format)
{
    assert_contains(expect(0, "cavedot")->out, "graph cave {");
    assert_contains(expect(0, "cavedot -o a.svg && xmllint --noout a.svg && cat a.svg")->out,
                    "<svg");
    assert_string_equal(expect(0, "cavedot -o a.PDF && head -c 4 a.PDF")->out, "%PDF");
    assert_string_equal(expect(0, "cavedot -o a.png && head -c 4 a.png")->out, "\x89PNG");
    assert_contains(expect(0, "cavedot - -T svg -o a.txt <caves.dat && cat a.txt")->out, "<svg");
    assert_contains(expect(0, "cavedot -o /dev/stdout | cat")->out, "graph cave {");
}

TEST(a_key_is_one_page_of_the_paper_asked_for)
{
    assert_contains(page_size(""), " 1\nPage size:       595 x 842 pts");
    assert_contains(page_size("--paper letter"), " 612 x 792 pts");
    assert_contains(page_size("--paper A3"), " 842 x 1191 pts");
    assert_lacks(page_size("--paper fit"), " x 842 pts");
    assert_contains(page_size("--landscape"), " 842 x 595 pts");
    assert_contains(page_size("--landscape --paper letter --bare"), " 792 x 612 pts");
}

TEST(a_large_cave_outgrows_a4_unless_that_is_asked_for)
{
    expect(0, "cavegen -q -s 1 -n 420 -d any -o caves.dat");
    assert_lacks(page_size(""), " 595 x ");
    assert_contains(page_size("--paper a4"), " 1\nPage size:       595 x 842 pts");
    assert_contains(expect(0, "cavedot")->err, "caves.dat: the page outgrows the paper, at ");
    assert_contains(expect(0, "cavedot --paper a4")->err, "its type shrinks to 1.");
    assert_string_equal(expect(0, "cavedot --paper fit")->err, "");
    expect(0, "cp caves.dat twin.dat && cavedot -O --title T caves.dat twin.dat && cmp ./*.dot");
    assert_string_equal(expect(0, "gc -e twin.dat.dot | awk '{ print $1 }'")->out, "630\n");
}

TEST(the_dot_draws_the_same_page_again)
{
    write_text("caves.dat", NAMED("\"a\\\"\"b\\\"", "<b>&amp;", "\\N \\", "é]"));
    expect(0, "cavedot -o key.dot && dot -Tsvg key.dot | xmllint --noout -");
    expect(0, "cavedot -T svg | sort >direct && neato -n2 -Tsvg key.dot | sort | cmp - direct");
}

static void assert_literal(const char *name)
{
    char *text = text_format(NAMED("Porch", "x%s", "Well", "Den"), name);
    write_text("caves.dat", text);
    free(text);
    text = text_format("x%s", name);
    write_text("title", text);
    expect(0, "cavedot --title \"$(cat title)\" | neato -n2 -Tsvg -o key.svg -Tpdf -o key.pdf");
    assert_int_equal(count_occurrences(expect(0, "pdftotext key.pdf -")->out, text), 2);
    assert_int_equal(
        count_occurrences(expect(0, "xmllint --xpath 'string(/*)' key.svg")->out, text), 2);
    const struct outcome *tooltip =
        expect(0, "xmllint --xpath 'string(//*[*=\"1\"]//@*[local-name()=\"title\"])' key.svg");
    assert_contains(tooltip->out, "chamber 1: ");
    assert_contains(tooltip->out, text);
    free(text);
}

TEST(names_and_titles_stay_literal)
{
    static const char *const names[] = {"\"'\\\"", "\\N\\G\\n\\", "<b>]]>", "&#65;&amp;!",
                                        "</svg>--!"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_literal(names[i]);
}

TEST(any_title_gives_good_svg)
{
    expect(0, "cavedot --title \"$(printf 'a\\033\\377\\357\\277\\277b')\" -o key.svg");
    assert_contains(expect(0, "xmllint --xpath 'string(/*)' key.svg")->out, "a\\x1b\\xff\uFFFDb");
    expect(0, "cavedot --title '' -T svg | xmllint --noout -");
}

/* Those are for private use, so no font should have them. */
TEST(a_character_with_no_font_is_reported)
{
    write_text("caves.dat", NAMED("Porch", "Hall \U0010FF01", "Well", "Den"));
    const char *remarks = expect(0, "cavedot --title 'Lab \U0010FF02' -o key.pdf")->err;
    assert_contains(remarks, "no font has all the characters of chamber 1, 'Hall ");
    assert_contains(remarks, "of the title 'Lab ");
    assert_int_equal(count_occurrences(remarks, "\n"), 2);
}

/* The other two caves have findings of their own: no wumpus, and an unsafe entry. */
TEST(a_handout_is_the_same_whatever_the_hazards)
{
    expect(0, "cavegen -q -s 1 -n 10 -d any | sed '5s/ [0-9]* / 77 /' >a.dat");
    expect(0, "sed -E 's/ (wumpus|pits|bats) / empty /' a.dat >b.dat");
    expect(0, "sed 's/ empty / wumpus+bats /; s/ hunter / hunter+pits /' a.dat >c.dat");
    expect(0, "for format in dot svg png; do"
              " cavedot -O -T $format --view handout --title Map a.dat b.dat c.dat &&"
              " cmp a.dat.$format b.dat.$format && cmp a.dat.$format c.dat.$format || exit; done");
    expect(1, "grep -iE 'wumpus|pit|bats|smell|draft|route|grade|grenade' a.dat.dot");
    char *handout = read_text("a.dat.svg");
    assert_contains(handout, "START");
    assert_contains(handout, "77?");
    free(handout);
}

TEST(a_batch_draws_what_each_file_gives_alone)
{
    static const char *const engines[] = {"", "-K sfdp", "-K fdp", "-K neato"};
    expect(0, "cavegen -q -s 1 -n 12 -o a.dat && cavegen -q -s 2 -n 24 -o b.dat");
    for (int i = 0; i < COUNT_OF(engines); i++)
        expect(0, "cavedot %s -O -T svg a.dat b.dat && cavedot %s -T svg b.dat | cmp - b.dat.svg",
               engines[i], engines[i]);
}

TEST(a_batch_goes_on_past_a_bad_file)
{
    write_text("empty.dat", "");
    assert_contains(expect(1, "cavedot -O empty.dat caves.dat")->err, "empty.dat: not drawn");
    assert_contains(expect(2, "cavedot -O -T svg none.dat caves.dat")->err, "none.dat: No such");
    assert_string_equal(expect(0, "ls")->out,
                        "caves.dat\ncaves.dat.dot\ncaves.dat.svg\nempty.dat\n");
}

TEST(a_refusal_names_its_cause_and_writes_nothing)
{
    static const char *const cases[][2] = {
        {"-o key.docx", "unknown format 'docx'"},
        {"-T nope -o key.pdf", "pdf, "},
        {"-T png:nope -o key.png", "Graphviz failed: "},
        {"-K nope -o key.pdf", "neato, "},
        {"--paper b5", "a4, letter, a3 or fit"},
        {"--view all", "key, handout, proof, quiz or answers"},
        {"--after 'm 1'", "goes with --view quiz"},
        {"--view quiz --after 'm 1, m 12' -o key.pdf", "not 'm 12'"},
        {"--view quiz --after 'f 1' -o key.pdf", "'m 1, t 3', not 'f 1'"},
        {"--section A", "no set's folder"},
        {"--allow bad-row", "cannot be allowed"},
        {"caves.dat caves.dat", "need -O"},
        {"-O -o key.pdf", "together"},
        {"-O -", "standard input"},
        {"-T dot -o ./caves.dat", "which this run reads"},
        {"- -T dot -o caves.dat <caves.dat", "which this run reads"},
        {"-o nowhere/key.pdf", "cannot write nowhere/key.pdf"},
#if HAS_DEV_FULL
        {"-T pdf -o /dev/full", "No space"},
        {"-T svg >/dev/full", "No space"},
#endif
        {". -o key.pdf", "directory"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(2, "cavedot %s", cases[i][0])->err, cases[i][1]);
    assert_string_equal(expect(0, "ls -A && head -n 1 caves.dat")->out, "caves.dat\n4\n");
}

TEST(a_failed_write_keeps_the_old_picture)
{
    write_text("key.svg", "old");
    assert_contains(expect(2, "ulimit -f 1 && cavedot -o key.svg")->err, "cannot write key.svg");
    assert_string_equal(expect(0, "cat key.svg && ls -A")->out, "oldcaves.dat\nkey.svg\n");
}

TEST(only_text_goes_to_a_terminal)
{
    tty_start(200, 24, "cavedot -T pdf");
    assert_int_equal(tty_finish(), 2);
    assert_contains(tty_bytes(), "not for a terminal");
    tty_start(200, 24, "cavedot -T svg");
    assert_int_equal(tty_finish(), 0);
    assert_contains(tty_bytes(), "</svg>");
    tty_close(NULL);
}

TEST(too_many_chambers_are_refused)
{
    assert_contains(expect(1, "cavegen -q -s 1 -n 10002 -d any | cavedot -")->err,
                    "limit is 10,000");
}

TEST(a_picture_replaces_no_cave_and_no_later_input)
{
    expect(0, "mkdir al bo && cp caves.dat al && cp caves.dat bo && echo mine >al/caves.dat.dot");
    assert_contains(expect(2, "cavedot -T pdf -o */caves.dat")->err,
                    "al/caves.dat, which holds a cave");
    assert_contains(expect(2, "cavedot -O al/caves.dat al/caves.dat.dot")->err,
                    "which this run reads");
    expect(0, "cmp caves.dat al/caves.dat && grep -x mine al/caves.dat.dot");
}

/* Each is drawn over itself, so none of them may pass for a cave. */
TEST(every_format_on_offer_draws_one_file_and_nothing_else)
{
    const struct outcome *outcome =
        expect(0, "for f in $(cavedot -T '?' 2>&1 | sed 's/.*use //; s/,//g; s/ or / /') dot; do "
                  "cavedot -T $f -o p.$f && cavedot -T $f -o p.$f && test -s p.$f && mv p.$f "
                  "picture || { echo $f; exit 1; }; done; ls -A");
    assert_string_equal(outcome->err, "");
    assert_string_equal(outcome->out, "caves.dat\npicture\n");
    assert_contains(expect(2, "cavedot -o map.vrml")->err, "png, ");
    assert_string_equal(expect(0, "ls -A")->out, "caves.dat\npicture\n");
}

TEST(a_picture_replaces_only_a_picture)
{
    expect(0, "echo Di,9 >grades.csv && ln -s grades.csv link.svg && echo old >old.JPEG");
    assert_contains(expect(2, "cavedot -T svg -o grades.csv")->err, "not a picture in this format");
    expect(2, "cavedot -o link.svg");
    assert_string_equal(expect(0, "cat grades.csv")->out, "Di,9\n");
    expect(0, "cavedot -T jpg -o old.JPEG");
    expect(0, "for f in dot json pdf png svg; do cavedot -T $f -o plain-$f && cavedot -T $f -o "
              "plain-$f || exit; done");
    assert_contains(expect(2, "cavecheck --write-as json -o c.json; cavedot -o c.json")->err,
                    "holds a cave");
}

int main(void)
{
#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)
    const struct CMUnitTest tests[] = {
        FRESH(the_ending_or_an_option_gives_the_format),
        FRESH(a_key_is_one_page_of_the_paper_asked_for),
        FRESH(a_large_cave_outgrows_a4_unless_that_is_asked_for),
        FRESH(the_dot_draws_the_same_page_again),
        FRESH(names_and_titles_stay_literal),
        FRESH(any_title_gives_good_svg),
        FRESH(a_character_with_no_font_is_reported),
        FRESH(a_handout_is_the_same_whatever_the_hazards),
        FRESH(a_batch_draws_what_each_file_gives_alone),
        FRESH(a_batch_goes_on_past_a_bad_file),
        FRESH(a_refusal_names_its_cause_and_writes_nothing),
        FRESH(a_failed_write_keeps_the_old_picture),
        FRESH(only_text_goes_to_a_terminal),
        FRESH(too_many_chambers_are_refused),
        FRESH(a_picture_replaces_no_cave_and_no_later_input),
        FRESH(every_format_on_offer_draws_one_file_and_nothing_else),
        cmocka_unit_test(a_picture_replaces_only_a_picture),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
