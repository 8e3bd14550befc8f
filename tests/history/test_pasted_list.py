import csv
import io
import random
from pathlib import Path

import pytest

from dicegui.history.pasted_list import ENGLISH, Fault, Unreadable, Why, read_list
from dicegui.names import Refusal

LISTS = Path(__file__).with_name("class_lists")
THE_THREE = [("Ann", 8, 11), ("Ben", 9, 10), ("Cy", 7, 12)]
IN_FULL = [("Ann Lee", 8, 11), ("Ben Ray", 9, 10), ("Cy Lee", 7, 12)]


def read(text, taken=(), room=40, words=ENGLISH):
    return read_list(text, (9, 12), taken, room, words)


def saved(name):
    return (LISTS / name).read_text("utf-8")


def refusal(text):
    with pytest.raises(Unreadable) as raised:
        read(text)
    return raised.value


def only_headings(reading):
    return all(each.why is Why.HEADING for each in reading.left_out)


@pytest.mark.parametrize(
    ("name", "headings"),
    [
        ("title.tsv", [1, 3]),
        ("dated.csv", [1, 2]),
        ("form.tsv", [1]),
        ("quoted.csv", []),
        ("limits-first.tsv", []),
        ("numbered.txt", []),
        ("time-after.tsv", []),
        ("one-line.txt", []),
    ],
)
def test_the_saved_lists_hold_the_three(name, headings):
    pupils, left_out = read(saved(name))
    assert pupils == THE_THREE
    assert [(each.line, each.why) for each in left_out] == [(n, Why.HEADING) for n in headings]


@pytest.mark.parametrize("gap", ["\t", ",", " "])
def test_each_row_that_is_left_out_has_its_own_reason(gap):
    assert read(saved("gaps.tsv").replace("\t", gap)) == (
        [("Pupil 7", 8, 11), ("Pupil 9", 7, 12)],
        [(2, "Pupil 8", Why.LACKS_LIMIT, ""), (4, "Pupil 10", Why.NOT_A_LIMIT, "6")],
    )


@pytest.mark.parametrize("gap", ["\t", ";", ", ", " "])
def test_three_columns_of_limits_or_one_add_nobody(gap):
    three = refusal(saved("three-numbers.tsv").replace("\t", gap))
    assert (three.fault, three.columns, three.line) == (Fault.TOO_MANY_LIMITS, 3, 1)
    assert refusal(saved("one-limit.csv").replace(",", gap)).fault is Fault.TOO_FEW_LIMITS


