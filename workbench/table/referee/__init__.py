"""All that runs a game's rules. It lives in worker processes, which the server may stop at any moment."""
