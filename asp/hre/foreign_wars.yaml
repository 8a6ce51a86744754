events:
  "11":
    title: English pirates
    clause: HRE.event.11
    called: [Pirates]
  "12":
    title: English aid to the Huguenots
    clause: HRE.event.12
    called: [English aid]
  "13": {title: Ottoman raids, clause: HRE.event.13, example: running}
  "14": {title: Russian war, clause: HRE.event.14}
  "15": {title: Italian uprising, clause: HRE.event.15}
  "16": {title: Baltic War, clause: HRE.event.16}
load: [named, running]
needs: [independence]

actions:
  roll_raid:
    slots: {roll: {type: d6, die: true}}
    wording: the Ottomans raid[, roll {roll}]
    help: Roll the die of event 13, if the event's step left it out.
    clauses: [HRE.event.13]
    mail:
      phrases: ["raid|ottoman|turk {roll}"]
      if_open: ["~roll {roll}"]
      words: ~roll be follow up say
      traits: [report]

readings:
  foreign_war_floor:
    clauses: [HRE.event.11, HRE.event.12, HRE.event.13, HRE.event.14, HRE.event.16]
    flaw: A power may have fewer crowns, fleet points or units than it is to lose.
    choices:
      what_there_is: It loses what it has, with no debt and no substitutes.
  uprising_vacancy:
    clauses: [HRE.event.15]
    flaw: The event does not say what vacant means, and event 42 words independence otherwise.
    choices:
      by_this_loss: The state of the same name is freed if this loss takes the last Combat unit from the province.
  baltic_war_voided:
    clauses: [HRE.event.16]
    flaw: The war comes once a game, and it is unclear whether a roll counts while Sweden holds Denmark.
    choices:
      can_come_again: Such a roll does not count.
      used_up: Such a roll uses the event up.
  danish_units:
    clauses: [HRE.event.16, HRE.event.note]
    flaw: The event removes the Danish units for good, and the note returns removed units to a pool.
    choices:
      gone_for_good: The event wins.

says:
  ignored_from(turn): the event is ignored from turn {turn} on
  fined(power, amount): "{power} loses {amount} crowns, or as many as it has"
  fined_blindly(power, amount): "{power} loses {amount} crowns, or as many as it has (its treasury is unknown)"
  french_marker: in_france
  baltic_marker: baltic
  unmarked_ground(power, marker): "the other stacks of {power} are spared, as their provinces are not marked `{marker}`"
  cannot_be_fined(power, amount): "{power} is to lose {amount} crowns, and has fewer"
  raid_roll_owed: a die must be rolled for the Ottoman raids
  raided(power): "{power} is raided"
  uprising_by_hand(province): >-
    the state does not list the stacks in {province}: take one Spanish and one Austrian Combat unit there by hand,
    and free its state if that empties it
  sweden_holds_denmark: Sweden holds the Denmark card
  denmark_is_gone: the Denmark card is out of the game, so the war has already been fought
  whether_war_is_used_up: whether this roll uses up the Baltic War
  remove_other_danes: remove for good any Danish leaders and Combat units that the state does not count
  where_danes_go: where the Danish units go
