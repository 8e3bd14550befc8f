<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation>&amp;Garder</translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation>Vrai &amp;dé</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Finir la partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>C&amp;onseil</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Annuler le coup</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation>Lecteur d’écran&#xa0;: lire la &amp;table</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation>Lecteur d’écran&#xa0;: &amp;répéter</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;pprendre</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <translation>&amp;Et si…</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>E&amp;ntraînement</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation>&amp;Labo des stratégies</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation>&amp;Coach toujours actif</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation>&amp;Attendre le lecteur d’écran</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rapide</translation>
    </message>
    <message>
        <source>No &amp;Motion</source>
        <translation>&amp;Sans animation</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Contraste é&amp;levé</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Langue (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>À &amp;propos de Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>&amp;Retirer du menu des applications</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>&amp;Ajouter au menu des applications</translation>
    </message>
    <message>
        <source>Chart of the chances</source>
        <translation>Graphique des chances</translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation>Les flèches gauche et droite font défiler les coups</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation>Ajouter&#xa0;: {player}</translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation>attendu&#xa0;: {count} par face</translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation>Une barre par face apparaîtra ici.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Ordinateurs</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Une leçon</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Cette page n’existe qu’en anglais.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Gagnants</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <translation>Journal de la partie choisie</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Le journal de la partie choisie apparaîtra ici.</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Copier le journal</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Enregistrer le journal…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>&amp;Tout effacer…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation>Pas encore de partie. Chaque partie que tu joueras apparaîtra ici, avec son journal et son analyse.</translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation>(en cours)</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(inachevée)</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>vrais dés</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Le journal est copié.</translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation>Supprimer toutes les parties passées, et les statistiques avec elles&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Effacer l’historique</translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation>Effacement de l’historique…</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>L’historique est effacé.</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Labo des stratégies</translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation>Chaque bande est la marge d’erreur&#xa0;: la vraie valeur s’y trouve 95&#xa0;fois sur&#xa0;100.</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Points de départ</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>how many to play</comment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Stratégies</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>&amp;Exporter les résultats…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <translation>+ &amp;Facile</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Moyen</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ E&amp;xpert</translation>
    </message>
    <message>
        <source>&amp;Quick match: from 2 points</source>
        <translation>Partie &amp;rapide&#xa0;: départ à 2 points</translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation>Partie &amp;longue&#xa0;: départ à 4 points</translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation>Nous lançons nos propres &amp;dés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Nom du joueur</translation>
    </message>
    <message>
        <source>Or add a computer:</source>
        <translation>Ou ajoute un ordi&#xa0;:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Tape un nom, puis Entrée</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Tape un autre nom, ou Entrée pour commencer</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>La table est complète&#xa0;: Entrée pour commencer</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La table est complète.</translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation>{name} quitte la table.</translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation>Pas encore de choix risqué.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation>Graphique en texte</translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation>Choix coûteux</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Chose</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Ses
choix</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Choix des
autres</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Hasard et choix</translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation>&amp;Choix coûteux</translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation>&amp;Hasard et choix</translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation>En &amp;texte</translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation>Aucun choix n’a rien coûté&#xa0;: tout le monde a joué à la perfection.</translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation>Sélectionne un choix, ou un point du graphique, pour revoir la table à ce moment-là.</translation>
    </message>
    <message>
        <source>Luck is what the dice gave you or took away. Your own mistakes cost you chances, and other people&apos;s can hand you some.</source>
        <translation>Le hasard, c’est ce que les dés t’ont donné ou pris. Tes erreurs te coûtent des chances, et celles des autres peuvent t’en offrir.</translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation>Chaque ligne est un coup, suivi des chances de chaque joueur.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Le début.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV avec virgules</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV avec points-virgules</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Enregistrement du fichier {name}…</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation>+ Joueur {number} (requis)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation>+ Joueur {number} (facultatif)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Qui est le joueur {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Retirer le joueur {number}</translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation>Choisis les stratégies, puis appuie sur Commencer.</translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation>Part des premières places, au fil des parties</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation>Les &amp;dés sont-ils équilibrés&#xa0;?</translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation>Exporter les &amp;coups…</translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation>Une victoire partagée compte comme une victoire. Meilleur coup&#xa0;: la part des choix risqués aussi bons que ceux du coach.</translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation>Tous les dés lancés ici, comparés à ce que des dés équilibrés donneraient en moyenne.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation>Parties
jouées</translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation>Parties
gagnées</translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation>Parties
coachées</translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation>Manches
jouées</translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation>Manches
gagnées</translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation>Trop
haut</translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation>Meilleur
coup</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Trier par</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Choisis un joueur pour voir ses progrès.</translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation>Décompte des parties…</translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation>Impossible de lire l’historique pour le moment.</translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation>Pas encore de partie. Les victoires, les dépassements et la part de meilleurs coups de chaque joueur apparaîtront ici.</translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation>La partie en cours n’est pas comptée.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation>Le fichier des réglages était endommagé. Il a été mis de côté sous {path}</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Son activé.</translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation>Son coupé.</translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation>Coach activé.</translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation>Coach désactivé.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>Journal affiché.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Journal masqué.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation>Tes derniers coups n’ont pas pu être enregistrés. Quitter et les perdre&#xa0;?</translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation>Son coupé (S)</translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation>Abandonner la partie en cours&#xa0;? Elle restera dans l’historique comme inachevée.</translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation>A&amp;bandonner la partie</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Touche {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation>Dé&#xa0;: {face}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Your own costliest choices, and some that fool a rule of thumb.</source>
        <translation>Tes erreurs les plus coûteuses, et quelques pièges classiques.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Qui s’entraîne&#xa0;?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>You</source>
        <comment>the name on your own lane</comment>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Question {number} sur {count}</translation>
    </message>
    <message>
        <source>You have {total}. Roll or Miss?</source>
        <translation>Tu as {total}. Lancer ou garder&#xa0;?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Bonne réponse&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <translation>Ton score&#xa0;: {right} sur {count}.</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation>Lance deux dés, puis clique sur chaque face ou tape de 1 à 6.</translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation>Un dé de plus</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation>Tu t’arrêtes là</translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation>Deux dés chacun…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Journal de la partie</translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation>Classement.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Les détails n’ont pas pu être écrits dans {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Désolé&#xa0;: Dice Blackjack a rencontré une erreur interne et doit fermer. Relance-le, et ta partie reprendra au dernier coup enregistré.</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Dice Blackjack n’est plus dans ton menu des applications.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Dice Blackjack est maintenant dans ton menu des applications.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Impossible de modifier le menu des applications.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Déplace le jeu dans un dossier au nom plus simple, puis réessaie.</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation>Fin à 0 ou 10 points</translation>
    </message>
    <message>
        <source>Chance to win the match after each face</source>
        <translation>Chances de gagner la partie après chaque face</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Trop</translation>
    </message>
    <message>
        <source>average</source>
        <comment>of the six faces</comment>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation>Coach&#xa0;: {advice}</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation>Tes chances de gagner la partie&#xa0;: {roll} si tu lances, {miss} si tu gardes.</translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation>Leur moyenne donne tes chances si tu lances&#xa0;: {roll}. Si tu gardes&#xa0;: {miss}.</translation>
    </message>
    <message>
        <source>The answer is hidden until you choose.</source>
        <translation>La réponse reste cachée jusqu’à ton choix.</translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation>Mieux&#xa0;: {chance} de victoire</translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation>{chance} de victoire</translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation>Moy. {chance}</translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation>Garder {chance}</translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation>Un {face} fait dépasser 13&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation>Un {face} donne {total}&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>On {first}, the best choice is {choice}.</source>
        <translation>À {first}, le meilleur choix est {choice}.</translation>
    </message>
    <message>
        <source>From {first} to {last}, the best choice is {choice}.</source>
        <translation>De {first} à {last}, le meilleur choix est {choice}.</translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation>Les deux choix se valent.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation>Lancer est à peine mieux.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Mieux vaut lancer.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>Garder est à peine mieux.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Mieux vaut garder.</translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation>Tu ne peux plus gagner cette partie.</translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation>La partie est à toi.</translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation>Tes chances sont les mêmes dans les deux cas.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation>
            <numerusform>{them} aura 0 point&#xa0;: c’est la dernière manche, et ton {total} ne peut pas te donner la première place.</numerusform>
            <numerusform>{them} auront 0 point&#xa0;: c’est la dernière manche, et ton {total} ne peut pas te donner la première place.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation>Si tu gardes {total}, quelqu’un d’autre atteint 10 points et la partie est perdue.</translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation>Aucune face ne peut te faire dépasser 13.</translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation>Ceux qui doivent encore jouer battraient trop souvent ton {total}.</translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation>À {total}, tu n’es qu’à égalité&#xa0;: si tu lances sans dépasser 13, tu passes en tête.</translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation>Tu es derrière le {top}&#xa0;: avec un {faces}, tu le rattrapes.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation>
            <numerusform>{them} aura 0 point&#xa0;: c’est la dernière manche, et il te faut mieux que {total}.</numerusform>
            <numerusform>{them} auront 0 point&#xa0;: c’est la dernière manche, et il te faut mieux que {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation>
            <numerusform>{them} pourrait atteindre 10 points dans cette manche, et ton {total} ne suffit pas à l’empêcher.</numerusform>
            <numerusform>{them} pourraient atteindre 10 points dans cette manche, et ton {total} ne suffit pas à l’empêcher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation>Gagner cette manche te mènerait à 10 points&#xa0;: le risque en vaut la peine.</translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation>Tu as des points de retard&#xa0;: une victoire t’aiderait plus qu’un dépassement ne te nuirait.</translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation>Vu les points, une victoire t’aiderait plus qu’un dépassement ne te nuirait.</translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation>En gardant {total}, tu gagnes la partie.</translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation>Ton {total} suffit pour gagner cette manche.</translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation>Aucune face ne te fait dépasser 13, mais vu les points, un total plus haut peut te nuire.</translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Ton {total} est le plus haut, et %n face sur 6 te ferait dépasser 13.</numerusform>
            <numerusform>Ton {total} est le plus haut, et %n faces sur 6 te feraient dépasser 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Ton {total} est en tête à égalité, et %n face sur 6 te ferait dépasser 13.</numerusform>
            <numerusform>Ton {total} est en tête à égalité, et %n faces sur 6 te feraient dépasser 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Tu es derrière le {top}, mais %n face sur 6 te ferait dépasser 13.</numerusform>
            <numerusform>Tu es derrière le {top}, mais %n faces sur 6 te feraient dépasser 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation>
            <numerusform>{them} aura 0 point&#xa0;: c’est la dernière manche, et tu peux finir en tête sans lancer.</numerusform>
            <numerusform>{them} auront 0 point&#xa0;: c’est la dernière manche, et tu peux finir en tête sans lancer.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation>Dépasser 13 te ferait tomber à 0 point et mettrait fin à la partie.</translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation>Personne n’a plus de points que toi&#xa0;: un dépassement te nuirait plus qu’une victoire ne t’aiderait.</translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation>Vu les points, un dépassement te nuirait plus qu’une victoire ne t’aiderait.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Le fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Le dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <translation>Le système indique&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation>Un autre programme a verrouillé {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation>Ce fichier ou son dossier est en lecture seule ou inaccessible&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation>Cet historique vient d’une version plus récente de Dice Blackjack, nécessaire pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Le fichier d’historique est endommagé.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>Impossible d’utiliser {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation>Les parties enregistrées ne peuvent pas encore être ouvertes&#xa0;; le jeu va réessayer.</translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation>Pas encore enregistré&#xa0;: continue à jouer, le jeu va réessayer.</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation>Elle est trop longue.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation>Elle est endommagée.</translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation>Un de ses noms n’est pas autorisé.</translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation>Elle ne respecte pas les règles.</translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation>Ta dernière partie a été ignorée, mais reste dans l’historique.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>%Ln enregistrement endommagé a été ignoré, mais conservé.</numerusform>
            <numerusform>%Ln enregistrements endommagés ont été ignorés, mais conservés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation>Le fichier d’historique a été supprimé pendant que le jeu était ouvert. Un nouveau a été créé, avec la partie qui est sur la table.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Récupération des parties d’un fichier d’historique endommagé…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Le fichier d’historique était endommagé&#xa0;: %Ln partie récupérée.</numerusform>
            <numerusform>Le fichier d’historique était endommagé&#xa0;: %Ln parties récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Au moins %Ln partie n’a pas pu être lue.</numerusform>
            <numerusform>Au moins %Ln parties n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation>Aucune ne semble perdue.</translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation>Un fichier d’historique endommagé n’a pas pu être récupéré. Le jeu réessaiera au prochain démarrage.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation>Rien n’a été écrit dans {name}.</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation>Lancer à {total} ou moins</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation>Parties jouées&#xa0;: {matches} sur {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation>Manches par partie, en moyenne&#xa0;: {games}.</translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation>trop haut&#xa0;: {rate}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation>Trop peu de parties pour dire quelle stratégie est en tête.</translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation>Trop serré pour conclure&#xa0;: «&#xa0;{leader}&#xa0;» arrive en tête, mais c’est peut-être le hasard.</translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation>«&#xa0;{leader}&#xa0;» est vraiment en tête&#xa0;: le hasard donne rarement une telle avance.</translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation>Ordre de jeu&#xa0;: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Début de la manche. 2 dés par joueur</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, lancer ou garder (r/m)&#xa0;? r</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation>{name}, lancer ou garder (r/m)&#xa0;? m</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Jouer la manche suivante (y/n)&#xa0;? y</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Jouer la manche suivante (y/n)&#xa0;? n</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation>{name}, dés&#xa0;: ({dice}), total {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation>{name}, dés&#xa0;: ({dice}), total {total}. Trop haut&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation>{name}, dés&#xa0;: ({dice}), total {total}. Gagné&#xa0;! Points&#xa0;: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation>{name}, dés&#xa0;: ({dice}), total {total}. Trop haut&#xa0;! Points&#xa0;: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <translation>{name}, dés&#xa0;: ({dice}), total {total}. Points&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>Un joueur a 0 point. Fin de la partie</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>Un joueur a 10 points. Fin de la partie</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation>
            <numerusform>%n joueur à la table</numerusform>
            <numerusform>%n joueurs à la table</numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation>Ce nom est trop long&#xa0;: 24 caractères au maximum.</translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation>Un nom ne peut pas contenir de saut de ligne.</translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation>Un nom ne peut contenir ni tabulation ni autre caractère de contrôle.</translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation>Un nom ne peut pas contenir de caractère qui force le sens d’écriture.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Un nom doit avoir au moins un caractère visible.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation>{name} joue déjà. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>Il faut au moins 3 joueurs, et il n’y en a encore aucun&#xa0;!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>Il faut au moins 3 joueurs, et il n’y en a qu’un&#xa0;!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>Il faut au moins 3 joueurs, et il n’y en a que 2&#xa0;!</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#x202f;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>moins de 1&#x202f;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>plus de 99&#x202f;%</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation>Jusqu’où oseras-tu t’approcher&#xa0;de&#xa0;13&#xa0;?</translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation>Vise 13&#xa0;: le plus proche gagne 2 points, mais si tu dépasses, tu en perds 2.</translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation>La partie se termine à 0 ou 10 points.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Il n’y a pas encore de partie.</translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation>La partie s’arrête là.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation>{name} garde son total de {total}.</translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation>{name} fait un {face}, total {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Trop haut&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation>Appuie sur A pour la revanche.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Appuie sur C pour continuer.</translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation>Tape un chiffre de 1 à 6 pour un dé.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation>Pas maintenant.</translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation>À {name} de jouer, avec {total}.</translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation>Les dés roulent.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} joue…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation>{name}, lancer ou garder&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation>{name}, ton deuxième dé&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation>{name}, ton premier dé&#xa0;?</translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation>Le total à battre est 13&#xa0;: on ne peut que l’égaler.</translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation>Le total à battre est {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation>
            <numerusform>Le meilleur total pour l’instant est {total}, mais {names} peut encore lancer.</numerusform>
            <numerusform>Le meilleur total pour l’instant est {total}, mais {names} peuvent encore lancer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation>Le meilleur total pour l’instant est {total}.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>À battre&#xa0;: {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation>Meilleur total&#xa0;: {total}</translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation>C’est la dernière manche.</translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation>Dépasser 13 met fin à la partie.</translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation>Une victoire met fin à la partie.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>Personne ne gagne la manche</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation>{name} gagne la manche</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>%n joueur gagne la manche</numerusform>
            <numerusform>%n joueurs gagnent la manche</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation>{names} gagnent la manche</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>Tout le monde a %n point.</numerusform>
            <numerusform>Tout le monde a %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <translation>
            <numerusform>{names} mène la partie avec %n point.</numerusform>
            <numerusform>{names} mène la partie avec %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation>
            <numerusform>{names} mènent la partie avec %n point.</numerusform>
            <numerusform>{names} mènent la partie avec %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation>À une victoire des 10 points&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation>Dépasser 13 ferait tomber {names} à 0&#xa0;point.</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gagne la partie&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>%n joueur gagne la partie&#xa0;!</numerusform>
            <numerusform>%n joueurs gagnent la partie&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} gagnent la partie&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>Les joueurs ont arrêté la partie après %n manche.</numerusform>
            <numerusform>Les joueurs ont arrêté la partie après %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} n’a plus de points.</numerusform>
            <numerusform>{names} n’ont plus de points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} a atteint 10 points.</numerusform>
            <numerusform>{names} ont atteint 10 points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation>Manche {number}. Ordre de jeu&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation>{name} a {faces}, total {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name} monte à %n point.</numerusform>
            <numerusform>{name} monte à %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation>
            <numerusform>{name} dépasse 13 et descend à %n point.</numerusform>
            <numerusform>{name} dépasse 13 et descend à %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordi facile</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation>Ordi moyen</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation>Ordi expert</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation>Doit lancer</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation>En tête</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Son tour</translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation>À battre</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>Won game</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Won match</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation>dés {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>total {total}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation>Place {place}&#xa0;: {name}, {points}, {wins}.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation>{name}, {role}, a le numéro {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation>{name} a le numéro {number}.</translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation>
            <numerusform>Cette partie a été arrêtée après %n manche&#xa0;: l’analyse se termine sur les chances de chacun à ce moment-là.</numerusform>
            <numerusform>Cette partie a été arrêtée après %n manches&#xa0;: l’analyse se termine sur les chances de chacun à ce moment-là.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation>Les chances de chacun de gagner la partie, coup par coup.</translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation>Cette partie est inachevée&#xa0;: l’analyse se termine sur les chances de chacun à ce moment-là.</translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation>{name} a {chance}</translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation>Avant le premier lancer.</translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation>Chances&#xa0;: {everyone}.</translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation>Lancer à {total}</translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation>Garder {total}</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation>À {total}, {name} a choisi de lancer, pour {got} de chances. Garder aurait donné {best}.</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation>À {total}, {name} a choisi de garder, pour {got} de chances. Lancer aurait donné {best}.</translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation>Chances perdues par choix risqué (moins, c’est mieux)</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation>Du {first} au {last}&#xa0;: {shares}.</translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation>Aucune habitude coûteuse&#xa0;: chaque choix risqué était le meilleur.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: lancer à {total} en étant derrière.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: lancer à {total} en étant à égalité.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: lancer à {total} en étant en tête.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: garder {total} en étant derrière.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: garder {total} en étant à égalité.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation>L’habitude la plus coûteuse&#xa0;: garder {total} en étant en tête.</translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>Erreur commise %Ln fois, pour un coût moyen de {chance}.</numerusform>
            <numerusform>Erreur commise %Ln fois, pour un coût moyen de {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Humains</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Tes propres dés</translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>Trop tôt pour le dire&#xa0;: %Ln lancer pour l’instant, et il en faut {least}.</numerusform>
            <numerusform>Trop tôt pour le dire&#xa0;: %Ln lancers pour l’instant, et il en faut {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>Aucun signe de dés truqués. En %Ln lancer, des dés équilibrés donnent au moins cet écart {times} fois sur 100.</numerusform>
            <numerusform>Aucun signe de dés truqués. En %Ln lancers, des dés équilibrés donnent au moins cet écart {times} fois sur 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>C’est rare, mais ça arrive. En %Ln lancer, des dés équilibrés donnent au moins cet écart 1 fois sur {times}.</numerusform>
            <numerusform>C’est rare, mais ça arrive. En %Ln lancers, des dés équilibrés donnent au moins cet écart 1 fois sur {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>Ces dés semblent déséquilibrés. En %Ln lancer, des dés équilibrés donnent un tel écart moins d’une fois sur 1&#xa0;000.</numerusform>
            <numerusform>Ces dés semblent déséquilibrés. En %Ln lancers, des dés équilibrés donnent un tel écart moins d’une fois sur 1&#xa0;000.</numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation>face {face}&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation>Attendu&#xa0;: {expected} par face&#xa0;; {counts}.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>of the dice</comment>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <translation>{name}&#xa0;: points</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <translation>{name}&#xa0;: total</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>{name} doit jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>Tick whose turn it is. Set points and totals, or click a lane.</source>
        <translation>Coche le joueur dont c’est le tour. Choisis points et totaux, ou clique sur une piste.</translation>
    </message>
    <message>
        <source>Best on each total</source>
        <translation>Meilleur choix par total</translation>
    </message>
</context>
</TS>
