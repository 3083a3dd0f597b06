/* Each passage is a curve between its chambers' centres, trimmed at their outlines. The passages of
 * a double run side by side. A passage that would graze another chamber tries ever wider bows, to
 * each side in turn, and takes the first that grazes the fewest. Then the disc that holds the
 * number at each end slides along its curve until it is clear. A map larger than LAYOUT_MAX_SIZE
 * gets no bows, and its discs avoid only those of their own chamber. */
#include "cavedot/map/edge_paths.h"

#include <stdlib.h>

#include "base/array.h"
#include "cavedot/render/style.h"
#include "common/cli/cli.h"

#define LANE_WIDTH (2 * DISC_RADIUS + 0.08) /* between the passages of a double */
#define LOOP_REACH 3.2                      /* to a loop's control points */
#define LOOP_SPREAD 0.42                    /* their angle from its axis */
#define BOW_STEP 0.4
#define SLIDE_STEP 0.06

enum { MAX_BOWS = 30, MAX_SLIDES = 80 };

struct path_ground {
    const struct page_facts *facts;
    const struct cave *cave;
    const struct layout *layout;
    bool careful; /* the map is small enough to check each thing against all others */
    struct edge_paths paths;
};

static double beyond_chamber(const struct path_ground *site, int chamber, struct point p)
{
    return beyond_outline(style_of(site->cave->contents[chamber]),
                          minus(p, site->layout->at[chamber]));
}

/* Returns how far along a curve that starts in `chamber`, from 0 to 0.5, it gets `margin` outside
 * the chamber's outline. */
static double exit_from(const struct path_ground *site, const struct curve *curve, int chamber,
                        double margin)
{
    double inside = 0, outside = 0.5;
    for (int i = 0; i < 20; i++) {
        const double middle = (inside + outside) / 2;
        *(beyond_chamber(site, chamber, curve_at(curve, middle)) < margin ? &inside : &outside) =
            middle;
    }
    return outside;
}

/* As exit_from(), for a curve that ends in `chamber`. The result is from 0.5 to 1. */
static double entry_to(const struct path_ground *site, const struct curve *curve, int chamber,
                       double margin)
{
    const struct curve backwards = curve_part(curve, 1, 0);
    return 1 - exit_from(site, &backwards, chamber, margin);
}

static int count_grazed(const struct path_ground *site, const struct curve *curve, int from, int to)
{
    int grazed = 0;
    for (int spot = 0; spot < site->layout->spots; spot++)
        grazed += spot != from && spot != to &&
                  curve_nears(curve, site->layout->at[spot], LAYOUT_CLEARANCE - 0.01);
    return grazed;
}

/* Returns how far a passage should bow, or 0 for a straight one. Graphviz's engines put chambers in
 * the way of passages, which must then get round them. */
static double bow_between(const struct path_ground *site, int from, int to)
{
    const struct point *const at = site->layout->at;
    double best = 0;
    int fewest = site->layout->spots;
    for (int i = 0; site->careful && fewest > 0 && i <= MAX_BOWS; i++) {
        const double bow = BOW_STEP * (i % 2 ? (i + 1) / 2 : -i / 2);
        const struct curve curve = curve_between(at[from], at[to], bow);
        const int grazed = count_grazed(site, &curve, from, to);
        if (grazed < fewest && fabs(bow) < distance(at[from], at[to]) / 3) {
            fewest = grazed;
            best = bow;
        }
    }
    return best;
}

/* How far to the left of centre a passage runs, going from the lower chamber to the higher. */
static double lane_of(const struct cave *cave, int chamber, int passage)
{
    const int far = cave->leads[chamber][passage];
    if (far < 0)
        return 0;
    const int lanes = max_int(count_leads_to(cave->leads[chamber], CAVE_PASSAGES, far),
                              count_leads_to(cave->leads[far], CAVE_PASSAGES, chamber));
    return LANE_WIDTH * (count_leads_to(cave->leads[chamber], passage, far) - (lanes - 1) / 2.0);
}

/* Returns a passage's untrimmed curve: from centre to centre, or beside the centres if it is one of
 * a double. */
static struct curve whole_line(const struct path_ground *site, int chamber, int passage)
{
    const int far = site->layout->far_spot[chamber][passage];
    const int low = min_int(chamber, far), high = max_int(chamber, far);
    const struct point a = site->layout->at[low], b = site->layout->at[high];
    const double angle = atan2(b.y - a.y, b.x - a.x);
    if (site->cave->leads[chamber][passage] == chamber)
        return (struct curve){{a, plus(a, polar(LOOP_REACH, angle + LOOP_SPREAD)),
                               plus(a, polar(LOOP_REACH, angle - LOOP_SPREAD)), a}};
    const struct point aside = polar(lane_of(site->cave, chamber, passage), angle + FULL_TURN / 4);
    const struct curve line =
        curve_between(plus(a, aside), plus(b, aside), bow_between(site, low, high));
    return chamber == low ? line : curve_part(&line, 1, 0);
}

