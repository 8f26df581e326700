### Les moteurs : pourquoi un code n’est pas un niveau, un coup est refusé, ou un niveau ne peut pas être créé.

## Les limites, pour les codes comme pour les fichiers

limit-text = le texte est trop long : la limite est de { $mebibytes } Mio
limit-nodes = trop de nœuds : la limite est de { $limit }
limit-edges = trop de liens : la limite est de { $limit }
limit-no-nodes = un niveau doit avoir au moins un nœud

## Les listes de numéros

numbers-and-last = { $first } et { $last }
numbers-and-others = { $first } et { $count } autres

## A-Graphe : lire un code

pebble-code-empty = il n’y a rien à lire : un code ressemble à null,0/
pebble-code-empty-node = le nœud { $node } est vide : écrivez null pour un nœud sans enfant
pebble-code-missing-comma = le nœud { $node } est soit null, soit une liste d’enfants : manque-t-il une virgule ici ?
pebble-code-missing-child = dans le nœud { $node }, ce / ne suit aucun numéro : ajoutez l’enfant ou retirez le /
pebble-code-missing-slash = il manque un séparateur entre { $first } et { $second } : écrivez { $first }/{ $second }/ pour deux enfants, ou une virgule pour passer au nœud suivant
pebble-code-line-end = le nœud { $node } finit-il avec cette ligne ? Si oui, ajoutez une virgule ; sinon, réunissez les deux lignes
pebble-code-negative = les nœuds commencent à 0 ; pour remonter un nœud, écrivez le - après ses enfants
pebble-code-number-too-large = ce nombre est trop grand pour désigner un nœud
pebble-code-unknown-word = mot inconnu dans le nœud { $node } : écrivez null ou des enfants comme 0/1/, puis au besoin les marques X @ ! + -
pebble-code-unknown-character = « { $character } » n’a pas de sens ici : les marques sont X @ ! + -
pebble-code-lookalike = « { $found } » n’a pas de sens ici : vouliez-vous écrire « { $meant } » ?
pebble-code-repeated-child = le nœud { $node } répète l’enfant { $child } : il ne compte qu’une fois
pebble-code-repeated-mark = le nœud { $node } répète la marque { $mark }, qui ne compte qu’une fois
pebble-code-opposite-shifts = dans le nœud { $node }, un + et un - s’annulent
pebble-code-wrapped-number = les chiffres autour de cette fin de ligne ont été lus comme { $number } : ajoutez un / ou une virgule s’il s’agit de deux nombres
pebble-code-more-warnings = les autres avertissements de ce genre ne sont pas affichés
pebble-code-unneeded =
    { $count ->
        [1] la racine (le dernier nœud) n’a pas besoin du nœud { $nodes }
       *[other] la racine (le dernier nœud) n’a pas besoin des nœuds { $nodes }
    }

## A-Graphe : des nœuds qui ne font pas un niveau

pebble-no-such-child = le nœud { $node } a pour enfant { $child }, mais le dernier nœud est le { $last } (on compte à partir de 0)
pebble-own-child = le nœud { $node } est son propre enfant (on compte à partir de 0)
pebble-cycle = les nœuds { $nodes } dépendent les uns des autres : retirez un lien de ce cycle
pebble-lit-and-spent = le nœud { $node } ne peut pas être à la fois allumé (@) et consumé (!) : gardez une seule des deux marques
pebble-shift-too-large = le nœud { $node } est décalé de plus de { $rows } rangs : retirez des + ou des -

## A-Graphe : pourquoi un clic est refusé

pebble-refused-spent-child = Cette lampe dépend d’une lampe consumée : elle ne s’allumera jamais.
pebble-refused-no-token = Plus de jeton : éteignez d’abord une lampe.
pebble-refused-spent = Cette lampe est consumée : elle ne se rallume pas.
pebble-refused-crossed = Une lampe marquée d’une croix ne s’éteint pas.
pebble-refused-finished = Ce niveau est déjà gagné.
pebble-refused-no-such-lamp = Cette lampe n’existe pas.
pebble-refused-too-many-lit = Ce niveau commence avec plus de lampes allumées que de jetons : il est impossible.
pebble-refused-dark-children =
    { $count ->
        [1] Cette lampe a besoin d’une autre, encore éteinte.
       *[other] Cette lampe a besoin d’autres lampes, encore éteintes.
    }

## A-Graphe : les niveaux générés

