"""When running events end, and which may not be rolled."""

import pytest

import validator
from tests.support import example

STATE = example("1688.yaml")


@pytest.mark.parametrize(
    ("events", "last_turn"),
    [
        ({"V.2": {"since": 40, "rolled": ["Goa"]}}, 40),
        ({"V.17": {"since": 39, "term": 4}}, 42),
        ({"V.17": {"since": 37, "term": 4}}, 40),
        ({"V.9": {"since": 39}}, None),
    ],
)
def test_an_event_that_time_ends_has_its_last_turn(events, last_turn):
    (event,) = validator.agenda({**STATE, "events": events}).events
    assert (event.last_turn, event.expiring) == (last_turn, last_turn == 40)


def test_no_event_may_be_rolled_once_the_events_phase_is_over():
    assert not any(each.violations for each in validator.events(STATE).events)
    late = validator.events({**STATE, "phase": "diplomacy"}).events
    assert {each.violations[0].reason for each in late} == {"phase_is_over"}


def test_an_event_that_waits_for_its_draw_may_not_be_rolled_again():
    events = validator.events(example("hre/1631.yaml"), {"steps": [{"event": "42"}]}).events
    assert [each.event for each in events if each.violations] == ["42"]
