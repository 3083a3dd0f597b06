/* How well and how fast caves are drawn, beside Graphviz's own engines. It runs in an empty folder
 * under the programs, and exits with 1 if a target is missed. */
#include <stdlib.h>

#include "base/array.h"
#include "bench/meter.h"
#include "cavedot/render/graphviz.h"
#include "common/cli/cli.h"
#include "layout/layout.h"
#include "support/maps.h"

/* In points: the largest circle inside Graphviz's usual node. */
enum { STOCK_RADIUS = 18 };

enum { NUMBERINGS = 5, MOST_FAMOUS_CROSSINGS = 52 /* in all, under any one numbering */ };

struct sample {
    const char *name;
    enum cave_shape shape; /* CAVE_SHAPE_USUAL for planar maps */
    int size, count;
    double most_crossings; /* on average */
    double least_clean;    /* the share with no crossing */
};

static const struct sample samples[] = {
    {"random", CAVE_SHAPE_RANDOM, 20, 200, 2.06, 0},
    {"random", CAVE_SHAPE_RANDOM, 50, 30, 16.2, 0},
    {"random", CAVE_SHAPE_RANDOM, 100, 15, 68.2, 0},
    {"planar", CAVE_SHAPE_USUAL, 20, 100, 0, 1},
    {"planar", CAVE_SHAPE_USUAL, 30, 100, 0, 1},
    {"dodecahedron", CAVE_SHAPE_DODECAHEDRON, 20, 30, 0, 1},
    {"beads", CAVE_SHAPE_BEADS, 20, 30, 0, 1},
    {"moebius", CAVE_SHAPE_MOEBIUS, 20, 30, 1, 0},
};

struct job {
    const char *name, *prepare, *draw;
    double most_seconds;
};

static const struct job jobs[] = {
    {"20 chambers", "../cavegen -q -s 1 -o caves.dat", "../cavedot -o key.pdf", 0.5},
    {"100 chambers", "../cavegen -q -s 1 -n 100 -o caves.dat", "../cavedot -o key.pdf", 2},
    {"10,000 chambers", "../cavegen -q -s 1 -n 10000 -o caves.dat", "../cavedot -o key.pdf", 15},
};

/* Leaves lengths in radii, as the toolkit's layout does. */
static bool place_stock(struct layout *layout, const char *engine)
{
    const bool placed = graphviz_place(layout, engine, "");
    layout_scale(layout, 1.0 / (double)STOCK_RADIUS);
    return placed;
}

/* Passages that run through a chamber that is not theirs. */
static int count_trespasses(const struct layout *layout)
{
    const struct point *const at = layout->at;
    int trespasses = 0;
    for (int i = 0; i < layout->link_count; i++) {
        const struct link link = layout->links[i];
        bool through = false;
        for (int spot = 0; spot < layout->spots; spot++)
            through |= spot != link.a && spot != link.b &&
                       distance_to_segment(at[spot], at[link.a], at[link.b]) < 1;
        trespasses += through;
    }
    return trespasses;
}

struct tally {
    double crossings, trespasses, clean, cramped;
};

/* The means over a sample. `engine` is NULL for the toolkit's layout. */
static struct tally measure(const struct sample *sample, const char *engine)
{
    struct tally sum = {0};
    for (int seed = 0; seed < sample->count; seed++) {
        struct cave *map = sample->shape == CAVE_SHAPE_USUAL
                               ? planar_map(sample->size, seed)
                               : shaped_map(sample->shape, sample->size, seed);
        struct layout *layout = cli_need(layout_new(map));
        if (!(engine ? place_stock(layout, engine) : layout_arrange(layout, LAYOUT_PAGE_ASPECT, 0)))
            exit(EXIT_TROUBLE);
        sum.crossings += layout_crossings(layout);
        sum.trespasses += count_trespasses(layout);
        sum.clean += layout_crossings(layout) == 0;
        sum.cramped += layout_room(layout) < 0.999;
        layout_free(layout);
        cave_free(map);
    }
    const int count = sample->count;
    return (struct tally){sum.crossings / count, sum.trespasses / count, sum.clean / count,
                          sum.cramped / count};
}

