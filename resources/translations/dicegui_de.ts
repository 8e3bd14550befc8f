<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>book</name>
    <message>
        <source>Rule {number}: {rule}</source>
        <extracomment>{number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.</extracomment>
        <translation>Regel {number}: {rule}</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 9 or less.</source>
        <extracomment>&quot;The book&quot; is five numbered tips for winning. The other numbers are totals of dice.</extracomment>
        <translation>Regel 1 im Taktikbuch: Würfle bei 9 oder weniger.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 11 or more.</source>
        <extracomment>To miss is to keep one&apos;s total and end the turn. &quot;On 11&quot;: when your total is 11.</extracomment>
        <translation>Regel 1 im Taktikbuch: Passe bei 11 oder mehr.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 10 when behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust. It must not read as late in the order of play.</extracomment>
        <translation>Regel 1 im Taktikbuch: Würfle bei 10, wenn du im Rückstand bist.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 10 unless you are behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust.</extracomment>
        <translation>Regel 1 im Taktikbuch: Passe bei 10, außer du bist im Rückstand.</translation>
    </message>
    <message>
        <source>Rule 2 of the book: roll rather than lose the match.</source>
        <extracomment>&quot;Roll, because with the totals as they are you would lose the match&quot;.</extracomment>
        <translation>Regel 2 im Taktikbuch: Lieber würfeln als die Partie verlieren.</translation>
    </message>
    <message>
        <source>Rule 3 of the book: against a 13, miss on 9 or more.</source>
        <extracomment>&quot;A 13&quot; is another player&apos;s total.</extracomment>
        <translation>Regel 3 im Taktikbuch: Passe gegen eine 13 bei 9 oder mehr.</translation>
    </message>
    <message>
        <source>Rule 4 of the book: roll on 10 if two or more play after you.</source>
        <extracomment>10 is a total of dice. Two or more players have their turn after you in this game.</extracomment>
        <translation>Regel 4 im Taktikbuch: Würfle bei 10, wenn nach dir noch mindestens zwei dran sind.</translation>
    </message>
    <message>
        <source>Rule 5 of the book: take a sure win.</source>
        <extracomment>&quot;Choose Miss, because that is certain to win you the match&quot;.</extracomment>
        <translation>Regel 5 im Taktikbuch: Nimm den sicheren Sieg.</translation>
    </message>
    <message>
        <source>Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.</source>
        <extracomment>The numbers are totals of dice. To miss is to keep one&apos;s total and end the turn. A total &quot;beats&quot; yours if it is higher, and not bust.</extracomment>
        <translation>Würfle bei 9 oder weniger, und bei 10, wenn eine andere Summe deine schlägt; sonst passe.</translation>
    </message>
    <message>
        <source>If you would lose the match with the totals as they are now, roll.</source>
        <extracomment>&quot;If nobody rolled again, the match would end after this game, and you would not win it&quot;.</extracomment>
        <translation>Würdest du mit den jetzigen Summen die Partie verlieren, dann würfle.</translation>
    </message>
    <message>
        <source>If someone has 13, miss on 9 or more.</source>
        <extracomment>The numbers are totals of dice.</extracomment>
        <translation>Hat jemand 13, dann passe bei 9 oder mehr.</translation>
    </message>
    <message>
        <source>If two or more play after you, roll on 10, unless you lead on points.</source>
        <extracomment>10 is a total of dice. To lead on points is to have more than each of the others.</extracomment>
        <translation>Sind nach dir noch mindestens zwei dran, dann würfle bei 10, außer du führst nach Punkten.</translation>
    </message>
    <message>
        <source>If you play last and your total makes you the only winner of the match, miss.</source>
        <extracomment>&quot;Play last&quot;: nobody has a turn after you in this game. To miss is to keep one&apos;s total.</extracomment>
        <translation>Bist du zuletzt dran und gewinnst mit deiner Summe die Partie allein, dann passe.</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>Diagramm &amp;kopieren</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>Diagramm kopieren oder speichern</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <extracomment>A slide is one of a presentation, and a page one of a document.</extracomment>
        <translation>Das Diagramm ist kopiert. Du kannst es in eine Folie oder ein Dokument einfügen.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>Beste Wahl je Summe</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. About 8 letters fit.</extracomment>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Chance to win the match for each number you could roll</source>
        <extracomment>The title of a chart with a bar for each of the six faces of the die. About 55 letters fit.</extracomment>
        <translation>Chance auf den Partiesieg je gewürfelter Zahl</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>Drüber</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room. A noun, the mean. It is no verdict on Roll.</extracomment>
        <translation>im Schnitt</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>bei {total} bleiben</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is a few whole sentences: which choice is better, and why.</extracomment>
        <translation>Tipp: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>Beides ist gleich gut.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>In all the sentences of a hint, Roll and Miss are the names of the two buttons. The button&apos;s name must not read as an ordinary word.</extracomment>
        <translation>Würfeln ist nur ein wenig besser.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Würfeln ist besser.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <extracomment>Miss is the button: keep the total and end the turn. It is no failure.</extracomment>
        <translation>Passen ist nur ein wenig besser.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Passen ist besser.</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>Ein geteilter Sieg zählt anteilig: bei zwei Siegern je zur Hälfte.</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>Deine Chance auf den Partiesieg: {roll} mit Würfeln, {miss} mit Passen.</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>Würfeln bringt den Durchschnitt dieser sechs: {roll}. Passen bringt {miss}.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>Die Antwort ist verdeckt.</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room. Add a colon if the two would read as a phrase.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>Würfelst du eine {face}, kommst du über 13, und deine Chance beträgt {chance}.</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>Würfelst du eine {face}, hast du {total}, und deine Chance beträgt {chance}.</translation>
    </message>
    <message>
        <source>If your total is {total}, {choice} is better.</source>
        <extracomment>{total} is a number, and {choice} is the button Roll or Miss.</extracomment>
        <translation>Bei Summe {total} ist {choice} besser.</translation>
    </message>
    <message>
        <source>If your total is {total}, both choices are equally good.</source>
        <extracomment>{total} is a number.</extracomment>
        <translation>Bei Summe {total} ist beides gleich gut.</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, {choice} is better.</source>
        <extracomment>{first} and {last} are totals, and {choice} is the button Roll or Miss.</extracomment>
        <translation>Bei einer Summe von {first} bis {last} ist {choice} besser.</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, both choices are equally good.</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>Bei einer Summe von {first} bis {last} ist beides gleich gut.</translation>
    </message>
    <message>
        <source>{names} will have 0 points, so this is the last game.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. It follows &quot;This is the last game.&quot; Use no pronoun for the game.</extracomment>
        <translation>Diese Runde bringt {names} auf 0 Punkte, also ist sie die letzte.</translation>
    </message>
    <message>
        <source>With the totals as they are, {names} would reach 10 points.</source>
        <extracomment>{names} is one or more players, who have 8 points and the highest total.</extracomment>
        <translation>Die jetzigen Summen brächten {names} auf 10 Punkte.</translation>
    </message>
    <message>
        <source>Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{faces} is like &quot;3 or 4&quot;. {highest} is the total of the player who is ahead.</extracomment>
        <translation>Mit einer {faces} erreichst du mindestens {highest}, ohne über 13 zu kommen.</translation>
    </message>
    <message>
        <source>Rolling a {faces} puts you ahead.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Mit einer {faces} liegst du vorn.</translation>
    </message>
    <message>
        <source>Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Mit einer {faces} bist du schwerer zu schlagen.</translation>
    </message>
    <message>
        <source>If no total changes, you lose the match.</source>
        <extracomment>&quot;If all the players keep the totals that they have now&quot;.</extracomment>
        <translation>Ändert sich keine Summe, verlierst du die Partie.</translation>
    </message>
    <message>
        <source>{names} could reach 10 points in this game, so a risk is worth taking.</source>
        <extracomment>{names} is one or more other players. Said to the player who chooses, about their rivals.</extracomment>
        <translation>Diese Runde könnte {names} auf 10 Punkte bringen, also lohnt sich ein Risiko.</translation>
    </message>
    <message>
        <source>{other} has more points than you, {most} to {own}, so a risk is worth taking.</source>
        <extracomment>{other} is another player, who has {most} points. The player has {own}.</extracomment>
        <translation>{other} hat mehr Punkte als du, {most} zu {own}, also lohnt sich ein Risiko.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}.</source>
        <extracomment>{name} is another player, whose total is {highest}. This is about dice, not points. Ahead on totals: do not use your words for leading the match.</extracomment>
        <translation>{name} hat {highest} und liegt vor dir.</translation>
    </message>
    <message>
        <source>{name} has {total} too.</source>
        <extracomment>{name} is another player, with the same total.</extracomment>
        <translation>{name} hat auch {total}.</translation>
    </message>
    <message>
        <source>{next} plays after you, and could still beat {total}.</source>
        <extracomment>{next} is another player. {total} is the player&apos;s total.</extracomment>
        <translation>{next} ist nach dir dran und könnte deine {total} noch schlagen.</translation>
    </message>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>Nach dir kommt %n Spieler, der deine {total} schlagen könnte.</numerusform>
            <numerusform>Nach dir kommen %n Spieler, und jeder könnte deine {total} schlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {total} is too low to keep, and only a {busting} would make you bust.</source>
        <extracomment>{total} is 8 or 9. {busting} is &quot;6&quot; or &quot;5 or 6&quot;.</extracomment>
        <translation>Deine {total} ist zum Passen zu niedrig, und nur mit einer {busting} kämst du über 13.</translation>
    </message>
    <message>
        <source>There is no simple reason here. Look at your chance for each number you could roll.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>Hier gibt es keinen einfachen Grund. Sieh dir deine Chance für jede Augenzahl an.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the reasons of a hint, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>Diese Partie kannst du nicht mehr gewinnen, egal was du tust.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <extracomment>&quot;Either way&quot;: with Roll or with Miss.</extracomment>
        <translation>Deine Chance auf den Partiesieg ist so oder so gleich.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>Bleibst du bei {total}, verlierst du die Partie ganz sicher.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <extracomment>The total is so low that even a 6 would not take it above 13.</extracomment>
        <translation>Mit dem nächsten Wurf kannst du nicht über 13 kommen.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <extracomment>Miss is the button. &quot;No worse&quot; is about the chance to win the match: a bust still costs 2 points.</extracomment>
        <translation>Du hast nichts zu verlieren: Selbst über 13 zu kommen ist für dich nicht schlechter als Passen.</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;. The win is sure if the player then chooses well.</extracomment>
        <translation>Mit einer {faces} kannst du dir den Partiesieg sichern.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>Bleibst du bei {total}, gewinnst du die Partie ganz sicher.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Bleibst du bei {total}, sind dir 2 Punkte sicher. Mit einer {faces} kämst du über 13.</translation>
    </message>
    <message>
        <source>{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is 13. {faces} is like &quot;4, 5 or 6&quot;. &quot;Cannot beat&quot; means &quot;cannot get higher&quot;: equalling 13 would still win.</extracomment>
        <translation>{name} hat 13, das kannst du nicht übertreffen. Mit einer {faces} kämst du über 13.</translation>
    </message>
    <message>
        <source>You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust.</source>
        <extracomment>The player has {own} points, and the next best has {most}. {faces} is like &quot;5 or 6&quot;.</extracomment>
        <translation>Du führst nach Punkten, {own} zu {most}, also schütze deinen Vorsprung. Mit einer {faces} kämst du über 13.</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Bisher schlägt niemand deine {total}, und mit einer {faces} kämst du über 13.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name} hat {highest} und liegt vor dir, aber Würfeln ist zu riskant: Mit einer {faces} kämst du über 13.</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;. It means: if the die shows one of these faces.</extracomment>
        <translation>Mit einer {faces} kämst du über 13. Dann wären deine letzten 2 Punkte weg und die Partie zu Ende.</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Bleibst du bei {total}, musst du den Partiesieg teilen. Er zählt dann nur anteilig.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Bleibst du bei {total}, ist dir ein geteilter Partiesieg sicher. Er zählt anteilig als Sieg.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Another program has the file open. Close it there, and try again.</source>
        <translation>Die Datei ist in einem anderen Programm geöffnet. Schließe sie dort und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Den Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>Das System meldet: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>Ein anderes Programm hat diese Datei gesperrt: {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>Diese Datei oder ihr Ordner ist schreibgeschützt oder nicht erreichbar: {path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>Der Verlauf wurde mit einer neueren Version von Dice Blackjack gespeichert. Bitte verwende diese neuere Version.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Die Verlaufsdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>The history file was deleted while Dice Blackjack was open.</source>
        <translation>Die Verlaufsdatei wurde gelöscht, während Dice Blackjack geöffnet war.</translation>
    </message>
    <message>
        <source>This is not a Dice Blackjack backup. Choose a file that was made with Back Up.</source>
        <extracomment>Why a file cannot be imported. Back Up is an item of the History menu.</extracomment>
        <translation>Das ist keine Sicherung von Dice Blackjack. Wähle eine Datei, die mit „Sichern“ erstellt wurde.</translation>
    </message>
    <message>
        <source>This file is larger than 2 GB, which is too large for a history.</source>
        <extracomment>Why a file cannot be imported.</extracomment>
        <translation>Diese Datei ist größer als 2 GB und damit zu groß für einen Verlauf.</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>Deine gespeicherten Partien lassen sich noch nicht öffnen. Dice Blackjack versucht es weiter.</translation>
    </message>
    <message>
        <source>What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>Was du eben getan hast, ist noch nicht gespeichert. Du kannst weitermachen, Dice Blackjack versucht es weiter.</translation>
    </message>
    <message>
        <source>Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>Alles ist gespeichert, lässt sich aber noch nicht in den Verlauf aufnehmen. Dice Blackjack versucht es weiter.</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>Der Verlauf wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened.</source>
        <extracomment>&quot;Last&quot; is the most recent.</extracomment>
        <translation>Deine letzte Partie lässt sich nicht öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>Mindestens %Ln Eintrag lässt sich nicht lesen.</numerusform>
            <numerusform>Mindestens %Ln Einträge lassen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be opened just now. Nothing in it has been changed.</source>
        <extracomment>Followed by the reason.</extracomment>
        <translation>Der Verlauf lässt sich gerade nicht öffnen. Nichts darin wurde geändert.</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>Zwei Spieler einer Partie können nicht gleich heißen.</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>Die Datei {path} lässt sich nicht verwenden: {cause}</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <extracomment>A match has a greatest number of moves, which ordinary play never reaches.</extracomment>
        <translation>Diese Partie ist zu Ende, denn länger kann eine Partie nicht sein.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>Ausgelassen, aber nicht gelöscht: %Ln beschädigter Eintrag.</numerusform>
            <numerusform>Ausgelassen, aber nicht gelöscht: %Ln beschädigte Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>Die beschädigte Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack&apos;s files were deleted while it was open. The match on the table has been saved again.</source>
        <extracomment>&quot;It&quot; is Dice Blackjack. The match on the table is the one that is being played.</extracomment>
        <translation>Die Dateien von Dice Blackjack wurden gelöscht, während es geöffnet war. Die Partie auf dem Tisch wurde neu gespeichert.</translation>
    </message>
    <message>
        <source>Getting your history ready. You can play meanwhile.</source>
        <extracomment>Beside a progress bar, while a history file is converted or repaired.</extracomment>
        <translation>Dein Verlauf wird vorbereitet. Du kannst inzwischen spielen.</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Die Verlaufsdatei war beschädigt: %Ln Partie gerettet.</numerusform>
            <numerusform>Die Verlaufsdatei war beschädigt: %Ln Partien gerettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <extracomment>After a damaged file was repaired. &quot;Lost&quot; is missing, and not the opposite of won. Say &quot;has disappeared&quot;, and not your word for losing a match.</extracomment>
        <translation>Anscheinend ist keine Partie verloren gegangen.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>In {name} wurde nichts gespeichert.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Choose Roll to add a die to your total, or Miss to stop there. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <extracomment>Roll and Miss are the words on the two buttons.</extracomment>
        <translation>Mit „Würfeln“ kommt ein Würfel zu deiner Summe, mit „Passen“ hörst du auf. Die höchste Summe bis 13 gewinnt 2 Punkte. Kommst du über 13, verlierst du 2 Punkte.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points. Then whoever has the most points wins.</source>
        <extracomment>A match is made of games. Points are the score, and never the sum of the dice.</extracomment>
        <translation>Die Partie endet, wenn jemand 0 oder 10 Punkte hat. Dann gewinnt, wer die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone at the table reads this, so never say &quot;you&quot;. About 24 letters fit.</extracomment>
        <translation>Zum Sieg: mind.&#xa0;{total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>Bisher vorn: {total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>Keine weitere Runde.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice. It is also a heading in Review, so it must show that a choice was made.</extracomment>
        <translation>{name} passt und bleibt bei {total}.</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name} würfelt eine {face}, Summe {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>Drüber!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>Volltreffer!</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>Runde {number}. Die Reihenfolge: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name} hat {faces}, Summe {total}.</translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message>
        <source>{heading}: {value}</source>
        <extracomment>For a screen reader: a column&apos;s heading, and what one row has in that column.</extracomment>
        <translation>{heading}: {value}</translation>
    </message>
    <message>
        <source>&amp;Copy Selected Rows</source>
        <translation>Markierte Zeilen &amp;kopieren</translation>
    </message>
    <message>
        <source>{name} {figure} (winner)</source>
        <extracomment>In a list, read aloud or copied: a winner of the match, and their points.</extracomment>
        <translation>{name} {figure} (Sieg)</translation>
    </message>
    <message>
        <source>{name} {figure}</source>
        <extracomment>In a list, read aloud or copied: a player, and their points or their wins.</extracomment>
        <translation>{name} {figure}</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>Sortieren nach: {heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>%Ln Zeile kopiert.</numerusform>
            <numerusform>%Ln Zeilen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>Absteigend sortiert nach: {heading}.</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>Aufsteigend sortiert nach: {heading}.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Diese Seite gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>Find in Help</source>
        <extracomment>In Help, the field for the words that one is looking for.</extracomment>
        <translation>In der Hilfe suchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <extracomment>A button: go to the next place in Help that has the words.</extracomment>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>No page has “{words}”.</source>
        <extracomment>The words that were typed into Find in Help.</extracomment>
        <translation>„{words}“ steht auf keiner Seite.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>Felder &amp;leeren</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>Wie oft die {face} fiel</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <extracomment>A chart&apos;s title. A face is one of the six sides of a die.</extracomment>
        <translation>Wie oft jede Augenzahl fiel</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Under a match&apos;s number of games, in a narrow column: it is still being played, it was left before its end, or it was played with real dice.</extracomment>
        <translation>Läuft noch</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>Protokoll der gewählten Partie</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Hier erscheint das Protokoll der gewählten Partie.</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>Protokoll &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>Protokoll &amp;speichern…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <extracomment>A button. To clear is to delete all of it.</extracomment>
        <translation>&amp;Verlauf leeren…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Das Protokoll ist kopiert.</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>Partie &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>Verlauf &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>Verlauf &amp;behalten</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Der Verlauf ist geleert.</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>&amp;Vergessen…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>&amp;Würfe als CSV…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: save a spreadsheet file of results.</extracomment>
        <translation>&amp;Ergebnisse als CSV…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Wähle einen Namen, um die Fortschritte zu sehen.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>Person &amp;behalten</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name} heißt jetzt {new_name}.</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>&amp;Getrennt lassen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>Alten Namen &amp;behalten</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>Es gibt noch keine Entscheidungen zu zeigen.</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player made the best choice.</extracomment>
        <translation>Beste Wahl im Lauf der Zeit</translation>
    </message>
    <message>
        <source>A best choice is the one with the best chance to win the match. Very easy choices are not counted.</source>
        <extracomment>Explains the column &quot;Best choices&quot;: use the same words. A choice is Roll or Miss.</extracomment>
        <translation>Die beste Wahl ist die mit der größten Chance auf den Partiesieg. Sehr leichte Entscheidungen zählen nicht mit.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}. Luck alone seldom does that.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>Der Anteil der besten Wahl stieg von {before} auf {now}. Das ist selten nur Zufall.</translation>
    </message>
    <message>
        <source>Dice rolled on screen for people</source>
        <extracomment>Under a saved chart: dice that this program rolled, as opposed to real dice.</extracomment>
        <translation>Würfe am Bildschirm für Menschen</translation>
    </message>
    <message>
        <source>Dice rolled on screen for computers</source>
        <extracomment>Under a saved chart. The computers are computer players.</extracomment>
        <translation>Würfe am Bildschirm für Computer</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>Das Diagramm zeigt %Ln Wurf. Schon der Zufall macht manche Balken höher als andere.</numerusform>
            <numerusform>Das Diagramm zeigt %Ln Würfe. Schon der Zufall macht manche Balken höher als andere.</numerusform>
        </translation>
    </message>
    <message>
        <source>But with fair dice, the differences are this big in fewer than 1 out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. {tries} is 1,000. It is a rate, and no count of tests that were made.</extracomment>
        <translation>Mit fairen Würfeln sind die Unterschiede aber in weniger als 1 von {tries} Tests so groß.</translation>
    </message>
    <message>
        <source>With fair dice, the differences are this big or bigger in about {times} out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. Such as &quot;37 out of 100&quot;. {tries} varies and has no plural forms: use words that suit any number.</extracomment>
        <translation>Mit fairen Würfeln sind die Unterschiede in etwa {times} von {tries} Tests so groß oder größer.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would give about {count} of each face.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>Gestrichelte Linie: Mit fairen Würfeln fiele jede Augenzahl etwa {count}-mal.</translation>
    </message>
    <message>
        <source>The &amp;Same Person</source>
        <extracomment>The two answers to &quot;Is {new_name} the same person as {name}?&quot;</extracomment>
        <translation>&amp;Dieselbe Person</translation>
    </message>
    <message>
        <source>Someone &amp;Else</source>
        <translation>Jemand &amp;anderes</translation>
    </message>
    <message>
        <source>Is {new_name} the same person as {name}? If so, the name changes in all earlier matches too.</source>
        <extracomment>Asked when {name} was typed over with {new_name}, while choosing the players.</extracomment>
        <translation>Ist {new_name} dieselbe Person wie {name}? Dann ändert sich der Name auch in allen früheren Partien.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>Wie soll {name} künftig heißen?</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <extracomment>The other name must be in the history already.</extracomment>
        <translation>Zwei Namen, eine Person? Gib zum Vereinen den anderen ein.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>Alten Namen behalten</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>Der Verlauf wird geändert…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Der Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Der Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>Noch keine Partien. Hier erscheint jede Partie, die du spielst.</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>Noch keine Spieler. Hier erscheinen alle, die eine Partie spielen.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>%Ln frühere Partie und dazu alle Trainingsergebnisse löschen?</numerusform>
            <numerusform>%Ln frühere Partien und dazu alle Trainingsergebnisse löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>Sind {name} und {new_name} dieselbe Person?</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>Beim Vereinen wird {name} in %Ln Partie zu {new_name}, und die Ergebnisse werden zusammengezählt.</numerusform>
            <numerusform>Beim Vereinen wird {name} in %Ln Partien zu {new_name}, und die Ergebnisse werden zusammengezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>{name} in {new_name} umbenennen?</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>Das ändert den Namen in %Ln Partie.</numerusform>
            <numerusform>Das ändert den Namen in %Ln Partien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} und {new_name} saßen in %Ln Partie am selben Tisch. Zwei Spieler einer Partie können nicht gleich heißen, darum wurde nichts geändert.</numerusform>
            <numerusform>{name} und {new_name} saßen in %Ln Partien am selben Tisch. Zwei Spieler einer Partie können nicht gleich heißen, darum wurde nichts geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>{name} vergessen? In %Ln Partie steht dann ein Fragezeichen statt des Namens, und die Spiel- und Trainingsergebnisse dieser Person werden gelöscht. Die Ergebnisse aller anderen bleiben, wie sie sind.</numerusform>
            <numerusform>{name} vergessen? In %Ln Partien steht dann ein Fragezeichen statt des Namens, und die Spiel- und Trainingsergebnisse dieser Person werden gelöscht. Die Ergebnisse aller anderen bleiben, wie sie sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A kind of file in the dialog that chooses one.</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>The title of the dialog that chooses a backup, whose matches are then added to the history.</extracomment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Dice Blackjack history</source>
        <extracomment>A kind of file, in the dialogs of Back Up and Import.</extracomment>
        <translation>Verlauf von Dice Blackjack</translation>
    </message>
    <message>
        <source>Nothing was added from {name}.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>Aus {name} wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>{name} wird gelesen…</translation>
    </message>
    <message>
        <source>There is nothing to add from {name}.</source>
        <extracomment>{name} is the name of a file. A list of facts about it follows.</extracomment>
        <translation>Aus {name} gibt es nichts hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add what is new in {name} to your history?</source>
        <extracomment>{name} is the name of a file. A list of what is in it follows.</extracomment>
        <translation>Das Neue aus {name} zu deinem Verlauf hinzufügen?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>The answer yes to &quot;Add what is new in {name} to your history?&quot;</extracomment>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>What was new in {name} is now in your history.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>Das Neue aus {name} steht jetzt in deinem Verlauf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>%Ln Person ist neu.</numerusform>
            <numerusform>%Ln Personen sind neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>New to your history: {names}.</source>
        <extracomment>{names} are one or more people who are in a backup file, but not in the history.</extracomment>
        <translation>Neu in deinem Verlauf: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>%Ln Partie ist neu.</numerusform>
            <numerusform>%Ln Partien sind neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>%Ln Partie ist in dieser Datei weiter gespielt als in deinem Verlauf.</numerusform>
            <numerusform>%Ln Partien sind in dieser Datei weiter gespielt als in deinem Verlauf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>%Ln Trainingsdurchgang ist neu.</numerusform>
            <numerusform>%Ln Trainingsdurchgänge sind neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>%Ln Liste für das Strategielabor ist neu.</numerusform>
            <numerusform>%Ln Listen für das Strategielabor sind neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>%Ln Partie steht schon in deinem Verlauf.</numerusform>
            <numerusform>%Ln Partien stehen schon in deinem Verlauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>When it was played</source>
        <extracomment>For screen readers: a box that offers &quot;This evening&quot;, &quot;This year&quot; and so on.</extracomment>
        <translation>Wann gespielt wurde</translation>
    </message>
    <message>
        <source>Who played</source>
        <extracomment>For screen readers: a box of names. Only the matches with that person are shown.</extracomment>
        <translation>Wer gespielt hat</translation>
    </message>
    <message>
        <source>With anyone</source>
        <extracomment>In a box of names, while none is chosen: the matches of all people are shown.</extracomment>
        <translation>Egal mit wem</translation>
    </message>
    <message>
        <source>And anyone else</source>
        <extracomment>In a box of names, beside one in which a name is chosen: choose a second person too.</extracomment>
        <translation>Und egal wer noch</translation>
    </message>
    <message>
        <source>No bad habits were found.</source>
        <extracomment>About the selected player. A bad habit is a mistake that they make again and again.</extracomment>
        <translation>Keine schlechten Gewohnheiten gefunden.</translation>
    </message>
    <message>
        <source>A bad habit: choosing {choice} on a total of {totals}.</source>
        <extracomment>{choice} is the button Roll or Miss. {totals} is like &quot;9&quot; or &quot;9 or 10&quot;. It is about any player, so never say &quot;you&quot;. No dice are shown beside this, so keep your word for &quot;total&quot;.</extracomment>
        <translation>Eine schlechte Gewohnheit: {choice} bei Summe {totals}.</translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>Das verstieß bei {mistakes} von %Ln Entscheidung gegen Regel {number}.</numerusform>
            <numerusform>Das verstieß bei {mistakes} von %Ln Entscheidungen gegen Regel {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Matches
together</source>
        <extracomment>A narrow heading of two lines: the finished matches in which both players sat.</extracomment>
        <translation>Gemeinsame
Partien</translation>
    </message>
    <message>
        <source>Ahead of
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with more points.</extracomment>
        <translation>Vor diesem
Gegner</translation>
    </message>
    <message>
        <source>Same
points</source>
        <extracomment>A narrow heading of two lines: matches that both ended with equal points.</extracomment>
        <translation>Gleiche
Punkte</translation>
    </message>
    <message>
        <source>Behind
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with fewer points.</extracomment>
        <translation>Hinter diesem
Gegner</translation>
    </message>
    <message>
        <source>Who was ahead
more often</source>
        <extracomment>A heading of two lines, over the name of one of the two players. Ahead is having more points. Avoid your word for Progress.</extracomment>
        <translation>Wer lag
öfter vorn</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <extracomment>A tab: how the selected player has done against each of the others.</extracomment>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Select a player to see how they did against the others.</source>
        <translation>Wähle einen Namen, um den Vergleich mit den anderen zu sehen.</translation>
    </message>
    <message>
        <source>There are no finished matches to compare.</source>
        <translation>Es gibt keine beendeten Partien zum Vergleichen.</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>Under &quot;Who was ahead more often&quot;: both players were ahead equally often.</extracomment>
        <translation>Gleich oft</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>Spieler und Punkte</translation>
    </message>
    <message>
        <source>Matches won:</source>
        <extracomment>Beside an evening&apos;s date, over names with a number each: the matches won or shared.</extracomment>
        <translation>Partiesiege:</translation>
    </message>
    <message>
        <source>No winners</source>
        <translation>Keine Sieger</translation>
    </message>
    <message>
        <source>&amp;Go On with This Match</source>
        <extracomment>A button: put the selected match, which was left unfinished, back on the table.</extracomment>
        <translation>Partie &amp;fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <extracomment>A button: the match that was deleted last returns to the history.</extracomment>
        <translation>Löschen rück&amp;gängig</translation>
    </message>
    <message>
        <source>The match that you were playing is kept in this list, marked “Not finished”.</source>
        <extracomment>After Go On with This Match has put another match on the table.</extracomment>
        <translation>Die Partie, die du gerade gespielt hast, bleibt als „Nicht beendet“ in dieser Liste.</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <extracomment>After Undo Delete: the match is in the history again.</extracomment>
        <translation>Die Partie ist wieder da.</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>A tab: whether the selected player is getting better.</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>About the selected player</source>
        <extracomment>For screen readers: the two tabs under the table of players.</extracomment>
        <translation>Über den gewählten Spieler</translation>
    </message>
    <message>
        <source>This person is no longer in the history.</source>
        <extracomment>It must not repeat the name, which is gone.</extracomment>
        <translation>Diese Person steht nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>The choices of a box: which matches are shown.</extracomment>
        <translation>Egal wann</translation>
    </message>
    <message>
        <source>This evening</source>
        <extracomment>&quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>Dieser Spieleabend</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Die letzten 30 Tage</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>%Ln Partie gefunden.</numerusform>
            <numerusform>%Ln Partien gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches were found. Choose another time or other people above.</source>
        <translation>Keine Partien gefunden. Wähle oben einen anderen Zeitraum oder andere Personen.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>Die Datei enthält nur die %Ln Partie, die du gewählt hast ({filter}).</numerusform>
            <numerusform>Die Datei enthält nur die %Ln Partien, die du gewählt hast ({filter}).</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is deleted. Undo Delete can bring it back until you close this window.</source>
        <extracomment>Undo Delete is a button.</extracomment>
        <translation>Die Partie ist gelöscht. „Löschen rückgängig“ holt sie zurück, bis du dieses Fenster schließt.</translation>
    </message>
    <message>
        <source>Your lists in the Strategy Lab will be deleted too.</source>
        <extracomment>Follows the question whether to clear the history. A list holds the strategies of one class.</extracomment>
        <translation>Auch deine Listen im Strategielabor werden gelöscht.</translation>
    </message>
    <message>
        <source>The name will be taken off every list in the Strategy Lab too.</source>
        <extracomment>Follows &quot;Forget {name}?&quot; A list holds the strategies of one class.</extracomment>
        <translation>Der Name wird auch aus allen Listen im Strategielabor entfernt.</translation>
    </message>
    <message>
        <source>Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them.</source>
        <extracomment>Follows a question about deleting. A record is one saved match, round or list.</extracomment>
        <translation>Auch beschädigte Dateien und Einträge, die Dice Blackjack aufbewahrt hat, werden gelöscht, denn darin können Namen stehen.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>Spielt als</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>Partiesiege,
auch geteilt</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint.</extracomment>
        <translation>Partien
mit Tipps</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>Rundensiege,
auch geteilt</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>Runden
über 13</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices that were no mistake.</extracomment>
        <translation>Beste
Wahl</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>Die laufende Partie zählt noch nicht mit.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>Ob {name} besser wird, lässt sich noch nicht sagen.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} wird besser!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <extracomment>About a computer player, which never gets better or worse.</extracomment>
        <translation>Ein Computer spielt immer gleich.</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>Vom {first} bis zum {last}: {shares}.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name} in %Ln Partie, die älteste links.</numerusform>
            <numerusform>{name} in %Ln Partien, die älteste links.</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>Noch keine Trainingsergebnisse.</translation>
    </message>
    <message>
        <source>Latest practice scores, out of {most}: {scores}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first. {scores} may be a single number: use words that suit one and several.</extracomment>
        <translation>Die letzten Trainingsergebnisse: {scores} von {most}.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for people.</extracomment>
        <translation>&amp;Menschen</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for computer players.</extracomment>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>&amp;Echte Würfel</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>Würfel &amp;testen</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>Würfe mit echten Würfeln in Partien</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>Ein echter Würfel, von Hand ausgezählt</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>Wirf ihn mindestens {least}-mal. Trage unter jeder Augenzahl ein, wie oft sie fiel, auch eine 0. Diese Zahlen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <extracomment>A heading. A fair die shows each face equally often, in the long run.</extracomment>
        <translation>Ist dein Würfel fair?</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>In das Feld unter der {face} gehört eine Anzahl.</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>Gib eine ganze Zahl von 0 bis {most} ein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>Bisher %Ln Wurf. Der Test braucht mindestens {least}.</numerusform>
            <numerusform>Bisher %Ln Würfe. Der Test braucht mindestens {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <extracomment>A heading: &quot;…to know whether the dice are fair&quot;.</extracomment>
        <translation>Zu wenige Würfe für ein Urteil.</translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <extracomment>A heading: some faces seem to come up too often. It accuses nobody of cheating.</extracomment>
        <translation>Diese Würfel scheinen nicht fair zu sein.</translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <extracomment>A heading. It must not say that the dice are fair: the test cannot prove that.</extracomment>
        <translation>Nichts deutet auf unfaire Würfel hin.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>Ungewöhnlich, aber auch mit fairen Würfeln möglich.</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>Die {face} fiel %Ln-mal.</numerusform>
            <numerusform>Die {face} fiel %Ln-mal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>Würfeln bis</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>Im Rückstand bis</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>Deine Strategien</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>En&amp;tfernen</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>S&amp;peichern</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>%n Strategie entfernt.</numerusform>
            <numerusform>%n Strategien entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>For a screen reader: the name of a box that chooses one list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>Liste</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <extracomment>Buttons beside the box that chooses a list of strategies. A teacher has one a class.</extracomment>
        <translation>&amp;Neue Liste…</translation>
    </message>
    <message>
        <source>Rena&amp;me List…</source>
        <translation>Liste &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Dele&amp;te List…</source>
        <translation>Liste &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete the list “{title}”? This cannot be undone.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>Die Liste „{title}“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete the List</source>
        <extracomment>The two answers to &quot;Delete the list “7B”?&quot;</extracomment>
        <translation>Liste löschen</translation>
    </message>
    <message>
        <source>Keep the List</source>
        <translation>Liste behalten</translation>
    </message>
    <message>
        <source>Name of the List</source>
        <extracomment>The title of a small window, which asks what a list of strategies is to be called.</extracomment>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>Give the list a name, such as “7B”.</source>
        <extracomment>&quot;7B&quot; is a school class. Write one as your country does.</extracomment>
        <translation>Gib der Liste einen Namen, etwa „7b“.</translation>
    </message>
    <message>
        <source>There is already a list called “{title}”. Choose another name.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>Eine Liste „{title}“ gibt es schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>My list</source>
        <extracomment>The name of a list of strategies, until it is given another.</extracomment>
        <translation>Meine Liste</translation>
    </message>
    <message>
        <source>Your saved lists could not be read.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>Deine gespeicherten Listen ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>name|first|pupil|student</source>
        <extracomment>Never shown. Words that mark a pasted column of (first) names. Put | between them.</extracomment>
        <translation>name|vorname|schüler|schülerin|kind</translation>
    </message>
    <message>
        <source>surname|last|family</source>
        <extracomment>Never shown. Words that mark a pasted column of last names, and of no other names. They also match at the start of a longer word.</extracomment>
        <translation>nachname|familienname|zuname</translation>
    </message>
    <message>
        <source>behind|losing</source>
        <extracomment>Never shown. Words that mark a pasted column of limits &quot;when behind&quot;, and not the other.</extracomment>
        <translation>rückstand|hinten|zurück</translation>
    </message>
    <message>
        <source>age|old|year|class|grade</source>
        <extracomment>Never shown. Whole words that mark a pasted column of ages or school years.</extracomment>
        <translation>alter|alt|jahr|jahre|jahrgang|klasse|stufe|klassenstufe</translation>
    </message>
    <message>
        <source>average|mean|median|total</source>
        <extracomment>Never shown. The very last word of a row such as &quot;Class average&quot;, under a pasted table.</extracomment>
        <translation>durchschnitt|klassendurchschnitt|schnitt|klassenschnitt|mittelwert|median|summe|gesamt</translation>
    </message>
    <message>
        <source>That is too long. Paste at most {lines} lines or {characters} characters.</source>
        <extracomment>{lines} is 1,000 and {characters} is 100,000.</extracomment>
        <translation>Das ist zu lang. Füge höchstens {lines} Zeilen oder {characters} Zeichen ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>%n Spalte kommt als Grenze infrage: Sieh dir Zeile {line} an.</numerusform>
            <numerusform>%n Spalten kommen als Grenzen infrage: Sieh dir Zeile {line} an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste only the names and the two columns of limits.</source>
        <extracomment>Follows &quot;3 columns could be the limits&quot;.</extracomment>
        <translation>Füge nur die Namen und die zwei Spalten mit den Grenzen ein.</translation>
    </message>
    <message>
        <source>If a name ends in a number, use commas, like “Team 7, 9, 10”.</source>
        <extracomment>Follows that advice. Keep the example&apos;s form: the name is &quot;Team 7&quot;.</extracomment>
        <translation>Endet ein Name mit einer Zahl, setze Kommas, etwa „Team 7, 9, 10“.</translation>
    </message>
    <message>
        <source>Line {line} says that one column holds ages or classes, not limits.</source>
        <extracomment>About a pasted table. {line} is the number of the line with its headings.</extracomment>
        <translation>Laut Zeile {line} stehen in einer Spalte Alter oder Klassen, keine Grenzen.</translation>
    </message>
    <message>
        <source>There are limits, but no names. Put a name on each line, like “Ann 9 10”.</source>
        <translation>Da stehen Grenzen, aber keine Namen. Schreibe in jede Zeile einen Namen, etwa „Anna 9 10“.</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>Niemand wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”: {reason}</source>
        <extracomment>A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.</extracomment>
        <translation>Zeile {line}, „{text}“: {reason}</translation>
    </message>
    <message>
        <source>This looks like a title or a heading.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Das sieht nach einem Titel oder einer Überschrift aus.</translation>
    </message>
    <message>
        <source>This looks like an average or a total, not a name.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Das sieht nach Durchschnitt oder Summe aus, nicht nach einem Namen.</translation>
    </message>
    <message>
        <source>A limit is missing.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Eine Grenze fehlt.</translation>
    </message>
    <message>
        <source>“{text}” cannot be a limit.</source>
        <extracomment>{text} is what a pasted list has in place of a limit, such as 6.</extracomment>
        <translation>„{text}“ kann keine Grenze sein.</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Choose another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>Eine Strategie „{name}“ gibt es schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Each name needs two limits, like “Ann 9 10”.</source>
        <extracomment>Refuses text in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>Jeder Name braucht zwei Grenzen, etwa „Anna 9 10“.</translation>
    </message>
    <message>
        <source>Remove A&amp;ll</source>
        <translation>&amp;Alle entfernen</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <extracomment>Buttons: undo the last change to the list of strategies, and make it again.</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>%n Strategie hinzugefügt.</numerusform>
            <numerusform>%n Strategien hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>The last change was undone.</source>
        <extracomment>The last change to a list of strategies has been undone.</extracomment>
        <translation>Die letzte Änderung wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The change was made again.</source>
        <extracomment>A change to a list of strategies had been undone, and has now been made again.</extracomment>
        <translation>Die Änderung wurde wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>Die Liste enthält %n Strategie.</numerusform>
            <numerusform>Die Liste enthält %n Strategien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: a list that chooses how many matches are played.</extracomment>
        <translation>Anzahl der Partien</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>For a screen reader: the points that everyone has when a match begins.</extracomment>
        <translation>Startpunkte</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <extracomment>&quot;Your strategies, and the three computer players&quot;.</extracomment>
        <translation>Deine und die Computer</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>Alle Strategien</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Wer mitspielt</translation>
    </message>
    <message>
        <source>Lines that were left out</source>
        <extracomment>For a screen reader: the name of a box that lists lines of pasted text.</extracomment>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>%n Strategie ausgelassen.</numerusform>
            <numerusform>%n Strategien ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>Turnier: Anteil der Siege. Die gestrichelte Linie zeigt den Durchschnitt.</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters fit.</extracomment>
        <translation>Mögliche Ränge</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>Ein Tisch</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>Deine Strategien</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Strategielabor</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>&amp;Ergebnisse als CSV…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>&amp;Diagrammwerte als CSV…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>List: {title}</source>
        <extracomment>Says which list will play in the tournament. {title} is a list&apos;s name, such as &quot;7B&quot;.</extracomment>
        <translation>Liste: {title}</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>Anteil der Siege bei immer mehr Partien</translation>
    </message>
    <message>
        <source>{name} (yours)</source>
        <extracomment>{name} is a pupil&apos;s strategy, which has the same name as a built-in one.</extracomment>
        <translation>{name} (deine)</translation>
    </message>
    <message>
        <source>The book</source>
        <extracomment>The name of a strategy that follows &quot;the book&quot;: the five tips for winning that Practice teaches.</extracomment>
        <translation>Das Taktikbuch</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>Würfeln bis {total}</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>Freier Platz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Welche Strategie gewinnt am häufigsten? „Würfeln bis 9“ würfelt bei einer Summe von 9 oder weniger und passt bei mehr. Wähle eine für jeden Platz und drücke „Start“.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%.</extracomment>
        <translation>Rang {place}: {name}, {share}.</translation>
    </message>
    <message>
        <source>It may really belong anywhere from place {best} to place {worst}.</source>
        <extracomment>Follows a row of the ranking. &quot;It&quot; is that strategy, which luck may have moved up or down. Leave out the pronoun if it could be read as &quot;you&quot;.</extracomment>
        <translation>Der wahre Rang kann irgendwo zwischen {best} und {worst} liegen.</translation>
    </message>
    <message>
        <source>Luck can move a strategy up or down. “Place range” shows where it may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>Der Zufall kann eine Strategie nach oben oder unten schieben. „Mögliche Ränge“ zeigt, wo sie wirklich stehen könnte.</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>A strategy&apos;s name and its seat, when the same one sits in two seats.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>Start mit %n Punkt</numerusform>
            <numerusform>Start mit %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>„{name}“ würfelt bis {limit}, im Rückstand bis {behind}.</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Welche Strategie gewinnt am häufigsten? Im Turnier werden für jede Partie drei ausgelost. Drücke „Start“ und finde es heraus.</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>Gespielte Partien: {matches} von {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>Runden pro Partie im Schnitt: {games}.</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%. &quot;Usually&quot; is no promise: do not strengthen it.</extracomment>
        <translation>Ein Ergebnis kann durch Zufall zu hoch oder zu niedrig sein, meist um weniger als die Zahl hinter ±.</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>Jede Partie begann mit %n Punkt.</numerusform>
            <numerusform>Jede Partie begann mit %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>drüber in {rate} der Runden</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best} bis {worst}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <extracomment>A heading: more matches must be played first.</extracomment>
        <translation>Zu wenige Partien, um die beste Strategie zu erkennen.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result. A place in the ranking, and not a seat.</extracomment>
        <translation>Der erste Platz ist geteilt. Versuche mehr Partien.</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>„{name}“ liegt vorn, aber das kann Zufall sein.</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>„{name}“ liegt wirklich vorn. So ein Vorsprung ist selten Zufall.</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <extracomment>A limit is the highest total on which a strategy still rolls. &quot;Behind&quot; is about totals, not points.</extracomment>
        <translation>Eine Strategie würfelt, solange ihre Summe nicht über ihrer Grenze liegt. Eine zweite Grenze gilt im Rückstand: wenn jemand eine höhere Summe hat, die nicht über 13 liegt.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>Schneller geht es so: Tippe einen Namen und beide Grenzen, etwa „Anna 9 10“, und drücke Enter. Du kannst auch eine Liste einfügen, mit einer Strategie pro Zeile.</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>Eine Grenze ist eine ganze Zahl von {lowest} bis {highest}.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>Die Liste ist voll. Sie fasst {most} Strategien.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>Gespielt wird in dieser Reihenfolge: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Die Runde beginnt. Alle bekommen 2 Würfel</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The last letter is the answer. Keep the letters, or write the answer as a word.</extracomment>
        <translation>{name}, würfeln oder passen? Würfeln</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}, würfeln oder passen? Passen</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Noch eine Runde? Ja</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Noch eine Runde? Nein</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}, Würfel: ({dice}), Summe {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Drüber!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Gewonnen! Punkte: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}, Würfel: ({dice}), Summe {total}. Drüber! Punkte: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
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
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>%n Spieler am Tisch</numerusform>
            <numerusform>%n Spieler am Tisch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>&amp;Passen</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>&amp;Echten Würfel eingeben</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>We&amp;iter</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>Partie been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>Platz an &amp;Computer abgeben oder zurückholen…</translation>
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
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>&amp;Rückblick auf diese Partie</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>Screenreader: &amp;Tisch vorlesen</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <extracomment>Speaks again the last thing that was announced.</extracomment>
        <translation>Screenreader: &amp;Letzte Ansagen wiederholen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>&amp;Partien</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Würfel</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;Was wäre, wenn</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>Strategie&amp;labor</translation>
    </message>
    <message>
        <source>A Lesson for a &amp;Class</source>
        <extracomment>Opens the page of the manual that has a plan for a school lesson.</extracomment>
        <translation>Eine &amp;Schulstunde</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>Tipps &amp;immer zeigen</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>&amp;Laut</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Mittel</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>L&amp;eise</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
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
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>Ohne &amp;Animation</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>Tem&amp;po</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer, and not of a computer player.</extracomment>
        <translation>&amp;Wie im System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>&amp;Design</translation>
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
        <source>At the &amp;Table</source>
        <extracomment>A page of Help, with the same title: starting a match, hints, pausing. The gaming table.</extracomment>
        <translation>A&amp;m Tisch</translation>
    </message>
    <message>
        <source>&amp;Real Dice</source>
        <extracomment>A page of Help, with the same title: playing with dice that are rolled by hand.</extracomment>
        <translation>&amp;Echte Würfel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>A noun: the book of instructions.</extracomment>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The first menu, with all that one does in a match. Not your word for &quot;game&quot;, which is one deal.</extracomment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Match L&amp;og</source>
        <extracomment>Shows the written record of the match, in the score sheet&apos;s place.</extracomment>
        <translation>&amp;Protokoll der Partie</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <extracomment>Undoes Larger Text and Smaller Text.</extracomment>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <extracomment>A verb: save a copy of the whole history, as one file.</extracomment>
        <translation>Si&amp;chern…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>A verb: add the matches of a backup to the history.</extracomment>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>Über &amp;Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>Aus dem &amp;Anwendungsmenü entfernen</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>Zum &amp;Anwendungsmenü hinzufügen</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>Der Name ist zu lang: höchstens 24 Zeichen.</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>Ein Name muss in einer Zeile stehen.</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>Der Name enthält einen Tabulator oder ein anderes unsichtbares Zeichen. Bitte tippe ihn neu.</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>Der Name enthält ein unsichtbares Zeichen, das die Schreibrichtung umdreht. Bitte tippe ihn neu.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Ein Name braucht mindestens ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name} spielt schon mit. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>Dieser Name steht für eine vergessene Person. Wähle einen anderen.</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ L&amp;eicht</translation>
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
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>&amp;Kurze Partie: Start mit 2 Punkten</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>&amp;Lange Partie: Start mit 4 Punkten</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>Wir nehmen echte Würfel und geben &amp;die Zahlen ein</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Spiel&amp;regeln</translation>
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
        <source>Or add a computer player:</source>
        <translation>Oder ein Computerspieler:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <extracomment>All five seats at the gaming table are taken.</extracomment>
        <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>Entfernt: {name}.</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ Spieler {number} (nötig)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ Spieler {number} (optional)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>Wer als Spieler {number} spielt</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>Mit {players} Spielern dauert eine Partie meist etwa %n Runde.</numerusform>
            <numerusform>Mit {players} Spielern dauert eine Partie meist etwa %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>Rund {share} der Partien enden nach der ersten Runde.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>&amp;Start mit %n Computer</numerusform>
            <numerusform>&amp;Start mit %n Computern</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>&amp;Start</translation>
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
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>Gib einen Namen ein oder starte mit Computerspielern.</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}, {role}, ist Spieler {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} ist Spieler {number}.</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Hinzufügen: {player}</translation>
    </message>
