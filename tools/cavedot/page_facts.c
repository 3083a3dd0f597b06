#include "page_facts.h"

#include <stdlib.h>

#include "base/array.h"
#include "common/cli.h"
#include "model/walk.h"

/* Faults of the map are read off the cave, since a report lists only so many. */
static void mark_faulty_passages(struct page_facts *facts, int chamber)
{
    const int *const leads = facts->cave.leads[chamber];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = leads[passage];
        const bool unanswered = cave_passage_back(&facts->cave, chamber, passage) == CAVE_NOWHERE;
        const bool doubled = count_leads_to(leads, CAVE_PASSAGES, far) > 1;
        if (unanswered || far == chamber || (doubled && !facts->rule_set->allows_doubles)) {
            facts->chambers[chamber].roles[passage] = ROLE_FAULT;
            facts->has_faults = true;
        }
        facts->has_one_way |= unanswered && far >= 0;
    }
}

static void mark_faulty_chamber(struct page_facts *facts, int chamber)
{
    facts->has_faults = facts->chambers[chamber].faulty = true;
}

static void mark_faults_of_map(struct page_facts *facts)
{
    const struct cave *cave = &facts->cave;
    struct walk walk;
    cli_need_memory(walk_init(&walk, cave, WALK_REACH));
    int start = max_int(cave_entry(cave), 0);
    while (cave->contents[start] & MARK_MISSING && start < cave->size - 1)
        start++;
    walk_start(&walk, start);
    walk_finish(&walk, cave->contents, 0);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const bool missing = cave->contents[chamber] & MARK_MISSING;
        facts->chambers[chamber].cut_off = !missing && !walk.reached[chamber];
        if (missing || !walk.reached[chamber])
            mark_faulty_chamber(facts, chamber);
        if (!missing)
            mark_faulty_passages(facts, chamber);
    }
    walk_free(&walk);
}

static void mark_findings(struct page_facts *facts)
{
    for (int i = 0; i < facts->report->listed; i++) {
        const struct cave_finding *finding = &facts->report->findings[i];
        if (finding->chamber != CAVE_NOWHERE && finding->passage == CAVE_NOWHERE)
            mark_faulty_chamber(facts, finding->chamber);
    }
}

static void solve(struct page_facts *facts)
{
    const struct cave *cave = &facts->cave;
    enum cave_status status = cave_find_route(cave, facts->rules, &facts->route);
    if (status == CAVE_OK)
        status = cave_find_grade(cave, facts->rules, &facts->grade);
    cli_need_memory(status != CAVE_NO_MEMORY);
    facts->solved = status == CAVE_OK;

    int here = cave_entry(cave);
    for (int i = 0; i < facts->route.length; i++) {
        const struct cave_command command = facts->route.commands[i];
        enum role *role = &facts->chambers[here].roles[command.passage];
        if (*role != ROLE_SHOT) /* a route may go on through the chamber that it has cleared */
            *role = command.action == CAVE_MOVE ? ROLE_MOVE : ROLE_SHOT;
        if (command.action == CAVE_MOVE)
            here = cave->leads[here][command.passage];
    }
}

struct page_facts page_facts_of(const struct cave_report *report, enum cave_rules rules,
                                enum view view)
{
    const struct cave *cave = report->cave;
    struct page_facts facts = {.cave = *cave,
                               .view = view,
                               .rules = rules,
                               .rule_set = rule_set_of(rules),
                               .words = cave_describe_rules(rules)};
    facts.chambers = cli_need(array_new(cave->size, sizeof *facts.chambers));
    facts.cave.contents = cli_need(array_new(cave->size, sizeof *cave->contents));
    const unsigned hidden = view == VIEW_HANDOUT ? CAVE_HAZARDS : 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        facts.cave.contents[chamber] = (uint8_t)(cave->contents[chamber] & ~hidden);

    mark_faults_of_map(&facts);
    if (view == VIEW_KEY) {
        facts.report = report;
        mark_findings(&facts);
        if (report->errors == 0)
            solve(&facts);
    }
    return facts;
}

void page_facts_free(struct page_facts *facts)
{
    cave_route_free(&facts->route);
    free(facts->cave.contents);
    free(facts->chambers);
}
