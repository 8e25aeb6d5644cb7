"""Names real courses as an LMS names its shells. The partners, teachers and patterns are made up."""

import random

from benchmarks.rivals import Row

# Each partner keeps to one pattern. Some of the names hold a subject word, as real ones do.
PARTNERS = {
    "Harbor View": "{partner} / {title} / {term}",
    "TCVA": "{partner}-{title}-{section}",
    "French Creek Academy": "{title} @ {partner}",
    "Elm Street School of Music": "{partner} :: {title} ({teacher})",
    "Quarry Ridge Unified": "{title}, {teacher}, Block {period}",
    "Liceo Montalvo": "{term} {partner} {title}",
    "Dunmore Tech": "[{partner}] {title} #{section}",
    "Sacred Heart Online": "Copy of {title} ({term}) - {partner}",
    "Kestrel Point": "{title} with Dr. {teacher} - Hour {period}",
    "Garden City Virtual": "{partner} – {title} – v{period}",
}
TEACHERS = ["Abara", "Brewer", "Chaudhry", "Delgado", "Fisher", "German", "Holm", "Iwata", "Mason", "Painter"]
TEACHERS += ["Quist", "Rosen", "Stone", "Tran", "Uddin", "Vasquez", "Weaver", "Yilmaz"]
TERMS = ["Autumn 2027", "2027/28", "SP28", "AY 27-28", "Winter Term 2028"]
MOST_SHELLS, TEACHERS_IN_A_TEAM = 4, 3
NON_COURSES = [
    *("Practice Site for Ms. Holm", "zzz old", "Dummy 3", "Blank Master", "Migration check", "DELETE ME", "asdfgh"),
    *("Substitute Handbook", "Board Meetings", "Payroll", "Carpool", "Main Entrance", "Hall C", "Snow Days"),
    *("Class of 2031 Families", "PTA Volunteers", "New Hire Paperwork", "Password Reset Guide", "Picture Day"),
    *("Priya", "Mr. Delgado", "Kestrel Point", "Thursday Group", "umbrella", "various things", "Final FINAL copy"),
]


def as_shells(rows: list[Row]) -> list[Row]:
    """One to four shells of each course, shuffled. `plain` keeps the real title, and `partner` the school."""
    chance = random.Random(0)
    staff = {team: chance.sample(TEACHERS, TEACHERS_IN_A_TEAM) for team in sorted({row["team"] for row in rows})}
    shells = []
    for row in rows:
        for number, partner in enumerate(chance.sample(list(PARTNERS), chance.randint(1, MOST_SHELLS))):
            title = PARTNERS[partner].format(
                partner=partner,
                title=row["title"],
                term=chance.choice(TERMS),
                teacher=chance.choice(staff[row["team"]]),
                period=chance.randint(1, 7),
                section=chance.randint(101, 160),
            )
            shells.append(
                row | {"id": f"{row['id']}.{number}", "title": title, "plain": row["title"], "partner": partner}
            )
    return chance.sample(shells, len(shells))
