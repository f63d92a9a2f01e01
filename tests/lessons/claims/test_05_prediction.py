"""What lesson 5 claims in its words and captions."""

import numpy as np
import pytest
from scenes.reading import (
    SEEDS,
    SMOKING,
    X,
    close,
    numbers,
    points,
    readouts,
    sweep,
)


def test_read_the_line_knows_where_the_data_end():
    for state, scene in sweep("read_the_line", "x_0"):
        y_hat = SMOKING.params @ [1, state.x_0]
        assert ("inside" in scene.message) == (X.min() <= state.x_0 <= X.max())
        assert ("this little" in scene.message) == (state.x_0 < X.min())
        assert ("negative" in scene.message) == (y_hat < 0) == (readouts(scene)[1] < 0)


def test_beyond_the_data_reports_its_miss():
    ((_, scene),) = sweep("beyond_the_data")
    _, line, real = readouts(scene)
    assert close(line, np.polyval(np.polyfit(*points(scene), 1), 1983), 1)
    assert numbers(scene.message)[0] == pytest.approx(real - line)


def test_back_to_the_mean_says_which_side_the_group_is_on():
    for _, scene in sweep("back_to_the_mean", "group", r=[0, 0.5, 1], seed=SEEDS):
        for scores, sentence in zip(points(scene, role="total"), scene.message.split("Now")):
            gap = round(scores.mean(), 1) - 60
            assert ("above" in sentence, "below" in sentence) == (gap > 0, gap < 0)
            assert not gap or close(numbers(sentence)[0], abs(gap), 1)
