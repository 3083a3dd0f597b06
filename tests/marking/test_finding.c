/* With no commands, cavemark builds and runs what it finds in whatever was handed in. */
#include "support/support.h"

#include "marking/submissions.h"

#define GAME "\"$SOURCE/tests/marking/programs/student.c\""
#define MARK "cavemark --only resign "

/* Stands for an interpreter or a compiler that a machine need not have, and plays the game. */
static void fake_tool(const char *name, const char *script)
{
    hand_in(name, script);
    expect(0, "chmod +x %s && mv %s ../bin", name, name);
}

TEST(one_file_is_enough)
{
    start_afresh();
    assert_string_equal(
        expect(0, "cp " GAME " \"my game's.c\" && cavemark my*")->out,
        "my game's.c: 47 of 47\n  built with: cc 'my game'\\''s.c' -lm\n  run with: ./a.out\n");
    assert_contains(expect(0, "mkdir a && cp " GAME " 'a/-o$(false).c' && " MARK "a")->out,
                    "cc ./'-o$(false).c' -lm");
}

TEST(wrappers_litter_and_built_files_are_seen_through)
{
    start_afresh();
    hand_in("hw/project/src/quirks", "no-resign");
    hand_in("hw/__MACOSX/project/._main.c", "litter");
    hand_in("hw/project/cmake-build-debug/id.c", "int main(void) { return 0; }");
    hand_in("hw/project/README.md", "Hello");
    expect(0, "cp " GAME " hw/project/src/main.c && cp ../bin/student hw/project/src/old && "
              "bsdtar -a -cf inner.tar.gz hw && bsdtar -a -cf work.zip inner.tar.gz");
    assert_contains(expect(1, MARK "work.zip --results m")->out,
                    "0 of 1\n  built with: cc main.c -lm\n");
    assert_string_equal(expect(0, "ls m/work/source")->out, "README.md\nmain.c\nquirks\n");
}

TEST(a_makefile_is_used_whatever_it_makes)
{
    start_afresh();
    hand_in("a/Makefile", "hunt: game.c\n\t$(CC) -o hunt game.c");
    expect(0, "cp " GAME " a/game.c && cp /bin/sh a/hunt");
    assert_contains(expect(0, MARK "a")->out, "built with: make\n  run with: ./hunt\n");
    hand_in("a/Makefile", "all:\n\t$(CC) -o hunt game.c\n\tfalse");
    assert_contains(expect(0, MARK "a")->out, "a: 1 of 1\n");
    hand_in("a/Makefile", "hunt: absent.c");
    assert_contains(expect(0, MARK "a")->out, "look at: its Makefile fails");
    assert_contains(expect(0, MARK "--build 'cc -o odd game.c' a")->out, "run with: ./odd\n");
}

TEST(the_game_is_told_from_other_programs_and_never_guessed)
{
    start_afresh();
    hand_in("a/test_cave.c", "int main(void) { return broken; }");
    hand_in("a/dig.c", "int main(void) { return 0; }");
    hand_in("a/src/cave.c",
            "#include \"cave.h\"\n/* int main() {} */\n#ifdef X\nint main(void) {}\n#endif");
    hand_in("a/include/cave.h", "extern int size;");
    expect(0, "cp " GAME " a/game.c && mkdir a/backup && cp a/game.c a/backup");
    assert_contains(expect(0, MARK "a")->out,
                    "a: 1 of 1\n  built with: cc -I include/ game.c src/cave.c -lm\n");
    hand_in("a/dig.c", "int main(void) { return broken; }");
    assert_contains(expect(0, MARK "a")->out, "dig.c may be the game, and does not build");
    assert_contains(expect(2, "(cat a/game.c && echo) >a/dig.c && " MARK "a")->err,
                    "several programs that could be the game: dig.c, game.c");
    assert_contains(expect(2, "mkdir b && cp ../bin/student b && " MARK "b")->err, "no source");
}

TEST(java_keeps_its_package_and_python_its_modules)
{
    start_afresh();
    fake_tool("javac", "#!/bin/sh");
    fake_tool("java", "#!/bin/sh\nexec student");
    fake_tool("python3", "#!/bin/sh\nexec student");
    hand_in("j/Project/src/edu/x/Hunt.java",
            "// caf\xe9\npackage edu.x;\nclass A {}\npublic class Hunt { class B {}\n"
            "public static void main(String[] a) throws Exception {} }");
    hand_in("j/Project/src/module-info.java", "module x {}");
    hand_in("j/Project/src/edu/x/Cave.java",
            "package edu.x; class Cave { String s = \"main() {\"; }");
    assert_contains(expect(0, MARK "j")->out,
                    "javac -encoding ISO-8859-1 -d . edu/x/Cave.java edu/x/Hunt.java\n"
                    "  run with: java -cp . edu.x.Hunt\n");
    hand_in("p/cave.py", "SIZE = 20\r");
    hand_in("p/play.py", "\xef\xbb\xbfimport os, cave\r");
    assert_contains(expect(0, MARK "p")->out, "run with: python3 play.py\n");
    hand_in("q/hunt/cave.py", "SIZE = 20");
    hand_in("q/hunt/play.py", "from .cave import SIZE");
    assert_contains(expect(0, MARK "q")->out, "run with: python3 -m hunt.play\n");
    expect(0, "rm ../bin/javac ../bin/java ../bin/python3");
}

