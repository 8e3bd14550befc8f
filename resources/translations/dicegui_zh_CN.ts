<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rem&amp;atch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real &amp;Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen Reader: Read the &amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen Reader: Repeat &amp;Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy &amp;Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach Always On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wait for Screen Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No &amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep &quot;(Language)&quot; after your word, for whoever cannot read this one.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Dice Blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from Applications Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add to Applications Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right step through the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected: {count} each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar for each face will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of the selected match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log of the selected match will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches yet. Every match that you play will be listed here, with its log and review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(in progress)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(unfinished)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all past matches, and the statistics with them? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each band shows where the true share is likely to be: it is right 95 times in 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ &amp;Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ &amp;Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ E&amp;xpert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quick match: from 2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Long match: from 4 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We throw our own &amp;dice</source>
        <extracomment>Its key is Alt+D in every language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or add a computer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type another name, or press Enter to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is full: press Enter to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No risky choices yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costly choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own
choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others&apos;
choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck and choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Costly choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Luck and choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice cost anything: everyone played perfectly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a choice, or a point on the chart, to see the table as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck, own choices and others&apos; choices add up to the last chance minus the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is one move, with every player&apos;s chance after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Player {number} (needed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Player {number} (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the strategies, then press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of first place, by matches played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the &amp;dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Moves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shared win counts as a win. Best move is how often a risky choice was as good as the coach&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every die ever thrown here, against what fair dice would show on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches
played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches
won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches
coached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games
played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games
won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust
rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best
move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <comment>the order of sorting</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a player to see their progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding up the matches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be read now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches yet. Each player&apos;s wins, busts and share of best moves will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match in progress is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings file was damaged. It has been set aside as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. Quit and lose them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandon the match in progress? It will stay in the history as unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Abandon Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw two dice, and click each face or press 1 to 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw one more die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice each…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorry: Dice Blackjack has met an error of its own, and must close. Start it again, and your match will go on from its last saved move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice Blackjack is no longer in your applications menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice Blackjack is now in your applications menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The applications menu cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the game to a folder with a plainer name, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match ends at 0 or 10 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach: {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance to win the match is {roll} after Roll and {miss} after Miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their average is {roll}, which is the chance after Roll. After Miss it is {miss}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: {chance} to win the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chance} to win the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average {chance}</source>
        <extracomment>The average over the six faces, which is the chance after Roll. There is little room.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {face} busts: {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {face} makes {total}: {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either choice will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll is just a little better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss is just a little better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can no longer win this match.</source>
        <extracomment>In the coach&apos;s sentences, &quot;you&quot; is the player who must choose, and {total} their total.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance is the same either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>If you keep {total}, another player reaches 10 points and the match is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No face can bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those still to play would too often pass your {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are only level on {total}, and any face that does not bust puts you ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are behind the {top}, and a {faces} would catch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you need more from it than {total}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} could reach 10 points in this game, and {total} is too little to stop that.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Winning this game would take you to 10 points, which is worth the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are behind on points, so a win would help more than a bust would hurt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these points, a win would help more than a bust would hurt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping {total} wins you the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {total} wins this game as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No face can bust you, but on these points a higher total can work against you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is the highest, and %n face(s) in 6 would bust you.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {total} is as high as any, and %n face(s) in 6 would bust you.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are behind the {top}, but %n face(s) in 6 would bust you.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{them} will have 0 points, so this is the last game, and you may come first as you are.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A bust would end the match, with you on 0 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has more points, so a bust would hurt more than a win would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these points, a bust would hurt more than a win would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system says: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has locked {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file or its folder is read-only or out of reach: {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history needs the newer version of Dice Blackjack that wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved matches cannot be opened yet, and the game will keep trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet: play on, and the game will keep trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too long.</source>
        <comment>a stored match</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <comment>a stored match</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its names is not allowed.</source>
        <comment>a stored match</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the rules.</source>
        <comment>a stored match</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last match was skipped, and is kept in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The history file was deleted while the game was open. A new one has been started, with the match on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescuing matches from a damaged history file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln match(es) could not be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None seems to be lost.</source>
        <comment>matches</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged history file could not be rescued. The game will try again when it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written to {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll up to {total}</source>
        <comment>rolls on this total or less</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches played: {matches} of {goal}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games in a match, on average: {games}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bust rate {rate}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few matches to tell which strategy is ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close to call: “{leader}” comes first, but it could be luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{leader}” is really ahead: luck seldom gives such a lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing in this order: ({names})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start game. Roll 2 dice per player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? r</source>
        <extracomment>The letters r, m, y and n stay as they are: they are the keys.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll or miss? (r/m)? m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue next game (y/n)? y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue next game (y/n)? n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, dice: ({dice}), total {total}. Points: {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player bust. End game</source>
        <extracomment>A player has 0 points, so the match is over.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player has 10 points. End game</source>
        <extracomment>The match is over.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That name is too long: the most is 24 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot contain a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot contain a tab or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot contain a text-direction override.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already playing. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 0 player!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 1 player!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum 3 players please, currently only 2 players!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get as close to 13 as you dare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll toward 13: the closest gains 2 points, but go over and you lose 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends at 0 or 10 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no match yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} misses and keeps {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} throws a {face}, total {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press A for a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press C to continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press 1 to 6 for a die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} to play, on {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice are in the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll or miss?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, your second die?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, your first die?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total to beat is 13, which can only be matched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total to beat is {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total so far is {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest so far: {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game ends the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bust ends the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win ends the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the game</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>One win from 10 points: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bust from 0 points: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}. The order is {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has {faces}, total {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>To throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <comment>shows the highest total, but has yet to play</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>plays next</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To beat</source>
        <comment>has kept the highest total</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dice {faces}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}, {wins}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, {role}, is player {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is player {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This match was stopped early, after %n game(s), so the review ends on each player&apos;s chance at that moment.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s chance of winning the match, move by move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is unfinished, so the review ends on each player&apos;s chance at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances: {everyone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll on {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss on {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance given up per risky choice (lower is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {first} to {last}: {shares}.</source>
        <comment>two dates, and a list of percentages</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No costly habit: every risky choice was the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is rolling on {total} when ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most costly habit is missing on {total} when ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>face {face}: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected {expected} of each; {counts}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
