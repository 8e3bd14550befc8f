<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>&amp;Copiar gráfico</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Salvar como &amp;PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Salvar como &amp;SVG…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>Copiar ou salvar este gráfico</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <translation>Gráfico copiado. Você pode colá-lo em um slide ou documento.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>Melhor escolha em cada total</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. There is little room.</extracomment>
        <translation>Tanto faz</translation>
    </message>
    <message>
        <source>Chance to win the match after each roll of the die</source>
        <extracomment>The title of a chart with a bar for each of the six faces.</extracomment>
        <translation>Chance de vencer a partida conforme o que sair no dado</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>Estoura</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room.</extracomment>
        <translation>média</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>com {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is two or three whole sentences: which choice is better, and why.</extracomment>
        <translation>Dica: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>As duas escolhas são igualmente boas.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>Here and in the coach&apos;s other sentences, Roll and Miss are the names of the two buttons.</extracomment>
        <translation>Rolar é só um pouco melhor.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>É melhor rolar.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>Parar é só um pouco melhor.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>É melhor parar.</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>Uma vitória dividida vale só uma parte: entre dois jogadores, metade para cada um.</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>Sua chance de vencer a partida é de {roll} se rolar e de {miss} se parar.</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>Rolar dá a média destas seis: {roll}. Parar dá {miss}.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>A resposta está oculta.</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>Se tirar {face}, você estoura e sua chance é de {chance}.</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>Se tirar {face}, você fica com {total} e sua chance é de {chance}.</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>de {first} a {last}</translation>
    </message>
    <message>
        <source>If your total is {totals}, {choice} is better.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;. {choice} is Roll or Miss.</extracomment>
        <translation>Se o seu total for {totals}, a melhor escolha é {choice}.</translation>
    </message>
    <message>
        <source>If your total is {totals}, both choices are equally good.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;.</extracomment>
        <translation>Se o seu total for {totals}, as duas escolhas são igualmente boas.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the coach&apos;s reasons, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>Faça o que fizer, você não pode mais vencer esta partida.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <translation>Sua chance de vencer a partida é a mesma nos dois casos.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Se parar com {total}, você perde a partida com certeza.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <translation>No próximo dado, não tem como você estourar.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <translation>Você não tem nada a perder: nem estourar é pior do que parar.</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;.</extracomment>
        <translation>Se tirar {faces}, você pode garantir a vitória na partida.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}. Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;3 or 4&quot;.</extracomment>
        <translation>{name} está na sua frente, com {highest}. Tirando {faces}, você chega a {highest} ou mais sem estourar.</translation>
    </message>
    <message>
        <source>{name} has {total} too. Rolling a {faces} puts you ahead.</source>
        <extracomment>{name} is another player, with the same total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{name} também tem {total}. Tirando {faces}, você passa na frente.</translation>
    </message>
    <message>
        <source>You are ahead, but someone who plays after you can still beat {total}. Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Você está na frente, mas alguém que joga depois ainda pode superar seu {total}. Tirando {faces}, isso fica mais difícil.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Se parar com {total}, você vence a partida com certeza.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Se parar com {total}, você garante 2 pontos. Tirando {faces}, você estouraria.</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Por enquanto ninguém supera seu {total}, e tirando {faces} você estouraria.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name} está na sua frente, com {highest}, mas rolar é arriscado demais: tirando {faces}, você estouraria.</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;.</extracomment>
        <translation>Tirando {faces}, você estouraria. Perderia seus últimos 2 pontos, e a partida acabaria.</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Se parar com {total}, você terá que dividir a vitória na partida. Isso vale só parte de uma vitória.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Se parar com {total}, você garante uma vitória dividida na partida. Isso vale parte de uma vitória.</translation>
    </message>
    <message>
        <source>The coach has no simple reason here. Look at your chance after each roll of the die.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>Aqui o treinador não tem uma explicação simples. Veja sua chance com cada face do dado.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>O arquivo ou a pasta dele é somente leitura.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>A pasta não existe.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>O sistema informa: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>Outro programa bloqueou este arquivo: {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>Este arquivo ou a pasta dele é somente leitura ou está inacessível: {path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>O histórico foi salvo por uma versão mais nova do Dice Blackjack. Use essa versão.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>O arquivo do histórico está danificado.</translation>
    </message>
    <message>
        <source>The history was deleted or changed in the meantime.</source>
        <extracomment>Why an export or other long work on the history has stopped half-way.</extracomment>
        <translation>O histórico foi apagado ou alterado nesse meio-tempo.</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>Dois jogadores da mesma partida não podem ter o mesmo nome.</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>Não é possível usar o arquivo {path}: {cause}</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. The game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Ainda não foi possível abrir suas partidas salvas. O jogo vai continuar tentando.</translation>
    </message>
    <message>
        <source>Your match is not saved yet. You can play on, and the game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Sua partida ainda não foi salva. Pode seguir jogando: o jogo vai continuar tentando.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened. It has not been deleted.</source>
        <translation>Não foi possível abrir sua última partida. Ela não foi apagada.</translation>
    </message>
    <message>
        <source>The match is too long.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>A partida é longa demais.</translation>
    </message>
    <message>
        <source>One of the players&apos; names is not allowed.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>O nome de um dos jogadores não é permitido.</translation>
    </message>
    <message>
        <source>What was saved of it is damaged.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>O que foi salvo dela está danificado.</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <translation>Esta partida terminou porque chegou à duração máxima.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>%Ln item danificado ficou de fora, mas não foi apagado.</numerusform>
            <numerusform>%Ln itens danificados ficaram de fora, mas não foram apagados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, and the current match is saved in it.</source>
        <extracomment>&quot;The game&quot; is this program.</extracomment>
        <translation>O arquivo do histórico foi apagado com o jogo aberto. Um novo foi criado, e a partida atual está salva nele.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Recuperando partidas de um histórico danificado…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>O arquivo danificado foi guardado como {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>O arquivo do histórico estava danificado: %Ln partida recuperada.</numerusform>
            <numerusform>O arquivo do histórico estava danificado: %Ln partidas recuperadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Não foi possível ler pelo menos %Ln partida.</numerusform>
            <numerusform>Não foi possível ler pelo menos %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <translation>Parece que nenhuma partida se perdeu.</translation>
    </message>
    <message>
        <source>The matches in a damaged history file could not be rescued. The game will try again the next time you start it.</source>
        <extracomment>Followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Não foi possível recuperar as partidas de um histórico danificado. O jogo vai tentar de novo na próxima vez que for aberto.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Salvo como {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Nada foi gravado em {name}.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Roll dice and add them up. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <translation>Role os dados e some. O maior total até 13 ganha 2 pontos. Se passar de 13, você perde 2 pontos.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points, and the most points win it.</source>
        <translation>A partida acaba quando alguém tem 0 ou 10 pontos, e vence quem tiver mais.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes, in little room. A player has finished on {total}, and a tie wins too.</extracomment>
        <translation>Para vencer: {total}&#xa0;ou&#xa0;mais</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>Maior até agora: {total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>Não haverá mais rodadas.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>{name} decide parar com {total}.</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name} tira {face}, total {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>Estourou!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>Perfeito!</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>Rodada {number}. A ordem é {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name} tem {faces}, total {total}.</translation>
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
        <translation>&amp;Copiar linhas selecionadas</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>Ordenar por: {heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>%Ln linha copiada.</numerusform>
            <numerusform>%Ln linhas copiadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>Ordem decrescente por {heading}.</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>Ordem crescente por {heading}.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados de verdade</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Robôs</translation>
    </message>
    <message>
        <source>Hints and chances</source>
        <translation>Dicas e chances</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The page about past matches.</extracomment>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>A lesson for a class</source>
        <translation>Uma aula para a turma</translation>
    </message>
    <message>
        <source>Python for the lesson</source>
        <translation>Python para a aula</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Esta página só existe em inglês.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>&amp;Limpar contagens</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>Quantas vezes saiu o {face}</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <translation>Quantas vezes saiu cada face</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Quem venceu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>In place of a match&apos;s winners: it is still being played, or it was left before its end.</extracomment>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não terminada</translation>
    </message>
    <message>
        <source>Real dice</source>
        <extracomment>Under the number of games, in a narrow column: this match was played with real dice.</extracomment>
        <translation>Dados reais</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>Registro da partida selecionada</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>O registro da partida selecionada vai aparecer aqui.</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Copiar registro</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Salvar registro…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>A&amp;nalisar</translation>
    </message>
    <message>
        <source>&amp;Delete Match…</source>
        <translation>&amp;Apagar partida…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>Apagar &amp;tudo…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Nada foi copiado.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Registro copiado.</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>&amp;Apagar partida</translation>
    </message>
    <message>
        <source>&amp;Keep Match</source>
        <translation>&amp;Manter partida</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>Partida apagada.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Apagar histórico</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>&amp;Manter histórico</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Histórico apagado.</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>Treinar isso</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>Es&amp;quecer…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>Exportar &amp;jogadas…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>&amp;Exportar resultados…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Selecione um jogador para ver o progresso dele.</translation>
    </message>
    <message>
        <source>The history no longer knows {name}.</source>
        <extracomment>The name of a person who has been removed from the history.</extracomment>
        <translation>{name} não está mais no histórico.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>&amp;Esquecer</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>&amp;Manter pessoa</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name} agora se chama {new_name}.</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>Sim, &amp;juntar</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>&amp;Não juntar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>&amp;Manter o nome antigo</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>Ainda não há escolhas para mostrar.</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player chose as well as the coach would have.</extracomment>
        <translation>Escolhas certas ao longo do tempo</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>Qual será o novo nome de {name}?</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <translation>A pessoa tem outro nome na lista? Digite-o para juntar.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>Manter o nome antigo</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>Alterando o histórico…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Não é possível ler o histórico agora.</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>Ainda não há partidas. Todas as que você jogar vão aparecer aqui.</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>Ainda não há jogadores. Quem jogar uma partida vai aparecer aqui.</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>O histórico não foi alterado.</translation>
    </message>
    <message>
        <source>Delete this one match? It was played on {date} by {names}.</source>
        <extracomment>{names} are the players of the match. {date} is the day on which it began.</extracomment>
        <translation>Apagar só esta partida? Ela foi jogada em {date} por {names}.</translation>
    </message>
    <message>
        <source>It is the match in progress, and it will end.</source>
        <translation>É a partida em andamento, e ela será encerrada.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>Apagar %Ln partida anterior e também todas as notas do treino?</numerusform>
            <numerusform>Apagar %Ln partidas anteriores e também todas as notas do treino?</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>{name} e {new_name} são a mesma pessoa?</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>Ao juntar, {name} vira {new_name} em %Ln partida, e os resultados são somados.</numerusform>
            <numerusform>Ao juntar, {name} vira {new_name} em %Ln partidas, e os resultados são somados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>Mudar o nome de {name} para {new_name}?</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>O nome vai mudar em %Ln partida.</numerusform>
            <numerusform>O nome vai mudar em %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} e {new_name} jogaram na mesma mesa em %Ln partida. Dois jogadores de uma partida não podem ter o mesmo nome, então nada foi alterado.</numerusform>
            <numerusform>{name} e {new_name} jogaram na mesma mesa em %Ln partidas. Dois jogadores de uma partida não podem ter o mesmo nome, então nada foi alterado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name.</extracomment>
        <translation>
            <numerusform>Esquecer {name}? Um ponto de interrogação vai substituir o nome em %Ln partida, e os resultados e as notas de treino dessa pessoa serão apagados. Os resultados dos outros não mudam.</numerusform>
            <numerusform>Esquecer {name}? Um ponto de interrogação vai substituir o nome em %Ln partidas, e os resultados e as notas de treino dessa pessoa serão apagados. Os resultados dos outros não mudam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name may still be in a damaged history that was set aside. To remove it from there too, delete these files yourself:</source>
        <translation>O nome ainda pode estar em um histórico danificado que foi guardado à parte. Para tirá-lo de lá também, você precisa apagar estes arquivos:</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Não é possível desfazer isso.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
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
        <translation>Partidas
ganhas ou
divididas</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint from the coach.</extracomment>
        <translation>Partidas
com dicas</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>Rodadas
ganhas ou
divididas</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>Rodadas
com estouro</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices as good as the coach&apos;s.</extracomment>
        <translation>Escolhas
certas</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>A partida em andamento ainda não conta.</translation>
    </message>
    <message>
        <source>A best choice is as good as the one that Hint would give. Very easy choices are not counted.</source>
        <extracomment>Hint is the button that asks the coach.</extracomment>
        <translation>Uma escolha certa é tão boa quanto a que a Dica daria. As escolhas muito fáceis não contam.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>Ainda é cedo para saber se {name} está melhorando.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}, which is more than luck explains.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>As escolhas certas subiram de {before} para {now}, mais do que a sorte explica.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} está melhorando!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <translation>Um robô joga sempre do mesmo jeito.</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>De {first} a {last}: {shares}.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name}, em %Ln partida, com a mais antiga à esquerda.</numerusform>
            <numerusform>{name}, em %Ln partidas, com a mais antiga à esquerda.</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>Ainda não há notas de treino.</translation>
    </message>
    <message>
        <source>The latest practice scores were {scores}, out of {most}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first.</extracomment>
        <translation>As últimas notas de treino foram {scores}, de um máximo de {most}.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when behind.</source>
        <extracomment>{choice} is the button Roll or Miss. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>Um hábito: escolher {choice} com total {total} quando está atrás.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when sharing the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is the highest, and another has it too.</extracomment>
        <translation>Um hábito: escolher {choice} com total {total} quando divide a liderança.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when alone in the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is higher than everyone else&apos;s.</extracomment>
        <translation>Um hábito: escolher {choice} com total {total} quando está à frente de todos.</translation>
    </message>
    <message numerus="yes">
        <source>It happened in {mistakes} of %Ln case(s) where {best} was right.</source>
        <extracomment>Follows &quot;A habit: …&quot;. {best} is the other button, Roll or Miss. Both counts are 3 or more.</extracomment>
        <translation>
            <numerusform>Aconteceu em {mistakes} de %Ln caso em que o certo era {best}.</numerusform>
            <numerusform>Aconteceu em {mistakes} de %Ln casos em que o certo era {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake has happened often enough to be called a habit.</source>
        <translation>Nenhum erro se repetiu tanto a ponto de virar hábito.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for people.</extracomment>
        <translation>&amp;Pessoas</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for computer players.</extracomment>
        <translation>&amp;Robôs</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>&amp;Dados de verdade</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>&amp;Testar um dado</translation>
    </message>
    <message>
        <source>Dice that the game rolled for people</source>
        <translation>Dados que o jogo rolou para as pessoas</translation>
    </message>
    <message>
        <source>Dice that the game rolled for computers</source>
        <translation>Dados que o jogo rolou para os robôs</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>Dados de verdade rolados nas partidas</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>Um dado de verdade, com as contagens digitadas</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>Role o dado pelo menos {least} vezes. Embaixo de cada face, digite quantas vezes ela saiu, mesmo que seja 0. Essas contagens não são salvas.</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <translation>Seu dado é honesto?</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>Falta a contagem embaixo do {face}.</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>Digite um número inteiro de 0 a {most}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>%Ln lançamento até agora. O teste precisa de pelo menos {least}.</numerusform>
            <numerusform>%Ln lançamentos até agora. O teste precisa de pelo menos {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <translation>São poucos lançamentos para saber.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars this uneven less than once in {tries} tests.</source>
        <extracomment>{tries} is 1,000.</extracomment>
        <translation>
            <numerusform>O gráfico mostra %Ln lançamento. Dados honestos dão barras tão desiguais menos de uma vez a cada {tries} testes.</numerusform>
            <numerusform>O gráfico mostra %Ln lançamentos. Dados honestos dão barras tão desiguais menos de uma vez a cada {tries} testes.</numerusform>
        </translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <translation>Estes dados parecem viciados.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars at least this uneven in about {times} of every {tries} tests.</source>
        <extracomment>&quot;About 37 of every 100 tests&quot;. A test is that many rolls. &quot;Uneven&quot;: of different heights.</extracomment>
        <translation>
            <numerusform>O gráfico mostra %Ln lançamento. Dados honestos dão barras desiguais assim, ou mais, em cerca de {times} de cada {tries} testes.</numerusform>
            <numerusform>O gráfico mostra %Ln lançamentos. Dados honestos dão barras desiguais assim, ou mais, em cerca de {times} de cada {tries} testes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <translation>Nenhum sinal de dados viciados.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>É incomum, mas pode acontecer com dados honestos.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would average {count} each.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>Linha tracejada: a média com dados honestos, {count} por face.</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>O {face} saiu %Ln vez.</numerusform>
            <numerusform>O {face} saiu %Ln vezes.</numerusform>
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
        <translation>Rolar com até</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>Se atrás, com até</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>Suas estratégias</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>A&amp;lterar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Remove A&amp;ll…</source>
        <translation>Remover &amp;todas…</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>&amp;Salvar</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>%n estratégia removida.</numerusform>
            <numerusform>%n estratégias removidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove all your strategies from the list?</source>
        <translation>Remover todas as suas estratégias da lista?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <extracomment>The two answers to &quot;Remove all your strategies from the list?&quot;</extracomment>
        <translation>Remover todas</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Manter todas</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Número de partidas</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Pontos iniciais</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <translation>As suas e os robôs</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>Todas as estratégias</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>Torneio: porcentagem de vitórias. A linha tracejada marca a média.</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places, such as 3 to 7.</extracomment>
        <translation>Posições</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>Uma mesa</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>Suas estratégias</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>&amp;Exportar resultados…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>Exportar &amp;números do gráfico…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>&amp;Interromper</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>Porcentagem de vitórias conforme mais partidas são jogadas</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>Rolar com até {total}</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>Lugar vazio</translation>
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
            <numerusform>{number} partida</numerusform>
            <numerusform>{number} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>Começar com %n ponto</numerusform>
            <numerusform>Começar com %n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>“{name}” rola com até {limit}, e com até {behind} quando está atrás.</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Qual estratégia vence mais? No torneio, cada partida é jogada por três delas, sorteadas. Aperte Iniciar para descobrir.</translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Pick one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Qual estratégia vence mais? “Rolar com até 9” rola com total 9 ou menos; acima disso, ela para. Escolha uma para cada lugar e aperte Iniciar.</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>Partidas jogadas: {matches} de {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>Média de rodadas por partida: {games}.</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%.</extracomment>
        <translation>A sorte pode ter aumentado ou diminuído um resultado, em geral menos que o valor depois do ±.</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>Todas as partidas começaram com %n ponto.</numerusform>
            <numerusform>Todas as partidas começaram com %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>estoura em {rate} das rodadas</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best} a {worst}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}. Its place could be {places}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%, {places} like 3 to 7.</extracomment>
        <translation>Posição {place}: {name}, {share}. Posições possíveis: {places}.</translation>
    </message>
    <message>
        <source>Luck can swap places. “Place range” shows all the places where a strategy may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>A sorte pode mudar a ordem. “Posições” mostra todas as que uma estratégia pode merecer de fato.</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <translation>São poucas partidas para saber qual estratégia é a melhor.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result.</extracomment>
        <translation>Houve empate em primeiro lugar. Tente com mais partidas.</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>“{name}” ficou em primeiro lugar, mas pode ter sido sorte.</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>“{name}” está mesmo na frente. A sorte raramente dá tanta vantagem.</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <translation>Uma estratégia rola enquanto o total não passa do limite dela. Há um segundo limite para quando ela está atrás, ou seja, quando outro jogador tem um total maior e não estourou.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>Para ir mais rápido, digite um nome e os dois limites, como “Ana 9 10”, e aperte Enter. Você também pode colar uma lista, com uma estratégia por linha.</translation>
    </message>
    <message>
        <source>Type the name and then both limits, like “Ann 9 10”.</source>
        <extracomment>Refuses a line in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>Digite o nome e depois os dois limites, como “Ana 9 10”.</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>O limite deve ser um número inteiro de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>A lista está cheia. Cabem {most} estratégias.</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Pick another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>Já existe uma estratégia chamada “{name}”. Escolha outro nome.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>Ordem de jogo: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Começa a rodada. 2 dados por jogador</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, rolar ou parar? Rolar</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}, rolar ou parar? Parar</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Mais uma rodada? Sim</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Mais uma rodada? Não</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}, dados: ({dice}), total {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}, dados: ({dice}), total {total}. Estourou!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}, dados: ({dice}), total {total}. Venceu! Pontos: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}, dados: ({dice}), total {total}. Estourou! Pontos: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}, dados: ({dice}), total {total}. Pontos: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>Alguém ficou sem pontos. Fim da partida</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>Alguém tem 10 pontos. Fim da partida</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>%n jogador na mesa</numerusform>
            <numerusform>%n jogadores na mesa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nova partida…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>&amp;Jogar de novo</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>&amp;Rolar</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>&amp;Informar um dado de verdade</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>&amp;Encerrar partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>Passar um lugar a um r&amp;obô ou retomá-lo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>&amp;Analisar esta partida</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>Leitor de tela: ler a &amp;mesa</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <translation>Leitor de tela: repetir os últimos &amp;lances</translation>
    </message>
    <message>
        <source>Game L&amp;og</source>
        <extracomment>Shows or hides the written record of the match, beside the buttons.</extracomment>
        <translation>&amp;Registro da partida</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Open the History Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>&amp;Abrir a janela Histórico</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>&amp;Partidas</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jogadores</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Dados</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;Open the Learn Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>&amp;Abrir a janela Aprender</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;E se…?</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>&amp;Treino</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>&amp;Laboratório</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>Sempre mostrar &amp;dicas</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Médio</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Baixo</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>&amp;Esperar o leitor de tela</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lenta</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rápida</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>Sem &amp;animação</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>V&amp;elocidade</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer.</extracomment>
        <translation>Igual ao &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>&amp;Sobre o Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>&amp;Remover do menu de aplicativos</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>&amp;Adicionar ao menu de aplicativos</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>Nome longo demais. Use até 24 caracteres.</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>O nome deve ficar em uma só linha.</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>Esse nome tem uma tabulação ou outro caractere oculto. Digite-o de novo.</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>Esse nome tem uma marca oculta que inverte o texto. Digite-o de novo.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>O nome precisa de pelo menos um caractere visível.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name} já está jogando. Escolha outro nome.</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>Esse nome substitui quem o histórico esqueceu. Escolha outro.</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ &amp;Fácil</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Médio</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ Cra&amp;que</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>Partida &amp;rápida: 2 pontos no início</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>Partida &amp;longa: 4 pontos no início</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>Vamos rolar &amp;dados de verdade e informar os números</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Como &amp;jogar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Nome do jogador</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>Ou adicione um robô:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>A mesa está cheia.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>{name} saiu da mesa.</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ Jogador {number} (obrigatório)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ Jogador {number} (opcional)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Nome do jogador {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>Quem é o jogador {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Remover o jogador {number}</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>Com {players} jogadores, uma partida costuma durar cerca de %n rodada.</numerusform>
            <numerusform>Com {players} jogadores, uma partida costuma durar cerca de %n rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>Cerca de {share} das partidas acabam após a primeira rodada.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>&amp;Começar com %n robô</numerusform>
            <numerusform>&amp;Começar com %n robôs</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>&amp;Começar</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Digite um nome e aperte Enter</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Digite outro nome ou aperte Enter para começar</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>A mesa está cheia: aperte Enter para começar</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>É preciso ter pelo menos 3 jogadores, e ainda não há nenhum!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>É preciso ter pelo menos 3 jogadores, e só há 1!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>É preciso ter pelo menos 3 jogadores, e só há 2!</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>Adicione um nome ou comece com robôs.</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}, {role}, fica no lugar {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} fica no lugar {number}.</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Adicionar: {player}</translation>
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
        <translation>{others} ou {last}</translation>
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
        <translation>pt_BR</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>menos de 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>mais de 99%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Roll</source>
        <extracomment>The button that adds one more die. A verb.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>The button that keeps one&apos;s total and ends the turn. A choice, and no failure.</extracomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button: stop now, and let the most points win.</extracomment>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>A button: undo the last thing that a person did.</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button.</extracomment>
        <translation>Mais um dado</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button.</extracomment>
        <translation>Fique com seu total</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint.</extracomment>
        <translation>A melhor escolha</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>Partidas ganhas ou divididas nesta sessão</translation>
    </message>
    <message>
        <source>Opens the review of the match</source>
        <extracomment>For screen readers: what pressing a line about one person&apos;s play does.</extracomment>
        <translation>Abre a análise da partida</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. There is little room.</extracomment>
        <translation>Jogadores…</translation>
    </message>
    <message>
        <source>Game log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>Registro da partida</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>Quem joga neste lugar</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Quem joga: {player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <translation>Agora só um total de 13 vence esta rodada.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too.</extracomment>
        <translation>É preciso fazer {total} ou mais para vencer esta rodada.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>O maior total até agora é {total}, mas {names} ainda pode rolar.</numerusform>
            <numerusform>O maior total até agora é {total}, mas {names} ainda podem rolar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>O maior total até agora é {total}.</translation>
    </message>
    <message>
        <source>This is the last game of the match.</source>
        <translation>Esta é a última rodada da partida.</translation>
    </message>
    <message>
        <source>Missing or going bust now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Parar ou estourar agora faria desta a última rodada.</translation>
    </message>
    <message>
        <source>Missing now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Parar agora faria desta a última rodada.</translation>
    </message>
    <message>
        <source>Going bust now would make this the last game.</source>
        <extracomment>If the player whose turn it is goes bust, the match ends after this game.</extracomment>
        <translation>Estourar agora faria desta a última rodada.</translation>
    </message>
    <message>
        <source>Winning this game would end the match.</source>
        <extracomment>Said of the player whose turn it is.</extracomment>
        <translation>Vencer esta rodada encerraria a partida.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>Todos têm %n ponto.</numerusform>
            <numerusform>Todos têm %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} lidera a partida com %n ponto.</numerusform>
            <numerusform>{names} lidera a partida com %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} lideram a partida com %n ponto.</numerusform>
            <numerusform>{names} lideram a partida com %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game.</extracomment>
        <translation>Vencer uma rodada levaria {names} a 10 pontos.</translation>
    </message>
    <message>
        <source>{names} would have 0 points after going bust.</source>
        <extracomment>{names} is one or more players. Each would drop to 0 points by going bust once.</extracomment>
        <translation>Um estouro deixaria {names} sem pontos.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The game&apos;s motto, on the title screen.</extracomment>
        <translation>Chegue tão perto do 13 quanto ousar</translation>
    </message>
    <message>
        <source>The game is paused. The computer players will wait.</source>
        <translation>O jogo está pausado. Os robôs vão esperar.</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Ainda não há nenhuma partida.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>Agora um robô joga no lugar de {name}.</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name} voltou a jogar.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>Agora não.</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>É a vez de {name}, com total {total}.</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <translation>Dois dados para cada um…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>{name} está jogando…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>Um robô joga no lugar de {name}…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}, rolar ou parar?</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, quanto deu o segundo dado?</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, quanto deu o primeiro dado?</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <translation>Role um dado de verdade. Depois clique na figura ou aperte o número que saiu.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>Ninguém venceu a rodada</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>{name} venceu a rodada</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>%n jogador venceu a rodada</numerusform>
            <numerusform>%n jogadores venceram a rodada</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>{names} venceram a rodada</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name} venceu a partida!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names} dividem a vitória!</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>A partida foi encerrada após %n rodada.</numerusform>
            <numerusform>A partida foi encerrada após %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} ficou sem pontos.</numerusform>
            <numerusform>{names} ficaram sem pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} chegou a 10 pontos.</numerusform>
            <numerusform>{names} chegaram a 10 pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A computer made every choice.</source>
        <extracomment>After a match, beside the name of a person who had handed their seat to a computer.</extracomment>
        <translation>Um robô fez todas as escolhas.</translation>
    </message>
    <message>
        <source>No choice could have been better.</source>
        <extracomment>After a match, beside a person&apos;s name: they made no mistake.</extracomment>
        <translation>Nenhuma escolha poderia ter sido melhor.</translation>
    </message>
    <message>
        <source>Biggest mistake: choosing {choice} on {total}, in game {game}.</source>
        <extracomment>After a match, beside a person&apos;s name, on one line: the choice that lowered their chance to win the most. {choice} is Roll or Miss, and {total} the sum of their dice then.</extracomment>
        <translation>Maior erro: {choice} com {total}, na rodada {game}.</translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>Aperte A para jogar de novo.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>Aperte C para continuar.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name} sobe para %n ponto.</numerusform>
            <numerusform>{name} sobe para %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name} estoura e cai para %n ponto.</numerusform>
            <numerusform>{name} estoura e cai para %n pontos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>Robô fácil</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>Robô médio</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>Robô craque</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Quem joga: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2 pontos</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2 pontos</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;.</extracomment>
        <translation>Maior total</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>Rolando</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>A seguir</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total.</extracomment>
        <translation>Ficou atrás</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>Estourou</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Rodada ganha</translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Partida ganha</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>dados {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>total {total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>Jogador {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>Quem vai treinar?</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it.</extracomment>
        <translation>Salvar minhas notas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Aperte C para continuar.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>Agora não.</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>Suas notas agora estão salvas com o nome {name}.</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions.</extracomment>
        <translation>Nova série</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>Seu total é {total}. Qual escolha dá mais chance de vencer a partida?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>Rolar ou parar?</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>Não foi desta vez.</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>Pergunta {number} de {count}</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>Você acertou {right} de {count}.</translation>
    </message>
    <message>
        <source>Rule of thumb: roll on 9 or less, and on 10 if another total beats yours. Otherwise miss.</source>
        <extracomment>A rule of thumb is a simple rule that is usually right. The numbers are totals of dice.</extracomment>
        <translation>Regra prática: role com 9 ou menos, e com 10 se outro total superar o seu. Senão, pare.</translation>
    </message>
    <message>
        <source>In a real match this rule usually works, but many of these questions are exceptions.</source>
        <extracomment>Follows the rule of thumb, before the question is answered.</extracomment>
        <translation>Em uma partida de verdade, essa regra costuma funcionar, mas muitas destas perguntas são exceções.</translation>
    </message>
    <message>
        <source>Here the rule works.</source>
        <extracomment>Follows the rule of thumb, which gives the right answer to this question.</extracomment>
        <translation>Aqui a regra funciona.</translation>
    </message>
    <message>
        <source>Here the rule does not work.</source>
        <extracomment>Follows the rule of thumb, which gives the wrong answer to this question.</extracomment>
        <translation>Aqui a regra não funciona.</translation>
    </message>
    <message>
        <source>A question like this one will come back.</source>
        <extracomment>After a wrong answer.</extracomment>
        <translation>Uma pergunta parecida vai aparecer de novo.</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>Escolhendo suas perguntas…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>Chance de vencer a partida</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <translation>Percorra a partida com as setas para a esquerda e para a direita.</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>&amp;Treinar escolhas assim</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>&amp;Abrir em “E se…?”</translation>
    </message>
    <message>
        <source>The coach is going through the match…</source>
        <translation>O treinador está analisando a partida…</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, and what it cost.</extracomment>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Escolha</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>Queda na chance</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Escolhas
próprias</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Escolhas
dos outros</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>Sorte e escolhas</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>Em palavras</translation>
    </message>
    <message>
        <source>This match was ended early, so the chart stops at the chances at that moment.</source>
        <translation>Esta partida foi encerrada antes do fim, então o gráfico termina nas chances daquele momento.</translation>
    </message>
    <message>
        <source>This match is not finished, so the chart stops at the chances at that moment.</source>
        <translation>Esta partida não terminou, então o gráfico vai só até as chances daquele momento.</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>Partida de {date}, começando com %n ponto para cada um.</numerusform>
            <numerusform>Partida de {date}, começando com %n pontos para cada um.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>Os números ao lado dos nomes são as chances na linha vertical.</translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>A partida vai começar.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>Chances de vencer: {everyone}.</translation>
    </message>
    <message>
        <source>The coach found no mistakes by {names}.</source>
        <extracomment>{names} is one or more players.</extracomment>
        <translation>O treinador não encontrou erros de {names}.</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>Com total {total}, um robô escolheu {choice} no lugar de {name}.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>Com total {total}, {name} escolheu {choice}. Foi uma boa escolha.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>Com total {total}, {name} escolheu {choice}, mas era melhor {better}.</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is the coach&apos;s sentences, which say &quot;you&quot; to the player {name}.</extracomment>
        <translation>Dica para {name}: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{choice} com {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>menos de {percentage}</translation>
    </message>
    <message>
        <source>Pick a mistake, or a moment on the chart.</source>
        <translation>Escolha um erro ou um momento no gráfico.</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <translation>O que fez a chance de cada um subir ou cair.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <translation>Cada linha conta o que aconteceu e como ficaram as chances.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>Tecla {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>Dado: {face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number. There is little room.</extracomment>
        <translation>Fim da partida: 0 ou 10 pontos</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, in little room, while a hint shows percentages on one of them.</extracomment>
        <translation>% = chance de vencer a partida</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>Estouro</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>Número de jogadores</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}: pontos</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}: total</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}: vez de escolher</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick whose turn it is, and set the points and totals.</source>
        <translation>Marque de quem é a vez e defina pontos e totais.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>&amp;Ocultar resposta</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <translation>&amp;Ver resposta</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>Rolar ou parar?</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>Som ligado.</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Som desligado.</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>Dicas ligadas.</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>Dicas desligadas.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>Registro visível.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Registro oculto.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>O jogo continua.</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>Não foi possível salvar a última parte da sua partida. Sair e perder essa parte?</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>Sem som (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>Esta partida ainda não acabou. Se você começar outra, esta fica no histórico sem vencedor.</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>Começar &amp;outra partida</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>Suas opções estavam danificadas e voltaram ao padrão. O arquivo antigo foi guardado como {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>O Dice Blackjack não está mais no seu menu de aplicativos.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>O Dice Blackjack agora está no seu menu de aplicativos.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Não é possível alterar o menu de aplicativos.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Mova o jogo para uma pasta com um nome mais simples e tente de novo.</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>Texto</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV com vírgulas</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV com ponto e vírgula</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} já existe. Quer substituir?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Substituir</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>Salvando {name}…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Os detalhes estão em {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Não foi possível gravar os detalhes em {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Desculpe: o Dice Blackjack teve um erro interno e precisa fechar. Abra-o de novo, e sua partida continua da última jogada salva.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
</TS>
