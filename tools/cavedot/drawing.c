#include "drawing.h"

#include "cavedot/view/quiz.h"
#include "common/cli/print_findings.h"
#include "common/files/input.h"

enum {
    MAX_DRAWN_CHAMBERS = 10000,
    STACK_SIZE = 1 << 21 /* for each thread, since musl's usual stack is only 128 KB */
};

static bool can_be_drawn(const struct cave_report *report, const char *path)
{
    if (report->cave && cave_size(report->cave) > MAX_DRAWN_CHAMBERS) {
        cli_remark("%s: %d chambers are too many to draw: the limit is 10,000", path,
                   cave_size(report->cave));
        return false;
    }
    if (report->listed > 0) /* it would blink the progress line even with none */
        print_findings(stderr, path, report);
    if (report->cave && cave_size(report->cave) > 0)
        return true;
    cli_remark("%s: not drawn, since it could not be read as a cave", path);
    return false;
}

static bool gather_quiz(struct drawing *drawing, const struct cavedot_options *options)
{
    const struct source *source = drawing->source;
    const bool is_set = set_quiz(&drawing->facts, options->view, drawing->report->cave,
                                 source->rules, options->after, source->path);
    if (is_set && drawing->facts.is_stalled)
        cli_remark("%s: what the quiz shows does not prove where a wumpus is", source->path);
    return is_set;
}

static enum exit_status prepare(struct drawing *drawing, const struct cavedot_options *options)
{
    const struct source *source = drawing->source;
    struct cave_read_options reading = options->reading;
    reading.rules = source->rules;
    drawing->report = input_read_cave(source->path, &reading);
    if (!drawing->report)
        return EXIT_TROUBLE;
    if (!can_be_drawn(drawing->report, source->path))
        return EXIT_FAULT;
    if (!options->view->shows_only_seen)
        drawing->facts = page_facts_of(drawing->report, &reading, options->view);
    else if (!gather_quiz(drawing, options))
        return EXIT_FAULT;
    if (options->view->shows_proof && !is_solved(&drawing->facts))
        cli_remark("%s: drawn with no proof, since only a valid cave has one", source->path);
    if (options->view->is_list)
        return EXIT_DONE;
    const double aspect = aspect_for(&options->setup, &drawing->facts);
    if (map_init(&drawing->map, &drawing->facts, options->engine, aspect))
        return EXIT_DONE;
    cli_remark("%s: not drawn", source->path);
    return EXIT_TROUBLE;
}

static void *arrange(void *map)
{
    map_arrange(map);
    return NULL;
}

void drawing_begin(struct drawing *drawing, const struct cavedot_options *options,
                   const struct source *source)
{
    *drawing = (struct drawing){.source = source};
    drawing->status = prepare(drawing, options);
    if (drawing->status != EXIT_DONE || options->view->is_list)
        return;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    drawing->has_thread =
        pthread_create(&drawing->thread, &attributes, arrange, &drawing->map) == 0;
    pthread_attr_destroy(&attributes);
}

void drawing_await(struct drawing *drawing)
{
    if (drawing->has_thread)
        pthread_join(drawing->thread, NULL);
    else if (drawing->status == EXIT_DONE)
        map_arrange(&drawing->map);
}

void drawing_free(struct drawing *drawing)
{
    map_free(&drawing->map);
    page_facts_free(&drawing->facts);
    cave_report_free(drawing->report);
}
