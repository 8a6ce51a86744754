%% base.siege.series
%% For its odds, a siege is pressed round after round, with the forces that each round leaves.
series(fortress_has_fallen, sparing_artillery) :- do(siege).
series_ends(success) :- siege_ends(_, fallen).

% A side gives up what the table misses least: a flip costs no unit, and only artillery has a modifier.
loss_rank(Unit, 1) :- two_step(Unit).
loss_rank(Unit, 2) :-
    arm(Unit, Arm),
    not artillery(Arm),
    not two_step(Unit).
loss_rank(Unit, 3) :- arm(Unit, light_artillery).
loss_rank(Unit, 4) :- arm(Unit, heavy_artillery).

% The forces after each single loss.
after_losses(Side, 0, Unit, Units) :-
    engaged(Side, _, Unit, _),
    Units = #sum { Count, Who : engaged(Side, Who, Unit, Count) }.
still_losing(Side, Taken) :- side_loses(_, Side, Steps), Taken = 0..Steps - 1.
passed_by(Side, Taken, Unit) :-
    after_losses(Side, Taken, Unit, _),
    after_losses(Side, Taken, Other, _),
    loss_rank(Unit, Rank),
    loss_rank(Other, Lower),
    (Lower, Other) < (Rank, Unit).
next_to_go(Side, Taken, Unit) :-
    still_losing(Side, Taken),
    after_losses(Side, Taken, Unit, _),
    not passed_by(Side, Taken, Unit).
turned_into(Side, Taken, Weaker) :- next_to_go(Side, Taken, Unit), weaker_side(Unit, Weaker).
after_losses(Side, Taken + 1, Unit, Units - 1) :-
    next_to_go(Side, Taken, Unit),
    after_losses(Side, Taken, Unit, Units),
    Units > 1.
after_losses(Side, Taken + 1, Weaker, Units + 1) :-
    turned_into(Side, Taken, Weaker),
    after_losses(Side, Taken, Weaker, Units).
still_has(Side, Taken, Unit) :- after_losses(Side, Taken, Unit, _).
after_losses(Side, Taken + 1, Weaker, 1) :-
    turned_into(Side, Taken, Weaker),
    not still_has(Side, Taken, Weaker).
after_losses(Side, Taken + 1, Unit, Units) :-
    still_losing(Side, Taken),
    after_losses(Side, Taken, Unit, Units),
    not next_to_go(Side, Taken, Unit),
    not turned_into(Side, Taken, Unit).

repeats_with(Side) :- siege_goes_on(_), siege_side(Side, _).
repeats_with(Side, Unit, Units) :-
    siege_goes_on(_),
    side_loses(_, Side, Steps),
    after_losses(Side, Steps, Unit, Units).
repeats_with(Slot, Bonus) :-
    siege_goes_on(_),
    siege_side(Side, Slot),
    leader_used(Side, Bonus).
