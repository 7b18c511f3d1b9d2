"""Pictures of the fairground, drawn at the size at which they will be shown.

Most functions here write SVG markup, with the help of `paint`, and return it as a cached surface. Callers
share those surfaces and must not draw on them. A `width`, `height` or `size` is in pixels. A picture whose
details should stay the same size however far it stretches also takes `scale`, the pixels in a layout unit.

The numbers inside a piece of markup are coordinates in the drawing's own grid, which is the box that it gives
to `render`. `stalls` holds the colours and landmarks that make each variant's stall its own.
"""
