from dicegui import simulation, strategy


def chase(position):
    for other in position.totals:
        if position.total < other <= 13:
            return "roll"
    if position.total <= 7:
        return "roll"
    return "miss"


nine = strategy.roll_up_to(9)
players = [chase, nine, strategy.expert]
result = simulation.run(players, seed=1)
for share in result.shares:
    print(f"{share:.0%}")
