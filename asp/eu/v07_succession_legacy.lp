% V.7: what a Spanish victory leaves behind.

#defined term_applies/2.

spain_won(Heir) :-
    status("V.7", finished),
    succession_result((victory; unopposed)),
    spanish_heir(Heir).

heirs_pact_ends(Ended + 3) :- succession_ended(Ended), reading(succession_three_turns, from_next_turn).
heirs_pact_ends(Ended + 2) :- succession_ended(Ended), not reading(succession_three_turns, from_next_turn).
heirs_pact(Heir, Last) :-
    spain_won(Heir),
    succession_case(a),
    heirs_pact_ends(Last),
    now(Now),
    Now <= Last.

%% V.7.A.peace.1d
%% SPA enters a dynastic alliance of three turns with the heir, and pays it the usual dowry.
succession_text(heirs_dowry, a, "V.7.A.peace.1d").
refers(Clause, spanish_dowry(Heir)) :- term_applies(heirs_dowry, Clause), spanish_heir(Heir).
in_force("V.7.A.peace.1d", dynastic_tie_with_spain(Heir), through(turn(Last))) :- heirs_pact(Heir, Last).

%% V.7.A.peace.1e
%% For three turns SPA is the heir's offensive ally. It must answer the heir's calls, and leaves a shared war
%% only by enforced surrender. In such a war the heir commands half of its troops, rounded down.
in_force("V.7.A.peace.1e", spain_follows(Heir), through(turn(Last))) :- heirs_pact(Heir, Last).

shared_enemy(Heir, Enemy) :-
    heirs_pact(Heir, _),
    enemies("SPA", Enemy),
    enemies(Heir, Enemy).
spain_must_surrender(Enemy) :- given(enforced, true), beats(Enemy, "SPA").
forbids("V.7.A.peace.1e", no_peace_without_the_heir(Heir)) :-
    shared_enemy(Heir, Enemy),
    peace_between("SPA", Enemy),
    not peace_between(Heir, Enemy),
    not spain_must_surrender(Enemy).
% The annulment of V.9 is a term of a peace, and no right to make one.
overrides("V.7.A.peace.1e", "V.9.peace.1").

shares_a_war(Heir) :- shared_enemy(Heir, _).
grants("V.7.A.peace.1e", share_troops(Heir)) :- shares_a_war(Heir).
unmet("V.7.A.peace.1e", no_shared_war(Heir)) :-
    step(share_troops(Heir)),
    heirs_pact(Heir, _),
    not shares_a_war(Heir).
heirs_troops(Heir, Troops / 2) :-
    granted("V.7.A.peace.1e"),
    step(share_troops(Heir)),
    given(troops, Troops).
total(Share) :- heirs_troops(_, Share).
tells("V.7.A.peace.1e", heir_commands(Heir, Share)) :- heirs_troops(Heir, Share).

%% V.7.C.peace.1c
%% The heir becomes the vassal of SPA for the rest of the game.
succession_text(heir_is_vassal, c, "V.7.C.peace.1c").
aligns(Clause, Heir, "SPA", va) :- term_applies(heir_is_vassal, Clause), spanish_heir(Heir).
spanish_vassal(Heir) :- spain_won(Heir), succession_case(c).
in_force("V.7.C.peace.1c", vassal_of_spain(Heir), for_good) :- spanish_vassal(Heir).
vassal_is_moved(Clause) :-
    spanish_vassal(Heir),
    aligns(Clause, Heir, _, _),
    Clause != "V.7.C.peace.1c".
vassal_is_moved(Clause) :- spanish_vassal(Heir), neutralises(Clause, Heir).
sets("V.7.C.peace.1c", controller(Heir), "SPA") :- spanish_vassal(Heir), vassal_is_moved(_).
sets("V.7.C.peace.1c", track(Heir), va) :- spanish_vassal(Heir), vassal_is_moved(_).
overrides("V.7.C.peace.1c", Clause) :- vassal_is_moved(Clause), Clause != "V.16.events.1".
