### La lecture des fichiers d’autres programmes, et des formules.
