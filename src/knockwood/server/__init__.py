"""The web server: one folder per feature, over one database."""
