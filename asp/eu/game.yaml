game:
  title: Europa Universalis, Period V
  actor: country
  phases: [monarch, events, diplomacy, income, administration, military, redeployment, peace]
  event_phase: events
  event_spellings: {'0*([0-9]{1,2}):([IVX]+)': '\2.\1'}
  other_events: '(I|II|III|IV|VI|VII)\.[1-9][0-9]?'
  starter: |
    # Give what you know and delete the rest. A fact that is left out is unknown, never false or zero,
    # and an answer names the ones that it needs.
    format: 1
    game: eu
    turn: 35                  # Period V runs from turn 35 to turn 42

    # A list that is given is whole, unless `partial` names it. `wars: []` says that there are none.
    # wars:
    #   - {attackers: [TUR], defenders: [Habsburgs, Poland]}
    # fleets:
    #   - {owner: HOL, zone: CTZ France, level: 4}
    # colonies:
    #   - {province: Goa, owner: Portugal, kind: TP, level: 3, fort: 1, area: Marathi}
    # partial: [colonies]
    # german_empire: false
    # emperor: Habsburgs
    # peter_received: false

    countries:
      # FRA: {faith: counter-reform, stability: 2, treasury: 400, vp: 310, dti: 3, fti: 3}
      # ENG: {faith: protestant, civil_war: true}
      # Sweden: {faith: protestant, controller: HOL, status: EG}
      # Lorraine: {provinces: [Lorraine, Alsace]}    # all that it owns

    provinces:
      # Luxemburg: {owner: SPA, hre: true}           # hre: in the Empire when the game began
      # Artois: {owner: SPA, occupier: FRA, borders: [Nord, Hainaut]}

types:
  country: {stand_ins: 1}
  province: {stand_ins: 2}
  site: {stand_ins: 1}        # a province of the rest-of-the-world map
  area: {stand_ins: 1}
  region: {stand_ins: 1}
  zone: {stand_ins: 1}
  faith:
    words: [protestant, counter-reform, conciliatory, orthodox, muslim]
    aliases:
      counter-reform: [counter-reformation, catholic/counter-reform]
      conciliatory: [conciliatorism, catholic/conciliatory, catholic/conciliatorism]
    groups: {catholic: [counter-reform, conciliatory]}
  track:
    words: [neutral, RM, SUB, MA, EC, EG, VA, AN]
    aliases: {RM: [MR], MA: [AM], EC: [CE], EG: [EW], VA: [vassal], AN: [annexed]}
  period: {words: [I, II, III, IV, V, VI, VII]}
  stability: {min: -3, max: 3}
  trade_index: {min: 0, max: 10}
  d10: {min: 1, max: 10}

facts:
  german_empire:
    path: german_empire
    label: there is a German Empire
    denial: there is no German Empire
  emperor:
    path: emperor
    type: country
    optional: true
    label: the Emperor
  peter_received:
    path: peter_received
    label: RUS has received Peter the Great
    denial: RUS has not received Peter the Great
  habsburgs_dissociated:
    path: habsburgs_dissociated
    default: false
    label: the Habsburgs are dissociated from SPA
    denial: the Habsburgs are associated with SPA

  faith(country):
    path: countries/{country}/faith
    type: faith
    label: the faith of {country}
  stability(country):
    path: countries/{country}/stability
    type: stability
    label: the stability of {country}
  treasury(country):
    path: countries/{country}/treasury
    type: signed
    label: the treasury of {country}
    secret: country
  vp(country):
    path: countries/{country}/vp
    type: signed
    label: the VP total of {country}
  dti(country):
    path: countries/{country}/dti
    type: trade_index
    label: the DTI of {country}
  fti(country):
    path: countries/{country}/fti
    type: trade_index
    label: the FTI of {country}
  controller(country):
    path: countries/{country}/controller
    type: country
    default: none
    label: the controller of {country}
  track(country):
    path: countries/{country}/status
    type: track
    label: the diplomatic status of {country}
  eliminated(country):
    path: countries/{country}/eliminated
    default: false
    label: "{country} is eliminated"
    denial: "{country} is in the game"
  hre_member(country):
    path: countries/{country}/hre
    label: "{country} belongs to the HRE"
    denial: "{country} is outside the HRE"

  owner(province):
    path: provinces/{province}/owner
    type: country
    inverse: countries/{country}/provinces
    label: the owner of {province}
  occupier(province):
    path: provinces/{province}/occupier
    type: country
    default: none
    reported: true
    label: the occupier of {province}
  besieger(province):
    path: provinces/{province}/besieger
    type: country
    default: none
    reported: true
    label: the besieger of {province}
  began_in_hre(province):
    path: provinces/{province}/hre
    fixed: true
    label: "{province} was in the HRE when the game began"
  borders(province, neighbour:province):
    path: provinces/{province}/borders/[neighbour]
    mutual: true
    fixed: true
    label: "{province} borders {neighbour}"

news: [owner, eliminated, faith, emperor, german_empire]
