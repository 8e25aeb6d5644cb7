"""An audit's findings as text for a person at a terminal."""

from collections import Counter
from collections.abc import Iterable

from coursematch.audit.doubts import Kind
from coursematch.audit.lines import AuditLine
from coursematch.wording import VOTER_LABELS, counted, labelled

KINDS = {"likely_wrong_team": "Likely wrong team", "split_family": "Split family"}
# Enough of each kind of evidence to judge by; `--format jsonl` has more.
SHOWN = 4


def finding_text(number: int, line: AuditLine) -> str:
    """One finding. Its rule starts at the margin, so that it pastes as it is."""
    name = labelled(line["title"], line["id"])
    copies = f" ({len(line['copies']) + 1:,} rows)" if line["copies"] else ""
    lines = [
        f"{number}. {KINDS[line['kind']]}: {name}{copies}",
        f"Recorded in {line['team']}; the evidence points to {line['suggested_team']}.",
        line["reason"],
        *(f"  family  {relative['title']} ({relative['team']})" for relative in line["family"][:SHOWN]),
        *(
            f"  {near['vote']:5}%  {VOTER_LABELS[near['kind']].format(near['title'])} ({near['team']})"
            for near in line["neighbours"][:SHOWN]
        ),
    ]
    if line["pinned_yaml"]:
        lines.append(f"Correct the team, or settle the family with this in your settings:\n{line['pinned_yaml']}")
    return "\n   ".join(lines).rstrip()


def audit_summary(kinds: Iterable[Kind], *, courses: int, shown: int, dismissed: int) -> str:
    counts = Counter(kinds)
    found = f"{counts['likely_wrong_team']:,} likely in the wrong team, {counts['split_family']:,} in a split family"
    lines = [f"{counted(courses, 'course')} audited: {found if counts else 'nothing to check'}."]
    if dismissed:
        lines[0] += f" {dismissed:,} dismissed."
    if shown < counts.total():
        lines.append(f"The strongest {shown:,} are shown; --all shows the rest.")
    if counts["split_family"]:
        lines.append('A settings file has one "pinned:" line: if yours has it, paste only the lines below it.')
    if counts:
        lines.append("If a team is right as recorded, add --ledger FILE --dismiss ID and it will not be listed again.")
    return "\n".join(lines)
