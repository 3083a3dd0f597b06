/* `make install`, and the library as another program sees it. `make test` sets the variables. */
#include "support/support.h"

#define MAKE                                                \
    "MAKEFLAGS= make -s -C \"$SOURCE\" BUILD=" BUILD_FOLDER \
    " DESTDIR=\"$PWD/the stage\" PREFIX=/opt/cave "
#define ROOT "\"$PWD/the stage/opt/cave\""
#define COMPILE "${CC:-cc} $CFLAGS -std=c11 -Wall -Wextra -Werror "

static int install(void **state)
{
    return enter_scratch_folder(state) ||
           expect(0, MAKE "install && ln -s 'the stage' stage")->status;
}

TEST(the_installed_programs_do_the_main_job)
{
    expect(0, "b=" ROOT "/bin; \"$b/cavegen\" -s 1 -o caves.dat && \"$b/cavecheck\" caves.dat " ROOT
              "/share/cave/classic/*");
    assert_contains(expect(0, ROOT "/bin/wumpus --auto")->out, "You win.");
    expect(0, "cd " ROOT "/share && ls man/man1/cavegen.1 man/man5/caves.dat.5 man/man6/wumpus.6 "
              "doc/cave/findings.md bash-completion/completions/wumpus");
}

TEST(the_example_builds_against_either_library)
{
    expect(0, "export PKG_CONFIG_PATH=$PWD/stage/opt/cave/lib/pkgconfig "
              "PKG_CONFIG_SYSROOT_DIR=stage; " COMPILE
              "\"$SOURCE/docs/example.c\" $(pkg-config --cflags --libs cave) -o shared && " COMPILE
              "\"$SOURCE/docs/example.c\" $(pkg-config --cflags cave) stage/opt/cave/lib/libcave.a "
              "$(pkg-config --static --libs-only-l cave | sed s/-lcave//) "
              "-o static");
    assert_contains(expect(0, LIST_LIBRARIES " shared")->out, SONAME);
    assert_contains(expect(0, LIBRARY_PATH "=stage/opt/cave/lib ./shared demo")->out, "\nWon.\n");
    expect(0, "./static demo >printed && cavegen -s demo -d medium >made && head -n 21 printed | "
              "cmp - made");
}

TEST(the_installed_library_alone_plays_a_whole_hinted_game)
{
    expect(0, COMPILE "-Istage/opt/cave/include \"$SOURCE/docs/example_play.c\" "
                      "-Lstage/opt/cave/lib -lcave -o play");
    const char *played = expect(0, "printf 'hint\\nnotes\\n' | " LIBRARY_PATH
                                   "=stage/opt/cave/lib ./play 3 | tee played")
                             ->out;
    assert_contains(played, "\nHint (m ");
    assert_contains(played, "\nYou win.\n");
    expect(0, "sed '/^Hint/,/^Left/d; /^Verdict/d' played >advised && wumpus -s 3 --new --auto | "
              "grep -v '^> ' "
              "| diff - advised");
}

TEST(each_header_stands_alone)
{
    expect(
        0,
        "for h in stage/opt/cave/include/cave/*.h; do echo \"#include <cave/${h##*/}>\" | " COMPILE
        "-Istage/opt/cave/include -fsyntax-only -xc - || exit; done");
}

TEST(the_libraries_export_what_the_headers_declare_and_no_more)
{
    expect(0, "cat stage/opt/cave/include/cave/*.h | grep '^[a-z]' | grep -o 'cave_[a-z_]*(' | tr "
              "-d '(' | sort -u >declared");
    assert_contains(expect(0, "cat declared")->out, "cave_read\n");
    /* Names that start with an underscore or mention gcov are the compiler's, under its tools. */
    const char *const listings[] = {LIST_EXPORTS " stage/opt/cave/lib/libcave.a",
                                    LIST_SHARED " stage/opt/cave/lib/" SHARED_LIBRARY};
    for (int i = 0; i < COUNT_OF(listings); i++)
        expect(0,
               "%s | awk 'NF == 3 { print $3 }' | sed 's/^" SYMBOL_PREFIX
               "//' | grep -vE '^_|gcov|mangle_path' | sort | diff declared -",
               listings[i]);
}

TEST(the_web_page_is_installed_only_once_it_has_been_built)
{
    expect(0, MAKE "uninstall && " MAKE "PAGE=\"$PWD/wumpus.html\" install && ! ls " ROOT
                   "/share/cave/wumpus.html");
    expect(0,
           "echo page >wumpus.html && " MAKE
           "PAGE=\"$PWD/wumpus.html\" install && cmp wumpus.html " ROOT "/share/cave/wumpus.html");
}

TEST(uninstall_removes_all_that_was_installed_and_nothing_else)
{
    expect(0, "echo mine >" ROOT "/share/cave/mine.dat && " MAKE "uninstall");
    assert_string_equal(expect(0, "cd stage && find . ! -type d")->out,
                        "./opt/cave/share/cave/mine.dat\n");
}

TEST(the_tarball_has_the_source_in_one_folder)
{
    expect(0, MAKE "dist && (cd \"$SOURCE\" && tar -tzf " BUILD_FOLDER "/cave-" CAVE_VERSION
                   ".tar.gz) >listed");
    expect(0, "grep -qx cave-" CAVE_VERSION "/tools/platform.mk listed");
    expect(1, "grep node_modules listed");
    expect(1, "grep -v ^cave-" CAVE_VERSION "/ listed");
}

/* With stand-ins for the programs that it asks. */
TEST(setup_on_a_mac_asks_homebrew_for_what_is_missing)
{
    expect(0, "mkdir mac && cd mac && printf '#!/bin/sh\\necho Darwin\\n' >uname && printf "
              "'#!/bin/sh\\necho brew \"$@\"\\n' >brew && "
              "printf '#!/bin/sh\\ntest \"$2\" = jansson\\n' >pkg-config && echo false >cc && "
              "chmod +x *");
    assert_contains(expect(0, "PATH=$PWD/mac:$PATH sh \"$SOURCE/tools/setup.sh\" build test")->out,
                    "\nbrew install cmocka libarchive libcsv libvterm ncurses utf8proc\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_programs_do_the_main_job),
        cmocka_unit_test(the_example_builds_against_either_library),
        cmocka_unit_test(the_installed_library_alone_plays_a_whole_hinted_game),
        cmocka_unit_test(each_header_stands_alone),
        cmocka_unit_test(the_libraries_export_what_the_headers_declare_and_no_more),
        cmocka_unit_test(the_web_page_is_installed_only_once_it_has_been_built),
        cmocka_unit_test(uninstall_removes_all_that_was_installed_and_nothing_else),
        cmocka_unit_test(the_tarball_has_the_source_in_one_folder),
        cmocka_unit_test(setup_on_a_mac_asks_homebrew_for_what_is_missing),
    };
    return cmocka_run_group_tests(tests, install, leave_scratch_folder);
}
