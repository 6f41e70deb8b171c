"""Draws positioned boxes as PDF, SVG, EPS, raster and HTML."""
