tea ; coffee.
