import foulsight
from foulsight.pipeline import observer
from foulsight.referee.evidence import Evidence
from foulsight.rules.schema import FOOTBALL
from tests import duels, labelled


def test_judging_again_skips_harmless_duels_and_gives_the_same_result(tmp_path, monkeypatch):
    varied, out, rules = labelled.varied_duel, tmp_path / "match", tmp_path / "rules.toml"
    harmless = duels.duel(duels.still(-1.5), duels.still(0))
    monkeypatch.setattr(labelled, "varied_duel", lambda random: varied(random) if random.random() < 0.6 else harmless)
    monkeypatch.setattr("foulsight.pipeline.screening.ENOUGH", 8)
    first = labelled.analysed_match(out, 30, 0, monkeypatch)
    measured, measure = [], Evidence.of
    monkeypatch.setattr(Evidence, "of", lambda *given: measured.append(1) or measure(*given))
    monkeypatch.setattr(observer, "stream", None)

    def again(**options):
        measured.clear()
        return foulsight.analyze(out.with_suffix(".mp4"), out, report=False, **options)

    assert again() == first and len(measured) < 25
    rules.write_text(FOOTBALL.read_text("utf-8").replace("\nbias = -", "\nbias = +"), "utf-8")
    assert len(again(rules=rules).incidents) == 30
    assert len(again(model=labelled.refitted_model(tmp_path / "model", gate=[9, 0, 0, 0, 0, 0, 0])).incidents) == 30
    next(out.rglob("readings-*")).write_bytes(b"cut off")
    assert again() == first and len(measured) == 30
