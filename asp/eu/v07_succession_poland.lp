% V.7 gives the marker of a minor heir to SPA, while V.16 keeps Poland's under Saxony's.

#defined saxon_union/0.
#defined saxon_partner/2.
#defined heir_proposed/1.

% The partners take an offer of peace together, and their two markers have one controller.
accepts_peace(Partner, From) :-
    step(accept_peace(Member, From)),
    saxon_union,
    saxon_partner(Member, Partner).
is_aligned(Partner) :-
    saxon_union,
    saxon_partner(Member, Partner),
    controller(Member, _).
overrides("V.16.peace.1", ("V.7.monarch.2"; "V.7.A.diplomacy.1"; "V.7.C.diplomacy.1")).

invalid("V.7.diplomacy.1c", poland_is_in_union) :-
    heir_proposed("Poland"),
    saxon_union,
    reading(succession_polish_heir, not_eligible).

polish_heir_moves(Clause, Status) :-
    saxon_union,
    aligns(Clause, "Poland", "SPA", Status),
    Clause = ("V.7.C.diplomacy.1"; "V.7.C.peace.1c").
% A union that is formed later finds Poland a vassal for good.
polish_heir_moves("V.7.C.peace.1c", va) :- vassal_is_moved("V.16.events.1").

answers(Clause, where_polish_marker_lies, with_spain) :- polish_heir_moves(Clause, _).
answers("V.16.events.1", where_polish_marker_lies, under_saxony) :- polish_heir_moves(_, _).
saxony_follows(Clause, Status) :-
    polish_heir_moves(Clause, Status),
    reading(succession_polish_heir, (both_move; not_eligible)).
overrides(Clause, "V.16.events.1") :- saxony_follows(Clause, _).
sets(Clause, controller("Saxony"), "SPA") :- saxony_follows(Clause, _).
sets(Clause, track("Saxony"), Status) :- saxony_follows(Clause, Status).
