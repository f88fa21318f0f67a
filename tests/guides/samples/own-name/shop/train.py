# TODO: ask Marisol Quintero why this is slow
DATA = "/home/mquintero/datasets/reviews"
