% V.7: the War of the Spanish Succession, up to the king's death. The other v07 files carry on from there.

succession_fresh :- running("V.7"), this_turn("V.7").

% The three cases say much the same under different numbers. A shared rule is written once, for a topic:
% succession_text(Topic, Case, Clause) lists its clauses, and succession_clause picks the one that applies.
#defined succession_text/3.
succession_clause(Topic, Clause) :-
    succession_text(Topic, Case, Clause),
    succession_case(Case).

succession_case(a) :- spanish_heir(Heir), major(Heir).
succession_case(b) :- spanish_heir("Habsburgs").
succession_case(c) :-
    spanish_heir(Heir),
    minor(Heir),
    Heir != "Habsburgs".
spanish_heir(Heir) :- succession_heir(Heir), took_effect("V.7").

is_aligned(Country) :- controller(Country, _).
unaligned_minor(Country) :- minor(Country), not is_aligned(Country).
accepts_peace(Country, From) :- step(accept_peace(Country, From)).

%% V.7.pre.1
%% The event cannot come before Period V.
guards("V.7.pre.1", "V.7").
succession_too_early :- period(Period), period_before(Period, v).
bars("V.7.pre.1", "V.7", unstated, before_period_v) :- succession_too_early.
bars("V.7.pre.1", "V.7", Outcome, before_period_v) :-
    succession_too_early,
    reading(succession_before_period_v, Outcome),
    Outcome != literal.
overrides("V.7.pre.1", "V.7.pre.2") :- reading(succession_both_bars, period_first).

%% V.7.pre.2
%% A German Empire stops the event without using it up.
guards("V.7.pre.2", "V.7").
bars("V.7.pre.2", "V.7", mark_off, empire_exists) :- german_empire.

asks("V.7.pre.2", whether_empire_stops_succession) :- spanish_king_dies, german_empire.
answers("V.7.pre.2", whether_empire_stops_succession, Moments) :-
    asks("V.7.pre.2", whether_empire_stops_succession),
    reading(succession_late_empire, Moments),
    Moments != literal.
succession_forestalled :- answer(whether_empire_stops_succession, both_moments).
sets("V.7.pre.2", status("V.7"), unplayed) :- succession_forestalled.
sets("V.7.pre.2", played("V.7"), 0) :- succession_forestalled.
sets("V.7.pre.2", since("V.7"), none) :- succession_forestalled.
sets("V.7.pre.2", marked_off("V.7"), true) :- succession_forestalled.
tells("V.7.pre.2", empire_stops_succession) :- succession_forestalled.

%% V.7.pre.3
%% The event waits until the reigning monarch of SPA dies.
arms("V.7.pre.3", "V.7") :- begins("V.7").
in_force("V.7.pre.3", succession_waits, until_spanish_king_dies) :- status("V.7", armed).
spanish_king_dies :- status("V.7", armed), dies("SPA").
succession_opens :- spanish_king_dies, not succession_forestalled.
starts("V.7.pre.3", "V.7") :- succession_opens.

%% V.7.monarch.1 [referred: what a dynastic crisis does is in the base rules]
%% SPA falls into a dynastic crisis at once.
refers("V.7.monarch.1", spanish_dynastic_crisis) :- succession_opens.

%% V.7.monarch.2
%% SPA may at once offer its enemies a white peace, or one that is worse for SPA. A minor that no power
%% controls always accepts.
tells("V.7.monarch.2", spain_may_offer_peace) :- succession_opens.
has_spanish_offer(Enemy) :- succession_peace_offer(Enemy, _).
spain_may_approach(Enemy) :-
    succession_fresh,
    enemies("SPA", Enemy),
    not has_spanish_offer(Enemy).
grants("V.7.monarch.2", offer_peace("SPA")) :- spain_may_approach(_).
pool("V.7.monarch.2", offer_peace("SPA"), to, Enemy) :- spain_may_approach(Enemy).

spanish_terms(worse) :- given(terms, worse).
spanish_terms(white) :- not given(terms, worse).
spain_offers(Enemy, Terms) :-
    under("V.7.monarch.2"),
    spanish_terms(Terms),
    given(to, Enemy).
sets("V.7.monarch.2", succession_peace_offer(Enemy), Terms) :-
    spain_offers(Enemy, Terms),
    not unaligned_minor(Enemy).

spanish_offer(Enemy, Terms) :- succession_fresh, succession_peace_offer(Enemy, Terms).
in_force("V.7.monarch.2", peace_on_offer("SPA", Enemy), through(the_monarch_phase)) :- spanish_offer(Enemy, _).
grants("V.7.monarch.2", accept_peace(Enemy, "SPA")) :- spanish_offer(Enemy, _).
sets("V.7.monarch.2", succession_peace_offer(Enemy), none) :- spanish_offer(Enemy, _), leaving(monarch).
sets("V.7.monarch.2", succession_peace_offer(Enemy), none) :- spain_settles(Enemy, _).

spain_settles(Enemy, Terms) :- spain_offers(Enemy, Terms), unaligned_minor(Enemy).
spain_settles(Enemy, Terms) :- accepts_peace(Enemy, "SPA"), spanish_offer(Enemy, Terms).
ends_war("V.7.monarch.2", "SPA", Enemy) :- spain_settles(Enemy, _).
beats(Enemy, "SPA") :- accepts_peace(Enemy, "SPA"), spanish_offer(Enemy, worse).
refers("V.7.monarch.2", spanish_concessions(Enemy)) :- spain_settles(Enemy, worse).

%% V.7.events.1 [referred: objectives are secret, and their list is in the base rules]
%% If the objectives of Period VI are not chosen yet, ENG, FRA, SPA and HOL now pick those that concern this event.
objectives_may_be_open :- period(v).
objectives_may_be_open :- first_turn(vi, Turn), turn(Turn).
refers("V.7.events.1", choose_succession_objectives) :- succession_opens, objectives_may_be_open.
