%% base.board
%% A leader stands in one stack, a fleet's strength includes its naval units in stacks, and what has left the game
%% is not on the board. A state that says otherwise is warned of.
leftover("base.board", leader_in_two_stacks(Leader)) :-
    leader(Leader),
    #count { Province, Power : led_by(Province, Power, Leader) } > 1.
leftover("base.board", more_ships_than_strength(Power)) :-
    fleet(Power, Strength),
    #sum { Count, Province : force(Province, Power, naval, Count) } > Strength.
% The Baltic War may be typed in as played, or by the card that it removed.
card_is_gone(State) :- card_removed(State).
card_is_gone("Denmark") :- took_effect("16").
leftover("base.board", removed_card_is_held(State)) :- card_is_gone(State), holder(State, _).
leftover("base.board", danes_remain(Province)) :- card_is_gone("Denmark"), manned(Province, "Denmark").
