"""Logos for a kiosk's host, made here."""

from io import BytesIO

from PIL import Image

BLUE = (20, 70, 200)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="120" height="100" fill="{colour}">
<path d="M60 4 L116 34 H4 Z M8 84 H112 V96 H8 Z"/>
<path d="M16 40 h16 v38 h-16 Z M52 40 h16 v38 h-16 Z M88 40 h16 v38 h-16 Z"/></svg>"""
MUSEUM = SVG.format(colour="#1446c8").encode()
WHITE_MUSEUM = SVG.format(colour="#ffffff").encode()


def picture(kind, *, size=(90, 60), mode="RGB", **options):
    """Return the bytes of a plain blue PNG or JPEG."""
    file = BytesIO()
    Image.new("RGB", size, BLUE).convert(mode).save(file, kind, **options)
    return file.getvalue()
