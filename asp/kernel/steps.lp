% Judging one step. Its term is step/1; its other slots are given/2 and given/3.

#defined step/1.
#defined do/1.
#defined given/2.
#defined given/3.
#defined mentions/1.
#defined moment/2.
#defined automatic/0.
#defined overridden/0.
#defined chosen/1.
#defined grants_verb/2.
#defined usual_clause/2.
#defined grants/2.
#defined unmet/2.
#defined bans/2.
#defined invalid/2.
#defined breaks/2.

%% kernel.right
%% A step needs a clause that grants it, and must meet that clause's conditions.

granted(Clause) :-
    step(Action),
    grants(Clause, Action).
provides(Clause) :- granted(Clause).
provides(Clause) :- permits(Clause).
passed_over(Clause) :-
    provides(Clause),
    chosen(Other),
    Other != Clause.
relied_on(Clause) :-
    provides(Clause),
    not passed_over(Clause).
wanting(Clause) :- unmet(Clause, _).
allows(Clause) :-
    relied_on(Clause),
    not wanting(Clause).
allowed :- allows(_).
allowed :- automatic.

% A refusal cites what came nearest to allowing the step: rank 1 is nearest.
refusal(1, Clause, Reason) :-
    relied_on(Clause),
    unmet(Clause, Reason).
refusal(2, Clause, not_granted(summary(Clause))) :-
    chosen(Clause),
    not provides(Clause).
refusal(3, Clause, Reason) :- unmet(Clause, Reason).
refusal(4, Clause, not_granted(summary(Clause))) :-
    do(Verb),
    grants_verb(Clause, Verb).
refusal(5, Clause, not_now(summary(Clause))) :-
    do(Verb),
    usual_clause(Verb, Clause).
refusal(6, "kernel.right", not_granted(summary("kernel.right"))) :- step(_).
refusal_rank(Rank) :- refusal(Rank, _, _).
outranked(Rank) :-
    refusal_rank(Rank),
    refusal_rank(Nearer),
    Nearer < Rank.
refuses(Clause, Reason) :-
    refusal(Rank, Clause, Reason),
    not outranked(Rank),
    not allowed.

fault(Clause, Reason) :- refuses(Clause, Reason).
fault(Clause, Reason) :-
    invalid(Clause, Reason),
    not automatic.

%% kernel.ban
%% A ban stops a step. Where it meets a right that another clause grants, a reading must say which wins.

lifted(Ban) :-
    bans(Ban, _),
    allows(Right),
    overrides(Right, Ban).
contests(Right, Ban) :-
    bans(Ban, _),
    allows(Right),
    granted(Right),
    Right != Ban,
    not overrides(Ban, Right),
    not overrides(Right, Ban).
contested(Ban) :- contests(_, Ban).
conflict(Right, Ban, right_meets_ban(Right, Ban, Reason)) :-
    contests(Right, Ban),
    bans(Ban, Reason).
fault(Ban, Reason) :-
    bans(Ban, Reason),
    not lifted(Ban),
    not contested(Ban),
    not automatic.

% A ban on an effect holds however the effect comes about. Where no player chose it, the clauses clash.
#defined forbids/2.
unchosen :- automatic.
unchosen :- step(event(_); end_turn).
bans(Clause, Reason) :-
    forbids(Clause, Reason),
    not unchosen.
breaks(Clause, Reason) :-
    forbids(Clause, Reason),
    unchosen.

%% kernel.clock
%% A step moves the clock to its phase, never back, and never past a choice or roll that is owed.

during(Phase) :-
    do(Verb),
    moment(Verb, Phase).
earlier(Phase, Later) :-
    phase_order(Phase, Place),
    phase_order(Later, LaterPlace),
    Place < LaterPlace.
% An override can bring a duty whose phase is over. It must be met late, or nothing could follow.
meets_a_duty :-
    granted(Clause),
    during(Phase),
    owes(Clause, Phase).
invalid("kernel.clock", phase_is_over(Phase, Present)) :-
    during(Phase),
    phase(Present),
    earlier(Phase, Present),
    not meets_a_duty.

% In a game of one phase, players know only the turn.
several_phases :- phase_order(_, 3).
deadline(Phase, end_of_phase(Phase)) :-
    phase_order(Phase, _),
    several_phases.
deadline(Phase, end_of_turn) :-
    phase_order(Phase, _),
    not several_phases.
invalid(Clause, still_owed(Task, Deadline)) :-
    owed(Clause, _, Task, Due),
    during(Phase),
    earlier(Due, Phase),
    deadline(Due, Deadline).

entering(Phase) :- step(entering(Phase)).
leaving(Phase) :- step(leaving(Phase)).
permits("kernel.clock") :- step(end_turn).

%% kernel.override
%% The game master may let a step stand, with a reason. It then takes its full effects.

ambiguous :-
    overridden,
    refuses(Clause, _),
    refuses(Other, _),
    Clause < Other.
fault("kernel.override", which_clause) :- ambiguous.
prevails :-
    overridden,
    not ambiguous.
under(Clause) :-
    prevails,
    refuses(Clause, _).

%% kernel.verdict
%% A step with a fault is illegal. One on which clauses clash is undecided. Any other is legal.

faulty :- fault(_, _).
stands :- not faulty.
stands :- prevails.

% Effects are worked out before the bans are heard, so that a ban can speak of what the step brings about.
hindered :- refuses(_, _).
hindered :-
    invalid(_, _),
    not automatic.
permitted :- not hindered.
permitted :- prevails.
taken(Action) :-
    step(Action),
    permitted.
under(Clause) :-
    allows(Clause),
    permitted.

clash((Clause; Other), Reason) :-
    conflict(Clause, Other, Reason),
    stands,
    not prevails.
clash(Clause, Reason) :-
    gap(Clause, Reason),
    stands,
    not prevails.
clash(Clause, Reason) :-
    breaks(Clause, Reason),
    stands,
    not prevails.
clashing :- clash(_, _).

verdict(illegal) :- not stands.
verdict(undecided) :- clashing.
verdict(legal) :-
    stands,
    not clashing.

applies(Clause) :-
    under(Clause),
    stands.
applies(Clause) :- bans(Clause, _).
applies(Clause) :- rules_on(Clause, _, _).
