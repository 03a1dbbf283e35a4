"""Rules to paper: the rulebook, player aid, cards, tokens and board."""
