load: []
needs: [base/calendar]
surveys: {}

types:
  limited:
    words: [DTI, FTI, competition, COL, TP]
    aliases: {competition: [competitions], COL: [colonies], TP: [trading posts]}
  limit_size: {min: 0, max: 40}

facts:
  limit(country, limited):
    path: countries/{country}/limits/{limited}
    type: limit_size
    fixed: true
    quiet: true
    label: the printed {limited} limit of {country} in the present period
  period_limit(country, period, limited):
    path: countries/{country}/period_limits/{period}/{limited}
    type: limit_size
    default: none
    fixed: true
    label: the separate entry for the {limited} limit of {country} in period {period}

says:
  over_limit(country, limited): this takes {country} over its {limited} limit
  limit_is(country, limited, most): the {limited} limit of {country} is {most}
  limit_raised(country, limited, amount): the {limited} limit of {country} is {amount} above the printed one
