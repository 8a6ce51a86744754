# Saved in format 1. Never edit it: every later version must open it whole.
format: 1
game: eu
turn: 42
phase: monarch
german_empire: false
emperor: Habsburgs
peter_received: true
habsburgs_dissociated: true
countries:
  FRA:
    faith: counter-reform
    stability: 1
    treasury: 310
    vp: 460
    dti: 1
    fti: 1
    limits: {DTI: 2, FTI: 4, competition: 2, COL: 8, TP: 5}
    manufactures: {Art: 2}
    asiento_eligible: true
    invaded: false
  ENG:
    faith: protestant
    stability: 1
    treasury: 250
    vp: 240
    dti: 3
    fti: 3
    asiento_eligible: true
  SPA:
    faith: counter-reform
    stability: -1
    treasury: 120
    vp: 355
    dti: 2
    fti: 2
    provinces: [Baleares, Castile, Catalonia, Flandre, Franche-Comte, Gibraltar, Hainaut, Milan]
  HOL:
    faith: protestant
    stability: 2
    treasury: 590
    vp: 280
    dti: 4
    fti: 5
    asiento_eligible: true
  RUS: {faith: orthodox, stability: 1, treasury: 150, vp: 190}
  TUR:
    faith: muslim
    stability: 0
    treasury: 200
    vp: 330
    manufactures: {Metal: 1}
  Habsburgs: {faith: counter-reform, controller: HOL, status: EG, hre: true}
  Bavaria: {faith: counter-reform, hre: true}
  Sweden:
    faith: protestant
    controller: HOL
    status: EG
    hre: false
    provinces: [Malmö, Svealand, Västergötaland]
  Denmark: {faith: protestant, hre: false, provinces: [Zealand]}
  Poland: {faith: counter-reform, controller: none, status: neutral, hre: false, named_king: false}
  Saxony: {faith: protestant, hre: true, named_king: true}
  Portugal: {faith: counter-reform, hre: false}
  Prussia: {faith: protestant, eliminated: false, hre: true, provinces: [Brandenburg, East Prussia]}
  Lorraine: {faith: counter-reform, hre: true, provinces: [Lorraine]}
provinces:
  Castile: {owner: SPA, borders: [Catalonia, Gibraltar], spanish_national: true, vp: 10}
  Catalonia: {owner: SPA, borders: [Castile, Roussillon], spanish_national: true, vp: 8}
  Gibraltar: {owner: SPA, occupier: ENG, borders: [Castile], spanish_national: true, vp: 3}
  Baleares: {owner: SPA, borders: [], spanish_national: true, vp: 2}
  Milan: {owner: SPA, borders: [], spanish_national: false, vp: 9}
  Nord: {owner: FRA, borders: [Artois, Flandre], spanish_national: false, vp: 4}
  Artois:
    owner: FRA
    occupier: none
    borders: [Champagne, Hainaut, Nord]
    spanish_national: false
    vp: 4
  Flandre: {owner: SPA, borders: [Brabant, Hainaut, Nord], spanish_national: false, vp: 8}
  Hainaut:
    owner: SPA
    borders: [Artois, Champagne, Flandre, Luxemburg]
    spanish_national: false
    vp: 5
  Luxemburg: {owner: FRA, borders: [Champagne, Hainaut, Lorraine], spanish_national: false, vp: 3}
  Franche-Comte: {owner: SPA, borders: [Alsace, Champagne, Lorraine], spanish_national: false, vp: 4}
  Svealand: {owner: Sweden}
  Zealand: {owner: Denmark}
  Malmö: {owner: Sweden}
  Västergötaland: {owner: Sweden}
  Brandenburg: {owner: Prussia, hre: true}
  East Prussia: {owner: Prussia, hre: false}
  Lorraine: {owner: Lorraine, hre: true}
  Alsace: {owner: FRA, hre: true}
  Champagne: {owner: FRA, hre: false}
  Roussillon: {owner: FRA, hre: false}
  Brabant: {owner: HOL, hre: true}
  Kildare: {owner: ENG, irish: true}
  Connacht: {owner: ENG, irish: true}
  Monmouth: {owner: ENG, irish: false}
  London: {owner: ENG, irish: false}
  '*': {rebels: false}
colonies:
  - province: Boston
    owner: ENG
    kind: COL
    level: 4
    fort: 1
    area: New England
    region: North America
    borders: []
  - province: Cape
    owner: HOL
    kind: COL
    level: 4
    fort: 1
    area: Good Hope
    region: Africa
    borders: []
  - province: Goa
    owner: Portugal
    kind: TP
    level: 2
    fort: 0
    area: Marathi
    region: Asia
    borders: []
  - province: Havana
    owner: SPA
    kind: COL
    level: 5
    fort: 2
    area: Cuba
    region: West Indies
    borders: []
  - province: Quebec
    owner: FRA
    kind: COL
    level: 3
    fort: 1
    area: Canada
    region: North America
    borders: [Ohio]
