"""What every page is made of: marks, colours, text, boxes, and ways to arrange them."""
