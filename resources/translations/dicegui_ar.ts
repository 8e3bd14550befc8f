<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>book</name>
    <message>
        <source>Rule {number}: {rule}</source>
        <extracomment>{number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.</extracomment>
        <translation>القاعدة {number}: {rule}</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 9 or less.</source>
        <extracomment>&quot;The book&quot; is five numbered tips for winning. The other numbers are totals of dice.</extracomment>
        <translation>القاعدة 1 في الكتاب: ارمِ عند 9 أو أقل.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 11 or more.</source>
        <extracomment>To miss is to keep one&apos;s total and end the turn. &quot;On 11&quot;: when your total is 11.</extracomment>
        <translation>القاعدة 1 في الكتاب: اكتفِ عند 11 أو أكثر.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: roll on 10 when behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust. It must not read as late in the order of play.</extracomment>
        <translation>القاعدة 1 في الكتاب: ارمِ عند 10 إذا غلبك مجموع آخر.</translation>
    </message>
    <message>
        <source>Rule 1 of the book: miss on 10 unless you are behind.</source>
        <extracomment>&quot;Behind&quot; means that another player has a higher total, and is not bust.</extracomment>
        <translation>القاعدة 1 في الكتاب: اكتفِ عند 10 ما لم يغلبك مجموع آخر.</translation>
    </message>
    <message>
        <source>Rule 2 of the book: roll rather than lose the match.</source>
        <extracomment>&quot;Roll, because with the totals as they are you would lose the match&quot;.</extracomment>
        <translation>القاعدة 2 في الكتاب: ارمِ بدلًا من أن تخسر المباراة.</translation>
    </message>
    <message>
        <source>Rule 3 of the book: against a 13, miss on 9 or more.</source>
        <extracomment>&quot;A 13&quot; is another player&apos;s total.</extracomment>
        <translation>القاعدة 3 في الكتاب: أمام 13، اكتفِ عند 9 أو أكثر.</translation>
    </message>
    <message>
        <source>Rule 4 of the book: roll on 10 if two or more play after you.</source>
        <extracomment>10 is a total of dice. Two or more players have their turn after you in this game.</extracomment>
        <translation>القاعدة 4 في الكتاب: ارمِ عند 10 إذا بقي بعدك لاعبان أو أكثر.</translation>
    </message>
    <message>
        <source>Rule 5 of the book: take a sure win.</source>
        <extracomment>&quot;Choose Miss, because that is certain to win you the match&quot;.</extracomment>
        <translation>القاعدة 5 في الكتاب: خذ الفوز المضمون.</translation>
    </message>
    <message>
        <source>Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.</source>
        <extracomment>The numbers are totals of dice. To miss is to keep one&apos;s total and end the turn. A total &quot;beats&quot; yours if it is higher, and not bust.</extracomment>
        <translation>ارمِ عند 9 أو أقل، وعند 10 إذا غلبك مجموع آخر؛ وإلا فاكتفِ.</translation>
    </message>
    <message>
        <source>If you would lose the match with the totals as they are now, roll.</source>
        <extracomment>&quot;If nobody rolled again, the match would end after this game, and you would not win it&quot;.</extracomment>
        <translation>إذا كنت ستخسر المباراة لو بقيت المجاميع كما هي الآن، فارمِ.</translation>
    </message>
    <message>
        <source>If someone has 13, miss on 9 or more.</source>
        <extracomment>The numbers are totals of dice.</extracomment>
        <translation>إذا كان مجموع أحدهم 13، فاكتفِ عند 9 أو أكثر.</translation>
    </message>
    <message>
        <source>If two or more play after you, roll on 10, unless you lead on points.</source>
        <extracomment>10 is a total of dice. To lead on points is to have more than each of the others.</extracomment>
        <translation>إذا بقي بعدك لاعبان أو أكثر، فارمِ عند 10، إلا إذا كنت وحدك الأكثر نقاطًا.</translation>
    </message>
    <message>
        <source>If you play last and your total makes you the only winner of the match, miss.</source>
        <extracomment>&quot;Play last&quot;: nobody has a turn after you in this game. To miss is to keep one&apos;s total.</extracomment>
        <translation>إذا كنت آخر من يلعب وكان مجموعك يجعلك الفائز الوحيد بالمباراة، فاكتفِ.</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>ن&amp;سخ الرسم</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>&amp;حفظ بصيغة PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>حفظ ب&amp;صيغة SVG…</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>نسخ هذا الرسم أو حفظه</translation>
    </message>
    <message>
        <source>The chart is copied. You can paste it into a slide or a page.</source>
        <extracomment>A slide is one of a presentation, and a page one of a document.</extracomment>
        <translation>نُسخ الرسم. يمكنك لصقه في شريحة أو صفحة.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>Best choice on each total</source>
        <extracomment>Stands before a bar that says Roll or Miss above the totals 2 to 12.</extracomment>
        <translation>الخيار الأفضل عند كل مجموع</translation>
    </message>
    <message>
        <source>Either</source>
        <extracomment>Above the totals on which Roll and Miss are equally good. About 8 letters fit.</extracomment>
        <translation>سواء</translation>
    </message>
    <message>
        <source>Chance to win the match for each number you could roll</source>
        <extracomment>The title of a chart with a bar for each of the six faces of the die. About 55 letters fit.</extracomment>
        <translation>فرصة الفوز بالمباراة مع كل رقم قد يظهر</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Under a face of the die that takes the total past 13. There is little room.</extracomment>
        <translation>تجاوز</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>Under Roll: its chance is the average of the six faces. There is little room. A noun, the mean. It is no verdict on Roll.</extracomment>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>keep {total}</source>
        <extracomment>Under Miss. {total} is the player&apos;s total, such as 9. There is little room.</extracomment>
        <translation>عند {total}</translation>
    </message>
    <message>
        <source>Hint: {advice}</source>
        <extracomment>{advice} is a few whole sentences: which choice is better, and why.</extracomment>
        <translation>تلميح: {advice}</translation>
    </message>
    <message>
        <source>Both choices are equally good.</source>
        <translation>الخياران متساويان.</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <extracomment>In all the sentences of a hint, Roll and Miss are the names of the two buttons. The button&apos;s name must not read as an ordinary word.</extracomment>
        <translation>الرمي أفضل بقليل.</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>الرمي أفضل.</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <extracomment>Miss is the button: keep the total and end the turn. It is no failure.</extracomment>
        <translation>الاكتفاء أفضل بقليل.</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>الاكتفاء أفضل.</translation>
    </message>
    <message>
        <source>A shared win counts as part of a win: half each, if two players share it.</source>
        <extracomment>Explains the percentages. Three players who share a win get a third each, and so on.</extracomment>
        <translation>الفوز المشترك يُحسب جزءًا من فوز: النصف لكل لاعب إذا تقاسمه اثنان.</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} with Roll and {miss} with Miss.</source>
        <extracomment>{roll} and {miss} are percentages.</extracomment>
        <translation>فرصتك في الفوز بالمباراة {roll} مع الرمي و{miss} مع الاكتفاء.</translation>
    </message>
    <message>
        <source>Roll gives the average of these six: {roll}. Miss gives {miss}.</source>
        <extracomment>Follows the chances of the six faces of the die. {roll} and {miss} are percentages.</extracomment>
        <translation>الرمي يعطي متوسط هذه النسب الست: {roll}. والاكتفاء يعطي {miss}.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>The two choices, as on their buttons. To miss is to keep one&apos;s total and end the turn.</extracomment>
        <translation>رمي</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>اكتفاء</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>الإجابة مخفية.</translation>
    </message>
    <message>
        <source>{choice} {chance}</source>
        <extracomment>Roll or Miss, and the chance to win the match with it, such as 25%. There is little room. Add a colon if the two would read as a phrase.</extracomment>
        <translation>{choice} {chance}</translation>
    </message>
    <message>
        <source>If you roll a {face}, you go bust and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.</extracomment>
        <translation>إذا ظهر {face} تجاوزت 13 وصارت فرصتك {chance}.</translation>
    </message>
    <message>
        <source>If you roll a {face}, you have {total} and your chance is {chance}.</source>
        <extracomment>{face} is 1 to 6, {total} the new total, and {chance} a percentage.</extracomment>
        <translation>إذا ظهر {face} صار مجموعك {total} وفرصتك {chance}.</translation>
    </message>
    <message>
        <source>If your total is {total}, {choice} is better.</source>
        <extracomment>{total} is a number, and {choice} is the button Roll or Miss.</extracomment>
        <translation>إذا كان مجموعك {total}، فالأفضل «{choice}».</translation>
    </message>
    <message>
        <source>If your total is {total}, both choices are equally good.</source>
        <extracomment>{total} is a number.</extracomment>
        <translation>إذا كان مجموعك {total}، فالخياران متساويان.</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, {choice} is better.</source>
        <extracomment>{first} and {last} are totals, and {choice} is the button Roll or Miss.</extracomment>
        <translation>إذا كان مجموعك من {first} إلى {last}، فالأفضل «{choice}».</translation>
    </message>
    <message>
        <source>If your total is from {first} to {last}, both choices are equally good.</source>
        <extracomment>{first} and {last} are totals.</extracomment>
        <translation>إذا كان مجموعك من {first} إلى {last}، فالخياران متساويان.</translation>
    </message>
    <message>
        <source>{names} will have 0 points, so this is the last game.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. It follows &quot;This is the last game.&quot; Use no pronoun for the game.</extracomment>
        <translation>ستنفد نقاط {names}، لذا فهذه هي الجولة الأخيرة.</translation>
    </message>
    <message>
        <source>With the totals as they are, {names} would reach 10 points.</source>
        <extracomment>{names} is one or more players, who have 8 points and the highest total.</extracomment>
        <translation>إذا بقيت المجاميع كما هي، وصل رصيد {names} إلى 10 نقاط.</translation>
    </message>
    <message>
        <source>Rolling a {faces} gets you to {highest} or more without going bust.</source>
        <extracomment>{faces} is like &quot;3 or 4&quot;. {highest} is the total of the player who is ahead.</extracomment>
        <translation>ظهور {faces} يوصلك إلى {highest} أو أكثر دون تجاوز.</translation>
    </message>
    <message>
        <source>Rolling a {faces} puts you ahead.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>ظهور {faces} يجعل مجموعك الأعلى.</translation>
    </message>
    <message>
        <source>Rolling a {faces} makes you harder to beat.</source>
        <extracomment>{faces} is like &quot;1, 2 or 3&quot;.</extracomment>
        <translation>ظهور {faces} يجعل التفوق عليك أصعب.</translation>
    </message>
    <message>
        <source>If no total changes, you lose the match.</source>
        <extracomment>&quot;If all the players keep the totals that they have now&quot;.</extracomment>
        <translation>إذا لم يتغير أي مجموع، فستخسر المباراة.</translation>
    </message>
    <message>
        <source>{names} could reach 10 points in this game, so a risk is worth taking.</source>
        <extracomment>{names} is one or more other players. Said to the player who chooses, about their rivals.</extracomment>
        <translation>قد يصل رصيد {names} إلى 10 نقاط في هذه الجولة، فالأمر يستحق المخاطرة.</translation>
    </message>
    <message>
        <source>{other} has more points than you, {most} to {own}, so a risk is worth taking.</source>
        <extracomment>{other} is another player, who has {most} points. The player has {own}.</extracomment>
        <translation>نقاط {other} أكثر من نقاطك، {most} مقابل {own}، فالأمر يستحق المخاطرة.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}.</source>
        <extracomment>{name} is another player, whose total is {highest}. This is about dice, not points. Ahead on totals: do not use your words for leading the match.</extracomment>
        <translation>مجموع {name} هو {highest}، وهو أعلى من مجموعك.</translation>
    </message>
    <message>
        <source>{name} has {total} too.</source>
        <extracomment>{name} is another player, with the same total.</extracomment>
        <translation>مجموع {name} هو {total} أيضًا.</translation>
    </message>
    <message>
        <source>{next} plays after you, and could still beat {total}.</source>
        <extracomment>{next} is another player. {total} is the player&apos;s total.</extracomment>
        <translation>بعدك دور {next}، وقد يأتي بمجموع أعلى من {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>لا أحد بعدك ليتفوق على {total}.</numerusform>
            <numerusform>بعدك لاعب واحد، وقد يتفوق على {total}.</numerusform>
            <numerusform>بعدك لاعبان، وقد يتفوق أي منهما على {total}.</numerusform>
            <numerusform>بعدك %n لاعبين، وقد يتفوق أي منهم على {total}.</numerusform>
            <numerusform>بعدك %n لاعبًا، وقد يتفوق أي منهم على {total}.</numerusform>
            <numerusform>بعدك %n لاعب، وقد يتفوق أي منهم على {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {total} is too low to keep, and only a {busting} would make you bust.</source>
        <extracomment>{total} is 8 or 9. {busting} is &quot;6&quot; or &quot;5 or 6&quot;.</extracomment>
        <translation>مجموعك {total} أقل من أن تكتفي به، ولن تتجاوز إلا إذا ظهر {busting}.</translation>
    </message>
    <message>
        <source>There is no simple reason here. Look at your chance for each number you could roll.</source>
        <extracomment>The chances of the six faces of the die are shown beside this.</extracomment>
        <translation>لا يوجد سبب بسيط هنا. انظر إلى فرصتك مع كل رقم قد يظهر.</translation>
    </message>
    <message>
        <source>You can no longer win this match, whatever you do.</source>
        <extracomment>In all the reasons of a hint, &quot;you&quot; is the player who must choose.</extracomment>
        <translation>لم يعد بإمكانك الفوز بهذه المباراة مهما فعلت.</translation>
    </message>
    <message>
        <source>Your chance to win the match is the same either way.</source>
        <extracomment>&quot;Either way&quot;: with Roll or with Miss.</extracomment>
        <translation>فرصتك في الفوز بالمباراة هي نفسها في الحالتين.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to lose the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>إذا اكتفيت عند {total} فخسارتك للمباراة مؤكدة.</translation>
    </message>
    <message>
        <source>Your next roll cannot make you bust.</source>
        <extracomment>The total is so low that even a 6 would not take it above 13.</extracomment>
        <translation>لا يمكن أن تتجاوز 13 في رميتك التالية.</translation>
    </message>
    <message>
        <source>You have nothing to lose: even going bust is no worse for you than Miss.</source>
        <extracomment>Miss is the button. &quot;No worse&quot; is about the chance to win the match: a bust still costs 2 points.</extracomment>
        <translation>ليس لديك ما تخسره: حتى التجاوز ليس أسوأ لك من الاكتفاء.</translation>
    </message>
    <message>
        <source>If you roll a {faces}, you can make sure of winning the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;3 or 4&quot;. The win is sure if the player then chooses well.</extracomment>
        <translation>إذا ظهر {faces} أمكنك أن تضمن الفوز بالمباراة.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to win the match.</source>
        <extracomment>{total} is the player&apos;s total, such as 11. &quot;Sure&quot; is 100%: use no word that can also mean &quot;probably&quot;.</extracomment>
        <translation>إذا اكتفيت عند {total} ففوزك بالمباراة مؤكد.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>إذا اكتفيت عند {total} ضمنت نقطتين. أما ظهور {faces} فيعني التجاوز.</translation>
    </message>
    <message>
        <source>{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is 13. {faces} is like &quot;4, 5 or 6&quot;. &quot;Cannot beat&quot; means &quot;cannot get higher&quot;: equalling 13 would still win.</extracomment>
        <translation>مجموع {name} هو 13، ولا يمكنك التفوق عليه. وظهور {faces} يعني التجاوز.</translation>
    </message>
    <message>
        <source>You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust.</source>
        <extracomment>The player has {own} points, and the next best has {most}. {faces} is like &quot;5 or 6&quot;.</extracomment>
        <translation>أنت متصدر بالنقاط، {own} مقابل {most}، فحافظ على صدارتك. ظهور {faces} يعني التجاوز.</translation>
    </message>
    <message>
        <source>Nobody is beating your {total} so far, and rolling a {faces} would make you bust.</source>
        <extracomment>{total} is the player&apos;s total. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>لا أحد يتفوق على مجموعك {total} حتى الآن، وظهور {faces} يعني التجاوز.</translation>
    </message>
    <message>
        <source>{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust.</source>
        <extracomment>{name} is another player, whose total is {highest}. {faces} is like &quot;4, 5 or 6&quot;.</extracomment>
        <translation>مجموع {name} هو {highest}، وهو أعلى من مجموعك، لكن الرمي أخطر من اللازم: ظهور {faces} يعني التجاوز.</translation>
    </message>
    <message>
        <source>Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match.</source>
        <extracomment>{faces} lists faces of the die, such as &quot;5 or 6&quot;. It means: if the die shows one of these faces.</extracomment>
        <translation>ظهور {faces} يعني التجاوز، فتخسر آخر نقطتين لديك وتنتهي المباراة.</translation>
    </message>
    <message>
        <source>If you keep {total}, you will have to share the win of the match. That counts as only part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>إذا اكتفيت عند {total} فستضطر إلى تقاسم الفوز بالمباراة، وهذا يُحسب جزءًا من فوز فقط.</translation>
    </message>
    <message>
        <source>If you keep {total}, you are sure to share the win of the match. That counts as part of a win.</source>
        <extracomment>{total} is the player&apos;s total. They would come first together with someone else.</extracomment>
        <translation>إذا اكتفيت عند {total} ضمنت فوزًا مشتركًا بالمباراة، وهذا يُحسب جزءًا من فوز.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>The disk is full.</source>
        <translation>القرص ممتلئ.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>الملف أو مجلده للقراءة فقط.</translation>
    </message>
    <message>
        <source>Another program has the file open. Close it there, and try again.</source>
        <translation>الملف مفتوح في برنامج آخر. أغلقه هناك، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>المجلد غير موجود.</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <extracomment>Why a file could not be written. {cause} is the operating system&apos;s own message.</extracomment>
        <translation>رسالة النظام: {cause}</translation>
    </message>
    <message>
        <source>Another program has locked this file: {path}</source>
        <extracomment>{path} is the history file. No full stop, as it could pass for a part of the path.</extracomment>
        <translation>أقفل برنامج آخر هذا الملف: {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <extracomment>{path} is the history file.</extracomment>
        <translation>هذا الملف أو مجلده للقراءة فقط، أو يتعذر الوصول إليه: {path}</translation>
    </message>
    <message>
        <source>The history was saved by a newer version of Dice Blackjack. Please use that version.</source>
        <translation>حُفظ السجل بإصدار أحدث من Dice Blackjack. يُرجى استخدام ذلك الإصدار.</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>ملف السجل تالف.</translation>
    </message>
    <message>
        <source>The history file was deleted while Dice Blackjack was open.</source>
        <translation>حُذف ملف السجل بينما كان Dice Blackjack مفتوحًا.</translation>
    </message>
    <message>
        <source>This is not a Dice Blackjack backup. Choose a file that was made with Back Up.</source>
        <extracomment>Why a file cannot be imported. Back Up is an item of the History menu.</extracomment>
        <translation>هذه ليست نسخة احتياطية من Dice Blackjack. اختر ملفًا حُفظ بالأمر «نسخ احتياطي».</translation>
    </message>
    <message>
        <source>This file is larger than 2 GB, which is too large for a history.</source>
        <extracomment>Why a file cannot be imported.</extracomment>
        <translation>حجم هذا الملف يزيد على 2 غيغابايت، وهذا أكبر من أن يكون سجلًا.</translation>
    </message>
    <message>
        <source>Your saved matches cannot be opened yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>يتعذر فتح مبارياتك المحفوظة حتى الآن. سيواصل Dice Blackjack المحاولة.</translation>
    </message>
    <message>
        <source>What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>ما فعلته للتو لم يُحفظ بعد. يمكنك المتابعة، وسيواصل Dice Blackjack المحاولة.</translation>
    </message>
    <message>
        <source>Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying.</source>
        <extracomment>A warning above the table, followed by the reason.</extracomment>
        <translation>كل شيء محفوظ، لكن تتعذر إضافته إلى السجل حتى الآن. سيواصل Dice Blackjack المحاولة.</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>لم يتغير السجل.</translation>
    </message>
    <message>
        <source>Your last match cannot be opened.</source>
        <extracomment>&quot;Last&quot; is the most recent.</extracomment>
        <translation>يتعذر فتح مباراتك الأخيرة.</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>لا عناصر تتعذر قراءتها.</numerusform>
            <numerusform>تتعذر قراءة عنصر واحد على الأقل.</numerusform>
            <numerusform>تتعذر قراءة عنصرين على الأقل.</numerusform>
            <numerusform>تتعذر قراءة %Ln عناصر على الأقل.</numerusform>
            <numerusform>تتعذر قراءة %Ln عنصرًا على الأقل.</numerusform>
            <numerusform>تتعذر قراءة %Ln عنصر على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be opened just now. Nothing in it has been changed.</source>
        <extracomment>Followed by the reason.</extracomment>
        <translation>يتعذر فتح السجل الآن. لم يتغير فيه شيء.</translation>
    </message>
    <message>
        <source>Two players of the same match cannot have the same name.</source>
        <extracomment>Why a person could not be renamed.</extracomment>
        <translation>لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه.</translation>
    </message>
    <message>
        <source>The file {path} cannot be used: {cause}</source>
        <extracomment>{path} is the history file, and {cause} the operating system&apos;s own message.</extracomment>
        <translation>يتعذر استخدام الملف {path}: {cause}</translation>
    </message>
    <message>
        <source>This match has ended, because it is as long as a match can be.</source>
        <extracomment>A match has a greatest number of moves, which ordinary play never reaches.</extracomment>
        <translation>انتهت هذه المباراة لأنها بلغت أقصى طول ممكن.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>لم يُستبعد أي عنصر تالف.</numerusform>
            <numerusform>تم استبعاد عنصر تالف واحد دون حذف.</numerusform>
            <numerusform>تم استبعاد عنصرين تالفين دون حذف.</numerusform>
            <numerusform>تم استبعاد %Ln عناصر تالفة دون حذف.</numerusform>
            <numerusform>تم استبعاد %Ln عنصرًا تالفًا دون حذف.</numerusform>
            <numerusform>تم استبعاد %Ln عنصر تالف دون حذف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <extracomment>{path} is the file&apos;s new name, with its folder.</extracomment>
        <translation>الملف التالف محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack&apos;s files were deleted while it was open. The match on the table has been saved again.</source>
        <extracomment>&quot;It&quot; is Dice Blackjack. The match on the table is the one that is being played.</extracomment>
        <translation>حُذفت ملفات Dice Blackjack وهو مفتوح. وقد حُفظت المباراة الجارية من جديد.</translation>
    </message>
    <message>
        <source>Getting your history ready. You can play meanwhile.</source>
        <extracomment>Beside a progress bar, while a history file is converted or repaired.</extracomment>
        <translation>جارٍ تجهيز سجلك. يمكنك اللعب في أثناء ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>كان ملف السجل تالفًا، ولم تُنقذ أي مباراة.</numerusform>
            <numerusform>كان ملف السجل تالفًا، وتم إنقاذ مباراة واحدة.</numerusform>
            <numerusform>كان ملف السجل تالفًا، وتم إنقاذ مباراتين.</numerusform>
            <numerusform>كان ملف السجل تالفًا، وتم إنقاذ %Ln مباريات.</numerusform>
            <numerusform>كان ملف السجل تالفًا، وتم إنقاذ %Ln مباراة.</numerusform>
            <numerusform>كان ملف السجل تالفًا، وتم إنقاذ %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match seems to be lost.</source>
        <extracomment>After a damaged file was repaired. &quot;Lost&quot; is missing, and not the opposite of won. Say &quot;has disappeared&quot;, and not your word for losing a match.</extracomment>
        <translation>يبدو أنه لم تُفقد أي مباراة.</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>تم الحفظ باسم {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <extracomment>{name} is a file&apos;s name.</extracomment>
        <translation>لم يُكتب شيء في {name}.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Choose Roll to add a die to your total, or Miss to stop there. The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points.</source>
        <extracomment>Roll and Miss are the words on the two buttons.</extracomment>
        <translation>اختر «رمي» لتضيف نردًا إلى مجموعك، أو «اكتفاء» لتقف عنده. أعلى مجموع لا يزيد على 13 يكسب نقطتين. وإذا تجاوزت 13 خسرت نقطتين.</translation>
    </message>
    <message>
        <source>The match ends when someone has 0 or 10 points. Then whoever has the most points wins.</source>
        <extracomment>A match is made of games. Points are the score, and never the sum of the dice.</extracomment>
        <translation>تنتهي المباراة حين يصل أحد اللاعبين إلى 0 أو 10 نقاط. عندها يفوز الأكثر نقاطًا.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>A heading. A match is made of games, in each of which everyone has one turn.</extracomment>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>At least {total} to win</source>
        <extracomment>Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone at the table reads this, so never say &quot;you&quot;. About 24 letters fit.</extracomment>
        <translation>للفوز: {total} فأكثر</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <extracomment>Above the lanes, in little room: the highest total of the dice. It may still change.</extracomment>
        <translation>الأعلى حاليًا: {total}</translation>
    </message>
    <message>
        <source>No more games.</source>
        <extracomment>The players have chosen to end the match.</extracomment>
        <translation>لا جولات أخرى.</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <extracomment>To miss is to roll no more, by choice. {total} is the sum of the player&apos;s dice. It is also a heading in Review, so it must show that a choice was made.</extracomment>
        <translation>{name}: اكتفاء عند {total}.</translation>
    </message>
    <message>
        <source>{name} rolls a {face}, total {total}.</source>
        <extracomment>{face} is what the new die shows, and {total} the sum of all the player&apos;s dice.</extracomment>
        <translation>{name}: ظهر {face}، والمجموع {total}.</translation>
    </message>
    <message>
        <source>Bust!</source>
        <extracomment>After a roll that took the total above 13.</extracomment>
        <translation>تجاوز!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <extracomment>After a roll that made exactly 13.</extracomment>
        <translation>ممتاز!</translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <extracomment>{names} is a list, such as &quot;Ann, Ben and Cleo&quot;: the order in which they will play.</extracomment>
        <translation>الجولة {number}. ترتيب اللعب: {names}.</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <extracomment>{faces} is what the player&apos;s dice show, such as &quot;3 and 6&quot;, and {total} their sum.</extracomment>
        <translation>نرد {name}: {faces}، والمجموع {total}.</translation>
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
        <translation>ن&amp;سخ الصفوف المحددة</translation>
    </message>
    <message>
        <source>{name} {figure} (winner)</source>
        <extracomment>In a list, read aloud or copied: a winner of the match, and their points.</extracomment>
        <translation>{name} {figure} (فوز)</translation>
    </message>
    <message>
        <source>{name} {figure}</source>
        <extracomment>In a list, read aloud or copied: a player, and their points or their wins.</extracomment>
        <translation>{name} {figure}</translation>
    </message>
    <message>
        <source>Sort by: {heading}</source>
        <extracomment>A menu item. {heading} is the heading of a column, such as &quot;Date&quot;.</extracomment>
        <translation>ترتيب حسب: {heading}</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>لم يُنسخ أي صف.</numerusform>
            <numerusform>تم نسخ صف واحد.</numerusform>
            <numerusform>تم نسخ صفين.</numerusform>
            <numerusform>تم نسخ %Ln صفوف.</numerusform>
            <numerusform>تم نسخ %Ln صفًا.</numerusform>
            <numerusform>تم نسخ %Ln صف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorted by {heading}, descending.</source>
        <extracomment>{heading} is the heading of a column. Descending: Z to A, or the highest first.</extracomment>
        <translation>الترتيب حسب {heading}، تنازليًا.</translation>
    </message>
    <message>
        <source>Sorted by {heading}, ascending.</source>
        <extracomment>{heading} is the heading of a column. Ascending: A to Z, or the lowest first.</extracomment>
        <translation>الترتيب حسب {heading}، تصاعديًا.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Page</source>
        <extracomment>The name of the box in which one chooses a page of the manual.</extracomment>
        <translation>الصفحة</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>هذه الصفحة متاحة بالإنجليزية فقط.</translation>
    </message>
    <message>
        <source>Find in Help</source>
        <extracomment>In Help, the field for the words that one is looking for.</extracomment>
        <translation>بحث في المساعدة</translation>
    </message>
    <message>
        <source>Find Next</source>
        <extracomment>A button: go to the next place in Help that has the words.</extracomment>
        <translation>بحث عن التالي</translation>
    </message>
    <message>
        <source>No page has “{words}”.</source>
        <extracomment>The words that were typed into Find in Help.</extracomment>
        <translation>لا توجد صفحة فيها «{words}».</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول البرنامج</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>C&amp;lear Counts</source>
        <extracomment>A button: empty the six boxes in which one types how often each face came up.</extracomment>
        <translation>&amp;مسح الأعداد</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Faint text in an empty box, a noun: how often one face of a die came up.</extracomment>
        <translation>العدد</translation>
    </message>
    <message>
        <source>How often {face} came up</source>
        <extracomment>The name of a box to type a count in. {face} is a number from 1 to 6.</extracomment>
        <translation>عدد مرات ظهور {face}</translation>
    </message>
    <message>
        <source>How often each face came up</source>
        <extracomment>A chart&apos;s title. A face is one of the six sides of a die.</extracomment>
        <translation>عدد مرات ظهور كل وجه</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>Headings of the list of matches. &quot;Games&quot; is how many games a match had.</extracomment>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>Under a match&apos;s number of games, in a narrow column: it is still being played, it was left before its end, or it was played with real dice.</extracomment>
        <translation>قيد اللعب</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>نرد حقيقي</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <extracomment>The log is the text that tells, line by line, what happened in a match.</extracomment>
        <translation>مجريات المباراة المحددة</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>ستظهر هنا مجريات المباراة المحددة.</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>ن&amp;سخ المجريات</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>&amp;حفظ المجريات…</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>A button, a verb: look back at the choices of the selected match.</extracomment>
        <translation>م&amp;راجعة</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <extracomment>A button. To clear is to delete all of it.</extracomment>
        <translation>&amp;مسح السجل…</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>نُسخت المجريات.</translation>
    </message>
    <message>
        <source>&amp;Delete Match</source>
        <translation>ح&amp;ذف المباراة</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>&amp;مسح السجل</translation>
    </message>
    <message>
        <source>&amp;Keep History</source>
        <translation>إب&amp;قاء السجل</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>مُسح السجل.</translation>
    </message>
    <message>
        <source>Practise This</source>
        <extracomment>A button beside a bad habit: answer questions about it.</extracomment>
        <translation>تدرّب على هذا</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>ت&amp;غيير الاسم…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <extracomment>A button: remove the selected person from the history.</extracomment>
        <translation>ن&amp;سيان…</translation>
    </message>
    <message>
        <source>Export R&amp;olls…</source>
        <extracomment>A button: save a spreadsheet file with every roll and miss.</extracomment>
        <translation>تصدي&amp;ر الرميات…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: save a spreadsheet file of results.</extracomment>
        <translation>&amp;تصدير النتائج…</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>اختر لاعبًا لترى تقدّمه.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <extracomment>The two answers to &quot;Forget {name}?&quot;</extracomment>
        <translation>ن&amp;سيان</translation>
    </message>
    <message>
        <source>&amp;Keep Person</source>
        <translation>إب&amp;قاء الشخص</translation>
    </message>
    <message>
        <source>{name} is now called {new_name}.</source>
        <extracomment>After a rename: a person&apos;s old name, and their new one.</extracomment>
        <translation>تغيّر اسم {name} إلى {new_name}.</translation>
    </message>
    <message>
        <source>&amp;Merge Them</source>
        <extracomment>The two answers to &quot;Are {name} and {new_name} the same person?&quot;</extracomment>
        <translation>&amp;دمجهما</translation>
    </message>
    <message>
        <source>&amp;Keep Apart</source>
        <translation>إب&amp;قاؤهما منفصلين</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <extracomment>The two answers to &quot;Rename {name} to {new_name}?&quot;</extracomment>
        <translation>ت&amp;غيير الاسم</translation>
    </message>
    <message>
        <source>&amp;Keep the Old Name</source>
        <translation>إب&amp;قاء الاسم القديم</translation>
    </message>
    <message>
        <source>There are no choices to show yet.</source>
        <translation>لا خيارات لعرضها بعد.</translation>
    </message>
    <message>
        <source>Best choices over time</source>
        <extracomment>A chart&apos;s title: how often this player made the best choice.</extracomment>
        <translation>نسبة أفضل الخيارات بمرور الوقت</translation>
    </message>
    <message>
        <source>A best choice is the one with the best chance to win the match. Very easy choices are not counted.</source>
        <extracomment>Explains the column &quot;Best choices&quot;: use the same words. A choice is Roll or Miss.</extracomment>
        <translation>أفضل الخيارات هي التي تمنح أكبر فرصة للفوز بالمباراة. الخيارات السهلة جدًا لا تُحسب.</translation>
    </message>
    <message>
        <source>Best choices rose from {before} to {now}. Luck alone seldom does that.</source>
        <extracomment>{before} and {now} are percentages, for the earlier and the later half of the matches.</extracomment>
        <translation>ارتفعت نسبة أفضل الخيارات من {before} إلى {now}. نادرًا ما يفعل الحظ وحده ذلك.</translation>
    </message>
    <message>
        <source>Dice rolled on screen for people</source>
        <extracomment>Under a saved chart: dice that this program rolled, as opposed to real dice.</extracomment>
        <translation>النرد الذي رُمي على الشاشة للأشخاص</translation>
    </message>
    <message>
        <source>Dice rolled on screen for computers</source>
        <extracomment>Under a saved chart. The computers are computer players.</extracomment>
        <translation>النرد الذي رُمي على الشاشة للحواسيب</translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>يعرض الرسم %Ln رميات. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
            <numerusform>يعرض الرسم رمية واحدة. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
            <numerusform>يعرض الرسم رميتين. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
            <numerusform>يعرض الرسم %Ln رميات. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
            <numerusform>يعرض الرسم %Ln رمية. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
            <numerusform>يعرض الرسم %Ln رمية. الحظ وحده يجعل بعض الأعمدة أطول من غيرها.</numerusform>
        </translation>
    </message>
    <message>
        <source>But with fair dice, the differences are this big in fewer than 1 out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. {tries} is 1,000. It is a rate, and no count of tests that were made.</extracomment>
        <translation>لكن مع نرد عادل، تبلغ الفروق هذا الحجم في أقل من اختبار واحد من كل {tries}.</translation>
    </message>
    <message>
        <source>With fair dice, the differences are this big or bigger in about {times} out of {tries} tests.</source>
        <extracomment>The differences are between the bars. A test is as many rolls again. Such as &quot;37 out of 100&quot;. {tries} varies and has no plural forms: use words that suit any number.</extracomment>
        <translation>مع نرد عادل، تكون الفروق بهذا الحجم أو أكبر في نحو {times} من كل {tries} من الاختبارات.</translation>
    </message>
    <message>
        <source>Dashed line: fair dice would give about {count} of each face.</source>
        <extracomment>A chart&apos;s legend. {count} is a sixth of all the rolls.</extracomment>
        <translation>الخط المتقطع: النرد العادل يعطي نحو {count} لكل وجه.</translation>
    </message>
    <message>
        <source>The &amp;Same Person</source>
        <extracomment>The two answers to &quot;Is {new_name} the same person as {name}?&quot;</extracomment>
        <translation>الشخص &amp;نفسه</translation>
    </message>
    <message>
        <source>Someone &amp;Else</source>
        <translation>شخص آ&amp;خر</translation>
    </message>
    <message>
        <source>Is {new_name} the same person as {name}? If so, the name changes in all earlier matches too.</source>
        <extracomment>Asked when {name} was typed over with {new_name}, while choosing the players.</extracomment>
        <translation>هل {new_name} و{name} شخص واحد؟ إن كان كذلك، فسيتغير الاسم في كل المباريات السابقة أيضًا.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>The title of a small window.</extracomment>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>What should {name} be called?</source>
        <extracomment>Over a box for a new name. {name} is the name that the person has now.</extracomment>
        <translation>ما الاسم الجديد بدلًا من {name}؟</translation>
    </message>
    <message>
        <source>Is this person also listed under another name? Type that name to merge the two.</source>
        <extracomment>The other name must be in the history already.</extracomment>
        <translation>هل هذا الشخص مسجّل باسم آخر أيضًا؟ اكتب ذلك الاسم لدمج الاثنين.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Keep the Old Name</source>
        <translation>إبقاء الاسم القديم</translation>
    </message>
    <message>
        <source>Changing the history…</source>
        <translation>جارٍ تعديل السجل…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>جارٍ قراءة السجل…</translation>
    </message>
    <message>
        <source>The history cannot be read just now.</source>
        <translation>تتعذر قراءة السجل الآن.</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here.</source>
        <translation>لا مباريات بعد. ستظهر هنا كل مباراة تلعبها.</translation>
    </message>
    <message>
        <source>No players yet. Everyone who plays a match will be listed here.</source>
        <translation>لا لاعبين بعد. سيظهر هنا كل من يلعب مباراة.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>لا توجد مباريات سابقة. هل تريد حذف كل درجات التدريب؟</numerusform>
            <numerusform>هل تريد حذف مباراة سابقة واحدة، وكل درجات التدريب أيضًا؟</numerusform>
            <numerusform>هل تريد حذف مباراتين سابقتين، وكل درجات التدريب أيضًا؟</numerusform>
            <numerusform>هل تريد حذف %Ln مباريات سابقة، وكل درجات التدريب أيضًا؟</numerusform>
            <numerusform>هل تريد حذف %Ln مباراة سابقة، وكل درجات التدريب أيضًا؟</numerusform>
            <numerusform>هل تريد حذف %Ln مباراة سابقة، وكل درجات التدريب أيضًا؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Are {name} and {new_name} the same person?</source>
        <extracomment>Asked when a person is given a name that another person has already.</extracomment>
        <translation>هل {name} و{new_name} شخص واحد؟</translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} ويجمع نتائج الاسمين، ولن تتغير أي مباراة.</numerusform>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} في مباراة واحدة، ويجمع نتائج الاسمين.</numerusform>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} في مباراتين، ويجمع نتائج الاسمين.</numerusform>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} في %Ln مباريات، ويجمع نتائج الاسمين.</numerusform>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} في %Ln مباراة، ويجمع نتائج الاسمين.</numerusform>
            <numerusform>الدمج يغيّر اسم {name} إلى {new_name} في %Ln مباراة، ويجمع نتائج الاسمين.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename {name} to {new_name}?</source>
        <extracomment>A person&apos;s name, and their new name.</extracomment>
        <translation>هل تريد تغيير اسم {name} إلى {new_name}؟</translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>لن يتغير الاسم في أي مباراة.</numerusform>
            <numerusform>سيتغير الاسم في مباراة واحدة.</numerusform>
            <numerusform>سيتغير الاسم في مباراتين.</numerusform>
            <numerusform>سيتغير الاسم في %Ln مباريات.</numerusform>
            <numerusform>سيتغير الاسم في %Ln مباراة.</numerusform>
            <numerusform>سيتغير الاسم في %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في %Ln مباريات. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في مباراة واحدة. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في مباراتين. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في %Ln مباريات. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في %Ln مباراة. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
            <numerusform>جمعت طاولة واحدة بين {name} و{new_name} في %Ln مباراة. لا يمكن أن يحمل لاعبان في مباراة واحدة الاسم نفسه، لذا لم يتغير شيء.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>هل تريد نسيان {name}؟ لا يظهر الاسم في أي مباراة. ستُحذف نتائج هذا الشخص ودرجات تدريبه، وتبقى نتائج الآخرين كما هي.</numerusform>
            <numerusform>هل تريد نسيان {name}؟ ستحل علامة استفهام محل الاسم في مباراة واحدة، وستُحذف نتائج هذا الشخص ودرجات تدريبه. وتبقى نتائج الآخرين كما هي.</numerusform>
            <numerusform>هل تريد نسيان {name}؟ ستحل علامة استفهام محل الاسم في مباراتين، وستُحذف نتائج هذا الشخص ودرجات تدريبه. وتبقى نتائج الآخرين كما هي.</numerusform>
            <numerusform>هل تريد نسيان {name}؟ ستحل علامة استفهام محل الاسم في %Ln مباريات، وستُحذف نتائج هذا الشخص ودرجات تدريبه. وتبقى نتائج الآخرين كما هي.</numerusform>
            <numerusform>هل تريد نسيان {name}؟ ستحل علامة استفهام محل الاسم في %Ln مباراة، وستُحذف نتائج هذا الشخص ودرجات تدريبه. وتبقى نتائج الآخرين كما هي.</numerusform>
            <numerusform>هل تريد نسيان {name}؟ ستحل علامة استفهام محل الاسم في %Ln مباراة، وستُحذف نتائج هذا الشخص ودرجات تدريبه. وتبقى نتائج الآخرين كما هي.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>لا يمكن التراجع عن هذا.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A kind of file in the dialog that chooses one.</extracomment>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>The title of the dialog that chooses a backup, whose matches are then added to the history.</extracomment>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Dice Blackjack history</source>
        <extracomment>A kind of file, in the dialogs of Back Up and Import.</extracomment>
        <translation>سجل Dice Blackjack</translation>
    </message>
    <message>
        <source>Nothing was added from {name}.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>لم يُضَف شيء من {name}.</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>جارٍ قراءة {name}…</translation>
    </message>
    <message>
        <source>There is nothing to add from {name}.</source>
        <extracomment>{name} is the name of a file. A list of facts about it follows.</extracomment>
        <translation>لا يوجد ما يُضاف من {name}.</translation>
    </message>
    <message>
        <source>Add what is new in {name} to your history?</source>
        <extracomment>{name} is the name of a file. A list of what is in it follows.</extracomment>
        <translation>هل تريد إضافة الجديد في {name} إلى سجلك؟</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>The answer yes to &quot;Add what is new in {name} to your history?&quot;</extracomment>
        <translation>ا&amp;ستيراد</translation>
    </message>
    <message>
        <source>What was new in {name} is now in your history.</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>أُضيف الجديد في {name} إلى سجلك.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>لا أشخاص جدد.</numerusform>
            <numerusform>شخص جديد واحد.</numerusform>
            <numerusform>شخصان جديدان.</numerusform>
            <numerusform>%Ln أشخاص جدد.</numerusform>
            <numerusform>%Ln شخصًا جديدًا.</numerusform>
            <numerusform>%Ln شخص جديد.</numerusform>
        </translation>
    </message>
    <message>
        <source>New to your history: {names}.</source>
        <extracomment>{names} are one or more people who are in a backup file, but not in the history.</extracomment>
        <translation>الجديد على سجلك: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>لا مباريات جديدة.</numerusform>
            <numerusform>مباراة جديدة واحدة.</numerusform>
            <numerusform>مباراتان جديدتان.</numerusform>
            <numerusform>%Ln مباريات جديدة.</numerusform>
            <numerusform>%Ln مباراة جديدة.</numerusform>
            <numerusform>%Ln مباراة جديدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص %Ln مباريات.</numerusform>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص مباراة واحدة.</numerusform>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص مباراتين.</numerusform>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص %Ln مباريات.</numerusform>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص %Ln مباراة.</numerusform>
            <numerusform>في هذا الملف تكملة ليست في سجلك، وهي تخص %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>لا تمارين جديدة.</numerusform>
            <numerusform>تمرين جديد واحد.</numerusform>
            <numerusform>تمرينان جديدان.</numerusform>
            <numerusform>%Ln تمارين جديدة.</numerusform>
            <numerusform>%Ln تمرينًا جديدًا.</numerusform>
            <numerusform>%Ln تمرين جديد.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>لا قوائم جديدة لمختبر الاستراتيجيات.</numerusform>
            <numerusform>قائمة جديدة واحدة لمختبر الاستراتيجيات.</numerusform>
            <numerusform>قائمتان جديدتان لمختبر الاستراتيجيات.</numerusform>
            <numerusform>%Ln قوائم جديدة لمختبر الاستراتيجيات.</numerusform>
            <numerusform>%Ln قائمة جديدة لمختبر الاستراتيجيات.</numerusform>
            <numerusform>%Ln قائمة جديدة لمختبر الاستراتيجيات.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>لا مباريات منه في سجلك.</numerusform>
            <numerusform>مباراة واحدة موجودة في سجلك أصلًا.</numerusform>
            <numerusform>مباراتان موجودتان في سجلك أصلًا.</numerusform>
            <numerusform>%Ln مباريات موجودة في سجلك أصلًا.</numerusform>
            <numerusform>%Ln مباراة موجودة في سجلك أصلًا.</numerusform>
            <numerusform>%Ln مباراة موجودة في سجلك أصلًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>When it was played</source>
        <extracomment>For screen readers: a box that offers &quot;This evening&quot;, &quot;This year&quot; and so on.</extracomment>
        <translation>وقت اللعب</translation>
    </message>
    <message>
        <source>Who played</source>
        <extracomment>For screen readers: a box of names. Only the matches with that person are shown.</extracomment>
        <translation>من لعب</translation>
    </message>
    <message>
        <source>With anyone</source>
        <extracomment>In a box of names, while none is chosen: the matches of all people are shown.</extracomment>
        <translation>مع أي شخص</translation>
    </message>
    <message>
        <source>And anyone else</source>
        <extracomment>In a box of names, beside one in which a name is chosen: choose a second person too.</extracomment>
        <translation>وأي شخص آخر</translation>
    </message>
    <message>
        <source>No bad habits were found.</source>
        <extracomment>About the selected player. A bad habit is a mistake that they make again and again.</extracomment>
        <translation>لم يُعثر على عادات سيئة.</translation>
    </message>
    <message>
        <source>A bad habit: choosing {choice} on a total of {totals}.</source>
        <extracomment>{choice} is the button Roll or Miss. {totals} is like &quot;9&quot; or &quot;9 or 10&quot;. It is about any player, so never say &quot;you&quot;. No dice are shown beside this, so keep your word for &quot;total&quot;.</extracomment>
        <translation>عادة سيئة: اختيار «{choice}» عند {totals}.</translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من %Ln خيارات.</numerusform>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من خيار واحد.</numerusform>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من خيارين.</numerusform>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من %Ln خيارات.</numerusform>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من %Ln خيارًا.</numerusform>
            <numerusform>خالف ذلك القاعدة {number} في {mistakes} من %Ln خيار.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>المنافس</translation>
    </message>
    <message>
        <source>Matches
together</source>
        <extracomment>A narrow heading of two lines: the finished matches in which both players sat.</extracomment>
        <translation>مباريات
مشتركة</translation>
    </message>
    <message>
        <source>Ahead of
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with more points.</extracomment>
        <translation>نقاط أكثر
من المنافس</translation>
    </message>
    <message>
        <source>Same
points</source>
        <extracomment>A narrow heading of two lines: matches that both ended with equal points.</extracomment>
        <translation>نقاط
متساوية</translation>
    </message>
    <message>
        <source>Behind
this opponent</source>
        <extracomment>A heading of two lines: matches that the player ended with fewer points.</extracomment>
        <translation>نقاط أقل
من المنافس</translation>
    </message>
    <message>
        <source>Who was ahead
more often</source>
        <extracomment>A heading of two lines, over the name of one of the two players. Ahead is having more points. Avoid your word for Progress.</extracomment>
        <translation>من تفوّق
مرات أكثر</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <extracomment>A tab: how the selected player has done against each of the others.</extracomment>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Select a player to see how they did against the others.</source>
        <translation>اختر لاعبًا لترى نتائجه أمام الآخرين.</translation>
    </message>
    <message>
        <source>There are no finished matches to compare.</source>
        <translation>لا مباريات مكتملة للمقارنة.</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>Under &quot;Who was ahead more often&quot;: both players were ahead equally often.</extracomment>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>اللاعبون والنقاط</translation>
    </message>
    <message>
        <source>Matches won:</source>
        <extracomment>Beside an evening&apos;s date, over names with a number each: the matches won or shared.</extracomment>
        <translation>مرات الفوز:</translation>
    </message>
    <message>
        <source>No winners</source>
        <translation>لا فائز</translation>
    </message>
    <message>
        <source>&amp;Go On with This Match</source>
        <extracomment>A button: put the selected match, which was left unfinished, back on the table.</extracomment>
        <translation>م&amp;واصلة هذه المباراة</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <extracomment>A button: the match that was deleted last returns to the history.</extracomment>
        <translation>&amp;تراجع عن الحذف</translation>
    </message>
    <message>
        <source>The match that you were playing is kept in this list, marked “Not finished”.</source>
        <extracomment>After Go On with This Match has put another match on the table.</extracomment>
        <translation>المباراة التي كنت تلعبها محفوظة في هذه القائمة، وعليها عبارة «لم تكتمل».</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <extracomment>After Undo Delete: the match is in the history again.</extracomment>
        <translation>عادت المباراة.</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>A tab: whether the selected player is getting better.</extracomment>
        <translation>التقدّم</translation>
    </message>
    <message>
        <source>About the selected player</source>
        <extracomment>For screen readers: the two tabs under the table of players.</extracomment>
        <translation>عن اللاعب المحدد</translation>
    </message>
    <message>
        <source>This person is no longer in the history.</source>
        <extracomment>It must not repeat the name, which is gone.</extracomment>
        <translation>لم يعد هذا الشخص في السجل.</translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>The choices of a box: which matches are shown.</extracomment>
        <translation>أي وقت</translation>
    </message>
    <message>
        <source>This evening</source>
        <extracomment>&quot;Evening&quot; is one sitting, at any time of day.</extracomment>
        <translation>هذه الجلسة</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>آخر 30 يومًا</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>هذه السنة</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>لم يُعثر على أي مباراة.</numerusform>
            <numerusform>عُثر على مباراة واحدة.</numerusform>
            <numerusform>عُثر على مباراتين.</numerusform>
            <numerusform>عُثر على %Ln مباريات.</numerusform>
            <numerusform>عُثر على %Ln مباراة.</numerusform>
            <numerusform>عُثر على %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No matches were found. Choose another time or other people above.</source>
        <translation>لم يُعثر على مباريات. اختر في الأعلى وقتًا آخر أو أشخاصًا آخرين.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على %Ln مباريات.</numerusform>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على مباراة واحدة.</numerusform>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على مباراتين.</numerusform>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على %Ln مباريات.</numerusform>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على %Ln مباراة.</numerusform>
            <numerusform>يحتوي الملف على ما اخترته فقط ({filter})، أي على %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is deleted. Undo Delete can bring it back until you close this window.</source>
        <extracomment>Undo Delete is a button.</extracomment>
        <translation>حُذفت المباراة. يعيدها زر «تراجع عن الحذف» ما لم تغلق هذه النافذة.</translation>
    </message>
    <message>
        <source>Your lists in the Strategy Lab will be deleted too.</source>
        <extracomment>Follows the question whether to clear the history. A list holds the strategies of one class.</extracomment>
        <translation>ستُحذف أيضًا قوائمك في مختبر الاستراتيجيات.</translation>
    </message>
    <message>
        <source>The name will be taken off every list in the Strategy Lab too.</source>
        <extracomment>Follows &quot;Forget {name}?&quot; A list holds the strategies of one class.</extracomment>
        <translation>سيُزال الاسم أيضًا من كل قائمة في مختبر الاستراتيجيات.</translation>
    </message>
    <message>
        <source>Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them.</source>
        <extracomment>Follows a question about deleting. A record is one saved match, round or list.</extracomment>
        <translation>ستُحذف أيضًا الملفات والعناصر التالفة التي احتفظ بها Dice Blackjack، لأنها قد تحتوي على أسماء.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Plays as</source>
        <extracomment>The heading over &quot;Person&quot; or &quot;Expert computer&quot;.</extracomment>
        <translation>نوع اللاعب</translation>
    </message>
    <message>
        <source>Matches won
or shared</source>
        <extracomment>A narrow heading of two lines, over a count. Players with equal points share a win.</extracomment>
        <translation>مباريات بفوز
منفرد أو مشترك</translation>
    </message>
    <message>
        <source>Matches
with hints</source>
        <extracomment>A narrow heading of two lines: the matches in which a player saw a hint.</extracomment>
        <translation>مباريات
بتلميحات</translation>
    </message>
    <message>
        <source>Games won
or shared</source>
        <extracomment>A narrow heading of two lines, over &quot;34 of 98&quot;. Players with equal totals share a win.</extracomment>
        <translation>جولات بفوز
منفرد أو مشترك</translation>
    </message>
    <message>
        <source>Games
gone bust</source>
        <extracomment>A narrow heading of two lines, over a percentage: games in which a player went over 13.</extracomment>
        <translation>جولات
التجاوز</translation>
    </message>
    <message>
        <source>Best
choices</source>
        <extracomment>A narrow heading of two lines, over a percentage: choices that were no mistake.</extracomment>
        <translation>أفضل
الخيارات</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>In a narrow column: &quot;8 of 24&quot; matches or games.</extracomment>
        <translation>{won} من {played}</translation>
    </message>
    <message>
        <source>The match in progress is not counted yet.</source>
        <translation>لم تُحسب المباراة الجارية بعد.</translation>
    </message>
    <message>
        <source>It is too early to tell whether {name} is getting better.</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>من المبكر معرفة هل يتحسن مستوى {name}.</translation>
    </message>
    <message>
        <source>{name} is getting better!</source>
        <extracomment>{name} is a person.</extracomment>
        <translation>مستوى {name} يتحسن!</translation>
    </message>
    <message>
        <source>A computer always plays in the same way.</source>
        <extracomment>About a computer player, which never gets better or worse.</extracomment>
        <translation>يلعب الحاسوب دائمًا بالطريقة نفسها.</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <extracomment>A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.</extracomment>
        <translation>من {first} إلى {last}: {shares}.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>خيارات {name} في %Ln مباريات، والأقدم على اليسار.</numerusform>
            <numerusform>خيارات {name} في مباراة واحدة.</numerusform>
            <numerusform>خيارات {name} في مباراتين، والأقدم على اليسار.</numerusform>
            <numerusform>خيارات {name} في %Ln مباريات، والأقدم على اليسار.</numerusform>
            <numerusform>خيارات {name} في %Ln مباراة، والأقدم على اليسار.</numerusform>
            <numerusform>خيارات {name} في %Ln مباراة، والأقدم على اليسار.</numerusform>
        </translation>
    </message>
    <message>
        <source>No practice scores yet.</source>
        <translation>لا درجات تدريب بعد.</translation>
    </message>
    <message>
        <source>Latest practice scores, out of {most}: {scores}.</source>
        <extracomment>{most} is 10, the number of questions. {scores} is a list such as &quot;5, 7 and 8&quot;, oldest first. {scores} may be a single number: use words that suit one and several.</extracomment>
        <translation>آخر درجات التدريب (من {most}) هي {scores}.</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for people.</extracomment>
        <translation>الأ&amp;شخاص</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <extracomment>Whose dice the chart shows: those that this program rolled for computer players.</extracomment>
        <translation>ال&amp;حواسيب</translation>
    </message>
    <message>
        <source>&amp;Real dice</source>
        <extracomment>Whose dice the chart shows: those that were rolled by hand in matches.</extracomment>
        <translation>نرد ح&amp;قيقي</translation>
    </message>
    <message>
        <source>&amp;Test a die</source>
        <extracomment>Beside those three: type in how often each face of one&apos;s own die came up.</extracomment>
        <translation>ا&amp;ختبار نرد</translation>
    </message>
    <message>
        <source>Real dice that were rolled in matches</source>
        <translation>النرد الحقيقي الذي رُمي في المباريات</translation>
    </message>
    <message>
        <source>A real die whose counts were typed in</source>
        <translation>نرد حقيقي أُدخلت أعداده يدويًا</translation>
    </message>
    <message>
        <source>Roll it at least {least} times. Under each face, type how often it came up, even if that is 0. These counts are not saved.</source>
        <extracomment>{least} is 30. There is a box under the picture of each face.</extracomment>
        <translation>ارمِه {least} مرة على الأقل. اكتب تحت كل وجه عدد مرات ظهوره، حتى لو كان 0. هذه الأعداد لا تُحفظ.</translation>
    </message>
    <message>
        <source>Is your die fair?</source>
        <extracomment>A heading. A fair die shows each face equally often, in the long run.</extracomment>
        <translation>هل نردك عادل؟</translation>
    </message>
    <message>
        <source>The box under the {face} needs a count.</source>
        <extracomment>{face} is a number from 1 to 6: the die under which something wrong was typed.</extracomment>
        <translation>الخانة تحت الوجه {face} تحتاج إلى عدد.</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}.</source>
        <extracomment>{most} is a very large number.</extracomment>
        <translation>اكتب عددًا صحيحًا من 0 إلى {most}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>لا رميات حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
            <numerusform>رمية واحدة حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
            <numerusform>رميتان حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
            <numerusform>%Ln رميات حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
            <numerusform>%Ln رمية حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
            <numerusform>%Ln رمية حتى الآن. يحتاج الاختبار إلى {least} على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few rolls to tell.</source>
        <extracomment>A heading: &quot;…to know whether the dice are fair&quot;.</extracomment>
        <translation>الرميات قليلة ولا تكفي للحكم.</translation>
    </message>
    <message>
        <source>These dice look unfair.</source>
        <extracomment>A heading: some faces seem to come up too often. It accuses nobody of cheating.</extracomment>
        <translation>يبدو هذا النرد غير عادل.</translation>
    </message>
    <message>
        <source>No sign of unfair dice.</source>
        <extracomment>A heading. It must not say that the dice are fair: the test cannot prove that.</extracomment>
        <translation>لا دليل على أن النرد غير عادل.</translation>
    </message>
    <message>
        <source>Unusual, but it can happen with fair dice.</source>
        <translation>نتيجة غير معتادة، لكنها ممكنة مع نرد عادل.</translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>لم يظهر الوجه {face}.</numerusform>
            <numerusform>ظهر الوجه {face} مرة واحدة.</numerusform>
            <numerusform>ظهر الوجه {face} مرتين.</numerusform>
            <numerusform>الوجه {face} ظهر %Ln مرات.</numerusform>
            <numerusform>الوجه {face} ظهر %Ln مرة.</numerusform>
            <numerusform>الوجه {face} ظهر %Ln مرة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Name</source>
        <extracomment>Headings, above a form and a list. The last two hold totals from 7 to 12.</extracomment>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Roll up to</source>
        <translation>الرمي حتى</translation>
    </message>
    <message>
        <source>When behind, up to</source>
        <translation>عند التأخر، حتى</translation>
    </message>
    <message>
        <source>Your strategies</source>
        <extracomment>These three choose who plays in a tournament.</extracomment>
        <translation>استراتيجياتك</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <extracomment>Buttons beside the list of strategies.</extracomment>
        <translation>ت&amp;عديل</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <extracomment>The Add button, while the form holds a strategy that is being changed.</extracomment>
        <translation>&amp;حفظ</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>لم تتم إزالة أي استراتيجية.</numerusform>
            <numerusform>تمت إزالة استراتيجية واحدة.</numerusform>
            <numerusform>تمت إزالة استراتيجيتين.</numerusform>
            <numerusform>تمت إزالة %n استراتيجيات.</numerusform>
            <numerusform>تمت إزالة %n استراتيجية.</numerusform>
            <numerusform>تمت إزالة %n استراتيجية.</numerusform>
        </translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>For a screen reader: the name of a box that chooses one list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <extracomment>Buttons beside the box that chooses a list of strategies. A teacher has one a class.</extracomment>
        <translation>قائمة &amp;جديدة…</translation>
    </message>
    <message>
        <source>Rena&amp;me List…</source>
        <translation>ت&amp;سمية القائمة…</translation>
    </message>
    <message>
        <source>Dele&amp;te List…</source>
        <translation>ح&amp;ذف القائمة…</translation>
    </message>
    <message>
        <source>Delete the list “{title}”? This cannot be undone.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>هل تريد حذف القائمة «{title}»؟ لا يمكن التراجع عن هذا.</translation>
    </message>
    <message>
        <source>Delete the List</source>
        <extracomment>The two answers to &quot;Delete the list “7B”?&quot;</extracomment>
        <translation>حذف القائمة</translation>
    </message>
    <message>
        <source>Keep the List</source>
        <translation>إبقاء القائمة</translation>
    </message>
    <message>
        <source>Name of the List</source>
        <extracomment>The title of a small window, which asks what a list of strategies is to be called.</extracomment>
        <translation>اسم القائمة</translation>
    </message>
    <message>
        <source>Give the list a name, such as “7B”.</source>
        <extracomment>&quot;7B&quot; is a school class. Write one as your country does.</extracomment>
        <translation>اكتب اسمًا للقائمة، مثل «السابع ب».</translation>
    </message>
    <message>
        <source>There is already a list called “{title}”. Choose another name.</source>
        <extracomment>{title} is the name of a list of strategies, such as &quot;7B&quot;.</extracomment>
        <translation>توجد قائمة اسمها «{title}». اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>My list</source>
        <extracomment>The name of a list of strategies, until it is given another.</extracomment>
        <translation>قائمتي</translation>
    </message>
    <message>
        <source>Your saved lists could not be read.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>تعذرت قراءة قوائمك المحفوظة.</translation>
    </message>
    <message>
        <source>name|first|pupil|student</source>
        <extracomment>Never shown. Words that mark a pasted column of (first) names. Put | between them.</extracomment>
        <translation>اسم|الاسم|الإسم|الأسماء|الأول|تلميذ|التلميذ|التلميذة|التلاميذ|طالب|الطالب|الطالبة|الطلاب|الطالبات</translation>
    </message>
    <message>
        <source>surname|last|family</source>
        <extracomment>Never shown. Words that mark a pasted column of last names, and of no other names. They also match at the start of a longer word.</extracomment>
        <translation>عائلة|العائلة|لقب|اللقب|الأسرة|الشهرة|الأخير</translation>
    </message>
    <message>
        <source>behind|losing</source>
        <extracomment>Never shown. Words that mark a pasted column of limits &quot;when behind&quot;, and not the other.</extracomment>
        <translation>تأخر|تأخّر|تاخر|خسارة|خاسر</translation>
    </message>
    <message>
        <source>age|old|year|class|grade</source>
        <extracomment>Never shown. Whole words that mark a pasted column of ages or school years.</extracomment>
        <translation>العمر|السن|سن|السنة|سنة|الصف|صف|الفصل|فصل|الشعبة|القسم|الدرجة</translation>
    </message>
    <message>
        <source>average|mean|median|total</source>
        <extracomment>Never shown. The very last word of a row such as &quot;Class average&quot;, under a pasted table.</extracomment>
        <translation>المتوسط|متوسط|المعدل|معدل|الوسيط|الحسابي|المجموع|الإجمالي|الصف|الفصل</translation>
    </message>
    <message>
        <source>That is too long. Paste at most {lines} lines or {characters} characters.</source>
        <extracomment>{lines} is 1,000 and {characters} is 100,000.</extracomment>
        <translation>النص طويل جدًا. الصق {lines} سطر أو {characters} حرف على الأكثر.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>لا عمود يصلح للحدّين: انظر السطر {line}.</numerusform>
            <numerusform>عمود واحد يصلح للحدّين: انظر السطر {line}.</numerusform>
            <numerusform>عمودان يصلحان للحدّين: انظر السطر {line}.</numerusform>
            <numerusform>هناك %n أعمدة تصلح للحدّين: انظر السطر {line}.</numerusform>
            <numerusform>هناك %n عمودًا يصلح للحدّين: انظر السطر {line}.</numerusform>
            <numerusform>هناك %n عمود يصلح للحدّين: انظر السطر {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste only the names and the two columns of limits.</source>
        <extracomment>Follows &quot;3 columns could be the limits&quot;.</extracomment>
        <translation>الصق الأسماء وعمودَي الحدّين فقط.</translation>
    </message>
    <message>
        <source>If a name ends in a number, use commas, like “Team 7, 9, 10”.</source>
        <extracomment>Follows that advice. Keep the example&apos;s form: the name is &quot;Team 7&quot;.</extracomment>
        <translation>إذا انتهى اسم برقم فاستخدم الفواصل، مثل «الفريق 7، 9، 10».</translation>
    </message>
    <message>
        <source>Line {line} says that one column holds ages or classes, not limits.</source>
        <extracomment>About a pasted table. {line} is the number of the line with its headings.</extracomment>
        <translation>يدل السطر {line} على أن أحد الأعمدة فيه أعمار أو صفوف دراسية، لا حدود.</translation>
    </message>
    <message>
        <source>There are limits, but no names. Put a name on each line, like “Ann 9 10”.</source>
        <translation>توجد حدود بلا أسماء. ضع اسمًا في كل سطر، مثل «هدى 9 10».</translation>
    </message>
    <message>
        <source>Nobody was added.</source>
        <extracomment>The reason follows, as a sentence of its own.</extracomment>
        <translation>لم يُضَف أحد.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”: {reason}</source>
        <extracomment>A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.</extracomment>
        <translation>السطر {line}، «{text}»: {reason}</translation>
    </message>
    <message>
        <source>This looks like a title or a heading.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>يبدو أن هذا عنوان.</translation>
    </message>
    <message>
        <source>This looks like an average or a total, not a name.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>يبدو أن هذا متوسط أو مجموع، لا اسم.</translation>
    </message>
    <message>
        <source>A limit is missing.</source>
        <extracomment>Why a line of a pasted list was left out.</extracomment>
        <translation>أحد الحدّين ناقص.</translation>
    </message>
    <message>
        <source>“{text}” cannot be a limit.</source>
        <extracomment>{text} is what a pasted list has in place of a limit, such as 6.</extracomment>
        <translation>لا يصلح «{text}» حدًّا.</translation>
    </message>
    <message>
        <source>There is already a strategy called “{name}”. Choose another name.</source>
        <extracomment>{name} is the name that a pupil gave to a strategy.</extracomment>
        <translation>توجد استراتيجية اسمها «{name}». اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Each name needs two limits, like “Ann 9 10”.</source>
        <extracomment>Refuses text in which two limits could not be found. Keep the example&apos;s form.</extracomment>
        <translation>يحتاج كل اسم إلى حدّين، مثل «هدى 9 10».</translation>
    </message>
    <message>
        <source>Remove A&amp;ll</source>
        <translation>إزالة ال&amp;كل</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <extracomment>Buttons: undo the last change to the list of strategies, and make it again.</extracomment>
        <translation>ت&amp;راجع</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>إع&amp;ادة</translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>لم تُضَف أي استراتيجية.</numerusform>
            <numerusform>تمت إضافة استراتيجية واحدة.</numerusform>
            <numerusform>تمت إضافة استراتيجيتين.</numerusform>
            <numerusform>تمت إضافة %n استراتيجيات.</numerusform>
            <numerusform>تمت إضافة %n استراتيجية.</numerusform>
            <numerusform>تمت إضافة %n استراتيجية.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button: puts the strategy in the form into the list.</extracomment>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>The last change was undone.</source>
        <extracomment>The last change to a list of strategies has been undone.</extracomment>
        <translation>تم التراجع عن آخر تغيير.</translation>
    </message>
    <message>
        <source>The change was made again.</source>
        <extracomment>A change to a list of strategies had been undone, and has now been made again.</extracomment>
        <translation>أُعيد التغيير.</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>القائمة فارغة.</numerusform>
            <numerusform>تحتوي القائمة على استراتيجية واحدة.</numerusform>
            <numerusform>تحتوي القائمة على استراتيجيتين.</numerusform>
            <numerusform>تحتوي القائمة على %n استراتيجيات.</numerusform>
            <numerusform>تحتوي القائمة على %n استراتيجية.</numerusform>
            <numerusform>تحتوي القائمة على %n استراتيجية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches to play</source>
        <extracomment>For a screen reader: a list that chooses how many matches are played.</extracomment>
        <translation>عدد المباريات</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>For a screen reader: the points that everyone has when a match begins.</extracomment>
        <translation>نقاط البداية</translation>
    </message>
    <message>
        <source>Yours and the computers</source>
        <extracomment>&quot;Your strategies, and the three computer players&quot;.</extracomment>
        <translation>استراتيجياتك والحواسيب</translation>
    </message>
    <message>
        <source>All strategies</source>
        <translation>كل الاستراتيجيات</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>For a screen reader: the name of a list.</extracomment>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>Lines that were left out</source>
        <extracomment>For a screen reader: the name of a box that lists lines of pasted text.</extracomment>
        <translation>الأسطر المستبعدة</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>لم تُستبعد أي استراتيجية.</numerusform>
            <numerusform>تم استبعاد استراتيجية واحدة.</numerusform>
            <numerusform>تم استبعاد استراتيجيتين.</numerusform>
            <numerusform>تم استبعاد %n استراتيجيات.</numerusform>
            <numerusform>تم استبعاد %n استراتيجية.</numerusform>
            <numerusform>تم استبعاد %n استراتيجية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament: share of the wins. The dashed line marks an average result.</source>
        <extracomment>The title of the ranking. The line marks one win in three, as three play each match.</extracomment>
        <translation>البطولة: حصة الفوز. الخط المتقطع يمثل النتيجة المتوسطة.</translation>
    </message>
    <message>
        <source>Limits</source>
        <extracomment>The heading of a narrow column: the usual limit, then the one for when behind.</extracomment>
        <translation>الحدّان</translation>
    </message>
    <message>
        <source>Place range</source>
        <extracomment>The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters fit.</extracomment>
        <translation>مدى المركز</translation>
    </message>
    <message>
        <source>One Table</source>
        <extracomment>A tab: 3 to 5 strategies play every match together.</extracomment>
        <translation>طاولة واحدة</translation>
    </message>
    <message>
        <source>Tournament</source>
        <extracomment>A tab: up to 40 strategies play, three at a time.</extracomment>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Your Strategies</source>
        <extracomment>A tab: the list of strategies that the players have made.</extracomment>
        <translation>استراتيجياتك</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>مختبر الاستراتيجيات</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <extracomment>A button: saves the last numbers as a spreadsheet file.</extracomment>
        <translation>&amp;تصدير النتائج…</translation>
    </message>
    <message>
        <source>Export Chart N&amp;umbers…</source>
        <extracomment>A button: saves the numbers at each stage, from few matches to many.</extracomment>
        <translation>ت&amp;صدير أرقام الرسم…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <extracomment>One button, which starts or stops the matches.</extracomment>
        <translation>إي&amp;قاف</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>ب&amp;دء</translation>
    </message>
    <message>
        <source>List: {title}</source>
        <extracomment>Says which list will play in the tournament. {title} is a list&apos;s name, such as &quot;7B&quot;.</extracomment>
        <translation>القائمة: {title}</translation>
    </message>
    <message>
        <source>Share of the wins, as more matches are played</source>
        <extracomment>A chart&apos;s title. Its lines run from few matches, on the left, to many.</extracomment>
        <translation>حصة الفوز مع ازدياد عدد المباريات</translation>
    </message>
    <message>
        <source>{name} (yours)</source>
        <extracomment>{name} is a pupil&apos;s strategy, which has the same name as a built-in one.</extracomment>
        <translation>{name} (من قائمتك)</translation>
    </message>
    <message>
        <source>The book</source>
        <extracomment>The name of a strategy that follows &quot;the book&quot;: the five tips for winning that Practice teaches.</extracomment>
        <translation>الكتاب</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <extracomment>The name of a strategy that rolls on this total or less, and misses on more.</extracomment>
        <translation>الرمي حتى {total}</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <extracomment>In a list of strategies for the fourth or fifth seat: nobody sits here.</extracomment>
        <translation>مقعد فارغ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>لا مباريات</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>%Ln مباريات</numerusform>
            <numerusform>%Ln مباراة</numerusform>
            <numerusform>%Ln مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>أي استراتيجية تفوز أكثر؟ «الرمي حتى 9» ترمي إذا كان المجموع 9 أو أقل، وتكتفي إذا زاد. اختر استراتيجية لكل مقعد، ثم اضغط «بدء».</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {share}.</source>
        <extracomment>For a screen reader, one row of the ranking. {share} is like 38% ± 1%.</extracomment>
        <translation>المركز {place}: {name}، {share}.</translation>
    </message>
    <message>
        <source>It may really belong anywhere from place {best} to place {worst}.</source>
        <extracomment>Follows a row of the ranking. &quot;It&quot; is that strategy, which luck may have moved up or down. Leave out the pronoun if it could be read as &quot;you&quot;.</extracomment>
        <translation>قد يكون مركزها الحقيقي أي مركز من {best} إلى {worst}.</translation>
    </message>
    <message>
        <source>Luck can move a strategy up or down. “Place range” shows where it may really belong.</source>
        <extracomment>Explains the column &quot;Place range&quot; of the ranking, which holds ranges of places such as 3 to 7.</extracomment>
        <translation>قد يرفع الحظ استراتيجية أو يخفضها. يبيّن «مدى المركز» أين قد يكون مركزها الحقيقي.</translation>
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
            <numerusform>البدء بلا نقاط</numerusform>
            <numerusform>البدء بنقطة واحدة</numerusform>
            <numerusform>البدء بنقطتين</numerusform>
            <numerusform>البدء بـ%n نقاط</numerusform>
            <numerusform>البدء بـ%n نقطة</numerusform>
            <numerusform>البدء بـ%n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” rolls up to {limit}, and up to {behind} when behind.</source>
        <extracomment>{name} is a strategy. {limit} and {behind} are totals from 7 to 12.</extracomment>
        <translation>استراتيجية «{name}» ترمي حتى {limit}، وحتى {behind} عند التأخر.</translation>
    </message>
    <message>
        <source>Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out.</source>
        <extracomment>Fills the empty chart. Start is a button.</extracomment>
        <translation>أي استراتيجية تفوز أكثر؟ في البطولة تلعب كلَّ مباراة ثلاثُ استراتيجيات تُختار عشوائيًا. اضغط «بدء» لتعرف.</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <extracomment>Such as 2,500 of 10,000.</extracomment>
        <translation>المباريات التي لُعبت: {matches} من {goal}.</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <extracomment>{games} has decimals, such as 2.45.</extracomment>
        <translation>متوسط الجولات في المباراة: {games}.</translation>
    </message>
    <message>
        <source>Luck may have made a result too high or too low, usually by less than the number after ±.</source>
        <extracomment>Under a chart of shares such as 38% ± 1%. &quot;Usually&quot; is no promise: do not strengthen it.</extracomment>
        <translation>ربما رفع الحظ النتيجة أو خفضها، وغالبًا بأقل من الرقم الذي بعد ±.</translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>بدأت كل مباراة برصيد %n نقاط.</numerusform>
            <numerusform>بدأت كل مباراة برصيد نقطة واحدة.</numerusform>
            <numerusform>بدأت كل مباراة برصيد نقطتين.</numerusform>
            <numerusform>بدأت كل مباراة برصيد %n نقاط.</numerusform>
            <numerusform>بدأت كل مباراة برصيد %n نقطة.</numerusform>
            <numerusform>بدأت كل مباراة برصيد %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>bust in {rate} of games</source>
        <extracomment>Under a strategy&apos;s name, in a narrow space. {rate} is a percentage.</extracomment>
        <translation>تجاوز: {rate} من الجولات</translation>
    </message>
    <message>
        <source>{best} to {worst}</source>
        <extracomment>A range of places in a ranking, such as 3 to 7, in a narrow column.</extracomment>
        <translation>{best} إلى {worst}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is best.</source>
        <extracomment>A heading: more matches must be played first.</extracomment>
        <translation>المباريات أقل من أن تكشف أفضل استراتيجية.</translation>
    </message>
    <message>
        <source>First place is shared. Try more matches.</source>
        <extracomment>The two best strategies have exactly the same result. A place in the ranking, and not a seat.</extracomment>
        <translation>المركز الأول مشترك. جرّب مباريات أكثر.</translation>
    </message>
    <message>
        <source>“{name}” came first, but that could be luck.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>جاءت استراتيجية «{name}» أولًا، لكن قد يكون ذلك حظًا.</translation>
    </message>
    <message>
        <source>“{name}” is really ahead. Luck seldom gives such a lead.</source>
        <extracomment>{name} is a strategy.</extracomment>
        <translation>استراتيجية «{name}» متقدمة فعلًا. نادرًا ما يصنع الحظ هذا الفارق.</translation>
    </message>
    <message>
        <source>A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust.</source>
        <extracomment>A limit is the highest total on which a strategy still rolls. &quot;Behind&quot; is about totals, not points.</extracomment>
        <translation>ترمي الاستراتيجية ما دام مجموعها يساوي حدّها أو يقل عنه. ولها حدّ ثانٍ عند التأخر، أي حين يكون للاعب آخر مجموع أعلى دون تجاوز.</translation>
    </message>
    <message>
        <source>To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line.</source>
        <extracomment>Keep a name and two numbers in the example.</extracomment>
        <translation>للسرعة، اكتب الاسم والحدّين، مثل «هدى 9 10»، ثم اضغط Enter. ويمكنك أيضًا لصق قائمة في كل سطر منها استراتيجية.</translation>
    </message>
    <message>
        <source>A limit is a whole number from {lowest} to {highest}.</source>
        <extracomment>{lowest} is 7 and {highest} is 12.</extracomment>
        <translation>الحدّ عدد صحيح من {lowest} إلى {highest}.</translation>
    </message>
    <message>
        <source>The list is full. It holds {most} strategies.</source>
        <extracomment>{most} is 40.</extracomment>
        <translation>القائمة ممتلئة. إنها تتسع لـ{most} استراتيجية.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <comment>this language&apos;s name</comment>
        <extracomment>Do not translate the word: write the name of your language, in your language.</extracomment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>Playing in this order: ({names})</source>
        <extracomment>Each line of the log is translated one for one. {names} is a list of the players.</extracomment>
        <translation>ترتيب اللعب: ({names})</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>بدء الجولة. نردان لكل لاعب</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The last letter is the answer. Keep the letters, or write the answer as a word.</extracomment>
        <translation>{name}، رمي أم اكتفاء؟ رمي</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <extracomment>The same question, answered with m.</extracomment>
        <translation>{name}، رمي أم اكتفاء؟ اكتفاء</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>متابعة إلى الجولة التالية؟ نعم</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>متابعة إلى الجولة التالية؟ لا</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <extracomment>{dice} is a list, such as &quot;3, 6&quot;, and {total} is its sum.</extracomment>
        <translation>{name}، النرد: ({dice})، المجموع {total}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <extracomment>The total has gone above 13.</extracomment>
        <translation>{name}، النرد: ({dice})، المجموع {total}. تجاوز!</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <extracomment>{before} and {points} are the player&apos;s points before and after this game.</extracomment>
        <translation>{name}، النرد: ({dice})، المجموع {total}. فوز! النقاط: ‎{before}+2&#xa0;=&#xa0;{points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <extracomment>A bust player loses 2 points, from {before} to {points}.</extracomment>
        <translation>{name}، النرد: ({dice})، المجموع {total}. تجاوز! النقاط: ‎{before}-2&#xa0;=&#xa0;{points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <extracomment>The player has neither won nor gone bust, and still has {points}.</extracomment>
        <translation>{name}، النرد: ({dice})، المجموع {total}. النقاط: {points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>نفدت نقاط لاعب. انتهت المباراة</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>بلغ لاعب 10 نقاط. انتهت المباراة</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>لا يشارك أحد</numerusform>
            <numerusform>يشارك لاعب واحد</numerusform>
            <numerusform>يشارك لاعبان</numerusform>
            <numerusform>يشارك %n لاعبين</numerusform>
            <numerusform>يشارك %n لاعبًا</numerusform>
            <numerusform>يشارك %n لاعب</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>مباراة &amp;جديدة…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <extracomment>Another match with the same players.</extracomment>
        <translation>الل&amp;عب مجددًا</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <extracomment>A verb: add one more die.</extracomment>
        <translation>&amp;رمي</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <extracomment>A verb: keep one&apos;s total and end the turn. A choice, and no failure.</extracomment>
        <translation>ا&amp;كتفاء</translation>
    </message>
    <message>
        <source>Enter a Real &amp;Die</source>
        <extracomment>A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.</extracomment>
        <translation>إدخال &amp;نرد حقيقي</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>Start the next game of the match.</extracomment>
        <translation>&amp;متابعة</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <extracomment>Stop now, and let the most points win.</extracomment>
        <translation>إن&amp;هاء المباراة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A noun: ask which choice is better.</extracomment>
        <translation>تلمي&amp;ح</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Make the computer players wait.</extracomment>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>Hand a Seat to a C&amp;omputer, or Back…</source>
        <extracomment>Let a computer play for a person who is away, or give that person their seat back.</extracomment>
        <translation>ت&amp;سليم مقعد للحاسوب أو استعادته…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <extracomment>A verb: look back at the match that has just ended.</extracomment>
        <translation>م&amp;راجعة هذه المباراة</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <extracomment>Speaks every player&apos;s dice and points. The table is the gaming table.</extracomment>
        <translation>قارئ الشاشة: قراءة ال&amp;طاولة</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat the &amp;Last News</source>
        <extracomment>Speaks again the last thing that was announced.</extracomment>
        <translation>قارئ الشاشة: إعادة آ&amp;خر الأحداث</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <extracomment>A menu: all the matches that were played. The same word as that window&apos;s title.</extracomment>
        <translation>ال&amp;سجل</translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <extracomment>These three open the tabs of the History window, and have the same words as the tabs.</extracomment>
        <translation>ال&amp;مباريات</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>اللا&amp;عبون</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>ال&amp;نرد</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;تعلّم</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <extracomment>A screen where one sets up any table, and sees the better choice.</extracomment>
        <translation>&amp;ماذا لو</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <extracomment>A noun: a screen that asks ten questions.</extracomment>
        <translation>ال&amp;تدريب</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <extracomment>A screen where ways of playing are tried in thousands of matches.</extracomment>
        <translation>م&amp;ختبر الاستراتيجيات</translation>
    </message>
    <message>
        <source>A Lesson for a &amp;Class</source>
        <extracomment>Opens the page of the manual that has a plan for a school lesson.</extracomment>
        <translation>&amp;درس للصف</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>الإع&amp;دادات</translation>
    </message>
    <message>
        <source>Always Show &amp;Hints</source>
        <extracomment>A switch: give a hint before each choice, without being asked.</extracomment>
        <translation>إظهار ال&amp;تلميحات دائمًا</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>ال&amp;صوت</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <extracomment>The three volumes of the sound.</extracomment>
        <translation>&amp;عالٍ</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;متوسط</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>من&amp;خفض</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <extracomment>How loud the sound is.</extracomment>
        <translation>&amp;مستوى الصوت</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <extracomment>A speed: computer players wait until the voice has finished.</extracomment>
        <translation>انتظار &amp;قارئ الشاشة</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>ب&amp;طيئة</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;عادية</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;سريعة</translation>
    </message>
    <message>
        <source>No &amp;Animation</source>
        <extracomment>A speed: the dice appear at once, and nothing on the screen moves.</extracomment>
        <translation>بلا &amp;حركة</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>ال&amp;سرعة</translation>
    </message>
    <message>
        <source>&amp;Same as the Computer</source>
        <extracomment>Under Theme and under Language: follow the setting of the whole computer, and not of a computer player.</extracomment>
        <translation>&amp;حسب النظام</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>Two colour themes. Light is the opposite of dark, not of heavy.</extracomment>
        <translation>&amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;داكن</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;تباين عالٍ</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>The colours of the window.</extracomment>
        <translation>الم&amp;ظهر</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>الل&amp;غة (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>At the &amp;Table</source>
        <extracomment>A page of Help, with the same title: starting a match, hints, pausing. The gaming table.</extracomment>
        <translation>&amp;على الطاولة</translation>
    </message>
    <message>
        <source>&amp;Real Dice</source>
        <extracomment>A page of Help, with the same title: playing with dice that are rolled by hand.</extracomment>
        <translation>&amp;نرد حقيقي</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <extracomment>A noun: the book of instructions.</extracomment>
        <translation>ال&amp;دليل</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>The page of the manual that lists the keyboard&apos;s keys.</extracomment>
        <translation>ال&amp;مفاتيح</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The first menu, with all that one does in a match. Not your word for &quot;game&quot;, which is one deal.</extracomment>
        <translation>ال&amp;لعب</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>Undo the last thing that a person did.</extracomment>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Match L&amp;og</source>
        <extracomment>Shows the written record of the match, in the score sheet&apos;s place.</extracomment>
        <translation>م&amp;جريات المباراة</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>&amp;تكبير النص</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>ت&amp;صغير النص</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <extracomment>Undoes Larger Text and Smaller Text.</extracomment>
        <translation>الحجم ال&amp;عادي</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <extracomment>A verb: save a copy of the whole history, as one file.</extracomment>
        <translation>نسخ ا&amp;حتياطي…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <extracomment>A verb: add the matches of a backup to the history.</extracomment>
        <translation>ا&amp;ستيراد…</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>&amp;حول Dice Blackjack</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>إ&amp;زالة من قائمة التطبيقات</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>إ&amp;ضافة إلى قائمة التطبيقات</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>That name is too long. Use 24 characters or fewer.</source>
        <translation>هذا الاسم طويل جدًا. استخدم 24 حرفًا أو أقل.</translation>
    </message>
    <message>
        <source>A name must be on one line.</source>
        <translation>يجب أن يكون الاسم في سطر واحد.</translation>
    </message>
    <message>
        <source>That name has a tab or another hidden character. Please type it again.</source>
        <extracomment>Such characters cannot be seen, and usually come with pasted text.</extracomment>
        <translation>في هذا الاسم علامة جدولة أو رمز خفي آخر. يُرجى كتابته من جديد.</translation>
    </message>
    <message>
        <source>That name has a hidden mark that turns text around. Please type it again.</source>
        <translation>في هذا الاسم علامة خفية تعكس اتجاه النص. يُرجى كتابته من جديد.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>يحتاج الاسم إلى حرف ظاهر واحد على الأقل.</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <extracomment>{name} is the player at the table who has the same name.</extracomment>
        <translation>اسم {name} موجود على الطاولة. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>That name stands for a forgotten person. Choose another name.</source>
        <extracomment>Refuses the name &quot;(?)&quot;, which the history puts in place of a person who was removed.</extracomment>
        <translation>هذا الاسم يرمز إلى شخص منسيّ. اختر اسمًا آخر.</translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message>
        <source>New Match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>A button that seats the person whose name is typed beside it.</extracomment>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <extracomment>Three short buttons that each seat a computer player of that level.</extracomment>
        <translation>+ &amp;مبتدئ</translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation>+ م&amp;توسط</translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation>+ &amp;خبير</translation>
    </message>
    <message>
        <source>&amp;Quick match: start on 2 points</source>
        <extracomment>Everyone begins the match with 2 points.</extracomment>
        <translation>مباراة &amp;سريعة: البدء بنقطتين</translation>
    </message>
    <message>
        <source>&amp;Long match: start on 4 points</source>
        <extracomment>Everyone begins the match with 4 points, so it takes more games.</extracomment>
        <translation>مباراة ط&amp;ويلة: البدء بـ4 نقاط</translation>
    </message>
    <message>
        <source>We roll real &amp;dice and enter the numbers</source>
        <extracomment>A tick box. Its key is Alt+D in every language.</extracomment>
        <translation>نرمي نردًا حقيقيًا وندخل الأرقام (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Player name</source>
        <translation>اسم اللاعب</translation>
    </message>
    <message>
        <source>Or add a computer player:</source>
        <translation>أو أضف حاسوبًا ليلعب:</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <extracomment>All five seats at the gaming table are taken.</extracomment>
        <translation>اكتملت الطاولة.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <extracomment>Spoken when a seat is emptied. Use no form that depends on gender.</extracomment>
        <translation>تمت إزالة {name}.</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <extracomment>An empty seat, which can be clicked. A match needs at least three players.</extracomment>
        <translation>+ اللاعب {number} (مطلوب)</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <extracomment>An empty seat, which can be clicked: the fourth or the fifth.</extracomment>
        <translation>+ اللاعب {number} (اختياري)</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>اسم اللاعب {number}</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <extracomment>For screen readers: a box that offers Person, Easy computer and so on.</extracomment>
        <translation>من يلعب في المقعد {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that empties one seat.</extracomment>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <extracomment>For screen readers. {number} is the seat, 1 to 5.</extracomment>
        <translation>إزالة اللاعب {number}</translation>
    </message>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو %n جولات.</numerusform>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو جولة واحدة.</numerusform>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو جولتين.</numerusform>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو %n جولات.</numerusform>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو %n جولة.</numerusform>
            <numerusform>مع {players} لاعبين، تدوم المباراة عادةً نحو %n جولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>About {share} of matches end after the first game.</source>
        <extracomment>{share} is a percentage of the matches, such as 40%.</extracomment>
        <translation>نحو {share} من المباريات تنتهي بعد الجولة الأولى.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>ب&amp;دء بلا حواسيب</numerusform>
            <numerusform>ب&amp;دء مع حاسوب واحد</numerusform>
            <numerusform>ب&amp;دء مع حاسوبين</numerusform>
            <numerusform>ب&amp;دء مع %n حواسيب</numerusform>
            <numerusform>ب&amp;دء مع %n حاسوبًا</numerusform>
            <numerusform>ب&amp;دء مع %n حاسوب</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>A button that starts the match.</extracomment>
        <translation>ب&amp;دء</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>اكتب اسمًا ثم اضغط Enter</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>اكتب اسمًا آخر، أو اضغط Enter للبدء</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>اكتملت الطاولة: اضغط Enter للبدء</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>يلزم 3 لاعبين على الأقل، ولا يوجد أحد الآن!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>يلزم 3 لاعبين على الأقل، ويوجد الآن لاعب واحد فقط!</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>يلزم 3 لاعبين على الأقل، ويوجد الآن لاعبان فقط!</translation>
    </message>
    <message>
        <source>Add a name, or start with computer players.</source>
        <extracomment>Follows the sentence that asks for at least 3 players.</extracomment>
        <translation>أضف اسمًا، أو ابدأ مع لاعبي الحاسوب.</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5. {role} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>{name}، {role}، في المقعد {number}.</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <extracomment>Spoken when someone takes seat {number}, 1 to 5.</extracomment>
        <translation>{name} في المقعد {number}.</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <extracomment>For screen readers: a button that seats {player}, a person&apos;s name or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>إضافة {player}</translation>
    </message>
</context>
<context>
    <name>phrases</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <extracomment>The comma, with its space if your language has one.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <extracomment>Ends a list: “Ann, Ben and Cleo”. {last} can be any name, so the word must suit them all.</extracomment>
        <translation>{others} و{last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <extracomment>Ends a list of numbers: “2, 3 or 4”.</extracomment>
        <translation>{others} أو {last}</translation>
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
        <translation>ar</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage, such as 25%.</extracomment>
        <translation>⁦{number}%⁩</translation>
    </message>
    <message>
        <source>under 1%</source>
        <extracomment>A very small chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>أقل من ⁦1%⁩</translation>
    </message>
    <message>
        <source>over 99%</source>
        <extracomment>A very large chance. It stands wherever a percentage can, also inside a sentence.</extracomment>
        <translation>أكثر من ⁦99%⁩</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>Continue</source>
        <extracomment>The button that starts the next game of the match. About 12 letters fit.</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>End Match</source>
        <extracomment>A button, a verb: stop now, and let the most points win. About 15 letters fit.</extracomment>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button, a noun: ask which choice is better.</extracomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Add one more die</source>
        <extracomment>Small print on the Roll button. About 22 letters fit.</extracomment>
        <translation>أضف نردًا آخر</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <extracomment>Small print on the Miss button. About 22 letters fit. Share no word with the hints about taking a risk, which mean Roll.</extracomment>
        <translation>احتفظ بمجموعك</translation>
    </message>
    <message>
        <source>The better choice</source>
        <extracomment>Small print on the Roll or the Miss button, after a hint. About 22 letters fit.</extracomment>
        <translation>الخيار الأفضل</translation>
    </message>
    <message>
        <source>Matches won or shared this evening</source>
        <extracomment>A heading over a number for each player. &quot;Evening&quot; is one sitting, at any time of day. It is the win that is shared, by a tie, and not the match.</extracomment>
        <translation>مباريات الفوز المنفرد أو المشترك في هذه الجلسة</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button: play another match with the same players. About 14 letters fit.</extracomment>
        <translation>اللعب مجددًا</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button, a verb: look back at the match that has just ended.</extracomment>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Change Players</source>
        <extracomment>A button: start a new match, and first choose who plays it. About 16 letters fit. If it is too long, say &quot;Other Players&quot;. Do not ask a question.</extracomment>
        <translation>تغيير اللاعبين</translation>
    </message>
    <message>
        <source>Hide This</source>
        <extracomment>A button that puts a notice away.</extracomment>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>Play On</source>
        <extracomment>A button that ends a pause.</extracomment>
        <translation>استئناف اللعب</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <extracomment>For screen readers: the name of a menu of people and computer players.</extracomment>
        <translation>من يلعب في هذا المقعد</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>A menu item. {player} is the person whose seat it is, or, say, &quot;Easy computer&quot;.</extracomment>
        <translation>يتولى اللعب: {player}</translation>
    </message>
    <message>
        <source>Only a total of 13 can win this game now.</source>
        <extracomment>A player has kept 13, and an equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>لن يفوز بهذه الجولة الآن إلا المجموع 13.</translation>
    </message>
    <message>
        <source>It takes {total} or more to win this game.</source>
        <extracomment>{total} is the highest total that a player has kept. An equal total wins too. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>الفوز بهذه الجولة يحتاج إلى {total} أو أكثر.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
            <numerusform>أعلى مجموع حتى الآن {total}، لكن ما زال بإمكان {names} الرمي.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <extracomment>{total} is the total of the player whose turn it is.</extracomment>
        <translation>أعلى مجموع حتى الآن {total}.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
        <translation>
            <numerusform>لا نقاط لدى أي لاعب.</numerusform>
            <numerusform>لدى كل لاعب نقطة واحدة.</numerusform>
            <numerusform>لدى كل لاعب نقطتان.</numerusform>
            <numerusform>لدى كل لاعب %n نقاط.</numerusform>
            <numerusform>لدى كل لاعب %n نقطة.</numerusform>
            <numerusform>لدى كل لاعب %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>في صدارة المباراة {names} برصيد %n نقاط.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد نقطة واحدة.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد نقطتين.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقاط.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقطة.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>في صدارة المباراة {names} برصيد %n نقاط.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد نقطة واحدة.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد نقطتين.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقاط.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقطة.</numerusform>
            <numerusform>في صدارة المباراة {names} برصيد %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning a game would take {names} to 10 points.</source>
        <extracomment>{names} is one or more players. Each would reach 10 points by winning one game. {names} is one or more players. Each would reach 10 points by winning one game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>الفوز بجولة يرفع رصيد {names} إلى 10 نقاط.</translation>
    </message>
    <message>
        <source>New Match</source>
        <extracomment>A button: choose the players, and start a match.</extracomment>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <extracomment>The motto on the title screen.</extracomment>
        <translation>اقترب من 13 بقدر ما تجرؤ</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>لا توجد مباراة بعد.</translation>
    </message>
    <message>
        <source>Try a Long Match</source>
        <extracomment>A button, after a match that was over in one game: play again, starting on 4 points. About 24 letters fit.</extracomment>
        <translation>جرّب مباراة طويلة</translation>
    </message>
    <message>
        <source>Your wins against these computers</source>
        <extracomment>For screen readers: a line about the matches that one has won against the computers.</extracomment>
        <translation>مرات فوزك على هذه الحواسيب</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>لعبت %Ln مباريات ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
            <numerusform>لعبت مباراة واحدة ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
            <numerusform>لعبت مباراتين ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
            <numerusform>لعبت %Ln مباريات ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
            <numerusform>لعبت %Ln مباراة ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
            <numerusform>لعبت %Ln مباراة ضد هذه الحواسيب، وعدد مرات فوزك {won}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is above this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 2 of 3 matches…&quot;. {average} is the wins of all the players, divided by how many they are: a number such as 1.3. The average includes this player too.</extracomment>
        <translation>هذا أعلى من متوسط هذه الطاولة، وهو {average}.</translation>
    </message>
    <message>
        <source>That is exactly average for this table.</source>
        <extracomment>Follows &quot;You have won 1 of 3 matches…&quot;. The average is of the wins of all the players.</extracomment>
        <translation>هذا يساوي متوسط هذه الطاولة تمامًا.</translation>
    </message>
    <message>
        <source>So far, that is below this table&apos;s average of {average}.</source>
        <extracomment>Follows &quot;You have won 0 of 3 matches…&quot;. Say it kindly: more matches may change it. {average} is the wins of all the players, divided by how many they are.</extracomment>
        <translation>حتى الآن، هذا أقل من متوسط هذه الطاولة، وهو {average}.</translation>
    </message>
    <message>
        <source>Try Casual Computers</source>
        <extracomment>Two buttons: play again, against computer players of the next level. About 28 letters fit.</extracomment>
        <translation>جرّب حواسيب متوسطة</translation>
    </message>
    <message>
        <source>Try Expert Computers</source>
        <translation>جرّب حواسيب خبيرة</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A button: undo the last thing that a person did. About 12 letters fit.</extracomment>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>For screen readers: the players in order of points, and the score sheet.</extracomment>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <extracomment>A menu item: give this person another name.</extracomment>
        <translation>ت&amp;غيير الاسم…</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <extracomment>The match will end after this game. There is little room.</extracomment>
        <translation>هذه هي الجولة الأخيرة.</translation>
    </message>
    <message>
        <source>{names} will have 0 points.</source>
        <extracomment>{names} is one or more players, who have gone bust on their last 2 points. Use words that suit one name and several.</extracomment>
        <translation>ستنفد نقاط {names}.</translation>
    </message>
    <message>
        <source>Choosing Miss would make this the last game.</source>
        <extracomment>Miss is the button. The match would end after this game. Everyone at the table reads this, so never say &quot;you&quot;. About 55 letters fit.</extracomment>
        <translation>اختيار «اكتفاء» يجعل هذه آخر جولة.</translation>
    </message>
    <message>
        <source>Going bust would leave {name} with 0 points, and end the match.</source>
        <extracomment>{name} is the player whose turn it is. Everyone at the table reads this, so never say &quot;you&quot;. About 75 letters fit.</extracomment>
        <translation>إذا حدث تجاوز، تنفد نقاط {name} وتنتهي المباراة.</translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>لن يصل أحد الآن إلى 10 نقاط.</numerusform>
            <numerusform>قد يصل لاعب واحد الآن إلى 10 نقاط.</numerusform>
            <numerusform>قد يصل لاعبان الآن إلى 10 نقاط.</numerusform>
            <numerusform>قد يصل %n لاعبين الآن إلى 10 نقاط.</numerusform>
            <numerusform>قد يصل %n لاعبًا الآن إلى 10 نقاط.</numerusform>
            <numerusform>قد يصل %n لاعب الآن إلى 10 نقاط.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} could now reach 10 points.</source>
        <extracomment>{names} is one or two players: use words that suit both. &quot;Now&quot; is in this game. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>قد يصل رصيد {names} الآن إلى 10 نقاط.</translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
            <numerusform>قد تنفد نقاط {names} في الجولة التالية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match won</source>
        <extracomment>Spoken, in a list of facts about a player. Use no form that depends on gender.</extracomment>
        <translation>فوز بالمباراة</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>نقاط</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>نقاط</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Match log</source>
        <extracomment>For screen readers: the written record of the match, line by line.</extracomment>
        <translation>مجريات المباراة</translation>
    </message>
    <message>
        <source>Play is paused. The computer players will wait.</source>
        <extracomment>&quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>اللعب متوقف مؤقتًا. ستنتظر الحواسيب.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>Spoken: the last thing that a person did has been undone.</extracomment>
        <translation>تم التراجع.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <extracomment>Spoken: the person called {name} has handed their seat to a computer.</extracomment>
        <translation>يلعب الحاسوب الآن بدلًا من {name}.</translation>
    </message>
    <message>
        <source>{name} is playing again.</source>
        <extracomment>Spoken: the person called {name} has taken their seat back from a computer.</extracomment>
        <translation>عاد المقعد إلى {name}.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key is pressed that does nothing at this moment.</extracomment>
        <translation>ليس الآن.</translation>
    </message>
    <message>
        <source>{name} plays now, with a total of {total}.</source>
        <extracomment>Spoken: it is the turn of {name}, whose dice add up to {total}.</extracomment>
        <translation>الآن دور {name}، والمجموع {total}.</translation>
    </message>
    <message>
        <source>Everyone gets two dice…</source>
        <extracomment>A heading, while the first two dice of each player are rolled.</extracomment>
        <translation>نردان لكل لاعب…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <extracomment>A heading while a computer player, called {name}, has its turn.</extracomment>
        <translation>الآن دور {name}…</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <extracomment>A heading. The person called {name} has handed their seat to a computer.</extracomment>
        <translation>يلعب الحاسوب بدلًا من {name}…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <extracomment>A heading. Use the words that are on the two buttons, Roll and Miss.</extracomment>
        <translation>{name}، رمي أم اكتفاء؟</translation>
    </message>
    <message>
        <source>{name}, what is your second die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}، ما رقم نردك الثاني؟</translation>
    </message>
    <message>
        <source>{name}, what is your first die?</source>
        <extracomment>A heading: the player has rolled a real die, and must enter its number.</extracomment>
        <translation>{name}، ما رقم نردك الأول؟</translation>
    </message>
    <message>
        <source>Roll a real die. Then click its picture, or press its number.</source>
        <extracomment>&quot;Its picture&quot; is one of six buttons, and &quot;press its number&quot; means on the keyboard.</extracomment>
        <translation>ارمِ نردًا حقيقيًا، ثم انقر صورته أو اضغط رقمه.</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <extracomment>A heading: everyone went bust. A game is one part of a match.</extracomment>
        <translation>لا فائز في هذه الجولة</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <extracomment>A heading. A game is one part of a match.</extracomment>
        <translation>الجولة من نصيب {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>لا فائز في هذه الجولة</numerusform>
            <numerusform>الجولة من نصيب لاعب واحد</numerusform>
            <numerusform>الجولة من نصيب لاعبَين</numerusform>
            <numerusform>الجولة من نصيب %n لاعبين</numerusform>
            <numerusform>الجولة من نصيب %n لاعبًا</numerusform>
            <numerusform>الجولة من نصيب %n لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} win the game</source>
        <extracomment>A heading. {names} is a list of two or more, such as &quot;Ann and Ben&quot;.</extracomment>
        <translation>الجولة من نصيب {names}</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <extracomment>The headline at the end of the whole match.</extracomment>
        <translation>المباراة من نصيب {name}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <extracomment>The headline at the end of the whole match. {names} is a list of two or more.</extracomment>
        <translation>فوز مشترك بين {names}!</translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>أُنهيت المباراة قبل أن تكتمل أي جولة.</numerusform>
            <numerusform>أُنهيت المباراة بعد جولة واحدة.</numerusform>
            <numerusform>أُنهيت المباراة بعد جولتين.</numerusform>
            <numerusform>أُنهيت المباراة بعد %n جولات.</numerusform>
            <numerusform>أُنهيت المباراة بعد %n جولة.</numerusform>
            <numerusform>أُنهيت المباراة بعد %n جولة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>نفدت نقاط {names}.</numerusform>
            <numerusform>نفدت نقاط {names}.</numerusform>
            <numerusform>نفدت نقاط {names}.</numerusform>
            <numerusform>نفدت نقاط {names}.</numerusform>
            <numerusform>نفدت نقاط {names}.</numerusform>
            <numerusform>نفدت نقاط {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
            <numerusform>وصل رصيد {names} إلى 10 نقاط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press A to play again.</source>
        <extracomment>Spoken. The key is A in every language.</extracomment>
        <translation>اضغط A للعب مجددًا.</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <extracomment>Spoken. The key is C in every language.</extracomment>
        <translation>اضغط C للمتابعة.</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>يرتفع رصيد {name} إلى %n نقاط.</numerusform>
            <numerusform>يرتفع رصيد {name} إلى نقطة واحدة.</numerusform>
            <numerusform>يرتفع رصيد {name} إلى نقطتين.</numerusform>
            <numerusform>يرتفع رصيد {name} إلى %n نقاط.</numerusform>
            <numerusform>يرتفع رصيد {name} إلى %n نقطة.</numerusform>
            <numerusform>يرتفع رصيد {name} إلى %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى الصفر.</numerusform>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى نقطة واحدة.</numerusform>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى نقطتين.</numerusform>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى %n نقاط.</numerusform>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى %n نقطة.</numerusform>
            <numerusform>تجاوز! ينخفض رصيد {name} إلى %n نقطة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays a seat: a human being, and not a computer.</extracomment>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <extracomment>The weakest of three computer players: it is easy to beat.</extracomment>
        <translation>حاسوب مبتدئ</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <extracomment>The middle one of three computer players: it plays like an ordinary person.</extracomment>
        <translation>حاسوب متوسط</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <extracomment>The strongest of three computer players.</extracomment>
        <translation>حاسوب خبير</translation>
    </message>
    <message>
        <source>{name} ({role})</source>
        <extracomment>A computer&apos;s name, and then what it is: &quot;Pascal (Expert computer)&quot;. Only the brackets change.</extracomment>
        <translation>{name} ({role})</translation>
    </message>
    <message>
        <source>Played by: {player}</source>
        <extracomment>Under the name of a person who is away. {player} is, say, &quot;Easy computer&quot;.</extracomment>
        <translation>يتولى اللعب: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>لا نقاط</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>+2 points</source>
        <extracomment>On a lane, what the game has done to a player&apos;s score. There is little room.</extracomment>
        <translation>زيادة نقطتين</translation>
    </message>
    <message>
        <source>-2 points</source>
        <translation>خصم نقطتين</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>has the highest total</comment>
        <extracomment>Each of these labels a player&apos;s lane, in little room. It must suit any name, even &quot;You&quot;. &quot;Highest&quot; must differ from your word for leading on points.</extracomment>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>Rolling</source>
        <extracomment>On a lane: this player is to roll their first two dice now.</extracomment>
        <translation>رمي النرد</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <extracomment>On a lane: this player&apos;s turn comes after the present one.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>On a lane: it is this player&apos;s turn. Use no verb that must agree with the name.</extracomment>
        <translation>الدور الآن</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>On a lane: this player has finished, and another has a higher total. About 12 letters fit.</extracomment>
        <translation>مجموع أقل</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a lane&apos;s label</comment>
        <extracomment>On a lane: this player&apos;s total went above 13.</extracomment>
        <translation>تجاوز</translation>
    </message>
    <message>
        <source>Game won</source>
        <extracomment>A badge on a lane: this player has won the game, not the match. Use no form that depends on gender. About 10 letters fit.</extracomment>
        <translation>فوز بالجولة</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <extracomment>Spoken, in a list of facts about a player. {faces} is, say, &quot;3 and 6&quot;.</extracomment>
        <translation>النرد {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <extracomment>Spoken, in a list of facts about a player: the sum of their dice.</extracomment>
        <translation>المجموع {total}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>The name of a player who has not given one.</extracomment>
        <translation>اللاعب {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message>
        <source>Who is practising?</source>
        <translation>من يتدرب؟</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>In an empty text field.</extracomment>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Save My Scores</source>
        <extracomment>A button. It stores a guest&apos;s answers under the name that they have typed beside it. A score is how many answers were right.</extracomment>
        <translation>حفظ درجاتي</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>اضغط C للمتابعة.</translation>
    </message>
    <message>
        <source>Not now.</source>
        <extracomment>Spoken when a key does nothing at the moment.</extracomment>
        <translation>ليس الآن.</translation>
    </message>
    <message>
        <source>Your scores are now saved under the name {name}.</source>
        <extracomment>{name} is the name that a guest has just typed.</extracomment>
        <translation>درجاتك محفوظة الآن باسم {name}.</translation>
    </message>
    <message>
        <source>New Round</source>
        <extracomment>A button that starts ten more questions. A round is no game: use another word for it.</extracomment>
        <translation>تمرين جديد</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A heading on the table, a noun.</extracomment>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>For screen readers: the row in which one chooses what to practise.</extracomment>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>{step}, mastered</source>
        <extracomment>For screen readers. {step} is like &quot;Rule 2&quot;, and the person has learned it.</extracomment>
        <translation>{step}، تم إتقانها</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>Stands in place of a name, for someone who practises without giving theirs.</extracomment>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Your total is {total}. Which choice gives you the better chance to win the match?</source>
        <extracomment>{total} is the sum of the dice of the person who is practising.</extracomment>
        <translation>مجموعك {total}. أي الخيارين يمنحك فرصة أكبر للفوز بالمباراة؟</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>A large heading. Roll and Miss are the two buttons under it.</extracomment>
        <translation>رمي أم اكتفاء؟</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>A large heading: the answer was correct.</extracomment>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>A large heading: the answer was wrong. Say it kindly.</extracomment>
        <translation>ليس هذه المرة.</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <extracomment>Such as &quot;Question 3 of 10&quot;.</extracomment>
        <translation>السؤال {number} من {count}</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <extracomment>{right} of the {count} questions were answered correctly.</extracomment>
        <translation>درجتك {right} من {count}.</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <extracomment>A tab: questions about one of the five rules of the book, which are tips for winning.</extracomment>
        <translation>القاعدة {number}</translation>
    </message>
    <message>
        <source>Class Quiz</source>
        <extracomment>Tabs: ten questions that are the same for a whole school class; questions of all kinds. About 14 letters fit.</extracomment>
        <translation>اختبار الصف</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>منوّع</translation>
    </message>
    <message>
        <source>Everyone gets these same ten questions, so you can compare your scores.</source>
        <translation>هذه الأسئلة العشرة واحدة للجميع، فيمكنكم مقارنة درجاتكم.</translation>
    </message>
    <message>
        <source>The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits.</source>
        <extracomment>&quot;The book&quot; is the five rules that the other tabs teach. &quot;Try&quot; means &quot;see whether it fits&quot;.</extracomment>
        <translation>يصيب الكتاب في معظم هذه الخيارات الحقيقية، لا في كلها. جرّب القواعد من 2 إلى 5 بالترتيب، فإن لم تنطبق أي منها فاتبع القاعدة 1.</translation>
    </message>
    <message>
        <source>So if you have 10, roll when someone has 11, but miss when the others have 9.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>فإذا كان مجموعك 10، فارمِ حين يكون لأحدهم 11، واكتفِ حين يكون للآخرين 9.</translation>
    </message>
    <message>
        <source>So roll even on 11, if someone with 8 points has a total of 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points. &quot;Even&quot; means &quot;although it is risky&quot;.</extracomment>
        <translation>فارمِ حتى لو كان مجموعك 11، إذا كان لأحدهم 8 نقاط ومجموعه 12.</translation>
    </message>
    <message>
        <source>So if you have 9, miss when someone has 13, but roll when the highest total is 12.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>فإذا كان مجموعك 9، فاكتفِ حين يكون لأحدهم 13، وارمِ حين يكون أعلى مجموع 12.</translation>
    </message>
    <message>
        <source>So roll on 10 if you play first and everyone has 6 points.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>فارمِ عند 10 إذا كنت أول من يلعب وكان لكل لاعب 6 نقاط.</translation>
    </message>
    <message>
        <source>So if you have 8 points, keep a total of 9 when the others have kept 7 and 8.</source>
        <extracomment>An example of a rule. The numbers are totals of dice unless they are called points.</extracomment>
        <translation>فإذا كانت لديك 8 نقاط، فاكتفِ بالمجموع 9 حين يكون الآخران قد اكتفيا عند 7 و8.</translation>
    </message>
    <message>
        <source>You have mastered rule {number}!</source>
        <extracomment>{number} is 1 to 5.</extracomment>
        <translation>لقد أتقنت القاعدة {number}!</translation>
    </message>
    <message>
        <source>Get {needed} out of {count} right to master this rule.</source>
        <extracomment>{needed} is 9, and {count} is 10. Shown after a round that fell short: it is a goal, and no result.</extracomment>
        <translation>لتتقن هذه القاعدة، أجب إجابة صحيحة عن {needed} من {count}.</translation>
    </message>
    <message>
        <source>Choosing your questions…</source>
        <extracomment>Beside a progress bar.</extracomment>
        <translation>جارٍ اختيار أسئلتك…</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance to win the match</source>
        <extracomment>The title of a chart with a line for each player.</extracomment>
        <translation>فرصة الفوز بالمباراة</translation>
    </message>
    <message>
        <source>The Left and Right keys step through the match.</source>
        <extracomment>For screen readers. They are the arrow keys of the keyboard.</extracomment>
        <translation>تنقّل في المباراة بالسهمين الأيسر والأيمن.</translation>
    </message>
    <message>
        <source>Checking every choice in the match…</source>
        <extracomment>A heading, while the review is being worked out.</extracomment>
        <translation>جارٍ فحص كل خيار في المباراة…</translation>
    </message>
    <message>
        <source>This match was ended early. The chart ends with the chances that the players had then.</source>
        <extracomment>The players chose End Match. The chances are those of winning the match.</extracomment>
        <translation>أُنهيت هذه المباراة مبكرًا. ينتهي الرسم بفرص اللاعبين في تلك اللحظة.</translation>
    </message>
    <message>
        <source>This match is not finished. The chart ends with the chances that the players have now.</source>
        <extracomment>The chances are those of winning the match.</extracomment>
        <translation>لم تكتمل هذه المباراة. ينتهي الرسم بفرص اللاعبين الآن.</translation>
    </message>
    <message>
        <source>The numbers beside the names are the chances at the moment marked by the upright line.</source>
        <extracomment>Under a saved chart, which has a list of names and percentages beside it.</extracomment>
        <translation>الأرقام بجانب الأسماء هي الفرص في اللحظة التي يشير إليها الخط العمودي.</translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
            <numerusform>لا أخطاء في خيارات {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Practise Rule {number}</source>
        <extracomment>A button: answer questions about one of the five rules of the book.</extracomment>
        <translation>&amp;تدرّب على القاعدة {number}</translation>
    </message>
    <message>
        <source>&amp;Practise Choices Like This</source>
        <extracomment>A button: practise on positions like the one that is shown.</extracomment>
        <translation>&amp;تدرّب على خيارات مشابهة</translation>
    </message>
    <message>
        <source>Open in &amp;What If</source>
        <extracomment>A button: open the position that is shown in the screen called What If.</extracomment>
        <translation>&amp;فتح في «ماذا لو»</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>A column&apos;s heading: the name of the player.</extracomment>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Headings in a list of mistakes: the game&apos;s number, the choice made, the number of the rule of the book that it broke, and what it cost.</extracomment>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>الخيار</translation>
    </message>
    <message>
        <source>Drop in chance</source>
        <translation>نقص الفرصة</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>القاعدة</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>The title of a tab: the choices that were not the best.</extracomment>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Luck</source>
        <extracomment>Headings: how much each of these changed a player&apos;s chance. Keep the line breaks.</extracomment>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>خيارات
اللاعب</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>خيارات
الآخرين</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <extracomment>The title of a tab: how much was due to the dice, and how much to the players.</extracomment>
        <translation>الحظ والخيارات</translation>
    </message>
    <message>
        <source>In words</source>
        <extracomment>The title of a tab: the chart of the chances, told in sentences.</extracomment>
        <translation>بالكلمات</translation>
    </message>
    <message>
        <source>Choose a mistake, or a moment on the chart.</source>
        <translation>اختر خطأً، أو لحظة على الرسم.</translation>
    </message>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد %n نقاط.</numerusform>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد نقطة واحدة.</numerusform>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد نقطتين.</numerusform>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد %n نقاط.</numerusform>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد %n نقطة.</numerusform>
            <numerusform>لُعبت بتاريخ {date}، وبدأ كل لاعب برصيد %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is about to start.</source>
        <translation>المباراة على وشك أن تبدأ.</translation>
    </message>
    <message>
        <source>{name} {chance}</source>
        <extracomment>One item of a list. {chance} is a percentage.</extracomment>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Chances to win: {everyone}.</source>
        <extracomment>{everyone} is a list, such as &quot;Ann 40%, Ben 35%, Cleo 25%&quot;.</extracomment>
        <translation>فرص الفوز: {everyone}.</translation>
    </message>
    <message>
        <source>On a total of {total}, a computer chose {choice} for {name}.</source>
        <extracomment>{name} is a person whose seat a computer was playing. {choice} is Roll or Miss.</extracomment>
        <translation>عند المجموع {total}، اختار الحاسوب «{choice}» نيابةً عن {name}.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}. That was a good choice.</source>
        <extracomment>{name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.</extracomment>
        <translation>عند المجموع {total}، كان خيار {name} «{choice}»، وهو خيار جيد.</translation>
    </message>
    <message>
        <source>On a total of {total}, {name} chose {choice}, but {better} was better.</source>
        <extracomment>{name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.</extracomment>
        <translation>عند المجموع {total}، كان خيار {name} «{choice}»، لكن الأفضل كان «{better}».</translation>
    </message>
    <message>
        <source>The hint for {name}: {hint}</source>
        <extracomment>{hint} is a hint&apos;s sentences, which say &quot;you&quot; to the player {name}. {hint} may itself begin with another player&apos;s name.</extracomment>
        <translation>التلميح الموجّه إلى {name}: {hint}</translation>
    </message>
    <message>
        <source>{choice} on {total}</source>
        <extracomment>In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.</extracomment>
        <translation>{choice} عند {total}</translation>
    </message>
    <message>
        <source>under {percentage}</source>
        <extracomment>{percentage} is 0.1%.</extracomment>
        <translation>أقل من {percentage}</translation>
    </message>
    <message>
        <source>This is what raised or lowered each player&apos;s chance.</source>
        <extracomment>Under the table of the tab &quot;Luck and choices&quot;, which &quot;this&quot; points to.</extracomment>
        <translation>هذا ما رفع فرصة كل لاعب أو خفضها.</translation>
    </message>
    <message>
        <source>Each line gives what happened, and the chances after it.</source>
        <extracomment>Under the text of the tab &quot;In words&quot;. A line is a line of that text.</extracomment>
        <translation>كل سطر يذكر ما حدث والفرص بعده.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Key {key}</source>
        <extracomment>For screen readers: the keyboard key that presses a button, such as R.</extracomment>
        <translation>المفتاح {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <extracomment>For screen readers: a button with the picture of a die. {face} is 1 to 6.</extracomment>
        <translation>النرد: {face}</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <extracomment>Small print under the game&apos;s number: the match ends when anyone has that many points. About 35 letters fit. Keep the word &quot;match&quot;: this stands under the game&apos;s number.</extracomment>
        <translation>تنتهي المباراة عند 0 أو 10 نقاط</translation>
    </message>
    <message>
        <source>% = chance to win the match</source>
        <extracomment>Above the lanes, while a hint shows percentages on one of them. About 24 letters fit.</extracomment>
        <translation>% = فرصة الفوز بالمباراة</translation>
    </message>
    <message>
        <source>Bust</source>
        <extracomment>Over the last cell of the lanes, where every total above 13 lands. One short word.</extracomment>
        <translation>تجاوز</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <extracomment>A tab: the match as a table, with a column for each player and a row for each game.</extracomment>
        <translation>ورقة النقاط</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>A tab: the written record of the match, line by line.</extracomment>
        <translation>المجريات</translation>
    </message>
    <message>
        <source>Score sheet or log</source>
        <translation>ورقة النقاط أو المجريات</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>For screen readers: the match as a table.</extracomment>
        <translation>ورقة النقاط</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>On the score sheet, a noun: the row of the points that everyone began with. About 8 letters fit.</extracomment>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>On the score sheet: the last row, with everyone&apos;s score so far. About 8 letters fit.</extracomment>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>For screen readers: the gaming table, with a lane for each player.</extracomment>
        <translation>الطاولة</translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message>
        <source>Number of players</source>
        <translation>عدد اللاعبين</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>The headings of two columns: the points in the match, and the total of the dice.</extracomment>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <extracomment>For a screen reader: the box that sets this player&apos;s points in the match.</extracomment>
        <translation>{name}: النقاط</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <extracomment>For a screen reader: the box that sets the total of this player&apos;s dice.</extracomment>
        <translation>{name}: المجموع</translation>
    </message>
    <message>
        <source>{name}: must choose</source>
        <extracomment>For a screen reader: the round button that makes it this player&apos;s turn.</extracomment>
        <translation>{name}: الدور في الاختيار</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>%n لاعبين</numerusform>
            <numerusform>%n لاعبًا</numerusform>
            <numerusform>%n لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose whose turn it is, and set the points and totals.</source>
        <translation>اختر صاحب الدور، وحدّد النقاط والمجاميع.</translation>
    </message>
    <message>
        <source>&amp;Hide the answer</source>
        <extracomment>A tick box, for a teacher who wants the class to guess first.</extracomment>
        <translation>إ&amp;خفاء الإجابة</translation>
    </message>
    <message>
        <source>&amp;Show Answer</source>
        <extracomment>A button that shows the hidden answer: whether Roll or Miss is better.</extracomment>
        <translation>إ&amp;ظهار الإجابة</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The title above the lanes.</extracomment>
        <translation>ماذا لو</translation>
    </message>
    <message>
        <source>Roll or Miss?</source>
        <extracomment>The question for a class, while the answer is hidden.</extracomment>
        <translation>رمي أم اكتفاء؟</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Sound on.</source>
        <extracomment>These short sentences are spoken when a switch is turned on or off.</extracomment>
        <translation>تم تشغيل الصوت.</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>تم كتم الصوت.</translation>
    </message>
    <message>
        <source>Hints on.</source>
        <translation>تم تشغيل التلميحات.</translation>
    </message>
    <message>
        <source>Hints off.</source>
        <translation>تم إيقاف التلميحات.</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <extracomment>Spoken. The log is the written record of the match.</extracomment>
        <translation>المجريات ظاهرة.</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>المجريات مخفية.</translation>
    </message>
    <message>
        <source>The latest part of your match could not be saved. Quit and lose it?</source>
        <translation>تعذر حفظ الجزء الأخير من مباراتك. هل تريد الخروج وفقدان هذا الجزء؟</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Sound off (S)</source>
        <extracomment>In the window&apos;s title. S is the key that turns the sound on again, in every language.</extracomment>
        <translation>الصوت مكتوم (S)</translation>
    </message>
    <message>
        <source>This match is not over. If you start a new one, this one stays in the history with no winner.</source>
        <translation>لم تنتهِ هذه المباراة. إذا بدأت مباراة جديدة فستبقى هذه في السجل بلا فائز.</translation>
    </message>
    <message>
        <source>Start a &amp;New Match</source>
        <extracomment>The two answers to the warning that the match is not over.</extracomment>
        <translation>بدء مباراة &amp;جديدة</translation>
    </message>
    <message>
        <source>Your settings were damaged, so they have been reset. The old file is kept as {path}</source>
        <extracomment>{path} is the place and name of a file.</extracomment>
        <translation>كانت إعداداتك تالفة، فأُعيد ضبطها. الملف القديم محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>لم يعد Dice Blackjack في قائمة تطبيقاتك.</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>أصبح Dice Blackjack في قائمة تطبيقاتك.</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>يتعذر تغيير قائمة التطبيقات.</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>A kind of file, in the Save As dialog.</extracomment>
        <translation>نص</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>ملف CSV بفواصل</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>ملف CSV بفواصل منقوطة</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>حفظ باسم</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <extracomment>{name} is the name of a file.</extracomment>
        <translation>الملف {name} موجود بالفعل. هل تريد استبداله؟</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>ا&amp;ستبدال</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <extracomment>Beside a progress bar. {name} is the name of a file.</extracomment>
        <translation>جارٍ حفظ {name}…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>التفاصيل في {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <extracomment>{path} is a file, and ends the message.</extracomment>
        <translation>تعذرت كتابة التفاصيل في {path}</translation>
    </message>
    <message>
        <source>Play goes on.</source>
        <extracomment>Spoken when a pause ends. &quot;Play&quot; is a noun: the playing of the match.</extracomment>
        <translation>استؤنف اللعب.</translation>
    </message>
    <message>
        <source>Text size: {size}.</source>
        <extracomment>Spoken. {size} is a percentage, such as 130%.</extracomment>
        <translation>حجم النص: {size}.</translation>
    </message>
    <message>
        <source>Move Dice Blackjack to a folder with a plainer name, and try again.</source>
        <extracomment>&quot;Plainer&quot;: without unusual signs in it.</extracomment>
        <translation>انقل Dice Blackjack إلى مجلد ليس في اسمه رموز غريبة، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>Sorry, something went wrong inside Dice Blackjack, and it must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>عذرًا، حدث خطأ داخل Dice Blackjack ولا بد من إغلاقه. شغّله من جديد، وستستمر مباراتك من آخر حركة محفوظة.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>The three tabs of the History window: past matches, the people, and how the dice fell.</extracomment>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>النرد</translation>
    </message>
    <message>
        <source>What If</source>
        <extracomment>The tabs of the Learn window. What If answers for any position that one sets up.</extracomment>
        <translation>ماذا لو</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>مختبر الاستراتيجيات</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A window&apos;s title: all the matches that were played.</extracomment>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>A window&apos;s title.</extracomment>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A window&apos;s title, a noun: a look back at one match.</extracomment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول البرنامج</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
</TS>
