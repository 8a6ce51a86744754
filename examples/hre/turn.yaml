# A turn from 1631.yaml.
steps:
  - {event: 23}           # famine
  - {by: Austria, do: take_losses, province: Prague, units: {gendarme: 1, mercenary_infantry: 2}}
  - {by: Sweden, do: take_losses, province: Magdeburg, units: {infantry: 1}}
  - {by: Spain, do: income, amount: 3}
  - {by: Spain, do: buy, units: {gendarme: 1, reiter: 2}, province: Milan}
  - {by: Sweden, do: forced_march, unit: elite_cavalry, province: Pomerania, to: Brandenburg, extra_mp: 2, roll: 6}
  - {by: Sweden, do: combat_value, province: Pomerania}
  - {by: Austria, do: siege, province: Magdeburg, roll: 6, outcome: surrender}
  - {do: end_turn}
