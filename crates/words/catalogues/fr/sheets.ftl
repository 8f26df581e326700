### Les fiches imprimées, et les fichiers exportés.
