/* The arrowheads are placed first, near the middles of their passages. Then each badge in turn
 * tries a small grid of places beside its arrowhead, and takes the one that clashes least with
 * chambers, discs, arrowheads, earlier badges and other passages. On a map larger than
 * LAYOUT_MAX_SIZE there is no search, and every badge goes to the traveller's right. */
#include "cavedot/map/route_arrows.h"

#include "base/array.h"
#include "cavedot/render/style.h"
#include "common/cli/cli.h"

#define HEAD_RADIUS 0.27
#define BADGE_GAP 0.05

struct arrow_ground {
    const struct page_facts *facts;
    const struct layout *layout;
    const struct edge_paths *paths;
    struct route_arrows arrows;
};

static struct point nearest_in(struct bounds box, struct point p)
{
    return (struct point){clamp(p.x, box.low.x, box.high.x), clamp(p.y, box.low.y, box.high.y)};
}

/* How far a box reaches into a circle, or into the gap around it. */
static double intrusion(struct bounds box, struct point centre, double radius)
{
    return greater(radius + BADGE_GAP - distance(nearest_in(box, centre), centre), 0);
}

static double clash_with_chamber(const struct arrow_ground *site, struct bounds box, int chamber)
{
    const struct point centre = site->layout->at[chamber];
    const struct disc *const discs = site->paths->discs[chamber];
    double clash = intrusion(box, centre, style_of(site->facts->cave->contents[chamber])->outer);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (discs[passage].placed)
            clash += intrusion(box, discs[passage].at, DISC_RADIUS);
    return clash;
}

static double clash_with_arrow(struct bounds box, const struct route_arrow *arrow)
{
    const struct bounds other = arrow->badge_box;
    const struct point overlap = {lesser(box.high.x - other.low.x, other.high.x - box.low.x),
                                  lesser(box.high.y - other.low.y, other.high.y - box.low.y)};
    const bool is_placed = other.high.x > other.low.x;
    return (arrow->radius > 0 ? intrusion(box, arrow->at, 0.8 * arrow->radius) : 0) +
           (is_placed ? greater(lesser(overlap.x, overlap.y) + BADGE_GAP, 0) : 0);
}

/* Returns how badly a badge in `box` clashes with the rest of the map, or 0 if it is clear. Being
 * merely near another passage counts a little, since the badge could be taken for that one's. */
static double clash_of(const struct arrow_ground *site, const struct edge_path *own,
                       struct bounds box)
{
    const struct edge_path *const paths = site->paths->all;
    const struct point middle = between(box.low, box.high, 0.5);
    const double reach = distance(middle, box.high);
    double clash = 0;
    for (int chamber = 0; chamber < site->facts->cave->size; chamber++)
        clash += clash_with_chamber(site, box, chamber);
    for (int i = 0; i < site->arrows.count; i++)
        clash += clash_with_arrow(box, &site->arrows.all[i]);
    for (const struct edge_path *path = paths; path < paths + site->paths->count; path++)
        if (path != own && curve_nears(&path->line, middle, reach + 0.3))
            clash += curve_nears(&path->line, middle, reach) ? 0.2 : 0.02;
    return clash;
}

/* The length of the passage between its two numbers. */
static double free_length(const struct arrow_ground *site, const struct edge_path *path)
{
    const struct path_end a = path->ends[0], b = path->ends[1];
    return distance(site->paths->discs[a.chamber][a.passage].at,
                    site->paths->discs[b.chamber][b.passage].at) -
           2 * DISC_RADIUS;
}

/* Returns the box for an arrow's badge, `ahead` of the arrowhead. The box touches a line `aside`
 * from the passage: to the traveller's left, if that is positive. */
