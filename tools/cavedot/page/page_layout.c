/* The heading, the legend and the answer are set first, and the map is scaled into the room that
 * they leave. For a long answer the map shrinks until its type can only just be read, and then a
 * proof tries smaller type. What still does not fit runs on to later pages, or lengthens the page
 * in a format that has only one. If no paper was named and the map's type would be too small, the
 * page is planned again on paper that is fitted to the map. */
#include "cavedot/page/page_layout.h"

#include "cavedot/map/label.h"
#include "cavedot/render/style.h"

#define BARE_MARGIN 10
#define SIDE_COLUMN 236
#define A4_WIDTH 595
#define A4_HEIGHT 842
#define LEAST_FITTED_WIDTH 540
#define FITTED_NAME 8
#define LARGEST_RADIUS 54
#define RULED_HEIGHT 24
#define SAFE_POINTS (LEAST_POINTS + 0.03)

enum {
    FEWEST_LINES = 2, /* for a quiz's answer */
    USUAL_LINES = 6,
    MOST_TO_SHARE = 24 /* chambers: a larger map cannot spare much of the page for an answer */
};

const double text_sizes[TEXT_SIZES] = {9, 8.25, 7.5};

struct page_needs {
    const struct page_setup *setup;
    const struct page_facts *facts;
    const struct heading *heading;
    struct point map;
    int type; /* the largest size of type that all the words on the map can have */
};

static bool has_long_answer(const struct page_setup *setup, const struct page_facts *facts)
{
    return !setup->bare && facts->view->has_long_answer;
}

static bool shares_page(const struct page_setup *setup, const struct page_facts *facts)
{
    return has_long_answer(setup, facts) && facts->cave->size <= MOST_TO_SHARE;
}

double aspect_for(const struct page_setup *setup, const struct page_facts *facts)
{
    if (shares_page(setup, facts))
        return setup->landscape ? 1 : 0.9;
    return setup->landscape ? 0.55 : LAYOUT_PAGE_ASPECT;
}

void page_layout_free(struct page_layout *layout)
{
    column_free(&layout->heading);
    column_free(&layout->legend);
    column_free(&layout->answer);
}

static void set_answer(struct page_layout *layout, const struct page_needs *plan, double size)
{
    column_free(&layout->answer);
    layout->answer = (struct text_column){.width = layout->column};
    write_answer(&layout->answer, plan->facts, size);
}

/* Rules the lines for a quiz's answer. Beside the map they fill the column; below it there are at
 * most USUAL_LINES, and fewer if a large map needs the room. */
static void rule_lines(struct page_layout *layout, const struct page_needs *plan, double room)
{
    if (!plan->facts->view->asks_question || plan->setup->bare)
        return;
    const double fitting = greater((room - layout->answer.y) / RULED_HEIGHT, FEWEST_LINES);
    for (int left = (int)(layout->is_beside ? fitting : lesser(fitting, USUAL_LINES)); left > 0;
         left--)
        rule_line(&layout->answer, RULED_HEIGHT);
}

static struct page_layout captioned_layout(const struct page_needs *plan, double width,
                                           bool is_beside)
{
    struct page_layout layout = {.size.x = width, .is_beside = is_beside};
    layout.margin = plan->setup->bare ? BARE_MARGIN : PAGE_MARGIN;
    layout.heading.width = width - 2 * layout.margin;
    layout.legend.width = layout.column = is_beside ? SIDE_COLUMN : layout.heading.width;
    if (plan->setup->bare)
        return layout;
    write_heading(&layout.heading, plan->facts, plan->heading);
    write_legend(&layout.legend, plan->facts);
    set_answer(&layout, plan, text_sizes[0]);
    layout.heading.y += PAGE_GAP;
    layout.legend.y += has_long_answer(plan->setup, plan->facts) ? 1.6 * PAGE_GAP : PAGE_GAP;
    return layout;
}

struct bounds map_frame(const struct page_layout *layout)
{
    const struct point column = layout->is_beside
                                    ? (struct point){layout->column + 2 * PAGE_GAP, 0}
                                    : (struct point){0, layout->legend.y + layout->answer_room};
    return (struct bounds){
        {layout->margin, layout->margin + layout->heading.y},
        minus(layout->size, plus(column, (struct point){layout->margin, layout->margin}))};
}

/* Returns the height that is left for the answer when the map is at `scale`, or is as wide as the
 * column if that makes it smaller. */
static double room_for_answer(const struct page_layout *layout, const struct page_needs *plan,
                              double scale)
{
    const double body = layout->size.y - 2 * layout->margin - layout->heading.y - layout->legend.y;
    if (layout->is_beside)
        return body;
    return body - plan->map.y / greater(scale, plan->map.x / layout->column);
}

