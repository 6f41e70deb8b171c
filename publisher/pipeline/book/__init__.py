"""Which puzzle each number of a book holds, and which documents the book has."""
