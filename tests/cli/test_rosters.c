/* cavegen on the tables that gradebooks export. */
#include "support/support.h"

#define BOM "\xef\xbb\xbf"

/* Returns the remarks. The caves must be those of a plain roster with the IDs. */
static const char *assert_ids(const char *table, const char *options, const char *ids)
{
    write_text("table", table);
    write_text("ids", ids);
    expect(0, "rm -rf want got && cavegen -s 1 --roster ids -o want");
    expect(0, "cavegen -s 1 --roster table -o got %s 2>said", options);
    expect(0, "diff -r -x '*.csv' -x '*.txt' want got");
    return expect(0, "cat said")->out;
}

/* Returns the remarks. */
static const char *assert_refused(const char *table, const char *options)
{
    write_text("table", table);
    return expect(1, "cavegen --roster table -o none %s; s=$?; test -e none || exit $s", options)
        ->err;
}

static const char *people_in(const char *set)
{
    return expect(
               0,
               "sed -E '1d; s/,[^,]*caves.dat,[a-z]*,\"[^\"]*\"//; s/,[0-9]*$//' %s/manifest.csv",
               set)
        ->out;
}

TEST(canvas_goes_by_login_and_no_mark_gets_through)
{
    const char *said =
        assert_ids("Student,ID,SIS User ID,SIS Login ID,Section,Lab (7),Current Score\r\n"
                   ",,,,,Manual Posting,\r\n    Points Possible,,,,,10.00,(read only)\r\n"
                   "\"Yew, Di\",4,S4,dyew,Tue,7.25,72.5\r\n\"Ash, Cy\",5,S5,cash,Wed,,\r\n"
                   "\"Student, Test\",9,,f00d,Tue and Wed,,\r\n",
                   "", "dyew\ncash\n");
    assert_contains(said, "2 students below the header on line 1; the ID is 'SIS Login ID'");
    assert_contains(said,
                    "skipped 3 rows: 1 with no name or ID, 1 of points, 1 for a test student");
    assert_string_equal(people_in("got"), "dyew,\"Yew, Di\",Tue\ncash,\"Ash, Cy\",Wed\n");
    expect(1, "grep -rE '7[.]25|72[.]5' got");
}

