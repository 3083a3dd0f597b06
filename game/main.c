/* wumpus: plays Hunt the Wumpus, under the grenade rules or the arrow rules. */
#include "plain.h"
#include "screen/screen.h"
#include "screen/terminal.h"

int main(int argc, char *argv[])
{
    const struct game_options options = options_parse(argc, argv);
    struct console console = console_on(stdin, stdout);
    if (options.screen && terminal_check() != EXIT_DONE)
        return EXIT_TROUBLE;
    return cli_finish(play_until_leaving(&options, options.screen ? screen_interface(&console)
                                                                  : plain_interface(&console)));
}
