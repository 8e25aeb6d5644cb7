"""Applies a review sheet's decisions to the courses."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from coursematch.core.courses import unify_teams
from coursematch.reading.catalogue import Catalogue, Reader
from coursematch.reading.finder import Finder
from coursematch.reading.settings_file import reading_settings
from coursematch.reading.team_join import TeamJoin


class Review(NamedTuple):
    """`catalogue` has the sheet's decisions applied."""

    catalogue: Catalogue


def read_review(path: Path, catalogue: Catalogue, settings: Mapping[str, Any]) -> Review:
    """A missing or empty file is a sheet with no rows."""
    reader, courses = Reader(reading_settings(settings)), list(catalogue.courses)
    if path.exists() and path.stat().st_size:
        TeamJoin(Finder(courses, {}), reader.settings.core).add_files([reader.tables(path, "teams")])
    return Review(catalogue._replace(courses=unify_teams(courses), accounts=catalogue.accounts + reader.accounts))
