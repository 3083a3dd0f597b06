#include "cavedot/view/page_facts.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "model/ring.h"
#include "model/walk.h"
#include "rules/typed_command.h"
#include "solve/explain/key.h"

static bool is_a_fault(uint64_t allowed, enum cave_code code)
{
    return !(allowed & CAVE_CODE_BIT(code));
}

/* Faults of the map are read off the cave, since a report lists only so many. */
static void mark_faulty_passages(struct page_facts *facts, int chamber, uint64_t allowed)
{
    const int *const leads = facts->cave->leads[chamber];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = leads[passage];
        const bool one_way =
            far >= 0 && cave_passage_back(facts->cave, chamber, passage) == CAVE_NOWHERE;
        const bool doubled =
            count_leads_to(leads, CAVE_PASSAGES, far) > 1 && !facts->rule_set->allows_doubles;
        const bool faulty = far == chamber
                                ? is_a_fault(allowed, CAVE_CODE_SELF_LOOP)
                                : far < 0 || (one_way && is_a_fault(allowed, CAVE_CODE_ONE_WAY)) ||
                                      (doubled && is_a_fault(allowed, CAVE_CODE_DOUBLE_PASSAGE));
        if (faulty)
            facts->chambers[chamber].passages[passage].role = ROLE_FAULT;
        facts->has_faults |= faulty;
        facts->has_one_way |= one_way;
    }
}

static void mark_faulty_chamber(struct page_facts *facts, int chamber)
{
    facts->has_faults = facts->chambers[chamber].faulty = true;
}

static void mark_faults_of_map(struct page_facts *facts, uint64_t allowed)
{
    const struct cave *cave = facts->cave;
    struct walk walk;
    cli_need_memory(walk_init(&walk, cave, WALK_REACH));
    int start = max_int(cave_entry(cave), 0);
    while (cave->contents[start] & MARK_MISSING && start < cave->size - 1)
        start++;
    walk_start(&walk, start);
    walk_finish(&walk, cave->contents, 0);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const bool missing = cave->contents[chamber] & MARK_MISSING;
        if (missing || (!walk.reached[chamber] && is_a_fault(allowed, CAVE_CODE_DISCONNECTED))) {
            facts->chambers[chamber].tag = missing ? "NO ROW" : "CUT OFF";
            mark_faulty_chamber(facts, chamber);
        }
        if (!missing)
            mark_faulty_passages(facts, chamber, allowed);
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

/* A route may go on through the chamber that it has cleared, and is then still shown as a shot. */
static void mark_command(struct page_facts *facts, int chamber, struct cave_command command)
{
    for (int passages = command.passage; passages >= 0; passages = later_passages(passages)) {
        enum role *role = &facts->chambers[chamber].passages[first_passage(passages)].role;
        if (*role != ROLE_SHOT)
            *role = command.action == CAVE_MOVE ? ROLE_MOVE : ROLE_SHOT;
        chamber = facts->cave->leads[chamber][first_passage(passages)];
    }
}

static void mark_route(struct page_facts *facts)
{
    int here = cave_entry(facts->cave);
    for (int i = 0; i < facts->puzzle.route.length; i++) {
        const struct cave_command command = facts->puzzle.route.commands[i];
        mark_command(facts, here, command);
        here = chamber_after(command, facts->cave, here);
    }
}

/* A badge lists its first few steps, and then ends in dots. */
static void add_to_badge(struct passage_facts *passage, const char *text)
{
    enum { LONGEST = 18 };
    const size_t used = strlen(passage->badge);
    if (used > 0 && used + strlen(text) > LONGEST - strlen(", "))
        strcpy(passage->badge + strcspn(passage->badge, "."), "..."); /* NOLINT: it is short */
    else
        snprintf(passage->badge + used, sizeof passage->badge - used, "%s%s", used ? ", " : "",
                 text);
}

static void mark_step(void *context, const struct knowledge *known, const struct step *step)
{
    struct page_facts *facts = context;
    const int chamber = known->places[step->plan.from].label;
    char number[12];
    snprintf(number, sizeof number, "%d", ++facts->steps);
    mark_command(facts, chamber, step->command);
    add_to_badge(&facts->chambers[chamber].passages[first_passage(step->command.passage)], number);
}

static void mark_stall(void *context, const struct knowledge *known, enum ending ending)
{
    struct page_facts *facts = context;
    facts->is_stalled = ending == ENDING_STALLED;
    for (int i = 0; facts->is_stalled && i < known->count; i++) {
        const struct place *place = &known->places[i];
        for (int passage = 0; place->visited && !place->possible && passage < CAVE_PASSAGES;
             passage++)
            if (known->places[place->next[passage]].possible)
                add_to_badge(&facts->chambers[place->label].passages[passage], "?");
    }
}

static void mark_proof(struct page_facts *facts)
{
    const struct listener marker = {
        .hear_step = mark_step, .hear_ending = mark_stall, .context = facts};
    struct buffer key;
    cli_need_memory(write_reasoning(buffer_open(&key), &facts->puzzle, &marker) == CAVE_OK);
    facts->story = buffer_close(&key);
}

static void solve(struct page_facts *facts)
{
    struct puzzle *puzzle = &facts->puzzle;
    cli_need_memory(study_puzzle(puzzle, facts->report->cave, facts->rules, WITHOUT_STEPS) !=
                    CAVE_NO_MEMORY);
    if (is_solved(facts) && facts->view->shows_proof)
        mark_proof(facts);
    if (shows_route(facts))
        mark_route(facts);
}

/* Returns a copy of the cave without the `hidden` contents, and with no names unless
 * `has_names`. */
static struct cave *copy_of(const struct cave *cave, unsigned hidden, bool has_names)
{
    struct cave *copy = cli_need(model_new(cave->size, cave->first_number));
    memcpy(copy->leads, cave->leads, (size_t)cave->size * sizeof *cave->leads);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const bool is_named = has_names && !(cave->contents[chamber] & MARKS);
        const char *name = is_named ? cave_name(cave, chamber) : "";
        copy->contents[chamber] = (uint8_t)(cave->contents[chamber] & ~hidden);
        cli_need_memory(model_set_name(copy, chamber, name, strlen(name)));
    }
    return copy;
}

