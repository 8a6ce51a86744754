% A cession that names its giver. The text must say what happens if the giver does not own the province.

#defined cedes/4.

transfers(Clause, Province, Receiver) :- cedes(Clause, Giver, Province, Receiver), owner(Province, Giver).
asks(Clause, cession_without_title(Giver, Province)) :- cedes(Clause, Giver, Province, _), not owner(Province, Giver).
