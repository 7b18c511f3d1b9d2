"""Prints the commands' tables."""

from collections.abc import Sequence


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]], *, word_columns: int = 1) -> None:
    """Print aligned columns. The first few hold words, which are set left. The figures are set right."""
    lines = [[str(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for column, cell in enumerate(line):
            align = str.ljust if column < word_columns else str.rjust
            cells.append(align(cell, widths[column]))
        print("  ".join(cells).rstrip())
