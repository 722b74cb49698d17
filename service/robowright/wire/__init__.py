"""Between JSON and records, for the web layer and the command line alike."""
