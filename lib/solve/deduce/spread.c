#include "solve/deduce/spread.h"

static void chart_every_place(struct knowledge *known, enum passing passing)
{
    for (int place = 0; place < known->count; place++) {
        const struct place *there = &known->places[place];
        chart_place(known, place, passing == STALE_TOO ? there->visited : there->is_current);
    }
    known->chart.is_up_to_date = passing == ONLY_CURRENT;
}

struct spread start_spread(struct knowledge *known, enum passing passing)
{
    struct chart *chart = &known->chart;
    if (!chart->is_up_to_date || passing == STALE_TOO)
        chart_every_place(known, passing);
    chart->marks[known->here] = ++known->mark;
    chart->queue[0] = known->here;
    return (struct spread){known, chart->queue, .count = 1};
}

/* No branch here depends on the cave, since a processor cannot predict them. Each neighbour is
 * written to the queue, and kept only if it is new. */
int spread_on(struct spread *spread, const bool *wanted)
{
    const struct chart chart = spread->known->chart;
    const unsigned mark = spread->known->mark;
    const int *head = chart.queue + spread->passed, *end = chart.queue + spread->count;
    int *tail = chart.queue + spread->count;
    unsigned earliest = (unsigned)NO_PLACE; /* which as an unsigned comes after every place */
    for (; head < end; head++) {
        const int place = *head;
        const struct junction at = chart.junctions[place];
        const bool is_new[] = {chart.marks[at.next[0]] != mark, chart.marks[at.next[1]] != mark,
                               chart.marks[at.next[2]] != mark};
        chart.marks[at.next[0]] = chart.marks[at.next[1]] = chart.marks[at.next[2]] = mark;
        *tail = at.next[0];
        *(tail += is_new[0]) = at.next[1];
        *(tail += is_new[1]) = at.next[2];
        tail += is_new[2];
        const bool is_wanted = wanted ? wanted[at.unexplored] : at.unexplored != UNLABELLED;
        const unsigned found = (unsigned)(place | (is_wanted - 1)); /* or NO_PLACE */
        earliest = found < earliest ? found : earliest;
    }
    spread->passed = spread->count;
    spread->count = (int)(tail - chart.queue);
    return (int)earliest;
}

/* A place was reached from the first in the queue that leads to it. */
void draw_line(const struct spread *spread)
{
    struct knowledge *known = spread->known;
    const int *queue = spread->queue;
    struct place *places = known->places, *last = &places[queue[0]];
    last->mark = known->mark;
    last->came_from = NO_PLACE;
    last->distance = 0;
    for (int i = 1, from = 0; i < spread->count; i++) {
        while (!count_leads_to(known->chart.junctions[queue[from]].next, CAVE_PASSAGES, queue[i]))
            from++;
        last->next_in_line = queue[i];
        last = &places[queue[i]];
        last->mark = known->mark;
        last->came_from = queue[from];
        last->distance = places[queue[from]].distance + 1;
    }
    last->next_in_line = NO_PLACE;
}
