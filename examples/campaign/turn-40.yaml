# The campaign of log.yaml at the start of turn 40, as a group that starts there would type it:
# only what is still to matter, and each event by its start and a few details.
game: eu
turn: 40
german_empire: false
asiento: none
wars:
  - {attackers: [FRA], defenders: [SPA, HOL, Sweden], cause: V.3}
countries:
  FRA: {faith: counter-reform}
  ENG: {faith: protestant, asiento_eligible: true}
  SPA:
    vp: 355
    provinces: [Castile, Catalonia, Gibraltar, Baleares, Milan, Flandre, Hainaut, Franche-Comte]
  Sweden: {controller: HOL, status: EG}
  Habsburgs: {controller: SPA}
provinces:
  East Prussia: {owner: Prussia, hre: false}
  London: {owner: ENG}
  Connacht: {owner: ENG, irish: true}
  Gibraltar: {spanish_national: true, vp: 3}
  Milan: {spanish_national: false, vp: 9}
  Flandre: {spanish_national: false, vp: 8}
events:
  V.1: finished
  V.2: finished
  V.3: {played: 2, since: 39, annexed: Luxemburg, victim: SPA}
  V.5: finished
  V.6: finished
  V.8: finished
  V.9: {since: 36, versailles_paid: 300, levels_lost: {HOL: 2}}
  V.10: {since: 39}
  V.11: finished
  V.13: finished
  V.14: {status: finished, treaty: accepted}
  V.15: finished
  V.17: finished
