#include "cavemark/arrow/study/census.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/cli.h"

void census_add_phrase(struct census *census, int phrase)
{
    const int before = census->capacity;
    census->counts =
        cli_need(array_grow(census->counts, &census->capacity, phrase + 1, sizeof *census->counts));
    memset(census->counts + before, 0,
           (size_t)(census->capacity - before) * sizeof *census->counts);
    census->counts[phrase]++;
}

void census_add(struct census *census, const struct moment *moment)
{
    census->moments++;
    FOR_EACH_PHRASE (phrase, moment->text)
        census_add_phrase(census, *phrase);
}

int census_count(const struct census *census, int phrase)
{
    return phrase < census->capacity ? census->counts[phrase] : 0;
}

double census_share(const struct census *census, int phrase)
{
    return census->moments ? (double)census_count(census, phrase) / census->moments : 0;
}

void census_free(struct census *census)
{
    free(census->counts);
    *census = (struct census){0};
}