/* Decides the answer's room on the first page. First the map shrinks, until its type is as small as
 * may be, and then a proof's type does. An answer that is still too long runs on, and then the map
 * may as well be large. */
static void share_out(struct page_layout *layout, const struct page_needs *plan)
{
    const double room =
        room_for_answer(layout, plan, plan->type * layout->enlargement / SAFE_POINTS);
    const bool is_proof = plan->facts->view->shows_proof && !plan->setup->bare;
    for (int i = 1; is_proof && layout->answer.y > room && i <= TEXT_SIZES; i++)
        set_answer(layout, plan, text_sizes[i % TEXT_SIZES]);
    rule_lines(layout, plan, room);
    layout->answer_room = layout->answer.y;
    if (layout->answer.y <= room)
        return;
    if (is_proof || layout->is_beside)
        layout->answer_room = greater(room_for_answer(layout, plan, 0), 0);
    else
        layout->answer_room = lesser(layout->answer.y, layout->size.y / 3);
}

struct point named_paper(const struct page_setup *setup)
{
    const struct point size = setup->paper == PAPER_LETTER ? (struct point){612, 792}
                              : setup->paper == PAPER_A3   ? (struct point){842, 1191}
                                                           : (struct point){A4_WIDTH, A4_HEIGHT};
    return setup->landscape ? (struct point){size.y, size.x} : size;
}

static struct page_layout standard_layout(const struct page_needs *plan)
{
    const struct page_setup *setup = plan->setup;
    const double enlargement = setup->paper == PAPER_A3 ? sqrt(2) : 1;
    const struct point size = times(named_paper(setup), 1 / enlargement);
    struct page_layout layout =
        captioned_layout(plan, size.x, setup->landscape && shares_page(setup, plan->facts));
    layout.size = size;
    layout.enlargement = enlargement;
    share_out(&layout, plan);
    const struct point frame = size_of(map_frame(&layout));
    layout.scale = greater(greater(plan->map.x / frame.x, plan->map.y / greater(frame.y, 1)),
                           (double)RADIUS / LARGEST_RADIUS);
    if (!setup->has_pages && layout.answer_room < layout.answer.y) {
        layout.size.y += layout.answer.y - layout.answer_room;
        layout.answer_room = layout.answer.y;
        layout.outcome = PAGE_IS_LONGER;
    }
    return layout;
}

/* Returns a page that is just large enough for the map with its names easy to read. */
static struct page_layout fitted_layout(const struct page_needs *plan)
{
    const bool bare = plan->setup->bare;
    const double points_per_unit =
        greater(FITTED_NAME / (double)NAME_SIZE, (LEAST_POINTS + 0.1) / plan->type);
    const double wanted = plan->map.x * points_per_unit + 2 * (bare ? BARE_MARGIN : PAGE_MARGIN);
    const double widest = plan->setup->landscape ? A4_HEIGHT : A4_WIDTH;
    struct page_layout layout =
        captioned_layout(plan, clamp(wanted, bare ? 0 : LEAST_FITTED_WIDTH, widest), false);
    rule_lines(&layout, plan, INFINITY);
    layout.scale = greater(plan->map.x / layout.column, 1 / points_per_unit);
    layout.answer_room = lesser(layout.answer.y, plan->setup->has_pages ? A4_HEIGHT : INFINITY);
    layout.size.y = 2 * layout.margin + layout.heading.y + plan->map.y / layout.scale +
                    layout.legend.y + layout.answer_room;
    layout.enlargement = lesser(layout.scale * points_per_unit,
                                LONGEST_SIDE / greater(layout.size.x, layout.size.y));
    return layout;
}

static struct page_layout layout_on(const struct page_needs *plan, enum paper paper)
{
    struct page_layout layout = paper == PAPER_FIT ? fitted_layout(plan) : standard_layout(plan);
    layout.least_type = plan->type * layout.enlargement / layout.scale;
    return layout;
}

struct page_layout plan_page(const struct page_setup *setup, const struct page_map *map,
                             const struct heading *heading)
{
    const struct page_needs plan = {setup, map->facts, heading, size_of(map->bounds),
                                    largest_common_type(map->facts)};
    const bool is_usual = setup->paper == PAPER_USUAL;
    struct page_layout layout =
        layout_on(&plan, is_usual && setup->bare ? PAPER_FIT : setup->paper);
    if (!is_usual || setup->bare || layout.least_type >= LEAST_POINTS)
        return layout;
    page_layout_free(&layout);
    layout = layout_on(&plan, PAPER_FIT);
    layout.outcome = PAGE_IS_LARGER;
    return layout;
}
