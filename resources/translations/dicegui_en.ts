<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>coach</name>
    <message numerus="yes">
        <source>%n players come after you, and each could beat {total}.</source>
        <extracomment>There are 2, 3 or 4 of them. {total} is the player&apos;s total.</extracomment>
        <translation>
            <numerusform>%n player comes after you, and could beat {total}.</numerusform>
            <numerusform>%n players come after you, and each could beat {total}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>files</name>
    <message numerus="yes">
        <source>Left out, but not deleted: %Ln damaged record(s).</source>
        <extracomment>A record is one saved match, or one round of practice. It stays in the file.</extracomment>
        <translation>
            <numerusform>Left out, but not deleted: %Ln damaged record.</numerusform>
            <numerusform>Left out, but not deleted: %Ln damaged records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history file was damaged: %Ln match(es) rescued.</source>
        <translation>
            <numerusform>The history file was damaged: %Ln match rescued.</numerusform>
            <numerusform>The history file was damaged: %Ln matches rescued.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln record(s) cannot be read.</source>
        <extracomment>A record is one saved match, one round of practice or one class&apos;s list.</extracomment>
        <translation>
            <numerusform>At least %Ln record cannot be read.</numerusform>
            <numerusform>At least %Ln records cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <extracomment>Rows of a table have been put on the clipboard.</extracomment>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>Delete %Ln past match(es), and all practice scores too?</source>
        <extracomment>Asked before the whole history is cleared.</extracomment>
        <translation>
            <numerusform>Delete %Ln past match, and all practice scores too?</numerusform>
            <numerusform>Delete %Ln past matches, and all practice scores too?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merging changes {name} to {new_name} in %Ln match(es), and adds their results together.</source>
        <extracomment>{new_name} is the person who takes over the matches of the one called {name}.</extracomment>
        <translation>
            <numerusform>Merging changes {name} to {new_name} in %Ln match, and adds their results together.</numerusform>
            <numerusform>Merging changes {name} to {new_name} in %Ln matches, and adds their results together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes the name in %Ln match(es).</source>
        <extracomment>Follows &quot;Rename Ann to Anna?&quot;</extracomment>
        <translation>
            <numerusform>This changes the name in %Ln match.</numerusform>
            <numerusform>This changes the name in %Ln matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) were played further in this file than in your history.</source>
        <extracomment>The file has a later state of a match that the history has too.</extracomment>
        <translation>
            <numerusform>%Ln match was played further in this file than in your history.</numerusform>
            <numerusform>%Ln matches were played further in this file than in your history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are already in your history.</source>
        <translation>
            <numerusform>%Ln match is already in your history.</numerusform>
            <numerusform>%Ln matches are already in your history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That broke rule {number} in {mistakes} out of %Ln choice(s).</source>
        <extracomment>Follows &quot;A bad habit: …&quot;. {number} is a rule of the book. Both counts are 3 or more. The choices that are counted are those where the rule applied.</extracomment>
        <translation>
            <numerusform>That broke rule {number} in {mistakes} out of %Ln choice.</numerusform>
            <numerusform>That broke rule {number} in {mistakes} out of %Ln choices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file holds only the %Ln match(es) that you chose ({filter}).</source>
        <extracomment>After saving a file. {filter} is what was chosen, such as &quot;This year, Ann, Ben&quot;.</extracomment>
        <translation>
            <numerusform>The file holds only the %Ln match that you chose ({filter}).</numerusform>
            <numerusform>The file holds only the %Ln matches that you chose ({filter}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chart shows %Ln roll(s). Luck alone makes some bars taller than others.</source>
        <extracomment>The bars of a chart show how often each face of the dice came up.</extracomment>
        <translation>
            <numerusform>The chart shows %Ln roll. Luck alone makes some bars taller than others.</numerusform>
            <numerusform>The chart shows %Ln rolls. Luck alone makes some bars taller than others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {new_name} sat at the same table in %Ln match(es). Two players of one match cannot have the same name, so nothing was changed.</source>
        <extracomment>{name} is a person who was to get the name of another player, {new_name}.</extracomment>
        <translation>
            <numerusform>{name} and {new_name} sat at the same table in %Ln match. Two players of one match cannot have the same name, so nothing was changed.</numerusform>
            <numerusform>{name} and {new_name} sat at the same table in %Ln matches. Two players of one match cannot have the same name, so nothing was changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget {name}? A question mark will replace the name in %Ln match(es), and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</source>
        <extracomment>{name} is a person. &quot;(?)&quot; will stand in place of their name. The matches themselves stay.</extracomment>
        <translation>
            <numerusform>Forget {name}? A question mark will replace the name in %Ln match, and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</numerusform>
            <numerusform>Forget {name}? A question mark will replace the name in %Ln matches, and this person&apos;s results and practice scores will be deleted. Everyone else&apos;s results stay as they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, in %Ln match(es), with the oldest on the left.</source>
        <extracomment>Under a saved chart. {name} is the player whose choices it shows.</extracomment>
        <translation>
            <numerusform>{name}, in %Ln match, with the oldest on the left.</numerusform>
            <numerusform>{name}, in %Ln matches, with the oldest on the left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are new.</source>
        <extracomment>Each of these is one line of a list of what a backup file holds.</extracomment>
        <translation>
            <numerusform>%Ln person is new.</numerusform>
            <numerusform>%Ln people are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) are new.</source>
        <translation>
            <numerusform>%Ln match is new.</numerusform>
            <numerusform>%Ln matches are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) of practice are new.</source>
        <extracomment>A round is ten questions, and no game.</extracomment>
        <translation>
            <numerusform>%Ln round of practice is new.</numerusform>
            <numerusform>%Ln rounds of practice are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) for the Strategy Lab are new.</source>
        <extracomment>A list holds the strategies of one class.</extracomment>
        <translation>
            <numerusform>%Ln list for the Strategy Lab is new.</numerusform>
            <numerusform>%Ln lists for the Strategy Lab are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln match(es).</source>
        <extracomment>After choosing a time or a person, to find their matches.</extracomment>
        <translation>
            <numerusform>Found %Ln match.</numerusform>
            <numerusform>Found %Ln matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln roll(s) so far. The test needs at least {least}.</source>
        <extracomment>{least} is 30.</extracomment>
        <translation>
            <numerusform>%Ln roll so far. The test needs at least {least}.</numerusform>
            <numerusform>%Ln rolls so far. The test needs at least {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{face} came up %Ln time(s).</source>
        <extracomment>A chart, read aloud. {face} is a number from 1 to 6.</extracomment>
        <translation>
            <numerusform>{face} came up %Ln time.</numerusform>
            <numerusform>{face} came up %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message numerus="yes">
        <source>%n column(s) could be the limits: look at line {line}.</source>
        <extracomment>About a pasted table. %n is 3 or more. {line} is the number of one of its lines.</extracomment>
        <translation>
            <numerusform>%n column could be the limits: look at line {line}.</numerusform>
            <numerusform>%n columns could be the limits: look at line {line}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n strategy(s).</source>
        <extracomment>After a list was pasted.</extracomment>
        <translation>
            <numerusform>Added %n strategy.</numerusform>
            <numerusform>Added %n strategies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n strategy(s).</source>
        <translation>
            <numerusform>Removed %n strategy.</numerusform>
            <numerusform>Removed %n strategies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has %n strategy(s).</source>
        <translation>
            <numerusform>The list has %n strategy.</numerusform>
            <numerusform>The list has %n strategies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n strategy(s).</source>
        <extracomment>After a list was pasted: so many pupils in it were not added. The reasons follow.</extracomment>
        <translation>
            <numerusform>Left out %n strategy.</numerusform>
            <numerusform>Left out %n strategies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <extracomment>In a list that chooses how many matches to play. The count is 100 or more.</extracomment>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with %n point(s)</source>
        <extracomment>In a list that chooses the points that everyone has when a match begins.</extracomment>
        <translation>
            <numerusform>Start with %n point</numerusform>
            <numerusform>Start with %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every match started from %n point(s).</source>
        <extracomment>In the caption of a saved chart.</extracomment>
        <translation>
            <numerusform>Every match started from %n point.</numerusform>
            <numerusform>Every match started from %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>log</name>
    <message numerus="yes">
        <source>%n Players playing</source>
        <extracomment>The first line of the log.</extracomment>
        <translation>
            <numerusform>%n Players playing</numerusform>
            <numerusform>%n Players playing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>new_match</name>
    <message numerus="yes">
        <source>With {players} at the table, a match usually lasts about %n game(s).</source>
        <extracomment>{players} is 3, 4 or 5. The number of games is an average.</extracomment>
        <translation>
            <numerusform>With {players} at the table, a match usually lasts about %n game.</numerusform>
            <numerusform>With {players} at the table, a match usually lasts about %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Start with %n Computer Player(s)</source>
        <extracomment>A button. Fewer than three are seated, so one or two computer players will join them.</extracomment>
        <translation>
            <numerusform>&amp;Start with %n Computer Player</numerusform>
            <numerusform>&amp;Start with %n Computer Players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>play</name>
    <message numerus="yes">
        <source>You have won {won} of %Ln match(es) against these computers.</source>
        <extracomment>To a person who plays alone. {won} is a number, and includes wins that were shared.</extracomment>
        <translation>
            <numerusform>You have won {won} of %Ln match against these computers.</numerusform>
            <numerusform>You have won {won} of %Ln matches against these computers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>The highest total so far is {total}, but {names} can still roll.</numerusform>
            <numerusform>The highest total so far is {total}, but {names} can still roll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players could now reach 10 points.</source>
        <extracomment>There are 3, 4 or 5 of them. &quot;Now&quot; is in this game. &quot;Could&quot;: it is possible.</extracomment>
        <translation>
            <numerusform>%n player could now reach 10 points.</numerusform>
            <numerusform>%n players could now reach 10 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
        <extracomment>Each player has that many points.</extracomment>
        <translation>
            <numerusform>Everyone has %n point.</numerusform>
            <numerusform>Everyone has %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} leads the match with %n point(s).</source>
        <comment>one player</comment>
        <extracomment>{names} is one player.</extracomment>
        <translation>
            <numerusform>{names} leads the match with %n point.</numerusform>
            <numerusform>{names} leads the match with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} lead the match with %n point(s).</source>
        <comment>several players</comment>
        <extracomment>{names} lists two or more players, who each have that many points.</extracomment>
        <translation>
            <numerusform>{names} lead the match with %n point.</numerusform>
            <numerusform>{names} lead the match with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} could run out of points in the next game.</source>
        <extracomment>{names} is one or more players on 2 points, and the count is of the names. Everyone at the table reads this, so never say &quot;you&quot;.</extracomment>
        <translation>
            <numerusform>{names} could run out of points in the next game.</numerusform>
            <numerusform>{names} could run out of points in the next game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <comment>under their number</comment>
        <extracomment>Small print under a large figure, which is the count: a player&apos;s score in the match.</extracomment>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) win the game</source>
        <extracomment>A heading: three to five players have the same highest total.</extracomment>
        <translation>
            <numerusform>%n player wins the game</numerusform>
            <numerusform>%n players win the game</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match was ended after %n game(s).</source>
        <extracomment>Why the match is over: the players chose End Match.</extracomment>
        <translation>
            <numerusform>The match was ended after %n game.</numerusform>
            <numerusform>The match was ended after %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} ran out of points.</numerusform>
            <numerusform>{names} ran out of points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <extracomment>Why the match is over. {names} is one name or a list, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} reached 10 points.</numerusform>
            <numerusform>{names} reached 10 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <extracomment>Spoken after a game that {name} has won: the new score.</extracomment>
        <translation>
            <numerusform>{name} goes up to %n point.</numerusform>
            <numerusform>{name} goes up to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
        <extracomment>Spoken after a game in which {name} went above 13: the new score.</extracomment>
        <translation>
            <numerusform>{name} is bust and drops to %n point.</numerusform>
            <numerusform>{name} is bust and drops to %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <extracomment>A player&apos;s score in the match, and never the sum of the dice.</extracomment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>review</name>
    <message numerus="yes">
        <source>Played on {date}, starting from %n point(s) each.</source>
        <extracomment>Under a saved chart. {date} is the day of the match.</extracomment>
        <translation>
            <numerusform>Played on {date}, starting from %n point each.</numerusform>
            <numerusform>Played on {date}, starting from %n points each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} made no mistakes.</source>
        <extracomment>{names} is one or more players, and the count is of the names.</extracomment>
        <translation>
            <numerusform>{names} made no mistakes.</numerusform>
            <numerusform>{names} made no mistakes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>what_if</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
</TS>