TEST(canvas_names_are_restored_but_true_ones_stay)
{
    start_afresh();
    hand_in("d/yewdi_4021_1_Main-1.java", "class Main {}");
    hand_in("d/yewdi_4021_2_cave-0a1b2c3d-1111-2222-3333-444455556666.h", "");
    hand_in("d/yewdi_4021_3_part-1.c", "");
    hand_in("d/yewdi_4021_4_part-2.c", "");
    hand_in("d/yewdi_4021_5_level-3.c", "");
    hand_in("d/yewdi_4021_6_Makefile-2", "game: level-3.o");
    expect(0, MARK "--run student d --results m");
    assert_string_equal(expect(0, "LC_ALL=C ls m/*/source")->out,
                        "Main.java\nMakefile\ncave.h\nlevel-3.c\npart-1.c\npart-2.c\n");
}

TEST(a_plain_folder_with_a_command_is_copied_as_it_is)
{
    start_afresh();
    hand_in("a/only/lab_1_2_x.zip", "no archive");
    hand_in("a/only/.git/x", "");
    expect(0, "cp ../bin/student a/only/game");
    expect(0, MARK "--run 'test -e only/.git/x -a -e only/lab_1_2_x.zip && only/game' a");
}

TEST(a_bad_archive_costs_only_its_own_student)
{
    start_afresh();
    hand_in("quirks", "plain");
    expect(0, "mkdir d && bsdtar -a -cf d/a_1_1_good.zip quirks && head -c 60 d/a_1_1_good.zip "
              ">d/b_2_2_cut.zip && "
              "bsdtar -a -cf d/c_3_3_locked.zip --options zip:encryption=zipcrypt --passphrase x "
              "quirks && "
              "cp d/a_1_1_good.zip 1.zip && for n in 1 2 3 4; do bsdtar -a -cf $((n + 1)).zip "
              "$n.zip; done && "
              "mv 5.zip d/d_4_4_deep.zip && dd if=/dev/null of=big bs=1048576 seek=600 && "
              "bsdtar -a -cf d/e_5_5_bomb.tgz big && bsdtar -a -cf all.zip d");
    const struct outcome *outcome = expect(2, MARK "--run student all.zip");
    assert_contains(outcome->out, "all.zip/a_1: 1 of 1\n");
    assert_contains(outcome->err, "cut.zip is damaged");
    assert_contains(outcome->err, "locked.zip is encrypted");
    assert_contains(outcome->err, "more than 4 deep");
    assert_contains(outcome->err, "bomb.tgz holds more than the limit of 512 MiB");
    assert_contains(
        expect(2, "head -c 2000 all.zip >half.zip && " MARK "--run student half.zip")->err,
        "half.zip is damaged");
}

TEST(an_archive_writes_nothing_outside_its_folder)
{
    start_afresh();
    hand_in("up", "plain");
    expect(0, "ln -s \"$PWD\" link && cp up through && cp up top && bsdtar -P -cf a.tar -s "
              "',^up,../../../../evil,' "
              "-s ',^through,link/evil,' -s \",^top,$PWD/abs,\" up link through top");
    expect(0, MARK "--run student a.tar --results m");
    assert_string_equal(
        expect(0, "find . .. -maxdepth 2 -name evil -o -maxdepth 2 -name abs; find m -type l")->out,
        "");
    expect(0, "test -f m/a/source/evil");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_file_is_enough),
        cmocka_unit_test(wrappers_litter_and_built_files_are_seen_through),
        cmocka_unit_test(a_makefile_is_used_whatever_it_makes),
        cmocka_unit_test(the_game_is_told_from_other_programs_and_never_guessed),
        cmocka_unit_test(java_keeps_its_package_and_python_its_modules),
        cmocka_unit_test(canvas_names_are_restored_but_true_ones_stay),
        cmocka_unit_test(a_plain_folder_with_a_command_is_copied_as_it_is),
        cmocka_unit_test(a_bad_archive_costs_only_its_own_student),
        cmocka_unit_test(an_archive_writes_nothing_outside_its_folder),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
