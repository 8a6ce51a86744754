"""Small texts in the manner of printed rules. A line that starts with `!code ` has that flaw; no other has any."""

import re

import pytest

from validator.prose import lint_text

CASES = "1.0 PLAY\n1.1 Each player has a fleet.\n1.2 Fleets sail in turn.\n2.0 BATTLE\n2.1 Fleets in one sea fight.\n"
NAMED = "1.0 PLAY\n1.1 All take turns.\n2.0 ORDERS\n2.1 Sail\nA ship moves.\n2.2 Ram\nA ship strikes.\n"
EVENT = "Period II\n1: A TRIAL (historical date: 1530)\n"
EFFECT = "\nEVENTS PHASE:\n1. FRA pays 10d."

TEXTS = {
    # References
    "quantities": CASES
    + "2.2 A hex is 2.6 miles, a turn 1.7 days, and a gun costs $1.40. Multiply by 1.5 at odds of 2.5:1.",
    "dates and versions": CASES + "2.2 Printed on 2.7.2004, as edition 2.3 (v1.9). Play starts at 1.45 pm.",
    "another booklet": CASES + "2.2 See 2.9 in the Playbook, Series Rule 1.7, and section 1.8 of the basic rules.",
    "a list of references": CASES + "!broken-reference 2.2 Ramming follows 1.1, 1.2 and 1.6 (see also 2.1).",
    "a span of references": CASES + "!broken-reference 2.2 See cases 1.1-1.4.",
    "a missing chapter": CASES + "!broken-reference 2.2 Supply is traced as usual (see 7.0).",
    "one wrong number, twice": CASES + "!broken-reference 2.2 See 1.7.\n2.3 Rafts sink (see 1.7).",
    "a section sign": CASES + "!broken-reference 2.2 Rafts sink under §1.7.",
    "a reference that starts a wrapped line": CASES
    + "2.2 Rafts sink, but see\n1.2 for the order. They float\nagain.\n2.3 So.",
    "lettered subrules": "100. General\n100.1. Play is fair.\n100.1a No one peeks.\n100.1b No one lies.\n"
    "!broken-reference 100.2. Cheats lose. See rule 100.1c.\n101. Turns\n101.1. They go round. See rule 100.1b.",
    "a skipped letter": "903. Kings\n903.1. A king leads.\n903.1a He rides.\n!skipped-number 903.1c He rests.\n"
    "903.2. He dies.",
    "lettered chapters": "A. PLAY\nA.1 Sail.\nA.2 Rest (see B.1).\nB. WAR\n!broken-reference B.1 Fight (see A.4).",
    "numbers lost in copying": CASES + "!broken-reference 2.2 " + " ".join(f"See 2.1.{n}." for n in range(1, 10)),
    "a table behind a link": "# Hurts\n\nRoll on the [Scars](more.md) table, or on the Loot Table.\n\n"
    "## Loot Table\n\n|D4|Loot|\n|-|-|\n|1-2|Rags|\n|3-4|Gold|",
    "a table of another chapter": "# Carts\n\nPrices are in the Cart table. Weights are in the Armour table.\n\n"
    "## Cart Table\n\n|Cart|Price|\n|-|-|\n|Dray|4|\n|Wain|9|\n\n## Ox Table\n\n|Ox|Price|\n|-|-|\n|Red|2|\n|Dun|3|",
    "a numbered table": CASES
    + "!broken-reference 2.2 Use Table 1, then Table 3.\n\nTable 1: Hits\nD6\tHits\n1-3\tNone\n4-6\tOne",
    "contents with pages": "CONTENTS\n1.0 Play ........ 2\n!contents-mismatch 2.0 Trade ....... 3\n\n" + CASES,
    "contents with a lost chapter": "Contents\n1.0 Play\n2.0 Battle\n!contents-mismatch 3.0 Supply\n\n" + CASES,
    "a heading cited by name": "# Rules\n\n## Sailing\n\nShips sail (see [Storms](#storms)).\n\n## Storms\n\n"
    "!broken-reference Ships sink (see [Salvage](#salvage)).",
    "a heading cited as below": CASES
    + '2.2 Fleets flee (see Play above).\n!broken-reference 2.3 For small craft, see "Rafts" below.',
    "a term that ends a list": NAMED + "2.3 Rafts may Rest or Ram (2.1). They Rest, Ram (2.1, 2.2) or sink.",
    "a number for the whole sentence": NAMED + "2.3 Sail: to leave port, also in order to Ram (2.1).",
    "a term beside its neighbour's number": NAMED + "!title-mismatch 2.3 A raft may not Ram (2.1).",
    "a list of changes above the rules": "Changes\n1.2 Fleets are slower.\n2.1 Fights are shorter.\n"
    "2.1 Ties are gone.\n\n" + CASES,
    "a case zero below its heading": "# 1 Play\n\n## 1.01 Storms\n\n1.01.00 Storms come first.\n\n"
    "1.01.01 They sink rafts [1.01.00], but not whales [3.02.11].",
    "a chart on a sheet of its own": CASES + "2.2 Use the Wind Table and the Reef Chart. That is on the player aid.\n\n"
    "Wind Table\nD6\tWind\n1-3\tCalm\n4-6\tGale",
    "an appendix with the title of a rule": "Contents\n1.0 Play ..... 1\n2.0 Battle ..... 2\nA. Battle ..... 9\n\n"
    + CASES,
    "a justified line": CASES + "2.2 A\tfleet\tthat\tflees\nis lost.\n2.3 So is its admiral.",
    "a train is no money": CASES + "2.2 Trains cost $80 or $180.\n\nTrain Table\nTrain\tCost\n2\t80\n4D\t700",
    "a colophon below the contents": "CONTENTS\n\nSea Rules\n\nPrinted in Ghent\n\nBox Four\n\nSailing\n\nRowing\n\n"
    "# Sailing\n\nShips sail.\n\n# Rowing\n\nBoats row.\n\n# Sea Rules\n\nAll float.",
    "a card cited by its number": CASES + "2.2 The cards are these.\nL19. The Pilot knows the reef (see L19 above).",
    "a place is no booklet": CASES + "!broken-reference 2.2 No fleet fights (2.1) or rests (2.6) in Wales.",
    "a word is no booklet": CASES + "!broken-reference 2.2 Then come the BATTLE (2.1) and the LAST TURN (2.6).",
    "roman sections": "I. SETUP\nAll sit.\nII. PLAY\n"
    "!broken-reference All move (see section V).\nIII. END\nSee section II.",
    "a table numbered by chapter": CASES + "!broken-reference 2.2 Use Table 2.1, then Table 2.4.\n\n"
    "Table 2.1: Hits\nD6\tHits\n1-3\tNone\n4-6\tOne",
    "a rule in lower case": CASES + "2.2 rafts never fight.\n2.3 Galleys do.",
    "an excerpt": "4.0 MOVES\n4.1 Units move (see 6.3 and 2.1).\n!broken-reference 4.2 Units stop (see 4.7).",
    # Dice
    "points are no throws": "Hull Table\n0\tOak\n2\tIron\nModifications\n-1\tOld sails",
    "one die beside two": CASES + "2.2 Roll one die. On a 1-2 it rains, and on a 3-6 it snows.\n2.3 Guns roll 2d6.",
    "a row with its neighbour's number": "Omen Table\nD4\tOmen\n1\tOwl\n2\tCrow\n!range-overlap 2\tHare\n4\tComet",
    "bands above the columns": "Fire Table\n!range-overlap Die\t1\t2-4\t4-8\t9-15+\n"
    + "".join(f"{n}\t0\t1\t1\t2\n" for n in range(1, 7)),
    "amounts that start lines": CASES
    + "2.2 Roll a die, and add\n1 Pike to the fleet, at\n-1 Gold for it and\n1 Gun more.",
    "an example's throws": CASES
    + "2.2 Battle Example 1: the French roll a 3 on the die for a result of 4, then on a 1 lose.",
    "dice that are dropped": "# Heroes\n\n## Scores\n\nRoll 3d6 and keep the two lowest, for a total of 2-12.",
    "another die than the usual": "# Heroes\n\n## Wounds\n\nA sword deals 1d10, and an axe 1d10.\n\n## Luck\n\n"
    "You strike twice on a roll of 19 or 20.",
    "zero to nine": "Fire Table\nD10\tResult\n0-3\tMiss\n4-8\tHit\n9\tKill",
    "double zero first": "Loot Table\nd100\tLoot\n00-49\tRags\n50-99\tGold",
    "a gap in a hundred": "Loot Table\nd%\tLoot\n01-40\tRags\n!range-gap 42-99\tGold\n00\tA crown",
    "tens and units": "Omen Table\nd66\tOmen\n11-16\tOwl\n21-36\tCrow\n41-65\tHare\n66\tComet",
    "one on two dice": "Wind Table\n2d6\tWind\n!range-exceeds-die 1-6\tCalm\n7-12\tGale",
    "side by side": "Name Table\nd6\tName\td6\tName\n1\tAsh\t4\tElm\n2\tOak\t5\tFir\n3\tYew\t6\tBox",
    "side by side, with a slip": "Name Table\nd8\tName\td8\tName\n1-2\tAsh\t5-6\tElm\n"
    "!range-overlap 3-4\tOak\t6-8\tFir",
    "a results table": "Combat Results Table\nDie\t1-2\t1-1\t2-1\t3-1\n"
    + "".join(f"{n}\tAE\tEX\tDR\tDE\n" for n in range(1, 7)),
    "a results table short of a row": "Combat Results Table\nDie\t1:2\t1:1\t2:1\n1\tAE\tAE\tEX\n2\tAE\tEX\tDR\n"
    "!range-gap 4\tEX\tDR\tDE\n5\tDR\tDE\tDE\n6\tDE\tDE\tDE",
    "rolls along the top": "Wind Table\nD6\t1-2\t3-4\t5-6\nWind\tCalm\tFresh\tGale",
    "a die in words": "!wrong-die Roll two six-sided dice on the table below.\n\nd6\tWind\n1-3\tCalm\n4-6\tGale",
    "a list to roll on": "# Sea\n\n## Flotsam\n\n!wrong-die Roll 1d6:\n\n1. A cask\n2. An oar\n3. A hat\n4. A net\n"
    "5. A doll\n"
    "6. A boot\n7. A map\n8. A mast",
    "results as bullets": "# Sea\n\n## Wind\n\nRoll 1d6:\n\n- 1-2: calm\n!range-overlap - 2-4: fresh\n- 5-6: gale",
    "open ends": "Morale Table\n2D6\tResult\n4 or less\tRout\n5-9\tHold\n10+\tCharge",
    # Names
    "a name one letter from a word": CASES + "2.2 The isles are Ness and Alara. The card Alarm wakes them.",
    "a title in capitals": CASES + "2.2 The Zorn pay a Tithe.\n2.3 PAYING ZORN TITHE: a ZORN fleet pays its TITHE.",
    "a people and its land": CASES + "2.2 Valdria and Valdria's allies fight the Valdrian fleet off Valdria.",
    "a stray spelling, twice": CASES + "2.2 Dunmarrow is a port. Dunmarrow has a wall. All sail to Dunmarrow.\n"
    "!two-spellings 2.3 Rafts leave Dunmarow.\n2.4 None enter Dunmarow, or Dunmarrow bay, or Dunmarrow fort.",
    # Conditions
    **{
        wording: f"{EVENT}{'!inverted-condition ' * flawed}1. {wording}{EFFECT}"
        for stops, opening in (
            (True, "This event does not happen if SPA is at war."),
            (True, "Ignore this event while SPA is at war."),
            (True, "If SPA is at war, this event cannot take place."),
            (True, "Occurs unless SPA is at war."),
            (True, "The event is cancelled when SPA isn't at war."),
            (False, "Provided that SPA is at war, the event occurs."),
            (False, "Happens only when SPA is at war."),
            (False, "May not occur unless SPA is at war."),
            (False, "SPA has to be at war for this event to occur."),
            (False, "This event requires that SPA is at war."),
        )
        for wording, flawed in ((f"{opening} Otherwise re-roll.", stops), (f"{opening} If so, roll again.", not stops))
    },
    # Events
    "details without brackets": EVENT + "Duration: 1 turn\n1. FRA pays.",
    "parts headed by years": f"{EVENT}1531: the talks{EFFECT}\n1535 - the signing{EFFECT}",
    "events with full stops": "RANDOM EVENTS\n\n1. Plague\nEach town loses a man.\n\n2. Comet\n"
    "!broken-reference Nothing happens, as in event 7.\n\n!skipped-number 4. Flood\nEach ford is shut.",
    "another game's phases": "1: THE FLOOD\nSOWING PHASE:\n1. No one sows.\nHARVEST PHASE:\n1. All reap.\n"
    "2: THE DROUGHT\nSOWING PHASE:\n1. All sow.\nHARVEST PHASE:\n1. No one reaps.",
    "a list of phases is no event": "ORDER OF PLAY\n\n1. Tide Phase\n2. Trade Phase\n\nTIDE PHASE:\n\n1. It turns.\n"
    "a. Rafts drift.\nb. Ships wait.\n2. It stops.",
    # Markdown
    "one chapter": "# Coins\n\n" + "Coins are of gold, of silver or of tin, and each is worth ten of the next.\n\n" * 9,
    "a list left to the renderer": "# Turn\n\n## Order\n\n1. Draw.\n1. Play.\n1. Discard.",
    "a rule pack": "---\nformat: 1\n---\n# Rafts\n\n## Moves\n\n1. A raft drifts.\n\n   ```prolog\n"
    "   % See 9.9, and the the rest\n"
    "   1 { drift(1..3) } 1.\n   2. 4.\n   ```\n\n!skipped-number 3. A raft sinks.\n\n   ```yaml\n   a:   1\n"
    "   b:   2\n   ```\n4. It rots.",
}
_FLAW = re.compile(r"^!([a-z-]+) ", re.M)


