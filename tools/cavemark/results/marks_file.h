/* The CSV of -o, which each run updates. A run changes the cells of the tests that it marked, and
 * works out those rows' scores from all the verdicts that they then have. Any other row is scored
 * again only if its `weights_used` are not this run's, so a score that was typed over stays. So do
 * a teacher's own rows and columns. */
#ifndef CAVEMARK_RESULTS_MARKS_FILE_H
#define CAVEMARK_RESULTS_MARKS_FILE_H

#include "cavemark/results/report.h"
#include "class/csv_reader.h"

extern const struct file_kind marks_kind;
header_fn is_header_of_marks;

/* Whether an update could keep every row that the file has, and those are the same assignment's. If
 * not, it remarks. With `keeps_weights`, the scheme is given the weights that the file was scored
 * with. */
bool marks_file_is_sound(const char *path, struct scheme *scheme, bool keeps_weights);

/* Writes the class's marks into the file. It reads the file afresh, and under a lock, so that what
 * was saved during the run is kept too. */
enum exit_status marks_file_update(const char *path, const struct class *class);

#endif
