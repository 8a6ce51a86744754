# The words of players' mails that belong to no one action. docs/writing-rules.md explains the keys.
mail:
  agents: {leader: led_by}
  spellings:
    crown: [cr, crs, c, gold, thaler, thalers, kr]
    infantry: [inf, foot, infantries]
    cavalry: [cav, horse, horsemen]
    artillery: [art, arty, gun, guns, cannon, cannons, battery, batteries]
    light: [lt]
    heavy: [hvy, hv]
    mercenary: [merc, mercs, non national]
    forcemarch: [force march, force marches, force marched, force marching, forced march, forced marches, fm]
    mp: [mps, movement point, movement points]
    fleetpoint: [fleet point, fleet points, naval point, naval points, fleet strength, fleet pt]
    combatvalue: [combat value, combat strength, cv]
    income: [inc]
    upkeep: [maint]
    roll: [dr]
    lose: [looses, loose]
    for: [which hits, which strikes, which falls on]
  adjectives:
    Austria: [Austrian, Austrians]
    Bavaria: [Bavarian, Bavarians]
    France: [French]
    Palatinate: [Palatine, Palatines]
    Spain: [Spanish, Spaniards]
    Sweden: [Swedish, Swedes]
    Denmark: [Danish, Danes]
  names:
    unit:
      light_cavalry: [cavalry]
      elite_cavalry: [cavalry]
      light_artillery: [artillery]
      heavy_artillery: [artillery, siege artillery]
      infantry: [regular infantry, ordinary infantry, plain infantry]
      naval: [ship]
  fillers: majesty power province unit regiment counter
  base_game: >-
    bid influence card diplomacy diplomatic alliance ally vote election elect loot pillage retreat intercept garrison
    hold stay defend battle attack negotiate discard declare war peace sail
