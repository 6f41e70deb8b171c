"""Pure geometry: pages as positioned boxes, with no canvas."""
