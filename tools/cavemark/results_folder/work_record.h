/* What is known of an entry's work, as its work.json holds it. */
#ifndef CAVEMARK_RESULTS_FOLDER_WORK_RECORD_H
#define CAVEMARK_RESULTS_FOLDER_WORK_RECORD_H

#include "cavemark/results_folder/entry.h"
#include "cavemark/results_folder/json_file.h"

/* The caller drops the reference. */
json_t *work_to_json(const struct entry *entry, const struct assignment *assignment);

/* Replaces all that the entry has of any work. */
void work_from_json(struct entry *entry, const json_t *record, const struct assignment *assignment);

/* Whether the work was a student's when it was recorded. */
bool is_record_owned(const json_t *record);

#endif
