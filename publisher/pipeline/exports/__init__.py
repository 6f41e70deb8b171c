"""Documents that books and columns both have."""
