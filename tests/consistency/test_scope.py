"""What is searched together, what is named as left out, and what is not searched twice."""

from pathlib import Path

import pytest

from tests.consistency.planted import ENDS, FAULTS, clause, fair
from tests.rulebook.packs.building import PACKS
from validator.consistency import remembering
from validator.consistency.audit import AuditInterrupted, audit_rulebook
from validator.consistency.planning import changed_scenes
from validator.core.errors import InputError
from validator.packs import rulebook_with
from validator.reports.audit import audit_report
from validator.rulebook.rulebook import load_rulebook

OWN_PACKS = Path(__file__).with_name("packs")


def audited(pack, **options):
    return audit_rulebook(rulebook_with("eu", [OWN_PACKS / pack]), jobs=1, **options)


def shown(result):
    return [(each.kind, each.clauses) for each in result.findings]


@pytest.mark.slow
def test_a_new_cb_meets_a_built_in_ban_through_the_shared_rules():
    assert shown(audited("right-meets-ban", event="VI.20")) == [("conflict", ("V.16.events.3", "VI.20.diplomacy.1"))]


@pytest.mark.slow
def test_a_reading_of_another_event_is_searched_with_that_event():
    result = audited("no-scene", event="VI.4", reading="restoration_ban_and_cb")
    assert ("conflict", ("V.12.peace.1e", "VI.4.diplomacy.2")) in shown(result)


@pytest.mark.slow
def test_an_event_that_waits_for_the_new_one_is_searched_too():
    (finding,) = audited("dependent-event", changed=True).findings
    assert finding.kind == "stuck"
    assert all(each.startswith("V.16.") for each in finding.clauses)
    assert "countries.Poland.eliminated is true" in finding.causes


def test_nothing_to_search_is_never_clean(tmp_path):
    with pytest.raises(InputError, match="nothing to search"):
        audit_rulebook(load_rulebook("eu"), changed=True)
    with pytest.raises(InputError, match=r"no pack changes V\.10"):
        audit_rulebook(fair(tmp_path, ENDS), changed=True, event="V.10")
    with pytest.raises(InputError, match=r"has no bearing on F\.1"):
        audit_rulebook(fair(tmp_path, ENDS), event="F.1", reading="expulsion_bounds")


@pytest.mark.parametrize(("pack", "events"), [("bank", {"H.1"}), ("wider-reunions", {"V.3"})])
def test_a_pack_touches_its_own_events_and_those_that_it_amends(pack, events):
    scenes = changed_scenes(rulebook_with("eu", [PACKS / pack]), load_rulebook("eu"))
    assert {event for scene in scenes for event in scene.subjects} == events


def test_the_watch_on_arithmetic_changes_no_scene(tmp_path):
    (tmp_path / "mill.yaml").write_text("events: {M.1: {title: The Mill}}")
    assert [each.subjects for each in changed_scenes(rulebook_with("hre", [tmp_path]), load_rulebook("hre"))] == [
        ("M.1",)
    ]


def test_only_the_scene_that_changed_is_searched_again(tmp_path, monkeypatch):
    searched, search = [], remembering.inspect_scene
    monkeypatch.setattr(
        remembering, "inspect_scene", lambda *each: searched.append(each[1].scene.title) or search(*each)
    )
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = tmp_path / "fair"
    folder.mkdir()
    (folder / "mill.yaml").write_text("events: {M.1: {title: The Mill}}")
    (folder / "mill.lp").write_text(clause("M.1.1", 'ends("M.1.1", "M.1") :- begins("M.1").'))
    rulebook = fair(folder, ENDS)
    assert audit_rulebook(rulebook, changed=True, jobs=1) == audit_rulebook(rulebook, changed=True, jobs=1)
    assert sorted(searched) == ["F.1", "F.2", "M.1"]
    (folder / "mill.lp").write_text(clause("M.1.1", 'tells("M.1.1", title("M.1")) :- begins("M.1").'))
    assert shown(audit_rulebook(fair(folder, ENDS), changed=True, jobs=1)) == [("stuck", ("M.1.1",))]
    assert searched[3:] == ["M.1"]


def test_a_stopped_audit_tells_what_it_found_and_what_it_left(tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    rulebook = fair(tmp_path, FAULTS["two outcomes"][3] + "% stopped\n")
    with pytest.raises(AuditInterrupted) as stop:
        audit_rulebook(rulebook, changed=True, jobs=1, progress=interrupt)
    result = stop.value.result
    assert shown(result) == [("conflict", ("F.1.1", "F.1.2"))]
    assert ([each.events for each in result.bounds.skipped], result.bounds.complete) == ([("F.2",)], False)
    assert "The audit is not complete" in audit_report(result).render("text")
    assert audit_rulebook(rulebook, changed=True, jobs=1).bounds.complete
