<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>book</name>
    <message>
        <source>Rule {number}: {rule}</source>
        <extracomment>{number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.</extracomment>
        <translation>コツ{number}：{rule}</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 9 or less.</source>
        <extracomment>&quot;The book&quot; is five numbered tips for winning. The other numbers are totals of dice.</extracomment>
        <translation>攻略本のコツ1：9以下なら振る。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 11 or more.</source>
        <extracomment>To miss is to keep one&apos;s total and end the turn. &quot;On 11&quot;: when your total is 11.</extracomment>
        <translation>攻略本のコツ1：11以上ならストップ。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 10 when behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust. It must not read as late in the order of play.</extracomment>
        <translation>攻略本のコツ1：10のときは、合計で負けていれば振る。</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 10 unless you are behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust.</extracomment>
        <translation>攻略本のコツ1：10のときは、合計で負けていなければストップ。</translation>
    </message>
    <message>
        <source>Rule 2 of the book: roll rather than lose the match.</source>
        <extracomment>&quot;Roll, because with the totals as they are you would lose the match&quot;.</extracomment>
        <translation>攻略本のコツ2：このままでは試合に負けるなら振る。</translation>
    </message>
    <message>
        <source>Rule 3 of the book: against a 13, miss on 9 or more.</source>
        <extracomment>&quot;A 13&quot; is another player&apos;s total.</extracomment>
        <translation>攻略本のコツ3：13の人がいたら、9以上でストップ。</translation>
    </message>
    <message>
        <source>Rule 4 of the book: roll on 10 if two or more play after you.</source>
        <extracomment>10 is a total of dice. Two or more players have their turn after you in this game.</extracomment>
        <translation>攻略本のコツ4：自分のあとに2人以上いるなら、10でも振る。</translation>
    </message>
    <message>
        <source>Rule 5 of the book: take a sure win.</source>
        <extracomment>&quot;Choose Miss, because that is certain to win you the match&quot;.</extracomment>
        <translation>攻略本のコツ5：優勝が確実ならストップ。</translation>
    </message>
    <message>
        <source>Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.</source>
        <extracomment>The numbers are totals of dice. To miss is to keep one&apos;s total and end the turn. A total &quot;beats&quot; yours if it is higher, and not bust.</extracomment>
        <translation>9以下なら振る。10のときは、合計でだれかに負けていれば振る。それ以外はストップ。</translation>
    </message>
    <message>
        <source>If you would lose the match with the totals as they are now, roll.</source>
        <extracomment>&quot;If nobody rolled again, the match would end after this game, and you would not win it&quot;.</extracomment>
        <translation>みんなの合計が今のままだと試合に負けてしまうなら、振る。</translation>
    </message>
    <message>
        <source>If someone has 13, miss on 9 or more.</source>
        <extracomment>The numbers are totals of dice.</extracomment>
        <translation>合計13の人がいたら、9以上でストップ。</translation>
    </message>
    <message>
        <source>If two or more play after you, roll on 10, unless you lead on points.</source>
        <extracomment>10 is a total of dice. To lead on points is to have more than each of the others.</extracomment>
        <translation>自分のあとに2人以上いるなら、10でも振る。ただし、持ち点で単独トップのときは別。</translation>
    </message>
    <message>
        <source>If you play last and your total makes you the only winner of the match, miss.</source>
        <extracomment>&quot;Play last&quot;: nobody has a turn after you in this game. To miss is to keep one&apos;s total.</extracomment>
        <translation>自分が最後の番で、今の合計で単独優勝が決まるなら、ストップ。</translation>
    </message>
</context>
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
        <extracomment>A slide is one of a presentation, and a page one of a document.</extracomment>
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
        <extracomment>Above the totals on which Roll and Miss are equally good. About 8 letters fit.</extracomment>
        <translation>互角</translation>
    </message>
    <message>
        <source>Chance to win the match for each number you could roll</source>
        <extracomment>The title of a chart with a bar for each of the six faces of the die. About 55 letters fit.</extracomment>
        <translation>次に出る目ごとの優勝確率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>バースト</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room. A noun, the mean. It is no verdict on Roll.</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>{total}のまま</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is a few whole sentences: which choice is better, and why.</extracomment>
        <translation>ヒント：{advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>どちらを選んでも同じです。</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>In all the sentences of a hint, Roll and Miss are the names of the two buttons. The button&apos;s name must not read as an ordinary word.</extracomment>
        <translation>「振る」がほんの少し有利です。</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>「振る」が有利です。</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <extracomment>Miss is the button: keep the total and end the turn. It is no failure.</extracomment>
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
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room. Add a colon if the two would read as a phrase.</extracomment>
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
        <source>If your total is {total}, {choice} is better.</source>
        <extracomment>{total} is a number, and {choice} is the button Roll or Miss.</extracomment>
        <translation>合計が{total}なら、「{choice}」が有利です。</translation>
    </message>
    <message>
        <source>If your total is {total}, both choices are equally good.</source>
        <extracomment>{total} is a number.</extracomment>
        <translation>合計が{total}なら、どちらを選んでも同じです。</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, {choice} is better.</source>
        <extracomment>{first} and {last} are totals, and {choice} is the button Roll or Miss.</extracomment>
        <translation>合計が{first}から{last}までなら、「{choice}」が有利です。</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, both choices are equally good.</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>合計が{first}から{last}までなら、どちらを選んでも同じです。</translation>
    </message>
    <message>
        <source>{names} will have 0 points, so this is the last game.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. It follows &quot;This is the last game.&quot; Use no pronoun for the game.</extracomment>
        <translation>{names}が0点になるので、これが最後のゲームです。</translation>
    </message>
    <message>
        <source>With the totals as they are, {names} would reach 10 points.</source>
        <extracomment>{names} is one or more players, who have 8 points and the highest total.</extracomment>
        <translation>合計が今のままだと、{names}が10点に達します。</translation>
    </message>
    <message>
        <source>Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{faces} is like &quot;3 or 4&quot;. {highest} is the total of the player who is ahead.</extracomment>
        <translation>{faces}が出れば、バーストせずに{highest}以上になります。</translation>
    </message>
    <message>
        <source>Rolling a {faces} puts you ahead.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{faces}が出れば、合計でリードできます。</translation>
    </message>
    <message>
        <source>Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{faces}が出れば、もっと負けにくくなります。</translation>
    </message>
    <message>
        <source>If no total changes, you lose the match.</source>
        <extracomment>&quot;If all the players keep the totals that they have now&quot;.</extracomment>
        <translation>だれの合計も変わらなければ、あなたはこの試合に負けます。</translation>
    </message>
    <message>
        <source>{names} could reach 10 points in this game, so a risk is worth taking.</source>
        <extracomment>{names} is one or more other players. Said to the player who chooses, about their rivals.</extracomment>
        <translation>このゲームで{names}が10点に達するかもしれないので、勝負に出る価値があります。</translation>
    </message>
    <message>
        <source>{other} has more points than you, {most} to {own}, so a risk is worth taking.</source>
        <extracomment>{other} is another player, who has {most} points. The player has {own}.</extracomment>
        <translation>持ち点は{most}対{own}で{other}のほうが多いので、勝負に出る価値があります。</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}.</source>
        <extracomment>{name} is another player, whose total is {highest}. This is about dice, not points. Ahead on totals: do not use your words for leading the match.</extracomment>
        <translation>{name}が合計{highest}で、あなたをリードしています。</translation>
    </message>
    <message>
        <source>{name} has {total} too.</source>
        <extracomment>{name} is another player, with the same total.</extracomment>
        <translation>{name}も合計{total}です。</translation>
    </message>
    <message>
        <source>{next} plays after you, and could still beat {total}.</source>
        <extracomment>{next} is another player. {total} is the player&apos;s total.</extracomment>
        <translation>あなたのあとに{next}の番があり、{total}ではまだ抜かれるかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>あなたのあとに%n人いて、どの人も{total}を上回る可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {total} is too low to keep, and only a {busting} would make you bust.</source>
        <extracomment>{total} is 8 or 9. {busting} is &quot;6&quot; or &quot;5 or 6&quot;.</extracomment>
        <translation>{total}はストップするには小さすぎます。バーストするのは{busting}が出たときだけです。</translation>
    </message>
    <message>
        <source>There is no simple reason here. Look at your chance for each number you could roll.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>この場面には、かんたんな理由がありません。出る目ごとの優勝確率を見てみましょう。</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the reasons of a hint, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>この試合では、どうやってももう優勝できません。</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <extracomment>&quot;Either way&quot;: with Roll or with Miss.</extracomment>
        <translation>どちらでも優勝確率は変わりません。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>{total}でストップすると、この試合は負けが決まります。</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <extracomment>The total is so low that even a 6 would not take it above 13.</extracomment>
        <translation>次に何が出てもバーストしません。</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <extracomment>Miss is the button. &quot;No worse&quot; is about the chance to win the match: a bust still costs 2 points.</extracomment>
        <translation>振って損はありません。バーストしても、ストップより不利にはなりません。</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;. The win is sure if the player then chooses well.</extracomment>
        <translation>{faces}が出れば、優勝を確実にできます。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>{total}でストップすれば、優勝は確実です。</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>{total}でストップすれば、確実に2点もらえます。振って{faces}が出るとバーストです。</translation>
    </message>
    <message>
        <source>{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is 13. {faces} is like &quot;4, 5 or 6&quot;. &quot;Cannot beat&quot; means &quot;cannot get higher&quot;: equalling 13 would still win.</extracomment>
        <translation>{name}は13なので、上回ることはできません。振って{faces}が出るとバーストです。</translation>
    </message>
    <message>
        <source>You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust.</source>
        <extracomment>The player has {own} points, and the next best has {most}. {faces} is like &quot;5 or 6&quot;.</extracomment>
        <translation>持ち点は{own}対{most}であなたがトップなので、リードを守りましょう。振って{faces}が出るとバーストです。</translation>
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
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;. It means: if the die shows one of these faces.</extracomment>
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
        <source>Another program has the file open. Close it there, and try again.</source>
        <translation>ほかのプログラムがこのファイルを開いています。そちらで閉じてから、もう一度試してください。</translation>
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
        <source>The history file was deleted while Dice Blackjack was open.</source>
        <translation>Dice Blackjackを開いているあいだに、履歴ファイルが削除されました。</translation>
    </message>
    <message>
        <source>This is not a Dice Blackjack backup. Choose a file that was made with Back Up.</source>
        <extracomment>Why a file cannot be imported. Back Up is an item of the History menu.</extracomment>
        <translation>これはDice Blackjackのバックアップではありません。「バックアップ」で作ったファイルを選んでください。</translation>
    </message>
    <message>
        <source>This file is larger than 2 GB, which is too large for a history.</source>
        <extracomment>Why a file cannot be imported.</extracomment>
        <translation>このファイルは2 GBをこえていて、履歴としては大きすぎます。</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>保存した試合をまだ開けません。開けるまで自動で試し続けます。</translation>
    </message>
    <message>
        <source>What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>今の操作はまだ保存されていません。このまま続けてかまいません。保存は自動で試し続けます。</translation>
    </message>
    <message>
        <source>Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>すべて保存されていますが、まだ履歴に追加できません。追加は自動で試し続けます。</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>履歴は変更されませんでした。</translation>
    </message>
    <message>
        <source>Your last match cannot be opened.</source>
        <extracomment>&quot;Last&quot; is the most recent.</extracomment>
        <translation>前回の試合を開けません。</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>少なくとも%Ln件の記録を読み込めません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be opened just now. Nothing in it has been changed.</source>
        <extracomment>Followed by the reason.</extracomment>
        <translation>今は履歴を開けません。中身は何も変更していません。</translation>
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
        <source>This match has ended, because it is as long as a match can be.</source>
        <extracomment>A match has a greatest number of moves, which ordinary play never reaches.</extracomment>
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
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>壊れたファイルは次の名前で残してあります：{path}</translation>
    </message>
    <message>
        <source>Dice Blackjack&apos;s files were deleted while it was open. The match on the table has been saved again.</source>
        <extracomment>&quot;It&quot; is Dice Blackjack. The match on the table is the one that is being played.</extracomment>
        <translation>Dice Blackjackを開いているあいだに、そのファイルが削除されました。テーブルの試合は保存し直しました。</translation>
    </message>
    <message>
        <source>Getting your history ready. You can play meanwhile.</source>
        <extracomment>Beside a progress bar, while a history file is converted or repaired.</extracomment>
        <translation>履歴を準備しています。そのあいだも遊べます。</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>履歴ファイルが壊れていました。%Ln試合を復元しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <extracomment>After a damaged file was repaired. &quot;Lost&quot; is missing, and not the opposite of won. Say &quot;has disappeared&quot;, and not your word for losing a match.</extracomment>
        <translation>失われた試合はないようです。</translation>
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
        <source>Choose Roll to add a die to your total, or Miss to stop there. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <extracomment>Roll and Miss are the words on the two buttons.</extracomment>
        <translation>「振る」でサイコロを1個足し、「ストップ」でそこまでにします。13以下で合計がいちばん大きい人は2点もらえます。13をこえると2点減ります。</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points. Then whoever has the most points wins.</source>
        <extracomment>A match is made of games. Points are the score, and never the sum of the dice.</extracomment>
        <translation>だれかが0点か10点になったら試合終了です。そのとき持ち点がいちばん多い人の優勝です。</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>第{number}ゲーム</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone at the table reads this, so never say &quot;you&quot;. About 24 letters fit.</extracomment>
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
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice. It is also a heading in Review, so it must show that a choice was made.</extracomment>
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
        <source>{name} {figure} (winner)</source>
        <extracomment>In a list, read aloud or copied: a winner of the match, and their points.</extracomment>
        <translation>{name} {figure}（優勝）</translation>
    </message>
    <message>
        <source>{name} {figure}</source>
        <extracomment>In a list, read aloud or copied: a player, and their points or their wins.</extracomment>
        <translation>{name} {figure}</translation>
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
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>ページ</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>このページは英語のみです。</translation>
    </message>
    <message>
        <source>Find in Help</source>
        <extracomment>In Help, the field for the words that one is looking for.</extracomment>
        <translation>ヘルプを検索</translation>
    </message>
    <message>
        <source>Find Next</source>
        <extracomment>A button: go to the next place in Help that has the words.</extracomment>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>No page has “{words}”.</source>
        <extracomment>The words that were typed into Find in Help.</extracomment>
        <translation>「{words}」は、どのページにもありません。</translation>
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
        <extracomment>A chart&apos;s title. A face is one of the six sides of a die.</extracomment>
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
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Under a match&apos;s number of games, in a narrow column: it is still being played, it was left before its end, or it was played with real dice.</extracomment>
        <translation>試合中</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Real dice</source>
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
        <source>C&amp;lear History…</source>
        <extracomment>A button. To clear is to delete all of it.</extracomment>
        <translation>履歴を消去(&amp;L)…</translation>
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
        <extracomment>A button: save a spreadsheet file of results.</extracomment>
        <translation>成績を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>プレイヤーを選ぶと、上達のようすが見られます。</translation>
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
        <extracomment>A chart&apos;s title: how often this player made the best choice.</extracomment>
        <translation>ベストな選択の割合の変化</translation>
    </message>
    <message>
        <source>A best choice is the one with the best chance to win the match. Very easy choices are not counted.</source>
        <extracomment>Explains the column &quot;Best choices&quot;: use the same words. A choice is Roll or Miss.</extracomment>
        <translation>ベストな選択とは、優勝確率がいちばん高くなる選択です。とてもかんたんな選択は数えません。</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}. Luck alone seldom does that.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>ベストな選択が{before}から{now}に増えました。偶然だけでこうなることは、めったにありません。</translation>
    </message>
    <message>
        <source>Dice rolled on screen for people</source>
        <extracomment>Under a saved chart: dice that this program rolled, as opposed to real dice.</extracomment>
        <translation>人の分として画面で振ったサイコロ</translation>
    </message>
    <message>
        <source>Dice rolled on screen for computers</source>
        <extracomment>Under a saved chart. The computers are computer players.</extracomment>
        <translation>コンピューターの分として画面で振ったサイコロ</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>グラフは%Ln回振った結果です。棒の高さは、偶然だけでもばらつきます。</numerusform>
        </translation>
    </message>
    <message>
        <source>But with fair dice, the differences are this big in fewer than 1 out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. {tries} is 1,000. It is a rate, and no count of tests that were made.</extracomment>
        <translation>でも、公平なサイコロでこれほどばらつくのは、同じ実験を{tries}回して1回未満です。</translation>
    </message>
    <message>
        <source>With fair dice, the differences are this big or bigger in about {times} out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. Such as &quot;37 out of 100&quot;. {tries} varies and has no plural forms: use words that suit any number.</extracomment>
        <translation>公平なサイコロで同じ実験をすると、{tries}回のうち約{times}回は、これと同じかそれ以上にばらつきます。</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would give about {count} of each face.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>点線：公平なサイコロなら、どの目も約{count}回出ます。</translation>
    </message>
    <message>
        <source>The &amp;Same Person</source>
        <extracomment>The two answers to &quot;Is {new_name} the same person as {name}?&quot;</extracomment>
        <translation>同じ人(&amp;S)</translation>
    </message>
    <message>
        <source>Someone &amp;Else</source>
        <translation>別の人(&amp;E)</translation>
    </message>
    <message>
        <source>Is {new_name} the same person as {name}? If so, the name changes in all earlier matches too.</source>
        <extracomment>Asked when {name} was typed over with {new_name}, while choosing the players.</extracomment>
        <translation>{new_name}は{name}と同じ人ですか？同じ人なら、これまでのすべての試合でも名前が変わります。</translation>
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
        <extracomment>The other name must be in the history already.</extracomment>
        <translation>別の名前でも履歴にいる人なら、その名前を入力すると1人にまとめられます。</translation>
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
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>{name}を履歴から消しますか？%Ln試合で名前が「?」に変わり、この人の成績は、試合の分も練習の分も削除されます。ほかの人の成績はそのままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A kind of file in the dialog that chooses one.</extracomment>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>The title of the dialog that chooses a backup, whose matches are then added to the history.</extracomment>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Dice Blackjack history</source>
        <extracomment>A kind of file, in the dialogs of Back Up and Import.</extracomment>
        <translation>Dice Blackjackの履歴</translation>
    </message>
    <message>
        <source>Nothing was added from {name}.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} からは何も追加されませんでした。</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>{name} を読み込んでいます…</translation>
    </message>
    <message>
        <source>There is nothing to add from {name}.</source>
        <extracomment>{name} is the name of a file. A list of facts about it follows.</extracomment>
        <translation>{name} から追加するものはありません。</translation>
    </message>
    <message>
        <source>Add what is new in {name} to your history?</source>
        <extracomment>{name} is the name of a file. A list of what is in it follows.</extracomment>
        <translation>{name} にある新しい記録を、履歴に追加しますか？</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>The answer yes to &quot;Add what is new in {name} to your history?&quot;</extracomment>
        <translation>取り込む(&amp;I)</translation>
    </message>
    <message>
        <source>What was new in {name} is now in your history.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>{name} にあった新しい記録を、履歴に追加しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>新しい人が%Ln人います。</numerusform>
        </translation>
    </message>
    <message>
        <source>New to your history: {names}.</source>
        <extracomment>{names} are one or more people who are in a backup file, but not in the history.</extracomment>
        <translation>履歴にまだいない人：{names}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>新しい試合が%Ln試合あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>%Ln試合は、履歴よりもこのファイルのほうが先まで進んでいます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>新しい練習の記録が%Lnセットあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>作戦ラボの新しいリストが%Ln個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>%Ln試合は、すでに履歴にあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>When it was played</source>
        <extracomment>For screen readers: a box that offers &quot;This evening&quot;, &quot;This year&quot; and so on.</extracomment>
        <translation>遊んだ時期</translation>
    </message>
    <message>
        <source>Who played</source>
        <extracomment>For screen readers: a box of names. Only the matches with that person are shown.</extracomment>
        <translation>遊んだ人</translation>
    </message>
    <message>
        <source>With anyone</source>
        <extracomment>In a box of names, while none is chosen: the matches of all people are shown.</extracomment>
        <translation>だれとでも</translation>
    </message>
    <message>
        <source>And anyone else</source>
        <extracomment>In a box of names, beside one in which a name is chosen: choose a second person too.</extracomment>
        <translation>ほかはだれでも</translation>
    </message>
    <message>
        <source>No bad habits were found.</source>
        <extracomment>About the selected player. A bad habit is a mistake that they make again and again.</extracomment>
        <translation>悪いくせは見つかりませんでした。</translation>
    </message>
    <message>
        <source>A bad habit: choosing {choice} on a total of {totals}.</source>
        <extracomment>{choice} is the button Roll or Miss. {totals} is like &quot;9&quot; or &quot;9 or 10&quot;. It is about any player, so never say &quot;you&quot;. No dice are shown beside this, so keep your word for &quot;total&quot;.</extracomment>
        <translation>悪いくせ：合計が{totals}のときに「{choice}」を選ぶこと。</translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>%Ln回の選択のうち{mistakes}回、コツ{number}から外れました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Matches
