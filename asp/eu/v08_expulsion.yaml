events:
  V.8:
    title: Expulsion of Protestants from France
    example: "{since: 35, fleet_due: true, colony_due: true}"
    called:
      - "Expulsion of Protestants"
      - "Expulsion of Huguenots"
      - "Huguenot Expulsion"
      - "Expulsion"
      - "Edict of Nantes"
      - "Revocation of the Edict of Nantes"
      - "Revocation"
load: [named, offered, running]
needs: [base/colonies, base/fleet_levels, base/trade_zones]
surveys: {}

types:
  index_floor: {min: 0, max: 1}

facts:
  lowest_trade_index:
    path: lowest_trade_index
    type: index_floor
    fixed: true
    label: the lowest level to which a DTI or FTI can fall
  invaded(country):
    path: countries/{country}/invaded
    label: enemy units, other than rebels, are inside the borders of {country}
    denial: no enemy units are inside the borders of {country}
  expulsion_fleet_due:
    path: events/V.8/fleet_due
    default: false
    quiet: true
    label: the fleet level that V.8 takes from FRA is still to be chosen
  expulsion_later_fleet(zone):
    path: events/V.8/later_fleets/[zone]
    default: false
    fixed: true
    quiet: true
    label: FRA got its fleet in {zone} after V.8 took effect
  expulsion_colony_due:
    path: events/V.8/colony_due
    default: false
    quiet: true
    label: the COL that V.8 enlarges is still to be chosen

actions:
  accept_event(by, event):
    mail:
      if_open: ["expel|banish|expulsion|exile|evict huguenot|protestant", "revoke|revocation|repeal edict|nantes"]
      words: event
      refusal: {do: decline_event}
  take_fleet_level(by, zone):
    slots:
      zone: {new: true}
    phases: [events]
    wording: "{by} takes a French fleet level in {zone}"
    help: Choose the STZ in which the refugees bring over a level of the French commercial fleet.
    clauses: [V.8.events.3]
    mail:
      phrases: ["~take|steal|poach french|france level|fleet"]
      if_open: ["~take|steal|poach level|fleet {zone}", "level|fleet french|france|huguenot|refugee {zone}"]
      words: commercial fleet level french france huguenot refugee bring come be off out
      cues: {loser: from off _fleet}
      spare: {loser: country}
      traits: [once]
  settle_refugees(by, province):
    slots:
      province: {type: site, new: true}
    phases: [events]
    wording: "{by} settles the refugees in {province}"
    help: Choose the COL that gains two levels.
    clauses: [V.8.events.3]
    mail:
      phrases: ["refugee|huguenot|exile|protestant {province}"]
      if_open: ["settle|col|level {province}"]
      words: >-
        settle resettle ~place ~send go welcome french col level get gain receive home new host house ~raise free be
      cues: {gain: _level _col}
      spare: {gain: number}
      traits: [once]
  lose_fleet_level(by, zone):
    slots:
      zone: {new: true}
    phases: [events]
    wording: "{by} gives up a fleet level in {zone}"
    help: Choose the commercial fleet level that FRA loses when no protestant power takes one.
    clauses: [V.8.events.3]
    mail:
      phrases: ["sacrifice|forfeit|relinquish level|fleet {zone}"]
      if_open: ["~lose level|fleet {zone}", "~lose {zone}"]
      words: commercial fleet level huguenot refugee
      cues: {zone: in from}

readings:
  expulsion_esp:
    clauses: [V.8.events.3]
    flaw: The order of precedence ends with "ESP", a code that the text uses nowhere else.
    choices:
      spa: It is read as SPA.
  expulsion_no_shared_zone:
    clauses: [V.8.events.3]
    flaw: If the first protestant power shares no STZ with FRA, the text does not say how much of the clause falls away.
    choices:
      colony_only: It still gains the COL levels. Nothing passes to the next power, and FRA keeps its fleets.
      nothing: It gains nothing at all, and FRA keeps its fleets.
  expulsion_other_protestants:
    clauses: [V.8.events.3]
    flaw: Only three powers can gain, yet the fallback needs every player to be other than protestant.
    choices:
      listed_only: The fallback applies when none of HOL, ENG and SPA is protestant.
  expulsion_bounds:
    clauses: [V.8.events.1, V.8.events.3]
    flaw: The losses have no floor and the gain no ceiling, and there may be no COL to enlarge or no fleet to lose.
    choices:
      clamped: >-
        Stability stops at -3, DTI and FTI at `lowest_trade_index`, and a COL at level 6. A choice with nothing to
        choose from is not owed.

says:
  france_is_protestant: FRA is protestant
  conscripts_received: FRA receives 50 conscript infantry, free and outside this turn's purchase limit
  place_conscripts: FRA places its 50 conscripts under the base rules, and may make extra counters for them
  choose_fleet_to_take(country): "{country} must choose an STZ in which to take a French fleet level"
  choose_refugee_colony(country): "{country} must choose one of its COL to gain two levels"
  choose_fleet_to_lose: FRA must choose a commercial fleet level to lose
  not_the_refuge(country): "{country} is not the first protestant power among HOL, ENG and SPA"
  not_a_shared_stz(country, zone): "{zone} is not an STZ in which both {country} and FRA have a commercial fleet"
  fleet_came_later(zone): FRA had no fleet in {zone} when V.8 took effect
  not_own_colony(country, site): "{country} has no COL in {site}"
  who_takes_the_refugees: who gains, when the only protestant players are not on the list
  whether_refugees_settle: whether the COL levels are gained when no fleet level can be taken
