"""How a game looks: its looks, the scene of a position, and their drawing as SVG."""
