% Which values of a step would have to differ: the rules that judge it, with its slots left free.
% A slot's content is a set of picks. In a map or a sequence, a pick is entry(Key, Value).

#defined written/2.
#defined candidate_pick/2.
#defined free_slot/1.
#defined one_pick/1.
#defined needs_pick/1.
#defined needs_key/2.
#defined keyed/1.
#defined counts/1.
#defined was_mentioned/1.

1 { step(Action) : proposed_step(Action) } 1.

candidate_pick(Slot, Pick) :- written(Slot, Pick).
candidate_pick(Slot, Value) :- proposed_step(Action), tried(Action, Slot, Value).
% Rules add up the numbers in a map, and would ground every sum of all that is on offer.
candidate_pick(Slot, entry(Key, Value)) :-
    proposed_step(Action),
    tried(Action, Slot, Key, Value),
    not counts(Slot).
{ slot_pick(Slot, Pick) : candidate_pick(Slot, Pick) } :- free_slot(Slot).
given(Slot, Value) :- slot_pick(Slot, Value), not keyed(Slot).
given(Slot, Key, Value) :- slot_pick(Slot, entry(Key, Value)), keyed(Slot).

:- one_pick(Slot), #count { Value : given(Slot, Value) } > 1.
:- filled(Slot, Key), #count { Value : given(Slot, Key, Value) } > 1.
:- needs_pick(Slot), not filled(Slot).
:- needs_key(Slot, Key), not filled(Slot, Key).
mentions(Slot) :- filled(Slot).
mentions(Slot) :- was_mentioned(Slot), not altered(Slot).

slot_holds(Slot, Pick) :- slot_pick(Slot, Pick).
alters(Slot, added(Pick)) :- slot_holds(Slot, Pick), not written(Slot, Pick).
alters(Slot, dropped(Pick)) :- written(Slot, Pick), not slot_holds(Slot, Pick).
altered(Slot) :- alters(Slot, _).

% Fewest slots first, then fewest members or entries.
touched(Slot, Key) :- alters(Slot, (added(entry(Key, _)); dropped(entry(Key, _)))), keyed(Slot).
touched(Slot, Pick) :- alters(Slot, (added(Pick); dropped(Pick))), not keyed(Slot), not one_pick(Slot).
touched(Slot, Slot) :- altered(Slot), one_pick(Slot).

#minimize { 1@2, Slot : altered(Slot) }.
#minimize { 1@1, Slot, Part : touched(Slot, Part) }.
