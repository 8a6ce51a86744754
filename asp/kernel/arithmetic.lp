% clingo's numbers wrap at 32 bits. Under a pack, each operation shows its operands here, with its file and line.

#defined operands/4.

summands(Place, Left, Right) :- operands(Place, plus, Left, Right).
summands(Place, Left, -Right) :- operands(Place, minus, Left, Right).
overflows(Place) :-
    summands(Place, Left, Right),
    |Left / 2 + Right / 2| >= 1073741823.
% 0 ** 0 is 1, so nothing is divided by zero.
overflows(Place) :-
    operands(Place, times, Left, Right),
    |Left| > 2147483647 / (|Right| + 0 ** |Right|).
:- overflows(_).
