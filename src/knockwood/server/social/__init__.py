"""What stands between two players: blocks and reports."""
