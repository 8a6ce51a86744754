%% base.purchase
%% A power may buy any units whose prices add up to no more than its crowns. Those placed in a province join
%% its stack there.

buys(Power, Unit, Count) :- step(buy(Power)), given(units, Unit, Count).
bought(Clause, Unit, Count, Price) :-
    buys(_, Unit, Count),
    arm(Unit, Arm),
    price(Clause, Arm, Price).
permits(Clause) :- bought(Clause, _, _, _).
grounds(Clause, priced(Count, Unit, Price, Count * Price)) :- bought(Clause, Unit, Count, Price).
invalid("base.purchase", nothing_bought) :- do(buy), not filled(units).
invalid("base.purchase", bought_reduced(Unit)) :- buys(_, Unit, _), reduced(Unit).
invalid("base.purchase", stack_is_full(Unit)) :-
    buys(Power, Unit, Count),
    given(province, Province),
    troops(Province, Power, Unit, Held),
    Held + Count > 999.

% A list of options needs no sum, and would have to ground every one.
bill(Sum) :-
    do(buy),
    not listing,
    Sum = #sum { Count * Price, Unit : bought(_, Unit, Count, Price) }.
total(Sum) :- bill(Sum).
overspends(Power) :-
    step(buy(Power)),
    crowns(Power, Crowns),
    #sum { Count * Price, Unit : bought(_, Unit, Count, Price) } > Crowns.
invalid(Clause, cannot_afford(Power, Sum)) :-
    overspends(Power),
    bill(Sum),
    bought(Clause, Unit, _, Price),
    (Price, Unit) >= (Lower, Other) : bought(_, Other, _, Lower).
unmet("base.purchase", beyond_its_means(Power)) :- overspends(Power).
invalid("base.purchase", beyond_its_means(Power)) :- overspends(Power), listing.
invalid("base.purchase", wrong_total(Sum, Claim)) :-
    bill(Sum),
    given(total, Claim),
    Claim != Sum.

% The right is listed once for each power, with the most that it could buy of each unit.
buyer(Power) :- player(Power).
buyer(Power) :-
    power(Power),
    Power != unnamed(power, 1),
    not unplayed_power(Power),
    not players_given.
grants("base.purchase", buy(Power)) :- buyer(Power).
affords(Power, Unit, Crowns / Price) :-
    buyer(Power),
    crowns(Power, Crowns),
    price(_, Unit, Price),
    Crowns >= Price.
range("base.purchase", buy(Power), units, Unit, 0, Most) :- affords(Power, Unit, Most), Most <= 999.
range("base.purchase", buy(Power), units, Unit, 0, 999) :- affords(Power, Unit, Most), Most > 999.

spends("base.purchase", Power, Sum) :-
    taken(buy(Power)),
    bill(Sum),
    not total_imposed.
spends("base.purchase", Power, Claim) :-
    taken(buy(Power)),
    total_imposed,
    given(total, Claim).
shifts(Clause, Province, Power, Unit, Count) :-
    step(buy(Power)),
    bought(Clause, Unit, Count, _),
    given(province, Province).
brings(Province, Power, Unit) :- buys(Power, Unit, _), given(province, Province).
adds(Clause, fleet(Power), Count) :- taken(buy(Power)), bought(Clause, naval, Count, _).
tells(Clause, to_be_placed(Power, Count, Unit)) :-
    taken(buy(Power)),
    bought(Clause, Unit, Count, _),
    Unit != naval,
    not mentions(province).

% The charts set no limit by the pool, so a pool that runs short only earns a warning.
in_stock(force_pool(Power, Unit), Count) :- force_pool(Power, Unit, Count).
in_stock(mercenary_pool(Unit), Count) :- mercenary_pool(Unit, Count).
drawn(Clause, Pool, Count, Stock) :-
    taken(buy(Power)),
    bought(Clause, Unit, Count, _),
    pool_of(Power, Unit, Pool),
    in_stock(Pool, Stock),
    not listing.
adds(Clause, Pool, -Count) :- drawn(Clause, Pool, Count, Stock), Count <= Stock.
adds(Clause, Pool, -Stock) :- drawn(Clause, Pool, Count, Stock), 0 < Stock < Count.
warns(Clause, pool_runs_short(label(Pool), Stock, Count)) :- drawn(Clause, Pool, Count, Stock), Stock < Count.

invalid("HRE.event.16", danes_are_gone) :-
    buys("Denmark", Unit, _),
    Unit != naval,
    card_is_gone("Denmark").
