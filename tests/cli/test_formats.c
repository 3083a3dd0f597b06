/* Sketches, DOT and graph6, in and out, and the checks that are for authors. */
#include "support/support.h"

#include <jansson.h>

#include "base/text.h"
#include "common/files/dot_file.h"

#define HOUSE "\"$CAVES/house.edges\""
#define FIXTURES "\"$SOURCE\"/tests/fixtures"

static const char plain[] = "4\n0 hunter 1 2 3 Front Door\n1 empty 0 2 3 Hall\n"
                            "2 pits 0 1 3 Well\n3 wumpus 0 1 2 Den\n";

static const char *as_dat(const char *file, const char *text)
{
    write_text(file, text);
    return expect(0, "cavecheck --write-as dat %s", file)->out;
}

static const char *findings_in(const char *file, const char *text)
{
    write_text(file, text);
    return expect(1, "cavecheck %s", file)->out;
}

/* Each chamber's name and status, with its neighbours' names, whatever the numbers. */
static char *neighbours_in(const char *file)
{
    json_t *root =
        json_loads(expect(0, "cavecheck -r arrow --write-as json %s", file)->out, 0, NULL);
    const json_t *chambers = json_object_get(root, "chambers"), *chamber, *far;
    FILE *out = fopen("neighbours", "w");
    require(out && json_array_size(chambers) > 0);
    size_t i, j;
    json_array_foreach(chambers, i, chamber)
    {
        json_array_foreach(json_object_get(chamber, "passages"), j, far)
        {
            const json_t *name =
                json_object_get(json_array_get(chambers, (size_t)json_integer_value(far)), "name");
            fprintf(out, "%s|%s|%s\n", json_string_value(json_object_get(chamber, "name")),
                    json_string_value(json_object_get(chamber, "status")),
                    json_is_null(far) ? "" : json_string_value(name));
        }
    }
    fclose(out);
    json_decref(root);
    return strdup(expect(0, "LC_ALL=C sort neighbours")->out);
}

TEST(every_way_of_writing_a_sketch_gives_the_same_cave)
{
    static const char *const passages[] = {
        "Front Door - Hall, Front Door - Well, Front Door - Den\nHall - Well\nHall - Den\nWell - "
        "Den\n",
        "Front Door -- Hall; Well \u2013 Front Door \u2014 Den\r\nWell - Hall - Den - Well\r\n",
        "\xef\xbb\xbfMy first cave, for Lab 3\n\nSource,Target\nFront Door,Hall,,\n,,\nFront "
        "Door;Well\n"
        "Front Door\tDen\n\"Hall\", \"Well\"\n# a comment\nHall Den {}\nWell Den {'weight': 2}\n",
        "The House\n```\n\"Front Door - Hall, Front Door - Well\",,\n\"Front Door\" "
        "Den\nHall\t-\tWell\n"
        "Hall\u00a0-\u00a0Den\nWell - Den\n```\n",
        "Front Door,Hall\nFront Door,Well\nFront Door,Den\nHall,Front Door\nHall,Well\nHall,Den\n"
        "Well,Front Door\nWell,Hall\nWell,Den\nDen,Front Door\nDen,Hall\nDen,Well\n",
    };
    for (int i = 0; i < COUNT_OF(passages); i++) {
        char *text = text_format("%sHunter: Front Door\npit:Well\n\"wumpi:\",\"Den\"", passages[i]);
        assert_string_equal(as_dat("cave.edges", text), plain);
        assert_string_equal(expect(0, "cavecheck cave.edges")->out,
                            "cave.edges: valid: 4 chambers, 1 wumpus, 1 pit, 0 bats\n");
        free(text);
    }
}

TEST(a_run_of_numbers_is_kept_and_any_other_is_names)
{
    assert_string_equal(as_dat("a.edges", "from to\n4 2\n1 2\n3 02\n1 3\n1 4\n3 4\n"),
                        "4\n1 2 3 4\n2 4 1 3\n3 2 1 4\n4 2 1 3\n");
    assert_contains(as_dat("a.edges", "5 - 2 - 1 - 5 - 3 - 1\n2 - 3\n"), "\n0 empty 1 2 3 5\n");
}