fleets:
  - {owner: FRA, zone: CTZ France, level: 7}
  - {owner: FRA, zone: STZ Caribbean, level: 1}
  - {owner: HOL, zone: CTZ France, level: 1}
  - {owner: HOL, zone: STZ Caribbean, level: 4}
  - {owner: SPA, zone: STZ Caribbean, level: 4}
manufactures_available: {Art: true, Metal: true}
portugal_annexed: false
wars:
  - {attackers: [ENG, HOL, Habsburgs], defenders: [FRA, SPA], cause: V.7}
areas:
  Canada: {subdued: false}
  New England: {subdued: true}
asiento: none
lowest_trade_index: 1
kalmar_union: false
corrupted_pashas: 1
events:
  V.17: {status: finished, since: 35, term: 3}
  V.15: {status: finished, since: 35, term: 6, dismissed_in: 38}
  V.1:
    status: finished
    since: 35
    victim: SPA
    confirmed_by: [HOL]
    victim_confirmed: [HOL]
    holland_declared: true
    victim_settled: true
  V.3: {status: finished, since: 39, annexed: Luxemburg, victim: SPA}
  V.9:
    status: running
    since: 36
    levels_lost: {HOL: 2}
    versailles_paid: 300
  V.13:
    status: finished
    since: 37
    players: []
    first_owners: {Malmö: Denmark, Västergötaland: Denmark}
  V.2: {status: finished, since: 37, rolled: [Goa], rolls_over: true}
  V.5: {status: finished, since: 37, roll: 7, target: Quebec, rolls_over: true}
  V.11: {status: finished, since: 38}
  V.6: {status: finished, since: 38, rolled: [SPA], rolls_over: true}
  V.8: {status: finished, since: 38}
  V.14: {status: finished, since: 39, treaty: accepted}
  V.10: {status: running, since: 39}
  V.12:
    status: finished
    since: 40
    reigns_ended: 0
    dowry_given: false
    revolt_put_down: true
    rebels: false
    revolts: false
  V.4: {status: running, since: 40}
  V.7:
    status: running
    since: 41
    heir: FRA
    ended: none
    fought: [Habsburgs]
    declarations_over: true
  V.16: {status: running, since: 41}
names: {site: [Albazin, Zeelandia]}
as_of: 35
changed_by:
  colonial_revolts.Havana: {clause: base.revolt.end, turn: 39, was: true}
  colonial_revolts.Havana.cause: {clause: V.6.events.1, turn: 38, was: none}
  colonies.Albazin: {clause: V.14.events.2, turn: 39, was: true}
  colonies.Cape.level: {clause: V.8.events.3, turn: 38, was: 2}
  colonies.Goa.fort: {clause: V.2.events.1, turn: 37, was: 1}
  colonies.Goa.level: {clause: V.2.events.1, turn: 37, was: 3}
  colonies.Zeelandia: {clause: V.11.events.1, turn: 38, was: true}
  corrupted_pashas: {clause: V.15.events.4, turn: 35, was: 5}
  countries.FRA.dti: {clause: V.8.events.1, turn: 38, was: 2}
  countries.FRA.fti: {clause: V.8.events.1, turn: 38, was: 2}
  countries.FRA.manufactures.Art: {clause: V.9.events.5, turn: 36, was: 1}
  countries.FRA.stability: {clause: V.8.events.1, turn: 38, was: 2}
  countries.FRA.treasury: {clause: V.9.administration.6, turn: 37, was: 460}
  countries.FRA.vp: {clause: V.8.events.4, turn: 38, was: 430}
  countries.HOL.treasury: {clause: V.9.events.2, turn: 36, was: 600}
  countries.Habsburgs.controller: {clause: V.7.A.diplomacy.4, turn: 41, was: none}
  countries.Habsburgs.status: {clause: V.7.A.diplomacy.4, turn: 41, was: neutral}
  countries.Sweden.controller: {clause: V.3.second.diplomacy.1, turn: 39, was: none}
  countries.TUR.manufactures.Metal: {clause: V.15.events.3, turn: 35, was: 0}
  fleets.FRA.CTZ France.level: {clause: V.9.events.2, turn: 36, was: 2}
  fleets.FRA.STZ Caribbean.level: {clause: V.8.events.3, turn: 38, was: 2}
  fleets.HOL.CTZ France.level: {clause: V.9.events.2, turn: 36, was: 3}
  fleets.HOL.STZ Caribbean.level: {clause: V.8.events.3, turn: 38, was: 3}
  habsburgs_dissociated: {clause: V.7.A.diplomacy.1, turn: 41, was: false}
  peter_received: {clause: V.10.events.1, turn: 39, was: false}
  provinces.Alsace.owner: {clause: V.3.first.events.1, turn: 36, was: Lorraine}
  provinces.Artois.occupier: {clause: V.3.first.events.2, turn: 36, was: FRA}
  provinces.Artois.owner: {clause: V.3.first.events.2, turn: 36, was: SPA}
  provinces.Luxemburg.owner: {clause: V.3.second.events.1, turn: 39, was: SPA}
  provinces.Malmö.owner: {clause: V.13.peace.1, turn: 37, was: Denmark}
  provinces.Nord.owner: {clause: base.peace, turn: 36, was: SPA}
  provinces.Västergötaland.owner: {clause: V.13.peace.1, turn: 37, was: Denmark}
  revolts.Connacht: {clause: base.revolt.end, turn: 40, was: true}
  revolts.Connacht.cause: {clause: V.12.events.2, turn: 40, was: none}
  revolts.Connacht.controller: {clause: V.12.events.2, turn: 40, was: none}
  revolts.Kildare: {clause: base.revolt.end, turn: 40, was: true}
  revolts.Kildare.cause: {clause: V.12.events.2, turn: 40, was: none}
  revolts.Kildare.controller: {clause: V.12.events.2, turn: 40, was: none}
  revolts.London: {clause: base.revolt.end, turn: 40, was: true}
  revolts.London.cause: {clause: V.12.events.2, turn: 40, was: none}
  revolts.London.controller: {clause: V.12.events.2, turn: 40, was: none}
  revolts.Monmouth: {clause: base.revolt.end, turn: 40, was: true}
  revolts.Monmouth.cause: {clause: V.12.events.2, turn: 40, was: none}
  revolts.Monmouth.controller: {clause: V.12.events.2, turn: 40, was: none}
  wars.Denmark.Sweden: {clause: V.13.peace.1, turn: 37, was: true}
  wars.Denmark.Sweden.cause: {clause: V.13.events.1, turn: 37, was: none}
  wars.ENG.FRA: {clause: V.7.A.diplomacy.3, turn: 41, was: false}
  wars.ENG.FRA.cause: {clause: V.7.A.diplomacy.3, turn: 41, was: none}
  wars.ENG.SPA: {clause: V.7.A.diplomacy.3, turn: 41, was: false}
  wars.ENG.SPA.cause: {clause: V.7.A.diplomacy.3, turn: 41, was: none}
  wars.FRA.SPA: {clause: base.peace, turn: 40, was: true}
  wars.FRA.SPA.cause: {clause: V.3.second.events.1, turn: 39, was: none}
  wars.HOL.FRA: {clause: V.7.A.diplomacy.3, turn: 41, was: false}
  wars.HOL.FRA.cause: {clause: V.7.A.diplomacy.3, turn: 41, was: none}
  wars.HOL.SPA: {clause: V.7.A.diplomacy.3, turn: 41, was: false}
  wars.HOL.SPA.cause: {clause: V.7.A.diplomacy.3, turn: 41, was: none}
  wars.Habsburgs.FRA: {clause: V.7.A.diplomacy.4, turn: 41, was: false}
  wars.Habsburgs.FRA.cause: {clause: V.7.A.diplomacy.4, turn: 41, was: none}
  wars.Habsburgs.SPA: {clause: V.7.A.diplomacy.4, turn: 41, was: false}
  wars.Habsburgs.SPA.cause: {clause: V.7.A.diplomacy.4, turn: 41, was: none}
  wars.Sweden.FRA: {clause: base.peace, turn: 40, was: true}
  wars.Sweden.FRA.cause: {clause: V.3.second.diplomacy.1, turn: 39, was: none}
