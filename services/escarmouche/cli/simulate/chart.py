"""The result as an SVG bar chart, with a whisker for each interval."""

from xml.etree.ElementTree import Element, SubElement, tostring

from escarmouche.cli.simulate.report import Report

WIDTH, MARGIN, TOP, ROW, BAR = 640, 24, 48, 52, 20
WINS, DRAWS, INK, GRID = "#4a86c5", "#a9afb6", "#1c2127", "#dde1e5"


def as_svg(report: Report) -> bytes:
    rows = report.rows()
    bottom = TOP + ROW * len(rows)
    height = bottom + 2 * MARGIN
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {height}", role="img", fill=INK)
    svg.attrib |= {"font-family": "sans-serif", "font-size": "13"}
    _add(svg, "title", report.title())
    _add(svg, "rect", width=WIDTH, height=height, fill="white")
    _add(svg, "text", report.title(), x=MARGIN, y=MARGIN + 6, font_size=16, font_weight="bold")
    for rate in (0, 0.25, 0.5, 0.75, 1):
        _add(svg, "path", d=f"M{_x(rate)} {TOP}V{bottom}", stroke=GRID)
        _add(svg, "text", f"{rate:.0%}", x=_x(rate), y=bottom + 16, text_anchor="middle")
    for index, (label, share) in enumerate(rows):
        y, colour = TOP + ROW * index + 24, DRAWS if share is report.draws else WINS
        _add(svg, "text", f"{label}: {share.worded()}", x=MARGIN + 4, y=y - 6)
        _add(svg, "rect", x=MARGIN, y=y, width=round(_x(share.rate) - MARGIN, 1), height=BAR, fill=colour)
        low, high, middle = _x(share.low), _x(share.high), y + BAR // 2
        _add(svg, "path", d=f"M{low} {middle - 5}v10m0 -5H{high}m0 -5v10", stroke=INK, fill="none")
    _add(svg, "text", f"Whiskers: {report.confidence:.0%} Wilson intervals", x=MARGIN, y=height - 10, font_size=11)
    chart: bytes = tostring(svg, encoding="utf-8")
    return chart


def _x(rate: float) -> float:
    return round(MARGIN + rate * (WIDTH - 2 * MARGIN), 1)


def _add(svg: Element, tag: str, text: str | None = None, **attributes: float | str) -> None:
    SubElement(svg, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()}).text = text
