load: []
surveys: {}

types:
  industry: {words: [Art, Metal]}

facts:
  manufacture_available(industry):
    path: manufactures_available/{industry}
    label: a level of {industry} manufacture is available
    denial: no level of {industry} manufacture is available
  manufactures(country, industry):
    path: countries/{country}/manufactures/{industry}
    type: number
    label: the number of {industry} manufacture levels of {country}

says:
  place_manufacture(country, industry): "{country} places its new {industry} manufacture level under the base rules"