@pytest.mark.parametrize(
    "text",
    [
        "Ann 8 11\nBen, 9, 10\nCy: 7/12",
        "Ann, 8, 11\nBen, 9, 10\nCy 7 12",
        "Ann 8, 11\nBen 9, 10\nCy 7, 12",
        "Ann (8-11)\nBen (9-10)\nCy (7-12)",
        "Ann\t8/11\nBen\t9/10\nCy\t7/12",
        "Ann 8,0 11,0\nBen 9,0 10,0\nCy 7,0 12,0",
        "Ann 8 11 10:11\nBen 9 10 10:12\nCy 7 12 10:09",
        "10/11/2026 9:12 am a@example.org Ann 8 11\n10/11/2026 9:14 am Ben 9 10\nCy 7 12",
        "[10:11] Ann: 8 11\n[10:12] Ben: 9 10\n[10:12] Cy: 7 12",
        "Ann 8 11 85\nBen 9 10 72\nCy 7 12 9",
        "Ann 8 11 good\nBen 9 10\nCy 7 12 late",
        "8 11 Ann\n9 10 Ben\n7 12 Cy",
        "1 Ann 8 11\n2 Ben 9 10\n3 Cy 7 12",
        "7) Ann 8 11\n8) Ben 9 10\n9) Cy 7 12",
        "• Ann – 8 – 11\n• Ben – 9 – 10\n• Cy – 7 – 12",
        "1.\tAnn 8 11\n2.\tBen 9 10\n3.\tCy 7 12",
        "1. Ann,8,11\n2. Ben,9,10\n3. Cy,7,12",
        "Maths Year 9/10\n\nName Usual (7-12) Behind (7-12)\nAnn 8 11\nBen 9 10\nCy 7 12",
        "Name  When behind  Usual\nAnn   11           8\nBen   10           9\nCy    12    7",
        "Ann,8,11,Ben,9,10,Cy,7,12",
        "Ann 8 11 Ben 9 10 Cy 7 12",
        "Ann (8, 11); Ben (9, 10); Cy (7, 12).",
        "| Name | A | B |\n|---|:-:|---|\n| Ann | 8 | 11 |\n| Ben | 9 | 10 |\n| Cy | 7 | 12 |",
        "\ufeffsep=;\rAnn;8,00;11,00\r;;\rBen;09;10\rCy;'7;١٢",
        "“Ann”, “8”, “11”\n'Ben','9','10'\n\"Cy\" , \"7\" , \"12\"",
        'Ann,8,11,"good,\nand 9,9 too"\nBen,9,10,\nCy,7,12,',
        'Ann,8,11,"good\nBen,9,10,\nCy,7,12,',
        "Name,When behind,When not behind\nAnn,11,8\nBen,10,9\nCy,12,7",
        "Name,Behind,Unless behind\nAnn,11,8\nBen,10,9\nCy,12,7",
        "Name,Unless behind,When you are behind\nAnn,8,11\nBen,9,10\nCy,7,12",
        "Name,Wenn behind,Wenn nicht behind\nAnn,11,8\nBen,10,9\nCy,12,7",
        "Name,不behind,behind\nAnn,8,11\nBen,9,10\nCy,7,12",
        "Teacher's name,Pupil,Comment,A,B\nFox,Ann,Good,8,11\nFox,Ben,Late,9,10\n,Cy,Ill,7,12",
        "S1001,7B,Ann,12 High St,8,11\nS1002,7B,Ben,3 Mill Lane,9,10\nS1003,7B,Cy,9 Elm Rd,7,12",
        "Year,9,10\nName,Behind,Usual\nAnn,11,8\nBen,10,9\nCy,12,7",
        "Class 7 8\n\nName Usual Behind\nAnn 8 11\nBen 9 10\nCy 7 12",
        "Maths Year 9/10\n\nAnn 8/11\nBen 9/10\nCy 7/12",
        "Ann 8/11\n\nBen 9/10\n\nCy 7/12",
        "Maths Year 9/10\nAnn 8 11, Ben 9 10, Cy 7 12",
        "1. Ann 8 11, 2. Ben 9 10, 3. Cy 7 12",
        "Ann,good,8,11\nBen,late,9,10\nCy,ill,7,12",
        "Name,Average game,Bold game\nAnn,8,11\nBen,9,10\nCy,7,12",
        "Room,,,8\nAnn,8,11,\nBen,9,10,\nCy,7,12,",
    ],
)
def test_other_ways_to_write_the_three(text):
    reading = read(text)
    assert (reading.pupils, only_headings(reading)) == (THE_THREE, True)


@pytest.mark.parametrize(
    "text",
    [
        "Ann\tLee\t8\t11\nBen\tRay\t9\t10\nCy\tLee\t7\t12",
        "Surname,A,B,Forename\nLee,8,11,Ann\nRay,9,10,Ben\nLee,7,12,Cy",
        "Child,Surname,A,B\nAnn,Lee,8,11\nBen,Ray,9,10\nCy,Lee,7,12",
        "Family,Given,A,B\nLee,Ann,8,11\nRay,Ben,9,10\nLee,Cy,7,12",
        "Prénom;Nom;A;B\nAnn;Lee;8;11\nBen;Ray;9;10\nCy;Lee;7;12",
    ],
)
def test_a_first_and_a_last_name_are_one_name(text):
    assert read(text).pupils == IN_FULL