pebble-family-shared = Lampes partagées
pebble-family-tree = Arbres
pebble-family-crossed = Croix
pebble-family-lit = Déjà allumées
pebble-family-pyramid = Pyramides
pebble-family-lattice = Treillis
pebble-family-butterfly = Papillons
pebble-generate-no-such-size = la famille « { $family } » n’a pas de niveau de taille { $nodes } : ses tailles sont { $sizes } ; la plus proche est { $nearest }
pebble-generate-size-range = la famille « { $family } » a des niveaux de { $least } à { $most } nœuds, pas de { $nodes }
pebble-generate-no-such-grade = la difficulté va de 1 à 7, pas { $grade }
pebble-generate-out-of-time = le temps a manqué pour prouver le minimum de jetons du niveau

## B-Graphe : lire un code

untangle-code-empty = il n’y a rien à lire : un code ressemble à 0,1|1,2|2,0
untangle-code-number-too-large = ce numéro est trop grand : la limite est de { $limit } nœuds, numérotés de 0 à { $last }
untangle-code-empty-pair = la paire { $pair } est vide : complétez-la ou retirez ce |
untangle-code-half-pair = la paire { $pair } n’a qu’un nœud : une arête en relie deux, comme 1,2
untangle-code-crowded-pair = la paire { $pair } a { $nodes } nœuds : une arête en relie deux, et | sépare les arêtes, comme dans 1,2|2,3
untangle-code-missing-comma = une virgule sépare les deux nœuds d’une paire : vouliez-vous écrire { $first },{ $second } ?
untangle-code-missing-bar = les paires sont séparées par |, comme dans 1,2|2,3
untangle-code-negative = un numéro de nœud ne peut pas être négatif : les nœuds commencent à 0
untangle-code-fraction = les nœuds sont des nombres entiers, et les paires sont séparées par |, comme dans 1,2|2,3
untangle-code-unexpected = caractère « { $character } » inattendu : un code est fait de paires de numéros, comme 1,2|2,3
untangle-code-loop = l’arête { $node },{ $node } est une boucle : elle est ignorée, et le nœud { $node } reste
untangle-code-repeated = l’arête { $first },{ $second } est répétée : elle ne compte qu’une fois
untangle-code-wrapped = un saut de ligne coupe un numéro : l’arête lue est { $first },{ $second }
untangle-code-more-warnings = autres avertissements de ce genre : { $count }

## B-Graphe : pourquoi un niveau, une position ou un coup est refusé

untangle-no-such-node = il n’y a pas de nœud { $node } : le dernier est le nœud { $last }
untangle-off-the-board = le nœud { $node } sort du plateau : les coordonnées sont limitées à ±1 000 000 000
untangle-wrong-point-count = il faut une position par nœud (nœuds : { $nodes }, positions : { $points })
untangle-nailed = le nœud { $node } est cloué : il ne peut pas bouger
untangle-moves-out-of-range = sur ce niveau, le nombre de coups permis va de 1 à { $most }, et ne peut pas être { $moves }

## B-Graphe : pourquoi une recherche n’a pas de réponse

untangle-not-planar = le niveau contient un { $graph } : tous ses dessins ont un croisement
untangle-nails-in-conflict = les nœuds { $nodes } sont en conflit, et tous sont cloués
untangle-no-win-found = aucune solution qui laisse en place les nœuds cloués n’a été trouvée, mais il en existe peut-être
untangle-too-large-to-search = la recherche du moins de croisements accepte jusqu’à { $nodes } nœuds et { $edges } arêtes
untangle-nails-touch = le nœud cloué { $node } touche un autre nœud cloué, ou une arête qui en relie deux
untangle-no-drawing-found = aucun dessin n’a été trouvé où nul nœud ne touche un autre nœud ou une arête

## B-Graphe : les niveaux générés

untangle-family-lines = Droites croisées
untangle-family-mesh = Maillages
untangle-family-sparse = Graphes clairsemés
untangle-family-maximal = Graphes maximaux
untangle-family-nested = Triangles emboîtés
untangle-family-polyhedron = Polyèdres
untangle-family-components = Morceaux séparés
untangle-generate-size-range = les niveaux de la famille « { $family } » ont de { $least } à { $most } nœuds, et non { $nodes }
untangle-generate-out-of-time = le temps a manqué pour créer le niveau
untangle-knot-moves-range = les casse-tête générés demandent de { $least } à { $most } coups, et non { $moves }
untangle-knot-size-range = ce genre de casse-tête (coups : { $moves }, clous : { $nails }) a de { $least } à { $most } nœuds, et non { $nodes }
untangle-knot-too-many-nails = les casse-tête générés ont au plus { $most } clous, et non { $nails }
untangle-knot-not-found = cette graine ne donne pas un tel casse-tête : essayez-en une autre, ou plus de nœuds
