<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>book</name>
    <message>
        <source>Rule {number}: {rule}</source>
        <extracomment>{number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.</extracomment>
        <translation>Regola {number}: {rule}</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 9 or less.</source>
        <extracomment>&quot;The book&quot; is five numbered tips for winning. The other numbers are totals of dice.</extracomment>
        <translation>Regola 1 del libro: con 9 o meno, tira.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 11 or more.</source>
        <extracomment>To miss is to keep one&apos;s total and end the turn. &quot;On 11&quot;: when your total is 11.</extracomment>
        <translation>Regola 1 del libro: con 11 o più, stai.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 10 when behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust. It must not read as late in the order of play.</extracomment>
        <translation>Regola 1 del libro: con 10, tira se sei in svantaggio.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 10 unless you are behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust.</extracomment>
        <translation>Regola 1 del libro: con 10, stai se non sei in svantaggio.</translation>
    </message>
    <message>
        <source>Rule 2 of the book: roll rather than lose the match.</source>
        <extracomment>&quot;Roll, because with the totals as they are you would lose the match&quot;.</extracomment>
        <translation>Regola 2 del libro: meglio tirare che perdere la partita.</translation>
    </message>
    <message>
        <source>Rule 3 of the book: against a 13, miss on 9 or more.</source>
        <extracomment>&quot;A 13&quot; is another player&apos;s total.</extracomment>
        <translation>Regola 3 del libro: contro un 13, stai con 9 o più.</translation>
    </message>
    <message>
        <source>Rule 4 of the book: roll on 10 if two or more play after you.</source>
        <extracomment>10 is a total of dice. Two or more players have their turn after you in this game.</extracomment>
        <translation>Regola 4 del libro: con 10, tira se dopo di te giocano almeno in due.</translation>
    </message>
    <message>
        <source>Rule 5 of the book: take a sure win.</source>
        <extracomment>&quot;Choose Miss, because that is certain to win you the match&quot;.</extracomment>
        <translation>Regola 5 del libro: prenditi la vittoria sicura.</translation>
    </message>
    <message>
        <source>Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.</source>
        <extracomment>The numbers are totals of dice. To miss is to keep one&apos;s total and end the turn. A total &quot;beats&quot; yours if it is higher, and not bust.</extracomment>
        <translation>Tira con 9 o meno, e con 10 se un altro totale batte il tuo; altrimenti stai.</translation>
    </message>
    <message>
        <source>If you would lose the match with the totals as they are now, roll.</source>
        <extracomment>&quot;If nobody rolled again, the match would end after this game, and you would not win it&quot;.</extracomment>
        <translation>Se con i totali di adesso perderesti la partita, tira.</translation>
    </message>
    <message>
        <source>If someone has 13, miss on 9 or more.</source>
        <extracomment>The numbers are totals of dice.</extracomment>
        <translation>Se qualcuno ha 13, stai con 9 o più.</translation>
    </message>
    <message>
        <source>If two or more play after you, roll on 10, unless you lead on points.</source>
        <extracomment>10 is a total of dice. To lead on points is to have more than each of the others.</extracomment>
        <translation>Se dopo di te giocano almeno in due, tira con 10, a meno che tu sia in testa ai punti.</translation>
    </message>
    <message>
        <source>If you play last and your total makes you the only winner of the match, miss.</source>
        <extracomment>&quot;Play last&quot;: nobody has a turn after you in this game. To miss is to keep one&apos;s total.</extracomment>
        <translation>Se dopo di te non gioca nessuno e con il tuo totale vinci la partita solo tu, stai.</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>&amp;Copia grafico</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Salva come &amp;PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Salva come &amp;SVG…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>Copia o salva questo grafico</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <extracomment>A slide is one of a presentation, and a page one of a document.</extracomment>
        <translation>Grafico copiato. Puoi incollarlo in una diapositiva o in un documento.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>Scelta migliore per ogni totale</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. About 8 letters fit.</extracomment>
        <translation>Uguale</translation>
    </message>
    <message>
        <source>Chance to win the match for each number you could roll</source>
        <extracomment>The title of a chart with a bar for each of the six faces of the die. About 55 letters fit.</extracomment>
        <translation>Probabilità di vincere la partita per ogni faccia</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>Sballo</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room. A noun, the mean. It is no verdict on Roll.</extracomment>
        <translation>media</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>a {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is a few whole sentences: which choice is better, and why.</extracomment>
        <translation>Consiglio: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>Le due scelte si equivalgono.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>In all the sentences of a hint, Roll and Miss are the names of the two buttons. The button&apos;s name must not read as an ordinary word.</extracomment>
        <translation>Meglio tirare, ma di poco.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Meglio tirare.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <extracomment>Miss is the button: keep the total and end the turn. It is no failure.</extracomment>
        <translation>Meglio stare, ma di poco.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Meglio stare.</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>Una vittoria a pari merito vale una parte di vittoria: in due, metà a testa.</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>Probabilità di vincere la partita: {roll} se tiri, {miss} se stai.</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>Se tiri, hai la media di queste sei: {roll}. Se stai: {miss}.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>Tira</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Stai</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>La risposta è nascosta.</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room. Add a colon if the two would read as a phrase.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>Se esce {face}, sballi e la tua probabilità è {chance}.</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>Se esce {face}, arrivi a {total} e la tua probabilità è {chance}.</translation>
    </message>
    <message>
        <source>If your total is {total}, {choice} is better.</source>
        <extracomment>{total} is a number, and {choice} is the button Roll or Miss.</extracomment>
        <translation>Se il tuo totale è {total}, è meglio «{choice}».</translation>
    </message>
    <message>
        <source>If your total is {total}, both choices are equally good.</source>
        <extracomment>{total} is a number.</extracomment>
        <translation>Se il tuo totale è {total}, le due scelte si equivalgono.</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, {choice} is better.</source>
        <extracomment>{first} and {last} are totals, and {choice} is the button Roll or Miss.</extracomment>
        <translation>Se il tuo totale va da {first} a {last}, è meglio «{choice}».</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, both choices are equally good.</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>Se il tuo totale va da {first} a {last}, le due scelte si equivalgono.</translation>
    </message>
    <message>
        <source>{names} will have 0 points, so this is the last game.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. It follows &quot;This is the last game.&quot; Use no pronoun for the game.</extracomment>
        <translation>Questa mano lascerà {names} a 0 punti, quindi è l’ultima.</translation>
    </message>
    <message>
        <source>With the totals as they are, {names} would reach 10 points.</source>
        <extracomment>{names} is one or more players, who have 8 points and the highest total.</extracomment>
        <translation>I totali di adesso porterebbero {names} a 10 punti.</translation>
    </message>
    <message>
        <source>Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{faces} is like &quot;3 or 4&quot;. {highest} is the total of the player who is ahead.</extracomment>
        <translation>Con un {faces} arrivi almeno a {highest} senza sballare.</translation>
    </message>
    <message>
        <source>Rolling a {faces} puts you ahead.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Con un {faces} passi davanti.</translation>
    </message>
    <message>
        <source>Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Con un {faces} diventi più difficile da battere.</translation>
    </message>
    <message>
        <source>If no total changes, you lose the match.</source>
        <extracomment>&quot;If all the players keep the totals that they have now&quot;.</extracomment>
        <translation>Se nessun totale cambia, perdi la partita.</translation>
    </message>
    <message>
        <source>{names} could reach 10 points in this game, so a risk is worth taking.</source>
        <extracomment>{names} is one or more other players. Said to the player who chooses, about their rivals.</extracomment>
        <translation>Questa mano potrebbe portare {names} a 10 punti, quindi vale la pena rischiare.</translation>
    </message>
    <message>
        <source>{other} has more points than you, {most} to {own}, so a risk is worth taking.</source>
        <extracomment>{other} is another player, who has {most} points. The player has {own}.</extracomment>
        <translation>{other} ha più punti di te, {most} a {own}, quindi vale la pena rischiare.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}.</source>
        <extracomment>{name} is another player, whose total is {highest}. This is about dice, not points. Ahead on totals: do not use your words for leading the match.</extracomment>
        <translation>{name} è davanti a te, con {highest}.</translation>
    </message>
    <message>
        <source>{name} has {total} too.</source>
        <extracomment>{name} is another player, with the same total.</extracomment>
        <translation>Anche {name} ha {total}.</translation>
    </message>
    <message>
        <source>{next} plays after you, and could still beat {total}.</source>
        <extracomment>{next} is another player. {total} is the player&apos;s total.</extracomment>
        <translation>{next} gioca dopo di te, e potrebbe ancora battere il tuo {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>Dopo di te c’è %n giocatore, che potrebbe battere il tuo {total}.</numerusform>
            <numerusform>Dopo di te ci sono %n giocatori, e ognuno potrebbe battere il tuo {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {total} is too low to keep, and only a {busting} would make you bust.</source>
        <extracomment>{total} is 8 or 9. {busting} is &quot;6&quot; or &quot;5 or 6&quot;.</extracomment>
        <translation>Il tuo {total} è troppo basso per stare, e sballeresti solo con un {busting}.</translation>
    </message>
    <message>
        <source>There is no simple reason here. Look at your chance for each number you could roll.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>Qui non c’è un motivo semplice. Guarda la tua probabilità per ogni numero che può uscire.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the reasons of a hint, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>Qualunque cosa tu faccia, non puoi più vincere questa partita.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <extracomment>&quot;Either way&quot;: with Roll or with Miss.</extracomment>
        <translation>La tua probabilità di vincere la partita è la stessa in entrambi i casi.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>Se stai a {total}, perdi di sicuro la partita.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <extracomment>The total is so low that even a 6 would not take it above 13.</extracomment>
        <translation>Con il prossimo tiro non puoi sballare.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <extracomment>Miss is the button. &quot;No worse&quot; is about the chance to win the match: a bust still costs 2 points.</extracomment>
        <translation>Non hai niente da perdere: per te perfino sballare non è peggio che stare.</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;. The win is sure if the player then chooses well.</extracomment>
        <translation>Se esce {faces}, puoi assicurarti la vittoria della partita.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>Se stai a {total}, vinci di sicuro la partita.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Se stai a {total}, guadagni di sicuro 2 punti. Con un {faces} sballeresti.</translation>
    </message>
    <message>
        <source>{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is 13. {faces} is like &quot;4, 5 or 6&quot;. &quot;Cannot beat&quot; means &quot;cannot get higher&quot;: equalling 13 would still win.</extracomment>
        <translation>{name} ha 13, un totale che non puoi superare. Con un {faces} sballeresti.</translation>
    </message>
    <message>
        <source>You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust.</source>
        <extracomment>The player has {own} points, and the next best has {most}. {faces} is like &quot;5 or 6&quot;.</extracomment>
        <translation>Sei in testa ai punti, {own} a {most}, quindi difendi il vantaggio. Con un {faces} sballeresti.</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Per ora nessuno batte il tuo {total}, e con un {faces} sballeresti.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name} è davanti a te, con {highest}, ma tirare è troppo rischioso: con un {faces} sballeresti.</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;. It means: if the die shows one of these faces.</extracomment>
        <translation>Con un {faces} sballeresti. Perderesti i tuoi ultimi 2 punti, e la partita finirebbe.</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Se stai a {total}, dovrai dividere la vittoria della partita. Vale solo una parte di vittoria.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Se stai a {total}, vinci di sicuro la partita a pari merito. Vale una parte di vittoria.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>Il disco è pieno.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Il file o la sua cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>Another program has the file open. Close it there, and try again.</source>
        <translation>Il file è aperto in un altro programma. Chiudilo lì e riprova.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La cartella non esiste.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>Messaggio del sistema: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>Un altro programma ha bloccato questo file: {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>Questo file o la sua cartella è di sola lettura o non è accessibile: {path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>La cronologia è stata salvata da una versione più recente di Dice Blackjack. Usa quella versione.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Il file della cronologia è danneggiato.</translation>
    </message>
    <message>
        <source>The history file was deleted while Dice Blackjack was open.</source>
        <translation>Il file della cronologia è stato eliminato mentre Dice Blackjack era aperto.</translation>
    </message>
    <message>
        <source>This is not a Dice Blackjack backup. Choose a file that was made with Back Up.</source>
        <extracomment>Why a file cannot be imported. Back Up is an item of the History menu.</extracomment>
        <translation>Questa non è una copia di sicurezza di Dice Blackjack. Scegli un file creato con «Copia di sicurezza».</translation>
    </message>
    <message>
        <source>This file is larger than 2 GB, which is too large for a history.</source>
        <extracomment>Why a file cannot be imported.</extracomment>
        <translation>Questo file supera i 2 GB: è troppo grande per una cronologia.</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>Non si riesce ancora ad aprire le tue partite salvate. Dice Blackjack continuerà a provare.</translation>
    </message>
    <message>
        <source>What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>Quello che hai appena fatto non è ancora salvato. Puoi andare avanti: Dice Blackjack continuerà a provare.</translation>
    </message>
    <message>
        <source>Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>È tutto salvato, ma non si riesce ancora ad aggiungerlo alla cronologia. Dice Blackjack continuerà a provare.</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>La cronologia non è stata modificata.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened.</source>
        <extracomment>&quot;Last&quot; is the most recent.</extracomment>
        <translation>Non si riesce ad aprire la tua ultima partita.</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>Almeno %Ln salvataggio è illeggibile.</numerusform>
            <numerusform>Almeno %Ln salvataggi sono illeggibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be opened just now. Nothing in it has been changed.</source>
        <extracomment>Followed by the reason.</extracomment>
        <translation>Al momento non si riesce ad aprire la cronologia. Al suo interno non è cambiato nulla.</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>Due giocatori della stessa partita non possono avere lo stesso nome.</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>Impossibile usare il file {path}: {cause}</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <extracomment>A match has a greatest number of moves, which ordinary play never reaches.</extracomment>
        <translation>Questa partita è finita perché ha raggiunto la lunghezza massima.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>%Ln salvataggio danneggiato è stato ignorato, ma non eliminato.</numerusform>
            <numerusform>%Ln salvataggi danneggiati sono stati ignorati, ma non eliminati.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>Il file danneggiato è conservato qui: {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack&apos;s files were deleted while it was open. The match on the table has been saved again.</source>
        <extracomment>&quot;It&quot; is Dice Blackjack. The match on the table is the one that is being played.</extracomment>
        <translation>I file di Dice Blackjack sono stati eliminati mentre era aperto. La partita sul tavolo è stata salvata di nuovo.</translation>
    </message>
    <message>
        <source>Getting your history ready. You can play meanwhile.</source>
        <extracomment>Beside a progress bar, while a history file is converted or repaired.</extracomment>
        <translation>Preparazione della cronologia. Intanto puoi giocare.</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Il file della cronologia era danneggiato: %Ln partita recuperata.</numerusform>
            <numerusform>Il file della cronologia era danneggiato: %Ln partite recuperate.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <extracomment>After a damaged file was repaired. &quot;Lost&quot; is missing, and not the opposite of won. Say &quot;has disappeared&quot;, and not your word for losing a match.</extracomment>
        <translation>Sembra che nessuna partita sia andata persa.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Salvato come {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Non è stato scritto nulla in {name}.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Choose Roll to add a die to your total, or Miss to stop there. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <extracomment>Roll and Miss are the words on the two buttons.</extracomment>
        <translation>Scegli «Tira» per aggiungere un dado al tuo totale, o «Stai» per fermarti. Il totale più alto fino a 13 vince 2 punti. Se superi 13, perdi 2 punti.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points. Then whoever has the most points wins.</source>
        <extracomment>A match is made of games. Points are the score, and never the sum of the dice.</extracomment>
        <translation>La partita finisce quando qualcuno ha 0 o 10 punti. Allora vince chi ha più punti.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>Mano {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone at the table reads this, so never say &quot;you&quot;. About 24 letters fit.</extracomment>
        <translation>Per vincere: almeno {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>Il più alto finora: {total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>Non si giocano altre mani.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice. It is also a heading in Review, so it must show that a choice was made.</extracomment>
        <translation>{name} sceglie di stare a {total}.</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name} tira e fa {face}, totale {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>Sballa!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>Perfetto!</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>Mano {number}. Ordine di gioco: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name} ha {faces}, totale {total}.</translation>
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
        <translation>&amp;Copia le righe selezionate</translation>
    </message>
    <message>
        <source>{name} {figure} (winner)</source>
        <extracomment>In a list, read aloud or copied: a winner of the match, and their points.</extracomment>
        <translation>{name} {figure} (vittoria)</translation>
    </message>
    <message>
        <source>{name} {figure}</source>
        <extracomment>In a list, read aloud or copied: a player, and their points or their wins.</extracomment>
        <translation>{name} {figure}</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>Ordina per: {heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>%Ln riga copiata.</numerusform>
            <numerusform>%Ln righe copiate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>In ordine decrescente per {heading}.</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>In ordine crescente per {heading}.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Questa pagina è solo in inglese.</translation>
    </message>
    <message>
        <source>Find in Help</source>
        <extracomment>In Help, the field for the words that one is looking for.</extracomment>
        <translation>Cerca nell’Aiuto</translation>
    </message>
    <message>
        <source>Find Next</source>
        <extracomment>A button: go to the next place in Help that has the words.</extracomment>
        <translation>Trova successivo</translation>
    </message>
    <message>
        <source>No page has “{words}”.</source>
        <extracomment>The words that were typed into Find in Help.</extracomment>
        <translation>Nessuna pagina contiene «{words}».</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>&amp;Svuota caselle</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>Volte</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>Quante volte è uscita la faccia {face}</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <extracomment>A chart&apos;s title. A face is one of the six sides of a die.</extracomment>
        <translation>Quante volte è uscita ogni faccia</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mani</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Under a match&apos;s number of games, in a narrow column: it is still being played, it was left before its end, or it was played with real dice.</extracomment>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non finita</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dadi veri</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>Registro della partita selezionata</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Qui comparirà il registro della partita selezionata.</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Copia registro</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Salva registro…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>&amp;Analizza</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <extracomment>A button. To clear is to delete all of it.</extracomment>
        <translation>Cancella cronolo&amp;gia…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Registro copiato.</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>&amp;Elimina la partita</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Cancella la cronologia</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>&amp;Tieni la cronologia</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Cronologia cancellata.</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Rinomina…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>&amp;Dimentica…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>Esporta &amp;tiri…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: save a spreadsheet file of results.</extracomment>
        <translation>&amp;Esporta risultati…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Seleziona un giocatore per vedere i suoi progressi.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>&amp;Dimentica</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>&amp;Non dimenticare</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name} ora si chiama {new_name}.</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>&amp;Unisci</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>&amp;Non unire</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>&amp;Rinomina</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>&amp;Tieni il vecchio nome</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>Non ci sono ancora scelte da mostrare.</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player made the best choice.</extracomment>
        <translation>Scelte migliori nel tempo</translation>
    </message>
    <message>
        <source>A best choice is the one with the best chance to win the match. Very easy choices are not counted.</source>
        <extracomment>Explains the column &quot;Best choices&quot;: use the same words. A choice is Roll or Miss.</extracomment>
        <translation>Le scelte migliori sono quelle che danno più probabilità di vincere la partita. Le scelte molto facili non contano.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}. Luck alone seldom does that.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>Le scelte migliori sono aumentate: prima {before}, ora {now}. Di rado succede solo per caso.</translation>
    </message>
    <message>
        <source>Dice rolled on screen for people</source>
        <extracomment>Under a saved chart: dice that this program rolled, as opposed to real dice.</extracomment>
        <translation>Dadi tirati sullo schermo per le persone</translation>
    </message>
    <message>
        <source>Dice rolled on screen for computers</source>
        <extracomment>Under a saved chart. The computers are computer players.</extracomment>
        <translation>Dadi tirati sullo schermo per i computer</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>Il grafico mostra %Ln tiro. Basta il caso a rendere alcune barre più alte di altre.</numerusform>
            <numerusform>Il grafico mostra %Ln tiri. Basta il caso a rendere alcune barre più alte di altre.</numerusform>
        </translation>
    </message>
    <message>
        <source>But with fair dice, the differences are this big in fewer than 1 out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. {tries} is 1,000. It is a rate, and no count of tests that were made.</extracomment>
        <translation>Ma con dadi equilibrati le differenze sono così grandi in meno di 1 test su {tries}.</translation>
    </message>
    <message>
        <source>With fair dice, the differences are this big or bigger in about {times} out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. Such as &quot;37 out of 100&quot;. {tries} varies and has no plural forms: use words that suit any number.</extracomment>
        <translation>Con dadi equilibrati le differenze sono almeno così grandi in circa {times} test su {tries}.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would give about {count} of each face.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>Linea tratteggiata: con dadi equilibrati ogni faccia uscirebbe circa {count} volte.</translation>
    </message>
    <message>
        <source>The &amp;Same Person</source>
        <extracomment>The two answers to &quot;Is {new_name} the same person as {name}?&quot;</extracomment>
        <translation>La &amp;stessa persona</translation>
    </message>
    <message>
        <source>Someone &amp;Else</source>
        <translation>Un’&amp;altra persona</translation>
    </message>
    <message>
        <source>Is {new_name} the same person as {name}? If so, the name changes in all earlier matches too.</source>
        <extracomment>Asked when {name} was typed over with {new_name}, while choosing the players.</extracomment>
        <translation>{new_name} e {name} sono la stessa persona? Se sì, il nome cambia anche in tutte le partite precedenti.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>Che nome vuoi dare a {name}?</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <extracomment>The other name must be in the history already.</extracomment>
        <translation>Compare anche con un altro nome? Scrivilo per unire i due.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>Tieni il vecchio nome</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>Modifica della cronologia…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lettura della cronologia…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Al momento non si riesce a leggere la cronologia.</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>Ancora nessuna partita. Qui troverai tutte quelle che giocherai.</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>Ancora nessun giocatore. Qui troverai chiunque giochi una partita.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>Eliminare %Ln partita passata, e anche tutti i risultati degli allenamenti?</numerusform>
            <numerusform>Eliminare %Ln partite passate, e anche tutti i risultati degli allenamenti?</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>{name} e {new_name} sono la stessa persona?</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>Se li unisci, {name} diventa {new_name} in %Ln partita, e i loro risultati si sommano.</numerusform>
            <numerusform>Se li unisci, {name} diventa {new_name} in %Ln partite, e i loro risultati si sommano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>Rinominare {name} in {new_name}?</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>Il nome cambierà in %Ln partita.</numerusform>
            <numerusform>Il nome cambierà in %Ln partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} e {new_name} hanno giocato %Ln partita allo stesso tavolo. Due giocatori della stessa partita non possono avere lo stesso nome, quindi non è cambiato nulla.</numerusform>
            <numerusform>{name} e {new_name} hanno giocato %Ln partite allo stesso tavolo. Due giocatori della stessa partita non possono avere lo stesso nome, quindi non è cambiato nulla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>Dimenticare {name}? Un punto interrogativo sostituirà il nome in %Ln partita. I risultati di questa persona, anche quelli degli allenamenti, saranno eliminati. Quelli degli altri restano come sono.</numerusform>
            <numerusform>Dimenticare {name}? Un punto interrogativo sostituirà il nome in %Ln partite. I risultati di questa persona, anche quelli degli allenamenti, saranno eliminati. Quelli degli altri restano come sono.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Non si potrà tornare indietro.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A kind of file in the dialog that chooses one.</extracomment>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>The title of the dialog that chooses a backup, whose matches are then added to the history.</extracomment>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Dice Blackjack history</source>
        <extracomment>A kind of file, in the dialogs of Back Up and Import.</extracomment>
        <translation>Cronologia di Dice Blackjack</translation>
    </message>
    <message>
        <source>Nothing was added from {name}.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>Non è stato aggiunto nulla da {name}.</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>Lettura di {name}…</translation>
    </message>
    <message>
        <source>There is nothing to add from {name}.</source>
        <extracomment>{name} is the name of a file. A list of facts about it follows.</extracomment>
        <translation>Non c’è nulla da aggiungere da {name}.</translation>
    </message>
    <message>
        <source>Add what is new in {name} to your history?</source>
        <extracomment>{name} is the name of a file. A list of what is in it follows.</extracomment>
        <translation>Aggiungere alla tua cronologia le novità di {name}?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>The answer yes to &quot;Add what is new in {name} to your history?&quot;</extracomment>
        <translation>&amp;Importa</translation>
    </message>
    <message>
        <source>What was new in {name} is now in your history.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>Le novità di {name} ora sono nella tua cronologia.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>%Ln persona è nuova.</numerusform>
            <numerusform>%Ln persone sono nuove.</numerusform>
        </translation>
    </message>
    <message>
        <source>New to your history: {names}.</source>
        <extracomment>{names} are one or more people who are in a backup file, but not in the history.</extracomment>
        <translation>Novità per la tua cronologia: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>%Ln partita è nuova.</numerusform>
            <numerusform>%Ln partite sono nuove.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>%Ln partita è più avanti in questo file che nella tua cronologia.</numerusform>
            <numerusform>%Ln partite sono più avanti in questo file che nella tua cronologia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>%Ln serie di allenamento è nuova.</numerusform>
            <numerusform>%Ln serie di allenamento sono nuove.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>%Ln elenco del Laboratorio di strategie è nuovo.</numerusform>
            <numerusform>%Ln elenchi del Laboratorio di strategie sono nuovi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>%Ln partita è già nella tua cronologia.</numerusform>
            <numerusform>%Ln partite sono già nella tua cronologia.</numerusform>
        </translation>
    </message>
    <message>
        <source>When it was played</source>
        <extracomment>For screen readers: a box that offers &quot;This evening&quot;, &quot;This year&quot; and so on.</extracomment>
        <translation>Quando si è giocato</translation>
    </message>
    <message>
        <source>Who played</source>
        <extracomment>For screen readers: a box of names. Only the matches with that person are shown.</extracomment>
        <translation>Chi ha giocato</translation>
    </message>
    <message>
        <source>With anyone</source>
        <extracomment>In a box of names, while none is chosen: the matches of all people are shown.</extracomment>
        <translation>Con chiunque</translation>
    </message>
    <message>
        <source>And anyone else</source>
        <extracomment>In a box of names, beside one in which a name is chosen: choose a second person too.</extracomment>
        <translation>E chiunque altro</translation>
    </message>
    <message>
        <source>No bad habits were found.</source>
        <extracomment>About the selected player. A bad habit is a mistake that they make again and again.</extracomment>
        <translation>Nessuna cattiva abitudine trovata.</translation>
    </message>
    <message>
        <source>A bad habit: choosing {choice} on a total of {totals}.</source>
        <extracomment>{choice} is the button Roll or Miss. {totals} is like &quot;9&quot; or &quot;9 or 10&quot;. It is about any player, so never say &quot;you&quot;. No dice are shown beside this, so keep your word for &quot;total&quot;.</extracomment>
        <translation>Una cattiva abitudine: scegliere «{choice}» con un totale di {totals}.</translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>Così la regola {number} è stata infranta in {mistakes} scelte su %Ln.</numerusform>
            <numerusform>Così la regola {number} è stata infranta in {mistakes} scelte su %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Matches
together</source>
        <extracomment>A narrow heading of two lines: the finished matches in which both players sat.</extracomment>
        <translation>Partite
insieme</translation>
    </message>
    <message>
        <source>Ahead of
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with more points.</extracomment>
        <translation>Davanti
all’avversario</translation>
    </message>
    <message>
        <source>Same
points</source>
        <extracomment>A narrow heading of two lines: matches that both ended with equal points.</extracomment>
        <translation>Stessi
punti</translation>
    </message>
    <message>
        <source>Behind
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with fewer points.</extracomment>
        <translation>Dietro
all’avversario</translation>
    </message>
    <message>
        <source>Who was ahead
more often</source>
        <extracomment>A heading of two lines, over the name of one of the two players. Ahead is having more points. Avoid your word for Progress.</extracomment>
        <translation>Chi è finito davanti
più spesso</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <extracomment>A tab: how the selected player has done against each of the others.</extracomment>
        <translation>Testa a testa</translation>
    </message>
    <message>
        <source>Select a player to see how they did against the others.</source>
        <translation>Seleziona un giocatore per vedere com’è andata contro gli altri.</translation>
    </message>
    <message>
        <source>There are no finished matches to compare.</source>
        <translation>Non ci sono partite finite da confrontare.</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>Under &quot;Who was ahead more often&quot;: both players were ahead equally often.</extracomment>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>Giocatori e punti</translation>
    </message>
    <message>
        <source>Matches won:</source>
        <extracomment>Beside an evening&apos;s date, over names with a number each: the matches won or shared.</extracomment>
        <translation>Partite vinte:</translation>
    </message>
    <message>
        <source>No winners</source>
        <translation>Nessun vincitore</translation>
    </message>
    <message>
        <source>&amp;Go On with This Match</source>
        <extracomment>A button: put the selected match, which was left unfinished, back on the table.</extracomment>
        <translation>&amp;Riprendi la partita</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <extracomment>A button: the match that was deleted last returns to the history.</extracomment>
        <translation>Ann&amp;ulla eliminazione</translation>
    </message>
    <message>
        <source>The match that you were playing is kept in this list, marked “Not finished”.</source>
        <extracomment>After Go On with This Match has put another match on the table.</extracomment>
        <translation>La partita che stavi giocando resta in questo elenco, con la scritta «Non finita».</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <extracomment>After Undo Delete: the match is in the history again.</extracomment>
        <translation>La partita è di nuovo nella cronologia.</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>A tab: whether the selected player is getting better.</extracomment>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>About the selected player</source>
        <extracomment>For screen readers: the two tabs under the table of players.</extracomment>
        <translation>Dati del giocatore selezionato</translation>
    </message>
    <message>
        <source>This person is no longer in the history.</source>
        <extracomment>It must not repeat the name, which is gone.</extracomment>
        <translation>Questa persona non è più nella cronologia.</translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>The choices of a box: which matches are shown.</extracomment>
        <translation>Qualsiasi data</translation>
    </message>
    <message>
        <source>This evening</source>
        <extracomment>&quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>Questa sessione</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Ultimi 30 giorni</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Quest’anno</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>%Ln partita trovata.</numerusform>
            <numerusform>%Ln partite trovate.</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches were found. Choose another time or other people above.</source>
        <translation>Nessuna partita trovata. Scegli qui sopra un altro periodo o altre persone.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>Il file contiene solo %Ln partita, quella che hai scelto ({filter}).</numerusform>
            <numerusform>Il file contiene solo le %Ln partite che hai scelto ({filter}).</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is deleted. Undo Delete can bring it back until you close this window.</source>
        <extracomment>Undo Delete is a button.</extracomment>
        <translation>Partita eliminata. Puoi recuperarla con «Annulla eliminazione» finché non chiudi questa finestra.</translation>
    </message>
    <message>
        <source>Your lists in the Strategy Lab will be deleted too.</source>
        <extracomment>Follows the question whether to clear the history. A list holds the strategies of one class.</extracomment>
        <translation>Saranno eliminati anche i tuoi elenchi del Laboratorio di strategie.</translation>
    </message>
    <message>
        <source>The name will be taken off every list in the Strategy Lab too.</source>
        <extracomment>Follows &quot;Forget {name}?&quot; A list holds the strategies of one class.</extracomment>
        <translation>Il nome sarà tolto anche da tutti gli elenchi del Laboratorio di strategie.</translation>
    </message>
    <message>
        <source>Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them.</source>
        <extracomment>Follows a question about deleting. A record is one saved match, round or list.</extracomment>
        <translation>Saranno eliminati anche i file e i salvataggi danneggiati che Dice Blackjack ha conservato, perché possono contenere dei nomi.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>Partite vinte
(anche pari)</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint.</extracomment>
        <translation>Partite con
consigli</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>Mani vinte
(anche pari)</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>Mani con
sballo</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices that were no mistake.</extracomment>
        <translation>Scelte
migliori</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} su {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>La partita in corso non è ancora contata.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>È presto per dire se {name} sta migliorando.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} sta migliorando!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <extracomment>About a computer player, which never gets better or worse.</extracomment>
        <translation>Un computer gioca sempre allo stesso modo.</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>Da {first} a {last}: {shares}.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name}, in %Ln partita, con la più vecchia a sinistra.</numerusform>
            <numerusform>{name}, in %Ln partite, con la più vecchia a sinistra.</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>Ancora nessun risultato di allenamento.</translation>
    </message>
    <message>
        <source>Latest practice scores, out of {most}: {scores}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first. {scores} may be a single number: use words that suit one and several.</extracomment>
        <translation>Ultimi risultati in allenamento, su {most}: {scores}.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for people.</extracomment>
        <translation>&amp;Persone</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for computer players.</extracomment>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>&amp;Dadi veri</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>Prova &amp;un dado</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>Dadi veri tirati durante le partite</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>Un dado vero, con i conteggi inseriti a mano</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>Tiralo almeno {least} volte. Sotto ogni faccia scrivi quante volte è uscita, anche se è 0. Questi numeri non vengono salvati.</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <extracomment>A heading. A fair die shows each face equally often, in the long run.</extracomment>
        <translation>Il tuo dado è equilibrato?</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>Serve un numero nella casella sotto la faccia {face}.</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>Scrivi un numero intero da 0 a {most}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>Finora %Ln tiro. Per il test ne servono almeno {least}.</numerusform>
            <numerusform>Finora %Ln tiri. Per il test ne servono almeno {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <extracomment>A heading: &quot;…to know whether the dice are fair&quot;.</extracomment>
        <translation>Troppo pochi tiri per dirlo.</translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <extracomment>A heading: some faces seem to come up too often. It accuses nobody of cheating.</extracomment>
        <translation>Questi dadi sembrano sbilanciati.</translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <extracomment>A heading. It must not say that the dice are fair: the test cannot prove that.</extracomment>
        <translation>Nessun segno di dadi sbilanciati.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>Insolito, ma può capitare con dadi equilibrati.</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>La faccia {face} è uscita %Ln volta.</numerusform>
            <numerusform>La faccia {face} è uscita %Ln volte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>Tira fino a</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>In svantaggio, fino a</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>Le tue strategie</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>S&amp;alva</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>%n strategia rimossa.</numerusform>
            <numerusform>%n strategie rimosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>For a screen reader: the name of a box that chooses one list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <extracomment>Buttons beside the box that chooses a list of strategies. A teacher has one a class.</extracomment>
        <translation>&amp;Nuovo elenco…</translation>
    </message>
    <message>
        <source>Rena&amp;me List…</source>
        <translation>Rin&amp;omina elenco…</translation>
    </message>
    <message>
        <source>Dele&amp;te List…</source>
        <translation>E&amp;limina elenco…</translation>
    </message>
    <message>
        <source>Delete the list “{title}”? This cannot be undone.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>Eliminare l’elenco «{title}»? Non si potrà tornare indietro.</translation>
    </message>
    <message>
        <source>Delete the List</source>
        <extracomment>The two answers to &quot;Delete the list “7B”?&quot;</extracomment>
        <translation>Elimina l’elenco</translation>
    </message>
    <message>
        <source>Keep the List</source>
        <translation>Tieni l’elenco</translation>
    </message>
    <message>
        <source>Name of the List</source>
        <extracomment>The title of a small window, which asks what a list of strategies is to be called.</extracomment>
        <translation>Nome dell’elenco</translation>
    </message>
    <message>
        <source>Give the list a name, such as “7B”.</source>
        <extracomment>&quot;7B&quot; is a school class. Write one as your country does.</extracomment>
        <translation>Dai un nome all’elenco, per esempio «2ª B».</translation>
    </message>
    <message>
        <source>There is already a list called “{title}”. Choose another name.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>C’è già un elenco chiamato «{title}». Scegli un altro nome.</translation>
    </message>
    <message>
        <source>My list</source>
        <extracomment>The name of a list of strategies, until it is given another.</extracomment>
        <translation>Il mio elenco</translation>
    </message>
    <message>
        <source>Your saved lists could not be read.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>Non è stato possibile leggere i tuoi elenchi salvati.</translation>
    </message>
    <message>
        <source>name|first|pupil|student</source>
        <extracomment>Never shown. Words that mark a pasted column of (first) names. Put | between them.</extracomment>
        <translation>nome|alunno|alunna|alunni|studente|studentessa|studenti|allievo</translation>
    </message>
    <message>
        <source>surname|last|family</source>
        <extracomment>Never shown. Words that mark a pasted column of last names, and of no other names. They also match at the start of a longer word.</extracomment>
        <translation>cognome|cognomi</translation>
    </message>
    <message>
        <source>behind|losing</source>
        <extracomment>Never shown. Words that mark a pasted column of limits &quot;when behind&quot;, and not the other.</extracomment>
        <translation>svantaggio|dietro|indietro</translation>
    </message>
    <message>
        <source>age|old|year|class|grade</source>
        <extracomment>Never shown. Whole words that mark a pasted column of ages or school years.</extracomment>
        <translation>età|anni|anno|classe|sezione</translation>
    </message>
    <message>
        <source>average|mean|median|total</source>
        <extracomment>Never shown. The very last word of a row such as &quot;Class average&quot;, under a pasted table.</extracomment>
        <translation>media|mediana|totale|somma</translation>
    </message>
    <message>
        <source>That is too long. Paste at most {lines} lines or {characters} characters.</source>
        <extracomment>{lines} is 1,000 and {characters} is 100,000.</extracomment>
        <translation>È troppo lungo. Incolla al massimo {lines} righe o {characters} caratteri.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>%n colonna potrebbe contenere i limiti: guarda la riga {line}.</numerusform>
            <numerusform>%n colonne potrebbero contenere i limiti: guarda la riga {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste only the names and the two columns of limits.</source>
        <extracomment>Follows &quot;3 columns could be the limits&quot;.</extracomment>
        <translation>Incolla solo i nomi e le due colonne dei limiti.</translation>
    </message>
    <message>
        <source>If a name ends in a number, use commas, like “Team 7, 9, 10”.</source>
        <extracomment>Follows that advice. Keep the example&apos;s form: the name is &quot;Team 7&quot;.</extracomment>
        <translation>Se un nome finisce con un numero, usa le virgole, come in «Squadra 7, 9, 10».</translation>
    </message>
    <message>
        <source>Line {line} says that one column holds ages or classes, not limits.</source>
        <extracomment>About a pasted table. {line} is the number of the line with its headings.</extracomment>
        <translation>La riga {line} dice che una colonna contiene età o classi, non limiti.</translation>
    </message>
    <message>
        <source>There are limits, but no names. Put a name on each line, like “Ann 9 10”.</source>
        <translation>Ci sono i limiti, ma non i nomi. Metti un nome su ogni riga, come in «Anna 9 10».</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>Non è stato aggiunto nessuno.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”: {reason}</source>
        <extracomment>A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.</extracomment>
        <translation>Riga {line}, «{text}»: {reason}</translation>
    </message>
    <message>
        <source>This looks like a title or a heading.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Sembra un titolo o un’intestazione.</translation>
    </message>
    <message>
        <source>This looks like an average or a total, not a name.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Sembra una media o un totale, non un nome.</translation>
    </message>
    <message>
        <source>A limit is missing.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>Manca un limite.</translation>
    </message>
    <message>
        <source>“{text}” cannot be a limit.</source>
        <extracomment>{text} is what a pasted list has in place of a limit, such as 6.</extracomment>
        <translation>«{text}» non può essere un limite.</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Choose another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>C’è già una strategia chiamata «{name}». Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Each name needs two limits, like “Ann 9 10”.</source>
        <extracomment>Refuses text in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>Per ogni nome servono due limiti, come in «Anna 9 10».</translation>
    </message>
    <message>
        <source>Remove A&amp;ll</source>
        <translation>Rimuovi &amp;tutte</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <extracomment>Buttons: undo the last change to the list of strategies, and make it again.</extracomment>
        <translation>Ann&amp;ulla</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Ri&amp;pristina</translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>%n strategia aggiunta.</numerusform>
            <numerusform>%n strategie aggiunte.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>The last change was undone.</source>
        <extracomment>The last change to a list of strategies has been undone.</extracomment>
        <translation>L’ultima modifica è stata annullata.</translation>
    </message>
    <message>
        <source>The change was made again.</source>
        <extracomment>A change to a list of strategies had been undone, and has now been made again.</extracomment>
        <translation>La modifica è stata ripristinata.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>L’elenco contiene %n strategia.</numerusform>
            <numerusform>L’elenco contiene %n strategie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: a list that chooses how many matches are played.</extracomment>
        <translation>Partite da giocare</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>For a screen reader: the points that everyone has when a match begins.</extracomment>
        <translation>Punti iniziali</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <extracomment>&quot;Your strategies, and the three computer players&quot;.</extracomment>
        <translation>Le tue e i computer</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>Tutte le strategie</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Chi gioca</translation>
    </message>
    <message>
        <source>Lines that were left out</source>
        <extracomment>For a screen reader: the name of a box that lists lines of pasted text.</extracomment>
        <translation>Righe ignorate</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>%n strategia ignorata.</numerusform>
            <numerusform>%n strategie ignorate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>Torneo: quota di vittorie. La linea tratteggiata segna un risultato medio.</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>Limiti</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters fit.</extracomment>
        <translation>Posizioni possibili</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>Un tavolo</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>Le tue strategie</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Laboratorio di strategie</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>&amp;Esporta risultati…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>Esporta &amp;dati del grafico…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>&amp;Ferma</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>A&amp;vvia</translation>
    </message>
    <message>
        <source>List: {title}</source>
        <extracomment>Says which list will play in the tournament. {title} is a list&apos;s name, such as &quot;7B&quot;.</extracomment>
        <translation>Elenco: {title}</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>Quota di vittorie, partita dopo partita</translation>
    </message>
    <message>
        <source>{name} (yours)</source>
        <extracomment>{name} is a pupil&apos;s strategy, which has the same name as a built-in one.</extracomment>
        <translation>{name} (tua)</translation>
    </message>
    <message>
        <source>The book</source>
        <extracomment>The name of a strategy that follows &quot;the book&quot;: the five tips for winning that Practice teaches.</extracomment>
        <translation>Il libro</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>Tira fino a {total}</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>Posto libero</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Quale strategia vince di più? «Tira fino a 9» tira con un totale di 9 o meno, e sta con uno più alto. Scegline una per ogni posto e premi Avvia.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%.</extracomment>
        <translation>Posizione {place}: {name}, {share}.</translation>
    </message>
    <message>
        <source>It may really belong anywhere from place {best} to place {worst}.</source>
        <extracomment>Follows a row of the ranking. &quot;It&quot; is that strategy, which luck may have moved up or down. Leave out the pronoun if it could be read as &quot;you&quot;.</extracomment>
        <translation>La sua vera posizione potrebbe essere una qualsiasi da {best} a {worst}.</translation>
    </message>
    <message>
        <source>Luck can move a strategy up or down. “Place range” shows where it may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>Il caso può far salire o scendere una strategia. «Posizioni possibili» mostra dove potrebbe trovarsi davvero.</translation>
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
            <numerusform>Si parte da %n punto</numerusform>
            <numerusform>Si parte da %n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>«{name}» tira fino a {limit}, e fino a {behind} quando è in svantaggio.</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Quale strategia vince di più? In un torneo, ogni partita è giocata da tre strategie estratte a sorte. Premi Avvia per scoprirlo.</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>Partite giocate: {matches} su {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>Mani per partita, in media: {games}.</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%. &quot;Usually&quot; is no promise: do not strengthen it.</extracomment>
        <translation>Il caso può aver alzato o abbassato un risultato, di solito di meno del valore scritto dopo ±.</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>Ogni partita è cominciata da %n punto.</numerusform>
            <numerusform>Ogni partita è cominciata da %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>sballo: {rate} delle mani</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>da {best} a {worst}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <extracomment>A heading: more matches must be played first.</extracomment>
        <translation>Troppo poche partite per dire quale strategia è la migliore.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result. A place in the ranking, and not a seat.</extracomment>
        <translation>Il primo posto è a pari merito. Prova con più partite.</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>«{name}» è al primo posto, ma potrebbe essere un caso.</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>«{name}» è davvero in testa. Il caso dà di rado un vantaggio così.</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <extracomment>A limit is the highest total on which a strategy still rolls. &quot;Behind&quot; is about totals, not points.</extracomment>
        <translation>Una strategia tira finché il suo totale non supera il suo limite. Ha un secondo limite per quando è in svantaggio, cioè quando un altro giocatore ha un totale più alto e non ha sballato.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>Per fare prima, scrivi un nome e i due limiti, come «Anna 9 10», e premi Invio. Puoi anche incollare un elenco, con una strategia per riga.</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>Un limite è un numero intero da {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>L’elenco è pieno. C’è posto per {most} strategie.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>Italiano</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>Ordine di gioco: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Inizia la mano. 2 dadi a testa</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The last letter is the answer. Keep the letters, or write the answer as a word.</extracomment>
        <translation>{name}, tiri o stai? Tiro</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}, tiri o stai? Sto</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Un’altra mano? Sì</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Un’altra mano? No</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}, dadi: ({dice}), totale {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}, dadi: ({dice}), totale {total}. Sballa!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}, dadi: ({dice}), totale {total}. Vince! Punti: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}, dadi: ({dice}), totale {total}. Sballa! Punti: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}, dadi: ({dice}), totale {total}. Punti: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>Un giocatore ha finito i punti. Fine della partita</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>Un giocatore ha 10 punti. Fine della partita</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>Partita con %n giocatore</numerusform>
            <numerusform>Partita con %n giocatori</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>&amp;Gioca ancora</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>&amp;Tira</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>&amp;Stai</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>Inserisci un &amp;dado vero</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>Ter&amp;mina partita</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>Consig&amp;lio</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>Cedi un posto a un c&amp;omputer, o riprendilo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>&amp;Analizza questa partita</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>Lettore di schermo: leggi il &amp;tavolo</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <extracomment>Speaks again the last thing that was announced.</extracomment>
        <translation>Lettore di schermo: ripeti gli &amp;ultimi annunci</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>&amp;Cronologia</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>&amp;Partite</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Giocatori</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Dadi</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>I&amp;mpara</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;E se?</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>&amp;Allenamento</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>&amp;Laboratorio di strategie</translation>
    </message>
    <message>
        <source>A Lesson for a &amp;Class</source>
        <extracomment>Opens the page of the manual that has a plan for a school lesson.</extracomment>
        <translation>Una lezione in &amp;classe</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Impostazioni</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>Mostra sempre i &amp;consigli</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suoni</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Medio</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Basso</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>&amp;Aspetta il lettore di schermo</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lenta</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Veloce</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>&amp;Senza animazioni</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>V&amp;elocità</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer, and not of a computer player.</extracomment>
        <translation>Come il s&amp;istema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Scuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contrasto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Lingua (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>At the &amp;Table</source>
        <extracomment>A page of Help, with the same title: starting a match, hints, pausing. The gaming table.</extracomment>
        <translation>Al ta&amp;volo</translation>
    </message>
    <message>
        <source>&amp;Real Dice</source>
        <extracomment>A page of Help, with the same title: playing with dice that are rolled by hand.</extracomment>
        <translation>&amp;Dadi veri</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>A noun: the book of instructions.</extracomment>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>&amp;Tasti</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The first menu, with all that one does in a match. Not your word for &quot;game&quot;, which is one deal.</extracomment>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>Match L&amp;og</source>
        <extracomment>Shows the written record of the match, in the score sheet&apos;s place.</extracomment>
        <translation>&amp;Registro della partita</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>Testo più &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Testo più &amp;piccolo</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <extracomment>Undoes Larger Text and Smaller Text.</extracomment>
        <translation>Dimensione &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <extracomment>A verb: save a copy of the whole history, as one file.</extracomment>
        <translation>&amp;Copia di sicurezza…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>A verb: add the matches of a backup to the history.</extracomment>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>&amp;Informazioni su Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>&amp;Rimuovi dal menu delle applicazioni</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>&amp;Aggiungi al menu delle applicazioni</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>Questo nome è troppo lungo. Usa al massimo 24 caratteri.</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>Un nome deve stare su una sola riga.</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>Questo nome contiene una tabulazione o un altro carattere nascosto. Scrivilo di nuovo.</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>Questo nome contiene un segno nascosto che inverte il verso del testo. Scrivilo di nuovo.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Un nome deve avere almeno un carattere visibile.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name} sta già giocando. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>Questo nome indica una persona dimenticata. Scegline un altro.</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ &amp;Facile</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Medio</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ &amp;Esperto</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>Partita &amp;veloce: si parte da 2 punti</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>Partita &amp;lunga: si parte da 4 punti</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>Tiriamo &amp;dadi veri e inseriamo i numeri</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Nome del giocatore</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>Oppure aggiungi un computer:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <extracomment>All five seats at the gaming table are taken.</extracomment>
        <translation>Il tavolo è al completo.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>{name} lascia il tavolo.</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ Giocatore {number} (necessario)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ Giocatore {number} (facoltativo)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Nome del giocatore {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>Chi gioca come giocatore {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Rimuovi il giocatore {number}</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>Con {players} giocatori, una partita di solito dura circa %n mano.</numerusform>
            <numerusform>Con {players} giocatori, una partita di solito dura circa %n mani.</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>Partite di una sola mano: circa {share}.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>&amp;Inizia con %n computer</numerusform>
            <numerusform>&amp;Inizia con %n computer</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>&amp;Inizia</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Scrivi un nome e premi Invio</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Scrivi un altro nome, o premi Invio per iniziare</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>Il tavolo è al completo: premi Invio per iniziare</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>Servono almeno 3 giocatori, e per ora non ce n’è nessuno!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>Servono almeno 3 giocatori, e per ora ce n’è solo 1!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>Servono almeno 3 giocatori, e per ora ce ne sono solo 2!</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>Aggiungi un nome, o inizia con dei computer.</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}, {role}, prende il posto {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} prende il posto {number}.</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Aggiungi: {player}</translation>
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
        <translation>{others} e {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others} o {last}</translation>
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
        <translation>it</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <extracomment>A very small chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>meno dell’1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <extracomment>A very large chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>oltre il 99%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match. About 12 letters fit.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button, a verb: stop now, and let the most points win. About 15 letters fit.</extracomment>
        <translation>Termina partita</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button. About 22 letters fit.</extracomment>
        <translation>Aggiungi un dado</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button. About 22 letters fit. Share no word with the hints about taking a risk, which mean Roll.</extracomment>
        <translation>Tieni il tuo totale</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint. About 22 letters fit.</extracomment>
        <translation>La scelta migliore</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day. It is the win that is shared, by a tie, and not the match.</extracomment>
        <translation>Partite vinte in questa sessione, anche a pari merito</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players. About 14 letters fit.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. About 16 letters fit. If it is too long, say &quot;Other Players&quot;. Do not ask a question.</extracomment>
        <translation>Altri giocatori</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>Nascondi</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>Chi gioca in questo posto</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Gioca: {player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <extracomment>A player has kept 13, and an equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Ormai solo un totale di 13 può vincere questa mano.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Per vincere questa mano serve almeno {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>Il totale più alto finora è {total}, ma {names} può ancora tirare.</numerusform>
            <numerusform>Il totale più alto finora è {total}, ma {names} possono ancora tirare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>Il totale più alto finora è {total}.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
        <translation>
            <numerusform>Tutti hanno %n punto.</numerusform>
            <numerusform>Tutti hanno %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} è in testa alla partita con %n punto.</numerusform>
            <numerusform>{names} è in testa alla partita con %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} sono in testa alla partita con %n punto.</numerusform>
            <numerusform>{names} sono in testa alla partita con %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game. {names} is one or more players. Each would reach 10 points by winning one game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Vincere una mano porterebbe {names} a 10 punti.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The motto on the title screen.</extracomment>
        <translation>Quanto osi avvicinarti a 13?</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Non c’è ancora una partita.</translation>
    </message>
    <message>
        <source>Try a Long Match</source>
        <extracomment>A button, after a match that was over in one game: play again, starting on 4 points. About 24 letters fit.</extracomment>
        <translation>Prova una partita lunga</translation>
    </message>
    <message>
        <source>Your wins against these computers</source>
        <extracomment>For screen readers: a line about the matches that one has won against the computers.</extracomment>
        <translation>Le tue vittorie contro questi computer</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>Le tue vittorie contro questi computer: {won} in %Ln partita.</numerusform>
            <numerusform>Le tue vittorie contro questi computer: {won} in %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is above this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 2 of 3 matches…&quot;. {average} is the wins of all the players, divided by how many they are: a number such as 1.3. The average includes this player too.</extracomment>
        <translation>Sei sopra la media di questo tavolo, che è {average}.</translation>
    </message>
    <message>
        <source>That is exactly average for this table.</source>
        <extracomment>Follows &quot;You have won 1 of 3 matches…&quot;. The average is of the wins of all the players.</extracomment>
        <translation>Sei esattamente nella media di questo tavolo.</translation>
    </message>
    <message>
        <source>So far, that is below this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 0 of 3 matches…&quot;. Say it kindly: more matches may change it. {average} is the wins of all the players, divided by how many they are.</extracomment>
        <translation>Per ora sei sotto la media di questo tavolo, che è {average}.</translation>
    </message>
    <message>
        <source>Try Casual Computers</source>
        <extracomment>Two buttons: play again, against computer players of the next level. About 28 letters fit.</extracomment>
        <translation>Prova i computer medi</translation>
    </message>
    <message>
        <source>Try Expert Computers</source>
        <translation>Prova i computer esperti</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A button: undo the last thing that a person did. About 12 letters fit.</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>For screen readers: the players in order of points, and the score sheet.</extracomment>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <extracomment>A menu item: give this person another name.</extracomment>
        <translation>&amp;Rinomina…</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <extracomment>The match will end after this game. There is little room.</extracomment>
        <translation>È l’ultima mano.</translation>
    </message>
    <message>
        <source>{names} will have 0 points.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. Use words that suit one name and several.</extracomment>
        <translation>Per {names} i punti scenderanno a 0.</translation>
    </message>
    <message>
        <source>Choosing Miss would make this the last game.</source>
        <extracomment>Miss is the button. The match would end after this game. Everyone at the table reads this, so never say &quot;you&quot;. About 55 letters fit.</extracomment>
        <translation>Con «Stai», questa sarebbe l’ultima mano.</translation>
    </message>
    <message>
        <source>Going bust would leave {name} with 0 points, and end the match.</source>
        <extracomment>{name} is the player whose turn it is. Everyone at the table reads this, so never say &quot;you&quot;. About 75 letters fit.</extracomment>
        <translation>Sballando, {name} resterebbe a 0 punti e la partita finirebbe.</translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>%n giocatore ora potrebbe arrivare a 10 punti.</numerusform>
            <numerusform>%n giocatori ora potrebbero arrivare a 10 punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} could now reach 10 points.</source>
        <extracomment>{names} is one or two players: use words that suit both. &quot;Now&quot; is in this game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>Questa mano può portare {names} a 10 punti.</translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>{names} potrebbe finire i punti nella prossima mano.</numerusform>
            <numerusform>{names} potrebbero finire i punti nella prossima mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>Spoken, in a list of facts about a player. Use no form that depends on gender.</extracomment>
        <translation>Partita vinta</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>punto</numerusform>
            <numerusform>punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Match log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>Registro della partita</translation>
    </message>
    <message>
        <source>Play is paused. The computer players will wait.</source>
        <extracomment>&quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>La partita è in pausa. I computer aspettano.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>Mossa annullata.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>Ora un computer gioca per {name}.</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name} torna a giocare.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>Non ora.</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>Tocca a {name}, con un totale di {total}.</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <extracomment>A heading, while the first two dice of each player are rolled.</extracomment>
        <translation>Due dadi a testa…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>Gioca {name}…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>Un computer gioca per {name}…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}, tiri o stai?</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, quanto fa il secondo dado?</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, quanto fa il primo dado?</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <extracomment>&quot;Its picture&quot; is one of six buttons, and &quot;press its number&quot; means on the keyboard.</extracomment>
        <translation>Tira un dado vero. Poi clicca sulla sua figura, o premi il suo numero.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <extracomment>A heading: everyone went bust. A game is one part of a match.</extracomment>
        <translation>Nessuno vince la mano</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>{name} vince la mano</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>%n giocatore vince la mano</numerusform>
            <numerusform>%n giocatori vincono la mano</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>{names} vincono la mano</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name} vince la partita!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names} vincono a pari merito!</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>La partita è stata terminata dopo %n mano.</numerusform>
            <numerusform>La partita è stata terminata dopo %n mani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} ha finito i punti.</numerusform>
            <numerusform>{names} hanno finito i punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} ha raggiunto 10 punti.</numerusform>
            <numerusform>{names} hanno raggiunto 10 punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>Premi A per giocare ancora.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>Premi C per continuare.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name} sale a %n punto.</numerusform>
            <numerusform>{name} sale a %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name} ha sballato e scende a %n punto.</numerusform>
            <numerusform>{name} ha sballato e scende a %n punti.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>Computer facile</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>Computer medio</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>Computer esperto</translation>
    </message>
    <message>
        <source>{name} ({role})</source>
        <extracomment>A computer&apos;s name, and then what it is: &quot;Pascal (Expert computer)&quot;. Only the brackets change.</extracomment>
        <translation>{name} ({role})</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Gioca: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2 punti</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2 punti</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;. &quot;Highest&quot; must differ from your word for leading on points.</extracomment>
        <translation>Più alto</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>Ai dadi</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>A seguire</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>Di turno</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total. About 12 letters fit.</extracomment>
        <translation>Non basta</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>Sballo</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane: this player has won the game, not the match. Use no form that depends on gender. About 10 letters fit.</extracomment>
        <translation>Mano vinta</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>dadi {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>totale {total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>Giocatore {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>Chi si allena?</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it. A score is how many answers were right.</extracomment>
        <translation>Salva i miei risultati</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Premi C per continuare.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>Non ora.</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>Ora i tuoi risultati sono salvati con il nome {name}.</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions. A round is no game: use another word for it.</extracomment>
        <translation>Nuova serie</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>For screen readers: the row in which one chooses what to practise.</extracomment>
        <translation>Tappe</translation>
    </message>
    <message>
        <source>{step}, mastered</source>
        <extracomment>For screen readers. {step} is like &quot;Rule 2&quot;, and the person has learned it.</extracomment>
        <translation>{step}, imparata</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>Ospite</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>Il tuo totale è {total}. Quale scelta ti dà più probabilità di vincere la partita?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>Tiri o stai?</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>Non stavolta.</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>Domanda {number} di {count}</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>Risposte giuste: {right} su {count}.</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <extracomment>A tab: questions about one of the five rules of the book, which are tips for winning.</extracomment>
        <translation>Regola {number}</translation>
    </message>
    <message>
        <source>Class Quiz</source>
        <extracomment>Tabs: ten questions that are the same for a whole school class; questions of all kinds. About 14 letters fit.</extracomment>
        <translation>Quiz di classe</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Misto</translation>
    </message>
    <message>
        <source>Everyone gets these same ten questions, so you can compare your scores.</source>
        <translation>Queste dieci domande sono uguali per tutti, così potete confrontare i risultati.</translation>
    </message>
    <message>
        <source>The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits.</source>
        <extracomment>&quot;The book&quot; is the five rules that the other tabs teach. &quot;Try&quot; means &quot;see whether it fits&quot;.</extracomment>
        <translation>Il libro azzecca la maggior parte di queste scelte vere, ma non tutte. Prova in ordine le regole da 2 a 5, e usa la regola 1 se nessuna è adatta.</translation>
    </message>
    <message>
        <source>So if you have 10, roll when someone has 11, but miss when the others have 9.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Quindi, se hai 10, tira quando qualcuno ha 11, ma stai quando gli altri hanno 9.</translation>
    </message>
    <message>
        <source>So roll even on 11, if someone with 8 points has a total of 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points. &quot;Even&quot; means &quot;although it is risky&quot;.</extracomment>
        <translation>Quindi tira perfino con 11, se qualcuno con 8 punti ha un totale di 12.</translation>
    </message>
    <message>
        <source>So if you have 9, miss when someone has 13, but roll when the highest total is 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Quindi, se hai 9, stai quando qualcuno ha 13, ma tira quando il totale più alto è 12.</translation>
    </message>
    <message>
        <source>So roll on 10 if you play first and everyone has 6 points.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Quindi tira con 10, se il primo turno è tuo e tutti hanno 6 punti.</translation>
    </message>
    <message>
        <source>So if you have 8 points, keep a total of 9 when the others have kept 7 and 8.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>Quindi, se hai 8 punti, stai con un totale di 9 quando gli altri si sono fermati a 7 e a 8.</translation>
    </message>
    <message>
        <source>You have mastered rule {number}!</source>
        <extracomment>{number} is 1 to 5.</extracomment>
        <translation>Hai imparato la regola {number}!</translation>
    </message>
    <message>
        <source>Get {needed} out of {count} right to master this rule.</source>
        <extracomment>{needed} is 9, and {count} is 10. Shown after a round that fell short: it is a goal, and no result.</extracomment>
        <translation>Per imparare questa regola servono {needed} risposte giuste su {count}.</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>Sto scegliendo le tue domande…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>Probabilità di vincere la partita</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <extracomment>For screen readers. They are the arrow keys of the keyboard.</extracomment>
        <translation>Le frecce Sinistra e Destra scorrono la partita passo per passo.</translation>
    </message>
    <message>
        <source>Checking every choice in the match…</source>
        <extracomment>A heading, while the review is being worked out.</extracomment>
        <translation>Controllo di ogni scelta della partita…</translation>
    </message>
    <message>
        <source>This match was ended early. The chart ends with the chances that the players had then.</source>
        <extracomment>The players chose End Match. The chances are those of winning the match.</extracomment>
        <translation>Questa partita è stata terminata in anticipo. Il grafico finisce con le probabilità che i giocatori avevano allora.</translation>
    </message>
    <message>
        <source>This match is not finished. The chart ends with the chances that the players have now.</source>
        <extracomment>The chances are those of winning the match.</extracomment>
        <translation>Questa partita non è finita. Il grafico finisce con le probabilità che i giocatori hanno adesso.</translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the moment marked by the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>I numeri accanto ai nomi sono le probabilità nel momento segnato dalla linea verticale.</translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} non ha fatto errori.</numerusform>
            <numerusform>{names} non hanno fatto errori.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Practise Rule {number}</source>
        <extracomment>A button: answer questions about one of the five rules of the book.</extracomment>
        <translation>&amp;Allenati sulla regola {number}</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>&amp;Allenati su scelte simili</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>Apri in «&amp;E se?»</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, the number of the rule of the book that it broke, and what it cost.</extracomment>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Scelta</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>Probabilità persa</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regola</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Scelte
proprie</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Scelte
altrui</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>Fortuna e scelte</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>A parole</translation>
    </message>
    <message>
        <source>Choose a mistake, or a moment on the chart.</source>
        <translation>Scegli un errore, o un momento nel grafico.</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>Giocata in data {date}, partendo da %n punto a testa.</numerusform>
            <numerusform>Giocata in data {date}, partendo da %n punti a testa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>La partita sta per iniziare.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>Probabilità di vincere: {everyone}.</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>Con un totale di {total}, un computer ha scelto «{choice}» per {name}.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>Con un totale di {total}, {name} ha scelto «{choice}». È stata una buona scelta.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>Con un totale di {total}, {name} ha scelto «{choice}», ma era meglio «{better}».</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is a hint&apos;s sentences, which say &quot;you&quot; to the player {name}. {hint} may itself begin with another player&apos;s name.</extracomment>
        <translation>Il consiglio per {name}: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{choice} con {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>meno di {percentage}</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <extracomment>Under the table of the tab &quot;Luck and choices&quot;, which &quot;this&quot; points to.</extracomment>
        <translation>Ecco che cosa ha alzato o abbassato la probabilità di ognuno.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <extracomment>Under the text of the tab &quot;In words&quot;. A line is a line of that text.</extracomment>
        <translation>Ogni riga dice che cosa è successo, e le probabilità subito dopo.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>Tasto {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>Dado: {face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number: the match ends when anyone has that many points. About 35 letters fit. Keep the word &quot;match&quot;: this stands under the game&apos;s number.</extracomment>
        <translation>Fine partita a 0 o 10 punti</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, while a hint shows percentages on one of them. About 24 letters fit.</extracomment>
        <translation>% di vincere la partita</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>Sballo</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <extracomment>A tab: the match as a table, with a column for each player and a row for each game.</extracomment>
        <translation>Segnapunti</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>A tab: the written record of the match, line by line.</extracomment>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Score sheet or log</source>
        <translation>Segnapunti o registro</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>For screen readers: the match as a table.</extracomment>
        <translation>Segnapunti</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>On the score sheet, a noun: the row of the points that everyone began with. About 8 letters fit.</extracomment>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>On the score sheet: the last row, with everyone&apos;s score so far. About 8 letters fit.</extracomment>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>Tavolo</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>Numero di giocatori</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}: punti</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}: totale</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}: deve scegliere</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose whose turn it is, and set the points and totals.</source>
        <translation>Scegli a chi tocca, e imposta i punti e i totali.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>&amp;Nascondi la risposta</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <extracomment>A button that shows the hidden answer: whether Roll or Miss is better.</extracomment>
        <translation>&amp;Mostra la risposta</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>E se?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>Tiri o stai?</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>Suoni attivati.</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Suoni disattivati.</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>Consigli attivati.</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>Consigli disattivati.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <extracomment>Spoken. The log is the written record of the match.</extracomment>
        <translation>Registro visibile.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Registro nascosto.</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>Non è stato possibile salvare le ultime mosse della tua partita. Vuoi uscire e perderle?</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua a giocare</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>Suoni disattivati (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>Questa partita non è finita. Se ne inizi una nuova, questa resta nella cronologia senza vincitore.</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>Inizia una &amp;nuova partita</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>Le tue impostazioni erano danneggiate e sono state riportate ai valori iniziali. Il vecchio file è conservato qui: {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Dice Blackjack non è più nel menu delle applicazioni.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Dice Blackjack ora è nel menu delle applicazioni.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Impossibile modificare il menu delle applicazioni.</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>Testo</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV con virgole</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV con punti e virgola</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sostituisci</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>Salvataggio di {name}…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>I dettagli sono in {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Non è stato possibile scrivere i dettagli in {path}</translation>
    </message>
    <message>
        <source>Play goes on.</source>
        <extracomment>Spoken when a pause ends. &quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>La partita riprende.</translation>
    </message>
    <message>
        <source>Text size: {size}.</source>
        <extracomment>Spoken. {size} is a percentage, such as 130%.</extracomment>
        <translation>Dimensione del testo: {size}.</translation>
    </message>
    <message>
        <source>Move Dice Blackjack to a folder with a plainer name, and try again.</source>
        <extracomment>&quot;Plainer&quot;: without unusual signs in it.</extracomment>
        <translation>Sposta Dice Blackjack in una cartella senza simboli insoliti nel nome, e riprova.</translation>
    </message>
    <message>
        <source>Sorry, something went wrong inside Dice Blackjack, and it must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Purtroppo qualcosa è andato storto e Dice Blackjack deve chiudersi. Riavvialo, e la tua partita riprenderà dall’ultima mossa salvata.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadi</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>E se?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Laboratorio di strategie</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
</TS>
