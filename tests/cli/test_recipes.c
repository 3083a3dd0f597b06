/* A set over a term: its recipe, students who come and go, and runs that fail. */
#include "support/support.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define CLASS "-s SECRET -d medium --steps 8-10"

/* Leaves a set as the first release wrote them. */
#define AGE(set)                                                                                  \
    "rm " set "/recipe.txt && sed -E 's/(,[^,]*){3}$//' " set "/manifest.csv >old && mv old " set \
    "/manifest.csv"

static void assert_unchanged_by(int status, const char *set, const char *options, const char *words)
{
    expect(0, "rm -rf before && cp -R %s before", set);
    assert_contains(expect(status, "cavegen -o %s %s", set, options)->err, words);
    expect(0, "diff -r before %s", set);
}

TEST(a_later_run_needs_only_the_roster)
{
    write_text("week1", "name,email,login\nDi,d@x,dyew\nCy,c@x,\n");
    write_text("week5", "Lab,LOGIN,E-mail,name\n9,cash,c@x,Cy\n8,dyew,d@x,Di\n,bfir,b@x,Bo\n");
    expect(0, "umask 0 && cavegen --roster week1 " CLASS
              " -o a && ls -l a/recipe.txt | grep ^-rw-------");
    assert_contains(expect(0, "cavegen --roster week5 -o a")->err,
                    "wrote 1 cave and a/manifest.csv; 2 unchanged");
    expect(0, "cavegen -s SECRET/b-x -d medium --steps 8-10 | cmp - a/b-x/caves.dat");
    assert_string_equal(expect(0, "grep -cE ',medium,.*,(8|9|10),[^,]*$' a/manifest.csv")->out,
                        "3\n");
    assert_unchanged_by(0, "a",
                        "--roster week5 " CLASS " -n 20 -p 2 --shape random -r GRENADE --id email",
                        "3 unchanged");
    write_text("other", "name,login\nDi,dyew\n");
    assert_contains(expect(0, "cp -R a by-login && cavegen --roster other -o by-login")->err,
                    "1 unchanged");
    write_text("other", "Nom,Courriel,TP\nDi,d@x,9\nCy,c@x,\n");
    assert_contains(expect(0, "cavegen --roster other -o a")->err, "2 unchanged");
}

TEST(what_contradicts_the_recipe_is_named_and_refused)
{
    static const char *const cases[][2] = {
        {"-s SECRTE", "--seed differs"},
        {"-d easy", "--difficulty medium, not easy"},
        {"--steps 8-9", "--steps 8-10, not 8-9"},
        {"-p 3", "without --pits"},
        {"--twins", "without --twins"},
        {"--one-word", "without --one-word"},
        {"--id name", "--id login, not name"},
        {"--map \"$CAVES/teaching.dat\"", "without --map"},
    };
    expect(0, "printf 'name,login\\nDi,dyew\\n' | cavegen --roster - " CLASS " -o b");
    write_text("late", "name,login\nBo,bfir\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char options[100];
        snprintf(options, sizeof options, "--roster late %s", cases[i][0]);
        assert_unchanged_by(1, "b", options, cases[i][1]);
    }
    assert_lacks(expect(1, "cavegen --roster late -s x -o b")->err, "SECRET");
}

