game:
  title: Holy Roman Empire
  actor: power
  phases: [play]              # the charts give no order of phases
  starter: |
    # Give what you know and delete the rest. A fact that is left out is unknown, never false or zero,
    # and an answer names the ones that it needs. A siege or a march with its forces inline needs none.
    format: 1
    game: hre
    turn: 1
    # players: [Austria, Bavaria, France, Palatinate, Spain, Sweden]

    powers:
      # Spain: {crowns: 12, fleet: 2, religion: catholic, allies: [Austria], force_pool: {infantry: 4}}

    leaders:
      # Gustavus: {bonus: 2}

    states:
      # Bohemia: {holder: Austria, pile: conquered, religion: calvinist, provinces: [Prague, Pilsen]}

    provinces:
      # Posen:
      #   polish: true        # also looted, conquered, besieged, river, coastal, off_map, baltic, in_france
      #   stacks:
      #     - {power: Sweden, units: {infantry: 6, mercenary_reiter: 1}, leaders: [Gustavus]}
      # "*": {stacks: []}     # there are no other stacks on the map

types:
  power: {stand_ins: 1}
  province: {stand_ins: 1}
  state: {stand_ins: 1}
  leader: {stand_ins: 1}
  unit:
    words: [light_artillery, heavy_artillery, light_cavalry, reiter, infantry, elite_infantry, elite_cavalry,
            gendarme, naval, leader, reduced_elite_infantry, reduced_elite_cavalry, reduced_gendarme,
            mercenary_light_artillery, mercenary_heavy_artillery, mercenary_light_cavalry, mercenary_reiter,
            mercenary_infantry, mercenary_elite_infantry, mercenary_elite_cavalry, mercenary_gendarme,
            mercenary_leader, reduced_mercenary_elite_infantry, reduced_mercenary_elite_cavalry,
            reduced_mercenary_gendarme]
    aliases: {reiter: [reiter cavalry, reiters], gendarme: [gendarmes], naval: [naval unit, fleet]}
  religion: {words: [catholic, lutheran, calvinist], groups: {protestant: [lutheran, calvinist]}}
  pile: {words: [controlled, conquered, influenced, converted]}
  terrain: {words: [clear, forest, mountain]}
  d6: {min: 1, max: 6}
  bonus: {min: 0, max: 2}
  count: {min: 0, max: 999, samples: [2]}
  money: {min: 0, max: 99999, samples: [2]}

facts:
  player(power):
    path: players/[power]
    label: "{power} is played"
    opaque: true
    fixed: true

  crowns(power):
    path: powers/{power}/crowns
    type: money
    label: the treasury of {power}
    secret: power
  fleet(power):
    path: powers/{power}/fleet
    type: count
    label: the fleet strength of {power}
  religion(power):
    path: powers/{power}/religion
    type: religion
    label: the religion of {power}
    fixed: true
  ally(power, other:power):
    path: powers/{power}/allies/[other]
    mutual: true
    default: false
    label: "{power} is allied with {other}"
  force_pool(power, unit):
    path: powers/{power}/force_pool/{unit}
    type: count
    absent: 0
    label: the {unit} count in the force pool of {power}
    opaque: true
    fixed: true
  mercenary_pool(unit):
    path: mercenary_pool/{unit}
    type: count
    absent: 0
    label: the {unit} count in the non-national pool
    opaque: true
    fixed: true

  leader_bonus(leader):
    path: leaders/{leader}/bonus
    type: bonus
    label: the bonus of {leader}
    fixed: true

  holder(state):
    path: states/{state}/holder
    type: power
    default: none
    label: the holder of the {state} card
  card_pile(state):
    path: states/{state}/pile
    type: pile
    optional: true
    label: the pile of the {state} card
  card_religion(state):
    path: states/{state}/religion
    type: religion
    label: the religion of the state of {state}
    fixed: true
  card_removed(state):
    path: states/{state}/removed
    default: false
    label: the {state} card is out of the game
    fixed: true
  comprises(state, province):
    path: states/{state}/provinces/[province]
    label: the state of {state} includes {province}
    opaque: true
    fixed: true

  polish(province):
    path: provinces/{province}/polish
    default: false
    label: "{province} is Polish"
    fixed: true
  looted(province):
    path: provinces/{province}/looted
    default: false
    label: "{province} is looted"
  conquered(province):
    path: provinces/{province}/conquered
    default: false
    label: "{province} is conquered"
    denial: "{province} is not conquered"
  besieged(province):
    path: provinces/{province}/besieged
    default: false
    label: "{province} is under siege"
    denial: "{province} is not under siege"
  river(province):
    path: provinces/{province}/river
    default: false
    label: "{province} borders a river"
    fixed: true
  coastal(province):
    path: provinces/{province}/coastal
    default: false
    label: "{province} is coastal"
    fixed: true
  off_map(province):
    path: provinces/{province}/off_map
    default: false
    label: "{province} is an off-board or sea zone"
    fixed: true
  baltic(province):
    path: provinces/{province}/baltic
    default: false
    label: "{province} lies on the Baltic Sea"
    fixed: true
  in_france(province):
    path: provinces/{province}/in_france
    default: false
    label: "{province} is in France proper"
    fixed: true
  terrain(province):
    path: provinces/{province}/terrain
    type: terrain
    default: clear
    label: the terrain of {province}

  # Counters move only by steps, so they are fixed: a later turn does not list them as assumed.
  stack(province, power):
    path: provinces/{province}/stacks
    columns: {power: power}
    label: "{power} has a stack in {province}"
    opaque: true
    fixed: true
    quiet: true
  troops(province, power, unit):
    row: stack
    path: units/{unit}
    type: count
    absent: 0
    label: the {unit} count of {power} in {province}
    opaque: true
    fixed: true
  led_by(province, power, leader):
    row: stack
    path: leaders/[leader]
    default: false
    label: "{leader} is with {power} in {province}"
    denial: "{leader} is no longer with {power} in {province}"
    fixed: true
  besieger(province, power):
    row: stack
    path: besieger
    default: false
    label: "{power} is besieging {province}"
    denial: "{power} is not besieging {province}"
  blockaded(province, power):
    row: stack
    path: blockaded
    default: false
    label: the ships of {power} in {province} are blockaded

news: [holder, card_pile, card_religion, conquered, looted, ally]
