# The names that the rules use, by type, each with the other ways in which people write it.
# Letter case, accents, hyphens and spaces never matter. A state may bring further names.
names:
  power:
    Austria: []
    Bavaria: []
    France: []
    Palatinate: []
    Spain: []
    Sweden: []
    Denmark: []
    Hanseatic League: [Hansa, Hanse]
    Marauders: []
  province:
    Milan: []
    Savoy: []
    Venice: []
  state:
    Denmark: [Kingdom of Denmark]
    Milan: []
    Savoy: []
    Venice: []
  leader:
    Gustavus: [Gustavus Adolphus]
    Wallenstein: [von Wallenstein]
