/* Who a student is, from one export to the next. */
#include "support/support.h"

#define CANVAS "Student,ID,SIS User ID,SIS Login ID,Section\n"
#define OAK "\"Oak, Ada\",11,S11,aoak,A\n"
#define ELM "\"Elm, Bo\",12,S12,belm,A\n"

/* Each returns the remarks. */
static const char *update(int status, const char *roster, const char *options)
{
    write_text("roster", roster);
    expect(0, "rm -rf before && mkdir -p set && cp -R set before");
    const struct outcome *outcome = expect(status,
                                           "cavegen -s 1 --roster roster -o set %s; s=$?; "
                                           "test $s = 0 || diff -r before set || exit 9; exit $s",
                                           options);
    return outcome->err;
}

static const char *begin(const char *roster, const char *options)
{
    expect(0, "rm -rf set");
    return update(0, roster, options);
}

/* Writes a set as af96f04 did: `rows` has "ID|FOLDER|NAME" for each student. With no `id` it has no
 * recipe either, as in efaf4f0. */
static void begin_as_released(const char *id, const char *rows)
{
    write_text("rows", rows);
    expect(0, "rm -rf set && mkdir set && echo student,path,grade,route,name >set/manifest.csv && "
              "while IFS='|' read -r id folder name; do mkdir set/$folder && "
              "cavegen -s 1/$folder -o set/$folder/caves.dat && "
              "printf '\"%%s\",%%s/caves.dat,,,%%s\\n' \"$id\" $folder \"$name\" "
              ">>set/manifest.csv || exit; done <rows");
    if (id)
        expect(0, "printf 'version: 1\\nseed: 1\\nid: %s\\n' >set/recipe.txt", id);
}

/* `expected` is like "acarter:aoak belm:belm ", in the order of the roster. */
static void assert_folders(const char *expected)
{
    assert_string_equal(
        expect(0, "sed -E '1d; s/,([^,]*).caves.dat.*/:\\1/' set/manifest.csv | tr '\\n' ' '")->out,
        expected);
}

TEST(a_student_is_known_again_by_any_id)
{
    begin(CANVAS OAK ELM, "");
    const char *said = update(0, CANVAS "\"Carter, Ada\",11,S11,acarter,B\n" ELM, "");
    assert_contains(said, "acarter (Carter, Ada) is known again by the ID S11");
    assert_contains(said, "wrote 0 caves");
    assert_folders("acarter:aoak belm:belm ");
    expect(0, "grep ',login=acarter number=S11 system=11 old-login=aoak$' set/manifest.csv");
    assert_lacks(update(0, "Name,SID,Email\nAda,S11,a@x\nBo,S12,b@x\n", ""), "is new");
    assert_lacks(update(0, "B@X\na@x\n", ""), "is new");
    assert_folders("belm:belm acarter:aoak ");
    expect(0, "grep -x 'id: SIS Login ID' set/recipe.txt && test ! -e set/dropped.csv");
}

TEST(a_newcomer_with_a_members_old_login_has_a_cave_of_their_own)
{
    begin(CANVAS OAK ELM, "");
    update(0, CANVAS "\"Oak, Ada\",11,S11,ada,A\n" ELM, "");
    assert_contains(
        update(0,
               CANVAS
               "\"Oak, Ada\",11,S11,ada,A\n\"Oak, Al\",13,S13,aoak,A\n\"Fir, Cy\",14,S14,,A\n",
               ""),
        "aoak (Oak, Al), S14 (Fir, Cy) are new");
    assert_folders("ada:aoak aoak:aoak-2 S14:s14 ");
    assert_contains(update(0, "aoak\nbelm\n", ""), "belm (Elm, Bo) has returned");
    assert_folders("aoak:aoak-2 belm:belm ");
}

TEST(an_id_that_was_replaced_still_counts)
{
    begin("Name,Email,SID\nCy Cole,cc@u,103\n", "");
    update(0, "Name,Email,SID\nCy Cole,cy@home,103\n", "");
    update(0, "Name,Email\nCy Cole,cc@u\n", "");
    expect(0, "grep '^cc@u,cc-u/.*,address=cc@u old-address=cy@home number=103$' set/manifest.csv");
}

TEST(a_stranger_does_not_inherit_a_cave)
{
    begin("ID,Name,Login,Email,Tutor email\n7,Al Ash,aa,none yet,p@x\n9,Bo Elm,bb,b.e@x,q@x\n", "");
    assert_contains(update(1, "ID,Name,Login\n7,Ed Fox,ef\n9,Bo Elm,bb\n", ""), "somebody else");
    update(0, "Name,Login,Email,Tutor email\nEd Fox,ef,none yet,p@x\nBo Elm,#REF!,b.e@x,q@x\n", "");
    assert_folders("ef:ef bb:bb ");
    begin("Name,Email\nBo Elm,b.e@x\n", "");
    update(0, "Name,Email\nBea Eke,b-e@x\n", "");
    assert_folders("b-e@x:b-e-x-2 ");
}