</context>
<context>
    <name>phrases</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <extracomment>The comma, with its space if your language has one.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <extracomment>Ends a list: “Ann, Ben and Cleo”. {last} can be any name, so the word must suit them all.</extracomment>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <extracomment>Only the full stop, after a title or a list that a screen reader says.</extracomment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>Do not translate: write the code of your language, such as de or pt_BR.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <extracomment>A very small chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <extracomment>A very large chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>über 99&#xa0;%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match. About 12 letters fit.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button, a verb: stop now, and let the most points win. About 15 letters fit.</extracomment>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button. About 22 letters fit.</extracomment>
        <translation>Noch ein Würfel</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button. About 22 letters fit. Share no word with the hints about taking a risk, which mean Roll.</extracomment>
        <translation>Summe behalten</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint. About 22 letters fit.</extracomment>
        <translation>Die bessere Wahl</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day. It is the win that is shared, by a tie, and not the match.</extracomment>
        <translation>Partiesiege des Abends, auch geteilte</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players. About 14 letters fit.</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. About 16 letters fit. If it is too long, say &quot;Other Players&quot;. Do not ask a question.</extracomment>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>Wer auf diesem Platz spielt</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Es spielt: {player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <extracomment>A player has kept 13, and an equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Diese Runde ist nur noch mit 13 zu gewinnen.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Für den Rundensieg braucht es mindestens {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>Die höchste Summe ist bisher {total}, aber {names} darf noch würfeln.</numerusform>
            <numerusform>Die höchste Summe ist bisher {total}, aber {names} dürfen noch würfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>Die höchste Summe ist bisher {total}.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
        <translation>
            <numerusform>Alle haben %n Punkt.</numerusform>
            <numerusform>Alle haben %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} hat %n Punkt und führt in der Partie.</numerusform>
            <numerusform>{names} hat %n Punkte und führt in der Partie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} haben je %n Punkt und führen in der Partie.</numerusform>
            <numerusform>{names} haben je %n Punkte und führen in der Partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game. {names} is one or more players. Each would reach 10 points by winning one game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Ein Rundensieg brächte {names} auf 10 Punkte.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The motto on the title screen.</extracomment>
        <translation>Wie nah traust du dich an die 13?</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Es gibt noch keine Partie.</translation>
    </message>
    <message>
        <source>Try a Long Match</source>
        <extracomment>A button, after a match that was over in one game: play again, starting on 4 points. About 24 letters fit.</extracomment>
        <translation>Lange Partie probieren</translation>
    </message>
    <message>
        <source>Your wins against these computers</source>
        <extracomment>For screen readers: a line about the matches that one has won against the computers.</extracomment>
        <translation>Deine Siege gegen diese Computer</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>Du hast {won} von %Ln Partie gegen diese Computer gewonnen.</numerusform>
            <numerusform>Du hast {won} von %Ln Partien gegen diese Computer gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is above this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 2 of 3 matches…&quot;. {average} is the wins of all the players, divided by how many they are: a number such as 1.3. The average includes this player too.</extracomment>
        <translation>Das liegt über dem Durchschnitt dieses Tisches von {average}.</translation>
    </message>
    <message>
        <source>That is exactly average for this table.</source>
        <extracomment>Follows &quot;You have won 1 of 3 matches…&quot;. The average is of the wins of all the players.</extracomment>
        <translation>Das ist genau der Durchschnitt dieses Tisches.</translation>
    </message>
    <message>
        <source>So far, that is below this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 0 of 3 matches…&quot;. Say it kindly: more matches may change it. {average} is the wins of all the players, divided by how many they are.</extracomment>
        <translation>Bisher liegt das unter dem Durchschnitt dieses Tisches von {average}.</translation>
    </message>
    <message>
        <source>Try Casual Computers</source>
        <extracomment>Two buttons: play again, against computer players of the next level. About 28 letters fit.</extracomment>
        <translation>Mittlere Computer probieren</translation>
    </message>
    <message>
        <source>Try Expert Computers</source>
        <translation>Profi-Computer probieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A button: undo the last thing that a person did. About 12 letters fit.</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>For screen readers: the players in order of points, and the score sheet.</extracomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <extracomment>A menu item: give this person another name.</extracomment>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <extracomment>The match will end after this game. There is little room.</extracomment>
        <translation>Das ist die letzte Runde.</translation>
    </message>
    <message>
        <source>{names} will have 0 points.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. Use words that suit one name and several.</extracomment>
        <translation>Für {names} bleiben 0 Punkte.</translation>
    </message>
    <message>
        <source>Choosing Miss would make this the last game.</source>
        <extracomment>Miss is the button. The match would end after this game. Everyone at the table reads this, so never say &quot;you&quot;. About 55 letters fit.</extracomment>
        <translation>Mit Passen wäre das die letzte Runde.</translation>
    </message>
    <message>
        <source>Going bust would leave {name} with 0 points, and end the match.</source>
        <extracomment>{name} is the player whose turn it is. Everyone at the table reads this, so never say &quot;you&quot;. About 75 letters fit.</extracomment>
        <translation>Käme {name} über 13, blieben 0 Punkte, und die Partie wäre aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>%n Spieler könnte jetzt 10 Punkte erreichen.</numerusform>
            <numerusform>%n Spieler könnten jetzt 10 Punkte erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} could now reach 10 points.</source>
        <extracomment>{names} is one or two players: use words that suit both. &quot;Now&quot; is in this game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Für {names} sind jetzt 10 Punkte möglich.</translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>{names} könnte in der nächsten Runde auf 0 Punkte fallen.</numerusform>
            <numerusform>{names} könnten in der nächsten Runde auf 0 Punkte fallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>Spoken, in a list of facts about a player. Use no form that depends on gender.</extracomment>
        <translation>Partiesieg</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>Punkt</numerusform>
            <numerusform>Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Match log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>Protokoll der Partie</translation>
    </message>
    <message>
        <source>Play is paused. The computer players will wait.</source>
        <extracomment>&quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>Pause. Die Computerspieler warten.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>Für {name} spielt jetzt ein Computer.</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name} spielt wieder selbst.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>Jetzt nicht.</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>{name} ist dran, mit der Summe {total}.</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <extracomment>A heading, while the first two dice of each player are rolled.</extracomment>
        <translation>Alle bekommen zwei Würfel…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>{name} ist dran…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>Ein Computer spielt für {name}…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}, würfeln oder passen?</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, was zeigt dein zweiter Würfel?</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, was zeigt dein erster Würfel?</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <extracomment>&quot;Its picture&quot; is one of six buttons, and &quot;press its number&quot; means on the keyboard.</extracomment>
        <translation>Wirf einen echten Würfel. Klicke dann auf sein Bild oder drücke seine Zahl.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <extracomment>A heading: everyone went bust. A game is one part of a match.</extracomment>
        <translation>Niemand gewinnt die Runde</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>%n Spieler gewinnt die Runde</numerusform>
            <numerusform>%n Spieler gewinnen die Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>{names} gewinnen die Runde</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name} gewinnt die Partie!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>Die Partie wurde nach %n Runde beendet.</numerusform>
            <numerusform>Die Partie wurde nach %n Runden beendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} hat keine Punkte mehr.</numerusform>
            <numerusform>{names} haben keine Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} hat 10 Punkte erreicht.</numerusform>
            <numerusform>{names} haben 10 Punkte erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>Drücke A für eine Revanche.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>Weiter geht es mit C.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name} steigt auf %n Punkt.</numerusform>
            <numerusform>{name} steigt auf %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name} ist drüber und fällt auf %n Punkt.</numerusform>
            <numerusform>{name} ist drüber und fällt auf %n Punkte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>Computer (leicht)</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>Computer (mittel)</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>Computer (Profi)</translation>
    </message>
    <message>
        <source>{name} ({role})</source>
        <extracomment>A computer&apos;s name, and then what it is: &quot;Pascal (Expert computer)&quot;. Only the brackets change.</extracomment>
        <translation>{name}, {role}</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Es spielt: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2 Punkte</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2 Punkte</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;. &quot;Highest&quot; must differ from your word for leading on points.</extracomment>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>Erster Wurf</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>Gleich dran</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total. About 12 letters fit.</extracomment>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>Drüber</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane: this player has won the game, not the match. Use no form that depends on gender. About 10 letters fit.</extracomment>
        <translation>Rundensieg</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>Würfel {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>Summe {total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>Spieler {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>Wer trainiert?</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it. A score is how many answers were right.</extracomment>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Weiter geht es mit C.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>Jetzt nicht.</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>Deine Ergebnisse sind jetzt unter dem Namen {name} gespeichert.</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions. A round is no game: use another word for it.</extracomment>
        <translation>Neuer Durchgang</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>For screen readers: the row in which one chooses what to practise.</extracomment>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>{step}, mastered</source>
        <extracomment>For screen readers. {step} is like &quot;Rule 2&quot;, and the person has learned it.</extracomment>
        <translation>{step}, gemeistert</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>Deine Summe ist {total}. Womit hast du die bessere Chance, die Partie zu gewinnen?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>Würfeln oder passen?</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>Diesmal leider nicht.</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>Frage {number} von {count}</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>Du hast {right} von {count} richtig.</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <extracomment>A tab: questions about one of the five rules of the book, which are tips for winning.</extracomment>
        <translation>Regel {number}</translation>
    </message>
    <message>
        <source>Class Quiz</source>
        <extracomment>Tabs: ten questions that are the same for a whole school class; questions of all kinds. About 14 letters fit.</extracomment>
        <translation>Klassenquiz</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Everyone gets these same ten questions, so you can compare your scores.</source>
        <translation>Alle bekommen dieselben zehn Fragen, so könnt ihr eure Ergebnisse vergleichen.</translation>
    </message>
    <message>
        <source>The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits.</source>
        <extracomment>&quot;The book&quot; is the five rules that the other tabs teach. &quot;Try&quot; means &quot;see whether it fits&quot;.</extracomment>
        <translation>Das Taktikbuch liegt in den meisten dieser echten Fälle richtig, aber nicht in allen. Prüfe die Regeln 2 bis 5 der Reihe nach. Passt keine, nimm Regel 1.</translation>
    </message>
    <message>
        <source>So if you have 10, roll when someone has 11, but miss when the others have 9.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Hast du also 10, dann würfle, wenn jemand 11 hat, aber passe, wenn die anderen 9 haben.</translation>
    </message>
    <message>
        <source>So roll even on 11, if someone with 8 points has a total of 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points. &quot;Even&quot; means &quot;although it is risky&quot;.</extracomment>
        <translation>Würfle also sogar bei 11, wenn jemand mit 8 Punkten die Summe 12 hat.</translation>
    </message>
    <message>
        <source>So if you have 9, miss when someone has 13, but roll when the highest total is 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Hast du also 9, dann passe, wenn jemand 13 hat, aber würfle, wenn die höchste Summe 12 ist.</translation>
    </message>
    <message>
        <source>So roll on 10 if you play first and everyone has 6 points.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Würfle also bei 10, wenn du zuerst dran bist und alle 6 Punkte haben.</translation>
    </message>
    <message>
        <source>So if you have 8 points, keep a total of 9 when the others have kept 7 and 8.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Hast du also 8 Punkte, dann bleibe bei Summe 9, wenn die anderen bei 7 und 8 geblieben sind.</translation>
    </message>
    <message>
        <source>You have mastered rule {number}!</source>
        <extracomment>{number} is 1 to 5.</extracomment>
        <translation>Du hast Regel {number} gemeistert!</translation>
    </message>
    <message>
        <source>Get {needed} out of {count} right to master this rule.</source>
        <extracomment>{needed} is 9, and {count} is 10. Shown after a round that fell short: it is a goal, and no result.</extracomment>
        <translation>Mit {needed} von {count} richtigen Antworten meisterst du diese Regel.</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>Deine Fragen werden ausgesucht…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>Chance auf den Partiesieg</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <extracomment>For screen readers. They are the arrow keys of the keyboard.</extracomment>
        <translation>Mit Pfeil links und rechts gehst du durch die Partie.</translation>
    </message>
    <message>
        <source>Checking every choice in the match…</source>
        <extracomment>A heading, while the review is being worked out.</extracomment>
        <translation>Jede Entscheidung der Partie wird geprüft…</translation>
    </message>
    <message>
        <source>This match was ended early. The chart ends with the chances that the players had then.</source>
        <extracomment>The players chose End Match. The chances are those of winning the match.</extracomment>
        <translation>Diese Partie wurde vorzeitig beendet. Das Diagramm endet mit den Chancen, die die Spieler da hatten.</translation>
    </message>
    <message>
        <source>This match is not finished. The chart ends with the chances that the players have now.</source>
        <extracomment>The chances are those of winning the match.</extracomment>
        <translation>Diese Partie ist nicht beendet. Das Diagramm endet mit den Chancen, die die Spieler jetzt haben.</translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the moment marked by the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>Die Zahlen neben den Namen sind die Chancen in dem Moment, den die senkrechte Linie markiert.</translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} hat keine Fehler gemacht.</numerusform>
            <numerusform>{names} haben keine Fehler gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Practise Rule {number}</source>
        <extracomment>A button: answer questions about one of the five rules of the book.</extracomment>
        <translation>Regel {number} &amp;trainieren</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>Solche Fälle &amp;trainieren</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>In „&amp;Was wäre, wenn“ öffnen</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, the number of the rule of the book that it broke, and what it cost.</extracomment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>Chance sank um</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Eigene
Wahl</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Wahl der
anderen</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>Glück und Entscheidungen</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>Choose a mistake, or a moment on the chart.</source>
        <translation>Wähle einen Fehler oder einen Moment im Diagramm.</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>Gespielt am {date}, Start mit je %n Punkt.</numerusform>
            <numerusform>Gespielt am {date}, Start mit je %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>Gleich beginnt die Partie.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>Siegchancen: {everyone}.</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>Bei Summe {total} wählte ein Computer „{choice}“ für {name}.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>Bei Summe {total} wählte {name} „{choice}“. Das war eine gute Wahl.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>Bei Summe {total} wählte {name} „{choice}“, aber „{better}“ wäre besser gewesen.</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is a hint&apos;s sentences, which say &quot;you&quot; to the player {name}. {hint} may itself begin with another player&apos;s name.</extracomment>
        <translation>Der Tipp für {name}: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{choice} bei {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>unter {percentage}</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <extracomment>Under the table of the tab &quot;Luck and choices&quot;, which &quot;this&quot; points to.</extracomment>
        <translation>Das hat die Chancen steigen oder sinken lassen.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <extracomment>Under the text of the tab &quot;In words&quot;. A line is a line of that text.</extracomment>
        <translation>Jede Zeile nennt, was geschah, und die Chancen danach.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>Würfel: {face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number: the match ends when anyone has that many points. About 35 letters fit. Keep the word &quot;match&quot;: this stands under the game&apos;s number.</extracomment>
        <translation>Partieende: 0 oder 10 Punkte</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, while a hint shows percentages on one of them. About 24 letters fit.</extracomment>
        <translation>% = Chance auf Partiesieg</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>Drüber</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <extracomment>A tab: the match as a table, with a column for each player and a row for each game.</extracomment>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>A tab: the written record of the match, line by line.</extracomment>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Score sheet or log</source>
        <translation>Spielblock oder Protokoll</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>For screen readers: the match as a table.</extracomment>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>On the score sheet, a noun: the row of the points that everyone began with. About 8 letters fit.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>On the score sheet: the last row, with everyone&apos;s score so far. About 8 letters fit.</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>Spieltisch</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>Anzahl der Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}: Punkte</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}: Summe</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}: am Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose whose turn it is, and set the points and totals.</source>
        <translation>Wähle, wer dran ist, und stelle Punkte und Summen ein.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>Antwort &amp;verdecken</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <extracomment>A button that shows the hidden answer: whether Roll or Miss is better.</extracomment>
        <translation>Antwort &amp;zeigen</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>Würfeln oder passen?</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>Ton an.</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Ton aus.</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>Tipps an.</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>Tipps aus.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <extracomment>Spoken. The log is the written record of the match.</extracomment>
        <translation>Protokoll eingeblendet.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Protokoll ausgeblendet.</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>Der letzte Teil deiner Partie ließ sich nicht speichern. Trotzdem beenden und ihn verlieren?</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>Ton aus (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>Diese Partie ist noch nicht zu Ende. Startest du eine neue, bleibt sie ohne Sieger im Verlauf.</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>&amp;Neue Partie starten</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>Deine Einstellungen waren beschädigt und wurden zurückgesetzt. Die alte Datei bleibt erhalten als {path}</translation>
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
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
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
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>{name} wird gespeichert…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Die Einzelheiten ließen sich nicht speichern in {path}</translation>
    </message>
    <message>
        <source>Play goes on.</source>
        <extracomment>Spoken when a pause ends. &quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>Text size: {size}.</source>
        <extracomment>Spoken. {size} is a percentage, such as 130%.</extracomment>
        <translation>Schriftgröße: {size}.</translation>
    </message>
    <message>
        <source>Move Dice Blackjack to a folder with a plainer name, and try again.</source>
        <extracomment>&quot;Plainer&quot;: without unusual signs in it.</extracomment>
        <translation>Verschiebe Dice Blackjack in einen Ordner ohne Sonderzeichen im Namen und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Sorry, something went wrong inside Dice Blackjack, and it must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Leider ist in Dice Blackjack etwas schiefgegangen, und es muss geschlossen werden. Starte es neu, dann geht deine Partie beim letzten gespeicherten Zug weiter.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Strategielabor</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>Rückblick</translation>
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
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
</TS>
