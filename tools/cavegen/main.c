/* cavegen: writes a random, valid cave, or a set of them. */
#include "make_set.h"
#include "single.h"

int main(int argc, char *argv[])
{
    const struct options options = parse_options(argc, argv);
    struct ingredients ingredients = {0};
    enum exit_status status = ingredients_read(&ingredients, &options);
    if (status == EXIT_DONE)
        status = options.count || options.roster ? write_set(&options, &ingredients)
                                                 : write_one(&options, &ingredients);
    ingredients_free(&ingredients);
    return cli_finish(status);
}
