"""The trained bots' thinking in NumPy, for many positions at once.

`knockwood.bots` defines each feature, and the modules here mirror it. A test holds the two equal.
"""
