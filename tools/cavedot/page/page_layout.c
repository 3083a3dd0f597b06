#include "cavedot/page/page_layout.h"

#include "base/array.h"
#include "cavedot/map/label.h"
#include "cavedot/render/style.h"

#define MARGIN 30
#define BARE_MARGIN 10
#define SIDE_COLUMN 236
#define A4_WIDTH 595
#define A4_HEIGHT 842
#define LEAST_FITTED_WIDTH 540
#define FITTED_NAME 8
#define LARGEST_RADIUS 54
#define LONGEST_SIDE 14400 /* that PDF allows */
#define RULED_HEIGHT 24
#define SAFE_POINTS (LEAST_POINTS + 0.03)

enum {
    FEWEST_LINES = 2, /* for a quiz's answer */
    USUAL_LINES = 6,
    MOST_TO_SHARE = 24 /* chambers: a larger map cannot spare much of the page for an answer */
};

/* A proof's type, the preferred first. */
static const double proof_sizes[] = {9, 8.25, 7.5};

struct plan {
    const struct page_setup *setup;
    const struct page_facts *facts;
    const struct heading *heading;
    struct point map;
    int type; /* the largest that all on the map can have */
};

static bool has_long_answer(const struct page_setup *setup, const struct page_facts *facts)
{
    return !setup->bare && (facts->view == VIEW_PROOF || facts->view == VIEW_QUIZ);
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

void sheet_free(struct sheet *sheet)
{
    pen_free(&sheet->heading);
    pen_free(&sheet->legend);
    pen_free(&sheet->answer);
}

static void set_answer(struct sheet *sheet, const struct plan *plan, double size)
{
    pen_free(&sheet->answer);
    sheet->answer = (struct pen){.width = sheet->column};
    write_answer(&sheet->answer, plan->facts, size);
}

/* Beside the map they fill the column, and below it they give way to a large one. */
static void rule_lines(struct sheet *sheet, const struct plan *plan, double room)
{
    if (plan->facts->view != VIEW_QUIZ || plan->setup->bare)
        return;
    const double fitting = greater((room - sheet->answer.y) / RULED_HEIGHT, FEWEST_LINES);
    for (int left = (int)(sheet->is_beside ? fitting : lesser(fitting, USUAL_LINES)); left > 0;
         left--)
        rule_line(&sheet->answer, RULED_HEIGHT);
}

static struct sheet captioned_sheet(const struct plan *plan, double width, bool is_beside)
{
    struct sheet sheet = {.size.x = width, .is_beside = is_beside};
    sheet.margin = plan->setup->bare ? BARE_MARGIN : MARGIN;
    sheet.heading.width = width - 2 * sheet.margin;
    sheet.legend.width = sheet.column = is_beside ? SIDE_COLUMN : sheet.heading.width;
    if (plan->setup->bare)
        return sheet;
    write_heading(&sheet.heading, plan->facts, plan->heading);
    write_legend(&sheet.legend, plan->facts);
    set_answer(&sheet, plan, proof_sizes[0]);
    sheet.heading.y += SHEET_GAP;
    sheet.legend.y += has_long_answer(plan->setup, plan->facts) ? 1.6 * SHEET_GAP : SHEET_GAP;
    return sheet;
}

struct bounds map_frame(const struct sheet *sheet)
{
    const struct point column = sheet->is_beside
                                    ? (struct point){sheet->column + 2 * SHEET_GAP, 0}
                                    : (struct point){0, sheet->legend.y + sheet->answer_room};
    return (struct bounds){
        {sheet->margin, sheet->margin + sheet->heading.y},
        minus(sheet->size, plus(column, (struct point){sheet->margin, sheet->margin}))};
}

/* What is left when the map is at `scale`, or is as wide as it can be if that makes it smaller. */
static double room_for_answer(const struct sheet *sheet, const struct plan *plan, double scale)
{
    const double body = sheet->size.y - 2 * sheet->margin - sheet->heading.y - sheet->legend.y;
    if (sheet->is_beside)
        return body;
    return body - plan->map.y / greater(scale, plan->map.x / sheet->column);
}

/* First the map gives way, until its type is as small as may be, and then a proof's type. An answer
 * that is still too long runs on, and then the map may as well be large. */
static void share_out(struct sheet *sheet, const struct plan *plan)
{
    const double room = room_for_answer(sheet, plan, plan->type * sheet->enlargement / SAFE_POINTS);
    const bool is_proof = plan->facts->view == VIEW_PROOF && !plan->setup->bare;
    for (int i = 1; is_proof && sheet->answer.y > room && i <= COUNT_OF(proof_sizes); i++)
        set_answer(sheet, plan, proof_sizes[i % COUNT_OF(proof_sizes)]);
    rule_lines(sheet, plan, room);
    sheet->answer_room = sheet->answer.y;
    if (sheet->answer.y <= room)
        return;
    if (is_proof || sheet->is_beside)
        sheet->answer_room = greater(room_for_answer(sheet, plan, 0), 0);
    else
        sheet->answer_room = lesser(sheet->answer.y, sheet->size.y / 3);
}

static struct sheet standard_sheet(const struct plan *plan, struct point size, double enlargement)
{
    const struct page_setup *setup = plan->setup;
    size = times(setup->landscape ? (struct point){size.y, size.x} : size, 1 / enlargement);
    struct sheet sheet =
        captioned_sheet(plan, size.x, setup->landscape && shares_page(setup, plan->facts));
    sheet.size = size;
    sheet.enlargement = enlargement;
    share_out(&sheet, plan);
    const struct point frame = size_of(map_frame(&sheet));
    sheet.scale = greater(greater(plan->map.x / frame.x, plan->map.y / greater(frame.y, 1)),
                          (double)RADIUS / LARGEST_RADIUS);
    if (!setup->has_pages && sheet.answer_room < sheet.answer.y) {
        sheet.size.y += sheet.answer.y - sheet.answer_room;
        sheet.answer_room = sheet.answer.y;
        sheet.outcome = SHEET_IS_LONGER;
    }
    return sheet;
}

/* Just large enough for the map with its names easy to read. */
static struct sheet fitted_sheet(const struct plan *plan)
{
    const bool bare = plan->setup->bare;
    const double points_per_unit =
        greater(FITTED_NAME / (double)NAME_SIZE, (LEAST_POINTS + 0.1) / plan->type);
    const double wanted = plan->map.x * points_per_unit + 2 * (bare ? BARE_MARGIN : MARGIN);
    const double widest = plan->setup->landscape ? A4_HEIGHT : A4_WIDTH;
    struct sheet sheet =
        captioned_sheet(plan, clamp(wanted, bare ? 0 : LEAST_FITTED_WIDTH, widest), false);
    rule_lines(&sheet, plan, INFINITY);
    sheet.scale = greater(plan->map.x / sheet.column, 1 / points_per_unit);
    sheet.answer_room = lesser(sheet.answer.y, plan->setup->has_pages ? A4_HEIGHT : INFINITY);
    sheet.size.y = 2 * sheet.margin + sheet.heading.y + plan->map.y / sheet.scale + sheet.legend.y +
                   sheet.answer_room;
    sheet.enlargement =
        lesser(sheet.scale * points_per_unit, LONGEST_SIDE / greater(sheet.size.x, sheet.size.y));
    return sheet;
}

static struct sheet sheet_on(const struct plan *plan, enum paper paper)
{
    struct sheet sheet = paper == PAPER_FIT      ? fitted_sheet(plan)
                         : paper == PAPER_LETTER ? standard_sheet(plan, (struct point){612, 792}, 1)
                         : paper == PAPER_A3
                             ? standard_sheet(plan, (struct point){842, 1191}, sqrt(2))
                             : standard_sheet(plan, (struct point){A4_WIDTH, A4_HEIGHT}, 1);
    sheet.least_type = plan->type * sheet.enlargement / sheet.scale;
    return sheet;
}

struct sheet plan_sheet(const struct page_setup *setup, const struct map *map,
                        const struct heading *heading)
{
    const struct plan plan = {setup, map->facts, heading, size_of(map->bounds),
                              largest_common_type(map->facts)};
    const bool is_usual = setup->paper == PAPER_USUAL;
    struct sheet sheet = sheet_on(&plan, is_usual && setup->bare ? PAPER_FIT : setup->paper);
    if (!is_usual || setup->bare || sheet.least_type >= LEAST_POINTS)
        return sheet;
    sheet_free(&sheet);
    sheet = sheet_on(&plan, PAPER_FIT);
    sheet.outcome = SHEET_IS_LARGER;
    return sheet;
}
