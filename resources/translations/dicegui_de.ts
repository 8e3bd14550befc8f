<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation>&amp;Passen</translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation>&amp;Echter Würfel</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>We&amp;iter</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>Partie been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>Rück&amp;gängig</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Programm &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation>&amp;Rückblick auf die Partie</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation>Screenreader: &amp;Tisch vorlesen</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation>Screenreader: &amp;Letztes wiederholen</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <translation>&amp;Was wäre, wenn</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation>Strategie&amp;labor</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation>&amp;Coach immer an</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation>Auf Screenreader &amp;warten</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>No &amp;Motion</source>
        <translation>&amp;Ohne Animation</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>Te&amp;mpo</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielregeln</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>Ü&amp;ber Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>Aus dem &amp;Anwendungsmenü entfernen</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>Zum &amp;Anwendungsmenü hinzufügen</translation>
    </message>
    <message>
        <source>Chart of the chances</source>
        <translation>Diagramm der Chancen</translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation>Mit Pfeil links und rechts gehst du durch die Züge</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation>Hinzufügen: {player}</translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation>erwartet: je {count}</translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation>Hier erscheint ein Balken für jede Augenzahl.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Diese Seite gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <translation>Protokoll der gewählten Partie</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Hier erscheint das Protokoll der gewählten Partie.</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>Protokoll &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>Verlauf &amp;löschen…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Der Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation>Noch keine Partien. Jede Partie, die du spielst, steht später hier, mit Protokoll und Rückblick.</translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation>(läuft noch)</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(abgebrochen)</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>echte Würfel</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Das Protokoll ist kopiert.</translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation>Alle früheren Partien löschen, und damit auch die Statistik? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>Verlauf &amp;löschen</translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation>Der Verlauf wird gelöscht…</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Der Verlauf ist gelöscht.</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Strategielabor</translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation>Der wahre Anteil liegt in 95 von 100 Fällen im farbigen Band.</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Startpunkte</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>how many to play</comment>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>Ergebnisse &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <translation>+ &amp;Leicht</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Mittel</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ &amp;Profi</translation>
    </message>
    <message>
        <source>&amp;Quick match: from 2 points</source>
        <translation>&amp;Kurze Partie: 2 Startpunkte</translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation>L&amp;ange Partie: 4 Startpunkte</translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation>Wir nehmen &amp;die eigenen Würfel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Spielername</translation>
    </message>
    <message>
        <source>Or add a computer:</source>
        <translation>Oder ein Computer:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Namen eingeben und Enter drücken</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Noch ein Name, oder mit Enter starten</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>Der Tisch ist voll: mit Enter starten</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation>{name} wurde entfernt.</translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation>Noch keine riskanten Entscheidungen.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation>Diagramm als Text</translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation>Teure Züge</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Chose</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation>Die Partie wird durchgerechnet…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Eigene
