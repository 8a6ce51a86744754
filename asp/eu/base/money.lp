%% base.payment
%% A payment cannot exceed the treasury. A clause asks for one with costs(Clause, Payer, Amount).

#defined costs/3.
invalid(Clause, cannot_pay(Payer, Amount)) :-
    costs(Clause, Payer, Amount),
    Amount > 0,
    treasury(Payer, Funds),
    Funds < Amount.
adds(Clause, treasury(Payer), -Amount, paid) :- costs(Clause, Payer, Amount).

% Without a payee the money leaves the game.
#defined payee/2.
adds(Clause, treasury(Payee), Amount, received) :-
    costs(Clause, _, Amount),
    payee(Clause, Payee).
breaks(Clause, pays_itself(Payer)) :-
    costs(Clause, Payer, Amount),
    Amount > 0,
    payee(Clause, Payer).
