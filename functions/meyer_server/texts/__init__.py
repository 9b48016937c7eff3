"""The English and Danish texts that all games share."""
