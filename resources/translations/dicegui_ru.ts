<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>&amp;Копировать график</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>&amp;Сохранить как PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>С&amp;охранить как SVG…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>Скопировать или сохранить этот график</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <translation>График скопирован. Его можно вставить в слайд или документ.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>Лучший выбор при каждой сумме</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. There is little room.</extracomment>
        <translation>Всё равно</translation>
    </message>
    <message>
        <source>Chance to win the match after each roll of the die</source>
        <extracomment>The title of a chart with a bar for each of the six faces.</extracomment>
        <translation>Шанс выиграть матч, смотря что выпадет</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room.</extracomment>
        <translation>в среднем</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>оставить {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is two or three whole sentences: which choice is better, and why.</extracomment>
        <translation>Подсказка: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>Оба варианта одинаково хороши.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>Here and in the coach&apos;s other sentences, Roll and Miss are the names of the two buttons.</extracomment>
        <translation>«Ещё» совсем немного лучше.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Лучше выбрать «Ещё».</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>«Хватит» совсем немного лучше.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Лучше выбрать «Хватит».</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>Если победу делят, каждому засчитывается её часть: двоим — по половине.</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>Твой шанс выиграть матч: {roll}, если выбрать «Ещё», и {miss}, если «Хватит».</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>«Ещё» даёт среднее из этих шести: {roll}. «Хватит» даёт {miss}.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>Ответ скрыт.</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>Если выпадет {face}, у тебя перебор, и твой шанс — {chance}.</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>Если выпадет {face}, у тебя будет {total}, и твой шанс — {chance}.</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>от {first} до {last}</translation>
    </message>
    <message>
        <source>If your total is {totals}, {choice} is better.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;. {choice} is Roll or Miss.</extracomment>
        <translation>При сумме {totals} лучше выбрать «{choice}».</translation>
    </message>
    <message>
        <source>If your total is {totals}, both choices are equally good.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;.</extracomment>
        <translation>При сумме {totals} оба варианта одинаково хороши.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the coach&apos;s reasons, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>Этот матч тебе уже не выиграть, что ни выбирай.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <translation>Шанс выиграть матч в обоих случаях один и тот же.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Если остановишься на {total}, точно проиграешь матч.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <translation>При следующем броске перебор тебе не грозит.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <translation>Терять нечего: даже перебор для тебя не хуже, чем «Хватит».</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;.</extracomment>
        <translation>Если выпадет {faces}, ты сможешь обеспечить себе победу в матче.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}. Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;3 or 4&quot;.</extracomment>
        <translation>{name} опережает тебя с суммой {highest}. Если выпадет {faces}, у тебя будет {highest} или больше без перебора.</translation>
    </message>
    <message>
        <source>{name} has {total} too. Rolling a {faces} puts you ahead.</source>
        <extracomment>{name} is another player, with the same total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Ты и {name} идёте вровень: у вас по {total}. Если выпадет {faces}, ты выйдешь вперёд.</translation>
    </message>
    <message>
        <source>You are ahead, but someone who plays after you can still beat {total}. Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>Ты впереди, но тот, кто ходит позже, ещё может набрать больше {total}. Если выпадет {faces}, обойти тебя будет труднее.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>Если остановишься на {total}, точно выиграешь матч.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Если остановишься на {total}, точно получишь 2 очка. А если бросишь и выпадет {faces}, будет перебор.</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>Твои {total} пока никто не обошёл, а если выпадет {faces}, будет перебор.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name} опережает тебя с суммой {highest}, но бросать слишком опасно: {faces} — это перебор.</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;.</extracomment>
        <translation>Если выпадет {faces}, будет перебор. Ты потеряешь последние 2 очка, и матч закончится.</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Если остановишься на {total}, победу в матче придётся разделить. А это лишь часть победы.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>Если остановишься на {total}, точно разделишь победу в матче. Это считается как часть победы.</translation>
    </message>
    <message>
        <source>The coach has no simple reason here. Look at your chance after each roll of the die.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>Простого объяснения у тренера здесь нет. Посмотри, какой шанс даёт каждая грань кубика.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>Система сообщает: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>Этот файл заблокирован другой программой: {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>Этот файл или его папка недоступны либо защищены от записи: {path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>История сохранена более новой версией Dice Blackjack. Открой её в той версии.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Файл истории повреждён.</translation>
    </message>
    <message>
        <source>The history was deleted or changed in the meantime.</source>
        <extracomment>Why an export or other long work on the history has stopped half-way.</extracomment>
        <translation>За это время историю удалили или изменили.</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>У двух игроков одного матча не может быть одинаковых имён.</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>Не удаётся использовать файл {path}: {cause}</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. The game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Сохранённые матчи пока не открываются. Игра будет пробовать снова.</translation>
    </message>
    <message>
        <source>Your match is not saved yet. You can play on, and the game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Матч пока не сохранён. Можно играть дальше, а игра будет пробовать его сохранить.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened. It has not been deleted.</source>
        <translation>Не удаётся открыть последний матч. Он не удалён.</translation>
    </message>
    <message>
        <source>The match is too long.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>Матч слишком длинный.</translation>
    </message>
    <message>
        <source>One of the players&apos; names is not allowed.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>У одного из игроков недопустимое имя.</translation>
    </message>
    <message>
        <source>What was saved of it is damaged.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>Его запись повреждена.</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <translation>Этот матч закончен: длиннее матч быть не может.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>Пропущена, но не удалена %Ln повреждённая запись.</numerusform>
            <numerusform>Пропущены, но не удалены %Ln повреждённые записи.</numerusform>
            <numerusform>Пропущено, но не удалено %Ln повреждённых записей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, and the current match is saved in it.</source>
        <extracomment>&quot;The game&quot; is this program.</extracomment>
        <translation>Файл истории удалили, пока игра была открыта. Создан новый, и текущий матч сохранён в нём.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Восстановление матчей из повреждённого файла истории…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>Повреждённый файл сохранён как {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>Файл истории был повреждён: восстановлен %Ln матч.</numerusform>
            <numerusform>Файл истории был повреждён: восстановлено %Ln матча.</numerusform>
            <numerusform>Файл истории был повреждён: восстановлено %Ln матчей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>Не удалось прочитать как минимум %Ln матч.</numerusform>
            <numerusform>Не удалось прочитать как минимум %Ln матча.</numerusform>
            <numerusform>Не удалось прочитать как минимум %Ln матчей.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <translation>Похоже, ни один матч не пропал.</translation>
    </message>
    <message>
        <source>The matches in a damaged history file could not be rescued. The game will try again the next time you start it.</source>
        <extracomment>Followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>Не удалось восстановить матчи из повреждённого файла истории. Игра попробует снова при следующем запуске.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>Сохранено в файл {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>В файл {name} ничего не записано.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Roll dice and add them up. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <translation>Бросай кубики и складывай числа. Наибольшая сумма не выше 13 приносит 2 очка. Больше 13 — перебор: теряешь 2 очка.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points, and the most points win it.</source>
        <translation>Матч кончается, когда у кого-то 0 или 10 очков. Побеждает тот, у кого очков больше всех.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes, in little room. A player has finished on {total}, and a tie wins too.</extracomment>
        <translation>Для победы: от {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>Пока максимум: {total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>Раундов больше не будет.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>{name} останавливается на {total}.</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name} бросает: {face}, сумма {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>Перебор!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>В точку!</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>Раунд {number}. Ходят по порядку: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name}: на кубиках {faces}, сумма {total}.</translation>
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
        <translation>&amp;Копировать выбранные строки</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>Сортировать по столбцу «{heading}»</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>Скопирована %Ln строка.</numerusform>
            <numerusform>Скопированы %Ln строки.</numerusform>
            <numerusform>Скопировано %Ln строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>Отсортировано по столбцу «{heading}», по убыванию.</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>Отсортировано по столбцу «{heading}», по возрастанию.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Настоящие кубики</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Компьютерные игроки</translation>
    </message>
    <message>
        <source>Hints and chances</source>
        <translation>Подсказки и шансы</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The page about past matches.</extracomment>
        <translation>История</translation>
    </message>
    <message>
        <source>A lesson for a class</source>
        <translation>Урок для класса</translation>
    </message>
    <message>
        <source>Python for the lesson</source>
        <translation>Python для урока</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Эта страница есть только на английском.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>&amp;Очистить поля</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>Сколько раз выпала грань {face}</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <translation>Сколько раз выпала каждая грань</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Победители</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Матчи</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>In place of a match&apos;s winners: it is still being played, or it was left before its end.</extracomment>
        <translation>Ещё идёт</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не доигран</translation>
    </message>
    <message>
        <source>Real dice</source>
        <extracomment>Under the number of games, in a narrow column: this match was played with real dice.</extracomment>
        <translation>Наст. кубики</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>Журнал выбранного матча</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Здесь появится журнал выбранного матча.</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Копировать журнал</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Delete Match…</source>
        <translation>&amp;Удалить матч…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>&amp;Очистить историю…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Ничего не скопировано.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Журнал скопирован.</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>&amp;Удалить матч</translation>
    </message>
    <message>
        <source>&amp;Keep Match</source>
        <translation>&amp;Оставить матч</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>Матч удалён.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Очистить историю</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>&amp;Не очищать</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>История очищена.</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>Потренироваться</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>&amp;Забыть…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>Экспорт &amp;бросков…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>Экспорт &amp;итогов…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Выбери игрока, чтобы увидеть его успехи.</translation>
    </message>
    <message>
        <source>The history no longer knows {name}.</source>
        <extracomment>The name of a person who has been removed from the history.</extracomment>
        <translation>Имени «{name}» больше нет в истории.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>&amp;Забыть</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>&amp;Не забывать</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name} теперь {new_name}.</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>&amp;Объединить</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>&amp;Не объединять</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>&amp;Оставить старое имя</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>Пока нет ни одного решения.</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player chose as well as the coach would have.</extracomment>
        <translation>Как менялась доля лучших решений</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>Новое имя</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>Чем заменить имя «{name}»?</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <translation>Два имени у одного человека? Введи второе: они сольются.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>Оставить старое имя</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>Изменение истории…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Чтение истории…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>Сейчас не удаётся прочитать историю.</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>Матчей пока нет. Здесь появится каждый матч, который ты сыграешь.</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>Игроков пока нет. Здесь появится каждый, кто сыграет матч.</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>История не изменена.</translation>
    </message>
    <message>
        <source>Delete this one match? It was played on {date} by {names}.</source>
        <extracomment>{names} are the players of the match. {date} is the day on which it began.</extracomment>
        <translation>Удалить только этот матч? Дата: {date}. Игроки: {names}.</translation>
    </message>
    <message>
        <source>It is the match in progress, and it will end.</source>
        <translation>Этот матч сейчас идёт, и он прервётся.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>Удалить %Ln прошлый матч, а также все результаты тренировок?</numerusform>
            <numerusform>Удалить %Ln прошлых матча, а также все результаты тренировок?</numerusform>
            <numerusform>Удалить %Ln прошлых матчей, а также все результаты тренировок?</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>{name} и {new_name} — один и тот же человек?</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>При объединении имя «{name}» сменится на «{new_name}» в %Ln матче, а результаты сложатся.</numerusform>
            <numerusform>При объединении имя «{name}» сменится на «{new_name}» в %Ln матчах, а результаты сложатся.</numerusform>
            <numerusform>При объединении имя «{name}» сменится на «{new_name}» в %Ln матчах, а результаты сложатся.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>Сменить имя «{name}» на «{new_name}»?</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>Имя изменится в %Ln матче.</numerusform>
            <numerusform>Имя изменится в %Ln матчах.</numerusform>
            <numerusform>Имя изменится в %Ln матчах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} и {new_name} сидели за одним столом в %Ln матче. У двух игроков одного матча не может быть одинаковых имён, поэтому ничего не изменилось.</numerusform>
            <numerusform>{name} и {new_name} сидели за одним столом в %Ln матчах. У двух игроков одного матча не может быть одинаковых имён, поэтому ничего не изменилось.</numerusform>
            <numerusform>{name} и {new_name} сидели за одним столом в %Ln матчах. У двух игроков одного матча не может быть одинаковых имён, поэтому ничего не изменилось.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name.</extracomment>
        <translation>
            <numerusform>Забыть человека по имени {name}? В %Ln матче вместо имени появится знак вопроса, а результаты матчей и тренировок этого человека будут удалены. Результаты остальных не изменятся.</numerusform>
            <numerusform>Забыть человека по имени {name}? В %Ln матчах вместо имени появится знак вопроса, а результаты матчей и тренировок этого человека будут удалены. Результаты остальных не изменятся.</numerusform>
            <numerusform>Забыть человека по имени {name}? В %Ln матчах вместо имени появится знак вопроса, а результаты матчей и тренировок этого человека будут удалены. Результаты остальных не изменятся.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name may still be in a damaged history that was set aside. To remove it from there too, delete these files yourself:</source>
        <translation>Имя могло остаться в повреждённой истории, которая сохранена отдельно. Чтобы убрать его и оттуда, удали вручную эти файлы:</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это действие нельзя отменить.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>Победы
в матчах
(и общие)</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint from the coach.</extracomment>
        <translation>Матчи
с подсказ-
ками</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>Победы
в раундах
(и общие)</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>Раунды
с пере-
бором</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices as good as the coach&apos;s.</extracomment>
        <translation>Лучшие
решения</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} из {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>Текущий матч пока не учтён.</translation>
    </message>
    <message>
        <source>A best choice is as good as the one that Hint would give. Very easy choices are not counted.</source>
        <extracomment>Hint is the button that asks the coach.</extracomment>
        <translation>Лучшее решение — то, которое не хуже подсказки. Совсем простые решения не считаются.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>Пока рано судить, играет ли {name} лучше, чем раньше.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}, which is more than luck explains.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>Доля лучших решений выросла с {before} до {now}, и одной случайностью этого не объяснить.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} играет всё лучше!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <translation>Компьютер всегда играет одинаково.</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>С {first} по {last}: {shares}.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name}: %Ln матч, самый ранний слева.</numerusform>
            <numerusform>{name}: %Ln матча, самый ранний слева.</numerusform>
            <numerusform>{name}: %Ln матчей, самый ранний слева.</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>Результатов тренировок пока нет.</translation>
    </message>
    <message>
        <source>The latest practice scores were {scores}, out of {most}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first.</extracomment>
        <translation>Последние результаты тренировок: {scores} из {most}.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when behind.</source>
        <extracomment>{choice} is the button Roll or Miss. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>Привычка: выбирать «{choice}» при сумме {total}, когда впереди другой.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when sharing the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is the highest, and another has it too.</extracomment>
        <translation>Привычка: выбирать «{choice}» при сумме {total}, деля первое место.</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when alone in the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is higher than everyone else&apos;s.</extracomment>
        <translation>Привычка: выбирать «{choice}» при сумме {total}, опережая всех.</translation>
    </message>
    <message numerus="yes">
        <source>It happened in {mistakes} of %Ln case(s) where {best} was right.</source>
        <extracomment>Follows &quot;A habit: …&quot;. {best} is the other button, Roll or Miss. Both counts are 3 or more.</extracomment>
        <translation>
            <numerusform>Так было в {mistakes} из %Ln случая, когда стоило выбрать «{best}».</numerusform>
            <numerusform>Так было в {mistakes} из %Ln случаев, когда стоило выбрать «{best}».</numerusform>
            <numerusform>Так было в {mistakes} из %Ln случаев, когда стоило выбрать «{best}».</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake has happened often enough to be called a habit.</source>
        <translation>Ни одна ошибка не повторялась так часто, чтобы назвать её привычкой.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for people.</extracomment>
        <translation>&amp;Люди</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for computer players.</extracomment>
        <translation>&amp;Компьютеры</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>&amp;Настоящие кубики</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>&amp;Проверить кубик</translation>
    </message>
    <message>
        <source>Dice that the game rolled for people</source>
        <translation>Кубики, которые игра бросала за людей</translation>
    </message>
    <message>
        <source>Dice that the game rolled for computers</source>
        <translation>Кубики, которые игра бросала за компьютеры</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>Настоящие кубики, которые бросали в матчах</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>Настоящий кубик, броски которого введены вручную</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>Брось его не меньше {least} раз. Под каждой гранью впиши, сколько раз она выпала, даже если это 0. Эти числа не сохраняются.</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <translation>Честный ли у тебя кубик?</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>В поле под гранью {face} нужно вписать число.</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>Введи целое число от 0 до {most}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>Пока %Ln бросок. Для проверки нужно не меньше {least}.</numerusform>
            <numerusform>Пока %Ln броска. Для проверки нужно не меньше {least}.</numerusform>
            <numerusform>Пока %Ln бросков. Для проверки нужно не меньше {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <translation>Бросков слишком мало, чтобы судить.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars this uneven less than once in {tries} tests.</source>
        <extracomment>{tries} is 1,000.</extracomment>
        <translation>
            <numerusform>На графике %Ln бросок. У честных кубиков столбики бывают такими неровными реже, чем в одной проверке из {tries}.</numerusform>
            <numerusform>На графике %Ln броска. У честных кубиков столбики бывают такими неровными реже, чем в одной проверке из {tries}.</numerusform>
            <numerusform>На графике %Ln бросков. У честных кубиков столбики бывают такими неровными реже, чем в одной проверке из {tries}.</numerusform>
        </translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <translation>Похоже, эти кубики нечестные.</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars at least this uneven in about {times} of every {tries} tests.</source>
        <extracomment>&quot;About 37 of every 100 tests&quot;. A test is that many rolls. &quot;Uneven&quot;: of different heights.</extracomment>
        <translation>
            <numerusform>На графике %Ln бросок. У честных кубиков столбики бывают такими же или ещё более неровными примерно в {times} из {tries} проверок.</numerusform>
            <numerusform>На графике %Ln броска. У честных кубиков столбики бывают такими же или ещё более неровными примерно в {times} из {tries} проверок.</numerusform>
            <numerusform>На графике %Ln бросков. У честных кубиков столбики бывают такими же или ещё более неровными примерно в {times} из {tries} проверок.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <translation>Ничто не говорит о том, что кубики нечестные.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>Необычно, но с честными кубиками так бывает.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would average {count} each.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>Пунктир: у честных кубиков было бы в среднем по {count}.</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>Грань {face} выпала %Ln раз.</numerusform>
            <numerusform>Грань {face} выпала %Ln раза.</numerusform>
            <numerusform>Грань {face} выпала %Ln раз.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>Бросать при ≤</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>Отставая, при ≤</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>Твои стратегии</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>&amp;Изменить</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Remove A&amp;ll…</source>
        <translation>Удалить &amp;все…</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>&amp;Сохранить</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>Удалена %n стратегия.</numerusform>
            <numerusform>Удалены %n стратегии.</numerusform>
            <numerusform>Удалено %n стратегий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove all your strategies from the list?</source>
        <translation>Удалить из списка все твои стратегии?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <extracomment>The two answers to &quot;Remove all your strategies from the list?&quot;</extracomment>
        <translation>Удалить все</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Сколько матчей сыграть</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Очки на старте</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <translation>Твои и компьютерные</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>Все стратегии</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>Турнир: доля побед. Пунктиром отмечен средний результат.</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>Порог</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places, such as 3 to 7.</extracomment>
        <translation>Разброс мест</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>Один стол</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>Твои стратегии</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Лаборатория стратегий</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>&amp;Экспорт итогов…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>Экспорт данных &amp;графика…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>С&amp;топ</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>С&amp;тарт</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>Как меняется доля побед с числом матчей</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>Бросать при ≤&#xa0;{total}</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>Пустое место</translation>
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
            <numerusform>{number} матч</numerusform>
            <numerusform>{number} матча</numerusform>
            <numerusform>{number} матчей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>На старте %n очко</numerusform>
            <numerusform>На старте %n очка</numerusform>
            <numerusform>На старте %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>«{name}» бросает при сумме не больше {limit}, а когда отстаёт — не больше {behind}.</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Какая стратегия побеждает чаще? В каждом матче турнира играют три из них, по жребию. Нажми «Старт» и узнаешь.</translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Pick one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>Какая стратегия побеждает чаще? «Бросать при ≤&#xa0;9» бросает, когда сумма 9 или меньше, а иначе останавливается. Выбери стратегию для каждого места и нажми «Старт».</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>Сыграно матчей: {matches} из {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>Раундов в матче в среднем: {games}.</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%.</extracomment>
        <translation>Случайность могла завысить или занизить результат, обычно меньше чем на число после ±.</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>Каждый матч начинался с %n очка.</numerusform>
            <numerusform>Каждый матч начинался с %n очков.</numerusform>
            <numerusform>Каждый матч начинался с %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>перебор в {rate} раундов</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best}–{worst}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}. Its place could be {places}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%, {places} like 3 to 7.</extracomment>
        <translation>Место {place}: {name}, {share}. Возможные места: {places}.</translation>
    </message>
    <message>
        <source>Luck can swap places. “Place range” shows all the places where a strategy may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>Случайность может изменить порядок. «Разброс мест» показывает, на каких местах стратегия может быть на самом деле.</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <translation>Матчей слишком мало, чтобы назвать лучшую стратегию.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result.</extracomment>
        <translation>Первое место поделено. Попробуй сыграть больше матчей.</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>«{name}» впереди, но, возможно, случайно.</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>«{name}» и правда впереди. Такой отрыв редко бывает случайным.</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <translation>Стратегия бросает, пока её сумма не выше порога. Второй порог действует, когда она отстаёт: у другого игрока сумма больше и нет перебора.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>Быстрый способ: введи название и оба порога, например «Аня 9 10», и нажми Enter. Можно и вставить список, по одной стратегии в строке.</translation>
    </message>
    <message>
        <source>Type the name and then both limits, like “Ann 9 10”.</source>
        <extracomment>Refuses a line in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>Введи название, а затем оба порога, например «Аня 9 10».</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>Порог — целое число от {lowest} до {highest}.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>Список заполнен. В нём помещается {most} стратегий.</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Pick another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>Стратегия «{name}» уже есть. Выбери другое название.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>Порядок ходов: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Начало раунда. Каждый бросает 2 кубика</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, ещё или хватит? Ещё</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}, ещё или хватит? Хватит</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Играем следующий раунд? Да</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Играем следующий раунд? Нет</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}, кубики: ({dice}), сумма {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}, кубики: ({dice}), сумма {total}. Перебор!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}, кубики: ({dice}), сумма {total}. Победа! Очки: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}, кубики: ({dice}), сумма {total}. Перебор! Очки: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}, кубики: ({dice}), сумма {total}. Очки: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>У игрока 0 очков. Конец матча</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>У игрока 10 очков. Конец матча</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>За столом %n игрок</numerusform>
            <numerusform>За столом %n игрока</numerusform>
            <numerusform>За столом %n игроков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Новый матч…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>&amp;Сыграть снова</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>&amp;Ещё</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>&amp;Хватит</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>Ввести бросок настоящего &amp;кубика</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>&amp;Дальше</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>&amp;Закончить матч</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>Ве&amp;рнуть ход</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>П&amp;ауза</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>Отдать &amp;место компьютеру или вернуть…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>&amp;Разбор этого матча</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>Чтение с экрана: весь &amp;стол</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <translation>Чтение с экрана: &amp;повторить последние события</translation>
    </message>
    <message>
        <source>Game L&amp;og</source>
        <extracomment>Shows or hides the written record of the match, beside the buttons.</extracomment>
        <translation>&amp;Журнал игры</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>Ис&amp;тория</translation>
    </message>
    <message>
        <source>&amp;Open the History Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>&amp;Открыть окно «История»</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>&amp;Матчи</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Игроки</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Кубики</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;Open the Learn Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>&amp;Открыть окно «Обучение»</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;Что, если</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>&amp;Лаборатория стратегий</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>Всегда показывать &amp;подсказки</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>&amp;Громко</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Средне</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Тихо</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>&amp;Громкость</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>&amp;Ждать чтения с экрана</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Медленно</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Обычно</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Быстро</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>Без &amp;анимации</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Скорость</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer.</extracomment>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>К&amp;онтрастная</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Как &amp;играть</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>&amp;Об игре Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>&amp;Убрать из меню приложений</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>&amp;Добавить в меню приложений</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>Слишком длинное имя: максимум 24 символа.</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>Имя должно быть в одну строку.</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>В имени есть табуляция или другой скрытый символ. Набери его заново.</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>В имени есть скрытый знак, который меняет направление текста. Набери имя заново.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>В имени нужен хотя бы один видимый символ.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name} уже играет. Выбери другое имя.</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>Так обозначается забытый человек. Выбери другое имя.</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ Но&amp;вичок</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ &amp;Любитель</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ &amp;Мастер</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>&amp;Короткий матч: по 2 очка на старте</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>Д&amp;олгий матч: по 4 очка на старте</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>Бросаем настоящие кубики и вводим числа (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Как &amp;играть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>Имя игрока</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>Или добавь компьютер (бота):</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Все места заняты.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>{name} больше не за столом.</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ Игрок {number} (обязательно)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ Игрок {number} (по желанию)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Имя игрока {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>Кто играет за игрока {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>Убрать игрока {number}</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>При {players} игроках матч обычно длится около %n раунда.</numerusform>
            <numerusform>При {players} игроках матч обычно длится около %n раундов.</numerusform>
            <numerusform>При {players} игроках матч обычно длится около %n раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>Примерно {share} матчей кончаются после первого раунда.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>&amp;Начать с %n компьютером</numerusform>
            <numerusform>&amp;Начать с %n компьютерами</numerusform>
            <numerusform>&amp;Начать с %n компьютерами</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>&amp;Начать</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>Введи имя и нажми Enter</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>Введи ещё имя или нажми Enter, чтобы начать</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>Все места заняты: нажми Enter, чтобы начать</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>Нужно хотя бы 3 игрока, а пока нет ни одного!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>Нужно хотя бы 3 игрока, а пока только 1!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>Нужно хотя бы 3 игрока, а пока только 2!</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>Добавь имя или начни матч с компьютерами.</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}, {role}, — игрок {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} — игрок {number}.</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Добавить: {player}</translation>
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
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others} или {last}</translation>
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
        <translation>ru</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>меньше 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>больше 99%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Roll</source>
        <extracomment>The button that adds one more die. A verb.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>The button that keeps one&apos;s total and ends the turn. A choice, and no failure.</extracomment>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button: stop now, and let the most points win.</extracomment>
        <translation>Закончить матч</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>A button: undo the last thing that a person did.</extracomment>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button.</extracomment>
        <translation>Добавить один кубик</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button.</extracomment>
        <translation>Оставить сумму</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint.</extracomment>
        <translation>Лучший выбор</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>Победы в матчах за вечер, включая общие</translation>
    </message>
    <message>
        <source>Opens the review of the match</source>
        <extracomment>For screen readers: what pressing a line about one person&apos;s play does.</extracomment>
        <translation>Открывает разбор матча</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players.</extracomment>
        <translation>Сыграть снова</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. There is little room.</extracomment>
        <translation>Другой состав</translation>
    </message>
    <message>
        <source>Game log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>Журнал игры</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>Кто играет на этом месте</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Играет: {player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <translation>Теперь выиграть этот раунд можно только с суммой 13.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too.</extracomment>
        <translation>Чтобы выиграть этот раунд, нужно набрать не меньше {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>Наибольшая сумма пока {total}, но {names} ещё может бросать.</numerusform>
            <numerusform>Наибольшая сумма пока {total}, но {names} ещё могут бросать.</numerusform>
            <numerusform>Наибольшая сумма пока {total}, но {names} ещё могут бросать.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>Наибольшая сумма пока {total}.</translation>
    </message>
    <message>
        <source>This is the last game of the match.</source>
        <translation>Это последний раунд матча.</translation>
    </message>
    <message>
        <source>Missing or going bust now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Если сейчас остановиться или получить перебор, этот раунд станет последним.</translation>
    </message>
    <message>
        <source>Missing now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>Если сейчас остановиться, этот раунд станет последним.</translation>
    </message>
    <message>
        <source>Going bust now would make this the last game.</source>
        <extracomment>If the player whose turn it is goes bust, the match ends after this game.</extracomment>
        <translation>Если сейчас будет перебор, этот раунд станет последним.</translation>
    </message>
    <message>
        <source>Winning this game would end the match.</source>
        <extracomment>Said of the player whose turn it is.</extracomment>
        <translation>Победа в этом раунде закончит матч.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>У каждого %n очко.</numerusform>
            <numerusform>У каждого %n очка.</numerusform>
            <numerusform>У каждого %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} лидирует в матче с %n очком.</numerusform>
            <numerusform>{names} лидирует в матче с %n очками.</numerusform>
            <numerusform>{names} лидирует в матче с %n очками.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} лидируют в матче: у них по %n очку.</numerusform>
            <numerusform>{names} лидируют в матче: у них по %n очка.</numerusform>
            <numerusform>{names} лидируют в матче: у них по %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game.</extracomment>
        <translation>{names}: до 10 очков осталось выиграть один раунд.</translation>
    </message>
    <message>
        <source>{names} would have 0 points after going bust.</source>
        <extracomment>{names} is one or more players. Each would drop to 0 points by going bust once.</extracomment>
        <translation>{names}: в случае перебора останется 0 очков.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The game&apos;s motto, on the title screen.</extracomment>
        <translation>Подберись к 13, насколько хватит смелости</translation>
    </message>
    <message>
        <source>The game is paused. The computer players will wait.</source>
        <translation>Игра на паузе. Компьютерные игроки подождут.</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Матча пока нет.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>Последнее действие отменено.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>{name} уступает место компьютеру.</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name} снова в игре.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>Не сейчас.</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>Ходит {name}, сумма {total}.</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <translation>Каждый получает по два кубика…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>Ходит {name}…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>{name}: на замене играет компьютер…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}, ещё или хватит?</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, что на втором кубике?</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}, что на первом кубике?</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <translation>Брось настоящий кубик. Потом нажми на такую же картинку или на клавишу с этой цифрой.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>В этом раунде нет победителя</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>{name} выигрывает раунд</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>Раунд выигрывает %n игрок</numerusform>
            <numerusform>Раунд выигрывают %n игрока</numerusform>
            <numerusform>Раунд выигрывают %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>{names} выигрывают раунд</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name} выигрывает матч!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names} делят победу!</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>Матч решили закончить после %n раунда.</numerusform>
            <numerusform>Матч решили закончить после %n раундов.</numerusform>
            <numerusform>Матч решили закончить после %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} остаётся без очков.</numerusform>
            <numerusform>{names} остаются без очков.</numerusform>
            <numerusform>{names} остаются без очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} набирает 10 очков.</numerusform>
            <numerusform>{names} набирают по 10 очков.</numerusform>
            <numerusform>{names} набирают по 10 очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>A computer made every choice.</source>
        <extracomment>After a match, beside the name of a person who had handed their seat to a computer.</extracomment>
        <translation>Все решения принимал компьютер.</translation>
    </message>
    <message>
        <source>No choice could have been better.</source>
        <extracomment>After a match, beside a person&apos;s name: they made no mistake.</extracomment>
        <translation>Выбрать лучше было нельзя.</translation>
    </message>
    <message>
        <source>Biggest mistake: choosing {choice} on {total}, in game {game}.</source>
        <extracomment>After a match, beside a person&apos;s name, on one line: the choice that lowered their chance to win the most. {choice} is Roll or Miss, and {total} the sum of their dice then.</extracomment>
        <translation>Главная ошибка: «{choice}» при сумме {total} в раунде {game}.</translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>Нажми A, чтобы сыграть снова.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>Нажми C, чтобы продолжить.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name}: теперь уже %n очко.</numerusform>
            <numerusform>{name}: теперь уже %n очка.</numerusform>
            <numerusform>{name}: теперь уже %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name}: перебор, остаётся %n очко.</numerusform>
            <numerusform>{name}: перебор, остаётся %n очка.</numerusform>
            <numerusform>{name}: перебор, остаётся %n очков.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>Бот-новичок</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>Бот-любитель</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>Бот-мастер</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>Играет: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2 очка</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2 очка</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;.</extracomment>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>Следом</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total.</extracomment>
        <translation>Позади</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>Матч выигран</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>кубики {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>сумма {total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>Игрок {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>Кто тренируется?</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>Твоё имя</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it.</extracomment>
        <translation>Сохранить результаты</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Нажми C, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>Не сейчас.</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>Теперь твои результаты сохранены под именем {name}.</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions.</extracomment>
        <translation>Новая серия</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>Твоя сумма — {total}. Какой выбор даёт больше шансов выиграть матч?</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>Ещё или хватит?</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>Не в этот раз.</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>Вопрос {number} из {count}</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>Твой результат: {right} из {count}.</translation>
    </message>
    <message>
        <source>Rule of thumb: roll on 9 or less, and on 10 if another total beats yours. Otherwise miss.</source>
        <extracomment>A rule of thumb is a simple rule that is usually right. The numbers are totals of dice.</extracomment>
        <translation>Простое правило: бросай при 9 и меньше, а при 10 — если кто-то тебя опережает. Иначе останавливайся.</translation>
    </message>
    <message>
        <source>In a real match this rule usually works, but many of these questions are exceptions.</source>
        <extracomment>Follows the rule of thumb, before the question is answered.</extracomment>
        <translation>В настоящем матче это правило обычно работает, но многие из этих вопросов — исключения.</translation>
    </message>
    <message>
        <source>Here the rule works.</source>
        <extracomment>Follows the rule of thumb, which gives the right answer to this question.</extracomment>
        <translation>Здесь правило работает.</translation>
    </message>
    <message>
        <source>Here the rule does not work.</source>
        <extracomment>Follows the rule of thumb, which gives the wrong answer to this question.</extracomment>
        <translation>Здесь правило не работает.</translation>
    </message>
    <message>
        <source>A question like this one will come back.</source>
        <extracomment>After a wrong answer.</extracomment>
        <translation>Похожий вопрос ещё встретится.</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>Подбираем вопросы…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>Шанс выиграть матч</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <translation>Стрелки влево и вправо листают матч шаг за шагом.</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>&amp;Потренироваться на похожих</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>Открыть в «&amp;Что, если»</translation>
    </message>
    <message>
        <source>The coach is going through the match…</source>
        <translation>Тренер разбирает матч…</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, and what it cost.</extracomment>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>Шанс упал на</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>Везение</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>Свои
решения</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>Чужие
решения</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>Везение и решения</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>Словами</translation>
    </message>
    <message>
        <source>This match was ended early, so the chart stops at the chances at that moment.</source>
        <translation>Матч закончили досрочно, поэтому график обрывается на шансах в тот момент.</translation>
    </message>
    <message>
        <source>This match is not finished, so the chart stops at the chances at that moment.</source>
        <translation>Матч не доигран, поэтому график обрывается на шансах в момент остановки.</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>Матч от {date}, на старте у всех по %n очку.</numerusform>
            <numerusform>Матч от {date}, на старте у всех по %n очка.</numerusform>
            <numerusform>Матч от {date}, на старте у всех по %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>Числа рядом с именами — шансы в момент, отмеченный вертикальной линией.</translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>Матч вот-вот начнётся.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>Шансы на победу: {everyone}.</translation>
    </message>
    <message>
        <source>The coach found no mistakes by {names}.</source>
        <extracomment>{names} is one or more players.</extracomment>
        <translation>{names}: тренер не нашёл ошибок.</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>{name}: при сумме {total} компьютер на замене выбрал «{choice}».</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>При сумме {total} {name} выбирает «{choice}». Это хороший выбор.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>При сумме {total} {name} выбирает «{choice}», а лучше было «{better}».</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is the coach&apos;s sentences, which say &quot;you&quot; to the player {name}.</extracomment>
        <translation>{name}, вот подсказка: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>«{choice}» при {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>меньше {percentage}</translation>
    </message>
    <message>
        <source>Pick a mistake, or a moment on the chart.</source>
        <translation>Выбери ошибку или момент на графике.</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <translation>Вот что меняло шансы игроков.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <translation>В каждой строке — событие и шансы после него.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>Клавиша {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>Кубик: {face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number. There is little room.</extracomment>
        <translation>Матч до 0 или 10 очков</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, in little room, while a hint shows percentages on one of them.</extracomment>
        <translation>% = шанс выиграть матч</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>&gt;&#xa0;13</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>Стол</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>Число игроков</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}: очки</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}: сумма</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}: сейчас выбирает</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick whose turn it is, and set the points and totals.</source>
        <translation>Отметь, чей ход, и задай очки и суммы.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>&amp;Скрыть ответ</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <translation>&amp;Показать ответ</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>Ещё или хватит?</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>Звук включён.</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Звук выключен.</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>Подсказки включены.</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>Подсказки выключены.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>Журнал показан.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>Журнал скрыт.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Игра продолжается.</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>Последнюю часть матча не удалось сохранить. Выйти и потерять её?</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>Звук выключен (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>Этот матч не закончен. Если начать новый, этот останется в истории без победителя.</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>&amp;Начать новый матч</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>Настройки были повреждены, поэтому они сброшены. Старый файл сохранён как {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Игры Dice Blackjack больше нет в меню приложений.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Игра Dice Blackjack теперь есть в меню приложений.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Не удаётся изменить меню приложений.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Перенеси игру в папку с названием попроще и попробуй снова.</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>Текст</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV с запятыми</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV с точками с запятой</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>Файл {name} уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>Сохранение файла {name}…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Подробности — в файле {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>Не удалось записать подробности в файл {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>Извини: в Dice Blackjack произошла внутренняя ошибка, и игру придётся закрыть. Запусти её снова, и матч продолжится с последнего сохранённого хода.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>Матчи</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Лаборатория стратегий</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>История</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
</TS>
