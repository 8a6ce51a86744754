format: 1
game: hre
turn: 8
powers:
  Spain: {crowns: 16, fleet: 3, religion: catholic}
  Austria: {crowns: 11, fleet: 0, religion: catholic}
  Bavaria: {crowns: 9, fleet: 0, religion: catholic}
  France: {crowns: 18, fleet: 2, religion: catholic}
  Sweden: {crowns: 10, fleet: 3, religion: lutheran}
  Palatinate: {crowns: 7, fleet: 0, religion: calvinist}
leaders:
  Spinola: {bonus: 2}
  Tilly: {bonus: 1}
  Wallenstein: {bonus: 2}
  Gustavus: {bonus: 2}
  Mansfeld: {bonus: 1}
  Turenne: {bonus: 2}
states:
  Cologne: {holder: Bavaria, pile: controlled, religion: lutheran}
  Trier: {holder: Bavaria, pile: controlled, religion: calvinist}
provinces:
  Breda:
    stacks:
      - {power: Spain, units: {elite_infantry: 2, heavy_artillery: 1, infantry: 4, reiter: 1}, leaders: [Spinola]}
  Heidelberg:
    stacks:
      - {power: Palatinate, units: {infantry: 3, light_artillery: 1, light_cavalry: 1}, leaders: [Mansfeld]}
  Prague:
    stacks:
      - {power: Austria, units: {infantry: 5, mercenary_infantry: 2, light_cavalry: 1, reiter: 2}, leaders: [Wallenstein]}
  Munich:
    stacks:
      - {power: Bavaria, units: {elite_infantry: 1, infantry: 4, light_artillery: 1, reiter: 1}, leaders: [Tilly]}
  Pomerania:
    stacks:
      - {power: Sweden, units: {elite_infantry: 1, infantry: 5, light_artillery: 2, reiter: 2}, leaders: [Gustavus]}
  Champagne:
    in_france: true
    stacks:
      - {power: France, units: {infantry: 5, gendarme: 1, light_cavalry: 2}, leaders: [Turenne]}
  '*': {stacks: []}
