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
    return expect(0,
                  "sed -E '1d; s/,[^,]*caves.dat,[a-z]*,\"[^\"]*\"//; s/,[0-9]*(,[a-z]+=.*)?$//' "
                  "%s/manifest.csv",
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
    assert_contains(said, "skipped 1 row with no name or ID: line 2");
    assert_contains(said, "skipped 1 row of points or statistics: line 3 'Points Possible'");
    assert_contains(said, "skipped 1 row for a test student: line 6 'Student, Test'");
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
        "Yew, Di\nLee, Sid\nKing, Al, Jr.\n",
        "Last, Di\nAsh, Cy\n",
        "al\nlogin\ncy\n",
        "Al\nSid\nBo 2\n",
        "Lee, Sid\nYew, Di\n",
        "Di Yew\nStudent, Test\n",
        "Yew, Di\nName, Bo\nAsh, Cy\n",
        "Di Yew,d@x\nCy Ash,c@x\nAl Lu,tbd\n",
        "Lee, Sid,,\nYew, Di,,\n",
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
}

TEST(addresses_are_known_under_any_title_and_with_any_separator)
{
    static const char *const tables[] = {
        "Nom;Prénom;Courriel;Note\nYew;Di;d@x;12,5\nAsh;Cy;c@x;15\n",
        "Liste 2\n\nWer,Wie\nDi,d@x\nCy,c@x\n",
        "Courriel\nd@x\nc@x\n",
        "d@x,7.5\nc@x,\n",
        "F25,d@x,Yew,Di,A\nF25,c@x,Ash,Cy,B,late\n",
        "Di,d@x,Student,tutor@x\nCy,c@x,Student,tutor@x\n",
        "\"Yew:Di:d@x:7\",\n\"Ash:Cy:c@x:9\",\n",
        "Name,Kontakt\nDi,d@x\nCy,c@x\n",
        "\"First name\":Surname:\"Email address\":\"Quiz: 1\"\nDi:Yew:d@x:7.25\nCy:Ash:c@x:-\n",
        "ID,Wer,Post,Note\nTeilnehmer/in501,Di Yew,d@x,\nTeilnehmer/in502,Cy Ash,c@x,\n",
        "ID,名前,メール\n参加者7,Di,d@x\n参加者9,Cy,c@x\n",
    };
    for (int i = 0; i < COUNT_OF(tables); i++)
        assert_ids(tables[i], "", "d@x\nc@x\n");
    assert_string_equal(people_in("got"), "d@x,Di,\nc@x,Cy,\n");
}

TEST(a_table_with_no_certain_id_is_shown_and_refused)
{
    static const char french[] = "Nom;Prénom;Matricule;TP\nYew;Di;4107;A\nAsh;Cy;4212;B\n";
    const char *said = assert_refused(french, "");
    assert_contains(said, "table:1: the columns are 1 'Nom', 2 'Prénom', 3 'Matricule', 4 'TP'");
    assert_contains(said, "--id 2");
    assert_ids(french, "--id 3 --section-column tp", "4107\n4212\n");
    expect(0, "cavegen --roster table -o got && grep -x 'id: Matricule' got/recipe.txt");
    assert_string_equal(people_in("got"), "4107,Di Yew,A\n4212,Cy Ash,B\n");
    assert_ids("Yew\tDi\tdyew\tA\nAsh\tCy\tcash\tB\n",
               "--id 3 --name-column 2+1 --section-column 4", "dyew\ncash\n");
    assert_string_equal(people_in("got"), "dyew,Di Yew,A\ncash,Cy Ash,B\n");
    assert_ids("Nachname;Vorname;Kennung\nYew;Di;dyew\n", "--id 3", "dyew");
    assert_ids("Wer;Kennung;Punkte\nDi;dyew;7\n", "--id 2", "dyew");
    assert_ids("Di,dyew,EX\nCy,ca2,7\n", "--id 2", "dyew\nca2\n");
    assert_ids("Name,Parent email\nDi,mum@x\n", "", "Di");
    assert_contains(assert_refused("Di Yew,90\nCy Ash,7.5\n", ""), "--id");
    assert_ids("dyew,7\ncash,9\n", "--id 1", "dyew\ncash\n");
    assert_contains(assert_refused("Yew, Di, 1\nLee, Sid, 2\n", ""), "1 'Yew', 2 'Di', 3 '1'");
    assert_contains(assert_refused("Di,d@x,mum@x\nCy,c@x,dad@x\n", ""), "--id");
    assert_contains(assert_refused(french, "--id 5"), "no column '5'");
    assert_contains(assert_refused(french, "--id 3 --name-column Wer"), "no column 'Wer'");
}

