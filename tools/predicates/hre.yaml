# See kernel.yaml.
title: Holy Roman Empire
game: hre
event: "71"
intro: The examples belong to an event 71, have the wording `noted(what)` as above, and start from this state.
setting: |
  says:
    noted(what): "the harbour master notes {what}"
hidden: true
state:
  turn: 6
  players: [Austria, Spain]
  powers: {Spain: {crowns: 12, allies: [Austria]}}
  provinces: {Milan: {stacks: [{power: Spain, units: {elite_infantry: 2}}]}, "*": {stacks: []}}

groups:
  Forces and money:
    - is: force(Province, Power, Unit, Count); manned(Province, Power)
      means: The counters of one kind in a stack; the stack has a Combat unit.
      rule: tells(this, noted(Count)) :- begins(this_event), manned(Where, "Spain"), force(Where, "Spain", _, Count).
      gives: The harbour master notes 2
    - is: arm(Unit, Arm); combat_unit(Unit); two_step(Unit)
      means: A unit's row in the tables, whoever raised it; it is no ship or leader; it has a weaker side.
      rule: |
        tells(this, noted(Arm)) :- begins(this_event), force(_, _, Unit, _), combat_unit(Unit), two_step(Unit), arm(Unit, Arm).
      gives: The harbour master notes elite infantry
    - is: friends(Power, Other)
      means: The same power, or allies, whichever of them the state lists it for.
      rule: tells(this, noted(Other)) :- begins(this_event), friends("Austria", Other).
      gives: The harbour master notes Spain
    - is: spends(C, Power, Amount)
      means: A payment from the treasury.
      rule: spends(this, "Spain", 2) :- begins(this_event).
      gives: falls by 2, to 10
    - is: comes(E)
      means: The event takes effect if the step stands. Objections may read this, which they may not do with `begins`.
      rule: invalid(this, noted(Turn)) :- comes(this_event), turn(Turn).
      gives: "why: The harbour master notes 6"
    - is: consults(Table); modifier(C, Why, Amount); row(C)
      means: The step rolls on the `siege` or `forced_march` table; a modifier of that roll; the row that takes effect.
      rule: |
        modifier(this, noted(mud), 1) :- consults(forced_march).
        tells(this, noted(a_halt)) :- row("HRE.march.2").
      play: [{by: Spain, do: forced_march, unit: infantry, leader: 0, roll: 4}]
      gives: The harbour master notes a halt
