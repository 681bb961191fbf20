import csv
import gc
import io
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier import sheets
from classifier.sheets import BadSheet, csv_text, number, read_sheet

OFFICE = "http://schemas.openxmlformats.org"


@pytest.fixture
def read(tmp_path):
    def read(data, required=("pain", "when"), optional=()):
        path = tmp_path / "sheet.csv"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_sheet(path, required, optional)

    return read


def workbook(*worksheets, extent="A1:C9"):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        listed = linked = ""
        for n, rows in enumerate(worksheets, 1):
            body = "".join(f'<row r="{at}">{"".join(map(cell, row))}</row>' for at, row in enumerate(rows, 1))
            xml = f'<worksheet><dimension ref="{extent}"/><sheetData>{body}</sheetData></worksheet>'
            archive.writestr(f"xl/worksheets/sheet{n}.xml", xml)
            listed += f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>'
            kind = f"{OFFICE}/officeDocument/2006/relationships/worksheet"
            linked += f'<Relationship Id="r{n}" Type="{kind}" Target="worksheets/sheet{n}.xml"/>'
        relations = f"{OFFICE}/officeDocument/2006/relationships"
        archive.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="{relations}"><sheets>{listed}</sheets></workbook>'
        )
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{linked}</Relationships>")
        root = f'<Relationship Id="r" Type="{relations}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
    return data.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        "pain,when\n3,start\n4.5,after\n",
        "\ufeffPain ; WHEN\r\n3;start\r\n4,5;after\r\n",
        "pain\twhen\r3\tstart\r4.5\tafter",
        '"pain","when"\n"3","start"\n"4,5", "after"\n',
        "sep=;\nPain clinic, spring\n\n;;;\n;pain;when;\n;3;start;\n;;;\n;4,5;after;\n\n",
        "pain,when\n3,start\npain,when\n4.5,after,,\n",
        workbook([["Read me"]], [["Spring"], [], ["Pain", "When"], [3.0, "start"], [], [4.5, "after"]]),
    ],
    ids=["clean", "european", "tabs", "quoted", "title and padding", "two files joined", "workbook"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(read, saved):
    sheet = read(saved)
    assert sheet.column("pain", lambda text: number(text, 0, 10)) == [3, 4.5]
    assert sheet.column("when", str) == ["start", "after"]
    assert len(sheet.header) == 2


def test_a_single_column_keeps_its_decimal_commas(read):
    assert read("pain\n4,5\n", ["pain"]).rows == [["4,5"]]


def test_an_absent_optional_column_reads_as_empty(read):
    sheet = read("pain,when\n3,start\n", optional=["note"])
    assert (sheet.has("note"), sheet.column("note", str)) == (False, [""])


@pytest.mark.parametrize(
    "saved",
    [
        'Title\npain,when\n3,"two\nlines"\n\nsore,after\n',
        workbook([["Title"], ["pain", "when"], [3, "start"], [], [], ["sore", "after"]]),
    ],
    ids=["text", "workbook"],
)
def test_an_error_names_the_line_that_an_editor_shows(read, saved):
    with pytest.raises(BadSheet, match="line 6: pain is 'sore', not a number from 0 to 10"):
        read(saved).column("pain", lambda text: number(text, 0, 10))


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "no header row names the columns pain, when"),
        ("pain,note\n3,x\n", "no column named when"),
        ("pain,when,Pain\n3,start,4\n", "two columns named pain"),
        ("pain,when\n4,5,after\n", "line 2: 3 cells under 2 titles"),
        ('pain,when\n3,"start\n4,after\n', "line 2: a quote opens"),
        ("pain,when\n3,après\n".encode("cp1252"), "not UTF-8"),
        (workbook([["pain", "when"]])[:200], "cannot be read as a workbook"),
        (workbook([["pain", "when"]], extent="A1:XFD1048576"), "reaches to cell XFD1048576"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_an_unreadable_sheet_is_refused_with_its_cause(read, saved, cause):
    with pytest.raises(BadSheet, match=cause):
        read(saved)
    assert gc.isenabled()


def test_a_file_over_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_BYTES", 10)
    with pytest.raises(BadSheet, match="split it"):
        read("pain,when\n3,start\n")


@pytest.mark.parametrize(
    ("text", "low", "high", "value"),
    [
        ("4,5", 0, 10, 4.5),
        ("1,500", 600, 9000, 1500),
        ("1.500", 600, 9000, 1500),
        ("48.280", 0, 400, 48.28),
        ("1.234,5", 0, 9000, 1234.5),
        ("1,234.5", 0, 9000, 1234.5),
        ("1\u00a0234", 0, 9000, 1234),
        ("0,500", 0, 9000, 0.5),
    ],
)
def test_a_number_is_read_with_either_mark(text, low, high, value):
    assert number(text, low, high) == value


def test_a_number_with_two_readings_is_not_guessed():
    with pytest.raises(ValueError, match=r"could be 1\.5 or 1500"):
        number("1,500", 0, 9000)


@pytest.mark.parametrize("text", ["", ".", "nan", "inf", "11", "-1", "1_0", "3 4", "3-4"])
def test_what_is_no_number_in_range_is_refused(text):
    with pytest.raises(ValueError, match="not a number from 0 to 10"):
        number(text, 0, 10)


def test_an_added_column_never_replaces_the_users_own(read):
    rows = read("pain,when,Category\n3,start,mine\n").with_columns({"category": ["2"]})
    assert rows == [["pain", "when", "Category_given", "category"], ["3", "start", "mine", "2"]]


def test_formulas_are_disarmed_and_plain_values_are_left_alone():
    row = ["=1+1", " @x", "-2+3", "a;=1", "-2.5", -3, None, "x-ray", "a, b"]
    assert csv_text([row]) == "'=1+1,' @x,'-2+3,a;'=1,-2.5,-3,,x-ray,\"a, b\"\n"


@settings(derandomize=True, max_examples=150)
@given(st.lists(st.text('=@a1,;"\t\r\n ', max_size=6), min_size=2, max_size=3))
def test_no_text_becomes_a_formula_or_breaks_its_row(row):
    text = csv_text([row])
    assert [len(read) for read in csv.reader(io.StringIO(text, newline=""))] == [len(row)]
    for separator in ",;\t":
        cells = [cell for read in csv.reader(io.StringIO(text), delimiter=separator) for cell in read]
        assert not any(cell.startswith(("=", "@")) for cell in cells)
