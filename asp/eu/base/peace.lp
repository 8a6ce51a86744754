%% base.peace
%% A peace ends the wars between its two sides. Who won is on the table's word.

party(Country, first) :- step(make_peace(Country)).
party(Country, first) :- do(make_peace), given(allies, Country).
party(Country, second) :- do(make_peace), given(with, Country).
party(Country) :- party(Country, _).

% These hold whether or not the step is legal, so that a clause can object to them.
makes_peace(Country, Enemy) :-
    party(Country, Side),
    party(Enemy, OtherSide),
    Side != OtherSide,
    enemies(Country, Enemy).
winning_side(first) :- given(result, victory).
winning_side(second) :- given(result, defeat).
beats(Winner, Loser) :-
    makes_peace(Winner, Loser),
    party(Winner, Side),
    winning_side(Side).
white_peace :- do(make_peace), given(result, white).
unconditional :- do(make_peace), given(unconditional, true).
cedes(Province, Receiver) :- do(make_peace), given(cede, Province, Receiver).

permits("base.peace") :- do(make_peace).
belligerent(Country) :- makes_peace(Country, _).
owned_by_party(Province) :-
    owner(Province, Country),
    party(Country).
invalid("base.peace", no_enemy_named) :-
    do(make_peace),
    not filled(with).
invalid("base.peace", on_both_sides(Country)) :-
    party(Country, first),
    party(Country, second).
invalid("base.peace", not_a_belligerent(Country)) :-
    party(Country),
    not belligerent(Country).
invalid("base.peace", white_yet_won) :- white_peace, unconditional.
invalid("base.peace", white_yet_won) :- white_peace, cedes(_, _).
invalid("base.peace", cedes_anothers(Province)) :-
    cedes(Province, _),
    not owned_by_party(Province).
invalid("base.peace", is_eliminated(Receiver)) :-
    cedes(_, Receiver),
    eliminated(Receiver).

ends_war("base.peace", Country, Enemy) :-
    party(Country, first),
    party(Enemy, second).
transfers("base.peace", Province, Receiver) :- cedes(Province, Receiver).