def test_headings_can_be_in_another_language():
    text = "Hinten;Sonst;Nachname;Vorname\n11;8;Lee;Ann\n10;9;Ray;Ben\n12;7;Lee;Cy"
    german = ENGLISH._replace(surname=["nachname"], behind=["hinten"])
    assert read(text, words=german).pupils == IN_FULL


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("  Mary Ann ,8;  11 ", [("Mary Ann", 8, 11)]),
        ("Team 7, 9, 10", [("Team 7", 9, 10)]),
        ("Team 3 8/11", [("Team 3", 8, 11)]),
        ("Team 1 2 11 10", [("Team 1 2", 11, 10)]),
        ("Flo (8, 11).", [("Flo", 8, 11)]),
        ("Flo 8,9", [("Flo", 8, 9)]),
        ("R2-D2 8 11", [("R2-D2", 8, 11)]),
        ("=1+1 8 11", [("=1+1", 8, 11)]),
        ("Игрок1 8 11", [("Игрок1", 8, 11)]),
        ("3 Musketeers 8 11", [("3 Musketeers", 8, 11)]),
        ("小明：8，11", [("小明", 8, 11)]),
        ("小明８，１１", [("小明", 8, 11)]),
        ("مريم ٨ ١١", [("مريم", 8, 11)]),
        ("🎲 8 11", [("🎲", 8, 11)]),
        ("<b>x</b> {0} 8 11", [("<b>x</b> {0}", 8, 11)]),
        ('"Lee, Ann",8,11', [("Lee, Ann", 8, 11)]),
        ('"Big" Al\t8\t11', [('"Big" Al', 8, 11)]),
        ("'=1+1\t8\t11", [("=1+1", 8, 11)]),
        ("Ann 8 11\nAnn 2 9 10\nCy 7 7", [("Ann", 8, 11), ("Ann 2", 9, 10), ("Cy", 7, 7)]),
        ("R2-D2", [("R2-D2", 9, 12)]),
        ("Team 7\nTeam 8", [("Team 7", 9, 12), ("Team 8", 9, 12)]),
        ("Names\n1. Lee, Ann\n\n2. 101", [("Lee, Ann", 9, 12), ("101", 9, 12)]),
        ("Class 7B\n\nFirst name\nAnn\nBen", [("Ann", 9, 12), ("Ben", 9, 12)]),
        ("Class 7A\nClass 7B", [("Class 7A", 9, 12), ("Class 7B", 9, 12)]),
        ("Old Tom\nPupil 2", [("Old Tom", 9, 12), ("Pupil 2", 9, 12)]),
        ("007", [("007", 9, 12)]),
    ],
)
def test_a_name_stays_as_it_was_meant(text, pupils):
    assert read(text).pupils == pupils


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Ben 6 10", Fault.TOO_FEW_LIMITS),
        ("Ben 9.7", Fault.TOO_FEW_LIMITS),
        ("Ben 9.7 11", Fault.TOO_FEW_LIMITS),
        ("Ben 9,5 11", Fault.TOO_FEW_LIMITS),
        ("Ben 8 and 11", Fault.TOO_FEW_LIMITS),
        ("Name\tUsual\tBehind", Fault.TOO_FEW_LIMITS),
        ("Ann\n8\n11\nBen\n9\n10", Fault.TOO_FEW_LIMITS),
        ("Ann,eight,eleven", Fault.TOO_FEW_LIMITS),
        ("Pupil 7\t8\nPupil 8\t9", Fault.TOO_FEW_LIMITS),
        ("Ann,8,85\nBen,9,12\nCy,7,70", Fault.TOO_FEW_LIMITS),
        ("Ann\t8\t10:11\nBen\t9\t10:12", Fault.TOO_FEW_LIMITS),
        ("\n".join(f"{n},{'x' * n},9" for n in range(1, 13)), Fault.TOO_FEW_LIMITS),
        ("Ann 8 11\nYear 9 8 11\nBen 9 10", Fault.TOO_MANY_LIMITS),
        ("Ann 8 11 9", Fault.TOO_MANY_LIMITS),
        ("Ann,12,8,11\nBen,12,9,10", Fault.TOO_MANY_LIMITS),
        ("Name,Ann,Ben,Cy\nUsual,8,9,7\nBehind,11,10,12", Fault.TOO_MANY_LIMITS),
        ("Ann 8 11, Ben 9 10\nCy 7 12, Di 8 8", Fault.TOO_MANY_LIMITS),
        ("Name\tAge\tLimit\nAnn\t10\t8\nBen\t11\t9", Fault.NOT_LIMITS),
        ("Class,Name,Limit\n7,Ann,8\n7,Ben,9", Fault.NOT_LIMITS),
        ("Name,How old are you?,Usual,Behind\nAnn,10,8,\nBen,11,9,", Fault.NOT_LIMITS),
        ("8\t11\n9\t10", Fault.NO_NAMES),
        ("a@example.org,8,11\nb@example.org,9,10", Fault.NO_NAMES),
        ("Ann 8 11\n" * 1001, Fault.TOO_LONG),
        ("x" * 100_001, Fault.TOO_LONG),
    ],
    ids=lambda each: str(each)[:24],
)
def test_an_unclear_list_is_refused_whole(text, fault):
    assert refusal(text).fault is fault


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Ann 8 11, Di 9, Ben 9 10, Cy 7 12, Ed", ["Di", "Ed"]),
        ("Ann 8 11\nBen 9 10\n\nYear 9/10\nCy 7 12", ["Year 9/10"]),
        ("Ann,8,11\nDi,away,ill\nBen,9,10\nCy,7,12", ["Di away ill"]),
    ],
)
def test_what_stands_among_the_three_is_not_dropped_in_silence(text, labels):
    pupils, left_out = read(text)
    assert (pupils, [each.label for each in left_out]) == (THE_THREE, labels)


