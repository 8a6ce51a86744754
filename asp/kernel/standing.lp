% What a position owes and what is in force in it. Both are derived from the event record, never stored,
% so an event that is typed in under way behaves like one that was played here.

#defined duty/4.
#defined in_force/3.
#defined dormant/2.

owed(Clause, Who, Task, Phase) :-
    duty(Clause, Who, Task, Phase),
    not excused(Clause).
owes(Clause, Phase) :- owed(Clause, _, _, Phase).

holds(Clause, What) :- in_force(Clause, What, _).

% What a clause may yet bring a player. Without words of its own, its summary tells it.
#defined at_stake/2.
#defined at_stake/3.
at_stake(Clause, Who, summary(Clause)) :- at_stake(Clause, Who).
