load: []
surveys: {}

names:
  zone:
    CTZ France: [French CTZ, CTZ FRA]

types:
  fleet_size: {min: 1, max: 12}

facts:
  fleet(owner:country, zone):
    path: fleets
    columns: {owner: owner, zone: zone}
    label: "{owner} has a commercial fleet in {zone}"
    denial: "{owner} has no commercial fleet left in {zone}"
  fleet_level(owner:country, zone):
    row: fleet
    path: level
    type: fleet_size
    label: the level of the fleet of {owner} in {zone}
