<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Новый матч…</translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation>&amp;Реванш</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Ещё</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation>&amp;Хватит</translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation>Настоящий &amp;кубик</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Дальше</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Закончить матч</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Вернуть ход</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation>&amp;Разбор матча</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation>Чтение с экрана: весь с&amp;тол</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation>Чтение с экрана: &amp;повторить последнее</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>&amp;Журнал</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <translation>&amp;Что, если</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation>&amp;Лаборатория стратегий</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation>&amp;Тренер всегда включён</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation>Ждать &amp;чтения с экрана</translation>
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
        <source>No &amp;Motion</source>
        <translation>Без &amp;анимации</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Скорость</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>Как в &amp;системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Т&amp;ема</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Контрастная</translation>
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
        <source>&amp;Keys</source>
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
    <message>
        <source>Chart of the chances</source>
        <translation>График шансов</translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation>Стрелки влево и вправо листают ходы</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation>Добавить: {player}</translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation>ожидается по {count}</translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation>Здесь появятся столбики для всех граней.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Свои кубики</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Урок</translation>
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
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>Эта страница есть только на английском.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Матчи</translation>
    </message>
    <message>
        <source>Date</source>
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
        <source>Log of the selected match</source>
        <translation>Журнал выбранного матча</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>Здесь появится журнал выбранного матча.</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>&amp;Очистить историю…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Загрузка истории…</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation>Матчей пока нет. Здесь появится каждый сыгранный матч с журналом и разбором.</translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation>(идёт)</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>(не доигран)</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>свои кубики</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>Журнал скопирован.</translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation>Удалить все прошлые матчи, а с ними и статистику? Вернуть их будет нельзя.</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;Очистить историю</translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation>Очистка истории…</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>История очищена.</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>Лаборатория стратегий</translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation>Полоса показывает, где скорее всего лежит истинная доля: это верно в 95 случаях из 100.</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>Очки на старте</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>how many to play</comment>
        <translation>Матчей</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Стратегии</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Начать</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>&amp;Экспорт результатов…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Свободное место</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>До&amp;бавить</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <translation>+ Нови&amp;чок</translation>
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
        <source>&amp;Quick match: from 2 points</source>
        <translation>&amp;Короткий матч: с 2 очков</translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation>Дол&amp;гий матч: с 4 очков</translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation>Бросаем настоящие кубики (&amp;D)</translation>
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
        <source>Or add a computer:</source>
        <translation>Или добавь бота:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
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
        <source>The table is full.</source>
        <translation>Все места заняты.</translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation>{name} выходит из-за стола.</translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation>Рискованных решений пока не было.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation>График в виде текста</translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Chose</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation>Идёт расчёт матча…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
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
        <source>Total</source>
        <translation>Итого</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>Удача и решения</translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation>&amp;Ошибки</translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation>&amp;Удача и решения</translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation>&amp;Текстом</translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation>Ни одной ошибки: все сыграли безупречно.</translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation>Выбери решение или точку на графике, чтобы увидеть стол в тот момент.</translation>
    </message>
    <message>
        <source>Luck is what the dice gave you or took away. Your own mistakes cost you chances, and other people&apos;s can hand you some.</source>
        <translation>Удача — это то, что дали или отняли кубики. Свои ошибки отнимают у тебя шансы, а чужие могут их прибавить.</translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation>Каждая строка — один ход и шансы всех игроков после него.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Начало.</translation>
    </message>
    <message>
        <source>Text</source>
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
        <translation>Файл {name} уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Сохраняется файл {name}…</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation>+ Игрок {number} (обязательно)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation>+ Игрок {number} (по желанию)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Имя игрока {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Кто играет за игрока {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Убрать игрока {number}</translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation>Выбери стратегии и нажми «Начать».</translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation>Доля первых мест по числу матчей</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Игроки</translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation>&amp;Честные ли кубики?</translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation>Экспорт &amp;ходов…</translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation>Общая победа тоже считается победой. «Лучший ход» — как часто рискованное решение было не хуже, чем у тренера.</translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation>Все броски за всё время в сравнении с тем, что в среднем дали бы честные кубики.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Кто это</translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation>Всего
матчей</translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation>Побед в
матчах</translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation>Матчей с
тренером</translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation>Всего
раундов</translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation>Побед в
раундах</translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation>Лучший
ход</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation>&amp;В обратном порядке</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Сортировка</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>Выбери игрока, чтобы увидеть его успехи.</translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation>Подсчёт матчей…</translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation>Сейчас не удаётся прочитать историю.</translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation>Матчей пока нет. Здесь появятся победы, переборы и доля лучших ходов каждого игрока.</translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation>Текущий матч не учитывается.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>пока нет</translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation>Файл настроек был повреждён. Он сохранён как {path}</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Звук включён.</translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation>Звук выключен.</translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation>Тренер включён.</translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation>Тренер выключен.</translation>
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
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation>Последние ходы не удалось сохранить. Выйти и потерять их?</translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation>Без звука (S)</translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation>Прервать текущий матч? Он останется в истории как недоигранный.</translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation>&amp;Прервать матч</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Клавиша {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation>Кубик: {face}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Your own costliest choices, and some that fool a rule of thumb.</source>
        <translation>Твои самые дорогие ошибки и случаи, где простое правило подводит.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Кто тренируется?</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>You</source>
        <comment>the name on your own lane</comment>
        <translation>Твой игрок</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Задача {number} из {count}</translation>
    </message>
    <message>
        <source>You have {total}. Roll or Miss?</source>
        <translation>У тебя {total}. Ещё или хватит?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Увы, неверно.</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <translation>Верных ответов: {right} из {count}.</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>Закончить матч</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation>Брось два кубика и выбери выпавшие грани мышью или клавишами 1–6.</translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation>Бросить ещё один кубик</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation>Оставить сумму</translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation>Каждому по два кубика…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Журнал игры</translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation>Таблица результатов.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности — в файле {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Не удалось записать подробности в файл {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>К сожалению, в Dice Blackjack произошла внутренняя ошибка, и игра закроется. Запусти её снова, и матч продолжится с последнего сохранённого хода.</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Игра Dice Blackjack убрана из меню приложений.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Игра Dice Blackjack добавлена в меню приложений.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>Не удаётся изменить меню приложений.</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>Перенеси игру в папку с именем попроще и попробуй снова.</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation>Матч до 0 или 10 очков</translation>
    </message>
    <message>
        <source>Chance to win the match after each face</source>
        <translation>Шанс выиграть матч, если выпадет…</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>average</source>
        <comment>of the six faces</comment>
        <translation>в среднем</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation>Тренер: {advice}</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation>Твой шанс выиграть матч: {roll} после «Ещё» и {miss} после «Хватит».</translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation>В среднем выходит {roll}: это и есть шанс после «Ещё». После «Хватит» — {miss}.</translation>
    </message>
    <message>
        <source>The answer is hidden until you choose.</source>
        <translation>Ответ скрыт, пока ты не выберешь.</translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation>Лучше: шанс в матче {chance}</translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation>Шанс в матче {chance}</translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation>Средн. {chance}</translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation>Хватит: {chance}</translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation>Выпадет {face} — перебор: {chance}.</translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation>Выпадет {face} — сумма {total}: {chance}.</translation>
    </message>
    <message>
        <source>On {first}, the best choice is {choice}.</source>
        <translation>При сумме {first} лучший выбор — «{choice}».</translation>
    </message>
    <message>
        <source>From {first} to {last}, the best choice is {choice}.</source>
        <translation>При сумме от {first} до {last} лучший выбор — «{choice}».</translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation>Годится любое решение.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation>«Ещё» чуть-чуть лучше.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>Лучше «Ещё».</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>«Хватит» чуть-чуть лучше.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>Лучше «Хватит».</translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation>Этот матч тебе уже не выиграть.</translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation>Матч уже твой.</translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation>Твой шанс от этого не изменится.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation>
            <numerusform>{them} останется без очков, так что раунд последний, а сумма {total} не даст тебе первого места.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, а сумма {total} не даст тебе первого места.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, а сумма {total} не даст тебе первого места.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation>Если остановишься на {total}, соперник наберёт 10 очков и матч будет проигран.</translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation>Перебор тебе не грозит.</translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation>Те, кто ходит после тебя, слишком часто будут обгонять твои {total}.</translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation>С суммой {total} у тебя только ничья, а любой бросок без перебора выведет тебя вперёд.</translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation>У соперника {top}, и ты догонишь, если выпадет {faces}.</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation>
            <numerusform>{them} останется без очков, так что раунд последний, и суммы {total} тебе в нём мало.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, и суммы {total} тебе в нём мало.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, и суммы {total} тебе в нём мало.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation>
            <numerusform>{them} может в этом раунде дойти до 10 очков, и суммы {total} мало, чтобы помешать.</numerusform>
            <numerusform>{them} могут в этом раунде дойти до 10 очков, и суммы {total} мало, чтобы помешать.</numerusform>
            <numerusform>{them} могут в этом раунде дойти до 10 очков, и суммы {total} мало, чтобы помешать.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation>С победой в этом раунде у тебя будет 10 очков, так что стоит рискнуть.</translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation>Ты отстаёшь по очкам, поэтому победа даст больше, чем отнимет перебор.</translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation>При таком счёте победа даст больше, чем отнимет перебор.</translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation>Остановишься на {total} — выиграешь матч.</translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation>Твоей суммы {total} уже хватает для победы в раунде.</translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation>Перебор тебе не грозит, но при таком счёте сумма побольше может тебе навредить.</translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Твоя сумма {total} — лучшая, а %n грань из 6 даст перебор.</numerusform>
            <numerusform>Твоя сумма {total} — лучшая, а %n грани из 6 дадут перебор.</numerusform>
            <numerusform>Твоя сумма {total} — лучшая, а %n граней из 6 дадут перебор.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>Твоя сумма {total} не хуже других, а %n грань из 6 даст перебор.</numerusform>
            <numerusform>Твоя сумма {total} не хуже других, а %n грани из 6 дадут перебор.</numerusform>
            <numerusform>Твоя сумма {total} не хуже других, а %n граней из 6 дадут перебор.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>У соперника {top}, и ты отстаёшь, но %n грань из 6 даст перебор.</numerusform>
            <numerusform>У соперника {top}, и ты отстаёшь, но %n грани из 6 дадут перебор.</numerusform>
            <numerusform>У соперника {top}, и ты отстаёшь, но %n граней из 6 дадут перебор.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation>
            <numerusform>{them} останется без очков, так что раунд последний, а ты и так можешь занять первое место.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, а ты и так можешь занять первое место.</numerusform>
            <numerusform>{them} останутся без очков, так что раунд последний, а ты и так можешь занять первое место.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation>При переборе у тебя останется 0 очков, и матч закончится.</translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation>По очкам тебя никто не опережает, поэтому перебор отнимет больше, чем даст победа.</translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation>При таком счёте перебор отнимет больше, чем даст победа.</translation>
    </message>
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
        <translation>Система сообщает: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation>Другая программа заблокировала файл {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation>Файл или его папка недоступны либо защищены от записи: {path}</translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation>Чтобы открыть историю, нужна более новая версия Dice Blackjack — та, что её записала.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>Файл истории повреждён.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>Не удаётся использовать {path}: {cause}</translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation>Сохранённые матчи пока не открываются, игра будет пробовать снова.</translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation>Сохранить пока не удалось. Играй дальше: попытки продолжатся.</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation>Он слишком длинный.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation>Он повреждён.</translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation>В нём есть недопустимое имя.</translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation>В нём нарушены правила.</translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation>Последний матч не удалось продолжить, но он остался в истории.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>Пропущена, но не удалена %Ln повреждённая запись.</numerusform>
            <numerusform>Пропущены, но не удалены %Ln повреждённые записи.</numerusform>
            <numerusform>Пропущено, но не удалено %Ln повреждённых записей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation>Файл истории удалили, пока игра была открыта. Создан новый, и текущий матч записан в него.</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>Восстановление матчей из повреждённого файла истории…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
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
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation>Похоже, ни один не потерян.</translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation>Повреждённый файл истории не удалось восстановить. Игра попробует снова при следующем запуске.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено как {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation>В файл {name} ничего не записано.</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation>Бросать при ≤&#xa0;{total}</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation>Сыграно матчей: {matches} из {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation>Раундов в матче в среднем: {games}.</translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation>переборов: {rate}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation>Матчей слишком мало, чтобы понять, какая стратегия впереди.</translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation>Разрыв слишком мал: впереди стратегия «{leader}», но это может быть везение.</translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation>Стратегия «{leader}» и правда впереди: везение редко даёт такой отрыв.</translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation>Порядок ходов: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>Начало раунда. Каждый бросает 2 кубика</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}, ещё или хватит? (r/m)? r</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation>{name}, ещё или хватит? (r/m)? m</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>Играем следующий раунд (y/n)? y</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>Играем следующий раунд (y/n)? n</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation>{name}, кубики: ({dice}), сумма {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation>{name}, кубики: ({dice}), сумма {total}. Перебор!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation>{name}, кубики: ({dice}), сумма {total}. Победа! Очки: {before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation>{name}, кубики: ({dice}), сумма {total}. Перебор! Очки: {before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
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
        <translation>
            <numerusform>За столом %n игрок</numerusform>
            <numerusform>За столом %n игрока</numerusform>
            <numerusform>За столом %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation>Имя слишком длинное: можно не больше 24 символов.</translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation>В имени не может быть переноса строки.</translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation>В имени не может быть табуляции и других управляющих символов.</translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation>В имени не может быть символов, меняющих направление текста.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>В имени нужен хотя бы один видимый символ.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation>{name} уже играет. Выбери другое имя.</translation>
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
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} или {last}</translation>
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
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>менее 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>более 99%</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation>Рискни подобраться поближе&#xa0;к&#xa0;13</translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation>Кто ближе всех к 13, получает 2 очка, а у кого перебор — теряет 2.</translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation>Матч идёт до 0 или 10 очков.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>Матч ещё не начат.</translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation>Раундов больше не будет.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation>{name} останавливается на {total}.</translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation>{name} бросает: {face}, сумма {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Перебор!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>В точку!</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Ход возвращён.</translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation>Для реванша нажми латинскую A.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>Нажми C, чтобы играть дальше.</translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation>Введи выпавшую грань: от 1 до 6.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation>Не сейчас.</translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation>Ходит {name}, сумма {total}.</translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation>Кубики брошены.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>Ходит {name}…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation>{name}, ещё или хватит?</translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation>{name}, что на втором кубике?</translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation>{name}, что на первом кубике?</translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation>Лучшая сумма — 13, её можно только повторить.</translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation>Нужно побить сумму {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation>
            <numerusform>Пока лучшая сумма — {total}, но {names} ещё может бросить.</numerusform>
            <numerusform>Пока лучшая сумма — {total}, но {names} ещё могут бросить.</numerusform>
            <numerusform>Пока лучшая сумма — {total}, но {names} ещё могут бросить.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation>Пока лучшая сумма — {total}.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Побить: {total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation>Пока лучшая: {total}</translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation>Это последний раунд матча.</translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation>Перебор закончит матч.</translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation>Победа закончит матч.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>В раунде нет победителя</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation>{name} выигрывает раунд</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>Победу в раунде делит %n игрок</numerusform>
            <numerusform>Победу в раунде делят %n игрока</numerusform>
            <numerusform>Победу в раунде делят %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation>{names} выигрывают раунд</translation>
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
        <translation>
            <numerusform>В матче лидирует {names}: %n очко.</numerusform>
            <numerusform>В матче лидирует {names}: %n очка.</numerusform>
            <numerusform>В матче лидирует {names}: %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation>
            <numerusform>В матче лидируют {names}: у каждого %n очко.</numerusform>
            <numerusform>В матче лидируют {names}: по %n очка.</numerusform>
            <numerusform>В матче лидируют {names}: по %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation>Одна победа — и будет 10&#xa0;очков: {names}.</translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation>Один перебор — и будет 0&#xa0;очков: {names}.</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} выигрывает матч!</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>Победу в матче делит %n игрок!</numerusform>
            <numerusform>Победу в матче делят %n игрока!</numerusform>
            <numerusform>Победу в матче делят %n игроков!</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} выигрывают матч!</translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>Игроки закончили матч, сыграв %n раунд.</numerusform>
            <numerusform>Игроки закончили матч, сыграв %n раунда.</numerusform>
            <numerusform>Игроки закончили матч, сыграв %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} остаётся без очков.</numerusform>
            <numerusform>{names} остаются без очков.</numerusform>
            <numerusform>{names} остаются без очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} набирает 10 очков.</numerusform>
            <numerusform>{names} набирают 10 очков.</numerusform>
            <numerusform>{names} набирают 10 очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation>Раунд {number}. Порядок ходов: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation>{name}: {faces}, сумма {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name}: теперь %n очко.</numerusform>
            <numerusform>{name}: теперь %n очка.</numerusform>
            <numerusform>{name}: теперь %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation>
            <numerusform>{name}: перебор, остаётся %n очко.</numerusform>
            <numerusform>{name}: перебор, остаётся %n очка.</numerusform>
            <numerusform>{name}: перебор, остаётся %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Бот-новичок</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation>Бот-любитель</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation>Бот-мастер</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation>Бросает</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation>Пока лидер</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation>Следом</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Ходит</translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Отстаёт</translation>
    </message>
    <message>
        <source>Won game</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Won match</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation>кубики {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>сумма {total}</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation>Место {place}: {name}, {points}, {wins}.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation>{name}, {role}, — игрок {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation>{name} — игрок {number}.</translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation>
            <numerusform>Матч закончили досрочно, сыграв %n раунд, поэтому разбор завершается шансами игроков на тот момент.</numerusform>
            <numerusform>Матч закончили досрочно, сыграв %n раунда, поэтому разбор завершается шансами игроков на тот момент.</numerusform>
            <numerusform>Матч закончили досрочно, сыграв %n раундов, поэтому разбор завершается шансами игроков на тот момент.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation>Шансы каждого игрока выиграть матч, ход за ходом.</translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation>Матч не доигран, поэтому разбор завершается шансами игроков на тот момент.</translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation>{name} — {chance}</translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation>До первого броска.</translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation>Шансы: {everyone}.</translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation>Ещё при {total}</translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation>Хватит при {total}</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation>При сумме {total} {name} выбирает «Ещё»: шанс {got}. «Хватит» дало бы {best}.</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation>При сумме {total} {name} выбирает «Хватит»: шанс {got}. «Ещё» дало бы {best}.</translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation>Потери на рискованный ход (меньше — лучше)</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation>С {first} по {last}: {shares}.</translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation>Вредных привычек нет: все рискованные решения были лучшими.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation>Самая вредная привычка — бросать при сумме {total}, отставая от соперника.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation>Самая вредная привычка — бросать при сумме {total}, идя вровень с соперником.</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation>Самая вредная привычка — бросать при сумме {total}, опережая соперников.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation>Самая вредная привычка — останавливаться на {total}, отставая от соперника.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation>Самая вредная привычка — останавливаться на {total}, идя вровень с соперником.</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation>Самая вредная привычка — останавливаться на {total}, опережая соперников.</translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>Это было ошибкой %Ln раз и стоило в среднем {chance}.</numerusform>
            <numerusform>Это было ошибкой %Ln раза и стоило в среднем {chance}.</numerusform>
            <numerusform>Это было ошибкой %Ln раз и стоило в среднем {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Настоящие кубики</translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>Судить рано: пока %Ln бросок, а для проверки нужно {least}.</numerusform>
            <numerusform>Судить рано: пока %Ln броска, а для проверки нужно {least}.</numerusform>
            <numerusform>Судить рано: пока %Ln бросков, а для проверки нужно {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>Ничего подозрительного. За %Ln бросок честные кубики дают такой или больший разброс в {times} из 100 случаев.</numerusform>
            <numerusform>Ничего подозрительного. За %Ln броска честные кубики дают такой или больший разброс в {times} из 100 случаев.</numerusform>
            <numerusform>Ничего подозрительного. За %Ln бросков честные кубики дают такой или больший разброс в {times} из 100 случаев.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>Необычно, но бывает. За %Ln бросок честные кубики дают такой или больший разброс в 1 случае из {times}.</numerusform>
            <numerusform>Необычно, но бывает. За %Ln броска честные кубики дают такой или больший разброс в 1 случае из {times}.</numerusform>
            <numerusform>Необычно, но бывает. За %Ln бросков честные кубики дают такой или больший разброс в 1 случае из {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>Похоже, кубики нечестные. За %Ln бросок честные дают такой или больший разброс реже чем в 1 случае из 1000.</numerusform>
            <numerusform>Похоже, кубики нечестные. За %Ln броска честные дают такой или больший разброс реже чем в 1 случае из 1000.</numerusform>
            <numerusform>Похоже, кубики нечестные. За %Ln бросков честные дают такой или больший разброс реже чем в 1 случае из 1000.</numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation>грань {face}: {count}</translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation>Ожидается по {expected} на грань; {counts}.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>of the dice</comment>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <translation>{name}: очки</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <translation>{name}: сумма</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>Ходит {name}</translation>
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
        <source>What If</source>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Tick whose turn it is. Set points and totals, or click a lane.</source>
        <translation>Отметь, чей ход. Задай очки и суммы или щёлкни по дорожке.</translation>
    </message>
    <message>
        <source>Best on each total</source>
        <translation>Лучший ход при сумме</translation>
    </message>
</context>
</TS>
