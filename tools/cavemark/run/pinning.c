#include "cavemark/run/pinning.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

#include "cavemark/run/descendants.h"
#include "cavemark/run/environment.h"
#include "cavemark/run/scratch.h"
#include "common/files/path.h"

/* The Makefile writes these. */
extern const unsigned char chance_bytes[];
extern const unsigned long chance_size;

struct span chance_library(void)
{
    return (struct span){(const char *)chance_bytes, chance_size};
}

bool pinning_prepare(const char *folder)
{
    char *path = path_join(folder, CHANCE_LIBRARY);
    const bool is_written = scratch_write(path, chance_library());
    free(path);
    return is_written;
}

/* LD_PRELOAD cannot name a path with a space or a colon in it. */
void pin_chance(struct list *variables, const char *folder, uint32_t number)
{
    if (chance_size == 0 || strpbrk(folder, " :"))
        return;
    const char *sanitizer = getenv("ASAN_OPTIONS");
    set_variable(variables, text_format("LD_PRELOAD=%s/" CHANCE_LIBRARY, folder));
    set_variable(variables, text_format("CAVEMARK_CHANCE=%010lu", (unsigned long)number));
    set_variable(variables, text_format("ASAN_OPTIONS=verify_asan_link_order=0:%s",
                                        sanitizer ? sanitizer : ""));
}

void pin_addresses(void)
{
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
}

bool is_library_loaded(void)
{
    const struct search found = descendants_search("maps", CHANCE_LIBRARY);
    return found.with > 0 && found.without == 0;
}
