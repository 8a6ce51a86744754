% V.9: the money for warships, and the account for Versailles.

%% V.9.administration.2
%% In the turn of the event, and no other, FRA has 150d to buy warships with.
colbert_grant_left(150 - Spent) :-
    colbert_first_turn,
    colbert_grant_spent(Spent),
    Spent < 150.
in_force("V.9.administration.2", warship_grant, through(turn(Now))) :- colbert_grant_left(_), now(Now).
grants("V.9.administration.2", spend_grant("FRA")) :- colbert_grant_left(_).
range("V.9.administration.2", spend_grant("FRA"), amount, 1, Left) :- colbert_grant_left(Left).
pool("V.9.administration.2", spend_grant("FRA"), units, warships) :- colbert_grant_left(_).
adds("V.9.administration.2", colbert_grant_spent, Amount) :- taken(spend_grant(_)), given(amount, Amount).

%% V.9.administration.6
%% FRA gains 100 VP if it pays 300d in all for Versailles, in the turn of the event and the next five. It gets
%% no money back.
versailles_in_time :-
    mercantilism,
    age("V.9", Age),
    Age < 6.
versailles_built :- versailles_paid(Paid), Paid >= 300.
versailles_open :- versailles_in_time, not versailles_built.
in_force("V.9.administration.6", versailles_prize, through(turn(Start + 5))) :-
    versailles_open,
    not versailles_rewarded,
    since("V.9", Start),
    now(Now),
    Now - Start < 6.
at_stake("V.9.administration.6", "FRA", versailles_account(Paid)) :- versailles_open, versailles_paid(Paid).
grants("V.9.administration.6", pay_versailles("FRA")) :- versailles_open.
range("V.9.administration.6", pay_versailles("FRA"), amount, 1, 9999) :- versailles_open.
costs("V.9.administration.6", "FRA", Amount) :- step(pay_versailles("FRA")), given(amount, Amount).

versailles_total(Paid + Amount) :-
    under("V.9.administration.6"),
    given(amount, Amount),
    versailles_paid(Paid).
grounds("V.9.administration.6", versailles_account(Total)) :- versailles_total(Total).
sets("V.9.administration.6", versailles_paid, Total) :- versailles_total(Total).
versailles_completed :-
    versailles_total(Total),
    Total >= 300,
    not versailles_built.
adds("V.9.administration.6", vp("FRA"), 100) :-
    versailles_completed,
    not versailles_rewarded.
warns("V.9.administration.6", versailles_rewarded_before) :-
    versailles_completed,
    versailles_rewarded.
presets("V.9.administration.6", versailles_rewarded, true) :- versailles_completed.
% A total that was typed in as complete has had its reward too, and must not earn it again once it is corrected.
presets("V.9.administration.6", versailles_rewarded, true) :-
    do(set),
    versailles_built,
    not is_unknown(versailles_paid).

versailles_idle(versailles_is_finished) :-
    step(pay_versailles("FRA")),
    mercantilism,
    versailles_built.
versailles_idle(versailles_too_late) :-
    step(pay_versailles("FRA")),
    mercantilism,
    not versailles_in_time.
unmet("V.9.administration.6", Why) :- versailles_idle(Why).
% The game master may let a late payment count.
versailles_excused(versailles_too_late) :- overridden.
versailles_wasted(Why) :-
    versailles_idle(Why),
    not versailles_excused(Why).
warns("V.9.administration.6", Why) :- versailles_wasted(Why).

%% base.waste
%% Nothing forbids a payment for Versailles that can no longer earn anything.
permits("base.waste") :- versailles_wasted(_), not reading(versailles_idle_payment, refused).
