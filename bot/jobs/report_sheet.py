"""One A4 page to write down. What would run past its foot is left out, and `overflowed` says so."""

import unicodedata
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path

from fpdf import FPDF

from dialogue.views.plots import Plot

INK, FAINT, RULE, ACCENT, WARNING = "#1d2926", "#596662", "#d9dbd5", "#0f6b63", "#a8231c"
# The dashes keep the lines apart on a black-and-white printer.
SERIES = ((ACCENT, 0, 0), ("#9a5b00", 1.6, 1.2), ("#2b568c", 0.3, 1))
MARGIN_MM, FOOT_MM, PLOT_MM = 17, 274, 54
LABEL_MM_A_PT = 3.4
_FONTS = Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")))


class Sheet:
    def __init__(self, size_pt: float) -> None:
        self.pdf = pdf = FPDF(format="A4")
        self.size_pt = size_pt
        self.overflowed = False
        pdf.add_font("DejaVu", "", _FONTS / "DejaVuSans.ttf")
        pdf.add_font("DejaVu", "B", _FONTS / "DejaVuSans-Bold.ttf")
        pdf.set_margin(MARGIN_MM)
        pdf.set_auto_page_break(False)
        # Or a runner's "{nb}" would become the number of pages.
        pdf.alias_nb_pages("")
        pdf.c_margin = 0
        pdf.add_page()

    def can_print(self, text: str) -> bool:
        """Whether every letter is in the font and runs left to right."""
        self._style(bold=True)
        letters = "".join(filter(str.isalpha, text))
        leftwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)
        return bool(letters) and self._printable(letters) == letters and not leftwards

    def has_room(self, height_mm: float) -> bool:
        return self.pdf.y + height_mm <= FOOT_MM

    def gap(self, height_mm: float) -> None:
        self.pdf.ln(height_mm)

    def line(
        self, text: str, *, label: str = "", bold: bool = False, colour: str = INK, scale: float = 1
    ) -> None:
        """Wrapped, with the label in a column of its own."""
        pdf, label = self.pdf, self._printable(label)
        step_mm = self._style(bold=bold, scale=scale)
        indent_mm = max(LABEL_MM_A_PT * self.size_pt, pdf.get_string_width(label) + 2) if label else 0
        rows = pdf.multi_cell(
            pdf.epw - indent_mm, step_mm, self._printable(text), dry_run=True, output="LINES"
        )
        assert isinstance(rows, list)
        self.overflowed |= not self.has_room(len(rows) * step_mm)
        if self.overflowed:
            return
        pdf.set_text_color(FAINT)
        if label:
            pdf.cell(indent_mm, step_mm, label)
        pdf.set_text_color(colour)
        for row in rows:
            pdf.set_x(MARGIN_MM + indent_mm)
            pdf.cell(0, step_mm, row, new_x="LMARGIN", new_y="NEXT")

    def heading(self, text: str) -> None:
        self.gap(self.size_pt / 2)
        self.line(text, bold=True, colour=ACCENT)
        if not self.overflowed:
            self._rule(MARGIN_MM, self.pdf.y + 0.3, self.pdf.epw)
            self.gap(1.8)

    def plots(self, plots: list[Plot]) -> None:
        """Side by side."""
        pdf, gutter_mm = self.pdf, 10
        top_mm, width_mm = pdf.y + 8, (pdf.epw + gutter_mm) / len(plots) - gutter_mm
        for number, plot in enumerate(plots):
            self._plot(plot, MARGIN_MM + number * (width_mm + gutter_mm), top_mm, width_mm)
        pdf.set_y(top_mm + PLOT_MM - 6)

    def foot(self, text: str) -> None:
        self._rule(MARGIN_MM, FOOT_MM + 2, self.pdf.epw)
        self.pdf.set_y(FOOT_MM + 3.5)
        self.pdf.set_font("DejaVu", size=7)
        self.pdf.set_text_color(FAINT)
        self.pdf.multi_cell(0, 3.3, self._printable(text), align="L")

    def _plot(self, plot: Plot, left_mm: float, top_mm: float, width_mm: float) -> None:
        pdf = self.pdf
        self._style(bold=True)
        pdf.set_text_color(ACCENT)
        pdf.text(left_mm, top_mm, self._printable(plot.title))
        pdf.set_font("DejaVu", size=7)
        pdf.set_text_color(FAINT)
        x0, wide = left_mm + 7, width_mm - 8
        y0 = top_mm + 4 + 3.2 * len(plot.lines)
        high = top_mm + PLOT_MM - 12 - y0
        for y, label in plot.down:
            self._rule(x0, y0 + y * high, wide)
            pdf.text(x0 - 2 - pdf.get_string_width(label), y0 + y * high + 0.9, label)
        for x, label in plot.across:
            pdf.text(x0 + x * (wide - pdf.get_string_width(label)), y0 + high + 4.5, label)
        for number, (label, points) in enumerate(plot.lines.items()):
            colour, dash_mm, gap_mm = SERIES[number]
            key_y = top_mm + 3.4 + 3.2 * number
            pdf.text(left_mm + 7, key_y + 0.9, self._printable(label))
            places = [(x0 + point.x * wide, y0 + point.y * high) for point in points]
            with pdf.local_context(draw_color=colour, fill_color=colour, line_width=0.45):
                pdf.set_dash_pattern(dash_mm, gap_mm)
                for start, end in [((left_mm, key_y), (left_mm + 5, key_y)), *pairwise(places)]:
                    pdf.line(*start, *end)
                for x, y in places:
                    pdf.circle(x, y, 0.75 if len(places) < 40 else 0.3, "F")

    def _rule(self, left_mm: float, y_mm: float, width_mm: float) -> None:
        self.pdf.set_draw_color(RULE)
        self.pdf.line(left_mm, y_mm, left_mm + width_mm, y_mm)

    def _style(self, *, bold: bool, scale: float = 1) -> float:
        """Returns the height of a line."""
        self.pdf.set_font("DejaVu", "B" if bold else "", self.size_pt * scale)
        return 1.5 * self.pdf.font_size

    def _printable(self, text: str) -> str:
        known = getattr(self.pdf.current_font, "cmap", {})
        return " ".join("".join(c for c in text if c.isspace() or ord(c) in known).split())
