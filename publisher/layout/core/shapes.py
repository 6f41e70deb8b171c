"""Contours of simple shapes, to be filled."""

from math import cos, pi, sin

from publisher.layout.core.boxes import Box
from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.marks import Contour, Fill, Rect

# How far along its tangents a cubic curve's handles lie when it draws a quarter of a circle.
HANDLE = 0.5523


def rectangle(box: Rect) -> Contour:
    return ((box.x, box.y), (box.right, box.y), (box.right, box.top), (box.x, box.top))


def rule(width: float, weight: float, colour: Colour = BLACK) -> Box:
    return Box([Fill([rectangle(Rect(0, -weight, width, weight))], colour)], weight, width=width)


def rounded(box: Rect, radius: float) -> Contour:
    if not radius:
        return rectangle(box)
    left, bottom, right, top = box.x, box.y, box.right, box.top
    near = radius * (1 - HANDLE)
    return (
        (right - radius, bottom),
        (right - near, bottom, right, bottom + near, right, bottom + radius),
        (right, top - radius),
        (right, top - near, right - near, top, right - radius, top),
        (left + radius, top),
        (left + near, top, left, top - near, left, top - radius),
        (left, bottom + radius),
        (left, bottom + near, left + near, bottom, left + radius, bottom),
    )


def circle(x: float, y: float, radius: float) -> Contour:
    return rounded(Rect(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def square(x: float, y: float, radius: float) -> Contour:
    return rectangle(Rect(x - radius, y - radius, 2 * radius, 2 * radius))


def diamond(x: float, y: float, radius: float) -> Contour:
    return ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))


def star(x: float, y: float, radius: float) -> Contour:
    """Five plump points, one of them upward."""
    reaches = (radius, radius * 0.52) * 5
    return tuple(
        (x + reach * sin(index * pi / 5), y + reach * cos(index * pi / 5))
        for index, reach in enumerate(reaches)
    )
