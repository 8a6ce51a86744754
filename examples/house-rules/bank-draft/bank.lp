%% H.1.pre.1
%% If ENG is in a civil war, roll again.
guards("H.1.pre.1", "H.1").
bars("H.1.pre.1", "H.1", reroll, bank_in_civil_war) :- civil_war("ENG").

%% H.1.pre.2
%% If the stability of ENG is below 0, mark the event off.
guards("H.1.pre.2", "H.1").
bars("H.1.pre.2", "H.1", mark_off, bank_lacks_trust) :-
    stability("ENG", Level),
    Level < 0.

%% H.1.income.1
%% This turn ENG may take one loan of 10d to 100d.
bank_lends :- running("H.1"), not bank_loan(_).
grants("H.1.income.1", borrow_from_bank("ENG")) :- bank_lends.
range("H.1.income.1", borrow_from_bank("ENG"), amount, 10, 100) :- bank_lends.
adds("H.1.income.1", treasury("ENG"), Amount) :- under("H.1.income.1"), given(amount, Amount).
sets("H.1.income.1", bank_loan, Amount) :- under("H.1.income.1"), given(amount, Amount).
ends("H.1.income.1", "H.1") :- running("H.1"), step(end_turn).
