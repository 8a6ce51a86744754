%% base.monarch
%% A monarch dies on the table's word, or through the follow-on step death(Country).

permits("base.monarch") :- do(monarch_dies).
dies(Country) :- taken(monarch_dies(Country)).
dies(Country) :- step(death(Country)).
tells("base.monarch", monarch_is_dead(Country)) :- dies(Country).
