<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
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
        <extracomment>Above the totals on which Roll and Miss are equally good. There is little room.</extracomment>
        <translation>Uguale</translation>
    </message>
    <message>
        <source>Chance to win the match after each roll of the die</source>
        <extracomment>The title of a chart with a bar for each of the six faces.</extracomment>
        <translation>Probabilità di vincere la partita, secondo il numero che esce</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>Sballo</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room.</extracomment>
        <translation>media</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>a {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is two or three whole sentences: which choice is better, and why.</extracomment>
        <translation>Consiglio: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>Le due scelte si equivalgono.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>Here and in the coach&apos;s other sentences, Roll and Miss are the names of the two buttons.</extracomment>
        <translation>Meglio tirare, ma di poco.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Meglio tirare.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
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
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room.</extracomment>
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
        <source>from {first} to {last}</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>da {first} a {last}</translation>
    </message>
    <message>
        <source>If your total is {totals}, {choice} is better.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;. {choice} is Roll or Miss.</extracomment>
        <translation>Se il tuo totale è {totals}, la scelta migliore è «{choice}».</translation>
    </message>
    <message>
        <source>If your total is {totals}, both choices are equally good.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;.</extracomment>
        <translation>Se il tuo totale è {totals}, le due scelte si equivalgono.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the coach&apos;s reasons, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>Qualunque cosa tu faccia, non puoi più vincere questa partita.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <translation>La tua probabilità di vincere la partita è la stessa in entrambi i casi.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Se stai a {total}, perdi di sicuro la partita.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <translation>Con il prossimo tiro non puoi sballare.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <translation>Non hai niente da perdere: per te perfino sballare non è peggio che stare.</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;.</extracomment>
        <translation>Se esce {faces}, puoi assicurarti la vittoria della partita.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}. Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;3 or 4&quot;.</extracomment>
        <translation>{name} è davanti a te, con {highest}. Se esce {faces}, arrivi almeno a {highest} senza sballare.</translation>
    </message>
    <message>
        <source>{name} has {total} too. Rolling a {faces} puts you ahead.</source>
        <extracomment>{name} is another player, with the same total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Anche {name} ha {total}. Se esce {faces}, passi in testa.</translation>
    </message>
    <message>
        <source>You are ahead, but someone who plays after you can still beat {total}. Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Sei in testa, ma chi gioca dopo di te può ancora battere il tuo {total}. Se esce {faces}, batterti sarà più difficile.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Se stai a {total}, vinci di sicuro la partita.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Se stai a {total}, guadagni di sicuro 2 punti. Con un {faces} sballeresti.</translation>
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
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;.</extracomment>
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
    <message>
        <source>The coach has no simple reason here. Look at your chance after each roll of the die.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>Qui il coach non ha una spiegazione semplice. Guarda la tua probabilità per ogni faccia del dado.</translation>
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
        <source>The history was deleted or changed in the meantime.</source>
        <extracomment>Why an export or other long work on the history has stopped half-way.</extracomment>
        <translation>Nel frattempo la cronologia è stata eliminata o modificata.</translation>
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
        <source>Your saved matches cannot be opened yet. The game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Per ora non si riesce ad aprire le tue partite salvate. Il gioco continuerà a provare.</translation>
    </message>
    <message>
        <source>Your match is not saved yet. You can play on, and the game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>La tua partita non è ancora salvata. Puoi andare avanti: il gioco continuerà a provare.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened. It has not been deleted.</source>
        <translation>Impossibile aprire la tua ultima partita. Non è stata eliminata.</translation>
    </message>
    <message>
        <source>The match is too long.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>La partita è troppo lunga.</translation>
    </message>
    <message>
        <source>One of the players&apos; names is not allowed.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>Il nome di uno dei giocatori non è ammesso.</translation>
    </message>
    <message>
        <source>What was saved of it is damaged.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>Il suo salvataggio è danneggiato.</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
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
        <source>The history file was deleted while the game was open. A new one has been started, and the current match is saved in it.</source>
        <extracomment>&quot;The game&quot; is this program.</extracomment>
        <translation>Il file della cronologia è stato eliminato mentre il gioco era aperto. Ne è stato creato uno nuovo, e la partita in corso è salvata lì.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Recupero delle partite da una cronologia danneggiata…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>Il file danneggiato è conservato qui: {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Il file della cronologia era danneggiato: %Ln partita recuperata.</numerusform>
            <numerusform>Il file della cronologia era danneggiato: %Ln partite recuperate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Non è stato possibile leggere almeno %Ln partita.</numerusform>
            <numerusform>Non è stato possibile leggere almeno %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <translation>Sembra che nessuna partita sia andata persa.</translation>
    </message>
    <message>
        <source>The matches in a damaged history file could not be rescued. The game will try again the next time you start it.</source>
        <extracomment>Followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Non è stato possibile recuperare le partite di una cronologia danneggiata. Il gioco riproverà al prossimo avvio.</translation>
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
        <source>Roll dice and add them up. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <translation>Tira i dadi e sommali. Il totale più alto fino a 13 vince 2 punti. Se superi 13, sballi e perdi 2 punti.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points, and the most points win it.</source>
        <translation>La partita finisce quando qualcuno ha 0 o 10 punti, e vince chi ne ha di più.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>Mano {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes, in little room. A player has finished on {total}, and a tie wins too.</extracomment>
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
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>{name} sta a {total}.</translation>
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
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dadi veri</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Giocatori computer</translation>
    </message>
    <message>
        <source>Hints and chances</source>
        <translation>Consigli e probabilità</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The page about past matches.</extracomment>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>A lesson for a class</source>
        <translation>Una lezione per la classe</translation>
    </message>
    <message>
        <source>Python for the lesson</source>
        <translation>Python per la lezione</translation>
    </message>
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
        <source>Winners</source>
        <translation>Vincitori</translation>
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
        <extracomment>In place of a match&apos;s winners: it is still being played, or it was left before its end.</extracomment>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non finita</translation>
    </message>
    <message>
        <source>Real dice</source>
        <extracomment>Under the number of games, in a narrow column: this match was played with real dice.</extracomment>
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
        <source>&amp;Delete Match…</source>
        <translation>&amp;Elimina partita…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>Cancella &amp;tutto…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Non è stato copiato nulla.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copia in corso…</translation>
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
        <source>&amp;Keep Match</source>
        <translation>&amp;Tieni la partita</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>Partita eliminata.</translation>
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
        <translation>&amp;Esporta risultati…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Seleziona un giocatore per vedere i suoi progressi.</translation>
    </message>
    <message>
        <source>The history no longer knows {name}.</source>
        <extracomment>The name of a person who has been removed from the history.</extracomment>
        <translation>{name} non compare più nella cronologia.</translation>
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
        <extracomment>A chart&apos;s title: how often this player chose as well as the coach would have.</extracomment>
        <translation>Scelte migliori nel tempo</translation>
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
    <message>
        <source>The history was not changed.</source>
        <translation>La cronologia non è stata modificata.</translation>
    </message>
    <message>
        <source>Delete this one match? It was played on {date} by {names}.</source>
        <extracomment>{names} are the players of the match. {date} is the day on which it began.</extracomment>
        <translation>Eliminare solo questa partita? È stata giocata in data {date} da {names}.</translation>
    </message>
    <message>
        <source>It is the match in progress, and it will end.</source>
        <translation>È la partita in corso, e verrà interrotta.</translation>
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
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name.</extracomment>
        <translation>
            <numerusform>Dimenticare {name}? Un punto interrogativo sostituirà il nome in %Ln partita, e i suoi risultati, anche quelli degli allenamenti, saranno eliminati. I risultati degli altri restano come sono.</numerusform>
            <numerusform>Dimenticare {name}? Un punto interrogativo sostituirà il nome in %Ln partite, e i suoi risultati, anche quelli degli allenamenti, saranno eliminati. I risultati degli altri restano come sono.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name may still be in a damaged history that was set aside. To remove it from there too, delete these files yourself:</source>
        <translation>Il nome potrebbe trovarsi ancora in una cronologia danneggiata che è stata messa da parte. Per toglierlo anche da lì, elimina tu questi file:</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Non si potrà tornare indietro.</translation>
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
o condivise</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint from the coach.</extracomment>
        <translation>Con
consigli</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>Mani vinte
o condivise</translation>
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
        <extracomment>A narrow heading of two lines, over a percentage: choices as good as the coach&apos;s.</extracomment>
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
        <source>A best choice is as good as the one that Hint would give. Very easy choices are not counted.</source>
        <extracomment>Hint is the button that asks the coach.</extracomment>
        <translation>Una «scelta migliore» vale quanto quella suggerita dal pulsante Consiglio. Le scelte molto facili non contano.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>È presto per dire se {name} sta migliorando.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}, which is more than luck explains.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>Le scelte migliori sono salite da {before} a {now}: la fortuna non basta a spiegarlo.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} sta migliorando!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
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
        <source>The latest practice scores were {scores}, out of {most}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first.</extracomment>
        <translation>Ultimi risultati in allenamento, su {most}: {scores}.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when behind.</source>
        <extracomment>{choice} is the button Roll or Miss. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>Un’abitudine: scegliere «{choice}» a {total} quando è in svantaggio.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when sharing the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is the highest, and another has it too.</extracomment>
        <translation>Un’abitudine: scegliere «{choice}» a {total} quando è in testa a pari merito.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when alone in the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is higher than everyone else&apos;s.</extracomment>
        <translation>Un’abitudine: scegliere «{choice}» a {total} quando è davanti a tutti.</translation>
    </message>
    <message numerus="yes">
        <source>It happened in {mistakes} of %Ln case(s) where {best} was right.</source>
        <extracomment>Follows &quot;A habit: …&quot;. {best} is the other button, Roll or Miss. Both counts are 3 or more.</extracomment>
        <translation>
            <numerusform>È successo {mistakes} volte su %Ln in cui la scelta giusta era «{best}».</numerusform>
            <numerusform>È successo {mistakes} volte su %Ln in cui la scelta giusta era «{best}».</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake has happened often enough to be called a habit.</source>
        <translation>Nessun errore si ripete tanto da essere un’abitudine.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for people.</extracomment>
        <translation>&amp;Persone</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for computer players.</extracomment>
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
        <source>Dice that the game rolled for people</source>
        <translation>Dadi tirati dal gioco per le persone</translation>
    </message>
    <message>
        <source>Dice that the game rolled for computers</source>
        <translation>Dadi tirati dal gioco per i computer</translation>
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
        <translation>Troppo pochi tiri per dirlo.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars this uneven less than once in {tries} tests.</source>
        <extracomment>{tries} is 1,000.</extracomment>
        <translation>
            <numerusform>Il grafico mostra %Ln tiro. Con dadi equilibrati, barre così diverse capitano meno di una volta su {tries}.</numerusform>
            <numerusform>Il grafico mostra %Ln tiri. Con dadi equilibrati, barre così diverse capitano meno di una volta su {tries}.</numerusform>
        </translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <translation>Questi dadi sembrano sbilanciati.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars at least this uneven in about {times} of every {tries} tests.</source>
        <extracomment>&quot;About 37 of every 100 tests&quot;. A test is that many rolls. &quot;Uneven&quot;: of different heights.</extracomment>
        <translation>
            <numerusform>Il grafico mostra %Ln tiro. Con dadi equilibrati, i test con barre almeno così diverse sono circa {times} su {tries}.</numerusform>
            <numerusform>Il grafico mostra %Ln tiri. Con dadi equilibrati, i test con barre almeno così diverse sono circa {times} su {tries}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <translation>Nessun segno di dadi sbilanciati.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>Insolito, ma può capitare con dadi equilibrati.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would average {count} each.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>Linea tratteggiata: con dadi equilibrati, in media {count} per faccia.</translation>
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
        <source>Remove A&amp;ll…</source>
        <translation>Rimuovi &amp;tutte…</translation>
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
        <source>Remove all your strategies from the list?</source>
        <translation>Rimuovere tutte le tue strategie dall’elenco?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <extracomment>The two answers to &quot;Remove all your strategies from the list?&quot;</extracomment>
        <translation>Rimuovi tutte</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Tienile</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Partite da giocare</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Punti iniziali</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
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
        <extracomment>The heading of a narrow column of places, such as 3 to 7.</extracomment>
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
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>Quota di vittorie, partita dopo partita</translation>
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
    <message>
        <source>{name} ({number})</source>
        <extracomment>A strategy&apos;s name and its seat, when the same one sits in two seats.</extracomment>
        <translation>{name} ({number})</translation>
    </message>
    <message numerus="yes">
        <source>{number} match(es)</source>
        <extracomment>In a list that chooses how many matches to play. {number} is 100 or more.</extracomment>
        <translation>
            <numerusform>{number} partita</numerusform>
            <numerusform>{number} partite</numerusform>
        </translation>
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
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Pick one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Quale strategia vince di più? «Tira fino a 9» tira con un totale di 9 o meno, e sta se ha di più. Scegline una per ogni posto e premi Avvia.</translation>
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
        <extracomment>Under a chart of shares such as 38% ± 1%.</extracomment>
        <translation>Il caso può aver alzato o abbassato un risultato, di solito meno del valore scritto dopo ±.</translation>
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
        <source>Place {place}: {name}, {share}. Its place could be {places}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%, {places} like 3 to 7.</extracomment>
        <translation>Posizione {place}: {name}, {share}. Posizioni possibili: {places}.</translation>
    </message>
    <message>
        <source>Luck can swap places. “Place range” shows all the places where a strategy may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>Il caso può cambiare l’ordine. «Posizioni possibili» mostra tutte quelle che una strategia potrebbe davvero meritare.</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <translation>Troppo poche partite per dire quale strategia è la migliore.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result.</extracomment>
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
        <translation>Una strategia tira finché il suo totale non supera il suo limite. Ha un secondo limite per quando è in svantaggio, cioè quando un altro giocatore ha un totale più alto e non ha sballato.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>Per fare prima, scrivi un nome e i due limiti, come «Anna 9 10», e premi Invio. Puoi anche incollare un elenco, con una strategia per riga.</translation>
    </message>
    <message>
        <source>Type the name and then both limits, like “Ann 9 10”.</source>
        <extracomment>Refuses a line in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>Scrivi il nome e poi i due limiti, come «Anna 9 10».</translation>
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
    <message>
        <source>There is already a strategy called “{name}”. Pick another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>C’è già una strategia chiamata «{name}». Scegli un altro nome.</translation>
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
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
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
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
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
        <source>&amp;Take Back</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>&amp;Annulla mossa</translation>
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
        <translation>Lettore di schermo: ripeti gli &amp;ultimi annunci</translation>
    </message>
    <message>
        <source>Game L&amp;og</source>
        <extracomment>Shows or hides the written record of the match, beside the buttons.</extracomment>
        <translation>&amp;Registro della partita</translation>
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
        <source>&amp;Open the History Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>Apri la &amp;finestra Cronologia</translation>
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
        <source>&amp;Open the Learn Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>Apri la &amp;finestra Impara</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;E se…</translation>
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
        <extracomment>Under Theme and under Language: follow the setting of the whole computer.</extracomment>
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
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>&amp;Tasti</translation>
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
        <translation>Chi è il giocatore {number}</translation>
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
            <numerusform>In {players}, una partita di solito dura circa %n mano.</numerusform>
            <numerusform>In {players}, una partita di solito dura circa %n mani.</numerusform>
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
        <translation>meno dell’1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>oltre il 99%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Roll</source>
        <extracomment>The button that adds one more die. A verb.</extracomment>
        <translation>Tira</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>The button that keeps one&apos;s total and ends the turn. A choice, and no failure.</extracomment>
        <translation>Stai</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button: stop now, and let the most points win.</extracomment>
        <translation>Termina partita</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>A button: undo the last thing that a person did.</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button.</extracomment>
        <translation>Aggiungi un dado</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button.</extracomment>
        <translation>Tieni il tuo totale</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint.</extracomment>
        <translation>La scelta migliore</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>Partite vinte o condivise in questa sessione</translation>
    </message>
    <message>
        <source>Opens the review of the match</source>
        <extracomment>For screen readers: what pressing a line about one person&apos;s play does.</extracomment>
        <translation>Apre l’analisi della partita</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. There is little room.</extracomment>
        <translation>Altri giocatori</translation>
    </message>
    <message>
        <source>Game log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>Registro della partita</translation>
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
        <translation>Ormai solo un totale di 13 può vincere questa mano.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too.</extracomment>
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
    <message>
        <source>This is the last game of the match.</source>
        <translation>Questa è l’ultima mano della partita.</translation>
    </message>
    <message>
        <source>Missing or going bust now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Stare o sballare adesso farebbe di questa mano l’ultima.</translation>
    </message>
    <message>
        <source>Missing now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Stare adesso farebbe di questa mano l’ultima.</translation>
    </message>
    <message>
        <source>Going bust now would make this the last game.</source>
        <extracomment>If the player whose turn it is goes bust, the match ends after this game.</extracomment>
        <translation>Sballare adesso farebbe di questa mano l’ultima.</translation>
    </message>
    <message>
        <source>Winning this game would end the match.</source>
        <extracomment>Said of the player whose turn it is.</extracomment>
        <translation>Vincere questa mano farebbe finire la partita.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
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
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game.</extracomment>
        <translation>Vincere una mano porterebbe {names} a 10 punti.</translation>
    </message>
    <message>
        <source>{names} would have 0 points after going bust.</source>
        <extracomment>{names} is one or more players. Each would drop to 0 points by going bust once.</extracomment>
        <translation>Sballare farebbe scendere {names} a 0 punti.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The game&apos;s motto, on the title screen.</extracomment>
        <translation>Quanto osi avvicinarti a 13?</translation>
    </message>
    <message>
        <source>The game is paused. The computer players will wait.</source>
        <translation>Il gioco è in pausa. I computer aspettano.</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Non c’è ancora una partita.</translation>
    </message>
    <message>
        <source>Taken back.</source>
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
        <translation>Tira un dado vero. Poi clicca sulla sua figura, o premi il suo numero.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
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
        <source>A computer made every choice.</source>
        <extracomment>After a match, beside the name of a person who had handed their seat to a computer.</extracomment>
        <translation>Tutte le scelte le ha fatte un computer.</translation>
    </message>
    <message>
        <source>No choice could have been better.</source>
        <extracomment>After a match, beside a person&apos;s name: they made no mistake.</extracomment>
        <translation>Non si poteva scegliere meglio.</translation>
    </message>
    <message>
        <source>Biggest mistake: choosing {choice} on {total}, in game {game}.</source>
        <extracomment>After a match, beside a person&apos;s name, on one line: the choice that lowered their chance to win the most. {choice} is Roll or Miss, and {total} the sum of their dice then.</extracomment>
        <translation>Errore più grosso: «{choice}» a {total} (mano {game}).</translation>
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
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;.</extracomment>
        <translation>In testa</translation>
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
        <extracomment>On a lane: this player has finished, and another has a higher total.</extracomment>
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
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Mano vinta</translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Partita vinta</translation>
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
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it.</extracomment>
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
        <extracomment>A button that starts ten more questions.</extracomment>
        <translation>Nuova serie</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>Allenamento</translation>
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
        <source>Rule of thumb: roll on 9 or less, and on 10 if another total beats yours. Otherwise miss.</source>
        <extracomment>A rule of thumb is a simple rule that is usually right. The numbers are totals of dice.</extracomment>
        <translation>Regola pratica: tira con 9 o meno, e con 10 se un altro totale batte il tuo. Altrimenti stai.</translation>
    </message>
    <message>
        <source>In a real match this rule usually works, but many of these questions are exceptions.</source>
        <extracomment>Follows the rule of thumb, before the question is answered.</extracomment>
        <translation>In una partita vera questa regola di solito funziona, ma molte di queste domande sono eccezioni.</translation>
    </message>
    <message>
        <source>Here the rule works.</source>
        <extracomment>Follows the rule of thumb, which gives the right answer to this question.</extracomment>
        <translation>Qui la regola funziona.</translation>
    </message>
    <message>
        <source>Here the rule does not work.</source>
        <extracomment>Follows the rule of thumb, which gives the wrong answer to this question.</extracomment>
        <translation>Qui la regola non funziona.</translation>
    </message>
    <message>
        <source>A question like this one will come back.</source>
        <extracomment>After a wrong answer.</extracomment>
        <translation>Più avanti ritroverai una domanda simile.</translation>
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
        <translation>Le frecce Sinistra e Destra scorrono la partita passo per passo.</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>&amp;Allenati su scelte simili</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>Apri in «&amp;E se…»</translation>
    </message>
    <message>
        <source>The coach is going through the match…</source>
        <translation>Il coach sta analizzando la partita…</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, and what it cost.</extracomment>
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
        <source>This match was ended early, so the chart stops at the chances at that moment.</source>
        <translation>Questa partita è stata terminata in anticipo, quindi il grafico si ferma alle probabilità di quel momento.</translation>
    </message>
    <message>
        <source>This match is not finished, so the chart stops at the chances at that moment.</source>
        <translation>Questa partita non è finita, quindi il grafico si ferma alle probabilità di quel momento.</translation>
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
        <source>The numbers beside the names are the chances at the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>I numeri accanto ai nomi sono le probabilità all’altezza della linea verticale.</translation>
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
        <source>The coach found no mistakes by {names}.</source>
        <extracomment>{names} is one or more players.</extracomment>
        <translation>Il coach non ha trovato errori di {names}.</translation>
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
        <extracomment>{hint} is the coach&apos;s sentences, which say &quot;you&quot; to the player {name}.</extracomment>
        <translation>Il consiglio per {name}: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{choice} a {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>meno di {percentage}</translation>
    </message>
    <message>
        <source>Pick a mistake, or a moment on the chart.</source>
        <translation>Scegli un errore, o un momento sul grafico.</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <translation>Ecco che cosa ha alzato o abbassato la probabilità di ognuno.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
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
        <extracomment>Small print under the game&apos;s number. There is little room.</extracomment>
        <translation>Fine partita a 0 o 10 punti</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, in little room, while a hint shows percentages on one of them.</extracomment>
        <translation>% = probabilità di vincere la partita</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>Sballo</translation>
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
        <source>Tick whose turn it is, and set the points and totals.</source>
        <translation>Segna a chi tocca, e imposta punti e totali.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>&amp;Nascondi la risposta</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <translation>&amp;Mostra la risposta</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>E se…</translation>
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
        <translation>Registro visibile.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Registro nascosto.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Il gioco riprende.</translation>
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
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Sposta il gioco in una cartella dal nome più semplice e riprova.</translation>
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
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Spiacenti: Dice Blackjack ha avuto un errore interno e deve chiudersi. Riavvialo, e la partita riprenderà dall’ultima mossa salvata.</translation>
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
        <translation>E se…</translation>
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
