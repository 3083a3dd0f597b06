/* The table is tried in each size of type and in each number of columns across the page, and the
 * first that takes the fewest pages wins. Fitted paper, or a format that has only one page, is then
 * made as long as the table. */
#include "cavedot/page/answer_list.h"

#include <limits.h>
#include <string.h>

#include "cavedot/render/style.h"

#define NARROWEST_COLUMN 240
#define FIELD_GAP 6

static const struct answer_row titles = {{"Name", "ID", "Section", "File", "Wumpus in"}, true};

/* The table in one size of type. A field that is left out has no width. */
struct list_table {
    const struct answer_list *list;
    double type_size;
    double widths[FIELD_COUNT]; /* each with its gap */
};

static struct text_style style_for(const struct list_table *table, const struct answer_row *row,
                                   enum row_field field)
{
    const bool is_answer = field == FIELD_ANSWER;
    const bool is_bold = row == &titles || (is_answer && row->is_proved);
    const bool is_soft = row == &titles || (is_answer && !row->is_proved);
    return (struct text_style){{is_bold ? FACE_BOLD : FACE_PLAIN, table->type_size},
                               is_soft ? SOFT_INK : INK};
}

static void widen_for(struct list_table *table, const struct answer_row *row, enum row_field field)
{
    const double width = cell_width_for(row->fields[field], style_for(table, row, field).font);
    table->widths[field] = greater(table->widths[field], width + FIELD_GAP);
}

/* Returns a table that is wide enough for no text to wrap. */
static struct list_table measure_table(const struct answer_list *list, double type_size)
{
    struct list_table table = {list, .type_size = type_size};
    for (enum row_field field = 0; field < FIELD_COUNT; field++) {
        for (int i = 0; i < list->count; i++)
            if (*list->rows[i].fields[field])
                widen_for(&table, &list->rows[i], field);
        if (table.widths[field] > 0)
            widen_for(&table, &titles, field);
    }
    return table;
}

static double width_of(const struct list_table *table, double widest_field)
{
    double width = -FIELD_GAP;
    for (enum row_field field = 0; field < FIELD_COUNT; field++)
        width += lesser(table->widths[field], widest_field);
    return width;
}

/* Narrows the widest fields until the table fits in `width`. */
static void narrow_table(struct list_table *table, double width)
{
    int widest = (int)width;
    while (width_of(table, widest) > width)
        widest--;
    for (enum row_field field = 0; field < FIELD_COUNT; field++)
        table->widths[field] = lesser(table->widths[field], widest);
}

static void write_row(struct text_column *column, const struct list_table *table,
                      const struct answer_row *row, const char *rule_ink)
{
    struct text_cell cells[FIELD_COUNT];
    int count = 0;
    double left = 0;
    for (enum row_field field = 0; field < FIELD_COUNT; field++) {
        if (table->widths[field] > 0)
            cells[count++] =
                (struct text_cell){row->fields[field], left, table->widths[field] - FIELD_GAP,
                                   style_for(table, row, field)};
        left += table->widths[field];
    }
    column_cells(column, cells, count, rule_ink);
}

/* A dark rule starts each section. */
static void write_table(struct page_layout *layout, struct list_table table)
{
    const struct answer_row *rows = table.list->rows;
    narrow_table(&table, layout->column);
    layout->legend.width = layout->answer.width = layout->column;
    write_row(&layout->legend, &table, &titles, INK);
    for (int i = 0; i < table.list->count; i++) {
        const bool starts_section =
            i == 0 || strcmp(rows[i].fields[FIELD_SECTION], rows[i - 1].fields[FIELD_SECTION]) != 0;
        write_row(&layout->answer, &table, &rows[i], starts_section ? INK : FAINT_INK);
    }
}

/* Returns the height of all of a page but its rows. */
static double height_round_rows(const struct page_layout *layout)
{
    return 2 * layout->margin + layout->heading.y + layout->legend.y;
}

static struct page_layout layout_in_columns(struct point paper, const struct list_table *table,
                                            int columns)
{
    struct page_layout layout = {paper,
                                 PAGE_MARGIN,
                                 .enlargement = 1,
                                 .scale = USUAL_SCALE,
                                 .least_type = table->type_size,
                                 .heading.width = paper.x - 2 * PAGE_MARGIN};
    layout.column = (layout.heading.width + PAGE_GAP) / columns - PAGE_GAP;
    write_title(&layout.heading, &table->list->heading);
    layout.heading.y = lesser(layout.heading.y, paper.y / 2) + PAGE_GAP / 2.0;
    write_table(&layout, *table);
    layout.answer_room = paper.y - height_round_rows(&layout);
    return layout;
}

static int count_pages(const struct page_layout *layout)
{
    int columns = 0;
    for (struct rows rest = all_rows(&layout->answer); has_rows(rest); columns++)
        take_rows(&rest, layout->answer_room);
    return (columns + columns_across(layout) - 1) / columns_across(layout);
}

static struct page_layout shortest_layout(struct point paper, const struct answer_list *list)
{
    const int most_columns = (int)((paper.x - 2 * PAGE_MARGIN) / NARROWEST_COLUMN);
    struct page_layout best = {0};
    int fewest = INT_MAX;
    for (int size = 0; size < TEXT_SIZES && fewest > 1; size++) {
        const struct list_table table = measure_table(list, text_sizes[size]);
        for (int columns = 1; columns <= most_columns && fewest > 1; columns++) {
            struct page_layout tried = layout_in_columns(paper, &table, columns);
            const int pages = count_pages(&tried);
            page_layout_free(pages < fewest ? &best : &tried);
            if (pages < fewest) {
                best = tried;
                fewest = pages;
            }
        }
    }
    return best;
}

/* Makes the page just long enough for every row, or else as long as `longest`. */
static void fit_length(struct page_layout *layout, double longest)
{
    const double most_room = longest - height_round_rows(layout);
    layout->answer_room = lesser(ceil(layout->answer.y / columns_across(layout)), most_room);
    while (layout->answer_room < most_room && count_pages(layout) > 1)
        layout->answer_room = lesser(layout->answer_room + PAGE_GAP, most_room);
    layout->size.y = layout->answer_room + height_round_rows(layout);
}

struct page_layout plan_list(const struct page_setup *setup, const struct answer_list *list)
{
    struct page_layout layout = shortest_layout(named_paper(setup), list);
    if (setup->paper == PAPER_FIT) {
        fit_length(&layout, setup->has_pages ? LONGEST_SIDE : INFINITY);
    } else if (!setup->has_pages && count_pages(&layout) > 1) {
        fit_length(&layout, INFINITY);
        layout.outcome = PAGE_IS_LONGER;
    }
    return layout;
}
