# Europe in 1660, at the start of Period V. The map is small and approximate, and the numbers are invented.
format: 1
game: eu
turn: 35
german_empire: false
emperor: Habsburgs
peter_received: false
kalmar_union: false
portugal_annexed: false
asiento: none
corrupted_pashas: 5
lowest_trade_index: 1
manufactures_available: {art: true, metal: true}
wars: []
fleets:
  - {owner: FRA, zone: CTZ France, level: 2}
  - {owner: HOL, zone: CTZ France, level: 3}
  - {owner: FRA, zone: STZ Caribbean, level: 2}
  - {owner: HOL, zone: STZ Caribbean, level: 3}
  - {owner: SPA, zone: STZ Caribbean, level: 4}
colonies:
  - {province: Goa, owner: Portugal, kind: TP, level: 3, fort: 1, area: Marathi, region: Asia, borders: []}
  - {province: Zeelandia, owner: HOL, kind: TP, level: 2, fort: 1, area: Formosa, region: Asia, borders: []}
  - {province: Cape, owner: HOL, kind: COL, level: 2, fort: 1, area: Good Hope, region: Africa, borders: []}
  - {province: Havana, owner: SPA, kind: COL, level: 5, fort: 2, area: Cuba, region: West Indies, borders: []}
  - {province: Quebec, owner: FRA, kind: COL, level: 3, fort: 1, area: Canada, region: North America, borders: [Ohio]}
  - {province: Boston, owner: ENG, kind: COL, level: 4, fort: 1, area: New England, region: North America, borders: []}
  - {province: Albazin, owner: RUS, kind: COL, level: 1, fort: 0, area: Amour, region: Asia, borders: [Manchu]}
areas:
  Canada: {subdued: false}
  New England: {subdued: true}
countries:
  FRA:
    {faith: counter-reform, stability: 2, treasury: 600, vp: 300, dti: 2, fti: 2, invaded: false, asiento_eligible: true,
     limits: {DTI: 2, FTI: 4, competition: 2, COL: 8, TP: 5}, manufactures: {art: 1}}
  ENG: {faith: protestant, stability: 1, treasury: 250, vp: 240, dti: 3, fti: 3, asiento_eligible: true}
  SPA:
    {faith: counter-reform, stability: -1, treasury: 120, vp: 355, dti: 2, fti: 2,
     provinces: [Castile, Catalonia, Gibraltar, Baleares, Milan, Nord, Artois, Flandre, Hainaut, Luxemburg, Franche-Comte]}
  HOL: {faith: protestant, stability: 2, treasury: 600, vp: 280, dti: 4, fti: 5, asiento_eligible: true}
  RUS: {faith: orthodox, stability: 1, treasury: 150, vp: 190}
  TUR: {faith: muslim, stability: 0, treasury: 200, vp: 330, manufactures: {metal: 0}}
  Habsburgs: {faith: counter-reform, controller: SPA, hre: true}
  Bavaria: {faith: counter-reform, hre: true}
  Sweden: {faith: protestant, hre: false, provinces: [Svealand]}
  Denmark: {faith: protestant, hre: false, provinces: [Zealand, Malmö, Västergötaland]}
  Poland: {faith: counter-reform, hre: false, named_king: false}
  Saxony: {faith: protestant, hre: true, named_king: true}
  Portugal: {faith: counter-reform, hre: false}
  Prussia: {faith: protestant, hre: true, provinces: [Brandenburg, East Prussia]}
  Lorraine: {faith: counter-reform, hre: true, provinces: [Lorraine, Alsace]}
provinces:
  Champagne: {owner: FRA, hre: false}
  Roussillon: {owner: FRA, hre: false}
  Brabant: {owner: HOL, hre: true}
  Castile: {owner: SPA, spanish_national: true, vp: 10, borders: [Catalonia, Gibraltar]}
  Catalonia: {owner: SPA, spanish_national: true, vp: 8, borders: [Castile, Roussillon]}
  Gibraltar: {owner: SPA, spanish_national: true, vp: 3, borders: [Castile]}
  Baleares: {owner: SPA, spanish_national: true, vp: 2, borders: []}
  Milan: {owner: SPA, spanish_national: false, vp: 9, borders: []}
  Nord: {owner: SPA, spanish_national: false, vp: 4, borders: [Artois, Flandre]}
  Artois: {owner: SPA, spanish_national: false, vp: 4, borders: [Nord, Hainaut, Champagne]}
  Flandre: {owner: SPA, spanish_national: false, vp: 8, borders: [Nord, Hainaut, Brabant]}
  Hainaut: {owner: SPA, spanish_national: false, vp: 5, borders: [Artois, Flandre, Luxemburg, Champagne]}
  Luxemburg: {owner: SPA, spanish_national: false, vp: 3, borders: [Hainaut, Champagne, Lorraine]}
  Franche-Comte: {owner: SPA, spanish_national: false, vp: 4, borders: [Alsace, Champagne, Lorraine]}
  Lorraine: {owner: Lorraine, hre: true}
  Alsace: {owner: Lorraine, hre: true}
  Brandenburg: {owner: Prussia, hre: true}
  East Prussia: {owner: Prussia, hre: false}
  Kildare: {owner: ENG, irish: true}
  Connacht: {owner: ENG, irish: true}
  Monmouth: {owner: ENG, irish: false}
  London: {owner: ENG, irish: false}