TEST(a_member_is_never_taken_for_a_header)
{
    begin("Al Ash,aa,90\nBo Elm,bb,80\n", "--id 2");
    update(0, "Al Ash,aa,unwell\nBo Elm,bb,80\n", "");
    assert_folders("aa:aa bb:bb ");
}

TEST(a_teacher_can_join_two_ids_by_hand)
{
    begin("Name,Login\nAl Ash,aa\nBo Elm,bb\n", "");
    update(0, "Name,Login\nAl Ash,al\nBo Elm,bb\n", "");
    expect(0, "cd set && sed s/^aa,/al,/ dropped.csv >x && mv x dropped.csv && sed /^al,/d "
              "manifest.csv >x && mv x manifest.csv");
    update(0, "Name,Login\nAl Ash,al\nBo Elm,bb\n", "");
    assert_folders("al:aa bb:bb ");
}

TEST(leading_zeros_may_be_lost_or_found)
{
    begin("Student ID,Name\n0041207,Ann\n98311,Bob\n", "");
    update(0, "Student ID,Name\n41207,Ann\n0098311,Bob\n", "");
    assert_folders("0041207:0041207 0098311:98311 ");
    assert_contains(update(0, "Student ID,Name\n41207.0,Ann\n98311.0,Bob\n", ""), "2 unchanged");
    update(0, "Student ID,Name\n0041207,Ann\n0098311,Bob\n", "");
    assert_contains(update(0, "Student ID,Name\n4.1E+4,Ann\n9.8E+4,Bob\n", ""),
                    "known again by their name");
    assert_folders("0041207:0041207 0098311:98311 ");
    begin("007\n7\n0041\n", "");
    update(0, "7\n41\n007\n", "");
    assert_folders("7:7 0041:0041 007:007 ");
}

TEST(ids_are_compared_only_within_their_kind)
{
    begin("Login,SID,ID\n501,502,503\nbo,602,603\n", "");
    assert_contains(update(0, "Login,SID,ID\n502,503,501\nbo,602,603\n", ""), "502 is new");
}

TEST(a_shared_value_or_a_running_number_identifies_nobody)
{
    begin("ID,Login,Email\n1,bo,staff@x\n2,cy,staff@x\n3,di,n/a\n", "");
    update(0, "ID,Login,Email\n1,al,staff@x\n2,bo,b@x\n3,ed,n/a\n", "");
    assert_folders("al:al bo:bo ed:ed ");
}

TEST(ids_that_contradict_each_other_are_refused_until_one_is_named)
{
    static const char swapped[] = CANVAS "\"Oak, Ada\",11,S11,belm,A\n\"Elm, Bo\",12,S12,aoak,A\n",
                      reissued[] = CANVAS "\"Oak, Al\",13,S13,aoak,A\n" ELM;
    begin(CANVAS OAK ELM, "");
    const char *said = update(1, swapped, "");
    assert_contains(said, "roster:2: 'Oak, Ada' shares");
    assert_contains(said, "roster:3: 'Elm, Bo' shares");
    assert_contains(said, "--id");
    assert_contains(update(1, reissued, ""), "somebody else");
    update(0, swapped, "--id 'SIS User ID'");
    update(0, swapped, "");
    assert_folders("S11:aoak S12:belm ");
    begin(CANVAS OAK ELM, "");
    update(0, reissued, "--id 2");
    assert_folders("13:13 12:belm ");
}

TEST(a_name_alone_never_joins_two_ids)
{
    begin("Name,Login\nWen Li,wli\nDi Yew,dyew\n", "");
    assert_contains(update(0, "Name,Login\nWen Li,wli2\nDi Yew,dyew\n", ""),
                    "wli (Wen Li) has left");
    assert_contains(update(1, "Name,Email\nDi Yew,d@x\n", ""),
                    "no ID shows whether they are one person");
    assert_contains(update(0, "Name,Lab\n\"Yew, Di\",7\n", ""), "known again by their name");
    update(0, "Name,Email\nDi Yew,d@x\n", "--id name");
    assert_folders("Di Yew:dyew ");
    assert_contains(update(1, "Name,Email\nDi Yew,other@x\n", ""), "somebody else");
}

TEST(a_line_keeps_its_cave_by_its_address)
{
    begin("Ada Oak <a@x>\nBo Elm <b@x>\n", "");
    update(0, "Ada Carter <a@x>\n", "");
    assert_folders("Ada Carter <a@x>:ada-oak-a-x ");
}

TEST(a_long_list_of_changes_is_summed_up)
{
    expect(0,
           "rm -rf set && seq 100 200 | cavegen --roster - -o set 2>&1 | grep -c new | grep -x 0");
    const char *said = expect(0, "seq 150 250 | cavegen --roster - -o set")->err;
    assert_contains(said, "223, 224 and 26 more are new");
    assert_contains(said, "123 and 26 more have left");
}