static struct edge_path path_from(const struct path_ground *site, int chamber, int passage)
{
    const double tucked_in = -0.04;
    const int far = cave_leads_to(site->cave, chamber, passage);
    const int back =
        far == chamber ? CAVE_NOWHERE : cave_passage_back(site->cave, chamber, passage);
    const struct curve whole = whole_line(site, chamber, passage);
    struct edge_path path = {PATH_STUB, {{chamber, passage}, {far, back}}, .tip = whole.p[3]};
    double end = 1;
    if (back != CAVE_NOWHERE || (far != CAVE_NOWHERE && is_unvisited(site->facts, far))) {
        path.kind = back == CAVE_NOWHERE ? PATH_UNWALKED : PATH_TWO_WAY;
        end = entry_to(site, &whole, far, tucked_in);
    } else if (far != CAVE_NOWHERE) {
        path.kind = far == chamber ? PATH_LOOP : PATH_ONE_WAY;
        path.tip = curve_at(&whole, entry_to(site, &whole, far, 0.04));
        end = entry_to(site, &whole, far, 0.04 + ARROW_LENGTH);
    }
    path.line = curve_part(&whole, exit_from(site, &whole, chamber, tucked_in), end);
    return path;
}

static bool meets_disc_of(const struct path_ground *site, int chamber, struct point p)
{
    const struct disc *const discs = site->paths.discs[chamber];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (discs[passage].placed && distance(discs[passage].at, p) < 2 * DISC_RADIUS + 0.02)
            return true;
    return false;
}

/* Whether a disc at `p` would touch any chamber or disc. */
static bool is_taken(const struct path_ground *site, struct point p)
{
    for (int chamber = 0; chamber < site->cave->size; chamber++)
        if (meets_disc_of(site, chamber, p) || (distance(p, site->layout->at[chamber]) < 2 &&
                                                beyond_chamber(site, chamber, p) < DISC_RADIUS))
            return true;
    return false;
}

/* Whether a disc would seem to belong to another passage, or hide its arrowhead. */
static bool is_ambiguous(const struct path_ground *site, const struct edge_path *own,
                         struct point p)
{
    const struct edge_path *const all = site->paths.all;
    for (const struct edge_path *other = all; other < all + site->paths.count; other++) {
        if (other != own && curve_nears(&other->line, p, DISC_RADIUS + 0.03))
            return true;
        if (has_arrowhead(other) &&
            distance_to_segment(p, other->line.p[3], other->tip) < DISC_RADIUS + 0.12)
            return true;
    }
    return false;
}

/* Returns the place for the disc at one end of a path. It slides out from its chamber to the first
 * clear place, or failing that to the first of the least bad. A loop's disc goes on the loop's far
 * side, since both of its ends have the one number. */
static struct point place_disc(const struct path_ground *site, const struct edge_path *path,
                               int end)
{
    const int chamber = path->ends[end].chamber;
    const struct curve line = end == 0 ? path->line : curve_part(&path->line, 1, 0);
    const double step = SLIDE_STEP / (3 * distance(line.p[0], line.p[1]));
    const double first =
        path->kind == PATH_LOOP ? 0.54 : exit_from(site, &line, chamber, DISC_RADIUS + 0.005);
    struct point best = curve_at(&line, first);
    int least = 4;
    for (int i = 0; least > 0 && i < MAX_SLIDES && (i == 0 || first + i * step < 0.5); i++) {
        const struct point p = curve_at(&line, first + i * step);
        const int harm = site->careful ? 2 * is_taken(site, p) + is_ambiguous(site, path, p)
                                       : meets_disc_of(site, chamber, p);
        if (harm < least) {
            least = harm;
            best = p;
        }
    }
    return best;
}

/* Whether the passage's path is laid from this chamber. A two-way passage has only one path, from
 * its lower chamber. */
static bool starts_path(const struct cave *cave, int chamber, int passage)
{
    return !(cave->contents[chamber] & MARK_MISSING) &&
           (chamber <= cave->leads[chamber][passage] ||
            cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE);
}

struct edge_paths lay_edge_paths(const struct page_facts *facts, const struct layout *layout)
{
    const struct cave *cave = facts->cave;
    struct path_ground site = {facts, cave, layout, layout_size(layout) <= LAYOUT_MAX_SIZE, {0}};
    struct edge_paths *const paths = &site.paths;
    paths->all = cli_need(array_new(cave->size * CAVE_PASSAGES, sizeof *paths->all));
    paths->discs = cli_need(array_new(cave->size, sizeof *paths->discs));
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (starts_path(cave, chamber, passage))
                paths->all[paths->count++] = path_from(&site, chamber, passage);

    for (const struct edge_path *path = paths->all; path < paths->all + paths->count; path++)
        for (int end = 0; end < 2; end++)
            if (path->ends[end].passage != CAVE_NOWHERE)
                paths->discs[path->ends[end].chamber][path->ends[end].passage] =
                    (struct disc){true, place_disc(&site, path, end)};
    return site.paths;
}

void edge_paths_free(struct edge_paths *paths)
{
    free(paths->all);
    free(paths->discs);
}
