<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>files</name>
    <message numerus="yes">
        <source>Skipped, but kept: %Ln damaged record(s).</source>
        <translation>
            <numerusform>Skipped, but kept: %Ln damaged record.</numerusform>
            <numerusform>Skipped, but kept: %Ln damaged records.</numerusform>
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
        <source>At least %Ln match(es) could not be read.</source>
        <translation>
            <numerusform>At least %Ln match could not be read.</numerusform>
            <numerusform>At least %Ln matches could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>It was a mistake %Ln time(s), at an average cost of {chance}.</source>
        <translation>
            <numerusform>It was a mistake %Ln time, at an average cost of {chance}.</numerusform>
            <numerusform>It was a mistake %Ln times, at an average cost of {chance}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few to tell: %Ln throw(s) so far, and the test needs {least}.</source>
        <translation>
            <numerusform>Too few to tell: %Ln throw so far, and the test needs {least}.</numerusform>
            <numerusform>Too few to tell: %Ln throws so far, and the test needs {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of unfair dice. In %Ln throw(s), fair dice are at least this uneven {times} times in 100.</source>
        <translation>
            <numerusform>No sign of unfair dice. In %Ln throw, fair dice are at least this uneven {times} times in 100.</numerusform>
            <numerusform>No sign of unfair dice. In %Ln throws, fair dice are at least this uneven {times} times in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual, but it happens. In %Ln throw(s), fair dice are at least this uneven 1 time in {times}.</source>
        <translation>
            <numerusform>Unusual, but it happens. In %Ln throw, fair dice are at least this uneven 1 time in {times}.</numerusform>
            <numerusform>Unusual, but it happens. In %Ln throws, fair dice are at least this uneven 1 time in {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These dice look unfair. In %Ln throw(s), fair dice are at least this uneven less than 1 time in 1,000.</source>
        <translation>
            <numerusform>These dice look unfair. In %Ln throw, fair dice are at least this uneven less than 1 time in 1,000.</numerusform>
            <numerusform>These dice look unfair. In %Ln throws, fair dice are at least this uneven less than 1 time in 1,000.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>log</name>
    <message numerus="yes">
        <source>%n Players playing</source>
        <translation>
            <numerusform>%n Players playing</numerusform>
            <numerusform>%n Players playing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>play</name>
    <message numerus="yes">
        <source>The highest total so far is {total}, but {names} can still roll.</source>
        <extracomment>{names} is one or more players who have that total, and whose turn is still to come.</extracomment>
        <translation>
            <numerusform>The highest total so far is {total}, but {names} can still roll.</numerusform>
            <numerusform>The highest total so far is {total}, but {names} can still roll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone has %n point(s).</source>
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
        <source>%n player(s) share the game</source>
        <translation>
            <numerusform>%n player share the game</numerusform>
            <numerusform>%n players share the game</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) share the match!</source>
        <translation>
            <numerusform>%n player share the match!</numerusform>
            <numerusform>%n players share the match!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The players ended the match after %n game(s).</source>
        <translation>
            <numerusform>The players ended the match after %n game.</numerusform>
            <numerusform>The players ended the match after %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} ran out of points.</source>
        <translation>
            <numerusform>{names} ran out of points.</numerusform>
            <numerusform>{names} ran out of points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} reached 10 points.</source>
        <translation>
            <numerusform>{names} reached 10 points.</numerusform>
            <numerusform>{names} reached 10 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} goes up to %n point(s).</source>
        <translation>
            <numerusform>{name} goes up to %n point.</numerusform>
            <numerusform>{name} goes up to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is bust and drops to %n point(s).</source>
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
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <comment>matches won</comment>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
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
