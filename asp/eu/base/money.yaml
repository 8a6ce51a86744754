load: []
surveys: {}

says:
  cannot_pay(country, amount): the treasury of {country} holds less than {amount}d
  pays_itself(country): "{country} cannot pay itself"
