/* Whole games. Each file in played/ is a command line and then all that it prints, which includes
 * the commands, since they are echoed. */
#include "support/support.h"

#include <glob.h>

#include "base/text.h"

static void check_game(const char *path)
{
    char *text = read_text(path);
    const char *expected = strchr(text, '\n') + 1;
    const struct outcome *outcome =
        expect(0, "(cd \"$SOURCE/tests/game/played\" && sed -n 's/^> //p' '%s' | %.*s 2>&1)", path,
               (int)(strcspn(text, "\n") - strlen("$ ")), text + strlen("$ "));
    if (strcmp(outcome->out, expected) != 0) {
        write_text("actual", outcome->out);
        fputs(run("sed 1d '%s' | diff -u - actual", path)->out, stderr);
        fail_now(path, __FILE__, __LINE__);
    }
    free(text);
}

TEST(each_game_plays_as_it_is_written)
{
    glob_t found;
    char *pattern = text_format("%s/tests/game/played/*.txt", getenv("SOURCE"));
    require(glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_game(found.gl_pathv[i]);
    globfree(&found);
    free(pattern);
}

/* So that a changed line cannot be blessed by playing the games again. */
TEST(the_games_show_every_fixed_line_and_the_manual_lists_it)
{
    static const char *const fixed[] = {"I smell a wumpus.  I have 2 grenades.",
                                        "I hear bats.",
                                        "I feel a draft.",
                                        "A superbat carries you away.",
                                        "The grenade explodes.",
                                        "You killed a wumpus.",
                                        "You are in a dark cave.",
                                        "You came out of tunnel 2.",
                                        "You smell a wumpus.",
                                        "You hear bats.",
                                        "You feel a draft.",
                                        "A bat carries you away.",
                                        "The wumpus is scared and moves to another cave.",
                                        "Your arrow returns to you.",
                                        "Your arrow is lost.",
                                        "You killed the wumpus.",
                                        "Tunnels lead to 10, 12 and 19.",
                                        "I smell a wumpus.",
                                        "Your arrow kills a wumpus.",
                                        "Your arrow misses.",
                                        "You bump into a wumpus.",
                                        "Your arrow comes round and kills you.",
                                        "You win.",
                                        "You lose.",
                                        "You resign."};
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        expect(0, "grep -qxF '%s' \"$SOURCE\"/tests/game/played/*.txt", fixed[i]);
        expect(0, "grep -qF '%s' \"$SOURCE/docs/rules.md\"", fixed[i]);
    }
    expect(0, "grep -qxF 'I smell a wumpus.  I have 1 grenades.' \"$SOURCE\"/tests/game/played/*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_plays_as_it_is_written),
        cmocka_unit_test(the_games_show_every_fixed_line_and_the_manual_lists_it),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
