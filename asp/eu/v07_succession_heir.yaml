serves: [V.7]
load: [running]
needs: [v07_succession, v07_succession_war, base/portugal]
surveys: {country: [options]}

facts:
  succession_nominee:
    path: events/V.7/named
    type: country
    default: none
    quiet: true
    label: the player that SPA has named, and that has yet to answer
  succession_declined(country):
    path: events/V.7/declined/[country]
    default: false
    label: "{country} has declined the Spanish throne"

actions:
  name_heir(by, heir):
    slots:
      heir: country
    phases: [diplomacy]
    wording: "{by} names {heir} as heir"
    help: Name the heir to the Spanish throne. A minor accepts by itself.
    clauses: [V.7.diplomacy.1]
    mail:
      phrases:
        - "heir|successor {heir}"
        - "go|pass|~give|leave|bequeath|offer crown|throne|inheritance|succession {heir}"
        - "inherit {heir}"
        - "crown|throne|inheritance to {heir}"
        - "leave everything {heir}"
      if_open: ["name|designate|nominate|~choose {heir}"]
      words: >-
        name designate nominate appoint proclaim declare ~choose be spanish crown throne will testament candidate king
        everything late favour
      cues: {heir: "to as be name heir _heir _inherit _be _\"s _candidate"}
      traits: [once]
  accept_inheritance(by):
    phases: [diplomacy]
    wording: "{by} accepts the inheritance"
    help: Accept the Spanish throne.
    clauses: [V.7.diplomacy.2]
    mail:
      phrases: ["~accept|~take inheritance|throne|crown|succession|legacy|testament|heir|bequest", wear crown]
      if_open: [~accept]
      words: spanish spain offer be become name grandson
      refusal: {do: decline_inheritance}
  decline_inheritance(by):
    phases: [diplomacy]
    wording: "{by} declines the inheritance"
    help: Turn the Spanish throne down, and stay out of the war.
    clauses: [V.7.diplomacy.2]
    mail:
      phrases: ["~decline inheritance|throne|crown|succession|legacy|testament|heir|bequest"]
      if_open: ["~decline"]
      words: spanish spain offer be become name

readings:
  succession_spain_as_heir:
    clauses: [V.7.diplomacy.1a, V.7.A.diplomacy.2]
    flaw: SPA is itself a catholic player, and could name itself.
    choices:
      another_power: The heir must be another country.
  succession_after_refusal:
    clauses: [V.7.diplomacy.2]
    flaw: No case applies once the heir has declined, and the text does not say whether a minor can decline.
    choices:
      name_another: SPA names another heir. A minor always accepts.
      habsburgs_inherit: The throne falls to the Habsburgs. A minor always accepts.

news: [name_heir, accept_inheritance, decline_inheritance]

says:
  name_an_heir: SPA must name an heir
  heir_is_now(heir): the heir to the Spanish throne is now {heir}
  heir_is_settled(heir): "{heir} is already the heir"
  answer_is_awaited(nominee): "{nominee} has been named, and has yet to answer"
  not_catholic(country): "{country} is not catholic"
  outside_europe(nation): "{nation} is a nation of the ROTW map, and no catholic minor"
  own_heir: SPA cannot be its own heir
  portugal_is_spanish: Portugal is annexed by SPA, and is no minor
  no_german_empire: there is no German Empire
  throne_is_offered(power): "{power} is offered the Spanish throne"
  answer_for_the_throne(power): "{power} must accept or decline the Spanish throne"
  has_declined_the_throne(power): "{power} has already declined"
  objectives_count_only_against(power): the objectives of {power} for this event can cost it VP, but earn it none
  who_inherits_instead: who inherits when the heir declines
  must_stay_out(power): "{power} may take no part in the War of the Spanish Succession"
  declined_so_stays_out(power): "{power} declined the Spanish throne, and may take no part in the war over it"