static bool compare_layouts(const struct sample *sample)
{
    static const char *const engines[] = {"neato", "sfdp", "dot"};
    const struct tally own = measure(sample, NULL);
    printf("%-12s %4d %5d %5.0f%% %7.2f (%.1f)", sample->name, sample->size, sample->count,
           100 * own.clean, own.crossings, own.trespasses);
    for (int i = 0; i < COUNT_OF(engines); i++) {
        const struct tally stock = measure(sample, engines[i]);
        printf(" %6.1f (%5.1f)", stock.crossings, stock.trespasses);
    }
    const bool met = own.crossings <= sample->most_crossings && own.clean >= sample->least_clean &&
                     own.cramped == 0;
    puts(met ? "" : "  MISSED");
    return met;
}

static int arranged_crossings(struct cave *map)
{
    struct layout *layout = cli_need(layout_new(map));
    cli_need_memory(layout_arrange(layout, LAYOUT_PAGE_ASPECT, 0));
    const int crossings = layout_crossings(layout);
    layout_free(layout);
    cave_free(map);
    return crossings;
}

static void compare_with_least(void)
{
    int totals[NUMBERINGS] = {0}, worst = 0;
    for (const struct famous_map *map = famous_maps; map < famous_maps + FAMOUS_MAPS; map++) {
        printf("%-14s %4d %5d ", map->name, map->size, map->crossings);
        for (int seed = 0; seed < NUMBERINGS; seed++) {
            const int crossings = arranged_crossings(famous_map(map, seed));
            printf(" %2d", crossings);
            totals[seed] += crossings;
            worst = max_int(worst, totals[seed]);
        }
        putchar('\n');
    }
    at_most("the worst total", worst, MOST_FAMOUS_CROSSINGS, "crossings");
}

static void time_job(const struct job *job)
{
    exiting_with(0, cost_of_shell(job->prepare));
    at_most(job->name, exiting_with(0, cost_of_shell(job->draw)).seconds, job->most_seconds, "s");
}

/* The two take turns, so that a busy spell on the machine falls on both. */
static void time_booklet(void)
{
    enum { ROUNDS = 3 };
    exiting_with(
        0,
        cost_of_shell("../cavegen -q -s 1 --count 150 -o set && for cave in set/*/*.dat;"
                      " do ../cavecheck --write-as dot $cave | sed 's/ \\[.*//' >$cave.gv; done"));
    double ours = 0, wall = 0, theirs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const struct cost booklet = exiting_with(0, cost_of_shell("../cavedot set -o keys.pdf"));
        ours += booklet.seconds / (double)ROUNDS;
        wall += booklet.wall / (double)ROUNDS;
        theirs += exiting_with(
                      0, cost_of_shell("for map in set/*/*.gv; do neato -Tpdf $map || exit; done"))
                      .seconds /
                  (double)ROUNDS;
    }
    note("a booklet of 150 keys", ours, "s");
    note("  neato on each bare map", theirs, "s");
    at_most("  against that", ours / theirs, 2, "");
    at_most("  its time on the clock, over its processor time", wall / ours, 0.65, "");
}

int main(void)
{
    cli_start(&(struct program){.name = "drawing"});
    graphviz_start();
    bool met = true;
    puts("Mean crossings (and passages through a chamber), with every passage taken as straight,\n"
         "although dot would curve its own\n"
         "map          size caves  clean       toolkit"
         "          neato           sfdp            dot");
    for (int i = 0; i < COUNT_OF(samples); i++)
        met &= compare_layouts(&samples[i]);
    puts("\nCrossings where the least possible is known\n"
         "map            size least  under each numbering");
    compare_with_least();
    puts("\nProcessor time to draw as PDF");
    for (int i = 0; i < COUNT_OF(jobs); i++)
        time_job(&jobs[i]);
    time_booklet();
    graphviz_stop();
    return cli_finish(met && !misses() ? EXIT_DONE : EXIT_FAULT);
}
