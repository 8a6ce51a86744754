%% base.minor
%% A clause moves a minor's marker with aligns(Clause, Minor, Patron, Status) or neutralises(Clause, Minor).

#defined neutralises/2.

sets(Clause, controller(Minor), Patron) :- aligns(Clause, Minor, Patron, _).
sets(Clause, track(Minor), Status) :- aligns(Clause, Minor, _, Status).
sets(Clause, controller(Minor), none) :- neutralises(Clause, Minor).
sets(Clause, track(Minor), neutral) :- neutralises(Clause, Minor).

%% base.bonus
%% A clause gives a bonus to diplomacy on a minor with diplomacy_bonus(Clause, Country, Minor, Bonus).

grants(Clause, court_minor(Country, Minor)) :- diplomacy_bonus(Clause, Country, Minor, _).
tells(Clause, bonus_applies(Country, Minor, signed(Bonus))) :-
    under(Clause),
    step(court_minor(Country, Minor)),
    diplomacy_bonus(Clause, Country, Minor, Bonus).
