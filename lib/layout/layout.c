/* A cave as spots and links, and the measures of a drawing of them. */
#include "layout/layout.h"

#include <stdlib.h>

#include "base/array.h"
#include "model/model.h"

/* Of all the passages between two chambers, the first of the lower one stands for the link. */
static bool stands_for_link(const struct cave *cave, int chamber, int passage)
{
    const int far = cave->leads[chamber][passage];
    return passage_between(cave->leads[chamber], far) == passage &&
           (chamber < far || passage_between(cave->leads[far], chamber) == CAVE_NOWHERE);
}

static int link_passage(struct layout *layout, const struct cave *cave, int chamber, int passage)
{
    if (cave->contents[chamber] & MARK_MISSING)
        return CAVE_NOWHERE;
    const int lead = cave->leads[chamber][passage];
    const bool is_loose = lead < 0 || lead == chamber;
    const int far = is_loose ? layout->spots++ : lead;
    if (is_loose || stands_for_link(cave, chamber, passage))
        layout->links[layout->link_count++] = (struct link){chamber, far};
    return far;
}

static void list_neighbours(struct layout *layout)
{
    int *const first = layout->first_neighbour;
    const struct link *const end = layout->links + layout->link_count;
    for (const struct link *link = layout->links; link < end; link++) {
        first[link->a]++;
        first[link->b]++;
    }
    for (int spot = 0; spot < layout->spots; spot++)
        first[spot + 1] += first[spot];
    for (const struct link *link = layout->links; link < end; link++) {
        layout->neighbours[--first[link->a]] = link->b;
        layout->neighbours[--first[link->b]] = link->a;
    }
}

struct layout *layout_new(const struct cave *cave)
{
    struct layout *layout = malloc(sizeof *layout);
    if (!layout)
        return NULL;
    const int passages = cave->size * CAVE_PASSAGES, most_spots = cave->size + passages;
    *layout = (struct layout){
        .spots = cave->size,
        .at = array_new(most_spots, sizeof *layout->at),
        .links = array_new(passages, sizeof *layout->links),
        .far_spot = array_new(cave->size, sizeof *layout->far_spot),
        .first_neighbour = array_new(most_spots + 1, sizeof *layout->first_neighbour),
        .neighbours = array_new(2 * passages, sizeof *layout->neighbours),
    };
    if (!layout->at || !layout->links || !layout->far_spot || !layout->first_neighbour ||
        !layout->neighbours) {
        layout_free(layout);
        return NULL;
    }
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            layout->far_spot[chamber][passage] = link_passage(layout, cave, chamber, passage);
    list_neighbours(layout);
    return layout;
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    free(layout->at);
    free(layout->links);
    free(layout->far_spot);
    free(layout->first_neighbour);
    free(layout->neighbours);
    free(layout);
}

int layout_size(const struct layout *layout)
{
    return max_int(layout->spots, layout->link_count * 2 / CAVE_PASSAGES);
}

struct bounds layout_bounds(const struct layout *layout)
{
    struct bounds box = {layout->at[0], layout->at[0]};
    for (int spot = 1; spot < layout->spots; spot++)
        box = bounds_with(box, layout->at[spot]);
    return box;
}

void layout_scale(struct layout *layout, double factor)
{
    for (int spot = 0; spot < layout->spots; spot++)
        layout->at[spot] = times(layout->at[spot], factor);
}

void layout_stretch(struct layout *layout, struct point corner)
{
    const struct bounds bounds = layout_bounds(layout);
    const struct point size = size_of(bounds);
    for (int spot = 0; spot < layout->spots; spot++) {
        const struct point p = minus(layout->at[spot], bounds.low);
        layout->at[spot] = (struct point){size.x > 0 ? p.x / size.x * corner.x : 0,
                                          size.y > 0 ? p.y / size.y * corner.y : 0};
    }
}

bool layout_has_link(const struct layout *layout, int a, int b)
{
    for (int i = layout->first_neighbour[a]; i < layout->first_neighbour[a + 1]; i++)
        if (layout->neighbours[i] == b)
            return true;
    return false;
}

int layout_crossings(const struct layout *layout)
{
    const struct point *const at = layout->at;
    const struct link *const end = layout->links + layout->link_count;
    int crossings = 0;
    for (const struct link *one = layout->links; one < end; one++)
        for (const struct link *other = one + 1; other < end; other++)
            crossings += segments_cross(at[one->a], at[one->b], at[other->a], at[other->b]);
    return crossings;
}

double layout_room(const struct layout *layout)
{
    const struct point *const at = layout->at;
    const struct link *const end = layout->links + layout->link_count;
    double spacing = INFINITY, clearance = INFINITY;
    for (int spot = 0; spot < layout->spots; spot++) {
        for (int other = 0; other < spot; other++)
            spacing = lesser(spacing, distance(at[spot], at[other]));
        for (const struct link *link = layout->links; link < end; link++)
            if (link->a != spot && link->b != spot)
                clearance =
                    lesser(clearance, distance_to_segment(at[spot], at[link->a], at[link->b]));
    }
    return lesser(spacing / LAYOUT_SPACING, clearance / LAYOUT_CLEARANCE);
}

double layout_sharpest(const struct layout *layout)
{
    const struct point *const at = layout->at;
    const int *const first = layout->first_neighbour;
    double angle = FULL_TURN;
    for (int spot = 0; spot < layout->spots; spot++)
        for (int i = first[spot]; i < first[spot + 1]; i++)
            for (int j = first[spot]; j < i; j++) {
                const struct point one = minus(at[layout->neighbours[i]], at[spot]);
                const struct point other = minus(at[layout->neighbours[j]], at[spot]);
                angle = lesser(angle, atan2(fabs(cross(one, other)), dot(one, other)));
            }
    return angle;
}
