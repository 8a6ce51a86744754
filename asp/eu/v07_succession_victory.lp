% V.7: the terms of a Spanish victory. What outlasts them is in the legacy file.

%% V.7.A.peace.1, V.7.B.peace.1, V.7.C.peace.1
%% If SPA wins, the terms of its case apply in order.
succession_text(victory, a, "V.7.A.peace.1"; victory, b, "V.7.B.peace.1"; victory, c, "V.7.C.peace.1").
succession_order(victory, 1, (habsburgs_neutral; habsburgs_stay)).
succession_order(victory, 2, (heirs_provinces; borders_stand)).
succession_order(victory, 3, (heirs_asiento; heir_is_vassal)).
succession_order(victory, 4, heirs_dowry).
succession_serves((heirs_provinces; heirs_asiento; heirs_dowry), Heir) :- spanish_heir(Heir).

%% V.7.A.peace.1a, V.7.C.peace.1a
%% The Habsburgs turn neutral, and keep what they hold.
succession_text(habsburgs_neutral, a, "V.7.A.peace.1a"; habsburgs_neutral, c, "V.7.C.peace.1a").
neutralises(Clause, "Habsburgs") :- term_applies(habsburgs_neutral, Clause).

%% V.7.B.peace.1a
%% The Habsburgs stay tied to SPA.
succession_text(habsburgs_stay, b, "V.7.B.peace.1a").
tells(Clause, habsburg_tie_unchanged) :- term_applies(habsburgs_stay, Clause).

%% V.7.A.peace.1b
%% SPA picks two of its provinces and gives them to the heir.
succession_text(heirs_provinces, a, "V.7.A.peace.1b").
sets(Clause, succession_open(heirs_provinces), true) :- term_applies(heirs_provinces, Clause).
heirs_share(Clause, Province) :- term_open(heirs_provinces, Clause), owner(Province, "SPA").
heirs_share_due(income) :- succession_result(unopposed).
heirs_share_due(peace) :- not succession_result(unopposed).
duty(Clause, "SPA", cede_to_the_heir(Heir), Phase) :-
    heirs_share(Clause, _),
    spanish_heir(Heir),
    heirs_share_due(Phase).
grants(Clause, cede_provinces("SPA")) :- heirs_share(Clause, _).
pool(Clause, cede_provinces("SPA"), provinces, Province) :- heirs_share(Clause, Province).
two_if_possible(Clause, cede_provinces("SPA")) :- term_open(heirs_provinces, Clause).
transfers("V.7.A.peace.1b", Province, Heir) :-
    under("V.7.A.peace.1b"),
    given(provinces, Province),
    spanish_heir(Heir).

%% V.7.B.peace.1b, V.7.C.peace.1b
%% No province changes hands.
succession_text(borders_stand, b, "V.7.B.peace.1b"; borders_stand, c, "V.7.C.peace.1b").
tells(Clause, no_province_moves) :- term_applies(borders_stand, Clause).

%% V.7.A.peace.1c
%% The heir takes the Asiento from whoever has it, if it is eligible.
succession_text(heirs_asiento, a, "V.7.A.peace.1c").
receives_asiento(Clause, Heir) :-
    term_applies(heirs_asiento, Clause),
    spanish_heir(Heir),
    asiento_eligible(Heir).
