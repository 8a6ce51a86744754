% V.9: what happens at once, in the events phase in which Colbert takes office.

colbert_opens :- colbert_first_turn, colbert_opening.
sets("V.9", colbert_opening, true) :- begins("V.9").
presets("V.9", colbert_opening, false) :- leaving(events), colbert_opening.
presets("V.9", colbert_toll_settled(any), false) :- leaving(events), colbert_opening.

colbert_loses(Clause, Country, Levels) :- colbert_loss(Clause, Country, Levels), Levels > 0.
shifts_fleet(Clause, Country, "CTZ France", -Levels) :- colbert_loses(Clause, Country, Levels).
adds(Clause, colbert_lost(Country), Levels) :- colbert_loses(Clause, Country, Levels), colbert_foreign(Country).

%% V.9.events.2
%% FRA gains 5 fleet levels in CTZ France. Each other major power there pays FRA 10d a level and loses the levels
%% that it does not pay for. The fleets of minors there are removed for good.
tells("V.9.events.2", colbert_fleet_gift) :- begins("V.9").
shifts_fleet("V.9.events.2", "FRA", "CTZ France", 5) :- begins("V.9").
% No rule counts a minor's fleet there afterwards, so those that the state leaves wholly open need no guesses.
sets("V.9.events.2", fleet(Minor, "CTZ France"), false) :-
    begins("V.9"),
    fleet(Minor, "CTZ France"),
    not wholly_unknown(fleet(Minor, "CTZ France")),
    minor(Minor).

colbert_owes_toll(Country) :-
    colbert_opens,
    colbert_rival(Country),
    not colbert_toll_settled(Country).
colbert_tolls_owed :- colbert_owes_toll(_).
duty("V.9.events.2", Country, settle_toll(Country), events) :- colbert_owes_toll(Country).
grants("V.9.events.2", pay_fleet_toll(Country)) :- colbert_owes_toll(Country).
range("V.9.events.2", pay_fleet_toll(Country), levels, 0, Level) :-
    colbert_owes_toll(Country),
    fleet_level(Country, "CTZ France", Level).

colbert_toll(Country, Paid) :-
    step(pay_fleet_toll(Country)),
    given(levels, Paid).
colbert_unpaid(Country, Level - Paid) :-
    colbert_toll(Country, Paid),
    fleet_level(Country, "CTZ France", Level).
unmet("V.9.events.2", toll_is_indivisible) :-
    colbert_toll(Country, Paid),
    colbert_unpaid(Country, Unpaid),
    Paid > 0,
    Unpaid > 0,
    reading(colbert_part_payment, all_or_none).
costs("V.9.events.2", Country, 10 * Paid) :- colbert_toll(Country, Paid).
payee("V.9.events.2", "FRA").
invalid("V.9.events.2", toll_comes_first(Country)) :-
    step(lose_fleet_level(_, "CTZ France")),
    colbert_owes_toll(Country).
colbert_loss("V.9.events.2", Country, Unpaid) :- colbert_unpaid(Country, Unpaid).
sets("V.9.events.2", colbert_toll_settled(Country), true) :- taken(pay_fleet_toll(Country)).

%% V.9.events.3
%% Any mandatory competition in CTZ France follows at once. The table rolls it, and reports each power's losses.
refers("V.9.events.3", resolve_mandatory_competition) :- begins("V.9"), colbert_rival(_).
colbert_competitor(Country, Level) :-
    colbert_opens,
    fleet_level(Country, "CTZ France", Level),
    colbert_toll_settled(_),
    not colbert_tolls_owed,
    major(Country).
fulfils("V.9.events.3", resolve_mandatory_competition) :- taken(lose_to_competition(_)).
grants("V.9.events.3", lose_to_competition(Country)) :- colbert_competitor(Country, _).
range("V.9.events.3", lose_to_competition(Country), levels, 1, Level) :- colbert_competitor(Country, Level).
unmet("V.9.events.3", toll_comes_first(Country)) :-
    do(lose_to_competition),
    colbert_owes_toll(Country).
% The rival's loss of its last level may have been reported first, so this is only a warning.
colbert_contested :- colbert_rival(_).
warns("V.9.events.3", no_rival_left) :-
    do(lose_to_competition),
    not colbert_contested.
colbert_loss("V.9.events.3", Country, Levels) :-
    taken(lose_to_competition(Country)),
    given(levels, Levels).

%% V.9.events.5
%% FRA gains a level of Art manufacture, if one is available.
awards_manufacture("V.9.events.5", "FRA", art) :- begins("V.9").
