"""A solution to the arrow assignment in Python, for the benchmark to mark."""
import random

path = random.sample(range(20), 20)
exits = {room: (path[i - 19], path[i - 1], (room + 10) % 20) for i, room in enumerate(path)}
here, lair, *dangers = random.sample(range(20), 6)
pits, bats, before, has_arrow = dangers[:2], dangers[2:], None, True


def end(words):
    print(words)
    raise SystemExit


print("Kill the wumpus with your one magic arrow. From next door you smell a wumpus,")
print("you hear bats, and you feel a draft from a pit. Type Move n, Fire n or quit.")
while True:
    if before is not None:
        print(f"You came out of tunnel {exits[here].index(before) + 1}.")
    for rooms, warning in ([lair], "smell a wumpus"), (bats, "hear bats"), (pits, "feel a draft"):
        if set(rooms) & set(exits[here]):
            print(f"You {warning}.")
    verb, _, number = input("What now? ").partition(" ")
    if verb == "quit":
        end("Goodbye.")
    if verb not in ("Move", "Fire") or number not in ("1", "2", "3"):
        print("Pardon?")
    elif verb == "Move":
        before, here = here, exits[here][int(number) - 1]
        if here == lair and random.random() < 0.5:
            end("The wumpus eats you.")
        if here == lair:
            print("The wumpus runs away.")
            lair = random.choice(exits[lair])
        if here in pits:
            end("You fall into a pit.")
        if here in bats:
            print("A bat carries you off.")
            before, here = None, random.choice([r for r in path if r not in dangers + [lair]])
    elif not has_arrow:
        print("You have no arrow.")
    elif exits[here][int(number) - 1] != lair:
        print("The arrow is lost.")
        has_arrow = False
    elif random.random() < 0.5:
        end("You killed the wumpus, and win.")
    else:
        print("You miss. It flees, and the arrow returns.")
        lair = random.choice([room for room in exits[lair] if room != here])
