"""The English of orders, whatever the game."""

from __future__ import annotations

import re
from functools import lru_cache

from validator.core.spelling import fold


def _table(text: str) -> dict[str, str]:
    """`a: b, c; d: e` gives a for b and c, and d for e."""
    rows = (row.split(":") for row in text.split(";"))
    return {" ".join(other.split()): word.strip() for word, others in rows for other in re.split(r",\s", others)}


PAST = _table("""
    be: was, were, been; have: had; do: did, done; go: went, gone; take: took, taken; make: made; pay: paid;
    buy: bought; send: sent; spend: spent; give: gave, given; get: got; lose: lost; win: won; choose: chose, chosen;
    keep: kept; draw: drew, drawn; throw: threw, thrown; come: came; become: became; bring: brought; build: built;
    hold: held; lay: laid; burn: burnt; deal: dealt; show: shown; fall: fell; fight: fought; break: broke, broken;
    strike: struck; lead: led; leave: left; rise: rose; say: said; tell: told; think: thought; begin: began, begun;
    withdraw: withdrew, withdrawn; steal: stole; die: died; use: used; mean: meant""")
_PRESENT = _table("be: is, are, am, being; have: has; do: does, doing; go: goes, going; use: using; die: dies, dying")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for every tense and number of a word, and for its British and American spelling."""
    word = fold(word)
    word = PAST.get(word) or _PRESENT.get(word, word)
    word = re.sub(r"(?<=\w\w)ie[sd]$", "y", word)
    word = re.sub(r"(?<=\w\w[^s])s$", "", word)
    word = re.sub(r"(?<=\w{3})(?<!^spr)(?<!^str)(?:ing|ed|e)$", "", word)
    word = re.sub(r"(?<=\w\w)([^aeiou])\1$", r"\1", word)
    return re.sub(r"(?<=\w{3})(?:our|iz|ens)$", lambda end: {"our": "or", "iz": "is", "ens": "enc"}[end[0]], word)


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def texts(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Several words that act as one. Those that become `please` add nothing to an order.
IDIOMS = _table("""
    want: would like, would love;
    please: would like to, would love to, would also like to, also want to, would wish, want to, wants to, wish to,
        wishes to, am going to, is going to, are going to, gonna, wanna, have decided to, has decided to,
        decided to, decide to, decides to, choose to, chooses to, elect to, elects to, opt to, opts to, have to,
        has to, go ahead and, of course, no doubt, without doubt, without hesitation, without delay,
        without further ado, do not forget to, why not, needless to say, as usual, as always, as ever, as agreed,
        as promised, as planned, as expected, as required, as discussed, as announced, at once, this turn,
        this round, this time, for now, right away, straight away, right now, thank you, many thanks, if you please,
        if you would, if you will, at last, at long last, by all means, happy to, pleased to,
        are honoured to, am happy to,
        is happy to, are happy to, am pleased to, is pleased to, are pleased to, am delighted to, is delighted to,
        are delighted to, have the honour to, has the honour to, no choice but to, it is time to, time to, let us,
        for the record, in addition, by the way, first of all, last but not least, be so kind as to, once more,
        once again, you know, i am afraid, i guess so, pls, plz, thx, btw, ps, p s, pps, nb, obv, ofc, if i may,
        if you do not mind, if it is no trouble, if you would be so kind, if you would be so good,
        when you get a minute, when you have a moment, either way, regardless, come what may, in any case,
        in any event, whatever happens, no matter what, as normal, as before, as every turn, as last turn,
        as per usual, on the other hand, by contrast, for my part, on my own behalf, after much thought,
        after some thought, after long thought, after careful thought, after long reflection, from now on,
        for good measure, in the meantime, while you are at it, while i am at it, afterwards, secondly, firstly,
        thirdly, jointly, same as ever, same as last turn, same as usual, nothing personal, merci, right here,
        in due form, it is time for, time for, under protest, this year, you bet, y know, would ya, with regret,
        at the end of the day, such as they are, such as it is, so do that, put me down for, put us down for,
        i figure, with him gone, effective at once, effective immediately, come to think of it, do remember to,
        remember to, thank heaven;
    i: now i can; we: now we can; sorry: sry, soz; ok: yep, yeah, yup, sure thing; there is: theres; what is: whats;
    that is: thats; they are: theyre; i am: im; two: a pair of, a brace of; also: ie, i e, likewise, as well;
    get: can have, may have, gimme; he is: hes; under: pursuant to, by virtue of, in accordance with; as: by way of;
    and: as well as, along with, plus also; with: together with, accompanied by, w; by: led by;
    decline: turn down, turns down, turned down, turn it down, turns it down, say no, says no, said no, no thanks,
        no thank you, no thx, do without, no use for, no to, pass on, passes on, no way, thanks but no thanks,
        is no, is a no, no deal, thanks but no thanks to, no thanks to;
    accept: yes please, say yes, says yes, said yes, is yes, is a yes, go ahead with, goes ahead with,
        go along with;
    not: hold off, holds off, refrain from, refrains from, abstain from, no longer; nobody: no one, noone;
    table: same table;
    offer: available, hold out, holds out, may refuse, can refuse, may decline, can decline, yes or no,
        to say yes or no, accept or decline, accept or refuse, accept or reject, to accept or decline,
        to accept or refuse, to decide, to answer, must decide, take it or leave it, to take or leave,
        may take or leave, can take or leave, take or leave, can turn down, may turn down;
    dismiss him: show him the door; so: which is why; rolls: gets away with, escapes with;
    keep: hang on to, hangs on to, hold on to; same: so has, so is;
    offer: may veto, can veto; roll: the redraw;
    no: there is no;
    crush: put down, puts down, stamped out; destroy: wiped out, wipe out, wipes out;
    died: passed away, kicked the bucket, snuffed it, breathed his last, croaked; die: passes away;
    lose: give up, gives up, giving up;
    dismiss: dispense with, get rid of, gets rid of, let go of, kick out, throw out, show the door,
        show him the door;
    dismissed: shown the door, gets the sack, gets the boot;
    allocate: lay out, laid out, set aside, sets aside, put aside, puts aside;
    pay: cough up, coughs up, fork out, shell out; establish: set up, sets up, setting up;
    take: help myself to, helps itself to, help ourselves to, take up, takes up, go for, goes for, opt for,
        opts for, go with, shall have, will have;
    give: hand over, hands over;
    reroll: re roll, re rolled, re rolls, rolled again, roll again, threw again, re drawn, redrawn, rolled another,
        drew another;
    atwar: at war; atpeace: at peace; against: vs, versus, v;
    roll: d 10, d 6, 1 d 10, 1 d 6, d 20, 1 d 20, 2 d 6, the reroll, the re roll; turn: t; without: w o;
    to: onto, unto; on: upon; through: thru;
    roughly: a couple of, at most, at least, no more than, not more than, no less than, or so;
    later: the day, next turn, next round, next time, next year, following turn, coming turns, one day, some day,
        in future, in the future, not yet, in due course, turn after, by the end, before the end;
    always: per turn, each turn, every turn; permit: willing; target: go after, goes after, going after;
    attempt: has another crack at, have a crack at, another stab at, a stab at, another crack at,
        another shot at, have another go at,
        has another go at, take a run at, take a crack at, have a go at, has a go at, have a shot at, have a try at,
        take a shot at;
    apparently dead: is no more; hope: fingers crossed;
    joke: as if, yeah right, my foot, in a perfect world, in an ideal world, said no one ever, over my dead body,
        oh sure, that will really, best not, better not, not really;
    tbc: to be confirmed; according: according to; only: nothing but;
    earlier: last turn, last round, last time, previous turn, last year, so far, to date, until now, up to now,
        turn before;
    example: e g, for instance;
    actually: after all, on second thought, on second thoughts, on reflection, thinking again, hang on, hold on,
        no wait, wait no, oh wait;
    correction: make that, make it, change that to, change it to, change of plan, change of plans, changed my mind,
        change my mind, i meant, i mean, should read, should have been, my mistake, my bad;
    cancel: never mind, nevermind, take back, takes back, take that back, call off, calls off, called off,
        strike that, is off, are off, leave out, cross out, on hold;
    instead: in its place;
    insteadof: instead of, rather than, in place of; although: even if, even though, whether or not, no matter;
    if: only if, in case, provided that, provided, providing that, providing, as long as, so long as,
        on condition that, on condition, on the condition that, in the event that, in the event of, assuming that,
        assuming, supposing, as soon as, only when, only after, if and only if, iff, subject to, depending on,
        contingent on, conditional on, the moment, the minute, the instant, in case that, in the case that,
        in the unlikely event that, in the unlikely event, in the unlikely case that, on receipt of,
        on the understanding that, on the assumption that;
    more: anything else; nothing more: nothing else; nobody more: nobody else, no one else, anyone else;
    unless: except if, except when;
    otherwise: failing that, failing this, failing which, or else, else, if that fails, if this fails, if it fails,
        if that is illegal, if that is not possible, if that is not allowed, if not possible, if that does not work,
        if that is impossible, as a fallback, as fallback, fallback, second choice, plan b, alternatively,
        as a backup;
    thereupon: in that case, in which case, in this case, if so, in that event;
    except: all but, everything but, anything but, apart from, other than;
    because: thanks for, thank you for, given that, now that, seeing that, seeing as, but does not apply,
        as agreed with, as agreed on, as agreed in, as discussed with, as discussed on, considering that, so that,
        so as to, in order to, due to, thanks to""")

# What `~word` stands for in a phrase.
SYNONYMS = {
    word: stems(f"{word} {others}")
    for word, others in {
        "accept": "acceptance agree yes ok okay aye yep ratify approve consent assent welcome embrace confirm sign",
        "decline": "refuse refusal reject rejection rebuff renounce spurn waive forgo nay nope veto",
        "take": "get grab claim seize pinch nab snatch want choose choice pick select acquire",
        "choose": "choice pick select",
        "pay": """payment disburse earmark allot spend put contribute contribution allocate invest devote give
            transfer commit fund sink pour assign dedicate""",
        "raise": "rise increase improve up boost bump upgrade lift grow push advance increment develop",
        "place": "put add deploy station position set drop placement",
        "send": "ship dispatch move direct",
        "give": "cede hand grant yield transfer",
        "roll": "throw die dice result score",
        "buy": "acquire engage splurge splash commission purchase recruit hire raise build levy muster enlist order",
        "lose": "loss remove drop sacrifice forfeit discard",
        "dismiss": "dismissal sack fire remove depose oust discharge retire ditch dump drop",
        "collect": "pocket bank cash collection draw gather levy take claim receive",
        "borrow": "loan",
        "sell": "sale auction",
        "try": "attempt endeavour",
        "all": "whole full entire every everything",
    }.items()
}

NUMBERS = {
    **{word: number for number, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven"])},
    **{"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30},
    **{"forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100},
    **{"single": 1, "both": 2},
}
CONTRACTIONS = {"ll": "will", "l": "will", "d": "would", "m": "am", "re": "are", "ve": "have"}
ABBREVIATIONS = texts("vs st dr mr mrs no nr lvl lvls comm inf cav art approx ev incl cf etc resp def ps")

# These are compared with a word as it is written.
ARTICLES = texts("a an the my our its his her their this that these those your some")
PREPOSITIONS = texts("""
    against alongside among at between by for from in into of on over per through to toward towards under via with
    across beside outside""")
DIRECTED = texts("against from by between")  # a name after one of these is never a plain object
CONJUNCTIONS = texts(", and plus")
AUXILIARIES = texts("will shall do does did is are am was were has have can could may might must should would")
SPEAKER, SPEAKER_AS_OBJECT = texts("i we"), texts("me us myself ourselves")
THIRD_PARTIES = texts("them him they he she")
NEGATORS = texts("not no never nor neither none nobody nothing nowhere skip skips skipping")
QUESTION_WORDS = texts("what why how when where who which whether")
CONDITIONS = texts("if unless when whenever once after until till should")
REASONS = texts("because since which who whom whose although though whereas despite")
SEQUELS = texts("and plus then but so therefore hence thus while whilst or nor")
ADDITIONS = texts("also too another additionally further more extra add")
TITLES = texts("king queen prince princess duke saint")
RANKS = ("first", "second", "third", "fourth", "fifth")
ORDINALS = frozenset((*RANKS, "last", "next", "final"))
# The words that build clauses or count. One that is left over is never mere colour.
GRAMMAR = (AUXILIARIES | THIRD_PARTIES | QUESTION_WORDS | CONDITIONS | NEGATORS) | texts("""
    you your or without except than about around like less fewer least most any every each other others else there
    behalf away down back over whatever whoever whichever anything anyone someone somebody everyone few several many
    much couple be been being having had insteadof roughly otherwise thereupon""")
POLITE = texts("please thanks kindly hereby herewith")
FILLERS = (ARTICLES | PREPOSITIONS | POLITE | SPEAKER | (SEQUELS - {"or"})) | texts("""
    's as it them him will shall must do does let lets now also too again just only still well first second third
    next last lastly finally hereby forthwith anyway indeed sure all itself own very here turn order orders oh ah
    yes ok okay make makes making use uses using exercise exercises right rights option proceed proceeds announce
    announces decree decrees today accordingly however furthermore moreover meanwhile additionally alas sir monsieur
    mr herr señor lord immediately duly herself himself themselves together respectively""")

# These are compared with a word's stem.
HEDGES = stems("""
    maybe perhaps might may could would possibly probably likely unlikely presumably hopefully tentatively
    provisionally conditionally potentially hypothetically theoretically supposedly allegedly apparently reportedly
    hardly barely nearly almost rarely roughly approximately consider think ponder contemplate tempt wonder hope
    plan intend intention prepare ready threaten threat warn suppose imagine pretend dream unsure undecided doubt
    depend pending tbd tbc draft example joke kidding jest bluff rumour hear say tell suggest advise advice
    recommend expect either except fake idea whether secretly possible optional reserve lol guess whichever wait
    tease worst permission permit approval blessing luck enough ideal ideally theory principle provisional tentative
    hypothetical according haha mock phoney phony imaginary fantasy consideration discussion""")
# Of the hedges and times, those that leave the sentence before them as it is: `I hope that is right`.
MILD = stems("hope hopefully think hear say tell expect advice luck enough lol soon before already always may delay")
OTHER_TIMES = stems("""
    later soon someday eventually sometime tomorrow earlier ago previously formerly recently yesterday already
    postpone delay defer before usually normally always""")
CANCELS = stems("cancel scratch scrap forget ignore disregard withdraw retract rescind belay undo delete void abort")
CORRECTIONS = stems("correction instead rather amend amendment revise revision erratum edit update supersede")
SECOND_THOUGHTS = stems("actually sorry oops whoops apology err erm hmm")
MISTAKES = stems("mistake mistaken typo wrong error slip oops whoops")
# Wherever they stand in a sentence, these may take back its order, or make it wait.
UNSAYING = CANCELS | stems("""
    joke kidding jest bluff tease haha lol dream pretend sarcasm according confirmation permission approval pending
    tbd tbc draft example hypothetical hypothetically propaganda rumour headline dictate relay behalf unsure
    undecided""")
REPORTING = stems("say tell write claim report ask want wish demand insist urge beg suggest think hear expect propose")
# Beside an order these may reverse it, count it, time it, or make it somebody else's.
WEIGHTY = stems("""
    fail failure cease stop avoid avert prevent block ban forbid lift break lower reduce cut end leave alone spare
    keep retain remain stay need owe due arrears dispute cost lack miss deny regret reject ask demand request offer
    promise wish goal aim self term long short half rest remainder twice thrice double triple maximum max minimum
    same extra opposite reverse wrong false illegal impossible unacceptable enemy ally rival opponent neighbour
    friend exchange return condition case sign chance opportunity absence success victory defeat moment day week
    month year decade future past previous former spring summer autumn winter monday tuesday wednesday thursday
    friday saturday sunday typo deadline question reminder remind template quote heir resignation""")
# Verbs that think, speak or feel about a thing, or undo it. Before an order's nouns they make no order.
ATTITUDES = stems("""
    fear dread hate love like dislike resent enjoy prefer see notice note understand know remember recall mention
    discuss check verify explain face risk suffer survive oppose protest condemn mourn celebrate admire blame thank
    watch observe study review examine investigate read believe assume suspect predict foresee anticipate await
    appreciate deserve miss mind care worry complain apologise congratulate seem look sound feel mean matter hurt
    help benefit suspend quit pause freeze dissolve terminate revoke repeal annul boycott dodge evade escape
    withhold refund reclaim resist forgive excuse overlook neglect hesitate bother dare manage cease finish contest
    challenge query calculate estimate budget save borrow lend sell""")
SCORN = stems("ridiculous nonsense absurd madness rubbish silly crazy kidding joke wish bluff haha lol psych fool")
SIGHS = stems("ugh sigh rip typical damn yay phew hooray hurrah fine right good great naturally sadly")
ALLOWING = stems("allow require permit demand provide entitle agree promise instruct request prescribe oblige say")
ONGOING = stems("continue keep retain remain stay")
# These make what follows them, or what stands under them, something other than the sender's orders.
UNSETTLED = stems("draft provisional tentative hypothetical hypothetically example suppose imagine scenario")
LISTINGS = stems("""
    option alternative pick question candidate wishlist possibility suggestion proposal demand recap history message
    quote forward fwd wrote write ask deck""")
PROCESSING = stems("process final binding official execute")
UNDOING = stems("drop remove omit abandon shelve leave kill nix reverse stop strike halt")
POINTERS = texts("that this it these those above")
TOPICS = stems("""
    admin administration administrative diplomacy diplomatic military economy economic finance trade politics
    political misc other domestic foreign colonial colony event war peace purchase move movement loss note reply
    answer fix books bookkeeping housekeeping accounts sheet correction monarch income spending army navy colonies
    phase step""")
MANNERS = stems("""
    name honour glory response reply answer return view light spirit end short meantime event part decree command
    forgot thought reflection""")
GREETINGS = stems("""
    hi hello hey dear greetings cheers regards sincerely faithfully yours best thanks bye morning evening afternoon
    sorry merci gracias danke salut hola hallo ciao""")
