### Les salles en direct : parties, classes et courses.

## The line

line-polling = Connexion lente
line-blocked = Ce réseau bloque les connexions en direct (WebSockets). Vous pouvez quand même jouer : cette page demande des nouvelles toutes les quelques secondes.
line-needed = Vous n’êtes pas en ligne. Réessayez quand la connexion sera revenue.

## Getting in

refused-code = Ce code ne marche pas. Il est peut-être mal tapé, ou trop ancien. Vérifiez-le, ou demandez à la personne qui vous l’a donné de le prolonger.
room-bad-invitation = Cette invitation ne marche plus, ou il en manque un morceau. Demandez-en une nouvelle.
room-seats-taken = Cette partie a déjà ses deux joueurs. Pour la regarder, demandez le lien à l’un des deux.
room-no-storage = Le stockage de ce navigateur est plein ou bloqué : il ne pourrait pas retenir votre place dans la salle. Libérez de l’espace dans les Réglages, puis réessayez.
room-rival-place = Vous êtes dans cette salle sous le nom de { $name }. Ce lien privé donne la place de quelqu’un d’autre. Si vous la prenez, ce navigateur perd la vôtre pour de bon.
live-unseen = Donnez votre nom pour prendre la place libre. Vous verrez alors le plateau et votre adversaire.
live-private-row = Gardez ce lien pour vous. Ouvrez-le sur un autre appareil pour y continuer à jouer sous votre nom.

## A pupil

class-arrived = Vous êtes { $name }. Toutes vos victoires sont bien arrivées.
class-removed = Vous ne faites plus partie de cette salle. Vous pouvez encore jouer ses niveaux, et les rendre.
class-rejoin = La dernière personne à jouer ici a été retirée de cette salle. Si vous entrez, vous partez sans aucune victoire.
class-rename = Changer mon nom
class-other-device = Changer d’appareil

## The host

class-code-life =
    { $minutes ->
        [one] Ce code marche encore { $minutes } minute.
       *[other] Ce code marche encore { $minutes } minutes.
    }
class-code-over = Ce code a expiré. Le lien et le code QR marchent toujours.
class-renew = Prolonger
class-change-code = Changer le code
class-change-code-what = L’ancien code, l’ancien lien et l’ancien code QR ne marcheront plus. Ceux qui sont déjà inscrits gardent leur place.
class-visitors =
    { $count ->
        [one] { $count } visiteur n’est pas inscrit.
       *[other] { $count } visiteurs ne sont pas inscrits.
    }
class-dismiss = Faire sortir
class-remove-many = Retirer plusieurs noms
class-remove-many-what = Cochez les noms à retirer. Leurs victoires sont effacées pour de bon. Pour les empêcher de revenir, changez d’abord le code.
class-tick-no-win = Sans victoire
class-tick-gone = Hors ligne
class-tick-all = Tout le monde
class-tick-none = Personne
class-remove-ticked = Retirer les noms cochés

## A race

race-rules = Tout le monde reçoit les mêmes niveaux au même moment, sans indices. Qui gagne le plus de niveaux arrive en tête. À égalité, c’est le plus rapide qui passe devant.
race-wait = Vous êtes dans la course. Restez sur cette page : les niveaux apparaîtront au départ.
race-racers = Prêts à partir : { $count }
race-start = Donner le départ
race-go = Partez !
refused-not-started = La course n’a pas encore commencé.
refused-started = La course a commencé. La personne qui l’a ouverte ne peut s’y inscrire qu’avant le départ.
refused-unplayed = Vous êtes aussi dans la course. Gagnez ce niveau avant de regarder comment les autres ont fait.
api-not-started = la course n’a pas commencé

## What waits for the line

waiting-resign = Vous abandonnez. Votre adversaire le saura quand la connexion sera revenue.
waiting-rematch = Votre demande de revanche partira quand la connexion sera revenue.
waiting-rename = Votre nom deviendra { $name } quand la connexion sera revenue.
waiting-lock = La salle sera verrouillée quand la connexion sera revenue.
waiting-unlock = La salle sera déverrouillée quand la connexion sera revenue.
waiting-remove =
    { $count ->
        [one] { $count } nom sera retiré quand la connexion sera revenue.
       *[other] { $count } noms seront retirés quand la connexion sera revenue.
    }
waiting-correct = Le recueil corrigé partira quand la connexion sera revenue.
waiting-renew-code = Le code sera prolongé quand la connexion sera revenue.
waiting-change-code = Le code changera quand la connexion sera revenue.
waiting-delete = La salle sera supprimée quand la connexion sera revenue.

## Leaving

leave-unsent-wins =
    { $count ->
        [one] { $count } de vos victoires n’est pas encore partie. Si vous quittez la salle, elle est perdue.
       *[other] { $count } de vos victoires ne sont pas encore parties. Si vous quittez la salle, elles sont perdues.
    }
leave-unsent-orders = Votre dernière action n’est pas encore partie. Si vous quittez la salle, elle ne partira jamais.
leave-host = Vous avez ouvert cette salle. Si vous la quittez, vous ne pourrez plus voir son tableau, la lancer, la verrouiller ni la supprimer. Pour garder la main, enregistrez d’abord votre lien privé, sous Inviter.
leave-seat = Ce navigateur perd votre place dans la partie, pour de bon. Pour la garder, enregistrez d’abord votre lien privé, sous Inviter.
leave-row = Ce navigateur oublie votre place et vos victoires, pour de bon. Les victoires déjà envoyées restent dans le tableau.
leave-gone = Cette salle n’est plus sur le serveur. Ce navigateur l’oublie, avec les victoires que vous y aviez.
