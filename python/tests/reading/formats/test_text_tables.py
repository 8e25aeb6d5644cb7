from coursematch.reading.formats.text_tables import read_table


def test_rows_are_text_under_unique_headers(write):
    table = read_table(write("q.csv", "My queries\n\nQuery,Relevant,,Query\n a b ,1|2\n"), headers=["query"])
    assert table.headers == ["Query", "Relevant", "[column 3]", "Query [column 4]"]
    assert [(row.line, list(row.cells.values())) for row in table.rows] == [(4, ["a b ", "1|2", "", ""])]
    assert (table.header("missing", "RELEVANT"), table.header("missing")) == ("Relevant", None)


def test_json_values_become_text(write):
    table = read_table(write("q.jsonl", '{"query": 1, "relevant": ["a", 2]}\n{"query": null}'))
    assert [row.cells for row in table.rows] == [{"query": "1", "relevant": "a|2"}, {"query": "", "relevant": ""}]


def test_only_a_review_sheet_loses_its_guarding_apostrophe(write):
    body = "\n'=1,''+2,'Tis"
    review = read_table(write("r.csv", "Title,Suggested team,Decision" + body))
    assert list(review.rows[0].cells.values()) == ["=1", "'+2", "'Tis"]
    assert read_table(write("c.csv", "Title,Team,Id" + body)).rows[0].cells["Title"] == "'=1"


def test_the_sheet_with_the_wanted_headers_is_chosen(write, workbook):
    data = workbook({"Teams": [["Team"], ["Math"]], "Review": [["Id", "Decision"], [1, "Math"]]})
    assert read_table(write("r.xlsx", data), headers=["Decision"]).rows[0].cells == {"Id": "1", "Decision": "Math"}
