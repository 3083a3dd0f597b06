/* report.html: the whole class on one page, for the teacher. It has no script, and loads nothing.
 */
#ifndef CAVEMARK_RESULTS_FOLDER_REPORT_PAGE_H
#define CAVEMARK_RESULTS_FOLDER_REPORT_PAGE_H

#include "cavemark/results_folder/results_folder.h"

enum exit_status write_report_page(const struct results_folder *folder);

#endif
