%% kernel.set
%% The game master may state or correct any fact. No rule reacts to the change itself.
permits("kernel.set") :- do(set).

%% kernel.note
%% A note keeps a matter of the base game on the agenda.
permits("kernel.note") :- do(note).

%% kernel.settle
%% A note or a referral stays on the agenda until it is settled.
#defined open_entry/1.
permits("kernel.settle") :- do(settle).
unmet("kernel.settle", not_open(Entry)) :-
    do(settle),
    given(entry, Entry),
    not open_entry(Entry).
