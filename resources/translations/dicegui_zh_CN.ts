<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation>新比赛(&amp;N)…</translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation>再来一场(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>掷骰(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation>停手(&amp;M)</translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation>真骰子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>结束比赛(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>撤销(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation>比赛复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation>屏幕阅读器：朗读桌上局面(&amp;T)</translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation>屏幕阅读器：重读最近内容(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>日志(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <translation>局面推演(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation>策略实验室(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation>教练常开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation>等待屏幕阅读器(&amp;W)</translation>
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
        <source>No &amp;Motion</source>
        <translation>无动画(&amp;M)</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation>语言 (Language)(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation>关于 Dice Blackjack(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation>从应用程序菜单中移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation>添加到应用程序菜单(&amp;A)</translation>
    </message>
    <message>
        <source>Chart of the chances</source>
        <translation>胜率走势图</translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation>按左右方向键逐步查看</translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation>添加：{player}</translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation>预期：每面 {count} 次</translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation>这里会用柱状图显示每一面的次数。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>一堂课</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>本页只有英文版。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛场次</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>赢家</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <translation>所选比赛的日志</translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation>这里会显示所选比赛的日志。</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation>复制日志(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>保存日志(&amp;S)…</translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation>清空历史记录(&amp;L)…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation>还没有比赛。玩过的比赛都会列在这里，附带日志和复盘。</translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation>（进行中）</translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation>（未完成）</translation>
    </message>
    <message>
        <source>real dice</source>
        <translation>真骰子</translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation>日志已复制。</translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation>要删除以往的所有比赛和统计数据吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation>清空历史记录(&amp;C)</translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation>正在清空历史记录…</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>历史记录已清空。</translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation>策略实验室</translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation>每条色带标出真实比例的可能范围：100 次里有 95 次是准的。</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>起始分数</translation>
    </message>
    <message>
        <source>Matches</source>
        <comment>how many to play</comment>
        <translation>比赛场数</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>导出结果(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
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
        <source>&amp;Quick match: from 2 points</source>
        <translation>快速赛：2 分起步(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation>长赛：4 分起步(&amp;L)</translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation>我们用自己的骰子(&amp;D)</translation>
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
        <source>Or add a computer:</source>
        <translation>或添加电脑：</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation>输入名字，再按回车键</translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation>再输入一个名字，或按回车键开始</translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation>已经坐满了：按回车键开始</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>已经坐满了。</translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation>已移除 {name}。</translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation>还没有遇到有风险的选择。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation>走势图的文字版</translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>局</translation>
    </message>
    <message>
        <source>Chose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更优</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation>正在分析比赛…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation>自己的
选择</translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation>别人的
选择</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation>运气与选择</translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation>失误(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation>运气与选择(&amp;L)</translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation>文字版(&amp;T)</translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation>没有任何失误：每个人都发挥完美。</translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation>选中一次失误或图上的一个点，就能看到当时的局面。</translation>
    </message>
    <message>
        <source>Luck is what the dice gave you or took away. Your own mistakes cost you chances, and other people&apos;s can hand you some.</source>
        <translation>运气是骰子带来的胜率增减。自己失误会丢掉胜率，别人失误则可能让你受益。</translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation>每行是一步，并列出这一步之后各位玩家的胜率。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>比赛开始。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV（逗号分隔）</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV（分号分隔）</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation>+ 玩家 {number}（必需）</translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation>+ 玩家 {number}（可选）</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>玩家 {number} 由谁来玩</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>移除玩家 {number}</translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation>选好策略，再按“开始”。</translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation>获得第一名的比例（随比赛场数变化）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation>骰子公平吗？(&amp;D)</translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation>导出每一步(&amp;M)…</translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation>并列第一也算获胜。“最佳选择”指有爆点风险时，选得和教练一样好的比例。</translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation>把这里掷过的所有骰子，和公平骰子的平均结果比一比。</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation>参赛
场数</translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation>获胜
场数</translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation>教练指导
场数</translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation>参赛
局数</translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation>获胜
局数</translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation>爆点率</translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation>最佳
选择</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation>倒序(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation>选中一位玩家，看看进步了多少。</translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation>正在统计比赛…</translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation>暂时无法读取历史记录。</translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation>还没有比赛。这里会显示每位玩家的获胜、爆点情况和最佳选择的比例。</translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation>进行中的比赛不计入统计。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation>设置文件已损坏，现已另存为 {path}</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>声音已打开。</translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation>已静音。</translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation>教练已开启。</translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation>教练已关闭。</translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation>日志已显示。</translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation>日志已隐藏。</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation>最近几步未能保存，退出就会丢失。仍要退出吗？</translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation>已静音 (S)</translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation>要放弃这场比赛吗？历史记录会将它标为未完成。</translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation>放弃比赛(&amp;A)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>按键 {key}</translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation>骰子：{face} 点</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your own costliest choices, and some that fool a rule of thumb.</source>
        <translation>你自己最大的几次失误，再加上一些凭经验会选错的局面。</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>谁来练习？</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>停手</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>You</source>
        <comment>the name on your own lane</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>You have {total}. Roll or Miss?</source>
        <translation>你有 {total} 点。掷骰还是停手？</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次不对。</translation>
    </message>
    <message>
        <source>Your score is {right} out of {count}.</source>
        <translation>共 {count} 题，你答对了 {right} 题。</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>再练一次</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation>掷两颗骰子，掷出几点就点击几点，或按 1 到 6。</translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation>再掷一颗骰子</translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation>保留现有点数</translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation>每人两颗骰子…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>游戏日志</translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation>排名。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详细信息见 {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>无法将详细信息写入 {path}</translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation>抱歉，Dice Blackjack 自身出了错，必须关闭。重新启动后，比赛会从最后保存的一步继续。</translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation>已将 Dice Blackjack 从应用程序菜单中移除。</translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation>已将 Dice Blackjack 添加到应用程序菜单。</translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation>无法更改应用程序菜单。</translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation>请把游戏移到名称更简单的文件夹，再试一次。</translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation>到 0 或 10 分比赛结束</translation>
    </message>
    <message>
        <source>Chance to win the match after each face</source>
        <translation>掷出不同点数后的比赛胜率</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>爆点</translation>
    </message>
    <message>
        <source>average</source>
        <comment>of the six faces</comment>
        <translation>平均</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>游戏桌</translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation>教练：{advice}</translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation>你赢得比赛的概率：掷骰是 {roll}，停手是 {miss}。</translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation>平均下来是 {roll}，这就是掷骰的胜率。停手的胜率是 {miss}。</translation>
    </message>
    <message>
        <source>The answer is hidden until you choose.</source>
        <translation>做出选择后才会显示答案。</translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation>最佳：比赛胜率 {chance}</translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation>比赛胜率 {chance}</translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation>平均 {chance}</translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation>停手 {chance}</translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation>掷出 {face} 会爆：{chance}。</translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation>掷出 {face} 就是 {total} 点：{chance}。</translation>
    </message>
    <message>
        <source>On {first}, the best choice is {choice}.</source>
        <translation>{first} 点时，最好{choice}。</translation>
    </message>
    <message>
        <source>From {first} to {last}, the best choice is {choice}.</source>
        <translation>{first} 到 {last} 点时，最好{choice}。</translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation>怎么选都可以。</translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation>掷骰稍好一点。</translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation>掷骰更好。</translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation>停手稍好一点。</translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation>停手更好。</translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation>这场比赛你已经赢不了了。</translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation>这场比赛你赢定了。</translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation>不管怎么选，你的胜率都一样。</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation>
            <numerusform>{them} 会降到 0 分，所以这是最后一局，而 {total} 点没法让你拿第一。</numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation>如果你停在 {total} 点，别人就会达到 10 分，这场比赛你就输了。</translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation>掷出几点你都不会爆。</translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation>后面的玩家很容易超过你的 {total} 点。</translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation>你的 {total} 点只是和别人打平，再掷一次，只要不爆就能领先。</translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation>你落后于别人的 {top} 点，掷出 {faces} 就能追上。</translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation>
            <numerusform>{them} 会降到 0 分，所以这是最后一局，你光靠 {total} 点还不够。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation>
            <numerusform>{them} 这一局可能达到 10 分，{total} 点太小，拦不住。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation>赢下这一局你就有 10 分了，值得冒险。</translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation>你的分数落后，所以赢一局的好处大于爆点的损失。</translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation>按现在的比分，赢一局的好处大于爆点的损失。</translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation>停在 {total} 点，你就赢得比赛。</translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation>你现在的 {total} 点已经能赢下这一局。</translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation>掷出几点你都不会爆，但按现在的比分，点数更大反而可能对你不利。</translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>你的 {total} 点最大，而骰子的 6 面里有 %n 面会让你爆点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>你的 {total} 点并列最大，而骰子的 6 面里有 %n 面会让你爆点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation>
            <numerusform>你落后于别人的 {top} 点，但骰子的 6 面里有 %n 面会让你爆点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation>
            <numerusform>{them} 会降到 0 分，所以这是最后一局，你不再掷也有可能拿第一。</numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation>一旦爆点，你就降到 0 分，比赛随之结束。</translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation>没有人比你分数高，所以爆点的损失大于赢一局的好处。</translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation>按现在的比分，爆点的损失大于赢一局的好处。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>文件或其所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <translation>系统提示：{cause}</translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation>另一个程序锁定了 {path}</translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation>此文件或其所在的文件夹是只读的，或无法访问：{path}</translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation>历史记录由较新版本的 Dice Blackjack 写入，需要用该版本打开。</translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation>历史记录文件已损坏。</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>无法使用 {path}：{cause}</translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation>暂时无法打开已保存的比赛，游戏会继续尝试。</translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation>还没保存成功：可以接着玩，游戏会继续尝试保存。</translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation>它的记录太长。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation>它的记录已损坏。</translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation>其中有一个名字不符合要求。</translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation>它的记录不符合规则。</translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation>已跳过你的上一场比赛，它仍保留在历史记录中。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 条损坏的记录，但没有删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation>历史记录文件在游戏运行时被删除了。现已新建一份，其中包含当前这场比赛。</translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation>正在从损坏的历史记录文件中恢复比赛…</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>损坏的文件已保留为 {path}</translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>历史记录文件已损坏：恢复了 %Ln 场比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>至少有 %Ln 场比赛无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation>看来没有比赛丢失。</translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation>未能恢复损坏的历史记录文件。游戏下次启动时会再试一次。</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>已保存为 {name}</translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation>没有向 {name} 写入任何内容。</translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation>不超过 {total} 点就掷</translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation>已完成 {matches} 场，共 {goal} 场。</translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation>平均每场 {games} 局。</translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation>爆点率 {rate}</translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation>比赛场数太少，还看不出哪种策略领先。</translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation>难分高下：“{leader}”排第一，但可能只是运气好。</translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation>“{leader}”确实领先：光靠运气很难拉开这么大的差距。</translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation>本局顺序：（{names}）</translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation>本局开始。每人掷 2 颗骰子</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation>{name}，掷骰还是停手？(r/m) r</translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation>{name}，掷骰还是停手？(r/m) m</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation>继续下一局吗？(y/n) y</translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation>继续下一局吗？(y/n) n</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation>{name}，骰子：（{dice}），共 {total} 点</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation>{name}，骰子：（{dice}），共 {total} 点。爆了！</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation>{name}，骰子：（{dice}），共 {total} 点。赢了！分数：{before}+2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation>{name}，骰子：（{dice}），共 {total} 点。爆了！分数：{before}-2 = {points}</translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <translation>{name}，骰子：（{dice}），共 {total} 点。分数：{points}</translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation>有玩家降到 0 分。比赛结束</translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation>有玩家达到 10 分。比赛结束</translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation>
            <numerusform>共 %n 位玩家参赛</numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation>名字太长了：最多 24 个字符。</translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation>名字里不能有换行符。</translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation>名字里不能有制表符或其他控制字符。</translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation>名字里不能有强制改变文字方向的字符。</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>名字至少要有一个看得见的字符。</translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation>已经有玩家叫 {name} 了，请换个名字。</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation>至少要 3 位玩家，现在还一位都没有！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation>至少要 3 位玩家，现在只有 1 位！</translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation>至少要 3 位玩家，现在只有 2 位！</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} 和 {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} 或 {last}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <translation>{words}。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>超过 99%</translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation>越接近 13 点越好，就看你敢不敢</translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation>掷骰子凑 13 点：最接近的得 2 分，超过就扣 2 分。</translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation>有人到 0 或 10 分就结束。</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation>还没有比赛。</translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation>不再开新的一局。</translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation>{name} 停手，保留 {total} 点。</translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation>{name} 掷出 {face}，共 {total} 点。</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>爆了！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>正好！</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation>按 A 再来一场。</translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation>按 C 继续。</translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation>按 1 到 6 输入骰子的点数。</translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation>现在不行。</translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation>轮到 {name}，现有 {total} 点。</translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation>骰子还没落定。</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>轮到 {name} 了…</translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation>{name}，掷骰还是停手？</translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation>{name}，第二颗骰子是几点？</translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation>{name}，第一颗骰子是几点？</translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation>已经有人拿到 13 点，最多只能追平。</translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation>要超过的是 {total} 点。</translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation>
            <numerusform>目前最大是 {total} 点，但 {names} 还可以再掷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation>目前最大是 {total} 点。</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>要超过：{total}</translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation>目前最大：{total}</translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation>这是比赛的最后一局。</translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation>爆了比赛就结束。</translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation>赢下本局，比赛就结束。</translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation>本局无人获胜</translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation>{name} 赢下本局</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>%n 位玩家并列赢下本局</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation>{names} 并列赢下本局</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation>
            <numerusform>大家都是 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <translation>
            <numerusform>{names} 以 %n 分领先。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation>
            <numerusform>{names} 以 %n 分并列领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation>再赢一局就到 10 分：{names}。</translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation>再爆一次就到 0 分：{names}。</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} 赢得比赛！</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>%n 位玩家并列夺冠！</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation>{names} 并列夺冠！</translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>大家玩了 %n 局后结束了比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} 的分数扣光了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} 达到了 10 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation>第 {number} 局。顺序是 {names}。</translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation>{name} 掷出 {faces}，共 {total} 点。</translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name} 升到 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation>
            <numerusform>{name} 爆了，降到 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>新手电脑</translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation>普通电脑</translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation>高手电脑</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation>待掷骰</translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation>暂时最大</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation>下一位</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>轮到了</translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation>领先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Won game</source>
        <translation>本局获胜</translation>
    </message>
    <message>
        <source>Won match</source>
        <translation>比赛获胜</translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation>骰子 {faces}</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>共 {total} 点</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation>第 {place} 名：{name}，{points}，{wins}。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation>{name}（{role}）是 {number} 号玩家。</translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation>{name} 是 {number} 号玩家。</translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation>
            <numerusform>这场比赛在 %n 局后提前结束，所以复盘停在各位玩家当时的胜率。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation>每一步之后，各位玩家赢得比赛的概率。</translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation>这场比赛尚未完成，所以复盘停在各位玩家当时的胜率。</translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation>{name} {chance}</translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation>第一次掷骰之前。</translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation>胜率：{everyone}。</translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation>{total} 点时掷骰</translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation>{total} 点时停手</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation>{name} 在 {total} 点时选择掷骰，胜率是 {got}。如果停手，胜率会是 {best}。</translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation>{name} 在 {total} 点时选择停手，胜率是 {got}。如果掷骰，胜率会是 {best}。</translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation>有爆点风险时，平均每次选择损失的胜率（越低越好）</translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation>从 {first} 到 {last}：{shares}。</translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation>没有吃亏的习惯：每次有风险的选择都选对了。</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation>最吃亏的习惯是落后时在 {total} 点掷骰。</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation>最吃亏的习惯是打平时在 {total} 点掷骰。</translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation>最吃亏的习惯是领先时在 {total} 点掷骰。</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation>最吃亏的习惯是落后时在 {total} 点停手。</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation>最吃亏的习惯是打平时在 {total} 点停手。</translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation>最吃亏的习惯是领先时在 {total} 点停手。</translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>这样失误了 %Ln 次，平均每次损失 {chance} 的胜率。</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>你们自己的骰子</translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>只掷了 %Ln 次，还看不出来，至少要 {least} 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>看不出骰子有问题。公平的骰子掷 %Ln 次，偏差这么大或更大的概率是 {times}%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>少见，但也会发生。公平的骰子掷 %Ln 次，偏差这么大或更大的概率是 1/{times}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>这些骰子看起来不公平。公平的骰子掷 %Ln 次，偏差这么大或更大的概率不到千分之一。</numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation>{face} 点：{count} 次</translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation>预期每面 {expected} 次；{counts}。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>of the dice</comment>
        <translation>点数</translation>
    </message>
    <message>
        <source>{name}: points</source>
        <translation>{name}：分数</translation>
    </message>
    <message>
        <source>{name}: total</source>
        <translation>{name}：点数</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>轮到 {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>What If</source>
        <translation>局面推演</translation>
    </message>
    <message>
        <source>Tick whose turn it is. Set points and totals, or click a lane.</source>
        <translation>选好轮到谁，再设置分数和点数，也可以直接点击下面的格子。</translation>
    </message>
    <message>
        <source>Best on each total</source>
        <translation>各点数的最佳选择</translation>
    </message>
</context>
</TS>
