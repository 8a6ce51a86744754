# Encoded sheets of charts, by the prefix of their clause ids: each table's name in an id, and its title.
HRE:
  title: Holy Roman Empire
  tables:
    siege: Siege Resolution Table
    cost: Unit Costs Table
    value: Combat Value Table
    march: Forced March Table
    combat: Cumulative Modifier Table
    event: Random Events Table
