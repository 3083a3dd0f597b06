#include "cavemark/results_folder/publish.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cavemark/results_folder/feedback.h"
#include "cavemark/results_folder/marks_table.h"
#include "cavemark/results_folder/report_page.h"
#include "cavemark/results_folder/standing.h"

bool can_publish(struct results_folder *folder)
{
    struct marks_table marks = {0};
    settle_entries(folder);
    const bool is_sound = marks_table_read(&marks, folder);
    marks_table_free(&marks);
    return is_sound;
}

static void note_score(struct entry *entry)
{
    const struct number_text most = points_text(entry->tally.max_score);
    const char *old_most = entry->last_score ? strrchr(entry->last_score, ' ') : NULL;
    char *title = title_of(entry),
         *score = cli_need(text_format(
             "%s of %s", has_score(entry) ? points_text(entry->tally.score).text : "none",
             most.text));
    if (entry->override && old_most && has_score(entry) &&
        (entry->is_marked_now || strcmp(score, entry->last_score) != 0))
        cli_remark("%s has a new score, %s, and the override of %s still stands", title, score,
                   entry->override);
    if (entry->override && old_most && strcmp(old_most + 1, most.text) != 0)
        cli_remark(
            "warning: the override of %s for %s was out of%s, and is now out of %s; type it again",
            entry->override, title, old_most, most.text);
    if (has_score(entry))
        list_add_new(&entry->scores, points_text(entry->tally.score).text);
    free(entry->last_score);
    entry->last_score = score;
    free(title);
}

/* Each value is recorded before it is written out, so that a run which is killed leaves none that a
 * later one would take for a teacher's. Feedback is recorded afterwards, so that none is missed. */
static bool write_files(struct results_folder *folder, const struct marks_table *marks)
{
    FOR_EACH_ENTRY (entry, folder)
        if (entry->student || entry->has_work) {
            note_score(entry);
            note_upload(folder, entry);
        }
    return results_save(folder) == EXIT_DONE && marks_table_write(marks, folder) == EXIT_DONE &&
           write_upload_file(folder) == EXIT_DONE && write_report_page(folder) == EXIT_DONE &&
           write_feedback(folder) == EXIT_DONE && results_save(folder) == EXIT_DONE;
}

enum exit_status publish(struct results_folder *folder)
{
    struct marks_table marks = {0};
    settle_entries(folder);
    const bool is_written = marks_table_read(&marks, folder) && write_files(folder, &marks);
    if (is_written)
        say_standings(folder);
    else
        cli_remark("the work that was marked is kept, and cavemark --results %s writes the files",
                   folder->path);
    marks_table_free(&marks);
    return is_written ? EXIT_DONE : EXIT_TROUBLE;
}
