import zipfile

import pytest


@pytest.fixture
def parts_of():
    def read(path):
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    return read


@pytest.fixture
def rewrite(parts_of):
    """Passes each part of a workbook through a function."""

    def change(path, function):
        parts = parts_of(path)
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, function(data))

    return change
