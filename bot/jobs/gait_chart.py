"""The picture of a gait result: the two steps overlaid and, if it was graded, the three probabilities."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from classifier.gait.recording import Floats
from classifier.gait.result import GaitResult, Grade
from content.words import Words
from dialogue.views.gait import chance, is_centred

INK, FAINT, RULE = "#1f2933", "#616e7c", "#e4e7eb"
# Blue and orange stay apart in colour blindness, and the second line is dashed as well.
STEPS = (("first", "#1f6fb2", "-"), ("second", "#e07b1a", (0, (4, 1.5))))
GRADE_COLOURS = {Grade.HEALTHY: "#2f8f5b", Grade.SUBHEALTHY: "#d9a21b", Grade.UNHEALTHY: "#c8483c"}
WIDTH_IN, STEPS_IN, GRADES_IN = 6.0, 4.0, 1.3
DPI = 160


def gait_chart(words: Words, result: GaitResult) -> bytes | None:
    """A PNG, or None for a recording without gravity, which has no up and down to draw."""
    if not result.stride_curve_m_s2:
        return None
    below_in = GRADES_IN if result.probabilities else 0
    height_in = STEPS_IN + below_in
    figure = Figure((WIDTH_IN, height_in), dpi=DPI)
    note = words.plain("gait.chart.even" if is_centred(result) else "gait.chart.off_centre")
    figure.text(
        0.04, 1 - 0.38 / height_in, words.plain("gait.chart.title"), size=15, weight="bold", color=INK
    )
    figure.text(0.04, 1 - 0.64 / height_in, note, size=10, color=FAINT)
    _steps(figure.add_axes((0.11, (below_in + 0.6) / height_in, 0.85, 2.35 / height_in)), words, result)
    if result.probabilities:
        _grades(figure.add_axes((0.26, 0.15 / height_in, 0.7, 1.0 / height_in)), words, result.probabilities)
    png = io.BytesIO()
    figure.savefig(png, format="png", pil_kwargs={"compress_level": 1})
    return png.getvalue()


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
    axes.tick_params(length=0, colors=FAINT, pad=5)
    axes.grid(axis="y", color=RULE)
    axes.set_axisbelow(True)
    axes.set_frame_on(False)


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
