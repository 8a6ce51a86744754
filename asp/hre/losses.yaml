load: [always]
needs: [forces]

types:
  cause:
    words: [siege, english_pirates, english_aid, russian_war, italian_uprising, baltic_war, famine, plague,
            troop_riot, revolt, heresy]
  steps_owed: {min: 0, max: 999}

facts:
  stack_owes(province, power, cause):
    row: stack
    path: losses/{cause}
    type: steps_owed
    default: 0
    absent: 0
    label: the loss that {power} owes to {cause} in {province}
    fixed: true
    quiet: true
  power_owes(power, cause):
    path: powers/{power}/losses/{cause}
    type: steps_owed
    default: 0
    absent: 0
    label: the loss that {power} owes to {cause}
    fixed: true
    quiet: true

actions:
  take_losses(by, province):
    slots:
      units: {type: count, keys: unit, help: "The losses by kind. One on a two-step unit flips it."}
    wording: "{by} takes losses in {province}: {units}"
    help: Choose the units that bear a loss that is owed.
    clauses: [base.loss]
    ways: true
    mail:
      phrases:
        - "take|suffer loss {units}"
        - "losses {units} {province}"
        - "famine|plague|attrition|starve {units}"
        - "casualty|loss be {units}"
        - "~lose siege {units}"
        - "pestilence {units}"
      if_open: ["~lose|disband|eliminate|die|flip|casualty {units}", "cost {units}"]
      in_conditions: ["~lose|take {units}"]
      words: >-
        ~lose take be siege die claim go off cost casualty remove bear scratch out come write event can strike cross
        carry step
      doubts: any fleetpoint
      cues: {province: in at from}
      spare: {cause: event}
      traits: [report]
  take_losses_elsewhere(by):
    wording: "{by} takes its losses elsewhere"
    help: Take what is left of a loss from units that the state does not show.
    clauses: [base.loss]
    mail:
      phrases: ["~lose elsewhere"]
      words: take rest remain other
      spare: {cause: event}

says:
  in_province(province): in {province}
  in_france_proper: in France proper
  on_the_baltic: in provinces on the Baltic Sea
  in_any_province: in any province
  to_the_marauders: to the marauders, from its non-national units
  must_lose(power, steps, where): "{power} must choose {steps} of its units to lose {where}"
  cannot_lose(power, steps, where): "{power} is to lose {steps} of its units {where}, and has too few"
  remove_by_hand(power, steps, where): >-
    take {steps} of the Combat units of {power} {where} by hand, as far as it has any that the state does not count
  losses_come_first(power, province): "{power} must first take the losses that its stack in {province} could bear"
  loss_comes_first(power, where): "{power} must first take the loss that it owes {where}"
  too_few_flipped(unit): the stack does not have that many {unit}
  owed_elsewhere(power, where, province): "{power} owes its loss {where}, and no unit in {province} can bear it"
