#include "drawing/picture.h"

#include "base/text.h"

enum { MAX_CORNERS = 64, MAX_LINES = 2000, CURVE_PIECES = 8 };

static struct picture last;

const struct picture *draw(const char *arguments)
{
    json_decref(last.root);
    last.root = json_loads(expect(0, "cavedot -T json %s", arguments)->out, 0, NULL);
    require(last.root);
    last.nodes = json_object_get(last.root, "objects");
    last.edges = json_object_get(last.root, "edges");
    require(json_array_size(last.nodes) > 0);
    require(json_array_size(last.edges) > 0 || strstr(arguments, "--view answers"));
    return &last;
}

int leave_studio(void **state)
{
    json_decref(last.root);
    return leave_scratch_folder(state);
}

const char *attribute(const json_t *object, const char *name)
{
    const char *value = json_string_value(json_object_get(object, name));
    return value ? value : "";
}

static double number(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}

static struct point point_of(const json_t *pair)
{
    return (struct point){json_number_value(json_array_get(pair, 0)),
                          json_number_value(json_array_get(pair, 1))};
}

static struct point parse_point(const char *text)
{
    char *comma;
    const double x = strtod(text, &comma);
    return (struct point){x, strtod(comma + 1, NULL)};
}

static bool has_class(const json_t *object, const char *class)
{
    return strstr(attribute(object, "class"), class) != NULL;
}

const json_t *node_named(const struct picture *picture, const char *format, ...)
{
    char name[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    size_t i;
    const json_t *node;
    json_array_foreach(picture->nodes, i, node)
    {
        if (strcmp(attribute(node, "name"), name) == 0)
            return node;
    }
    return NULL;
}

static const json_t *end_of(const struct picture *picture, const json_t *edge, const char *end)
{
    return json_array_get(picture->nodes, (size_t)number(edge, end));
}

static bool touches(const struct picture *picture, const json_t *edge, const json_t *node)
{
    return end_of(picture, edge, "tail") == node || end_of(picture, edge, "head") == node;
}

int count_edges(const struct picture *picture, const char *one, const char *other,
                const char *class)
{
    const json_t *a = node_named(picture, "%s", one), *b = node_named(picture, "%s", other), *edge;
    int count = 0;
    size_t i;
    json_array_foreach(picture->edges, i, edge)
    {
        const json_t *tail = end_of(picture, edge, "tail"), *head = end_of(picture, edge, "head");
        count += has_class(edge, class) && ((tail == a && head == b) || (tail == b && head == a));
    }
    return count;
}

struct line {
    const json_t *node;
    const char *text;
    double size;
    struct bounds ink;
};

static struct {
    struct line all[MAX_LINES];
    int count;
} lines;

/* A line's ink is taken to run from a fifth of its size below the baseline to 0.7 above. */
static void gather_lines(const json_t *node)
{
    struct line line = {.node = node};
    size_t i;
    const json_t *step;
    json_array_foreach(json_object_get(node, "_ldraw_"), i, step)
    {
        const char op = *attribute(step, "op");
        if (op == 'F')
            line.size = number(step, "size");
        if (op != 'T')
            continue;
        require(*attribute(step, "align") == 'l' && lines.count < MAX_LINES);
        const struct point start = point_of(json_object_get(step, "pt"));
        line.text = attribute(step, "text");
        line.ink = (struct bounds){{start.x, start.y - 0.2 * line.size},
                                   {start.x + number(step, "width"), start.y + 0.7 * line.size}};
        lines.all[lines.count++] = line;
    }
}

static void gather_class(const struct picture *picture, const char *class)
{
    size_t i;
    const json_t *node;
    lines.count = 0;
    json_array_foreach(picture->nodes, i, node)
    {
        if (has_class(node, class))
            gather_lines(node);
    }
}

static const char *joined_lines(void)
{
    static char text[1 << 14];
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < lines.count; i++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "%s|", lines.all[i].text);
        require(used < sizeof text);
    }
    return text;
}

const char *text_in(const json_t *node)
{
    require(node);
    lines.count = 0;
    gather_lines(node);
    return joined_lines();
}

const char *captions_of(const struct picture *picture)
{
    gather_class(picture, "text");
    return joined_lines();
}

static struct point page_size(const struct picture *picture)
{
    return parse_point(attribute(node_named(picture, "corner_1"), "pos"));
}

double smallest_type(const struct picture *picture)
{
    double smallest = INFINITY;
    gather_class(picture, "");
    for (int i = 0; i < lines.count; i++)
        smallest = lesser(smallest, lines.all[i].size);
    require(isfinite(smallest));
    return smallest * 72 * parse_point(attribute(picture->root, "size")).x / page_size(picture).x;
}

/* An outline, or the middle of a passage, as straight pieces. */
struct path {
    struct point corners[MAX_CORNERS * CURVE_PIECES];
    int count;
};

static void add_curve(struct path *path, const json_t *points, size_t first)
{
    for (int piece = 0; piece <= CURVE_PIECES; piece++) {
        struct point p[4];
        for (size_t i = 0; i < 4; i++)
            p[i] = point_of(json_array_get(points, first + i));
        for (int left = 3; left > 0; left--)
            for (int i = 0; i < left; i++)
                p[i] = between(p[i], p[i + 1], piece / (double)CURVE_PIECES);
        path->corners[path->count++] = p[0];
    }
}

