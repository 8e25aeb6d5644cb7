"""Rankings and their measures, as text for a person and as plain data."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from coursematch.related.measures import Comparison, Measured, Run
from coursematch.related.ranking import Match, Query, shared_words
from coursematch.wording import labelled, quoted, section

# Enough shared words to show why an item is listed.
SHOWN_WORDS = 6


def match_data(query: Query, match: Match) -> dict[str, Any]:
    return {
        "id": match.item.id,
        "title": match.item.title,
        "score": match.score,
        "shares": shared_words(query, match.item),
        "copies": match.item.copies,
    }


def match_row(query: Query, match: Match) -> list[str]:
    item, words = match.item, shared_words(query, match.item)
    shares = "shares " + ", ".join(words[:SHOWN_WORDS]) + (", ..." if len(words) > SHOWN_WORDS else "")
    name = labelled(item.title, item.id) + (f" ({len(item.copies) + 1:,} rows)" if item.copies else "")
    return [f"{match.score:.3f}", name, shares if words else "close in meaning"]


def ranking_text(subject: str, query: Query, matches: list[Match]) -> str:
    return "\n".join(section(f"Related to {subject}", [match_row(query, match) for match in matches])).lstrip()


def no_ranking_text(subject: str, representation: str, *, has_known_word: bool) -> str:
    if representation == "meaning":
        cause = "no item is close to it in meaning" if has_known_word else "it has no known word in the lexicon"
        return f"Nothing is related to {subject}: {cause}. Try --representation tfidf."
    cause = "no other item shares a word with it" if has_known_word else "it has no known word in this catalogue"
    return f"Nothing is related to {subject}: {cause}. Try other words, or --representation meaning."


def comparison_data(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for run in comparison.runs:
        common = {"split": run.split, "representation": run.representation, "k": comparison.k}
        for measured in run.queries:
            yield {
                "kind": "query",
                **common,
                "query": measured.query.label,
                "precision": float(measured.precision),
                "recall": float(measured.recall),
                "returned": len(measured.returned),
                "unjudged": len(measured.unjudged),
                "returned_ids": measured.returned,
                "unjudged_ids": measured.unjudged,
            }
        yield {
            "kind": "overall",
            **common,
            "queries": len(run.queries),
            "precision": float(run.precision),
            "recall": float(run.recall),
            "returned": run.returned,
            "unjudged": run.unjudged,
            "chosen": run.representation == comparison.chosen,
        }


def figures(precision: Fraction, recall: Fraction, unjudged: int, returned: int) -> list[str]:
    return [f"{float(precision):.3f}", f"{float(recall):.3f}", f"{unjudged:,} of {returned:,}"]


def query_row(measured: Measured) -> list[str]:
    query = measured.query
    return [
        quoted(query.label) if query.place is None else query.label,
        *figures(measured.precision, measured.recall, len(measured.unjudged), len(measured.returned)),
        f"{measured.hits:,} of {measured.relevant:,}" + ("" if measured.has_known_word else " (no known word)"),
    ]


def overall_row(name: str, run: Run) -> list[str]:
    return [name, *figures(run.precision, run.recall, run.unjudged, run.returned)]


def comparison_text(comparison: Comparison) -> str:
    columns = [f"Precision at {comparison.k}", f"Recall at {comparison.k}", "Unjudged"]

    def by_query(run: Run) -> list[str]:
        rows = [["Query", *columns, "Relevant found"], *map(query_row, run.queries), [*overall_row("Overall", run), ""]]
        return section(f"{run.split.capitalize()} queries, {run.representation}", rows)

    lines = [line for run in comparison.development for line in by_query(run)]
    if compared := [overall_row(run.representation, run) for run in comparison.development]:
        lines += section("Compared on the development queries", [["Representation", *columns], *compared])
    lines += ["", f"Chosen: {comparison.chosen}, {comparison.why}."]
    if comparison.final:
        lines += by_query(comparison.final)
    else:
        lines.append('There are no final queries to check the choice on. Mark some "final" in a column "split".')
    if any(run.unjudged for run in comparison.runs):
        lines += ["", "Unjudged items count as not relevant. --format jsonl lists them, so that you can judge them."]
    return "\n".join(lines).lstrip()
