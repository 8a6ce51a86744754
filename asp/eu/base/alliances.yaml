load: []
surveys: {}

says:
  allies_with_itself(country): "{country} cannot ally with itself"
  allied_with_an_enemy(country, ally): "{country} would be the ally of {ally} while at war with it"
