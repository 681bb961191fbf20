"""The look that every chart shares, sized for a phone."""

import io

from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK, FAINT, RULE = "#1f2933", "#616e7c", "#e4e7eb"
# Blue and orange stay apart in colour blindness.
BLUE, ORANGE = "#1f6fb2", "#e07b1a"
GREEN, AMBER, RED = "#2f8f5b", "#d9a21b", "#c8483c"
WIDTH_IN = 6.0
DPI = 160


def titled(title: str, note: str, height_in: float) -> Figure:
    figure = Figure((WIDTH_IN, height_in), dpi=DPI)
    figure.text(0.04, 1 - 0.38 / height_in, title, size=15, weight="bold", color=INK, parse_math=False)
    figure.text(0.04, 1 - 0.64 / height_in, note, size=10, color=FAINT, parse_math=False)
    return figure


def quieten(axes: Axes) -> None:
    axes.tick_params(length=0, colors=FAINT, pad=5)
    axes.grid(axis="y", color=RULE)
    axes.set_axisbelow(True)
    axes.set_frame_on(False)


def png(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="png", pil_kwargs={"compress_level": 1})
    return data.getvalue()