together</source>
        <extracomment>A narrow heading of two lines: the finished matches in which both players sat.</extracomment>
        <translation>対戦した
試合</translation>
    </message>
    <message>
        <source>Ahead of
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with more points.</extracomment>
        <translation>相手より
上位</translation>
    </message>
    <message>
        <source>Same
points</source>
        <extracomment>A narrow heading of two lines: matches that both ended with equal points.</extracomment>
        <translation>同じ
持ち点</translation>
    </message>
    <message>
        <source>Behind
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with fewer points.</extracomment>
        <translation>相手より
下位</translation>
    </message>
    <message>
        <source>Who was ahead
more often</source>
        <extracomment>A heading of two lines, over the name of one of the two players. Ahead is having more points. Avoid your word for Progress.</extracomment>
        <translation>上位の回数が
多いほう</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <extracomment>A tab: how the selected player has done against each of the others.</extracomment>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Select a player to see how they did against the others.</source>
        <translation>プレイヤーを選ぶと、ほかの人との対戦成績が見られます。</translation>
    </message>
    <message>
        <source>There are no finished matches to compare.</source>
        <translation>終わった試合がないので、比べられません。</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>Under &quot;Who was ahead more often&quot;: both players were ahead equally often.</extracomment>
        <translation>互角</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>プレイヤーと持ち点</translation>
    </message>
    <message>
        <source>Matches won:</source>
        <extracomment>Beside an evening&apos;s date, over names with a number each: the matches won or shared.</extracomment>
        <translation>優勝回数：</translation>
    </message>
    <message>
        <source>No winners</source>
        <translation>優勝者なし</translation>
    </message>
    <message>
        <source>&amp;Go On with This Match</source>
        <extracomment>A button: put the selected match, which was left unfinished, back on the table.</extracomment>
        <translation>この試合を続ける(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <extracomment>A button: the match that was deleted last returns to the history.</extracomment>
        <translation>削除を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>The match that you were playing is kept in this list, marked “Not finished”.</source>
        <extracomment>After Go On with This Match has put another match on the table.</extracomment>
        <translation>今まで遊んでいた試合は、「未完了」としてこのリストに残っています。</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <extracomment>After Undo Delete: the match is in the history again.</extracomment>
        <translation>試合を元に戻しました。</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>A tab: whether the selected player is getting better.</extracomment>
        <translation>上達</translation>
    </message>
    <message>
        <source>About the selected player</source>
        <extracomment>For screen readers: the two tabs under the table of players.</extracomment>
        <translation>選んだプレイヤーについて</translation>
    </message>
    <message>
        <source>This person is no longer in the history.</source>
        <extracomment>It must not repeat the name, which is gone.</extracomment>
        <translation>この人は、もう履歴にいません。</translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>The choices of a box: which matches are shown.</extracomment>
        <translation>すべての期間</translation>
    </message>
    <message>
        <source>This evening</source>
        <extracomment>&quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>今回遊んだ分</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近30日間</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>%Ln試合見つかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches were found. Choose another time or other people above.</source>
        <translation>試合が見つかりません。上で別の期間や人を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>ファイルに入っているのは、選んだ%Ln試合（{filter}）だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is deleted. Undo Delete can bring it back until you close this window.</source>
        <extracomment>Undo Delete is a button.</extracomment>
        <translation>試合を削除しました。このウィンドウを閉じるまでは、「削除を元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Your lists in the Strategy Lab will be deleted too.</source>
        <extracomment>Follows the question whether to clear the history. A list holds the strategies of one class.</extracomment>
        <translation>作戦ラボのリストも削除されます。</translation>
    </message>
    <message>
        <source>The name will be taken off every list in the Strategy Lab too.</source>
        <extracomment>Follows &quot;Forget {name}?&quot; A list holds the strategies of one class.</extracomment>
        <translation>この名前は、作戦ラボのすべてのリストからも消えます。</translation>
    </message>
    <message>
        <source>Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them.</source>
        <extracomment>Follows a question about deleting. A record is one saved match, round or list.</extracomment>
        <translation>Dice Blackjackが残しておいた壊れたファイルや記録も、名前が入っているかもしれないので削除されます。</translation>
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
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint.</extracomment>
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
        <extracomment>A narrow heading of two lines, over a percentage: choices that were no mistake.</extracomment>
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
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name}が上達しているかどうかは、まだわかりません。</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>{name}は上達しています！</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <extracomment>About a computer player, which never gets better or worse.</extracomment>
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
        <source>Latest practice scores, out of {most}: {scores}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first. {scores} may be a single number: use words that suit one and several.</extracomment>
        <translation>最近の練習の正解数は、{most}問中{scores}でした。</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for people.</extracomment>
        <translation>人(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for computer players.</extracomment>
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
        <extracomment>A heading. A fair die shows each face equally often, in the long run.</extracomment>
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
        <extracomment>A heading: &quot;…to know whether the dice are fair&quot;.</extracomment>
        <translation>回数が少なくて、まだわかりません。</translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <extracomment>A heading: some faces seem to come up too often. It accuses nobody of cheating.</extracomment>
        <translation>このサイコロは、かたよっているようです。</translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <extracomment>A heading. It must not say that the dice are fair: the test cannot prove that.</extracomment>
        <translation>かたよっているようすはありません。</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>めずらしい結果ですが、公平なサイコロでも起こります。</translation>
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
        <source>List</source>
        <extracomment>For a screen reader: the name of a box that chooses one list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>リスト</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <extracomment>Buttons beside the box that chooses a list of strategies. A teacher has one a class.</extracomment>
        <translation>新しいリスト(&amp;N)…</translation>
    </message>
    <message>
        <source>Rena&amp;me List…</source>
        <translation>リスト名を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Dele&amp;te List…</source>
        <translation>リストを削除(&amp;T)…</translation>
    </message>
    <message>
        <source>Delete the list “{title}”? This cannot be undone.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>リスト「{title}」を削除しますか？この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete the List</source>
        <extracomment>The two answers to &quot;Delete the list “7B”?&quot;</extracomment>
        <translation>リストを削除</translation>
    </message>
    <message>
        <source>Keep the List</source>
        <translation>リストを残す</translation>
    </message>
    <message>
        <source>Name of the List</source>
        <extracomment>The title of a small window, which asks what a list of strategies is to be called.</extracomment>
        <translation>リストの名前</translation>
    </message>
    <message>
        <source>Give the list a name, such as “7B”.</source>
        <extracomment>&quot;7B&quot; is a school class. Write one as your country does.</extracomment>
        <translation>「5年2組」のように、リストに名前をつけてください。</translation>
    </message>
    <message>
        <source>There is already a list called “{title}”. Choose another name.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>「{title}」というリストはもうあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>My list</source>
        <extracomment>The name of a list of strategies, until it is given another.</extracomment>
        <translation>マイリスト</translation>
    </message>
    <message>
        <source>Your saved lists could not be read.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>保存したリストを読み込めませんでした。</translation>
    </message>
    <message>
        <source>name|first|pupil|student</source>
        <extracomment>Never shown. Words that mark a pasted column of (first) names. Put | between them.</extracomment>
        <translation>名前|なまえ|氏名|生徒|児童</translation>
    </message>
    <message>
        <source>surname|last|family</source>
        <extracomment>Never shown. Words that mark a pasted column of last names, and of no other names. They also match at the start of a longer word.</extracomment>
        <translation>姓|名字|苗字|みょうじ</translation>
    </message>
    <message>
        <source>behind|losing</source>
        <extracomment>Never shown. Words that mark a pasted column of limits &quot;when behind&quot;, and not the other.</extracomment>
        <translation>負け|まけ|劣勢</translation>
    </message>
    <message>
        <source>age|old|year|class|grade</source>
        <extracomment>Never shown. Whole words that mark a pasted column of ages or school years.</extracomment>
        <translation>年齢|年令|歳|学年|年|組|クラス|学級</translation>
    </message>
    <message>
        <source>average|mean|median|total</source>
        <extracomment>Never shown. The very last word of a row such as &quot;Class average&quot;, under a pasted table.</extracomment>
        <translation>平均|平均値|クラス平均|学級平均|中央値|合計</translation>
    </message>
    <message>
        <source>That is too long. Paste at most {lines} lines or {characters} characters.</source>
        <extracomment>{lines} is 1,000 and {characters} is 100,000.</extracomment>
        <translation>長すぎます。貼り付けられるのは{lines}行、{characters}文字までです。</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>上限かもしれない列が%n列あります。{line}行めを見てください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste only the names and the two columns of limits.</source>
        <extracomment>Follows &quot;3 columns could be the limits&quot;.</extracomment>
        <translation>名前と、上限の2列だけを貼り付けてください。</translation>
    </message>
    <message>
        <source>If a name ends in a number, use commas, like “Team 7, 9, 10”.</source>
        <extracomment>Follows that advice. Keep the example&apos;s form: the name is &quot;Team 7&quot;.</extracomment>
        <translation>名前が数字で終わるときは、「チーム 7, 9, 10」のようにカンマで区切ってください。</translation>
    </message>
    <message>
        <source>Line {line} says that one column holds ages or classes, not limits.</source>
        <extracomment>About a pasted table. {line} is the number of the line with its headings.</extracomment>
        <translation>{line}行めによると、1つの列は上限ではなく、年齢かクラスです。</translation>
    </message>
    <message>
        <source>There are limits, but no names. Put a name on each line, like “Ann 9 10”.</source>
        <translation>上限はありますが、名前がありません。「ハナ 9 10」のように、各行に名前を入れてください。</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>だれも追加しませんでした。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”: {reason}</source>
        <extracomment>A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.</extracomment>
        <translation>{line}行め「{text}」：{reason}</translation>
    </message>
    <message>
        <source>This looks like a title or a heading.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>タイトルか見出しのようです。</translation>
    </message>
    <message>
        <source>This looks like an average or a total, not a name.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>名前ではなく、平均か合計のようです。</translation>
    </message>
    <message>
        <source>A limit is missing.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>上限が足りません。</translation>
    </message>
    <message>
        <source>“{text}” cannot be a limit.</source>
        <extracomment>{text} is what a pasted list has in place of a limit, such as 6.</extracomment>
        <translation>「{text}」は上限にできません。</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Choose another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>「{name}」という作戦はもうあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Each name needs two limits, like “Ann 9 10”.</source>
        <extracomment>Refuses text in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>「ハナ 9 10」のように、名前ごとに上限が2つ必要です。</translation>
    </message>
    <message>
        <source>Remove A&amp;ll</source>
        <translation>すべて削除(&amp;L)</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <extracomment>Buttons: undo the last change to the list of strategies, and make it again.</extracomment>
        <translation>元に戻す(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>やり直す(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>作戦を%n個追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>The last change was undone.</source>
        <extracomment>The last change to a list of strategies has been undone.</extracomment>
        <translation>直前の変更を元に戻しました。</translation>
    </message>
    <message>
        <source>The change was made again.</source>
        <extracomment>A change to a list of strategies had been undone, and has now been made again.</extracomment>
        <translation>変更をやり直しました。</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>リストの作戦は%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: a list that chooses how many matches are played.</extracomment>
        <translation>試合数</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>For a screen reader: the points that everyone has when a match begins.</extracomment>
        <translation>最初の持ち点</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <extracomment>&quot;Your strategies, and the three computer players&quot;.</extracomment>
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
        <source>Lines that were left out</source>
        <extracomment>For a screen reader: the name of a box that lists lines of pasted text.</extracomment>
        <translation>追加しなかった行</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>%n個の作戦は追加しませんでした。</numerusform>
        </translation>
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
        <extracomment>The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters fit.</extracomment>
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
        <source>List: {title}</source>
        <extracomment>Says which list will play in the tournament. {title} is a list&apos;s name, such as &quot;7B&quot;.</extracomment>
        <translation>リスト：{title}</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>試合を重ねたときの、優勝した割合</translation>
    </message>
    <message>
        <source>{name} (yours)</source>
        <extracomment>{name} is a pupil&apos;s strategy, which has the same name as a built-in one.</extracomment>
        <translation>{name}（自作）</translation>
    </message>
    <message>
        <source>The book</source>
        <extracomment>The name of a strategy that follows &quot;the book&quot;: the five tips for winning that Practice teaches.</extracomment>
        <translation>攻略本</translation>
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
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>%Ln試合</numerusform>
        </translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>いちばん勝てる作戦はどれでしょう？「9以下なら振る」は、合計が9以下なら振り、それより大きければストップします。席ごとに作戦を選んで、「スタート」を押しましょう。</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%.</extracomment>
        <translation>{place}位：{name}、{share}。</translation>
    </message>
    <message>
        <source>It may really belong anywhere from place {best} to place {worst}.</source>
        <extracomment>Follows a row of the ranking. &quot;It&quot; is that strategy, which luck may have moved up or down. Leave out the pronoun if it could be read as &quot;you&quot;.</extracomment>
        <translation>本当の順位は、{best}位から{worst}位までのどこかかもしれません。</translation>
    </message>
    <message>
        <source>Luck can move a strategy up or down. “Place range” shows where it may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>順位は偶然で上下します。「順位の幅」は、本当の順位がありそうな範囲です。</translation>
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
        <extracomment>Under a chart of shares such as 38% ± 1%. &quot;Usually&quot; is no promise: do not strengthen it.</extracomment>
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
        <source>Too few matches to tell which strategy is best.</source>
        <extracomment>A heading: more matches must be played first.</extracomment>
        <translation>試合数が少なくて、どの作戦がいちばんかはまだわかりません。</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result. A place in the ranking, and not a seat.</extracomment>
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
        <extracomment>A limit is the highest total on which a strategy still rolls. &quot;Behind&quot; is about totals, not points.</extracomment>
        <translation>作戦は、合計が上限以下のあいだ振り続けます。負けているとき（バーストしていないだれかの合計が自分より大きいとき）は、2つめの上限を使います。</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>「ハナ 9 10」のように名前と2つの上限を入力してEnterを押すと、すばやく追加できます。1行に1つずつ作戦を書いたリストも貼り付けられます。</translation>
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
        <extracomment>The last letter is the answer. Keep the letters, or write the answer as a word.</extracomment>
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
        <extracomment>Speaks again the last thing that was announced.</extracomment>
        <translation>スクリーンリーダー：直前の動きをもう一度(&amp;L)</translation>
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
        <source>A Lesson for a &amp;Class</source>
        <extracomment>Opens the page of the manual that has a plan for a school lesson.</extracomment>
        <translation>授業プラン(&amp;C)</translation>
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
        <extracomment>Under Theme and under Language: follow the setting of the whole computer, and not of a computer player.</extracomment>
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
        <source>At the &amp;Table</source>
        <extracomment>A page of Help, with the same title: starting a match, hints, pausing. The gaming table.</extracomment>
        <translation>テーブルでの操作(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Real Dice</source>
        <extracomment>A page of Help, with the same title: playing with dice that are rolled by hand.</extracomment>
        <translation>本物のサイコロ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>A noun: the book of instructions.</extracomment>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The first menu, with all that one does in a match. Not your word for &quot;game&quot;, which is one deal.</extracomment>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Match L&amp;og</source>
        <extracomment>Shows the written record of the match, in the score sheet&apos;s place.</extracomment>
        <translation>試合のログ(&amp;O)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>文字を大きく(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>文字を小さく(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <extracomment>Undoes Larger Text and Smaller Text.</extracomment>
        <translation>標準の大きさ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <extracomment>A verb: save a copy of the whole history, as one file.</extracomment>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>A verb: add the matches of a backup to the history.</extracomment>
        <translation>取り込み(&amp;I)…</translation>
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
        <extracomment>All five seats at the gaming table are taken.</extracomment>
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
        <extracomment>A very small chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>1%未満</translation>
    </message>
    <message>
        <source>over 99%</source>
        <extracomment>A very large chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>99%超</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match. About 12 letters fit.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button, a verb: stop now, and let the most points win. About 15 letters fit.</extracomment>
        <translation>試合を終える</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button. About 22 letters fit.</extracomment>
        <translation>サイコロをもう1個</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button. About 22 letters fit. Share no word with the hints about taking a risk, which mean Roll.</extracomment>
        <translation>今の合計のまま</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint. About 22 letters fit.</extracomment>
        <translation>こちらが有利</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day. It is the win that is shared, by a tie, and not the match.</extracomment>
        <translation>ここまでの優勝回数（同点優勝を含む）</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players. About 14 letters fit.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. About 16 letters fit. If it is too long, say &quot;Other Players&quot;. Do not ask a question.</extracomment>
        <translation>メンバー変更</translation>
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
        <extracomment>A player has kept 13, and an equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>このゲームは、もう合計13でしか勝てません。</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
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
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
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
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game. {names} is one or more players. Each would reach 10 points by winning one game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>{names}は、あと1ゲーム勝てば10点です。</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The motto on the title screen.</extracomment>
        <translation>13にどこまで近づけるか、度胸だめし</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>試合はまだ始まっていません。</translation>
    </message>
    <message>
        <source>Try a Long Match</source>
        <extracomment>A button, after a match that was over in one game: play again, starting on 4 points. About 24 letters fit.</extracomment>
        <translation>長い試合を試す</translation>
    </message>
    <message>
        <source>Your wins against these computers</source>
        <extracomment>For screen readers: a line about the matches that one has won against the computers.</extracomment>
        <translation>このコンピューターたちとの対戦で優勝した回数</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>このCPUたちと%Ln試合して、{won}回優勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is above this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 2 of 3 matches…&quot;. {average} is the wins of all the players, divided by how many they are: a number such as 1.3. The average includes this player too.</extracomment>
        <translation>このテーブルの平均（{average}回）より上です。</translation>
    </message>
    <message>
        <source>That is exactly average for this table.</source>
        <extracomment>Follows &quot;You have won 1 of 3 matches…&quot;. The average is of the wins of all the players.</extracomment>
        <translation>ちょうどこのテーブルの平均です。</translation>
    </message>
    <message>
        <source>So far, that is below this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 0 of 3 matches…&quot;. Say it kindly: more matches may change it. {average} is the wins of all the players, divided by how many they are.</extracomment>
        <translation>今のところ、このテーブルの平均（{average}回）には届いていません。</translation>
    </message>
    <message>
        <source>Try Casual Computers</source>
        <extracomment>Two buttons: play again, against computer players of the next level. About 28 letters fit.</extracomment>
        <translation>CPU（ふつう）に挑戦</translation>
    </message>
    <message>
        <source>Try Expert Computers</source>
        <translation>CPU（強い）に挑戦</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A button: undo the last thing that a person did. About 12 letters fit.</extracomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>For screen readers: the players in order of points, and the score sheet.</extracomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <extracomment>A menu item: give this person another name.</extracomment>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <extracomment>The match will end after this game. There is little room.</extracomment>
        <translation>これが最後のゲームです。</translation>
    </message>
    <message>
        <source>{names} will have 0 points.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. Use words that suit one name and several.</extracomment>
        <translation>{names}は0点になります。</translation>
    </message>
    <message>
        <source>Choosing Miss would make this the last game.</source>
        <extracomment>Miss is the button. The match would end after this game. Everyone at the table reads this, so never say &quot;you&quot;. About 55 letters fit.</extracomment>
        <translation>「ストップ」を選ぶと、これが最後のゲームになります。</translation>
    </message>
    <message>
        <source>Going bust would leave {name} with 0 points, and end the match.</source>
        <extracomment>{name} is the player whose turn it is. Everyone at the table reads this, so never say &quot;you&quot;. About 75 letters fit.</extracomment>
        <translation>バーストすると{name}は0点になり、試合が終わります。</translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>このゲームで10点に達するかもしれない人が%n人います。</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} could now reach 10 points.</source>
        <extracomment>{names} is one or two players: use words that suit both. &quot;Now&quot; is in this game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>このゲームで{names}が10点に達するかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>次のゲームで{names}の持ち点がなくなるかもしれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>Spoken, in a list of facts about a player. Use no form that depends on gender.</extracomment>
        <translation>優勝</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>点</numerusform>
        </translation>
    </message>
    <message>
        <source>Match log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>試合のログ</translation>
    </message>
    <message>
        <source>Play is paused. The computer players will wait.</source>
        <extracomment>&quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>一時停止中です。コンピューターは待っています。</translation>
    </message>
    <message>
        <source>Undone.</source>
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
        <extracomment>A heading, while the first two dice of each player are rolled.</extracomment>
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
        <extracomment>&quot;Its picture&quot; is one of six buttons, and &quot;press its number&quot; means on the keyboard.</extracomment>
        <translation>本物のサイコロを振って、出た目の絵をクリックするか、数字キーを押してください。</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <extracomment>A heading: everyone went bust. A game is one part of a match.</extracomment>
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
        <source>{name} ({role})</source>
        <extracomment>A computer&apos;s name, and then what it is: &quot;Pascal (Expert computer)&quot;. Only the brackets change.</extracomment>
        <translation>{name}：{role}</translation>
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
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;. &quot;Highest&quot; must differ from your word for leading on points.</extracomment>
        <translation>合計トップ</translation>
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
        <extracomment>On a lane: this player has finished, and another has a higher total. About 12 letters fit.</extracomment>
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
        <extracomment>A badge on a lane: this player has won the game, not the match. Use no form that depends on gender. About 10 letters fit.</extracomment>
        <translation>勝ち</translation>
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
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it. A score is how many answers were right.</extracomment>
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
        <extracomment>A button that starts ten more questions. A round is no game: use another word for it.</extracomment>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>For screen readers: the row in which one chooses what to practise.</extracomment>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>{step}, mastered</source>
        <extracomment>For screen readers. {step} is like &quot;Rule 2&quot;, and the person has learned it.</extracomment>
        <translation>{step}、マスター済み</translation>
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
        <source>Rule {number}</source>
        <extracomment>A tab: questions about one of the five rules of the book, which are tips for winning.</extracomment>
        <translation>コツ{number}</translation>
    </message>
    <message>
        <source>Class Quiz</source>
        <extracomment>Tabs: ten questions that are the same for a whole school class; questions of all kinds. About 14 letters fit.</extracomment>
        <translation>クラスクイズ</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Everyone gets these same ten questions, so you can compare your scores.</source>
        <translation>全員に同じ10問が出るので、成績を比べられます。</translation>
    </message>
    <message>
        <source>The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits.</source>
        <extracomment>&quot;The book&quot; is the five rules that the other tabs teach. &quot;Try&quot; means &quot;see whether it fits&quot;.</extracomment>
        <translation>実戦の場面です。攻略本でたいてい正解できますが、全部ではありません。コツ2～5を順に試し、どれも当てはまらなければコツ1を使いましょう。</translation>
    </message>
    <message>
        <source>So if you have 10, roll when someone has 11, but miss when the others have 9.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>たとえば自分が10のとき、11の人がいれば振り、ほかの人が9ならストップします。</translation>
    </message>
    <message>
        <source>So roll even on 11, if someone with 8 points has a total of 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points. &quot;Even&quot; means &quot;although it is risky&quot;.</extracomment>
        <translation>たとえば持ち点8点の人の合計が12なら、11でも振ります。</translation>
    </message>
    <message>
        <source>So if you have 9, miss when someone has 13, but roll when the highest total is 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>たとえば自分が9のとき、13の人がいればストップし、いちばん大きい合計が12なら振ります。</translation>
    </message>
    <message>
        <source>So roll on 10 if you play first and everyone has 6 points.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>たとえば自分が最初の番で、全員の持ち点が6点なら、10でも振ります。</translation>
    </message>
    <message>
        <source>So if you have 8 points, keep a total of 9 when the others have kept 7 and 8.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>たとえば持ち点が8点で、ほかの人が7と8でストップしたなら、合計9でストップします。</translation>
    </message>
    <message>
        <source>You have mastered rule {number}!</source>
        <extracomment>{number} is 1 to 5.</extracomment>
        <translation>コツ{number}をマスターしました！</translation>
    </message>
    <message>
        <source>Get {needed} out of {count} right to master this rule.</source>
        <extracomment>{needed} is 9, and {count} is 10. Shown after a round that fell short: it is a goal, and no result.</extracomment>
        <translation>{count}問中{needed}問正解すると、このコツをマスターできます。</translation>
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
        <extracomment>For screen readers. They are the arrow keys of the keyboard.</extracomment>
        <translation>左右の矢印キーで、試合を1場面ずつたどれます。</translation>
    </message>
    <message>
        <source>Checking every choice in the match…</source>
        <extracomment>A heading, while the review is being worked out.</extracomment>
        <translation>試合のすべての選択を調べています…</translation>
    </message>
    <message>
        <source>This match was ended early. The chart ends with the chances that the players had then.</source>
        <extracomment>The players chose End Match. The chances are those of winning the match.</extracomment>
        <translation>この試合は途中で切り上げました。グラフの最後は、その時点の優勝確率です。</translation>
    </message>
    <message>
        <source>This match is not finished. The chart ends with the chances that the players have now.</source>
        <extracomment>The chances are those of winning the match.</extracomment>
        <translation>この試合はまだ終わっていません。グラフの最後は、今の優勝確率です。</translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the moment marked by the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>名前の横の数字は、たての線で示した場面の優勝確率です。</translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names}はミスをしませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Practise Rule {number}</source>
        <extracomment>A button: answer questions about one of the five rules of the book.</extracomment>
        <translation>コツ{number}を練習(&amp;P)</translation>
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
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, the number of the rule of the book that it broke, and what it cost.</extracomment>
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
        <source>Rule</source>
        <translation>コツ</translation>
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
        <source>Choose a mistake, or a moment on the chart.</source>
        <translation>ミスか、グラフの場面を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>{date}の試合。全員%n点から開始。</numerusform>
        </translation>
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
        <extracomment>{hint} is a hint&apos;s sentences, which say &quot;you&quot; to the player {name}. {hint} may itself begin with another player&apos;s name.</extracomment>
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
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <extracomment>Under the table of the tab &quot;Luck and choices&quot;, which &quot;this&quot; points to.</extracomment>
        <translation>それぞれの優勝確率を上げ下げした原因です。</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <extracomment>Under the text of the tab &quot;In words&quot;. A line is a line of that text.</extracomment>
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
        <extracomment>Small print under the game&apos;s number: the match ends when anyone has that many points. About 35 letters fit. Keep the word &quot;match&quot;: this stands under the game&apos;s number.</extracomment>
        <translation>0点か10点で試合終了</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, while a hint shows percentages on one of them. About 24 letters fit.</extracomment>
        <translation>%は優勝確率</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>14以上</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <extracomment>A tab: the match as a table, with a column for each player and a row for each game.</extracomment>
        <translation>得点表</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>A tab: the written record of the match, line by line.</extracomment>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Score sheet or log</source>
        <translation>得点表またはログ</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>For screen readers: the match as a table.</extracomment>
        <translation>得点表</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>On the score sheet, a noun: the row of the points that everyone began with. About 8 letters fit.</extracomment>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>On the score sheet: the last row, with everyone&apos;s score so far. About 8 letters fit.</extracomment>
        <translation>持ち点</translation>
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
        <source>Choose whose turn it is, and set the points and totals.</source>
        <translation>だれの番かを選び、持ち点と合計を決めてください。</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>答えを隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <extracomment>A button that shows the hidden answer: whether Roll or Miss is better.</extracomment>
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
        <extracomment>Spoken. The log is the written record of the match.</extracomment>
        <translation>ログを表示しました。</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>ログを隠しました。</translation>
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
        <source>Play goes on.</source>
        <extracomment>Spoken when a pause ends. &quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>Text size: {size}.</source>
        <extracomment>Spoken. {size} is a percentage, such as 130%.</extracomment>
        <translation>文字の大きさ：{size}。</translation>
    </message>
    <message>
        <source>Move Dice Blackjack to a folder with a plainer name, and try again.</source>
        <extracomment>&quot;Plainer&quot;: without unusual signs in it.</extracomment>
        <translation>Dice Blackjackを、名前に特殊な記号のないフォルダーに移してから、もう一度試してください。</translation>
    </message>
    <message>
        <source>Sorry, something went wrong inside Dice Blackjack, and it must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>すみません。Dice Blackjackの中で問題が起きたため、終了します。もう一度起動すると、最後に保存したところから試合を続けられます。</translation>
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