@pytest.mark.parametrize("name", TEXTS)
def test_just_the_marked_flaws_are_found(name):
    flaws = [(found[1], TEXTS[name].count("\n", 0, found.start()) + 1) for found in _FLAW.finditer(TEXTS[name])]
    result = lint_text(_FLAW.sub("", TEXTS[name]))
    assert [(each.code, each.line) for each in result.findings if each.severity != "note"] == flaws
    assert result.coverage.read == result.coverage.lines


TABLE = "\nWind Table\nD6\tWind\n1-3\tCalm\n4-6\tGale"


@pytest.mark.parametrize("title", ["", "SEA RULES\n\n", "# Sea rules\n\n", "SEA RULES\n\nSailing\n\n"])
@pytest.mark.parametrize("number", ["4-{}", "IV.{}", "<{}>", "R-{}:"])
def test_rules_numbered_in_an_unknown_way_are_never_clean(title, number):
    rules = "".join(
        f"{number.format(n)} A ship that lies in port may take on water (see {number.format(30)}).\n"
        for n in range(1, 13)
    )
    result = lint_text(title + rules + TABLE, waivers=["largely-unread"])
    assert not result.clean
    assert result.coverage.read <= result.coverage.lines - 12


def test_rules_numbered_like_cards_are_read():
    result = lint_text("".join(f"R{n}: A ship that lies in port may take on water (see R30).\n" for n in range(1, 4)))
    assert [(each.code, each.line) for each in result.findings if each.severity != "note"] == [("broken-reference", 1)]