TEST(force_changes_what_it_is_given_and_with_another_seed_starts_afresh)
{
    expect(0, "cavegen --count 2 " CLASS " -o c && cavegen --count 2 -d easy --force -o c");
    expect(
        0,
        "cavegen --count 3 -o c && cavegen -s SECRET/3 -d easy --steps 8-10 | cmp - c/3/caves.dat");
    assert_unchanged_by(0, "c", "--count 3 -s SECRET --force", "3 unchanged");
    expect(0, "cavegen --count 3 -s OTHER --force -o c && cavegen --count 3 -s OTHER -o fresh");
    expect(0, "ls -l c/recipe.txt.orig | grep ^-rw------- && grep -x 'seed: SECRET' "
              "c/recipe.txt.orig && rm c/recipe.txt.orig");
    expect(0, "diff -r c fresh && echo 'colour: red' >>c/recipe.txt");
    assert_unchanged_by(1, "c", "--count 4", "recipe.txt:4: this is no line");
    assert_unchanged_by(1, "c", "--count 4 -s OTHER --force", "recipe.txt:4: this is no line");
    expect(0, "sed 's/colour/pits/' c/recipe.txt >edited && mv edited c/recipe.txt");
    assert_unchanged_by(2, "c", "--count 4", "that option is in c/recipe.txt");
    expect(0, "rm c/recipe.txt && cavegen --count 3 -s OTHER -o c && diff -r c fresh");
    expect(0, "ls -l c/recipe.txt | grep ^-rw-------");
}

TEST(any_seed_map_and_names_come_back_from_the_recipe)
{
    write_text("map", "4\n1 2 3 4 \"2 Steps\"\n2 1 3 4\n3 1 2 4 Chamber 3\n4 1 2 3 \" \\x41\"\n");
    write_text("names", "\" Den\"\n#1: Hall\n");
    static const char options[] =
        "-s \"$(printf ' a\\\\x41\\n\\n#\\r\\377\\303\\251 ')\" --names names --map - -d any <map";
    expect(0, "cavegen --count 1 -o d %s && cavegen --count 6 -o whole %s", options, options);
    expect(0, "cavegen --count 2 -o d %s && awk '{ print $0 \"\\r\" }' d/recipe.txt >crlf",
           options);
    expect(0, "rm map names && mv crlf d/recipe.txt && cavegen --count 6 -o d && diff -r d whole");
    assert_unchanged_by(1, "d", "--count 6 -n 4", "without --chambers");
    assert_unchanged_by(1, "d", "--count 6 -n 4 --force", "cannot go with");
    assert_unchanged_by(1, "d", "--count 6 --map \"$CAVES/teaching.dat\"", "--map differs");
}

TEST(those_who_leave_are_listed_apart_until_they_return)
{
    write_text("all", "login,name,section\ndyew,=Di,A\nZo\u00eb,\"Ash, Z\",B\n");
    expect(0, "cavegen --roster all -o e && cp -R e first");
    assert_contains(expect(0, "echo dyew | cavegen --roster - -o e")->err,
                    "Zo\u00eb (Ash, Z) has left");
    assert_lacks(expect(0, "echo dyew | cavegen --roster - -o e")->err, "has left");
    expect(0, "sed 3d first/manifest.csv | cmp - e/manifest.csv && sed 2d first/manifest.csv | cmp "
              "- e/dropped.csv");
    assert_contains(expect(0, "cavegen --roster all -o e")->err, "has returned");
    expect(0, "diff -r e first");
    assert_contains(expect(0, "printf 'DYew\\nZOE\u0308\\n' | cavegen --roster - -o e")->err,
                    "2 unchanged");
    expect(0, "echo mine >e/dropped.csv && cavegen --roster all -o e");
    assert_unchanged_by(2, "e", "--count 1", "not a set's list");
}

TEST(a_set_with_no_recipe_gains_one_only_from_its_own_seed)
{
    write_text("list", "d@x\nc@x\n");
    expect(0, "cavegen --roster list " CLASS " -o f && " AGE("f"));
    write_text("late", "b@x\n");
    assert_unchanged_by(1, "f", "--roster late -s SECRTE", "another seed or other options");
    assert_unchanged_by(1, "f", "--roster list", "2 files differ");
    write_text("table", "login,email\ndyew,d@y\ncash,c@y\n");
    assert_unchanged_by(1, "f", "--roster table " CLASS, "most students are not those of this set");
    expect(0, "cavegen --count 40 -s 1 -d easy -o easy && " AGE("easy"));
    assert_unchanged_by(1, "easy", "--roster late -s 1", "other options");
    write_text("table", "login,email\ndyew,d@x\nbfir,b@x\n");
    assert_contains(expect(0, "cavegen --roster table " CLASS " -o f")->err, "1 unchanged");
    expect(0, "grep -x 'id: email' f/recipe.txt && grep '^c@x,c-x/caves.dat,medium,\".*\",,,,$' "
              "f/dropped.csv");
}

