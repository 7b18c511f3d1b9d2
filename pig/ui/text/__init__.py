"""Words as pictures: fonts, shaping, and fitting lines into a space."""
