load: [eliminated]
surveys: {country: [checking]}

says:
  eliminated_yet_owns(country, province): "{country} is eliminated, yet owns {province}"