TEST(an_old_folder_with_an_invisible_character_keeps_its_student)
{
    expect(0, "mkdir -p g/d\u200bi && cavegen -s 1/d\u200bi -o g/d\u200bi/caves.dat");
    assert_contains(expect(0, "echo D\u200bi | cavegen --roster - -s 1 -o g")->err, "1 unchanged");
    assert_contains(expect(0, "echo Di | cavegen --roster - -o g")->err, "1 unchanged");
}

/* A link that leads nowhere lets a folder be compared, but not written to. */
TEST(a_run_that_stops_is_finished_by_the_next_and_leaves_no_false_manifest)
{
    expect(0, "mkdir i && ln -s absent/deeper i/2");
    assert_contains(expect(2, "cavegen --count 3 -o i")->err, "unfinished");
    assert_contains(expect(0, "rm i/2 && cavegen --count 3 -o i")->err, "wrote 2 caves");
    expect(0, "rm -r i/2 && ln -s absent/deeper i/2 && chmod 640 i/manifest.csv");
    assert_contains(expect(2, "cavegen --count 2 -s 1 --force -o i")->err,
                    "manifest.csv is missing");
    expect(0, "test ! -e i/manifest.csv && rm i/2 && cavegen --count 2 -s 1 --force -o i");
    expect(
        0,
        "cavegen --count 2 -s 1 -o whole-i && diff -r -x 3 -x dropped.csv -x '*.orig' i whole-i");
    expect(0, "grep ^3, i/dropped.csv && ls -l i/manifest.csv | grep ^-rw-r-----");
}

TEST(two_runs_cannot_both_write)
{
    expect(0, "cavegen --count 1 -o j");
    const int folder = open("j", O_RDONLY | O_CLOEXEC);
    require(flock(folder, LOCK_EX) == 0);
    assert_unchanged_by(2, "j", "--count 2", "another run");
    close(folder);
    /* The first has found no folder by the time that it opens its roster. */
    assert_contains(
        expect(2,
               "mkfifo slow && { (exec 3>slow; cavegen -q --count 1 -s 2 -o k; echo al >&3) & } && "
               "cavegen --roster slow -s 1 -o k")
            ->err,
        "another run");
    expect(0, "grep -x 'seed: 2' k/recipe.txt && test ! -e k/al");
}

TEST(twins_have_one_length_and_their_own_commands)
{
    expect(0, "cavegen --count 2 --twins -r arrow -o dark && cavecheck -r arrow dark/*/caves.dat");
    expect(0, "cavegen --count 2 --twins " CLASS " -o l && cavegen --count 20 -o l");
    expect(0, "cavegen " CLASS " | cavecheck --grade - | grep -o 'steps: .*' >steps");
    expect(0, "cavecheck --grade l/*/caves.dat | grep -o 'steps: .*' | uniq | cmp - steps");
    expect(0, "cavecheck --key l/1/caves.dat | sed -n 's/^  .*\\. //p' >commands");
    assert_int_equal(
        count_occurrences(
            expect(0, "for c in l/*/caves.dat; do wumpus -s 1 $c <commands; done")->out,
            "You win."),
        1);
}

TEST(a_set_keeps_its_level_and_says_how_to_leave_it)
{
    expect(0, "cavegen -s a --level 2 --count 2 -o levelled && cavegen --count 3 -o levelled");
    assert_string_equal(expect(0, "head -qn1 levelled/*/caves.dat")->out, "16\n16\n16\n");
    assert_contains(expect(1, "cavegen --level 3 --count 3 -o levelled")->err,
                    "made with --level 2, not 3");
    assert_contains(expect(1, "cavegen -n 30 --count 3 -o levelled --force")->err,
                    "give the seed with --force");
    assert_contains(expect(0, "cavegen -s a -n 30 --count 3 -o levelled --force")->err,
                    "--level makes way");
    assert_string_equal(expect(0, "head -qn1 levelled/*/caves.dat")->out, "30\n30\n30\n");
}

