from dicegui import simulation, strategy


def chase(position):
    safe = [t for t in position.totals if t <= 13]
    if position.total < max(8, *safe):
        return "roll"
    return "miss"


nine = strategy.roll_up_to(9)
players = [chase, nine, strategy.expert]
result = simulation.run(players, seed=1)
for share in result.shares:
    print(f"{share:.0%}")
