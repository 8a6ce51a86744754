# The habits of rules texts that lint relies on. Nothing here names a fault of any one text.

# The types in facts/*/names.yaml whose misspelling is an error.
kinds:
  country: [country, power]
  place: [province, area, region, state]

# Each currency's signs and words.
currencies:
  ducats: [d, D, ducat, ducats]
  crowns: [crown, crowns]
  pounds: [£, pound, pounds]
  dollars: [$, dollar, dollars]
  euros: [€, euro, euros]
  florins: [florin, florins]
  guilders: [guilder, guilders]
  livres: [livre, livres]
  thalers: [thaler, thalers]

# Terms of art, as patterns. Lint lists the wordings of each if a text has several.
terms:
  kinds of CB: '\b(?:(?:free|temporary|immediate|permanent|automatic|normal) ){0,3}CB\b'
  ways to mark an event off: '\b[Mm]ark (?:it |the event )?off(?:,? (?:and|but|as|do|not|consider|it|played|re-?roll)\b){0,10}'
  ways to say that nothing happens: '\b(?:Ignore|No (?:Random )?Event|No Effect)\b'

# Verbs whose past tense does not end in -ed.
irregular:
  {bear: bore, begin: began, bind: bound, break: broke, bring: brought, build: built, buy: bought,
   choose: chose, draw: drew, fall: fell, fight: fought, give: gave, hold: held, keep: kept, lay: laid,
   lead: led, lose: lost, make: made, pay: paid, say: said, seek: sought, sell: sold, send: sent,
   spend: spent, take: took, throw: threw}

# Real words that in rules are nearly always a slip for another.
mistaken: [loose, looses, loosing]
