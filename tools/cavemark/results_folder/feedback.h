/* Each student's feedback, in their own folder and in a zip that their learning system takes whole.
 *
 * Feedback is made only from its entry's marks and failures, and so has nothing of another
 * student's, nothing that is quoted for the teacher, and no score that may yet change. */
#ifndef CAVEMARK_RESULTS_FOLDER_FEEDBACK_H
#define CAVEMARK_RESULTS_FOLDER_FEEDBACK_H

#include "cavemark/results_folder/results_folder.h"

#define FEEDBACK_ZIP "feedback.zip"

/* Writes those files. If anyone's feedback is not what an earlier run wrote, it also writes a zip
 * of only those, and remarks on it. */
enum exit_status write_feedback(struct results_folder *folder);

#endif
