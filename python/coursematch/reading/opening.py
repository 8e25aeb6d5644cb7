"""Opens a file of any supported format, which its content tells, as tables."""

import io
import re
from pathlib import Path

from coursematch.core.errors import InputError
from coursematch.reading.columns import REVIEW_SHEET, find_layout
from coursematch.reading.files import decode, read_bytes
from coursematch.reading.formats.delimited import read_delimited
from coursematch.reading.formats.json_text import STARTS_AS_JSON, read_json
from coursematch.reading.formats.replies import reply_table
from coursematch.reading.table import Expected, Table

JSON_LINES_SUFFIXES = {".jsonl", ".ndjson"}
YAML_SUFFIXES = {".yaml", ".yml"}
CARTRIDGE_SUFFIXES = {".imscc", ".zip"}
# The first bytes of a zip file, and of an .xls or password-protected workbook.
ZIP_START, OLD_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
STARTS_AS_XML = re.compile(r"\s*+<(?:[?!]|html|table|(?:\w+:)?manifest)", re.I)
# A review sheet's CSV form guards a cell that would start a formula with one apostrophe more.
GUARD = re.compile(r"^'(?='*[=+\-@])")


def unguard(table: Table) -> Table:
    if find_layout(table.headers, {}, "teams").export is not REVIEW_SHEET:
        return table
    rows = (
        row._replace(cells={key: GUARD.sub("", str(cell)) for key, cell in row.cells.items()}) for row in table.rows
    )
    return table._replace(rows=rows)


def parse_text(text: str, path: Path, expected: Expected) -> Table:
    origin, suffix = str(path), path.suffix.lower()
    if STARTS_AS_XML.match(text):
        from coursematch.reading.formats.cartridges import read_manifest

        return read_manifest(text, path)
    if suffix in YAML_SUFFIXES:
        from coursematch.reading.formats.yaml_text import parse_yaml

        return reply_table(origin, parse_yaml(text, origin, expected.most_rows), expected)
    if suffix == ".json" or suffix in JSON_LINES_SUFFIXES or STARTS_AS_JSON.match(text):
        return read_json(text, origin, expected, named_as_lines=suffix in JSON_LINES_SUFFIXES)
    return unguard(read_delimited(text, origin, expected))


def zipped_tables(file: Path | io.BytesIO, path: Path, expected: Expected) -> list[Table]:
    """A cartridge is opened where it lies, since its videos may make it far larger than any table."""
    from coursematch.reading.formats.archives import check_expansion, open_archive
    from coursematch.reading.formats.cartridges import find_manifest, read_cartridge
    from coursematch.reading.formats.workbooks import read_workbook

    with open_archive(file, str(path)) as archive:
        if manifest := find_manifest(archive):
            return [read_cartridge(archive, manifest, path)]
        if not any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist()):
            raise InputError(
                f"{path} is neither a workbook nor a Common Cartridge. Unpack it, and name the course list."
            )
        check_expansion(archive, str(path))
    return read_workbook(read_bytes(path) if isinstance(file, Path) else file.getvalue(), str(path), expected)


def open_tables(path: Path, expected: Expected) -> list[Table]:
    """One table, or one for each sheet of a workbook."""
    if path.suffix.lower() in CARTRIDGE_SUFFIXES and path.is_file():
        return zipped_tables(path, path, expected)
    data = read_bytes(path)
    if data.startswith(ZIP_START):
        return zipped_tables(io.BytesIO(data), path, expected)
    if data.startswith(OLD_EXCEL_START):
        from coursematch.reading.formats.workbooks import read_workbook

        return read_workbook(data, str(path), expected)
    text = decode(data, str(path))
    del data
    return [parse_text(text, path, expected)]
