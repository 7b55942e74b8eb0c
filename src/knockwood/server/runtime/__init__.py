"""What any part of the server may use: time, ids, tasks, workers, limits and refusals."""
