/* Judging one of the arrow tests, and showing the games that a failure rests on. */
#ifndef CAVEMARK_ARROW_CHECKS_JUDGE_H
#define CAVEMARK_ARROW_CHECKS_JUDGE_H

#include "cavemark/arrow/study/moments.h"

struct judge;

struct arrow_method {
    enum verdict (*judge)(struct judge *judge);
    enum danger danger; /* that it is about, if any */
};

struct judge {
    struct marking *marking;
    struct arrow_notes *notes;
    const struct run_config *config;
    struct game_study *study; /* NULL for a basic test */
    enum danger danger;
    struct test_result *result;
};

/* The assignment's play(). */
enum verdict judge_arrow_test(struct marking *marking, int test, const struct run_config *config);

/* Each returns its verdict. `other` is a second game in the same cave, or NULL. */
enum verdict fail_in_game(struct judge *judge, const char *expected, const char *seen,
                          const struct recording *game, const struct recording *other);
enum verdict fail_at(struct judge *judge, const char *expected, const char *seen,
                     const struct moment *moment, const struct moment *other);
enum verdict skip_test(struct judge *judge, const char *why);

/* The test must be one that this comes after. */
bool has_passed(const struct judge *judge, const char *name);

/* Quotes an ending for the teacher. */
void quote_moment(struct judge *judge, const struct moment *moment);

/* Cases of a rule, and those among them that break it. All zeros is none. */
struct breaches {
    int cases, count;
    const struct moment *moment, *other; /* that show the shortest */
};

void add_case(struct breaches *breaches, bool is_breach, const struct moment *moment,
              const struct moment *other);

/* Whether there are at least `fewest`, and they are at least that `share` of the cases. A reply is
 * now and then misread, so no one game fails a program. */
static inline bool are_many(const struct breaches *breaches, int fewest, double share)
{
    return breaches->count >= fewest && breaches->count >= share * breaches->cases;
}

/* As fail_at(), and says how often it was seen. */
enum verdict fail_for(struct judge *judge, const char *expected, const char *seen,
                      const struct breaches *breaches);

/* Returns the number that is typed for a tunnel. */
static inline int typed_number(const struct judge *judge, int tunnel)
{
    return judge->notes->first_tunnel + tunnel;
}

#endif