TEST(each_gradebook_gives_the_caves_of_its_ids)
{
    static const char *const cases[][3] = {
        {BOM "LastName;FirstName;ID;SIS Login ID\n    Points "
             "Possible;;;\nYew;Di;4;dyew\nStudent;Test;9;f0\n",
         "dyew", "dyew,Di Yew,\n"},
        {"\"First name\",Surname,\"ID number\",\"Email address\"\nDi,Yew,,d@x.org\n", "d@x.org",
         "d@x.org,Di Yew,\n"},
        {"Identifier,\"Full name\",\"Email address\",Group\n\"Participant 8\",\"Di "
         "Yew\",d@x.org,B\n",
         "d@x.org", "d@x.org,Di Yew,B\n"},
        {"Identifier,\"Full name\",Grade\n\"Participant 8\",\"Di Yew\",3\n", "Di Yew",
         "Di Yew,Di Yew,\n"},
        {BOM "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student "
             "ID\"\n\"Yew\"\t\"Di\"\t\"dyew\"\t\"\"\n"
             "\"Lu_PreviewUser\"\t\"Al\"\t\"alu_previewuser\"\t\"\"\n",
         "dyew", "dyew,Di Yew,\n"},
        {"OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#4,#dyew,Yew,Di,#",
         "dyew", "dyew,Di Yew,\n"},
        {"Name,Email,Groups,Groups - Max Points\nDi Yew,d@x.org,7.5,10\n", "d@x.org",
         "d@x.org,Di Yew,\n"},
        {"Name,SID,Email,Role\nDi Yew,4,d@x.org,Student\nAl Lu,,al@x.org,TA\n", "d@x.org",
         "d@x.org,Di Yew,\n"},
        {"\"identifier\",\"github_username\",\"github_id\",\"name\"\n\"dyew\",\"di9\",\"77\","
         "\"\"\n",
         "dyew", "dyew,,\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_ids(cases[i][0], "", cases[i][1]);
        assert_string_equal(people_in("got"), cases[i][2]);
    }
}

TEST(the_way_that_a_table_is_saved_changes_nothing)
{
    static const char *const tables[] = {
        "sep=;\nname;e-mail\nYew, Di;d@x\nAsh, Cy;c@x\n",
        "Class list, autumn\n\n,,\nLab 1, E MAIL ,NAME,\n3,d@x,Di,\n,,,\n4,\" c@x \",Cy,\n",
        "Email\tNotes\rd@x\t\"two\rlines\"\rc@x\t5\" tall\r",
        "Week 5\nEmail\nd@x\nc@x\n",
        "name|email\nDi|d@x\nname|email\nCy|c@x\nAverage|\n",
        "Student #,email\n4,d@x\n5,c@x",
        "```\nname,SID,email\n-,-,-\nDi,4,d@x\nCy,5,c@x\nTotal,9,\n```\n",
    };
    for (int i = 0; i < COUNT_OF(tables); i++)
        assert_ids(tables[i], "", "d@x\nc@x\n");
    assert_ids("Name\nYew, Di\n\"Ash, Cy\"\n", "", "Yew, Di\nAsh, Cy\n");
    expect(0, "(printf login; seq 900 | sed 's/^/,Lab /' | tr -d '\\n'; printf '\\ndyew,1\\n') | "
              "cavegen --roster - -o wide && test -f wide/dyew/caves.dat");
}

TEST(students_whose_names_are_titles_make_no_header)
{
    static const char *const lists[] = {
        "Sid\nAl\n",
        "Yew, Di, 1\nLee, Sid, 2\nAsh, Cy, 3\n",
        "Last, Di\nAsh, Cy\n",
        "al\nlogin\ncy\n",
        "Al\nSid\nBo 2\n",
        "Lee, Sid\nYew, Di\n",
        "Di Yew\nStudent, Test\n",
        "Yew, Di\nName, Bo\nAsh, Cy\n",
        "Di,d@x,Student\nCy,c@x,Student\n",
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        write_text("list", lists[i]);
        assert_lacks(expect(0, "rm -rf l && cavegen --roster list -o l")->err, "the ID is");
        assert_int_equal(count_occurrences(expect(0, "ls l/*/*")->out, "\n"),
                         count_occurrences(lists[i], "\n"));
    }
    assert_ids("SID,Lab\n41,A\n", "", "41");
    assert_ids("Name,Test\nDi,7.5\n", "", "Di");
    assert_ids("Course,Caving\nUsername,Total\ndyew,7\n", "", "dyew");
    assert_ids("Class list\nName\nDi Yew\n", "", "Di Yew");
}

TEST(the_id_is_the_first_that_all_have_and_none_share)
{
    const char *said =
        assert_ids("name,SID,email,login\nDi,4,same@x,dyew\nCy,5,Same@x,\n", "", "4\n5\n");
    assert_contains(said, "table:3: 'login' cannot be the ID, since this student's is empty");
    assert_contains(said, "table:3: 'email' cannot be the ID, since this student's is another's");
    assert_ids("first name,last name,login\nDi,Yew,\nCy,Ash,cash\n", "", "Di Yew\nCy Ash\n");
    assert_ids("first name,last name,login\nDi,Yew,dyew\n", "--id NAME", "Di Yew\n");
    assert_contains(expect(0, "cavegen --roster table --id name -o got")->err, "1 unchanged");
    assert_ids("Nachname;Benutzername\nYew;dyew\n", "--id benutzername", "dyew\n");
    assert_contains(assert_refused("name,login\nDi,\nDi,x\n", ""),
                    "line 2, 'Di', and line 3, 'Di'");
    assert_contains(assert_refused("name,login\nDi,\n", "--id login"), "table:2: Di has no ID");
    assert_contains(assert_refused("name,login\nDi,d\n", "--id Kennung"), "column 'Kennung'");
    assert_contains(assert_refused("Di\nCy\n", "--id login"), "column 'login'");
    assert_contains(expect(0, "printf 'a;b;c\\nd;e;f\\n' | cavegen --roster - -o abc")->err,
                    "with --id");
}

TEST(a_row_that_is_out_of_line_is_refused)
{
    assert_contains(assert_refused("name,login\nYew, Di,dyew\n", ""),
                    "table:2: this row has more cells");
    assert_contains(assert_refused("name,login\n\"Yew, Di,d\n\"Ash, Cy\",c\n", ""),
                    "table:2: a quote in this row");
    assert_contains(assert_refused("name,login\n\"Di\nYew\",d\n", ""),
                    "table:2: a name or an ID runs on");
    assert_contains(assert_refused("login,note\nd,\"late\nc,\"fine\"\n", ""),
                    "table:2: a quote in this row");
    assert_contains(assert_refused("Nom,Student ID\nYew,\nAsh,5\n", ""),
                    "table:2: this student has no ID");
    assert_contains(assert_refused("Identifier,Grade\nParticipant 8,3\n", ""), "changes with each");
    assert_contains(assert_refused("login,note\nd,\n\nc,\"late\ne,\n", ""),
                    "table:4: a quote in this row");
    assert_contains(assert_refused("name,role\nAl,Teacher\n", ""), "no students");
    assert_contains(expect(1, "(echo id; seq 100001) | cavegen --roster - -o none")->err,
                    "limit of 100000");
}

TEST(other_encodings_are_named_and_workbooks_are_refused)
{
    write_text("utf-8", "Name\tUsername\nZo\u00eb\tzo\u00e9\n");
    expect(0, "iconv -f UTF-8 -t UTF-16 utf-8 >wide.xls && iconv -f UTF-8 -t LATIN1 utf-8 >narrow");
    assert_contains(expect(1, "cavegen --roster wide.xls -o e")->err, "--encoding UTF-16");
    assert_contains(expect(1, "cavegen --roster narrow -o e")->err, "narrow:2: this is not UTF-8");
    assert_contains(expect(1, "cavegen --roster narrow --encoding ASCII -o e")->err,
                    "narrow:2: this is not ASCII");
    assert_contains(expect(2, "cavegen --roster narrow --encoding runes -o e")->err, "'runes'");
    expect(0, "cavegen --roster wide.xls --encoding utf-16 -o e && test -f e/zo\u00e9/caves.dat");
    static const char *const later[] = {"wide.xls", "utf-8", "narrow --encoding latin1", "utf-8"};
    for (int i = 0; i < COUNT_OF(later); i++)
        assert_contains(expect(0, "cavegen -o e --roster %s", later[i])->err, "; 1 unchanged");
    assert_contains(assert_refused("PK\3\4\24", ""), "save it as CSV");
    assert_contains(assert_refused("\xd0\xcf\x11\xe0\xa1", "--encoding latin1"), "save it as CSV");
}

TEST(paths_hold_nothing_invisible_and_cells_no_formula)
{
    assert_ids("login\nd\u200by\u00adew\n\xe2\x80\xae"
               "cash\xe2\x80\xac\ufeff\nal\u3000lu\ufff9\n",
               "", "dyew\ncash\nal lu\n");
    assert_contains(assert_refused("dyew\ndy\u200dew\n", ""), "would share the folder dyew");
    assert_contains(assert_refused("\u200b\u2060\n", ""), "no letter");
    const char *said = assert_ids("login,name,section\nCon,=A1,@B\nlpt1,\033c,-1\ncom10,,\n", "-q",
                                  "con\nlpt1\ncom10");
    assert_int_equal(count_occurrences(said, "Windows reserves"), 2);
    assert_string_equal(people_in("got"), "Con,'=A1,'@B\nlpt1,\\x1bc,'-1\ncom10,,\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas_goes_by_login_and_no_mark_gets_through),
        cmocka_unit_test(each_gradebook_gives_the_caves_of_its_ids),
        cmocka_unit_test(the_way_that_a_table_is_saved_changes_nothing),
        cmocka_unit_test(students_whose_names_are_titles_make_no_header),
        cmocka_unit_test(the_id_is_the_first_that_all_have_and_none_share),
        cmocka_unit_test(a_row_that_is_out_of_line_is_refused),
        cmocka_unit_test(other_encodings_are_named_and_workbooks_are_refused),
        cmocka_unit_test(paths_hold_nothing_invisible_and_cells_no_formula),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
