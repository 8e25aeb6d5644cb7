import pytest

from coursematch.reading.markup import shown_text


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ('<span class="multilang" lang="fr">Dessin</span> <span class="multilang" lang="en_us">Art</span> 2', "Art 2"),
        (
            "{mlang fr}Dessin{mlang}{mlang de}Kunst{mlang} - {mlang fr}Automne{mlang}{mlang en,es}Fall{mlang}",
            "Dessin - Fall",
        ),
        ("Art &amp; Kids&#039; Craft", "Art & Kids' Craft"),
        ("Rhythm&notation, language <b>", "Rhythm&notation, language <b>"),
    ],
)
def test_shown_text(stored, shown):
    assert shown_text(stored) == shown
