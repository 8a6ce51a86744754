%% V.3.first.pre.1
%% A German Empire only puts the Reunions off: roll again.
guards("V.3.first.pre.1", "V.3") :- reunions_next.
bars("V.3.first.pre.1", "V.3", reroll, empire_exists) :- reunions_next, german_empire.
