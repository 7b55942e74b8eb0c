"""The `knockwood` command: one file per subcommand."""
