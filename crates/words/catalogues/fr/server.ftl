### Les réponses du serveur.
