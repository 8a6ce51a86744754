"""What the tests of campaigns share."""

import validator
from tests.support import dumped, example
from validator.campaigns.record import reading
from validator.mail.messages import parse_messages

REUNIONS = example("1688.yaml")
ANNEX = "FRA annexes Luxemburg"
DECLARE = "HOL declares war on FRA using V.3"
END = "end turn"


def play(file, *orders, **options):
    return validator.campaign_play(file, {"steps": list(orders)}, **options)


def receive(file, **mails):
    """Each sender's text."""
    return validator.campaign_receive(file, [parse_messages(text, who)[0] for who, text in mails.items()])


def state_of(file):
    with reading(file) as record:
        return record.state().model_dump(mode="json")


def on_record(file, turn):
    with reading(file) as record:
        return record.turn(turn).steps


def texts(result):
    return [step.text for step in result.steps]


def assert_export_agrees(file):
    folder = file.parent / "exported"
    validator.campaign_export(file, folder)
    result = validator.check(folder / "start.yaml", folder / "log.yaml")
    assert result.verdict == "legal"
    assert {key: value for key, value in dumped(result).items() if key != "rules"} == state_of(file)