journal:
  - id: 1
    kind: referral
    turn: 35
    clause: V.15.events.3
    text: TUR places its new Metal manufacture level under the base rules.
  - id: 2
    kind: referral
    turn: 35
    clause: V.15.events.4
    text: TUR chooses which four corrupted pashas are restored.
  - id: 3
    kind: referral
    turn: 36
    clause: V.9.events.3
    text: Once the tolls are settled, resolve any mandatory competition in CTZ France under the base rules, and log each loss with `lose_to_competition`.
    settled: No competition was needed
  - id: 4
    kind: referral
    turn: 36
    clause: V.9.events.5
    text: FRA places its new Art manufacture level under the base rules.
  - id: 5
    kind: referral
    turn: 37
    clause: V.5.events.1b
    text: Resolve the attack of the local natives on Quebec under the base rules for native attacks.
  - {id: 6, kind: note, turn: 37, text: Truce between RUS and TUR, until: 40}
  - id: 7
    kind: referral
    turn: 38
    clause: base.reform
    text: Resolve the attempt at Reform under rule 53.17.
  - id: 8
    kind: referral
    turn: 39
    clause: V.14.events.2
    text: Give the four ceded provinces their original native strengths again.
  - id: 9
    kind: referral
    turn: 40
    clause: V.12.events.1
    text: Roll the values of William III, and keep a note of the overthrown monarch's values and reign.
  - id: 10
    kind: referral
    turn: 40
    clause: V.12.events.2
    text: Roll two revolts on the Revolt Table for England, and report each with `place_revolt`.
  - id: 11
    kind: referral
    turn: 41
    clause: V.7.events.1
    text: In the events phase ENG, FRA, SPA and HOL pick those objectives of Period VI that concern this event, unless that period's objectives are chosen already.
  - id: 12
    kind: referral
    turn: 41
    clause: V.7.monarch.1
    text: 'SPA has a dynastic crisis: apply the base rules.'
  - id: 13
    kind: referral
    turn: 41
    clause: V.7.A.diplomacy.4
    text: 'The Habsburgs have entered the war: allies may be called under the base rules.'
