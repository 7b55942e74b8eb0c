"""What this server offers: bots, presets, avatars and things to say."""
