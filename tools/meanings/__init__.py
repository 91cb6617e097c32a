"""Helps to write and check the tables in lexicons/meanings/."""
