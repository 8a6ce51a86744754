format: 1
game: hre
turn: 7
powers:
  Spain: {crowns: 14, fleet: 3, religion: catholic}
  Austria: {crowns: 6, fleet: 0, religion: catholic}
  Bavaria: {crowns: 9, fleet: 0, religion: catholic}
  France: {crowns: 12, fleet: 2, religion: catholic}
  Sweden: {crowns: 10, fleet: 3, religion: lutheran}
  Palatinate: {crowns: 5, fleet: 0, religion: calvinist}
leaders:
  Spinola: {bonus: 2}
  Tilly: {bonus: 1}
  Wallenstein: {bonus: 2}
  Gustavus: {bonus: 2}
provinces:
  Breda:
    stacks:
      - power: Palatinate
        units: {infantry: 2, light_artillery: 1}
      - power: Spain
        units: {elite_infantry: 2, heavy_artillery: 1, infantry: 4, reiter: 1}
        leaders: [Spinola]
  Prague:
    stacks:
      - power: Austria
        units: {infantry: 5, light_cavalry: 1, reiter: 2}
        leaders: [Wallenstein]
  Munich:
    stacks:
      - power: Bavaria
        units: {elite_infantry: 1, infantry: 3, light_artillery: 1}
        leaders: [Tilly]
  Pomerania:
    stacks:
      - power: Sweden
        units: {elite_infantry: 1, infantry: 4, light_artillery: 2, reiter: 2}
        leaders: [Gustavus]
  '*': {stacks: []}
