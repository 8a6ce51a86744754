"""House rules that build on the charts' own predicates."""

import validator

STATE = {
    "game": "hre",
    "turn": 4,
    "provinces": {"Milan": {"stacks": [{"power": "Spain", "units": {"infantry": 2, "reiter": "unknown"}}]}},
}


def test_a_pack_may_use_the_names_of_an_earlier_release(tmp_path):
    (tmp_path / "uprising.lp").write_text(
        "%% house.uprising\n"
        "%% Pirates take units from stacks that are not counted, if Spain's treasury is unknown.\n"
        'shaken("house.uprising", Province, Power) :-\n'
        '    comes("11"), obscure(Province), obscure(Province, Power), untold(crowns(Power)), crowns(Power, _).\n'
    )
    result = validator.check(STATE, [{"event": 11}], rules=[tmp_path])
    (stack,) = result.state["provinces"]["Milan"]["stacks"]
    assert stack["units"]["infantry"]["one_of"] == "unknown"


def test_a_replaced_row_is_still_read_by_its_table(tmp_path):
    (tmp_path / "guns.lp").write_text(
        "%% HRE.siege.modifier.4\n"
        "%% Each heavy artillery of the attacker adds 2 to the roll.\n"
        'siege_gun("HRE.siege.modifier.4", attacker, heavy_artillery, 2).\n'
    )
    step = {"by": "Spain", "do": "siege", "attacker": {"heavy_artillery": 1}, "defender": {"infantry": 1}, "roll": 3}
    assert validator.check(STATE, [step], rules=[tmp_path]).steps[0].total == 3 + 2