def test_a_refusal_points_to_the_line_with_a_number_too_many():
    assert refusal("Ann 8 11\n\nBen 9 10 9\nCy 7 12").line == 3


@pytest.mark.parametrize("limits", ["absent,absent", "-,-", ","])
@pytest.mark.parametrize("behind", ["Behind", "Trailing"])
def test_a_first_pupil_without_limits_is_not_taken_for_the_headings(limits, behind):
    pupils, left_out = read(f"Name,{behind},Usual\nAbe,{limits}\nAnn,11,8\nBen,10,9\nCy,12,7")
    assert pupils == THE_THREE
    assert [(each.line, each.why) for each in left_out] == [(1, Why.HEADING), (2, Why.LACKS_LIMIT)]


@pytest.mark.parametrize("footer", ["Average 8 11", "Class average: 8.3 11", "Total 24 33"])
def test_a_row_that_sums_up_the_class_is_no_pupil(footer):
    pupils, left_out = read(f"Ann 8 11\nBen 9 10\nCy 7 12\n{footer}")
    assert (pupils, [each.why for each in left_out]) == (THE_THREE, [Why.AVERAGE])


def test_a_strategy_can_still_be_called_average():
    assert read("Average 8 11\nMean Machine 9 9").pupils == [
        ("Average", 8, 11),
        ("Mean Machine", 9, 9),
    ]


def test_every_reason_for_leaving_a_row_out():
    rows = ["Ann,8,", " zoe ,8,8", "Ben,9,9", "BEN,7,7", ",7,7", f"{'W' * 25},7,7", "Di,n/a,9"]
    rows += ["Ed,8,8.5", "Flo is away", "Gus,7,7", "Hal,7,7"]
    pupils, left_out = read("\n".join(rows), taken=["Zoe"], room=2)
    assert pupils == [("Ben", 9, 9), ("Gus", 7, 7)]
    assert left_out == [
        (1, "Ann", Why.LACKS_LIMIT, ""),
        (2, "zoe", Refusal.TAKEN, "Zoe"),
        (4, "BEN", Refusal.TAKEN, "Ben"),
        (5, "7 7", Refusal.INVISIBLE, ""),
        (6, "W" * 25, Refusal.TOO_LONG, ""),
        (7, "Di", Why.NOT_A_LIMIT, "n/a"),
        (8, "Ed", Why.NOT_A_LIMIT, "8.5"),
        (9, "Flo is away", Why.LACKS_LIMIT, ""),
        (11, "Hal", Why.FULL, ""),
    ]