struct page_facts page_facts_new(struct cave *cave, enum cave_rules rules, const struct view *view)
{
    return (struct page_facts){.cave = cave,
                               .view = view,
                               .rules = rules,
                               .rule_set = rule_set_of(rules),
                               .words = cave_describe_rules(rules),
                               .chambers =
                                   cli_need(array_new(cave->size, sizeof(struct chamber_facts)))};
}

struct page_facts page_facts_of(const struct cave_report *report,
                                const struct cave_read_options *reading, const struct view *view)
{
    struct cave *cave = copy_of(report->cave, view->hides_answers ? CAVE_HAZARDS : 0,
                                tells_names(cave_describe_rules(reading->rules)));
    struct page_facts facts = page_facts_new(cave, reading->rules, view);
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (!(cave->contents[chamber] & CAVE_HAZARDS))
            facts.chambers[chamber].warnings = cave_warnings(cave, chamber);
    facts.wumpi = cave_count(cave, CAVE_WUMPUS);
    facts.ammunition = facts.rule_set->ammunition(facts.wumpi);
    facts.is_ring = facts.rule_set->usual_shape == CAVE_SHAPE_RING && is_a_ring(cave);
    mark_faults_of_map(&facts, reading->allowed);
    if (!view->hides_answers) {
        facts.report = report;
        mark_findings(&facts);
        solve(&facts);
    }
    return facts;
}

void page_facts_free(struct page_facts *facts)
{
    cave_route_free(&facts->puzzle.route);
    cave_free(facts->cave);
    free(facts->chambers);
    free(facts->story);
}
