events:
  V.5:
    title: Indian War
    times: 1
    example: "{since: 35, roll: 7, target: Quebec}"
    called: [Indian Wars]
load: [named, running]
needs: [base/portugal, base/regions]
surveys: {}

types:
  natives_result: {words: [iroquois_attack, natives_attack, no_attack]}

facts:
  natives_subdued(area):
    path: areas/{area}/subdued
    label: the natives of {area} are subdued
    denial: the natives of {area} are not subdued
  natives_annihilated(area):
    path: areas/{area}/annihilated
    default: false
    label: the natives of {area} are annihilated
    denial: the natives of {area} are not annihilated
  natives_roll:
    path: events/V.5/roll
    type: d10
    optional: true
    quiet: true
    label: the roll of V.5
  natives_ruled:
    path: events/V.5/ruled
    type: natives_result
    default: none
    fixed: true
    quiet: true
    label: the outcome that the game master gave to the roll of V.5
  natives_target:
    path: events/V.5/target
    type: site
    optional: true
    quiet: true
    label: the COL or TP that is attacked in V.5
  natives_rolls_over:
    path: events/V.5/rolls_over
    default: false
    fixed: true
    quiet: true
    label: the events phase in which V.5 occurred is over

actions:
  roll_indian_war:
    slots:
      roll: {type: d10, die: true}
      outcome: {type: natives_result, optional: true, help: What the roll is claimed to do.}
    phases: [events]
    wording: "the Indian War rolls {roll}[: {outcome}]"
    help: Roll to see who attacks in the Indian War.
    clauses: [V.5.events.1]
    mail:
      phrases: ["indian war {roll}"]
      if_open: ["~roll {roll}"]
      words: be attack
      values: {outcome: {iroquois_attack: iroquois, natives_attack: native, no_attack: quiet}}
      traits: [report]
  pick_native_target:
    slots:
      province: {type: site, new: true}
    phases: [events]
    wording: the natives' target is {province}
    help: Report the COL or TP that was drawn at random as the target of the Indian War.
    clauses: [V.5.events.1a, V.5.events.1b]
    mail:
      phrases: ["target {province}"]
      if_open: ["draw|~choose|hit|strike|fall|victim {province}"]
      words: native indian iroquois be random col tp war go give victim lot pick they
      cues: {province: on in at}
      traits: [report]
  natives_invade(province):
    slots:
      province: {type: site, new: true}
    phases: [military]
    wording: the natives invade {province}
    help: Carry out the attack of the Indian War. The combat is the base game's.
    clauses: [V.5.events.1a, V.5.events.1b]
    mail:
      phrases: ["invade|invasion native|indian|iroquois"]
      if_open: ["attack|raid|storm|assault|descend|march native|indian|iroquois"]
      words: col tp they
      traits: [report]
  annihilate_natives(area):
    phases: [military]
    wording: the natives of {area} are annihilated
    help: Report that the natives who attacked in the Indian War were wiped out.
    clauses: [V.5.events.1b]
    mail:
      phrases: ["annihilate|destroy|exterminate|kill|eliminate|dead|massacre native|indian"]
      words: be area all attack last man
      traits: [report]

readings:
  natives_two_cases:
    clauses: [V.5.events.1a, V.5.events.1b, V.5.events.2]
    flaw: The two results name different targets, only one speaks of annihilation, and neither covers a missing attacker.
    choices:
      as_written: >-
        The Iroquois attack anybody's COL or TP in or next to Ohio. Other natives attack only a player's COL, and only
        they can be annihilated. Natives who are gone do not attack.

says:
  natives_die_owed: a D10 must be rolled for the Indian War
  natives_rolled_once(roll): the die is rolled only once, and it showed {roll}
  natives_even(roll): "{roll} is even"
  natives_odd(roll): "{roll} is odd"
  natives_without_target(roll): a roll of {roll} finds nothing to attack
  natives_stay_home: nobody attacks; the event counts as played, and nothing is rolled again
  natives_pick_owed(attacker): the target of {attacker} must be drawn at random
  the_iroquois: the Iroquois
  the_local_natives: the local natives
  natives_at_war(attacker, site): "{attacker} attack {site}, and no other province"
  natives_fight(attacker, site): resolve the attack of {attacker} on {site} under the base rules for native attacks
  natives_have_a_target(site): the target has been drawn, and is {site}
  iroquois_survive: only the natives of an odd roll can be annihilated by this event