/* The first shape that Graphviz draws for a node or an edge. */
static void trace(const json_t *object, struct path *path)
{
    size_t i = 0;
    const json_t *step;
    do
        require((step = json_array_get(json_object_get(object, "_draw_"), i++)));
    while (!strchr("ebp", ascii_lower(*attribute(step, "op"))));
    const json_t *points = json_object_get(step, "points"), *rect = json_object_get(step, "rect");
    const size_t count = json_array_size(points);
    const char op = ascii_lower(*attribute(step, "op"));
    require(count < MAX_CORNERS);
    path->count = 0;
    for (i = 0; op == 'e' && i <= 32; i++)
        path->corners[path->count++] =
            plus(point_of(rect),
                 polar(json_number_value(json_array_get(rect, 2)), FULL_TURN * (double)i / 32));
    for (i = 0; op == 'p' && i <= count; i++)
        path->corners[path->count++] = point_of(json_array_get(points, i == count ? 0 : i));
    for (i = 0; op == 'b' && i + 3 < count; i += 3)
        add_curve(path, points, i);
    require(path->count > 1);
}

static bool path_crosses(const struct path *path, struct point a, struct point b)
{
    for (int i = 1; i < path->count; i++)
        if (segments_cross(path->corners[i - 1], path->corners[i], a, b))
            return true;
    return false;
}

static bool paths_cross(const struct path *one, const struct path *other)
{
    for (int i = 1; i < one->count; i++)
        if (path_crosses(other, one->corners[i - 1], one->corners[i]))
            return true;
    return false;
}

static double distance_to_path(struct point p, const struct path *path)
{
    double least = INFINITY;
    for (int i = 1; i < path->count; i++)
        least = lesser(least, distance_to_segment(p, path->corners[i - 1], path->corners[i]));
    return least;
}

static struct point centre_of(const json_t *node)
{
    return parse_point(attribute(node, "pos"));
}

bool is_on_the_way(const json_t *node, const json_t *from, const json_t *to)
{
    const struct point p = centre_of(node), a = centre_of(from), b = centre_of(to);
    return distance_to_segment(p, a, b) < 2 && distance(p, a) < distance(p, b);
}

/* An arrowhead has one corner ahead of its centre, and two half as far behind. */
bool points_to(const json_t *arrowhead, const json_t *from, const json_t *to)
{
    struct path outline;
    require(arrowhead);
    trace(arrowhead, &outline);
    const struct point way = minus(centre_of(to), centre_of(from));
    for (int i = 0; i < outline.count; i++) {
        const struct point corner = minus(outline.corners[i], centre_of(arrowhead));
        if (dot(corner, way) > 0.995 * length_of(corner) * length_of(way))
            return true;
    }
    return false;
}

static double radius_of(const json_t *node)
{
    return strtod(attribute(node, "width"), NULL) * 72 / 2;
}

static bool boxes_meet(struct bounds a, struct bounds b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static void assert_inside_chamber(const struct line *line)
{
    struct path outline;
    trace(line->node, &outline);
    for (int corner = 0; corner < 4; corner++) {
        const struct point p = {corner % 2 ? line->ink.low.x : line->ink.high.x,
                                corner / 2 ? line->ink.low.y : line->ink.high.y};
        if (path_crosses(&outline, centre_of(line->node), p))
            fail_msg("'%s' leaves chamber %s", line->text, attribute(line->node, "name"));
    }
}

static void assert_text_is_clear(const struct picture *picture)
{
    const struct point page = page_size(picture);
    const double side = lesser(page.x, page.y);
    gather_class(picture, "");
    for (const struct line *line = lines.all; line < lines.all + lines.count; line++) {
        const struct bounds ink = line->ink;
        if (ink.low.x < 0.04 * side || ink.high.x > page.x - 0.04 * side ||
            ink.low.y < 0.03 * side || ink.high.y > page.y - 0.03 * side)
            fail_msg("'%s' is in the margin", line->text);
        if (has_class(line->node, "chamber"))
            assert_inside_chamber(line);
        for (const struct line *other = lines.all; other < line; other++)
            if (boxes_meet(ink, other->ink))
                fail_msg("'%s' overlaps '%s'", line->text, other->text);
    }
}

static bool is_on_map(const json_t *node)
{
    return has_class(node, "chamber") || has_class(node, "number") || has_class(node, "nowhere");
}

static void assert_nothing_touches(const struct picture *picture, const json_t *node)
{
    struct path outline, path;
    trace(node, &outline);
    size_t i;
    const json_t *other;
    json_array_foreach(picture->nodes, i, other)
    {
        const double apart = distance(centre_of(node), centre_of(other));
        if (other == node || !is_on_map(other) || apart > 2 * (radius_of(node) + radius_of(other)))
            continue;
        trace(other, &path);
        if (apart < radius_of(node) || paths_cross(&outline, &path))
            fail_msg("%s overlaps %s", attribute(node, "name"), attribute(other, "name"));
    }
}

/* A chamber meets only its own passages, and a number only one, which is its chamber's. */
static void assert_passages_keep_off(const struct picture *picture, const json_t *node)
{
    const bool is_number = has_class(node, "number");
    const char *name = attribute(node, "name");
    const json_t *edge, *owner = node;
    if (is_number)
        owner = node_named(picture, "%ld", strtol(name + strlen("passage_"), NULL, 10));
    int met = 0;
    size_t i;
    json_array_foreach(picture->edges, i, edge)
    {
        struct path path;
        trace(edge, &path);
        if (distance_to_path(centre_of(node), &path) >= radius_of(node))
            continue;
        met++;
        if (!touches(picture, edge, owner))
            fail_msg("a passage that is not its own runs through %s", name);
    }
    if (is_number && met != 1)
        fail_msg("%s is on %d passages", name, met);
}

void assert_tidy(const struct picture *picture)
{
    assert_text_is_clear(picture);
    size_t i;
    const json_t *node;
    json_array_foreach(picture->nodes, i, node)
    {
        if (is_on_map(node) || has_class(node, "step"))
            assert_nothing_touches(picture, node);
        if (is_on_map(node))
            assert_passages_keep_off(picture, node);
    }
}
