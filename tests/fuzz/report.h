/* What holds of every report, whatever was read. */
#ifndef FUZZ_REPORT_H
#define FUZZ_REPORT_H

#include <string.h>

#include <cave/file.h>

#include "base/text.h"
#include "rules/validity.h"
#include "target.h"

static inline bool is_safe_text(const char *text)
{
    return text && *text && text_valid_prefix(text, strlen(text)) == strlen(text) &&
           !text_find_control(text, strlen(text));
}

static inline void insist_on_sound_report(const struct cave_report *report)
{
    for (int i = 0; i < report->listed; i++) {
        const struct cave_finding *finding = &report->findings[i];
        insist(is_safe_text(finding->message) && is_safe_text(finding->hint));
        insist(!finding->repair || is_safe_text(finding->repair));
        insist(i == 0 || finding[-1].line <= finding->line);
    }
    for (int chamber = 0; report->cave && chamber < cave_size(report->cave); chamber++)
        insist(is_safe_text(cave_name(report->cave, chamber)));
    insist(!report->playable || passages_are_complete(report->cave));
}

#endif
