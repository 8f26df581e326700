### Les moteurs : pourquoi un code n’est pas un niveau, un coup est refusé, ou un niveau ne peut pas être créé.
