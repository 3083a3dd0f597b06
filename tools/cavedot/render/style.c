#include "cavedot/render/style.h"

#include <string.h>

#include "cavedot/render/graphviz.h"

#define RUST "#8a2b00"

/* No corner passes 1.17, or LAYOUT_SPACING would not leave room for two discs. */
/* clang-format off */
static const struct chamber_style
    /*         shape     fill       ink      warnings   sides  inner outer extent        pen */
    empty  = {"circle",  "white",   INK,     RUST,      0,     1.00, 1.00, {1.00, 1.00}, 0.03},
    unseen = {"circle",  "#eeeeee", INK,     RUST,      0,     1.00, 1.00, {1.00, 1.00}, 0.04},
    entry  = {"circle",  "#c9e8fb", INK,     RUST,      0,     1.00, 1.00, {1.00, 1.00}, 0.08},
    wumpus = {"octagon", INK,       "white", "#ffd9b3", 8,     1.00, 1.08, {1.00, 1.00}, 0.03},
    pit    = {"box",     "#eda933", INK,     "#4d1800", 4,     0.86, 1.17, {0.86, 0.86}, 0.05},
    bats   = {"hexagon", "#faf3a8", INK,     RUST,      6,     0.98, 1.13, {1.13, 0.98}, 0.05};
/* clang-format on */

const struct chamber_style *style_of(unsigned contents)
{
    const unsigned hazard = cave_gravest_hazard(contents);
    if (hazard)
        return hazard == CAVE_WUMPUS ? &wumpus : hazard == CAVE_PIT ? &pit : &bats;
    return contents & CAVE_HUNTER ? &entry : contents & MARK_MISSING ? &unseen : &empty;
}

double beyond_outline(const struct chamber_style *style, struct point p)
{
    double beyond = length_of(p) - style->outer;
    for (int side = 0; side < style->sides; side++) {
        const struct point outwards = polar(1, FULL_TURN * (0.25 + (double)side / style->sides));
        beyond = greater(beyond, dot(p, outwards) - style->inner);
    }
    return beyond - style->pen / 2;
}

double half_width_at(const struct chamber_style *style, double height, double margin)
{
    margin += style->pen / 2;
    if (height >= style->inner - margin)
        return -1;
    double half = sqrt(squared(style->outer - margin) - squared(height));
    for (int side = 1; side < style->sides / 2; side++) {
        const struct point outwards = polar(1, FULL_TURN * (0.25 - (double)side / style->sides));
        half = lesser(half, (style->inner - margin - height * outwards.y) / outwards.x);
    }
    return half;
}

void put_chamber_style(FILE *out, const struct chamber_style *style, bool faulty, double radius)
{
    /* The legend's symbols are not to scale: their lines would vanish, and a square turn round. */
    const bool is_symbol = radius != RADIUS;
    const double pen = (faulty ? 0.08 : style->pen) * radius * (is_symbol ? 2 : 1);
    const struct point inches = times(style->extent, 2 * radius / POINTS_PER_INCH);
    fprintf(out, " shape=%s style=\"filled%s\" fillcolor=\"%s\" color=\"%s\"", style->shape,
            style == &unseen              ? ",dashed"
            : style == &pit && !is_symbol ? ",rounded"
                                          : "",
            style->fill, faulty ? FAULT_INK : INK);
    fprintf(out, " width=%.3f height=%.3f penwidth=%.1f", inches.x, inches.y, pen);
}

void put_line_style(FILE *out, enum role role, bool is_dashed)
{
    static const char *const styles[] = {
        [ROLE_PLAIN] = "class=passage color=\"" SOFT_INK "\" penwidth=3.5",
        [ROLE_MOVE] = "class=\"passage move\" color=\"" ROUTE_INK "\" penwidth=15",
        [ROLE_SHOT] = "class=\"passage shot\" color=\"" ROUTE_INK
                      ":invis:invis:invis:invis:" ROUTE_INK "\" penwidth=5",
        [ROLE_FAULT] = "class=\"passage fault\" color=\"" FAULT_INK "\" penwidth=7",
    };
    fputs(styles[role], out);
    if (is_dashed) /* a thin dashed line would all but vanish, so a plain one is thickened */
        fputs(role == ROLE_PLAIN ? " style=dashed penwidth=9" : " style=dashed", out);
}

const char *disc_style(enum role role)
{
    if (role == ROLE_PLAIN)
        return "fillcolor=white color=\"" SOFT_INK "\"";
    if (role == ROLE_FAULT)
        return "fillcolor=\"" FAULT_INK "\" color=\"" FAULT_INK "\" fontcolor=white";
    return "fillcolor=\"" ROUTE_INK "\" color=\"" ROUTE_INK "\" fontcolor=white";
}

/* Graphviz stretches a polygon until it touches its box, so the box must suit the angle. */
void put_arrowhead_style(FILE *out, double radius, double angle, const char *ink)
{
    struct point inches = {0, 0};
    for (int corner = 0; corner < 3; corner++) {
        const struct point p = polar(2 * radius / POINTS_PER_INCH, angle + corner * FULL_TURN / 3);
        inches = (struct point){greater(inches.x, fabs(p.x)), greater(inches.y, fabs(p.y))};
    }
    fprintf(out,
            " shape=triangle orientation=%.1f width=%.3f height=%.3f style=filled penwidth=0"
            " color=\"%s\" label=\"\"",
            360 * (angle / FULL_TURN - 0.25), inches.x, inches.y, ink);
}

struct point badge_size(const char *text)
{
    double width = 0.65;
    for (; *text; text++)
        width += strchr(",. ", *text) ? 0.28 : 0.56;
    return (struct point){width, 1.25};
}

void put_badge_style(FILE *out, const char *text, double type_size)
{
    const struct point inches = times(badge_size(text), type_size / POINTS_PER_INCH);
    fprintf(out,
            " shape=box style=filled penwidth=0 width=%.3f height=%.3f color=\"%s\""
            " fontcolor=white fontsize=%.0f label=<<B>%s</B>>",
            inches.x, inches.y, *text == '?' ? DOUBT_INK : ROUTE_INK, type_size, text);
}

void put_point(FILE *out, struct point p)
{
    fprintf(out, "%ld,%ld", lround(p.x), lround(p.y));
}