TEST(findings_are_in_the_authors_names_and_at_their_lines)
{
    static const char *const cases[][2] = {
        {"A1 - B\nB - Boiler Room\n",
         ":2:5: error: Boiler Room has 1 passage, and needs 2 more [degree]"},
        {"G - A, G - B\nG - C, D - G\n",
         ":2:8: error: G has 4 passages, and may have only 3: it leads to A, B and C"},
        {"Gate - Gate\n", "from Gate back to itself [self-loop]"},
        {"Gate - Hall\nHall - Gate\n", ":2:1: error: Hall and Gate are joined already"},
        {"A - B - C - A - D - B, C - D\nE - Far\nhunter: A",
         "E and Far cannot be reached from the entry, A"},
        {"A - B\nhunter: A, B\n", ":2:12: error: B holds a hunter, but so does A"},
        {"A - B\nhunter: A\npits: A\n", ":3:7: error: the entry, A, also holds a pit"},
        {"A - B\nwumpus: A\n", "on a line that starts 'hunter:'"},
        {"A - B\nwumpsu: A\n", "did you mean wumpus?"},
        {"start: A\nA - B\n", ":1:1: error: 'start' is not a status"},
        {"A - B -\n", ":1:7: error: a dash needs"},
        {"A - B, C\n", ":1:8: error: this name is joined to nothing"},
        {"Gate/Hall\nGate - Hall\n", ":1:1: error: this line has no dash"},
        {"Gate to Hall\nHall to Quad\nhunter: Gate\n", ":1:1: error: this line has no dash"},
        {"A,B\nB,C,2\n", ":2:1: error: this line has no dash"},
        {"A - B\033[2J\n", "'B\\x1b[2J' has a control character"},
        {"A - Caf\xe9\n", "[encoding]"},
        {"# nothing\n", "has no chamber"},
        {"Room,Next\nA,B\nB,C\n", ":1:1: warning: is this a title?"},
        {"A - B # the way in\nA - C\n", "is 'B # the way in' all one name?"},
        {"Main Gate Hall {}\nHall Quad {}\n", ":1:1: error: this line has no dash"},
        {"My hand-drawn cave\nHall - Quad\n", "It was skipped, but it has a dash"},
        {"hunter = Hall\nHall - Quad\n", "It was skipped, but it names a chamber"},
        {"Hall - Quad\nWine Store\n", ":2:1: warning: are these two words a passage?"},
        {"Hall - Quad\nwumpus - Hall\n", "is 'wumpus' a chamber?"},
        {"Hall - Attic\nwumpus: the Attic\n", "is 'the Attic' a new chamber? It is on no passage"},
        {"A - B\nwumpus: B, hunter: A; pits:A\n", "the entry, A, also holds a pit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_in("a.edges", cases[i][0]), cases[i][1]);
}

TEST(a_name_one_slip_from_another_is_asked_about)
{
    static const char *const slips[][2] = {{"Library", "Libary"},      {"Library", "Lirbary"},
                                           {"Library", "LIBRARY"},     {"Café", "Cafe"},
                                           {"Dean's", "Dean’s"},       {"Gym", "Gyms"},
                                           {"Gym", "12. Gym"},         {"Gym", "\u2022 Gym"},
                                           {"Gym", "\u201cGym\u201d"}, {"Gym", "Gym (bats)"}};
    static const char *const others[][2] = {{"Room 1", "Room 2"},
                                            {"A", "B"},
                                            {"Well", "Wolf"},
                                            {"Gym (east)", "Gym (north)"},
                                            {"Gym", "Old Gym"}};
    for (int i = 0; i < COUNT_OF(slips) + COUNT_OF(others); i++) {
        const char *const *names = i < COUNT_OF(slips) ? slips[i] : others[i - COUNT_OF(slips)];
        char *text = text_format("North - %s - Far South - North\nUp - %s\n", names[0], names[1]);
        char *question = text_format("is '%s' the same chamber as '%s'?", names[1], names[0]);
        assert_int_equal(count_occurrences(findings_in("a.edges", text), question),
                         i < COUNT_OF(slips));
        free(question);
        free(text);
    }
}

TEST(a_sketch_is_repaired_and_played)
{
    write_text("a.edges",
               "Front Door - Hall, Front Door - Well, Front Door - Den\nHall - Well\n"
               "Hall - Den - Well - Hall\nhunter: Front Door\npitts: Well\nwumpus: Den\n");
    assert_string_equal(expect(0, "cavecheck --fix a.edges")->out, plain);
    assert_contains(expect(2, "cavecheck --fix a.edges -o a.edges")->err, "which this run reads");
    expect(0, "cavecheck --fix --write-as edges a.edges -o b.txt");
    expect(0, "echo 't 3' | wumpus -s 1 --read-as edges --record game b.txt | grep 'You win'");
    expect(0, "eval \"$(sed -n '1s/^# *//p' game)\" <game | grep 'You win'");
}

TEST(a_format_is_never_guessed_but_is_named_with_its_cure)
{
    static const char *const cases[][2] = {
        {"Gate - Hall - Den\nhunter: Gate\n", "--read-as edges"},
        {"Gate-Hall\nGate-Den\nHall-Den\n", "--read-as edges"},
        {"Ann-Marie\nJean-Luc\nMary-Jo\n", "write the number of chambers"},
        {"0 1\n0 2\n0 3\n1 2\n1 3\n2 3\n", "--read-as edges"},
        {"Gate,Hall\nGate,Den\nHall,Den\n", "--read-as edges"},
        {"// mine\nstrict graph\n{\n0 -- 1\n}\n", "--read-as dot"},
        {"EFz_\n", "--read-as graph6"},
        {"Pat Reed\nWen Li\nSam Oak\nAda Elm\n", "write the number of chambers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *findings = findings_in("caves.dat", cases[i][0]);
        assert_contains(findings, cases[i][1]);
        assert_contains(findings, "invalid: 1 error\n");
    }
    write_text("A.G6", "EFz_\n");
    expect(0, "cavecheck --map A.G6 && cavecheck --map --read-as GRAPH6 - <A.G6");
    expect(1, "cavecheck --map --read-as dat A.G6");
    assert_contains(expect(2, "cavecheck --read-as json A.G6")->err, "dat, edges, dot or graph6");
}

TEST(every_cubic_graph_of_up_to_twelve_goes_there_and_back)
{
    const struct outcome *outcome =
        expect(0,
               "grep -v '#' " FIXTURES
               "/cubic.g6 | while read -r graph; do printf '%%s\\n' \"$graph\" >a.g6;"
               " for format in dat edges %s; do cavecheck --write-as $format a.g6 |"
               " cavecheck --read-as $format --write-as graph6 - | cmp - a.g6 || exit; done;"
               " cavegen -q -s 1 -d any --from a.g6 | tee a.dat | cavecheck --write-as graph6 - | "
               "cmp - a.g6 &&"
               " cavecheck a.dat || exit; done",
               dot_reader.read ? "dot" : "");
    assert_int_equal(count_occurrences(outcome->out, ": valid: "), 112);
    assert_string_equal(as_dat("a.g6", ">>graph6<<EFz_\r\n"),
                        "6\n0 3 4 5\n1 3 4 5\n2 3 4 5\n3 0 1 2\n4 0 1 2\n5 0 1 2\n");
    expect(0, "cavegen -q -s 1 -n 400 -d any | cavecheck --write-as graph6 - -o large.g6");
    expect(0, "head -c 4 large.g6 | grep -x '~?EO' && cavecheck --map large.g6 | grep ' 400 '");
}

TEST(bad_graph6_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"C~\nC~\n\nEFz_", ":2:1: error: this file has 3 graphs"},
        {"EFz\n", "too short"},
        {"C~~\n", "too long"},
        {":Fa@x^\n", "sparse6"},
        {"0 1\n", "not graph6"},
        {"~~???~~~\n", "[too-large]"},
        {"D~{\n", "chamber 0 has 4 passages"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_in("a.g6", cases[i][0]), cases[i][1]);
}

TEST(nautys_other_formats_are_named_by_every_reader)
{
    static const char *const cases[][2] = {{":CcKI\n", "nauty's sparse6"},
                                           {">>sparse6<<:CcKI\r\n", "nauty's sparse6"},
                                           {":Fa@x^\n:Fa@x^\n", "nauty-copyg -g FILE"},
                                           {"&DI?AO?\n", "nauty's digraph6"},
                                           {">>digraph6<<&DI?AO?\n", "nauty's digraph6"}};
    static const char *const files[] = {"a.s6", "a.edges", "a.g6", "a.gv"};
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int j = 0; j < COUNT_OF(files) - !dot_reader.read; j++)
            assert_contains(findings_in(files[j], cases[i][0]), cases[i][1]);
    expect(0, "printf ':%%09000d\\n' 0 | tr 0 x >long.s6");
    assert_contains(expect(1, "cavecheck - <long.s6")->out, "sparse6");
    assert_contains(run("cavegen --from long.s6 2>&1")->out, "sparse6");
    assert_contains(run("wumpus long.s6 2>&1")->out, "sparse6");
}

TEST(awkward_names_and_stacked_hazards_read_back)
{
    write_text(
        "a.dat",
        "8\n0 hunter 1 1 2 # 1\n1 bats+pits 0 0 3 A - B, C\n2 empty 0 4 5 \"\"\"Q\"\" \\N\\\"\n"
        "3 wumpus 1 6 7 pits: none\n4 empty 2 5 6 &amp; <b>;\n5 empty 2 4 7 \" - \"\n"
        "6 empty 3 4 7 ``` {}\n7 empty 3 5 6 Zoë \u2013\n");
    char *typed = neighbours_in("a.dat");
    for (int i = 0; i < (dot_reader.read ? 2 : 1); i++) {
        expect(0, "cavecheck -r arrow --write-as %s a.dat -o b.%s", i ? "dot" : "edges",
               i ? "gv" : "edges");
        char *read_back = neighbours_in(i ? "b.gv" : "b.edges");
        assert_string_equal(read_back, typed);
        free(read_back);
    }
    free(typed);
    assert_contains(expect(0, "cavecheck --write-as json " HOUSE)->out,
                    "\"name\": \"Roof\", \"status\": \"empty\", \"passages\": [5, null, null]}");
}

TEST(what_a_format_cannot_hold_is_refused)
{
    static const char *const cases[][2] = {
        {"dat " HOUSE, "Study has a loose end, which a caves.dat cannot hold"},
        {"edges --allow one-way " FIXTURES "/findings/one-way.dat", "has a one-way passage"},
        {"edges " FIXTURES "/findings/duplicate-name.dat", "Rope Walk is the name of two"},
        {"graph6 -r arrow " FIXTURES "/findings/odd-count.dat", "has a double passage"},
        {"json " FIXTURES "/findings/one-way.dat", "since it has 1 error"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(1, "cavecheck -o never --write-as %s", cases[i][0])->err,
                        cases[i][1]);
    expect(1, "test -e never");
    write_text("a.dat", plain);
    expect(2, "cavecheck --write-as graph6 a.dat -o a.dat");
    expect(2, "cavecheck --map --fix a.dat -o a.dat");
    assert_string_equal(expect(0, "cat a.dat")->out, plain);
}

TEST(dot_has_labels_statuses_and_lines)
{
    if (!dot_reader.read) {
        write_text("a.gv", "graph { a -- b }");
        assert_contains(expect(2, "cavecheck a.gv")->err, "built without it");
        return;
    }
    assert_string_equal(
        as_dat("a.gv",
               "graph {\n in [label=\"Front\\nDoor\" status=Hunter]\n in -- {Hall Well Den}\n"
               " subgraph { node [status=pit]; Hall -- Well }\n Well [status=pits]\n"
               " Hall -- Den; Well -- Den; Den [label=\"\\N\", status=wumpus]\n}\n"),
        plain);
    assert_string_equal(
        as_dat("b.gv",
               "graph {\n 0 [name=\"Front Door\" status=hunter]\n 1 [Name=Hall]\n"
               " 2 [name=w label=Well status=pits]\n 3 [name=Den label=\"\\N\" status=wumpus]\n"
               " 1 -- 0; 2 -- 0; 3 -- 0; 2 -- 1; 3 -- 1; 3 -- 2\n}\n"),
        plain);
    static const char *const cases[][2] = {
        {"graph {\n a -- b\n\n b -- Far\n a -- c\n}\n", ":4:7: error: Far has 1 passage"},
        {"graph {\n a -- b\n b -- a\n c -- a\n}\n", ":3:2: error: b and a are joined already"},
        {"graph {\n a -- b\n b -> c\n}\n", ":3:1: error: Graphviz cannot parse"},
        {"graph { a } graph { b }", "several graphs"},
        {"graph { a [status=wumpsu] }", "did you mean wumpus?"},
        {"graph { a [label=<<b>A</b>>] }", "is HTML"},
        {"graph {\n a -- 2nd\n}", ":2:1: error: Graphviz is unsure"},
        {"graph { a -- Boiler Room }", "is 'Room' a new chamber?"},
        {"graph { a -- b [status=wumpus] }", "an edge has a status"},
        {"graph { a [status=hunter] b [Status=hunter] }", "b holds a hunter"},
        {"graph { corner_0 }", "a page that cavedot drew"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_in("b.dot", cases[i][0]), cases[i][1]);
    expect(0, "(echo 'graph { {'; seq 20000; echo '} -- {'; seq 20000; echo '} } x y') >many.gv");
    write_text("comment.gv", "graph { a } /* open");
    write_text("string.gv", "graph { a } <<<<<<<<<<<< \"open");
    const char *verdicts = expect(1, "cavecheck many.gv a.gv comment.gv a.gv string.gv a.gv")->out;
    assert_contains(verdicts, "[too-large]");
    assert_int_equal(count_occurrences(verdicts, "a.gv: valid"), 3);
}

TEST(endless_input_is_refused)
{
    assert_contains(expect(1, "yes 'a - b' | cavecheck --read-as edges -")->out, "[too-large]");
    assert_contains(expect(1, "yes C~ | cavecheck --read-as graph6 -")->out,
                    "more than 1000000 graphs");
    assert_contains(expect(1, "cavecheck --read-as edges /dev/zero")->out, "[too-large]");
    assert_contains(expect(1, "printf 'a - %%0201d' 0 | cavecheck --read-as edges -")->out,
                    "200 bytes");
}

TEST(a_map_and_a_ring_are_judged_by_their_passages)
{
    write_text("dump", "0 2 1 3\n1 0 4 4\n2 5 0 5\n3 4 5 0\n4 1 3 1\n5 3 2 2\n");
    assert_string_equal(expect(0, "cavecheck --map --shape ring dump")->out,
                        "dump: valid: 6 chambers\ndump: ring: 0 - 2 - 5 - 3 - 4 - 1 - 0\n");
    assert_contains(expect(0, "cavecheck --map --shape ring --json dump")->out,
                    "\"ring\": [0, 2, 5, 3, 4, 1]");
    assert_contains(expect(1, "cavecheck --map dump")->out, "[double-passage]");
    assert_contains(
        expect(1, "cavecheck --map --shape ring \"$CAVES/classic/dodecahedron.dat\"")->out,
        "lacks the tunnels 1-11, 2-12, 3-13, 5-15, 6-16, 8-18 and 2 more [not-a-ring]");
    expect(0, "for n in 4 6 20 1000; do cavegen -q -s 1 -r arrow -n $n --first 1 | cut -d' ' -f1-5 "
              ">nameless &&"
              " cavecheck -r arrow --shape ring nameless || exit; done");
    assert_contains(expect(1, "cavecheck nameless")->out, "[no-name]");
}

TEST(a_suggested_move_makes_the_cave_fair)
{
    int suggested = 0;
    for (int seed = 0; seed < 30; seed++) {
        json_t *result = json_loads(
            expect(0, "cavegen -s %d -d any --first 1 -o a.dat && cavecheck --grade --json a.dat",
                   seed)
                ->out,
            0, NULL);
        const char *what;
        int from, to;
        if (json_unpack(result, "{s{ss si si}}", "suggestion", "what", &what, "from", &from, "to",
                        &to) == 0) {
            assert_string_equal(json_string_value(json_object_get(result, "grade")), "luck");
            expect(0,
                   "sed 's/^%d %ss* /%d empty /; s/^%d empty /%d %s /' a.dat | cavecheck --grade - "
                   "| grep -E 'grade: (easy|medium)'",
                   from, what, from, to, to, what);
            suggested++;
        }
        json_decref(result);
    }
    assert_in_range(suggested, 10, 29);
    const char *grade = expect(0, "cavecheck --grade " FIXTURES "/luck.dat")->out;
    assert_contains(grade, "must guess; the odds are for one who sees the whole cave\n");
    assert_contains(grade, ": suggestion: ");
    assert_contains(expect(0, "cavecheck --key a.dat " FIXTURES "/findings/hopeless.dat")->out,
                    "Grade: hopeless\nSuggestion: ");
    write_text("a.dat", plain);
    assert_contains(expect(0, "cavecheck --grade a.dat")->out, "none, since no one move");
}

TEST(each_code_of_the_programs_has_a_fixture_and_an_entry_that_quotes_it)
{
    for (enum cave_code code = CAVE_CODE_NOT_PLAIN + 1; cave_code_name(code); code++)
        expect(0,
               "cd " FIXTURES "/findings && grep -qx '### `%s`' \"$SOURCE/docs/findings.md\" &&"
               " finding=$(cavecheck --shape ring %s.* | grep '%s]$' | cut -d' ' -f2-) && test -n "
               "\"$finding\" &&"
               " grep -F \"$finding\" \"$SOURCE/docs/findings.md\"",
               cave_code_name(code), cave_code_name(code), cave_code_name(code));
}

TEST(only_a_cave_in_its_own_format_replaces_a_sketch)
{
    static const char *const files[][2] = {
        {"edges", "b.edges"}, {"dot", "b.gv"}, {"graph6", "b.g6"}};
    write_text("a.dat", plain);
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *format = files[i][0], *file = files[i][1];
        expect(0,
               "for time in 1 2; do cavecheck a.dat --write-as %s -o %s || exit; done; cp %s old",
               format, file, file);
        assert_contains(expect(2, "cavecheck a.dat --write-as json -o %s", file)->err,
                        "holds a cave");
        assert_contains(expect(2, "wumpus a.dat --record %s </dev/null", file)->err,
                        "holds a cave");
        expect(0, "cmp old %s", file);
    }
    assert_contains(expect(0, "cavecheck a.dat --write-as dot -o new.edges")->err,
                    "new.edges is DOT, whatever");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_sketch_gives_the_same_cave),
        cmocka_unit_test(a_run_of_numbers_is_kept_and_any_other_is_names),
        cmocka_unit_test(findings_are_in_the_authors_names_and_at_their_lines),
        cmocka_unit_test(a_name_one_slip_from_another_is_asked_about),
        cmocka_unit_test(a_sketch_is_repaired_and_played),
        cmocka_unit_test(a_format_is_never_guessed_but_is_named_with_its_cure),
        cmocka_unit_test(every_cubic_graph_of_up_to_twelve_goes_there_and_back),
        cmocka_unit_test(bad_graph6_is_refused_with_the_cause),
        cmocka_unit_test(nautys_other_formats_are_named_by_every_reader),
        cmocka_unit_test(awkward_names_and_stacked_hazards_read_back),
        cmocka_unit_test(what_a_format_cannot_hold_is_refused),
        cmocka_unit_test(dot_has_labels_statuses_and_lines),
        cmocka_unit_test(endless_input_is_refused),
        cmocka_unit_test(a_map_and_a_ring_are_judged_by_their_passages),
        cmocka_unit_test(a_suggested_move_makes_the_cave_fair),
        cmocka_unit_test(each_code_of_the_programs_has_a_fixture_and_an_entry_that_quotes_it),
        cmocka_unit_test(only_a_cave_in_its_own_format_replaces_a_sketch),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
