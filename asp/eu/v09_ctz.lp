% V.9: the lasting rules for CTZ France.

colbert_foreign(Country) :- major(Country), not colbert_at_home(Country).
colbert_at_home("FRA") :- reading(colbert_france_itself, others_only).
colbert_rival(Country) :- fleet(Country, "CTZ France"), colbert_foreign(Country).

cb_source("V.9.diplomacy.1", "V.9", "FRA").
cb_source("V.9.events.4", "V.9", Holder) :-
    claims_cb(Holder, "V.9"),
    Holder != "FRA".

% What stands for good, of three clauses whose steps are judged in files that are loaded only when needed.
in_force("V.9.administration.4", colbert_bonus, for_good) :- mercantilism.
in_force("V.9.peace.1", colbert_annulled(Country), for_good) :- mercantilism, colbert_exempt(Country).
in_force("V.9.events.2", minors_shut_out, for_good) :- mercantilism.
colbert_arrival(Clause, Country, Levels) :-
    mercantilism,
    shifts_fleet(Clause, Country, "CTZ France", Levels),
    Levels > 0,
    Country != "FRA".
forbids("V.9.events.2", minors_shut_out) :-
    colbert_arrival(_, Country, _),
    minor(Country).
leftover("V.9.events.2", minor_left_in_ctz(Country)) :-
    mercantilism,
    fleet(Country, "CTZ France"),
    minor(Country).

%% V.9.events.4
%% A major power that loses two levels or more to the toll and the competition together has a CB against FRA
%% for the rest of the period.
casus_belli("V.9.events.4", "V.9", Country, "FRA", ordinary, Until) :-
    colbert_period_until(Until),
    colbert_foreign(Country),
    colbert_lost(Country, Levels),
    Levels >= 2.

%% V.9.diplomacy.1
%% For the rest of the game, FRA has a CB against whoever has a commercial fleet in CTZ France.
colbert_target(Country) :-
    mercantilism,
    colbert_rival(Country),
    not colbert_exempt(Country).
casus_belli("V.9.diplomacy.1", "V.9", "FRA", Country, ordinary, for_good) :- colbert_target(Country).

%% V.9.administration.3
%% For the rest of the game, each foreign fleet level placed in CTZ France pays FRA a tax of 10d.
in_force("V.9.administration.3", colbert_tax, for_good) :- mercantilism.
colbert_not_new(Clause) :-
    shifts_fleet(Clause, Giver, "CTZ France", Change),
    Change < 0,
    Giver != "FRA",
    not reading(colbert_levels_handed_over, taxed).
colbert_tax_due(Country, 10 * Levels) :-
    colbert_arrival(Clause, Country, Levels),
    not colbert_not_new(Clause),
    not colbert_exempt(Country).
% The levels may be the effect of any clause, and `costs` must not read a step's effects.
adds("V.9.administration.3", treasury(Country), -Tax) :- colbert_tax_due(Country, Tax).
adds("V.9.administration.3", treasury("FRA"), Tax, Country) :- colbert_tax_due(Country, Tax).
forbids("V.9.administration.3", cannot_pay(Country, Tax)) :-
    colbert_tax_due(Country, Tax),
    treasury(Country, Funds),
    Funds < Tax.
