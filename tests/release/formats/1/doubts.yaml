# Saved in format 1. Never edit it: every later version must open it whole.
format: 1
game: eu
phase: {one_of: [events, monarch], hinges_on: [wars]}
german_empire: false
emperor: Habsburgs
peter_received: false
countries:
  FRA: {faith: counter-reform, stability: 2, treasury: 400, vp: 310, dti: 3, fti: 3}
  ENG: {faith: protestant, stability: 0, treasury: 250, vp: 240}
  SPA: {faith: counter-reform, stability: -1, treasury: 120, vp: 355}
  HOL: {faith: protestant, stability: 2, treasury: 600, vp: 280}
  RUS: {faith: orthodox, stability: 1, treasury: 150, vp: 190}
  TUR: {faith: muslim, stability: -1, treasury: 200, vp: 330}
  Habsburgs: {faith: catholic, controller: SPA, hre: true}
  Sweden: {faith: protestant}
  Denmark: {faith: protestant}
  Poland: {faith: catholic}
  Saxony: {faith: protestant, hre: true}
  Prussia: {faith: protestant, hre: true, provinces: [Brandenburg, East Prussia]}
  Lorraine: {faith: catholic, hre: true, provinces: [Lorraine]}
provinces:
  Brandenburg: {owner: Prussia, hre: true}
  East Prussia: {owner: Prussia, hre: false}
  Lorraine: {owner: Lorraine, hre: true}
  Alsace: {owner: FRA, hre: true}
  Artois: {owner: FRA, hre: true}
  Nord: {owner: FRA}
  Roussillon: {owner: FRA, hre: false}
  Franche-Comte: {owner: SPA, hre: true, borders: [Alsace, Lorraine]}
  Flandre: {owner: SPA, hre: true, borders: [Artois, Brabant, Hainaut, Nord]}
  Hainaut: {owner: SPA, hre: true, borders: [Artois, Brabant, Flandre, Luxemburg]}
  Luxemburg:
    owner: {one_of: [SPA, FRA], hinges_on: [wars], link: 1}
    hre: true
    borders: [Hainaut, Lorraine]
  Brabant: {owner: HOL, hre: true}
  Gibraltar: {owner: SPA}
  Baleares: {owner: SPA}
colonies:
  - {province: Goa, owner: Portugal, kind: TP, level: 3, fort: 1, area: Marathi}
  - {province: Havana, owner: SPA, kind: COL, level: 5, fort: 2, area: Cuba}
fleets:
  - {owner: FRA, zone: CTZ France, level: 4}
  - {owner: HOL, zone: CTZ France, level: 2}
wars:
  - attackers: [FRA]
    defenders: [SPA]
    cause: {one_of: unknown, hinges_on: [wars]}
    exists: {one_of: [unknown, true], hinges_on: [wars], link: 1}
notes: Kept
events:
  V.1: finished
  V.3:
    status: {one_of: [finished, running], hinges_on: [wars]}
    played: {one_of: [1, 2], hinges_on: [wars]}
    since: {one_of: unknown, hinges_on: [wars]}
    annexed: {one_of: [unknown, Luxemburg], hinges_on: [wars], link: 1}
    victim: {one_of: [unknown, SPA], hinges_on: [wars], link: 1}
partial: [colonies, fleets, wars]
readings: {reunions_both_bars: played}
changed_by:
  provinces.Luxemburg.owner:
    clause: V.3.second.events.1
    turn: {turns_from_now: 0}
    was: SPA
journal:
  - id: 1
    kind: note
    turn: {turns_from_now: 0}
    text: Truce
    until: 42
