#include "answers.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "cavedot/view/quiz.h"
#include "common/cli/progress.h"
#include "output.h"

/* `answer` is from quiz_answer(), or NULL if the cave has no quiz. */
static struct answer_row row_for(const struct source *source, const char *answer)
{
    const char *said = !answer ? "(no quiz)" : *answer ? answer : "(cannot be proved)";
    return (struct answer_row){{source->name, source->id, source->section, source->file, said},
                               .is_proved = said == answer};
}

/* The details tell which quiz these are the answers to. */
static struct heading heading_for(const struct cavedot_options *options)
{
    const char *title = options->title ? options->title : "";
    const char *after = !options->after ? "" : *options->after ? options->after : "nothing";
    char *details = cli_need(text_format("%s%s%s", title,
                                         !*after  ? ""
                                         : *title ? " · after "
                                                  : "After ",
                                         after));
    const struct heading heading = {cli_need(text_escaped(options->view->title)),
                                    .details = cli_need(text_escaped(details))};
    free(details);
    return heading;
}

static enum exit_status print_answers(const struct cavedot_options *options,
                                      const struct sources *sources, char *const answers[])
{
    const struct answer_list list = {heading_for(options),
                                     cli_need(array_new(sources->count, sizeof *list.rows)),
                                     sources->count};
    for (int i = 0; i < list.count; i++)
        list.rows[i] = row_for(&sources->all[i], answers[i]);
    struct printer printer = {.options = options};
    const enum exit_status status = print_list(&printer, &list);
    free(list.heading.title);
    free(list.heading.details);
    free(list.rows);
    return (enum exit_status)max_int((int)status, (int)finish_printing(&printer));
}

enum exit_status list_answers(const struct cavedot_options *options, const struct sources *sources)
{
    char **answers = cli_need(array_new(sources->count, sizeof *answers));
    int worst = EXIT_DONE;
    bool has_quiz = false;
    for (int i = 0; i < sources->count; i++) {
        struct drawing drawing;
        drawing_begin(&drawing, options, &sources->all[i]);
        if (drawing.status == EXIT_DONE)
            answers[i] = quiz_answer(&drawing.facts);
        has_quiz |= answers[i] != NULL;
        worst = max_int(worst, (int)drawing.status);
        drawing_free(&drawing);
        progress_advance();
    }
    if (has_quiz)
        worst = max_int(worst, (int)print_answers(options, sources, answers));
    for (int i = 0; i < sources->count; i++)
        free(answers[i]);
    free(answers);
    return (enum exit_status)worst;
}
