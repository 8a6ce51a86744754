# See kernel.yaml.
title: Europa Universalis
game: eu
event: VI.1
intro: >-
  A clause says what it brings about, and bans and consequences read that, whatever the verb. So a new verb meets them
  all. What others read may depend on `under` and `taken`, so ban it with `forbids`. The examples belong to an event
  VI.1, have the wording `noted(what)` as above, and start from this state.
setting: |
  says:
    noted(what): "the harbour master notes {what}"
hidden: true
state:
  turn: 43
  wars: [{attackers: [FRA], defenders: [SPA]}]
  fleets: [{owner: HOL, zone: CTZ France, level: 2}]
  colonies: [{province: Surat, owner: HOL, kind: TP, level: 1, area: Gujarat}]
  manufactures_available: {Metal: true}
  countries: {FRA: {vp: 10, treasury: 100, fti: 3, limits: {FTI: 3}}, SPA: {treasury: 50}}
  provinces: {Artois: {owner: SPA}, Gibraltar: {owner: ENG, occupier: none}}

groups:
  Rewards and payments:
    - is: rewards(C, Country, Gain)
      means: The country gains `vp(N)`, `ducats(N)`, `stability(N)`, `dti(N)` or `fti(N)`. A loss is a negative number.
      rule: rewards(this, "FRA", (vp(20); ducats(-30))) :- begins(this_event).
      gives: The treasury of FRA falls by 30, to 70
    - is: costs(C, Payer, Amount); payee(C, Country)
      means: A payment, which cannot exceed the treasury. Without a payee the money leaves the game. Derive both from `step`.
      rule: |
        costs(this, "FRA", 40) :- step(court_minor("FRA", _)).
        payee(this, "SPA") :- step(court_minor("FRA", _)).
        grants(this, court_minor("FRA", "Poland")).
      play: [FRA courts Poland]
      gives: The treasury of SPA rises by 40, to 90
    - is: awards_manufacture(C, Country, Industry)
      means: A manufacture level, `art` or `metal`, if one is available.
      rule: awards_manufacture(this, "FRA", metal) :- begins(this_event).
      gives: FRA places its new Metal manufacture level
    - is: raises_limit(C, Country, Limited, Amount)
      means: The limit on `dti`, `fti`, `competition`, `col` or `tp` is higher while this holds.
      rule: raises_limit(this, "FRA", fti, 1) :- running(this_event).
      play: [Event VI.1, FRA raises its FTI]
      gives: The FTI limit of FRA is 4
    - is: reaches(Country, Limited, Number)
      means: The step takes the country to this number, which its limit must allow. Derive it from `step`.
      rule: reaches("FRA", fti, 4) :- step(event(this_event)).
      gives: This takes FRA over its FTI limit

  Wars:
    - is: enemies(Country, Enemy); at_war(Country); embroiled(Country, Reason)
      means: At war with each other, in both directions; with anyone; in any war, a civil war or the Fronde.
      rule: bars(this, this_event, reroll, Why) :- enemies("SPA", "FRA"), at_war("SPA"), embroiled("SPA", Why).
      gives: SPA is at war, so the outcome is 're-roll'
    - is: gives_cb(C, E, Holder, Target, Kind, Span)
      means: >-
        A CB, `free` or `ordinary`, for `turns(N)`, `while_running` or `for_good`. It brings the right to declare war
        with it, and its line on the agenda.
      rule: gives_cb(this, this_event, "ENG", "HOL", free, turns(1)).
      play: [Event VI.1, ENG declares war on HOL using VI.1]
      gives: ENG uses its free CB
    - is: forgoes_cb(E, Holder)
      means: The holder has a CB of `gives_cb` from the event, and has not used it.
      rule: |
        gives_cb(this, this_event, "FRA", "HOL", ordinary, turns(1)).
        rewards(this, "FRA", vp(-10)) :- leaving(diplomacy), forgoes_cb(this_event, "FRA").
      play: [Event VI.1, end turn]
      gives: The VP total of FRA falls by 10, to 0
    - is: casus_belli(C, E, Holder, Target, Kind, Until); cb_source(C, E, Holder); one_target_only(C)
      means: >-
        A CB for as long as the rule holds, with an `Until` as for `in_force`; the clause to cite when the holder has
        none; a declaration with it names one target.
      rule: |
        casus_belli(this, this_event, "ENG", ("HOL"; "FRA"), free, while_lasts(this_event)) :- running(this_event).
        cb_source(this, this_event, "ENG").
        one_target_only(this).
      play: [Event VI.1, ENG declares war on HOL and FRA using VI.1]
      gives: "`against` takes at most 1"
    - is: cb_used(C, E, Holder, Target); claims_cb(Holder, E); declares(Country, Target)
      means: This step uses the clause's CB; it names that event's CB, legal or not; it declares war, legal or not.
      rule: |
        gives_cb(this, this_event, "FRA", "HOL", free, turns(1)).
        rewards(this, Who, vp(5)) :- cb_used(this, _, Who, _), claims_cb(Who, this_event), declares(Who, "HOL").
      play: [Event VI.1, FRA declares war on HOL using VI.1]
      gives: The VP total of FRA rises by 5, to 15
    - is: starts_war(C, Attacker, Defender, Cause); called_in(Country, Ally, Enemy)
      means: >-
        A war begins, unless one side is eliminated. The cause is an event or `none`. `called_in` beside it makes it a
        call of allies, and must follow from the step alone.
      rule: |
        starts_war(this, "HOL", "FRA", this_event) :- begins(this_event).
        called_in("HOL", "SPA", "FRA") :- rolled(this_event).
      gives: HOL is now at war with FRA
    - is: goes_to_war(Country, Enemy); enters_war(Country, Enemy)
      means: This step starts that war in any way; by a declaration or a call, legal or not.
      rule: forbids(this, noted(Enemy)) :- goes_to_war("ENG", Enemy), enters_war("ENG", Enemy).
      play: [ENG declares war on HOL]
      gives: "why: The harbour master notes HOL"
    - is: caused_by(E, Country, Enemy)
      means: Their war belongs to the event, in both directions.
      rule: |
        starts_war(this, "HOL", "FRA", this_event) :- begins(this_event).
        tells(this, noted(Enemy)) :- entering(peace), caused_by(this_event, "FRA", Enemy).
      play: [Event VI.1, end turn]
      gives: The harbour master notes HOL
    - is: allies(C, Country, Ally)
      means: This step makes an alliance. No fact holds it. One with an enemy, or with oneself, is a breakage.
      rule: allies(this, "FRA", "SPA") :- begins(this_event).
      gives: FRA would be the ally of SPA while at war with it

  Peace:
    - is: beats(Winner, Loser); makes_peace(Country, Enemy); white_peace; unconditional
      means: >-
        What a `make_peace` reports, legal or not. A verb of your own that wins a war derives `beats` from the step
        alone.
      rule: |
        rewards(this, "FRA", vp(30)) :- beats("FRA", "SPA"), not unconditional.
        rewards(this, "FRA", vp(5)) :- makes_peace("FRA", "SPA"), white_peace.
      play: ["FRA makes peace with SPA: victory"]
      gives: The VP total of FRA rises by 30, to 40
    - is: ends_war(C, Country, Enemy)
      means: The war is over, and its occupations and sieges with it.
      rule: ends_war(this, "FRA", "SPA") :- begins(this_event).
      gives: The war between FRA and SPA is over
    - is: peace_between(Country, Enemy); war_ending(Country, Enemy)
      means: This step ends their war by a peace; or in any way, an elimination too. Both hold in both directions.
      rule: tells(this, noted(Enemy)) :- peace_between("SPA", Enemy), war_ending("SPA", Enemy).
      play: ["FRA makes peace with SPA: white"]
      gives: The harbour master notes FRA
    - is: lasts_while_at_war(C, E, Country, Enemy)
      means: The event ends when none of these pairs is at war any more.
      rule: lasts_while_at_war(this, this_event, "FRA", ("SPA"; "HOL")).
      play: [Event VI.1, "FRA makes peace with SPA: white"]
      gives: VI.1 (The Fair) is over
    - is: event_war(E, Country, Enemy); lasts_with_its_war(C, E); war_goes_on(E)
      means: >-
        The same in two parts: the fronts that count as the event's, and the clause that ends it with the last of them.
        `war_goes_on` holds if a front outlasts this step.
      rule: |
        event_war(this_event, "FRA", Enemy) :- running(this_event), enemies("FRA", Enemy).
        lasts_with_its_war(this, this_event) :- running(this_event).
        tells(this, noted(the_war)) :- step(end_turn), war_goes_on(this_event).
      play: [Event VI.1, end turn]
      gives: The harbour master notes the war

  Provinces and minors:
    - is: cedes(C, Giver, Province, Receiver)
      means: A cession. If the giver does not own the province, the step is undecided, and the audit finds a gap.
      rule: cedes(this, "SPA", "Gibraltar", "FRA") :- begins(this_event).
      gives: Gibraltar, which SPA is to cede but does not own
    - is: transfers(C, Province, Receiver); annexes(C)
      means: >-
        The province changes hands, whoever owns it, and only the new owner's enemies stay in it. With `annexes` it is
        taken, and bans on cessions do not apply.
      rule: |
        transfers(this, "Artois", "FRA") :- begins(this_event).
        annexes(this).
      gives: The owner of Artois is now FRA
    - is: changes_hands(C, Province, Owner, Receiver); cession(C, Province, Owner, Receiver); cedes(Province, Receiver)
      means: What any clause transfers in this step; unless it annexes; what a `make_peace` lists, legal or not.
      rule: |
        forbids(this, noted(Land)) :- cession(_, Land, "SPA", _), changes_hands(_, Land, _, "FRA"), cedes(Land, _).
      play: [{by: FRA, do: make_peace, with: [SPA], result: victory, cede: {Artois: FRA}}]
      gives: "why: The harbour master notes Artois"
    - is: eliminates(C, Country)
      means: The minor leaves the game and its wars, without a peace. It must own no province afterwards.
      rule: eliminates(this, "Poland") :- begins(this_event).
      gives: Poland is eliminated
    - is: aligns(C, Minor, Patron, Status); neutralises(C, Minor)
      means: The minor's marker goes to `rm`, `sub`, `ma`, `ec`, `eg`, `va` or `an` of the patron; or off the track.
      rule: |
        aligns(this, "Poland", "FRA", eg) :- begins(this_event).
        neutralises(this, "Sweden") :- begins(this_event).
      gives: The controller of Poland is now FRA
    - is: diplomacy_bonus(C, Country, Minor, Bonus)
      means: A bonus while the rule holds. It brings the right to court the minor.
      rule: diplomacy_bonus(this, "FRA", "Poland", 2) :- running(this_event).
      play: [Event VI.1, FRA courts Poland]
      gives: FRA adds +2 to its diplomacy on Poland
    - is: raises_revolt(C, Province, Strength, E); revolt_ending(E); revolt_goes_on(E)
      means: A revolt, `plus` or `minus`; one of the event's revolts goes in this step; one is left after it.
      rule: |
        raises_revolt(this, "Artois", minus, this_event) :- begins(this_event).
        ends(this, this_event) :- revolt_ending(this_event), not revolt_goes_on(this_event).
      play: ["set revolts to []", "set colonial_revolts to []", Event VI.1, the revolt is put down in Artois]
      gives: VI.1 (The Fair) is over
    - is: dies(Country); major(Country); period(Period)
      means: Its monarch dies in this step; it is a major power; the present period, `i` to `vii`.
      rule: tells(this, noted(Period)) :- dies(Country), major(Country), period(Period).
      play: [the monarch of FRA dies]
      gives: The harbour master notes VI

  Trade and colonies:
    - is: shifts_fleet(C, Owner, Zone, Change); ctz(Zone)
      means: >-
        A commercial fleet gains or loses levels, and is gone with its last; the zone is a CTZ. V.9's tax and its ban on
        minors in CTZ France read `shifts_fleet`.
      rule: shifts_fleet(this, "HOL", Zone, -1) :- begins(this_event), fleet("HOL", Zone), ctz(Zone).
      gives: CTZ France is now 1
    - is: competes(Country, Rival, Zone)
      means: The step is a competition attempt, legal or not. The zone may be `none`.
      rule: bans(this, noted(Rival)) :- competes("HOL", Rival, _).
      play: [HOL competes against FRA]
      gives: "why: The harbour master notes FRA"
    - is: founds(Country, Site, Kind); founds_in(Country, Area)
      means: The step founds a `col` or `tp`, legal or not.
      rule: bans(this, noted(Area)) :- founds("HOL", _, tp), founds_in("HOL", Area).
      play: ["HOL founds a TP in Diu, area Gujarat"]
      gives: "why: The harbour master notes Gujarat"
    - is: raises_colonial_revolt(C, Site, Strength, E)
      means: >-
        A revolt in a COL or TP. It goes if a clause removes the counter with `sets(C, colony(Site), false)`, and so
        does V.6 if that was its last.
      rule: raises_colonial_revolt(this, Site, plus, this_event) :- begins(this_event), colony_owner(Site, "HOL").
      gives: breaks out in Surat
    - is: draws_colony_income(Country, Site)
      means: The step draws income from a COL or TP. V.2's ban reads this, so derive it from `step`.
      rule: |
        draws_colony_income("HOL", Site) :- step(event(this_event)), colony_owner(Site, "HOL").
        tells(this, noted(Site)) :- draws_colony_income(_, Site).
      gives: The harbour master notes Surat
    - is: portugal_is_annexed; frees_portugal(C)
      means: SPA has annexed Portugal, by the state or by event 7:III; a clause ends that.
      rule: frees_portugal(this) :- begins(this_event), portugal_is_annexed.
      play: [set portugal_annexed to true, Event VI.1]
      gives: Portugal is a minor again