static struct bounds box_beside(const struct route_arrow *arrow, double ahead, double aside)
{
    const struct point half = times(badge_size(arrow->badge), 0.5 * (double)LARGEST_TYPE / RADIUS);
    const struct point left = polar(1, arrow->angle + FULL_TURN / 4);
    const double depth = half.x * fabs(left.x) + half.y * fabs(left.y);
    const struct point centre = plus(plus(arrow->at, polar(ahead, arrow->angle)),
                                     times(left, aside + copysign(depth, aside)));
    return (struct bounds){minus(centre, half), plus(centre, half)};
}

/* The traveller's right is preferred, so that the way there and the way back take a side each. */
static struct bounds place_badge(const struct arrow_ground *site, const struct route_arrow *arrow)
{
    static const double asides[] = {-0.12, 0.12, -0.27, 0.27, -0.45, 0.45};
    static const double aheads[] = {0, -0.25, 0.25, -0.5, 0.5, -1, 1};
    const double slack = lesser(free_length(site, arrow->path) / 3, 1);
    struct bounds best = box_beside(arrow, 0, asides[2]);
    double least = layout_size(site->layout) <= LAYOUT_MAX_SIZE ? INFINITY : 0;
    for (int i = 0; i < COUNT_OF(asides); i++)
        for (int j = 0; j < COUNT_OF(aheads); j++) {
            const double cost = 0.002 * (i + j);
            const struct bounds box = box_beside(arrow, aheads[j] * slack, asides[i]);
            const double total = cost < least ? cost + clash_of(site, arrow->path, box) : least;
            if (total < least) {
                least = total;
                best = box;
            }
        }
    return best;
}

static const struct passage_facts *facts_at(const struct arrow_ground *site, struct path_end end)
{
    return &site->facts->chambers[end.chamber].passages[end.passage];
}

static bool is_on_route(const struct passage_facts *passage)
{
    return passage->role == ROLE_MOVE || passage->role == ROLE_SHOT;
}

/* Returns the route arrow for a passage taken from `end`. A lone arrowhead is in the middle of the
 * passage; if it is taken both ways, the two point away from the middle. */
static struct route_arrow arrow_for(const struct arrow_ground *site, const struct edge_path *path,
                                    int end)
{
    const struct passage_facts *passage = facts_at(site, path->ends[end]);
    const struct curve line = end == 0 ? path->line : curve_part(&path->line, 1, 0);
    const struct point way = minus(curve_at(&line, 0.51), curve_at(&line, 0.49));
    const double angle = atan2(way.y, way.x), room = free_length(site, path);
    const bool is_shared = is_on_route(facts_at(site, path->ends[!end]));
    const double radius = clamp(room / (is_shared ? 3 : 1.5), 0.19, HEAD_RADIUS);
    const double ahead = is_shared ? clamp(room / 5, radius / 2, 0.6) : -radius / 4;
    return (struct route_arrow){.path = path,
                                .from = path->ends[end],
                                .at = plus(curve_at(&line, 0.5), polar(ahead, angle)),
                                .radius = is_on_route(passage) ? radius : 0,
                                .angle = angle,
                                .badge = passage->badge};
}

struct route_arrows place_route_arrows(const struct page_facts *facts, const struct layout *layout,
                                       const struct edge_paths *paths)
{
    struct arrow_ground site = {facts, layout, paths, {0}};
    struct route_arrows *arrows = &site.arrows;
    arrows->all = cli_need(array_new(2 * paths->count, sizeof *arrows->all));
    for (const struct edge_path *path = paths->all; path < paths->all + paths->count; path++)
        for (int end = 0; path->kind == PATH_TWO_WAY && end < 2; end++) {
            const struct passage_facts *passage = facts_at(&site, path->ends[end]);
            if (is_on_route(passage) || *passage->badge)
                arrows->all[arrows->count++] = arrow_for(&site, path, end);
        }
    for (struct route_arrow *arrow = arrows->all; arrow < arrows->all + arrows->count; arrow++)
        if (*arrow->badge)
            arrow->badge_box = place_badge(&site, arrow);
    return *arrows;
}
