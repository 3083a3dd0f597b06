#include "subject.h"

#include <stdlib.h>

#include "base/array.h"
#include "cli/cli.h"
#include "model/walk.h"

static const struct words words[] = {
    [CAVE_RULES_GRENADE] = {"chamber", "chambers", "passage", "hunter", "throw"},
    [CAVE_RULES_ARROW] = {"cave", "caves", "tunnel", "player", "fire"},
};

/* Faults of the map are read off the cave, since a report lists only so many. */
static void mark_faulty_passages(struct subject *subject, int chamber)
{
    const int *const leads = subject->cave.leads[chamber];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = leads[passage];
        const bool unanswered = cave_passage_back(&subject->cave, chamber, passage) == CAVE_NOWHERE;
        const bool doubled = count_leads_to(leads, CAVE_PASSAGES, far) > 1;
        if (unanswered || far == chamber || (doubled && subject->rules == CAVE_RULES_GRENADE)) {
            subject->facts[chamber].roles[passage] = ROLE_FAULT;
            subject->has_faults = true;
        }
        subject->has_one_way |= unanswered && far >= 0;
    }
}

static void mark_faulty_chamber(struct subject *subject, int chamber)
{
    subject->has_faults = subject->facts[chamber].faulty = true;
}

static void mark_faults_of_map(struct subject *subject)
{
    const struct cave *cave = &subject->cave;
    struct walk walk;
    cli_need_memory(walk_init(&walk, cave, WALK_REACH));
    int start = max_int(cave_entry(cave), 0);
    while (cave->contents[start] & MARK_MISSING && start < cave->size - 1)
        start++;
    walk_start(&walk, start);
    walk_finish(&walk, cave->contents, 0);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const bool missing = cave->contents[chamber] & MARK_MISSING;
        subject->facts[chamber].cut_off = !missing && !walk.reached[chamber];
        if (missing || !walk.reached[chamber])
            mark_faulty_chamber(subject, chamber);
        if (!missing)
            mark_faulty_passages(subject, chamber);
    }
    walk_free(&walk);
}

static void mark_findings(struct subject *subject)
{
    for (int i = 0; i < subject->report->listed; i++) {
        const struct cave_finding *finding = &subject->report->findings[i];
        if (finding->chamber != CAVE_NOWHERE && finding->passage == CAVE_NOWHERE)
            mark_faulty_chamber(subject, finding->chamber);
    }
}

static void solve(struct subject *subject)
{
    const struct cave *cave = &subject->cave;
    enum cave_status status = cave_find_route(cave, subject->rules, &subject->route);
    if (status == CAVE_OK)
        status = cave_find_grade(cave, subject->rules, &subject->grade);
    cli_need_memory(status != CAVE_NO_MEMORY);
    subject->solved = status == CAVE_OK;

    int here = cave_entry(cave);
    for (int i = 0; i < subject->route.length; i++) {
        const struct cave_command command = subject->route.commands[i];
        enum role *role = &subject->facts[here].roles[command.passage];
        if (*role != ROLE_SHOT) /* a route may go on through the chamber that it has cleared */
            *role = command.action == CAVE_MOVE ? ROLE_MOVE : ROLE_SHOT;
        if (command.action == CAVE_MOVE)
            here = cave->leads[here][command.passage];
    }
}

struct subject subject_of(const struct cave_report *report, enum cave_rules rules, enum view view)
{
    const struct cave *cave = report->cave;
    struct subject subject = {.cave = *cave, .view = view, .rules = rules, .words = &words[rules]};
    subject.facts = cli_need(array_new(cave->size, sizeof *subject.facts));
    subject.cave.contents = cli_need(array_new(cave->size, sizeof *cave->contents));
    const unsigned hidden = view == VIEW_HANDOUT ? CAVE_HAZARDS : 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        subject.cave.contents[chamber] = (uint8_t)(cave->contents[chamber] & ~hidden);

    mark_faults_of_map(&subject);
    if (view == VIEW_KEY) {
        subject.report = report;
        mark_findings(&subject);
        if (report->errors == 0)
            solve(&subject);
    }
    return subject;
}

void subject_free(struct subject *subject)
{
    cave_route_free(&subject->route);
    free(subject->cave.contents);
    free(subject->facts);
}
