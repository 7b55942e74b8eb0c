"""What a host needs: probes, metrics, logs, backups and upkeep."""
