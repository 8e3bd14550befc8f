<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>グラフをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>PNGで保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>SVGで保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>このグラフをコピーまたは保存</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <translation>グラフをコピーしました。スライドや文書に貼り付けられます。</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>合計ごとのベストな選択</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. There is little room.</extracomment>
        <translation>互角</translation>
    </message>
    <message>
        <source>Chance to win the match after each roll of the die</source>
        <extracomment>The title of a chart with a bar for each of the six faces.</extracomment>
        <translation>出る目ごとの優勝確率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>バースト</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room.</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>{total}のまま</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is two or three whole sentences: which choice is better, and why.</extracomment>
        <translation>ヒント：{advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>どちらを選んでも同じです。</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>Here and in the coach&apos;s other sentences, Roll and Miss are the names of the two buttons.</extracomment>
        <translation>「振る」がほんの少し有利です。</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>「振る」が有利です。</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>「ストップ」がほんの少し有利です。</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>「ストップ」が有利です。</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>同点優勝は、1勝を分け合って数えます。2人なら半分ずつです。</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>優勝確率は、「振る」なら{roll}、「ストップ」なら{miss}です。</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>「振る」はこの6つの平均で{roll}、「ストップ」は{miss}です。</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>振る</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ストップ</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>答えは隠れています。</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>{face}が出るとバーストして、優勝確率は{chance}です。</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>{face}が出ると合計{total}で、優勝確率は{chance}です。</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>{first}から{last}</translation>
    </message>
    <message>
        <source>If your total is {totals}, {choice} is better.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;. {choice} is Roll or Miss.</extracomment>
        <translation>合計が{totals}なら、「{choice}」が有利です。</translation>
    </message>
    <message>
        <source>If your total is {totals}, both choices are equally good.</source>
        <extracomment>{totals} is a number, or &quot;from 2 to 9&quot;.</extracomment>
        <translation>合計が{totals}なら、どちらを選んでも同じです。</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the coach&apos;s reasons, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>この試合では、どうやってももう優勝できません。</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <translation>どちらでも優勝確率は変わりません。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>{total}でストップすると、この試合は負けが決まります。</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <translation>次に何が出てもバーストしません。</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <translation>振って損はありません。バーストしても、ストップより不利にはなりません。</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;.</extracomment>
        <translation>{faces}が出れば、優勝を確実にできます。</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}. Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;3 or 4&quot;.</extracomment>
        <translation>{name}が{highest}でリードしています。{faces}が出れば、バーストせずに{highest}以上になります。</translation>
    </message>
    <message>
        <source>{name} has {total} too. Rolling a {faces} puts you ahead.</source>
        <extracomment>{name} is another player, with the same total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{name}も{total}です。{faces}が出ればリードできます。</translation>
    </message>
    <message>
        <source>You are ahead, but someone who plays after you can still beat {total}. Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>今はリードしていますが、あとの人に{total}をこえられるかもしれません。{faces}が出れば、抜かれにくくなります。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11.</extracomment>
        <translation>{total}でストップすれば、優勝は確実です。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{total}でストップすれば、確実に2点もらえます。振って{faces}が出るとバーストです。</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>今のところ、あなたの{total}に勝っている人はいません。振って{faces}が出るとバーストです。</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{name}が{highest}でリードしていますが、振るのは危険すぎます。{faces}が出るとバーストです。</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;.</extracomment>
        <translation>{faces}が出るとバーストです。最後の2点を失い、試合が終わってしまいます。</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>{total}でストップすると、同点優勝どまりです。1勝をほかの人と分け合うことになります。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>{total}でストップすれば、同点優勝は確実です。1勝を分け合って数えます。</translation>
    </message>
    <message>
        <source>The coach has no simple reason here. Look at your chance after each roll of the die.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>ここは、コーチもひと言では説明できません。出る目ごとの優勝確率を見てみましょう。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>ファイルかフォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>フォルダーがありません。</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>システムからのメッセージ：{cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>ほかのプログラムがこのファイルをロックしています：{path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>このファイルかフォルダーは、読み取り専用か、アクセスできません：{path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>この履歴は、より新しいバージョンのDice Blackjackで保存されています。そのバージョンを使ってください。</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>履歴ファイルが壊れています。</translation>
    </message>
    <message>
        <source>The history was deleted or changed in the meantime.</source>
        <extracomment>Why an export or other long work on the history has stopped half-way.</extracomment>
        <translation>作業の途中で、履歴が削除または変更されました。</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>同じ試合の2人を同じ名前にはできません。</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>ファイル {path} を使えません：{cause}</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. The game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>保存した試合をまだ開けません。開けるまで、アプリが自動で試し続けます。</translation>
    </message>
    <message>
        <source>Your match is not saved yet. You can play on, and the game will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>試合をまだ保存できていません。アプリが自動で試し続けるので、このまま遊べます。</translation>
    </message>
    <message>
        <source>Your last match cannot be opened. It has not been deleted.</source>
        <translation>前回の試合を開けません。削除はされていません。</translation>
    </message>
    <message>
        <source>The match is too long.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>試合が長すぎます。</translation>
    </message>
    <message>
        <source>One of the players&apos; names is not allowed.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>プレイヤーの中に、使えない名前があります。</translation>
    </message>
    <message>
        <source>What was saved of it is damaged.</source>
        <extracomment>Follows &quot;Your last match cannot be opened.&quot;</extracomment>
        <translation>保存された内容が壊れています。</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <translation>試合の長さが限度に達したため、この試合は終了しました。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>壊れた記録%Ln件を除外しました。削除はしていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, and the current match is saved in it.</source>
        <extracomment>&quot;The game&quot; is this program.</extracomment>
        <translation>アプリを開いている間に履歴ファイルが削除されました。新しいファイルを作り、今の試合を保存しました。</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>壊れた履歴ファイルから試合を復元しています…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>壊れたファイルは次の名前で残してあります：{path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>履歴ファイルが壊れていました。%Ln試合を復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>少なくとも%Ln試合は読み取れませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <translation>失われた試合はないようです。</translation>
    </message>
    <message>
        <source>The matches in a damaged history file could not be rescued. The game will try again the next time you start it.</source>
        <extracomment>Followed by the reason. &quot;The game&quot; is this program.</extracomment>
        <translation>壊れた履歴ファイルから試合を復元できませんでした。次にアプリを起動したとき、もう一度試します。</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>{name} として保存しました</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>{name} には何も書き込まれませんでした。</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Roll dice and add them up. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <translation>サイコロを振って、目を足していきます。合計が13以下でいちばん大きい人は2点もらえます。13をこえると2点減ります。</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points, and the most points win it.</source>
        <translation>だれかが0点か10点になると試合終了。点がいちばん多い人の優勝です。</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>第{number}ゲーム</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes, in little room. A player has finished on {total}, and a tie wins too.</extracomment>
        <translation>勝つには{total}以上</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>今の最高：{total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>ここで試合終了です。</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>{name}は{total}でストップ。</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name}は{face}を出して、合計{total}。</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>バースト！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>ぴったり！</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>第{number}ゲーム。順番は{names}です。</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>{name}の目は{faces}で、合計{total}。</translation>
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
        <translation>選んだ行をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>並べ替え：{heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>%Ln行をコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>「{heading}」で並べ替えました。大きい順（降順）です。</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>「{heading}」で並べ替えました。小さい順（昇順）です。</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard.</extracomment>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>本物のサイコロ</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>コンピューターのプレイヤー</translation>
    </message>
    <message>
        <source>Hints and chances</source>
        <translation>ヒントと優勝確率</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The page about past matches.</extracomment>
        <translation>履歴</translation>
    </message>
    <message>
        <source>A lesson for a class</source>
        <translation>授業で使う</translation>
    </message>
    <message>
        <source>Python for the lesson</source>
        <translation>授業のためのPython</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>ページ</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>このページは英語のみです。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>回数を消す(&amp;L)</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>回数</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>{face}が出た回数</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <translation>それぞれの目が出た回数</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>日付</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>In place of a match&apos;s winners: it is still being played, or it was left before its end.</extracomment>
        <translation>試合中</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Real dice</source>
        <extracomment>Under the number of games, in a narrow column: this match was played with real dice.</extracomment>
        <translation>本物のサイコロ</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>選んだ試合のログ</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>選んだ試合のログがここに表示されます。</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>ログをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>ログを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>ふり返り(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Delete Match…</source>
        <translation>試合を削除(&amp;D)…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>履歴を消去(&amp;L)…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>何もコピーされませんでした。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>ログをコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>試合を削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep Match</source>
        <translation>試合を残す(&amp;K)</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>試合を削除しました。</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>履歴を消去(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>履歴を残す(&amp;K)</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>履歴を消去しました。</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>これを練習</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>履歴から消す(&amp;F)…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>出た目を書き出す(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>成績を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>プレイヤーを選ぶと、上達のようすが見られます。</translation>
    </message>
    <message>
        <source>The history no longer knows {name}.</source>
        <extracomment>The name of a person who has been removed from the history.</extracomment>
        <translation>{name}を履歴から消しました。</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>消す(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>残す(&amp;K)</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>{name}の名前を{new_name}に変更しました。</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>1人にまとめる(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>別々のままにする(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>変更する(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>元の名前のまま(&amp;K)</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>表示できる選択はまだありません。</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player chose as well as the coach would have.</extracomment>
        <translation>ベストな選択の割合の変化</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>{name}の新しい名前は？</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <translation>同じ人の別の名前を入力すると、1人にまとめられます。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>変更する…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>元の名前のまま</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>履歴を変更しています…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込んでいます…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>今は履歴を読み込めません。</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>試合はまだありません。遊んだ試合はすべてここに並びます。</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>プレイヤーはまだいません。試合をした人は全員ここに並びます。</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>履歴は変更されませんでした。</translation>
    </message>
    <message>
        <source>Delete this one match? It was played on {date} by {names}.</source>
        <extracomment>{names} are the players of the match. {date} is the day on which it began.</extracomment>
        <translation>この1試合を削除しますか？{date}に{names}が遊んだ試合です。</translation>
    </message>
    <message>
        <source>It is the match in progress, and it will end.</source>
        <translation>これは進行中の試合です。削除すると試合も終わります。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>過去の%Ln試合と、練習の成績をすべて削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>{name}と{new_name}は同じ人ですか？</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>まとめると、%Ln試合で{name}が{new_name}に変わり、成績が合算されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>{name}の名前を{new_name}に変更しますか？</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>%Ln試合で名前が変わります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name}と{new_name}は、%Ln試合で対戦しています。同じ試合の2人を同じ名前にはできないため、何も変更しませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name.</extracomment>
        <translation>
            <numerusform>{name}を履歴から消しますか？%Ln試合で名前が「?」に変わり、この人の試合と練習の成績は削除されます。ほかの人の成績はそのままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The name may still be in a damaged history that was set aside. To remove it from there too, delete these files yourself:</source>
        <translation>別に残してある壊れた履歴には、まだ名前があるかもしれません。そこからも消すには、次のファイルを自分で削除してください：</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>種類</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>優勝
（同点含む）</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint from the coach.</extracomment>
        <translation>ヒントを
見た試合</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>勝ちゲーム
（同点含む）</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>バースト
の割合</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices as good as the coach&apos;s.</extracomment>
        <translation>ベストな
選択</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} / {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>進行中の試合はまだ数えていません。</translation>
    </message>
    <message>
        <source>A best choice is as good as the one that Hint would give. Very easy choices are not counted.</source>
        <extracomment>Hint is the button that asks the coach.</extracomment>
        <translation>「ベストな選択」とは、ヒントと同じだけ良い選択のことです。ごく簡単な場面は数えません。</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name}が上達しているかどうかは、まだわかりません。</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}, which is more than luck explains.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>ベストな選択が{before}から{now}に増えました。偶然では説明しにくい伸びです。</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name}は上達しています！</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <translation>コンピューターの遊び方はいつも同じです。</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>{first}から{last}まで：{shares}。</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name}の%Ln試合分。左ほど古い試合です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>練習の成績はまだありません。</translation>
    </message>
    <message>
        <source>The latest practice scores were {scores}, out of {most}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first.</extracomment>
        <translation>最近の練習の正解数は、{most}問中{scores}でした。</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when behind.</source>
        <extracomment>{choice} is the button Roll or Miss. {total} is the sum of the player&apos;s dice.</extracomment>
        <translation>くせ：合計{total}で負けているときの「{choice}」。</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when sharing the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is the highest, and another has it too.</extracomment>
        <translation>くせ：合計{total}でトップに並んだときの「{choice}」。</translation>
    </message>
    <message>
        <source>A habit: choosing {choice} on a total of {total} when alone in the lead.</source>
        <extracomment>{choice} is Roll or Miss. The player&apos;s {total} is higher than everyone else&apos;s.</extracomment>
        <translation>くせ：合計{total}で単独トップのときの「{choice}」。</translation>
    </message>
    <message numerus="yes">
        <source>It happened in {mistakes} of %Ln case(s) where {best} was right.</source>
        <extracomment>Follows &quot;A habit: …&quot;. {best} is the other button, Roll or Miss. Both counts are 3 or more.</extracomment>
        <translation>
            <numerusform>「{best}」が正解だった%Ln回のうち、{mistakes}回ありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake has happened often enough to be called a habit.</source>
        <translation>くせと言えるほど多いミスはありません。</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for people.</extracomment>
        <translation>人(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that the game rolled for computer players.</extracomment>
        <translation>コンピューター(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>本物のサイコロ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>サイコロを調べる(&amp;T)</translation>
    </message>
    <message>
        <source>Dice that the game rolled for people</source>
        <translation>アプリが人の番に振ったサイコロ</translation>
    </message>
    <message>
        <source>Dice that the game rolled for computers</source>
        <translation>アプリがコンピューターの番に振ったサイコロ</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>試合で振った本物のサイコロ</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>回数を入力した本物のサイコロ</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>{least}回以上振って、それぞれの目の下に、出た回数を入力してください。0回なら0と入れます。この回数は保存されません。</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <translation>そのサイコロは公平？</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>{face}の下の欄に回数を入れてください。</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>0から{most}までの整数を入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>ここまで%Ln回。調べるには{least}回以上必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <translation>回数が少なくて、まだわかりません。</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars this uneven less than once in {tries} tests.</source>
        <extracomment>{tries} is 1,000.</extracomment>
        <translation>
            <numerusform>グラフは%Ln回分です。公平なサイコロで棒がこれほどばらつくのは、{tries}回の実験で1回未満です。</numerusform>
        </translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <translation>このサイコロは、かたよっているようです。</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Fair dice give bars at least this uneven in about {times} of every {tries} tests.</source>
        <extracomment>&quot;About 37 of every 100 tests&quot;. A test is that many rolls. &quot;Uneven&quot;: of different heights.</extracomment>
        <translation>
            <numerusform>グラフは%Ln回分です。公平なサイコロでも、{tries}回の実験でおよそ{times}回は、棒がこれと同じかそれ以上にばらつきます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <translation>かたよっているようすはありません。</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>めずらしい結果ですが、公平なサイコロでも起こります。</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would average {count} each.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>点線：公平なサイコロなら、どの目も平均{count}回です。</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>{face}は%Ln回出ました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>振る合計の上限</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>負けているときの上限</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>自分の作戦</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove A&amp;ll…</source>
        <translation>すべて削除(&amp;L)…</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>保存(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>作戦を%n個削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove all your strategies from the list?</source>
        <translation>自分の作戦をリストからすべて削除しますか？</translation>
    </message>
    <message>
        <source>Remove All</source>
        <extracomment>The two answers to &quot;Remove all your strategies from the list?&quot;</extracomment>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>試合数</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>最初の持ち点</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <translation>自分の作戦とコンピューター</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>すべての作戦</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>参加する作戦</translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>大会：優勝した割合。点線は平均の成績です。</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>上限</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places, such as 3 to 7.</extracomment>
        <translation>順位の幅</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>テーブル対戦</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>大会</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>自分の作戦</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>作戦ラボ</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>成績を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>グラフの数値を書き出す(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>中止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>スタート(&amp;S)</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>試合を重ねたときの、優勝した割合</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>{total}以下なら振る</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>空席</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <extracomment>A strategy&apos;s name and its seat, when the same one sits in two seats.</extracomment>
        <translation>{name}（{number}）</translation>
    </message>
    <message numerus="yes">
        <source>{number} match(es)</source>
        <extracomment>In a list that chooses how many matches to play. {number} is 100 or more.</extracomment>
        <translation>
            <numerusform>{number}試合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>%n点から開始</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>「{name}」は{limit}以下なら振り、負けているときは{behind}以下なら振ります。</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>いちばん勝てる作戦はどれでしょう？大会では、試合ごとにランダムに選ばれた3つの作戦が対戦します。「スタート」を押して確かめましょう。</translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Pick one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>いちばん勝てる作戦はどれでしょう？「9以下なら振る」は、合計が9以下なら振り、それより大きければストップします。席ごとに作戦を選んで、「スタート」を押しましょう。</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>{goal}試合中{matches}試合が終了。</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>1試合は平均{games}ゲーム。</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%.</extracomment>
        <translation>結果は偶然で上下にずれることがあります。ずれは、たいてい±のあとの数より小さくなります。</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>どの試合も%n点から始めました。</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>バースト率{rate}</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best}～{worst}位</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}. Its place could be {places}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%, {places} like 3 to 7.</extracomment>
        <translation>{place}位：{name}、{share}。本当の順位は{places}の可能性があります。</translation>
    </message>
    <message>
        <source>Luck can swap places. “Place range” shows all the places where a strategy may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>順位は偶然で入れかわることがあります。「順位の幅」は、本当の順位としてありうる範囲です。</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <translation>試合数が少なくて、どの作戦がいちばんかはまだわかりません。</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result.</extracomment>
        <translation>同率で1位です。試合数を増やしてみましょう。</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>「{name}」が1位ですが、偶然かもしれません。</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>「{name}」は本当にリードしています。偶然でこれほど差がつくことは、めったにありません。</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <translation>作戦は、合計が上限以下のあいだ振り続けます。負けているとき（バーストしていないだれかの合計が自分より大きいとき）は、2つめの上限を使います。</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>「ハナ 9 10」のように名前と2つの上限を入力してEnterを押すと、すばやく追加できます。1行に1つずつ作戦を書いたリストも貼り付けられます。</translation>
    </message>
    <message>
        <source>Type the name and then both limits, like “Ann 9 10”.</source>
        <extracomment>Refuses a line in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>「ハナ 9 10」のように、名前のあとに2つの上限を入力してください。</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>上限は{lowest}から{highest}までの整数です。</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>リストがいっぱいです。作戦は{most}個までです。</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Pick another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>「{name}」という作戦はもうあります。別の名前にしてください。</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>順番：（{names}）</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>ゲーム開始。全員がサイコロを2個振ります</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}、振る？ストップ？ → 振る</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}、振る？ストップ？ → ストップ</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>次のゲームに進む？ → はい</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>次のゲームに進む？ → いいえ</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}、目：({dice})、合計{total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}、目：({dice})、合計{total}。バースト！</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}、目：({dice})、合計{total}。勝ち！持ち点：{before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}、目：({dice})、合計{total}。バースト！持ち点：{before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}、目：({dice})、合計{total}。持ち点：{points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>0点のプレイヤーが出ました。試合終了</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>10点のプレイヤーが出ました。試合終了</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>%n人で対戦</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>新しい試合(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>もう一度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>振る(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>ストップ(&amp;M)</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>本物のサイコロの目を入力(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>次へ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>試合を終える(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>元に戻す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>コンピューターと交代／人に戻す(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>アプリを終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>この試合のふり返り(&amp;V)</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>スクリーンリーダー：テーブルを読み上げる(&amp;T)</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <translation>スクリーンリーダー：直前の動きをもう一度(&amp;L)</translation>
    </message>
    <message>
        <source>Game L&amp;og</source>
        <extracomment>Shows or hides the written record of the match, beside the buttons.</extracomment>
        <translation>ログ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>履歴(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open the History Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>「履歴」ウィンドウを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>試合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>プレイヤー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>サイコロ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学ぶ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open the Learn Window</source>
        <extracomment>Shows that window as it was left.</extracomment>
        <translation>「学ぶ」ウィンドウを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>もしも(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>練習(&amp;P)</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>作戦ラボ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>いつもヒントを表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>中(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>小(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>スクリーンリーダーを待つ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>ゆっくり(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>ふつう(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>速い(&amp;F)</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>アニメーションなし(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速さ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer.</extracomment>
        <translation>パソコンの設定に合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>言語 (&amp;Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>Dice Blackjackについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>アプリケーションメニューから削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>アプリケーションメニューに追加(&amp;D)</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>名前が長すぎます。24文字以内にしてください。</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>名前は1行で入力してください。</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>名前にタブなどの見えない文字が入っています。入力し直してください。</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>名前に、文字の向きを変える見えない記号が入っています。入力し直してください。</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>名前には、見える文字が1つ以上必要です。</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>{name}はもう参加しています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>その名前は、履歴から消した人を表すものです。別の名前にしてください。</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ 弱い(&amp;E)</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ ふつう(&amp;C)</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ 強い(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>短い試合：2点から開始(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>長い試合：4点から開始(&amp;L)</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>本物のサイコロを振って、目を入力する(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>プレイヤーの名前</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>またはコンピューターを追加：</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>満席です。</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>{name}を外しました。</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ プレイヤー{number}（必須）</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ プレイヤー{number}（いなくてもOK）</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>プレイヤー{number}の名前</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>プレイヤー{number}の種類</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>外す</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>プレイヤー{number}を外す</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>{players}人なら、1試合はだいたい%nゲームです。</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>約{share}の試合は、第1ゲームで終わります。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>CPUを%n人加えてスタート(&amp;S)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>スタート(&amp;S)</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>名前を入力してEnter</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>次の名前を入力、またはEnterでスタート</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>満席です。Enterでスタート</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>3人以上必要です。まだだれもいません！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>3人以上必要です。まだ1人だけです！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>3人以上必要です。まだ2人だけです！</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>名前を追加するか、コンピューターを加えて始めましょう。</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>プレイヤー{number}は{name}、{role}です。</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>プレイヤー{number}は{name}です。</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{player}を追加</translation>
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
        <translation>{others}、{last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others}か{last}</translation>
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
        <translation>ja</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1%未満</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>99%超</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Roll</source>
        <extracomment>The button that adds one more die. A verb.</extracomment>
        <translation>振る</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>The button that keeps one&apos;s total and ends the turn. A choice, and no failure.</extracomment>
        <translation>ストップ</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button: stop now, and let the most points win.</extracomment>
        <translation>試合を終える</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>A button: undo the last thing that a person did.</extracomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button.</extracomment>
        <translation>サイコロをもう1個</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button.</extracomment>
        <translation>今の合計で勝負</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint.</extracomment>
        <translation>こちらが有利</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>ここまでの優勝回数（同点優勝を含む）</translation>
    </message>
    <message>
        <source>Opens the review of the match</source>
        <extracomment>For screen readers: what pressing a line about one person&apos;s play does.</extracomment>
        <translation>試合のふり返りを開きます</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. There is little room.</extracomment>
        <translation>メンバー変更</translation>
    </message>
    <message>
        <source>Game log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>再開</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>この席で遊ぶプレイヤー</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>担当：{player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <translation>このゲームは、もう合計13でしか勝てません。</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too.</extracomment>
        <translation>このゲームに勝つには{total}以上が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>今の最高は{total}ですが、{names}はまだ振れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>今の最高は{total}です。</translation>
    </message>
    <message>
        <source>This is the last game of the match.</source>
        <translation>これが試合の最後のゲームです。</translation>
    </message>
    <message>
        <source>Missing or going bust now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>ここでストップしてもバーストしても、これが最後のゲームになります。</translation>
    </message>
    <message>
        <source>Missing now would make this the last game.</source>
        <extracomment>Miss is the choice to keep one&apos;s total. The match would end after this game.</extracomment>
        <translation>ここでストップすると、これが最後のゲームになります。</translation>
    </message>
    <message>
        <source>Going bust now would make this the last game.</source>
        <extracomment>If the player whose turn it is goes bust, the match ends after this game.</extracomment>
        <translation>ここでバーストすると、これが最後のゲームになります。</translation>
    </message>
    <message>
        <source>Winning this game would end the match.</source>
        <extracomment>Said of the player whose turn it is.</extracomment>
        <translation>このゲームに勝つと、試合が終わります。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>全員が%n点です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names}が%n点でトップです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names}が%n点でトップに並んでいます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game.</extracomment>
        <translation>{names}は、あと1ゲーム勝てば10点です。</translation>
    </message>
    <message>
        <source>{names} would have 0 points after going bust.</source>
        <extracomment>{names} is one or more players. Each would drop to 0 points by going bust once.</extracomment>
        <translation>{names}は、バーストすると0点です。</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The game&apos;s motto, on the title screen.</extracomment>
        <translation>13にどこまで近づけるか、度胸だめし</translation>
    </message>
    <message>
        <source>The game is paused. The computer players will wait.</source>
        <translation>一時停止中です。コンピューターは待っています。</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>試合はまだ始まっていません。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>{name}の代わりにコンピューターがプレイします。</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>{name}が戻りました。</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>今は使えません。</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>{name}の番です。合計は{total}。</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <translation>全員にサイコロを2個ずつ…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>{name}の番です…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>{name}の代わりにコンピューターがプレイ中…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}、振る？ストップ？</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}、2個めの目は？</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}、1個めの目は？</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <translation>本物のサイコロを振って、出た目の絵をクリックするか、数字キーを押してください。</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>このゲームは勝者なし</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>このゲームは{name}の勝ち</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>このゲームは%n人の勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>このゲームは{names}の勝ち</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>{name}の優勝！</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>{names}の同点優勝！</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>%nゲームで試合を切り上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names}の持ち点がなくなりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names}が10点に達しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A computer made every choice.</source>
        <extracomment>After a match, beside the name of a person who had handed their seat to a computer.</extracomment>
        <translation>すべてコンピューターが選びました。</translation>
    </message>
    <message>
        <source>No choice could have been better.</source>
        <extracomment>After a match, beside a person&apos;s name: they made no mistake.</extracomment>
        <translation>すべてベストな選択でした。</translation>
    </message>
    <message>
        <source>Biggest mistake: choosing {choice} on {total}, in game {game}.</source>
        <extracomment>After a match, beside a person&apos;s name, on one line: the choice that lowered their chance to win the most. {choice} is Roll or Miss, and {total} the sum of their dice then.</extracomment>
        <translation>最大のミス：第{game}ゲーム、合計{total}での「{choice}」。</translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>もう一度遊ぶにはAを押してください。</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>次へ進むにはCを押してください。</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name}は%n点に増えました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name}はバーストして、%n点に減りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>人</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>CPU（弱い）</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>CPU（ふつう）</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>CPU（強い）</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>担当：{player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>+2点</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>-2点</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;.</extracomment>
        <translation>トップ</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>振る番</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>次の番</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total.</extracomment>
        <translation>負け</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>A badge on a lane, in little room. Use no form that depends on gender.</extracomment>
        <translation>優勝</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>目は{faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>合計{total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>プレイヤー{number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>だれが練習しますか？</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it.</extracomment>
        <translation>成績を保存</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>次へ進むにはCを押してください。</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>今は使えません。</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>成績を{name}の名前で保存しました。</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions.</extracomment>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>あなたの合計は{total}です。優勝確率が高いのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>振る？ストップ？</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>ざんねん。</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>第{number}問（全{count}問）</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>{count}問中{right}問正解です。</translation>
    </message>
    <message>
        <source>Rule of thumb: roll on 9 or less, and on 10 if another total beats yours. Otherwise miss.</source>
        <extracomment>A rule of thumb is a simple rule that is usually right. The numbers are totals of dice.</extracomment>
        <translation>目安：9以下なら振る。10なら、ほかの人の合計に負けているときは振る。それ以外はストップ。</translation>
    </message>
    <message>
        <source>In a real match this rule usually works, but many of these questions are exceptions.</source>
        <extracomment>Follows the rule of thumb, before the question is answered.</extracomment>
        <translation>実際の試合ではたいていこの目安どおりですが、ここの問題には例外がたくさんあります。</translation>
    </message>
    <message>
        <source>Here the rule works.</source>
        <extracomment>Follows the rule of thumb, which gives the right answer to this question.</extracomment>
        <translation>ここは目安どおりです。</translation>
    </message>
    <message>
        <source>Here the rule does not work.</source>
        <extracomment>Follows the rule of thumb, which gives the wrong answer to this question.</extracomment>
        <translation>ここでは目安が当てはまりません。</translation>
    </message>
    <message>
        <source>A question like this one will come back.</source>
        <extracomment>After a wrong answer.</extracomment>
        <translation>似た問題がまた出ます。</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>問題を選んでいます…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>優勝確率</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <translation>左右の矢印キーで、試合を1場面ずつたどれます。</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>似た場面を練習(&amp;P)</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>「もしも」で開く(&amp;W)</translation>
    </message>
    <message>
        <source>The coach is going through the match…</source>
        <translation>コーチが試合を見直しています…</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, and what it cost.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>確率の低下</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>運</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>自分の
選択</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>相手の
選択</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>運と選択</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>文章で読む</translation>
    </message>
    <message>
        <source>This match was ended early, so the chart stops at the chances at that moment.</source>
        <translation>この試合は途中で切り上げたため、グラフはその時点の優勝確率で終わっています。</translation>
    </message>
    <message>
        <source>This match is not finished, so the chart stops at the chances at that moment.</source>
        <translation>この試合は終わっていないため、グラフは最後の時点の優勝確率までです。</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>{date}の試合。全員%n点から開始。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>名前の横の数字は、縦線の時点での優勝確率です。</translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>これから試合が始まります。</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>優勝確率：{everyone}。</translation>
    </message>
    <message>
        <source>The coach found no mistakes by {names}.</source>
        <extracomment>{names} is one or more players.</extracomment>
        <translation>コーチが見たところ、{names}にミスはありません。</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>合計{total}で、{name}の代わりにコンピューターが「{choice}」を選びました。</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>{name}は合計{total}で「{choice}」を選びました。良い選択です。</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>{name}は合計{total}で「{choice}」を選びましたが、「{better}」が有利でした。</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is the coach&apos;s sentences, which say &quot;you&quot; to the player {name}.</extracomment>
        <translation>{name}へのヒント：{hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{total}で{choice}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>{percentage}未満</translation>
    </message>
    <message>
        <source>Pick a mistake, or a moment on the chart.</source>
        <translation>ミスか、グラフ上の場面を選んでください。</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <translation>それぞれの優勝確率を上げ下げした原因です。</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <translation>各行は、起きたことと、そのあとの優勝確率です。</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>{key}キー</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>サイコロ：{face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number. There is little room.</extracomment>
        <translation>0点か10点で試合終了</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, in little room, while a hint shows percentages on one of them.</extracomment>
        <translation>%は優勝確率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>14以上</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>テーブル</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>持ち点</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}：持ち点</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}：合計</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}：選ぶ番</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick whose turn it is, and set the points and totals.</source>
        <translation>だれの番かを選び、持ち点と合計を決めましょう。</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>答えを隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <translation>答えを見る(&amp;S)</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>振る？ストップ？</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>サウンドをオンにしました。</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>サウンドをオフにしました。</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>ヒントをオンにしました。</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>ヒントをオフにしました。</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>ログを表示しました。</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>ログを隠しました。</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>再開します。</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>試合の最新の部分を保存できませんでした。その部分は失われますが、終了しますか？</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了する(&amp;Q)</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>試合を続ける</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>サウンドオフ (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>この試合はまだ終わっていません。新しい試合を始めると、この試合は優勝者なしで履歴に残ります。</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>新しい試合を始める(&amp;N)</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>設定が壊れていたため、初期状態に戻しました。元のファイルは次の名前で残してあります：{path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>Dice Blackjackをアプリケーションメニューから削除しました。</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>Dice Blackjackをアプリケーションメニューに追加しました。</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>アプリケーションメニューを変更できません。</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>もっと単純な名前のフォルダーにアプリを移して、もう一度試してください。</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV（カンマ区切り）</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV（セミコロン区切り）</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>{name} を保存しています…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>詳しい内容はこのファイルにあります：{path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>詳しい内容をこのファイルに書き込めませんでした：{path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>申し訳ありません。Dice Blackjackの内部でエラーが起きたため、終了します。もう一度起動すると、最後に保存されたところから試合を続けられます。</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>試合</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>サイコロ</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>作戦ラボ</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
</TS>
