load: []
surveys: {}

types:
  settlement: {words: [COL, TP], aliases: {COL: [colony], TP: [trading post]}}
  level: {min: 1, max: 6}
  fort_level: {min: 0, max: 5}

facts:
  colony(site):
    path: colonies
    columns: {province: site}
    label: there is a COL or TP in {site}
    denial: the COL or TP in {site} is gone
  colony_owner(site): {row: colony, path: owner, type: country, label: "the owner of {site}"}
  colony_kind(site): {row: colony, path: kind, type: settlement, label: "the kind of settlement in {site}"}
  colony_level(site): {row: colony, path: level, type: level, label: "the level of {site}"}
  colony_fort(site): {row: colony, path: fort, type: fort_level, label: "the fortification of {site}"}
  colony_area(site): {row: colony, path: area, type: area, fixed: true, label: "the area of {site}"}
  colony_region(site): {row: colony, path: region, type: region, fixed: true, label: "the region of {site}"}
  colony_borders(site, area):
    row: colony
    path: borders/[area]
    fixed: true
    label: "{site} borders the area {area}"

says:
  no_colony_in(site): there is no COL or TP in {site}
  site_is_european(site): "{site} is also a province of the European map, so check the name"