TEST(rounded_running_and_passing_numbers_are_never_the_id)
{
    assert_contains(
        assert_ids("Student ID,Name\n2.02511E+11,Di\n\"2,02412E+11\",Cy\n", "", "Di\nCy\n"),
        "rounded");
    assert_contains(assert_ids("ID,Name\n2,Di\n1,Cy\n", "", "Di\nCy\n"), "only numbers the rows");
    assert_ids("ID,Name\n2,Di\n1,Cy\n", "--id ID", "2\n1\n");
    assert_ids("ID,Name\nStudent1,Di\nStudent2,Cy\n", "", "Student1\nStudent2\n");
    assert_contains(assert_refused("Student ID,Lab\n2.02511E+11,7\n", ""), "rounded");
    assert_contains(assert_refused("Student ID,Name\n2.02511E+11,Di\n", "--id 1"), "rounded");
    assert_contains(assert_refused("2.02511E+11\n2.02412E+11\n", ""), "rounded");
    assert_contains(assert_refused("ID,Wer,Post\nTeilnehmer/in5,Di,d@x\n", "--id ID"),
                    "changes with each");
}

TEST(rows_that_are_no_students_are_skipped_and_named)
{
    assert_contains(
        assert_ids("Name,Login\nDi,dyew\nMax,max\nClass average,\nStandard deviation,\nOver 70,\n",
                   "", "dyew\nmax\n"),
        "line 4 'Class average', line 5 'Standard deviation', line 6 'Over 70'");
    assert_contains(
        assert_ids("Last Name,First Name,Email Address,Quiz\n,,Punkte,20\nYew,Di,d@x,18\n", "",
                   "d@x"),
        "line 2 'Punkte'");
    assert_contains(
        assert_ids("Student,ID,SIS User ID,SIS Login ID\n\"Yew, Di\",4,S4,dyew\n"
                   "\"prueba, Estudiante de\",9,,0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c\n",
                   "", "dyew"),
        "for a test student: line 3 'prueba, Estudiante de'");
    assert_contains(assert_ids("Name,Email,Role\nDi,d@x,Student\nAl Lu,al@x,TA\n", "", "d@x"),
                    "for staff: line 3 'Al Lu'");
    assert_ids("Name,Login\nDi,dyew\nMax,\nSokha Mean,\n", "", "Di\nMax\nSokha Mean\n");
    assert_ids("Name,Login\nDue date,\nDi,dyew\nSection B,\nCy,tba\nMax,\nMin,\nAverage,\n", "",
               "dyew\ntba\n");
    assert_ids("Name,Lab\nDi,7\nAverage,7\nStd Dev,0\nOut of,9\n", "", "Di");
    assert_ids("Name,Email,Role\nDi,d@x,Teilnehmer/in\nCy,c@x,Étudiant\n", "", "d@x\nc@x\n");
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
    assert_contains(assert_refused("Nom,Student ID\nYew,\nAsh,5\n", ""), "table:2: Yew has no ID");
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
        cmocka_unit_test(addresses_are_known_under_any_title_and_with_any_separator),
        cmocka_unit_test(a_table_with_no_certain_id_is_shown_and_refused),
        cmocka_unit_test(rounded_running_and_passing_numbers_are_never_the_id),
        cmocka_unit_test(rows_that_are_no_students_are_skipped_and_named),
        cmocka_unit_test(a_row_that_is_out_of_line_is_refused),
        cmocka_unit_test(other_encodings_are_named_and_workbooks_are_refused),
        cmocka_unit_test(paths_hold_nothing_invisible_and_cells_no_formula),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
