"""Converters from packaged dictionaries to the shipped lexicons: a module a language."""