TEST(neither_a_count_nor_another_class_takes_a_sets_place)
{
    expect(0, "printf '1001\\n1002\\n1003\\n' | cavegen --roster - -o m && cavegen --count 2 -o n");
    write_text("others", "x\ny\n");
    assert_unchanged_by(1, "m", "--count 2", "--count would drop them");
    assert_unchanged_by(1, "m", "--roster others", "none of this set's students");
    assert_unchanged_by(1, "n", "--roster others", "none of this set's students");
    expect(0, "cavegen --count 1 -o n && cavegen --roster others --force -o m && grep ^1003 "
              "m/dropped.csv");
}

TEST(a_teachers_own_columns_follow_their_students)
{
    expect(0, "printf 'a\\nb\\n' | cavegen --roster - -o o");
    write_text("o/manifest.csv", "Grade;student;path;grade;Note;Note;\n"
                                 "-2;a;a/caves.dat;;\"late,\nill\";=A1;untitled\n"
                                 "B+;b;b/caves.dat;;x;y;\n");
    expect(0, "printf 'b\\nc\\n' | cavegen --roster - -o o");
    assert_contains(expect(0, "cat o/dropped.csv")->out, ",-2,\"late,\nill\",=A1,untitled\n");
    const char *manifest =
        expect(0, "printf 'a\\nb\\nc\\n' | cavegen --roster - -o o; cat o/manifest.csv")->out;
    assert_contains(manifest, "student,path,grade,route,name,section,steps,Grade,Note,Note,\n");
    assert_contains(manifest, ",-2,\"late,\nill\",=A1,untitled\nb,");
    assert_contains(manifest, ",B+,x,y,\nc,");
    expect(0, "printf 'x\\0y\\n' >>o/manifest.csv");
    assert_unchanged_by(2, "o", "--count 2 --force", "has a NUL byte");
}

TEST(a_new_set_is_its_owners_alone)
{
    expect(0, "umask 022; mkdir made shared; touch shared/notes; for s in deep/new made shared; do "
              "cavegen --count 1 -o $s && cavegen --count 2 -o $s || exit; done");
    assert_string_equal(
        expect(0, "for f in deep deep/new made shared shared/2 shared/manifest.csv; do ls -ld $f; "
                  "done | cut -c1-10 | tr '\\n' ' '")
            ->out,
        "drwxr-xr-x drwx------ drwx------ drwxr-xr-x drwx------ -rw------- ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_run_needs_only_the_roster),
        cmocka_unit_test(what_contradicts_the_recipe_is_named_and_refused),
        cmocka_unit_test(force_changes_what_it_is_given_and_with_another_seed_starts_afresh),
        cmocka_unit_test(any_seed_map_and_names_come_back_from_the_recipe),
        cmocka_unit_test(those_who_leave_are_listed_apart_until_they_return),
        cmocka_unit_test(a_set_with_no_recipe_gains_one_only_from_its_own_seed),
        cmocka_unit_test(an_old_folder_with_an_invisible_character_keeps_its_student),
        cmocka_unit_test(a_run_that_stops_is_finished_by_the_next_and_leaves_no_false_manifest),
        cmocka_unit_test(two_runs_cannot_both_write),
        cmocka_unit_test(twins_have_one_length_and_their_own_commands),
        cmocka_unit_test(a_set_keeps_its_level_and_says_how_to_leave_it),
        cmocka_unit_test(neither_a_count_nor_another_class_takes_a_sets_place),
        cmocka_unit_test(a_teachers_own_columns_follow_their_students),
        cmocka_unit_test(a_new_set_is_its_owners_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
