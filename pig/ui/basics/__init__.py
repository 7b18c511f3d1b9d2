"""Boxes, easing and colours: plain values that every room uses."""
