"""The picture of a gait result: the two steps overlaid and, if it was graded, the three probabilities."""

import numpy as np
from matplotlib.axes import Axes

from bot.jobs.chart_style import AMBER, BLUE, FAINT, GREEN, INK, ORANGE, RED, RULE, png, quieten, titled
from classifier.gait.recording import Floats
from classifier.gait.result import GaitResult, Grade
from content.words import Words
from dialogue.views.gait import chance

STEPS = (("first", BLUE, "-"), ("second", ORANGE, (0, (4, 1.5))))
GRADE_COLOURS = {Grade.HEALTHY: GREEN, Grade.SUBHEALTHY: AMBER, Grade.UNHEALTHY: RED}
STEPS_IN, GRADES_IN = 4.0, 1.3


def gait_chart(words: Words, result: GaitResult) -> bytes | None:
    """A PNG, or None for a recording without gravity, which has no up and down to draw."""
    if not result.stride_curve_m_s2:
        return None
    below_in = GRADES_IN if result.probabilities else 0
    height_in = STEPS_IN + below_in
    note = words.plain("gait.chart.even" if result.grade else "gait.chart.ungraded")
    figure = titled(words.plain("gait.chart.title"), note, height_in)
    _steps(figure.add_axes((0.11, (below_in + 0.6) / height_in, 0.85, 2.35 / height_in)), words, result)
    if result.probabilities:
        _grades(figure.add_axes((0.26, 0.15 / height_in, 0.7, 1.0 / height_in)), words, result.probabilities)
    return png(figure)


def _steps(axes: Axes, words: Words, result: GaitResult) -> None:
    curve, spread = _smooth(result.stride_curve_m_s2), _smooth(result.stride_spread_m_s2)
    half = len(curve) // 2
    # A step reads best from the light moment before one landing to the same moment before the next.
    start = int(np.argmin(curve[:half] + curve[half : 2 * half]))
    t_s = np.linspace(0, (result.stride_time_s or 0) / 2, half + 1)
    for number, (name, colour, dashes) in enumerate(STEPS):
        points = (start + number * half + np.arange(half + 1)) % len(curve)
        lift, band = curve[points], spread[points]
        axes.fill_between(t_s, lift - band, lift + band, color=colour, alpha=0.14, linewidth=0)
        axes.plot(
            t_s, lift, color=colour, linestyle=dashes, linewidth=2.6, label=words.plain(f"gait.chart.{name}")
        )
    axes.legend(
        loc="lower left", bbox_to_anchor=(-0.02, 1), ncols=2, frameon=False, labelcolor=INK, fontsize=11
    )
    axes.set_xlabel(words.plain("gait.chart.time"), color=FAINT)
    axes.set_ylabel(words.plain("gait.chart.lift"), color=FAINT)
    axes.set_xlim(0, t_s[-1])
    axes.locator_params(nbins=5)
    quieten(axes)


def _smooth(cycle: tuple[float, ...]) -> Floats:
    """The same repeating curve, through four times the points."""
    return 4 * np.fft.irfft(np.fft.rfft(cycle), 4 * len(cycle))


def _grades(axes: Axes, words: Words, probabilities: dict[Grade, float]) -> None:
    axes.set_axis_off()
    axes.set_xlim(0, 1.17)
    axes.set_ylim(2.5, -0.5)
    axes.barh(range(3), 1, height=0.55, color=RULE)
    axes.barh(
        range(3), [probabilities[g] for g in Grade], height=0.55, color=[GRADE_COLOURS[g] for g in Grade]
    )
    for row, grade in enumerate(Grade):
        axes.text(-0.365, row, words.plain(f"gait.grade.{grade}"), va="center", size=11, color=INK)
        axes.text(1.17, row, chance(probabilities[grade]), va="center", ha="right", size=11, color=INK)
