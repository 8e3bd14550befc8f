<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>book</name>
    <message>
        <source>Rule {number}: {rule}</source>
        <extracomment>{number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.</extracomment>
        <translation>第 {number} 個口訣：{rule}</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 9 or less.</source>
        <extracomment>&quot;The book&quot; is five numbered tips for winning. The other numbers are totals of dice.</extracomment>
        <translation>祕笈第 1 個口訣：9 點以下就擲。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 11 or more.</source>
        <extracomment>To miss is to keep one&apos;s total and end the turn. &quot;On 11&quot;: when your total is 11.</extracomment>
        <translation>祕笈第 1 個口訣：11 點以上就停手。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 10 when behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust. It must not read as late in the order of play.</extracomment>
        <translation>祕笈第 1 個口訣：10 點時，點數落後就擲。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 10 unless you are behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust.</extracomment>
        <translation>祕笈第 1 個口訣：10 點時，點數沒落後就停手。</translation>
    </message>
    <message>
        <source>Rule 2 of the book: roll rather than lose the match.</source>
        <extracomment>&quot;Roll, because with the totals as they are you would lose the match&quot;.</extracomment>
        <translation>祕笈第 2 個口訣：與其輸掉比賽，不如擲骰。</translation>
    </message>
    <message>
        <source>Rule 3 of the book: against a 13, miss on 9 or more.</source>
        <extracomment>&quot;A 13&quot; is another player&apos;s total.</extracomment>
        <translation>祕笈第 3 個口訣：別人有 13 點，你有 9 點以上就停手。</translation>
    </message>
    <message>
        <source>Rule 4 of the book: roll on 10 if two or more play after you.</source>
        <extracomment>10 is a total of dice. Two or more players have their turn after you in this game.</extracomment>
        <translation>祕笈第 4 個口訣：後面至少還有兩個人，10 點也要擲。</translation>
    </message>
    <message>
        <source>Rule 5 of the book: take a sure win.</source>
        <extracomment>&quot;Choose Miss, because that is certain to win you the match&quot;.</extracomment>
        <translation>祕笈第 5 個口訣：穩贏就停手。</translation>
    </message>
    <message>
        <source>Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.</source>
        <extracomment>The numbers are totals of dice. To miss is to keep one&apos;s total and end the turn. A total &quot;beats&quot; yours if it is higher, and not bust.</extracomment>
        <translation>9 點以下就擲；10 點時，有人點數贏過你也要擲；其他時候就停手。</translation>
    </message>
    <message>
        <source>If you would lose the match with the totals as they are now, roll.</source>
        <extracomment>&quot;If nobody rolled again, the match would end after this game, and you would not win it&quot;.</extracomment>
        <translation>如果照大家目前的點數，你會輸掉整場比賽，那就擲。</translation>
    </message>
    <message>
        <source>If someone has 13, miss on 9 or more.</source>
        <extracomment>The numbers are totals of dice.</extracomment>
        <translation>如果有人是 13 點，你有 9 點以上就停手。</translation>
    </message>
    <message>
        <source>If two or more play after you, roll on 10, unless you lead on points.</source>
        <extracomment>10 is a total of dice. To lead on points is to have more than each of the others.</extracomment>
        <translation>如果你後面至少還有兩個人，10 點也要擲，除非你的分數單獨領先。</translation>
    </message>
    <message>
        <source>If you play last and your total makes you the only winner of the match, miss.</source>
        <extracomment>&quot;Play last&quot;: nobody has a turn after you in this game. To miss is to keep one&apos;s total.</extracomment>
        <translation>如果你最後一個上場，而且目前的點數能讓你單獨贏得比賽，就停手。</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>複製圖表(&amp;C)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>另存為 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>另存為 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>複製或儲存這張圖表</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <extracomment>A slide is one of a presentation, and a page one of a document.</extracomment>
        <translation>已複製圖表，可以貼到投影片或文件裡。</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>各點數的最佳選擇</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. About 8 letters fit.</extracomment>
        <translation>都可以</translation>
    </message>
    <message>
        <source>Chance to win the match for each number you could roll</source>
        <extracomment>The title of a chart with a bar for each of the six faces of the die. About 55 letters fit.</extracomment>
        <translation>擲出每個數字後的比賽勝率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>爆了</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room. A noun, the mean. It is no verdict on Roll.</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>停在 {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is a few whole sentences: which choice is better, and why.</extracomment>
        <translation>提示：{advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>兩種選擇一樣好。</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>In all the sentences of a hint, Roll and Miss are the names of the two buttons. The button&apos;s name must not read as an ordinary word.</extracomment>
        <translation>擲骰稍微好一點。</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>擲骰比較好。</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <extracomment>Miss is the button: keep the total and end the turn. It is no failure.</extracomment>
        <translation>停手稍微好一點。</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>停手比較好。</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>並列獲勝時平分這場勝利：兩人並列，就各算半場。</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>你贏得比賽的機率：擲骰是 {roll}，停手是 {miss}。</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>擲骰的勝率是這六個數的平均：{roll}。停手的勝率是 {miss}。</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>擲骰</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>停手</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>答案已隱藏。</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room. Add a colon if the two would read as a phrase.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>如果擲出 {face}，你就爆了，勝率是 {chance}。</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>如果擲出 {face}，你會有 {total} 點，勝率是 {chance}。</translation>
    </message>
    <message>
        <source>If your total is {total}, {choice} is better.</source>
        <extracomment>{total} is a number, and {choice} is the button Roll or Miss.</extracomment>
        <translation>如果你是 {total} 點，{choice}比較好。</translation>
    </message>
    <message>
        <source>If your total is {total}, both choices are equally good.</source>
        <extracomment>{total} is a number.</extracomment>
        <translation>如果你是 {total} 點，兩種選擇一樣好。</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, {choice} is better.</source>
        <extracomment>{first} and {last} are totals, and {choice} is the button Roll or Miss.</extracomment>
        <translation>如果你是 {first} 到 {last} 點，{choice}比較好。</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, both choices are equally good.</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>如果你是 {first} 到 {last} 點，兩種選擇一樣好。</translation>
    </message>
    <message>
        <source>{names} will have 0 points, so this is the last game.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. It follows &quot;This is the last game.&quot; Use no pronoun for the game.</extracomment>
        <translation>{names} 會變成 0 分，所以這是最後一局。</translation>
    </message>
    <message>
        <source>With the totals as they are, {names} would reach 10 points.</source>
        <extracomment>{names} is one or more players, who have 8 points and the highest total.</extracomment>
        <translation>照目前的點數，{names} 會達到 10 分。</translation>
    </message>
    <message>
        <source>Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{faces} is like &quot;3 or 4&quot;. {highest} is the total of the player who is ahead.</extracomment>
        <translation>擲出 {faces}，你就至少有 {highest} 點，而且不會爆掉。</translation>
    </message>
    <message>
        <source>Rolling a {faces} puts you ahead.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>擲出 {faces}，你的點數就領先了。</translation>
    </message>
    <message>
        <source>Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>擲出 {faces}，別人就更難贏過你。</translation>
    </message>
    <message>
        <source>If no total changes, you lose the match.</source>
        <extracomment>&quot;If all the players keep the totals that they have now&quot;.</extracomment>
        <translation>如果大家的點數都不變，你就會輸掉比賽。</translation>
    </message>
    <message>
        <source>{names} could reach 10 points in this game, so a risk is worth taking.</source>
        <extracomment>{names} is one or more other players. Said to the player who chooses, about their rivals.</extracomment>
        <translation>{names} 這一局有可能達到 10 分，所以值得冒險。</translation>
    </message>
    <message>
        <source>{other} has more points than you, {most} to {own}, so a risk is worth taking.</source>
        <extracomment>{other} is another player, who has {most} points. The player has {own}.</extracomment>
        <translation>{other} 有 {most} 分，你只有 {own} 分，所以值得冒險。</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}.</source>
        <extracomment>{name} is another player, whose total is {highest}. This is about dice, not points. Ahead on totals: do not use your words for leading the match.</extracomment>
        <translation>{name} 有 {highest} 點，比你高。</translation>
    </message>
    <message>
        <source>{name} has {total} too.</source>
        <extracomment>{name} is another player, with the same total.</extracomment>
        <translation>{name} 也是 {total} 點。</translation>
    </message>
    <message>
        <source>{next} plays after you, and could still beat {total}.</source>
        <extracomment>{next} is another player. {total} is the player&apos;s total.</extracomment>
        <translation>{next} 排在你後面，還有可能贏過 {total} 點。</translation>
    </message>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>你後面還有 %n 位玩家，每一位都有可能贏過 {total} 點。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {total} is too low to keep, and only a {busting} would make you bust.</source>
        <extracomment>{total} is 8 or 9. {busting} is &quot;6&quot; or &quot;5 or 6&quot;.</extracomment>
        <translation>停在 {total} 點太低了，而且只有擲出 {busting} 才會爆掉。</translation>
    </message>
    <message>
        <source>There is no simple reason here. Look at your chance for each number you could roll.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>這次沒有簡單的理由。看看擲出每個數字後的勝率吧。</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the reasons of a hint, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>不管怎麼選，你都贏不了這場比賽了。</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <extracomment>&quot;Either way&quot;: with Roll or with Miss.</extracomment>
        <translation>不管選哪一個，你的比賽勝率都一樣。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>停在 {total} 點，這場比賽你就輸定了。</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <extracomment>The total is so low that even a 6 would not take it above 13.</extracomment>
        <translation>再擲一次，你一定不會爆掉。</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <extracomment>Miss is the button. &quot;No worse&quot; is about the chance to win the match: a bust still costs 2 points.</extracomment>
        <translation>擲了也不吃虧：就算爆掉，對你來說也不比停手差。</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;. The win is sure if the player then chooses well.</extracomment>
        <translation>只要擲出 {faces}，你就有辦法穩贏這場比賽。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>停在 {total} 點，這場比賽你就贏定了。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>停在 {total} 點，你就穩拿 2 分。擲出 {faces} 則會爆掉。</translation>
    </message>
    <message>
        <source>{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is 13. {faces} is like &quot;4, 5 or 6&quot;. &quot;Cannot beat&quot; means &quot;cannot get higher&quot;: equalling 13 would still win.</extracomment>
        <translation>{name} 有 13 點，你不可能更高了。擲出 {faces} 就會爆掉。</translation>
    </message>
    <message>
        <source>You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust.</source>
        <extracomment>The player has {own} points, and the next best has {most}. {faces} is like &quot;5 or 6&quot;.</extracomment>
        <translation>你以 {own} 分比 {most} 分領先，要守住優勢。擲出 {faces} 就會爆掉。</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>目前沒有人贏過你的 {total} 點，而擲出 {faces} 就會爆掉。</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name} 有 {highest} 點，比你高，但再擲太冒險：擲出 {faces} 就會爆掉。</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;. It means: if the die shows one of these faces.</extracomment>
        <translation>擲出 {faces} 就會爆掉。那樣你會被扣掉最後 2 分，比賽也就結束了。</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>停在 {total} 點，這場比賽你就只能和別人並列獲勝，勝利要平分。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>停在 {total} 點，這場比賽你一定能並列獲勝，分到一份勝利。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>磁碟已滿。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>檔案或所在的資料夾是唯讀的。</translation>
    </message>
    <message>
        <source>Another program has the file open. Close it there, and try again.</source>
        <translation>另一個程式正開著這個檔案。請先在那裡關閉檔案，再試一次。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>資料夾不存在。</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>系統訊息：{cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>另一個程式鎖定了這個檔案：{path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>這個檔案或所在的資料夾是唯讀的，或是無法存取：{path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>歷史紀錄是用較新版的 Dice Blackjack 儲存的，請改用那個版本。</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>歷史紀錄檔已損毀。</translation>
    </message>
    <message>
        <source>The history file was deleted while Dice Blackjack was open.</source>
        <translation>歷史紀錄檔在 Dice Blackjack 執行時被刪除了。</translation>
    </message>
    <message>
        <source>This is not a Dice Blackjack backup. Choose a file that was made with Back Up.</source>
        <extracomment>Why a file cannot be imported. Back Up is an item of the History menu.</extracomment>
        <translation>這不是 Dice Blackjack 的備份。請選擇用「備份」儲存的檔案。</translation>
    </message>
    <message>
        <source>This file is larger than 2 GB, which is too large for a history.</source>
        <extracomment>Why a file cannot be imported.</extracomment>
        <translation>這個檔案超過 2 GB，歷史紀錄不能這麼大。</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>目前還無法開啟你儲存的比賽。Dice Blackjack 會繼續嘗試。</translation>
    </message>
    <message>
        <source>What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>你剛才的動作還沒儲存。可以繼續玩，Dice Blackjack 會再試著儲存。</translation>
    </message>
    <message>
        <source>Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>全都儲存好了，但目前還無法加入歷史紀錄。Dice Blackjack 會繼續嘗試。</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>歷史紀錄沒有變更。</translation>
    </message>
    <message>
        <source>Your last match cannot be opened.</source>
        <extracomment>&quot;Last&quot; is the most recent.</extracomment>
        <translation>無法開啟你的上一場比賽。</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>至少有 %Ln 筆紀錄無法讀取。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be opened just now. Nothing in it has been changed.</source>
        <extracomment>Followed by the reason.</extracomment>
        <translation>目前無法開啟歷史紀錄。裡面的內容沒有任何變更。</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>同一場比賽的兩位玩家不能同名。</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>無法使用檔案 {path}：{cause}</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <extracomment>A match has a greatest number of moves, which ordinary play never reaches.</extracomment>
        <translation>這場比賽已達長度上限，所以結束了。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>有 %Ln 筆紀錄損毀，已略過，但沒有刪除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>損毀的檔案保留為 {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack&apos;s files were deleted while it was open. The match on the table has been saved again.</source>
        <extracomment>&quot;It&quot; is Dice Blackjack. The match on the table is the one that is being played.</extracomment>
        <translation>Dice Blackjack 的檔案在執行時被刪除了。桌上的比賽已重新儲存。</translation>
    </message>
    <message>
        <source>Getting your history ready. You can play meanwhile.</source>
        <extracomment>Beside a progress bar, while a history file is converted or repaired.</extracomment>
        <translation>正在準備歷史紀錄，你可以先玩。</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>歷史紀錄檔損毀了，已救回 %Ln 場比賽。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <extracomment>After a damaged file was repaired. &quot;Lost&quot; is missing, and not the opposite of won. Say &quot;has disappeared&quot;, and not your word for losing a match.</extracomment>
        <translation>看來沒有任何比賽遺失。</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>已儲存為 {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>沒有任何內容寫入 {name}。</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Choose Roll to add a die to your total, or Miss to stop there. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <extracomment>Roll and Miss are the words on the two buttons.</extracomment>
        <translation>選「擲骰」就再加一顆骰子，選「停手」就停在目前的點數。不超過 13 點的最高點數得 2 分，超過 13 點扣 2 分。</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points. Then whoever has the most points wins.</source>
        <extracomment>A match is made of games. Points are the score, and never the sum of the dice.</extracomment>
        <translation>有人變成 0 分或 10 分，比賽就結束，這時分數最高的人獲勝。</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone at the table reads this, so never say &quot;you&quot;. About 24 letters fit.</extracomment>
        <translation>至少 {total} 點才能贏</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>目前最高 {total} 點</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>不再玩下一局。</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice. It is also a heading in Review, so it must show that a choice was made.</extracomment>
        <translation>{name} 停手，停在 {total} 點。</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name} 擲出 {face}，共 {total} 點。</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>爆了！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>剛剛好！</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>第 {number} 局。順序是 {names}。</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name} 的骰子是 {faces}，共 {total} 點。</translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message>
        <source>{heading}: {value}</source>
        <extracomment>For a screen reader: a column&apos;s heading, and what one row has in that column.</extracomment>
        <translation>{heading}：{value}</translation>
    </message>
    <message>
        <source>&amp;Copy Selected Rows</source>
        <translation>複製選取的列(&amp;C)</translation>
    </message>
    <message>
        <source>{name} {figure} (winner)</source>
        <extracomment>In a list, read aloud or copied: a winner of the match, and their points.</extracomment>
        <translation>{name} {figure}（獲勝）</translation>
    </message>
    <message>
        <source>{name} {figure}</source>
        <extracomment>In a list, read aloud or copied: a player, and their points or their wins.</extracomment>
        <translation>{name} {figure}</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>排序依據：{heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>已複製 %Ln 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>已依「{heading}」遞減排序。</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>已依「{heading}」遞增排序。</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>頁面</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>本頁只有英文版。</translation>
    </message>
    <message>
        <source>Find in Help</source>
        <extracomment>In Help, the field for the words that one is looking for.</extracomment>
        <translation>在說明中尋找</translation>
    </message>
    <message>
        <source>Find Next</source>
        <extracomment>A button: go to the next place in Help that has the words.</extracomment>
        <translation>找下一個</translation>
    </message>
    <message>
        <source>No page has “{words}”.</source>
        <extracomment>The words that were typed into Find in Help.</extracomment>
        <translation>每一頁都找不到「{words}」。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>清除次數(&amp;L)</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>次數</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>擲出 {face} 的次數</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <extracomment>A chart&apos;s title. A face is one of the six sides of a die.</extracomment>
        <translation>每一面出現的次數</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比賽</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Under a match&apos;s number of games, in a narrow column: it is still being played, it was left before its end, or it was played with real dice.</extracomment>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>實體骰子</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>所選比賽的戰況</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>所選比賽的戰況會顯示在這裡。</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>複製戰況(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>儲存戰況(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>回顧(&amp;V)</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <extracomment>A button. To clear is to delete all of it.</extracomment>
        <translation>清除歷史紀錄(&amp;L)…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>已複製戰況。</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>刪除比賽(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>清除歷史紀錄(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>保留歷史紀錄(&amp;K)</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>已清除歷史紀錄。</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>加強練習</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>改名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>移除這個人(&amp;F)…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>匯出擲骰紀錄(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: save a spreadsheet file of results.</extracomment>
        <translation>匯出成績(&amp;E)…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>選一位玩家，看看有沒有進步。</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>移除這個人(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>保留這個人(&amp;K)</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name} 已改名為 {new_name}。</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>合併(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>不要合併(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>改名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>保留原名(&amp;K)</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>還沒有可以顯示的選擇。</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player made the best choice.</extracomment>
        <translation>最佳選擇比例的變化</translation>
    </message>
    <message>
        <source>A best choice is the one with the best chance to win the match. Very easy choices are not counted.</source>
        <extracomment>Explains the column &quot;Best choices&quot;: use the same words. A choice is Roll or Miss.</extracomment>
        <translation>最佳選擇就是比賽勝率最高的選擇。非常簡單的選擇不列入計算。</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}. Luck alone seldom does that.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>最佳選擇比例從 {before} 上升到 {now}。光靠運氣，很少能這樣。</translation>
    </message>
    <message>
        <source>Dice rolled on screen for people</source>
        <extracomment>Under a saved chart: dice that this program rolled, as opposed to real dice.</extracomment>
        <translation>螢幕上為真人擲的骰子</translation>
    </message>
    <message>
        <source>Dice rolled on screen for computers</source>
        <extracomment>Under a saved chart. The computers are computer players.</extracomment>
        <translation>螢幕上為電腦玩家擲的骰子</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>圖表統計了 %Ln 次擲骰。光是運氣，就會讓長條有高有低。</numerusform>
        </translation>
    </message>
    <message>
        <source>But with fair dice, the differences are this big in fewer than 1 out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. {tries} is 1,000. It is a rate, and no count of tests that were made.</extracomment>
        <translation>不過，用公正的骰子檢驗 {tries} 次，差距這麼大的平均還不到 1 次。</translation>
    </message>
    <message>
        <source>With fair dice, the differences are this big or bigger in about {times} out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. Such as &quot;37 out of 100&quot;. {tries} varies and has no plural forms: use words that suit any number.</extracomment>
        <translation>用公正的骰子檢驗 {tries} 次，大約有 {times} 次差距會這麼大或更大。</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would give about {count} of each face.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>虛線：如果骰子公正，每一面大約出現 {count} 次。</translation>
    </message>
    <message>
        <source>The &amp;Same Person</source>
        <extracomment>The two answers to &quot;Is {new_name} the same person as {name}?&quot;</extracomment>
        <translation>是同一個人(&amp;S)</translation>
    </message>
    <message>
        <source>Someone &amp;Else</source>
        <translation>是別人(&amp;E)</translation>
    </message>
    <message>
        <source>Is {new_name} the same person as {name}? If so, the name changes in all earlier matches too.</source>
        <extracomment>Asked when {name} was typed over with {new_name}, while choosing the players.</extracomment>
        <translation>{new_name} 和 {name} 是同一個人嗎？如果是，之前所有比賽裡的名字也會跟著改。</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>改名</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>要把 {name} 改成什麼名字？</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <extracomment>The other name must be in the history already.</extracomment>
        <translation>這個人也用別的名字玩過嗎？輸入那個名字，就能把兩者合併。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>保留原名</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>正在變更歷史紀錄…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在讀取歷史紀錄…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>目前無法讀取歷史紀錄。</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>還沒有比賽。你玩的每一場比賽都會列在這裡。</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>還沒有玩家。參加過比賽的人都會列在這裡。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>要刪除過去的 %Ln 場比賽和所有練習成績嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>{name} 和 {new_name} 是同一個人嗎？</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>合併後，%Ln 場比賽裡的 {name} 會改成 {new_name}，兩人的成績也會加在一起。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>要把 {name} 改名為 {new_name} 嗎？</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>%Ln 場比賽裡的名字會跟著改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} 和 {new_name} 同桌玩過 %Ln 場比賽。同一場比賽的兩位玩家不能同名，所以沒有做任何變更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>要把 {name} 從歷史紀錄中移除嗎？%Ln 場比賽裡的這個名字會換成問號，這個人的比賽成績和練習成績都會刪除。其他人的成績不受影響。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>這個動作無法復原。</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A kind of file in the dialog that chooses one.</extracomment>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>The title of the dialog that chooses a backup, whose matches are then added to the history.</extracomment>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Dice Blackjack history</source>
        <extracomment>A kind of file, in the dialogs of Back Up and Import.</extracomment>
        <translation>Dice Blackjack 歷史紀錄</translation>
    </message>
    <message>
        <source>Nothing was added from {name}.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>沒有從 {name} 加入任何內容。</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>正在讀取 {name}…</translation>
    </message>
    <message>
        <source>There is nothing to add from {name}.</source>
        <extracomment>{name} is the name of a file. A list of facts about it follows.</extracomment>
        <translation>{name} 裡沒有可以加入的內容。</translation>
    </message>
    <message>
        <source>Add what is new in {name} to your history?</source>
        <extracomment>{name} is the name of a file. A list of what is in it follows.</extracomment>
        <translation>要把 {name} 裡的新內容加入你的歷史紀錄嗎？</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>The answer yes to &quot;Add what is new in {name} to your history?&quot;</extracomment>
        <translation>匯入(&amp;I)</translation>
    </message>
    <message>
        <source>What was new in {name} is now in your history.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>已將 {name} 裡的新內容加入你的歷史紀錄。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>有 %Ln 位新玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>New to your history: {names}.</source>
        <extracomment>{names} are one or more people who are in a backup file, but not in the history.</extracomment>
        <translation>你的歷史紀錄裡還沒有這些人：{names}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>有 %Ln 場新的比賽。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>有 %Ln 場比賽，這個檔案裡的進度比你的歷史紀錄還新。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>有 %Ln 輪新的練習。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>有 %Ln 份新的策略實驗室名單。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>有 %Ln 場比賽已經在你的歷史紀錄裡了。</numerusform>
        </translation>
    </message>
    <message>
        <source>When it was played</source>
        <extracomment>For screen readers: a box that offers &quot;This evening&quot;, &quot;This year&quot; and so on.</extracomment>
        <translation>比賽時間</translation>
    </message>
    <message>
        <source>Who played</source>
        <extracomment>For screen readers: a box of names. Only the matches with that person are shown.</extracomment>
        <translation>參賽的人</translation>
    </message>
    <message>
        <source>With anyone</source>
        <extracomment>In a box of names, while none is chosen: the matches of all people are shown.</extracomment>
        <translation>不限玩家</translation>
    </message>
    <message>
        <source>And anyone else</source>
        <extracomment>In a box of names, beside one in which a name is chosen: choose a second person too.</extracomment>
        <translation>其他玩家不限</translation>
    </message>
    <message>
        <source>No bad habits were found.</source>
        <extracomment>About the selected player. A bad habit is a mistake that they make again and again.</extracomment>
        <translation>沒有發現壞習慣。</translation>
    </message>
    <message>
        <source>A bad habit: choosing {choice} on a total of {totals}.</source>
        <extracomment>{choice} is the button Roll or Miss. {totals} is like &quot;9&quot; or &quot;9 or 10&quot;. It is about any player, so never say &quot;you&quot;. No dice are shown beside this, so keep your word for &quot;total&quot;.</extracomment>
        <translation>壞習慣：點數是 {totals} 時選{choice}。</translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>%Ln 次選擇當中，有 {mistakes} 次因此違反了口訣 {number}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Matches
together</source>
        <extracomment>A narrow heading of two lines: the finished matches in which both players sat.</extracomment>
        <translation>同桌
場數</translation>
    </message>
    <message>
        <source>Ahead of
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with more points.</extracomment>
        <translation>分數高於
這位對手</translation>
    </message>
    <message>
        <source>Same
points</source>
        <extracomment>A narrow heading of two lines: matches that both ended with equal points.</extracomment>
        <translation>分數
相同</translation>
    </message>
    <message>
        <source>Behind
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with fewer points.</extracomment>
        <translation>分數低於
這位對手</translation>
    </message>
    <message>
        <source>Who was ahead
more often</source>
        <extracomment>A heading of two lines, over the name of one of the two players. Ahead is having more points. Avoid your word for Progress.</extracomment>
        <translation>誰比較
常領先</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <extracomment>A tab: how the selected player has done against each of the others.</extracomment>
        <translation>對戰成績</translation>
    </message>
    <message>
        <source>Select a player to see how they did against the others.</source>
        <translation>選一位玩家，看看和其他人對戰的成績。</translation>
    </message>
    <message>
        <source>There are no finished matches to compare.</source>
        <translation>沒有已結束的比賽可以比較。</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>Under &quot;Who was ahead more often&quot;: both players were ahead equally often.</extracomment>
        <translation>不分上下</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>玩家與分數</translation>
    </message>
    <message>
        <source>Matches won:</source>
        <extracomment>Beside an evening&apos;s date, over names with a number each: the matches won or shared.</extracomment>
        <translation>獲勝場數：</translation>
    </message>
    <message>
        <source>No winners</source>
        <translation>沒有贏家</translation>
    </message>
    <message>
        <source>&amp;Go On with This Match</source>
        <extracomment>A button: put the selected match, which was left unfinished, back on the table.</extracomment>
        <translation>繼續這場比賽(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <extracomment>A button: the match that was deleted last returns to the history.</extracomment>
        <translation>復原刪除(&amp;U)</translation>
    </message>
    <message>
        <source>The match that you were playing is kept in this list, marked “Not finished”.</source>
        <extracomment>After Go On with This Match has put another match on the table.</extracomment>
        <translation>你剛才玩的比賽會留在這份清單裡，標示為「未完成」。</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <extracomment>After Undo Delete: the match is in the history again.</extracomment>
        <translation>比賽已復原。</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>A tab: whether the selected player is getting better.</extracomment>
        <translation>進步情形</translation>
    </message>
    <message>
        <source>About the selected player</source>
        <extracomment>For screen readers: the two tabs under the table of players.</extracomment>
        <translation>所選玩家的資料</translation>
    </message>
    <message>
        <source>This person is no longer in the history.</source>
        <extracomment>It must not repeat the name, which is gone.</extracomment>
        <translation>歷史紀錄裡已經沒有這個人了。</translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>The choices of a box: which matches are shown.</extracomment>
        <translation>不限時間</translation>
    </message>
    <message>
        <source>This evening</source>
        <extracomment>&quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>這次聚會</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>找到 %Ln 場比賽。</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches were found. Choose another time or other people above.</source>
        <translation>找不到比賽。請在上方改選其他時間或其他人。</translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>檔案裡只有你選出的 %Ln 場比賽（{filter}）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is deleted. Undo Delete can bring it back until you close this window.</source>
        <extracomment>Undo Delete is a button.</extracomment>
        <translation>已刪除比賽。關閉這個視窗之前，可以按「復原刪除」救回來。</translation>
    </message>
    <message>
        <source>Your lists in the Strategy Lab will be deleted too.</source>
        <extracomment>Follows the question whether to clear the history. A list holds the strategies of one class.</extracomment>
        <translation>你在策略實驗室裡的名單也會一併刪除。</translation>
    </message>
    <message>
        <source>The name will be taken off every list in the Strategy Lab too.</source>
        <extracomment>Follows &quot;Forget {name}?&quot; A list holds the strategies of one class.</extracomment>
        <translation>這個名字也會從策略實驗室的每一份名單中移除。</translation>
    </message>
    <message>
        <source>Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them.</source>
        <extracomment>Follows a question about deleting. A record is one saved match, round or list.</extracomment>
        <translation>Dice Blackjack 保留的損毀檔案和紀錄也會一併刪除，因為裡面可能有名字。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>類型</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>獲勝場數
（含並列）</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint.</extracomment>
        <translation>看過提示
的場數</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>獲勝局數
（含並列）</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>爆掉的
局數比例</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices that were no mistake.</extracomment>
        <translation>最佳選擇
比例</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} / {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>進行中的比賽還沒算進去。</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>現在還看不出 {name} 有沒有進步。</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name} 進步了！</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <extracomment>About a computer player, which never gets better or worse.</extracomment>
        <translation>電腦的玩法永遠不變。</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>從 {first} 到 {last}：{shares}。</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name} 的 %Ln 場比賽，越左邊越早。</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>還沒有練習成績。</translation>
    </message>
    <message>
        <source>Latest practice scores, out of {most}: {scores}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first. {scores} may be a single number: use words that suit one and several.</extracomment>
        <translation>最近的練習成績：答對 {scores} 題（每輪 {most} 題）。</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for people.</extracomment>
        <translation>真人(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for computer players.</extracomment>
        <translation>電腦(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>實體骰子(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>檢驗骰子(&amp;T)</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>比賽中擲的實體骰子</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>自行輸入次數的實體骰子</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>至少擲 {least} 次，在每一面下方填入出現的次數，沒出現就填 0。這些次數不會儲存。</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <extracomment>A heading. A fair die shows each face equally often, in the long run.</extracomment>
        <translation>你的骰子公正嗎？</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>請在 {face} 點下方的格子填入次數。</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>請輸入 0 到 {most} 的整數。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>目前擲了 %Ln 次，至少要 {least} 次才能檢驗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <extracomment>A heading: &quot;…to know whether the dice are fair&quot;.</extracomment>
        <translation>次數太少，還看不出來。</translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <extracomment>A heading: some faces seem to come up too often. It accuses nobody of cheating.</extracomment>
        <translation>這些骰子看起來不公正。</translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <extracomment>A heading. It must not say that the dice are fair: the test cannot prove that.</extracomment>
        <translation>沒有跡象顯示骰子不公正。</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>有點少見，但公正的骰子也可能這樣。</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>{face} 點出現了 %Ln 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>平常上限</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>落後時上限</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>你的策略</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>修改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>儲存(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>已移除 %n 個策略。</numerusform>
        </translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>For a screen reader: the name of a box that chooses one list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>名單</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <extracomment>Buttons beside the box that chooses a list of strategies. A teacher has one a class.</extracomment>
        <translation>新增名單(&amp;N)…</translation>
    </message>
    <message>
        <source>Rena&amp;me List…</source>
        <translation>名單改名(&amp;M)…</translation>
    </message>
    <message>
        <source>Dele&amp;te List…</source>
        <translation>刪除名單(&amp;T)…</translation>
    </message>
    <message>
        <source>Delete the list “{title}”? This cannot be undone.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>要刪除名單「{title}」嗎？這個動作無法復原。</translation>
    </message>
    <message>
        <source>Delete the List</source>
        <extracomment>The two answers to &quot;Delete the list “7B”?&quot;</extracomment>
        <translation>刪除名單</translation>
    </message>
    <message>
        <source>Keep the List</source>
        <translation>保留名單</translation>
    </message>
    <message>
        <source>Name of the List</source>
        <extracomment>The title of a small window, which asks what a list of strategies is to be called.</extracomment>
        <translation>名單的名稱</translation>
    </message>
    <message>
        <source>Give the list a name, such as “7B”.</source>
        <extracomment>&quot;7B&quot; is a school class. Write one as your country does.</extracomment>
        <translation>幫名單取個名稱，例如「五年二班」。</translation>
    </message>
    <message>
        <source>There is already a list called “{title}”. Choose another name.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>已經有叫做「{title}」的名單了，請換個名稱。</translation>
    </message>
    <message>
        <source>My list</source>
        <extracomment>The name of a list of strategies, until it is given another.</extracomment>
        <translation>我的名單</translation>
    </message>
    <message>
        <source>Your saved lists could not be read.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>無法讀取你儲存的名單。</translation>
    </message>
    <message>
        <source>name|first|pupil|student</source>
        <extracomment>Never shown. Words that mark a pasted column of (first) names. Put | between them.</extracomment>
        <translation>姓名|名字|學生|同學</translation>
    </message>
    <message>
        <source>surname|last|family</source>
        <extracomment>Never shown. Words that mark a pasted column of last names, and of no other names. They also match at the start of a longer word.</extracomment>
        <translation>姓氏</translation>
    </message>
    <message>
        <source>behind|losing</source>
        <extracomment>Never shown. Words that mark a pasted column of limits &quot;when behind&quot;, and not the other.</extracomment>
        <translation>落後</translation>
    </message>
    <message>
        <source>age|old|year|class|grade</source>
        <extracomment>Never shown. Whole words that mark a pasted column of ages or school years.</extracomment>
        <translation>年齡|歲數|年級|班級|班|座號|學號|編號</translation>
    </message>
    <message>
        <source>average|mean|median|total</source>
        <extracomment>Never shown. The very last word of a row such as &quot;Class average&quot;, under a pasted table.</extracomment>
        <translation>平均|平均值|平均數|全班平均|班級平均|班平均|中位數|合計|總計|總和</translation>
    </message>
    <message>
        <source>That is too long. Paste at most {lines} lines or {characters} characters.</source>
        <extracomment>{lines} is 1,000 and {characters} is 100,000.</extracomment>
        <translation>內容太長了。最多只能貼上 {lines} 行、{characters} 個字元。</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>有 %n 欄都可能是上限，請看第 {line} 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste only the names and the two columns of limits.</source>
        <extracomment>Follows &quot;3 columns could be the limits&quot;.</extracomment>
        <translation>請只貼上名字和兩欄上限。</translation>
    </message>
    <message>
        <source>If a name ends in a number, use commas, like “Team 7, 9, 10”.</source>
        <extracomment>Follows that advice. Keep the example&apos;s form: the name is &quot;Team 7&quot;.</extracomment>
        <translation>如果名字的結尾是數字，請用逗號隔開，例如「小組 7, 9, 10」。</translation>
    </message>
    <message>
        <source>Line {line} says that one column holds ages or classes, not limits.</source>
        <extracomment>About a pasted table. {line} is the number of the line with its headings.</extracomment>
        <translation>從第 {line} 行來看，有一欄是年齡或班級，不是上限。</translation>
    </message>
    <message>
        <source>There are limits, but no names. Put a name on each line, like “Ann 9 10”.</source>
        <translation>只有上限，沒有名字。請在每一行寫上名字，例如「小明 9 10」。</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>沒有新增任何人。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”: {reason}</source>
        <extracomment>A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.</extracomment>
        <translation>第 {line} 行「{text}」：{reason}</translation>
    </message>
    <message>
        <source>This looks like a title or a heading.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>這看起來是標題或欄位名稱。</translation>
    </message>
    <message>
        <source>This looks like an average or a total, not a name.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>這看起來是平均或總計，不是名字。</translation>
    </message>
    <message>
        <source>A limit is missing.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>缺少上限。</translation>
    </message>
    <message>
        <source>“{text}” cannot be a limit.</source>
        <extracomment>{text} is what a pasted list has in place of a limit, such as 6.</extracomment>
        <translation>「{text}」不能當作上限。</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Choose another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>已經有叫做「{name}」的策略了，請換個名字。</translation>
    </message>
    <message>
        <source>Each name needs two limits, like “Ann 9 10”.</source>
        <extracomment>Refuses text in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>每個名字都要有兩個上限，例如「小明 9 10」。</translation>
    </message>
    <message>
        <source>Remove A&amp;ll</source>
        <translation>全部移除(&amp;L)</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <extracomment>Buttons: undo the last change to the list of strategies, and make it again.</extracomment>
        <translation>復原(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>已新增 %n 個策略。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>新增(&amp;A)</translation>
    </message>
    <message>
        <source>The last change was undone.</source>
        <extracomment>The last change to a list of strategies has been undone.</extracomment>
        <translation>已復原上一個變更。</translation>
    </message>
    <message>
        <source>The change was made again.</source>
        <extracomment>A change to a list of strategies had been undone, and has now been made again.</extracomment>
        <translation>已重做這個變更。</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>名單裡有 %n 個策略。</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: a list that chooses how many matches are played.</extracomment>
        <translation>比賽場數</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>For a screen reader: the points that everyone has when a match begins.</extracomment>
        <translation>起始分數</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <extracomment>&quot;Your strategies, and the three computer players&quot;.</extracomment>
        <translation>你的策略和電腦玩家</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>所有策略</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>參賽者</translation>
    </message>
    <message>
        <source>Lines that were left out</source>
        <extracomment>For a screen reader: the name of a box that lists lines of pasted text.</extracomment>
        <translation>被略過的行</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>略過了 %n 個策略。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>錦標賽：勝場比例。虛線代表平均水準。</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>上限</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters fit.</extracomment>
        <translation>名次範圍</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>同桌對戰</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>錦標賽</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>你的策略</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>策略實驗室</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>匯出結果(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>匯出圖表資料(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>List: {title}</source>
        <extracomment>Says which list will play in the tournament. {title} is a list&apos;s name, such as &quot;7B&quot;.</extracomment>
        <translation>名單：{title}</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>勝場比例隨比賽場數的變化</translation>
    </message>
    <message>
        <source>{name} (yours)</source>
        <extracomment>{name} is a pupil&apos;s strategy, which has the same name as a built-in one.</extracomment>
        <translation>{name}（你的）</translation>
    </message>
    <message>
        <source>The book</source>
        <extracomment>The name of a strategy that follows &quot;the book&quot;: the five tips for winning that Practice teaches.</extracomment>
        <translation>祕笈</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>{total} 點以下就擲</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>空位</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>%Ln 場比賽</numerusform>
        </translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>哪個策略最常贏？「9 點以下就擲」是指 9 點或更少就擲骰，超過就停手。幫每個座位選一個策略，再按「開始」。</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%.</extracomment>
        <translation>第 {place} 名：{name}，{share}。</translation>
    </message>
    <message>
        <source>It may really belong anywhere from place {best} to place {worst}.</source>
        <extracomment>Follows a row of the ranking. &quot;It&quot; is that strategy, which luck may have moved up or down. Leave out the pronoun if it could be read as &quot;you&quot;.</extracomment>
        <translation>它真正的實力可能在第 {best} 名到第 {worst} 名之間。</translation>
    </message>
    <message>
        <source>Luck can move a strategy up or down. “Place range” shows where it may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>運氣會讓名次忽高忽低。「名次範圍」是策略真正的實力可能排到的名次。</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>A strategy&apos;s name and its seat, when the same one sits in two seats.</extracomment>
        <translation>{name}（{number}）</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>從 %n 分開始</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>「{name}」平常 {limit} 點以下就擲，落後時 {behind} 點以下就擲。</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>哪個策略最常贏？錦標賽的每場比賽都會隨機抽三個策略來對戰。按「開始」就知道了。</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>已比完 {matches} 場，共 {goal} 場。</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>平均每場 {games} 局。</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%. &quot;Usually&quot; is no promise: do not strengthen it.</extracomment>
        <translation>運氣可能讓結果偏高或偏低，幅度通常小於 ± 後面的數字。</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>每場比賽都從 %n 分開始。</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>每局爆掉率 {rate}</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best}–{worst}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <extracomment>A heading: more matches must be played first.</extracomment>
        <translation>比賽場數太少，還看不出哪個策略最好。</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result. A place in the ranking, and not a seat.</extracomment>
        <translation>出現了並列第一。多比幾場試試看。</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>「{name}」排第一，但也可能只是運氣好。</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>「{name}」真的領先。光靠運氣，很少能領先這麼多。</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <extracomment>A limit is the highest total on which a strategy still rolls. &quot;Behind&quot; is about totals, not points.</extracomment>
        <translation>只要點數不超過上限，策略就會擲骰。落後時則改用另一個上限。落後是指別的玩家點數比較高，而且沒有爆掉。</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>想快一點，可以直接輸入名字和兩個上限，例如「小明 9 10」，再按 Enter 鍵。也可以貼上一份名單，每行一個策略。</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>上限必須是 {lowest} 到 {highest} 的整數。</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>名單已滿，最多只能放 {most} 個策略。</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>繁體中文</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>上場順序：（{names}）</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>本局開始，每人擲 2 顆骰子</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The last letter is the answer. Keep the letters, or write the answer as a word.</extracomment>
        <translation>{name}，擲骰還是停手？選了擲骰</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}，擲骰還是停手？選了停手</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>要繼續下一局嗎？要</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>要繼續下一局嗎？不要</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}，骰子（{dice}），共 {total} 點</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}，骰子（{dice}），共 {total} 點。爆了！</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}，骰子（{dice}），共 {total} 點。贏了！分數：{before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}，骰子（{dice}），共 {total} 點。爆了！分數：{before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}，骰子（{dice}），共 {total} 點。分數：{points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>有玩家的分數扣光了。比賽結束</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>有玩家達到 10 分。比賽結束</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>%n 位玩家參賽</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>新比賽(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>再玩一場(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>擲骰(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>停手(&amp;M)</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>輸入實體骰子的點數(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>繼續(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>結束比賽(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>請電腦代打或換回本人(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>離開(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>回顧這場比賽(&amp;V)</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>螢幕報讀：唸出桌上的局面(&amp;T)</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <extracomment>Speaks again the last thing that was announced.</extracomment>
        <translation>螢幕報讀：重唸最新動態(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>歷史紀錄(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>比賽(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>骰子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>局面分析(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>練習(&amp;P)</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>策略實驗室(&amp;L)</translation>
    </message>
    <message>
        <source>A Lesson for a &amp;Class</source>
        <extracomment>Opens the page of the manual that has a plan for a school lesson.</extracomment>
        <translation>全班一起上的課(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>一律顯示提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>大聲(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>適中(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>小聲(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>等螢幕報讀唸完(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>慢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快(&amp;F)</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>無動畫(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer, and not of a computer player.</extracomment>
        <translation>依系統設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高對比(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>語言 (&amp;Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊戲玩法(&amp;H)</translation>
    </message>
    <message>
        <source>At the &amp;Table</source>
        <extracomment>A page of Help, with the same title: starting a match, hints, pausing. The gaming table.</extracomment>
        <translation>在遊戲桌上(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Real Dice</source>
        <extracomment>A page of Help, with the same title: playing with dice that are rolled by hand.</extracomment>
        <translation>實體骰子(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>A noun: the book of instructions.</extracomment>
        <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The first menu, with all that one does in a match. Not your word for &quot;game&quot;, which is one deal.</extracomment>
        <translation>遊戲(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Match L&amp;og</source>
        <extracomment>Shows the written record of the match, in the score sheet&apos;s place.</extracomment>
        <translation>比賽戰況(&amp;O)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>放大文字(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>縮小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <extracomment>Undoes Larger Text and Smaller Text.</extracomment>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <extracomment>A verb: save a copy of the whole history, as one file.</extracomment>
        <translation>備份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>A verb: add the matches of a backup to the history.</extracomment>
        <translation>匯入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>關於 Dice Blackjack(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>從應用程式選單移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>加入應用程式選單(&amp;A)</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>名字太長了，最多 24 個字元。</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>名字不能換行。</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>名字裡有定位字元或其他看不見的字元，請重新輸入。</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>名字裡有會改變文字方向的隱藏符號，請重新輸入。</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>名字至少要有一個看得見的字元。</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name} 已經入座了，請換個名字。</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>這個名字用來代表已從歷史紀錄中移除的人，請換一個。</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>新比賽</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>加入(&amp;A)</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ 新手(&amp;E)</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ 普通(&amp;C)</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ 高手(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>快速比賽：從 2 分開始(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>加長比賽：從 4 分開始(&amp;L)</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>我們擲實體骰子，自己輸入點數(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊戲玩法(&amp;H)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>玩家名字</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>或加入電腦玩家：</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰要玩？</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <extracomment>All five seats at the gaming table are taken.</extracomment>
        <translation>已經坐滿了。</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>已移除 {name}。</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ 玩家 {number}（必填）</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ 玩家 {number}（選填）</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>玩家 {number} 由誰來玩</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>移除玩家 {number}</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>{players} 個人玩，一場比賽通常有 %n 局左右。</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>大約 {share} 的比賽只玩一局就結束。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>加入 %n 位電腦玩家並開始(&amp;S)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>輸入名字，再按 Enter 鍵</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>再輸入一個名字，或按 Enter 鍵開始</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>已經坐滿了，按 Enter 鍵開始</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>至少需要 3 位玩家，目前一位也沒有！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>至少需要 3 位玩家，目前只有 1 位！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>至少需要 3 位玩家，目前只有 2 位！</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>請輸入名字，或加入電腦玩家後開始。</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}（{role}）是 {number} 號玩家。</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} 是 {number} 號玩家。</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>加入：{player}</translation>
    </message>
</context>
<context>
    <name>phrases</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <extracomment>The comma, with its space if your language has one.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <extracomment>Ends a list: “Ann, Ben and Cleo”. {last} can be any name, so the word must suit them all.</extracomment>
        <translation>{others} 和 {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others} 或 {last}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <extracomment>Only the full stop, after a title or a list that a screen reader says.</extracomment>
        <translation>{words}。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>Do not translate: write the code of your language, such as de or pt_BR.</extracomment>
        <translation>zh_TW</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <extracomment>A very small chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <extracomment>A very large chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>超過 99%</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match. About 12 letters fit.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button, a verb: stop now, and let the most points win. About 15 letters fit.</extracomment>
        <translation>結束比賽</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button. About 22 letters fit.</extracomment>
        <translation>再加一顆骰子</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button. About 22 letters fit. Share no word with the hints about taking a risk, which mean Roll.</extracomment>
        <translation>保留目前的點數</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint. About 22 letters fit.</extracomment>
        <translation>選這個比較好</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day. It is the win that is shared, by a tie, and not the match.</extracomment>
        <translation>這次聚會的獲勝場數（含並列）</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players. About 14 letters fit.</extracomment>
        <translation>再玩一場</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>回顧</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. About 16 letters fit. If it is too long, say &quot;Other Players&quot;. Do not ask a question.</extracomment>
        <translation>更換玩家</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>這個座位由誰來玩</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>由 {player} 來玩</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <extracomment>A player has kept 13, and an equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>現在只有 13 點才能贏這一局。</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>至少要 {total} 點才能贏這一局。</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>目前最高是 {total} 點，但 {names} 還可以再擲。</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>目前最高是 {total} 點。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
        <translation>
            <numerusform>每個人都是 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} 以 %n 分領先。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} 以 %n 分並列領先。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game. {names} is one or more players. Each would reach 10 points by winning one game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>{names} 再贏一局就有 10 分。</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>新比賽</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The motto on the title screen.</extracomment>
        <translation>越接近 13 越好，就看你敢不敢</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>還沒有比賽。</translation>
    </message>
    <message>
        <source>Try a Long Match</source>
        <extracomment>A button, after a match that was over in one game: play again, starting on 4 points. About 24 letters fit.</extracomment>
        <translation>試試加長比賽</translation>
    </message>
    <message>
        <source>Your wins against these computers</source>
        <extracomment>For screen readers: a line about the matches that one has won against the computers.</extracomment>
        <translation>你和這些電腦對戰的成績</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>你和這些電腦比了 %Ln 場，贏了 {won} 場。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is above this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 2 of 3 matches…&quot;. {average} is the wins of all the players, divided by how many they are: a number such as 1.3. The average includes this player too.</extracomment>
        <translation>比全桌平均的 {average} 場還多。</translation>
    </message>
    <message>
        <source>That is exactly average for this table.</source>
        <extracomment>Follows &quot;You have won 1 of 3 matches…&quot;. The average is of the wins of all the players.</extracomment>
        <translation>剛好和全桌平均一樣。</translation>
    </message>
    <message>
        <source>So far, that is below this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 0 of 3 matches…&quot;. Say it kindly: more matches may change it. {average} is the wins of all the players, divided by how many they are.</extracomment>
        <translation>目前還不到全桌平均的 {average} 場。</translation>
    </message>
    <message>
        <source>Try Casual Computers</source>
        <extracomment>Two buttons: play again, against computer players of the next level. About 28 letters fit.</extracomment>
        <translation>挑戰普通電腦</translation>
    </message>
    <message>
        <source>Try Expert Computers</source>
        <translation>挑戰高手電腦</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A button: undo the last thing that a person did. About 12 letters fit.</extracomment>
        <translation>復原</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>For screen readers: the players in order of points, and the score sheet.</extracomment>
        <translation>比賽結果</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <extracomment>A menu item: give this person another name.</extracomment>
        <translation>改名(&amp;R)…</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <extracomment>The match will end after this game. There is little room.</extracomment>
        <translation>這是最後一局。</translation>
    </message>
    <message>
        <source>{names} will have 0 points.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. Use words that suit one name and several.</extracomment>
        <translation>{names} 會變成 0 分。</translation>
    </message>
    <message>
        <source>Choosing Miss would make this the last game.</source>
        <extracomment>Miss is the button. The match would end after this game. Everyone at the table reads this, so never say &quot;you&quot;. About 55 letters fit.</extracomment>
        <translation>如果選停手，這就是最後一局。</translation>
    </message>
    <message>
        <source>Going bust would leave {name} with 0 points, and end the match.</source>
        <extracomment>{name} is the player whose turn it is. Everyone at the table reads this, so never say &quot;you&quot;. About 75 letters fit.</extracomment>
        <translation>{name} 如果爆掉，就會變成 0 分，比賽也就結束了。</translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>這一局有 %n 位玩家可能達到 10 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} could now reach 10 points.</source>
        <extracomment>{names} is one or two players: use words that suit both. &quot;Now&quot; is in this game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>{names} 這一局有可能達到 10 分。</translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>{names} 的分數下一局有可能扣光。</numerusform>
        </translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>Spoken, in a list of facts about a player. Use no form that depends on gender.</extracomment>
        <translation>贏得比賽</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>分</numerusform>
        </translation>
    </message>
    <message>
        <source>Match log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>比賽戰況</translation>
    </message>
    <message>
        <source>Play is paused. The computer players will wait.</source>
        <extracomment>&quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>已暫停，電腦玩家會先等著。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>已復原。</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>現在由電腦幫 {name} 代打。</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name} 回來繼續玩了。</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>現在不行。</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>輪到 {name}，目前是 {total} 點。</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <extracomment>A heading, while the first two dice of each player are rolled.</extracomment>
        <translation>每人先發兩顆骰子…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>輪到 {name} 了…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>電腦正在幫 {name} 代打…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}，擲骰還是停手？</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}，第二顆骰子是幾點？</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}，第一顆骰子是幾點？</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <extracomment>&quot;Its picture&quot; is one of six buttons, and &quot;press its number&quot; means on the keyboard.</extracomment>
        <translation>擲一顆實體骰子，再點選一樣的圖案，或按那個數字鍵。</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <extracomment>A heading: everyone went bust. A game is one part of a match.</extracomment>
        <translation>這一局沒有人贏</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>{name} 贏了這一局</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>%n 位玩家一起贏了這一局</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>{names} 贏了這一局</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name} 贏得比賽！</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names} 並列獲勝！</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>比賽在 %n 局後提前結束。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} 的分數扣光了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} 達到 10 分了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>按 A 鍵再玩一場。</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>按 C 鍵繼續。</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name} 加到 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name} 爆了，扣到剩 %n 分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>真人</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>新手電腦</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>普通電腦</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>高手電腦</translation>
    </message>
    <message>
        <source>{name} ({role})</source>
        <extracomment>A computer&apos;s name, and then what it is: &quot;Pascal (Expert computer)&quot;. Only the brackets change.</extracomment>
        <translation>{name}（{role}）</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>由{player}代打</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2 分</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2 分</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;. &quot;Highest&quot; must differ from your word for leading on points.</extracomment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>擲骰中</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>行動中</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total. About 12 letters fit.</extracomment>
        <translation>點數不夠</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>爆了</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane: this player has won the game, not the match. Use no form that depends on gender. About 10 letters fit.</extracomment>
        <translation>贏得本局</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>骰子是 {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>共 {total} 點</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>玩家 {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>誰要練習？</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it. A score is how many answers were right.</extracomment>
        <translation>儲存我的成績</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>按 C 鍵繼續。</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>現在不行。</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>你的成績已用 {name} 這個名字儲存。</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions. A round is no game: use another word for it.</extracomment>
        <translation>再練一輪</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>For screen readers: the row in which one chooses what to practise.</extracomment>
        <translation>練習關卡</translation>
    </message>
    <message>
        <source>{step}, mastered</source>
        <extracomment>For screen readers. {step} is like &quot;Rule 2&quot;, and the person has learned it.</extracomment>
        <translation>{step}，已學會</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>訪客</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>你現在是 {total} 點。選哪一個，贏得比賽的機率比較高？</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>擲骰還是停手？</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>可惜，這次沒答對。</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>第 {number} 題，共 {count} 題</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>{count} 題當中，你答對了 {right} 題。</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <extracomment>A tab: questions about one of the five rules of the book, which are tips for winning.</extracomment>
        <translation>口訣 {number}</translation>
    </message>
    <message>
        <source>Class Quiz</source>
        <extracomment>Tabs: ten questions that are the same for a whole school class; questions of all kinds. About 14 letters fit.</extracomment>
        <translation>全班小考</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>綜合</translation>
    </message>
    <message>
        <source>Everyone gets these same ten questions, so you can compare your scores.</source>
        <translation>每個人拿到的都是這十題，所以可以互相比成績。</translation>
    </message>
    <message>
        <source>The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits.</source>
        <extracomment>&quot;The book&quot; is the five rules that the other tabs teach. &quot;Try&quot; means &quot;see whether it fits&quot;.</extracomment>
        <translation>這些實戰中的選擇，照祕笈大多能選對，但不是全部。先依序看口訣 2 到 5，都不適用就用口訣 1。</translation>
    </message>
    <message>
        <source>So if you have 10, roll when someone has 11, but miss when the others have 9.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>例如你是 10 點：有人是 11 點就擲，別人都是 9 點就停手。</translation>
    </message>
    <message>
        <source>So roll even on 11, if someone with 8 points has a total of 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points. &quot;Even&quot; means &quot;although it is risky&quot;.</extracomment>
        <translation>例如有人已經有 8 分，點數又是 12 點，那你就算是 11 點也要擲。</translation>
    </message>
    <message>
        <source>So if you have 9, miss when someone has 13, but roll when the highest total is 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>例如你是 9 點：有人是 13 點就停手，最高只有 12 點就擲。</translation>
    </message>
    <message>
        <source>So roll on 10 if you play first and everyone has 6 points.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>例如你第一個上場，大家都是 6 分，那 10 點也要擲。</translation>
    </message>
    <message>
        <source>So if you have 8 points, keep a total of 9 when the others have kept 7 and 8.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>例如你有 8 分，別人停在 7 點和 8 點，那你就停在 9 點。</translation>
    </message>
    <message>
        <source>You have mastered rule {number}!</source>
        <extracomment>{number} is 1 to 5.</extracomment>
        <translation>你學會口訣 {number} 了！</translation>
    </message>
    <message>
        <source>Get {needed} out of {count} right to master this rule.</source>
        <extracomment>{needed} is 9, and {count} is 10. Shown after a round that fell short: it is a goal, and no result.</extracomment>
        <translation>{count} 題當中答對 {needed} 題，就算學會這個口訣。</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>正在幫你選題目…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>比賽勝率</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <extracomment>For screen readers. They are the arrow keys of the keyboard.</extracomment>
        <translation>按左右方向鍵，可以一步一步回顧比賽。</translation>
    </message>
    <message>
        <source>Checking every choice in the match…</source>
        <extracomment>A heading, while the review is being worked out.</extracomment>
        <translation>正在檢查比賽中的每個選擇…</translation>
    </message>
    <message>
        <source>This match was ended early. The chart ends with the chances that the players had then.</source>
        <extracomment>The players chose End Match. The chances are those of winning the match.</extracomment>
        <translation>這場比賽提前結束了。圖表的終點是每位玩家當時的勝率。</translation>
    </message>
    <message>
        <source>This match is not finished. The chart ends with the chances that the players have now.</source>
        <extracomment>The chances are those of winning the match.</extracomment>
        <translation>這場比賽還沒結束。圖表的終點是每位玩家目前的勝率。</translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the moment marked by the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>名字旁的數字，是垂直線標出的那一刻的勝率。</translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} 沒有失誤。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Practise Rule {number}</source>
        <extracomment>A button: answer questions about one of the five rules of the book.</extracomment>
        <translation>練習口訣 {number}(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>練習類似的選擇(&amp;P)</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>在局面分析中開啟(&amp;W)</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, the number of the rule of the book that it broke, and what it cost.</extracomment>
        <translation>局</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>勝率下降</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>口訣</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>運氣</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>自己的
選擇</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>別人的
選擇</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>運氣與選擇</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>文字解說</translation>
    </message>
    <message>
        <source>Choose a mistake, or a moment on the chart.</source>
        <translation>選一個失誤，或圖表上的某一刻。</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>比賽日期：{date}，每人從 %n 分開始。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>比賽即將開始。</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>勝率：{everyone}。</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>點數是 {total} 時，電腦幫 {name} 選了{choice}。</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>{name} 在點數是 {total} 時選了{choice}，選得好。</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>{name} 在點數是 {total} 時選了{choice}，其實{better}比較好。</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is a hint&apos;s sentences, which say &quot;you&quot; to the player {name}. {hint} may itself begin with another player&apos;s name.</extracomment>
        <translation>給 {name} 的提示：{hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{total} 點時{choice}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>不到 {percentage}</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <extracomment>Under the table of the tab &quot;Luck and choices&quot;, which &quot;this&quot; points to.</extracomment>
        <translation>這裡列出每位玩家勝率上升或下降的原因。</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <extracomment>Under the text of the tab &quot;In words&quot;. A line is a line of that text.</extracomment>
        <translation>每一行寫著發生了什麼事，以及之後的勝率。</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>{key} 鍵</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>骰子：{face} 點</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number: the match ends when anyone has that many points. About 35 letters fit. Keep the word &quot;match&quot;: this stands under the game&apos;s number.</extracomment>
        <translation>到 0 分或 10 分，比賽結束</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, while a hint shows percentages on one of them. About 24 letters fit.</extracomment>
        <translation>% = 比賽勝率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>爆了</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <extracomment>A tab: the match as a table, with a column for each player and a row for each game.</extracomment>
        <translation>計分表</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>A tab: the written record of the match, line by line.</extracomment>
        <translation>戰況</translation>
    </message>
    <message>
        <source>Score sheet or log</source>
        <translation>計分表或戰況</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>For screen readers: the match as a table.</extracomment>
        <translation>計分表</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>On the score sheet, a noun: the row of the points that everyone began with. About 8 letters fit.</extracomment>
        <translation>起始</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>On the score sheet: the last row, with everyone&apos;s score so far. About 8 letters fit.</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>遊戲桌</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>玩家人數</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}：分數</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}：點數</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}：輪到這位玩家選擇</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose whose turn it is, and set the points and totals.</source>
        <translation>選好輪到誰，再設定分數和點數。</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>隱藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <extracomment>A button that shows the hidden answer: whether Roll or Miss is better.</extracomment>
        <translation>顯示答案(&amp;S)</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>局面分析</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>擲骰還是停手？</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>音效已開啟。</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>音效已關閉。</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>提示已開啟。</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>提示已關閉。</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <extracomment>Spoken. The log is the written record of the match.</extracomment>
        <translation>已顯示戰況。</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>已隱藏戰況。</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>比賽的最新進度無法儲存。要放棄這些進度並離開嗎？</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>離開(&amp;Q)</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>已靜音 (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>這場比賽還沒結束。如果開始新比賽，這一場會留在歷史紀錄裡，沒有贏家。</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>開始新比賽(&amp;N)</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>你的設定損毀了，已重設為預設值。原本的檔案保留為 {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>已將 Dice Blackjack 從應用程式選單移除。</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>已將 Dice Blackjack 加入應用程式選單。</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>無法變更應用程式選單。</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>文字檔</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV（逗號分隔）</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV（分號分隔）</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} 已經存在，要取代嗎？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>正在儲存 {name}…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>詳細資訊請見 {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>無法將詳細資訊寫入 {path}</translation>
    </message>
    <message>
        <source>Play goes on.</source>
        <extracomment>Spoken when a pause ends. &quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>比賽繼續。</translation>
    </message>
    <message>
        <source>Text size: {size}.</source>
        <extracomment>Spoken. {size} is a percentage, such as 130%.</extracomment>
        <translation>文字大小：{size}。</translation>
    </message>
    <message>
        <source>Move Dice Blackjack to a folder with a plainer name, and try again.</source>
        <extracomment>&quot;Plainer&quot;: without unusual signs in it.</extracomment>
        <translation>請把 Dice Blackjack 移到名稱沒有特殊符號的資料夾，再試一次。</translation>
    </message>
    <message>
        <source>Sorry, something went wrong inside Dice Blackjack, and it must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>抱歉，Dice Blackjack 內部發生問題，必須關閉。重新開啟後，比賽會從最後儲存的那一步繼續。</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>比賽</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>局面分析</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>策略實驗室</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>學習</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>回顧</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
