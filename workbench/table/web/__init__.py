"""The server: it checks who is asking, hands the work to a referee, and keeps every open page up to date."""
