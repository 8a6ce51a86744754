% A condition in short. The clause's own sentence is the reason, and it guards the event without saying so.

#defined bars/3.
#defined stated/2.

bars(Clause, Event, Outcome, condition_applies(summary(Clause))) :- bars(Clause, Event, Outcome).
guards(Clause, Event) :- stated(Clause, bars(_, Event, _)).
