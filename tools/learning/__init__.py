"""The lesson, the demonstration and the worked examples, played out ahead of time."""
