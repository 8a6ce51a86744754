# The habits of event lists and charts that lint relies on. Nothing here names a fault of any one text.

# In order of play, each with the wordings that may stand before PHASE in a heading.
phases:
  monarch: [monarch, monarch survival]
  events: [events, event]
  diplomacy: [diplomacy, diplomatic]
  income: [income]
  administration: [administration, administrative]
  military: [military]
  redeployment: [redeployment]
  peace: [peace]

# First and last year. Most of a list's historical dates fall in its period.
periods:
  I: [1492, 1519]
  II: [1520, 1559]
  III: [1560, 1614]
  IV: [1615, 1659]
  V: [1660, 1699]
  VI: [1700, 1759]
  VII: [1760, 1800]

# The types in facts/*/names.yaml whose misspelling is an error.
kinds:
  country: [country, power]
  place: [province, area, region, state]

# Countries that have a code in other periods only.
codes: [POR, VEN, POL, PRU, SWE, AUS, HAB]

abbreviations:
  [AM, AN, CB, CE, COL, CTZ, DRM, DTI, EC, EG, EW, FTI, GM, HRE, LD, MA, MP, MR, ND, OBZ, RM, ROTW,
   STZ, SUB, TP, VA, VP]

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
