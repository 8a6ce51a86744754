"""Scores the mail reader on labelled folders: python -m tests.mail.scoring [-v] FOLDER...

Each folder under those given that has a meant.tsv is scored. docs/mail.md gives the method.
"""

import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from validator.mail.completing import checked
from validator.mail.messages import Message, read_messages
from validator.mail.reading import read_message, sender_of
from validator.state.values import BadValueError
from validator.turns.orders.reading import read_order
from validator.turns.table import open_state, replay, step_from

SAMPLE = Path(__file__).parent / "sample"
PLAYED = ("order", "conditional")
USUAL = [("terms", "white")]  # what leaving the slot out means


@dataclass
class Score:
    counts: Counter = field(default_factory=Counter)
    wrong: list = field(default_factory=list)
    bad_labels: list = field(default_factory=list)
    missed: list = field(default_factory=list)

    def share(self, *outcomes):
        return sum(self.counts[each] for each in outcomes) / max(self.counts["meant"], 1)

    def __str__(self):
        return (
            f"{self.counts['meant']} meant steps: {len(self.wrong)} wrong, {self.share('read'):.1%} read, "
            f"{self.share('read', 'guessed'):.1%} read or guessed, "
            f"{self.share('lost'):.1%} passed as chatter or base game; "
            f"{self.counts['noise']} of {self.counts['other']} lines without steps called unclear"
        )


def is_same(one, other):
    """What a roll is said to give, or a purchase to cost, is only checked: one of the two may leave it out."""
    claims = {"total", "outcome"} - (one.keys() & other.keys()) if "do" in one else set()
    return key(one, claims) == key(other, claims)


def key(step, left_out):
    kept = {k: v for k, v in step.items() if k not in left_out and (k, v) not in USUAL}
    return {k: sorted(v, key=str) if isinstance(v, list) else v for k, v in kept.items()}


def spelt_out(steps):
    """An event of Holy Roman Empire may carry the draw and the roll that it calls for."""
    for step in steps:
        is_event = "do" not in step
        yield {k: v for k, v in step.items() if not (is_event and k in ("power", "roll"))}
        if is_event and "power" in step:
            yield {"do": "select_power", "event": step["event"], "power": step["power"]}
        if is_event and "roll" in step:
            yield {"do": "roll_raid", "roll": step["roll"]}


def taken(kind, step, pool):
    """Takes such a step out of a list of kinds and steps, if it is there."""
    found = next((each for each in pool if each[0] == kind and is_same(each[1], step)), None)
    if found:
        pool.remove(found)
    return found is not None


def labels(folder):
    rows = [row.split("\t") for row in (folder / "meant.tsv").read_text(encoding="utf-8").splitlines()[1:] if row]
    by_file = {}
    for name, text, kind, *steps in rows:
        by_file.setdefault(name, []).append((text, kind, [each for each in "".join(steps).split(" ;; ") if each]))
    return dict(sorted(by_file.items(), key=lambda item: not item[0].startswith("master")))


def score_folder(folder, score):
    """The game master's meant steps are played before the players' mails are read."""
    referee = open_state(folder / "state.yaml")
    for name, rows in labels(folder).items():
        (message,) = read_messages(folder / name)
        lines = read_message(referee, message, sender_of(referee, message)).lines
        meant = []
        for text, kind, orders in rows:
            steps = [step for each in orders if (step := step_of(each, referee, score))]
            meant.append((text, kind, steps))
            for step in steps if name.startswith("master") and kind == "order" else ():
                referee.play(step_from(referee, step))
        score_mail(f"{folder.name}/{name}", lines, meant, score)


def score_mail(name, lines, meant, score):
    wanted = [(kind, step) for _, kind, steps in meant if kind in PLAYED for step in spelt_out(steps)]
    given = [(line.kind, step) for line in lines for step in spelt_out(line.steps)]
    for line in lines:
        if [step for step in spelt_out(line.steps) if not taken(line.kind, step, wanted)]:
            score.wrong.append(f"{name}: {line.text} => {line.kind} {line.orders}")
    for text, kind, steps in meant:
        near = [line for line in lines if line.text in text or text in line.text]
        near = [line for line in near if line.text == text] or near
        if kind not in PLAYED:
            score.counts["other"] += kind != "unclear"
            if kind != "unclear" and (noisy := [line for line in near if line.kind == "unclear"]):
                score.counts["noise"] += 1
                score.missed.append(f"noise {name}: {text} => {noisy[0].reason} {noisy[0].guessed_orders}")
            continue
        for step in spelt_out(steps):
            if taken(kind, step, given):
                outcome = "read"
            elif any(is_same(each, step) for line in near for guess in line.guesses for each in spelt_out(guess)):
                outcome = "guessed"
            else:
                outcome = "lost" if all(line.kind in ("chatter", "base_game") for line in near) else "unclear"
            score.counts.update(["meant", outcome])
            if outcome != "read":
                told = "; ".join(
                    f"{line.kind} {line.reason or ''} {line.orders or line.guessed_orders}" for line in near
                )
                score.missed.append(
                    f"{outcome} {name}: {text} => {told}" + ("" if outcome == "guessed" else f" MEANT {step}")
                )


def score_lines(path, only=""):
    """lines.txt, which explains its own form. `only` picks the mails that have this text."""
    score = Score()
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            folder, *played = row[2:].split("; ")
            referee = replay(SAMPLE / folder / "state.yaml", {"steps": played})
        elif row and not row.startswith("#") and only in row:
            (sender, text), orders = row.split(" => ")[0].split(": ", 1), row.split(" => ")[1].split(" ;; ")
            lines = read_message(referee, Message(text.replace("\\n", "\n")), sender).lines
            kinds = [
                ("conditional" if each.startswith("if ") else "order", each.removeprefix("if ")) for each in orders
            ]
            meant = [("", kind, [step_of(order, referee, score)]) for kind, order in kinds if order != "-"]
            score_mail(f"{sender}: {text}", lines, meant, score)
    return score


def step_of(order, referee, score):
    try:
        step, problem = checked(read_order(order, referee.position), referee.position)
    except BadValueError as error:
        step, problem = None, error
    if problem:
        score.bad_labels.append(f"{order}: {problem}")
    return step or {}


def score_folders(*roots):
    score = Score()
    for table in sorted(each for root in roots for each in Path(root).rglob("meant.tsv")):
        score_folder(table.parent, score)
    return score


if __name__ == "__main__":
    given = [each for each in sys.argv[1:] if each != "-v"]
    result = score_lines(Path(given[0]), *given[1:]) if given[0].endswith(".txt") else score_folders(*given)
    if "-v" in sys.argv:
        print("\n".join([*(f"WRONG {each}" for each in result.wrong), *result.missed]))
    for label in result.bad_labels:
        print(f"This label does not parse: {label}")
    print(f"{result}; {time.process_time():.0f} s of CPU")
