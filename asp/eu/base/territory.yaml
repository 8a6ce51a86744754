load: [eliminated, occupier, besieger]
surveys: {country: [checking], occupier: [always], besieger: [always]}

says:
  eliminated_yet_owns(country, province): "{country} is eliminated, yet owns {province}"
  occupied_in_peace(province, country): >-
    {country} occupies {province}, but is not at war with its owner. List the war, or remove the `occupier`
  besieged_in_peace(province, country): >-
    {country} besieges {province}, but is not at war with its holder. List the war, or remove the `besieger`
