% What a country gains or loses, by the kind of reward.

#defined rewards/3.

adds(Clause, vp(Country), Amount) :- rewards(Clause, Country, vp(Amount)).
adds(Clause, treasury(Country), Amount) :- rewards(Clause, Country, ducats(Amount)).
adds(Clause, stability(Country), Amount) :- rewards(Clause, Country, stability(Amount)).
adds(Clause, dti(Country), Amount) :- rewards(Clause, Country, dti(Amount)).
adds(Clause, fti(Country), Amount) :- rewards(Clause, Country, fti(Amount)).