TEST(a_set_of_whole_lines_migrates_once)
{
    begin_as_released(
        NULL,
        "Name Login Lab|name-login-lab\nAnn Ash aash 9|ann-ash-aash-9\nBo Elm ann |bo-elm-ann\n"
        "Cy Fir cfir 7|cy-fir-cfir-7\nDi Yew dyew 2|di-yew-dyew-2\n");
    expect(0, "mkdir set/bo-elm-ann-1 && cavegen -s 1/bo-elm-ann-1 -o set/bo-elm-ann-1/caves.dat");
    assert_contains(
        update(
            0,
            "Name\tLogin\tLab\tQuiz\nBo Elm\tann\t8\t1\nAnn Carter\taash\t10\t2\nEd Cy\tcy\t\t\n",
            ""),
        "ann (Bo Elm) is known again by their old line");
    assert_folders("ann:bo-elm-ann aash:ann-ash-aash-9 cy:cy ");
    assert_lacks(update(0, "Name,Login\nBo Elm,ann\nAnn Carter,aash\n", ""), "known again");
    update(0, "Name,Login\nBo Elm,ann\nDi Yew,dyew\n", "");
    assert_folders("ann:bo-elm-ann dyew:di-yew-dyew-2 ");

    begin_as_released(NULL, "Yew;41;12|yew-41-12\nAsh;12;41|ash-12-41\n");
    assert_contains(update(1, "Ash;12;50\nYew;41;7\n", ""), "--id");
    update(0, "Ash;12;50\nYew;41;7\n", "--id 2");
    assert_folders("12:ash-12-41 41:yew-41-12 ");

    begin_as_released(NULL, "Li;Jo;jo.li@x|li-jo-jo-li-x\nAsh;Cy;c@x|ash-cy-c-x\n");
    update(0, "Li;Wen;li@x\nAsh;Cy;c@x\n", "");
    assert_folders("li@x:li-x c@x:ash-cy-c-x ");

    begin_as_released(NULL,
                      "Lee,Mary Ann,3|lee-mary-ann-3\nLee,Ann,4|lee-ann-4\nAsh,Cy,5|ash-cy-5\n");
    update(0, "Surname,Forename,Lab\nLee,Ann,9\nLee,Mary Ann,9\nAsh,Cy,9\n", "");
    assert_folders("Ann Lee:lee-ann-4 Mary Ann Lee:lee-mary-ann-3 Cy Ash:ash-cy-5 ");
}

TEST(a_set_whose_id_is_no_longer_allowed_migrates)
{
    begin_as_released("ID", "Teilnehmer/in501|teilnehmer-in501\n");
    assert_contains(update(1, "ID,Wer,Post\nTeilnehmer/in871,Di Yew,d@x\n", ""), "last roster");
    assert_contains(update(0, "ID,Wer,Post\nTeilnehmer/in501,Di Yew,d@x\n", ""), "by their old ID");
    update(0, "ID,Wer,Post\nTeilnehmer/in871,Di Yew,d@x\n", "");
    assert_folders("d@x:teilnehmer-in501 ");

    begin_as_released("Student ID", "2.02511E+11|2-02511e-11|Ann Ash\n");
    assert_contains(update(0, "Student ID,Name\n202511000123,Ann Ash\n", ""), "by their name");
    assert_folders("202511000123:2-02511e-11 ");

    begin_as_released("ID", "1|1\n2|2\n");
    assert_contains(update(1, "ID,Wer,Post\n1,Al,a@x\n2,Bo,b@x\n3,Cy,c@x\n", ""), "last roster");

    begin_as_released("ID", "1|1|Bo Elm\n2|2|Cy Fir\n");
    update(0, "ID,Name\n1,Al Ash\n2,Bo Elm\n3,Cy Fir\n", "");
    assert_folders("Al Ash:al-ash Bo Elm:1 Cy Fir:2 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_student_is_known_again_by_any_id),
        cmocka_unit_test(a_newcomer_with_a_members_old_login_has_a_cave_of_their_own),
        cmocka_unit_test(an_id_that_was_replaced_still_counts),
        cmocka_unit_test(a_stranger_does_not_inherit_a_cave),
        cmocka_unit_test(a_member_is_never_taken_for_a_header),
        cmocka_unit_test(a_teacher_can_join_two_ids_by_hand),
        cmocka_unit_test(leading_zeros_may_be_lost_or_found),
        cmocka_unit_test(ids_are_compared_only_within_their_kind),
        cmocka_unit_test(a_shared_value_or_a_running_number_identifies_nobody),
        cmocka_unit_test(ids_that_contradict_each_other_are_refused_until_one_is_named),
        cmocka_unit_test(a_name_alone_never_joins_two_ids),
        cmocka_unit_test(a_line_keeps_its_cave_by_its_address),
        cmocka_unit_test(a_long_list_of_changes_is_summed_up),
        cmocka_unit_test(a_set_of_whole_lines_migrates_once),
        cmocka_unit_test(a_set_whose_id_is_no_longer_allowed_migrates),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