def test_the_longest_list_is_still_read():
    pupils, left_out = read("".join(f"Pupil {n:<86}\t8\t11\n" for n in range(1000)))
    assert (len(pupils), len(left_out)) == (40, 960)


def test_a_table_gives_the_same_pupils_however_it_is_saved():
    dice = random.Random(1)
    firsts = [
        a + b for a in ("Al", "Zo", "Mi", "Ré", "Jo") for b in ("a", "na", "ë", "s", "ko", "n")
    ]
    for _ in range(300):
        count, number = dice.randint(3, 30), dice.choice(["{}", "{}.0", "{},00", " {} "]).format
        pupils = [
            (first, dice.choice(["Lee", "O'Neil", "de Wit"]), *dice.choices(range(7, 13), k=2))
            for first in dice.sample(firsts, count)
        ]
        first, last, usual, behind = zip(*pupils, strict=True)
        columns = {"First name": first, "Last name": last}
        columns |= {"Usual (7-12)": map(number, usual), "Behind (7-12)": map(number, behind)}
        others = {
            "No.": range(1, count + 1),
            "Mark": [dice.randint(20, 99) for _ in pupils],
            "Date": [f"{dice.randint(7, 12)}/11/2026" for _ in pupils],
            "Time": [f"10:{dice.randint(7, 12):02}" for _ in pupils],
            "Username": [f"{each}@example.org" for each in first],
            "Address": [f"{dice.randint(7, 12)}, Mill Lane" for _ in pupils],
            "Class name": ["7B"] * count,
            "Note": [dice.choice(["", "Good", 'Said "9; 10"']) for _ in pupils],
            "": [""] * count,
        }
        columns |= dict(dice.sample(list(others.items()), dice.randint(0, 5)))
        shuffled = dice.sample(list(columns.items()), len(columns))
        rows = list(zip(*([heading, *cells] for heading, cells in shuffled), strict=True))
        rows.insert(dice.randint(0, count), [""] * dice.choice([0, len(columns)]))
        titles = dice.sample(
            [["Maths Year 9/10"], ["Week 9 10"], ["Room", 8], []], dice.randint(0, 3)
        )
        quoting = dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        file = io.StringIO()
        csv.writer(file, delimiter=dice.choice("\t;,"), quoting=quoting).writerows(titles + rows)
        expected = [(f"{first} {last}", *limits) for first, last, *limits in pupils]
        assert read(file.getvalue()).pupils == expected, file.getvalue()


def test_any_text_is_read_or_refused():
    dice = random.Random(1)
    pieces = ["Ann", "8", "11", "9,0", "3", "é", "\0", "²", "a@b.c", *" \t\n\r,;|\"'/-.():"]
    for _ in range(2000):
        try:
            pupils, _ = read("".join(dice.choices(pieces, k=dice.randint(0, 25))))
        except Unreadable:
            continue
        assert all(name and 7 <= min(limits) <= max(limits) <= 12 for name, *limits in pupils)


def test_a_word_for_surnames_may_be_the_end_of_the_word_for_first_names():
    french = ENGLISH._replace(name=["prénom", "nom"], surname=["nom"])
    text = "Nom;Prénom;Limite;Derrière\nRoux;Léa;8;11\nPetit;Hugo;9;10"
    read = read_list(text, (9, 9), [], 40, french)
    assert [pupil.name for pupil in read.pupils] == ["Léa Roux", "Hugo Petit"]


@pytest.mark.parametrize("mark", "،؛，；")
def test_other_scripts_have_commas_and_semicolons_of_their_own(mark):
    text = "Team 7, 9, 10\nHuda,8,11".replace(",", mark)
    assert read_list(text, (9, 9), [], 40).pupils == [("Team 7", 9, 10), ("Huda", 8, 11)]


@pytest.mark.parametrize(
    "text", ["First,Surname,Limit,Behind\n花子,山田,9,10", "山田 花子\u3000９\u3000１０"]
)
def test_a_japanese_name_keeps_its_surname_first(text):
    assert read_list(text, (9, 9), [], 40).pupils == [("山田 花子", 9, 10)]