Züge</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Züge der
anderen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Glück und Züge</translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation>&amp;Teure Züge</translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation>&amp;Glück und Züge</translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation>&amp;Als Text</translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation>Kein Zug hat etwas gekostet: Alle haben perfekt gespielt.</translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation>Wähle einen Zug oder eine Stelle im Diagramm, um den Tisch von damals zu sehen.</translation>
    </message>
    <message>
        <source>Luck is what the dice gave you or took away. Your own mistakes cost you chances, and other people&apos;s can hand you some.</source>
        <translation>Glück ist, was dir die Würfel gegeben oder genommen haben. Eigene Fehler kosten Chancen, Fehler der anderen können dir welche schenken.</translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation>Jede Zeile ist ein Zug, mit den Chancen aller Spieler danach.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Der Anfang.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV mit Kommas</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV mit Semikolons</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>{name} wird gespeichert…</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation>+ Spieler {number} (nötig)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation>+ Spieler {number} (optional)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Wer spielt als Spieler {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation>Wähle die Strategien und drücke dann Start.</translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation>Anteil der ersten Plätze, nach Zahl der Partien</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation>Sind die &amp;Würfel fair?</translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation>&amp;Züge exportieren…</translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation>Ein geteilter Sieg zählt als Sieg. „Bester Zug“ zeigt, wie oft eine riskante Entscheidung so gut war wie die des Coachs.</translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation>Alle Würfe, die es hier je gab, verglichen mit dem, was faire Würfel im Schnitt zeigen.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Spielt als</translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation>Partien
gespielt</translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation>Siege in
Partien</translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation>Partien
mit Coach</translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation>Runden
gespielt</translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation>Siege in
Runden</translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation>Anteil
drüber</translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation>Bester
Zug</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation>&amp;Umgekehrt</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>Sortieren &amp;nach</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Wähle einen Namen, um den Fortschritt zu sehen.</translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation>Die Partien werden zusammengezählt…</translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation>Der Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation>Noch keine Partien. Hier steht später, wer wie oft gewinnt, über 13 landet und den besten Zug findet.</translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation>Die laufende Partie zählt nicht mit.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation>Die Einstellungsdatei war beschädigt. Sie wurde beiseitegelegt als {path}</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Ton an.</translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation>Ton aus.</translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation>Coach an.</translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation>Coach aus.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>Protokoll eingeblendet.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Protokoll ausgeblendet.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation>Deine letzten Züge konnten nicht gespeichert werden und gehen verloren. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation>Ton aus (S)</translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation>Die laufende Partie aufgeben? Sie bleibt als „abgebrochen“ im Verlauf.</translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation>&amp;Partie aufgeben</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation>Würfel: {face}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Your own costliest choices, and some that fool a rule of thumb.</source>
        <translation>Deine teuersten Züge und einige, bei denen die Faustregel versagt.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Wer trainiert?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>You</source>
        <comment>the name on your own lane</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>You have {total}. Roll or Miss?</source>
        <translation>Du hast {total}. Würfeln oder passen?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <translation>Du hast {right} von {count} richtig.</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation>Wirf zwei Würfel. Klicke dann die Augenzahlen an oder drücke 1&#xa0;bis&#xa0;6.</translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation>Noch einen Würfel werfen</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation>Summe behalten</translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation>Zwei Würfel für alle…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation>Rangliste.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Die Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Die Einzelheiten ließen sich nicht speichern in {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Entschuldigung: Dice Blackjack hat einen internen Fehler und muss beendet werden. Starte es neu, dann geht deine Partie beim letzten gespeicherten Zug weiter.</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Dice Blackjack steht nicht mehr in deinem Anwendungsmenü.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Dice Blackjack steht jetzt in deinem Anwendungsmenü.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Das Anwendungsmenü lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Verschiebe das Spiel in einen Ordner mit einfacherem Namen und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation>Ende bei 0 oder 10 Punkten</translation>
    </message>
    <message>
        <source>Chance to win the match after each face</source>
        <translation>Chance auf den Partiesieg nach jeder Augenzahl</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Drüber</translation>
    </message>
    <message>
        <source>average</source>
        <comment>of the six faces</comment>
        <translation>im Schnitt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation>Coach: {advice}</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation>Deine Chance auf den Partiesieg ist {roll}, wenn du würfelst, und {miss}, wenn du passt.</translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation>Im Schnitt sind das {roll}: deine Chance, wenn du würfelst. Wenn du passt, sind es {miss}.</translation>
    </message>
    <message>
        <source>The answer is hidden until you choose.</source>
        <translation>Die Antwort bleibt verdeckt, bis du wählst.</translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation>Besser: Partiesieg zu {chance}</translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation>Partiesieg zu {chance}</translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation>Schnitt {chance}</translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation>Passen {chance}</translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation>Mit einer {face} bist du drüber: {chance}.</translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation>Eine {face} ergibt {total}: {chance}.</translation>
    </message>
    <message>
        <source>On {first}, the best choice is {choice}.</source>
        <translation>Bei {first} ist der beste Zug: {choice}.</translation>
    </message>
    <message>
        <source>From {first} to {last}, the best choice is {choice}.</source>
        <translation>Von {first} bis {last} ist der beste Zug: {choice}.</translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation>Beides ist gleich gut.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation>Würfeln ist ein wenig besser.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Würfeln ist besser.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>Passen ist ein wenig besser.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Passen ist besser.</translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation>Du kannst diese Partie nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation>Die Partie gehört dir.</translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation>Deine Chance bleibt so oder so gleich.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation>
            <numerusform>{them} fällt auf 0 Punkte, also ist dies die letzte Runde, und mit {total} kommst du nicht auf Platz&#xa0;1.</numerusform>
            <numerusform>{them} fallen auf 0 Punkte, also ist dies die letzte Runde, und mit {total} kommst du nicht auf Platz&#xa0;1.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation>Bleibst du bei {total}, erreicht jemand anderes 10 Punkte, und die Partie ist verloren.</translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation>Kein Wurf bringt dich über 13.</translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation>Wer nach dir dran ist, würde deine {total} zu oft übertreffen.</translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation>Mit {total} liegst du nur gleichauf. Jeder Wurf bringt dich nach vorn, wenn du nicht über 13 kommst.</translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation>Du liegst hinter der {top}, und mit einer {faces} holst du sie ein.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation>
            <numerusform>{them} fällt auf 0 Punkte, also ist dies die letzte Runde, und du brauchst mehr als {total}.</numerusform>
            <numerusform>{them} fallen auf 0 Punkte, also ist dies die letzte Runde, und du brauchst mehr als {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation>
            <numerusform>{them} könnte in dieser Runde 10 Punkte erreichen, und {total} ist zu wenig, um das zu verhindern.</numerusform>
            <numerusform>{them} könnten in dieser Runde 10 Punkte erreichen, und {total} ist zu wenig, um das zu verhindern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation>Gewinnst du diese Runde, hast du 10 Punkte. Das ist das Risiko wert.</translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation>Du liegst nach Punkten zurück, also nützt ein Sieg mehr, als ein Wurf über 13 schadet.</translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation>Bei diesem Punktestand nützt ein Sieg mehr, als ein Wurf über 13 schadet.</translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation>Bleibst du bei {total}, gewinnst du die Partie.</translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation>Deine {total} reicht schon, um diese Runde zu gewinnen.</translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation>Kein Wurf bringt dich über 13, aber bei diesem Punktestand kann dir eine höhere Summe schaden.</translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Deine {total} ist die höchste Summe, und %n von 6 Augenzahlen bringt dich über 13.</numerusform>
            <numerusform>Deine {total} ist die höchste Summe, und %n von 6 Augenzahlen bringen dich über 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Niemand hat mehr als deine {total}, und %n von 6 Augenzahlen bringt dich über 13.</numerusform>
            <numerusform>Niemand hat mehr als deine {total}, und %n von 6 Augenzahlen bringen dich über 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Du liegst hinter der {top}, aber %n von 6 Augenzahlen bringt dich über 13.</numerusform>
            <numerusform>Du liegst hinter der {top}, aber %n von 6 Augenzahlen bringen dich über 13.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation>
            <numerusform>{them} fällt auf 0 Punkte, also ist dies die letzte Runde, und es kann schon so für Platz&#xa0;1 reichen.</numerusform>
            <numerusform>{them} fallen auf 0 Punkte, also ist dies die letzte Runde, und es kann schon so für Platz&#xa0;1 reichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation>Landest du über 13, hast du 0 Punkte, und die Partie ist aus.</translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation>Niemand hat mehr Punkte, also schadet ein Wurf über 13 mehr, als ein Sieg nützt.</translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation>Bei diesem Punktestand schadet ein Wurf über 13 mehr, als ein Sieg nützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Den Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <translation>Das System meldet: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation>Ein anderes Programm sperrt {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation>Diese Datei oder ihr Ordner ist schreibgeschützt oder nicht erreichbar: {path}</translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation>Der Verlauf braucht die neuere Version von Dice Blackjack, die ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Die Verlaufsdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>{path} lässt sich nicht verwenden: {cause}</translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation>Gespeicherte Partien lassen sich noch nicht öffnen. Das Spiel versucht es weiter.</translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation>Noch nicht gespeichert: Spiel ruhig weiter, das Programm versucht es erneut.</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation>Sie ist zu lang.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation>Sie ist beschädigt.</translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation>Einer der Namen darin ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation>Sie verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation>Deine letzte Partie wurde übersprungen und bleibt im Verlauf.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>Übersprungen, aber aufbewahrt: %Ln beschädigter Eintrag.</numerusform>
            <numerusform>Übersprungen, aber aufbewahrt: %Ln beschädigte Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation>Die Verlaufsdatei wurde gelöscht, während das Spiel lief. Eine neue wurde angelegt, mit der Partie auf dem Tisch.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Partien werden aus einer beschädigten Verlaufsdatei gerettet…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>Die beschädigte Datei bleibt erhalten als {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Die Verlaufsdatei war beschädigt: %Ln Partie gerettet.</numerusform>
            <numerusform>Die Verlaufsdatei war beschädigt: %Ln Partien gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Mindestens %Ln Partie war nicht lesbar.</numerusform>
            <numerusform>Mindestens %Ln Partien waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation>Es scheint keine zu fehlen.</translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation>Eine beschädigte Verlaufsdatei ließ sich nicht retten. Das Spiel versucht es beim nächsten Start wieder.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation>In {name} wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation>Bis {total} noch würfeln</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation>Gespielte Partien: {matches} von {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation>Runden pro Partie im Schnitt: {games}.</translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation>{rate} drüber</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation>Zu wenige Partien, um zu sagen, welche Strategie vorn liegt.</translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation>Zu knapp: „{leader}“ liegt vorn, aber das kann Glück sein.</translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation>„{leader}“ liegt wirklich vorn: So ein Vorsprung ist selten nur Glück.</translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation>Gespielt wird in dieser Reihenfolge: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Die Runde beginnt. Alle werfen 2 Würfel</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, würfeln oder passen? (r/m)? r</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation>{name}, würfeln oder passen? (r/m)? m</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Weiter zur nächsten Runde (y/n)? y</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Weiter zur nächsten Runde (y/n)? n</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation>{name}, Würfel: ({dice}), Summe {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Drüber!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Gewonnen! Punkte: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Drüber! Punkte: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Punkte: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>Jemand hat 0 Punkte. Ende der Partie</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>Jemand hat 10 Punkte. Ende der Partie</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation>
            <numerusform>%n Spieler am Tisch</numerusform>
            <numerusform>%n Spieler am Tisch</numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation>Der Name ist zu lang: Erlaubt sind höchstens 24 Zeichen.</translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation>Ein Name darf keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation>Ein Name darf keinen Tabulator und kein anderes Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation>Ein Name darf kein Zeichen enthalten, das die Schreibrichtung ändert.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Ein Name braucht mindestens ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation>{name} spielt schon mit. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>Bitte mindestens 3 Spieler, bisher ist niemand dabei!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>Bitte mindestens 3 Spieler, bisher ist es nur 1!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>Bitte mindestens 3 Spieler, bisher sind es nur 2!</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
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
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99&#xa0;%</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation>Wie nah traust du dich an die 13?</translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation>Wer der 13 am nächsten kommt, erhält 2&#xa0;Punkte. Wer drüber ist, verliert&#xa0;2.</translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation>Die Partie endet bei 0 oder 10 Punkten.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Es gibt noch keine Partie.</translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation>Keine weitere Runde.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation>{name} passt und bleibt bei {total}.</translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation>{name} würfelt eine {face}, Summe {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Drüber!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation>Drücke A für eine Revanche.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Weiter geht es mit C.</translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation>Drücke 1 bis 6 für einen Würfel.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation>Jetzt nicht.</translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation>{name} ist dran, Summe {total}.</translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation>Die Würfel rollen.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} spielt…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation>{name}, würfeln oder passen?</translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation>{name}, dein zweiter Würfel?</translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation>{name}, dein erster Würfel?</translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation>Vorgelegt ist die 13: Da kann man nur noch gleichziehen.</translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation>Zu schlagen ist die {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation>
            <numerusform>Die höchste Summe ist bisher {total}, aber {names} kann noch würfeln.</numerusform>
            <numerusform>Die höchste Summe ist bisher {total}, aber {names} können noch würfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation>Die höchste Summe ist bisher {total}.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Vorgelegt: {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation>Bisher vorn: {total}</translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation>Mit dieser Runde endet die Partie.</translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation>Ein Wurf über 13 beendet die Partie.</translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation>Ein Sieg beendet die Partie.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>Niemand gewinnt die Runde</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>%n Spieler gewinnt die Runde</numerusform>
            <numerusform>%n Spieler gewinnen die Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation>{names} gewinnen die Runde</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>Alle haben %n Punkt.</numerusform>
            <numerusform>Alle haben %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <translation>
            <numerusform>{names} führt mit %n Punkt.</numerusform>
            <numerusform>{names} führt mit %n Punkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation>
            <numerusform>{names} führen mit %n Punkt.</numerusform>
            <numerusform>{names} führen mit %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation>Ein Sieg fehlt noch zu 10&#xa0;Punkten: {names}.</translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation>Einmal drüber, und alle Punkte sind weg: {names}.</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gewinnt die Partie!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>%n Spieler gewinnt die Partie!</numerusform>
            <numerusform>%n Spieler gewinnen die Partie!</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} gewinnen die Partie!</translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>Die Partie wurde nach %n Runde beendet.</numerusform>
            <numerusform>Die Partie wurde nach %n Runden beendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} hat keine Punkte mehr.</numerusform>
            <numerusform>{names} haben keine Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} hat 10 Punkte erreicht.</numerusform>
            <numerusform>{names} haben 10 Punkte erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation>Runde {number}. Die Reihenfolge: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation>{name} hat {faces}, Summe {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name} steigt auf %n Punkt.</numerusform>
            <numerusform>{name} steigt auf %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation>
            <numerusform>{name} ist drüber und fällt auf %n Punkt.</numerusform>
            <numerusform>{name} ist drüber und fällt auf %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Computer, leicht</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation>Computer, mittel</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation>Computer, Profi</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation>Muss werfen</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation>Gleich dran</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Ist dran</translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation>Legt vor</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Dahinter</translation>
    </message>
    <message>
        <source>Won game</source>
        <translation>Rundensieg</translation>
    </message>
    <message>
        <source>Won match</source>
        <translation>Partiesieg</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation>Würfel {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>Summe {total}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation>Platz {place}: {name}, {points}, {wins}.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation>{name}, {role}, ist Spieler {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation>{name} ist Spieler {number}.</translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation>
            <numerusform>Diese Partie wurde nach %n Runde vorzeitig beendet. Der Rückblick endet daher mit den Chancen in diesem Moment.</numerusform>
            <numerusform>Diese Partie wurde nach %n Runden vorzeitig beendet. Der Rückblick endet daher mit den Chancen in diesem Moment.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation>Die Chancen aller Spieler auf den Partiesieg, Zug für Zug.</translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation>Diese Partie ist nicht zu Ende gespielt. Der Rückblick endet daher mit den Chancen nach dem letzten Zug.</translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation>{name} hat {chance}</translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation>Vor dem ersten Wurf.</translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation>Chancen: {everyone}.</translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation>Würfeln bei {total}</translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation>Passen bei {total}</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation>{name} hat bei {total} gewürfelt, mit einer Chance von {got}. Passen hätte {best} gebracht.</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation>{name} hat bei {total} gepasst, mit einer Chance von {got}. Würfeln hätte {best} gebracht.</translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation>Verschenkte Chance pro riskanter Entscheidung (weniger ist besser)</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation>Vom {first} bis zum {last}: {shares}.</translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation>Keine teure Angewohnheit: Jede riskante Entscheidung war die beste.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation>Die teuerste Angewohnheit: im Rückstand bei {total} würfeln.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation>Die teuerste Angewohnheit: im Gleichstand bei {total} würfeln.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation>Die teuerste Angewohnheit: in Führung bei {total} würfeln.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation>Die teuerste Angewohnheit: im Rückstand bei {total} passen.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation>Die teuerste Angewohnheit: im Gleichstand bei {total} passen.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation>Die teuerste Angewohnheit: in Führung bei {total} passen.</translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>Das war %Ln-mal ein Fehler und hat {chance} gekostet.</numerusform>
            <numerusform>Das war %Ln-mal ein Fehler und hat im Schnitt {chance} gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>Zu früh für ein Urteil: bisher %Ln Wurf, der Test braucht {least}.</numerusform>
            <numerusform>Zu früh für ein Urteil: bisher %Ln Würfe, der Test braucht {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>Nichts deutet auf unfaire Würfel hin. Bei %Ln Wurf fallen faire Würfel in {times} von 100 Fällen mindestens so ungleichmäßig.</numerusform>
            <numerusform>Nichts deutet auf unfaire Würfel hin. Bei %Ln Würfen fallen faire Würfel in {times} von 100 Fällen mindestens so ungleichmäßig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>Ungewöhnlich, kommt aber vor. Bei %Ln Wurf fallen faire Würfel in 1 von {times} Fällen mindestens so ungleichmäßig.</numerusform>
            <numerusform>Ungewöhnlich, kommt aber vor. Bei %Ln Würfen fallen faire Würfel in 1 von {times} Fällen mindestens so ungleichmäßig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>Diese Würfel wirken unfair. Bei %Ln Wurf fallen faire Würfel in weniger als 1 von 1.000 Fällen mindestens so ungleichmäßig.</numerusform>
            <numerusform>Diese Würfel wirken unfair. Bei %Ln Würfen fallen faire Würfel in weniger als 1 von 1.000 Fällen mindestens so ungleichmäßig.</numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation>Augenzahl {face}: {count}</translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation>Erwartet: je {expected}; {counts}.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>of the dice</comment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <translation>{name}: Punkte</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <translation>{name}: Summe</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>{name} ist dran</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Tick whose turn it is. Set points and totals, or click a lane.</source>
        <translation>Wähle, wer dran ist. Stell Punkte und Summen ein oder klick auf eine Bahn.</translation>
    </message>
    <message>
        <source>Best on each total</source>
        <translation>Bester Zug je Summe</translation>
    </message>
</context>
</TS>
