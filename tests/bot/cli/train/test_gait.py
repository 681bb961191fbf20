import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from bot.cli.train.gait import app
from tests.classifier.gait.walker import walk

pytestmark = pytest.mark.slow

LIMPS = {"healthy": 0.0, "subhealthy": 0.32, "unhealthy": 0.6}


def write_source(folder, people):
    folder.mkdir(parents=True)
    index, samples = [], []
    for person in range(people):
        for label, limp in LIMPS.items():
            recording = walk(14, 100 + 2 * person, limp, rate_hz=50, seed=person)
            index.append((f"{person}_{label}", person, "lower_back", "walk", label))
            table = pd.DataFrame(
                np.column_stack([recording.t_s, recording.acc_m_s2]), columns=["t", "ax", "ay", "az"]
            )
            samples.append(table.assign(recording_id=index[-1][0]))
    columns = ["recording_id", "subject", "placement", "activity", "label"]
    pd.DataFrame(index, columns=columns).to_csv(folder / "index.csv", index=False)
    pd.concat(samples).to_parquet(folder / "recordings.parquet")


def train(tmp_path):
    arguments = [str(tmp_path / "data"), "--out", str(tmp_path / "out"), "--effort", "0.04"]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_clinic_trains_the_grade_on_its_own_labelled_walks(tmp_path):
    import onnxruntime

    from classifier.gait.grade import walk_inputs
    from classifier.gait.strides import SEGMENT, STRIDE
    from tests.classifier.gait.walker import stride

    write_source(tmp_path / "data" / "clinic", people=8)
    printed = train(tmp_path).stdout
    assert "Left the activity network as it was" in printed
    assert "real unhealthy, right" in printed
    [network] = (tmp_path / "out").iterdir()
    assert b"site-packages" not in network.read_bytes()

    session = onnxruntime.InferenceSession(network)
    for grade, limp, asymmetry in ((0, 0.0, 0.0), (2, 0.6, 0.55)):
        inputs = walk_inputs(stride(np.arange(SEGMENT) / STRIDE, limp)[None, :, [2, 0, 1]], asymmetry)
        feed = {name: values.astype(np.float32) for name, values in inputs._asdict().items()}
        assert session.run(None, feed)[0].argmax() == grade


def test_too_few_people_is_refused_before_anything_is_written(tmp_path):
    write_source(tmp_path / "data" / "clinic", people=3)
    with pytest.raises(ValueError, match=r"8 people or more; .* has 3"):
        train(tmp_path)
    assert not (tmp_path / "out").exists()


def test_a_set_kept_for_evaluation_is_never_trained_on(tmp_path):
    write_source(tmp_path / "data" / "sisfall_gait", people=8)
    with pytest.raises(ValueError, match="no folder"):
        train(tmp_path)


def test_a_missing_column_is_named(tmp_path):
    write_source(tmp_path / "data" / "clinic", people=1)
    index = tmp_path / "data" / "clinic" / "index.csv"
    pd.read_csv(index).drop(columns="subject").to_csv(index, index=False)
    with pytest.raises(ValueError, match=r"clinic, index\.csv: the header has no column named subject"):
        train(tmp_path)
