%% V.9.peace.1
%% A power that beats FRA unconditionally may, as its only term, have the rules for CTZ France annulled for itself.
colbert_bound(Country) :-
    mercantilism,
    major(Country),
    Country != "FRA",
    not colbert_exempt(Country).
grants("V.9.peace.1", make_peace(Country)) :- colbert_bound(Country), enemies(Country, "FRA").
colbert_claim(Country) :- grants("V.9.peace.1", make_peace(Country)).
pool("V.9.peace.1", make_peace(Country), annulment, Country) :- colbert_claim(Country).
pool("V.9.peace.1", make_peace(Country), with, "FRA") :- colbert_claim(Country).
pool("V.9.peace.1", make_peace(Country), result, victory) :- colbert_claim(Country).
pool("V.9.peace.1", make_peace(Country), unconditional, true) :- colbert_claim(Country).
% The claim is only a term, and lifts no ban on making peace. V.7.peace.4 bans the term itself: a reading settles that.
overrides(Ban, "V.9.peace.1") :-
    claims_annulment(_),
    bans(Ban, _),
    Ban != "V.7.peace.4".

% This holds whether or not the step is legal, so that a clause can object to it.
claims_annulment(Country) :- do(make_peace), given(annulment, Country).
invalid("V.9.peace.1", nothing_to_annul(Country)) :-
    claims_annulment(Country),
    not colbert_bound(Country).
colbert_surrenders_to(Country) :- beats(Country, "FRA"), unconditional.
invalid("V.9.peace.1", annulment_needs_surrender(Country)) :-
    claims_annulment(Country),
    not colbert_surrenders_to(Country).
invalid("V.9.peace.1", annulment_is_the_only_term) :- claims_annulment(_), cedes(_, _).
sets("V.9.peace.1", colbert_exempt(Country), true) :- claims_annulment(Country).
