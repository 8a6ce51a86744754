# Saved in format 1. Never edit it: every later version must open it whole.
format: 1
game: hre
turn: 7
phase: play
players: [Austria, France, Spain, Sweden]
powers:
  Austria:
    crowns: 7
    fleet: 0
    religion: catholic
    allies: [Spain]
    force_pool: {infantry: 4, reiter: 1}
  Spain:
    crowns: 6
    fleet: 2
    religion: catholic
    force_pool: {infantry: 2}
  Sweden:
    crowns: 4
    fleet: 2
    religion: lutheran
    force_pool: {infantry: 4}
  France:
    crowns: 9
    fleet: 1
    religion: catholic
    force_pool: {infantry: 5}
mercenary_pool: {mercenary_infantry: 8}
leaders:
  Gustavus: {bonus: 2}
  Tilly: {bonus: 1}
states:
  Milan: {holder: Spain, pile: controlled, religion: catholic, provinces: [Milan]}
  Bohemia: {holder: Austria, pile: conquered, religion: calvinist, provinces: [Prague]}
provinces:
  Prague:
    looted: true
    stacks:
      - power: Austria
        units: {mercenary_infantry: 1, reduced_gendarme: 1}
  Magdeburg:
    besieged: false
    river: true
    stacks:
      - power: Austria
        units: {infantry: 5, light_artillery: 1}
        leaders: [Tilly]
        besieger: false
      - power: Sweden
        units: {infantry: 2, light_artillery: 1}
  Pomerania:
    coastal: true
    baltic: true
    stacks:
      - power: Sweden
        units: {infantry: 4, naval: 1}
        leaders: [Gustavus]
  Milan:
    stacks:
      - power: Spain
        units: {elite_infantry: 2, gendarme: 1, reiter: 2}
  '*': {stacks: []}
  Brandenburg:
    stacks:
      - power: Sweden
        units: {elite_cavalry: 1}
events:
  '23': {status: finished, since: 6}
as_of: 6
changed_by:
  mercenary_pool.mercenary_infantry: {clause: HRE.event.note, turn: 6, was: 6}
  powers.Spain.crowns: {clause: base.purchase, turn: 6, was: 15}
  powers.Spain.force_pool.gendarme: {clause: HRE.cost.10, turn: 6, was: 1}
  powers.Spain.force_pool.reiter: {clause: HRE.cost.4, turn: 6, was: 2}
  powers.Sweden.force_pool.infantry: {clause: HRE.event.note, turn: 6, was: 3}
  provinces.Brandenburg.stacks.Sweden: {clause: HRE.march.1, turn: 6, was: false}
  provinces.Magdeburg.besieged: {clause: HRE.siege.5, turn: 6, was: true}
  provinces.Magdeburg.stacks.Austria.besieger: {clause: HRE.siege.5, turn: 6, was: true}
  provinces.Magdeburg.stacks.Sweden.units.infantry: {clause: HRE.event.21, turn: 6, was: 3}
  provinces.Milan.stacks.Spain.units.gendarme: {clause: HRE.cost.10, turn: 6, was: 0}
  provinces.Milan.stacks.Spain.units.reiter: {clause: HRE.cost.4, turn: 6, was: 0}
  provinces.Pomerania.stacks.Sweden.units.elite_cavalry: {clause: HRE.march.1, turn: 6, was: 1}
  provinces.Prague.stacks.Austria.units.gendarme: {clause: HRE.event.21, turn: 6, was: 1}
  provinces.Prague.stacks.Austria.units.mercenary_infantry: {clause: HRE.event.21, turn: 6, was: 3}
  provinces.Prague.stacks.Austria.units.reduced_gendarme: {clause: HRE.event.21, turn: 6, was: 0}
journal:
  - id: 1
    kind: referral
    turn: 6
    clause: HRE.siege.5
    text: Settle by the base rules who now holds Magdeburg, and what becomes of any garrison.
