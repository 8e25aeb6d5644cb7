word_rules:
  - words: [welding]
    team: Trades
pinned:
  - title: Yearbook
    team: Arts
team_aliases:
  Maths: Math
retired_teams: [Latin]
placeholder_teams: [Ask Pat]
part_labels: [block]
columns:
  team: Graded by
date_order: day-first
