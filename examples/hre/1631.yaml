# A made-up position for the Holy Roman Empire charts. Try it with turn.yaml and siege.yaml.
game: hre
turn: 6
players: [Austria, Spain, Sweden, France]

powers:
  Austria: {crowns: 7, fleet: 0, religion: catholic, allies: [Spain], force_pool: {infantry: 4, reiter: 1}}
  Spain: {crowns: 12, fleet: 2, religion: catholic, force_pool: {infantry: 2, gendarme: 1, reiter: 2}}
  Sweden: {crowns: 4, fleet: 2, religion: lutheran, force_pool: {infantry: 3}}
  France: {crowns: 9, fleet: 1, religion: catholic, force_pool: {infantry: 5}}
mercenary_pool: {mercenary_infantry: 6}

leaders:
  Gustavus: {bonus: 2}
  Tilly: {bonus: 1}

states:
  Milan: {holder: Spain, pile: controlled, religion: catholic, provinces: [Milan]}
  Bohemia: {holder: Austria, pile: conquered, religion: calvinist, provinces: [Prague]}

provinces:
  Magdeburg:
    besieged: true
    river: true
    stacks:
      - {power: Austria, units: {infantry: 5, light_artillery: 1}, leaders: [Tilly], besieger: true}
      - {power: Sweden, units: {infantry: 3, light_artillery: 1}}
  Pomerania:
    baltic: true
    coastal: true
    stacks:
      - {power: Sweden, units: {infantry: 4, elite_cavalry: 1, naval: 1}, leaders: [Gustavus]}
  Prague:
    looted: true
    stacks:
      - {power: Austria, units: {gendarme: 1, mercenary_infantry: 3}}
  Milan:
    stacks:
      - {power: Spain, units: {elite_infantry: 2}}
  "*": {stacks: []}       # there are no other stacks on the map
