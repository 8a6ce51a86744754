# The words of players' mails that belong to no one action. docs/writing-rules.md explains the keys.
mail:
  controller: controller
  spellings:
    declare war: [dow, dows, dowing, dowed, d o w, wardec]
    cb: [casus belli, cassus belli, causus belli, cbs]
    ducat: [d, duc, gold, dct]
    level: [lvl, lvls, lv, lev]
    commercial: [comm, merchant, com]
    commercial fleet: [cf, cfs, tf, tfs, trade fleet, trading fleet, merchant marine]
    competition: [comp, concurrence]
    dti: [domestic trade index, domestic trade, domestic index, internal trade index]
    fti: [foreign trade index, foreign trade, foreign index, external trade index]
    dti and fti: [both trade indexes, both trade indices, both indexes, both indices, domestic and foreign trade, domestic and foreign trade indexes, domestic and foreign trade indices]
    dti up: [dti +1, +1 dti, +1 to dti, dti plus, domestic trade index +1, domestic trade +1]
    fti up: [fti +1, +1 fti, +1 to fti, fti plus, foreign trade index +1, foreign trade +1]
    zone: [trade zone, trading zone, sea zone]
    tp: [trade post, trading post, tradepost, trading station, trading posts, trade posts]
    col: [colony, colonies, cols]
    detachment: [ldet, det, land detachment, ld]
    reinforcement: [reinf, reinfs]
    diplomacy: [dip, dipl, diplo, diplomatic]
    found col in: [colonize, colonise, colonizes, colonises]
    to war on: [to war with]
    war on: [is war with, means war with, state of war with]
    declarations apparently over: [no more declarations, no further declarations]
    dismiss: [must go, has to go]
    minister: [vizier, grand vizier, vizir, pensionary, grand pensionary, first minister]
    markoff: [mark off, marked off, crossed off, cross off, mark it off, struck off, marked it off]
    markoff reroll: [mark off and reroll, marked off and rerolled, marked off and re rolled, mark off and re roll, marked it off and rolled again, marked off and rolled again, marked off and reroll]
    exhausted: [already played, already used, already used up, used up, been played already, already had it, dup, duplicate]
    markoffplayed: [marked off as played, mark off as played, marked as played, counts as played, considered played]
    white: [status quo, status quo ante, blank, nobody wins, no winner]
    white peace: [wp, call it quits, call it a draw, call it even, calling it even, calling it a draw, calling it quits]
    north: [n]
    south: [s]
    warship: [ships of the line, men of war, war ships]
    quiet: [no revolt, no revolts, no rising, no uprising, nothing happens, no effect, no attack, nothing there, nothing doing, nothing doing there]
    unconditional: [unconditionally, without conditions]
    lose: [looses]
    term: [how long he stays, how long he lasts, how long he serves]
    victory: [in my favour, in our favour, in my favor, in our favor]
    make peace: [bury the hatchet]
    unharmed: [no damage, no harm, no loss]
    concede: [give in, gives in, throws in the towel, throw in the towel, thrown in the towel]
    declare war on: [take up arms against, takes up arms against]
    rebels destroyed: [no jacobite units, no rebel units, no jacobites are left, no rebels are left]
    died: [did not survive, does not survive, has not survived]
    defensive: [def]
    treasury: [coffers]
    survival: [surv]
    new: [for an honest, with an honest, by an honest]
  adjectives:
    FRA: [French, Frenchmen]
    ENG: [English, British, Brits]
    SPA: [Spanish, Spaniards, Spaniard]
    HOL: [Dutch]
    RUS: [Russian, Russians, Muscovite, Muscovites]
    TUR: [Turkish, Turk, Turks, Ottoman]
    Habsburgs: [Austrian, Austrians, Hapsburg, Hapsburgs]
    Sweden: [Swedish, Swede, Swedes]
    Denmark: [Danish, Dane, Danes]
    Portugal: [Portuguese]
    Prussia: [Prussian, Prussians]
    Saxony: [Saxon, Saxons]
    Poland: [Polish, Poles]
    China: [Chinese]
    Venice: [Venetian, Venetians]
    Bavaria: [Bavarian, Bavarians]
    Savoy: [Savoyard, Savoyards]
    Persia: [Persian, Persians]
    Genoa: [Genoese]
    Scotland: [Scottish, Scots]
  names:
    country:
      FRA: [Louis, Louis XIV, Sun King]
      ENG: [Britain, Great Britain, Albion, London]
      HOL: [Dutch Republic, States General, Stadholder, Stadtholder, Stadhouder, The Hague]
      SPA: [Carlos II, Carlos, Madrid]
      RUS: [Muscovy, Tsar, Czar, Moscow]
      TUR: [Sultan, Porte, Sublime Porte, Constantinople]
    zone:
      STZ Indian: [Indian Ocean, Indian Ocean STZ, STZ Indian Ocean]
  qualifiers:
    zone: [STZ, CTZ]
  fillers: republic majesty kingdom nation realm phase power country minor province great good old bonus
  base_game: >-
    army armies infantry inf cavalry cav artillery gun galley galleon warship ship transport frigate navy fleet troop
    tercio janissary regiment garrison fortress fortification fort fortify besiege siege assault storm blockade march
    move sail land landing patrol intercept retreat defend hold stay camp pillage raid embark disembark escort campaign
    build raise recruit levy hire disband maintain maintenance upkeep repair upgrade loan borrow repay bankruptcy tax
    taxation exceptional subsidy invest investment manufacture manufactory mnu technology tech research stability stab
    colonist explorer explore exploration conquistador missionary mission privateer pirate corsair admiral general
    continue dynastic marriage embargo attrition winter
