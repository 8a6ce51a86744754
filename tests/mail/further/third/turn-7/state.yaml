format: 1
game: eu
turn: 35
german_empire: false
emperor: Habsburgs
peter_received: false
countries:
  Habsburgs: {faith: catholic, controller: SPA}
  Sweden: {faith: protestant, controller: HOL, status: MA}
  Denmark: {faith: protestant, controller: HOL, status: SUB}
  Poland: {faith: catholic, controller: SPA, status: MA}
  Saxony: {faith: protestant, controller: SPA, status: MA, hre: true}
  Prussia: {faith: protestant, controller: HOL, status: RM}
  Bavaria: {faith: catholic, controller: FRA, status: EG}
  Lorraine: {faith: catholic, status: neutral}
  Portugal: {faith: catholic, controller: ENG, status: MA}
  Venice: {faith: catholic, controller: SPA, status: RM}
  FRA: {faith: counter-reform, stability: 2, treasury: 640, vp: 412, dti: 2, fti: 3}
  ENG: {faith: protestant, stability: 1, treasury: 410, vp: 388, dti: 3, fti: 3}
  SPA: {faith: counter-reform, stability: -1, treasury: 220, vp: 530, dti: 3, fti: 2}
  HOL: {faith: protestant, stability: 3, treasury: 905, vp: 455, dti: 5, fti: 5}
  RUS: {faith: orthodox, stability: 0, treasury: 180, vp: 240, dti: 1, fti: 1}
  TUR: {faith: muslim, stability: 1, treasury: 350, vp: 470, dti: 3, fti: 2}
provinces:
  Dresden: {owner: Saxony}
  Silesia: {owner: Habsburgs}
  Artois: {owner: SPA}
  Flandre: {owner: SPA}
  Hainaut: {owner: SPA}
  Nord: {owner: FRA}
  Luxemburg: {owner: SPA}
  Franche-Comte: {owner: SPA}
  Roussillon: {owner: FRA, notes: ceded T34}
  Alsace: {owner: Lorraine}
  Lorraine: {owner: Lorraine}
  Catalunya: {owner: SPA}
  Navarra: {owner: SPA}
  Gibraltar: {owner: SPA}
  Baleares: {owner: SPA}
  Milan: {owner: SPA}
  Naples: {owner: SPA}
  Sicily: {owner: SPA}
  Brabant: {owner: HOL}
  Kildare: {owner: ENG}
  Monmouth: {owner: ENG}
  Ulster: {owner: ENG}
  Malmö: {owner: Denmark}
  Västergötaland: {owner: Denmark}
  East Prussia: {owner: Prussia}
  Crete: {owner: Venice}
colonies:
  - {province: Albazin, owner: RUS, kind: COL, level: 1, fort: 0, area: Amour}
  - {province: Barbados, owner: ENG, kind: COL, level: 3, fort: 0, area: Antilles}
  - {province: Cape Town, owner: HOL, kind: COL, level: 2, fort: 1, area: Cape}
  - {province: Diu, owner: Portugal, kind: TP, level: 2, fort: 0, area: Gujarat}
  - {province: Goa, owner: Portugal, kind: COL, level: 3, fort: 1, area: Marathi}
  - {province: Havana, owner: SPA, kind: COL, level: 6, fort: 2, area: Cuba}
  - {province: Madras, owner: ENG, kind: TP, level: 3, fort: 1, area: Carnatic}
  - {province: Manila, owner: SPA, kind: COL, level: 4, fort: 1, area: Philippines}
  - {province: Martinique, owner: FRA, kind: COL, level: 2, fort: 0, area: Antilles}
  - {province: Quebec, owner: FRA, kind: COL, level: 3, fort: 1, area: Quebec}
  - {province: Zeelandia, owner: HOL, kind: TP, level: 2, fort: 1, area: Formosa}
fleets:
  - {owner: ENG, zone: CTZ England, level: 5}
  - {owner: ENG, zone: CTZ France, level: 2}
  - {owner: ENG, zone: STZ Caribbean, level: 1}
  - {owner: ENG, zone: STZ Indian, level: 1}
  - {owner: ENG, zone: STZ North Atlantic, level: 3}
  - {owner: FRA, zone: CTZ France, level: 1}
  - {owner: FRA, zone: STZ Caribbean, level: 2}
  - {owner: FRA, zone: STZ North Atlantic, level: 1}
  - {owner: HOL, zone: CTZ France, level: 3}
  - {owner: HOL, zone: STZ Caribbean, level: 2}
  - {owner: HOL, zone: STZ Indian, level: 4}
  - {owner: HOL, zone: STZ North Atlantic, level: 2}
  - {owner: Portugal, zone: STZ Indian, level: 2}
  - {owner: SPA, zone: STZ Caribbean, level: 3}
  - {owner: Venice, zone: CTZ France, level: 1}
wars:
  - {attackers: [RUS], defenders: [Poland]}
  - {attackers: [TUR], defenders: [Venice], notes: Candia}
asiento: HOL
kalmar_union: false
corrupted_pashas: 5
events:
  IV.1: {status: finished, since: 27}
  IV.4: {status: finished, since: 31}
  IV.9: {status: finished, since: 33}
  III.7: {status: finished, since: 19}
